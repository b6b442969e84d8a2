//! The states of a grid's cells, under rules that have more than two.

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::Grid;
use super::bits::{self, Word};
use crate::{Automaton, Blob, Cell};

impl Grid {
    /// Returns a cell's state, which is 0 if it is dead or off the grid.
    ///
    /// ```
    /// use vivarium_core::{Cell, Edges, Grid, Size};
    ///
    /// let mut grid = Grid::new(Size::new(8, 8)?, Edges::Wrapped);
    /// grid.set_state(Cell::new(3, 4), 200);
    /// assert_eq!((grid.state(Cell::new(3, 4)), grid.get(Cell::new(3, 4)), grid.population()), (200, true, 1));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn state(&self, cell: Cell) -> u8 {
        let above_one = self.digits.iter().rev().fold(0, |sum, digit| sum << 1 | u8::from(digit.get(cell)));
        if self.get(cell) { above_one.saturating_add(1) } else { 0 }
    }

    /// Gives a cell a state. Positions off the grid are ignored.
    pub fn set_state(&mut self, cell: Cell, state: u8) {
        if self.size.contains(cell) && self.state(cell) != state {
            self.paint_word(cell, 1, state);
        }
    }

    /// Returns whether any cell has a state above 1.
    pub fn has_states(&self) -> bool {
        !self.digits.iter().all(Self::is_empty)
    }

    /// Returns the grid with its live cells in random states, if those are all of use under the rule.
    pub fn with_random_states(self, automaton: &Automaton, seed: u64) -> Self {
        if automaton.has_one_active_state() {
            return self;
        }
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(!seed);
        let live_states = u64::from(automaton.last_state());
        self.with_states(|_| 1 + (rng.next_u64() % live_states) as u8)
    }

    /// Returns a grid of the cells that count in the population under a rule.
    pub(crate) fn live_under(&self, automaton: &Automaton) -> Self {
        let mut live = Self { digits: Vec::new(), ..self.clone() };
        if let Some(even) = self.digits.first().filter(|_| automaton.has_marks()) {
            for (blob, even) in live.blobs_mut().iter_mut().zip(&even.blobs).filter(|(_, even)| !even.is_zero()) {
                blob.words_mut().iter_mut().zip(even.words()).for_each(|(word, even)| *word &= !even);
            }
        }
        live
    }

    /// Returns the grid with the states of one rule converted to those of another.
    pub(crate) fn converted(self, from: &Automaton, to: &Automaton) -> Self {
        let highest = (1_u32 << self.digits.len()).min(255) as u8;
        if to.states() == 2 {
            self.live_under(from)
        } else if (1..=highest).all(|state| to.state_for(state, from) == state) || !self.has_changes(from, to) {
            self
        } else {
            self.with_states(|state| to.state_for(state, from))
        }
    }

    /// Returns whether converting would change any cell. It looks at one state at a time, 64 cells at once.
    fn has_changes(&self, from: &Automaton, to: &Automaton) -> bool {
        let changes = |(state, _): (u8, u64)| to.state_for(state, from) != state;
        self.live_words().any(|word| self.by_state(word.x as usize / 64, word.y as usize).any(changes))
    }

    fn with_states(&self, mut new_state: impl FnMut(u8) -> u8) -> Self {
        let (mut grid, mut states) = (Self::new(self.size, self.edges), Vec::new());
        for word in self.live_words() {
            self.states_of(word, &mut states);
            states.iter_mut().for_each(|state| *state = new_state(*state));
            grid.add_word(Cell::new(word.x.into(), word.y.into()), word.bits, &states);
        }
        grid
    }

    /// Returns each state in one word of a row, with a bit for each cell that has it.
    pub(crate) fn by_state(&self, word: usize, y: usize) -> impl Iterator<Item = (u8, u64)> {
        let mut rest = self.row(y)[word];
        std::iter::from_fn(move || {
            let first = rest & rest.wrapping_neg();
            let (mut same, mut state) = (rest, 1_u8);
            for (digit, bits) in self.digits.iter().map(|digit| digit.row(y)[word]).enumerate() {
                same &= if bits & first == 0 { !bits } else { bits };
                state = state.saturating_add(u8::from(bits & first != 0) << digit);
            }
            rest ^= same;
            (first != 0).then_some((state, same))
        })
    }

    /// Returns the state of a cell that is known not to be in state 0.
    #[inline]
    pub(crate) fn state_of_live(&self, word: usize, bit: u32, y: usize) -> u8 {
        self.digits
            .iter()
            .rev()
            .fold(0, |sum, digit| sum << 1 | (digit.row(y)[word] >> bit & 1) as u8)
            .saturating_add(1)
    }

    /// Lists the states of the cells in one of the grid's words, from left to right.
    pub(crate) fn states_of(&self, word: Word, states: &mut Vec<u8>) {
        states.clear();
        states.resize(word.bits.count_ones() as usize, 1);
        for (digit, grid) in self.digits.iter().enumerate() {
            let digits = grid.row(word.y as usize)[word.x as usize / 64];
            for (state, bit) in states.iter_mut().zip(bits::ones(word.bits)) {
                *state = state.saturating_add(((digits >> bit & 1) as u8) << digit);
            }
        }
    }

    /// Gives dead cells their states, from left to right. With no states, they all get state 1.
    pub(crate) fn add_word(&mut self, start: Cell, mut cells: u64, states: &[u8]) {
        let mut digits = [0; 8];
        for (&state, bit) in states.iter().zip(bits::ones(cells)) {
            cells ^= u64::from(state == 0) << bit;
            bits::ones(state.saturating_sub(1).into()).for_each(|digit| digits[digit] |= 1 << bit);
        }
        self.keep_digits(digits.iter().rposition(|&word| word != 0).map_or(0, |last| last + 1));
        self.set_words(start.y, [(start.x, cells)].into_iter(), true);
        for (grid, word) in self.digits.iter_mut().zip(digits) {
            grid.set_words(start.y, [(start.x, word)].into_iter(), true);
        }
    }

    /// Gives one state to the cells for the set bits of a word.
    pub(crate) fn paint_word(&mut self, start: Cell, cells: u64, state: u8) {
        let digits = state.saturating_sub(1);
        self.keep_digits(8 - digits.leading_zeros() as usize);
        self.set_words(start.y, [(start.x, cells)].into_iter(), state != 0);
        for (digit, grid) in self.digits.iter_mut().enumerate() {
            grid.set_words(start.y, [(start.x, cells)].into_iter(), digits >> digit & 1 == 1);
        }
    }

    /// Makes sure that there is room for this many binary digits of each state.
    pub(crate) fn keep_digits(&mut self, count: usize) {
        if self.digits.len() < count {
            self.set_digits(count);
        }
    }

    /// Gives the grid exactly this many digits. Any that it drops must be empty.
    pub(crate) fn set_digits(&mut self, count: usize) {
        self.digits.resize(count, Self::new(self.size, self.edges));
    }

    /// Puts together a grid from its layers. Digits of dead cells are dropped.
    pub(crate) fn with_digits(mut self, mut digits: Vec<Self>) -> Self {
        for (blob, live) in digits.iter_mut().flat_map(|digit| digit.blobs.iter_mut().zip(&self.blobs)) {
            if !blob.is_zero() {
                blob.words_mut().iter_mut().zip(live.words()).for_each(|(word, live)| *word &= live);
            }
        }
        self.digits = digits;
        self
    }

    /// Returns the layers of bits: which cells are alive, and then each digit of their states.
    pub(crate) fn layers(&self) -> impl Iterator<Item = &Self> + Clone {
        [self].into_iter().chain(&self.digits)
    }

    pub(crate) fn layers_mut(&mut self) -> impl Iterator<Item = &mut [Blob]> {
        self.set_settled(None);
        [&mut self.blobs[..]].into_iter().chain(self.digits.iter_mut().map(Self::blobs_mut))
    }
}
