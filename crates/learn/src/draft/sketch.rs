//! Some cells of a board with their states, kept as rows of letters.

use serde::{Deserialize, Serialize};
use vivarium_core::{Cell, Grid, Region};

use crate::challenge::picture::{LONGEST_SIDE, letters_in};

/// A cell that is not in the sketch.
const ABSENT: char = '.';
/// The letter for state 0. The later states follow it, so that 1 is `A`.
const DEAD: u32 = '@' as u32;

/// Each row ends at its last cell, so a sketch has no size of its own.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Vec<String>")]
pub(super) struct Sketch(Vec<String>);

fn state_of(letter: char) -> Option<u8> {
    u32::from(letter).checked_sub(DEAD)?.try_into().ok()
}

impl TryFrom<Vec<String>> for Sketch {
    type Error = &'static str;

    fn try_from(rows: Vec<String>) -> Result<Self, Self::Error> {
        let is_letter = |letter| letter == ABSENT || state_of(letter).is_some();
        let is_row = |row: &String| row.chars().count() <= LONGEST_SIDE && row.chars().all(is_letter);
        let is_sound = rows.len() <= LONGEST_SIDE && rows.iter().all(is_row);
        if is_sound { Ok(Self(rows)) } else { Err("a draft's cells are not short rows of letters") }
    }
}

impl Sketch {
    /// Takes those of the cells that are in a region, which starts at the origin.
    pub fn new(cells: impl IntoIterator<Item = (Cell, u8)>, within: Region) -> Self {
        let mut rows: Vec<Vec<char>> = Vec::new();
        for (cell, state) in cells.into_iter().filter(|(cell, _)| within.contains(*cell)) {
            let (x, y) = (cell.x as usize, cell.y as usize);
            rows.resize(rows.len().max(y + 1), Vec::new());
            let row = &mut rows[y];
            row.resize(row.len().max(x + 1), ABSENT);
            row[x] = char::from_u32(DEAD + u32::from(state)).unwrap_or(ABSENT);
        }
        Self(rows.into_iter().map(String::from_iter).collect())
    }

    /// Takes a grid's live cells.
    pub fn of(grid: &Grid) -> Self {
        Self::new(grid.live_cells().map(|cell| (cell, grid.state(cell))), Region::of(grid.size()))
    }

    pub fn cells(&self) -> impl Iterator<Item = (Cell, u8)> {
        letters_in(&self.0).filter_map(|(cell, letter)| Some((cell, state_of(letter)?)))
    }

    pub fn drawn_on(&self, mut grid: Grid) -> Grid {
        self.cells().for_each(|(cell, state)| grid.set_state(cell, state));
        grid
    }

    /// Makes its cells alive on a grid, whatever their states.
    pub fn marked_on(&self, mut grid: Grid) -> Grid {
        self.cells().for_each(|(cell, _)| grid.set(cell, true));
        grid
    }
}
