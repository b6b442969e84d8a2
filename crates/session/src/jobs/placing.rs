//! Decides where a file's cells can go, and lays them out there.

use serde::{Deserialize, Serialize};
use vivarium_core::formats::Overflow;
use vivarium_core::{Cell, Document, Edges, Grid, Lattice, Point, Rect, Region, Size, Stamp, Topology};
use vivarium_i18n::tr;

use super::Crop;
use crate::{SessionError, limits::within_reach};

const MOST_IN_STAMP: u128 = 250_000;
/// The fewest dead cells on each side of a pattern whose file names no grid.
const LEAST_ROOM: u128 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Place {
    Plane,
    /// A grid that keeps every cell.
    Grid,
    /// The file's own grid, even if that loses some cells.
    CroppedGrid,
    Stamp,
}

/// The size that the cells would take in each place, or why they cannot go there.
pub(super) struct Places {
    pub population: u128,
    pub extent: [u128; 2],
    own_grid: Option<Size>,
    /// How the cells overflow the file's own grid, if they do.
    overflow: Option<Overflow>,
    plane: Result<Option<Region>, SessionError>,
    grid: Result<Size, SessionError>,
    cropped_grid: Result<Size, SessionError>,
    stamp: Result<Size, SessionError>,
}

impl Places {
    /// Works out each place. `present` is the size of the board that the file would replace.
    pub fn of(document: &mut Document, present: Size, longest_side: u32) -> Self {
        let (population, live) = (document.population().saturated(), document.bounds());
        let (own_grid, overflow) = (document.topology.size(), document.overflow());
        let extent = own_grid.map_or_else(|| sides(document.frame()), sides_of);
        // A grid that is already laid out counts its cells from its corner.
        let origin = Point::from(document.present_topology().origin());
        let grid = match (own_grid, overflow) {
            (Some(_), Some(overflow)) => overflow.enough.map_or([u128::MAX; 2], sides_of),
            (Some(_), None) => extent,
            (None, _) => with_room(extent, sides(live), present, longest_side),
        };
        let grid = grid_size(grid, longest_side);
        Self {
            population,
            extent,
            own_grid,
            overflow,
            plane: live.map(|live| reachable(live.moved(Point::default() - origin))).transpose(),
            cropped_grid: if overflow.is_some() { grid_size(extent, longest_side) } else { grid.clone() },
            grid,
            stamp: stamp_size(sides(live), population),
        }
    }

    /// Returns the place that suits the file and keeps every cell.
    pub fn usual(&self) -> Place {
        let is_for_grid = self.own_grid.is_some() || self.plane.is_err();
        if is_for_grid && self.grid.is_ok() { Place::Grid } else { Place::Plane }
    }

    pub fn obstacles(&self) -> Vec<(Place, SessionError)> {
        let causes = [
            (Place::Plane, self.plane.as_ref().err()),
            (Place::Grid, self.grid.as_ref().err()),
            (Place::CroppedGrid, self.overflow.and(self.cropped_grid.as_ref().err())),
            (Place::Stamp, self.stamp.as_ref().err()),
        ];
        causes.into_iter().filter_map(|(place, why)| Some((place, why?.clone()))).collect()
    }

    pub fn grid_size(&self) -> Option<Size> {
        self.grid.clone().ok()
    }

    /// Returns what the file's own grid would lose, if that is too small.
    pub fn crop(&self, document: &mut Document) -> Option<Crop> {
        Some(Crop::of(document, self.overflow?.kept.first, self.own_grid?))
    }

    /// Returns the rectangle around the live cells as they would be on the plane.
    pub fn live_region(&self) -> Option<Region> {
        *self.plane.as_ref().ok()?
    }

    pub fn check_plane(&self, warnings: &mut Vec<String>) -> Result<(), SessionError> {
        if let (true, Err(why)) = (self.own_grid.is_some(), &self.grid) {
            warnings.push(tr!("session-no-own-edges", cause = why.to_string()));
        }
        self.plane.clone().map(drop)
    }

    /// Lays the cells out on a grid: where the file's own grid has them, or else in the middle.
    pub fn on_grid(&self, mut document: Document, edges: Edges, crop: bool) -> Result<Grid, SessionError> {
        let size = if crop { &self.cropped_grid } else { &self.grid }.clone()?;
        let [width, height] = self.extent.map(|side| side as i128);
        let mut middle = document.frame().unwrap_or_default().first + Point::new(width / 2, height / 2);
        if self.own_grid.is_some() {
            document.topology = Topology::bounded(size, edges);
            middle = document.crop(u64::MAX)?.topology().origin().into();
        }
        let mut corner = Rect::around(middle, size).first;
        corner.x -= i128::from(!document.automaton().lattice().allows_step(corner));
        let mut grid = document.excerpt(corner, size);
        grid.set_edges(edges);
        Ok(grid)
    }

    pub fn as_stamp(&self, document: &Document) -> Result<Stamp, SessionError> {
        let corner = document.bounds().unwrap_or_default().first;
        stamp_of(&document.excerpt(corner, self.stamp.clone()?), corner, document.automaton().lattice())
    }
}

/// Makes a stamp of a grid that was cut from a board at `corner`.
pub(super) fn stamp_of(grid: &Grid, corner: Point, lattice: Lattice) -> Result<Stamp, SessionError> {
    // Marks are not in a population, but they take the same room.
    stamp_size(sides_of(grid.size()), grid.population().into())?;
    let parity = Cell::new(((corner.x + corner.y) & 1) as i64, 0);
    Ok(Stamp::of_cells(grid.live_cells().map(|cell| (cell + parity, grid.state(cell))), lattice).0)
}

fn sides(live: Option<Rect>) -> [u128; 2] {
    live.map_or([0; 2], Rect::sides)
}

fn sides_of(size: Size) -> [u128; 2] {
    [size.width().into(), size.height().into()]
}

/// Adds room around a pattern, as a tight grid would kill it, unless it was saved from a board of the present size.
fn with_room(extent: [u128; 2], live: [u128; 2], present: Size, longest_side: u32) -> [u128; 2] {
    if extent == sides_of(present) && extent != live {
        return extent;
    }
    std::array::from_fn(|axis| {
        let roomy = extent[axis].saturating_add(live[axis].max(2 * LEAST_ROOM)).max(sides_of(present)[axis]);
        roomy.min(longest_side.into()).max(extent[axis])
    })
}

fn reachable(live: Rect) -> Result<Region, SessionError> {
    Some(within_reach(live)).filter(|&near| Rect::from(near) == live).ok_or(SessionError::OutOfReach)
}

fn grid_size([width, height]: [u128; 2], longest_side: u32) -> Result<Size, SessionError> {
    if width.max(height) > longest_side.into() {
        Err(SessionError::GridTooLarge(longest_side))
    } else {
        Ok(Size::clamped(width as u64, height as u64))
    }
}

fn stamp_size([width, height]: [u128; 2], population: u128) -> Result<Size, SessionError> {
    if width == 0 {
        Err(SessionError::EmptyStamp)
    } else if population > MOST_IN_STAMP || width.max(height) > Size::MAX_SIDE.into() {
        Err(SessionError::StampTooLarge(MOST_IN_STAMP))
    } else {
        Ok(Size::clamped(width as u64, height as u64))
    }
}
