//! Says in words why a cell takes its next state.

mod constructor;
mod counting;
mod file;
mod marks;

use vivarium_i18n::tr;

use super::family::{MIDDLE, step_to, window_at};
use super::{Automaton, Family, Window};
use crate::Cell;

/// What happens to a cell in one generation, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Transition {
    /// The cell's state now.
    pub state: u8,
    /// The cell's state in the next generation.
    pub next: u8,
    /// The cell's neighbourhood under the rule, without the cell itself.
    pub neighbours: Vec<Neighbour>,
    /// What will happen, as a short sentence with no full stop.
    pub outcome: String,
    /// One or two sentences that name the part of the rule that decides it.
    pub reason: String,
}

/// One of the cells that can affect another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Neighbour {
    /// Its position, as it was passed to `state_at`. That may be beyond the side of a grid.
    pub cell: Cell,
    /// Its state now.
    pub state: u8,
    /// Whether it counts as a live neighbour, or is what the transition depends on.
    pub counts: bool,
}

/// The reason for a transition within a window, and whether each of the window's cells is part of it.
type Reason = (String, [bool; 9]);

/// A cell under a rule that reads no further than the eight around it.
#[derive(Clone, Copy)]
struct Case<'a> {
    rule: &'a Automaton,
    window: Window,
    next: u8,
    is_odd: bool,
}

impl Automaton {
    /// Explains the state that [`next_state`](Self::next_state) gives for the same arguments.
    ///
    /// ```
    /// use vivarium_core::{Automaton, Cell};
    ///
    /// let rule: Automaton = "B3/S2-i34q".parse()?;
    /// let why = rule.explain(Cell::new(0, 0), 0, |cell| u8::from(cell.y == 0));
    /// assert_eq!(why.outcome, "It will die");
    /// assert_eq!(why.reason, "Its 2 live neighbours are in the arrangement 2i, which S2-i leaves out.");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn explain(&self, cell: Cell, generation: u128, state_at: impl Fn(Cell) -> u8) -> Transition {
        let (state_at, is_odd) = (self.within_states(state_at), generation % 2 == 1);
        let (state, next) = (state_at(cell), self.next_state(cell, generation, &state_at));
        let (reason, neighbours) = match self.larger() {
            Some(larger) => counting::explain_larger(larger, cell, is_odd, state_at),
            None => {
                let window = window_at(cell, state_at);
                let (reason, counts) = Case { rule: self, window, next, is_odd }.reason();
                let neighbour = |at| Neighbour { cell: cell + step_to(at), state: window[at], counts: counts[at] };
                (reason, self.near_neighbours().places().map(neighbour).collect())
            }
        };
        Transition { state, next, neighbours, outcome: self.outcome(state, next), reason }
    }

    /// Returns the count that the rule goes by, which under Larger than Life may have weights and include the cell itself.
    ///
    /// For a rule file or a constructor it is the number of neighbours that are not in state 0. Under B0 it counts the
    /// cells as they are shown, even in a generation that is shown inverted.
    pub fn neighbour_count(&self, cell: Cell, state_at: impl Fn(Cell) -> u8) -> i64 {
        let state_at = self.within_states(state_at);
        if let Some(larger) = self.larger() {
            return larger.count(cell, state_at);
        }
        let own = state_at(cell);
        self.near_neighbours().places().filter(|&at| self.counts(own, state_at(cell + step_to(at)))).count() as i64
    }

    /// Returns whether a cell in state `own` counts a neighbour in `state`, under any family but Larger than Life.
    fn counts(&self, own: u8, state: u8) -> bool {
        match self.family() {
            Some(Family::Generations(_)) => state == 1,
            Some(Family::Marked(marks, ..)) => marks.counts(own, state),
            _ => state != 0,
        }
    }

    fn outcome(&self, state: u8, next: u8) -> String {
        let is_alive = |state: u8| if self.has_marks() { state % 2 == 1 } else { state == 1 };
        let (label, has_life) = (self.state_label(next), self.has_life());
        match (has_life && is_alive(state), has_life && is_alive(next)) {
            (true, true) => tr!("why-will-survive").into(),
            (false, true) => tr!("why-will-be-born").into(),
            (true, false) if next == 0 || self.has_marks() => tr!("why-will-die").into(),
            (true, false) if self.has_one_active_state() => tr!("why-will-start-dying").into(),
            _ if state == next => tr!("why-will-stay", state = label),
            _ => tr!("why-will-become", state = label),
        }
    }
}

impl Case<'_> {
    fn reason(self) -> Reason {
        match self.rule.family() {
            Some(Family::Marked(marks, _, base)) => marks::explain(self, *marks, base),
            Some(Family::Constructor(rule)) => constructor::explain(self, *rule),
            Some(Family::Table(table)) => file::explain_table(self, table),
            Some(Family::Tree(_)) => file::explain_tree(self),
            _ => counting::explain(self),
        }
    }

    fn state(self) -> u8 {
        self.window[MIDDLE]
    }

    /// Returns which cells of the window are neighbours whose states pass a test.
    fn neighbours_that(self, test: impl Fn(u8) -> bool) -> [bool; 9] {
        let mut passes = [false; 9];
        self.rule.near_neighbours().places().for_each(|at| passes[at] = test(self.window[at]));
        passes
    }

    fn live_neighbours(self) -> [bool; 9] {
        self.neighbours_that(|state| self.rule.counts(self.state(), state))
    }
}
