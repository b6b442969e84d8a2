//! Shares the memory limit between the tiles and the tree's store, and makes room when the store is full.

use super::{Plane, Stop};
use crate::engine::Tiles;
use crate::engine::hashlife::{Interner, Jump, Root, Store};
use crate::{UniverseError, universe::Result};

/// A step is shortened when it needs the first of these shares of the store, and fails when it needs the second.
const CROWDED: f64 = 0.6;
const HOPELESS: f64 = 0.9;
/// A step is also shortened, or else abandoned, once it has taken this many collections of this many entries in all.
const MOST_COLLECTIONS: u32 = 64;
const MOST_COLLECTED: u64 = 1 << 27;

impl Plane {
    pub(super) fn tile_bytes(&self) -> u64 {
        self.tiles.iter().chain(self.trial.as_ref().map(|it| &it.tiles)).map(Tiles::bytes).sum()
    }

    /// Returns the limit plus an eighth, which lets tiles be tried beside a store that has taken the whole limit.
    fn memory_for_both(&self) -> u64 {
        self.memory.saturating_add(self.memory / 8)
    }

    /// Returns the memory that tiles may take, which leaves enough for a tree of the same cells.
    pub(super) fn memory_for_tiles(&self) -> u64 {
        self.memory_for_both().saturating_sub(self.store.bytes()).min(self.memory / 3 * 2)
    }

    /// Frees the store to make room for more tiles. Returns false if that would not help, or snapshots need the store.
    pub(super) fn give_up_store(&mut self) -> bool {
        let can_go = self.memory_for_tiles() < self.memory / 3 * 2 && !self.store.has_pins();
        if can_go {
            self.store = Store::new(self.memory, self.store.counted);
            self.root = Root::EMPTY;
            self.packed_sheets = 0;
        }
        can_go
    }

    /// Starts to grow the store or, if it may not, to collect it. [`Plane::tidy`] does the rest.
    pub(super) fn make_room(&mut self) -> Result<()> {
        if self.store.start_growing(self.memory.min(self.memory_for_both().saturating_sub(self.tile_bytes()))) {
            return Ok(());
        }
        // Only a jump keeps what it did before a collection. Anything else gets one more, which frees every result.
        let is_hopeless = if self.jump.is_some() { self.has_collected_too_often() } else { self.collections > 1 };
        if is_hopeless {
            return Err(self.out_of_memory());
        }
        if self.jump.is_none() && self.collections == 1 {
            self.store.forget_hits();
        }
        self.collections += 1;
        self.store.start_collecting(self.root.id, self.jump.as_ref().map_or(&[], |jump| &jump.unfinished));
        Ok(())
    }

    /// Continues growing, collecting and reindexing the store, and returns whether that has finished.
    pub(super) fn tidy(&mut self, stop: Stop<'_>) -> Result<bool> {
        if !self.store.grow(stop) {
            return Ok(false);
        }
        if self.store.is_collecting() {
            let Some(needed) = self.store.collect(stop) else { return Ok(false) };
            match self.jump.as_ref().map(|jump| jump.exponent) {
                Some(..=Jump::THRIFTY_EXPONENT) if needed > HOPELESS => return Err(self.out_of_memory()),
                Some(..=Jump::THRIFTY_EXPONENT) => {}
                Some(exponent) if needed > CROWDED || self.has_collected_too_often() => {
                    self.selector.shorten(exponent);
                    (self.jump, self.collections) = (None, 0);
                }
                _ => {}
            }
        }
        Ok(self.store.reindex(stop))
    }

    /// Adds to the store, however long it takes to make room.
    pub fn build<T>(&mut self, mut build: impl FnMut(&mut Interner<'_>) -> Option<T>) -> Result<T> {
        self.collections = 0;
        loop {
            if let Some(built) = self.store.build(&mut build) {
                return Ok(built);
            }
            self.tidy(&mut || false)?;
            self.make_room()?;
            self.tidy(&mut || false)?;
        }
    }

    fn has_collected_too_often(&self) -> bool {
        self.collections >= MOST_COLLECTIONS
            && u64::from(self.collections) * self.store.capacity() as u64 >= MOST_COLLECTED
    }

    fn out_of_memory(&mut self) -> UniverseError {
        (self.jump, self.collections) = (None, 0);
        UniverseError::OutOfMemory(self.generation)
    }
}
