//! Generates problems. Set codes rely on the output, so the problems for a given seed must never change.

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};
use serde::{Deserialize, Serialize};
use vivarium_core::{Cell, Edges, Grid, Rule, Size};

use crate::{Prediction, Skill};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Level {
    #[default]
    OneCell,
    SmallShapes,
    BiggerShapes,
    WrappedEdges,
    Crowds,
}

const TRIES_A_POPULATION: u32 = 60;

struct Recipe {
    side: u64,
    /// Cells are scattered over a square patch this wide.
    patch: u64,
    cells: (u64, u64),
    changes: (u64, u64),
}

impl Level {
    pub const ALL: [Self; 5] = [Self::OneCell, Self::SmallShapes, Self::BiggerShapes, Self::WrappedEdges, Self::Crowds];

    pub fn name(self) -> &'static str {
        ["One cell", "Small shapes", "Bigger shapes", "Wrapped edges", "Crowds"][self as usize]
    }

    pub fn harder(self) -> Option<Self> {
        Self::ALL.get(self as usize + 1).copied()
    }

    pub fn easier(self) -> Option<Self> {
        Self::ALL.get((self as usize).checked_sub(1)?).copied()
    }

    pub(super) fn can_test(self, skill: Skill) -> bool {
        match skill {
            Skill::Overcrowding => self > Self::OneCell,
            Skill::Wrapping => self >= Self::WrappedEdges,
            _ => true,
        }
    }

    fn recipe(self) -> Recipe {
        match self {
            Self::OneCell => Recipe { side: 5, patch: 3, cells: (1, 6), changes: (1, 1) },
            Self::SmallShapes => Recipe { side: 5, patch: 3, cells: (3, 5), changes: (2, 4) },
            Self::BiggerShapes => Recipe { side: 6, patch: 4, cells: (5, 8), changes: (4, 8) },
            Self::WrappedEdges => Recipe { side: 6, patch: 3, cells: (3, 6), changes: (2, 6) },
            Self::Crowds => Recipe { side: 7, patch: 5, cells: (9, 13), changes: (6, 14) },
        }
    }
}

/// Random numbers from only the generator's raw output, which never changes, unlike `rand`'s sampling methods.
pub(super) struct StableRng(Xoshiro256PlusPlus);

impl StableRng {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub fn below(&mut self, limit: u64) -> u64 {
        self.0.next_u64() % limit
    }

    /// Makes a problem that is not empty and has something to mark. At the wrapped levels, the wrap always matters.
    pub fn problem(&mut self, level: Level) -> Prediction {
        let Recipe { side, patch, cells, changes } = level.recipe();
        let wrapped = level.can_test(Skill::Wrapping);
        let (mut population, mut tries) = (0, 0);
        loop {
            // Choosing afresh at every try would favour the populations that most easily fit, such as a lone cell.
            if tries % TRIES_A_POPULATION == 0 {
                population = cells.0 + self.below(cells.1 - cells.0 + 1);
            }
            tries += 1;
            let mut grid = Grid::new(Size::clamped(side, side), if wrapped { Edges::Wrapped } else { Edges::Finite });
            let (left, top) = if wrapped { (self.below(side), self.below(side)) } else { (1, 1) };
            while grid.population() < population {
                let (x, y) = ((left + self.below(patch)) % side, (top + self.below(patch)) % side);
                grid.set(Cell::new(x as i64, y as i64), true);
            }
            let problem = Prediction::new(grid, Rule::LIFE);
            if (changes.0..=changes.1).contains(&problem.changes().population())
                && (!wrapped || problem.explanations().any(|cell| cell.needs_wrap))
            {
                return problem;
            }
        }
    }
}
