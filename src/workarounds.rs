//! Ways round faults in other crates, each with the condition for its removal.

use bevy::prelude::*;
use bevy_egui::{EguiInput, EguiPreUpdateSet, egui};

use crate::Stage;

pub(super) fn plugin(app: &mut App) {
    let mend_input = (drop_unchanged_modifiers, report_pointer_leaving);
    app.add_systems(PreUpdate, mend_input.after(EguiPreUpdateSet::ProcessInput).before(Stage::ReadInput));
}

/// Any event makes egui ask for another frame, so it would never rest.
/// Remove when bevy_egui sends `ModifiersChanged` only on a change; 0.42 sends it every frame.
fn drop_unchanged_modifiers(mut input: Single<&mut EguiInput>, mut last: Local<egui::Modifiers>) {
    input.events.retain(|event| match event {
        egui::Event::ModifiersChanged(now) => std::mem::replace(&mut *last, *now) != *now,
        _ => true,
    });
}

/// Without this, hover marks stay lit after the mouse has left the window.
/// Remove when bevy_egui turns `CursorLeft` into `PointerGone`; 0.42 does not.
fn report_pointer_leaving(
    mut input: Single<&mut EguiInput>,
    mut left: MessageReader<CursorLeft>,
    buttons: Res<ButtonInput<MouseButton>>,
) {
    // A drag goes on outside the window.
    if left.read().count() > 0 && buttons.get_pressed().len() == 0 {
        input.events.push(egui::Event::PointerGone);
    }
}
