//! Actions, which describe everything that a player can do.

mod owners;

use bevy::prelude::Message;
use vivarium_session::jobs::SelectionEdit;

use crate::model::{Binned, DraftChange};

pub(crate) use owners::{
    BoardAction, BuilderAction, ChallengeAction, ClassAction, DraftAction, FileAction, HuntAction, LessonAction,
    ProfileAction, QuizAction, RebindAction, RuleAction, SceneAction, SettingsAction, StorageAction, StudyAction,
    SystemAction, TabAction, ViewAction, WindowAction,
};

macro_rules! actions {
    ($($owner:ident($kind:ty)),*) => {
        /// A button, a key, a pad button and a gesture all send one of these. Positions are in physical pixels.
        #[derive(Message, Clone, Debug, PartialEq)]
        pub(crate) enum Action {
            $($owner($kind)),*
        }

        $(impl From<$kind> for Action {
            fn from(action: $kind) -> Self {
                Self::$owner(action)
            }
        })*

        #[cfg(any(unix, windows))]
        impl Action {
            pub fn name(&self) -> &'static str {
                match self {
                    $(Self::$owner(action) => action.into()),*
                }
            }

            pub fn names() -> Vec<&'static str> {
                [$(<$kind as strum::VariantNames>::VARIANTS),*].concat()
            }
        }
    };
}

actions! {
    Board(BoardAction),
    View(ViewAction),
    File(FileAction),
    Tab(TabAction),
    Rule(RuleAction),
    System(SystemAction),
    Storage(StorageAction),
    Study(StudyAction),
    Hunt(HuntAction),
    Settings(SettingsAction),
    Rebind(RebindAction),
    Window(WindowAction),
    Scene(SceneAction),
    Builder(BuilderAction),
    Lesson(LessonAction),
    Challenge(ChallengeAction),
    Quiz(QuizAction),
    Draft(DraftAction),
    Class(ClassAction),
    Profile(ProfileAction)
}

impl Action {
    /// Returns whether the Action is queued behind earlier ones. The rest do not depend on the board, and nothing in
    /// the queue depends on them, so they are applied at once.
    pub fn waits_its_turn(&self) -> bool {
        match self {
            Self::View(_) | Self::Window(_) | Self::Rebind(_) | Self::System(_) => false,
            Self::Settings(action) => matches!(action, SettingsAction::SetMemory(_) | SettingsAction::SetSite(_)),
            _ => true,
        }
    }

    /// Returns whether the Action writes to the clipboard.
    pub fn copies(&self) -> bool {
        use FileAction::*;
        matches!(self, Self::File(Copy | CopyBoard(_) | Cut | CopyLink(_) | CopyPost(_) | CopyEmbed(_)))
            || matches!(self, Self::System(SystemAction::CopyText(..)))
    }

    /// Returns whether the player's next move is on the board, so that the board should get the focus.
    pub fn leads_to_board(&self) -> bool {
        use {BoardAction::*, ChallengeAction::*, LessonAction::*, QuizAction::*, SceneAction::*};
        matches!(
            self,
            Self::Scene(GoTo(_) | OpenLink(_))
                | Self::Board(ChooseStamp(_) | OpenWorld(_) | TryRule { .. })
                | Self::Lesson(Proceed | Next)
                | Self::Challenge(OpenChallenge { .. } | FindChallenge { .. } | OpenDaily | TryAgain)
                | Self::Challenge(PlayPack(_) | TryDraft { .. })
                | Self::Quiz(StartSet(_) | RestartSet | RetryMissed | ShowProblem(_))
                | Self::File(FileAction::AcceptImport(_))
                | Self::Storage(StorageAction::OpenBoard(_))
                | Self::Hunt(HuntAction::OpenSoup(..))
        )
    }

    /// Returns whether the Action only runs the board or looks at it, which is all that an embedded pattern allows.
    pub fn suits_embed(&self) -> bool {
        matches!(self, Self::Board(action) if action.moves_time())
            || matches!(self, Self::View(_) | Self::Scene(SceneAction::Confirm))
            || matches!(self, Self::Window(WindowAction::DismissNotice | WindowAction::Cancel))
    }

    /// Returns whether a quick second click on its button counts. Such an Action must not lose the player's work.
    pub fn suits_quick_clicks(&self) -> bool {
        use {BoardAction::*, SettingsAction::*};
        self.repeats()
            || matches!(
                self,
                Self::Board(TurnStamp(_) | ApplyTool | PlaceCursor(_))
                    | Self::Board(RunRandomFill | FillRandomly { .. } | EditSelection(SelectionEdit::Fill { .. }))
                    | Self::Settings(
                        ToggleGridLines | ToggleAges | ToggleReducedMotion | TogglePauseAtFate | ToggleMute
                    )
                    | Self::Study(StudyAction::ToggleLayer(_))
                    | Self::Lesson(LessonAction::Hint)
                    | Self::Challenge(ChallengeAction::GuessRule(_))
                    | Self::Quiz(QuizAction::SetLevel(_))
                    | Self::Draft(DraftAction::ChangeDraft(DraftChange::Move(_) | DraftChange::Switch(..)))
            )
    }

    /// Returns whether holding its key or button down repeats the Action.
    pub fn repeats(&self) -> bool {
        use {BoardAction::*, ViewAction::*};
        matches!(
            self,
            Self::Board(Step | StepBack | Faster | Slower | Undo | Redo | MoveCursor(_) | StepStamp(_) | NextState(_))
                | Self::Board(EditSelection(SelectionEdit::Move(..) | SelectionEdit::Advance))
                | Self::View(Look(_) | ZoomIn | ZoomOut)
        )
    }
}

impl BoardAction {
    /// Returns whether the Action may change cells by hand.
    pub fn draws(&self) -> bool {
        self.goes_on_with_stroke()
            || matches!(self, Self::Press { .. } | Self::ApplyTool | Self::Undo | Self::Redo | Self::ClearWorld)
    }

    /// Returns whether a running board carries on after the Action.
    pub fn lands_in_run(&self) -> bool {
        self.goes_on_with_stroke()
            || matches!(self, Self::Press { .. } | Self::Release | Self::ApplyTool)
            || matches!(self, Self::FillRandomly { .. } | Self::OpenWorld(_))
    }

    pub fn goes_on_with_stroke(&self) -> bool {
        matches!(self, Self::DragTo(_) | Self::DragToCursor | Self::CancelStroke)
    }

    /// Returns whether the Action runs, steps or rewinds the board, or changes its speed.
    pub fn moves_time(&self) -> bool {
        matches!(
            self,
            Self::RunOrPause | Self::Step | Self::StepBack | Self::RecallInitial | Self::Faster | Self::Slower
        )
    }
}

impl StorageAction {
    /// Returns whether the Action is about a saved board, and so needs the Play board to be in front.
    pub fn is_about_boards(&self) -> bool {
        matches!(self, Self::OpenBoard(_) | Self::RenameBoard(..) | Self::DuplicateBoard(_) | Self::DeleteBoard(_))
            || matches!(self, Self::BringBack(Binned::Board(_)) | Self::DeleteForGood(Binned::Board(_)))
    }
}
