//! Pad buttons.

use bevy::{input::gamepad::GamepadButtonStateChangedEvent, prelude::*};

use crate::{
    action::{Action, Binding},
    scenes::Overlay,
};

pub(super) fn read_pads(
    mut buttons: MessageReader<GamepadButtonStateChangedEvent>,
    overlay: Res<State<Overlay>>,
    mut actions: MessageWriter<Action>,
) {
    for event in buttons.read().filter(|event| event.state.is_pressed()) {
        actions.write_batch(match overlay.get() {
            Overlay::Help => (event.button == GamepadButton::East).then_some(Action::ToggleHelp),
            Overlay::None => Binding::all().find(|it| it.button == Some(event.button)).map(|it| it.action.clone()),
        });
    }
}
