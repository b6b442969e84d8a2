//! Lists the cells of a board in reading order, and puts such a list back on a board.

use std::ops::ControlFlow;

use vivarium_core::formats::{StoredCells, change_rule};
use vivarium_core::universe::{self, GridUniverse, Word};
use vivarium_core::{Automaton, Cell, Point, Rect, Topology, Universe};

use crate::shape::{Site, reading_order};
use crate::{Limit, Meter, Result, Space};

const WORK_A_CELL: u64 = 10;
const WORK_A_BLOCK: u64 = 150;
const WORK_A_NEW_CELL: u64 = 60;
const CELLS_A_BATCH: usize = 1 << 12;
/// The widest span of cells that leaves room to add and subtract positions in 64 bits, and for tiles to hold them.
const MOST_SPAN: u128 = (1 << 60) + 1;

/// Returns the cells, and the board position that they are relative to.
pub(crate) fn cells_of(board: &mut dyn Universe, meter: &mut Meter) -> Result<(Vec<Site>, Point)> {
    meter.make_room_for(board.population().saturated().try_into().unwrap_or(u64::MAX))?;
    let frame = board.frame().unwrap_or_default();
    if frame.sides().iter().any(|&side| side > MOST_SPAN) {
        return Err(Limit::Distance);
    }
    let origin = if board.topology() == Topology::PLANE { frame.first } else { Point::default() };
    Ok((cells_from(board, origin, meter)?, origin))
}

pub(crate) fn cells_of_grid(board: &GridUniverse, meter: &mut Meter) -> Result<Vec<Site>> {
    let (grid, site) = (board.grid(), Site::maker(&board.automaton(), board.generation()));
    meter.make_room_for(grid.population())?;
    meter.spend(grid.size().area() / 64)?;
    let has_states = grid.has_states();
    let read = |cell| meter.spend(WORK_A_CELL).map(|()| site(cell, if has_states { grid.state(cell) } else { 1 }));
    grid.live_cells().map(read).collect()
}

/// Returns the cells relative to `origin`, which they must be near.
pub(crate) fn cells_from(board: &dyn Universe, origin: Point, meter: &mut Meter) -> Result<Vec<Site>> {
    let (mut blocks, mut cells, most) = (Vec::new(), Vec::new(), meter.limits.most_cells());
    let read = board.read_blocks(Rect::PLANE, &mut |block| {
        blocks.extend((block.corner - origin).to_cell().map(|corner| (corner, block.rows, block.state)));
        if blocks.len() as u64 > most { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    read.continue_value().ok_or(Limit::Memory)?;
    meter.spend(blocks.len() as u64 * WORK_A_BLOCK)?;
    blocks.sort_unstable_by_key(|(corner, ..)| (corner.y, corner.x));
    let site = Site::maker(&board.automaton(), board.generation());
    let parity = Cell::new((origin.x ^ origin.y) as i64 & 1, 0);
    for band in blocks.chunk_by(|a, b| a.0.y == b.0.y) {
        let before = cells.len();
        for y in 0..16 {
            for &(corner, rows, state) in band {
                let word = Word { x: 0, y: y as u32, bits: rows[y].into() };
                cells.extend(word.live_cells().map(|cell| site(corner + cell + parity, state) - parity));
            }
        }
        if band.iter().any(|&(.., state)| state > 1) {
            cells[before..].sort_unstable_by_key(reading_order);
        }
        meter.spend((cells.len() - before) as u64 * WORK_A_CELL)?;
        meter.make_room_for(cells.len() as u64)?;
    }
    Ok(cells)
}

/// Puts cells on a new board. Also returns the board position that they are relative to.
pub(crate) fn board_with(cells: &[Site], space: Space, meter: &mut Meter) -> Result<(Box<dyn Universe>, Point)> {
    // A quarter of the memory leaves room for two boards at once and for the lists of cells.
    let mut board = universe::new(space.topology, space.rule.clone(), meter.limits.memory / 4);
    let is_free = space.rule.is_triangular() && space.topology == Topology::PLANE;
    let origin = cells.first().filter(|_| is_free).map(|site| site.step_to_fit()).unwrap_or_default();
    board.set_generation(cells.first().is_some_and(|site| site.is_odd).into());
    for mut batch in cells.chunks(CELLS_A_BATCH).map(<[Site]>::to_vec) {
        meter.spend(batch.len() as u64 * WORK_A_NEW_CELL)?;
        batch.sort_by_key(|site| site.state);
        for same in batch.chunk_by(|a, b| a.state == b.state) {
            board.set_state(&Vec::from_iter(same.iter().map(|site| Point::from(site.cell + origin))), same[0].state)?;
        }
    }
    Ok((board, origin.into()))
}

/// Returns a History or Super board under its two-state rule, if that leaves its live cells the same future. A glider
/// is then a glider, whatever trail it leaves.
pub(crate) fn without_marks(board: &mut dyn Universe, memory: u64) -> Option<Box<dyn Universe>> {
    let (rule, mut room) = (board.automaton(), memory / 64);
    let base = rule.unmarked()?.clone();
    let search = board.read_blocks(Rect::PLANE, &mut |block| {
        room = room.saturating_sub(1);
        if block.state == Automaton::WALL || room == 0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    search.continue_value()?;
    let mut plain = StoredCells::of(board).ok()?.load(board.topology(), rule, memory).ok()?;
    plain.set_generation(board.generation());
    change_rule(&mut plain, base, memory).ok().map(|()| plain)
}
