//! Devices in, Actions out.

mod gamepad;
mod keyboard;
mod pointer;

use bevy::prelude::*;

use crate::{Stage, action::Action};
pub(crate) use pointer::Pointer;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pointer>();
    let devices = (keyboard::read_keys, pointer::read_pointer, gamepad::read_pads, open_dropped_files).chain();
    app.add_systems(PreUpdate, devices.in_set(Stage::ReadInput));
}

fn open_dropped_files(mut drops: MessageReader<FileDragAndDrop>, mut actions: MessageWriter<Action>) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            actions.write(Action::OpenFile(path_buf.clone()));
        }
    }
}
