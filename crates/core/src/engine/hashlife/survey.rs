//! Reads a tree's cells, population and bounds without expanding it.

use std::ops::ControlFlow;

use super::entry::{Entry, FULL};
use super::{Id, Root, Square, Store};
use crate::{Count, Point, Rect, engine::Leaf};

const NODES_BETWEEN_POLLS: usize = 1 << 11;
const ENTRIES_A_LARGE_COUNT: usize = 64;

const SAMPLES: u32 = 16;
/// The level of the squares that are nearest to a tile in size.
const TILE_LEVEL: u32 = 6;
const TILES_A_SQUARE: f64 = 2.0;

impl Store {
    /// Returns the leaf with this corner.
    pub fn leaf_at(&self, root: Root, corner: Point) -> Leaf {
        let area = Rect::of_cell(corner);
        self.visit(root.square(), area, &mut |_, leaf| ControlFlow::Break(leaf)).break_value().unwrap_or_default()
    }

    /// Calls `visit` with each non-empty leaf that overlaps `area`, and its corner, until `visit` breaks.
    pub fn visit<B>(
        &self,
        square: Square,
        area: Rect,
        visit: &mut impl FnMut(Point, Leaf) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        if square.id == 0 || !area.meets(square.corner, square.level) {
            return ControlFlow::Continue(());
        }
        if square.level == Leaf::LEVEL {
            return visit(square.corner, self.leaf(square.id));
        }
        square.quarters(self.children(square.id)).into_iter().try_for_each(|quarter| self.visit(quarter, area, visit))
    }

    /// Counts the live cells in a square.
    pub fn population(&mut self, id: Id, level: u32) -> Count {
        self.count(id, level, &mut || false).unwrap_or_default()
    }

    /// Returns the population as a float. This is quicker where the count is small and already known.
    #[inline]
    pub fn rough_count(&mut self, id: Id, level: u32) -> f64 {
        self.small_count(id, level).map_or_else(|| self.population(id, level).to_f64(), f64::from)
    }

    /// Returns the exact population, or `None` if `stop` interrupts. Each node's count is computed once and cached.
    pub fn count(&mut self, id: Id, level: u32, stop: &mut dyn FnMut() -> bool) -> Option<Count> {
        let mut counted = 0usize;
        self.count_new(id, level, &mut || {
            counted += 1;
            counted.is_multiple_of(NODES_BETWEEN_POLLS) && stop()
        })
    }

    fn count_new(&mut self, id: Id, level: u32, stop: &mut impl FnMut() -> bool) -> Option<Count> {
        if let Some(known) = self.known_count(id, level) {
            return Some(known);
        }
        let (children, mut count) = (self.children(id), Count::default());
        children.iter().for_each(|&child| self.prefetch(child));
        for child in children {
            count = count + self.known_count(child, level - 1).or_else(|| self.count_new(child, level - 1, stop))?;
        }
        if let Some(small) = count.to_u128().and_then(|count| u32::try_from(count).ok()).filter(|&it| it < u32::MAX) {
            self.remember_counts([(id, small)]);
        } else {
            self.large_counts.insert(id, count);
        }
        (!stop()).then_some(count)
    }

    #[inline]
    pub(super) fn remember_counts(&mut self, counts: impl IntoIterator<Item = (Id, u32)>) {
        let entries: &mut [Entry] = bytemuck::cast_slice_mut(self.entries.bytes_mut());
        counts.into_iter().for_each(|(node, count)| entries[node as usize][FULL] |= u64::from(count + 1) << 32);
    }

    #[inline(always)]
    fn small_count(&self, id: Id, level: u32) -> Option<u32> {
        if level == Leaf::LEVEL || id == 0 {
            return Some(self.leaf(id).masked(self.counted).population());
        }
        ((self.entry(id)[FULL] >> 32) as u32).checked_sub(1)
    }

    #[inline(always)]
    fn known_count(&self, id: Id, level: u32) -> Option<Count> {
        // A square of level 15 has only 2^30 cells.
        let large = || (level > 15).then(|| self.large_counts.get(&id).copied()).flatten();
        self.small_count(id, level).map(|count| u128::from(count).into()).or_else(large)
    }

    /// Forgets the large counts if they take too much memory. They can be worked out again.
    pub(super) fn limit_large_counts(&mut self) {
        if self.large_counts.len() > self.capacity() / ENTRIES_A_LARGE_COUNT {
            self.large_counts = Default::default();
        }
    }

    /// Estimates how many tiles the cells would take, from how crowded the squares around a few of them are.
    pub fn estimate_tiles(&mut self, root: Root) -> f64 {
        let population = self.rough_count(root.id, root.level);
        let squares_a_cell = (0..SAMPLES).map(|sample| {
            let (mut id, mut rank) = (root.id, population * (f64::from(sample) + 0.5) / f64::from(SAMPLES));
            for level in (TILE_LEVEL..root.level).rev() {
                let mut passed = 0.0;
                for child in self.children(id).into_iter().filter(|&child| child != 0) {
                    if passed <= rank {
                        (id, rank) = (child, rank - passed);
                        passed = self.rough_count(child, level);
                    }
                }
            }
            1.0 / self.rough_count(id, TILE_LEVEL.min(root.level)).max(1.0)
        });
        TILES_A_SQUARE * population * squares_a_cell.sum::<f64>() / f64::from(SAMPLES)
    }

    pub fn bounds(&self, root: Root) -> Option<Rect> {
        let (left, right) = (self.outermost(root, [0, 2], [1, 3])?, self.outermost(root, [1, 3], [0, 2])?);
        let (top, bottom) = (self.outermost(root, [0, 1], [2, 3])?, self.outermost(root, [2, 3], [0, 1])?);
        Some(Rect { first: Point::new(left.first.x, top.first.y), last: Point::new(right.last.x, bottom.last.y) })
    }

    /// Returns a box that reaches as far as the cells do on the side where the `outer` quarters are. Its other sides
    /// mean nothing, since equal squares along that side are taken as one.
    fn outermost(&self, root: Root, outer: [usize; 2], inner: [usize; 2]) -> Option<Rect> {
        let (mut line, mut place) = (vec![root.id], root.square());
        while place.level > Leaf::LEVEL {
            let halves = |side: [usize; 2]| line.iter().flat_map(move |&id| side.map(|it| self.children(id)[it]));
            let side = if halves(outer).any(|id| id != 0) { outer } else { inner };
            line = halves(side).filter(|&id| id != 0).collect();
            line.sort_unstable();
            line.dedup();
            place = place.quarters([0; 4])[side[0]];
        }
        line.into_iter()
            .filter_map(|id| Rect::of_rows(&self.leaf(id).0.map(u64::from), place.corner))
            .reduce(Rect::union)
    }
}
