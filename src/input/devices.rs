//! Tracks which device the player is using, so that the screen can suit it.

use bevy::{input::gamepad::GamepadButtonStateChangedEvent, prelude::*};
use bevy_egui::egui::{Event, Id, Key, TouchPhase};
use bevy_egui::{EguiContext, EguiInput};

use super::gamepad;
use crate::{platform, prelude::*};

impl Devices {
    pub(super) fn at_launch() -> Self {
        let has_touch = platform::preferences().touch;
        Self { last: if has_touch { Device::Touch } else { Device::Mouse }, has_touch, shows_focus: false }
    }

    fn note(&mut self, event: &Event, is_from_finger: bool) {
        match *event {
            Event::Touch { phase, .. } => {
                // The layout changes only once the finger lifts, or the button would move from under it.
                *self = Self {
                    last: Device::Touch,
                    has_touch: self.has_touch || phase == TouchPhase::End,
                    shows_focus: false,
                };
            }
            _ if is_from_finger => {}
            Event::PointerButton { .. } => (self.last, self.shows_focus) = (Device::Mouse, false),
            // A nudged desk should not take a pad's hints away.
            Event::PointerMoved(_) if self.last == Device::Touch => self.last = Device::Mouse,
            Event::Key { key, pressed: true, .. } => {
                self.last = Device::Keyboard;
                self.shows_focus |=
                    matches!(key, Key::Tab | Key::ArrowUp | Key::ArrowDown | Key::ArrowLeft | Key::ArrowRight);
            }
            _ => {}
        }
    }
}

/// Returns whether there are touch events. A finger also arrives as a mouse, in the same frame.
pub(super) fn has_fingers(events: &[Event]) -> bool {
    events.iter().any(|event| matches!(event, Event::Touch { .. }))
}

pub(super) fn note_use(
    egui: Single<(&mut EguiContext, &EguiInput)>,
    (pads, mut buttons): (Query<&Gamepad>, MessageReader<GamepadButtonStateChangedEvent>),
    window: Single<&Window>,
    mut devices: ResMut<Devices>,
) {
    let ((mut context, input), mut now) = (egui.into_inner(), *devices);
    let is_from_finger = has_fingers(&input.events);
    input.events.iter().for_each(|event| now.note(event, is_from_finger));
    let is_pressed = buttons.read().filter(|event| event.state.is_pressed()).count() > 0;
    if window.focused && (is_pressed || pads.iter().any(gamepad::is_tilted)) {
        now.last = Device::Pad;
        now.shows_focus = true;
    } else if now.last == Device::Pad && pads.is_empty() {
        now.last = Device::Keyboard;
    }
    if devices.set_if_neq(now) {
        context.get_mut().request_repaint();
    }
    context.get_mut().data_mut(|data| data.insert_temp(Id::NULL, now));
}
