//! The cursor's cell, typed.

use bevy_egui::egui::Ui;
use vivarium_core::Cell;

use crate::{
    action::Action,
    ui::{
        Field, Shown,
        widgets::{self, ActionButton},
    },
};

const FIELD_WIDTH: f32 = 60.0;

#[derive(Default)]
pub(crate) struct CursorForm {
    column: Field,
    row: Field,
}

impl CursorForm {
    pub fn show(&mut self, ui: &mut Ui, shown: &Shown, actions: &mut Vec<Action>) {
        let size = shown.board.status().size;
        let cursor = shown.tools.cursor_on(size);
        let typed = ui.horizontal_top(|ui| {
            let column = self.column.show(ui, "Column", cursor.x + 1, FIELD_WIDTH);
            let row = self.row.show(ui, "Row", cursor.y + 1, FIELD_WIDTH);
            let typed = Field::pair([&self.column, &self.row], [size.width(), size.height()])
                .map(|[column, row]| Cell::new(column as i64 - 1, row as i64 - 1));
            if let (Ok(cell), true) = (&typed, column.changed() || row.changed()) {
                actions.push(Action::PlaceCursor(*cell));
            }
            widgets::beside(ui, &row, |ui| {
                ActionButton::new(Action::ApplyTool)
                    .width(ui.available_width())
                    .enabled(typed.is_ok())
                    .show(ui, actions);
            });
            typed
        });
        if let Err(message) = typed.inner {
            (if self.row.is_submitted() { &self.row } else { &self.column }).refuse(ui, &message);
        }
    }
}
