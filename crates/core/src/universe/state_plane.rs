//! The unbounded plane under a rule with many states, held by a plane of bits in which each cell takes 4x4.

use std::{io, ops::ControlFlow};

use vivarium_i18n::tr;

use super::plane::Plane;
use super::{Block, Method, Result, Snapshot, Universe, VisitWord, Word};
use crate::engine::multistate::squares::{SCALE, leaf_of, states_of};
use crate::engine::{Leaf, leaf::LEAVES_A_BATCH};
use crate::{
    Automaton, Budget, Count, Engine, Grid, Pattern, Picture, Point, Rect, Size, Topology, UniverseError, Viewport,
    grid::bits,
};

/// The cells that fit on a plane of bits.
const LIMITS: Rect = Rect {
    first: Point::new(-Point::REACH >> SCALE, 1 - (Point::REACH >> SCALE)),
    last: Point::new((Point::REACH >> SCALE) - 1, Point::REACH >> SCALE),
};

pub(crate) struct StatePlane(pub Plane);

/// Returns a cell's first bit, in the engines' coordinates.
fn bit_of(cell: Point) -> Point {
    Point::new(cell.x << SCALE, (cell.y - 1) << SCALE)
}

/// Returns the cell that has a bit, which is in the plane's public coordinates.
fn cell_of(bit: Point) -> Point {
    Point::new(bit.x >> SCALE, ((bit.y - 1) >> SCALE) + 1)
}

/// Makes an error about the plane of bits true of the cells.
fn for_states(error: UniverseError) -> UniverseError {
    if let UniverseError::TooFar(generation) = error { UniverseError::TooFarForStates(generation) } else { error }
}

impl StatePlane {
    pub fn from_pattern(pattern: &Pattern, memory: u64) -> Result<Self> {
        let mut plane = Self(Plane::new(pattern.automaton.clone(), memory.saturating_sub(pattern.bytes())));
        let corner = pattern.position.unwrap_or_default();
        let states = pattern.states.iter().copied().chain(std::iter::repeat(1));
        plane.paint_cells(pattern.live_cells().map(|cell| (corner + cell).into()).zip(states), false)?;
        plane.set_memory(memory);
        Ok(plane)
    }

    /// Gives cells their states. Unless `replaces` is set, they must have been dead.
    fn paint_cells(&mut self, cells: impl Iterator<Item = (Point, u8)>, replaces: bool) -> Result<()> {
        let (last, mut cells) = (self.0.automaton.last_state(), cells.peekable());
        while cells.peek().is_some() {
            let mut squares = Vec::<(Point, [[[u8; 4]; 4]; 2])>::new();
            while let Some((cell, state)) = cells.next_if(|_| squares.len() < LEAVES_A_BATCH) {
                LIMITS.contains(cell).then_some(()).ok_or(UniverseError::TooFarForStates(self.generation()))?;
                let (corner, x, y) = Leaf::locate(bit_of(cell));
                if squares.last().is_none_or(|(last, _)| *last != corner) {
                    squares.push((corner, Default::default()));
                }
                if let Some((_, [old, new])) = squares.last_mut() {
                    old[y >> SCALE][x >> SCALE] = u8::MAX;
                    new[y >> SCALE][x >> SCALE] = state.min(last);
                }
            }
            for is_new in [false, true].into_iter().filter(|&is_new| is_new || replaces) {
                let leaves = squares.iter().map(|(corner, states)| (*corner, leaf_of(states[usize::from(is_new)])));
                self.0.paint_leaves(&mut Vec::from_iter(leaves.filter(|(_, leaf)| !leaf.is_empty())), is_new)?;
            }
        }
        Ok(())
    }

    /// Calls `visit` with the top-left cell and the states of each 4x4 square in or near an area that is not empty.
    fn read_squares(
        &self,
        area: Rect,
        mut visit: impl FnMut(Point, [[u8; 4]; 4]) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let Some(Rect { first, last }) = area.intersection(LIMITS) else { return ControlFlow::Continue(()) };
        let bits = Rect { first: bit_of(first).to_public(), last: bit_of(last).to_public() + Point::new(3, 3) };
        self.0.read_blocks(bits, &mut |block| visit(cell_of(block.corner), states_of(Leaf(block.rows))))
    }
}

impl Universe for StatePlane {
    fn topology(&self) -> Topology {
        Topology::PLANE
    }

    fn automaton(&self) -> Automaton {
        self.0.automaton()
    }

    fn set_automaton(&mut self, automaton: Automaton) -> bool {
        automaton == self.0.automaton
    }

    fn generation(&self) -> u128 {
        self.0.generation()
    }

    fn set_generation(&mut self, generation: u128) {
        self.0.set_generation(generation);
    }

    fn approach(&mut self, engine: &mut Engine, goal: u128, budget: Budget) -> Result<u64> {
        self.0.approach(engine, goal, budget).map_err(for_states)
    }

    fn population(&mut self) -> Count {
        self.0.population()
    }

    fn bounds(&self) -> Option<Rect> {
        self.0.bounds().map(|Rect { first, last }| Rect { first: cell_of(first), last: cell_of(last) })
    }

    fn state(&self, cell: Point) -> u8 {
        let mut state = 0;
        _ = self.read_squares(Rect::of_cell(cell), |corner, states| {
            state = states[(cell.y - corner.y) as usize][(cell.x - corner.x) as usize];
            ControlFlow::Break(())
        });
        state
    }

    fn set_state(&mut self, cells: &[Point], state: u8) -> Result<()> {
        self.paint_cells(cells.iter().map(|&cell| (cell, state)), true)
    }

    fn clear(&mut self) {
        self.0.clear();
    }

    /// Each block holds one 4x4 square's cells of one state.
    fn read_blocks(&self, area: Rect, visit: &mut dyn FnMut(Block) -> ControlFlow<()>) -> ControlFlow<()> {
        self.read_squares(area, |corner, mut states| {
            while let Some(&state) = states.as_flattened().iter().find(|&&state| state != 0) {
                let mut rows = [0; 16];
                for (at, cell) in states.as_flattened_mut().iter_mut().enumerate().filter(|(_, cell)| **cell == state) {
                    rows[at / 4] |= 1 << (at % 4);
                    *cell = 0;
                }
                visit(Block { corner, rows, state })?;
            }
            ControlFlow::Continue(())
        })
    }

    fn write_blocks(&mut self, blocks: &[Block], alive: bool) -> Result<()> {
        let cells =
            blocks.iter().flat_map(|it| it.live_cells().map(move |cell| (cell, if alive { it.state } else { 0 })));
        self.paint_cells(cells, true)
    }

    fn read_rows(&mut self, visit: VisitWord) -> io::Result<()> {
        let Some(live) = self.bounds() else { return Ok(()) };
        if live.sides().into_iter().any(|side| side > 1 << (32 - SCALE)) {
            return Err(io::Error::new(io::ErrorKind::FileTooLarge, tr!("format-side-with-states")));
        }
        self.0.pack(&mut || false).map_err(io::Error::other)?;
        // The halves of a row's states come as separate rows of bits, and are gathered until that row is complete.
        let mut halves = Vec::<Word>::new();
        self.0.store.rows(self.0.root, bit_of(live.first), &mut |word| {
            if halves.first().is_some_and(|first| first.y >> SCALE != word.y >> SCALE) {
                visit_row(&mut halves, visit)?;
            }
            halves.push(word);
            Ok(())
        })?;
        visit_row(&mut halves, visit)
    }

    fn excerpt(&self, corner: Point, size: Size) -> Grid {
        super::excerpt_by_blocks(self, corner, size)
    }

    fn paint(&mut self, viewport: Viewport) -> Picture {
        Picture { states: self.0.states(viewport), ..self.0.paint(viewport) }
    }

    fn snapshot(&mut self) -> Result<Snapshot> {
        self.0.snapshot()
    }

    fn restore(&mut self, snapshot: &Snapshot) -> Result<()> {
        self.0.restore(snapshot)
    }

    fn memory_used(&self) -> u64 {
        self.0.memory_used()
    }

    fn set_memory(&mut self, bytes: u64) {
        self.0.set_memory(bytes);
    }

    fn method(&self) -> Method {
        self.0.method()
    }

    fn prefer(&mut self, method: Option<Method>) {
        self.0.prefer(method);
    }
}

/// Takes the words of bits of one row of cells, and passes those cells on.
fn visit_row(halves: &mut Vec<Word>, visit: VisitWord) -> io::Result<()> {
    halves.sort_by_key(|word| word.x >> SCALE >> 6);
    for group in halves.chunk_by(|a, b| a.x >> SCALE >> 6 == b.x >> SCALE >> 6) {
        let mut word = Word { x: group[0].x >> SCALE & !63, y: group[0].y >> SCALE, bits: 0 };
        let mut states = [0_u8; 64];
        for half in group.iter().filter(|half| half.y % 4 < 2) {
            for bit in bits::ones(half.bits) {
                let column = ((half.x as usize + bit) >> SCALE) % 64;
                states[column] |= 1 << (bit % 4 + 4 * (half.y as usize % 4));
                word.bits |= 1 << column;
            }
        }
        bits::ones(word.bits).enumerate().for_each(|(index, column)| states[index] = states[column]);
        visit(word, &states[..word.bits.count_ones() as usize])?;
    }
    halves.clear();
    Ok(())
}
