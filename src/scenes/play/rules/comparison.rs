//! Runs two rules side by side from the same start.

use bevy_egui::egui::{Label, Sense, vec2};
use vivarium_core::{Engine, Universe, universe::GridUniverse};

use crate::scenes::prelude::*;

const SIZE: [u64; 2] = [60, 42];
/// The run starts over after this many generations.
const LENGTH: u128 = 300;
/// With reduced motion, it shows this generation and stays there.
const STILL_GENERATION: u128 = 24;

pub(super) struct Comparison {
    start: Grid,
    boards: [GridUniverse; 2],
    engine: Engine,
    first_difference: Option<u128>,
}

/// Returns the size of a start that leaves room for a rule's patterns.
pub(super) fn size_for(rules: [&Automaton; 2]) -> Size {
    let times = if rules.iter().any(|rule| rule.range() > 2) { 2 } else { 1 };
    Size::clamped(SIZE[0] * times, SIZE[1] * times)
}

impl Comparison {
    pub fn new(start: Grid, rules: [&Automaton; 2]) -> Self {
        let boards = rules.map(|rule| GridUniverse::new(start.clone(), rule.clone()));
        Self { start, boards, engine: Engine::new(1), first_difference: None }
    }

    fn advance(&mut self) {
        let is_empty = |board: &GridUniverse| board.grid().population() == 0;
        if self.boards[0].generation() >= LENGTH || self.boards.iter().all(is_empty) {
            self.boards = self.boards.each_ref().map(|board| GridUniverse::new(self.start.clone(), board.automaton()));
            return;
        }
        // A grid is never short of room.
        self.boards.iter_mut().for_each(|board| _ = board.advance(&mut self.engine, 1));
        if self.first_difference.is_none() && self.boards[0].grid() != self.boards[1].grid() {
            self.first_difference = Some(self.boards[0].generation());
        }
    }

    /// Shows the two boards, one above the other if `are_stacked`. They are at most `height` points high.
    pub fn show(&mut self, ui: &mut Ui, shown: &UiState, moves: bool, are_stacked: bool, height: f32) {
        let is_still =
            shown.settings.reduced_motion && self.first_difference.is_none() && self.boards[0].generation() == 0;
        (0..if is_still { STILL_GENERATION } else { moves.into() }).for_each(|_| self.advance());
        let width = if are_stacked { ui.available_width() } else { share_of_row(ui, 2) };
        let layout = if are_stacked { *ui.layout() } else { egui::Layout::left_to_right(egui::Align::Min) };
        ui.allocate_ui_with_layout(vec2(ui.available_width(), 0.0), layout, |ui| {
            for (board, title) in self.boards.iter().zip([tr!("rules-before"), tr!("rules-after")]) {
                ui.vertical(|ui| {
                    ui.set_width(width);
                    ui.spacing_mut().item_spacing.y = 2.0;
                    ui.add(Label::new(text::named(ui, title, &board.automaton().to_string())).truncate());
                    let (rect, _) =
                        ui.allocate_exact_size(vec2(width, height.min(0.72 * width).round()), Sense::hover());
                    thumbnail::paint_grid(
                        &ui.painter_at(rect),
                        rect,
                        board.grid(),
                        &board.automaton(),
                        shown.palette(),
                    );
                });
            }
        });
        let generation = self.boards[0].generation();
        let words = match self.first_difference {
            Some(first) => tr!("rules-generation-differing", generation, first),
            None => tr!("rules-generation", generation),
        };
        ui.add(Label::new(text::quiet(words)).truncate());
    }
}
