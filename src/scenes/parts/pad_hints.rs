//! Shows what the pad's buttons do at this moment.

use bevy_egui::egui::vec2;

use crate::ui::{entry, keycaps};
use crate::{controls::Binding, editing::Stamping, scenes::prelude::*};

/// A little more than a hint's average width, in points. Hints that there is no room for are left out.
const HINT_WIDTH: f32 = 96.0;
/// At least this many hints are shown, even if they take two rows.
const FEWEST: usize = 5;

pub(super) fn show(ui: &mut Ui, shown: &UiState, scene: Scene, invites: bool) {
    let fixed =
        |hints: &[(&str, &'static str)]| hints.iter().map(|&(button, meaning)| (button.into(), meaning)).collect();
    let mut hints: Vec<(String, &str)> = if entry::is_open(ui.ctx()) {
        fixed(&[
            ("South", tr!("part-pad-type")),
            ("West", tr!("part-pad-delete")),
            ("Start", tr!("part-pad-done")),
            ("East", tr!("part-cancel")),
        ])
    } else if focus::is_in_dialog(ui.ctx()) {
        fixed(&[
            ("South", tr!("part-pad-press")),
            ("East", tr!("part-pad-close")),
            ("D-pad", tr!("part-pad-move")),
            ("Right stick", tr!("part-pad-scroll")),
        ])
    } else if focus::is_on_board(ui.ctx()) {
        let mut hints = on_board(shown, scene);
        if invites && shown.history.metadata.is_opening {
            hints.retain(|(button, _)| button != "North");
            hints.insert(0, ("North".into(), tr!("part-pad-puzzle")));
        }
        hints
    } else {
        fixed(&[
            ("South", tr!("part-pad-press")),
            ("Select", tr!("part-pad-board")),
            ("D-pad", tr!("part-pad-move")),
            ("Right stick", tr!("part-pad-scroll")),
        ])
    };
    let (room, height) = (ui.available_width(), 18.0);
    let fitting = (room / HINT_WIDTH) as usize;
    hints.truncate(fitting.max(FEWEST));
    ui.spacing_mut().interact_size.y = height;
    ui.spacing_mut().item_spacing = vec2(14.0, 2.0);
    // The height is fixed, so that the board does not move as the hints change.
    ui.set_min_height(if fitting < FEWEST { 2.0 * height + 2.0 } else { height });
    ui.horizontal_wrapped(|ui| hints.iter().for_each(|(button, meaning)| keycaps::hint(ui, button, meaning)));
}

fn on_board(shown: &UiState, scene: Scene) -> Vec<(String, &'static str)> {
    let tools = &shown.tools;
    let is_marking = shown.constraints.backdrop.is_some();
    let can_draw = shown.constraints.has_open_cells();
    let apply = match (tools.cursor_shown, is_marking) {
        _ if shown.constraints.stamping == Stamping::Fires => return firing(shown),
        _ if shown.history.metadata.is_untouched_opening() => tr!("part-pad-draw"),
        (false, _) => tr!("part-pad-cursor"),
        (true, true) => tr!("part-pad-mark"),
        (true, false) => label_of(BoardAction::ChooseTool(tools.tool)),
    };
    let meanings = [
        (BoardAction::ApplyTool.into(), apply, can_draw),
        (LessonAction::Proceed.into(), tr!("part-pad-check-go-on"), true),
        (LessonAction::Hint.into(), tr!("part-pad-hint"), true),
        (BoardAction::NextTool.into(), tr!("part-pad-tool"), true),
        (BoardAction::TurnStamp(Turn::Clockwise).into(), tr!("part-pad-rotate"), tools.tool == Tool::Stamp),
        (
            BoardAction::TurnStamp(Turn::Clockwise).into(),
            tr!("part-pad-state"),
            tools.tool != Tool::Stamp && scene == Scene::Play && shown.board.rule().states() > 2,
        ),
        (
            BoardAction::RunOrPause.into(),
            if shown.board.is_running() { tr!("part-pause") } else { tr!("part-run") },
            can_draw && !is_marking,
        ),
        (WindowAction::TogglePanel.into(), tr!("part-pad-panel"), true),
        (BoardAction::Step.into(), tr!("part-pad-step"), can_draw && !is_marking),
        (ViewAction::ZoomIn.into(), tr!("part-pad-zoom-in"), true),
        (ViewAction::ZoomOut.into(), tr!("part-pad-zoom-out"), true),
        (BoardAction::Undo.into(), tr!("part-pad-undo"), can_draw),
        (SceneAction::Back.into(), tr!("part-pad-back"), true),
    ];
    let bound = meanings.into_iter().filter(|(.., applies)| *applies);
    let bound = bound.filter_map(|(action, meaning, _)| hint(shown, scene, &action, meaning));
    // This hint is the first to be dropped when room is short, since it is the easiest to guess.
    [("Select".into(), tr!("part-pad-menus"))]
        .into_iter()
        .chain(bound)
        .chain([("D-pad".into(), tr!("part-pad-move"))])
        .collect()
}

fn firing(shown: &UiState) -> Vec<(String, &'static str)> {
    let meanings =
        [(BoardAction::ApplyTool.into(), tr!("part-pad-fire")), (LessonAction::Hint.into(), tr!("part-pad-hint"))];
    let bound = meanings.into_iter().filter_map(|(action, meaning)| hint(shown, Scene::Challenges, &action, meaning));
    bound.chain([("Select".into(), tr!("part-pad-menus"))]).collect()
}

fn hint(shown: &UiState, scene: Scene, action: &Action, meaning: &'static str) -> Option<(String, &'static str)> {
    let binding = Binding::of(action).filter(|binding| binding.is_in(scene))?;
    Some((shown.settings.controls.triggers(binding, TriggerKind::Button).pop()?.name, meaning))
}
