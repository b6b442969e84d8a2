//! Picks the circuit and the vector instructions that a kernel runs with.

use fearless_simd::{Level, Simd, dispatch, prelude::*};

use super::circuit::{self, AnyRule, Circuit, Conway};
use crate::Rule;

/// Work that is compiled once for each SIMD level and circuit. `run` must be `#[inline(always)]`.
pub(crate) trait Kernel {
    fn run<S: Simd>(self, simd: S, circuit: &impl Circuit<S>);
}

pub(crate) struct Logic {
    level: Level,
    /// B3/S23 has circuits of its own.
    polynomial: Option<[u64; 20]>,
    cost: u64,
}

impl Logic {
    pub(super) fn new(level: Level, rule: Rule) -> Self {
        let (lanes, in_one_lane) = (dispatch!(level, simd => lanes(simd)), if rule == Rule::LIFE { 160 } else { 360 });
        // Vectors of eight lanes come with three-input gates.
        let cost = in_one_lane / if lanes == 8 { 11 } else { lanes };
        Self { level, polynomial: (rule != Rule::LIFE).then(|| circuit::polynomial(rule)), cost }
    }

    #[inline]
    pub fn run(&self, kernel: impl Kernel) {
        if let Some(polynomial) = &self.polynomial {
            return dispatch!(self.level, simd => kernel.run(simd, &AnyRule::new(simd, polynomial)));
        }
        #[cfg(target_arch = "x86_64")]
        if let Some(avx512) = self.level.as_avx512() {
            return super::ternary::run_conway(avx512, kernel);
        }
        dispatch!(self.level, simd => kernel.run(simd, &Conway));
    }

    /// About how many nanoseconds a generation of 64x64 cells takes.
    pub fn cost(&self) -> u64 {
        self.cost
    }
}

fn lanes<S: Simd>(_: S) -> u64 {
    S::u64s::LEN as u64
}
