//! The one table that names Actions and gives them their keys and buttons.

use bevy::math::IVec2;
use vivarium_session::jobs::SelectionEdit;

use crate::prelude::*;

/// An Action that has a name and, usually, a key.
#[derive(Debug)]
pub(crate) struct Binding {
    /// The id is stored in the settings, so it must never change.
    pub id: &'static str,
    pub action: Action,
    pub label: &'static str,
    pub tooltip: &'static str,
    keys: &'static [&'static str],
    golly_keys: Option<&'static [&'static str]>,
    button: Option<&'static str>,
    /// The scenes in which it applies. Two bindings can share a key or button if they share no scene.
    scenes: &'static [Scene],
}

const PLAY: &[Scene] = &[Scene::Play];
const MAKING: &[Scene] = &[Scene::Play, Scene::Builder];
const LEARNING: &[Scene] = &[Scene::Quiz, Scene::Challenges];

const fn bind(id: &'static str, action: Action, label: &'static str, tooltip: &'static str) -> Binding {
    Binding { id, action, label, tooltip, keys: &[], golly_keys: None, button: None, scenes: &Scene::ALL }
}

impl Binding {
    const fn keys(mut self, keys: &'static [&'static str]) -> Self {
        self.keys = keys;
        self
    }

    const fn golly(mut self, keys: &'static [&'static str]) -> Self {
        self.golly_keys = Some(keys);
        self
    }

    const fn pad(mut self, button: &'static str) -> Self {
        self.button = Some(button);
        self
    }

    const fn only(mut self, scenes: &'static [Scene]) -> Self {
        self.scenes = scenes;
        self
    }

    pub fn all() -> impl Iterator<Item = &'static Self> {
        BINDINGS.iter().flat_map(|(_, bindings)| *bindings)
    }

    pub fn of(action: &Action) -> Option<&'static Self> {
        Self::all().find(|binding| binding.action == *action)
    }

    pub fn with_id(id: &str) -> Option<&'static Self> {
        Self::all().find(|binding| binding.id == id)
    }

    pub fn is_in(&self, scene: Scene) -> bool {
        self.scenes.contains(&scene)
    }

    /// Returns whether it is worth listing in the command search, which the keys for steering are not.
    pub fn is_a_command(&self) -> bool {
        use {BoardAction::*, SceneAction::*};
        !matches!(self.action, Action::Board(MoveCursor(_) | HideCursor) | Action::Scene(Confirm | Back))
            && self.action != WindowAction::SearchCommands.into()
    }

    pub(super) fn competes_with(&self, other: &Self) -> bool {
        self != other && self.scenes.iter().any(|&scene| other.is_in(scene))
    }

    pub(super) fn usual(&self, slot: Slot, as_in_golly: bool) -> &[&'static str] {
        match slot {
            Slot::Key => self.golly_keys.filter(|_| as_in_golly).unwrap_or(self.keys),
            Slot::Button => self.button.as_slice(),
        }
    }
}

impl PartialEq for Binding {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

/// Every binding, in the groups that Help shows. No key here is one that a browser keeps for itself.
#[rustfmt::skip]
pub(crate) static BINDINGS: &[(&str, &[Binding])] = {
    use {Action::{Board, File, Lesson, Rule, Settings, Study, System, Tab, View, Window}, BoardAction::*, FileAction::*};
    use {LessonAction::*, SceneAction::*, SettingsAction::*, StudyAction::*, SystemAction::*, ViewAction::*, WindowAction::*};
    &[
        ("Time", &[
            bind("run", Board(RunOrPause), "Run", "Run or pause").keys(&["p"]).pad("Start"),
            bind("step", Board(Step), "Step >", "Go forward one generation").keys(&["."]).golly(&["Space", "."]).pad("RB"),
            bind("step-back", Board(StepBack), "< Step", "Go back one generation").keys(&[","]).pad("LB"),
            bind("faster", Board(Faster), "Faster", "Speed up").keys(&["+", "="]),
            bind("slower", Board(Slower), "Slower", "Slow down").keys(&["-"]).golly(&["-", "_"]),
            bind("recall", Board(RecallInitial), "Recall Initial", "Go back to how this world began").keys(&["i"]),
            bind("pin", Board(TogglePin), "Pin the start", "Keep this start for Recall Initial, whatever you edit later").only(PLAY),
            bind("bookmark", Board(ToggleBookmark), "Bookmark", "Bookmark this generation, or remove its bookmark")
                .keys(&["Shift+b"]).only(PLAY),
            bind("tweak", Board(ToggleTweak), "Tweak the start", "Edit the start while this generation follows")
                .keys(&["Shift+k"]).only(PLAY),
        ]),
        ("The orange cursor", &[
            bind("left", Board(MoveCursor(IVec2::NEG_X)), "Left", "Move left").keys(&["ArrowLeft"]).pad("D-pad left"),
            bind("right", Board(MoveCursor(IVec2::X)), "Right", "Move right").keys(&["ArrowRight"]).pad("D-pad right"),
            bind("up", Board(MoveCursor(IVec2::NEG_Y)), "Up", "Move up").keys(&["ArrowUp"]).pad("D-pad up"),
            bind("down", Board(MoveCursor(IVec2::Y)), "Down", "Move down").keys(&["ArrowDown"]).pad("D-pad down"),
            bind("confirm", Action::Scene(Confirm), "Confirm", "Apply the tool, or with no cursor run or check")
                .keys(&["Space", "Enter"]).golly(&["Enter"]),
            bind("apply", Board(ApplyTool), "Apply tool at cursor", "Apply the tool at the cursor").pad("South"),
            bind("hide-cursor", Board(HideCursor), "Hide cursor", "Put the cursor away").keys(&["Escape"]),
            bind("back", Action::Scene(Back), "Back", "Put away the message, the cursor or the scene").pad("East"),
        ]),
        ("Drawing", &[
            bind("toggle", Board(ChooseTool(Tool::Toggle)), "Toggle", "Toggle: flip cells").keys(&["1"]),
            bind("paint", Board(ChooseTool(Tool::Paint)), "Paint", "Paint: bring cells to life").keys(&["2"]),
            bind("erase", Board(ChooseTool(Tool::Erase)), "Erase", "Erase: clear cells").keys(&["3"]),
            bind("stamp", Board(ChooseTool(Tool::Stamp)), "Stamp", "Stamp: place a pattern").keys(&["4"]),
            bind("pan", Board(ChooseTool(Tool::Pan)), "Pan", "Pan: move the view").keys(&["5"]),
            bind("select", Board(ChooseTool(Tool::Select)), "Select", "Select: drag out a box, or move what is in it")
                .keys(&["6", "s"]).only(PLAY),
            bind("line", Board(ChooseTool(Tool::Line)), "Line", "Line: draw from one cell to another").keys(&["7"]).only(PLAY),
            bind("rectangle", Board(ChooseTool(Tool::Rectangle)), "Rectangle", "Rectangle: draw from corner to corner")
                .keys(&["8"]).only(PLAY),
            bind("fill", Board(ChooseTool(Tool::Fill)), "Fill", "Fill: flood an enclosed area").keys(&["0"]).only(PLAY),
            bind("pick", Board(ChooseTool(Tool::Pick)), "Eyedropper", "Eyedropper: take a state from the board")
                .keys(&["d"]).only(PLAY),
            bind("mark", Board(ChooseTool(Tool::Mark)), "Mark", "Mark: mark cells without changing what lives")
                .keys(&["m"]).only(PLAY),
            bind("label", Board(ChooseTool(Tool::Label)), "Label", "Label: put words on the board").keys(&["Shift+l"]).only(PLAY),
            bind("next-state", Board(NextState(1)), "Next state", "Draw with the next state").keys(&["e"]).only(PLAY),
            bind("previous-state", Board(NextState(-1)), "Previous state", "Draw with the previous state").keys(&["q"]).only(PLAY),
            bind("next-tool", Board(NextTool), "Next tool", "Take the next tool")
                .keys(&["t"]).golly(&["Shift+t"]).pad("North").only(MAKING),
            bind("rotate", Board(TurnStamp(Turn::Clockwise)), "Rotate stamp", "Turn the stamp or the selection clockwise")
                .keys(&["r"]).golly(&[">", "r"]).pad("R3"),
            bind("flip-x", Board(TurnStamp(Turn::LeftRight)), "Flip left to right", "Flip the stamp or the selection left to right")
                .keys(&["x"]),
            bind("flip-y", Board(TurnStamp(Turn::TopBottom)), "Flip top to bottom", "Flip the stamp or the selection top to bottom")
                .keys(&["y"]),
            bind("next-phase", Board(StepStamp(1)), "Next phase", "Take the stamp a generation on").keys(&["j"]).only(PLAY),
            bind("previous-phase", Board(StepStamp(-1)), "Previous phase", "Take the stamp a generation back")
                .keys(&["Shift+j"]).only(PLAY),
            bind("paste-mode", Board(NextPasteMode), "Next paste mode", "Stamp in the next mode: or, copy, xor, and")
                .keys(&["Shift+v"]).only(PLAY),
            bind("clear", Board(ClearWorld), "Clear World", "Empty the board; the key empties only a selection").keys(&["Delete"]),
            bind("random", Board(RunRandomFill), "Random", "Fill the board at random, and run it").keys(&["*"]).only(PLAY),
            bind("undo", Board(Undo), "Undo", "Undo the last change").keys(&["Command+z"]).golly(&["z", "Command+z"]).pad("L3"),
            bind("redo", Board(Redo), "Redo", "Redo what was undone")
                .keys(&["Command+Shift+z", "Command+y"]).golly(&["Shift+z", "Command+Shift+z"]),
        ]),
        ("Selection", &[
            bind("select-all", Board(SelectAll), "Select all", "Select everything").keys(&["Command+a"]).only(PLAY),
            bind("deselect", Board(Deselect), "Deselect", "Select nothing").only(PLAY),
            bind("cut", File(Cut), "Cut", "Copy the selection as RLE, and clear it").keys(&["Command+x"]).only(PLAY),
            bind("copy", File(Copy), "Copy", "Copy the selection, or else the board, as RLE").keys(&["Command+c"]).only(PLAY),
            bind("paste", System(Paste), "Paste", "Paste a pattern or a link").keys(&["Command+v"]),
            bind("clear-inside", Board(EditSelection(SelectionEdit::ClearInside)), "Clear inside", "Clear what is selected")
                .keys(&["Backspace"]).only(PLAY),
            bind("clear-outside", Board(EditSelection(SelectionEdit::ClearOutside)), "Clear outside", "Clear all but what is selected")
                .keys(&["Shift+Delete"]).only(PLAY),
            bind("nudge-left", Board(EditSelection(SelectionEdit::Move(-1, 0))), "Nudge left", "Move the selection left")
                .keys(&["Command+ArrowLeft"]).only(PLAY),
            bind("nudge-right", Board(EditSelection(SelectionEdit::Move(1, 0))), "Nudge right", "Move the selection right")
                .keys(&["Command+ArrowRight"]).only(PLAY),
            bind("nudge-up", Board(EditSelection(SelectionEdit::Move(0, -1))), "Nudge up", "Move the selection up")
                .keys(&["Command+ArrowUp"]).only(PLAY),
            bind("nudge-down", Board(EditSelection(SelectionEdit::Move(0, 1))), "Nudge down", "Move the selection down")
                .keys(&["Command+ArrowDown"]).only(PLAY),
            bind("advance", Board(EditSelection(SelectionEdit::Advance)), "Advance selection", "Run only the selection for a generation")
                .keys(&["Shift+a"]).only(PLAY),
            bind("shrink", Board(EditSelection(SelectionEdit::Shrink)), "Shrink selection", "Shrink the selection to its cells")
                .keys(&["Shift+s"]).only(PLAY),
            bind("invert", Board(InvertSelection), "Invert selection", "Swap the selection's live and dead cells")
                .keys(&["Shift+x"]).only(PLAY),
        ]),
        ("Rules", &[
            bind("gallery", Rule(RuleAction::ShowRules(RulePage::Gallery)), "Rule gallery", "Browse other rules")
                .keys(&["Shift+r"]).only(PLAY),
            bind("rule-editor", Rule(RuleAction::ShowRules(RulePage::Editor)), "Rule editor", "Change the rule, and watch what that does")
                .only(PLAY),
            bind("surprise", Rule(RuleAction::SurpriseMe), "Surprise me", "Find a rule that neither dies nor boils").only(PLAY),
            bind("envelope", Board(ToggleEnvelope), "Envelope and marks", "Show every cell that has lived, as LifeHistory does")
                .keys(&["Shift+e"]).only(PLAY),
        ]),
        ("Study", &[
            bind("why", Board(ChooseTool(Tool::Why)), "Why?", "Why: point at a cell to see what it does next")
                .keys(&["9"]).only(PLAY),
            bind("changes", Study(ToggleLayer(Layer::Changes)), "Coming changes", "Mark the next births and deaths")
                .keys(&["b"]).only(PLAY),
            bind("counts", Study(ToggleLayer(Layer::Counts)), "Neighbour counts", "Show each cell's count of live neighbours")
                .keys(&["#"]).only(PLAY),
            bind("names", Study(ToggleLayer(Layer::Names)), "Names on the board", "Name the objects on the board")
                .keys(&["n"]).only(PLAY),
            bind("paths", Study(ToggleLayer(Layer::Paths)), "Aim", "Draw the paths of spaceships, and what a stamp leads to")
                .keys(&["v"]).only(PLAY),
            bind("ruler", Board(ChooseTool(Tool::Ruler)), "Ruler", "Ruler: measure offset, lane and timing").keys(&["u"]).only(PLAY),
            bind("identify", Study(Identify), "Identify", "Find out what the selection, or else the board, does")
                .keys(&["Shift+i"]).only(PLAY),
            bind("census", Study(TakeCensus), "Take a census", "Count the objects on the board").keys(&["c"]).only(PLAY),
            bind("collection", Window(ShowCollection), "Collection", "See the objects that you have found").keys(&["Shift+o"]),
            bind("hunt", Action::Hunt(HuntAction::ShowHunt), "Hunt", "Hunt for rare objects in random soups").only(PLAY),
        ]),
        ("Files", &[
            bind("open", File(ShowFiles(Page::Open)), "Files", "Open a pattern or a recent board, or save this one")
                .keys(&["Command+o"]).only(PLAY),
            bind("save", File(ShowFiles(Page::Save)), "Save or share", "Save the board as a file, or share it")
                .keys(&["Command+s"]).only(PLAY),
            bind("folder", System(ChooseFolder), "Choose a folder", "Browse a folder of patterns").only(PLAY),
            bind("new-tab", Tab(TabAction::NewTab), "New tab", "Open an empty board beside this one").keys(&["Shift+n"]).only(PLAY),
            bind("next-tab", Tab(TabAction::NextTab(1)), "Next tab", "Go to the next tab").keys(&["}"]).only(PLAY),
            bind("previous-tab", Tab(TabAction::NextTab(-1)), "Previous tab", "Go to the previous tab").keys(&["{"]).only(PLAY),
            bind("close-tab", Tab(TabAction::CloseTab), "Close tab", "Close this tab. Its board stays in My boards").only(PLAY),
        ]),
        ("Learning", &[
            bind("check", Lesson(CheckAnswer), "Check Answer", "Check the answer").keys(&["c"]).only(LEARNING),
            bind("proceed", Lesson(Proceed), "Check or go on", "Check the answer, or go on once it is right")
                .pad("West").only(LEARNING),
            bind("hint", Lesson(Hint), "Hint", "Get a hint").keys(&["h"]).pad("North").only(LEARNING),
            bind("next", Lesson(Next), "Next Problem", "Go on to the next one").keys(&["n"]).only(LEARNING),
            bind("map", Action::Challenge(ChallengeAction::ShowMap), "Chapter map", "See every chapter, and what comes next")
                .keys(&["m"]).only(&[Scene::Challenges]),
            bind("daily", Action::Challenge(ChallengeAction::OpenDaily), "Daily puzzle", "Play today's puzzle").keys(&["Shift+d"]),
            bind("rule-card", Window(ToggleRuleCard), "Rule card", "Show or hide the rules beside the board").keys(&["Shift+h"]),
        ]),
        ("Scenes", &[
            bind("play", Action::Scene(GoTo(Scene::Play)), "Play", "Play freely").keys(&["Shift+p"]),
            bind("builder", Action::Scene(GoTo(Scene::Builder)), "Create Your World", "Design a world").keys(&["Shift+w"]),
            bind("quiz", Action::Scene(GoTo(Scene::Quiz)), "Master the Rules", "Practise the rules").keys(&["Shift+m"]),
            bind("challenges", Action::Scene(GoTo(Scene::Challenges)), "Challenges", "Learn step by step").keys(&["Shift+c"]),
        ]),
        ("View", &[
            bind("zoom-in", View(ZoomIn), "Zoom in", "Zoom in").keys(&["]"]).pad("RT"),
            bind("zoom-out", View(ZoomOut), "Zoom out", "Zoom out").keys(&["["]).pad("LT"),
            bind("look-left", View(Look(IVec2::NEG_X)), "Pan left", "Pan left").keys(&["Shift+ArrowLeft"]),
            bind("look-right", View(Look(IVec2::X)), "Pan right", "Pan right").keys(&["Shift+ArrowRight"]),
            bind("look-up", View(Look(IVec2::NEG_Y)), "Pan up", "Pan up").keys(&["Shift+ArrowUp"]),
            bind("look-down", View(Look(IVec2::Y)), "Pan down", "Pan down").keys(&["Shift+ArrowDown"]),
            bind("fit", View(Fit), "Fit", "Fit the whole board").keys(&["f"]).golly(&["Shift+f"]),
            bind("fit-cells", Board(FitPattern), "Fit live cells", "Fit the live cells").keys(&["l"]).golly(&["f"]),
            bind("keep-fitted", View(Track(Tracking::Fit)), "Keep fitted", "Keep an unbounded pattern fitted")
                .keys(&["k"]).golly(&["t"]).only(PLAY),
            bind("follow", View(Track(Tracking::Follow)), "Follow", "Follow an unbounded pattern as it moves")
                .keys(&["o"]).only(PLAY),
            bind("grid-lines", Settings(ToggleGridLines), "Grid lines", "Show or hide grid lines").keys(&["g"]).golly(&["l"]),
            bind("ages", Settings(ToggleAges), "Colour by age", "Colour cells by age, with trails").keys(&["a"]),
            bind("mute", Settings(ToggleMute), "Mute", "Turn the sounds off or on").keys(&["Shift+q"]),
            bind("panel", Window(TogglePanel), "Panel", "Show or hide the panel").keys(&["w"]).pad("West").only(MAKING),
            bind("commands", Window(SearchCommands), "Search commands", "Search the commands, worlds and rules").keys(&["Command+k"]),
            bind("help", Window(ToggleHelp), "Help", "The rules, the words and the controls").keys(&["F1", "?"]),
        ]),
    ]
};

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_bindings_share_an_id_action_or_label_or_compete_for_a_trigger() {
        for (index, first) in Binding::all().enumerate() {
            for second in Binding::all().skip(index + 1) {
                let share = |(slot, as_in_golly)| {
                    first.usual(slot, as_in_golly).iter().any(|name| second.usual(slot, as_in_golly).contains(name))
                };
                let clash = first.id == second.id
                    || first.action == second.action
                    || first.label == second.label
                    || first.competes_with(second)
                        && [(Slot::Key, false), (Slot::Key, true), (Slot::Button, false)].into_iter().any(share);
                assert!(!clash, "{} and {}", first.label, second.label);
            }
        }
    }
}
