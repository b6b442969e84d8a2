//! The history of a board that is cheap to copy: its present, and checkpoints to replay from.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use vivarium_core::{
    Automaton, Budget, Cell, Engine, Picture, Project, Region, Size, Topology, Universe, UniverseError, Viewport,
    formats::Moment, universe::GridUniverse,
};

use super::checkpoints::Checkpoints;
use super::{CellStats, Edit, Excerpt, Goal, Need, Queries, Recipe, ReplayCache, Stepping, Strategy};
use crate::{Busy, SessionError};

/// How long a worker may go without checking its messages.
const SLICE: Duration = Duration::from_millis(14);
/// Each slice has a cost to begin, so they are longer on the way to a given generation.
const JUMPING_SLICE: Duration = Duration::from_millis(50);
/// Any rule but a birth/survival one has to copy the cells in and out, and to find again which are asleep.
const JUMPING_SLICE_FOR_COPIES: Duration = Duration::from_millis(200);
/// Under a rule file or a constructor, that cost also includes working out the transitions again.
const JUMPING_SLICE_FOR_TABLES: Duration = Duration::from_millis(400);
/// Drawing a picture of this many cells takes well under a millisecond.
pub(crate) const LIGHT_CELLS: u64 = 1 << 21;
/// A picture with states takes about this many times as long.
const COST_OF_STATES: u64 = 32;

#[derive(Clone, Serialize, Deserialize)]
pub struct CheckpointHistory {
    now: GridUniverse,
    checkpoints: Checkpoints,
    /// The start of the board that was cleared to make this one.
    cleared: Option<GridUniverse>,
    /// Whether `now` is on its way from a checkpoint to an earlier generation than was last reached.
    is_replaying: bool,
}

impl CheckpointHistory {
    fn new(start: GridUniverse) -> Self {
        Self { checkpoints: Checkpoints::new(start.clone()), now: start, cleared: None, is_replaying: false }
    }

    /// Makes the history of a project, or returns `None` unless its board is bounded.
    pub(super) fn of(project: &Project) -> Option<Self> {
        project.topology.size()?;
        let load = |moment| GridUniverse::copy_of(&*project.load(moment, u64::MAX).ok()?);
        let mut history = Self { now: load(&project.now)?, ..Self::new(load(project.start())?) };
        history.checkpoints.offer(&history.now, None);
        Some(history)
    }

    pub fn now(&self) -> &GridUniverse {
        &self.now
    }

    pub fn start(&self) -> &GridUniverse {
        self.checkpoints.first()
    }

    fn step(&mut self, engine: &mut Engine, goal: u128, budget: Budget) -> Result<(), UniverseError> {
        if goal < self.now.generation() {
            self.now = self.checkpoints.rewind_to(goal).clone();
            self.is_replaying = true;
        }
        let distance = goal.saturating_sub(self.now.generation());
        // A replay leaves checkpoints ever closer to its goal, since one step back is usually followed by more.
        let stop = if self.is_replaying && distance > 8 { self.now.generation() + distance / 2 } else { goal };
        self.now.approach(engine, stop, budget)?;
        self.is_replaying &= self.now.generation() < goal;
        self.checkpoints.offer(&self.now, self.is_replaying.then(|| goal - self.now.generation()));
        Ok(())
    }
}

impl Strategy for CheckpointHistory {
    fn topology(&self) -> Topology {
        self.now.topology()
    }

    fn grid_size(&self) -> Size {
        self.now.grid().size()
    }

    fn automaton(&self) -> Automaton {
        self.now.automaton()
    }

    fn generation(&self) -> u128 {
        self.now.generation()
    }

    fn first_generation(&self) -> u128 {
        self.start().generation()
    }

    fn can_recall(&self) -> bool {
        self.cleared.is_some() || self.generation() > self.first_generation()
    }

    fn recipe(&self) -> Recipe {
        let moment = |it: &GridUniverse| Moment { generation: it.generation(), cells: it.grid().clone().into() };
        let project = Project::new(self.topology(), self.automaton(), Some(moment(self.start())), moment(&self.now));
        Recipe { project, edits: Vec::new() }
    }

    fn apply(&mut self, edit: Edit) -> bool {
        let mut edited: Box<dyn Universe> = Box::new(self.now.clone());
        let Some(now) = edit.apply(&mut edited, u64::MAX).ok().and_then(|()| GridUniverse::copy_of(&*edited)) else {
            return false;
        };
        let is_changed = (now.grid(), now.automaton()) != (self.now.grid(), self.automaton());
        let cleared = matches!(edit, Edit::Clear).then(|| self.cleared.as_ref().unwrap_or(self.start()).clone());
        let is_applied = is_changed || cleared.is_some();
        if is_applied {
            *self = Self { cleared, ..Self::new(now) };
        }
        is_applied
    }

    fn recall(&mut self) {
        *self = Self::new(self.cleared.as_ref().unwrap_or(self.start()).clone());
    }

    fn stats(&self, _: &Queries, watched: Cell) -> CellStats {
        let population = self.now.live_grid().population().into();
        CellStats { population, watched: (watched, self.now.grid().state(watched)), is_stale: false }
    }

    fn live_bounds(&self, _: &Queries) -> Result<Option<Region>, Busy> {
        Ok(self.now.grid().live_bounds())
    }

    fn excerpt(&self, _: &mut Queries, _: Cell, _: Size) -> Result<Excerpt, Busy> {
        Ok(Excerpt { grid: self.now.grid().clone(), corner: Cell::default() })
    }

    fn project(&self, _: &mut Queries, _: Need) -> Result<Result<Project, SessionError>, Busy> {
        Ok(Ok(self.recipe().project))
    }

    fn distance_to(&self, goal: u128) -> Option<u128> {
        let from = if goal < self.generation() { self.checkpoints.latest_by(goal) } else { &self.now };
        Some(goal.saturating_sub(from.generation()))
    }

    fn can_answer(&self, _: &Queries, _: Cell, _: u64, picture: Option<Viewport>) -> bool {
        let weight = if self.automaton().states() > 2 { COST_OF_STATES } else { 1 };
        picture.is_none_or(|viewport| viewport.cells() <= LIGHT_CELLS / weight)
    }

    fn approach(&mut self, goal: Goal, Stepping { engine, queries, clock, .. }: Stepping) -> bool {
        let slice = match goal {
            Goal::Exactly(_) if self.automaton().life_like().is_some() => JUMPING_SLICE,
            Goal::Exactly(_) if self.automaton().has_one_active_state() => JUMPING_SLICE_FOR_COPIES,
            Goal::Exactly(_) => JUMPING_SLICE_FOR_TABLES,
            _ => SLICE,
        };
        let goal = goal.between(self.first_generation(), self.generation());
        let is_away = goal != self.generation();
        let budget = clock.map_or(Budget::Unlimited, |it| Budget::Time(slice, it));
        if is_away && let Err(error) = self.step(engine, goal, budget) {
            queries.error = Some(error.into());
        }
        is_away
    }

    /// There is nothing to report in the middle of a replay, since nobody asked for those generations.
    fn refresh(&mut self, _: &mut Queries, _: &mut ReplayCache, _: Cell, has_arrived: bool) -> bool {
        self.is_replaying &= !has_arrived;
        !self.is_replaying
    }

    fn paint(&self, _: &Queries, _: &mut ReplayCache, viewport: Viewport) -> Option<Picture> {
        Some(Picture::under(&self.automaton(), self.now.grid(), viewport))
    }
}
