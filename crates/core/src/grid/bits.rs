//! Rows of cells packed into 64-bit words, with the leftmost cell in the lowest bit.

use crate::{Cell, Region};

pub(crate) fn words_for(cells: u32) -> usize {
    cells.div_ceil(64) as usize
}

/// Clears the bits of a row's last word that lie past its width.
#[inline]
pub(crate) fn trim(row: &mut [u64], width: u32) {
    if let Some(last) = row.last_mut() {
        *last &= u64::MAX >> (width.wrapping_neg() % 64);
    }
}

/// Sets or clears in `row` the bits of a word whose lowest bit is column `x`.
pub(crate) fn set_word(row: &mut [u64], x: i64, word: u64, alive: bool) {
    let spread = u128::from(word) << x.rem_euclid(64);
    for (index, part) in (x.div_euclid(64)..).zip([spread as u64, (spread >> 64) as u64]) {
        if let Some(target) = usize::try_from(index).ok().and_then(|index| row.get_mut(index)) {
            *target = if alive { *target | part } else { *target & !part };
        }
    }
}

/// 64 cells of a row, of which at least one is alive.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Word {
    /// The column of the first cell.
    pub x: u32,
    /// The row.
    pub y: u32,
    /// One bit for each cell, with the leftmost cell in the lowest bit.
    pub bits: u64,
}

impl Word {
    /// Returns how many words fit in `memory` bytes.
    pub(crate) fn most_within(memory: u64) -> usize {
        usize::try_from(memory).unwrap_or(usize::MAX) / size_of::<Self>()
    }

    /// Iterates over the word's live cells, from left to right.
    pub fn live_cells(self) -> impl Iterator<Item = Cell> {
        ones(self.bits).map(move |bit| self.cell(bit as u32))
    }

    fn cell(self, bit: u32) -> Cell {
        Cell::new((self.x + bit).into(), self.y.into())
    }
}

/// Appends a live cell to `words`. Cells must come row by row, and from left to right.
pub(crate) fn push_cell(words: &mut Vec<Word>, x: u32, y: u32) {
    let (start, bit) = (x & !63, 1 << (x % 64));
    match words.last_mut() {
        Some(word) if (word.x, word.y) == (start, y) => word.bits |= bit,
        _ => words.push(Word { x: start, y, bits: bit }),
    }
}

/// Returns the smallest rectangle around the live cells.
pub(crate) fn bounds(words: impl Iterator<Item = Word>) -> Option<Region> {
    let span = |word: Word| Region { first: word.cell(word.bits.trailing_zeros()), last: word.cell(word.bits.ilog2()) };
    words.map(span).reduce(Region::union)
}

/// Returns the positions of a word's set bits, lowest first.
#[inline(always)]
pub(crate) fn ones(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let position = (word != 0).then(|| word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        position
    })
}
