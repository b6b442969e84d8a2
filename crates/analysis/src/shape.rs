//! Lists of live cells in reading order, which cost the same however far apart the cells are.

use std::ops::{Add, Sub};

use vivarium_core::{Automaton, Cell, Region};

/// A cell that is not in state 0.
///
/// It carries the parities that its rule depends on, so equal lists of sites have the same future wherever they are.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Site {
    pub cell: Cell,
    pub state: u8,
    /// Whether the generation is odd, under a rule that alternates.
    pub is_odd: bool,
    /// Whether the cell is a triangle that points the other way from the one at the origin.
    pub is_flipped: bool,
}

impl Site {
    /// Creates a site for a rule that depends on no parity.
    pub fn new(cell: Cell, state: u8) -> Self {
        Self { cell, state, is_odd: false, is_flipped: false }
    }

    /// Returns a function that makes the sites of a board at some generation.
    pub fn maker(rule: &Automaton, generation: u128) -> impl Fn(Cell, u8) -> Self + use<> {
        let (is_odd, is_triangular) = (rule.restart_for(generation) == 1, rule.is_triangular());
        move |cell, state| Self { cell, state, is_odd, is_flipped: is_triangular && (cell.x ^ cell.y) & 1 == 1 }
    }

    /// Returns the step that puts a triangle where the grid has one that points the same way.
    pub fn step_to_fit(self) -> Cell {
        Cell::new((self.cell.x ^ self.cell.y ^ i64::from(self.is_flipped)) & 1, 0)
    }
}

impl Add<Cell> for Site {
    type Output = Self;

    fn add(self, step: Cell) -> Self {
        Self { cell: self.cell + step, ..self }
    }
}

impl Sub<Cell> for Site {
    type Output = Self;

    fn sub(self, step: Cell) -> Self {
        Self { cell: self.cell - step, ..self }
    }
}

/// Returns the key that sorts sites row by row, and from left to right.
pub(crate) fn reading_order(site: &Site) -> (i64, i64) {
    (site.cell.y, site.cell.x)
}

/// Returns the sites of some cells that are in state 1 at generation 0. They may come in any order, and more than once.
pub(crate) fn starting_sites(cells: &[Cell], rule: &Automaton) -> Vec<Site> {
    let site = Site::maker(rule, 0);
    let mut sites = Vec::from_iter(cells.iter().map(|&cell| site(cell, 1)));
    sites.sort_unstable_by_key(reading_order);
    sites.dedup();
    sites
}

/// Returns the index of a site in a list, if it is there in the same state.
pub(crate) fn position_of(site: Site, cells: &[Site]) -> Option<usize> {
    cells.binary_search_by_key(&reading_order(&site), reading_order).ok().filter(|&index| cells[index] == site)
}

/// Returns the length of a step in king's moves.
pub(crate) fn length_of(step: Cell) -> u64 {
    step.x.unsigned_abs().max(step.y.unsigned_abs())
}

/// Returns the smallest rectangle around some cells.
pub(crate) fn bounds_of(cells: &[Site]) -> Region {
    Region::of_cells(cells.iter().map(|site| site.cell)).unwrap_or_default()
}

pub(crate) fn moved(cells: &[Site], by: Cell) -> Vec<Site> {
    cells.iter().map(|&site| site + by).collect()
}

/// Returns the step that takes the first cells to the second, if they have the same shape.
pub(crate) fn shift_between(from: &[Site], to: &[Site]) -> Option<Cell> {
    let shift = to.first()?.cell - from.first()?.cell;
    from.iter().map(|&site| site + shift).eq(to.iter().copied()).then_some(shift)
}

/// Returns a hash that is equal for cells of the same shape, wherever they are.
pub(crate) fn fingerprint(cells: &[Site]) -> u64 {
    let mix =
        |hash: u64, word: i64| (hash.rotate_left(29) ^ word as u64).wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let parities = cells.first().map_or(0, |site| u64::from(site.is_odd) + 2 * u64::from(site.is_flipped));
    let steps = cells.iter().map(|&site| site - cells[0].cell);
    steps.fold(parities, |hash, Site { cell, state, .. }| mix(mix(hash, cell.y), cell.x << 8 | i64::from(state)))
}
