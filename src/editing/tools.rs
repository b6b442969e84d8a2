//! The tool in hand, its stamp, and the keyboard cursor.

use std::sync::Arc;

use bevy::prelude::*;
use vivarium_core::{
    Cell, Edges,
    play::{NamedWorld, Stamp, Status, library, named_world},
};

use super::Editor;
use crate::action::Action;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tool {
    Toggle,
    Paint,
    Erase,
    Stamp,
    Pan,
}

impl Tool {
    fn next(self) -> Self {
        match self {
            Self::Toggle => Self::Paint,
            Self::Paint => Self::Erase,
            Self::Erase => Self::Stamp,
            Self::Stamp => Self::Pan,
            Self::Pan => Self::Toggle,
        }
    }
}

#[derive(Resource)]
pub(crate) struct Tools {
    pub tool: Tool,
    /// As the player has turned and flipped it.
    pub stamp: Stamp,
    pub stamp_source: Arc<NamedWorld>,
    pub cursor_shown: bool,
    /// `None` until it is first placed.
    pub cursor: Option<Cell>,
}

impl Default for Tools {
    fn default() -> Self {
        let glider = named_world("Glider").unwrap_or(&library()[0]);
        Self {
            tool: Tool::Toggle,
            stamp: glider.stamp(),
            stamp_source: glider.clone(),
            cursor_shown: false,
            cursor: None,
        }
    }
}

impl Tools {
    /// The cursor's cell. A grid that has shrunk from under it puts it back at the centre.
    pub fn cursor_on(&self, board: Status) -> Cell {
        self.cursor.filter(|&cell| board.has(cell)).unwrap_or(board.centre())
    }
}

impl Editor<'_> {
    pub(super) fn adjust_tools(&mut self, action: &Action) {
        match *action {
            Action::ChooseTool(tool) => self.tools.tool = tool,
            Action::NextTool => self.tools.tool = self.tools.tool.next(),
            Action::ChooseStamp(ref world) => {
                (self.tools.tool, self.tools.stamp, self.tools.stamp_source) =
                    (Tool::Stamp, world.stamp(), world.clone());
            }
            Action::RotateStamp if self.tools.tool == Tool::Stamp => self.tools.stamp.rotate(),
            Action::FlipStampLeftRight if self.tools.tool == Tool::Stamp => self.tools.stamp.flip_left_right(),
            Action::FlipStampTopBottom if self.tools.tool == Tool::Stamp => self.tools.stamp.flip_top_bottom(),
            Action::MoveCursor(by) => self.move_cursor(by),
            Action::PlaceCursor(cell) => self.show_cursor_at(cell),
            Action::HideCursor => {
                self.tools.cursor_shown = false;
                self.notice.clear();
            }
            _ => {}
        }
    }

    fn move_cursor(&mut self, by: IVec2) {
        let status = self.board.status();
        let mut from = self.tools.cursor_on(status);
        // The cursor should not drag the view back to wherever it was left.
        if !self.view.shows(from) {
            from = self.view.middle_cell();
        }
        let to = Cell::new(from.x + i64::from(by.x), from.y + i64::from(by.y));
        let to = if status.edges == Edges::Wrapped { status.size.wrap(to) } else { to };
        self.show_cursor_at(if status.has(to) { to } else { from });
    }

    pub(super) fn show_cursor_at(&mut self, cell: Cell) {
        (self.tools.cursor, self.tools.cursor_shown) = (Some(cell), true);
        self.view.reveal(cell);
    }
}
