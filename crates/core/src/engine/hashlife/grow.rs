//! Gives a store more memory, a little at a time.

use super::entry::{Entry, IndexLayout};
use super::{Store, pages::Pages, store::capacity_within};

const FACTOR: usize = 4;
/// A small store goes through these capacities instead, since reindexing and new pages are much of a short run.
const EARLY_CAPACITIES: [usize; 3] = [1 << 14, 1 << 17, 1 << 18];

pub(super) struct Growth {
    pub capacity: usize,
    /// Whether the store will then be as large as it may be.
    is_last: bool,
    slots: Pages,
}

impl Store {
    /// Starts to grow the store, up to `memory` bytes in all. Returns false if it cannot grow.
    pub fn start_growing(&mut self, memory: u64) -> bool {
        let most = capacity_within(memory);
        let next = EARLY_CAPACITIES.into_iter().find(|&it| it >= 2 * self.capacity());
        let next = next.unwrap_or(self.capacity().saturating_mul(FACTOR));
        // The old index and the new exist together, so the last growth must not be a small one.
        let capacity = if next < most / 3 * 2 { next } else { most };
        if !self.cannot_grow && capacity > self.capacity() + self.capacity() / 2 {
            let slots = Pages::small(0, IndexLayout::bytes(capacity));
            self.growth = Some(Growth { capacity, is_last: capacity + capacity / 2 >= most, slots });
        }
        self.growth.is_some()
    }

    /// Grows the store in one go, up to `memory` bytes in all. Returns false if it cannot grow.
    pub fn grow_at_once(&mut self, memory: u64) -> bool {
        self.start_growing(memory) && self.grow(&mut || false) && self.reindex(&mut || false)
    }

    /// Continues any growth until `stop` returns true. Returns whether the growth has finished.
    pub fn grow(&mut self, stop: &mut dyn FnMut() -> bool) -> bool {
        while let Some(Growth { capacity, is_last, mut slots }) = self.growth.take() {
            let is_done = self.entries.grow_towards(capacity * size_of::<Entry>()).and_then(|has_entries| {
                Some(has_entries && slots.grow_towards(IndexLayout::bytes(capacity))? && slots.touch_some())
            });
            match is_done {
                None => self.cannot_grow = true,
                Some(true) => {
                    (self.slots, self.marking) = (slots, None);
                    self.used.resize(capacity / 64, 0);
                    self.leaves.resize(capacity / 64, 0);
                    self.hits = vec![0; if is_last { capacity } else { 0 }];
                    self.start_reindexing();
                }
                Some(false) => {
                    self.growth = Some(Growth { capacity, is_last, slots });
                    if stop() {
                        return false;
                    }
                }
            }
        }
        true
    }
}
