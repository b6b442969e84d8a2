//! Makes trees from other trees.

use super::{Id, Root, Square, intern::Interner};
use crate::plane::{Point, leaf::Leaf};

impl Interner<'_> {
    /// The same cells in a root of at least this level.
    pub fn widen(&mut self, mut root: Root, level: u32) -> Option<Root> {
        while root.level < level {
            let [nw, ne, sw, se] = self.children(root.id);
            let top = [self.node([0, 0, 0, nw])?, self.node([0, 0, ne, 0])?];
            let bottom = [self.node([0, sw, 0, 0])?, self.node([se, 0, 0, 0])?];
            root = Root { id: self.node([top[0], top[1], bottom[0], bottom[1]])?, level: root.level + 1 };
        }
        Some(root)
    }

    /// The same cells in the smallest root.
    pub fn trim(&mut self, mut root: Root) -> Option<Root> {
        while root.level > Root::EMPTY.level {
            let [[0, 0, 0, nw], [0, 0, ne, 0], [0, sw, 0, 0], [se, 0, 0, 0]] =
                self.children(root.id).map(|child| self.children(child))
            else {
                break;
            };
            root = Root { id: self.node([nw, ne, sw, se])?, level: root.level - 1 };
        }
        Some(root)
    }

    /// Makes the cells of some leaves alive, or dead. Each leaf comes with its corner, and they are left in any order.
    pub fn paint(&mut self, root: Root, leaves: &mut [(Point, Leaf)], alive: bool) -> Option<Root> {
        let magnitude = |at: i128| if at < 0 { !at } else { at };
        let furthest = leaves.iter().fold(1, |all, (corner, _)| all | magnitude(corner.x) | magnitude(corner.y));
        let root = self.widen(root, furthest.ilog2() + 2)?;
        let id = self.paint_square(root.square(), leaves, alive)?;
        self.trim(Root { id, ..root })
    }

    fn paint_square(&mut self, square: Square, leaves: &mut [(Point, Leaf)], alive: bool) -> Option<Id> {
        if leaves.is_empty() {
            return Some(square.id);
        }
        if square.level == Leaf::LEVEL {
            let old = Leaf::from_words(self.table.words(square.id));
            return self.leaf(leaves.iter().fold(old, |leaf, (_, cells)| leaf.painted(*cells, alive)));
        }
        let quarters = square.quarters(self.children(square.id));
        let centre = quarters[3].corner;
        let (top, bottom) = split(leaves, |corner| corner.y < centre.y);
        let ((nw, ne), (sw, se)) = (split(top, |it| it.x < centre.x), split(bottom, |it| it.x < centre.x));
        let mut children = [0; 4];
        for (index, leaves) in [nw, ne, sw, se].into_iter().enumerate() {
            children[index] = self.paint_square(quarters[index], leaves, alive)?;
        }
        self.node(children)
    }
}

type Leaves<'a> = &'a mut [(Point, Leaf)];

fn split(leaves: Leaves<'_>, goes_first: impl Fn(Point) -> bool) -> (Leaves<'_>, Leaves<'_>) {
    let mut count = 0;
    for index in 0..leaves.len() {
        if goes_first(leaves[index].0) {
            if count != index {
                leaves.swap(count, index);
            }
            count += 1;
        }
    }
    leaves.split_at_mut(count)
}
