//! Makes a tree from its leaves upwards, so that each square is looked up once and none is left as garbage.

use super::intern::{LOOKUPS_A_BATCH, Lookup};
use super::{Id, Root, Store, entry};
use crate::engine::{Leaf, leaf::LEAVES_A_BATCH};
use crate::{Point, Rect};

/// A square's column and row among those of its level, counted from the one that has the tree's `corner`.
pub(crate) type Place = (u32, u32);

/// A square that has no parent yet.
#[derive(Clone, Copy)]
struct PendingSquare {
    place: Place,
    id: Id,
    population: u32,
}

/// The squares of one level that have no parent yet, in reading order.
struct Tier {
    pending: Vec<PendingSquare>,
    /// Where the square at (0, 0) is within its parent.
    offset: Place,
}

/// Builds a tree of fewer than 2^32 live cells. Its methods return `None` if the tree does not fit the memory.
pub(crate) struct TreeBuilder<'a> {
    store: &'a mut Store,
    memory: u64,
    leaves: Vec<(Place, Leaf)>,
    /// One tier for each level, from the leaves' up to the root's.
    tiers: Vec<Tier>,
}

impl<'a> TreeBuilder<'a> {
    /// Starts a tree for cells whose bounds are exactly `live`.
    pub fn new(store: &'a mut Store, memory: u64, corner: Point, live: Rect) -> Self {
        let root = Root::level_for([live.first, live.last]);
        let half = 1 << (root - 1);
        let tier = |level| {
            let half_of = |at: i128| ((at + half) >> level & 1) as u32;
            Tier { pending: Vec::new(), offset: (half_of(corner.x), half_of(corner.y)) }
        };
        Self { store, memory, leaves: Vec::new(), tiers: (Leaf::LEVEL..=root).map(tier).collect() }
    }

    /// Returns the most bytes that the lists take for this many leaves. A tier holds two rows of squares and a batch.
    pub fn most_list_bytes(Rect { first, last }: Rect, leaves: u64) -> u64 {
        let across = |level| ((last.x - first.x) >> level) as u64 + 2;
        let pending = |level| leaves.min(2 * across(level) + LEAVES_A_BATCH as u64);
        (Leaf::LEVEL..=Root::level_for([first, last])).map(pending).sum::<u64>() * size_of::<PendingSquare>() as u64
    }

    /// Adds a leaf. Leaves must come in reading order, and one leaf may come in several parts.
    #[inline]
    pub fn add(&mut self, place: Place, leaf: Leaf) -> Option<()> {
        if let Some((_, last)) = self.leaves.last_mut().filter(|(last, _)| *last == place) {
            *last = last.painted(leaf, true);
            return Some(());
        }
        if self.leaves.len() == LEAVES_A_BATCH {
            self.store_ready(Some(place.1))?;
        }
        self.leaves.push((place, leaf));
        Some(())
    }

    pub fn finish(mut self) -> Option<Root> {
        self.store_ready(None)?;
        let level = Leaf::LEVEL + self.tiers.len() as u32 - 1;
        Some(self.tiers.last()?.pending.first().map_or(Root::EMPTY, |root| Root { id: root.id, level }))
    }

    /// Stores the leaves so far, and every node that is wholly above the row of leaves that is still open.
    fn store_ready(&mut self, mut open_row: Option<u32>) -> Option<()> {
        let leaves = self.leaves.drain(..).map(|(place, leaf)| (place, leaf.words(), leaf.population()));
        store_all(self.store, self.memory, leaves, &mut self.tiers[0].pending)?;
        for level in 1..self.tiers.len() {
            let [Tier { pending, offset }, above] = self.tiers.get_disjoint_mut([level - 1, level]).ok()?;
            let parent_row = |row: u32| (row + offset.1) / 2;
            open_row = open_row.map(parent_row);
            let ready = pending.partition_point(|it| open_row.is_none_or(|open| parent_row(it.place.1) < open));
            let parents = Parents { upper: &[], lower: &[], row: 0, rest: &pending[..ready], offset: *offset };
            store_all(self.store, self.memory, parents, &mut above.pending)?;
            pending.drain(..ready);
        }
        Some(())
    }
}

/// Stores squares and adds them to `pending`. Each is its place, the words that identify it, and its population.
fn store_all<const N: usize>(
    store: &mut Store,
    memory: u64,
    mut squares: impl Iterator<Item = (Place, [u64; N], u32)>,
    pending: &mut Vec<PendingSquare>,
) -> Option<()> {
    let (mut lookups, mut ids) = ([Lookup::NONE; LOOKUPS_A_BATCH], [0; LOOKUPS_A_BATCH]);
    loop {
        let (first, table) = (pending.len(), store.table());
        for (index, (place, words, population)) in squares.by_ref().take(LOOKUPS_A_BATCH).enumerate() {
            lookups[index] = table.begin(words, index);
            pending.push(PendingSquare { place, id: 0, population });
        }
        let batch = &mut pending[first..];
        if batch.is_empty() {
            return Some(());
        }
        // A collection would find nothing to free, and would not know of the pending squares.
        while store.build(|interner| interner.finish(&lookups[..batch.len()], &mut ids)).is_none() {
            store.grow_at_once(memory).then_some(())?;
        }
        batch.iter_mut().zip(ids).for_each(|(square, id)| square.id = id);
        // Only nodes have room for a count.
        if N == 2 {
            store.remember_counts(batch.iter().map(|node| (node.id, node.population)));
        }
    }
}

/// An iterator over the nodes that whole rows of pending squares make up, in reading order.
struct Parents<'a> {
    /// What is left of the two rows of children in one `row` of nodes.
    upper: &'a [PendingSquare],
    lower: &'a [PendingSquare],
    row: u32,
    rest: &'a [PendingSquare],
    offset: Place,
}

impl Iterator for Parents<'_> {
    type Item = (Place, entry::Key, u32);

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        let (right, down) = self.offset;
        if self.upper.is_empty() && self.lower.is_empty() {
            self.row = (self.rest.first()?.place.1 + down) / 2;
            [self.upper, self.lower] = [0, 1].map(|half| {
                let count = self.rest.iter().take_while(|it| it.place.1 + down == 2 * self.row + half).count();
                self.rest.split_off(..count).unwrap_or_default()
            });
        }
        let next_column = |row: &[PendingSquare]| row.first().map_or(u32::MAX, |it| it.place.0 + right);
        let column = next_column(self.upper).min(next_column(self.lower)) / 2;
        let (mut children, mut population) = ([0; 4], 0);
        for (row, halves) in [&mut self.upper, &mut self.lower].into_iter().zip(children.as_chunks_mut::<2>().0) {
            // Which quarters are there is as good as random, so nothing branches on it.
            for (child, half) in halves.iter_mut().zip(0..) {
                let Some(square) = row.first() else { break };
                let is_child = u32::from(square.place.0 + right == 2 * column + half);
                *child = square.id * is_child;
                population += square.population * is_child;
                *row = &row[is_child as usize..];
            }
        }
        Some(((column, self.row), entry::key(children), population))
    }
}
