//! What the player has deleted or replaced, and can still bring back.
//!
//! A bin is part of the record that its items came from, so that one write both removes an item and keeps it.

use serde::{Deserialize, Serialize};

const DAY: u64 = 24 * 60 * 60 * 1000;
pub const DAYS_IN_BIN: u64 = 30;

/// Returns the days until an item expires, or 0 once it has. Times are in milliseconds since 1970.
pub fn days_left_in_bin(deleted_at: u64, now: u64) -> u64 {
    DAYS_IN_BIN.saturating_sub(now.saturating_sub(deleted_at) / DAY)
}

/// The deleted items, newest first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bin<T>(Vec<Deleted<T>>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Deleted<T> {
    /// When the item was deleted. No two items in a bin share a time, so it also identifies the item.
    pub deleted_at: u64,
    pub item: T,
}

impl<T> Default for Bin<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> Bin<T> {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn iter(&self) -> impl Iterator<Item = &Deleted<T>> {
        self.0.iter()
    }

    pub fn put(&mut self, item: T, mut deleted_at: u64) {
        while self.0.iter().any(|other| other.deleted_at == deleted_at) {
            deleted_at = deleted_at.wrapping_add(1);
        }
        self.0.insert(self.0.partition_point(|other| other.deleted_at > deleted_at), Deleted { deleted_at, item });
    }

    pub fn take(&mut self, deleted_at: u64) -> Option<T> {
        let index = self.0.iter().position(|deleted| deleted.deleted_at == deleted_at)?;
        Some(self.0.remove(index).item)
    }

    pub fn drop_expired_items(&mut self, now: u64) {
        self.0.retain(|deleted| days_left_in_bin(deleted.deleted_at, now) > 0);
    }
}

impl<T: Clone + PartialEq> Bin<T> {
    pub fn has(&self, item: &T) -> bool {
        self.0.iter().any(|deleted| deleted.item == *item)
    }

    /// Puts a copy of an item in, unless the bin has one already.
    pub fn put_once(&mut self, item: &T, deleted_at: u64) {
        if !self.has(item) {
            self.put(item.clone(), deleted_at);
        }
    }

    pub fn merge(&mut self, other: &Self) {
        other.iter().for_each(|deleted| self.put_once(&deleted.item, deleted.deleted_at));
    }
}
