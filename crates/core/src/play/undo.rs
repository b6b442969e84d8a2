//! Whole timelines from before each edit, within a memory budget.

use std::collections::{HashSet, VecDeque};

use super::Timeline;

const BUDGET_BYTES: usize = 512 << 20;
/// The bookkeeping for one grid's hold on one slab, shared or not.
const BYTES_A_HOLD: usize = 64;

pub struct UndoStack {
    /// Oldest first, each with the memory that it does not share with the next. The newest is always kept.
    past: VecDeque<(Timeline, usize)>,
    undone: Vec<Timeline>,
    budget: usize,
}

impl Default for UndoStack {
    fn default() -> Self {
        Self { past: VecDeque::new(), undone: Vec::new(), budget: BUDGET_BYTES }
    }
}

impl UndoStack {
    /// Notes the state from just before an edit.
    pub fn record(&mut self, before: Timeline) {
        self.undone.clear();
        self.push(before);
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn undo(&mut self, current: &Timeline) -> Option<Timeline> {
        let (previous, _) = self.past.pop_back()?;
        self.undone.push(current.clone());
        Some(previous)
    }

    pub fn redo(&mut self, current: &Timeline) -> Option<Timeline> {
        let next = self.undone.pop()?;
        self.push(current.clone());
        Some(next)
    }

    fn push(&mut self, timeline: Timeline) {
        if let Some((previous, bytes)) = self.past.back_mut() {
            *bytes = bytes_apart(previous, &timeline);
        }
        self.past.push_back((timeline, 0));
        let mut total: usize = self.past.iter().map(|(_, bytes)| bytes).sum();
        while total > self.budget
            && let Some((_, bytes)) = self.past.pop_front()
        {
            total -= bytes;
        }
    }
}

/// The memory that `timeline` holds and `other` does not.
fn bytes_apart(timeline: &Timeline, other: &Timeline) -> usize {
    let mut counted: HashSet<usize> = other.grids().flat_map(|grid| grid.slabs()).map(|slab| slab.identity()).collect();
    (timeline.grids().flat_map(|grid| grid.slabs()))
        .map(|slab| BYTES_A_HOLD + if counted.insert(slab.identity()) { size_of_val(slab.words()) } else { 0 })
        .sum()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Cell, Edges, Grid, Rule, Size, play::World};

    const GRID_BYTES: usize = 1024 * 1024 / 8;

    /// The boards that undo gives back, newest first.
    fn kept_of(boards: &[Grid]) -> Vec<Grid> {
        let mut stack = UndoStack { budget: 7 * GRID_BYTES / 2, ..UndoStack::default() };
        let timelines: Vec<_> = boards.iter().map(|grid| Timeline::new(World::new(grid.clone(), Rule::LIFE))).collect();
        timelines.iter().for_each(|timeline| stack.record(timeline.clone()));
        std::iter::from_fn(|| stack.undo(&timelines[0])).map(|timeline| timeline.now().grid.clone()).collect()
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
