//! The shape of a board: how far it reaches, and what lies beyond its sides.

use std::fmt;

use serde::{Deserialize, Serialize};
use vivarium_i18n::tr;

use super::{Cell, Point, Rect, Region, Size};

/// What lies beyond a grid's sides.
///
/// ```
/// use vivarium_core::{Cell, Edges, Engine, Grid, Rule, Size};
///
/// // A blinker along the top row turns, and so reaches over the side.
/// for (edges, population) in [(Edges::Wrapped, 3), (Edges::Finite, 2)] {
///     let mut grid = Grid::new(Size::new(5, 5)?, edges);
///     (1..=3).for_each(|x| grid.set(Cell::new(x, 0), true));
///     Engine::new(1).advance(&mut grid, Rule::LIFE, 1);
///     assert_eq!(grid.population(), population);
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Edges {
    /// Opposite sides meet, making a torus.
    #[default]
    Wrapped,
    /// Everything outside is dead.
    Finite,
}

/// How the sides of a board are joined.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Join {
    /// They are not joined, and everything outside is dead.
    #[default]
    Finite,
    /// Opposite sides meet.
    Wrapped,
    /// Opposite sides meet, and what leaves by the bottom comes back this many cells further right.
    ShiftedAcross(i32),
    /// Opposite sides meet, and what leaves by the right comes back this many cells further down.
    ShiftedDown(i32),
    /// A Klein bottle whose top and bottom meet back to front. If the field is true, they are also shifted by a cell.
    TwistedAcross(bool),
    /// A Klein bottle whose left and right meet upside down. If the field is true, they are also shifted by a cell.
    TwistedDown(bool),
    /// Both pairs of opposite sides meet with a twist.
    CrossSurface,
    /// The top meets the left, and the right meets the bottom.
    Sphere,
}

/// The shape of a board: the unbounded plane, a grid whose sides may be joined, or a tube or strip that is infinite one
/// way.
///
/// A grid's cells are numbered from its top-left corner. On any other board they are numbered from the origin, which is
/// in the middle of a tube or strip. Parsing reads Golly's notation, such as `T64,48` or `K30*,20`.
///
/// ```
/// use vivarium_core::{Cell, Edges, Size, Topology};
///
/// let torus = Topology::bounded(Size::new(8, 6)?, Edges::Wrapped);
/// assert_eq!(torus.resolve(Cell::new(-1, 6)), Some(Cell::new(7, 0)));
/// assert_eq!((torus.to_string().as_str(), Topology::PLANE.size()), ("wrapped 8x6", None));
///
/// let klein_bottle: Topology = "K8*,6".parse()?;
/// assert_eq!(klein_bottle.resolve(Cell::new(1, 6)), Some(Cell::new(6, 0)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Topology {
    /// The width and height, with 0 for one that is infinite.
    pub(super) sides: [u32; 2],
    pub(super) join: Join,
}

impl Topology {
    /// The plane, which has no edges.
    pub const PLANE: Self = Self { sides: [0; 2], join: Join::Finite };

    /// Creates the topology of a grid with this size and these edges.
    pub const fn bounded(size: Size, edges: Edges) -> Self {
        let join = if matches!(edges, Edges::Wrapped) { Join::Wrapped } else { Join::Finite };
        Self { sides: [size.width(), size.height()], join }
    }

    /// Returns the width and height, with `None` for one that is infinite.
    pub fn sides(self) -> [Option<u32>; 2] {
        self.sides.map(|side| (side > 0).then_some(side))
    }

    /// Returns how the sides are joined.
    pub fn join(self) -> Join {
        self.join
    }

    /// Returns whether this is the plane, or a grid that a [`Size`] and [`Edges`] describe in full.
    pub fn is_simple(self) -> bool {
        Self::from(self.grid()) == self
    }

    /// Returns a grid's size and edges, or `None` if the board is infinite. Sides that meet in any way count as wrapped.
    pub fn grid(self) -> Option<(Size, Edges)> {
        Some((self.size()?, if self.join == Join::Finite { Edges::Finite } else { Edges::Wrapped }))
    }

    /// Returns a grid's size, or `None` if the board is infinite.
    pub fn size(self) -> Option<Size> {
        self.is_bounded().then(|| Size::clamped(self.sides[0].into(), self.sides[1].into()))
    }

    /// Returns the edges that [`Topology::grid`] gives.
    pub fn edges(self) -> Option<Edges> {
        self.grid().map(|(_, edges)| edges)
    }

    /// Returns whether the board is a grid, which is finite both ways.
    pub fn is_bounded(self) -> bool {
        !self.sides.contains(&0)
    }

    /// Returns whether the board is a torus with no shift or twist.
    pub fn wraps(self) -> bool {
        self.is_bounded() && self.join == Join::Wrapped
    }

    /// Returns the region that covers a whole grid, or `None` if the board is infinite.
    pub fn region(self) -> Option<Region> {
        self.size().map(Region::of)
    }

    /// Returns the rectangle that covers the whole board.
    pub fn limits(self) -> Rect {
        let Rect { first, last } = Rect::PLANE;
        let along = |side: u32, endless| match self.start_of(side) {
            _ if side == 0 => endless,
            start => (start.into(), i128::from(start) + i128::from(side) - 1),
        };
        let [(left, right), (top, bottom)] =
            [along(self.sides[0], (first.x, last.x)), along(self.sides[1], (first.y, last.y))];
        Rect { first: Point::new(left, top), last: Point::new(right, bottom) }
    }

    /// Returns the cell that pattern files call (0, 0). On a grid it is the [middle one](Size::centre).
    pub fn origin(self) -> Cell {
        self.size().map(Size::centre).unwrap_or_default()
    }

    /// Returns a grid with the same joins and another size, as nearly as there is one. Any other board is unchanged.
    pub fn resized(self, size: Size) -> Self {
        if self.is_bounded() { Self::normalised([size.width(), size.height()], self.join) } else { self }
    }

    /// Returns the cell that a position stands for, or `None` if it is past a finite edge.
    #[inline]
    pub fn resolve(self, cell: Cell) -> Option<Cell> {
        let [width, height] = self.sides.map(i64::from);
        let start = Cell::new(self.start_of(self.sides[0]), self.start_of(self.sides[1]));
        let laps = |at: i64, side: i64| if side == 0 || (0..side).contains(&at) { 0 } else { at.div_euclid(side) };
        let (across, down) = (laps(cell.x - start.x, width), laps(cell.y - start.y, height));
        if (across, down) == (0, 0) {
            return Some(cell);
        }
        let Cell { x, y } = cell - Cell::new(across * width, down * height);
        let mirror = |at: i64, side: i64, laps: i64| if laps % 2 == 0 { at } else { side - 1 - at };
        let shift = |at: i64, side: i64, laps: i64, by: i32| (at + laps % side * i64::from(by)).rem_euclid(side);
        Some(match self.join {
            Join::Finite => return None,
            Join::Wrapped => Cell::new(x, y),
            Join::ShiftedAcross(by) => Cell::new(shift(x, width, down, by), y),
            Join::ShiftedDown(by) => Cell::new(x, shift(y, height, across, by)),
            Join::TwistedAcross(by) => Cell::new(shift(mirror(x, width, down), width, down & 1, -i32::from(by)), y),
            Join::TwistedDown(by) => Cell::new(x, shift(mirror(y, height, across), height, across & 1, -i32::from(by))),
            Join::CrossSurface => Cell::new(mirror(x, width, down), mirror(y, height, across)),
            Join::Sphere if (across + down) % 2 == 0 => Cell::new(mirror(x, width, across), mirror(y, height, down)),
            Join::Sphere => Cell::new(mirror(y, height, down), mirror(x, width, across)),
        })
    }

    /// Returns the name of the board's kind, such as "wrapped" or "Klein bottle".
    pub fn kind(self) -> &'static str {
        match self.join {
            _ if self == Self::PLANE => tr!("topology-unbounded"),
            Join::Finite if !self.is_bounded() => tr!("topology-strip"),
            Join::Wrapped if !self.is_bounded() => tr!("topology-tube"),
            Join::Finite => tr!("topology-finite"),
            Join::Wrapped => tr!("topology-wrapped"),
            Join::ShiftedAcross(_) | Join::ShiftedDown(_) => tr!("topology-shifted-torus"),
            Join::TwistedAcross(_) | Join::TwistedDown(_) => tr!("topology-klein-bottle"),
            Join::CrossSurface => tr!("topology-cross-surface"),
            Join::Sphere => tr!("topology-sphere"),
        }
    }

    /// Creates a topology, without any shift that makes no difference or that Golly would ignore.
    pub(super) fn normalised([width, height]: [u32; 2], join: Join) -> Self {
        let shifted = |by: i32, side: u32, join: fn(i32) -> Join| match by % side.max(1) as i32 {
            0 => Join::Wrapped,
            by => join(by),
        };
        let join = match join {
            _ if width == 0 && height == 0 => Join::Finite,
            Join::ShiftedAcross(by) => shifted(by, width, Join::ShiftedAcross),
            Join::ShiftedDown(by) => shifted(by, height, Join::ShiftedDown),
            Join::TwistedAcross(is_shifted) => Join::TwistedAcross(is_shifted && width % 2 == 0),
            Join::TwistedDown(is_shifted) => Join::TwistedDown(is_shifted && height % 2 == 0),
            Join::Sphere => return Self { sides: [width.max(height); 2], join },
            join => join,
        };
        Self { sides: [width, height], join }
    }

    /// Returns the board with each finite side at least this long.
    pub(crate) fn at_least(self, least: u32) -> Self {
        Self::normalised(self.sides.map(|side| if side == 0 { 0 } else { side.max(least) }), self.join)
    }

    /// Returns the first column or row along a finite side.
    fn start_of(self, side: u32) -> i64 {
        if self.is_bounded() { 0 } else { -i64::from(side / 2) }
    }
}

impl From<Option<(Size, Edges)>> for Topology {
    fn from(grid: Option<(Size, Edges)>) -> Self {
        grid.map_or(Self::PLANE, |(size, edges)| Self::bounded(size, edges))
    }
}

impl fmt::Display for Topology {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.kind(), self.sides) {
            (kind, [0, 0]) => f.write_str(kind),
            (kind, [0, height]) => f.write_str(&tr!("topology-of-height", kind, height = height.to_string())),
            (kind, [width, 0]) => f.write_str(&tr!("topology-of-width", kind, width = width.to_string())),
            (kind, [width, height]) => f.write_str(&tr!("topology-of-size", kind, size = format!("{width}x{height}"))),
        }
    }
}
