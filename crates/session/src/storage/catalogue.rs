//! The catalogue of saved boards, which decides which to show and which to keep.
//!
//! A save never writes over another. It is a new entry that names the one that it follows, so if two open copies of
//! the game go on from one board, it forks.

use std::collections::HashSet;

use super::{Entry, Key};
use crate::records::days_left_in_bin;

/// The space for untouched boards, which can be opened again from their source. The newest is kept even past this.
const BUDGET_BYTES: u64 = 384 << 20;
/// A board this small is also kept past the budget, since dropping it would free next to nothing.
const SMALL_BYTES: u64 = 1 << 20;

/// Every save, newest first.
#[derive(Clone, Default)]
pub struct Catalogue(pub(super) Vec<Entry>);

impl FromIterator<Entry> for Catalogue {
    fn from_iter<I: IntoIterator<Item = Entry>>(entries: I) -> Self {
        let mut entries = Vec::from_iter(entries);
        entries.sort_by_key(|entry| std::cmp::Reverse(entry.key));
        Self(entries)
    }
}

impl Catalogue {
    /// How many boards are kept that the player has only looked at.
    pub const MOST_UNTOUCHED: usize = 20;

    /// Returns the last save of each board, newest first, whether or not it is in the bin.
    pub fn last_saves(&self) -> impl Iterator<Item = &Entry> {
        let followed: HashSet<u32> = self.0.iter().map(|entry| entry.key.follows).filter(|&id| id != 0).collect();
        self.0.iter().filter(move |entry| !followed.contains(&entry.key.id))
    }

    /// Returns the last save of each board that is not in the bin.
    pub fn boards(&self) -> impl Iterator<Item = &Entry> {
        self.last_saves().filter(|entry| entry.deleted_at().is_none())
    }

    /// Returns the total size of every save, including the earlier ones.
    pub fn bytes(&self) -> u64 {
        self.0.iter().map(|entry| entry.bytes).sum()
    }

    pub fn get(&self, key: Key) -> Option<&Entry> {
        self.0.iter().find(|entry| entry.key == key)
    }

    /// Returns the save that `key` follows, if that still exists.
    pub fn before(&self, key: Key) -> Option<Key> {
        self.0.iter().map(|entry| entry.key).find(|earlier| earlier.id == key.follows)
    }

    /// Returns the last save of the board that `key` is a save of.
    pub fn last_save_of(&self, key: Key) -> Option<&Entry> {
        let later = |key: &Key| self.0.iter().map(|it| it.key).find(|it| it.follows == key.id && it > key);
        self.get(std::iter::successors(Some(key), later).last()?)
    }

    /// Returns whether the catalogue has the save with this id, or the one that follows it.
    pub(super) fn knows(&self, id: u32) -> bool {
        self.0.iter().any(|entry| [entry.key.id, entry.key.follows].contains(&id))
    }

    /// Makes a key with an unused id. An id that an entry follows would hide it, and a taken one would mix two boards.
    pub(super) fn new_key(&self, saved_at: u64, mut id: u32, follows: u32) -> Key {
        while [0, follows].contains(&id) || self.knows(id) {
            id = id.wrapping_add(1);
        }
        Key { saved_at, id, follows }
    }

    /// Returns a time that is later than every entry's, even if the clock has been put back.
    pub(super) fn next_time(&self, now: u64) -> u64 {
        now.max(self.0.first().map_or(0, |newest| newest.key.saved_at.saturating_add(1)))
    }

    /// Returns the entries that are not needed, oldest first so that no earlier save is left looking like a last one.
    ///
    /// A board that stays keeps its save before last too. With no room to spare, only the newest untouched board stays,
    /// and no earlier save.
    pub(super) fn outdated(&self, now: u64, has_room: bool, erased: Option<Key>) -> Vec<Key> {
        let (mut kept, mut untouched, mut untouched_bytes) = (HashSet::new(), 0, 0);
        for board in self.last_saves().filter(|board| Some(board.key) != erased) {
            let stays = match board.deleted_at() {
                Some(deleted_at) => days_left_in_bin(deleted_at, now) > 0,
                None if board.is_worked_on() => true,
                None => {
                    let fits = board.bytes <= SMALL_BYTES || untouched_bytes + board.bytes <= BUDGET_BYTES;
                    let stays = untouched == 0 || has_room && fits && untouched < Self::MOST_UNTOUCHED;
                    if stays {
                        untouched += 1;
                        untouched_bytes += board.bytes;
                    }
                    stays
                }
            };
            kept.extend(stays.then_some(board.key.id));
            kept.extend((stays && has_room).then_some(board.key.follows));
        }
        self.0.iter().rev().map(|entry| entry.key).filter(|key| !kept.contains(&key.id)).collect()
    }
}
