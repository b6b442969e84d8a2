//! Turns what the player asks of the catalogue into what to write and to remove.

use vivarium_i18n::in_english;

use super::{Catalogue, Entry, Key, SaveSummary};

/// A change to the catalogue. A key stands for its board's last save, and the change does nothing if the board is gone.
#[derive(Clone, Debug)]
pub enum CatalogueChange {
    /// Only removes what is no longer needed.
    Tidy,
    /// Removes everything that can be opened again from its source.
    MakeRoom,
    /// Saves a board. `id` is random. A second save with the same `id` and `follows` is a later state of the first.
    Save {
        id: u32,
        follows: u32,
        summary: SaveSummary,
        bytes: u64,
    },
    /// Adds a board from a backup.
    Import(Entry),
    Rename {
        key: Key,
        id: u32,
        name: Option<String>,
    },
    Duplicate {
        key: Key,
        id: u32,
    },
    /// Moves a board to the bin.
    Delete(Key),
    BringBack(Key),
    /// Removes a board permanently.
    Erase(Key),
}

/// What to write and remove in storage. Nothing may be removed until what is written is safe.
#[derive(Clone, Debug, Default)]
pub struct StoragePlan {
    pub written: Option<(Entry, FileSource)>,
    /// The entries to remove, in this order.
    pub removed: Vec<Key>,
}

/// Where an entry that is written gets its board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FileSource {
    /// From the file that came with the change.
    Given,
    CopyOf(Key),
    /// The entry already has its file, and only its summary changes.
    Unchanged,
}

impl Catalogue {
    /// Applies the change, and returns the plan for doing so in storage. `now` is in milliseconds since 1970.
    pub fn change(&mut self, change: CatalogueChange, now: u64) -> StoragePlan {
        let has_room = !matches!(change, CatalogueChange::MakeRoom);
        let erased = if let CatalogueChange::Erase(key) = change { Some(key) } else { None };
        let written = self.entry_for(change, now);
        if let Some((entry, _)) = &written {
            *self = self.0.drain(..).filter(|old| old.key != entry.key).chain([entry.clone()]).collect();
        }
        let removed = self.outdated(now, has_room, erased);
        self.0.retain(|entry| !removed.contains(&entry.key));
        StoragePlan { written: written.filter(|(entry, _)| !removed.contains(&entry.key)), removed }
    }

    fn entry_for(&self, change: CatalogueChange, now: u64) -> Option<(Entry, FileSource)> {
        let in_bin_since = |key, deleted_at| {
            let board = self.last_save_of(key)?.with_summary(|summary| summary.deleted_at = deleted_at);
            Some((board, FileSource::Unchanged))
        };
        let named_copy = |board: &Entry, key, name| {
            let copy = board.with_summary(|summary| (summary.name, summary.is_worked_on) = (name, true));
            Some((Entry { key, ..copy }, FileSource::CopyOf(board.key)))
        };
        match change {
            CatalogueChange::Tidy | CatalogueChange::MakeRoom | CatalogueChange::Erase(_) => None,
            CatalogueChange::Save { id, follows, summary, bytes } => {
                let has_earlier_state = self.0.iter().any(|it| (it.key.id, it.key.follows) == (id, follows));
                let key = self.new_key(self.next_time(now), id, if has_earlier_state { id } else { follows });
                Some((Entry { key, bytes, summary: Some(summary) }, FileSource::Given))
            }
            CatalogueChange::Import(entry) if !self.knows(entry.key.id) => Some((entry, FileSource::Given)),
            CatalogueChange::Import(entry) if entry.deleted_at().is_some() => None,
            CatalogueChange::Import(Entry { key, .. }) => {
                self.last_save_of(key)?.deleted_at().and_then(|_| in_bin_since(key, None))
            }
            // A new entry, so that a copy of the game that has the board open forks rather than undoes the renaming.
            CatalogueChange::Rename { key, id, name } => {
                let board = self.last_save_of(key)?;
                named_copy(board, self.new_key(board.key.saved_at.saturating_add(1), id, board.key.id), name)
            }
            CatalogueChange::Duplicate { key, id } => {
                let board = self.last_save_of(key)?;
                let name = SaveSummary::short_name(&format!("Copy of {}", in_english(|| board.name())));
                named_copy(board, self.new_key(self.next_time(now), id, 0), Some(name))
            }
            CatalogueChange::Delete(key) => in_bin_since(key, Some(now)),
            CatalogueChange::BringBack(key) => {
                // Otherwise an old untouched board would at once be dropped again to make room.
                let (board, source) = in_bin_since(key, None)?;
                Some((board.with_summary(|summary| summary.is_worked_on = true), source))
            }
        }
    }
}
