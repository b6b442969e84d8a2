//! The fields for a board's name, author and notes.

use std::sync::Arc;

use vivarium_core::Notes;

use crate::{scenes::prelude::*, ui::TextArea};

#[derive(Default)]
pub(super) struct NotesForm {
    name: Field,
    author: Field,
    notes: TextArea,
    text: String,
    /// The notes that the text was taken from.
    mirrored: Option<Arc<Notes>>,
}

impl NotesForm {
    pub fn show(&mut self, ui: &mut Ui, shown: &UiState, actions: &mut Vec<Action>) {
        section(ui, tr!("play-about-board"));
        let (notes, half) = (&shown.history.metadata.notes, share_of_row(ui, 2));
        ui.horizontal_top(|ui| {
            if self
                .name
                .long()
                .show(ui, tr!("play-board-title"), notes.name.as_deref().unwrap_or_default(), half)
                .changed()
            {
                actions.push(FileAction::Rename(self.name.text.clone()).into());
            }
            if self
                .author
                .long()
                .show(ui, tr!("play-board-author"), notes.author.as_deref().unwrap_or_default(), half)
                .changed()
            {
                actions.push(FileAction::SetAuthor(self.author.text.clone()).into());
            }
        });
        if self.mirrored.as_ref() != Some(notes) {
            self.text = notes.prose().join("\n");
            self.mirrored = Some(notes.clone());
        }
        actions.extend(
            self.notes.show(ui, tr!("play-board-notes"), &self.text, "").map(|text| FileAction::SetNotes(text).into()),
        );
    }
}
