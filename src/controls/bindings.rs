//! The one table that names Actions and gives them their keys and buttons.

use bevy::math::IVec2;
use vivarium_i18n::Message as Wording;
use vivarium_session::jobs::SelectionEdit;

use crate::prelude::*;

/// An Action that has a name and, usually, a key.
#[derive(Debug)]
pub(crate) struct Binding {
    /// The id is stored in the settings, so it must never change.
    pub id: &'static str,
    pub action: Action,
    pub label: Wording,
    pub tooltip: Wording,
    keys: &'static [&'static str],
    golly_keys: Option<&'static [&'static str]>,
    button: Option<&'static str>,
    /// The scenes in which it applies. Two bindings can share a key or button if they share no scene.
    scenes: &'static [Scene],
}

const PLAY: &[Scene] = &[Scene::Play];
const MAKING: &[Scene] = &[Scene::Play, Scene::Builder, Scene::Editor];
const LEARNING: &[Scene] = &[Scene::Quiz, Scene::Challenges];

const fn bind(id: &'static str, action: Action, label: Wording, tooltip: Wording) -> Binding {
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
        if scene == Scene::Embed { self.action.suits_embed() } else { self.scenes.contains(&scene) }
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

    pub(super) fn usual(&self, kind: TriggerKind, as_in_golly: bool) -> &[&'static str] {
        match kind {
            TriggerKind::Key => self.golly_keys.filter(|_| as_in_golly).unwrap_or(self.keys),
            TriggerKind::Button => self.button.as_slice(),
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
pub(crate) static BINDINGS: &[(Wording, &[Binding])] = {
    use {Action::{Board, File, Lesson, Rule, Settings, Study, System, Tab, View, Window}, BoardAction::*, FileAction::*};
    use {LessonAction::*, SceneAction::*, SettingsAction::*, StudyAction::*, SystemAction::*, ViewAction::*, WindowAction::*};
    &[
        (message!("command-group-time"), &[
            bind("run", Board(RunOrPause), message!("command-run"), message!("command-run-tip")).keys(&["p"]).pad("Start"),
            bind("step", Board(Step), message!("command-step"), message!("command-step-tip"))
                .keys(&["."]).golly(&["Space", "."]).pad("RB"),
            bind("step-back", Board(StepBack), message!("command-step-back"), message!("command-step-back-tip"))
                .keys(&[","]).pad("LB"),
            bind("faster", Board(Faster), message!("command-faster"), message!("command-faster-tip")).keys(&["+", "="]),
            bind("slower", Board(Slower), message!("command-slower"), message!("command-slower-tip"))
                .keys(&["-"]).golly(&["-", "_"]),
            bind("recall", Board(RecallInitial), message!("command-recall"), message!("command-recall-tip")).keys(&["i"]),
            bind("pin", Board(TogglePin), message!("command-pin"), message!("command-pin-tip")).only(PLAY),
            bind("bookmark", Board(ToggleBookmark), message!("command-bookmark"), message!("command-bookmark-tip"))
                .keys(&["Shift+b"]).only(PLAY),
            bind("tweak", Board(ToggleTweak), message!("command-tweak"), message!("command-tweak-tip"))
                .keys(&["Shift+k"]).only(PLAY),
        ]),
        (message!("command-group-cursor"), &[
            bind("left", Board(MoveCursor(IVec2::NEG_X)), message!("command-left"), message!("command-left-tip"))
                .keys(&["ArrowLeft"]).pad("D-pad left"),
            bind("right", Board(MoveCursor(IVec2::X)), message!("command-right"), message!("command-right-tip"))
                .keys(&["ArrowRight"]).pad("D-pad right"),
            bind("up", Board(MoveCursor(IVec2::NEG_Y)), message!("command-up"), message!("command-up-tip"))
                .keys(&["ArrowUp"]).pad("D-pad up"),
            bind("down", Board(MoveCursor(IVec2::Y)), message!("command-down"), message!("command-down-tip"))
                .keys(&["ArrowDown"]).pad("D-pad down"),
            bind("confirm", Action::Scene(Confirm), message!("command-confirm"), message!("command-confirm-tip"))
                .keys(&["Space", "Enter"]).golly(&["Enter"]),
            bind("apply", Board(ApplyTool), message!("command-apply"), message!("command-apply-tip")).pad("South"),
            bind("hide-cursor", Board(HideCursor), message!("command-hide-cursor"), message!("command-hide-cursor-tip"))
                .keys(&["Escape"]),
            bind("back", Action::Scene(Back), message!("command-back"), message!("command-back-tip")).pad("East"),
        ]),
        (message!("command-group-drawing"), &[
            bind("toggle", Board(ChooseTool(Tool::Toggle)), message!("command-toggle"), message!("command-toggle-tip"))
                .keys(&["1"]),
            bind("paint", Board(ChooseTool(Tool::Paint)), message!("command-paint"), message!("command-paint-tip")).keys(&["2"]),
            bind("erase", Board(ChooseTool(Tool::Erase)), message!("command-erase"), message!("command-erase-tip")).keys(&["3"]),
            bind("stamp", Board(ChooseTool(Tool::Stamp)), message!("command-stamp"), message!("command-stamp-tip")).keys(&["4"]),
            bind("pan", Board(ChooseTool(Tool::Pan)), message!("command-pan"), message!("command-pan-tip")).keys(&["5"]),
            bind("select", Board(ChooseTool(Tool::Select)), message!("command-select"), message!("command-select-tip"))
                .keys(&["6", "s"]).only(PLAY),
            bind("line", Board(ChooseTool(Tool::Line)), message!("command-line"), message!("command-line-tip"))
                .keys(&["7"]).only(PLAY),
            bind("rectangle", Board(ChooseTool(Tool::Rectangle)), message!("command-rectangle"), message!("command-rectangle-tip"))
                .keys(&["8"]).only(PLAY),
            bind("fill", Board(ChooseTool(Tool::Fill)), message!("command-fill"), message!("command-fill-tip"))
                .keys(&["0"]).only(PLAY),
            bind("pick", Board(ChooseTool(Tool::Pick)), message!("command-pick"), message!("command-pick-tip"))
                .keys(&["d"]).only(PLAY),
            bind("mark", Board(ChooseTool(Tool::Mark)), message!("command-mark"), message!("command-mark-tip"))
                .keys(&["m"]).only(PLAY),
            bind("label", Board(ChooseTool(Tool::Label)), message!("command-label"), message!("command-label-tip"))
                .keys(&["Shift+l"]).only(PLAY),
            bind("next-state", Board(NextState(1)), message!("command-next-state"), message!("command-next-state-tip"))
                .keys(&["e"]).only(PLAY),
            bind("previous-state", Board(NextState(-1)), message!("command-previous-state"), message!("command-previous-state-tip"))
                .keys(&["q"]).only(PLAY),
            bind("next-tool", Board(NextTool), message!("command-next-tool"), message!("command-next-tool-tip"))
                .keys(&["t"]).golly(&["Shift+t"]).pad("North").only(MAKING),
            bind("rotate", Board(TurnStamp(Turn::Clockwise)), message!("command-rotate"), message!("command-rotate-tip"))
                .keys(&["r"]).golly(&[">", "r"]).pad("R3"),
            bind("flip-x", Board(TurnStamp(Turn::LeftRight)), message!("command-flip-x"), message!("command-flip-x-tip"))
                .keys(&["x"]),
            bind("flip-y", Board(TurnStamp(Turn::TopBottom)), message!("command-flip-y"), message!("command-flip-y-tip"))
                .keys(&["y"]),
            bind("next-phase", Board(StepStamp(1)), message!("command-next-phase"), message!("command-next-phase-tip"))
                .keys(&["j"]).only(PLAY),
            bind("previous-phase", Board(StepStamp(-1)), message!("command-previous-phase"), message!("command-previous-phase-tip"))
                .keys(&["Shift+j"]).only(PLAY),
            bind("paste-mode", Board(NextPasteMode), message!("command-paste-mode"), message!("command-paste-mode-tip"))
                .keys(&["Shift+v"]).only(PLAY),
            bind("clear", Board(ClearWorld), message!("command-clear"), message!("command-clear-tip")).keys(&["Delete"]),
            bind("random", Board(RunRandomFill), message!("command-random"), message!("command-random-tip"))
                .keys(&["*"]).only(PLAY),
            bind("undo", Board(Undo), message!("command-undo"), message!("command-undo-tip"))
                .keys(&["Command+z"]).golly(&["z", "Command+z"]).pad("L3"),
            bind("redo", Board(Redo), message!("command-redo"), message!("command-redo-tip"))
                .keys(&["Command+Shift+z", "Command+y"]).golly(&["Shift+z", "Command+Shift+z"]),
        ]),
        (message!("command-group-selection"), &[
            bind("select-all", Board(SelectAll), message!("command-select-all"), message!("command-select-all-tip"))
                .keys(&["Command+a"]).only(PLAY),
            bind("deselect", Board(Deselect), message!("command-deselect"), message!("command-deselect-tip")).only(PLAY),
            bind("cut", File(Cut), message!("command-cut"), message!("command-cut-tip")).keys(&["Command+x"]).only(PLAY),
            bind("copy", File(Copy), message!("command-copy"), message!("command-copy-tip")).keys(&["Command+c"]).only(PLAY),
            bind("paste", System(Paste), message!("command-paste"), message!("command-paste-tip")).keys(&["Command+v"]),
            bind("clear-inside", Board(EditSelection(SelectionEdit::ClearInside)), message!("command-clear-inside"), message!("command-clear-inside-tip"))
                .keys(&["Backspace"]).only(PLAY),
            bind("clear-outside", Board(EditSelection(SelectionEdit::ClearOutside)), message!("command-clear-outside"), message!("command-clear-outside-tip"))
                .keys(&["Shift+Delete"]).only(PLAY),
            bind("nudge-left", Board(EditSelection(SelectionEdit::Move(-1, 0))), message!("command-nudge-left"), message!("command-nudge-left-tip"))
                .keys(&["Command+ArrowLeft"]).only(PLAY),
            bind("nudge-right", Board(EditSelection(SelectionEdit::Move(1, 0))), message!("command-nudge-right"), message!("command-nudge-right-tip"))
                .keys(&["Command+ArrowRight"]).only(PLAY),
            bind("nudge-up", Board(EditSelection(SelectionEdit::Move(0, -1))), message!("command-nudge-up"), message!("command-nudge-up-tip"))
                .keys(&["Command+ArrowUp"]).only(PLAY),
            bind("nudge-down", Board(EditSelection(SelectionEdit::Move(0, 1))), message!("command-nudge-down"), message!("command-nudge-down-tip"))
                .keys(&["Command+ArrowDown"]).only(PLAY),
            bind("advance", Board(EditSelection(SelectionEdit::Advance)), message!("command-advance"), message!("command-advance-tip"))
                .keys(&["Shift+a"]).only(PLAY),
            bind("shrink", Board(EditSelection(SelectionEdit::Shrink)), message!("command-shrink"), message!("command-shrink-tip"))
                .keys(&["Shift+s"]).only(PLAY),
            bind("invert", Board(InvertSelection), message!("command-invert"), message!("command-invert-tip"))
                .keys(&["Shift+x"]).only(PLAY),
        ]),
        (message!("command-group-rules"), &[
            bind("gallery", Rule(RuleAction::ShowRules(RulePage::Gallery)), message!("command-gallery"), message!("command-gallery-tip"))
                .keys(&["Shift+r"]).only(PLAY),
            bind("rule-editor", Rule(RuleAction::ShowRules(RulePage::Editor)), message!("command-rule-editor"), message!("command-rule-editor-tip"))
                .only(PLAY),
            bind("surprise", Rule(RuleAction::SurpriseMe), message!("command-surprise"), message!("command-surprise-tip"))
                .only(PLAY),
            bind("envelope", Board(ToggleEnvelope), message!("command-envelope"), message!("command-envelope-tip"))
                .keys(&["Shift+e"]).only(PLAY),
        ]),
        (message!("command-group-study"), &[
            bind("why", Board(ChooseTool(Tool::Why)), message!("command-why"), message!("command-why-tip"))
                .keys(&["9"]).only(PLAY),
            bind("changes", Study(ToggleLayer(Layer::Changes)), message!("command-changes"), message!("command-changes-tip"))
                .keys(&["b"]).only(PLAY),
            bind("counts", Study(ToggleLayer(Layer::Counts)), message!("command-counts"), message!("command-counts-tip"))
                .keys(&["#"]).only(PLAY),
            bind("names", Study(ToggleLayer(Layer::Names)), message!("command-names"), message!("command-names-tip"))
                .keys(&["n"]).only(PLAY),
            bind("paths", Study(ToggleLayer(Layer::Paths)), message!("command-paths"), message!("command-paths-tip"))
                .keys(&["v"]).only(PLAY),
            bind("ruler", Board(ChooseTool(Tool::Ruler)), message!("command-ruler"), message!("command-ruler-tip"))
                .keys(&["u"]).only(PLAY),
            bind("identify", Study(Identify), message!("command-identify"), message!("command-identify-tip"))
                .keys(&["Shift+i"]).only(PLAY),
            bind("census", Study(TakeCensus), message!("command-census"), message!("command-census-tip")).keys(&["c"]).only(PLAY),
            bind("collection", Window(ShowCollection), message!("command-collection"), message!("command-collection-tip"))
                .keys(&["Shift+o"]),
            bind("hunt", Action::Hunt(HuntAction::ShowHunt), message!("command-hunt"), message!("command-hunt-tip")).only(PLAY),
        ]),
        (message!("command-group-files"), &[
            bind("open", File(ShowFiles(Page::Open)), message!("command-open"), message!("command-open-tip"))
                .keys(&["Command+o"]).only(PLAY),
            bind("save", File(ShowFiles(Page::Save)), message!("command-save"), message!("command-save-tip"))
                .keys(&["Command+s"]).only(PLAY),
            bind("folder", System(ChooseFolder), message!("command-folder"), message!("command-folder-tip")).only(PLAY),
            bind("new-tab", Tab(TabAction::NewTab), message!("command-new-tab"), message!("command-new-tab-tip"))
                .keys(&["Shift+n"]).only(PLAY),
            bind("next-tab", Tab(TabAction::NextTab(1)), message!("command-next-tab"), message!("command-next-tab-tip"))
                .keys(&["}"]).only(PLAY),
            bind("previous-tab", Tab(TabAction::NextTab(-1)), message!("command-previous-tab"), message!("command-previous-tab-tip"))
                .keys(&["{"]).only(PLAY),
            bind("close-tab", Tab(TabAction::CloseTab), message!("command-close-tab"), message!("command-close-tab-tip"))
                .only(PLAY),
        ]),
        (message!("command-group-learning"), &[
            bind("check", Lesson(CheckAnswer), message!("command-check"), message!("command-check-tip"))
                .keys(&["c"]).only(LEARNING),
            bind("proceed", Lesson(Proceed), message!("command-proceed"), message!("command-proceed-tip"))
                .pad("West").only(LEARNING),
            bind("hint", Lesson(Hint), message!("command-hint"), message!("command-hint-tip"))
                .keys(&["h"]).pad("North").only(LEARNING),
            bind("next", Lesson(Next), message!("command-next"), message!("command-next-tip")).keys(&["n"]).only(LEARNING),
            bind("map", Action::Challenge(ChallengeAction::ShowMap), message!("command-map"), message!("command-map-tip"))
                .keys(&["m"]).only(&[Scene::Challenges]),
            bind("daily", Action::Challenge(ChallengeAction::OpenDaily), message!("command-daily"), message!("command-daily-tip"))
                .keys(&["Shift+d"]),
            bind("desk", Action::Class(ClassAction::ShowDesk(DeskPage::Set)), message!("command-desk"), message!("command-desk-tip")),
            bind("profiles", Window(ShowProfiles), message!("command-profiles"), message!("command-profiles-tip")),
            bind("rule-card", Window(ToggleRuleCard), message!("command-rule-card"), message!("command-rule-card-tip"))
                .keys(&["Shift+h"]),
        ]),
        (message!("command-group-scenes"), &[
            bind("play", Action::Scene(GoTo(Scene::Play)), message!("command-play"), message!("command-play-tip"))
                .keys(&["Shift+p"]),
            bind("builder", Action::Scene(GoTo(Scene::Builder)), message!("command-builder"), message!("command-builder-tip"))
                .keys(&["Shift+w"]),
            bind("editor", Action::Scene(GoTo(Scene::Editor)), message!("command-editor"), message!("command-editor-tip")),
            bind("quiz", Action::Scene(GoTo(Scene::Quiz)), message!("command-quiz"), message!("command-quiz-tip"))
                .keys(&["Shift+m"]),
            bind("challenges", Action::Scene(GoTo(Scene::Challenges)), message!("command-challenges"), message!("command-challenges-tip"))
                .keys(&["Shift+c"]),
        ]),
        (message!("command-group-view"), &[
            bind("zoom-in", View(ZoomIn), message!("command-zoom-in"), message!("command-zoom-in")).keys(&["]"]).pad("RT"),
            bind("zoom-out", View(ZoomOut), message!("command-zoom-out"), message!("command-zoom-out")).keys(&["["]).pad("LT"),
            bind("look-left", View(Look(IVec2::NEG_X)), message!("command-look-left"), message!("command-look-left"))
                .keys(&["Shift+ArrowLeft"]),
            bind("look-right", View(Look(IVec2::X)), message!("command-look-right"), message!("command-look-right"))
                .keys(&["Shift+ArrowRight"]),
            bind("look-up", View(Look(IVec2::NEG_Y)), message!("command-look-up"), message!("command-look-up"))
                .keys(&["Shift+ArrowUp"]),
            bind("look-down", View(Look(IVec2::Y)), message!("command-look-down"), message!("command-look-down"))
                .keys(&["Shift+ArrowDown"]),
            bind("fit", View(Fit), message!("command-fit"), message!("command-fit-tip")).keys(&["f"]).golly(&["Shift+f"]),
            bind("fit-cells", Board(FitPattern), message!("command-fit-cells"), message!("command-fit-cells-tip"))
                .keys(&["l"]).golly(&["f"]),
            bind("keep-fitted", View(Track(Tracking::Fit)), message!("command-keep-fitted"), message!("command-keep-fitted-tip"))
                .keys(&["k"]).golly(&["t"]).only(PLAY),
            bind("follow", View(Track(Tracking::Follow)), message!("command-follow"), message!("command-follow-tip"))
                .keys(&["o"]).only(PLAY),
            bind("grid-lines", Settings(ToggleGridLines), message!("command-grid-lines"), message!("command-grid-lines-tip"))
                .keys(&["g"]).golly(&["l"]),
            bind("ages", Settings(ToggleAges), message!("command-ages"), message!("command-ages-tip")).keys(&["a"]),
            bind("mute", Settings(ToggleMute), message!("command-mute"), message!("command-mute-tip")).keys(&["Shift+q"]),
            bind("panel", Window(TogglePanel), message!("command-panel"), message!("command-panel-tip"))
                .keys(&["w"]).pad("West").only(MAKING),
            bind("commands", Window(SearchCommands), message!("command-commands"), message!("command-commands-tip"))
                .keys(&["Command+k"]),
            bind("help", Window(ToggleHelp), message!("command-help"), message!("command-help-tip")).keys(&["F1", "?"]),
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
                let share = |(kind, as_in_golly)| {
                    first.usual(kind, as_in_golly).iter().any(|name| second.usual(kind, as_in_golly).contains(name))
                };
                let clash = first.id == second.id
                    || first.action == second.action
                    || first.label.text() == second.label.text()
                    || first.competes_with(second)
                        && [(TriggerKind::Key, false), (TriggerKind::Key, true), (TriggerKind::Button, false)]
                            .into_iter()
                            .any(share);
                assert!(!clash, "{} and {}", first.label, second.label);
            }
        }
    }
}
