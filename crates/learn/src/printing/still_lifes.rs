//! Small still lifes under any rule, with cells left out for a pupil to put back.

use vivarium_core::{Edges, Grid, Rule};

use crate::dice::StableRng;
use crate::problem::{grid_of, neighbour_masks};

/// A still life fits a square this wide, with an empty cell on every side.
const PATCH: u64 = 4;
const SIDE: u64 = PATCH + 2;
const POPULATIONS: std::ops::RangeInclusive<u32> = 3..=8;

pub(super) struct Unfinished {
    pub board: Grid,
    /// The cells that finish it.
    pub missing: Grid,
}

/// Holds each board as one word, with a bit for each cell.
pub(super) struct StillLifes {
    rule: Rule,
    neighbours: Vec<(u64, u64)>,
    /// Those that stop being still without some one cell, smallest first.
    found: Vec<u64>,
}

impl StillLifes {
    /// Returns `None` if the rule has none that is small.
    pub fn under(rule: Rule) -> Option<Self> {
        let all = Self { rule, neighbours: neighbour_masks(SIDE as i64, Edges::Finite), found: Vec::new() };
        let (top_row, left_column) = (0x000F, 0x1111);
        let in_corner = (0..1_u64 << (PATCH * PATCH)).filter(|patch| {
            POPULATIONS.contains(&patch.count_ones()) && patch & top_row != 0 && patch & left_column != 0
        });
        let boards =
            in_corner.map(|patch| (0..PATCH).map(|y| (patch >> (y * PATCH) & top_row) << ((y + 1) * SIDE + 1)).sum());
        let mut found: Vec<u64> =
            boards.filter(|&board| all.is_still(board) && !all.gaps(board, 1).is_empty()).collect();
        found.sort_by_key(|board| board.count_ones());
        (!found.is_empty()).then_some(Self { found, ..all })
    }

    /// Returns problems that grow in size. The first half lack one cell, and the rest two where that can be done.
    pub fn unfinished(&self, seed: u64, count: usize) -> Vec<Unfinished> {
        let mut dice = StableRng::new(seed);
        let problem = |index: usize| {
            let [first, last] = [index, index + 1].map(|at| at * self.found.len() / count);
            let whole = *dice.pick(&self.found[first..last.max(first + 1)]);
            let gaps = Some(self.gaps(whole, 2)).filter(|gaps| 2 * index >= count && !gaps.is_empty());
            let missing = *dice.pick(&gaps.unwrap_or_else(|| self.gaps(whole, 1)));
            let [board, missing] = [whole ^ missing, missing].map(|board| grid_of(board, SIDE, Edges::Finite));
            Unfinished { board, missing }
        };
        (0..count).map(problem).collect()
    }

    /// Lists the sets of one cell, or of two, without which a board is no longer still.
    fn gaps(&self, board: u64, size: u32) -> Vec<u64> {
        let cells = || (0..SIDE * SIDE).map(|index| 1_u64 << index).filter(|cell| board & cell != 0);
        let sets = cells().flat_map(|a| cells().filter(move |&b| b <= a).map(move |b| a | b));
        sets.filter(|set| set.count_ones() == size && !self.is_still(board ^ set)).collect()
    }

    fn is_still(&self, board: u64) -> bool {
        self.neighbours.iter().enumerate().all(|(index, (around, _))| {
            let alive = board >> index & 1 == 1;
            self.rule.next(alive, (board & around).count_ones()) == alive
        })
    }
}
