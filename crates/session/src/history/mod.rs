//! A board's history: its current cells, and the way back to its start.
//!
//! There are two ways to keep one, behind [`BoardHistory`]. A grid is cheap to copy, so its history is a list of
//! checkpoints. A plane is too large to copy for each undo step, or to send to a Web Worker and back. So its history is
//! a log of edits, and only the worker has its cells.

mod checkpointed;
mod checkpoints;
mod copies;
mod edit;
mod edit_log;
mod queries;
mod replay;
mod strategy;

use serde::{Deserialize, Serialize};
use vivarium_core::{Automaton, Grid, Project, Size, Topology, formats::Moment};

pub use checkpointed::CheckpointHistory;
pub(crate) use checkpointed::LIGHT_CELLS;
pub use edit::Edit;
use edit_log::EditLog;
pub use queries::Excerpt;
pub(crate) use queries::Queries;
pub(crate) use replay::ReplayCache;
pub(crate) use strategy::{CellStats, Stepping, Strategy};
pub use strategy::{Goal, Need};

/// A board and its history. It is cheap to clone, whatever the size of the board.
#[derive(Clone, Serialize, Deserialize)]
pub struct BoardHistory(Backend);

#[derive(Clone, Serialize, Deserialize)]
enum Backend {
    AsCheckpoints(CheckpointHistory),
    AsLog(EditLog),
}

/// A description of a board that is available without any stepping: some cells, and then the edits that were made to
/// them, each with the generation that it was made at.
#[derive(Clone, Serialize, Deserialize)]
pub struct Recipe {
    pub project: Project,
    pub edits: Vec<(u128, Edit)>,
}

impl From<Project> for BoardHistory {
    fn from(project: Project) -> Self {
        Self(match CheckpointHistory::of(&project) {
            Some(history) => Backend::AsCheckpoints(history),
            None => Backend::AsLog(EditLog::of(project)),
        })
    }
}

impl From<Recipe> for BoardHistory {
    fn from(Recipe { project, edits }: Recipe) -> Self {
        let mut history = Self::from(project);
        if let Backend::AsLog(log) = &mut history.0 {
            edits.into_iter().for_each(|(generation, edit)| log.apply_at(generation, edit));
        }
        history
    }
}

impl BoardHistory {
    /// Starts at generation 0, with a grid's cells around the origin of a board of this shape.
    pub fn new(grid: Grid, topology: Topology, automaton: Automaton) -> Self {
        Self::continuing(grid, topology, automaton, 0)
    }

    /// Works like [`BoardHistory::new`] for cells that were taken at some generation, and keeps its parity if that matters.
    pub fn continuing(grid: Grid, topology: Topology, automaton: Automaton, generation: u128) -> Self {
        let size = topology.size().unwrap_or(grid.size());
        let generation = automaton.restart_for(generation);
        let now = Moment { generation, cells: grid.into() };
        Project { size, ..Project::new(topology, automaton, None, now) }.into()
    }

    /// Starts at generation 0, on a grid with its own edges.
    pub fn of_grid(grid: Grid, automaton: Automaton) -> Self {
        let topology = grid.topology();
        Self::new(grid, topology, automaton)
    }

    pub(crate) fn strategy(&self) -> &dyn Strategy {
        match &self.0 {
            Backend::AsCheckpoints(history) => history,
            Backend::AsLog(log) => log,
        }
    }

    pub(crate) fn strategy_mut(&mut self) -> &mut dyn Strategy {
        match &mut self.0 {
            Backend::AsCheckpoints(history) => history,
            Backend::AsLog(log) => log,
        }
    }

    /// Returns the cells if they can be read without the worker, as those of a lesson or a design always can.
    pub fn checkpointed(&self) -> Option<&CheckpointHistory> {
        if let Backend::AsCheckpoints(history) = &self.0 { Some(history) } else { None }
    }

    pub fn automaton(&self) -> Automaton {
        self.strategy().automaton()
    }

    pub fn generation(&self) -> u128 {
        self.strategy().generation()
    }

    /// How many generations must be computed to reach `goal`, if the board's cells are at hand.
    pub fn generations_to(&self, goal: u128) -> Option<u128> {
        self.strategy().distance_to(goal)
    }

    /// Returns the board's recipe, which takes no time whatever the board.
    pub fn recipe(&self) -> Recipe {
        self.strategy().recipe()
    }

    /// Returns the board after an edit, at a new generation 0, or `None` if the edit is known to change nothing.
    pub fn edited(&self, edit: Edit) -> Option<Self> {
        let mut edited = self.clone();
        edited.strategy_mut().apply(edit).then_some(edited)
    }

    /// Returns the board at its start, or at the start of the one that was cleared to make it.
    pub fn recalled(&self) -> Self {
        let mut recalled = self.clone();
        recalled.strategy_mut().recall();
        recalled
    }

    /// Returns a plane with another size for the grid that it would go back to, or `None` if nothing changes.
    pub fn with_grid_size(&self, size: Size) -> Option<Self> {
        let mut resized = self.clone();
        resized.strategy_mut().set_grid_size(size).then_some(resized)
    }

    /// Returns whether both are known to have exactly the same current cells, edges and rule.
    pub fn is_same_board(&self, other: &Self) -> bool {
        let (Some(own), Some(other)) = (self.checkpointed(), other.checkpointed()) else { return false };
        let setting =
            |it: &CheckpointHistory| (it.topology(), it.automaton(), it.automaton().restart_for(it.generation()));
        setting(own) == setting(other) && own.now().grid() == other.now().grid()
    }
}
