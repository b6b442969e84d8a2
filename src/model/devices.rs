//! The types for which device the player is using, and for text entry on a device with no keys.

use bevy::prelude::*;
use bevy_egui::egui::{Context, Id};

#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Device {
    #[default]
    Mouse,
    Keyboard,
    Pad,
    Touch,
}

#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(crate) struct Devices {
    pub last: Device,
    /// Whether the screen has been touched. It stays true, or a touch-screen laptop would keep changing its layout.
    pub has_touch: bool,
    /// Whether the player is steering the focus. A shortcut used beside the mouse does not count.
    pub shows_focus: bool,
}

impl Devices {
    pub fn of(ctx: &Context) -> Self {
        ctx.data(|data| data.get_temp(Id::NULL)).unwrap_or_default()
    }
}

/// What a field takes, which decides the keys that its keypad has.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum FieldKind {
    #[default]
    Number,
    /// A number that may have a minus or a power sign.
    Formula,
    Words,
    /// Words with no short limit, such as a path or a rule.
    LongText,
}

impl FieldKind {
    pub fn has_letters(self) -> bool {
        matches!(self, Self::Words | Self::LongText)
    }
}

/// A field to be filled in on a keypad.
#[derive(Clone)]
pub(crate) struct KeypadRequest {
    pub label: &'static str,
    pub text: String,
    pub takes: FieldKind,
    /// The longest text allowed, in characters.
    pub longest: usize,
}

/// What was typed on the system's own keypad, or `None` if it was dismissed.
#[derive(Message)]
pub(crate) struct KeypadAnswer(pub Option<String>);
