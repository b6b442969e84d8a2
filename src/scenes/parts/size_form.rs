//! A grid's width and height, typed.

use bevy_egui::egui::Ui;
use vivarium_core::Size;

use crate::{
    action::Action,
    ui::{
        Field, entry,
        widgets::{ActionButton, section, share_of_row},
    },
};

#[derive(Default)]
pub(crate) struct SizeForm {
    width: Field,
    height: Field,
}

impl SizeForm {
    pub fn show(&mut self, ui: &mut Ui, current: Size, longest_side: u32, actions: &mut Vec<Action>) {
        section(ui, "Size");
        let half = share_of_row(ui, 2);
        ui.horizontal_top(|ui| {
            self.width.show(ui, "Width", current.width(), half);
            self.height.show(ui, "Height", current.height(), half);
        });
        let typed = Field::pair([&self.width, &self.height], [longest_side; 2]);
        let size = typed.as_ref().map_or(current, |&[width, height]| Size::clamped(width, height));
        ui.horizontal(|ui| {
            for (label, clear) in [("Resize", false), ("Resize and clear", true)] {
                let button = ActionButton::new(Action::Resize { size, clear }).label(label);
                button.width(half).enabled(typed.is_ok()).show(ui, actions);
            }
        });
        let last_used = if self.height.is_submitted() { &self.height } else { &self.width };
        match typed {
            // A keypad is closed between the two numbers, which is too soon to resize.
            Ok(_) if last_used.is_submitted() && !entry::is_needed(ui.ctx()) => {
                actions.push(Action::Resize { size, clear: false })
            }
            Ok(_) => {}
            Err(message) => last_used.refuse(ui, &message),
        }
    }
}
