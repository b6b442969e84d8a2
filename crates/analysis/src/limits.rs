//! The limits on an analysis, and the meter that enforces them.

use serde::{Deserialize, Serialize};
use vivarium_core::{Budget, Engine, Universe, UniverseError};
use vivarium_i18n::tr;

/// The most bytes that an analysis stores for each live cell.
const BYTES_A_CELL: u64 = 128;
const WORK_BETWEEN_POLLS: u64 = 2_000_000;
const WORK_A_SLICE: u64 = 4_000_000;
/// A slice counts as at least this if it ends short of its goal, since an engine's copying and collecting are not
/// counted in its work.
const LEAST_WORK_A_SLICE: u64 = 1_300_000;

/// The limits on how far an analysis looks ahead, and on its work and memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Limits {
    /// The most generations to look ahead.
    pub generations: u64,
    /// The most work for the search, in approximate nanoseconds of one core. Once an answer is found, making it exact
    /// may take up to twice as much on top.
    pub work: u64,
    /// The most bytes of memory to use, not counting the cells that were given.
    pub memory: u64,
}

impl Default for Limits {
    fn default() -> Self {
        Self { generations: 100_000, work: 4_000_000_000, memory: 512 << 20 }
    }
}

impl Limits {
    pub(crate) const NONE: Self = Self { generations: u64::MAX, work: u64::MAX, memory: u64::MAX };

    /// Returns the most live cells that fit in the memory limit and can be numbered in 32 bits.
    pub(crate) fn most_cells(&self) -> u64 {
        (self.memory / BYTES_A_CELL).min(1 << 31)
    }
}

/// Why an analysis stopped short.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Limit {
    /// It reached [`Limits::generations`].
    #[error("{}", tr!("limit-generations"))]
    Generations,
    /// It used up [`Limits::work`].
    #[error("{}", tr!("limit-work"))]
    Work,
    /// It needs more than [`Limits::memory`].
    #[error("{}", tr!("limit-memory"))]
    Memory,
    /// The cells are too far apart to be listed.
    #[error("{}", tr!("limit-distance"))]
    Distance,
    /// The rule brings empty space to life, and the board is infinite.
    #[error("{}", tr!("limit-fills-empty-space"))]
    FillsEmptySpace,
    /// The caller stopped it.
    #[error("{}", tr!("limit-cancelled"))]
    Cancelled,
}

/// The result of work that a [`Limit`] may stop.
pub type Result<T, E = Limit> = std::result::Result<T, E>;

impl From<UniverseError> for Limit {
    fn from(error: UniverseError) -> Self {
        match error {
            UniverseError::Cancelled => Self::Cancelled,
            UniverseError::FillsEmptySpace => Self::FillsEmptySpace,
            _ => Self::Memory,
        }
    }
}

/// Counts work, and asks the caller now and then whether to go on.
pub(crate) struct Meter<'a> {
    pub limits: Limits,
    /// How far ahead the search has looked.
    pub generation: u64,
    go_on: &'a mut dyn FnMut(f32) -> bool,
    spent: u64,
    limit: u64,
    next_poll: u64,
}

impl<'a> Meter<'a> {
    pub fn new(limits: &Limits, go_on: &'a mut dyn FnMut(f32) -> bool) -> Self {
        Self { limits: *limits, generation: 0, go_on, spent: 0, limit: limits.work, next_poll: 0 }
    }

    pub fn spent(&self) -> u64 {
        self.spent
    }

    #[inline]
    pub fn spend(&mut self, work: u64) -> Result<()> {
        self.spent = self.spent.saturating_add(work);
        if self.spent >= self.next_poll {
            self.poll()?;
        }
        if self.spent > self.limit { Err(Limit::Work) } else { Ok(()) }
    }

    pub fn poll(&mut self) -> Result<()> {
        self.next_poll = self.spent.saturating_add(WORK_BETWEEN_POLLS);
        let share = |part: u64, whole: u64| part as f32 / whole.max(1) as f32;
        let done = share(self.spent, self.limits.work).max(share(self.generation, self.limits.generations));
        if (self.go_on)(done.min(1.0)) { Ok(()) } else { Err(Limit::Cancelled) }
    }

    /// Runs a board for some generations, and counts the work.
    pub fn advance(&mut self, board: &mut dyn Universe, engine: &mut Engine, generations: u128) -> Result<()> {
        let goal = board.generation().saturating_add(generations);
        while board.generation() < goal {
            let work = board.approach(engine, goal, Budget::Work(WORK_A_SLICE))?;
            self.spend(if board.generation() < goal { work.max(LEAST_WORK_A_SLICE) } else { work + 200 })?;
        }
        Ok(())
    }

    pub fn make_room_for(&self, cells: u64) -> Result<()> {
        if cells > self.limits.most_cells() { Err(Limit::Memory) } else { Ok(()) }
    }

    /// Runs an optional task, and returns `None` if it needs more work or memory than it is allowed.
    pub fn attempt<T>(&mut self, most_work: u64, task: impl FnOnce(&mut Self) -> Result<T>) -> Result<Option<T>> {
        let limit = self.limit;
        self.limit = limit.min(self.spent.saturating_add(most_work));
        let outcome = task(self);
        self.limit = limit;
        match outcome {
            Err(Limit::Cancelled) => Err(Limit::Cancelled),
            outcome => Ok(outcome.ok()),
        }
    }

    /// Triples the work limit, so that a certain answer is not lost while its first generation is being found.
    pub fn end_search(&mut self) {
        self.limit = self.limits.work.saturating_mul(3);
    }
}
