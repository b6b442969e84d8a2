//! Finds the entry with given contents, or adds it. Any number of threads may do so at once.

use std::sync::atomic::Ordering::{AcqRel, Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicU8, AtomicU32, AtomicU64, AtomicUsize};

use super::entry::{self, Entry, IndexLayout, UNKNOWN};
use super::{Id, pages::HUGE_PAGE, prefetch::prefetch};
use crate::engine::Leaf;

/// This many lookups are enough for their waits for memory to overlap.
pub(super) const LOOKUPS_A_BATCH: usize = 64;
/// A store of this many entries stays in the cache, so prefetching them costs more than it saves.
const ENTRIES_IN_CACHE: usize = 1 << 17;
/// What a hit adds to a node's count. It is more than 1, so that a single hit takes a few collections to fade.
const HIT: u8 = 8;
/// The number of bitmap words that cover one huge page of entries.
const WORDS_A_PAGE: usize = HUGE_PAGE / size_of::<Entry>() / 64;

/// The parts of a [`Store`](super::Store), to be written through shared references.
#[derive(Clone, Copy)]
pub(super) struct Table<'a> {
    pub entries: &'a [[AtomicU64; 4]],
    pub slots: &'a [AtomicU32],
    pub layout: IndexLayout,
    pub used: &'a [AtomicU64],
    pub leaves: &'a [AtomicU64],
    pub hits: &'a [AtomicU8],
    pub first_free: &'a AtomicUsize,
    /// Whether another thread may be adding entries.
    pub is_shared: bool,
}

impl Table<'_> {
    /// Returns the counter with which threads claim words of `used` for themselves.
    pub fn claims(&self) -> AtomicUsize {
        self.first_free.swap(self.used.len(), Relaxed).into()
    }

    /// Starts to fetch what a lookup will need, so that many can wait for memory together.
    #[inline(always)]
    pub fn begin<const N: usize>(&self, words: [u64; N], place: usize) -> Lookup<N> {
        let hash = entry::hash(words);
        prefetch(self.slots, self.layout.home(hash));
        Lookup { words, hash, place }
    }

    /// Notes that a node's result was asked for, and whether it was known. Threads may lose each other's hits.
    #[inline(always)]
    pub fn note_use(&self, node: Id, is_hit: bool) {
        let hits = &self.hits[node as usize];
        let old = hits.load(Relaxed);
        // The commonest nodes are not written to, so that threads can share their cache lines.
        if !self.is_shared || old < u8::MAX {
            hits.store(old.saturating_add(u8::from(is_hit) * HIT).max(1), Relaxed);
        }
    }

    /// Returns the first `N` words of an entry.
    #[inline(always)]
    pub fn words<const N: usize>(&self, id: Id) -> [u64; N] {
        let entry = &self.entries[id as usize];
        std::array::from_fn(|index| entry[index].load(Relaxed))
    }
}

/// An entry that is being looked for.
#[derive(Clone, Copy)]
pub(super) struct Lookup<const N: usize> {
    pub words: [u64; N],
    pub hash: u64,
    /// The index at which to store the entry's id.
    pub place: usize,
}

impl<const N: usize> Lookup<N> {
    pub const NONE: Self = Self { words: [0; N], hash: 0, place: 0 };
}

/// One thread's handle for adding entries. Its methods return `None` when the store is full.
pub(crate) struct Interner<'a> {
    pub(super) table: Table<'a>,
    claims: &'a AtomicUsize,
    /// The word of the bitmaps that this thread is filling, with its bits.
    word: Option<usize>,
    free: u64,
    leaves: u64,
}

impl<'a> Interner<'a> {
    pub(super) fn new(table: Table<'a>, claims: &'a AtomicUsize) -> Self {
        Self { table, claims, word: None, free: 0, leaves: 0 }
    }

    #[inline(always)]
    pub fn node(&mut self, children: [Id; 4]) -> Option<Id> {
        let key = entry::key(children);
        self.intern(self.table, key, entry::hash(key))
    }

    pub fn leaf(&mut self, leaf: Leaf) -> Option<Id> {
        self.intern(self.table, leaf.words(), entry::hash(leaf.words()))
    }

    pub(super) fn children(&self, node: Id) -> [Id; 4] {
        entry::children(self.table.words(node))
    }

    /// Puts each lookup's id in its place.
    #[inline(always)]
    pub(super) fn finish<const N: usize>(&mut self, lookups: &[Lookup<N>], ids: &mut [Id]) -> Option<()> {
        let table @ Table { entries, slots, layout, .. } = self.table;
        for &Lookup { hash, .. } in if entries.len() > ENTRIES_IN_CACHE { lookups } else { &[] } {
            let (home, tag) = (layout.home(hash), layout.tag(hash, N == 4));
            let likely = (slots[home].load(Relaxed) ^ tag).min(slots[layout.after(home)].load(Relaxed) ^ tag);
            prefetch(entries, std::hint::select_unpredictable(likely <= layout.id_mask, likely, 0) as usize);
        }
        for lookup in lookups {
            ids[lookup.place] = self.intern(table, lookup.words, lookup.hash)?;
        }
        Some(())
    }

    /// Finds or adds a node (two words) or a leaf (four). The table is copied so that it can stay in registers.
    #[inline(always)]
    fn intern<const N: usize>(&mut self, table: Table<'_>, words: [u64; N], hash: u64) -> Option<Id> {
        if words.iter().fold(0, |all, word| all | word) == 0 {
            return Some(0);
        }
        let Table { slots, layout, .. } = table;
        let (tag, mut at) = (layout.tag(hash, N == 4), layout.home(hash));
        loop {
            let slot = slots[at].load(Acquire);
            if slot == 0 {
                let id = self.write_next(words)?;
                if !table.is_shared {
                    slots[at].store(tag | id, Release);
                } else if slots[at].compare_exchange(0, tag | id, AcqRel, Acquire).is_err() {
                    continue;
                }
                self.free &= self.free - 1;
                self.leaves = self.leaves & !(1 << (id % 64)) | u64::from(N == 4) << (id % 64);
                return Some(id);
            }
            let id = slot ^ tag;
            if id <= layout.id_mask {
                let theirs = table.words::<N>(id);
                if (0..N).fold(0, |differences, index| differences | theirs[index] ^ words[index]) == 0 {
                    return Some(id);
                }
            }
            at = layout.after(at);
        }
    }

    /// Writes the next free entry, without marking it as used.
    #[inline(always)]
    fn write_next<const N: usize>(&mut self, words: [u64; N]) -> Option<Id> {
        if self.free == 0 {
            self.claim()?;
        }
        let id = self.word? as Id * 64 + self.free.trailing_zeros();
        for (index, word) in self.table.entries[id as usize].iter().enumerate() {
            word.store(words.get(index).copied().unwrap_or(UNKNOWN.into()), Relaxed);
        }
        Some(id)
    }

    #[cold]
    fn claim(&mut self) -> Option<()> {
        self.release();
        while self.free == 0 {
            let word = self.claims.fetch_add(1, Relaxed);
            // Touches the next page early, since threads that met at a new page would all wait for it to be cleared.
            if self.table.is_shared && word.is_multiple_of(WORDS_A_PAGE) {
                self.table
                    .entries
                    .get((word + WORDS_A_PAGE) * 64)
                    .map(|entry| entry[0].compare_exchange(0, 0, Relaxed, Relaxed));
            }
            self.free = !self.table.used.get(word)?.load(Relaxed);
            (self.word, self.leaves) = (Some(word), self.table.leaves[word].load(Relaxed));
        }
        Some(())
    }

    fn release(&mut self) {
        if let Some(word) = self.word {
            self.table.used[word].store(!self.free, Relaxed);
            self.table.leaves[word].store(self.leaves, Relaxed);
        }
    }
}

impl Drop for Interner<'_> {
    fn drop(&mut self) {
        self.release();
        self.table.first_free.fetch_min(self.word.unwrap_or_else(|| self.claims.load(Relaxed)), Relaxed);
    }
}
