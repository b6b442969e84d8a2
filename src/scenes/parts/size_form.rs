//! The form for typing a grid's width and height.

use crate::{scenes::prelude::*, ui::entry};

#[derive(Default)]
pub(crate) struct SizeForm {
    width: Field,
    height: Field,
    /// Whether the player was being asked about a size that is too small.
    was_asking: bool,
}

impl SizeForm {
    pub fn show(&mut self, ui: &mut Ui, shown: &UiState, longest_side: u32, actions: &mut Vec<Action>) {
        let (current, is_asking) = (shown.board.status().size, shown.tools.too_small.is_some());
        if std::mem::replace(&mut self.was_asking, is_asking) && !is_asking {
            self.width.text = current.width().to_string();
            self.height.text = current.height().to_string();
        }
        section(ui, tr!("part-size"));
        let half = share_of_row(ui, 2);
        ui.horizontal_top(|ui| {
            self.width.show(ui, tr!("part-width"), current.width(), half);
            self.height.show(ui, tr!("part-height"), current.height(), half);
        });
        let typed = Field::pair([&self.width, &self.height], [longest_side; 2]);
        let size = typed.as_ref().map_or(current, |&[width, height]| Size::clamped(width, height));
        let buttons = [(tr!("part-resize"), false), (tr!("part-resize-and-clear"), true)].map(|(label, clear)| {
            ActionButton::new(BoardAction::Resize { size, clear }).label(label).enabled(typed.is_ok())
        });
        widgets::button_row(ui, buttons, actions);
        let last_used = if self.height.is_submitted() { &self.height } else { &self.width };
        match typed {
            // A keypad is closed between the two numbers, which is too soon to resize.
            Ok(_) if last_used.is_submitted() && !entry::is_needed(ui.ctx()) => {
                actions.push(BoardAction::Resize { size, clear: false }.into())
            }
            Ok(_) => {}
            Err(message) => last_used.refuse(ui, &message),
        }
    }
}
