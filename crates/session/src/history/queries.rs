//! The game's queries about the cells of a board that is kept as an edit log, and the worker's answers.

use serde::{Deserialize, Serialize};
use vivarium_core::{Cell, Grid, Rect, Region, Size, Universe, formats::StoredCells};

use super::copies::{Copies, CopyRequest};
use super::edit_log::{EditId, EditLog};
use super::{Goal, Stepping, Strategy};
use crate::{Busy, LAST_GENERATION, SessionError, limits::within_reach};

/// A part of a board.
#[derive(Clone, Serialize, Deserialize)]
pub struct Excerpt {
    pub(super) grid: Grid,
    /// The board position of the excerpt's top-left cell.
    pub(super) corner: Cell,
}

impl Excerpt {
    /// Returns the state of a cell of the board, or `None` if it is outside the excerpt.
    pub fn state(&self, cell: Cell) -> Option<u8> {
        self.grid.size().contains(cell - self.corner).then(|| self.grid.state(cell - self.corner))
    }

    /// Returns the part of the board of this size whose top-left cell is `corner`.
    pub fn cut(&self, corner: Cell, size: Size) -> Grid {
        self.grid.excerpt(corner - self.corner, size)
    }
}

#[derive(Default, Serialize, Deserialize)]
enum ExcerptRequest {
    #[default]
    None,
    Asked(Cell, Size),
    Answered(Excerpt),
}

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Queries {
    /// The state that the answers are about.
    state: Option<(EditId, u128)>,
    pub population: u128,
    pub live: Option<Region>,
    /// The watched cell, and its state.
    pub watched: (Cell, u8),
    /// The generation that a long replay has reached.
    pub replayed: Option<u128>,
    excerpt: ExcerptRequest,
    pub copies: Copies,
    /// Why the board can go no further. It is kept until the game has taken it.
    pub error: Option<SessionError>,
    /// The memory limit under which this state could not be loaded at all.
    failed_within: Option<u64>,
}

impl Queries {
    /// Starts new queries, which report the previous board's population until there are answers.
    pub fn after(population: u128) -> Self {
        Self { population, ..Self::default() }
    }

    pub(super) fn are_of(&self, log: &EditLog) -> bool {
        self.state == Some(log.state())
    }

    /// Returns whether the worker has nothing left to answer.
    pub(super) fn are_answered(&self, log: &EditLog, watched: Cell, memory: u64) -> bool {
        let is_asking = matches!(self.excerpt, ExcerptRequest::Asked(..)) || self.copies.is_asked();
        let may_succeed = self.failed_within.is_some_and(|too_little| too_little != memory);
        self.are_of(log) && !is_asking && self.watched.0 == watched && !may_succeed
    }

    pub(super) fn excerpt(&mut self, log: &EditLog, corner: Cell, size: Size) -> Result<Excerpt, Busy> {
        match &self.excerpt {
            ExcerptRequest::Answered(it) if self.are_of(log) && (it.corner, it.grid.size()) == (corner, size) => {
                Ok(it.clone())
            }
            _ => {
                self.excerpt = ExcerptRequest::Asked(corner, size);
                Err(Busy)
            }
        }
    }

    /// Updates the answers. `universe` has the log's present cells, or is `None` if they failed or are being replayed.
    pub(super) fn update(&mut self, log: &EditLog, mut universe: Option<&mut dyn Universe>, watched: Cell) {
        self.watched = (watched, universe.as_ref().map_or(0, |universe| universe.state(watched.into())));
        if let Some(universe) = universe.as_mut().filter(|_| !self.are_of(log)) {
            if let ExcerptRequest::Answered(_) = self.excerpt {
                self.excerpt = ExcerptRequest::None;
            }
            let bounds = universe.bounds();
            self.state = Some(log.state());
            self.population = universe.population().saturated();
            self.live = bounds.map(within_reach);
            if self.live.map(Rect::from) != bounds {
                self.error = Some(SessionError::LeftReach);
            }
        }
        if let ExcerptRequest::Asked(corner, size) = self.excerpt
            && (universe.is_some() || self.failed_within.is_some())
        {
            let grid =
                universe.map_or_else(|| Grid::new(size, Default::default()), |it| it.excerpt(corner.into(), size));
            self.excerpt = ExcerptRequest::Answered(Excerpt { grid, corner });
        }
    }
}

impl Stepping<'_> {
    /// Moves a log towards a goal for one slice.
    pub(super) fn run(&mut self, log: &mut EditLog, goal: Goal) {
        self.queries.copies.request = CopyRequest::None;
        let goal = match goal {
            Goal::Here => self.cache.generation_in(log).unwrap_or(u128::MAX).min(log.generation),
            goal => goal.between(log.first_generation(), log.generation),
        };
        let reachable = goal.min(LAST_GENERATION.max(log.generation));
        log.generation = log.generation.min(reachable);
        if goal == log.generation && self.queries.are_of(log) && self.queries.failed_within == Some(self.memory) {
            return;
        }
        let outcome = self.replay(log, reachable);
        let (reached, queries) = (self.cache.generation_in(log), &mut *self.queries);
        if queries.failed_within.take().is_some() {
            queries.state = None;
        }
        match (outcome, reached) {
            (Ok(()), _) => {
                log.generation = log.generation.max(reached.unwrap_or(0));
                if reached == Some(reachable) && reachable < goal {
                    queries.error = Some(SessionError::PastLastGeneration);
                }
            }
            (Err(error), Some(last_good)) => (log.generation, queries.error) = (last_good, Some(error)),
            (Err(error), None) => {
                let (state, failed_within) = (Some(log.state()), Some(self.memory));
                let excerpt = std::mem::take(&mut queries.excerpt);
                *queries = Queries { state, error: Some(error), failed_within, excerpt, ..Queries::default() };
            }
        }
        self.note_replay(log);
    }

    /// Continues making the copies that the game has asked for. The log stays where it is meanwhile.
    pub(super) fn make_copies(&mut self, log: &EditLog) {
        while let Some(generation) = self.queries.copies.lacking(log) {
            let cells = match self.replay(log, generation).map(|()| self.cache.universe_at(log, generation)) {
                Ok(Some(universe)) => StoredCells::of(universe).map_err(SessionError::from),
                Ok(None) => return self.note_replay(log),
                Err(error) => Err(error),
            };
            self.queries.copies.put(log, generation, cells);
        }
        self.queries.copies.request = CopyRequest::JustAnswered;
        self.note_replay(log);
    }

    fn note_replay(&mut self, log: &EditLog) {
        let reached = self.cache.generation_in(log);
        let is_replaying = reached != Some(log.generation) && self.queries.failed_within.is_none();
        self.queries.replayed = is_replaying.then_some(reached.unwrap_or(0));
    }
}
