//! Rules as logic gates, applied to every bit of a vector at once.
//!
//! A cell's fate follows from its own state and the sum of its 3x3 block, which is three sums of three. Rows go
//! in pairs, because two cells one above the other share two of those three sums.

use fearless_simd::{Simd, prelude::*};

use crate::Rule;

/// The sum of three cells in a row, in binary.
#[derive(Clone, Copy)]
pub(crate) struct RowSum<S: Simd> {
    pub ones: S::u64s,
    pub twos: S::u64s,
}

pub(crate) trait Circuit<S: Simd> {
    /// Two rows' sums, in whatever form `next` finds handiest.
    type Middle: Copy;

    /// Calls with the same `a` and `b` share two gates.
    #[inline(always)]
    fn add_cells(&self, a: S::u64s, b: S::u64s, c: S::u64s) -> RowSum<S> {
        let (ones, twos) = full_adder::<S>(a, b, c);
        RowSum { ones, twos }
    }

    fn add_rows(&self, upper: RowSum<S>, lower: RowSum<S>) -> Self::Middle;

    /// The next state of `cell`, which is in one of the middle rows, given the block's remaining row.
    fn next(&self, middle: Self::Middle, outer: RowSum<S>, cell: S::u64s) -> S::u64s;
}

#[inline(always)]
fn full_adder<S: Simd>(a: S::u64s, b: S::u64s, c: S::u64s) -> (S::u64s, S::u64s) {
    (a ^ b ^ c, a & b | (a ^ b) & c)
}

/// B3/S23 in 16 two-input gates a cell: 4 across, 2 for the middle rows and 10 more. Found by a random search,
/// so the inner values have no plain meaning.
pub(super) struct Conway;

impl<S: Simd> Circuit<S> for Conway {
    type Middle = [S::u64s; 5];

    #[inline(always)]
    fn add_rows(&self, upper: RowSum<S>, lower: RowSum<S>) -> Self::Middle {
        let twos_differ = upper.twos ^ lower.twos;
        [lower.ones, upper.ones ^ lower.ones, twos_differ, twos_differ ^ upper.ones, upper.twos & lower.twos]
    }

    #[inline(always)]
    fn next(&self, middle: Self::Middle, outer: RowSum<S>, cell: S::u64s) -> S::u64s {
        let [lower_ones, ones_differ, twos_differ, mixed, both_twos] = middle;
        let ones_vary = ones_differ | (outer.ones ^ lower_ones);
        let odd_or_alive = (outer.ones ^ ones_differ) | cell;
        odd_or_alive & ((ones_vary | mixed) ^ both_twos) & !(twos_differ ^ outer.twos ^ ones_vary)
    }
}

/// Any rule, as a polynomial over XOR and AND in the cell and the four bits of its block's sum.
pub(super) struct AnyRule<S: Simd> {
    /// Bit 0 of an index stands for the cell, and bits 1 to 4 for the sum.
    coefficients: [S::u64s; 20],
}

/// The coefficients of a rule for [`AnyRule`], each all ones or all zeros.
pub(super) fn polynomial(rule: Rule) -> [u64; 20] {
    let outcome = |index: usize| rule.next(index & 1 == 1, (index as u32 >> 1).wrapping_sub(index as u32 & 1));
    std::array::from_fn(|index| {
        let terms = (0..=index).filter(|&subset| subset & index == subset && outcome(subset));
        if terms.count() % 2 == 1 { u64::MAX } else { 0 }
    })
}

impl<S: Simd> AnyRule<S> {
    #[inline(always)]
    pub fn new(simd: S, polynomial: &[u64; 20]) -> Self {
        let mut coefficients = [S::u64s::splat(simd, 0); 20];
        for (coefficient, &word) in coefficients.iter_mut().zip(polynomial) {
            *coefficient = S::u64s::splat(simd, word);
        }
        Self { coefficients }
    }

    /// The four terms from `first` on, which differ in the cell and the sum's lowest bit.
    #[inline(always)]
    fn terms(&self, first: usize, cell: S::u64s, ones: S::u64s) -> S::u64s {
        let c = &self.coefficients[first..first + 4];
        c[0] ^ c[1] & cell ^ (c[2] ^ c[3] & cell) & ones
    }
}

impl<S: Simd> Circuit<S> for AnyRule<S> {
    /// The sum in binary.
    type Middle = [S::u64s; 3];

    #[inline(always)]
    fn add_rows(&self, upper: RowSum<S>, lower: RowSum<S>) -> Self::Middle {
        let (twos, fours) = full_adder::<S>(upper.twos, lower.twos, upper.ones & lower.ones);
        [upper.ones ^ lower.ones, twos, fours]
    }

    #[inline(always)]
    fn next(&self, middle: Self::Middle, outer: RowSum<S>, cell: S::u64s) -> S::u64s {
        let ones = middle[0] ^ outer.ones;
        let (twos, carry) = full_adder::<S>(middle[1], outer.twos, middle[0] & outer.ones);
        let (fours, eights) = (middle[2] ^ carry, middle[2] & carry);
        let below_four = self.terms(0, cell, ones) ^ self.terms(4, cell, ones) & twos;
        let with_four = self.terms(8, cell, ones) ^ self.terms(12, cell, ones) & twos;
        // A sum of 8 or 9 has no twos or fours.
        below_four ^ with_four & fours ^ self.terms(16, cell, ones) & eights
    }
}
