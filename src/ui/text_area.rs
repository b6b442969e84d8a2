//! A field of several lines, which shows some of the game's text until the player types other text.

use bevy_egui::egui::{TextEdit, vec2};

use super::{Field, entry, text};
use crate::prelude::*;

/// Laying out longer text would stall the window.
const LONGEST_EDITED: usize = 50_000;
/// A keypad has one line, so this stands for a line break there.
const LINE_BREAK: &str = " // ";

#[derive(Default)]
pub(crate) struct TextArea {
    text: String,
    on_keypad: Field,
}

impl TextArea {
    /// Shows the field, and returns its text if that has just been changed. `hint` shows while it is empty.
    pub fn show(&mut self, ui: &mut Ui, label: &'static str, value: &str, hint: &str) -> Option<String> {
        let (id, needs_keypad) = (self.on_keypad.id(), entry::is_needed(ui.ctx()));
        if self.text != value && (needs_keypad || !ui.memory(|memory| memory.has_focus(id))) {
            value.clone_into(&mut self.text);
        }
        if self.text.len() > LONGEST_EDITED || needs_keypad && self.text.len() > Field::LONGEST_TEXT / 2 {
            ui.label(text::quiet(tr!("ui-too-long-to-edit", start = text::cut_short(&self.text, 300))));
            return None;
        }
        if needs_keypad {
            let field =
                self.on_keypad.long().show(ui, label, self.text.replace('\n', LINE_BREAK), ui.available_width());
            return field.changed().then(|| self.on_keypad.text.replace(LINE_BREAK, "\n"));
        }
        let area = ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            ui.visuals_mut().widgets.inactive.bg_stroke = ui.visuals().widgets.noninteractive.bg_stroke;
            let label = ui.label(text::quiet(label));
            let edit =
                TextEdit::multiline(&mut self.text).id(id).margin(vec2(8.0, 6.0)).desired_rows(3).hint_text(hint);
            ui.add(edit.desired_width(f32::INFINITY)).labelled_by(label.id)
        });
        area.inner.changed().then(|| self.text.clone())
    }
}
