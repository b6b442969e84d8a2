//! Turns and flips cells, in the ways that keep the cells of a lattice beside the same neighbours.

use serde::{Deserialize, Serialize};

use crate::{Lattice, Point, Rect};

/// A change of [`Orientation`], as it looks on screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Turn {
    /// A quarter turn clockwise for squares, and a sixth of a turn for hexagons and triangles.
    Clockwise,
    /// A reflection that swaps left and right.
    LeftRight,
    /// A reflection that swaps top and bottom.
    TopBottom,
}

/// The result of any number of turns and flips about the origin.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Orientation {
    lattice: Lattice,
    /// The flip comes before the turns.
    is_flipped: bool,
    turns: u8,
}

impl Orientation {
    /// Creates the orientation that leaves every cell where it is.
    pub fn upright(lattice: Lattice) -> Self {
        Self { lattice, is_flipped: false, turns: 0 }
    }

    /// Returns whether every cell stays where it is.
    pub fn is_upright(self) -> bool {
        self == Self::upright(self.lattice)
    }

    /// Returns the lattice whose cells it moves.
    pub fn lattice(self) -> Lattice {
        self.lattice
    }

    /// Returns this orientation followed by a turn.
    pub fn then(self, turn: Turn) -> Self {
        let whole = if self.lattice == Lattice::Square { 4 } else { 6 };
        let (is_flipped, turns) = match turn {
            Turn::Clockwise => (self.is_flipped, self.turns + 1),
            Turn::LeftRight => (!self.is_flipped, whole - self.turns),
            Turn::TopBottom => (!self.is_flipped, whole + whole / 2 - self.turns),
        };
        Self { is_flipped, turns: turns % whole, ..self }
    }

    /// Returns where a cell goes.
    pub fn apply(self, Point { x, y }: Point) -> Point {
        let flipped = match self.lattice {
            _ if !self.is_flipped => x,
            Lattice::Square => -x,
            Lattice::Hexagonal => y - x,
            Lattice::Triangular => -2 - x,
        };
        (0..self.turns).fold(Point::new(flipped, y), |Point { x, y }, _| match self.lattice {
            Lattice::Square => Point::new(-y, x),
            Lattice::Hexagonal => Point::new(x - y, x),
            Lattice::Triangular => {
                // The triangle's centroid, from a vertex, in half sides and thirds of a row.
                let (across, down) = (x + 1, 3 * y + 1 + ((x + y) & 1));
                Point::new((across - down) / 2 - 1, (3 * across + down).div_euclid(6))
            }
        })
    }

    /// Returns the smallest rectangle around where the cells of a rectangle go.
    pub fn bounds_of(self, area: Rect) -> Rect {
        // A side of triangles zigzags, so its furthest cell may be next to a corner.
        let ends = |first: i128, last: i128| [first, first + 1, last - 1, last].map(|at| at.clamp(first, last));
        let (columns, rows) = (ends(area.first.x, area.last.x), ends(area.first.y, area.last.y));
        let moved = columns.into_iter().flat_map(|x| rows.map(|y| self.apply(Point::new(x, y))));
        Rect::of_cells(moved).unwrap_or(area)
    }
}

impl Lattice {
    /// Returns whether cells keep their shapes when they are moved by this step. An odd step turns triangles over.
    pub fn allows_step(self, step: Point) -> bool {
        self != Self::Triangular || (step.x + step.y) & 1 == 0
    }

    /// Returns the steps from a cell to those that share a side with it.
    pub fn sides_of(self, cell: Point) -> &'static [(i64, i64)] {
        match self {
            Self::Square => &[(-1, 0), (1, 0), (0, -1), (0, 1)],
            Self::Hexagonal => &[(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (1, 1)],
            Self::Triangular if self.allows_step(cell) => &[(-1, 0), (1, 0), (0, -1)],
            Self::Triangular => &[(-1, 0), (1, 0), (0, 1)],
        }
    }
}
