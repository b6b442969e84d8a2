//! The read-only state that panels show.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::editing::{BoardJob, EditConstraints, History, Tools, Tweak};
use crate::files::{MyBoards, Restoring};
use crate::simulation::{Board, Pace, View};
use crate::ui::{Palette, StateStyles};
use crate::{input::Pointer, prelude::*, render::VisiblePicture, saved::Saved, settings::Settings};

/// The state that panels show. They change it only by sending Actions, since egui may lay out a frame twice.
#[derive(SystemParam)]
pub(crate) struct UiState<'w> {
    pub board: Res<'w, Board>,
    pub pace: Res<'w, Pace>,
    pub view: Res<'w, View>,
    pub picture: Res<'w, VisiblePicture>,
    pub tools: Res<'w, Tools>,
    pub tweak: Res<'w, Tweak>,
    pub styles: Res<'w, StateStyles>,
    pub constraints: Res<'w, EditConstraints>,
    pub history: Res<'w, History>,
    pub pointer: Res<'w, Pointer>,
    pub settings: Res<'w, Saved<Settings>>,
    pub notice: Res<'w, Notice>,
    pub job: Res<'w, BoardJob>,
    pub boards: Res<'w, MyBoards>,
    pub restoring: Res<'w, Restoring>,
    pub time: Res<'w, Time<Real>>,
}

impl UiState<'_> {
    /// Returns the cell under the pointer, or else under the cursor if that is showing.
    pub fn pointed_cell(&self) -> Option<Cell> {
        let status = self.board.status();
        self.pointer.cell_on(status, &self.view).or(self.tools.cursor_shown.then(|| self.tools.cursor_on(status)))
    }

    /// Returns the state at a position as it is on screen, if the view is close enough to show it.
    pub fn state_at(&self, position: Cell) -> Option<u8> {
        self.picture.picture()?.state_at(position, self.board.status().topology)
    }

    pub fn palette(&self) -> &'static Palette {
        self.settings.theme.palette()
    }
}
