//! HashLife's inner loop: the centre of 32x32 cells, up to 8 generations on.

use fearless_simd::{Simd, prelude::*};

use crate::{
    engine::{Circuit, Kernel},
    plane::square::{riffle, step, unriffle},
};

/// Four leaves' words: top left, bottom left, top right, bottom right.
pub(super) type Block = [[u64; 4]; 4];

pub(super) struct Centre<'a> {
    pub block: &'a Block,
    pub generations: u32,
    pub centre: &'a mut [u64; 4],
}

impl Kernel for Centre<'_> {
    #[inline(always)]
    fn run<S: Simd>(self, simd: S, circuit: &impl Circuit<S>) {
        match S::u64s::LEN {
            8 => self.run_in::<S, 2>(simd, circuit),
            4 => self.run_in::<S, 4>(simd, circuit),
            _ => self.run_in::<S, 8>(simd, circuit),
        }
    }
}

impl Centre<'_> {
    #[inline(always)]
    fn run_in<S: Simd, const N: usize>(self, simd: S, circuit: &impl Circuit<S>) {
        let lanes = S::u64s::LEN;
        let mut rows = [S::u64s::splat(simd, 0); N];
        for (index, row) in rows.iter_mut().enumerate() {
            *row = S::u64s::from_slice(simd, &self.block.as_flattened()[index * lanes..][..lanes]);
        }
        riffle::<S, S::u16s, N>(&mut rows, 1);
        unriffle::<S, S::u32s, N>(&mut rows, N.ilog2());
        for _ in 0..self.generations {
            step::<S, N, 32>(circuit, &mut rows);
        }
        riffle::<S, S::u32s, N>(&mut rows, N.ilog2());
        for row in &mut rows {
            *row >>= 8;
        }
        unriffle::<S, S::u16s, N>(&mut rows, 1);
        let mut middle_columns = [0; 8];
        for (index, row) in rows[..N / 2].iter().enumerate() {
            row.store_slice(&mut middle_columns[index * lanes..][..lanes]);
        }
        self.centre.copy_from_slice(&middle_columns[2..6]);
    }
}

/// Starts to bring an item into the cache. The index may be out of range.
#[inline(always)]
#[cfg_attr(target_arch = "x86_64", expect(unsafe_code, reason = "the intrinsic has no safe form"))]
pub(super) fn prefetch<T>(items: &[T], index: usize) {
    let _address = items.as_ptr().wrapping_add(index);
    // SAFETY: every x86-64 processor has SSE, and a prefetch cannot fault, whatever its address.
    #[cfg(target_arch = "x86_64")]
    unsafe {
        std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(_address.cast());
    }
}
