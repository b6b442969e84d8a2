//! Undo, and the metadata that is undone and redone along with a board.

use std::sync::Arc;

use bevy::prelude::*;
use vivarium_core::{Notes, Project};
use vivarium_session::{UndoStack, history::BoardHistory, storage::Extras};

use super::selection::Floating;
use crate::prelude::*;

/// All that is known of a board besides its cells.
#[derive(Clone, Default)]
pub(crate) struct BoardMetadata {
    /// Identifies the board through all its edits. Each new board gets a new slot.
    pub slot: u32,
    pub notes: Arc<Notes>,
    /// Whether the player has drawn, edited or named it, so that only they may delete it.
    pub is_worked_on: bool,
    /// Whether it came from a file or from the catalogue. Any other is saved in the place of the last untouched one.
    pub is_opened: bool,
    /// Whether all its cells come from the player's own drawing or soup.
    pub is_homegrown: bool,
    /// Whether it is the board that the game opened with, or has been drawn from that.
    pub is_opening: bool,
    pub selection: Option<Region>,
    /// The floating selection, while it has been moved and not yet put down.
    pub floating: Option<Arc<Floating>>,
    /// The metadata of the board that was cleared to make this one, which can still be recalled.
    pub cleared: Option<Box<BoardMetadata>>,
    pub extras: Extras,
    /// The start that Recall Initial goes back to, whatever has been edited since.
    pub pinned: Option<Arc<Project>>,
    /// Whether the board's own start is known to be the pinned one.
    pub starts_at_pin: bool,
}

impl BoardMetadata {
    /// Sets the selection, and puts down any that is floating.
    pub(super) fn select(&mut self, region: Option<Region>) {
        (self.selection, self.floating) = (region, None);
    }

    pub fn is_untouched_opening(&self) -> bool {
        self.is_opening && !self.is_worked_on
    }

    /// Returns the metadata of a new board that is empty or filled at random.
    pub fn homegrown() -> Self {
        Self { is_homegrown: true, ..default() }
    }

    /// Returns the metadata of the new board that an Action starts, if it starts one.
    pub fn after(&self, action: &BoardAction) -> Option<Self> {
        let homegrown = Self::homegrown();
        Some(match action {
            BoardAction::ClearWorld => {
                Self { cleared: self.cleared.clone().or(Some(self.clone().into())), ..homegrown }
            }
            BoardAction::FillRandomly { .. }
            | BoardAction::RunRandomFill
            | BoardAction::LoadRandomWorld { .. }
            | BoardAction::TryRule { .. }
            | BoardAction::Resize { clear: true, .. } => homegrown,
            BoardAction::PlaceDesign(_) => Self { is_worked_on: true, ..homegrown },
            BoardAction::OpenWorld(world) => {
                let mut notes = Notes::default();
                notes.name = Some(world.name.clone());
                notes.author = world.discovery.clone();
                Self { notes: notes.into(), ..default() }
            }
            _ => return None,
        })
    }
}

#[derive(Resource, Default)]
pub(crate) struct History {
    steps: UndoStack<BoardMetadata>,
    pub metadata: BoardMetadata,
    last_slot: u32,
}

impl History {
    pub fn can_undo(&self) -> bool {
        self.steps.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.steps.can_redo()
    }

    /// Takes over the count of slots from the board that was in front, since slots are unique among all the tabs.
    pub fn count_slots_after(&mut self, other: &Self) {
        self.last_slot = self.last_slot.max(other.last_slot);
    }

    pub fn new_slot(&mut self) -> u32 {
        self.last_slot += 1;
        self.last_slot
    }

    pub fn rename(&mut self, slot: u32, name: Option<&str>) {
        self.change_notes(slot, |notes| notes.name = name.map(Into::into));
    }

    /// Changes a board's notes, in the undo steps too, so that undoing a stroke does not undo the change.
    pub fn change_notes(&mut self, slot: u32, change: impl Fn(&mut Notes)) {
        // Steps in a row mostly share their notes, and go on doing so.
        let mut last: Option<(Arc<Notes>, Arc<Notes>)> = None;
        let mut change = |metadata: &mut BoardMetadata| {
            if metadata.slot != slot {
                return;
            }
            last.take_if(|(before, _)| *before != metadata.notes);
            let (before, after) = last.get_or_insert_with(|| {
                let mut after = Notes::clone(&metadata.notes);
                change(&mut after);
                (metadata.notes.clone(), after.into())
            });
            metadata.is_worked_on |= before != after;
            metadata.notes = after.clone();
        };
        for metadata in self.steps.labels_mut().chain([&mut self.metadata]) {
            change(metadata);
            metadata.cleared.as_deref_mut().into_iter().for_each(&mut change);
        }
    }

    /// Records the board from just before an edit.
    pub(super) fn record(&mut self, before: &BoardHistory) {
        self.record_run(before);
        self.metadata.is_worked_on = true;
        self.metadata.cleared = None;
        self.metadata.starts_at_pin = false;
    }

    /// Records the board from just before it is taken back to an earlier generation.
    pub(super) fn record_run(&mut self, before: &BoardHistory) {
        self.steps.record((before.clone(), self.metadata.clone()));
        self.metadata.floating = None;
    }

    pub(super) fn undo(&mut self, current: &BoardHistory) -> Option<BoardHistory> {
        let step = self.steps.undo((current.clone(), self.metadata.clone()));
        self.take_up(step)
    }

    pub(super) fn redo(&mut self, current: &BoardHistory) -> Option<BoardHistory> {
        let step = self.steps.redo((current.clone(), self.metadata.clone()));
        self.take_up(step)
    }

    /// Returns the board from before the last edit, and forgets that edit so that it cannot be redone.
    pub(super) fn retract(&mut self) -> Option<BoardHistory> {
        let step = self.steps.retract();
        self.take_up(step)
    }

    pub fn forget_steps(&mut self) {
        self.steps = UndoStack::default();
    }

    fn take_up(&mut self, step: Option<(BoardHistory, BoardMetadata)>) -> Option<BoardHistory> {
        let board;
        (board, self.metadata) = step?;
        Some(board)
    }
}
