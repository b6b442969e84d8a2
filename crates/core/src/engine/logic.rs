//! Picks the circuit and the vector instructions that a kernel runs with.

use fearless_simd::{Level, Simd, dispatch, prelude::*};

use super::any_rule::{AnyRule, RuleTables};
use super::circuit::{Circuit, Conway};
use super::multistate::{Stepper, squares::SquareStepper};
use crate::Rule;

/// Work that is compiled once for each SIMD level and circuit. `run` must be `#[inline(always)]`.
pub(crate) trait Kernel {
    fn run<S: Simd>(self, simd: S, circuit: &impl Circuit<S>);
}

#[derive(Clone)]
pub(crate) struct Logic {
    level: Level,
    /// `None` for B3/S23, which has circuits of its own.
    tables: Option<RuleTables>,
    cost: u64,
}

impl Logic {
    pub(super) fn new(level: Level, rule: Rule) -> Self {
        let (lanes, in_one_lane) = (dispatch!(level, simd => lanes(simd)), if rule == Rule::LIFE { 160 } else { 360 });
        // Vectors of eight lanes come with three-input gates.
        let cost = in_one_lane / if lanes == 8 { 11 } else { lanes };
        Self { level, tables: (rule != Rule::LIFE).then(|| RuleTables::of(rule)), cost }
    }

    #[inline]
    pub fn run(&self, kernel: impl Kernel) {
        if let Some(tables) = &self.tables {
            return dispatch!(self.level, simd => kernel.run(simd, &AnyRule::new(simd, tables)));
        }
        #[cfg(target_arch = "x86_64")]
        if let Some(avx512) = self.level.as_avx512() {
            return super::ternary::run_conway(avx512, kernel);
        }
        dispatch!(self.level, simd => kernel.run(simd, &Conway));
    }

    /// Returns about how many nanoseconds a generation of 64x64 cells takes.
    pub fn cost(&self) -> u64 {
        self.cost
    }
}

/// Work on the plane's squares, which can also be done under rules that have no circuit.
pub(crate) trait SquareKernel: Kernel {
    fn run_with<S: Simd>(self, simd: S, stepper: &mut SquareStepper<'_>);
}

/// How the plane's squares are stepped.
#[derive(Clone)]
pub(crate) enum SquareLogic<'a> {
    Gates(Logic),
    Other(Stepper<'a>),
}

impl SquareLogic<'_> {
    /// Returns the logic for steps that start from this generation.
    pub fn at_generation(&self, generation: u128) -> Self {
        match self {
            Self::Gates(_) => self.clone(),
            Self::Other(stepper) => Self::Other(stepper.at_generation(generation)),
        }
    }

    #[inline]
    pub fn run(&self, kernel: impl SquareKernel) {
        match self {
            Self::Gates(logic) => logic.run(kernel),
            Self::Other(stepper) => dispatch!(stepper.level, simd => kernel.run_with(simd, &mut stepper.for_squares())),
        }
    }

    /// In a generation, a cell can affect those that are up to `2^reach` bits away.
    #[inline]
    pub fn reach(&self) -> u32 {
        if let Self::Other(stepper) = self { stepper.reach() } else { 0 }
    }

    /// Returns about how many nanoseconds it takes to step a tile by a generation.
    pub fn tile_cost(&self) -> u64 {
        self.costs().0
    }

    /// Returns about how many nanoseconds it takes to step a block of HashLife by any number of generations.
    pub fn block_cost(&self) -> u64 {
        self.costs().1
    }

    fn costs(&self) -> (u64, u64) {
        match self {
            Self::Gates(logic) => (logic.cost, 2 * logic.cost),
            Self::Other(stepper) => stepper.square_costs(),
        }
    }
}

fn lanes<S: Simd>(_: S) -> u64 {
    S::u64s::LEN as u64
}
