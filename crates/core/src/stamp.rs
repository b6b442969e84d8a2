//! Small patterns to place on a board.

use serde::{Deserialize, Serialize};

use crate::{Cell, Edges, Grid, Lattice, Orientation, Pattern, Point, Region, Size, Topology, Turn};

/// The margin left on each side when a grid has to grow to fit a stamp.
const SPARE_CELLS: u32 = 8;

/// A pattern's cells with no margin, which can be turned, flipped and put down on a board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stamp {
    size: Size,
    cells: Vec<Cell>,
    /// The state of each cell, in the same order.
    states: Vec<u8>,
}

impl Stamp {
    /// Creates a stamp of some cells and their states, without any margin. Also returns where its corner is among them.
    ///
    /// Triangles keep pointing the same way, which can take one empty column on the left.
    pub fn of_cells(cells: impl IntoIterator<Item = (Cell, u8)>, lattice: Lattice) -> (Self, Cell) {
        let (mut cells, states): (Vec<_>, Vec<_>) = cells.into_iter().unzip();
        let mut live = Region::of_cells(cells.iter().copied()).unwrap_or_default();
        live.first.x -= i64::from(!lattice.allows_step(live.first.into()));
        cells.iter_mut().for_each(|cell| *cell = *cell - live.first);
        (Self { size: Size::clamped(live.width(), live.height()), cells, states }, live.first)
    }

    /// Creates a stamp of a pattern's live cells, without any margin.
    pub fn of(pattern: &Pattern) -> Self {
        Self::of_cells(pattern.live_cells().map(|cell| (cell, 1)), Lattice::Square).0
    }

    /// Creates a stamp of a grid's cells and their states, without any margin.
    pub fn of_grid(grid: &Grid) -> Self {
        Self::of_cells(grid.live_cells().map(|cell| (cell, grid.state(cell))), Lattice::Square).0
    }

    /// Returns a grid of size `least` with the stamp in the middle. The grid is enlarged if the stamp would not fit.
    pub fn centred_on(&self, least: Size, edges: Edges) -> Grid {
        let side = |own: u32, asked: u32| u64::from(if own > asked { own + 2 * SPARE_CELLS } else { asked });
        let size = Size::clamped(side(self.size.width(), least.width()), side(self.size.height(), least.height()));
        let mut grid = Grid::new(size, edges);
        self.states().for_each(|(cell, state)| grid.set_state(cell + size.centre() - self.size.centre(), state));
        grid
    }

    /// Returns the width and height.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Returns the cells that are not in state 0, relative to the top-left corner.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// Iterates over the [cells](Stamp::cells) with their states.
    pub fn states(&self) -> impl Iterator<Item = (Cell, u8)> + Clone {
        self.cells.iter().copied().zip(self.states.iter().copied())
    }

    /// Returns the stamp turned or flipped, as it would be among cells of this shape.
    pub fn turned(&self, turn: Turn, lattice: Lattice) -> Self {
        let orientation = Orientation::upright(lattice).then(turn);
        let place = |cell: Cell| orientation.apply(cell.into()).to_cell().unwrap_or_default();
        Self::of_cells(self.states().map(|(cell, state)| (place(cell), state)), lattice).0
    }

    /// Returns whether the stamp is wider or taller than a grid of this size.
    pub fn is_larger_than(&self, grid: Size) -> bool {
        self.size.width() > grid.width() || self.size.height() > grid.height()
    }

    /// Returns the cells with the top-left at `corner`, or `None` if the stamp would overhang or overlap itself.
    pub fn cells_at(&self, corner: Cell, topology: Topology) -> Option<Vec<Cell>> {
        let fits = topology.size().is_none_or(|size| size.contains(corner) && !self.is_larger_than(size));
        topology.resolve(Region::at(corner, self.size).last).filter(|_| fits)?;
        self.cells.iter().map(|&cell| topology.resolve(corner + cell)).collect()
    }

    /// Returns where to put the corner of a stamp that is held over a cell, so that its triangles do not turn over.
    pub fn corner_for(cell: Cell, lattice: Lattice) -> Cell {
        if lattice.allows_step(Point::from(cell)) { cell } else { Cell::new(cell.x ^ 1, cell.y) }
    }
}
