//! Says how to do things with the device in hand, by the player's own keys and buttons.

use crate::ui::keycaps;
use crate::{controls::Binding, scenes::prelude::*};

pub(crate) struct Instructions<'a, 'w> {
    ctx: egui::Context,
    shown: &'a UiState<'w>,
    device: Device,
}

impl<'a, 'w> Instructions<'a, 'w> {
    pub fn new(ctx: &egui::Context, shown: &'a UiState<'w>) -> Self {
        let device = match Devices::of(ctx) {
            // A shortcut does not take the other hand off the mouse.
            Devices { last: Device::Keyboard, shows_focus: false, .. } => Device::Mouse,
            devices => devices.last,
        };
        Self { ctx: ctx.clone(), shown, device }
    }

    /// Returns how to choose a cell for some purpose, such as "to mark it".
    pub fn choose_cell(&self, purpose: &str) -> String {
        match self.device {
            Device::Mouse => tr!("part-click-cell", purpose),
            Device::Touch => tr!("part-tap-cell", purpose),
            Device::Keyboard | Device::Pad => tr!("part-press-on-cell", key = self.apply(), purpose),
        }
    }

    /// Returns how to press a button, which is labelled `label`, for some purpose.
    pub fn press(&self, label: &str, action: impl Into<Action>, purpose: &str) -> String {
        match (self.device, self.trigger(action.into())) {
            (Device::Touch, _) => tr!("part-tap-button", label, purpose),
            (Device::Mouse, _) => tr!("part-click-button", label, purpose),
            (_, trigger) => tr!("part-press-key", key = trigger.unwrap_or(label.into()), purpose),
        }
    }

    pub fn check(&self) -> String {
        let action = if self.device == Device::Pad { LessonAction::Proceed } else { LessonAction::CheckAnswer };
        self.press(label_of(LessonAction::CheckAnswer), action, tr!("part-when-ready"))
    }

    /// Returns the Action that goes on from a solved problem and has a key or button on this device.
    pub fn going_on(&self) -> LessonAction {
        if self.device == Device::Pad { LessonAction::Proceed } else { LessonAction::Next }
    }

    pub fn fire(&self) -> String {
        match self.device {
            Device::Mouse => tr!("part-fire-mouse").into(),
            Device::Touch => tr!("part-fire-touch").into(),
            Device::Keyboard | Device::Pad => tr!("part-fire-keys", key = self.apply()),
        }
    }

    pub fn draw(&self) -> String {
        match self.device {
            Device::Mouse => tr!("part-draw-mouse").into(),
            Device::Touch => tr!("part-draw-touch").into(),
            Device::Keyboard | Device::Pad => tr!("part-draw-keys", key = self.apply()),
        }
    }

    /// Returns how to mark out something that has two ends, for some purpose.
    pub fn span(&self, purpose: &str) -> String {
        match self.device {
            Device::Mouse | Device::Touch => tr!("part-span-drag", purpose),
            Device::Keyboard | Device::Pad => tr!("part-span-keys", key = self.apply(), purpose),
        }
    }

    /// Returns the name of the key or button that applies the tool at the cursor.
    fn apply(&self) -> String {
        let action =
            if self.device == Device::Pad { BoardAction::ApplyTool.into() } else { SceneAction::Confirm.into() };
        self.trigger(action).unwrap_or(label_of(BoardAction::ApplyTool).into())
    }

    fn trigger(&self, action: Action) -> Option<String> {
        let kind = if self.device == Device::Pad { TriggerKind::Button } else { TriggerKind::Key };
        let trigger = self.shown.settings.controls.triggers(Binding::of(&action)?, kind).into_iter().next()?;
        Some(keycaps::in_words(&self.ctx, &trigger))
    }
}
