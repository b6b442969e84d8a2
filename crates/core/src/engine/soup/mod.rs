//! A small part of the plane, made for running one soup after another.
//!
//! It works as the plane's [tiles](super::tiles) do, but its tiles are smaller, so that less is stepped around a small
//! reaction, and they are in a fixed array, so that starting a soup allocates nothing.

mod kernel;
mod strips;
mod tile_set;

use fearless_simd::{Level, Simd, dispatch, prelude::*};

use super::{Engine, SquareLogic};
use crate::{Automaton, Cell, Region};
use kernel::Passes;
use strips::{HALO, Strips};
use tile_set::{SIDE, TILES, area_between};

pub use tile_set::TileSet;

/// The side of a tile with its halo.
const WINDOW: usize = SIDE + 2 * HALO;

/// About 1,500x1,500 cells around the origin, under a rule with two states and a range of 1.
///
/// It steps only the tiles that are awake. A tile sleeps while it and the cells around it are as they were eight
/// generations earlier.
///
/// ```
/// use vivarium_core::{Automaton, Cell, Engine, SoupBoard};
///
/// let rule = Automaton::LIFE;
/// let mut board = SoupBoard::new(&Engine::new(1), &rule).ok_or("the rule does not suit")?;
/// board.set(&[0, 1, 2, 3, 4].map(|x| Cell::new(x, 0)), true);
/// while !board.awake().is_empty() {
///     board.advance(1);
/// }
/// assert_eq!(board.population(board.used(), u64::MAX), 12);
/// # Ok::<(), &str>(())
/// ```
pub struct SoupBoard<'a> {
    level: Level,
    logic: SquareLogic<'a>,
    tiles: Tiles,
    generation: u64,
}

struct Tiles {
    now: Strips,
    /// The cells of one pass ago. A sleeping tile would turn into these again.
    before: Strips,
    awake: TileSet,
    /// The tiles that may not sleep after the next pass, since `before` does not lead to `now` there.
    edited: TileSet,
    used: TileSet,
    has_overflowed: bool,
}

impl<'a> SoupBoard<'a> {
    /// The generations in a pass.
    pub const PASS: u64 = HALO as u64;

    /// Creates an empty board that uses an engine's vector instructions, or returns `None` if the rule does not suit it.
    pub fn new(engine: &Engine, automaton: &'a Automaton) -> Option<Self> {
        let suits = automaton.states() == 2 && automaton.larger().is_none() && !automaton.fills_empty_space();
        suits.then(|| {
            let runs = dispatch!(engine.level, simd => vectors_a_square(simd));
            let (now, before, (awake, edited, used)) = (Strips::new(runs), Strips::new(runs), Default::default());
            let tiles = Tiles { now, before, awake, edited, used, has_overflowed: false };
            Self { level: engine.level, logic: engine.square_logic(automaton), tiles, generation: 0 }
        })
    }

    /// Returns the cells that can be [set](Self::set).
    pub fn area() -> Region {
        area_between((2, 2), (TILES - 3, TILES - 3))
    }

    /// Returns the generations since the board was cleared.
    pub fn generation(&self) -> u64 {
        self.generation
    }

    /// Returns whether cells have reached the board's edge. It then stops stepping, and must be cleared.
    pub fn has_overflowed(&self) -> bool {
        self.tiles.has_overflowed
    }

    /// Returns the tiles that the next pass will step.
    pub fn awake(&self) -> &TileSet {
        &self.tiles.awake
    }

    /// Returns the tiles that have been set or stepped. Every other tile is empty.
    pub fn used(&self) -> &TileSet {
        &self.tiles.used
    }

    /// Kills every cell, and returns to generation 0.
    pub fn clear(&mut self) {
        let Tiles { now, before, awake, edited, used, has_overflowed } = &mut self.tiles;
        for tile in used.places() {
            now.clear(tile);
            before.clear(tile);
        }
        [awake, edited, used].into_iter().for_each(TileSet::clear);
        (*has_overflowed, self.generation) = (false, 0);
    }

    /// Makes some cells alive, or dead. If one is outside the board's [area](Self::area), it overflows instead.
    pub fn set(&mut self, cells: &[Cell], alive: bool) {
        let Some(bounds) = Region::of_cells(cells.iter().copied()) else { return };
        let tiles = &mut self.tiles;
        tiles.has_overflowed |= !Self::area().covers(bounds);
        if !tiles.has_overflowed {
            cells.iter().for_each(|&cell| tiles.now.set(cell, alive));
            tiles.awake.cover(bounds.grown(HALO as i64));
            tiles.edited.cover(bounds.grown(HALO as i64));
            tiles.used.cover(bounds.grown(HALO as i64));
        }
    }

    /// Runs for a number of [passes](Self::PASS).
    pub fn advance(&mut self, passes: u64) {
        self.run(passes, HALO as u32);
    }

    /// Runs for one generation, which wakes every tile that has been used.
    pub fn step(&mut self) {
        self.tiles.awake.add_all(&self.tiles.used);
        self.run(1, 1);
        self.tiles.awake.add_all(&self.tiles.used);
        self.tiles.edited.add_all(&self.tiles.awake);
    }

    fn run(&mut self, count: u64, generations: u32) {
        self.logic.at_generation(self.generation.into()).run(Passes { tiles: &mut self.tiles, count, generations });
        self.generation += count * u64::from(generations);
    }

    /// Counts the live cells of some tiles. It may stop counting once there are more than `most`.
    pub fn population(&self, tiles: &TileSet, most: u64) -> u64 {
        dispatch!(self.level, _ => population(&self.tiles.now, tiles, most))
    }

    /// Works like [`SoupBoard::population`], for the cells of a pass ago.
    pub fn previous_population(&self, tiles: &TileSet, most: u64) -> u64 {
        dispatch!(self.level, _ => population(&self.tiles.before, tiles, most))
    }

    /// Returns whether the sleeping tiles that meet an area are empty, and were a pass ago.
    pub fn sleeps_empty_around(&self, area: Region) -> bool {
        let Tiles { now, before, awake, used, .. } = &self.tiles;
        let is_empty = |tile| now.is_empty(tile) && before.is_empty(tile);
        used.places_in(area).all(|(x, y)| awake.columns[x] >> y & 1 == 1 || is_empty((x, y)))
    }

    /// Replaces a list with the live cells of some tiles. Their order depends only on the cells and the processor.
    pub fn read(&self, tiles: &TileSet, cells: &mut Vec<Cell>) {
        dispatch!(self.level, _ => read(&self.tiles.now, tiles, cells));
    }

    /// Works like [`SoupBoard::read`], for the cells of a pass ago.
    pub fn read_previous(&self, tiles: &TileSet, cells: &mut Vec<Cell>) {
        dispatch!(self.level, _ => read(&self.tiles.before, tiles, cells));
    }
}

#[inline(always)]
fn population(strips: &Strips, tiles: &TileSet, most: u64) -> u64 {
    let mut count = 0;
    for tile in tiles.places() {
        count += u64::from(strips.population(tile));
        if count > most {
            break;
        }
    }
    count
}

#[inline(always)]
fn read(strips: &Strips, tiles: &TileSet, cells: &mut Vec<Cell>) {
    cells.clear();
    for tile in tiles.places() {
        strips.read(tile, cells);
    }
}

fn vectors_a_square<S: Simd>(_: S) -> usize {
    WINDOW / S::u32s::LEN
}
