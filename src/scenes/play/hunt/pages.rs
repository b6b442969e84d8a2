//! The Hunt dialog's lesser pages: its invitation, its remarkable soups and its options.

use vivarium_analysis::{SearchReport, SoupSymmetry, ThumbnailAnimation};

use crate::{scenes::prelude::*, study::Hunt};

const MOST_SOUPS: usize = 20;

/// `example` is a soup to watch, and `moves` is whether it moves on.
pub(super) fn invitation(ui: &mut Ui, shown: &UiState, example: &mut ThumbnailAnimation, moves: bool) {
    callout(ui, icons::BINOCULARS, shown.palette().accent, |ui| {
        ui.label(text::strong(tr!("hunt-invitation")));
        ui.label(tr!("hunt-explanation"));
        ui.label(tr!("hunt-goes-on"));
    });
    let width = ui.available_width();
    let (rect, _) = ui.allocate_exact_size(egui::vec2(width, (0.45 * width).round()), egui::Sense::hover());
    thumbnail::paint_living(&ui.painter_at(rect), rect, example, moves, shown.palette());
}

pub(super) fn soups(ui: &mut Ui, report: &SearchReport, actions: &mut Vec<Action>) {
    let longest = report.longest().iter().map(|life| (&life.soup, tr!("hunt-settles", count = life.lifespan)));
    let growing = report.growing().iter().map(|growing| (&growing.soup, growing.title()));
    let unresolved = report.unresolved().iter().map(|id| (id, tr!("hunt-end-unknown").into()));
    let lists: [(_, _, Vec<(_, String)>); 3] = [
        (tr!("hunt-longest"), longest.len(), longest.collect()),
        (tr!("hunt-growing"), growing.len(), growing.take(MOST_SOUPS).collect()),
        (tr!("hunt-unresolved"), unresolved.len(), unresolved.take(MOST_SOUPS).collect()),
    ];
    for (title, count, soups) in lists.into_iter().filter(|&(_, count, _)| count > 0) {
        section(ui, title);
        for (id, words) in soups {
            let button = ActionButton::new(HuntAction::OpenSoup(report.soup(id), None)).label(tr!(
                "hunt-soup",
                id,
                description = words
            ));
            button.face(words).width(ui.available_width()).show(ui, actions);
        }
        if count > MOST_SOUPS {
            ui.label(text::quiet(tr!("hunt-more-soups", count)));
        }
    }
}

pub(super) fn options(ui: &mut Ui, hunt: &Hunt, actions: &mut Vec<Action>) {
    section(ui, tr!("hunt-rule"));
    ui.add(egui::Label::new(hunt.rule.to_string()).truncate());
    ui.label(text::quiet(tr!("hunt-rule-note")));
    section(ui, tr!("hunt-symmetry"));
    ui.label(text::quiet(tr!("hunt-symmetry-note")));
    let all = Vec::from_iter(SoupSymmetry::all());
    let across = (ui.available_width() / 84.0) as usize;
    for row in all.chunks(across.max(1)) {
        let width = share_of_row(ui, across.max(1));
        ui.horizontal(|ui| {
            for &symmetry in row {
                let button = ActionButton::new(HuntAction::SetSoupSymmetry(symmetry)).label(symmetry.name());
                button.selected(symmetry == hunt.symmetry).width(width).show(ui, actions);
            }
        });
    }
    if let Some(report) = &hunt.report {
        section(ui, tr!("hunt-report"));
        ui.label(text::quiet(tr!("hunt-report-note")));
        if ActionButton::local(tr!("hunt-report-copy")).show(ui, actions).clicked() {
            actions.push(SystemAction::CopyText(report.to_json(), tr!("hunt-report-copied")).into());
        }
    }
}
