//! Draws a picture of part of the plane, at one byte for each texel.

use super::Plane;
use crate::engine::{Leaf, hashlife::Id, multistate::squares::states_of};
use crate::{
    Picture, Point, Rect, Viewport,
    grid::bits::{Word, ones},
};

/// A viewport in the engines' coordinates.
#[derive(Clone, Copy)]
pub(super) struct Window {
    /// The top-left corner, in texels.
    first: Point,
    /// A texel is `2^level` bits a side, and a cell `2^scale`.
    level: u32,
    scale: u32,
    width: u32,
    height: u32,
}

/// Returns the texels of a plane with the cells of some words, which are relative to `corner`.
pub(crate) fn paint_words(words: impl Iterator<Item = Word>, corner: Point, viewport: Viewport) -> Vec<u8> {
    Window::new(viewport, 0).texels_of(words, corner - Point::new(0, 1))
}

impl Window {
    fn new(Viewport { level, columns, rows, corner }: Viewport, scale: u32) -> Self {
        let Point { x, y } = corner.unwrap_or_default();
        let first = Point::new(x >> level, (y - 1) >> level);
        Self { first, level: level + scale, scale, width: columns.count, height: rows.count }
    }

    fn texels_of(self, words: impl Iterator<Item = Word>, corner: Point) -> Vec<u8> {
        let mut counts = vec![0u32; self.width as usize * self.height as usize];
        let near = |texel: i128| texel.clamp(-1 << 32, 1 << 32) as i64;
        // Words span at most 2^32 cells, so a wider texel can be taken as that wide, with its far edge in place.
        let level = self.level.min(32);
        let skipped = |at: i128| (1 << level) - ((!at & ((1 << self.level) - 1)) + 1).min(1 << level) as i64;
        let left = near((corner.x >> self.level) - self.first.x);
        let top = near((corner.y >> self.level) - self.first.y);
        let (skipped_columns, skipped_rows) = (skipped(corner.x), skipped(corner.y));
        let (columns, rows) = (0..i64::from(self.width), 0..i64::from(self.height));
        for word in words {
            let (start, mut bits) = (skipped_columns + i64::from(word.x), word.bits);
            let row = top + ((skipped_rows + i64::from(word.y)) >> level);
            while bits != 0 && rows.contains(&row) {
                let column = (start + i64::from(bits.trailing_zeros())) >> level;
                let beyond = bits & u64::MAX.unbounded_shl((((column + 1) << level) - start).min(64) as u32);
                if columns.contains(&(left + column)) {
                    let count = &mut counts[(row * columns.end + left + column) as usize];
                    *count = count.saturating_add((bits ^ beyond).count_ones());
                }
                bits = beyond;
            }
        }
        let texel = |live: u32| if self.level == 0 { Picture::ALIVE * live as u8 } else { self.shade(live.into()) };
        counts.into_iter().map(texel).collect()
    }

    fn area(self) -> Rect {
        let (Point { x, y }, level) = (self.first, self.level);
        let end = |start: i128, count: u32| ((start + i128::from(count)) << level) - 1;
        Rect { first: Point::new(x << level, y << level), last: Point::new(end(x, self.width), end(y, self.height)) }
    }

    /// Returns the column and row of the texel that has a tile's cell, if that is in or near the window.
    fn texel_of(self, cell: Point) -> (i32, i32) {
        let along = |at: i128, first: i128| (at as i64 >> self.level.min(63)).wrapping_sub(first as i64) as i32;
        (along(cell.x, self.first.x), along(cell.y, self.first.y))
    }

    fn index_of(self, (x, y): (i32, i32)) -> Option<usize> {
        ((x as u32) < self.width && (y as u32) < self.height).then(|| y as usize * self.width as usize + x as usize)
    }

    /// Returns the texel for a count of live cells. It rounds up, so that a single cell shows at any zoom.
    fn shade(self, live: f64) -> u8 {
        // A power of two, made directly because this runs for every texel.
        let one_over_area = f64::from_bits(u64::from(1023 - 2 * (self.level - self.scale)) << 52);
        let share = live * 255.0 * one_over_area;
        (share as u8).saturating_add(u8::from(f64::from(share as u8) < share))
    }

    /// Offers the states of a leaf's cells to their texels.
    fn draw_states(self, (left, top): (i32, i32), leaf: Leaf, has_marks: bool, states: &mut [u8]) {
        let shift = (self.level - self.scale).min(2);
        for (&state, at) in states_of(leaf).as_flattened().iter().zip(0..).filter(|(state, _)| **state != 0) {
            if let Some(index) = self.index_of((left + ((at % 4) >> shift), top + ((at / 4) >> shift))) {
                Picture::offer_state(&mut states[index], state, has_marks);
            }
        }
    }

    /// Draws a leaf, when texels are smaller than a leaf.
    fn draw_leaf(self, (left, top): (i32, i32), leaf: Leaf, texels: &mut [u8]) {
        let side = 1 << self.level;
        let mask = (1 << side) - 1;
        let firsts = u16::MAX / mask;
        for (rows, y) in leaf.0.chunks(side).zip(top..) {
            let any = rows.iter().fold(0, |all, row| all | row);
            let occupied = (0..side).fold(0, |all, shift| all | any >> shift) & firsts;
            for column in ones(occupied.into()) {
                let Some(index) = self.index_of((left + (column >> self.level) as i32, y)) else { continue };
                let live: u32 = rows.iter().map(|row| (row >> column & mask).count_ones()).sum();
                texels[index] = if self.level == self.scale {
                    Picture::ALIVE
                } else {
                    (live * 255).div_ceil(1 << (2 * (self.level - self.scale))) as u8
                };
            }
        }
    }
}

impl Plane {
    pub(super) fn texels(&mut self, viewport: Viewport) -> Vec<u8> {
        let (window, counted) = (Window::new(viewport, self.scale()), self.store.counted);
        let mut texels = vec![0; window.width as usize * window.height as usize];
        if texels.is_empty() {
            return texels;
        }
        let Some(tiles) = &self.tiles else {
            self.visit_nodes(&window, &mut |plane, (x, y), id, level| {
                if level <= window.level {
                    texels[y as usize * window.width as usize + x as usize] =
                        window.shade(plane.store.rough_count(id, level));
                } else {
                    window.draw_leaf((x, y), plane.store.leaf(id).masked(counted), &mut texels);
                }
            });
            return texels;
        };
        if window.level < Leaf::LEVEL {
            let leaves = tiles.leaves(0..tiles.sheets(), Some(window.area()));
            leaves.for_each(|(corner, leaf)| {
                window.draw_leaf(window.texel_of(corner), leaf.masked(counted), &mut texels)
            });
            return texels;
        }
        let mut counts = vec![0u32; texels.len()];
        tiles.count_leaves(window.area(), counted, |corner, live| {
            if let Some(index) = window.index_of(window.texel_of(corner)) {
                counts[index] = counts[index].saturating_add(live.into());
            }
        });
        for (texel, live) in texels.iter_mut().zip(counts) {
            *texel = window.shade(live.into());
        }
        texels
    }

    /// Returns a state for each texel, under a rule that has more than two.
    pub(in crate::universe) fn states(&mut self, viewport: Viewport) -> Vec<u8> {
        let window = Window::new(viewport, self.scale());
        let has_marks = self.automaton.has_marks();
        let mut states = vec![0; viewport.texels()];
        match &self.tiles {
            _ if states.is_empty() => {}
            Some(tiles) => tiles
                .leaves(0..tiles.sheets(), Some(window.area()))
                .for_each(|(corner, leaf)| window.draw_states(window.texel_of(corner), leaf, has_marks, &mut states)),
            None => self.visit_nodes(&window, &mut |plane, texel, mut id, level| {
                for level in (Leaf::LEVEL..level).rev() {
                    let children = plane.store.children(id).into_iter().filter(|&child| child != 0);
                    let live =
                        children.clone().find(|&child| !has_marks || plane.store.rough_count(child, level) > 0.0);
                    id = live.or(children.max()).unwrap_or_default();
                }
                window.draw_states(texel, plane.store.leaf(id), has_marks, &mut states);
            }),
        }
        states
    }

    /// Calls `visit` with the texel, id and level of each node in the window that is a leaf or fits in one texel.
    fn visit_nodes(&mut self, window: &Window, visit: &mut impl FnMut(&mut Self, (i32, i32), Id, u32)) {
        // The root straddles the origin, so it is never within one texel, but its quarters may be.
        let half = 1 << (self.root.level - 1).saturating_sub(window.level);
        let corner = Point::new(-half - window.first.x, -half - window.first.y);
        self.visit_quarters(self.root.id, self.root.level, corner, half, window, visit);
    }

    /// `corner` and `half`, the side of a quarter, are in the window's texels.
    fn visit_quarters(
        &mut self,
        node: Id,
        level: u32,
        corner: Point,
        half: i128,
        window: &Window,
        visit: &mut impl FnMut(&mut Self, (i32, i32), Id, u32),
    ) {
        let (children, level) = (self.store.children(node), level - 1);
        children.iter().for_each(|&child| self.store.prefetch(child));
        for (id, (right, down)) in children.into_iter().zip([(0, 0), (half, 0), (0, half), (half, half)]) {
            let (x, y) = (corner.x + right, corner.y + down);
            if id == 0 || x + half <= 0 || y + half <= 0 || x >= window.width.into() || y >= window.height.into() {
                continue;
            }
            if level <= window.level.max(Leaf::LEVEL) {
                visit(self, (x as i32, y as i32), id, level);
            } else {
                self.visit_quarters(id, level, Point::new(x, y), half >> 1, window, visit);
            }
        }
    }
}
