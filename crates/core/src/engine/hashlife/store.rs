//! The memory that holds a tree's entries, and the index that finds them by content.

use std::sync::atomic::{AtomicU64, AtomicUsize};
use std::sync::{Arc, Weak};

use rustc_hash::FxHashMap;
use zerocopy::{FromBytes, IntoBytes, KnownLayout};

use super::entry::{self, Entry, IndexLayout};
use super::intern::{Interner, Table};
use super::{Id, Root, collect::Marking, grow::Growth, pages::Pages, prefetch::prefetch, reindex::Reindexing};
use crate::{Count, engine::Leaf};

/// The bytes for an entry, its slots, its hits, and its share of the bitmaps and of a collection's lists.
const BYTES_AN_ENTRY: u64 = 42;
const FIRST_CAPACITY: usize = 1 << 10;
/// This limit leaves room in a slot for a bit of the hash besides the id.
const MOST_CAPACITY: u64 = 1 << 30;

/// Holds the entries. They never move, so an id is valid for as long as a root, a pin or a result leads to it.
pub(crate) struct Store {
    /// The bits of a leaf that count in the population.
    pub counted: Leaf,
    pub(super) entries: Pages,
    pub(super) slots: Pages,
    /// A bit for each entry that is in use.
    pub(super) used: Vec<u64>,
    /// A bit for each entry that is a leaf.
    pub(super) leaves: Vec<u64>,
    /// For each node, how often its result has lately been reused. It is empty until a collection is in sight.
    pub(super) hits: Vec<u8>,
    /// The words of `used` before this one are full.
    pub(super) first_free: AtomicUsize,
    pub(super) pins: Vec<Weak<Root>>,
    /// The populations that are too large for their nodes to hold.
    pub(super) large_counts: FxHashMap<Id, Count>,
    pub(super) growth: Option<Growth>,
    /// Whether the system has refused it more memory.
    pub(super) cannot_grow: bool,
    pub(super) marking: Option<Marking>,
    pub(super) reindexing: Option<Reindexing>,
}

impl Store {
    /// Creates a small store that expects to be allowed up to `memory` bytes.
    pub fn new(memory: u64, counted: Leaf) -> Self {
        let mut used = vec![0; FIRST_CAPACITY / 64];
        used[0] = 1;
        Self {
            counted,
            entries: Pages::small(FIRST_CAPACITY * size_of::<Entry>(), capacity_within(memory) * size_of::<Entry>()),
            slots: Pages::small(IndexLayout::bytes(FIRST_CAPACITY), 0),
            leaves: vec![0; used.len()],
            used,
            hits: Vec::new(),
            first_free: 0.into(),
            pins: Vec::new(),
            large_counts: FxHashMap::default(),
            growth: None,
            cannot_grow: false,
            marking: None,
            reindexing: None,
        }
    }

    pub fn capacity(&self) -> usize {
        self.used.len() * 64
    }

    pub fn bytes(&self) -> u64 {
        self.growth.as_ref().map_or(self.capacity(), |growth| growth.capacity) as u64 * BYTES_AN_ENTRY
    }

    /// Keeps a tree through collections for as long as the handle lives.
    pub fn pin(&mut self, root: Root) -> Arc<Root> {
        if self.pins.len() == self.pins.capacity() {
            self.pins.retain(|pin| pin.strong_count() > 0);
        }
        let pin = Arc::new(root);
        self.pins.push(Arc::downgrade(&pin));
        pin
    }

    pub fn has_pins(&self) -> bool {
        self.pins.iter().any(|pin| pin.strong_count() > 0)
    }

    pub fn has_pinned(&self, root: &Arc<Root>) -> bool {
        self.pins.iter().any(|pin| pin.as_ptr() == Arc::as_ptr(root))
    }

    #[inline]
    pub(super) fn entry(&self, id: Id) -> Entry {
        bytemuck::cast_slice(self.entries.bytes())[id as usize]
    }

    #[inline]
    pub fn prefetch(&self, id: Id) {
        prefetch(self.entries.bytes(), id as usize * size_of::<Entry>());
    }

    #[inline]
    pub fn children(&self, node: Id) -> [Id; 4] {
        let [top, bottom, ..] = self.entry(node);
        entry::children([top, bottom])
    }

    #[inline]
    pub fn leaf(&self, leaf: Id) -> Leaf {
        Leaf::from_words(self.entry(leaf))
    }

    /// Returns a view of the store that threads can share.
    pub(super) fn table(&mut self) -> Table<'_> {
        // A collection that is part-way through would not know of new entries.
        self.marking = None;
        Table {
            layout: IndexLayout::new(self.capacity()),
            entries: atomic(self.entries.bytes_mut()),
            slots: atomic(self.slots.bytes_mut()),
            used: atomic::<AtomicU64>(self.used.as_mut_bytes()),
            leaves: atomic(self.leaves.as_mut_bytes()),
            hits: atomic(&mut self.hits),
            first_free: &self.first_free,
            is_shared: false,
        }
    }

    /// Adds entries. Returns `None` if the store filled up, in which case the caller must make room and try again.
    pub fn build<T>(&mut self, build: impl FnOnce(&mut Interner<'_>) -> Option<T>) -> Option<T> {
        let table = self.table();
        build(&mut Interner::new(table, &table.claims()))
    }
}

pub(crate) fn capacity_within(memory: u64) -> usize {
    let addressable = (isize::MAX as u64 / BYTES_AN_ENTRY).min(MOST_CAPACITY);
    (memory / BYTES_AN_ENTRY).min(addressable) as usize / 64 * 64
}

fn atomic<T: FromBytes + IntoBytes + KnownLayout>(bytes: &mut [u8]) -> &[T] {
    <[T]>::mut_from_bytes(bytes).unwrap_or_else(|_| unreachable!("the store is aligned, and holds whole entries"))
}
