//! Rebuilds a store's index a little at a time, after it has grown or been collected.
//!
//! Entries may be added meanwhile. At worst one is then stored twice, which costs only its memory.

use super::entry::{self, Entry, FULL, IndexLayout, PARTIAL, UNKNOWN};
use super::{Store, prefetch::prefetch};
use crate::grid::bits::ones;

/// The number of bitmap words to process between chances to stop.
const WORDS_A_SLICE: usize = 256;

#[derive(Clone, Copy, Default)]
pub(super) struct Reindexing {
    next_word: usize,
    forgets_results: bool,
}

impl Store {
    /// Starts again from the first entry.
    pub(super) fn start_reindexing(&mut self) {
        self.reindexing.get_or_insert_default().next_word = 0;
    }

    /// Forgets every result, for a change of rule. No jump may run until the store is reindexed.
    pub fn forget_results(&mut self) {
        self.reindexing = Some(Reindexing { next_word: 0, forgets_results: true });
    }

    /// Continues reindexing until `stop` returns true. Returns whether the index is complete.
    pub fn reindex(&mut self, stop: &mut dyn FnMut() -> bool) -> bool {
        while let Some(Reindexing { next_word, forgets_results }) = self.reindexing {
            let end = self.used.len().min(next_word + WORDS_A_SLICE);
            (next_word..end).for_each(|word| self.reindex_word(word, forgets_results));
            self.reindexing = (end < self.used.len()).then_some(Reindexing { next_word: end, forgets_results });
            if self.reindexing.is_some() && stop() {
                return false;
            }
        }
        true
    }

    fn reindex_word(&mut self, word: usize, forgets_results: bool) {
        let layout = IndexLayout::new(self.capacity());
        let entries: &mut [Entry] = bytemuck::cast_slice_mut(self.entries.bytes_mut());
        let slots: &mut [u32] = bytemuck::cast_slice_mut(self.slots.bytes_mut());
        let (mut due, mut count) = ([(0, 0); 64], 0);
        for bit in ones(self.used[word] & !u64::from(word == 0)) {
            let (id, is_leaf) = (word * 64 + bit, self.leaves[word] >> bit & 1 == 1);
            let entry = &mut entries[id];
            if forgets_results && !is_leaf {
                entry[FULL] |= u64::from(UNKNOWN);
                entry[PARTIAL] |= u64::from(UNKNOWN);
            }
            let hash = std::hint::select_unpredictable(is_leaf, entry::hash(*entry), entry::hash([entry[0], entry[1]]));
            prefetch(slots, layout.home(hash));
            due[count] = (layout.home(hash), layout.tag(hash, is_leaf) | id as u32);
            count += 1;
        }
        for &(mut at, slot) in &due[..count] {
            while slots[at] != 0 && slots[at] != slot {
                at = layout.after(at);
            }
            slots[at] = slot;
        }
    }
}
