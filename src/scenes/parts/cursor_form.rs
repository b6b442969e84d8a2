//! The form for typing the cursor's column and row.

use vivarium_session::REACH;

use super::board_view;
use crate::scenes::prelude::*;

/// The width of a field, and in a panel too narrow for that.
const FIELD_WIDTHS: [f32; 2] = [60.0, 52.0];
const NARROW_PANEL: f32 = 280.0;

#[derive(Default)]
pub(crate) struct CursorForm {
    column: Field,
    row: Field,
}

impl CursorForm {
    pub fn show(&mut self, ui: &mut Ui, shown: &UiState, actions: &mut Vec<Action>) {
        let (status, first) = (shown.board.status(), board_view::first_number(shown));
        let cursor = shown.tools.cursor_on(status);
        if !status.topology.is_bounded() {
            self.column.formula();
            self.row.formula();
        }
        let width = FIELD_WIDTHS[usize::from(ui.available_width() < NARROW_PANEL)];
        let typed = ui.horizontal_top(|ui| {
            let column = self.column.show(ui, tr!("part-column"), cursor.x + first, width);
            let row = self.row.show(ui, tr!("part-row"), cursor.y + first, width);
            let typed = self.typed(status.topology.size());
            if let (Ok(cell), true) = (&typed, column.changed() || row.changed()) {
                actions.push(BoardAction::PlaceCursor(*cell).into());
            }
            widgets::beside(ui, &row, |ui| {
                ui.spacing_mut().button_padding.x = 2.0;
                ActionButton::new(BoardAction::ApplyTool)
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

    fn typed(&self, grid: Option<Size>) -> Result<Cell, String> {
        let Some(size) = grid else {
            let power = REACH.last.x.ilog2();
            return Ok(Cell::new(self.column.signed_number(power)?, self.row.signed_number(power)?));
        };
        let [column, row] = Field::pair([&self.column, &self.row], [size.width(), size.height()])?;
        Ok(Cell::new(column as i64 - 1, row as i64 - 1))
    }
}
