//! Steps the rules and the topologies that have no circuit.
//!
//! Each family has one kernel. `columns` and `band` feed it the cells of a grid, as bits and as bytes, and `squares`
//! feeds it the tiles and blocks of the plane.

mod band;
mod bit_sums;
mod bytes;
mod cluster;
mod columns;
mod counting;
mod grid;
mod halo;
mod lookup;
mod marked;
mod memo;
mod sliding;
pub(crate) mod squares;
mod sums;

use fearless_simd::Level;

use crate::rule::{Family, Map};
use crate::{Automaton, Cell, Grid, Rule, Topology};
use bit_sums::BitSums;
use lookup::Lookup;
use marked::Marked;
use memo::Memo;
use sums::Sums;

pub(crate) use grid::bytes_to_step;

/// A grid that holds all of a board, or the part of an infinite one that is in use.
#[derive(Clone, Copy)]
pub(crate) struct Board<'a> {
    pub grid: &'a Grid,
    pub topology: Topology,
    /// The board position of the grid's top-left cell.
    pub corner: Cell,
}

/// What a generation of a grid came to.
#[derive(Clone, Copy)]
pub(crate) struct Progress {
    /// In approximate nanoseconds.
    pub work: u64,
    /// Whether the cells are known to repeat every two generations from here on.
    pub has_settled: bool,
    /// Whether the cells are known to be too far from the grid's sides to leave it in the next generation.
    pub has_room: bool,
}

/// What a rule is made into, once.
enum Compiled {
    /// The tables that follow an even generation and an odd one.
    TwoState(Box<[Lookup; 2]>),
    Generations(Box<Lookup>),
    Sums(Box<Sums>),
    Marked(Box<Marked>),
    Memo(Memo),
}

impl Compiled {
    fn of(automaton: &Automaton, family: &Family) -> Self {
        match family {
            Family::TwoState(maps) => Self::TwoState(maps.each_ref().map(Lookup::of).into()),
            Family::Generations(map) => Self::Generations(Lookup::of(map).into()),
            Family::Larger(larger) => Self::Sums(Sums::of(larger).into()),
            Family::Marked(_, map, _) if automaton.has_marks() => {
                Self::Marked(Marked::new(family, map, automaton.last_state() + 1).into())
            }
            _ if automaton.states() == 2 => Self::TwoState([Lookup::of(&Map::of(automaton)); 2].into()),
            _ => Self::Memo(Memo::new(family)),
        }
    }

    fn of_rule(rule: Rule) -> Self {
        Self::TwoState([Lookup::of(&Map::from(rule)); 2].into())
    }

    /// Returns about how many nanoseconds it takes to step 64 cells of a patch of bytes.
    fn patch_cost(&self) -> u64 {
        match self {
            Self::Sums(sums) => sums.work(),
            Self::Marked(_) => 20,
            _ => 128,
        }
    }
}

/// A rule that is ready to step from some generation.
#[derive(Clone, Copy)]
pub(crate) struct Stepper<'a> {
    pub(super) level: Level,
    automaton: &'a Automaton,
    compiled: &'a Compiled,
    is_odd: bool,
}

impl<'a> Stepper<'a> {
    /// Returns `None` for a birth/survival rule, which has a circuit.
    pub(super) fn of(level: Level, automaton: &'a Automaton) -> Option<Self> {
        Some(Self { level, automaton, compiled: automaton.compiled(Compiled::of)?, is_odd: false })
    }

    pub fn at_generation(self, generation: u128) -> Self {
        Self { is_odd: generation % 2 == 1, ..self }
    }

    /// Returns the sums, if the rule is Larger than Life that can be stepped as bits.
    fn bit_sums(self) -> Option<&'a BitSums> {
        if let Compiled::Sums(sums) = self.compiled { sums.bits.as_ref() } else { None }
    }

    /// Returns the table for this generation, if the rule can be stepped as bits.
    fn lookup(self) -> Option<&'a Lookup> {
        match self.compiled {
            Compiled::TwoState(lookups) => Some(&lookups[usize::from(self.is_odd)]),
            Compiled::Generations(lookup) => Some(lookup),
            Compiled::Sums(_) | Compiled::Marked(_) | Compiled::Memo(_) => None,
        }
    }
}

/// Runs `work` on this thread and on each of the helpers.
fn share(helpers: Option<&rayon::ThreadPool>, work: impl Fn() + Sync) {
    match helpers {
        None => work(),
        Some(pool) => pool.in_place_scope(|scope| {
            scope.spawn_broadcast(|_, _| work());
            work();
        }),
    }
}
