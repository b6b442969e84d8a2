//! The catalogue of saved boards as this copy of the game knows it, and the player's changes to it.

use std::{collections::HashMap, io};

use bevy::prelude::*;
use vivarium_session::records::OpenTabs;
use vivarium_session::storage::{Catalogue, CatalogueChange, Key};

use super::{FileParams, Files, Tabs, reopening::Reopening};
use crate::editing::{BoardMetadata, Editor};
use crate::platform::{self, Pending, Storage};
use crate::prelude::*;
use crate::saved::{Refusal, Saved};

pub(super) fn plugin(app: &mut App) {
    let listing = Some(app.world().resource::<Storage>().list_boards());
    app.insert_resource(MyBoards { listing, is_launching: true, ..default() });
    app.add_systems(Update, take_answers.before(Stage::Dispatch));
}

#[derive(Resource, Default)]
pub(crate) struct MyBoards {
    pub catalogue: Catalogue,
    /// Whether storage's last refusal was for lack of space.
    pub is_full: bool,
    pub(super) listing: Option<Pending<io::Result<Catalogue>>>,
    /// The pending change, with the chain that it adds to if it is a renaming.
    changing: Option<(Option<usize>, ChangedCatalogue)>,
    pub(super) chains: Vec<SaveChain>,
    /// Each board's chain, by the board's slot.
    chain_of: HashMap<u32, usize>,
    /// The slot of the untouched world, fill or empty board whose chain the next such board takes over.
    spare_slot: Option<u32>,
    /// True until the last board has been reopened, or the player has begun another.
    pub(super) is_launching: bool,
    pub(super) reopening: Option<Reopening>,
}

/// The answer is the catalogue after the change, and the key of any entry that was written.
pub(super) type ChangedCatalogue = Pending<io::Result<(Catalogue, Option<Key>)>>;

/// The saves of one board, by their ids.
#[derive(Clone, Copy)]
pub(super) struct SaveChain {
    /// The id of the last save, or 0 if there is none yet.
    pub last: u32,
    /// The next save's id. It is chosen ahead, so that if a closing page repeats the save, it counts as the same one.
    pub next: u32,
}

impl SaveChain {
    pub fn after(last: u32) -> Self {
        Self { last, next: fresh_id() }
    }
}

pub(super) fn fresh_id() -> u32 {
    platform::entropy() as u32
}

impl MyBoards {
    pub fn is_busy(&self) -> bool {
        self.is_changing() || self.listing.is_some() || self.reopening.is_some()
    }

    pub(super) fn is_changing(&self) -> bool {
        self.changing.is_some()
    }

    /// Lists the boards again, since another open copy of the game may have saved.
    pub(super) fn look_again(&mut self, storage: &Storage) {
        self.listing.get_or_insert_with(|| storage.list_boards());
    }

    pub(super) fn take_up(&mut self, catalogue: Catalogue) {
        // A listing that was requested earlier would be out of date.
        if !self.is_launching {
            self.listing = None;
        }
        self.catalogue = catalogue;
    }

    pub(super) fn change(&mut self, change: CatalogueChange, storage: &Storage) {
        self.changing = Some((None, storage.change_boards(change, None)));
    }

    /// Handles the answer to a pending change, and returns whether one has just come.
    pub(super) fn finish_changing(&mut self, files: &mut Files) -> bool {
        let Some((renamed, changed)) = Pending::finish_noted(&mut self.changing) else { return false };
        match changed.map_err(Refusal::from) {
            Ok((catalogue, written)) => {
                if let (Some(chain), Some(key)) = (renamed, written) {
                    self.chains[chain] = SaveChain::after(key.id);
                }
                self.take_up(catalogue);
            }
            Err(Refusal { cause, is_full }) => {
                self.is_full |= is_full;
                if let Some(page) = files.page.map(|page| if is_full { Page::Backup } else { page }) {
                    files.complain(page, tr!("files-nothing-changed", cause));
                }
            }
        }
        true
    }

    /// Returns the chain that a board's next save belongs to.
    pub(super) fn chain_for(&mut self, metadata: &BoardMetadata) -> usize {
        let is_new = !self.chain_of.contains_key(&metadata.slot);
        let spare = self.spare_slot.take_if(|slot| *slot == metadata.slot || is_new && !metadata.is_opened);
        if is_new {
            let chain =
                spare.and_then(|slot| self.chain_of.remove(&slot)).unwrap_or_else(|| self.add(SaveChain::after(0)));
            self.chain_of.insert(metadata.slot, chain);
        }
        if !metadata.is_worked_on && !metadata.is_opened {
            self.spare_slot = Some(metadata.slot);
        }
        self.chain_of[&metadata.slot]
    }

    pub(super) fn add(&mut self, chain: SaveChain) -> usize {
        self.chains.push(chain);
        self.chains.len() - 1
    }

    /// Returns the chain that ends at a save, and adds it if needed.
    pub(super) fn chain_at(&mut self, key: Key) -> usize {
        self.chains.iter().position(|chain| chain.last == key.id).unwrap_or_else(|| self.add(SaveChain::after(key.id)))
    }

    /// Returns the slot of the board that is saved in a chain, if it has been on screen.
    fn slot_of(&self, chain: usize) -> Option<u32> {
        self.chain_of.iter().find(|(_, known)| **known == chain).map(|(&slot, _)| slot)
    }

    pub(super) fn last_save_of_slot(&self, slot: u32) -> Option<u32> {
        Some(self.chains[*self.chain_of.get(&slot)?].last).filter(|&id| id != 0)
    }

    /// Keeps the next untouched board from being saved in the place of this one.
    pub(super) fn keep_apart(&mut self, slot: u32) {
        self.spare_slot.take_if(|spare| *spare == slot);
    }

    /// Gives a chain to the board on screen, which keeps the slot that it had if it has been there before.
    pub(super) fn put_on_screen(&mut self, chain: usize, metadata: &mut BoardMetadata) {
        metadata.slot = self.slot_of(chain).unwrap_or(metadata.slot);
        self.chain_of.insert(metadata.slot, chain);
        self.keep_apart(metadata.slot);
    }
}

impl FileParams<'_> {
    /// Changes a saved board. `change` is given the key of the board's last save.
    pub(super) fn change_board(
        &mut self,
        key: Key,
        change: &dyn Fn(Key) -> CatalogueChange,
        editor: &mut Editor,
    ) -> Result<(), Busy> {
        // A save that is still to come would follow the board as it was before this change.
        self.save_board(editor)?;
        if self.autosave.is_busy() || self.boards.is_changing() {
            return Err(Busy);
        }
        self.files.error = None;
        let Some(key) = self.boards.catalogue.last_save_of(key).map(|board| board.key) else { return Ok(()) };
        let (chain, change) = (self.boards.chain_at(key), change(key));
        let slot = self.boards.slot_of(chain);
        let histories = self.tabs.histories_mut().chain([&mut *editor.history]);
        match (&change, slot) {
            (CatalogueChange::Rename { name, .. }, Some(slot)) => {
                histories.for_each(|history| history.rename(slot, name.as_deref()));
                self.boards.keep_apart(slot);
            }
            (CatalogueChange::Delete(_) | CatalogueChange::Erase(_), _) => {
                // If it is on screen it stays there, and is saved from then on as another board.
                self.boards.chains[chain] = SaveChain::after(0);
                for history in histories.filter(|history| Some(history.metadata.slot) == slot) {
                    history.metadata.is_worked_on = false;
                }
            }
            _ => {}
        }
        let renamed = matches!(change, CatalogueChange::Rename { .. }).then_some(chain);
        self.boards.changing = Some((renamed, self.storage.change_boards(change, None)));
        self.autosave.try_again();
        Ok(())
    }
}

fn take_answers(
    (mut boards, mut files, storage): (ResMut<MyBoards>, ResMut<Files>, Res<Storage>),
    (mut tabs, stored_tabs): (ResMut<Tabs>, Res<Saved<OpenTabs>>),
    mut redraw: Redraw,
) {
    if let Some(listed) = Pending::finish(&mut boards.listing) {
        // A catalogue that cannot be read cannot be written either, and that is reported.
        boards.catalogue = listed.unwrap_or_default();
        if boards.is_launching {
            let in_front = tabs.restore(&stored_tabs, &boards.catalogue);
            boards.open_last_board(in_front, &storage);
        }
        redraw.request();
    }
    redraw.request_if(boards.finish_changing(&mut files));
}
