//! Rows of cells as words, lowest bit first.

use crate::Cell;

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

/// Sets in `row` the bits of a word whose lowest bit is column `x`.
pub(super) fn add_word(row: &mut [u64], x: i64, word: u64) {
    let spread = u128::from(word) << x.rem_euclid(64);
    for (index, part) in (x.div_euclid(64)..).zip([spread as u64, (spread >> 64) as u64]) {
        if let Some(target) = usize::try_from(index).ok().and_then(|index| row.get_mut(index)) {
            *target |= part;
        }
    }
}

/// 64 cells, from column `x` on, of which at least one is alive.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Word {
    pub x: u32,
    pub y: u32,
    pub bits: u64,
}

impl Word {
    pub fn live_cells(mut self) -> impl Iterator<Item = Cell> {
        std::iter::from_fn(move || {
            let cell = (self.bits != 0).then(|| self.cell(self.bits.trailing_zeros()));
            self.bits &= self.bits.wrapping_sub(1);
            cell
        })
    }

    fn cell(self, bit: u32) -> Cell {
        Cell::new((self.x + bit).into(), self.y.into())
    }
}

/// Cells must come row by row, and from left to right.
pub(crate) fn push_cell(words: &mut Vec<Word>, x: u32, y: u32) {
    let (start, bit) = (x & !63, 1 << (x % 64));
    match words.last_mut() {
        Some(word) if (word.x, word.y) == (start, y) => word.bits |= bit,
        _ => words.push(Word { x: start, y, bits: bit }),
    }
}

/// The top-left and bottom-right corners of the smallest box around the live cells.
pub(crate) fn bounds(words: impl Iterator<Item = Word>) -> Option<(Cell, Cell)> {
    words.map(|word| (word.cell(word.bits.trailing_zeros()), word.cell(word.bits.ilog2()))).reduce(
        |(min, max), (first, last)| {
            (Cell::new(min.x.min(first.x), min.y.min(first.y)), Cell::new(max.x.max(last.x), max.y.max(last.y)))
        },
    )
}

/// The positions of a word's set bits, lowest first.
#[inline(always)]
pub(crate) fn ones(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let position = (word != 0).then(|| word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        position
    })
}

/// Inlined so that it is compiled with the instructions of each SIMD level.
#[inline(always)]
pub(crate) fn count_ones(words: &[u64]) -> u64 {
    let mut count = 0;
    for word in words {
        count += u64::from(word.count_ones());
    }
    count
}
