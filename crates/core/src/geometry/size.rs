//! The size of a grid.

use std::str::FromStr;

use serde::{Deserialize, Serialize};
use serde_with::{DeserializeFromStr, SerializeDisplay};
use vivarium_i18n::tr;

use super::Cell;

/// A grid's width and height, each from 1 to [`Size::MAX_SIDE`].
///
/// ```
/// use vivarium_core::{Cell, Size};
///
/// let size: Size = "640x480".parse()?;
/// assert_eq!(size, Size::new(640, 480)?);
/// assert!(!size.contains(Cell::new(-1, 480)));
/// assert_eq!(size.wrap(Cell::new(-1, 480)), Cell::new(639, 0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, SerializeDisplay, DeserializeFromStr, derive_more::Display)]
#[display("{width}x{height}")]
pub struct Size {
    width: u32,
    height: u32,
}

/// Why a size was refused.
///
/// ```
/// use vivarium_core::{Size, SizeError};
///
/// assert_eq!(Size::new(0, 10), Err(SizeError::Empty));
/// assert_eq!(Size::new(40_000, 10), Err(SizeError::TooLarge(40_000, 10)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[non_exhaustive]
pub enum SizeError {
    /// A side is zero.
    #[error("{}", tr!("size-empty"))]
    Empty,
    /// A side is longer than [`Size::MAX_SIDE`].
    #[error("{}", tr!("size-too-large", size = format!("{}x{}", .0, .1)))]
    TooLarge(u64, u64),
    /// The text is not two numbers.
    #[error("{}", tr!("size-unreadable", text = .0))]
    Unreadable(String),
}

impl Size {
    /// The longest side that a grid can have.
    pub const MAX_SIDE: u32 = 32_768;

    /// Creates a size. Fails if a side is 0 or longer than [`Size::MAX_SIDE`].
    pub fn new(width: u64, height: u64) -> Result<Self, SizeError> {
        if width == 0 || height == 0 {
            Err(SizeError::Empty)
        } else if width.max(height) > Self::MAX_SIDE.into() {
            Err(SizeError::TooLarge(width, height))
        } else {
            Ok(Self::clamped(width, height))
        }
    }

    /// Returns the allowed size nearest to the one asked for.
    pub fn clamped(width: u64, height: u64) -> Self {
        let side = |cells: u64| cells.clamp(1, Self::MAX_SIDE.into()) as u32;
        Self { width: side(width), height: side(height) }
    }

    /// Creates a size that may pass the limit, for the part of an infinite board that is in use.
    pub(crate) fn unlimited(width: u32, height: u32) -> Self {
        Self { width, height }
    }

    /// Returns the number of columns.
    pub const fn width(self) -> u32 {
        self.width
    }

    /// Returns the number of rows.
    pub const fn height(self) -> u32 {
        self.height
    }

    /// Returns the number of cells.
    pub const fn area(self) -> u64 {
        self.width as u64 * self.height as u64
    }

    /// Returns whether `cell` is on a grid of this size.
    pub fn contains(self, cell: Cell) -> bool {
        (0..self.width.into()).contains(&cell.x) && (0..self.height.into()).contains(&cell.y)
    }

    /// Returns the cell that a position stands for on a torus of this size.
    pub fn wrap(self, cell: Cell) -> Cell {
        Cell::new(cell.x.rem_euclid(self.width.into()), cell.y.rem_euclid(self.height.into()))
    }

    /// Returns the middle cell, rounding right and down. Golly and pattern files call this cell (0, 0).
    pub fn centre(self) -> Cell {
        Cell::new((self.width / 2).into(), (self.height / 2).into())
    }
}

impl FromStr for Size {
    type Err = SizeError;

    /// Reads `WxH`, or one number for a square.
    fn from_str(text: &str) -> Result<Self, SizeError> {
        let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        let side = |digits: &str| digits.trim().parse().map_err(|_| SizeError::Unreadable(text.into()));
        Self::new(side(width)?, side(height)?)
    }
}
