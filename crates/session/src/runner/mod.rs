//! Steps a board in slices and reports on it, in the same way on the main thread and on a worker.

mod ages;
mod messages;
mod service;

use std::time::Duration;

use serde::{Deserialize, Serialize};
use vivarium_core::{Automaton, Cell, Engine, Project, Region, Size, Viewport};

pub use messages::{Report, Status, StepRequest};
pub use service::{Reply, Request, Service};

use crate::{
    Busy, SessionError,
    history::{BoardHistory, CellStats, Edit, Excerpt, Goal, LIGHT_CELLS, Need, Queries, ReplayCache, Stepping},
};
use ages::Ages;

/// This many cell updates take well under a millisecond.
const LIGHT_UPDATES: u128 = 1 << 24;
/// A narrow grid costs as much as one a whole vector wide, and a generation as much as a few rows.
const LEAST_ROW_COST: u32 = 1024;
const ROWS_OF_OVERHEAD: u32 = 16;

#[derive(Serialize, Deserialize)]
pub struct Runner {
    history: BoardHistory,
    /// Counts the changes to the board, other than going to another generation.
    pub revision: u64,
    #[serde(skip, default = "one_thread")]
    engine: Engine,
    /// The number of threads that was last asked for.
    #[serde(skip)]
    threads: usize,
    queries: Queries,
    ages: Ages,
    /// What the last picture was requested with.
    pictured: Option<PictureRequest>,
    /// Whether the cells have changed since the last picture.
    has_changed: bool,
}

/// The parts of a request that decide what its picture shows.
#[derive(PartialEq, Serialize, Deserialize)]
struct PictureRequest {
    viewport: Viewport,
    is_centred: bool,
    ages: bool,
}

impl From<&StepRequest> for PictureRequest {
    fn from(&StepRequest { viewport, is_centred, ages, .. }: &StepRequest) -> Self {
        Self { viewport, is_centred, ages }
    }
}

/// Makes the engine for a deserialised runner. A worker with its own memory has no threads either.
fn one_thread() -> Engine {
    Engine::new(1)
}

/// Returns roughly how many times as long a cell takes to step as it does under a birth/survival rule, at worst.
fn cost_of_a_cell(automaton: &Automaton) -> u64 {
    match automaton.life_like() {
        Some(_) => 1,
        None if automaton.is_one_map() => 8,
        None => 128 * u64::from(automaton.range()).pow(2),
    }
}

impl Runner {
    pub fn new(history: BoardHistory, engine: Engine) -> Self {
        let (queries, ages) = (Queries::default(), Ages::default());
        Self { history, revision: 0, engine, threads: 0, queries, ages, pictured: None, has_changed: true }
    }

    pub fn history(&self) -> &BoardHistory {
        &self.history
    }

    /// Makes an edit that keeps the ages of the other cells. Returns whether it may have changed anything.
    pub fn apply(&mut self, edit: Edit) -> bool {
        let generation = self.history.generation();
        let is_changed = self.history.strategy_mut().apply(edit);
        if is_changed {
            self.ages.renumber(generation, 0);
            self.note_revision();
        }
        is_changed
    }

    /// Switches to a different board.
    pub fn replace(&mut self, history: BoardHistory) {
        if history.strategy().topology() != self.history.strategy().topology() {
            self.queries = Queries::after(self.status(Cell::default()).population);
        }
        self.history = history;
        self.ages = Ages::default();
        self.note_revision();
    }

    fn note_revision(&mut self) {
        self.revision += 1;
        self.forget_picture();
    }

    /// Returns a copy of the board, with no notes. On `Busy`, the runner must first be lent to the worker.
    pub fn project(&mut self, need: Need) -> Result<Result<Project, SessionError>, Busy> {
        self.history.strategy().project(&mut self.queries, need)
    }

    /// Returns at least the part of this size whose top-left cell is `corner`.
    pub fn excerpt(&mut self, corner: Cell, size: Size) -> Result<Excerpt, Busy> {
        self.history.strategy().excerpt(&mut self.queries, corner, size)
    }

    pub fn live_bounds(&self) -> Result<Option<Region>, Busy> {
        self.history.strategy().live_bounds(&self.queries)
    }

    /// Takes the reason why the runner stopped short of its goal, so it is returned only once.
    pub fn take_error(&mut self) -> Option<SessionError> {
        self.queries.error.take()
    }

    pub fn forget_picture(&mut self) {
        self.pictured = None;
    }

    pub fn has_arrived(&self, goal: Goal) -> bool {
        self.history.generation() == self.generation_of(goal)
    }

    /// Returns whether reaching a goal is too little work to be worth a worker.
    pub fn is_near(&self, goal: Goal) -> bool {
        let size = self.history.strategy().grid_size();
        let cost = u64::from(size.width().max(LEAST_ROW_COST)) * u64::from(size.height() + ROWS_OF_OVERHEAD);
        self.costs_at_most(goal, cost.saturating_mul(cost_of_a_cell(&self.history.automaton())), LIGHT_UPDATES)
    }

    fn costs_at_most(&self, goal: Goal, a_generation: u64, most: u128) -> bool {
        let distance = self.history.generations_to(self.generation_of(goal));
        distance.is_some_and(|distance| distance.saturating_mul(a_generation.into()) <= most)
    }

    /// Returns whether reporting is too little work to be worth a worker.
    pub fn is_quick_to_report(&self, request: &StepRequest) -> bool {
        let picture = self.owes_picture(request).then_some(request.viewport);
        self.history.strategy().can_answer(&self.queries, request.watched, request.memory, picture)
    }

    /// Goes all the way to the request's goal, if that [is near](Runner::is_near).
    pub fn arrive_if_near(&mut self, request: &StepRequest) {
        while self.is_near(request.goal) && !self.has_arrived(request.goal) && self.queries.error.is_none() {
            self.step(request, &mut ReplayCache::default(), None);
        }
    }

    /// Steps towards the goal. With a clock, it stops after one slice.
    fn step(&mut self, request: &StepRequest, cache: &mut ReplayCache, clock: Option<&dyn Fn() -> Duration>) {
        let (now, goal) = (self.history.generation(), self.generation_of(request.goal));
        if request.threads != 0 && request.threads != self.threads {
            self.engine = Engine::new(request.threads);
            self.threads = request.threads;
        }
        if goal < now {
            self.ages = Ages::default();
        }
        // Where it is cheap, ages follow every generation and not just those that are shown.
        let sees_next = request.ages
            && goal > now + 1
            && self.costs_at_most(request.goal, request.viewport.cells(), LIGHT_CELLS.into());
        let stepping =
            Stepping { engine: &mut self.engine, queries: &mut self.queries, cache, memory: request.memory, clock };
        let history = self.history.strategy_mut();
        self.has_changed |= history.approach(if sees_next { Goal::Exactly(now + 1) } else { request.goal }, stepping);
        if sees_next
            && request.viewport.suits(history.topology())
            && let Some(picture) = history.paint(&self.queries, cache, request.viewport)
        {
            self.ages.observe(picture, history.generation());
        }
    }

    /// Returns whether the worker should hand the runner back.
    fn is_done(&self, request: &StepRequest) -> bool {
        self.queries.error.is_some()
            || self.queries.copies.has_just_answered()
            || self.has_arrived(request.goal) && (request.is_wanted || self.queries.replayed.is_none())
    }

    pub fn status(&self, watched: Cell) -> Status {
        let history = self.history.strategy();
        let CellStats { population, watched: (watched, watched_state), is_stale } =
            history.stats(&self.queries, watched);
        Status {
            revision: self.revision,
            generation: history.generation(),
            first_generation: history.first_generation(),
            population,
            topology: history.topology(),
            size: history.grid_size(),
            can_recall: history.can_recall(),
            watched,
            watched_state,
            live: self.queries.live,
            is_stale,
            replayed: self.queries.replayed,
        }
    }

    /// Reports without the worker, for when that [is quick](Runner::is_quick_to_report).
    pub fn report(&mut self, request: &StepRequest) -> Report {
        self.report_from(&mut ReplayCache::default(), request)
    }

    /// Returns the worker's report, if there is anything to tell.
    fn refresh_and_report(&mut self, cache: &mut ReplayCache, request: &StepRequest) -> Option<Report> {
        let has_arrived = self.has_arrived(request.goal);
        let has_news = self.history.strategy_mut().refresh(&mut self.queries, cache, request.watched, has_arrived);
        has_news.then(|| self.report_from(cache, request))
    }

    fn report_from(&mut self, cache: &mut ReplayCache, request: &StepRequest) -> Report {
        let followed = self.queries.live.filter(|_| request.is_centred);
        let viewport = followed.map_or(request.viewport, |live| request.viewport.moved_to(live.middle()));
        let plain = self.owes_picture(request).then(|| self.history.strategy().paint(&self.queries, cache, viewport));
        let picture = plain.flatten().map(|plain| {
            self.pictured = Some(request.into());
            self.has_changed = false;
            if request.ages {
                return self.ages.observe(plain, self.history.generation()).clone();
            }
            self.ages = Ages::default();
            plain
        });
        Report { status: self.status(request.watched), picture }
    }

    fn owes_picture(&self, request: &StepRequest) -> bool {
        let is_new_view = self.pictured != Some(request.into());
        request.viewport.suits(self.history.strategy().topology())
            && (is_new_view || self.has_changed && !request.hold_picture)
    }

    fn generation_of(&self, goal: Goal) -> u128 {
        goal.between(self.history.strategy().first_generation(), self.history.generation())
    }
}
