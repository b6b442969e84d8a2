//! Workarounds for faults in other crates, each with the condition for its removal.

use bevy::{input::keyboard::Key, prelude::*};
use bevy_egui::{EguiInput, EguiPreUpdateSet, egui, helpers::bevy_to_egui_key};

use crate::model::Stage;

pub(super) fn plugin(app: &mut App) {
    let mend_input = (drop_unchanged_modifiers, report_pointer_leaving);
    app.add_systems(PreUpdate, mend_input.after(EguiPreUpdateSet::ProcessInput).before(Stage::ReadInput));
}

/// Calls `explain` and exits, in the place of the panic of a machine with no display. Call before the plugins are added.
/// Remove when Bevy returns this as an error; 0.19 panics.
pub(crate) fn catch_lack_of_display(explain: fn(&str)) {
    let usual = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        let Some(cause) = panic.payload_as_str().and_then(|it| it.strip_prefix("Failed to build event loop: ")) else {
            return usual(panic);
        };
        explain(cause);
        std::process::exit(1);
    }));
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

/// A quick Ctrl+A in a slow frame would type an "a". Call this for a key that was pressed with Ctrl or Cmd.
/// Remove when bevy_egui gives each key the modifiers of its own moment; 0.42 uses those at the frame's end.
pub(crate) fn mend_chord(input: &mut EguiInput, pressed: &Key, shift: bool) {
    let (Key::Character(typed), Some(wanted)) = (pressed, bevy_to_egui_key(pressed)) else { return };
    let is_plain_press = |pair: &[egui::Event]| matches!(pair, [egui::Event::Text(text), egui::Event::Key { key, .. }] if text == typed && *key == wanted);
    if let Some(index) = input.events.windows(2).position(is_plain_press) {
        input.events.remove(index);
        if let egui::Event::Key { modifiers, .. } = &mut input.events[index] {
            *modifiers = egui::Modifiers { shift, ..egui::Modifiers::COMMAND };
        }
    }
}
