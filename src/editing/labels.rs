//! Puts labels on the board. They are kept among its notes.

use std::sync::Arc;

use vivarium_core::Label;

use super::Editor;
use crate::prelude::*;

/// A press this many points from a label's cell is on that label.
const REACH_OF_A_PRESS: f64 = 20.0;

impl Editor<'_> {
    /// Asks for the text of the label at a cell, or of the nearest one if it is close.
    pub(super) fn begin_label(&mut self, cell: Cell) {
        let reach = (REACH_OF_A_PRESS / self.view.cell_size()) as u64;
        let distance = |label: &Label| label.place.x.abs_diff(cell.x).max(label.place.y.abs_diff(cell.y));
        let near = self.history.metadata.notes.labels().into_iter().filter(|label| distance(label) <= reach);
        self.tools.labelling = Some(near.min_by_key(distance).unwrap_or(Label { place: cell, text: String::new() }));
    }

    pub(super) fn set_label(&mut self, place: Cell, text: &str) -> Result<(), Busy> {
        let (before, text) = (self.history.metadata.notes.labels(), text.trim());
        let mut labels = before.clone();
        let new = (!text.is_empty()).then(|| Label { place, text: text.into() });
        let index = labels.iter().position(|label| label.place == place);
        labels.splice(index.map_or(labels.len()..labels.len(), |index| index..index + 1), new);
        if labels != before {
            self.board.edit(|runner| self.history.record_run(runner.history()))?;
            Arc::make_mut(&mut self.history.metadata.notes).set_labels(&labels);
            self.history.metadata.is_worked_on = true;
        }
        self.tools.labelling = None;
        Ok(())
    }
}
