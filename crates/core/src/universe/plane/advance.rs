//! Steps the plane, in slices, by whichever method the selector has chosen.

use super::transfer::{ALL_SHEETS, Purpose, TileTrial, Verdict};
use super::{Plane, Stop};
use crate::engine::hashlife::{Halt, Jump, Root};
use crate::engine::{Full, SquareLogic, Tiles};
use crate::universe::{LAST_GENERATION, Method, Result, budget::WORK_BETWEEN_POLLS};
use crate::{Engine, UniverseError};

/// A step that takes less than this is not worth waking other threads for.
const LEAST_SHARED_WORK: u64 = 1_000_000;

impl Plane {
    /// Steps until it is at the goal or is told to stop, and returns the work that it did.
    pub(super) fn step_until(&mut self, engine: &Engine, goal: u128, stop: Stop<'_>) -> Result<u64> {
        if goal > LAST_GENERATION {
            return Err(UniverseError::TooLate);
        }
        let automaton = self.automaton.clone();
        if self.generation < goal && automaton.life_like().is_none() && automaton.fills_empty_space() {
            return Err(UniverseError::FillsEmptySpace);
        }
        let (logic, mut work) = (engine.square_logic(&automaton), 0);
        while self.generation < goal {
            if self.trial.is_some() {
                self.try_tiles(goal, &logic, engine, stop);
            } else if self.tiles.is_none() {
                work += self.step_tree(goal, &logic, engine, stop)?;
            } else if self.selector.wants_tree() {
                self.take_up_tree(stop)?;
            } else {
                work += self.step_tiles(goal, &logic, engine, stop);
            }
            if stop() {
                break;
            }
        }
        Ok(work)
    }

    fn step_tiles(&mut self, goal: u128, logic: &SquareLogic, engine: &Engine, stop: Stop<'_>) -> u64 {
        let memory = self.memory_for_tiles();
        let Some(tiles) = &mut self.tiles else { return 0 };
        tiles.memory = memory;
        let mut unpolled = 0;
        while self.generation < goal && unpolled < WORK_BETWEEN_POLLS && !self.selector.wants_tree() {
            let length = pass_length(goal - self.generation, logic);
            match tiles.pass(length, &logic.at_generation(self.generation), engine, stop) {
                Ok(Some(work)) => {
                    self.selector.note_pass(work, length, tiles.count(), goal - self.generation);
                    self.generation += u128::from(length);
                    self.root = Root::EMPTY;
                    self.packed_sheets = 0;
                    unpolled += work;
                }
                Ok(None) => break,
                Err(Full) => {
                    self.outgrow_tiles();
                    break;
                }
            }
        }
        unpolled
    }

    fn outgrow_tiles(&mut self) {
        if !self.give_up_store() {
            self.selector.note_tiles_are_full();
        }
    }

    fn take_up_tree(&mut self, stop: Stop<'_>) -> Result<()> {
        match self.pack(stop) {
            Ok(false) => {}
            Ok(true) => {
                self.tiles = None;
                self.selector.take_up(Method::HashLife);
            }
            Err(error) if !self.selector.do_without_tree() => return Err(error),
            Err(_) => {}
        }
        Ok(())
    }

    fn step_tree(&mut self, goal: u128, logic: &SquareLogic, engine: &Engine, stop: Stop<'_>) -> Result<u64> {
        let (remaining, logic) = (goal - self.generation, &logic.at_generation(self.generation));
        let is_odd = self.automaton.alternates() && self.generation % 2 == 1;
        if std::mem::replace(&mut self.has_odd_results, is_odd) != is_odd {
            self.store.forget_results();
        }
        if !self.tidy(stop)? {
            return Ok(0);
        }
        if self.selector.is_due_for_review() {
            // The estimate needs the counts, which can take long for a tree that is fresh from a file.
            if self.store.count(self.root.id, self.root.level, stop).is_none() {
                return Ok(0);
            }
            if let Some(purpose) = self.selector.review(self.store.estimate_tiles(self.root), remaining) {
                self.trial = TileTrial::new(self.root, self.memory_for_tiles(), purpose);
                return Ok(0);
            }
        }
        if self.jump.as_ref().is_some_and(|jump| jump.exponent > remaining.ilog2()) {
            self.jump = None;
        }
        let jump = self.jump.get_or_insert_with(|| Jump::new(self.selector.exponent_for(remaining)));

        let is_heavy = jump.work.max(self.selector.last_step_work()) >= LEAST_SHARED_WORK;
        let helpers = is_heavy.then(|| engine.helpers()).flatten();
        let most_work = self.selector.work_until_review().min(if is_heavy { u64::MAX } else { LEAST_SHARED_WORK });
        let work_before = jump.work;
        let outcome = jump.run(&mut self.store, self.root, logic, helpers, &mut |work| work >= most_work || stop());
        let work = jump.work - work_before;
        self.selector.note_try(jump, work);
        match outcome {
            Ok(root) if root.level > Root::MOST_LEVEL => {
                self.jump = None;
                return Err(UniverseError::TooFar(self.generation));
            }
            Ok(root) => {
                self.selector.note_step(jump, remaining, self.collections);
                self.generation += 1 << jump.exponent;
                self.root = root;
                self.jump = None;
                self.collections = 0;
            }
            Err(Halt::Full) => self.make_room()?,
            Err(Halt::Stopped) if self.selector.gives_up_on(jump, remaining) => self.jump = None,
            Err(Halt::Stopped) => {}
        }
        Ok(work)
    }

    fn try_tiles(&mut self, goal: u128, logic: &SquareLogic, engine: &Engine, stop: Stop<'_>) {
        let Some(mut trial) = self.trial.take() else { return };
        let remaining = goal - self.generation;
        let length = remaining.min((Tiles::MOST_GENERATIONS_A_PASS >> logic.reach()).into()) as u32;
        match trial.carry_on(&self.store, length, logic, engine, stop) {
            Ok(None) => self.trial = Some(trial),
            Ok(Some(Verdict::Copied)) => {
                self.tiles = Some(trial.tiles);
                self.packed_sheets = ALL_SHEETS;
                (self.jump, self.collections) = (None, 0);
                self.selector.take_up(Method::Tiles);
            }
            // The tiles that were measured may be past the goal, so if they win, the cells are copied again.
            Ok(Some(Verdict::Rate(rate))) if self.selector.judge(Some(rate), remaining) => {
                self.trial = TileTrial::new(self.root, trial.tiles.memory, Purpose::TakeOver);
            }
            Ok(Some(Verdict::Rate(_))) => {}
            Err(Full) => drop(self.selector.judge(None, remaining)),
        }
    }
}

/// Returns the next pass's length. Any remainder comes first, since a change of length wakes every tile.
fn pass_length(remaining: u128, logic: &SquareLogic) -> u32 {
    ((remaining - 1) % u128::from(Tiles::MOST_GENERATIONS_A_PASS >> logic.reach())) as u32 + 1
}
