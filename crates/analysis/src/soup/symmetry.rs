//! Makes a soup's cells from its id, as apgsearch does.

use std::{fmt, str::FromStr};

use serde_with::{DeserializeFromStr, SerializeDisplay};
use sha2::{Digest, Sha256};
use vivarium_core::Cell;

use super::SearchError;

/// How a soup's 16x16 random cells are copied to make it symmetric. It has the name that Catagolue gives it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
pub struct SoupSymmetry(usize);

#[derive(Clone, Copy)]
enum Copies {
    None,
    Diagonal,
    Mirror,
    HalfTurn,
    QuarterTurns,
    TwoMirrors,
    FourMirrors,
}

/// Each symmetry's name, its copies, and what column 0 and row 0 are reflected to.
const SYMMETRIES: [(&str, Copies, Cell); 13] = [
    ("C1", Copies::None, Cell::new(0, 0)),
    ("C2_1", Copies::HalfTurn, Cell::new(0, 0)),
    ("C2_4", Copies::HalfTurn, Cell::new(-1, -1)),
    ("C4_1", Copies::QuarterTurns, Cell::new(0, 0)),
    ("C4_4", Copies::QuarterTurns, Cell::new(-1, -1)),
    ("D2_+1", Copies::Mirror, Cell::new(0, 0)),
    ("D2_+2", Copies::Mirror, Cell::new(-1, -1)),
    ("D2_x", Copies::Diagonal, Cell::new(0, 0)),
    ("D4_+1", Copies::TwoMirrors, Cell::new(0, 0)),
    ("D4_+2", Copies::TwoMirrors, Cell::new(-1, 0)),
    ("D4_+4", Copies::TwoMirrors, Cell::new(-1, -1)),
    ("D8_1", Copies::FourMirrors, Cell::new(0, 0)),
    ("D8_4", Copies::FourMirrors, Cell::new(-1, -1)),
];

impl SoupSymmetry {
    /// No symmetry.
    pub const C1: Self = Self(0);

    /// Iterates over every symmetry, starting with C1.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..SYMMETRIES.len()).map(Self)
    }

    /// Returns the name, such as `D2_+2`.
    pub fn name(self) -> &'static str {
        SYMMETRIES[self.0].0
    }

    pub(super) fn names() -> Vec<&'static str> {
        Self::all().map(Self::name).collect()
    }

    /// Returns the live cells of the soup with this id. A cell on an axis of the symmetry may come more than once.
    pub(super) fn cells(self, id: &str) -> Vec<Cell> {
        let (_, copies, Cell { x: left, y: top }) = SYMMETRIES[self.0];
        let mut cells = Vec::with_capacity(160);
        for (y, &row) in (0..).zip(Sha256::digest(id).as_chunks::<2>().0) {
            let mut bits = u16::from_be_bytes(row);
            while bits != 0 {
                cells.push(Cell::new(15 - i64::from(bits.trailing_zeros()), y));
                bits &= bits - 1;
            }
        }
        if matches!(copies, Copies::Diagonal | Copies::FourMirrors) {
            cells.retain(|cell| cell.x >= cell.y);
            add_images(&mut cells, |cell| Cell::new(cell.y, cell.x));
        }
        if matches!(copies, Copies::Mirror | Copies::TwoMirrors | Copies::FourMirrors) {
            add_images(&mut cells, |cell| Cell::new(cell.x, top - cell.y));
        }
        if matches!(copies, Copies::QuarterTurns) {
            add_images(&mut cells, |cell| Cell::new(cell.y, left - cell.x));
        }
        if matches!(copies, Copies::HalfTurn | Copies::QuarterTurns | Copies::TwoMirrors | Copies::FourMirrors) {
            add_images(&mut cells, |cell| Cell::new(left - cell.x, top - cell.y));
        }
        cells
    }
}

fn add_images(cells: &mut Vec<Cell>, image: impl Fn(Cell) -> Cell) {
    let count = cells.len();
    cells.extend_from_within(..);
    cells[count..].iter_mut().for_each(|cell| *cell = image(*cell));
}

impl fmt::Display for SoupSymmetry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for SoupSymmetry {
    type Err = SearchError;

    fn from_str(text: &str) -> Result<Self, SearchError> {
        let found = Self::all().find(|symmetry| symmetry.name().eq_ignore_ascii_case(text.trim()));
        found.ok_or_else(|| SearchError::UnknownSymmetry(text.chars().take(40).collect()))
    }
}
