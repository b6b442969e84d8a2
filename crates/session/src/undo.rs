//! The undo stack, which keeps the whole board from before each edit, within a memory budget.

use std::collections::{HashSet, VecDeque};

use vivarium_core::Blob;

use crate::{codec::blobs_of, history::BoardHistory};

const BUDGET_BYTES: usize = 512 << 20;
/// The bytes of bookkeeping for each reference from a grid to a blob, shared or not.
const BYTES_A_HOLD: usize = 64;

/// The boards to undo and redo, each with a `Label` that the caller supplies.
#[derive(Default)]
pub struct UndoStack<Label> {
    past: Steps<Label>,
    undone: Steps<Label>,
}

impl<Label: Default> UndoStack<Label> {
    /// Notes the state from just before an edit.
    pub fn record(&mut self, before: (BoardHistory, Label)) {
        self.undone = Steps::default();
        self.past.push(before, BUDGET_BYTES);
    }

    pub fn can_undo(&self) -> bool {
        !self.past.0.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.0.is_empty()
    }

    pub fn undo(&mut self, current: (BoardHistory, Label)) -> Option<(BoardHistory, Label)> {
        self.past.pop().inspect(|_| self.undone.push(current, BUDGET_BYTES))
    }

    /// Returns the state from before the last edit, and forgets that edit so that it cannot be redone.
    pub fn retract(&mut self) -> Option<(BoardHistory, Label)> {
        self.past.pop()
    }

    pub fn labels_mut(&mut self) -> impl Iterator<Item = &mut Label> {
        self.past.0.iter_mut().chain(&mut self.undone.0).map(|step| &mut step.label)
    }

    pub fn redo(&mut self, current: (BoardHistory, Label)) -> Option<(BoardHistory, Label)> {
        self.undone.pop().inspect(|_| self.past.push(current, BUDGET_BYTES))
    }
}

/// The steps, furthest first. The nearest is always kept.
#[derive(Default)]
struct Steps<Label>(VecDeque<Step<Label>>);

struct Step<Label> {
    history: BoardHistory,
    label: Label,
    /// The memory that it does not share with the next step.
    bytes: usize,
}

impl<Label> Steps<Label> {
    fn push(&mut self, (history, label): (BoardHistory, Label), budget: usize) {
        if let Some(previous) = self.0.back_mut() {
            previous.bytes = bytes_apart(&previous.history, &history);
        }
        self.0.push_back(Step { history, label, bytes: 0 });
        let mut total: usize = self.0.iter().map(|step| step.bytes).sum();
        while total > budget
            && let Some(furthest) = self.0.pop_front()
        {
            total -= furthest.bytes;
        }
    }

    fn pop(&mut self) -> Option<(BoardHistory, Label)> {
        self.0.pop_back().map(|step| (step.history, step.label))
    }
}

/// Returns the memory that `history` holds and `other` does not.
fn bytes_apart(history: &BoardHistory, other: &BoardHistory) -> usize {
    let mut counted: HashSet<usize> = blobs_of(other).iter().map(Blob::address).collect();
    blobs_of(history)
        .iter()
        .map(|blob| BYTES_A_HOLD + if counted.insert(blob.address()) { blob.len() } else { 0 })
        .sum()
}

#[cfg(test)]
mod tests {
    use super::*;
    use vivarium_core::{Automaton, Cell, Edges, Grid, Size};

    const GRID_BYTES: usize = 1024 * 1024 / 8;

    /// Returns the boards that undo gives back, newest first.
    fn kept_of(boards: &[Grid]) -> Vec<Grid> {
        let mut steps = Steps::default();
        for grid in boards {
            steps.push((BoardHistory::of_grid(grid.clone(), Automaton::LIFE), ()), 7 * GRID_BYTES / 2);
        }
        std::iter::from_fn(|| steps.pop())
            .map(|(history, ())| history.checkpointed().unwrap().now().grid().clone())
            .collect()
    }

    fn soup(seed: u64) -> Grid {
        Grid::random(Size::clamped(1024, 1024), Edges::Wrapped, 50.0, seed)
    }

    #[test]
    fn past_the_budget_the_oldest_steps_go_first() {
        let boards: Vec<_> = (0..10).map(soup).collect();
        assert!(kept_of(&boards).iter().eq(boards.iter().rev().take(4)));
    }

    #[test]
    fn small_edits_to_a_large_board_cost_little() {
        let mut grid = soup(0);
        let toggled = |x| {
            grid.set(Cell::new(x, 0), !grid.get(Cell::new(x, 0)));
            grid.clone()
        };
        let boards: Vec<_> = (0..30).map(toggled).collect();
        assert_eq!(kept_of(&boards).len(), 30);
    }
}
