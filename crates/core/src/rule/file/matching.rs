//! Finds the first transition of a table that matches some cells.
//!
//! Variables and permutations are never expanded, since a few lines can stand for billions. The engines remember each
//! answer, so a search is rare.

use vivarium_i18n::tr;

use crate::rule::Window;

/// The most words in a table's index, which is 64 MiB.
const MOST_INDEX_WORDS: usize = 1 << 23;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Input {
    /// Any state of the set with this index.
    Any(u32),
    /// The value of one of the transition's bound variables.
    Bound(u8),
}

pub(super) struct Transition {
    /// The number of its line in the file.
    pub line: usize,
    /// The middle cell, and then its neighbours.
    pub inputs: Box<[Input]>,
    pub output: Input,
    /// The sets of the variables that appear more than once, in the order that they are tried.
    pub bound: Box<[u32]>,
}

pub(crate) struct Table {
    pub(super) states: u32,
    /// The cells of a window that a transition lists.
    pub places: &'static [usize],
    /// The orders in which a transition may take the neighbours, or `None` if it may take them in any.
    pub orders: Option<Vec<Vec<usize>>>,
    sets: Vec<Vec<u8>>,
    transitions: Vec<Transition>,
    /// For each place and state, a bit for each transition in each order that allows that state there.
    index: Vec<Vec<u64>>,
}

impl Table {
    pub(super) fn new(
        states: u32,
        places: &'static [usize],
        orders: Option<Vec<Vec<usize>>>,
        sets: Vec<Vec<u8>>,
        transitions: Vec<Transition>,
    ) -> Result<Self, &'static str> {
        let copies = orders.as_ref().map_or(1, Vec::len);
        let rows = places.len() * states as usize;
        let words = (transitions.len() * copies).div_ceil(64);
        if rows * words > MOST_INDEX_WORDS {
            return Err(tr!("rule-table-too-large"));
        }
        let mut index = vec![vec![0; words]; rows];
        for (number, transition) in transitions.iter().enumerate() {
            let mut allow = |place: usize, input: Input, copy: usize| {
                let (set, bit) = (transition.set_of(input), number * copies + copy);
                for &state in &sets[set] {
                    index[place * states as usize + usize::from(state)][bit / 64] |= 1 << (bit % 64);
                }
            };
            (0..copies).for_each(|copy| allow(0, transition.inputs[0], copy));
            for (neighbour, &input) in transition.inputs[1..].iter().enumerate() {
                match &orders {
                    Some(orders) => {
                        orders.iter().enumerate().for_each(|(copy, it)| allow(1 + it[neighbour], input, copy))
                    }
                    None => (1..places.len()).for_each(|place| allow(place, input, 0)),
                }
            }
        }
        Ok(Self { states, places, orders, sets, transitions, index })
    }

    pub fn next(&self, window: &Window) -> u8 {
        let cells = self.cells_of(window);
        match self.first_match(&cells[..self.places.len()]) {
            Some((Transition { output: Input::Any(set), .. }, _)) => self.sets[*set as usize][0],
            Some((Transition { output: Input::Bound(variable), .. }, values)) => values[usize::from(*variable)],
            None => cells[0],
        }
    }

    /// Returns the number of the first line that matches, and whether it needs each cell of the window to be occupied.
    pub fn line_for(&self, window: &Window) -> Option<(usize, [bool; 9])> {
        let cells = &self.cells_of(window)[..self.places.len()];
        let (transition, values) = self.first_match(cells)?;
        let mut is_needed = [false; 9];
        for (&at, input) in self.places[1..].iter().zip(self.pairing(transition, &values, cells)?) {
            is_needed[at] = match transition.inputs[1 + input?] {
                Input::Any(set) => !self.sets[set as usize].contains(&0),
                Input::Bound(_) => window[at] != 0,
            };
        }
        Some((transition.line, is_needed))
    }

    /// Puts a window's cells in the order that a transition lists them.
    fn cells_of(&self, window: &Window) -> [u8; 9] {
        std::array::from_fn(|at| self.places.get(at).map_or(0, |&place| window[place]))
    }

    /// Returns the first transition that matches, with the values of its bound variables.
    fn first_match(&self, cells: &[u8]) -> Option<(&Transition, [u8; 5])> {
        let rows =
            || cells.iter().enumerate().map(|(at, &state)| &self.index[at * self.states as usize + usize::from(state)]);
        let (copies, mut tried) = (self.orders.as_ref().map_or(1, Vec::len), usize::MAX);
        for word in 0..self.index[0].len() {
            let mut candidates = rows().fold(u64::MAX, |all, row| all & row[word]);
            while candidates != 0 {
                let number = (64 * word + candidates.trailing_zeros() as usize) / copies;
                let mut values = [0; 5];
                let transition = &self.transitions[number];
                if std::mem::replace(&mut tried, number) != number && self.bind(transition, 0, &mut values, cells) {
                    return Some((transition, values));
                }
                candidates &= candidates - 1;
            }
        }
        None
    }

    /// Looks for values of the bound variables, from `variable` on, with which the transition matches.
    fn bind(&self, transition: &Transition, variable: usize, values: &mut [u8; 5], cells: &[u8]) -> bool {
        let Some(&set) = transition.bound.get(variable) else {
            return self.pairing(transition, values, cells).is_some();
        };
        let uses = transition.inputs.iter().filter(|&&input| input == Input::Bound(variable as u8)).count();
        let has_enough = |state: &&u8| cells.iter().filter(|cell| cell == state).count() >= uses;
        self.sets[set as usize].iter().filter(has_enough).any(|&state| {
            values[variable] = state;
            self.bind(transition, variable + 1, values, cells)
        })
    }

    /// Returns the input that takes each neighbour, if the transition matches with these values.
    fn pairing(&self, transition: &Transition, values: &[u8; 5], cells: &[u8]) -> Option<[Option<usize>; 8]> {
        let allows = |input: Input, state: u8| match input {
            Input::Any(set) => self.sets[set as usize].contains(&state),
            Input::Bound(variable) => values[usize::from(variable)] == state,
        };
        let (inputs, neighbours) = (&transition.inputs[1..], &cells[1..]);
        allows(transition.inputs[0], cells[0]).then_some(())?;
        let (mut takers, fits) = ([None; 8], |input: usize, cell: usize| allows(inputs[input], neighbours[cell]));
        let Some(orders) = &self.orders else {
            let all_fit = (0..inputs.len()).all(|input| give_cell(input, &fits, &mut takers[..inputs.len()], &mut 0));
            return all_fit.then_some(takers);
        };
        let order = orders.iter().find(|order| order.iter().enumerate().all(|(input, &cell)| fits(input, cell)))?;
        order.iter().enumerate().for_each(|(input, &cell)| takers[cell] = Some(input));
        Some(takers)
    }
}

impl Transition {
    fn set_of(&self, input: Input) -> usize {
        match input {
            Input::Any(set) => set as usize,
            Input::Bound(variable) => self.bound[usize::from(variable)] as usize,
        }
    }
}

/// Finds a cell for an input, moving earlier inputs to other cells if it must, as in any bipartite matching.
fn give_cell(input: usize, fits: &impl Fn(usize, usize) -> bool, takers: &mut [Option<usize>], seen: &mut u8) -> bool {
    (0..takers.len()).any(|cell| {
        if *seen >> cell & 1 == 1 || !fits(input, cell) {
            return false;
        }
        *seen |= 1 << cell;
        let is_free = takers[cell].is_none_or(|taker| give_cell(taker, fits, takers, seen));
        if is_free {
            takers[cell] = Some(input);
        }
        is_free
    })
}
