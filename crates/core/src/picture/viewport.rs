//! The part of a board that a picture shows, and at what scale.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::{Cell, Edges, Point, Rect, Topology};

/// A side up to this long is pictured whole, so that a small board's ages survive panning.
const SHORT_SIDE: u32 = 512;

/// Pictures of the plane start on multiples of this many texels, and have as many to spare on each side.
const PLANE_ALIGNMENT: i128 = 16;

/// A range of texels along one axis. On a torus it may wrap from the last texel to the first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Span {
    /// The index of the span's first texel among the grid's texels.
    pub start: u32,
    /// The number of texels in the span.
    pub count: u32,
    /// The number of texels across the whole grid.
    pub total: u32,
}

impl Span {
    /// A grid's spans start on multiples of this, so that they start on a whole byte and small pans need no new picture.
    pub(crate) const ALIGNMENT: u32 = 64;

    fn covering(cells: Range<i64>, side: u32, level: u32, edges: Edges) -> Self {
        let total = side.div_ceil(1 << level);
        let whole = Self { start: 0, count: total, total };
        let length = i64::from(side);
        let (first, last) = match edges {
            Edges::Wrapped if cells.end - cells.start >= length => return whole,
            Edges::Wrapped => (cells.start.rem_euclid(length), (cells.end - 1).rem_euclid(length)),
            Edges::Finite => (cells.start.clamp(0, length - 1), (cells.end - 1).clamp(0, length - 1)),
        };
        let start = (first >> level) as u32 / Self::ALIGNMENT * Self::ALIGNMENT;
        let end = ((last >> level) as u32 + 1).next_multiple_of(Self::ALIGNMENT).min(total);
        let count = if last < first { total - start + end } else { end - start };
        if count < total { Self { start, count, total } } else { whole }
    }

    /// Returns the index within the span of one of the grid's texels, or `None` if it is outside the span.
    pub fn index_of(self, texel: u32) -> Option<usize> {
        let index = (texel + self.total - self.start) % self.total;
        (index < self.count).then_some(index as usize)
    }

    /// Returns the span as two ranges of the grid's texels: those before it wraps, and those after.
    pub fn parts(self) -> [Range<usize>; 2] {
        let start = self.start as usize;
        let end = (self.start + self.count) as usize;
        let total = self.total as usize;
        [start..end.min(total), 0..end.saturating_sub(total)]
    }
}

/// The part of a board to picture, and at what scale.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Viewport {
    /// A texel is `2^level` cells a side.
    pub level: u32,
    /// The range of texel columns.
    pub columns: Span,
    /// The range of texel rows.
    pub rows: Span,
    /// On the plane, the top-left cell of the first texel. The spans then start at 0.
    pub corner: Option<Point>,
}

impl Viewport {
    /// The highest level at which a grid can be pictured.
    pub const MAX_GRID_LEVEL: u32 = 12;
    /// The highest level at which the plane can be pictured. Four such texels cover it.
    pub const MAX_PLANE_LEVEL: u32 = 120;
    /// The most texels that a picture of the plane has across or down.
    pub const MAX_SIDE: u32 = 8192;

    /// Creates a viewport that covers `area`, clipped to a grid's sides or to [`Viewport::MAX_SIDE`] on the plane.
    pub fn covering(topology: Topology, area: Rect, level: u32) -> Self {
        let Some((size, edges)) = topology.grid() else { return Self::on_plane(area, level) };
        let level = level.min(Self::MAX_GRID_LEVEL);
        let span = |first: i128, last: i128, side: u32| {
            let cells = if side <= SHORT_SIDE { 0..side.into() } else { first as i64..last as i64 + 1 };
            Span::covering(cells, side, level, edges)
        };
        let Rect { first, last } = area;
        let columns = span(first.x, last.x, size.width());
        let rows = span(first.y, last.y, size.height());
        Self { level, columns, rows, corner: None }
    }

    /// Texels are fixed to the plane, so that a picture does not shimmer as it is panned. They meet above row 1, as the
    /// squares of a macrocell file do.
    fn on_plane(area: Rect, level: u32) -> Self {
        let level = level.min(Self::MAX_PLANE_LEVEL);
        let texel = |at: i128| at.clamp(-Point::REACH, Point::REACH - 1) >> level;
        let [first, last] = [area.first, area.last].map(|it| Point::new(texel(it.x), texel(it.y.saturating_sub(1))));
        let [columns, rows] = [last.x - first.x, last.y - first.y]
            .map(|further| (further + 1).clamp(0, Self::MAX_SIDE.into()) as u32)
            .map(|count| Span { start: 0, count, total: count });
        Self { level, columns, rows, corner: Some(Point::new(first.x << level, (first.y << level) + 1)) }
    }

    /// Creates a viewport of this many texels of the plane around `middle`, with some to spare for panning.
    pub fn around(middle: Cell, texels: [u32; 2], level: u32) -> Self {
        let [columns, rows] = texels
            .map(|count| (count + 5 * PLANE_ALIGNMENT as u32).min(Self::MAX_SIDE))
            .map(|count| Span { start: 0, count, total: count });
        Self { level, columns, rows, corner: None }.moved_to(middle)
    }

    /// Returns a viewport of the same size on the plane, centred on another cell.
    pub fn moved_to(self, middle: Cell) -> Self {
        let start = |middle: i64, span: Span| {
            let first = (i128::from(middle) >> self.level) - i128::from(span.count / 2);
            ((first + PLANE_ALIGNMENT / 2) & -PLANE_ALIGNMENT) << self.level
        };
        let first = Point::new(start(middle.x, self.columns), start(middle.y, self.rows));
        Self { corner: Self::on_plane(Rect::of_cell(first), self.level).corner, ..self }
    }

    /// Returns the number of texels.
    pub fn texels(self) -> usize {
        self.columns.count as usize * self.rows.count as usize
    }

    /// Returns the number of cells that must be read to draw this viewport of a grid.
    pub fn cells(self) -> u64 {
        (self.texels() as u64) << (2 * self.level.min(Self::MAX_GRID_LEVEL))
    }

    /// Returns whether the viewport was made for a board of this size.
    pub fn suits(self, topology: Topology) -> bool {
        let total = |side: u32| side.div_ceil(1 << self.level);
        topology.size().map_or(self.corner.is_some(), |size| {
            self.corner.is_none()
                && (self.columns.total, self.rows.total) == (total(size.width()), total(size.height()))
        })
    }
}
