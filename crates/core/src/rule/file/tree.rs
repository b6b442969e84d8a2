//! A rule file's `@TREE`, which is a decision diagram with a level for each cell of the neighbourhood.

use vivarium_i18n::{Message, message, tr, ungrouped};

use super::{Line, Mistake};
use crate::rule::Window;

pub(crate) struct Tree {
    pub(super) states: u32,
    /// The cells of a window that the levels look at, from the root down.
    pub places: &'static [usize],
    /// Whether the tree is for eight neighbours, but reads only the corners that a hexagonal grid has.
    pub is_hexagonal: bool,
    /// For each node and state, where the child starts in this list, or at the last level the next state.
    branches: Vec<u32>,
}

impl Tree {
    /// Reads the lines after the heading, which is line `start`.
    pub(super) fn read(start: usize, lines: &[Line]) -> Result<Self, Mistake> {
        let (settings, nodes) = lines.split_at(lines.iter().take_while(|(_, line)| line.contains('=')).count());
        let setting = |name: &str, is_valid: fn(u32) -> bool, mistake: Message| {
            let pairs = settings.iter().filter_map(|&(number, line)| Some((number, line.split_once('=')?)));
            let (number, (_, value)) = (pairs.into_iter().find(|(_, (key, _))| key.trim() == name))
                .ok_or_else(|| (start, tr!("rule-tree-setting", name)))?;
            value.trim().parse().ok().filter(|&it| is_valid(it)).ok_or_else(|| (number, mistake.to_string()))
        };
        let states = setting("num_states", |it| (2..=256).contains(&it), message!("rule-tree-states"))?;
        let places: &[usize] =
            match setting("num_neighbors", |it| it == 4 || it == 8, message!("rule-tree-neighbours"))? {
                4 => &[1, 3, 5, 7, 4],
                _ => &[0, 2, 6, 8, 1, 3, 5, 7, 4],
            };
        let declared = setting("num_nodes", |it| it > 0, message!("rule-tree-nodes"))?;
        let end = lines[lines.len() - 1].0;
        let (mut branches, mut depths) = (Vec::new(), Vec::new());
        for &(number, line) in nodes {
            let numbers: Option<Vec<u32>> = line.split_whitespace().map(|word| word.parse().ok()).collect();
            let (&depth, children) = (numbers.as_deref().and_then(<[_]>::split_first))
                .filter(|(_, children)| children.len() == states as usize)
                .ok_or_else(|| (number, tr!("rule-tree-node", states)))?;
            for &child in children {
                branches.push(match depth {
                    1 if child < states => child,
                    1 => return Err((number, tr!("rule-tree-no-state", state = child.to_string()))),
                    _ if depths.get(child as usize).is_some_and(|below| depth.checked_sub(1) == Some(*below)) => {
                        child * states
                    }
                    _ => return Err((number, tr!("rule-tree-child", node = child.to_string()))),
                });
            }
            depths.push(depth);
        }
        if depths.len() != declared as usize {
            Err((end, tr!("rule-tree-node-count", count = ungrouped(depths.len()), declared = ungrouped(declared))))
        } else if depths.last() != Some(&(places.len() as u32)) {
            Err((end, tr!("rule-tree-root", depth = places.len())))
        } else {
            let nodes = || depths.iter().zip(branches.chunks(states as usize));
            let is_read = |depth| nodes().any(|(&own, next)| own == depth && next.iter().any(|it| *it != next[0]));
            // From the root down, the levels are north-west, north-east, south-west and south-east.
            let is_hexagonal = [9, 8, 7, 6].map(is_read) == [true, false, false, true];
            Ok(Self { states, places, is_hexagonal, branches })
        }
    }

    pub fn next(&self, window: &Window) -> u8 {
        let root = self.branches.len() - self.states as usize;
        self.places.iter().fold(root, |node, &place| self.branches[node + usize::from(window[place])] as usize) as u8
    }
}
