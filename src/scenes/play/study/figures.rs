//! The figures of a pattern that repeats, which unfold when they are asked for.

use bevy_egui::egui::{Id, Label, Response};
use vivarium_analysis::Statistics;
use vivarium_i18n::in_english;

use crate::scenes::{play::period_map, prelude::*};
use crate::study::Study;

/// Shows the figures, and returns the button that unfolds them.
pub(super) fn show(
    ui: &mut Ui,
    shown: &UiState,
    study: &Study,
    statistics: &Statistics,
    actions: &mut Vec<Action>,
) -> Response {
    if statistics.cells.as_ref().is_some_and(|cells| cells.rotor > 0) {
        checkbox(
            ui,
            tr!("study-show-periods"),
            study.shows(Layer::Periods),
            StudyAction::ToggleLayer(Layer::Periods),
            actions,
        );
        if let Some(map) = study.period_map(shown.board.status()) {
            ui.scope(|ui| period_map::show_key(ui, map));
        }
    }
    let id = Id::new("figures");
    let is_open = ui.data(|data| data.get_temp(id).unwrap_or(false));
    let button =
        ActionButton::local(tr!("study-more-figures")).selected(is_open).width(ui.available_width()).show(ui, actions);
    if button.clicked() {
        ui.data_mut(|data| data.insert_temp(id, !is_open));
    }
    let rows = statistics.table().into_iter().zip(in_english(|| statistics.table()));
    for ((name, value), (english, _)) in rows.filter(|_| is_open) {
        let mut line = text::named(ui, name, &value);
        line.wrap.break_anywhere = value.len() > 24;
        ui.add(Label::new(line).wrap()).on_hover_text(meaning_of(english));
    }
    button
}

/// Explains a figure, given its name in English.
fn meaning_of(name: &str) -> &'static str {
    let meanings = [
        ("Population", tr!("study-meaning-population")),
        ("Bounding box", tr!("study-meaning-bounding-box")),
        ("Symmetry", tr!("study-meaning-symmetry")),
        ("Mod", tr!("study-meaning-mod")),
        ("Heat", tr!("study-meaning-heat")),
        ("Volatility", tr!("study-meaning-volatility")),
        ("Strict volatility", tr!("study-meaning-strict-volatility")),
        ("Rotor", tr!("study-meaning-rotor")),
        ("Stator", tr!("study-meaning-stator")),
        ("Least", tr!("study-meaning-least")),
        ("Greatest", tr!("study-meaning-greatest")),
    ];
    meanings.into_iter().find(|(start, _)| name.starts_with(start)).map_or("", |(_, meaning)| meaning)
}
