//! Rectangles of cells.

use serde::{Deserialize, Serialize};

use super::{Cell, Coordinate, Point, Size};

/// A rectangle of at least one cell.
///
/// ```
/// use vivarium_core::{Cell, Region};
///
/// let region = Region::between(Cell::new(4, 1), Cell::new(2, 2));
/// assert_eq!((region.first, region.width(), region.height()), (Cell::new(2, 1), 3, 2));
/// assert!(region.contains(Cell::new(3, 2)));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rect<T = i128> {
    /// The top-left cell.
    pub first: Point<T>,
    /// The bottom-right cell.
    pub last: Point<T>,
}

/// A [`Rect`] with 64-bit coordinates.
pub type Region = Rect<i64>;

impl<T: Coordinate> Rect<T> {
    /// Creates the rectangle with these two opposite corners.
    pub fn between(a: Point<T>, b: Point<T>) -> Self {
        Self::of_cell(a).union(Self::of_cell(b))
    }

    /// Creates the rectangle of one cell.
    pub fn of_cell(cell: Point<T>) -> Self {
        Self { first: cell, last: cell }
    }

    /// Returns the smallest rectangle around some cells, or `None` if there are none.
    pub fn of_cells(cells: impl IntoIterator<Item = Point<T>>) -> Option<Self> {
        cells.into_iter().map(Self::of_cell).reduce(Self::union)
    }

    /// Creates the rectangle of this size whose top-left cell is `first`.
    pub fn at(first: Point<T>, size: Size) -> Self {
        let last = |side: u32| T::from(i64::from(side) - 1);
        Self { first, last: first + Point::new(last(size.width()), last(size.height())) }
    }

    /// Creates the rectangle of this size whose [middle cell](Size::centre) is `centre`.
    pub fn around(centre: Point<T>, size: Size) -> Self {
        Self::at(centre - Point::new(size.centre().x.into(), size.centre().y.into()), size)
    }

    /// Returns the width and height.
    pub fn sides(self) -> [u128; 2] {
        let side = |first: T, last: T| i128::abs_diff(first.into(), last.into()) + 1;
        [side(self.first.x, self.last.x), side(self.first.y, self.last.y)]
    }

    /// Returns the rectangle's size, or `None` if a side is longer than [`Size::MAX_SIDE`].
    pub fn size(self) -> Option<Size> {
        let [width, height] = self.sides();
        Size::new(width.try_into().ok()?, height.try_into().ok()?).ok()
    }

    /// Returns whether `cell` is inside the rectangle.
    pub fn contains(self, cell: Point<T>) -> bool {
        self.nearest_to(cell) == cell
    }

    /// Returns whether the whole of `other` is inside the rectangle.
    pub fn covers(self, other: Self) -> bool {
        self.union(other) == self
    }

    /// Returns the cell of the rectangle that is nearest to `cell`.
    pub fn nearest_to(self, cell: Point<T>) -> Point<T> {
        Point::new(cell.x.clamp(self.first.x, self.last.x), cell.y.clamp(self.first.y, self.last.y))
    }

    /// Returns the overlap of the two rectangles, or `None` if they do not overlap.
    pub fn intersection(self, other: Self) -> Option<Self> {
        let shared = Self { first: self.nearest_to(other.first), last: self.nearest_to(other.last) };
        other.contains(shared.first).then_some(shared)
    }

    /// Returns the smallest rectangle that holds both.
    pub fn union(self, other: Self) -> Self {
        Self {
            first: Point::new(self.first.x.min(other.first.x), self.first.y.min(other.first.y)),
            last: Point::new(self.last.x.max(other.last.x), self.last.y.max(other.last.y)),
        }
    }

    /// Returns the rectangle moved by the given step.
    pub fn moved(self, by: Point<T>) -> Self {
        Self { first: self.first + by, last: self.last + by }
    }

    /// Returns the rectangle with a margin of this many cells on every side.
    pub fn grown(self, margin: T) -> Self {
        Self { first: self.first - Point::new(margin, margin), last: self.last + Point::new(margin, margin) }
    }

    /// Returns the rectangle moved the shortest way into `room`, or `None` if it does not fit there.
    pub fn pushed_into(self, room: Self) -> Option<Self> {
        let span = self.last - self.first;
        let corners = Self { first: room.first, last: room.last - span };
        let fits = corners.first.x <= corners.last.x && corners.first.y <= corners.last.y;
        fits.then(|| corners.nearest_to(self.first)).map(|first| Self { first, last: first + span })
    }
}

impl Region {
    /// Returns the region that covers a whole grid of this size.
    pub fn of(size: Size) -> Self {
        Self::at(Cell::default(), size)
    }

    /// Returns the number of columns.
    pub fn width(self) -> u64 {
        self.last.x.abs_diff(self.first.x) + 1
    }

    /// Returns the number of rows.
    pub fn height(self) -> u64 {
        self.last.y.abs_diff(self.first.y) + 1
    }

    /// Returns the middle cell, with any half rounded towards zero.
    pub fn middle(self) -> Cell {
        Cell::new(self.first.x.midpoint(self.last.x), self.first.y.midpoint(self.last.y))
    }

    /// Iterates over the region's cells, row by row.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (self.first.y..=self.last.y).flat_map(move |y| (self.first.x..=self.last.x).map(move |x| Cell::new(x, y)))
    }
}

impl Rect {
    /// The whole of the unbounded plane.
    pub const PLANE: Self =
        Self { first: Point::new(-Point::REACH, 1 - Point::REACH), last: Point::new(Point::REACH - 1, Point::REACH) };

    /// Returns the same rectangle in 64 bits, if it fits.
    pub fn to_region(self) -> Option<Region> {
        Some(Region { first: self.first.to_cell()?, last: self.last.to_cell()? })
    }

    /// Returns the rectangle around the set bits of some rows, the first of which starts at `corner`.
    pub(crate) fn of_rows(rows: &[u64], corner: Point) -> Option<Self> {
        let top = rows.iter().position(|&row| row != 0)?;
        let bottom = rows.iter().rposition(|&row| row != 0)?;
        let columns = rows.iter().fold(0, |all, row| all | row);
        let at = |x: u32, y: usize| Point::new(corner.x + i128::from(x), corner.y + y as i128);
        Some(Self { first: at(columns.trailing_zeros(), top), last: at(columns.ilog2(), bottom) })
    }

    /// Returns whether the rectangle overlaps the square at `corner` that is `2^level` cells a side.
    pub(crate) fn meets(self, corner: Point, level: u32) -> bool {
        let side = 1 << level;
        (corner.x <= self.last.x && corner.x + side > self.first.x)
            && (corner.y <= self.last.y && corner.y + side > self.first.y)
    }
}

impl From<Region> for Rect {
    fn from(region: Region) -> Self {
        Self { first: region.first.into(), last: region.last.into() }
    }
}
