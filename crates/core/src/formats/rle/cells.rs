//! Gathers runs of cells into words.

use std::hint::select_unpredictable;

use super::{MAX_POPULATION, error::Problem, text::is_line_end};
use crate::grid::bits::{Word, ones};
use crate::{Automaton, pattern::MAX_EXTENT};

/// The bytes of text whose runs are found together.
const BLOCK: usize = 64;
/// More columns than a block's runs can cover, since their counts have at most seven digits.
const COLUMNS_A_BLOCK: u64 = 1 << 27;
const EVERY_BYTE: u64 = u64::MAX / 0xff;

#[derive(Default)]
pub(super) struct Cells {
    pub words: Vec<Word>,
    /// The state of each cell, if the rule has more than two.
    pub states: Option<Vec<u8>>,
    /// Past this many words, runs are counted but not kept.
    most_words: usize,
    pub is_full: bool,
    /// The word that column `x` falls in.
    open: u64,
    pub x: u64,
    pub y: u64,
    pub population: u64,
}

impl Cells {
    pub fn new(most_words: usize, automaton: &Automaton) -> Self {
        Self { most_words, states: (automaton.states() > 2).then(Vec::new), ..Self::default() }
    }

    pub fn fits(&self, run: u64, (width, height): (u64, u64)) -> bool {
        self.x + run <= width && self.y < height
    }

    /// Reads the `b` and `o` runs and the line ends that make up nearly all of a file, and returns where they stop.
    pub fn add_common_runs(&mut self, bytes: &[u8], mut at: usize) -> usize {
        if !matches!(bytes.get(at), Some(b'0'..=b'9' | b'b' | b'o')) {
            return at;
        }
        let mut words = [Word { x: 0, y: self.y as u32, bits: 0 }; BLOCK];
        while let Some(block) = bytes[at..].first_chunk()
            && self.x + COLUMNS_A_BLOCK < MAX_EXTENT
        {
            let (length, count) = self.read_block(block, &mut words);
            self.keep(&words[..count]);
            at += length;
            if length <= BLOCK - 8 {
                break;
            }
        }
        at
    }

    /// Reads the common runs at the start of a block. Returns their length in bytes, and how many words they finish.
    ///
    /// The symbols are found first, so that no run waits for the one before it. Dead and live runs take turns, which
    /// the processor can predict. Their lengths are as good as random, so little branches on them.
    #[inline(always)]
    fn read_block(&mut self, block: &[u8; BLOCK + 8], words: &mut [Word; BLOCK]) -> (usize, usize) {
        let eight = |at: usize| block[at % BLOCK..].first_chunk().map_or(0, |bytes| u64::from_le_bytes(*bytes));
        let symbols = (0..BLOCK).step_by(8).fold(0, |all, at| all | non_digits(eight(at)) << at);
        let (mut x, mut open, mut start, mut count) = (self.x, self.open, 0, 0);
        let mut finish = |x: u64, bits: u64, is_finished: bool| {
            words[count % BLOCK].x = x as u32 & !63;
            words[count % BLOCK].bits = bits;
            count += usize::from(is_finished & (bits != 0));
        };
        for end in ones(symbols) {
            let (symbol, digits) = (block[end], end - start);
            if symbol == b'b' && digits < 8 {
                let run = number(eight(start), digits) + u64::from(digits == 0);
                if run == 0 {
                    break;
                }
                let is_finished = x % 64 + run >= 64;
                finish(x, open, is_finished);
                x += run;
                open = select_unpredictable(is_finished, 0, open);
            } else if symbol == b'o' && digits < 2 && block[start % BLOCK] != b'0' {
                let run = select_unpredictable(digits == 0, 1, u64::from(block[start % BLOCK] & 15));
                let (cells, bit) = ((1 << run) - 1, x % 64);
                open |= cells << bit;
                if bit + run >= 64 {
                    finish(x, open, true);
                    open = cells >> (64 - bit);
                }
                x += run;
            } else if digits > 0 || !is_line_end(symbol) {
                break;
            }
            start = end + 1;
        }
        (self.x, self.open) = (x, open);
        (start, count)
    }

    pub fn add_run(&mut self, run: u64, state: u8) -> Result<(), Problem> {
        let end = self.x + run;
        if end > MAX_EXTENT {
            return Err(Problem::TooWide);
        }
        if state == 0 {
            self.skip(run);
        } else if self.population + run > MAX_POPULATION {
            return Err(Problem::TooManyCells);
        } else if let Some(states) = &mut self.states {
            self.is_full |= (states.len() as u64 + run) / size_of::<Word>() as u64 + self.words.len() as u64
                > self.most_words as u64;
            states.resize(states.len() + if self.is_full { 0 } else { run as usize }, state);
        }
        while self.x < end {
            if self.is_full {
                self.population += end - self.x;
                self.x = end;
                break;
            }
            let cells = (end - self.x).min(64 - self.x % 64);
            self.open |= u64::MAX >> (64 - cells) << (self.x % 64);
            self.skip(cells);
        }
        Ok(())
    }

    fn skip(&mut self, columns: u64) {
        if self.x % 64 + columns >= 64 {
            self.flush();
        }
        self.x += columns;
    }

    fn skip_rows(&mut self, rows: u64) {
        self.flush();
        (self.x, self.y) = (0, self.y + rows);
    }

    pub fn end_rows(&mut self, rows: u64) -> Result<(), Problem> {
        self.skip_rows(rows);
        if self.y < MAX_EXTENT { Ok(()) } else { Err(Problem::TooWide) }
    }

    pub fn flush(&mut self) {
        let bits = std::mem::take(&mut self.open);
        if bits != 0 {
            self.keep(&[Word { x: (self.x / 64 * 64) as u32, y: self.y as u32, bits }]);
        }
    }

    #[inline(always)]
    fn keep(&mut self, words: &[Word]) {
        self.population += words.iter().map(|word| u64::from(word.bits.count_ones())).sum::<u64>();
        if self.words.len() + words.len() <= self.most_words {
            self.words.extend_from_slice(words);
        } else {
            self.is_full = true;
        }
    }
}

/// Returns a bit for each of eight bytes that is not a digit. Bits after one for a byte that is not ASCII may be wrong.
#[inline(always)]
fn non_digits(bytes: u64) -> u64 {
    let values = bytes ^ (u64::from(b'0') * EVERY_BYTE);
    let over_nine = (values | values.wrapping_add(0x76 * EVERY_BYTE)) & (0x80 * EVERY_BYTE);
    over_nine.wrapping_mul(0x0002_0408_1020_4081) >> 56
}

/// Returns the number in the first `digits` of eight bytes, which must be at most seven.
#[inline(always)]
fn number(bytes: u64, digits: usize) -> u64 {
    let ones = bytes << 8 << (56 - 8 * digits) & (0x0f * EVERY_BYTE);
    let pairs = ones.wrapping_mul(10 << 8 | 1) >> 8 & 0x00ff_00ff_00ff_00ff;
    let fours = pairs.wrapping_mul(100 << 16 | 1) >> 16 & 0x0000_ffff_0000_ffff;
    fours.wrapping_mul(10_000 << 32 | 1) >> 32
}
