//! The contents of a pattern file.

use super::{StoredCells, StoredFile};
use crate::universe::{self, GridUniverse, plane::Plane};
use crate::{
    Automaton, Blob, Count, Edges, Grid, Notes, Pattern, Point, Rect, Size, Topology, Universe, UniverseError,
};

/// A file's cells, and what the file says about them.
///
/// The cells of a text format stay as they were read until [`Document::universe`] puts them on a board, so a file can be
/// examined or converted without being laid out.
pub struct Document {
    /// The pattern's name, author and comments.
    pub notes: Notes,
    /// The board that the cells belong on. Change it to run or write them on another.
    pub topology: Topology,
    /// A sentence for each oddity that was found in the file.
    pub warnings: Vec<String>,
    pub(super) cells: Cells,
}

pub(super) enum Cells {
    /// The cells as a text format gave them, with their declared size. They are numbered as on the plane.
    Read(Box<Pattern>),
    LaidOut(Box<dyn Universe>),
}

impl From<Box<dyn Universe>> for Document {
    fn from(universe: Box<dyn Universe>) -> Self {
        let (notes, warnings) = Default::default();
        Self { notes, topology: universe.topology(), warnings, cells: Cells::LaidOut(universe) }
    }
}

impl From<Grid> for Document {
    /// Makes a document of a grid, under Conway's rule and at generation 0.
    fn from(grid: Grid) -> Self {
        Self::from(Box::new(GridUniverse::new(grid, Automaton::LIFE)) as Box<dyn Universe>)
    }
}

impl From<Pattern> for Document {
    fn from(pattern: Pattern) -> Self {
        let (notes, warnings) = (pattern.notes.clone(), pattern.warnings.clone());
        Self { notes, topology: pattern.topology, warnings, cells: Cells::Read(pattern.into()) }
    }
}

impl Document {
    /// Returns the cells as a text format gave them, until they are put on a board. It is `None` for a rule or a topology
    /// that a [`Pattern`] cannot describe.
    pub fn pattern(&self) -> Option<&Pattern> {
        self.as_read().filter(|pattern| pattern.automaton.life_like().is_some() && pattern.topology.is_simple())
    }

    /// Returns the width and height that a text format declared, or larger where the cells need it.
    pub fn declared_extent(&self) -> Option<(u64, u64)> {
        self.as_read().map(Pattern::extent)
    }

    pub(super) fn as_read(&self) -> Option<&Pattern> {
        if let Cells::Read(pattern) = &self.cells { Some(pattern) } else { None }
    }

    /// Returns the rule that the cells run under.
    pub fn automaton(&self) -> Automaton {
        match &self.cells {
            Cells::Read(pattern) => pattern.automaton.clone(),
            Cells::LaidOut(universe) => universe.automaton(),
        }
    }

    /// Returns the generation that the cells are at.
    pub fn generation(&self) -> u128 {
        match &self.cells {
            Cells::Read(pattern) => pattern.generation,
            Cells::LaidOut(universe) => universe.generation(),
        }
    }

    /// Returns the number of live cells.
    pub fn population(&mut self) -> Count {
        match &mut self.cells {
            Cells::Read(pattern) => pattern.population().into(),
            Cells::LaidOut(universe) => universe.population(),
        }
    }

    /// Returns the smallest rectangle around the live cells, or `None` if there are none.
    pub fn bounds(&self) -> Option<Rect> {
        match &self.cells {
            Cells::Read(pattern) => Some(pattern.live_bounds()?.moved(pattern.position.unwrap_or_default()).into()),
            Cells::LaidOut(universe) => universe.bounds(),
        }
    }

    /// Returns the rectangle that the file declares, or else the [frame](Universe::frame) of its cells.
    pub fn frame(&self) -> Option<Rect> {
        match &self.cells {
            Cells::Read(pattern) => {
                let (width, height) = pattern.extent();
                let first = Point::from(pattern.position.unwrap_or_default());
                let last = first + Point::new(i128::from(width) - 1, i128::from(height) - 1);
                (width.min(height) > 0).then_some(Rect { first, last })
            }
            Cells::LaidOut(universe) => universe.frame(),
        }
    }

    /// Returns the bytes of memory that the cells take.
    pub fn memory_used(&self) -> u64 {
        match &self.cells {
            Cells::Read(pattern) => pattern.bytes(),
            Cells::LaidOut(universe) => universe.memory_used(),
        }
    }

    /// Copies the part of this size whose top-left cell is `corner`.
    pub fn excerpt(&self, corner: Point, size: Size) -> Grid {
        match &self.cells {
            Cells::Read(pattern) => {
                let is_near = self.bounds().is_some_and(|live| live.grown(Size::MAX_SIDE.into()).contains(corner));
                match corner.to_cell().filter(|_| is_near) {
                    Some(corner) => {
                        pattern.place_at(size, Edges::Finite, pattern.position.unwrap_or_default() - corner)
                    }
                    None => Grid::new(size, Edges::Finite),
                }
            }
            Cells::LaidOut(universe) => universe.excerpt(corner, size),
        }
    }

    /// Converts the cells to a form that is cheap to keep, for use on the plane. `file` returns the unpacked file that
    /// they were read from, which is kept instead if a grid would waste space. Fails if they would not fit `memory`.
    pub fn into_stored(self, file: impl FnOnce() -> Blob, memory: u64) -> Result<StoredCells, UniverseError> {
        Ok(match self.cells {
            Cells::Read(pattern) => {
                match pattern.automaton.states() > 2 || universe::needs_grid(Topology::PLANE, &pattern.automaton) {
                    true => drop(universe::from_pattern(&pattern, Topology::PLANE, memory)?),
                    false => Plane::check_room_for(&pattern, memory)?,
                }
                StoredCells::of_pattern(&pattern)
                    .unwrap_or_else(|| StoredCells::File(StoredFile::read_as(file(), *pattern)))
            }
            Cells::LaidOut(universe) => match universe.topology().size() {
                Some(size) => {
                    let grid = universe.excerpt(Point::default(), size);
                    universe::from_grid(&grid, Topology::PLANE, universe.automaton(), memory)?;
                    grid.into()
                }
                None => StoredCells::File(file().into()),
            },
        })
    }

    /// Returns the shape of the board that currently holds the cells, which determines how they are numbered.
    pub fn present_topology(&self) -> Topology {
        if let Cells::LaidOut(universe) = &self.cells { universe.topology() } else { Topology::PLANE }
    }
}
