//! Runs a small board until it repeats, and keeps every generation.

use vivarium_analysis::find_cycle;
use vivarium_core::{Automaton, Cell, Edges, Engine, Grid, Stamp, Universe, universe::GridUniverse};

use super::Fate;

/// The most generations that a challenge looks ahead.
pub(crate) const MOST_GENERATIONS: u32 = 2000;

/// Steps a board one generation at a time, under any rule.
pub(super) struct Stepper {
    engine: Engine,
    board: GridUniverse,
}

impl Stepper {
    pub fn new(start: &Grid, rule: &Automaton) -> Self {
        Self { engine: Engine::new(1), board: GridUniverse::new(start.clone(), rule.clone()) }
    }

    pub fn grid(&self) -> &Grid {
        self.board.grid()
    }

    pub fn step(&mut self) -> &Grid {
        // Only a limit on memory can stop a bounded board, and this one has none.
        _ = self.board.advance(&mut self.engine, 1);
        self.grid()
    }
}

pub(super) struct Run {
    /// Every generation up to the first repeat, or up to the limit.
    generations: Vec<Grid>,
    /// The earlier generation that follows the last one, if the board repeats.
    loops_to: Option<usize>,
}

impl Run {
    pub fn of(start: &Grid, rule: &Automaton) -> Self {
        let mut stepper = Stepper::new(start, rule);
        let cycle = find_cycle(&stepper.board, MOST_GENERATIONS.into());
        let count = cycle.map_or(MOST_GENERATIONS as usize + 1, |cycle| cycle.start as usize + cycle.period as usize);
        let later = std::iter::repeat_with(|| stepper.step().clone());
        Self {
            generations: std::iter::once(start.clone()).chain(later).take(count).collect(),
            loops_to: cycle.map(|cycle| cycle.start as usize),
        }
    }

    /// Returns the board at a generation, which must be no later than [`MOST_GENERATIONS`].
    pub fn at(&self, generation: u32) -> &Grid {
        let index = match self.cycle() {
            Some((from, period)) if generation >= from => from + (generation - from) % period,
            _ => generation.min(MOST_GENERATIONS),
        };
        &self.generations[index as usize]
    }

    /// Returns the generation from which the board repeats, and its shortest period.
    pub fn cycle(&self) -> Option<(u32, u32)> {
        self.loops_to.map(|from| (from as u32, (self.generations.len() - from) as u32))
    }

    /// Returns the first generation with no cells.
    pub fn end(&self) -> Option<u32> {
        self.first(MOST_GENERATIONS, |grid| grid.population() == 0)
    }

    pub fn first(&self, by: u32, test: impl Fn(&Grid) -> bool) -> Option<u32> {
        self.generations.iter().take(by as usize + 1).position(test).map(|generation| generation as u32)
    }

    pub fn fate(&self) -> Option<Fate> {
        let (from, period) = self.cycle()?;
        let shapes: Vec<_> = self.generations[from as usize..].iter().map(Stamp::of_grid).collect();
        // Within one period no two boards are equal, so an equal shape is in a new place.
        let moves = || (0..shapes.len().min(64)).any(|index| shapes[index + 1..].contains(&shapes[index]));
        Some(match period {
            1 if self.end().is_some() => Fate::Dies,
            1 => Fate::Settles,
            _ if self.at(0).edges() == Edges::Wrapped && moves() => Fate::Travels,
            _ => Fate::Oscillates,
        })
    }
}

/// Returns the shortest move that maps a shape exactly onto a grid's live cells, across wrapped edges if needed.
pub(super) fn shift_onto(shape: &[(Cell, u8)], grid: &Grid) -> Option<Cell> {
    let (first, _) = shape.first().filter(|_| shape.len() as u64 == grid.population())?;
    let (size, is_wrapped) = (grid.size(), grid.edges() == Edges::Wrapped);
    let short_way = |steps: i64, side: u32| {
        let side = i64::from(side);
        if is_wrapped { (steps + side / 2).rem_euclid(side) - side / 2 } else { steps }
    };
    let fits = |shift: &Cell| {
        let mut moved = shape.iter().map(|&(cell, state)| (cell + *shift, state));
        moved.all(|(cell, state)| grid.state(if is_wrapped { size.wrap(cell) } else { cell }) == state)
    };
    let shift_to =
        |to: Cell| Cell::new(short_way(to.x - first.x, size.width()), short_way(to.y - first.y, size.height()));
    grid.live_cells().map(shift_to).filter(fits).min_by_key(|shift| shift.x.abs() + shift.y.abs())
}

pub(super) fn touches_edge(grid: &Grid) -> bool {
    let last = grid.size().wrap(Cell::new(-1, -1));
    grid.live_bounds()
        .is_some_and(|it| it.first.x == 0 || it.first.y == 0 || it.last.x == last.x || it.last.y == last.y)
}
