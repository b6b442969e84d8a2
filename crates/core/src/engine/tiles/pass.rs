//! Steps every awake tile by a few generations. The current state is untouched until the pass is complete.

use std::{ops::Range, sync::Mutex};

use super::kernel::{Outcome, Sweep};
use super::{Full, TILES_A_SHEET, Tiles, empty_sheet};
use crate::{Engine, engine::SquareLogic, grid::bits::ones};

/// The work, in approximate nanoseconds, and the most sheets between chances to stop.
const WORK_A_ROUND: u64 = 2_000_000;
const MOST_SHEETS_A_ROUND: usize = 2048;
/// With less work than this in a round, waking other threads costs more than it gains.
const LEAST_SHARED_WORK: u64 = 150_000;
/// The work of gathering a tile's halo and waking its neighbours, in approximate nanoseconds.
const TILE_WORK: u64 = 60;

#[derive(Default)]
pub(super) struct Pass {
    generations: u32,
    /// The sheets before this one are done.
    next_sheet: usize,
    /// The passes of this length since the cells were last edited. No tile may sleep until there have been two.
    undisturbed: u64,
    work: u64,
    outcomes: Vec<[Outcome; TILES_A_SHEET]>,
}

impl Pass {
    pub fn disturb(&mut self) {
        (self.next_sheet, self.undisturbed, self.work) = (0, 0, 0);
    }
}

impl Tiles {
    /// Wakes every tile, as a change of rule requires.
    pub fn wake_all(&mut self) {
        self.pass.disturb();
    }

    /// Continues a pass until `stop` returns true. If it finishes, it returns its work in approximate nanoseconds.
    pub fn pass(
        &mut self,
        generations: u32,
        logic: &SquareLogic,
        engine: &Engine,
        stop: &mut dyn FnMut() -> bool,
    ) -> Result<Option<u64>, Full> {
        if generations != self.pass.generations {
            self.pass.generations = generations;
            self.pass.disturb();
        }
        if self.pass.next_sheet == 0 && self.pass.undisturbed < Self::PASSES_TO_SLEEP.into() {
            self.awake.copy_from_slice(&self.existing);
        }
        while self.pass.next_sheet < self.sheets() {
            let (sheets, work) = self.next_round(logic);
            self.step_sheets(sheets.clone(), work, logic, engine);
            self.wake_neighbours(sheets.clone()).inspect_err(|_| self.pass.disturb())?;
            self.pass.next_sheet = sheets.end;
            if (work >= WORK_A_ROUND || sheets.len() == MOST_SHEETS_A_ROUND) && stop() {
                return Ok(None);
            }
        }
        std::mem::swap(&mut self.now, &mut self.before);
        std::mem::swap(&mut self.awake, &mut self.woken);
        self.woken.fill(0);
        (self.pass.next_sheet, self.pass.undisturbed) = (0, self.pass.undisturbed + 1);
        Ok(Some(std::mem::take(&mut self.pass.work) + TILE_WORK))
    }

    fn next_round(&self, logic: &SquareLogic) -> (Range<usize>, u64) {
        let (first, tile_work) =
            (self.pass.next_sheet, TILE_WORK + logic.tile_cost() * u64::from(self.pass.generations));
        let (mut end, mut work) = (first, 0);
        while end < self.sheets().min(first + MOST_SHEETS_A_ROUND) && work < WORK_A_ROUND {
            (end, work) = (end + 1, work + u64::from(self.awake[end].count_ones()) * tile_work);
        }
        (first..end, work)
    }

    fn step_sheets(&mut self, sheets: Range<usize>, work: u64, logic: &SquareLogic, engine: &Engine) {
        let Pass { generations, undisturbed, .. } = self.pass;
        let awake = &self.awake[sheets.clone()];
        self.before.resize_with(self.before.len().max(sheets.end), empty_sheet);
        self.pass.outcomes.resize(self.pass.outcomes.len().max(sheets.len()), [Outcome::default(); TILES_A_SHEET]);

        let around = self.around[sheets.start * TILES_A_SHEET..].chunks(TILES_A_SHEET);
        let parts = self.before[sheets].iter_mut().zip(&mut self.pass.outcomes).zip(around).zip(awake);
        let sweeps = parts.filter(|(_, chosen)| **chosen != 0).map(|(((next, outcomes), around), &chosen)| Sweep {
            now: &self.now,
            around,
            chosen,
            generations,
            can_compare: undisturbed > 0,
            next,
            outcomes,
        });
        let Some(pool) = (work >= LEAST_SHARED_WORK).then(|| engine.helpers()).flatten() else {
            self.pass.work += work + awake.len() as u64 * 2;
            return sweeps.for_each(|sweep| logic.run(sweep));
        };
        // Taking from opposite ends keeps most sheets in the same core's cache from one pass to the next.
        let sweeps = Mutex::new(sweeps.collect::<Vec<_>>().into_iter());
        let take =
            |from_end: bool| sweeps.lock().ok().and_then(|mut it| if from_end { it.next_back() } else { it.next() });
        let run = |from_end| std::iter::from_fn(|| take(from_end)).for_each(|sweep| logic.run(sweep));
        pool.in_place_scope(|scope| {
            scope.spawn_broadcast(|_, _| run(true));
            run(false);
        });
        self.pass.work += work / 4 + work * 3 / 4 / engine.threads() as u64;
    }

    fn wake_neighbours(&mut self, sheets: Range<usize>) -> Result<(), Full> {
        let parity = (self.pass.undisturbed % 2) as usize;
        for (round_index, sheet) in sheets.enumerate() {
            for bit in ones(self.awake[sheet]) {
                let (tile, Outcome { woken, was_blank }) =
                    (sheet * TILES_A_SHEET + bit, self.pass.outcomes[round_index][bit]);
                self.blank[tile][parity] = was_blank;
                for side in ones(woken.into()) {
                    let neighbour = self.neighbour(tile as u32, side)? as usize;
                    self.woken[neighbour / TILES_A_SHEET] |= 1 << (neighbour % TILES_A_SHEET);
                }
                if self.blank[tile] == [true; 2] && self.pass.undisturbed > 0 && self.woken[sheet] >> bit & 1 == 0 {
                    self.remove(tile as u32);
                }
            }
        }
        Ok(())
    }
}
