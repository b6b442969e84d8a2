//! The page that lists what has been deleted or replaced, and can still be brought back.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::Label;
use vivarium_session::records::{
    ClassResults, DAYS_IN_BIN, Designs, Drafts, Packs, Progress, RuleFiles, days_left_in_bin,
};

use super::erasing::Erasing;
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

pub(super) fn show(ui: &mut Ui, bins: &Bins, shown: &UiState, erasing: &mut Erasing, actions: &mut Vec<Action>) {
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
        ui.horizontal(|ui| {
            let width = ui.available_width() - control_height(ui) - ui.spacing().item_spacing.x;
            let bring_back = ActionButton::new(StorageAction::BringBack(binned)).face(tr!("files-bring-back"));
            bring_back.label(tr!("files-bring-back-named", name)).width(width).show(ui, actions);
            erasing.show_opener(ui, binned, &name);
        });
        erasing.show_button(ui, binned, &name, actions);
    }
}

fn rows(bins: &Bins, shown: &UiState) -> Vec<Row> {
    let boards = shown.boards.catalogue.last_saves().filter_map(|board| {
        let deleted_at = board.deleted_at()?;
        let population = board.summary.as_ref().and_then(|summary| summary.population.parse::<u64>().ok());
        let kind = population.map_or(tr!("files-bin-board").into(), |cells| tr!("files-bin-board-with", cells));
        Some(Row { deleted_at, binned: Binned::Board(board.key), name: board.name().into(), kind })
    });
    let mut rows = Vec::from_iter(boards);
    let mut add = |deleted_at, binned: fn(u64) -> Binned, name: &str, kind: &str| {
        rows.push(Row { deleted_at, binned: binned(deleted_at), name: name.into(), kind: kind.into() });
    };
    for it in bins.designs.bin.iter() {
        add(it.deleted_at, Binned::Design, &it.item.name, &tr!("files-bin-design", cells = it.item.grid.population()));
    }
    for it in bins.packs.bin.iter() {
        add(it.deleted_at, Binned::Pack, &it.item.title, tr!("files-bin-pack"));
    }
    for it in bins.drafts.bin.iter() {
        add(it.deleted_at, Binned::Draft, &it.item.shown_title(), tr!("files-bin-draft"));
    }
    for it in bins.class.bin.iter() {
        let kind = tr!("files-bin-result-codes", count = it.item.len());
        add(it.deleted_at, Binned::Results, tr!("files-bin-results"), &kind);
    }
    for it in bins.rules.bin.iter() {
        let (name, _) = &it.item;
        add(it.deleted_at, Binned::RuleFile, name, tr!("files-bin-rule"));
    }
    for it in bins.progress.bin.iter() {
        add(it.deleted_at, Binned::Progress, tr!("files-bin-progress"), &it.item.summary());
    }
    for it in shown.settings.bin.iter() {
        add(it.deleted_at, Binned::Controls, tr!("files-bin-controls"), tr!("files-bin-controls-kind"));
    }
    rows
}
