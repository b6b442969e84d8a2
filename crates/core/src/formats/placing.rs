//! Puts a document's cells on its board, and finds those that the board has no room for.

use super::rle::{Problem, ReadError};
use super::{Document, document::Cells};
use crate::{Count, Point, Rect, Size, Topology, Universe, UniverseError, universe};

/// The dead cells left on each side of a pattern whose grid has to grow. With none, its ends would meet on a torus.
const SPARE_CELLS: i128 = 4;

/// How a document's cells lie on a grid that is too small for them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Overflow {
    /// The smallest rectangle around the live cells.
    pub live: Rect,
    /// The rectangle that the grid would keep.
    pub kept: Rect,
    /// The size of a larger grid that holds all the cells, or `None` if it would exceed the size limit.
    pub enough: Option<Size>,
}

impl Document {
    /// Returns the cells ready to run, on the board that [`Document::topology`] names. Fails if any would not fit.
    pub fn universe(&mut self, memory: u64) -> Result<&mut dyn Universe, ReadError> {
        if self.overflow().is_some() || self.is_off_tube() {
            return Err(Problem::OutsideGrid(self.topology).into());
        }
        Ok(self.crop(memory)?)
    }

    /// Works like [`Document::universe`], but consumes the document and returns an owned universe.
    pub fn into_universe(mut self, memory: u64) -> Result<Box<dyn Universe>, ReadError> {
        self.universe(memory)?;
        Ok(match self.cells {
            Cells::Read(pattern) => universe::from_pattern(&pattern, self.topology, memory)?,
            Cells::LaidOut(universe) => universe,
        })
    }

    /// Works like [`Document::universe`], but drops any cells that are outside a grid.
    pub fn crop(&mut self, memory: u64) -> Result<&mut dyn Universe, UniverseError> {
        loop {
            let laid_out = match self.cells {
                Cells::LaidOut(ref universe)
                    if universe.topology() != self.topology || !universe::can_run(&**universe) =>
                {
                    self.copy(&**universe, memory)?
                }
                Cells::LaidOut(ref mut universe) => return Ok(&mut **universe),
                Cells::Read(ref pattern) => universe::from_pattern(pattern, self.topology, memory)?,
            };
            self.cells = Cells::LaidOut(laid_out);
        }
    }

    /// Copies the cells to the document's topology. If either board is bounded, they go through a grid.
    fn copy(&self, from: &dyn Universe, memory: u64) -> Result<Box<dyn Universe>, UniverseError> {
        let mut copy = match self.topology.size().or(from.topology().size()) {
            Some(size) => {
                let grid = from.excerpt(self.area_on(size).first, size);
                universe::from_grid(&grid, self.topology, from.automaton(), memory.saturating_sub(grid.bytes()))?
            }
            None => {
                let mut copy = universe::new(self.topology, from.automaton(), memory);
                universe::copy_cells(from, &mut *copy, Point::default()).map(|()| copy)?
            }
        };
        copy.set_memory(memory);
        copy.set_generation(from.generation());
        Ok(copy)
    }

    /// Returns whether the board is a tube or a strip, and some cells are beyond its sides.
    fn is_off_tube(&self) -> bool {
        if self.topology.is_bounded() || self.topology == Topology::PLANE {
            return false;
        }
        let live = match self.as_read() {
            Some(pattern) => pattern.live_bounds().map(|live| live.moved(pattern.corner_in(self.topology)).into()),
            None => self.bounds().map(|live| live.moved(-Point::from(self.present_topology().origin()))),
        };
        live.is_some_and(|live| !self.topology.limits().covers(live))
    }

    /// Returns how the cells overflow their grid, or `None` if they all fit.
    pub fn overflow(&self) -> Option<Overflow> {
        let size = self.topology.size().filter(|&size| self.present_topology().size() != Some(size))?;
        let live = self.bounds()?;
        let holds_all = |size: &Size| self.area_on(*size).covers(live);
        if holds_all(&size) {
            return None;
        }
        let at_least = |width: i128, height: i128| {
            let side = |needed: i128, given: u32| match needed > given.into() {
                true => (needed + 2 * SPARE_CELLS).min(needed.max(Size::MAX_SIDE.into())).try_into().ok(),
                false => Some(given.into()),
            };
            Size::new(side(width, size.width())?, side(height, size.height())?).ok()
        };
        // A grid's origin is its centre, but a pattern with no position is centred, or else put in the corner.
        let Rect { first, last } = live.moved(-Point::from(self.present_topology().origin()));
        let candidates = match self.as_read().filter(|pattern| pattern.position.is_none()) {
            Some(pattern) => {
                let (width, height) = (i128::from(pattern.declared.0), i128::from(pattern.declared.1));
                let centred = |last: i128, declared: i128| declared.max(2 * (last - declared / 2) + 1);
                [at_least(last.x + 1, last.y + 1), at_least(centred(last.x, width), centred(last.y, height))]
            }
            None => [at_least((-2 * first.x).max(2 * last.x + 1), (-2 * first.y).max(2 * last.y + 1)), None],
        };
        Some(Overflow { live, kept: self.area_on(size), enough: candidates.into_iter().flatten().find(holds_all) })
    }

    /// Returns the number of live cells outside the part of this size whose top-left cell is `corner`.
    pub fn population_outside(&mut self, corner: Point, size: Size) -> Count {
        let inside = self.excerpt(corner, size).live_under(&self.automaton()).population();
        self.population().without(inside)
    }

    /// Returns the part of the cells that a grid of this size would take.
    fn area_on(&self, size: Size) -> Rect {
        match self.as_read() {
            Some(pattern) => Rect::at((pattern.position.unwrap_or_default() - pattern.corner_on(size)).into(), size),
            None => Rect::around(self.present_topology().origin().into(), size),
        }
    }
}
