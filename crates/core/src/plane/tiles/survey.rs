//! Reads the tiles: leaves, populations and bounds.

use std::ops::Range;

use fearless_simd::{Level, dispatch};

use super::{
    Sheet, TILES_A_SHEET, Tiles,
    cells::{Cells, HALO, SIDE},
};
use crate::{
    grid::bits::{count_ones, ones},
    plane::{Bounds, Point, leaf::Leaf},
};

/// The level of the smallest square that covers a tile.
const COVERING_LEVEL: u32 = SIDE.next_power_of_two().ilog2();

impl Tiles {
    /// The tiles in some sheets that are in or near `area`, with their corners.
    fn within(&self, sheets: Range<usize>, area: Option<Bounds>) -> impl Iterator<Item = (Point, &Cells)> {
        let tiles = sheets.flat_map(|sheet| ones(self.existing[sheet]).map(move |tile| sheet * TILES_A_SHEET + tile));
        let located = tiles.map(|tile| {
            let ((x, y), side) = (self.places[tile], SIDE as i64);
            (Point::new((x * side).into(), (y * side).into()), Self::cells_in(&self.now, tile as u32))
        });
        located.filter(move |&(corner, _)| area.is_none_or(|area| area.meets(corner, COVERING_LEVEL)))
    }

    /// The leaves with live cells in some sheets, with their corners. Tiles far from `area` are passed over.
    pub fn leaves(&self, sheets: Range<usize>, area: Option<Bounds>) -> impl Iterator<Item = (Point, Leaf)> {
        let of_tile = |(corner, cells): (Point, _)| {
            (0..9).map(move |index| (leaf_corner(corner, index), Cells::leaf(cells, index % 3, index / 3)))
        };
        self.within(sheets, area).flat_map(of_tile).filter(|(_, leaf)| !leaf.is_empty())
    }

    /// Shows `take` the corner and population of each leaf in or near `area`.
    pub fn count_leaves(&self, area: Bounds, mut take: impl FnMut(Point, u16)) {
        self.within(0..self.sheets(), Some(area)).for_each(|(corner, cells)| {
            cells
                .populations()
                .into_iter()
                .enumerate()
                .for_each(|(index, live)| take(leaf_corner(corner, index), live));
        });
    }

    pub fn population(&self) -> u64 {
        let level = Level::new();
        self.now.iter().map(|sheet| dispatch!(level, _ => population(sheet))).sum()
    }

    pub fn bounds(&self) -> Option<Bounds> {
        let boxes =
            self.within(0..self.sheets(), None).filter_map(|(corner, Cells(rows))| Bounds::of_rows(rows, corner));
        let Bounds { first, last } = boxes.reduce(Bounds::union)?;
        let [first, last] = [first, last].map(|Point { x, y }| Point::new(x - HALO as i128, y));
        Some(Bounds { first, last })
    }
}

fn leaf_corner(tile: Point, index: usize) -> Point {
    Point::new(tile.x + (index % 3 * 16) as i128, tile.y + (index / 3 * 16) as i128)
}

/// Inlined so that it is compiled with the instructions of each SIMD level.
#[inline(always)]
fn population(sheet: &Sheet) -> u64 {
    let mut count = 0;
    for cells in sheet {
        count += count_ones(&cells.0);
    }
    count
}
