//! The page that lists what has been deleted or replaced, and can still be brought back.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::Label;
use vivarium_session::records::{
    ClassResults, DAYS_IN_BIN, Designs, Drafts, Packs, Progress, RuleFiles, days_left_in_bin,
};

use crate::{platform, scenes::prelude::*};

#[derive(SystemParam)]
pub(crate) struct Bins<'w> {
    designs: Res<'w, Saved<Designs>>,
    packs: Res<'w, Saved<Packs>>,
    progress: Res<'w, Saved<Progress>>,
    drafts: Res<'w, Saved<Drafts>>,
    class: Res<'w, Saved<ClassResults>>,
    rules: Res<'w, Saved<RuleFiles>>,
}

struct Row {
    deleted_at: u64,
    binned: Binned,
    name: String,
    kind: String,
}

pub(super) fn show(ui: &mut Ui, bins: &Bins, shown: &UiState, actions: &mut Vec<Action>) {
    let now = platform::milliseconds_since_1970();
    let mut rows = rows(bins, shown);
    rows.retain(|row| days_left_in_bin(row.deleted_at, now) > 0);
    rows.sort_by_key(|row| std::cmp::Reverse(row.deleted_at));
    ui.add_space(2.0);
    let days = DAYS_IN_BIN;
    ui.label(text::quiet(if rows.is_empty() { tr!("files-bin-empty", days) } else { tr!("files-bin-note", days) }));
    for Row { deleted_at, binned, name, kind } in rows {
        ui.separator();
        ui.add(Label::new(text::strong(&name)).truncate());
        ui.label(text::quiet(tr!("files-bin-row", kind, days = days_left_in_bin(deleted_at, now))));
        let half = share_of_row(ui, 2);
        ui.horizontal(|ui| {
            for (verb, label, action) in [
                (tr!("files-bring-back"), tr!("files-bring-back-named", name), StorageAction::BringBack(binned)),
                (tr!("files-erase"), tr!("files-erase-named", name), StorageAction::DeleteForGood(binned)),
            ] {
                ActionButton::new(action).label(label).face(verb).width(half).show(ui, actions);
            }
        });
    }
}

fn rows(bins: &Bins, shown: &UiState) -> Vec<Row> {
    let row = |deleted_at, binned: fn(u64) -> Binned, name: &str, kind| Row {
        deleted_at,
        binned: binned(deleted_at),
        name: name.into(),
        kind,
    };
    let boards = shown.boards.catalogue.last_saves().filter_map(|board| {
        let population = board.summary.as_ref().and_then(|summary| summary.population.parse::<u64>().ok());
        let kind = population.map_or(tr!("files-bin-board").into(), |cells| tr!("files-bin-board-with", cells));
        Some(Row { deleted_at: board.deleted_at()?, binned: Binned::Board(board.key), name: board.name().into(), kind })
    });
    let designs = bins.designs.bin.iter().map(|it| {
        row(it.deleted_at, Binned::Design, &it.item.name, tr!("files-bin-design", cells = it.item.grid.population()))
    });
    let packs =
        bins.packs.bin.iter().map(|it| row(it.deleted_at, Binned::Pack, &it.item.title, tr!("files-bin-pack").into()));
    let progress = bins
        .progress
        .bin
        .iter()
        .map(|it| row(it.deleted_at, Binned::Progress, tr!("files-bin-progress"), it.item.summary()));
    let controls = shown.settings.bin.iter().map(|it| {
        row(it.deleted_at, Binned::Controls, tr!("files-bin-controls"), tr!("files-bin-controls-kind").into())
    });
    let rules =
        bins.rules.bin.iter().map(|it| row(it.deleted_at, Binned::RuleFile, &it.item.0, tr!("files-bin-rule").into()));
    let drafts = bins
        .drafts
        .bin
        .iter()
        .map(|it| row(it.deleted_at, Binned::Draft, &it.item.shown_title(), tr!("files-bin-draft").into()));
    let results = bins.class.bin.iter().map(|it| {
        row(
            it.deleted_at,
            Binned::Results,
            tr!("files-bin-results"),
            tr!("files-bin-result-codes", count = it.item.len()),
        )
    });
    boards
        .chain(designs)
        .chain(packs)
        .chain(drafts)
        .chain(results)
        .chain(rules)
        .chain(progress)
        .chain(controls)
        .collect()
}
