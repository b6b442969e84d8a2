//! Paints each cell of an oscillator with its own period, as a colour and as a number.

use bevy_egui::egui::{Align2, Color32, FontId, Sense, Vec2, ecolor::Hsva};
use vivarium_analysis::CellPeriods;

use crate::scenes::{parts::marks::Marks, prelude::*};

/// The points that a cell must be wide to show its number.
const NUMBERED_FROM: f64 = 12.0;
const MOST_NUMBERS: usize = 4000;
const MOST_IN_KEY: usize = 12;

/// Returns each period that a cell has, longest first, with how many cells have it.
fn counts_of(map: &CellPeriods) -> Vec<(u64, u64)> {
    let mut counts = std::collections::BTreeMap::new();
    map.periods.iter().for_each(|&(_, period)| *counts.entry(period).or_default() += 1);
    counts.into_iter().rev().collect()
}

/// The stator is grey, and the other periods take hues that are far apart. All are pale, so black shows on them.
fn colour_of(period: u64, counts: &[(u64, u64)]) -> Color32 {
    let rank = counts.iter().position(|&(own, _)| own == period).unwrap_or_default();
    let hue = (0.07 + 0.382 * rank as f32).fract();
    if period == 1 { Color32::from_gray(168) } else { Hsva::new(hue, 0.72, 0.92, 1.0).into() }
}

pub(super) fn paint(marks: &Marks, map: &CellPeriods) {
    let counts = counts_of(map);
    let in_sight = marks.view.cells_in_sight();
    let side = marks.view.cell_size();
    let shown = map.periods.iter().copied().filter(|&(cell, _)| in_sight.contains(cell));
    for &(period, _) in &counts {
        let colour = colour_of(period, &counts);
        let cells = shown.clone().filter(|&(_, own)| own == period);
        marks.cells(cells.map(|(cell, _)| (cell, colour)), colour);
    }
    for (cell, period) in shown.take(if side >= NUMBERED_FROM { MOST_NUMBERS } else { 0 }) {
        let digits = period.to_string();
        let font = FontId::proportional((side as f32 * (1.05 / digits.len() as f32).min(0.6)).min(24.0).round());
        marks.painter.text(marks.square(cell).center(), Align2::CENTER_CENTER, digits, font, Color32::BLACK);
    }
}

pub(super) fn show_key(ui: &mut Ui, map: &CellPeriods) {
    let counts = counts_of(map);
    ui.spacing_mut().interact_size.y = 0.0;
    for &(period, cells) in counts.iter().take(MOST_IN_KEY) {
        ui.horizontal(|ui| {
            let (swatch, _) = ui.allocate_exact_size(Vec2::splat(14.0), Sense::hover());
            ui.painter().rect_filled(swatch, 3.0, colour_of(period, &counts));
            ui.label(tr!("play-period-key", period, cells));
        });
    }
}
