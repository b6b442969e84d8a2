//! Steps a timeline in slices and reports on it. The same on the main thread and on a worker.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Picture, Timeline, Viewport, ages::Ages, wire};
use crate::{Cell, Edges, Engine, Rule, Size, grid::Slab};

/// How long a worker may go without looking at its messages.
const SLICE: Duration = Duration::from_millis(14);
/// Cell updates, and cells pictured, that take well under a millisecond.
const LIGHT_UPDATES: u128 = 1 << 24;
const LIGHT_CELLS: u64 = 1 << 21;
/// A narrow grid costs as much as one a whole vector wide, and a generation as much as a few rows.
const LEAST_ROW_COST: u32 = 1024;
const ROWS_OF_OVERHEAD: u32 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Goal {
    Exactly(u128),
    /// Never goes back, so it is safe to give to a worker that may be further on than its last report.
    AtLeast(u128),
}

impl Default for Goal {
    fn default() -> Self {
        Self::AtLeast(0)
    }
}

/// What the game wants of a runner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Order {
    pub goal: Goal,
    pub viewport: Viewport,
    pub ages: bool,
    /// Make a new picture only if the viewport changed, whatever the cells did.
    pub hold_picture: bool,
    /// The cell whose state is read out.
    #[serde(with = "wire::CellFields")]
    pub watched: Cell,
}

/// What the screen says about a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Status {
    pub generation: u128,
    pub first_generation: u128,
    pub population: u64,
    #[serde(with = "wire::text")]
    pub size: Size,
    #[serde(with = "wire::EdgesKind")]
    pub edges: Edges,
    #[serde(with = "wire::text")]
    pub rule: Rule,
    pub can_recall: bool,
    #[serde(with = "wire::CellFields")]
    pub watched: Cell,
    pub watched_is_alive: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Report {
    pub status: Status,
    /// Present when it differs from the last one.
    pub picture: Option<Picture>,
}

#[derive(Serialize, Deserialize)]
pub struct Runner {
    timeline: Timeline,
    #[serde(skip, default = "one_thread")]
    engine: Engine,
    ages: Ages,
    /// Generations that fill a slice, as last measured.
    slice: u64,
    /// The viewport and colouring of the last picture, and whether the cells have changed since.
    pictured: Option<(Viewport, bool)>,
    changed: bool,
}

/// For a worker with a memory of its own, which has no threads either.
fn one_thread() -> Engine {
    Engine::new(1)
}

impl Runner {
    pub fn new(timeline: Timeline, engine: Engine) -> Self {
        Self { timeline, engine, ages: Ages::default(), slice: 1, pictured: None, changed: true }
    }

    pub fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    /// Takes up a timeline that is a small change to this one. Untouched cells keep their colours.
    pub fn amend(&mut self, timeline: Timeline) {
        self.ages.renumber(self.timeline.now().generation, timeline.now().generation);
        (self.timeline, self.pictured) = (timeline, None);
    }

    /// Takes up a different timeline.
    pub fn replace(&mut self, timeline: Timeline) {
        (self.timeline, self.pictured, self.ages, self.slice) = (timeline, None, Ages::default(), 1);
    }

    pub fn forget_picture(&mut self) {
        self.pictured = None;
    }

    pub fn has_arrived(&self, goal: Goal) -> bool {
        self.timeline.now().generation == self.generation_of(goal)
    }

    /// Whether reaching a generation is too little work to be worth a worker.
    pub fn is_near(&self, goal: Goal) -> bool {
        let distance = self.timeline.distance_to(self.generation_of(goal));
        distance == 0 || distance.saturating_mul(self.cost_of_a_generation().into()) <= LIGHT_UPDATES
    }

    /// Whether reporting is too little work to be worth a worker.
    pub fn is_quick_to_report(&self, order: &Order) -> bool {
        !self.owes_picture(order) || order.viewport.cells() <= LIGHT_CELLS
    }

    /// Goes all the way to the order's generation.
    pub fn arrive(&mut self, order: &Order) {
        while !self.has_arrived(order.goal) {
            self.approach(order, u64::MAX);
        }
    }

    /// Goes towards the order's generation for about one slice. `clock` reads the time since any fixed moment.
    pub fn work(&mut self, order: &Order, clock: impl Fn() -> Duration) {
        let started = clock();
        let generations = self.approach(order, self.slice);
        let elapsed = clock().saturating_sub(started);
        if generations == self.slice || elapsed > SLICE {
            let fitting = generations as f64 * SLICE.div_duration_f64(elapsed);
            self.slice = (fitting as u64).clamp(1, self.slice.saturating_mul(4));
        }
    }

    pub fn status(&self, watched: Cell) -> Status {
        let world = self.timeline.now();
        Status {
            generation: world.generation,
            first_generation: self.timeline.start().generation,
            population: world.grid.population(),
            size: world.grid.size(),
            edges: world.grid.edges(),
            rule: world.rule,
            can_recall: self.timeline.can_recall(),
            watched,
            watched_is_alive: world.grid.get(watched),
        }
    }

    pub fn report(&mut self, order: &Order) -> Report {
        let picture = self.owes_picture(order).then(|| {
            (self.pictured, self.changed) = (Some((order.viewport, order.ages)), false);
            let world = self.timeline.now();
            let plain = Picture::of(&world.grid, order.viewport);
            if order.ages {
                return self.ages.observe(plain, world.generation).clone();
            }
            self.ages = Ages::default();
            plain
        });
        Report { status: self.status(order.watched), picture }
    }

    pub(super) fn slabs_mut(&mut self) -> impl Iterator<Item = &mut Slab> {
        self.timeline.grids_mut().flat_map(|grid| grid.slabs_mut())
    }

    fn owes_picture(&self, order: &Order) -> bool {
        order.viewport.suits(self.timeline.now().grid.size())
            && (self.pictured != Some((order.viewport, order.ages)) || self.changed && !order.hold_picture)
    }

    fn approach(&mut self, order: &Order, most: u64) -> u64 {
        let goal = self.generation_of(order.goal);
        if goal < self.timeline.now().generation {
            self.ages = Ages::default();
        }
        // Where it is cheap, ages follow every generation and not just those that are shown.
        let cells_to_see = self.timeline.distance_to(goal).saturating_mul(order.viewport.cells().into());
        let see_each = order.ages && cells_to_see <= LIGHT_CELLS.into() && goal > self.timeline.now().generation;
        let generations = self.timeline.approach(&mut self.engine, goal, if see_each { 1 } else { most });
        self.changed = true;
        let world = self.timeline.now();
        if see_each && world.generation < goal && order.viewport.suits(world.grid.size()) {
            self.ages.observe(Picture::of(&world.grid, order.viewport), world.generation);
        }
        generations
    }

    fn generation_of(&self, goal: Goal) -> u128 {
        match goal {
            Goal::Exactly(generation) => generation.max(self.timeline.start().generation),
            Goal::AtLeast(generation) => generation.max(self.timeline.now().generation),
        }
    }

    fn cost_of_a_generation(&self) -> u64 {
        let size = self.timeline.now().grid.size();
        u64::from(size.width().max(LEAST_ROW_COST)) * u64::from(size.height() + ROWS_OF_OVERHEAD)
    }
}
