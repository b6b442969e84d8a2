//! The status bar, with the figures that are always in view.

use bevy_egui::egui::{Align, Layout};

use vivarium_core::text::capitalised;

use super::board_view;
use crate::scenes::{help, prelude::*};
use crate::{simulation::Speed, ui::WindowShape};

/// A longer rule would crowd out the other figures. The Board tab has it in full.
const LONGEST_RULE: usize = 22;
pub(super) const LINE_HEIGHT: f32 = 16.0;
/// The room that a phone's one line allows for each figure.
const FIGURE_WIDTH: f32 = 104.0;
/// An upright phone of this height has room for every figure.
const FITS_ALL: f32 = 620.0;

/// Shows Play's figures. `is_cramped` is whether a phone's panel needs the room.
pub(crate) fn show(ui: &mut Ui, shown: &UiState, is_cramped: bool) {
    let status = shown.board.status();
    let counts = counts(shown);
    let speed = [(tr!("help-word-speed"), speed_in_words(shown))];
    let setup = [
        (tr!("help-word-grid"), status.size.to_string()),
        (tr!("help-word-edges"), capitalised(status.topology.kind())),
        (tr!("help-word-rule"), text::cut_short(&shown.board.rule().to_string(), LONGEST_RULE)),
    ];
    let shape = WindowShape::of(ui.ctx());
    if is_cramped || shape.is_phone() && ui.ctx().viewport_rect().height() < FITS_ALL {
        return show_line(ui, shown, &[&counts[..], &speed, &setup[2..]].concat());
    }
    let setup = &setup[usize::from(!status.topology.is_bounded())..];
    // The rows are fixed, so that a growing figure does not move the board.
    let rows: &[&[&[(&str, String)]]] = match shape {
        WindowShape::Upright => &[&[&counts], &[setup], &[&speed]],
        WindowShape::Wide if ui.available_width() >= 1180.0 => &[&[&counts, setup, &speed]],
        _ => &[&[&counts, &speed], &[setup]],
    };
    show_rows(ui, shown, rows);
}

/// Shows rows of named figures, with the cell readout at the end of the last.
pub(crate) fn show_rows(ui: &mut Ui, shown: &UiState, rows: &[&[&[(&str, String)]]]) {
    ui.add_space(2.0);
    inset(ui, |ui| {
        for (index, row) in rows.iter().enumerate() {
            ui.horizontal_wrapped(|ui| show_row(ui, shown, row.iter().copied().flatten(), index + 1 == rows.len()));
        }
    });
}

/// Shows a phone's one line, with as many of the figures as it has room for. Where there is very little, the cell
/// readout is shown only along with the cursor.
pub(crate) fn show_line(ui: &mut Ui, shown: &UiState, figures: &[(&str, String)]) {
    let places = ((ui.available_width() / FIGURE_WIDTH) as usize).max(1);
    let wants_readout = places > 2 || places == 2 && shown.tools.cursor_shown;
    inset(ui, |ui| {
        // Long figures push out those that follow them.
        let mut room = ui.available_width() + ui.spacing().item_spacing.x;
        let mut fits = |words: egui::WidgetText| {
            let line = words.into_galley(ui, Some(egui::TextWrapMode::Extend), f32::INFINITY, egui::TextStyle::Body);
            room -= line.size().x + ui.spacing().item_spacing.x;
            room >= 0.0
        };
        let wanted = figures.iter().take(places - usize::from(wants_readout));
        let count = wanted.filter(|(name, value)| fits(text::named(ui, name, value).into())).count();
        let has_readout = wants_readout && fits(readout(shown).into());
        ui.horizontal(|ui| show_row(ui, shown, figures.iter().take(count.max(1)), has_readout));
    });
}

fn readout(shown: &UiState) -> RichText {
    RichText::new(board_view::readout(shown)).size(text::FIGURE_SIZE)
}

/// Sets the figures' spacing, and keeps them off the edge of a phone's screen.
fn inset(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    let shape = WindowShape::of(ui.ctx());
    let (margin, gap) = match shape {
        WindowShape::Upright | WindowShape::Sideways => (4, 10.0),
        WindowShape::Medium => (0, 14.0),
        WindowShape::Wide => (0, 20.0),
    };
    egui::Frame::new().inner_margin(egui::Margin::symmetric(margin, 0)).show(ui, |ui| {
        ui.spacing_mut().interact_size.y = LINE_HEIGHT;
        ui.spacing_mut().item_spacing = egui::vec2(gap, 2.0);
        contents(ui);
    });
}

fn show_row<'a>(ui: &mut Ui, shown: &UiState, figures: impl Iterator<Item = &'a (&'a str, String)>, has_readout: bool) {
    for (name, value) in figures {
        let figure = ui.add(egui::Label::new(text::named(ui, name, value)).extend());
        if let Some(meaning) = help::meaning_of(name) {
            figure.on_hover_text(meaning);
        }
    }
    if has_readout {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.add(egui::Label::new(readout(shown)).truncate());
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
