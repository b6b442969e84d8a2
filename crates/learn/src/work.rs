//! All that a player has done on one problem, in the form in which it is stored.

use serde::{Deserialize, Serialize};
use vivarium_core::{Cell, Grid};

use crate::{Answer, Outcome, Prediction, Quiz};

/// Cells of a small grid, as column and row from 1.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct CellList(Vec<(u8, u8)>);

impl CellList {
    pub fn of(cells: impl IntoIterator<Item = Cell>) -> Self {
        Self(cells.into_iter().map(|cell| ((cell.x + 1) as u8, (cell.y + 1) as u8)).collect())
    }

    pub fn to_answer(&self) -> Answer {
        Answer::Cells(self.0.iter().map(|&(column, row)| (column.into(), row.into())).collect())
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.0.iter().map(|&(column, row)| Cell::new(i64::from(column) - 1, i64::from(row) - 1))
    }

    /// Draws the cells on an empty grid with the size and edges of `like`.
    pub fn on(&self, like: &Grid) -> Grid {
        let mut grid = Grid::new(like.size(), like.edges());
        self.cells().for_each(|cell| grid.set(cell, true));
        grid
    }
}

/// What a player can do with the marks that are on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Mark,
    Hint,
    Check,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ProblemWork {
    pub(super) marks: CellList,
    pub(super) hints: u32,
    /// The cell that the last hint explains, if there is one.
    pub(super) pointed: CellList,
    checks: u32,
    /// The marks as they were at the last check.
    pub(super) checked: Option<CellList>,
    first_check: Option<Outcome>,
    pub(super) first_marks: Option<CellList>,
    solved: bool,
}

impl ProblemWork {
    /// Converts from version 1 of the progress record, which kept only the outcome.
    pub(super) fn of_outcome(outcome: Outcome) -> Self {
        let hints = outcome.hints;
        let solved = outcome.mistakes.values().all(|&count| count == 0);
        Self { hints, checks: 1, first_check: Some(outcome), solved, ..Self::default() }
    }

    /// Returns the outcome of the first check. Only that one counts, since later ones follow seeing the mistakes.
    pub fn first_check(&self) -> Option<&Outcome> {
        self.first_check.as_ref()
    }

    /// Returns the marks as they were at the first check. Records before version 3 do not have them.
    pub fn first_marks(&self, board: &Grid) -> Option<Grid> {
        self.first_marks.as_ref().map(|marks| marks.on(board))
    }

    pub fn is_solved(&self) -> bool {
        self.solved
    }

    /// Makes a move, unless the problem is already solved.
    pub fn play(&mut self, problem: &Prediction, played: Move, marks: &Grid) {
        if self.solved {
            return;
        }
        self.marks = CellList::of(marks.live_cells());
        match played {
            Move::Mark => {}
            Move::Hint => {
                self.hints = self.hints.saturating_add(1);
                let first_mistake = problem.mistakes_in(marks).first().map(|mistake| mistake.cell);
                self.pointed = CellList::of(first_mistake.filter(|_| self.hints >= Quiz::REVEALING_HINT));
            }
            Move::Check => {
                if self.first_check.is_none() {
                    self.first_check = Some(Outcome::of(problem, marks, self.hints));
                    self.first_marks = Some(self.marks.clone());
                }
                self.checks = self.checks.saturating_add(1);
                self.checked = Some(self.marks.clone());
                self.solved = marks == problem.changes();
                self.pointed = CellList::default();
            }
        }
    }

    /// Returns whether the two cannot be copies of one piece of work.
    pub(super) fn contradicts(&self, other: &Self) -> bool {
        matches!((&self.first_check, &other.first_check), (Some(ours), Some(theirs)) if ours != theirs)
            || matches!((&self.first_marks, &other.first_marks), (Some(ours), Some(theirs)) if ours != theirs)
    }

    /// Keeps whichever of the two copies is further on.
    pub(super) fn merge(&mut self, other: &Self) {
        let rank = |work: &Self| (work.solved, work.checks, work.hints, !work.marks.0.is_empty());
        let (hints, checks) = (self.hints.max(other.hints), self.checks.max(other.checks));
        let first_marks = self.first_marks.take().or_else(|| other.first_marks.clone());
        if rank(other) > rank(self) {
            self.clone_from(other);
        }
        self.hints = hints;
        self.checks = checks;
        self.first_marks = first_marks;
    }
}
