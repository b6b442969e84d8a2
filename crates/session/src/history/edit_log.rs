//! The history of a board that is too large to copy: what it started from, each edit since, and its generation.

use std::sync::atomic::{AtomicU64, Ordering};

use serde::{Deserialize, Serialize};
use vivarium_core::formats::{Moment, StoredCells};
use vivarium_core::{Automaton, Cell, Picture, Project, Region, Size, Topology, Universe, Viewport, rle::ReadError};

use super::{CellStats, Edit, Excerpt, Goal, Need, Queries, Recipe, ReplayCache, Stepping, Strategy};
use crate::{Busy, SessionError};

/// Identifies a start and its edits up to some point. Logs that share an id agree on every generation after it.
pub(super) type EditId = u64;

/// Makes an id. Only the game's own thread makes ids, since a Web Worker's would be the same numbers again.
fn new_id() -> EditId {
    static NEXT: AtomicU64 = AtomicU64::new(0);
    NEXT.fetch_add(1, Ordering::Relaxed)
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct EditLog {
    /// The board before any edit. Its `now` may be later than its start, if it was saved then.
    source: Project,
    pub source_id: EditId,
    pub entries: Vec<LogEntry>,
    automaton: Automaton,
    pub generation: u128,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct LogEntry {
    /// The generation at which the edit was made.
    pub at: u128,
    /// The generation that the board went on from.
    restart: u128,
    pub id: EditId,
    pub edit: Edit,
}

impl EditLog {
    pub fn of(source: Project) -> Self {
        let (automaton, generation) = (source.automaton.clone(), source.now.generation);
        Self {
            source: Project { notes: Default::default(), ..source },
            source_id: new_id(),
            entries: Vec::new(),
            automaton,
            generation,
        }
    }

    pub fn apply_at(&mut self, generation: u128, edit: Edit) {
        if let Edit::SetRule(automaton) = &edit {
            self.automaton = automaton.clone();
        }
        let at = generation.max(self.first_generation());
        self.generation = edit.restart(&self.automaton, at);
        self.entries.push(LogEntry { at, restart: self.generation, id: new_id(), edit });
    }

    /// Identifies the current cells, by the last edit and the generation.
    pub fn state(&self) -> (EditId, u128) {
        (self.entries.last().map_or(self.source_id, |entry| entry.id), self.generation)
    }

    /// Returns the number of edits up to an id, if that is one of this log's.
    pub fn edits_up_to(&self, id: EditId) -> Option<usize> {
        let found = self.entries.binary_search_by_key(&id, |entry| entry.id).ok();
        found.map(|index| index + 1).or((id == self.source_id).then_some(0))
    }

    /// Returns the cells of a generation since the last edit, if they need no replay.
    pub fn known_at(&self, generation: u128) -> Option<&StoredCells> {
        let source =
            Some(self.source_for(generation)).filter(|it| self.entries.is_empty() && it.generation == generation);
        source.map(|source| &source.cells)
    }

    /// Returns the latest stored cells that are on the way to a generation since the last edit.
    pub fn source_for(&self, goal: u128) -> &Moment {
        let end = self.entries.first().map_or(goal, |entry| entry.at);
        if self.source.now.generation <= end { &self.source.now } else { self.source.start() }
    }

    pub fn load_for(&self, goal: u128, memory: u64) -> Result<Box<dyn Universe>, ReadError> {
        self.source.load(self.source_for(goal), memory)
    }

    /// Works like [`EditLog::load_for`] on an existing universe, which keeps its snapshots. Returns whether it could.
    pub fn reload_for(&self, goal: u128, universe: &mut dyn Universe) -> bool {
        let Moment { generation, cells } = self.source_for(goal);
        let is_loaded = cells.reload(universe, self.source.automaton.clone());
        universe.set_generation(*generation);
        is_loaded
    }

    /// Makes a project of two moments, both of which are since the last edit.
    pub fn project_of(&self, first: Moment, now: Moment) -> Project {
        Project { size: self.source.size, ..Project::new(self.topology(), self.automaton(), Some(first), now) }
    }
}

impl Strategy for EditLog {
    fn topology(&self) -> Topology {
        self.source.topology
    }

    fn grid_size(&self) -> Size {
        self.source.size
    }

    fn automaton(&self) -> Automaton {
        self.automaton.clone()
    }

    fn generation(&self) -> u128 {
        self.generation
    }

    fn first_generation(&self) -> u128 {
        self.entries.last().map_or(self.source.start().generation, |entry| entry.restart)
    }

    fn can_recall(&self) -> bool {
        self.generation > self.first_generation()
            || self.entries.last().is_some_and(|it| matches!(it.edit, Edit::Clear))
    }

    fn recipe(&self) -> Recipe {
        Recipe { project: self.source.clone(), edits: self.entries.iter().map(|it| (it.at, it.edit.clone())).collect() }
    }

    fn apply(&mut self, edit: Edit) -> bool {
        match &edit {
            Edit::SetRule(automaton) if *automaton == self.automaton => return false,
            // Going back to the start first saves replaying a run on the way to an empty board.
            Edit::Clear => self.recall(),
            Edit::SetRule(_) | Edit::Draw { .. } => {}
        }
        self.apply_at(self.generation, edit);
        true
    }

    fn recall(&mut self) {
        while self.entries.pop_if(|entry| matches!(entry.edit, Edit::Clear)).is_some() {}
        self.generation = self.first_generation();
    }

    fn set_grid_size(&mut self, size: Size) -> bool {
        std::mem::replace(&mut self.source.size, size) != size
    }

    fn stats(&self, queries: &Queries, _: Cell) -> CellStats {
        CellStats { population: queries.population, watched: queries.watched, is_stale: !queries.are_of(self) }
    }

    fn live_bounds(&self, queries: &Queries) -> Result<Option<Region>, Busy> {
        queries.are_of(self).then_some(queries.live).ok_or(Busy)
    }

    fn excerpt(&self, queries: &mut Queries, corner: Cell, size: Size) -> Result<Excerpt, Busy> {
        queries.excerpt(self, corner, size)
    }

    fn project(&self, queries: &mut Queries, need: Need) -> Result<Result<Project, SessionError>, Busy> {
        queries.copies.project(self, need)
    }

    fn distance_to(&self, _: u128) -> Option<u128> {
        None
    }

    fn can_answer(&self, queries: &Queries, watched: Cell, memory: u64, picture: Option<Viewport>) -> bool {
        picture.is_none() && queries.are_answered(self, watched, memory)
    }

    fn approach(&mut self, goal: Goal, mut stepping: Stepping) -> bool {
        if stepping.queries.copies.is_asked() {
            stepping.make_copies(self)
        } else {
            stepping.run(self, goal)
        }
        !stepping.queries.are_of(self)
    }

    fn refresh(&mut self, queries: &mut Queries, cache: &mut ReplayCache, watched: Cell, _: bool) -> bool {
        queries.update(self, cache.universe_at(self, self.generation), watched);
        true
    }

    /// A board that could not be loaded at all is drawn blank.
    fn paint(&self, queries: &Queries, cache: &mut ReplayCache, viewport: Viewport) -> Option<Picture> {
        let blank = || Picture::blank(viewport);
        let is_known = queries.are_of(self) && queries.replayed.is_none();
        is_known.then(|| cache.universe_at(self, self.generation).map_or_else(blank, |it| it.paint(viewport)))
    }
}
