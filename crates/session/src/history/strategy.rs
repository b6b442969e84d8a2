//! The trait that both kinds of history implement, and the types that it uses.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use vivarium_core::{Automaton, Cell, Engine, Picture, Project, Region, Size, Topology, Viewport};

use super::{Edit, Excerpt, Queries, Recipe, ReplayCache};
use crate::{Busy, SessionError};

/// The generation that a board is to go to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Goal {
    Exactly(u128),
    /// Never goes back, so it is safe to give to a worker that may be further on than its last report.
    AtLeast(u128),
    /// Whichever generation the board is at, even in the middle of a replay.
    #[default]
    Here,
}

impl Goal {
    /// Returns the generation that it means, for a board that began at `first` and is at `now`.
    pub fn between(self, first: u128, now: u128) -> u128 {
        match self {
            Self::Exactly(generation) => generation.max(first),
            Self::AtLeast(generation) => generation.max(now),
            Self::Here => now,
        }
    }
}

/// Which moments a copy of a board must include.
#[derive(Clone, Copy, PartialEq)]
pub enum Need {
    StartAndPresent,
    /// The present may be left out, if it would take work to find.
    Start,
}

/// What is known about a board's cells.
pub(crate) struct CellStats {
    pub population: u128,
    /// The cell that is being watched, and its state.
    pub watched: (Cell, u8),
    /// Whether the figures are of an earlier state.
    pub is_stale: bool,
}

/// All that a history needs in order to step.
pub(crate) struct Stepping<'a> {
    pub engine: &'a mut Engine,
    pub queries: &'a mut Queries,
    pub cache: &'a mut ReplayCache,
    /// The bytes that a plane may take.
    pub memory: u64,
    /// With a clock, stepping stops after one slice. Without one, it has no time limit.
    pub clock: Option<&'a dyn Fn() -> Duration>,
}

pub(crate) trait Strategy {
    fn topology(&self) -> Topology;
    /// Returns the board's size or, on the plane, the size of the grid that it would go back to.
    fn grid_size(&self) -> Size;
    fn automaton(&self) -> Automaton;
    fn generation(&self) -> u128;
    fn first_generation(&self) -> u128;
    fn can_recall(&self) -> bool;
    fn recipe(&self) -> Recipe;

    /// Applies an edit, and returns whether it may have changed anything.
    fn apply(&mut self, edit: Edit) -> bool;
    fn recall(&mut self);
    /// Sets the size of the grid that a plane would go back to, and returns whether it changed. Grids ignore this.
    fn set_grid_size(&mut self, _size: Size) -> bool {
        false
    }

    fn stats(&self, queries: &Queries, watched: Cell) -> CellStats;
    fn live_bounds(&self, queries: &Queries) -> Result<Option<Region>, Busy>;
    /// Returns at least the part of this size whose top-left cell is `corner`.
    fn excerpt(&self, queries: &mut Queries, corner: Cell, size: Size) -> Result<Excerpt, Busy>;
    fn project(&self, queries: &mut Queries, need: Need) -> Result<Result<Project, SessionError>, Busy>;

    /// Returns how many generations must be computed to reach one, if that is known.
    fn distance_to(&self, goal: u128) -> Option<u128>;
    /// Returns whether it can answer all that is asked, and make any picture, without the worker.
    fn can_answer(&self, queries: &Queries, watched: Cell, memory: u64, picture: Option<Viewport>) -> bool;
    /// Goes some way towards a goal, and returns whether the cells have changed.
    fn approach(&mut self, goal: Goal, stepping: Stepping) -> bool;
    /// Brings the answers up to date, and returns whether there is anything to report.
    fn refresh(&mut self, queries: &mut Queries, cache: &mut ReplayCache, watched: Cell, has_arrived: bool) -> bool;
    /// Draws a picture, or returns `None` while the cells are still being computed.
    fn paint(&self, queries: &Queries, cache: &mut ReplayCache, viewport: Viewport) -> Option<Picture>;
}
