//! A key or a pad button, under the name that is stored for it.

use bevy::input::{gamepad::GamepadButton as Pad, keyboard::Key};
use vivarium_i18n::tr;

/// Which device a trigger is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TriggerKind {
    Key,
    Button,
}

/// A key or button. A key is named by what it types, on any layout: `p`, `Shift+p`, `Command+z`, `?`, `ArrowLeft`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Trigger {
    pub kind: TriggerKind,
    pub name: String,
}

/// Ctrl, or Cmd on a Mac.
const COMMAND: &str = "Command+";
const SHIFT: &str = "Shift+";
/// The bindable buttons. Select always moves the focus, and the home button belongs to the system.
const BUTTONS: [(Pad, &str); 15] = [
    (Pad::South, "South"),
    (Pad::East, "East"),
    (Pad::West, "West"),
    (Pad::North, "North"),
    (Pad::Start, "Start"),
    (Pad::LeftTrigger, "LB"),
    (Pad::RightTrigger, "RB"),
    (Pad::LeftTrigger2, "LT"),
    (Pad::RightTrigger2, "RT"),
    (Pad::LeftThumb, "L3"),
    (Pad::RightThumb, "R3"),
    (Pad::DPadLeft, "D-pad left"),
    (Pad::DPadRight, "D-pad right"),
    (Pad::DPadUp, "D-pad up"),
    (Pad::DPadDown, "D-pad down"),
];

impl Trigger {
    /// Makes a key's trigger, or returns `None` for a modifier key.
    pub fn key(key: &Key, command: bool, shift: bool) -> Option<Self> {
        let (name, shift) = match key {
            // Which signs need Shift depends on the layout.
            Key::Character(typed) => (typed.to_lowercase(), shift && typed.chars().all(char::is_alphabetic)),
            Key::Control | Key::Super | Key::Meta | Key::Shift | Key::Alt | Key::AltGraph | Key::Fn => return None,
            Key::CapsLock | Key::NumLock | Key::Dead(_) | Key::Unidentified(_) => return None,
            named => (format!("{named:?}"), shift),
        };
        let name = [if command { COMMAND } else { "" }, if shift { SHIFT } else { "" }, &name].concat();
        Some(Self { kind: TriggerKind::Key, name })
    }

    pub fn button(button: Pad) -> Option<Self> {
        let (_, name) = BUTTONS.iter().find(|(known, _)| *known == button)?;
        Some(Self { kind: TriggerKind::Button, name: (*name).into() })
    }

    /// Returns the trigger's name as it is printed on the key.
    pub fn caption(&self, is_mac: bool) -> String {
        let key = self.bare();
        let held = &self.name[..self.name.len() - key.len()];
        let command = held.contains(COMMAND).then(|| if is_mac { "Cmd" } else { tr!("model-key-ctrl") });
        let shift = held.contains(SHIFT).then(|| tr!("model-key-shift"));
        let capital = key.to_uppercase();
        let name = match key {
            "Escape" => tr!("model-key-esc"),
            "." => tr!("model-key-full-stop"),
            "," => tr!("model-key-comma"),
            "Space" => tr!("model-key-space"),
            "Enter" => tr!("model-key-enter"),
            "Tab" => tr!("model-key-tab"),
            "Backspace" => tr!("model-key-backspace"),
            "Delete" => tr!("model-key-delete"),
            "Insert" => tr!("model-key-insert"),
            "Home" => tr!("model-key-home"),
            "End" => tr!("model-key-end"),
            "PageUp" => tr!("model-key-page-up"),
            "PageDown" => tr!("model-key-page-down"),
            "ArrowLeft" => tr!("model-key-left"),
            "ArrowRight" => tr!("model-key-right"),
            "ArrowUp" => tr!("model-key-up"),
            "ArrowDown" => tr!("model-key-down"),
            _ if self.is_typed() => capital.as_str(),
            _ => key,
        };
        Vec::from_iter([command, shift, Some(name)].into_iter().flatten()).join("+")
    }

    /// Returns whether it belongs to whichever widget has the focus, and so to the game only when that is the board.
    pub fn follows_focus(&self) -> bool {
        !self.is_typed() && self.bare().strip_prefix('F').is_none_or(|number| number.parse::<u8>().is_err())
    }

    /// Returns whether it can be bound. Tab and Esc always move the focus, so that no choice of keys can trap it.
    pub fn can_be_chosen(&self) -> bool {
        !["Tab", "Escape"].contains(&self.bare())
    }

    fn is_typed(&self) -> bool {
        self.bare().chars().count() == 1
    }

    fn bare(&self) -> &str {
        self.name.trim_start_matches(COMMAND).trim_start_matches(SHIFT)
    }
}
