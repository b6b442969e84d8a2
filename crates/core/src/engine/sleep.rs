//! Skips the parts of a grid that have settled.
//!
//! A cell is back to its present state a period later if all the cells that can reach it have just been. So once a
//! grid is mostly ash, only patches around its restless cells are stepped, a period at a time.

use std::{collections::BTreeMap, ops::Range};

use super::{
    logic::Logic,
    patch::{Change, Patch, STRIP_WORDS},
    team::Team,
};
use crate::{
    Edges, Grid, Rule,
    grid::{Calm, Slab},
};

/// Whole rows stepped, in rows of a strip, between looks at a few patches. Under a hundredth goes on looking.
const WORK_BETWEEN_LOOKS: u64 = 1 << 21;
const MOST_DOUBLINGS: u32 = 8;
const SAMPLES: usize = 16;
/// A patch's row costs about this many times as much as the same cells do in a whole pass.
const PATCH_PENALTY: usize = 3;
/// Past this, it is better to look afresh.
const MOST_SPREAD: u64 = 64;

#[derive(Default)]
pub(super) struct Watch {
    work_since_look: u64,
    /// Surveys in a row that found too much awake. Each doubles the wait for the next look.
    failures: u32,
    next_sample: usize,
}

impl Watch {
    /// Runs whole periods for as long as patches are quicker than passes, and gives the generations that it ran.
    pub fn skip(&mut self, grid: &mut Grid, rule: Rule, most: u64, logic: &Logic, team: &mut Team) -> u64 {
        let whole = most - most % Calm::PERIOD;
        let budget = strips(grid) * grid.size().height() as usize / PATCH_PENALTY / team.threads();
        for done in (0..whole).step_by(Calm::PERIOD as usize) {
            let patches = match grid.calm().filter(|calm| calm.rule == rule) {
                Some(calm) if calm.restless.is_empty() => return whole,
                Some(calm) => Some(around(calm, grid)).filter(|it| it.iter().map(Patch::cost).sum::<usize>() <= budget),
                None if self.looks_calm(grid, logic, team) => {
                    self.failures = (self.failures + 1).min(MOST_DOUBLINGS);
                    Some((0..blocks(grid)).map(|index| block(grid, index)).collect())
                }
                None => None,
            };
            let Some(changes) = patches.and_then(|patches| step(&patches, grid, budget, logic, team)) else {
                grid.set_calm(None);
                return done;
            };
            let restless = changes.into_iter().map(|change| change.apply(grid)).collect();
            grid.set_calm(Some(Calm { rule, restless, spread: 0 }));
            if done > 0 && done.is_multiple_of(16 * Calm::PERIOD) {
                self.failures = 0;
            }
        }
        whole
    }

    /// Runs a pass over the whole grid, and keeps what is still true of its calm.
    pub fn around_pass(&mut self, grid: &mut Grid, rule: Rule, depth: u64, pass: impl FnOnce(&mut Grid)) {
        let calm = grid.calm().filter(|calm| calm.rule == rule).cloned();
        pass(grid);
        let calm = calm.map(|calm| Calm { spread: calm.spread.saturating_add(depth), ..calm });
        grid.set_calm(calm.filter(|calm| calm.spread <= MOST_SPREAD || calm.restless.is_empty()));
        self.work_since_look += strips(grid) as u64 * u64::from(grid.size().height()).max(16) * depth;
    }

    fn looks_calm(&mut self, grid: &Grid, logic: &Logic, team: &mut Team) -> bool {
        if self.work_since_look < WORK_BETWEEN_LOOKS << self.failures {
            return false;
        }
        let count = SAMPLES.min(blocks(grid));
        // Stricter than the budget, since a survey that fails is wasted.
        let allowed = count / (PATCH_PENALTY + 2) / team.threads();
        (self.work_since_look, self.next_sample) = (0, (self.next_sample + 1) % blocks(grid));
        let samples =
            (0..count).map(|index| block(grid, (self.next_sample + index * blocks(grid) / count) % blocks(grid)));
        samples.filter_map(|patch| patch.step(grid, logic, team)).nth(allowed).is_none()
    }
}

/// `None` if the changes pass the budget, which also bounds their memory.
fn step(patches: &[Patch], grid: &Grid, mut budget: usize, logic: &Logic, team: &mut Team) -> Option<Vec<Change>> {
    let changes = patches.iter().filter_map(|patch| patch.step(grid, logic, team));
    changes.map(|change| budget.checked_sub(change.cost()).map(|left| budget = left).map(|()| change)).collect()
}

fn strips(grid: &Grid) -> usize {
    grid.row_words().div_ceil(STRIP_WORDS)
}

/// A block is the part of a strip that is in one slab.
fn blocks(grid: &Grid) -> usize {
    strips(grid) * grid.slabs().len()
}

fn block(grid: &Grid, index: usize) -> Patch {
    let top = index / strips(grid) * Slab::ROWS;
    Patch { strip: index % strips(grid), rows: top..(top + Slab::ROWS).min(grid.size().height() as usize) }
}

/// Patches, at most one to a block, with every cell that a restless one can reach in a period.
fn around(calm: &Calm, grid: &Grid) -> Vec<Patch> {
    let reach = (Calm::PERIOD + calm.spread) as i64;
    let parts =
        |cells: &Range<i64>, side, unit| divide(cells.start - reach..cells.end + reach, side, unit, grid.edges());
    let mut patches = BTreeMap::new();
    for area in calm.restless.iter() {
        for (slab, rows) in parts(&area.rows, grid.size().height(), Slab::ROWS) {
            for (strip, _) in parts(&area.columns, grid.size().width(), 64 * STRIP_WORDS) {
                let patch = patches.entry((slab, strip)).or_insert(Patch { strip, rows: rows.clone() });
                patch.rows = patch.rows.start.min(rows.start)..patch.rows.end.max(rows.end);
            }
        }
    }
    patches.into_values().collect()
}

/// The cells of a range that may run off a side, in parts that each lie within one unit, with that unit's index.
fn divide(cells: Range<i64>, side: u32, unit: usize, edges: Edges) -> impl Iterator<Item = (usize, Range<usize>)> {
    let side = i64::from(side);
    let turns = if edges == Edges::Wrapped { -1..=1 } else { 0..=0 };
    let on_grid = move |cell: i64| cell.clamp(0, side) as usize;
    let pieces = turns.map(move |turn| on_grid(cells.start + turn * side)..on_grid(cells.end + turn * side));
    pieces.filter(|piece| !piece.is_empty()).flat_map(move |Range { start, end }| {
        (start / unit..end.div_ceil(unit))
            .map(move |index| (index, start.max(index * unit)..end.min((index + 1) * unit)))
    })
}
