//! The plane as a quadtree in which equal squares are stored once, and HashLife, which steps it.

mod builder;
mod collect;
mod edit;
mod entry;
mod grow;
mod intern;
mod jump;
mod kernel;
mod pages;
mod prefetch;
mod reindex;
mod rows;
mod store;
mod survey;
mod team;

pub(crate) use builder::{Place, TreeBuilder};
pub(crate) use entry::Id;
pub(crate) use intern::Interner;
pub(crate) use store::{Store, capacity_within};
pub(crate) use team::{Halt, Jump};

use super::Leaf;
use crate::Point;

/// A square that is `2^level` cells a side and centred on the origin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Root {
    pub id: Id,
    pub level: u32,
}

impl Root {
    /// The smallest root is a node, so that it has quarters to grow from.
    pub const EMPTY: Self = Self { id: 0, level: Leaf::LEVEL + 1 };
    pub const MOST_LEVEL: u32 = Point::REACH.ilog2() + 1;

    /// Returns the level of the smallest root that has these cells.
    pub fn level_for(cells: impl IntoIterator<Item = Point>) -> u32 {
        let magnitude = |at: i128| if at < 0 { !at } else { at };
        let furthest = cells.into_iter().fold(1, |all, cell| all | magnitude(cell.x) | magnitude(cell.y));
        Self::EMPTY.level.max(furthest.ilog2() + 2)
    }

    pub fn square(self) -> Square {
        let start = -1 << (self.level - 1);
        Square { id: self.id, level: self.level, corner: Point::new(start, start) }
    }
}

/// A node or a leaf, in one of the places where it occurs.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Square {
    pub id: Id,
    pub level: u32,
    pub corner: Point,
}

impl Square {
    /// Returns the square's quarters, in reading order.
    pub fn quarters(self, children: [Id; 4]) -> [Self; 4] {
        let (level, Point { x, y }) = (self.level - 1, self.corner);
        std::array::from_fn(|index| {
            let corner = Point::new(x + ((index as i128 % 2) << level), y + ((index as i128 / 2) << level));
            Self { id: children[index], level, corner }
        })
    }
}
