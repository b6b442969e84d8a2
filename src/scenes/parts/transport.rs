//! The buttons that run, step and rewind the board, and set its speed.

use super::{Width, centre_row, status};
use crate::scenes::prelude::*;

pub(crate) fn show(ui: &mut Ui, shown: &UiState, width: Width, actions: &mut Vec<Action>) {
    if width == Width::Narrow {
        ui.horizontal(|ui| stepping(ui, shown, [share_of_row(ui, 3); 2], actions));
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            let icon_buttons = 3.0 * (control_height(ui) + ui.spacing().item_spacing.x);
            starting_over(ui, shown, share_of_row(ui, 2) - icon_buttons / 2.0, false, actions);
            speed(ui, shown, false, actions);
        });
    } else {
        ui.horizontal(|ui| {
            let is_wide = width == Width::Wide;
            let (gap, row) = if is_wide { (14.0, 731.0) } else { (0.0, 464.0 + control_height(ui)) };
            centre_row(ui, row + 2.0 * control_height(ui));
            stepping(ui, shown, if is_wide { [72.0, 104.0] } else { [68.0, 90.0] }, actions);
            ui.add_space(gap);
            starting_over(ui, shown, if is_wide { 108.0 } else { 96.0 }, is_wide, actions);
            ui.add_space(gap);
            speed(ui, shown, is_wide, actions);
        });
    }
}

/// Shows the step and run buttons. Run is the primary button unless the scene has a better one.
pub(crate) fn stepping(ui: &mut Ui, shown: &UiState, [step_width, run_width]: [f32; 2], actions: &mut Vec<Action>) {
    let status = shown.board.status();
    let (label, icon) =
        if shown.board.is_in_run() { (tr!("part-pause"), icons::PAUSE) } else { (tr!("part-run"), icons::PLAY) };
    let can_go_back = status.generation > status.first_generation || shown.tweak.distance() > Some(0);
    ActionButton::new(BoardAction::StepBack).width(step_width).enabled(can_go_back).show(ui, actions);
    let run = ActionButton::new(BoardAction::RunOrPause).label(label).width(run_width);
    (if shown.constraints.magnified { run } else { run.primary(icon, shown.palette()) }).show(ui, actions);
    ActionButton::new(BoardAction::Step).width(step_width).show(ui, actions);
}

fn starting_over(ui: &mut Ui, shown: &UiState, width: f32, has_room: bool, actions: &mut Vec<Action>) {
    ui.spacing_mut().button_padding.x = 2.0;
    ActionButton::new(BoardAction::RecallInitial)
        .width(width)
        .enabled(shown.board.status().can_recall || shown.history.metadata.pin_to_recall().is_some())
        .show(ui, actions);
    ActionButton::new(BoardAction::ClearWorld).width(width).show(ui, actions);
    let random = ActionButton::new(BoardAction::RunRandomFill);
    let face = format!("{}  {}", icons::DICE_FIVE, label_of(BoardAction::RunRandomFill));
    (if has_room { random.face(face).width(104.0) } else { random.icon(icons::DICE_FIVE) }).show(ui, actions);
}

fn speed(ui: &mut Ui, shown: &UiState, with_caption: bool, actions: &mut Vec<Action>) {
    let speed = shown.pace.speed();
    ActionButton::new(BoardAction::Slower).icon(icons::MINUS).enabled(speed.slower() != speed).show(ui, actions);
    if with_caption {
        ui.add_sized([76.0, control_height(ui)], bevy_egui::egui::Label::new(text::quiet(status::target(speed))));
    }
    ActionButton::new(BoardAction::Faster)
        .icon(icons::PLUS)
        .enabled(speed.faster(shown.board.status().topology) != speed)
        .show(ui, actions);
}
