//! Reads a board's cells one by one, within limits, since a tree can hold more than any list.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::ops::ControlFlow;

use vivarium_core::universe::Block;
use vivarium_core::{Point, Rect, Universe, formats::StoredCells};

use crate::call::{Result, Watch};
use crate::{board::Board, settings::Settings};

const MOST_CELLS: u128 = 1 << 30;
const TOO_MANY: &str = "the pattern is too large to go through cell by cell: the limit is 2^30 cells";
/// A larger pattern is hashed by its population and bounds alone.
const MOST_HASHED_CELLS: u128 = 1 << 16;
/// What a cell takes as a tuple in a Python list or dictionary, and on its way there.
const BYTES_A_LISTED_CELL: u128 = 256;

pub(crate) type Site = (i128, i128, u8);

/// Calls `visit` with each block of the cells in an area.
pub(crate) fn each_block(
    universe: &mut dyn Universe,
    area: Rect,
    watch: &Watch,
    mut visit: impl FnMut(Block) -> Result<ControlFlow<()>>,
) -> Result<ControlFlow<()>> {
    let is_whole = universe.bounds().is_some_and(|bounds| area.covers(bounds));
    if is_whole && universe.population().saturated() > MOST_CELLS {
        return Err(TOO_MANY.into());
    }
    let (mut count, mut outcome) = (0, Ok(ControlFlow::Continue(())));
    _ = universe.read_blocks(area, &mut |block| {
        count += u128::from(block.rows.map(u16::count_ones).iter().sum::<u32>());
        outcome = match watch.check() {
            Err(cancelled) => Err(cancelled.into()),
            Ok(()) if count > MOST_CELLS => Err(TOO_MANY.into()),
            Ok(()) => visit(block),
        };
        outcome.as_ref().map_or(ControlFlow::Break(()), |flow| *flow)
    });
    outcome
}

/// Calls `visit` with each cell in an area that is not in state 0.
fn each_cell(
    universe: &mut dyn Universe,
    area: Rect,
    watch: &Watch,
    mut visit: impl FnMut(Point, u8) -> Result<()>,
) -> Result<()> {
    let visit = |block: Block| block.live_cells().try_for_each(|at| visit(at, block.state)).map(ControlFlow::Continue);
    each_block(universe, area, watch, visit).map(drop)
}

/// Lists the cells row by row, with or without those that are only marks.
pub(crate) fn list(board: &Board, with_marks: bool, settings: &Settings, watch: &Watch) -> Result<Vec<Site>> {
    let check_room =
        |count: u128| settings.check_room(count.saturating_mul(BYTES_A_LISTED_CELL), || "a list of these cells".into());
    check_room(board.population.saturated())?;
    let mut sites = Vec::new();
    board.inspect(settings, |universe| {
        each_cell(universe, Rect::PLANE, watch, |Point { x, y }, state| {
            sites.extend((with_marks || board.automaton.is_live(state)).then_some((x, y, state)));
            check_room(sites.len() as u128)
        })
    })?;
    sites.sort_unstable_by_key(|&(x, y, _)| (y, x));
    Ok(sites)
}

/// Returns the state of every cell in an area, row by row.
pub(crate) fn states_in(board: &Board, area: Rect, settings: &Settings, watch: &Watch) -> Result<Vec<u8>> {
    let [width, height] = area.sides();
    let length = width.saturating_mul(height);
    // They are held twice while they are handed to Python.
    settings.check_room(length.saturating_mul(2), || format!("an array of {width}x{height} cells"))?;
    let mut states = Vec::new();
    states.try_reserve_exact(length.try_into()?)?;
    states.resize(length as usize, 0);
    board.inspect(settings, |universe| {
        each_cell(universe, area, watch, |cell, state| {
            let Point { x, y } = cell - area.first;
            states[y as usize * width as usize + x as usize] = state;
            Ok(())
        })
    })?;
    Ok(states)
}

/// Returns whether two boards have the same cells in the same places, and so the same future.
pub(crate) fn are_equal(a: &Board, b: &Board, settings: &Settings, watch: &Watch) -> Result<bool> {
    let figures = |board: &Board| (board.topology, board.phase(), board.population, board.bounds);
    if a.automaton != b.automaton || figures(a) != figures(b) {
        return Ok(false);
    }
    match (&a.cells, &b.cells) {
        (StoredCells::Grid { grid: a, .. }, StoredCells::Grid { grid: b, .. }) if a == b => return Ok(true),
        (StoredCells::File(a), StoredCells::File(b)) if a.bytes == b.bytes => return Ok(true),
        _ => {}
    }
    let is_within = |part: &mut dyn Universe, whole: &dyn Universe| {
        let visit = |block: Block| match block.live_cells().all(|cell| whole.state(cell) == block.state) {
            true => Ok(ControlFlow::Continue(())),
            false => Ok(ControlFlow::Break(())),
        };
        each_block(part, Rect::PLANE, watch, visit).map(|flow| flow.is_continue())
    };
    a.inspect(settings, |a| b.inspect(settings, |b| Ok(is_within(a, b)? && is_within(b, a)?)))
}

/// Hashes the live cells, in a way that does not depend on the order in which an engine gives them.
pub(crate) fn digest(board: &Board, settings: &Settings, watch: &Watch) -> Result<u64> {
    let (mut sum, hasher) = (0_u64, BuildHasherDefault::<DefaultHasher>::default());
    // Marks are not in the population, so there may be any number of them.
    if board.population.saturated() <= MOST_HASHED_CELLS && board.automaton.unmarked().is_none() {
        board.inspect(settings, |universe| {
            each_cell(universe, Rect::PLANE, watch, |cell, state| {
                sum = sum.wrapping_add(hasher.hash_one((cell, state)));
                Ok(())
            })
        })?;
    }
    Ok(sum)
}
