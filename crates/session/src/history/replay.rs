//! The worker's side of an edit log: the universe that it describes, and snapshots that avoid replaying all of it.

use std::time::Duration;

use vivarium_core::universe::{Method, Snapshot};
use vivarium_core::{Budget, Engine, Universe, UniverseError, formats::Moment};

use super::edit_log::{EditId, EditLog};
use super::{Stepping, checkpoints::least_missed};
use crate::SessionError;

/// The length of a slice. The plane loses little by stopping often, and its pictures take longer than a grid's.
const SLICE: Duration = Duration::from_millis(5);
const MOST_SNAPSHOTS: usize = 32;
/// A snapshot is taken after this much work, if that is also this many times as long as the last snapshot took.
const WORTH_KEEPING: Duration = Duration::from_millis(100);
const SNAPSHOT_SHARE: u32 = 20;
/// A replay leaves a snapshot this far short of its goal, since one step back is usually followed by more.
const STEPS_BACK_IN_HAND: u128 = 32;
/// The last pattern's replay is kept for undo if it takes no more than the memory divided by this.
const SPARE_SHARE: u64 = 8;
/// The edit id of a universe to which only part of an edit has been applied.
const HALF_EDITED: EditId = EditId::MAX;

#[derive(Default)]
pub(crate) struct ReplayCache {
    current: Option<Replay>,
    spare: Option<Replay>,
}

struct Replay {
    universe: Box<dyn Universe>,
    source_id: EditId,
    /// The last edit that the universe has had.
    edit_id: EditId,
    /// Oldest first.
    snapshots: Vec<KeptSnapshot>,
    /// The time spent stepping since the last snapshot was taken or restored.
    unkept_work: Duration,
    snapshot_cost: Duration,
    /// A generation since the last edit at which to take a snapshot.
    waypoint: Option<u128>,
}

struct KeptSnapshot {
    /// Its serial number among all that were taken.
    number: u128,
    /// The last edit that it has had.
    edit_id: EditId,
    snapshot: Snapshot,
}

impl ReplayCache {
    /// Returns the universe, if it is at this generation since the log's last edit.
    pub(super) fn universe_at(&mut self, log: &EditLog, generation: u128) -> Option<&mut dyn Universe> {
        let is_there = self.generation_in(log) == Some(generation);
        self.current.as_mut().filter(|_| is_there).map(|replay| &mut *replay.universe)
    }

    /// Returns the generation that the universe has reached, if it has had all of the log's edits.
    pub(super) fn generation_in(&self, log: &EditLog) -> Option<u128> {
        self.current
            .as_ref()
            .filter(|replay| replay.edit_id == log.state().0)
            .map(|replay| replay.universe.generation())
    }

    /// Takes or makes a replay that has not yet passed the goal.
    fn take_for(&mut self, log: &EditLog, goal: u128, memory: u64) -> Result<Replay, SessionError> {
        if self.current.as_ref().is_none_or(|replay| replay.source_id != log.source_id) {
            let wanted = self.spare.take_if(|replay| replay.source_id == log.source_id);
            let left = std::mem::replace(&mut self.current, wanted);
            self.spare = left.filter(|replay| replay.universe.memory_used() <= memory / SPARE_SHARE);
        }
        // A plane frees nothing when its limit is lowered, so in that case it is loaded again.
        if let Some(mut replay) = self.current.take().filter(|it| it.universe.memory_used() <= memory + memory / 4) {
            replay.universe.set_memory(memory);
            if replay.rewind(log, goal) && !replay.is_behind(log.source_for(goal)) {
                return Ok(replay);
            }
        }
        let mut replay = Replay {
            universe: log.load_for(goal, memory)?,
            source_id: log.source_id,
            edit_id: log.source_id,
            snapshots: Vec::new(),
            unkept_work: Duration::ZERO,
            snapshot_cost: Duration::ZERO,
            waypoint: None,
        };
        // A snapshot of tiles takes longer than loading them again.
        if replay.universe.method() != Method::Tiles || !log.source_for(goal).cells.can_reload(&*replay.universe) {
            replay.take_snapshot();
        }
        Ok(replay)
    }
}

impl Stepping<'_> {
    /// Goes towards a generation since the log's last edit, for one slice.
    pub(super) fn replay(&mut self, log: &EditLog, goal: u128) -> Result<(), SessionError> {
        let clock = self.clock.unwrap_or(&|| Duration::ZERO);
        let (began, mut replay) = (clock(), self.cache.take_for(log, goal, self.memory)?);
        let mut outcome = replay.approach(log, goal, self.engine, self.memory, began + SLICE, clock);
        // Giving up the snapshots may make room. After half an edit they are the only way back.
        let can_go_on = replay.edit_id != HALF_EDITED && !replay.snapshots.is_empty();
        if matches!(outcome, Err(SessionError::Universe(UniverseError::OutOfMemory(_)))) && can_go_on {
            replay.snapshots.clear();
            outcome = Ok(());
        }
        self.cache.current = Some(replay);
        outcome
    }
}

impl Replay {
    fn is_behind(&self, source: &Moment) -> bool {
        self.edit_id == self.source_id && self.universe.generation() < source.generation
    }

    /// Goes to the latest known state on the way to the goal, and returns whether there is one.
    fn rewind(&mut self, log: &EditLog, goal: u128) -> bool {
        let place = |edit_id, generation| {
            let edits = log.edits_up_to(edit_id)?;
            (generation <= log.entries.get(edits).map_or(goal, |entry| entry.at)).then_some((edits, generation))
        };
        let here = place(self.edit_id, self.universe.generation());
        let place_of = |kept: &&KeptSnapshot| place(kept.edit_id, kept.snapshot.generation());
        let latest = self.snapshots.iter().filter(|kept| place_of(kept) > here).max_by_key(place_of);
        let latest = latest.map(|kept| (kept.edit_id, kept.snapshot.clone()));
        if latest.is_none() && (here.is_some() || !log.source_for(goal).cells.can_reload(&*self.universe)) {
            return here.is_some();
        }
        if here.is_none() {
            self.waypoint = goal.checked_sub(STEPS_BACK_IN_HAND);
            self.keep_work();
        }
        self.edit_id = latest.as_ref().map_or(self.source_id, |it| it.0);
        self.unkept_work = Duration::ZERO;
        match latest {
            Some((_, snapshot)) => self.universe.restore(&snapshot).is_ok(),
            None => log.reload_for(goal, &mut *self.universe),
        }
    }

    fn approach(
        &mut self,
        log: &EditLog,
        goal: u128,
        engine: &mut Engine,
        memory: u64,
        deadline: Duration,
        clock: &dyn Fn() -> Duration,
    ) -> Result<(), SessionError> {
        while let Some(edits) = log.edits_up_to(self.edit_id) {
            let (began, entry) = (clock(), log.entries.get(edits));
            let waypoint =
                self.waypoint.filter(|at| entry.is_none() && (self.universe.generation() + 1..goal).contains(at));
            let end = entry.map_or(waypoint.unwrap_or(goal), |entry| entry.at);
            self.universe.approach(engine, end, Budget::Time(deadline.saturating_sub(began), clock))?;
            let has_arrived = self.universe.generation() >= end;
            self.unkept_work += clock().saturating_sub(began);
            let is_due = self.unkept_work > WORTH_KEEPING.max(self.snapshot_cost * SNAPSHOT_SHARE);
            // Undo returns to just before an edit, so take a snapshot there. Edits in a row are quick to redo.
            if is_due || has_arrived && (waypoint.is_some() || entry.is_some_and(|entry| entry.at > 0)) {
                let began = clock();
                self.take_snapshot();
                self.snapshot_cost = clock().saturating_sub(began);
            }
            match entry {
                Some(entry) if has_arrived => {
                    self.edit_id = HALF_EDITED;
                    entry.edit.apply(&mut self.universe, memory)?;
                    self.edit_id = entry.id;
                }
                None if has_arrived && waypoint.is_some() => self.waypoint = None,
                _ => break,
            }
        }
        Ok(())
    }

    fn keep_work(&mut self) {
        if self.unkept_work > self.snapshot_cost {
            self.take_snapshot();
        }
    }

    /// Takes a snapshot if there is room. Without one, only time is lost.
    fn take_snapshot(&mut self) {
        self.unkept_work = Duration::ZERO;
        let (edit_id, generation) = (self.edit_id, self.universe.generation());
        if self.snapshots.iter().any(|kept| kept.edit_id == edit_id && kept.snapshot.generation() == generation) {
            return;
        }
        let number = self.snapshots.last().map_or(0, |kept| kept.number + 1);
        self.snapshots.extend(self.universe.snapshot().map(|snapshot| KeptSnapshot { number, edit_id, snapshot }));
        if self.snapshots.len() > MOST_SNAPSHOTS {
            let numbers = Vec::from_iter(self.snapshots.iter().map(|kept| kept.number));
            self.snapshots.remove(least_missed(&numbers));
        }
    }
}
