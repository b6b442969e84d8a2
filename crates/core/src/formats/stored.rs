//! Cells that are not being run, in a form that is cheap to clone and to send, whichever engine they came from.

use std::sync::{Arc, Mutex};
use std::{any::Any, io};

use serde::{Deserialize, Serialize};

use super::{Document, macrocell};
use super::{OpenOptions, rle::ReadError};
use crate::universe::{self, Method, plane::Plane};
use crate::{Automaton, Blob, Cell, Edges, Grid, Notes, Pattern, Point, Rect, Size, Topology, Universe};

/// A pattern whose bounding box has at most this area is held as a grid, however empty it is.
const SMALL_AREA: u64 = 1 << 20;
/// A larger pattern is also held as a grid if its box has at most this many cells for each live one.
const SPARSEST: u128 = 256;

/// A board's cells, without their rule or generation. They are cheap to clone.
#[derive(Clone, Serialize, Deserialize)]
pub enum StoredCells {
    /// A bounded board, or a part of the plane that is small or dense.
    Grid {
        /// The grid that holds the cells.
        grid: Grid,
        /// Where on the plane the grid's centre is.
        centre: Cell,
    },
    /// Cells on the plane for which a grid would waste too much space.
    File(StoredFile),
}

/// A pattern file that is kept only for its cells.
#[derive(Clone, Serialize, Deserialize)]
pub struct StoredFile {
    /// The file's contents.
    pub bytes: Blob,
    /// The parsed pattern, if the file had just been read. The first load of any clone takes it, and so frees it.
    #[serde(skip)]
    pattern: Arc<Mutex<Option<Pattern>>>,
}

impl From<Blob> for StoredFile {
    fn from(bytes: Blob) -> Self {
        Self { bytes, pattern: Arc::default() }
    }
}

impl StoredFile {
    pub(super) fn read_as(bytes: Blob, pattern: Pattern) -> Self {
        Self { bytes, pattern: Arc::new(Mutex::new(Some(pattern))) }
    }
}

impl From<Grid> for StoredCells {
    fn from(grid: Grid) -> Self {
        Self::Grid { grid, centre: Cell::default() }
    }
}

impl StoredCells {
    /// Copies a universe's cells.
    pub fn of(universe: &mut dyn Universe) -> io::Result<Self> {
        if let Some(size) = universe.topology().size() {
            return Ok(universe.excerpt(Point::default(), size).into());
        }
        // What HashLife is running is regular, and so is far smaller as a tree however dense it is.
        let population = if universe.method() == Method::HashLife { 0 } else { universe.population().saturated() };
        let bounds = universe.bounds().unwrap_or_default();
        if let Some((size, centre)) = grid_for(bounds, population) {
            return Ok(Self::Grid { grid: universe.excerpt(bounds.first, size), centre });
        }
        let mut text = Vec::new();
        macrocell::write(universe, &Notes::default(), Topology::PLANE, &mut text)?;
        Ok(Self::of_file(&text))
    }

    /// Wraps a pattern file, which is not read until the cells are loaded.
    pub fn of_file(bytes: &[u8]) -> Self {
        Self::File(Blob::from(bytes).into())
    }

    /// Stores a pattern as a grid, or returns `None` if a grid would waste too much space.
    pub(super) fn of_pattern(pattern: &Pattern) -> Option<Self> {
        let live = pattern.live_bounds().unwrap_or_default();
        let (size, centre) = grid_for(live.moved(pattern.position.unwrap_or_default()).into(), pattern.population())?;
        Some(Self::Grid { grid: pattern.place_at(size, Edges::Finite, -live.first), centre })
    }

    /// Puts the cells on a new board, at generation 0.
    pub fn load(&self, topology: Topology, automaton: Automaton, memory: u64) -> Result<Box<dyn Universe>, ReadError> {
        let mut document = match self {
            Self::Grid { grid, centre } => {
                return Ok(universe::from_grid_at(grid, (*centre).into(), topology, automaton, memory)?);
            }
            Self::File(file) => {
                let read = file.pattern.lock().ok().and_then(|mut pattern| pattern.take());
                match read.filter(|pattern| pattern.automaton == automaton) {
                    Some(pattern) => Document::from(pattern),
                    None => Document::open(&file.bytes, &OpenOptions::for_stored(automaton), memory, memory)?.0,
                }
            }
        };
        document.topology = topology;
        let mut universe = document.into_universe(memory)?;
        universe.set_generation(0);
        Ok(universe)
    }

    /// Returns whether [`StoredCells::reload`] can put the cells back on a universe that they were loaded into.
    pub fn can_reload(&self, universe: &dyn Universe) -> bool {
        matches!(self, Self::Grid { .. }) && (universe as &dyn Any).is::<Plane>()
    }

    /// Replaces a universe's cells and rule, and keeps its snapshots. Returns whether it could. If not, the cells that
    /// it had may be lost.
    #[must_use]
    pub fn reload(&self, universe: &mut dyn Universe, automaton: Automaton) -> bool {
        let (Self::Grid { grid, centre }, Some(plane)) = (self, (universe as &mut dyn Any).downcast_mut::<Plane>())
        else {
            return false;
        };
        plane.clear();
        let corner = Rect::around((*centre).into(), grid.size()).first;
        plane.set_automaton(automaton) && plane.add_words(grid.live_words(), corner).is_ok()
    }

    /// Returns the cells as a grid or as macrocell, so that they do not depend on how a foreign file is read.
    pub fn normalised(&self, automaton: &Automaton, memory: u64) -> io::Result<Self> {
        match self {
            Self::File(file) if !macrocell::is_macrocell(&file.bytes) => {
                Self::of(&mut *self.load(Topology::PLANE, automaton.clone(), memory).map_err(io::Error::other)?)
            }
            _ => Ok(self.clone()),
        }
    }

    /// Returns the most bytes that the cells take.
    pub(super) fn bytes(&self) -> u64 {
        match self {
            Self::Grid { grid, .. } => grid.bytes(),
            Self::File(file) => file.bytes.len() as u64,
        }
    }
}

/// Changes a universe's rule, and [converts](Automaton::state_for) its states. It may be replaced by one with another
/// engine, which cannot restore the old one's snapshots.
pub fn change_rule(universe: &mut Box<dyn Universe>, automaton: Automaton, memory: u64) -> io::Result<()> {
    if !universe.set_automaton(automaton.clone()) {
        let mut cells = StoredCells::of(&mut **universe)?;
        if let StoredCells::Grid { grid, .. } = &mut cells {
            *grid = grid.clone().converted(&universe.automaton(), &automaton);
        }
        let mut changed = cells.load(universe.topology(), automaton, memory).map_err(io::Error::other)?;
        changed.set_generation(universe.generation());
        *universe = changed;
    }
    Ok(())
}

/// Returns the size and centre of a grid that exactly covers `bounds`, unless that grid would waste too much space.
fn grid_for(bounds: Rect, population: u128) -> Option<(Size, Cell)> {
    let near = |at: i128| i32::try_from(at >> 31).is_ok().then_some(at as i64);
    let size = bounds.size()?;
    let first = Cell::new(near(bounds.first.x)?, near(bounds.first.y)?);
    let is_fair = size.area() <= SMALL_AREA || u128::from(size.area()) <= population.saturating_mul(SPARSEST);
    is_fair.then_some((size, first + size.centre()))
}
