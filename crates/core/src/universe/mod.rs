//! Boards that can be run, whatever their rule and shape.
//!
//! [`new`] and [`from_grid`] pick the engine that suits a board, and everything else goes through [`Universe`].
//!
//! ```
//! use vivarium_core::{Automaton, Engine, Point, Topology, universe};
//!
//! let r_pentomino = [(1, 0), (2, 0), (0, 1), (1, 1), (1, 2)].map(|(x, y)| Point::new(x, y));
//! let mut board = universe::new(Topology::PLANE, Automaton::LIFE, 64 << 20);
//! board.set(&r_pentomino, true)?;
//! board.advance(&mut Engine::new(1), 1 << 40)?;
//! assert_eq!(board.population().to_u128(), Some(116));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod budget;
mod error;
mod grid;
pub(crate) mod plane;
mod state_plane;
mod window;

use std::{any::Any, io, ops::ControlFlow, sync::Arc};

pub use budget::Budget;
pub use error::{Result, UniverseError};
pub use grid::GridUniverse;

pub use crate::grid::bits::Word;
use crate::{
    Automaton, Cell, Count, Edges, Engine, Grid, Pattern, Point, Rect, Size, Topology,
    engine::{Leaf, multistate::squares},
    picture::{Picture, Viewport},
};
use plane::Plane;
use state_plane::StatePlane;

/// The last generation that a universe can reach.
pub const LAST_GENERATION: u128 = (1 << 127) - 1;
/// A lower memory limit is taken as this many bytes.
pub const LEAST_MEMORY: u64 = 256 << 10;
const BLOCKS_A_BATCH: usize = 4096;
/// The work between two chances to cancel a run.
const CANCELLABLE: Budget = Budget::Work(6_400_000);

/// Creates an empty board.
///
/// On an infinite board, its cells, snapshots and caches may take `memory` bytes, and at times an eighth more. A grid
/// takes one bit for each cell, and up to eight more for its states, whatever the limit.
pub fn new(topology: Topology, automaton: Automaton, memory: u64) -> Box<dyn Universe> {
    if needs_grid(topology, &automaton) {
        Box::new(GridUniverse::empty(topology, automaton, memory))
    } else {
        new_tree(automaton, memory)
    }
}

/// Returns whether a board must be held as a grid. Tiles and HashLife have no edges, and suit only some of Larger than Life.
pub(crate) fn needs_grid(topology: Topology, automaton: &Automaton) -> bool {
    topology != Topology::PLANE || !squares::suits(automaton)
}

/// Returns whether a universe can be run, as a [tree](new_tree) may not.
pub(crate) fn can_run(universe: &dyn Universe) -> bool {
    universe.method() == Method::BitGrid || !needs_grid(universe.topology(), &universe.automaton())
}

/// Creates a plane that can hold its cells as a tree. It must not be run if it [needs a grid](needs_grid).
pub(crate) fn new_tree(automaton: Automaton, memory: u64) -> Box<dyn Universe> {
    Plane::new(automaton, memory).into_universe()
}

/// Returns the tiles or tree that hold a universe's cells, unless it is a grid.
pub(crate) fn plane_in(universe: &mut dyn Universe) -> Option<&mut Plane> {
    let universe: &mut dyn Any = universe;
    if universe.is::<Plane>() {
        universe.downcast_mut()
    } else {
        universe.downcast_mut().map(|StatePlane(plane)| plane)
    }
}

/// Copies all the cells of one universe to another, moved by `step`. Those that have no place there are dropped.
pub(crate) fn copy_cells(from: &dyn Universe, to: &mut dyn Universe, step: Point) -> Result<()> {
    let area = to.topology().limits().moved(-step);
    let Some(live) = from.bounds().and_then(|live| live.intersection(area)) else { return Ok(()) };
    if let Some(grid) = (to as &mut dyn Any).downcast_mut::<GridUniverse>() {
        grid.make_room_for(live.moved(step), 0)?;
    }
    let (mut blocks, mut outcome) = (Vec::new(), Ok(()));
    _ = from.read_blocks(area, &mut |block| {
        blocks.push(Block { corner: block.corner + step, ..block });
        if blocks.len() == BLOCKS_A_BATCH {
            outcome = to.write_blocks(&std::mem::take(&mut blocks), true);
        }
        if outcome.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    outcome.and_then(|()| to.write_blocks(&blocks, true))
}

/// Creates a board with a grid's cells around its [origin](Topology::origin). Cells that do not fit are dropped.
pub fn from_grid(grid: &Grid, topology: Topology, automaton: Automaton, memory: u64) -> Result<Box<dyn Universe>> {
    from_grid_at(grid, Point::default(), topology, automaton, memory)
}

/// Works like [`from_grid`], but on the plane it puts the grid's centre at `centre`.
pub(crate) fn from_grid_at(
    grid: &Grid,
    centre: Point,
    topology: Topology,
    automaton: Automaton,
    memory: u64,
) -> Result<Box<dyn Universe>> {
    let corner = Rect::around(centre, grid.size()).first;
    if let Some(size) = topology.size() {
        return Ok(Box::new(GridUniverse::on(grid.resized(size), topology, automaton)));
    } else if !needs_grid(topology, &automaton) && automaton.states() == 2 {
        let mut plane = Plane::new(automaton, memory);
        plane.add_words(grid.live_words(), corner)?;
        return Ok(Box::new(plane));
    }
    let mut universe = new(topology, automaton.clone(), memory);
    copy_cells(&GridUniverse::new(grid.clone(), automaton), &mut *universe, corner)?;
    Ok(universe)
}

/// Creates a board with a pattern's cells where its file puts them, and its rule and generation.
pub(crate) fn from_pattern(pattern: &Pattern, topology: Topology, memory: u64) -> Result<Box<dyn Universe>> {
    let automaton = pattern.automaton.clone();
    let mut universe: Box<dyn Universe> = match topology.grid() {
        Some((size, edges)) => Box::new(GridUniverse::on(pattern.place(size, edges).0, topology, automaton)),
        None if needs_grid(topology, &automaton) => Box::new(GridUniverse::around(pattern, topology, memory)?),
        None if automaton.states() > 2 => Box::new(StatePlane::from_pattern(pattern, memory)?),
        None => Box::new(Plane::from_pattern(pattern, memory)?),
    };
    universe.set_generation(pattern.generation);
    Ok(universe)
}

/// Cells at some generation, with their rule and the shape of their board.
///
/// Positions are numbered as the [`Topology`] describes. No result depends on which engine the universe uses.
pub trait Universe: Any + Send + Sync {
    /// Returns the shape of the board.
    fn topology(&self) -> Topology;

    /// Returns the rule that the cells run under.
    fn automaton(&self) -> Automaton;

    /// Changes the rule and keeps the cells, if this universe's engine can run it. Returns whether it could.
    ///
    /// A grid always can. [`change_rule`](crate::formats::change_rule) also works where another engine is needed.
    #[must_use]
    fn set_automaton(&mut self, automaton: Automaton) -> bool;

    /// Returns the current generation.
    fn generation(&self) -> u128;

    /// Renumbers the current generation, without changing the cells.
    fn set_generation(&mut self, generation: u128);

    /// Steps towards the generation `goal` until it is there or the budget has run out. Returns the work that it did,
    /// in the units of [`Budget::Work`].
    ///
    /// It may return at the generation that it started from. The work is kept, and the next call goes on with it.
    fn approach(&mut self, engine: &mut Engine, goal: u128, budget: Budget) -> Result<u64>;

    /// Returns the number of cells whose states are [live](Automaton::is_live).
    fn population(&mut self) -> Count;

    /// Returns the smallest rectangle around the cells that are not in state 0, or `None` if there are none.
    fn bounds(&self) -> Option<Rect>;

    /// Returns a cell's state.
    fn state(&self, cell: Point) -> u8;

    /// Gives cells a state, or the rule's last if it has no such state. Those that are past an edge are ignored. After an
    /// error, some may have been changed.
    fn set_state(&mut self, cells: &[Point], state: u8) -> Result<()>;

    /// Kills every cell.
    fn clear(&mut self);

    /// Calls `visit` with the cells in `area`, a block at a time and in no particular order, until it breaks. The
    /// blocks are never empty or of state 0, and line up in rows and columns.
    fn read_blocks(&self, area: Rect, visit: &mut dyn FnMut(Block) -> ControlFlow<()>) -> ControlFlow<()>;

    /// Gives the cells of some blocks their blocks' states, or kills them. The blocks need not be aligned.
    fn write_blocks(&mut self, blocks: &[Block], alive: bool) -> Result<()>;

    /// Calls `visit` with all the cells row by row, relative to the top-left of the [frame](Universe::frame). The
    /// frame must be at most 2^31 cells a side. If the rule has more than two states, each word comes with its cells'.
    fn read_rows(&mut self, visit: VisitWord) -> io::Result<()>;

    /// Copies the part of this size whose top-left cell is `corner`. Copying the whole of a grid takes no time.
    fn excerpt(&self, corner: Point, size: Size) -> Grid;

    /// Draws a picture of the live cells in a viewport, which must [suit](Viewport::suits) the board.
    fn paint(&mut self, viewport: Viewport) -> Picture;

    /// Saves the cells, rule and generation so that they can be restored. Snapshots share their equal parts.
    fn snapshot(&mut self) -> Result<Snapshot>;

    /// Restores one of this universe's own snapshots, whether earlier or later.
    fn restore(&mut self, snapshot: &Snapshot) -> Result<()>;

    /// Returns the bytes of memory in use.
    fn memory_used(&self) -> u64;

    /// Changes the memory limit. A lower limit stops growth, but gives back nothing that is already taken.
    fn set_memory(&mut self, _bytes: u64) {}

    /// Returns the method that is currently stepping the cells.
    fn method(&self) -> Method;

    /// Uses this method wherever it can be used. With `None`, the universe chooses for itself again.
    fn prefer(&mut self, _method: Option<Method>) {}

    /// Returns whether a cell is [live](Automaton::is_live).
    fn get(&self, cell: Point) -> bool {
        self.automaton().is_live(self.state(cell))
    }

    /// Gives cells state 1, or state 0.
    fn set(&mut self, cells: &[Point], alive: bool) -> Result<()> {
        self.set_state(cells, alive.into())
    }

    /// Returns the whole board if it is bounded, and otherwise the rectangle around the live cells.
    fn frame(&self) -> Option<Rect> {
        self.topology().region().map(Rect::from).or_else(|| self.bounds())
    }

    /// Runs for a number of generations.
    fn advance(&mut self, engine: &mut Engine, generations: u128) -> Result<()> {
        let goal = self.generation().saturating_add(generations);
        while self.generation() < goal {
            self.approach(engine, goal, Budget::Unlimited)?;
        }
        Ok(())
    }

    /// Runs to the generation `goal`, and asks `go_on` every few milliseconds whether to go on. Returns the work that it
    /// did.
    fn advance_while(&mut self, engine: &mut Engine, goal: u128, go_on: &mut dyn FnMut() -> bool) -> Result<u64> {
        let mut work = 0_u64;
        while self.generation() < goal {
            go_on().then_some(()).ok_or(UniverseError::Cancelled)?;
            work = work.saturating_add(self.approach(engine, goal, CANCELLABLE)?);
        }
        Ok(work)
    }
}

/// A function that takes some cells of a row, with their states from left to right.
pub type VisitWord<'a> = &'a mut dyn FnMut(Word, &[u8]) -> io::Result<()>;

/// A way of stepping cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Method {
    /// Every cell of a rectangle is stepped. It is a bounded board, or the part of an infinite one that is in use.
    BitGrid,
    /// The plane is cut into squares, and only those that change are stepped. This suits chaos and short runs.
    Tiles,
    /// The plane is a tree in which equal parts are stepped once. This suits regular patterns and long runs.
    HashLife,
}

/// A saved state that the universe it came from can restore.
#[derive(Clone, Debug)]
pub struct Snapshot {
    state: Arc<dyn Any + Send + Sync>,
    generation: u128,
}

impl Snapshot {
    /// Returns the generation at which the snapshot was taken.
    pub fn generation(&self) -> u128 {
        self.generation
    }
}

/// The cells of one state in a 16x16 square, the unit in which many cells are read and written at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Block {
    /// The top-left cell.
    pub corner: Point,
    /// One bit for each cell, with a row's leftmost cell in the lowest bit.
    pub rows: [u16; 16],
    /// The state of those cells.
    pub state: u8,
}

impl Block {
    /// Iterates over the block's live cells, row by row.
    pub fn live_cells(self) -> impl Iterator<Item = Point> {
        Leaf(self.rows).live_cells(self.corner)
    }

    /// Calls `visit` with the part of the block inside `area`, unless that part is empty.
    fn visit_within(mut self, area: Rect, visit: &mut dyn FnMut(Self) -> ControlFlow<()>) -> ControlFlow<()> {
        let left_of = |x: i128| ((1_u32 << (x - self.corner.x).clamp(0, 16)) - 1) as u16;
        let columns = left_of(area.last.x + 1) & !left_of(area.first.x);
        for (row, y) in self.rows.iter_mut().zip(self.corner.y..) {
            *row &= if (area.first.y..=area.last.y).contains(&y) { columns } else { 0 };
        }
        if self.rows == [0; 16] { ControlFlow::Continue(()) } else { visit(self) }
    }
}

/// Copies part of a universe a block at a time.
fn excerpt_by_blocks(universe: &dyn Universe, corner: Point, size: Size) -> Grid {
    let mut grid = Grid::new(size, Edges::Finite);
    if Rect::PLANE.grown(Size::MAX_SIDE.into()).contains(corner) {
        _ = universe.read_blocks(Rect::at(corner, size), &mut |block| {
            let Point { x, y } = block.corner - corner;
            for (y, row) in (y as i64..).zip(block.rows) {
                grid.paint_word(Cell::new(x as i64, y), row.into(), block.state);
            }
            ControlFlow::Continue(())
        });
    }
    grid
}
