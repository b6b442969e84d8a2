//! The Actions, grouped by the part of the game that handles them.

use std::{path::PathBuf, sync::Arc};

use bevy::math::{DVec2, IVec2};
use strum::{IntoStaticStr, VariantNames};
use vivarium_analysis::{NamedWorld, Soup, SoupSymmetry};
use vivarium_core::{Automaton, Cell, Rule, Size, Stamp, Topology, Turn};
use vivarium_i18n::Language;
use vivarium_learn::{Answer, DraftLayer, Found, Level, ProblemSet, RunKey, Subject};
use vivarium_session::jobs::{PasteMode, Place, Reading, SelectionEdit};
use vivarium_session::storage::Key;

use crate::model::{
    Binned, BoardArea, DeskPage, DraftChange, Handout, Layer, Mirror, Output, Page, Preset, RulePage, Scene,
    SharedMoment, Theme, Tool, Tracking, Trigger, TriggerKind,
};

/// Runs or changes the board of the scene in front, or the current tool.
#[derive(Clone, Debug, PartialEq, IntoStaticStr, VariantNames)]
pub(crate) enum BoardAction {
    RunOrPause,
    Step,
    StepBack,
    Faster,
    Slower,
    GoToGeneration(u128),
    RecallInitial,
    /// Pins the run's start for Recall Initial, or unpins it.
    TogglePin,
    /// Bookmarks the generation on screen, or takes its bookmark away.
    ToggleBookmark,
    /// Begins or ends editing the start, with a later generation shown over it.
    ToggleTweak,
    ClearWorld,
    Undo,
    Redo,
    Resize {
        size: Size,
        clear: bool,
    },
    SetTopology(Topology),
    /// Answers the question about a resize or a change of edges that had no room for every cell.
    MakeGrid {
        topology: Topology,
        crop: bool,
    },
    CancelResize,
    SetRule(Automaton),
    /// Puts the run under its rule's History form, or takes it back to the plain rule.
    ToggleEnvelope,
    /// Starts a new board under a rule. It runs unless it is empty.
    TryRule {
        rule: Automaton,
        percent: f64,
        seed: u64,
    },
    FillRandomly {
        percent: f64,
        seed: u64,
    },
    /// Fills the board from a new seed, and runs it.
    RunRandomFill,
    LoadRandomWorld {
        percent: f64,
        seed: u64,
    },
    OpenWorld(Arc<NamedWorld>),
    PlaceDesign(Stamp),
    SelectAll,
    Deselect,
    EditSelection(SelectionEdit),
    InvertSelection,
    /// Puts a label on a cell. Empty text takes the label away.
    SetLabel(Cell, String),
    CancelLabel,
    SetMirror(Mirror),
    ChooseTool(Tool),
    NextTool,
    ChooseStamp(Arc<NamedWorld>),
    TurnStamp(Turn),
    /// Takes the stamp this many generations on, or back.
    StepStamp(i32),
    SetPasteMode(PasteMode),
    NextPasteMode,
    ChooseState(u8),
    /// Chooses the state that is this many after the chosen one.
    NextState(i32),
    Press {
        cell: Cell,
        erase: bool,
    },
    DragTo(Cell),
    DragToCursor,
    /// Ends a line, a rectangle or a selection.
    Release,
    /// Takes back the stroke in progress, which turned out to be the start of a pinch.
    CancelStroke,
    MoveCursor(IVec2),
    PlaceCursor(Cell),
    HideCursor,
    ApplyTool,
    FitPattern,
}

/// Moves the view of the board.
#[derive(Clone, Debug, PartialEq, IntoStaticStr, VariantNames)]
pub(crate) enum ViewAction {
    ZoomIn,
    ZoomOut,
    ZoomAt {
        factor: f64,
        anchor: DVec2,
    },
    SetCellSize(f64),
    Pan(DVec2),
    /// Moves the view a step this way.
    Look(IVec2),
    Fit,
    /// Turns this kind of tracking on, or off if it is already on.
    Track(Tracking),
    PlaceBoard(BoardArea),
}

/// Takes patterns into and out of the Play board.
#[derive(Clone, Debug, PartialEq, IntoStaticStr, VariantNames)]
pub(crate) enum FileAction {
    ShowFiles(Page),
    /// Closes the Files dialog, and discards any preview.
    CloseFiles,
    OpenFile(PathBuf),
    /// Opens text that holds a pattern or a link.
    OpenText(String),
    /// Opens the pattern file that a link holds.
    OpenPattern(Vec<u8>),
    Reread(Reading),
    AcceptImport(Place),
    /// Sets whether the previewed pattern gets a tab of its own.
    OpenInTab(bool),
    /// Previews the pattern with this index among those being browsed.
    ChoosePattern(usize),
    /// Shows the patterns of a folder, whose files have these paths.
    #[cfg_attr(not(target_arch = "wasm32"), expect(dead_code, reason = "the desktop lists a folder itself"))]
    Browse(String, Vec<PathBuf>),
    /// Goes back to the patterns that were last browsed.
    BrowseAgain,
    /// Renames the board on screen.
    Rename(String),
    SetAuthor(String),
    SetNotes(String),
    /// Saves to a file. With no path, the system's file dialog asks for one.
    Export(Output, Option<PathBuf>),
    /// Copies the selection, or the board if nothing is selected.
    Copy,
    CopyBoard(SharedMoment),
    Cut,
    CopyLink(SharedMoment),
    CopyPost(SharedMoment),
    /// Copies the HTML that shows the board in another page.
    CopyEmbed(SharedMoment),
}

/// Opens, closes or goes to a tab of the Play scene.
#[derive(Clone, Debug, PartialEq, IntoStaticStr, VariantNames)]
#[expect(clippy::enum_variant_names, reason = "the tour tells Actions apart by these names alone")]
pub(crate) enum TabAction {
    NewTab,
    ShowTab(usize),
    /// Goes this many tabs to the right.
    NextTab(isize),
    /// Closes the tab in front.
    CloseTab,
}

/// Belongs to the hunt for objects in soups.
#[derive(Clone, Debug, PartialEq, IntoStaticStr, VariantNames)]
pub(crate) enum HuntAction {
    ShowHunt,
    StartHunt,
    StopHunt,
    SetSoupSymmetry(SoupSymmetry),
    /// Opens a soup. With an apgcode, it goes to where the soup has left that object.
    OpenSoup(Soup, Option<String>),
}

/// Belongs to the Rules dialog.
#[derive(Clone, Debug, PartialEq, IntoStaticStr, VariantNames)]
pub(crate) enum RuleAction {
    ShowRules(RulePage),
    /// Shows a rule's own page in the gallery.
    ShowRule(Automaton),
    SurpriseMe,
    /// Moves the kept rule file with this name to the bin.
    ForgetRule(String),
}

/// Uses the system's file chooser, clipboard or printing, in any scene.
#[derive(Clone, Debug, PartialEq, IntoStaticStr, VariantNames)]
pub(crate) enum SystemAction {
    ChooseFile,
    ChooseFolder,
    Paste,
    /// Copies some text. The second field is the confirmation.
    CopyText(String, &'static str),
    /// Opens a page of HTML for printing. The first field is its file's name, without the extension.
    Print(String, String),
    /// Saves some text as a file with this name.
    SaveText(String, String),
}

/// Manages My boards, the bin and backups.
#[derive(Clone, Debug, PartialEq, IntoStaticStr, VariantNames)]
pub(crate) enum StorageAction {
    OpenBoard(Key),
    RenameBoard(Key, String),
    DuplicateBoard(Key),
    DeleteBoard(Key),
    BringBack(Binned),
    DeleteForGood(Binned),
    /// Writes a backup. With no path, the system's file dialog asks for one.
    BackUp(Option<PathBuf>),
    RestoreBackup(PathBuf),
}

/// Analyses the Play board.
#[derive(Clone, Debug, PartialEq, IntoStaticStr, VariantNames)]
pub(crate) enum StudyAction {
    Identify,
    CancelIdentify,
    TakeCensus,
    CloseCensus,
    /// Highlights the objects with this apgcode, or clears the highlight if they already have it.
    Highlight(String),
    ToggleLayer(Layer),
    /// Reports whether the Study tab is visible.
    ShowStudy(bool),
}

/// Changes a setting.
#[derive(Clone, Debug, PartialEq, IntoStaticStr, VariantNames)]
pub(crate) enum SettingsAction {
    ToggleGridLines,
    ToggleAges,
    ToggleReducedMotion,
    TogglePauseAtFate,
    ToggleMute,
    SetVolume(u32),
    KeepRuleCard(bool),
    SetTheme(Theme),
    /// Sets the language, or with `None` follows the system.
    SetLanguage(Option<Language>),
    /// Sets the size of the interface, as a percentage.
    SetScale(u32),
    /// Sets the memory limit, in MiB.
    SetMemory(u64),
    SetSite(String),
    UsePreset(Preset),
    ResetControls,
}

/// Gives a binding another key or button.
#[derive(Clone, Debug, PartialEq, IntoStaticStr, VariantNames)]
pub(crate) enum RebindAction {
    /// Starts to listen for a new key or button for the binding with this id.
    StartRebinding(&'static str, TriggerKind),
    /// Binds this trigger, unless it clashes with another binding.
    Offer(Trigger),
    Bind(Option<Trigger>),
    StopRebinding,
}

/// Opens or closes something that is over the board, or the window itself.
#[derive(Clone, Debug, PartialEq, IntoStaticStr, VariantNames)]
pub(crate) enum WindowAction {
    /// Stops whatever the progress bar is showing.
    Cancel,
    TogglePanel,
    ToggleRuleCard,
    ToggleHelp,
    ShowCollection,
    ShowProfiles,
    SearchCommands,
    CloseOverlay,
    DismissNotice,
    /// This and the next answer the question that is asked when the window is closed with unsaved work.
    KeepPlaying,
    CloseAnyway,
}

/// Goes to a scene, or stands for another Action that depends on the scene.
#[derive(Clone, Debug, PartialEq, IntoStaticStr, VariantNames)]
pub(crate) enum SceneAction {
    GoTo(Scene),
    /// Follows `GoTo`, once the scene has its own board.
    Enter,
    OpenLink(String),
    /// Applies the tool if the cursor is showing, and otherwise runs, pauses or proceeds.
    Confirm,
    /// Dismisses the notice, or else hides the cursor, or else leaves the scene.
    Back,
}

/// Belongs to Create Your World.
#[derive(Clone, Debug, PartialEq, IntoStaticStr, VariantNames)]
pub(crate) enum BuilderAction {
    LoadThisWorld,
    /// Keeps a design. `as_shown` keeps the generation on screen, rather than the drawing that led to it.
    KeepDesign {
        name: String,
        as_shown: bool,
    },
    EditDesign(String),
    RenameDesign {
        from: String,
        to: String,
    },
    DeleteDesign(String),
}

/// Belongs to both Master the Rules and Challenges.
#[derive(Clone, Debug, PartialEq, IntoStaticStr, VariantNames)]
pub(crate) enum LessonAction {
    /// Does whatever the lesson's main button does.
    Proceed,
    CheckAnswer,
    Hint,
    Next,
}

/// Belongs to Challenges.
#[derive(Clone, Debug, PartialEq, IntoStaticStr, VariantNames)]
pub(crate) enum ChallengeAction {
    Answer(Answer),
    TryAgain,
    StartOver,
    /// Changes the guess at a hidden rule.
    GuessRule(Rule),
    /// Sets a circuit's inputs as they are in this row of its table.
    ShowCase(usize),
    ShowMap,
    OpenChallenge {
        pack: usize,
        index: usize,
    },
    OpenDaily,
    FindChallenge {
        pack: String,
        id: String,
    },
    ShowMySolution,
    OpenPack(PathBuf),
    /// Opens the pack that a link's code holds.
    OpenLinkedPack(String),
    /// Opens a pack that is given as its text.
    PlayPack(String),
    /// Opens a challenge of a draft, for its author to solve.
    TryDraft {
        pack: String,
        id: String,
    },
    /// Sets the name that goes with a pack's result.
    SignWork(String),
    ForgetPack(usize),
}

/// Belongs to Master the Rules.
#[derive(Clone, Debug, PartialEq, IntoStaticStr, VariantNames)]
pub(crate) enum QuizAction {
    SetLevel(Level),
    PractiseRule(Rule),
    /// Starts a set, or resumes it if it has been started before.
    StartSet(ProblemSet),
    /// Starts another run of the set on screen, and keeps this one.
    RestartSet,
    LeaveSet,
    ResumeSet(RunKey),
    /// Shows the problem with this number in the set.
    ShowProblem(usize),
    NamePupil(String),
    /// Offers the problems that did not score again. The score stays as it is.
    RetryMissed,
    ResetProgress,
}

/// Belongs to the challenge editor.
#[derive(Clone, Debug, PartialEq, IntoStaticStr, VariantNames)]
pub(crate) enum DraftAction {
    NewDraft,
    /// Edits the draft with this id, or else makes one from the pack with this id.
    OpenDraft(String),
    DeleteDraft,
    /// Edits the challenge with this id.
    EditChallenge(String),
    /// Adds a challenge after the one that is being edited. It is empty, unless it is a copy.
    AddChallenge {
        is_copy: bool,
    },
    RemoveChallenge,
    ShowLayer(DraftLayer),
    ChangeDraft(DraftChange),
}

/// Belongs to the teacher's desk and the projector, which open over any scene.
#[derive(Clone, Debug, PartialEq, IntoStaticStr, VariantNames)]
pub(crate) enum ClassAction {
    ShowDesk(DeskPage),
    Project(Handout),
    /// Adds the results that were found in some text. It is `None` if the text was too long to search.
    AddResults(Option<Found>),
    /// Moves the result with this code to the bin.
    RemoveResult(String),
    ClearResults(Subject),
}

/// Manages the profiles of those who share a device.
#[derive(Clone, Debug, PartialEq, IntoStaticStr, VariantNames)]
#[expect(clippy::enum_variant_names, reason = "the tour tells Actions apart by these names alone")]
pub(crate) enum ProfileAction {
    AddProfile(String),
    SwitchProfile(u64),
    RenameProfile(u64, String),
    DeleteProfile(u64),
    RestoreProfile(u64),
}
