//! Steps the plane's tiles and blocks.
//!
//! Tiles and HashLife hold only bits. So a cell with many states takes 4x4 of them, and both work unchanged. The first
//! row of bits is the low half of its state and the second the high half. The first bit of the third is set for every
//! state but 0.

use fearless_simd::{Simd, mask8x64, prelude::*, u8x64};

use super::lookup::Row;
use super::{Compiled, Stepper, bit_sums::BitSums, bytes::Patch};
use crate::engine::square::{lane_down, lane_up, riffle, unriffle};
use crate::{Automaton, engine::Leaf};

/// A cell with many states takes a square of bits that is `2^SCALE` a side.
pub(crate) const SCALE: u32 = 2;
/// A square's rim is this many bits wide.
pub(super) const HALO: usize = 8;
/// The bytes after a square of states, which whole vectors may run into.
const SPARE: usize = 72;
const FIRST_OF_EACH_FOUR: u64 = u64::MAX / 0xf;

/// Returns the bits of a leaf that count in the population under a rule.
pub(crate) fn counted_bits(automaton: &Automaton) -> Leaf {
    match automaton.states() {
        2 => Leaf::FULL,
        _ => Leaf::from_words([0x1111 << if automaton.has_marks() { 0 } else { 32 }; 4]),
    }
}

/// Returns a leaf's 4x4 states, row by row.
#[inline]
pub(crate) fn states_of(leaf: Leaf) -> [[u8; 4]; 4] {
    leaf.words().map(|word| {
        (spread(word as u16 as u32) as u32 | (spread((word >> 16) as u16 as u32) as u32) << 4).to_le_bytes()
    })
}

/// The reverse of [`states_of`].
#[inline]
pub(crate) fn leaf_of(states: [[u8; 4]; 4]) -> Leaf {
    Leaf::from_words(states.map(|row| word_of(u32::from_le_bytes(row))))
}

/// Gives each four bits a byte of their own.
#[inline(always)]
fn spread(bits: u32) -> u64 {
    let bits = (u64::from(bits) | u64::from(bits) << 16) & 0x0000_ffff_0000_ffff;
    let bits = (bits | bits << 8) & 0x00ff_00ff_00ff_00ff;
    (bits | bits << 4) & 0x0f0f_0f0f_0f0f_0f0f
}

/// Gathers the low four bits of each byte.
#[inline(always)]
fn gather(bytes: u64) -> u64 {
    let bits = bytes & 0x0f0f_0f0f_0f0f_0f0f;
    let bits = (bits | bits >> 4) & 0x00ff_00ff_00ff_00ff;
    let bits = (bits | bits >> 8) & 0x0000_ffff_0000_ffff;
    (bits | bits >> 16) & 0xffff_ffff
}

/// Returns the third row of bits for cells that have some of these bits in their first two.
#[inline(always)]
fn flags_of(any: u64) -> u64 {
    let any = any | any >> 2;
    (any | any >> 1) & FIRST_OF_EACH_FOUR
}

/// Returns the word of a leaf that holds a row of four states.
#[inline(always)]
fn word_of(states: u32) -> u64 {
    let (low, high) = (gather(states.into()), gather((states >> 4).into()));
    low | high << 16 | flags_of(low | high) << 32
}

/// Returns whether tiles and HashLife can run a rule.
pub(crate) fn suits(automaton: &Automaton) -> bool {
    let is_plain = automaton.states() == 2 && !automaton.alternates() && !automaton.is_triangular();
    automaton.larger().is_none() || is_plain && automaton.range() <= HALO as u32
}

impl<'a> Stepper<'a> {
    /// In a generation, a cell can affect those that are up to `2^reach` bits away.
    pub fn reach(self) -> u32 {
        if self.automaton.states() > 2 { SCALE } else { self.automaton.range().next_power_of_two().ilog2() }
    }

    /// Returns about how many nanoseconds it takes to step a tile by a generation, and a block by any.
    pub fn square_costs(self) -> (u64, u64) {
        match self.compiled {
            Compiled::TwoState(_) => (110, 220),
            Compiled::Generations(_) => (100, 60),
            Compiled::Sums(_) if self.bit_sums().is_some_and(BitSums::is_small) => (400, 800 >> self.reach()),
            Compiled::Sums(sums) => (60 * sums.work(), (150 * sums.work()) >> self.reach()),
            Compiled::Marked(_) => (120, 70),
            Compiled::Memo(_) => (350, 130),
        }
    }

    pub fn for_squares(self) -> SquareStepper<'a> {
        SquareStepper { stepper: self, patch: Patch::default() }
    }
}

/// A rule with the room that it needs to step squares.
pub(crate) struct SquareStepper<'a> {
    stepper: Stepper<'a>,
    patch: Patch,
}

impl SquareStepper<'_> {
    /// Steps 64x64 bits, which fill `N` vectors. Only those more than 8 from the sides are right afterwards.
    #[inline(always)]
    pub fn step_tile<S: Simd, const N: usize>(&mut self, simd: S, rows: &mut [u64; 64], generations: u32) {
        match self.stepper.compiled {
            Compiled::TwoState(_) => return self.step_bits::<S, N, 64>(simd, rows, generations),
            Compiled::Sums(_) => return self.step_sums(simd, rows, generations),
            _ => {}
        }
        let (mut halves, mut cells) = ([[0_u32; 32]; 2], [0_u64; 32 + SPARE / 8]);
        for (y, bits) in rows.as_chunks::<4>().0.iter().enumerate() {
            for (half, bits) in halves.iter_mut().zip(bits) {
                half[2 * y..][..2].copy_from_slice(&[*bits as u32, (bits >> 32) as u32]);
            }
        }
        for ((cells, low), high) in cells.iter_mut().zip(halves[0]).zip(halves[1]) {
            *cells = spread(low) | spread(high) << 4;
        }
        self.step_states::<S, 16, _>(simd, &mut cells, generations);
        for (at, cells) in cells[..32].iter().enumerate() {
            (halves[0][at], halves[1][at]) = (gather(*cells) as u32, gather(cells >> 4) as u32);
        }
        let halves: [[u64; 16]; 2] = bytemuck::cast(halves);
        for (y, bits) in rows.as_chunks_mut::<4>().0.iter_mut().enumerate() {
            *bits = [halves[0][y], halves[1][y], flags_of(halves[0][y] | halves[1][y]), 0];
        }
    }

    /// Steps four leaves, which are in reading order, and returns the leaf at their centre.
    #[inline(always)]
    pub fn centre_of<S: Simd>(&mut self, simd: S, leaves: &[[u64; 4]; 4], generations: u32) -> [u64; 4] {
        if self.stepper.automaton.states() == 2 || generations == 0 {
            let (leaves, mut rows) = (bytemuck::cast_ref::<_, [[u16; 16]; 4]>(leaves), [0_u32; 32]);
            for (y, row) in rows.iter_mut().enumerate() {
                *row = u32::from(leaves[y / 16 * 2][y % 16]) | u32::from(leaves[y / 16 * 2 + 1][y % 16]) << 16;
            }
            let mut words: [u64; 16] = bytemuck::cast(rows);
            match (self.stepper.compiled, S::u64s::LEN) {
                _ if generations == 0 => {}
                (Compiled::Sums(_), _) => self.step_sums(simd, &mut words, generations),
                (_, 8) => self.step_bits::<S, 2, 32>(simd, &mut words, generations),
                (_, 4) => self.step_bits::<S, 4, 32>(simd, &mut words, generations),
                _ => self.step_bits::<S, 8, 32>(simd, &mut words, generations),
            }
            let (rows, mut centre): ([u32; 32], _) = (bytemuck::cast(words), Leaf::default());
            centre.0.iter_mut().zip(&rows[HALO..]).for_each(|(centre, row)| *centre = (row >> HALO) as u16);
            return centre.words();
        }
        let mut cells = [0_u64; 8 + SPARE / 8];
        for (y, cells) in cells[..8].iter_mut().enumerate() {
            let (left, right) = (leaves[y / 4 * 2][y % 4], leaves[y / 4 * 2 + 1][y % 4]);
            let (low, high) = (left & 0xffff | right << 16, left >> 16 & 0xffff | right & 0xffff_0000);
            *cells = spread(low as u32) | spread(high as u32) << 4;
        }
        self.step_states::<S, 8, _>(simd, &mut cells, generations);
        let mut centre = [0; 4];
        centre.iter_mut().zip(&cells[2..]).for_each(|(word, cells)| *word = word_of((cells >> 16) as u32));
        centre
    }

    /// Steps a square of bytes by one or two generations. Only the cells more than 2 from the sides are right afterwards.
    #[inline(always)]
    fn step_states<S: Simd, const SIDE: usize, const N: usize>(&self, simd: S, cells: &mut [u64; N], generations: u32) {
        let mut between = *cells;
        let (cells, between) = (bytemuck::cast_slice_mut(cells), bytemuck::cast_slice_mut(&mut between));
        if let (Compiled::Memo(memo), Some(family)) = (self.stepper.compiled, self.stepper.automaton.family()) {
            let next = |window: &_| family.next(window, self.stepper.automaton.states(), false);
            return match SIDE {
                8 => memo.step_square::<S, 1>(simd, [cells, between], generations, next),
                _ => memo.step_square::<S, 4>(simd, [cells, between], generations, next),
            };
        }
        if generations == 2 {
            self.stepper.step_bytes(simd, cells, between, SIDE, [1..SIDE - 1, 1..SIDE - 1]);
        }
        self.stepper.step_bytes(simd, between, cells, SIDE, [2..SIDE - 2, 2..SIDE - 2]);
    }

    /// Steps a square of bits that fills `N` vectors. Its rim becomes invalid.
    #[inline(always)]
    fn step_bits<S: Simd, const N: usize, const SIDE: usize>(&self, simd: S, words: &mut [u64], generations: u32) {
        let (mut rows, lanes) = ([S::u64s::splat(simd, 0); N], S::u64s::LEN);
        for (row, words) in rows.iter_mut().zip(words.chunks_exact(lanes)) {
            *row = S::u64s::from_slice(simd, words);
        }
        match SIDE {
            32 => unriffle::<S, S::u32s, N>(&mut rows, N.ilog2()),
            _ => riffle::<S, S::u64s, N>(&mut rows, lanes.ilog2()),
        }
        self.step_rows::<S, N, SIDE>(simd, &mut rows, generations);
        match SIDE {
            32 => riffle::<S, S::u32s, N>(&mut rows, N.ilog2()),
            _ => unriffle::<S, S::u64s, N>(&mut rows, lanes.ilog2()),
        }
        for (row, words) in rows.iter().zip(words.chunks_exact_mut(lanes)) {
            row.store_slice(words);
        }
    }

    /// Steps a square of bits whose rows are [dealt out](crate::engine::square) already.
    #[inline(always)]
    pub fn step_rows<S: Simd, const N: usize, const SIDE: usize>(
        &self,
        simd: S,
        rows: &mut [S::u64s; N],
        generations: u32,
    ) {
        for generation in 0..generations {
            let parity = u32::from(self.stepper.is_odd) + generation;
            let Some(lookup) = self.stepper.at_generation(parity.into()).lookup() else { return };
            let (mut above, past_last) = (lane_down::<S, SIDE>(rows[N - 1]), lane_up::<S, SIDE>(rows[0]));
            for index in 0..N {
                let (own, below) = (rows[index], rows.get(index + 1).copied().unwrap_or(past_last));
                (above, rows[index]) = (own, lookup.next(simd, [moved(above), moved(own), moved(below)]));
            }
        }
    }

    /// Steps a square of bits under Larger than Life.
    #[inline(always)]
    fn step_sums<S: Simd, const N: usize>(&mut self, simd: S, words: &mut [u64; N], generations: u32) {
        if let Some(sums) = self.stepper.bit_sums().filter(|sums| sums.is_small()) {
            return sums.step_square(simd, words, generations);
        }
        let side = const { (64 * N).isqrt() };
        let (range, Self { stepper, patch }) = (self.stepper.automaton.range() as usize, self);
        patch.reshape(side - 2 * range, side - 2 * range, range);
        let (stride, row_bytes) = (patch.stride, side / 8);
        let rows = bytemuck::cast_slice_mut::<u64, u8>(words);
        for (y, row) in rows.chunks_exact(row_bytes).enumerate() {
            let mut bytes = [0; 8];
            bytes[..row_bytes].copy_from_slice(row);
            let alive = mask8x64::from_bitmask(simd, u64::from_le_bytes(bytes));
            alive.select(u8x64::splat(simd, 1), u8x64::splat(simd, 0)).store_slice(&mut patch.from[y * stride..][..64]);
        }
        for _ in 0..generations {
            stepper.step_patch(simd, patch);
            std::mem::swap(&mut patch.from, &mut patch.to);
        }
        for (y, row) in rows.chunks_exact_mut(row_bytes).enumerate().take(side - HALO).skip(HALO) {
            let alive = u8x64::from_slice(simd, &patch.from[y * stride..][..64]).simd_eq(1).to_bitmask();
            row.copy_from_slice(&alive.to_le_bytes()[..row_bytes]);
        }
    }
}

#[inline(always)]
fn moved<S: Simd>(own: S::u64s) -> Row<S> {
    Row { left: own << 1, own, right: own >> 1 }
}
