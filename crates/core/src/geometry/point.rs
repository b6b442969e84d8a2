//! Positions, and the steps between them.

use std::ops::{Add, Mul, Neg, Sub};

use serde::{Deserialize, Serialize};

/// The type of a [`Point`]'s coordinates, which is `i64` or `i128`.
pub trait Coordinate: Copy + Ord + From<i64> + Into<i128> + Add<Output = Self> + Sub<Output = Self> {}

impl Coordinate for i64 {}
impl Coordinate for i128 {}

/// A position, or a step from one position to another, with `y` growing downward.
///
/// The unbounded plane needs 128 bits for a coordinate. Where 64 are enough, use [`Cell`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Point<T = i128> {
    /// The column.
    pub x: T,
    /// The row.
    pub y: T,
}

/// A [`Point`] with 64-bit coordinates. On a grid they count from zero at the top-left corner.
pub type Cell = Point<i64>;

impl<T: Coordinate> Point<T> {
    /// Creates the position in column `x` and row `y`.
    pub const fn new(x: T, y: T) -> Self {
        Self { x, y }
    }
}

impl Point {
    /// The plane reaches this many cells from the origin in each direction.
    pub const REACH: i128 = 1 << 120;

    /// Returns the same position in 64 bits, if it fits.
    pub fn to_cell(self) -> Option<Cell> {
        Some(Cell::new(self.x.try_into().ok()?, self.y.try_into().ok()?))
    }
}

impl From<Cell> for Point {
    fn from(cell: Cell) -> Self {
        Self::new(cell.x.into(), cell.y.into())
    }
}

impl<T: Coordinate> Add for Point<T> {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl<T: Coordinate> Sub for Point<T> {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl<T: Coordinate> Neg for Point<T> {
    type Output = Self;

    fn neg(self) -> Self {
        Self::new(0.into(), 0.into()) - self
    }
}

impl Mul<i64> for Cell {
    type Output = Self;

    fn mul(self, times: i64) -> Self {
        Self::new(self.x * times, self.y * times)
    }
}
