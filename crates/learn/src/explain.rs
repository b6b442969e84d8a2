//! Explains why one cell lives, dies or is born.

use vivarium_core::{Cell, Grid, Rule, Topology};
use vivarium_i18n::tr;

use crate::Skill;

pub(super) const AROUND: [(i64, i64); 8] = [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    pub cell: Cell,
    pub alive: bool,
    /// The neighbouring positions and their states. On a torus, positions may lie across a seam, off the grid.
    pub neighbours: Vec<(Cell, bool)>,
    pub count: u32,
    /// Whether the outcome would be different with finite edges.
    pub needs_wrap: bool,
    rule: Rule,
}

impl Explanation {
    pub fn of(grid: &Grid, cell: Cell, rule: Rule) -> Self {
        Self::among(cell, grid.topology(), rule, |cell| grid.get(cell))
    }

    /// Explains a cell of any board. `is_alive` is called only for cells that are on the board.
    pub fn among(cell: Cell, topology: Topology, rule: Rule, is_alive: impl Fn(Cell) -> bool) -> Self {
        let alive = is_alive(cell);
        let is_on_board = |place| topology.resolve(place) == Some(place);
        let places = AROUND.iter().map(|&(dx, dy)| cell + Cell::new(dx, dy));
        let neighbours: Vec<_> = places.filter_map(|place| Some((place, is_alive(topology.resolve(place)?)))).collect();
        let live = || neighbours.iter().filter(|(_, alive)| *alive);
        let count = live().count() as u32;
        let near = live().filter(|(place, _)| is_on_board(*place)).count() as u32;
        let needs_wrap = rule.next(alive, count) != rule.next(alive, near);
        Self { cell, alive, neighbours, count, needs_wrap, rule }
    }

    /// Returns the skill that decides the cell's fate, which is never `Wrapping`.
    pub fn skill(&self) -> Skill {
        Skill::deciding(self.alive, self.count, self.rule)
    }

    /// Returns the skills that it takes to get this cell right.
    pub fn skills(&self) -> impl Iterator<Item = Skill> + use<> {
        [self.skill()].into_iter().chain(self.needs_wrap.then_some(Skill::Wrapping))
    }

    /// Returns whether the cell is alive or has enough neighbours to need thought.
    pub(super) fn takes_thought(&self) -> bool {
        self.alive || self.count >= 2
    }

    /// Returns what happens to the cell next, such as "It will be born".
    pub fn outcome(&self) -> &'static str {
        match (self.alive, self.rule.next(self.alive, self.count)) {
            (true, true) => tr!("explain-survives"),
            (true, false) => tr!("explain-dies"),
            (false, true) => tr!("explain-born"),
            (false, false) => tr!("explain-stays-dead"),
        }
    }

    pub fn words(&self) -> String {
        let (state, skill) = (if self.alive { "alive" } else { "dead" }, self.skill());
        let (name, statement) = (skill.name(self.rule), skill.clause(self.rule));
        if self.needs_wrap {
            tr!("explain-cell-across-edge", state, count = self.count, name, statement)
        } else {
            tr!("explain-cell", state, count = self.count, name, statement)
        }
    }
}
