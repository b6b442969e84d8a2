//! Edits the selection. Once moved, it floats over the other cells until it is put down.

use std::sync::Arc;

use vivarium_core::Project;
use vivarium_session::jobs::{EditSelection, EditedSelection, Selection, SelectionEdit};

use super::Editor;
use crate::prelude::*;

pub(crate) struct Floating {
    /// The board as it was when the selection was first moved.
    beneath: Project,
    selection: Selection,
    /// The generation that it floats at. Going to any other puts it down.
    generation: u128,
}

impl Editor<'_> {
    pub(super) fn select_all(&mut self) -> Result<(), Busy> {
        let whole = self.board.settle()?.topology.region();
        let region = if whole.is_some() { whole } else { self.board.fetch()?.live_bounds()? };
        self.history.metadata.select(region);
        self.tools.choose(Tool::Select);
        Ok(())
    }

    /// Pauses, and returns the selection in this region with the board that it was selected on.
    pub fn selected(&mut self, region: Region) -> Result<Result<(Project, Selection), SessionError>, Busy> {
        let generation = self.board.settle()?.generation;
        match self.history.metadata.floating.as_deref().filter(|floating| floating.generation == generation) {
            Some(floating) => Ok(Ok((floating.beneath.clone(), floating.selection.clone()))),
            None => Ok(self.project()?.map(|project| (project, region.into()))),
        }
    }

    pub(super) fn edit_selection(&mut self, edit: SelectionEdit) -> Result<(), Busy> {
        let Some(region) = self.history.metadata.selection else {
            self.notice.inform(tr!("editing-select-first").into());
            return Ok(());
        };
        let job = self.selected(region)?.map(|(project, selection)| EditSelection { project, selection, edit });
        let beneath = job.as_ref().ok().filter(|_| edit.is_a_move()).map(|job| job.project.clone());
        self.edit_by(tr!("editing-changing-selection"), job, |editor, EditedSelection { project, selection }| {
            editor.take_up(project)?;
            let metadata = &mut editor.history.metadata;
            let generation = editor.board.status().generation;
            metadata.select(Some(selection.at));
            metadata.floating = beneath.map(|beneath| Arc::new(Floating { beneath, selection, generation }));
            Ok(())
        })
    }
}
