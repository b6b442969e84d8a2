//! Packs a board to be saved, and reads it back.

use serde::{Deserialize, Serialize};
use vivarium_core::{Blob, Region, formats::OpenOptions};

use super::opening::{check_start, read_file};
use super::{GoOn, Job, is_small};
use crate::storage::{SaveSummary, SavedBoard};
use crate::{SessionError, limits::within_reach};

/// Makes a board's file and its summary.
#[derive(Clone, Serialize, Deserialize)]
pub struct PackBoard {
    pub board: SavedBoard,
}

impl Job for PackBoard {
    type Output = (Blob, SaveSummary);

    fn run(self, memory: u64, _: GoOn<'_>) -> Result<Self::Output, SessionError> {
        self.board.pack(memory)
    }

    fn is_light(&self) -> bool {
        is_small(&self.board.recipe.project)
    }
}

#[derive(Serialize, Deserialize)]
pub struct Reopened {
    pub board: SavedBoard,
    /// The rectangle around the live cells in the file.
    pub live: Option<Region>,
}

/// Reads a saved board's file.
#[derive(Clone, Serialize, Deserialize)]
pub struct ReopenBoard {
    pub file: Blob,
    /// The longest side that a grid may have.
    pub longest_side: u32,
}

impl Job for ReopenBoard {
    type Output = Reopened;

    fn run(self, memory: u64, _: GoOn<'_>) -> Result<Self::Output, SessionError> {
        let board = match SavedBoard::unpack(&self.file) {
            Some(board) => board?,
            None => {
                let (_, project) = read_file(&self.file, &OpenOptions::default(), memory, self.longest_side)?;
                project.ok_or(SessionError::Damaged)?.into()
            }
        };
        let project = &board.recipe.project;
        if project.topology.size().is_some_and(|size| size.width().max(size.height()) > self.longest_side) {
            return Err(SessionError::GridTooLarge(self.longest_side));
        }
        check_start(project, memory)?;
        board.pinned.iter().try_for_each(|start| start.load(&start.now, memory).map(drop))?;
        Ok(Reopened { live: project.load(&project.now, memory)?.bounds().map(within_reach), board })
    }
}
