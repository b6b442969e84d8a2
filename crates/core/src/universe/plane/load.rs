//! Puts the cells of patterns and grids on a plane.

use std::collections::HashSet;

use super::Plane;
use crate::engine::hashlife::{Place, Root, TreeBuilder, capacity_within};
use crate::engine::{Leaf, Tiles, leaf::LEAVES_A_BATCH};
use crate::universe::{LEAST_MEMORY, Result, Universe};
use crate::{Pattern, Point, Rect, UniverseError, grid::bits::Word};

/// The number of words that are sampled to judge a pattern. Smaller patterns take little room in any form.
const SAMPLE_WORDS: usize = 1 << 15;

/// How a pattern is put on a new plane.
#[derive(Clone, Copy)]
enum Route {
    PaintTiles,
    PaintTree,
    BuildTree,
}

impl Route {
    /// Chooses a route. Also returns the bytes that it takes besides the plane: the pattern's own, and any lists.
    fn of(pattern: &Pattern, (corner, live): (Point, Rect), memory: u64) -> (Self, u64) {
        // A word meets at most five leaves.
        let leaves = 5 * pattern.words().len() as u64;
        let left = memory.saturating_sub(pattern.bytes());
        let lists = TreeBuilder::most_list_bytes(live, leaves);
        // Tiles that fill up and are dropped do not give their memory back to the system.
        let fit_tiles = |leaves| Tiles::most_bytes(live, leaves).is_some_and(|it| it <= left.max(LEAST_MEMORY) / 3 * 2);
        if !is_scattered(pattern) && (fit_tiles(leaves) || fit_tiles(most_leaves(pattern, corner))) {
            (Self::PaintTiles, pattern.bytes())
        } else if lists > left / 8 {
            (Self::PaintTree, pattern.bytes())
        } else {
            (Self::BuildTree, pattern.bytes() + lists)
        }
    }
}

impl Plane {
    /// Creates a plane with a pattern's cells, rule and generation. Its top-left cell is at its position, or else at
    /// the origin. The pattern counts against the memory while the plane is made.
    pub fn from_pattern(pattern: &Pattern, memory: u64) -> Result<Self> {
        let mut plane = Self::new(pattern.automaton.clone(), memory);
        plane.set_generation(pattern.generation);
        let Some((corner, live)) = inner_corner_and_bounds(pattern) else { return Ok(plane) };
        let words = pattern.words().iter().copied();
        let (route, taken) = Route::of(pattern, (corner, live), memory);
        plane.set_aside(taken)?;
        plane.tiles.take_if(|_| !matches!(route, Route::PaintTiles));
        match route {
            Route::PaintTiles | Route::PaintTree => plane.add_words(words, corner.to_public())?,
            Route::BuildTree => {
                let mut tree = TreeBuilder::new(&mut plane.store, plane.memory, corner, live);
                let root = each_leaf(words, corner, |place, leaf| tree.add(place, leaf).ok_or(()));
                plane.root =
                    root.ok().and_then(|()| tree.finish()).ok_or(UniverseError::OutOfMemory(plane.generation))?;
            }
        }
        plane.set_memory(memory);
        Ok(plane)
    }

    /// Lowers the memory limit by what the cells take where they are being copied from.
    fn set_aside(&mut self, bytes: u64) -> Result<()> {
        self.set_memory(self.memory.checked_sub(bytes).ok_or(UniverseError::OutOfMemory(self.generation))?);
        Ok(())
    }

    /// Fails as [`Plane::from_pattern`] would, but makes the plane only if the pattern might not fit.
    pub(crate) fn check_room_for(pattern: &Pattern, memory: u64) -> Result<()> {
        let Some((corner, live)) = inner_corner_and_bounds(pattern) else { return Ok(()) };
        let mut plane = Self::new(pattern.automaton.clone(), memory);
        let (route, taken) = Route::of(pattern, (corner, live), memory);
        let has_room = plane.set_aside(taken).is_ok();
        let surely_fits = has_room
            && match route {
                Route::PaintTiles => true,
                Route::PaintTree => false,
                Route::BuildTree => {
                    most_entries(live, most_leaves(pattern, corner)) <= capacity_within(plane.memory) as u64
                }
            };
        if surely_fits { Ok(()) } else { Self::from_pattern(pattern, memory).map(drop) }
    }

    /// Adds the live cells of words, which must come row by row.
    pub fn add_words(&mut self, words: impl Iterator<Item = Word> + Clone, corner: Point) -> Result<()> {
        let too_far = UniverseError::TooFar(self.generation);
        let corner = corner.to_engine().ok_or(too_far)?;
        if self.begin_edit().is_some_and(|tiles| tiles.paint_words(words.clone(), corner).is_ok()) {
            return Ok(());
        }
        let (Point { x: left, y: top }, mut leaves) = (Leaf::locate(corner).0, Vec::new());
        each_leaf(words, corner, |(column, row), leaf| {
            let corner = Point::new(left + 16 * i128::from(column), top + 16 * i128::from(row));
            corner.to_public().to_engine().ok_or(too_far)?;
            if leaves.len() == LEAVES_A_BATCH {
                self.paint_leaves(&mut leaves, true)?;
                leaves.clear();
            }
            leaves.push((corner, leaf));
            Ok(())
        })?;
        self.paint_leaves(&mut leaves, true)
    }
}

/// Returns the top-left of a pattern's box and the bounds of its live cells, if any, in the engines' coordinates.
fn inner_corner_and_bounds(pattern: &Pattern) -> Option<(Point, Rect)> {
    let corner = pattern.position.unwrap_or_default();
    let Rect { first, last } = pattern.live_bounds()?.moved(corner).into();
    Some((Point::from(corner).to_engine()?, Rect { first: first.to_engine()?, last: last.to_engine()? }))
}

/// Cuts words that come row by row into leaves, in reading order. A leaf that two words of a row meet comes in parts.
fn each_leaf<E>(
    words: impl Iterator<Item = Word> + Clone,
    corner: Point,
    mut visit: impl FnMut(Place, Leaf) -> Result<(), E>,
) -> Result<(), E> {
    let (skipped_columns, skipped_rows) = ((corner.x & 15) as u32, (corner.y & 15) as u32);
    let (mut words, mut rows, mut stack) = (words.peekable(), Vec::new(), Vec::new());
    let row_of = |word: &Word| (word.y + skipped_rows) / 16;
    while let Some(row) = words.peek().map(row_of) {
        // The rows of cells are merged where they lie, since a copy of them could pass the memory limit.
        while let Some(first) = words.next_if(|word| row_of(word) == row) {
            rows.push((first, words.clone()));
            while words.next_if(|word| word.y == first.y).is_some() {}
        }
        while let Some(x) = rows.iter().map(|(word, _)| word.x).min() {
            stack.clear();
            rows.retain_mut(|(word, rest)| {
                word.x != x || {
                    stack.push(*word);
                    rest.next().filter(|next| next.y == word.y).map(|next| *word = next).is_some()
                }
            });
            let mut unvisited = u128::from(stack.iter().fold(0, |all, word| all | word.bits)) << skipped_columns;
            while unvisited != 0 {
                let (first, mut leaf) = (unvisited.trailing_zeros() & !15, Leaf::default());
                for word in &stack {
                    let bits = u128::from(word.bits) << skipped_columns >> first;
                    leaf.0[(word.y + skipped_rows) as usize % 16] = bits as u16;
                }
                visit(((x + first) / 16, row), leaf)?;
                unvisited &= !(0xffff << first);
            }
        }
    }
    Ok(())
}

/// Returns the most leaves that a pattern can need, by assuming that no two words share a leaf.
fn most_leaves(pattern: &Pattern, corner: Point) -> u64 {
    let leaf_of = |bit: u32| (bit + (corner.x & 15) as u32) / 16;
    let leaves_met = |word: &Word| leaf_of(word.bits.ilog2()) - leaf_of(word.bits.trailing_zeros()) + 1;
    pattern.words().iter().map(leaves_met).map(u64::from).sum()
}

/// Bounds a tree's entries. No level has more squares than the leaves or the bounds allow, and the empty one adds 1.
fn most_entries(Rect { first, last }: Rect, leaves: u64) -> u64 {
    let squares = |level: u32| {
        let along = |from: i128, to: i128| ((to >> level) - (from >> level) + 1) as u64;
        leaves.min(along(first.x, last.x) * along(first.y, last.y))
    };
    1 + (Leaf::LEVEL..=Root::level_for([first, last])).map(squares).sum::<u64>()
}

/// Returns whether a pattern has many small objects far apart, which each take a tile or more but only a few nodes.
fn is_scattered(pattern: &Pattern) -> bool {
    let (words, (width, height)) = (pattern.words(), pattern.extent());
    if words.len() < SAMPLE_WORDS || width * height / (words.len() as u64) < 1024 {
        return false;
    }
    let sample = &words[(words.len() - SAMPLE_WORDS) / 2..][..SAMPLE_WORDS];
    let squares: HashSet<_> = sample.iter().map(|word| (word.x, word.y / 64)).collect();
    squares.len() * 8 > SAMPLE_WORDS
}
