//! The status bar, with the figures that are always in view.

use bevy_egui::egui::{Align, Layout};

use vivarium_core::text::capitalised;

use super::{Width, board_view};
use crate::scenes::{help, prelude::*};
use crate::simulation::Speed;

/// A longer rule would crowd out the other figures. The Board tab has it in full.
const LONGEST_RULE: usize = 22;

pub(crate) fn show(ui: &mut Ui, shown: &UiState, width: Width) {
    let status = shown.board.status();
    let counts = counts(shown);
    let speed = [(tr!("help-word-speed"), speed_in_words(shown))];
    let setup = [
        (tr!("help-word-grid"), status.size.to_string()),
        (tr!("help-word-edges"), capitalised(status.topology.kind())),
        (tr!("help-word-rule"), text::cut_short(&shown.board.rule().to_string(), LONGEST_RULE)),
    ];
    let setup = &setup[usize::from(!status.topology.is_bounded())..];
    // The rows are fixed, so that a growing figure does not move the board.
    let rows: &[&[&[(&str, String)]]] = match width {
        Width::Narrow => &[&[&counts], &[setup], &[&speed]],
        Width::Wide if ui.available_width() >= 1180.0 => &[&[&counts, setup, &speed]],
        _ => &[&[&counts, &speed], &[setup]],
    };
    show_rows(ui, shown, width, rows);
}

/// Shows rows of named figures, with the cell readout at the end of the last.
pub(crate) fn show_rows(ui: &mut Ui, shown: &UiState, width: Width, rows: &[&[&[(&str, String)]]]) {
    ui.add_space(2.0);
    ui.spacing_mut().interact_size.y = 16.0;
    ui.spacing_mut().item_spacing = egui::vec2(if width == Width::Wide { 20.0 } else { 14.0 }, 2.0);
    for (index, row) in rows.iter().enumerate() {
        ui.horizontal_wrapped(|ui| {
            for (name, value) in row.iter().copied().flatten() {
                let figure = ui.add(egui::Label::new(text::named(ui, name, value)).extend());
                if let Some(meaning) = help::meaning_of(name) {
                    figure.on_hover_text(meaning);
                }
            }
            if index + 1 == rows.len() {
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    ui.add(
                        egui::Label::new(RichText::new(board_view::readout(shown)).size(text::FIGURE_SIZE)).truncate(),
                    );
                });
            }
        });
    }
}

pub(crate) fn counts(shown: &UiState) -> [(&'static str, String); 2] {
    let status = shown.board.status();
    [
        (tr!("help-word-generation"), text::figure(status.generation)),
        (tr!("help-word-population"), text::figure(status.population)),
    ]
}

/// Returns the speed that was asked for, and the one that is reached if that falls short.
fn speed_in_words(shown: &UiState) -> String {
    let speed = shown.pace.speed();
    match shown.pace.reached().map(|rate| text::figure(rate.round() as u128)) {
        Some(rate) if matches!(speed, Speed::Doubled(_)) => tr!("part-reaching-rate", speed = target(speed), rate),
        Some(rate) => tr!("part-reaching", speed = target(speed), rate),
        None => target(speed),
    }
}

pub(crate) fn target(speed: Speed) -> String {
    match speed {
        Speed::Rate(rate) => tr!("part-speed-rate", rate),
        Speed::Doubled(times) => tr!("part-speed-doubled", power = times),
        Speed::Max => tr!("part-speed-max").into(),
    }
}

pub(crate) fn edges_name(edges: Option<Edges>) -> &'static str {
    match edges {
        Some(Edges::Wrapped) => tr!("part-wrapped"),
        Some(Edges::Finite) => tr!("part-finite"),
        None => tr!("part-unbounded"),
    }
}
