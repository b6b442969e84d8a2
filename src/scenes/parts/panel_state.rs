//! Whether the panel and the rule card are out, and what puts the panel away.

use bevy::prelude::*;

use crate::{prelude::*, ui::WindowShape};

#[derive(Resource, Clone, Copy, Default)]
pub(crate) struct PanelState {
    pub closed: bool,
    /// Whether the player has shown or hidden the panel since it was last laid out.
    pub(super) was_toggled: bool,
    pub(super) shape: WindowShape,
    /// Set once the player has raised or lowered a sheet, to whether it would otherwise have been high.
    pub(super) sheet_moved_from: Option<bool>,
    pub(super) shows_card: bool,
    /// Whether the player has put the rule card away, so that problems no longer bring it out.
    pub(super) is_card_dismissed: bool,
}

impl PanelState {
    pub fn toggle(&mut self) {
        self.closed = !self.closed;
        self.was_toggled = true;
    }

    /// Puts the rule card away if it is showing, and returns whether it is to stay out.
    pub fn toggle_card(&mut self) -> bool {
        self.is_card_dismissed = self.shows_card;
        !self.shows_card
    }
}

pub(super) fn open_or_close(mut actions: MessageReader<Action>, mut panel: ResMut<PanelState>) {
    for action in actions.read() {
        match action {
            Action::Scene(SceneAction::GoTo(Scene::Editor)) => (panel.closed, panel.sheet_moved_from) = (false, None),
            // Where the panel takes most of the room, it gets out of the way of what was chosen.
            Action::Board(
                BoardAction::OpenWorld(_)
                | BoardAction::ChooseStamp(_)
                | BoardAction::ChooseTool(Tool::Why | Tool::Ruler)
                | BoardAction::TryRule { .. }
                | BoardAction::ToggleTweak,
            )
            | Action::Builder(BuilderAction::EditDesign(_))
            | Action::Draft(DraftAction::ShowLayer(_))
            | Action::Scene(SceneAction::GoTo(_) | SceneAction::OpenLink(_))
            | Action::File(FileAction::AcceptImport(_))
            | Action::Storage(StorageAction::OpenBoard(_)) => {
                panel.closed |= panel.shape != WindowShape::Wide;
                panel.sheet_moved_from = None;
            }
            // What comes of these is on the board.
            Action::Lesson(LessonAction::CheckAnswer | LessonAction::Next | LessonAction::Proceed)
            | Action::Challenge(ChallengeAction::OpenChallenge { .. } | ChallengeAction::TryAgain) => {
                panel.sheet_moved_from = None;
            }
            Action::Study(StudyAction::Identify | StudyAction::TakeCensus) => panel.closed = false,
            _ => {}
        }
    }
}
