//! The tiles' inner loop: a tile and the 8 cells around it, up to 8 generations on.

use fearless_simd::{Simd, prelude::*};

use super::{
    Sheet, TILES_A_SHEET, Tiles,
    cells::{Cells, HALO, INNER, SIDE, reach},
};
use crate::{
    engine::{Circuit, Kernel},
    grid::bits::ones,
    plane::square::{riffle, step, unriffle},
};

/// What came of stepping a tile.
#[derive(Clone, Copy, Default)]
pub(super) struct Outcome {
    /// A bit for each tile of the 3x3 around it that can see a change from two passes ago.
    pub woken: u16,
    /// Whether the tile and its halo were empty.
    pub was_blank: bool,
}

/// Steps the chosen tiles of one sheet.
pub(super) struct Sweep<'a> {
    pub now: &'a [Box<Sheet>],
    pub around: &'a [[u32; 9]],
    pub chosen: u64,
    pub generations: u32,
    /// False if `next` does not hold the state of two passes ago, so that all live cells count as changes.
    pub can_compare: bool,
    pub next: &'a mut Sheet,
    pub outcomes: &'a mut [Outcome; TILES_A_SHEET],
}

impl Kernel for Sweep<'_> {
    #[inline(always)]
    fn run<S: Simd>(mut self, simd: S, circuit: &impl Circuit<S>) {
        for tile in ones(self.chosen) {
            self.outcomes[tile] = match S::u64s::LEN {
                8 => self.step_tile::<S, 8>(simd, circuit, tile),
                4 => self.step_tile::<S, 16>(simd, circuit, tile),
                _ => self.step_tile::<S, 32>(simd, circuit, tile),
            };
        }
    }
}

impl Sweep<'_> {
    #[inline(always)]
    fn step_tile<S: Simd, const N: usize>(&mut self, simd: S, circuit: &impl Circuit<S>, tile: usize) -> Outcome {
        let (lanes, zero) = (S::u64s::LEN, S::u64s::splat(simd, 0));
        let mut around = [&self.now[0][0]; 9];
        for (cells, &index) in around.iter_mut().zip(&self.around[tile]) {
            *cells = Tiles::cells_in(self.now, index);
        }
        let (mut rows, mut any) = ([zero; N], zero);
        let halo = HALO / lanes;
        for index in 0..halo {
            rows[index] = gather(simd, &around[..3], SIDE - HALO + index * lanes);
            rows[N - halo + index] = gather(simd, &around[6..], index * lanes);
        }
        for index in 0..N - 2 * halo {
            rows[halo + index] = gather(simd, &around[3..6], index * lanes);
        }
        for row in rows {
            any |= row;
        }
        let was_blank = !any.simd_ne(zero).any_true();
        if !was_blank {
            riffle::<S, S::u64s, N>(&mut rows, lanes.ilog2());
            for _ in 0..self.generations {
                step::<S, N, 64>(circuit, &mut rows);
            }
            unriffle::<S, S::u64s, N>(&mut rows, lanes.ilog2());
        }

        let (mut top, mut all, mut bottom) = (zero, zero, zero);
        let comparable = if self.can_compare { u64::MAX } else { 0 };
        for index in 0..N - 2 * halo {
            let (new, words) = (rows[halo + index] & INNER, &mut self.next[tile].0[index * lanes..][..lanes]);
            let changes = new ^ S::u64s::from_slice(simd, words) & comparable;
            new.store_slice(words);
            all |= changes;
            if index < halo {
                top |= changes;
            } else if index >= N - 3 * halo {
                bottom |= changes;
            }
        }
        Outcome { woken: reach(fold::<S>(top), fold::<S>(all), fold::<S>(bottom)), was_blank }
    }
}

/// Rows of a tile, with the halo that the tiles to its left and right give them.
#[inline(always)]
fn gather<S: Simd>(simd: S, three: &[&Cells], row: usize) -> S::u64s {
    let rows = row..row + S::u64s::LEN;
    S::u64s::from_slice(simd, &three[0].0[rows.clone()]) >> SIDE as u32
        | S::u64s::from_slice(simd, &three[1].0[rows.clone()])
        | S::u64s::from_slice(simd, &three[2].0[rows]) << SIDE as u32
}

#[inline(always)]
fn fold<S: Simd>(words: S::u64s) -> u64 {
    let mut all = 0;
    for word in words.as_slice() {
        all |= word;
    }
    all
}
