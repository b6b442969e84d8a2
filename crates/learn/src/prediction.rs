//! A problem in which the player marks the cells that will change, and the checking of those marks.

use vivarium_core::{Cell, Grid, Rule};
use vivarium_i18n::tr;

use crate::{Explanation, Misconception, difference, every_cell, next_generation};

/// Marks are given as a grid that is alive wherever a cell is marked to change.
#[derive(Clone, Debug, PartialEq)]
pub struct Prediction {
    board: Grid,
    rule: Rule,
    changes: Grid,
    /// The marks as they were at the last check.
    checked: Option<Grid>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub cell: Cell,
    /// True for a change that was not marked, and false for a mark where nothing changes.
    pub missed: bool,
    pub alive: bool,
}

impl Mistake {
    pub fn name(self) -> &'static str {
        match (self.missed, self.alive) {
            (true, true) => tr!("quiz-missed-death"),
            (true, false) => tr!("quiz-missed-birth"),
            (false, true) => tr!("quiz-wrong-death"),
            (false, false) => tr!("quiz-wrong-birth"),
        }
    }
}

impl Prediction {
    pub fn new(board: Grid, rule: Rule) -> Self {
        Self { changes: difference(&board, &next_generation(&board, rule)), board, rule, checked: None }
    }

    pub fn board(&self) -> &Grid {
        &self.board
    }

    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// Returns the cells that change, which are the right marks.
    pub fn changes(&self) -> &Grid {
        &self.changes
    }

    pub fn check(&mut self, marks: &Grid) -> bool {
        self.checked = Some(marks.clone());
        *marks == self.changes
    }

    pub fn is_checked(&self) -> bool {
        self.checked.is_some()
    }

    /// Returns the mistakes in some marks, whether or not they have been checked.
    pub(super) fn mistakes_in(&self, marks: &Grid) -> Vec<Mistake> {
        let wrong = difference(marks, &self.changes);
        wrong.live_cells().map(|cell| Mistake { cell, missed: !marks.get(cell), alive: self.board.get(cell) }).collect()
    }

    /// Returns the mistakes from the last check that have not been corrected. New ones wait for the next check.
    pub fn mistakes_shown(&self, marks: &Grid) -> Vec<Mistake> {
        let Some(checked) = &self.checked else { return Vec::new() };
        self.mistakes_in(marks).into_iter().filter(|it| checked.get(it.cell) == marks.get(it.cell)).collect()
    }

    /// Returns the misconception that would explain the last checked answer.
    pub fn diagnosis(&self) -> Option<Misconception> {
        Misconception::behind(&self.board, &difference(&self.board, self.checked.as_ref()?), self.rule)
    }

    pub fn explanation(&self, cell: Cell) -> Explanation {
        Explanation::of(&self.board, cell, self.rule)
    }

    pub fn explanations(&self) -> impl Iterator<Item = Explanation> {
        every_cell(self.board.size()).map(|cell| self.explanation(cell))
    }
}
