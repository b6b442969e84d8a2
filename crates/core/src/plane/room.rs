//! Shares the memory limit between the tiles and the tree's store, and makes room when the store is full.

use super::{
    Plane, PlaneError, Stop,
    tiles::Tiles,
    tree::{Interner, Jump, Root, Store},
};

/// A step is shortened when what it needs takes this share of the store, and is hopeless at the next.
const CROWDED: f64 = 0.6;
const HOPELESS: f64 = 0.9;
/// A step that takes this many is shortened too, or else given up.
const MOST_COLLECTIONS: u32 = 32;

impl Plane {
    pub(super) fn tile_bytes(&self) -> u64 {
        self.tiles.iter().chain(self.audition.as_ref().map(|it| &it.tiles)).map(Tiles::bytes).sum()
    }

    /// The extra eighth lets tiles be tried beside a store that has taken the whole limit.
    fn memory_for_both(&self) -> u64 {
        self.memory.saturating_add(self.memory / 8)
    }

    /// Leaves enough for a tree of the same cells.
    pub(super) fn memory_for_tiles(&self) -> u64 {
        self.memory_for_both().saturating_sub(self.store.bytes()).min(self.memory / 3 * 2)
    }

    /// For tiles that are full. False if the store has nothing to give back, or snapshots need it.
    pub(super) fn give_up_store(&mut self) -> bool {
        let can_go = self.memory_for_tiles() < self.memory / 3 * 2 && !self.store.has_pins();
        if can_go {
            (self.store, self.root, self.packed_sheets) = (Store::new(self.memory), Root::EMPTY, 0);
        }
        can_go
    }

    /// Starts to grow the store or, if it may not, to collect it. [`Plane::tidy`] does the rest.
    pub(super) fn make_room(&mut self) -> Result<(), PlaneError> {
        if self.store.start_growing(self.memory.min(self.memory_for_both().saturating_sub(self.tile_bytes()))) {
            return Ok(());
        }
        // Only a jump keeps what it did before a collection, so nothing else gains from a second.
        if self.collections >= if self.jump.is_some() { MOST_COLLECTIONS } else { 1 } {
            return Err(self.out_of_memory());
        }
        self.collections += 1;
        self.store.start_collecting(self.root.id, self.jump.as_ref().map_or(&[], |jump| &jump.unfinished));
        Ok(())
    }

    /// Goes on with the store's chores, and says whether they are done.
    pub(super) fn tidy(&mut self, stop: Stop<'_>) -> Result<bool, PlaneError> {
        if !self.store.grow(stop) {
            return Ok(false);
        }
        if self.store.is_collecting() {
            let Some(needed) = self.store.collect(stop) else { return Ok(false) };
            match self.jump.as_ref().map(|jump| jump.exponent) {
                Some(..=Jump::THRIFTY_EXPONENT) if needed > HOPELESS => return Err(self.out_of_memory()),
                Some(..=Jump::THRIFTY_EXPONENT) => {}
                Some(exponent) if needed > CROWDED || self.collections == MOST_COLLECTIONS => {
                    self.pilot.shorten(exponent);
                    (self.jump, self.collections) = (None, 0);
                }
                _ => {}
            }
        }
        Ok(self.store.reindex(stop))
    }

    /// Adds to the store, however long it takes to make room.
    pub(super) fn build<T>(&mut self, mut build: impl FnMut(&mut Interner<'_>) -> Option<T>) -> Result<T, PlaneError> {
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

    fn out_of_memory(&mut self) -> PlaneError {
        (self.jump, self.collections) = (None, 0);
        PlaneError::OutOfMemory(self.generation)
    }
}
