//! Explains the cell that the Why tool points at, and marks each cell's count and coming change, under any rule.

use std::cell::Cell as Flag;

use bevy_egui::egui::Stroke;
use vivarium_core::Transition;
use vivarium_learn::Explanation;

use crate::scenes::{parts::marks::Marks, prelude::*};
use crate::study::Study;

/// The least cell sizes at which marks and counts can be read, in points.
const SMALLEST_MARKED: f64 = 6.0;
const SMALLEST_COUNTED: f64 = 14.0;
/// The most neighbours that are looked up for marks in a frame. Only a wide neighbourhood comes near it.
const MOST_LOOKUPS: u64 = 1_000_000;
/// In a larger neighbourhood, the live cells are not numbered.
const MOST_NUMBERED: usize = 24;

/// A cell's next state, and the reason for it.
pub(super) struct Why {
    pub cell: Cell,
    transition: Transition,
    /// The explanation that the lessons would give, under a birth/survival rule.
    taught: Option<Explanation>,
}

/// Works something out from the states on screen, or returns `None` if it needs one that is not there.
fn from_screen<T>(shown: &UiState, work: impl FnOnce(&dyn Fn(Cell) -> u8) -> T) -> Option<T> {
    let is_known = Flag::new(true);
    let answer = work(&|place| {
        let state = shown.state_at(place);
        is_known.set(is_known.get() && state.is_some());
        state.unwrap_or(0)
    });
    is_known.get().then_some(answer)
}

impl Why {
    /// Explains the cell that the Why tool is pointing at.
    pub fn of_pointed_cell(shown: &UiState) -> Option<Self> {
        let (rule, status) = (shown.board.rule(), shown.board.status());
        let cell = shown.pointed_cell().filter(|_| shown.tools.tool == Tool::Why)?;
        from_screen(shown, |state_at| Self {
            cell,
            transition: rule.explain(cell, status.generation, state_at),
            taught: rule
                .life_like()
                .map(|rule| Explanation::among(cell, status.topology, rule, |cell| state_at(cell) != 0)),
        })
    }

    /// Returns what will happen, and why.
    pub fn words(&self) -> (String, String) {
        match &self.taught {
            Some(taught) => (taught.outcome().into(), taught.words()),
            None => (self.transition.outcome.clone(), self.transition.reason.clone()),
        }
    }

    pub fn paint(&self, marks: &Marks, shown: &UiState) {
        let neighbours = &self.transition.neighbours;
        let orange = marks.palette.cursor;
        let topology = shown.board.status().topology;
        if let Some(taught) = &self.taught {
            marks.explanation(taught);
        } else {
            let strength = |counts| orange.gamma_multiply(if counts { 0.3 } else { 0.08 });
            marks.cells(neighbours.iter().map(|it| (it.cell, strength(it.counts))), orange.gamma_multiply(0.6));
            marks.cell(self.cell, egui::Color32::TRANSPARENT, Stroke::new(2.0, marks.palette.text));
            let counted = neighbours.iter().filter(|it| it.counts && neighbours.len() <= MOST_NUMBERED).zip(1..);
            counted.for_each(|(it, number)| {
                marks.badge(marks.square(it.cell).lerp_inside([0.25; 2]), &number.to_string(), orange)
            });
        }
        // Where the neighbourhood crosses a seam, the real cells are highlighted too.
        let across = neighbours.iter().filter_map(|it| topology.resolve(it.cell).filter(|&cell| cell != it.cell));
        across.take(4 * MOST_NUMBERED).for_each(|cell| marks.highlight(Region::of_cell(cell), false));
    }
}

/// Returns whether the view is close enough to mark the coming changes, and to show the counts.
fn can_show(shown: &UiState) -> [bool; 2] {
    let size = shown.view.cell_size();
    let cells = shown.view.cells_in_sight().intersection(shown.board.status().region());
    let lookups = cells.map_or(0, |it| it.width().saturating_mul(it.height()));
    let lookups = lookups.saturating_mul(u64::from(2 * shown.board.rule().range() + 1).pow(2));
    [SMALLEST_MARKED, SMALLEST_COUNTED].map(|least| size >= least && lookups <= MOST_LOOKUPS)
}

/// Returns whether the player has asked for marks that the view is too far out for.
pub(super) fn is_too_far(shown: &UiState, study: &Study) -> bool {
    [Layer::Changes, Layer::Counts].into_iter().zip(can_show(shown)).any(|(layer, can)| study.shows(layer) && !can)
}

pub(super) fn paint_layers(marks: &Marks, shown: &UiState, study: &Study) {
    let rule = shown.board.rule();
    let status = shown.board.status();
    let [can_mark, can_count] = can_show(shown);
    let shows_changes = study.shows(Layer::Changes) && can_mark;
    let shows_counts = study.shows(Layer::Counts) && can_count;
    let in_sight = shown.view.cells_in_sight().intersection(status.region()).filter(|_| shows_changes || shows_counts);
    let is_alive = |state: u8| rule.is_live(state) && (state == 1 || !rule.decays());
    for cell in in_sight.into_iter().flat_map(Region::cells) {
        let Some(state) = shown.state_at(cell) else { continue };
        let next =
            shows_changes.then(|| from_screen(shown, |at| rule.next_state(cell, status.generation, at))).flatten();
        match next.filter(|&next| next != state) {
            Some(next) if is_alive(next) != is_alive(state) => marks.change(cell, is_alive(state)),
            // A cell that takes another state shows it, small, in its middle.
            Some(next) if !rule.has_one_active_state() => {
                shown.styles.paint(marks.painter, marks.square(cell).scale_from_center(0.36), next, marks.palette);
            }
            _ => {}
        }
        let count = shows_counts.then(|| from_screen(shown, |at| rule.neighbour_count(cell, at))).flatten();
        if let Some(count) = count.filter(|&count| state != 0 || count != 0) {
            marks.tally(cell, state != 0, count, !shows_changes);
        }
    }
}
