//! Explains why one cell lives, dies or is born.

use serde::{Deserialize, Serialize};
use vivarium_core::{Cell, Grid, Rule, Topology, text::counted};

/// The rules of Life, as skills for the player to master.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Skill {
    Loneliness,
    Survival,
    Overcrowding,
    Birth,
    NoBirth,
    Wrapping,
}

impl Skill {
    pub const ALL: [Self; 6] =
        [Self::Loneliness, Self::Survival, Self::Overcrowding, Self::Birth, Self::NoBirth, Self::Wrapping];

    pub fn name(self) -> &'static str {
        match self {
            Self::Loneliness => "Loneliness",
            Self::Survival => "Survival",
            Self::Overcrowding => "Overcrowding",
            Self::Birth => "Birth",
            Self::NoBirth => "No birth",
            Self::Wrapping => "Wrapped edges",
        }
    }

    pub fn rule(self) -> &'static str {
        match self {
            Self::Loneliness => "A live cell with fewer than 2 live neighbours dies.",
            Self::Survival => "A live cell with 2 or 3 live neighbours lives on.",
            Self::Overcrowding => "A live cell with more than 3 live neighbours dies.",
            Self::Birth => "A dead cell with exactly 3 live neighbours is born.",
            Self::NoBirth => "A dead cell without exactly 3 live neighbours stays dead.",
            Self::Wrapping => "Across a dashed edge, the cells on the far side are neighbours.",
        }
    }
}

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
        let (alive, is_on_board) = (is_alive(cell), |place| topology.resolve(place) == Some(place));
        let places = AROUND.iter().map(|&(dx, dy)| cell + Cell::new(dx, dy));
        let neighbours: Vec<_> = places.filter_map(|place| Some((place, is_alive(topology.resolve(place)?)))).collect();
        let live = || neighbours.iter().filter(|(_, alive)| *alive);
        let (count, near) = (live().count() as u32, live().filter(|(place, _)| is_on_board(*place)).count() as u32);
        let needs_wrap = rule.next(alive, count) != rule.next(alive, near);
        Self { cell, alive, neighbours, count, needs_wrap, rule }
    }

    /// Returns the rule that decides the cell's fate, which is never `Wrapping`.
    pub fn rule(&self) -> Skill {
        match (self.alive, self.count) {
            (true, ..2) => Skill::Loneliness,
            (true, 2 | 3) => Skill::Survival,
            (true, _) => Skill::Overcrowding,
            (false, 3) => Skill::Birth,
            (false, _) => Skill::NoBirth,
        }
    }

    /// Returns the skills that it takes to get this cell right.
    pub(super) fn skills(&self) -> impl Iterator<Item = Skill> + use<> {
        [self.rule()].into_iter().chain(self.needs_wrap.then_some(Skill::Wrapping))
    }

    /// Returns whether the cell is alive or has enough neighbours to need thought.
    pub(super) fn takes_thought(&self) -> bool {
        self.alive || self.count >= 2
    }

    /// Returns what happens to the cell next, such as "It will be born".
    pub fn outcome(&self) -> &'static str {
        match (self.alive, self.rule.next(self.alive, self.count)) {
            (true, true) => "It will live on",
            (true, false) => "It will die",
            (false, true) => "It will be born",
            (false, false) => "It will stay dead",
        }
    }

    pub fn words(&self) -> String {
        let rule = self.rule;
        if rule == Rule::LIFE {
            return self.words_in_life();
        }
        let counts: Vec<_> = (0..=8).filter(|&count| rule.next(self.alive, count)).map(|it| it.to_string()).collect();
        let (state, fate) = if self.alive { ("alive", "live cell lives on") } else { ("dead", "dead cell is born") };
        let when = match counts.as_slice() {
            [] => format!("no {fate}"),
            [only] => format!("a {fate} with exactly {only}"),
            [most @ .., last] => format!("a {fate} with {} or {last}", most.join(", ")),
        };
        format!("It is {state}, with {}. Under {rule}, {when}.", counted(self.count.into(), "live neighbour"))
    }

    fn words_in_life(&self) -> String {
        let (state, rule) = (if self.alive { "alive" } else { "dead" }, self.rule());
        let across = if self.needs_wrap { ", counting across the edge" } else { "" };
        let (count, reason) = (counted(self.count.into(), "live neighbour"), rule.rule().replacen('A', "a", 1));
        format!("It is {state}, with {count}{across}. {}: {reason}", rule.name())
    }
}
