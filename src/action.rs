//! Everything that a player can do, and the one table that names and binds it.

use std::{path::PathBuf, sync::Arc};

use bevy::{
    input::{gamepad::GamepadButton as Pad, keyboard::Key},
    math::DVec2,
    prelude::*,
};
use vivarium_core::{
    Cell, Edges, Rule, Size,
    learn::{Answer, Level, ProblemSet},
    play::{NamedWorld, Stamp},
};

use crate::{editing::Tool, render::Area, scenes::Scene, ui::Theme};

/// A button, a key, a pad button and a gesture all send one of these. Positions are in physical pixels.
#[derive(Message, Clone, Debug, PartialEq)]
pub(crate) enum Action {
    RunOrPause,
    Step,
    StepBack,
    Faster,
    Slower,

    RecallInitial,
    ClearWorld,
    Undo,
    Redo,
    Resize {
        size: Size,
        clear: bool,
    },
    SetEdges(Edges),
    SetRule(Rule),
    FillRandomly {
        percent: f64,
        seed: u64,
    },
    OpenWorld(Arc<NamedWorld>),
    OpenFile(PathBuf),

    ChooseTool(Tool),
    ChooseStamp(Arc<NamedWorld>),
    RotateStamp,
    FlipStampLeftRight,
    FlipStampTopBottom,
    Press {
        cell: Cell,
        erase: bool,
    },
    DragTo(Cell),
    MoveCursor(IVec2),
    PlaceCursor(Cell),
    HideCursor,
    ApplyTool,
    /// Applies the tool if the cursor is showing, and otherwise runs or pauses.
    Confirm,

    ZoomIn,
    ZoomOut,
    ZoomAt {
        factor: f64,
        anchor: DVec2,
    },
    SetCellSize(f64),
    Pan(DVec2),
    Fit,
    FitPattern,
    PlaceBoard(Area),

    ToggleGridLines,
    ToggleAges,
    ToggleReducedMotion,
    SetTheme(Theme),
    TogglePanel,
    ToggleHelp,
    DismissNotice,
    GoTo(Scene),
    /// Follows `GoTo`, once the scene has its own board.
    Enter,

    LoadThisWorld,
    PlaceDesign(Stamp),
    LoadRandomWorld {
        percent: f64,
        seed: u64,
    },
    KeepDesign(String),
    EditDesign(String),
    RenameDesign {
        from: String,
        to: String,
    },
    DeleteDesign(String),
    RestoreDesign,

    CheckAnswer,
    Answer(Answer),
    Hint,
    Next,
    TryAgain,
    StartOver,
    SetLevel(Level),
    OpenChallenge {
        pack: usize,
        index: usize,
    },
    ShowMySolution,
    OpenPack(PathBuf),
    ForgetPack(usize),

    StartSet(ProblemSet),
    LeaveSet,
    ResumeSet,
    PrintWorksheet(ProblemSet),
    PrintResult {
        name: String,
    },
    ResetProgress,
    RestoreProgress,
}

/// A key as the player knows it: by the character that it types, whatever the layout.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Shortcut {
    Char(char),
    Named(Key),
    /// With Ctrl, or Cmd on a Mac.
    Command(char),
    CommandShift(char),
}

impl Shortcut {
    pub fn name(&self, is_mac: bool) -> String {
        let command = if is_mac { "Cmd" } else { "Ctrl" };
        match self {
            Self::Char(c) => c.to_uppercase().to_string(),
            Self::Named(Key::Escape) => "Esc".into(),
            Self::Named(key) => format!("{key:?}").replace("Arrow", ""),
            Self::Command(c) => format!("{command}+{}", c.to_uppercase()),
            Self::CommandShift(c) => format!("{command}+Shift+{}", c.to_uppercase()),
        }
    }

    /// Whether it belongs to whichever widget has the focus, and so to the game only when that is the board.
    pub fn follows_focus(&self) -> bool {
        matches!(self, Self::Named(key) if *key != Key::F1)
    }
}

/// An Action that has a name and, usually, a key.
pub(crate) struct Binding {
    pub action: Action,
    pub label: &'static str,
    pub tooltip: &'static str,
    pub keys: &'static [Shortcut],
    pub button: Option<Pad>,
}

const fn bind(action: Action, label: &'static str, tooltip: &'static str, keys: &'static [Shortcut]) -> Binding {
    Binding { action, label, tooltip, keys, button: None }
}

impl Binding {
    const fn pad(mut self, button: Pad) -> Self {
        self.button = Some(button);
        self
    }

    pub fn all() -> impl Iterator<Item = &'static Self> {
        BINDINGS.iter().flat_map(|(_, bindings)| *bindings)
    }
}

/// In the groups that Help shows.
#[rustfmt::skip]
pub(crate) static BINDINGS: &[(&str, &[Binding])] = {
    use Action as A;
    use Shortcut::{Char, Command, CommandShift, Named};
    &[
        ("Time", &[
            bind(A::RunOrPause, "Run", "Run or pause", &[Char('p')]).pad(Pad::Start),
            bind(A::Step, "Step >", "Go forward one generation", &[Char('.')]).pad(Pad::RightTrigger),
            bind(A::StepBack, "< Step", "Go back one generation", &[Char(',')]).pad(Pad::LeftTrigger),
            bind(A::Faster, "Faster", "Speed up", &[Char('+'), Char('=')]),
            bind(A::Slower, "Slower", "Slow down", &[Char('-')]),
            bind(A::RecallInitial, "Recall Initial", "Go back to how this world began", &[Char('i')]),
        ]),
        ("Drawing", &[
            bind(A::ChooseTool(Tool::Toggle), "Toggle", "Toggle: flip cells", &[Char('1')]),
            bind(A::ChooseTool(Tool::Paint), "Paint", "Paint: bring cells to life", &[Char('2')]),
            bind(A::ChooseTool(Tool::Erase), "Erase", "Erase: clear cells", &[Char('3')]),
            bind(A::ChooseTool(Tool::Stamp), "Stamp", "Stamp: place a pattern", &[Char('4')]),
            bind(A::ChooseTool(Tool::Pan), "Pan", "Pan: move the view", &[Char('5')]),
            bind(A::RotateStamp, "Rotate stamp", "Turn the stamp clockwise", &[Char('r')]),
            bind(A::FlipStampLeftRight, "Flip left to right", "Flip the stamp left to right", &[Char('x')]),
            bind(A::FlipStampTopBottom, "Flip top to bottom", "Flip the stamp top to bottom", &[Char('y')]),
            bind(A::ClearWorld, "Clear World", "Empty the board", &[Named(Key::Delete)]),
            bind(A::Undo, "Undo", "Undo the last change", &[Command('z')]),
            bind(A::Redo, "Redo", "Redo what was undone", &[Command('y'), CommandShift('z')]),
        ]),
        ("The orange cursor", &[
            bind(A::MoveCursor(IVec2::NEG_X), "Left", "Move left", &[Named(Key::ArrowLeft)]).pad(Pad::DPadLeft),
            bind(A::MoveCursor(IVec2::X), "Right", "Move right", &[Named(Key::ArrowRight)]).pad(Pad::DPadRight),
            bind(A::MoveCursor(IVec2::NEG_Y), "Up", "Move up", &[Named(Key::ArrowUp)]).pad(Pad::DPadUp),
            bind(A::MoveCursor(IVec2::Y), "Down", "Move down", &[Named(Key::ArrowDown)]).pad(Pad::DPadDown),
            bind(A::Confirm, "Confirm", "Apply the tool, or run and pause with no cursor", &[Named(Key::Space), Named(Key::Enter)]),
            bind(A::ApplyTool, "Apply tool at cursor", "Apply the tool at the cursor", &[]).pad(Pad::South),
            bind(A::HideCursor, "Hide cursor", "Put the cursor away", &[Named(Key::Escape)]).pad(Pad::East),
        ]),
        ("Learning", &[
            bind(A::CheckAnswer, "Check Answer", "Check the answer", &[Char('c')]).pad(Pad::West),
            bind(A::Hint, "Hint", "Get a hint", &[Char('h')]).pad(Pad::North),
            bind(A::Next, "Next Problem", "Go on to the next one", &[Char('n')]),
            bind(A::GoTo(Scene::Play), "Play", "Play freely", &[Command('1')]),
            bind(A::GoTo(Scene::Builder), "Create Your World", "Design a world", &[Command('2')]),
            bind(A::GoTo(Scene::Quiz), "Master the Rules", "Practise the rules", &[Command('3')]),
            bind(A::GoTo(Scene::Challenges), "Challenges", "Learn step by step", &[Command('4')]),
        ]),
        ("View", &[
            bind(A::ZoomIn, "Zoom in", "Zoom in", &[Char(']')]).pad(Pad::RightTrigger2),
            bind(A::ZoomOut, "Zoom out", "Zoom out", &[Char('[')]).pad(Pad::LeftTrigger2),
            bind(A::Fit, "Fit", "Fit the whole grid", &[Char('f')]),
            bind(A::FitPattern, "Fit live cells", "Fit the live cells", &[Char('l')]),
            bind(A::ToggleGridLines, "Grid lines", "Show or hide grid lines", &[Char('g')]),
            bind(A::ToggleAges, "Colour by age", "Colour cells by age, with trails", &[Char('a')]),
            bind(A::TogglePanel, "Panel", "Show or hide the panel", &[Char('w')]),
            bind(A::ToggleHelp, "Help", "The rules and the controls", &[Named(Key::F1), Char('?')]),
        ]),
    ]
};

impl Action {
    pub fn binding(&self) -> Option<&'static Binding> {
        Binding::all().find(|binding| binding.action == *self)
    }

    /// Empty if it has no binding.
    pub fn label(&self) -> &'static str {
        self.binding().map_or("", |binding| binding.label)
    }

    /// Whether it may change cells by hand.
    pub fn draws(&self) -> bool {
        use Action::*;
        matches!(self, Press { .. } | DragTo(_) | ApplyTool | Undo | Redo | ClearWorld)
    }

    /// Whether it moves the board through time.
    pub fn moves_time(&self) -> bool {
        use Action::*;
        matches!(self, RunOrPause | Step | StepBack | RecallInitial | Faster | Slower)
    }

    /// Whether holding its key down does it again.
    pub fn repeats(&self) -> bool {
        use Action::*;
        matches!(self, Step | StepBack | Faster | Slower | Undo | Redo | MoveCursor(_) | ZoomIn | ZoomOut)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_bindings_share_an_action_label_key_or_button() {
        for (index, first) in Binding::all().enumerate() {
            for second in Binding::all().skip(index + 1) {
                let clash = first.action == second.action
                    || first.label == second.label
                    || first.keys.iter().any(|key| second.keys.contains(key))
                    || first.button.is_some() && first.button == second.button;
                assert!(!clash, "{} and {}", first.label, second.label);
            }
        }
    }
}
