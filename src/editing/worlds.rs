//! Replaces the board with another one.

use vivarium_analysis::{NamedWorld, gallery_rule};
use vivarium_session::{history::BoardHistory, jobs::MakeSoup, runner::Status};

use super::{BoardMetadata, EditConstraints, Editor, History, view::viewpoint_of};
use crate::{platform::fresh_seed, prelude::*, simulation::Speed};

/// The share of cells that a random fill brings to life, unless the player chooses another.
pub(crate) const USUAL_PERCENT: f64 = 35.0;

impl Editor<'_> {
    pub(super) fn open_world(&mut self, world: &NamedWorld) -> Result<(), Busy> {
        let topology = world.topology();
        self.replace(|_| Some(BoardHistory::new(world.grid(), topology, world.rule.clone())))?;
        let middle = Region::of_cell(topology.origin());
        self.view.show(topology.size(), world.close_up.map(|cells| middle.grown((cells / 2).into())));
        self.pace.set_speed(Speed::of(world.speed));
        self.tools.cursor = None;
        Ok(())
    }

    /// Opens a board as one undo step. `live` is where its cells are.
    pub fn open(&mut self, board: BoardHistory, metadata: BoardMetadata, live: Option<Region>) -> Result<(), Busy> {
        self.start_afresh(metadata, |editor| editor.replace(|_| Some(board)))?;
        self.show_new_board(live);
        self.tools.cursor = None;
        Ok(())
    }

    /// Jumps to a generation of a board that has just been opened, and looks at a place. Recall Initial undoes both.
    pub fn jump_and_look(&mut self, generation: u128, place: Region) {
        self.history.metadata.extras.start_viewpoint = Some(viewpoint_of(&self.view, &self.pace));
        self.board.jump_to(generation);
        self.view.frame(self.board.status().topology.size(), Some(place));
    }

    /// Fills the board as densely as suits its rule, and runs it unless motion is reduced.
    pub(super) fn fill_and_run(&mut self) -> Result<(), Busy> {
        if !self.settings.reduced_motion && !self.board.is_in_run() {
            self.board.run();
        }
        self.board.interrupt();
        let suited = gallery_rule(self.board.rule()).map(|known| known.percent).filter(|&percent| percent > 0.0);
        self.fill(suited.unwrap_or(USUAL_PERCENT), fresh_seed(), None)?;
        self.sounds.write(Sound::Stamp);
        Ok(())
    }

    /// Fills the board at random, and then tells the player any `news`.
    pub(super) fn fill(&mut self, percent: f64, seed: u64, news: Option<String>) -> Result<(), Busy> {
        let Status { topology, size, .. } = self.board.settle()?;
        let rule = self.board.rule().clone();
        self.edit_by(
            tr!("editing-filling-board"),
            Ok(MakeSoup { size, rule: rule.clone(), percent, seed }),
            move |editor, soup| {
                editor.start_afresh(BoardMetadata::homegrown(), |editor| editor.start_from(soup, topology, rule))?;
                editor.view.show_new_cells(Region::around(topology.origin(), size));
                if let Some(news) = news {
                    editor.notice.inform(news);
                }
                Ok(())
            },
        )
    }

    pub(super) fn place_design(&mut self, design: &Stamp) -> Result<(), Busy> {
        let status = self.board.settle()?;
        let grid = design.centred_on(status.size, Edges::Finite);
        let topology = status.topology.resized(grid.size());
        self.start_from(grid, topology, Automaton::LIFE)?;
        self.show_new_board(Some(Region::around(topology.origin(), design.size())));
        Ok(())
    }

    /// Puts a grid in the place of the board, as one undo step, unless that changes nothing.
    pub fn put_cells(&mut self, grid: Grid) -> Result<(), Busy> {
        let topology = grid.topology();
        self.start_from(grid, topology, self.board.rule().clone())
    }

    /// Starts a new generation 0 with a grid's cells, as one undo step, unless that changes nothing.
    pub(super) fn start_from(&mut self, grid: Grid, topology: Topology, rule: Automaton) -> Result<(), Busy> {
        self.replace(|now| Some(BoardHistory::new(grid, topology, rule)).filter(|new| !new.is_same_board(now)))
    }

    /// Starts a lesson or a design on a board of its own, with nothing to undo.
    pub fn set_up(&mut self, grid: Grid, rule: Automaton, constraints: EditConstraints) -> Result<(), Busy> {
        self.board.edit(|runner| runner.replace(BoardHistory::of_grid(grid, rule)))?;
        *self.constraints = constraints;
        *self.history = History::default();
        self.end_stroke();
        Ok(())
    }

    /// Changes a lesson's start for the lesson's own ends, so it is not an undo step.
    pub fn set_start(&mut self, grid: Grid) -> Result<(), Busy> {
        let rule = self.board.rule().clone();
        self.board.edit(|runner| runner.replace(BoardHistory::of_grid(grid, rule)))
    }

    /// Runs `change`. If that changes the board, the result counts as a new board with this metadata.
    pub(super) fn start_afresh(
        &mut self,
        metadata: BoardMetadata,
        change: impl FnOnce(&mut Self) -> Result<(), Busy>,
    ) -> Result<(), Busy> {
        let revision = self.board.status().revision;
        change(self)?;
        if self.board.status().revision != revision {
            self.history.metadata = BoardMetadata { slot: self.history.new_slot(), ..metadata };
        }
        Ok(())
    }
}
