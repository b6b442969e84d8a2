//! The buttons that run, step and rewind the board, and set its speed.

use bevy_egui::egui::Vec2;

use super::{Control, centre_row, status};
use crate::scenes::prelude::*;
use crate::ui::{WindowShape, widgets::Tile, widgets::TileLook};

pub(crate) fn show(ui: &mut Ui, shown: &UiState, actions: &mut Vec<Action>) {
    ui.horizontal(|ui| {
        let is_wide = WindowShape::of(ui.ctx()) == WindowShape::Wide;
        let (gap, row) = if is_wide { (14.0, 731.0) } else { (0.0, 464.0 + control_height(ui)) };
        centre_row(ui, row + 2.0 * control_height(ui));
        stepping(ui, shown, if is_wide { [72.0, 104.0] } else { [68.0, 90.0] }, actions);
        ui.add_space(gap);
        starting_over(ui, shown, if is_wide { 108.0 } else { 96.0 }, is_wide, actions);
        ui.add_space(gap);
        speed(ui, shown, is_wide.then_some(76.0), actions);
    });
}

/// Shows the step and run buttons. Run is the primary button unless the scene has a better one.
pub(crate) fn stepping(ui: &mut Ui, shown: &UiState, [step_width, run_width]: [f32; 2], actions: &mut Vec<Action>) {
    let (label, icon) = run_or_pause(shown);
    ActionButton::new(BoardAction::StepBack).width(step_width).enabled(can_go_back(shown)).show(ui, actions);
    let run = ActionButton::new(BoardAction::RunOrPause).label(label).width(run_width);
    (if shown.constraints.magnified { run } else { run.primary(icon, shown.palette()) }).show(ui, actions);
    ActionButton::new(BoardAction::Step).width(step_width).show(ui, actions);
}

/// Returns a phone's buttons for stepping back, running and stepping.
pub(crate) fn stepping_controls(shown: &UiState) -> [Control; 3] {
    let (label, icon) = run_or_pause(shown);
    let run = Control::filled(BoardAction::RunOrPause, icon, label).label(label);
    [
        Control::filled(BoardAction::StepBack, icons::SKIP_BACK, tr!("part-tile-back")).enabled(can_go_back(shown)),
        if shown.constraints.magnified { run } else { run.look(TileLook::Primary) },
        Control::filled(BoardAction::Step, icons::SKIP_FORWARD, tr!("part-tile-step")),
    ]
}

pub(crate) fn clear_control() -> Control {
    Control::filled(BoardAction::ClearWorld, icons::TRASH, tr!("part-tile-clear"))
}

/// Returns a phone's buttons for going back to the start, and for a random one.
pub(super) fn starting_controls(shown: &UiState) -> [Control; 2] {
    let recall = Control::filled(BoardAction::RecallInitial, icons::ARROW_COUNTER_CLOCKWISE, tr!("part-tile-recall"));
    let random = Control::filled(BoardAction::RunRandomFill, icons::DICE_FIVE, label_of(BoardAction::RunRandomFill));
    [recall.enabled(can_recall(shown)), random]
}

/// Shows the tile whose menu has the speed, and the `others` that a phone has no room for.
pub(super) fn speed_tile(ui: &mut Ui, shown: &UiState, size: Vec2, others: Vec<Control>, actions: &mut Vec<Action>) {
    let face = match others.is_empty() {
        true => [tr!("help-word-speed"), icons::GAUGE, tr!("part-tile-speed")],
        false => [tr!("part-more-controls"), icons::DOTS_THREE, tr!("part-more")],
    };
    widgets::lasting_menu(&Tile::new(face).look(TileLook::Filled).show(ui, shown.palette(), size), |ui| {
        widgets::menu_items(ui, others.into_iter().map(Control::into_item), actions);
        let width = widgets::MENU_WIDTH - 2.0 * (control_height(ui) + ui.spacing().item_spacing.x);
        ui.horizontal(|ui| speed(ui, shown, Some(width), actions));
    });
}

pub(crate) fn run_or_pause(shown: &UiState) -> (&'static str, &'static str) {
    if shown.board.is_in_run() { (tr!("part-pause"), icons::PAUSE) } else { (tr!("part-run"), icons::PLAY) }
}

pub(crate) fn can_go_back(shown: &UiState) -> bool {
    let status = shown.board.status();
    status.generation > status.first_generation || shown.tweak.distance() > Some(0)
}

fn can_recall(shown: &UiState) -> bool {
    shown.board.status().can_recall || shown.history.metadata.pin_to_recall().is_some()
}

fn starting_over(ui: &mut Ui, shown: &UiState, width: f32, has_room: bool, actions: &mut Vec<Action>) {
    ui.spacing_mut().button_padding.x = 2.0;
    ActionButton::new(BoardAction::RecallInitial).width(width).enabled(can_recall(shown)).show(ui, actions);
    ActionButton::new(BoardAction::ClearWorld).width(width).show(ui, actions);
    let random = ActionButton::new(BoardAction::RunRandomFill);

    (if has_room { random.with_icon(icons::DICE_FIVE).width(104.0) } else { random.icon(icons::DICE_FIVE) })
        .show(ui, actions);
}

fn speed(ui: &mut Ui, shown: &UiState, caption_width: Option<f32>, actions: &mut Vec<Action>) {
    let speed = shown.pace.speed();
    ActionButton::new(BoardAction::Slower).icon(icons::MINUS).enabled(speed.slower() != speed).show(ui, actions);
    if let Some(width) = caption_width {
        ui.add_sized([width, control_height(ui)], egui::Label::new(text::quiet(status::target(speed))));
    }
    ActionButton::new(BoardAction::Faster)
        .icon(icons::PLUS)
        .enabled(speed.faster(shown.board.status().topology) != speed)
        .show(ui, actions);
}
