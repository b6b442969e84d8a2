//! The universe whose cells are held in one grid.

use std::{io, ops::ControlFlow, sync::Arc};

use serde::{Deserialize, Serialize};

use super::{Block, LAST_GENERATION, Method, Snapshot, Universe, VisitWord, budget::WORK_BETWEEN_POLLS};
use crate::{
    Automaton, Budget, Count, Engine, Grid, Picture, Point, Rect, Size, Topology, UniverseError, Viewport,
    grid::SettledRegions, universe::Result,
};
use crate::{
    Cell, Edges, Rule,
    engine::multistate::{Board, bytes_to_step},
};

/// A narrow grid costs as much as one a whole vector wide, and a generation as much as a few rows.
const LEAST_ROW_WORDS: u64 = 8;
const ROWS_OF_OVERHEAD: u64 = 16;
const WORK_A_CALL: u64 = 1000;
/// A first run against the clock is this many times shorter than its estimate allows, in case the machine is slow.
const CAUTION: u64 = 8;

/// The [`Universe`] of a grid. Like a [`Grid`], it is cheap to clone.
///
/// It also runs the infinite boards that tiles and HashLife cannot. Its grid is then a window that follows the cells.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct GridUniverse {
    pub(super) grid: Grid,
    pub(super) topology: Topology,
    /// The board position of the grid's top-left cell.
    pub(super) corner: Cell,
    pub(super) automaton: Automaton,
    pub(super) generation: u128,
    /// The most bytes that a window may take. On any grid, it also limits the threads that need memory of their own.
    pub(super) memory: u64,
    /// How many generations fit in a second, as last measured.
    speed: Option<f64>,
}

impl GridUniverse {
    /// Creates a universe at generation 0, with the grid's own edges.
    pub fn new(grid: Grid, automaton: Automaton) -> Self {
        let topology = grid.topology();
        Self::on(grid, topology, automaton)
    }

    /// Creates a universe at generation 0. The grid must have the topology's size, if that has one.
    pub(super) fn on(grid: Grid, topology: Topology, automaton: Automaton) -> Self {
        // No engine may meet a state that its rule lacks.
        let mut grid = grid.converted(&Automaton::LIFE, &automaton);
        grid.set_edges(topology.edges().unwrap_or(Edges::Finite));
        Self { grid, topology, corner: Cell::default(), automaton, generation: 0, memory: u64::MAX, speed: None }
    }

    pub(super) fn empty(topology: Topology, automaton: Automaton, memory: u64) -> Self {
        let grid = Grid::new(topology.size().unwrap_or(Size::clamped(1, 1)), Edges::Finite);
        Self { memory, ..Self::on(grid, topology, automaton) }
    }

    /// Copies a bounded universe, or returns `None` for an infinite one. They share their cells until one changes.
    pub fn copy_of(universe: &dyn Universe) -> Option<Self> {
        (universe as &dyn std::any::Any).downcast_ref::<Self>().filter(|it| it.topology.is_bounded()).cloned()
    }

    /// Returns the most bytes that a bounded board takes while it runs, or `None` for an infinite one.
    pub fn bytes_to_run(topology: Topology, automaton: &Automaton) -> Option<u64> {
        let size = topology.size()?;
        Some(match circuit_for(topology, automaton) {
            Some(_) => size.area().div_ceil(8),
            None => bytes_to_step(size, automaton).try_into().unwrap_or(u64::MAX),
        })
    }

    /// Returns a grid of only the cells that count in the population.
    pub fn live_grid(&self) -> Grid {
        self.grid.live_under(&self.automaton)
    }

    /// Returns the grid that holds the cells.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    pub(super) fn grid_mut(&mut self) -> &mut Grid {
        self.speed = None;
        &mut self.grid
    }

    /// Makes one run that should fill the budget, since many generations in one go are faster than a few at a time.
    fn approach_with_circuit(&mut self, engine: &mut Engine, rule: Rule, goal: u128, budget: Budget) -> u64 {
        let rows = u64::from(self.grid.size().height()) + ROWS_OF_OVERHEAD;
        let words = (self.grid.row_words() as u64).max(LEAST_ROW_WORDS) * rows;
        let work_a_generation = words * engine.logic(rule).cost() / 64;
        let (most, began) = (self.generations_within(budget, work_a_generation), budget.clock());
        let generations = goal.saturating_sub(self.generation).min(most.into()) as u64;
        engine.advance(&mut self.grid, rule, generations);
        self.generation += u128::from(generations);

        let elapsed = budget.clock().saturating_sub(began);
        if let Budget::Time(time, _) = budget
            && (generations == most || elapsed > time)
        {
            // A run that was too short to time well makes the next no more than four times as long.
            self.speed = Some(generations as f64 / elapsed.max(time / 4).as_secs_f64());
        }
        generations.saturating_mul(work_a_generation).saturating_add(2 * words + WORK_A_CALL)
    }

    fn approach_by_steps(&mut self, engine: &Engine, goal: u128, budget: Budget) -> Result<u64> {
        let mut is_spent = budget.start();
        let mut work = 0_u64;
        let mut polled = 0;
        let mut must_stop = false;
        while self.generation < goal && !must_stop {
            if self.grid.is_empty() && !self.automaton.fills_empty_space() {
                self.generation = goal;
                break;
            }
            let last = goal.min(self.generation.saturating_add(self.make_room_to_run()?));
            let board = Board { grid: &self.grid, topology: self.topology, corner: self.corner };
            let mut generation = self.generation;
            self.grid = engine.step_board(board, &self.automaton, generation, self.memory, |progress| {
                generation += 1;
                work = work.saturating_add(progress.work);
                if progress.has_settled {
                    generation = goal - (goal - generation) % 2;
                }
                while work - polled >= WORK_BETWEEN_POLLS && !must_stop {
                    polled += WORK_BETWEEN_POLLS;
                    must_stop = is_spent();
                }
                generation < if progress.has_room { goal } else { last } && !must_stop
            });
            self.generation = generation;
        }
        Ok(work)
    }

    /// Returns how many generations to run in one go.
    fn generations_within(&self, budget: Budget, work_a_generation: u64) -> u64 {
        let generations = match (budget, self.speed) {
            (Budget::Unlimited, _) => return u64::MAX,
            (Budget::Work(work), _) => work / work_a_generation,
            (Budget::Time(time, _), Some(speed)) => (time.as_secs_f64() * speed) as u64,
            (Budget::Time(time, _), None) => (time.as_secs_f64() * 1e9) as u64 / CAUTION / work_a_generation,
        };
        // Settled regions can only be skipped for whole periods.
        if generations > SettledRegions::PERIOD {
            generations - generations % SettledRegions::PERIOD
        } else {
            generations.max(1)
        }
    }
}

/// Returns the rule, if a circuit can step it in place on this topology.
fn circuit_for(topology: Topology, automaton: &Automaton) -> Option<Rule> {
    automaton.life_like().filter(|_| topology.is_bounded() && topology.is_simple())
}

impl Universe for GridUniverse {
    fn topology(&self) -> Topology {
        self.topology
    }

    fn automaton(&self) -> Automaton {
        self.automaton.clone()
    }

    fn set_automaton(&mut self, automaton: Automaton) -> bool {
        let suits = super::needs_grid(self.topology, &automaton);
        if suits {
            *self.grid_mut() = self.grid.clone().converted(&self.automaton, &automaton);
            self.automaton = automaton;
        }
        suits
    }

    fn generation(&self) -> u128 {
        self.generation
    }

    fn set_generation(&mut self, generation: u128) {
        self.generation = generation.min(LAST_GENERATION);
    }

    fn approach(&mut self, engine: &mut Engine, goal: u128, budget: Budget) -> Result<u64> {
        if goal > LAST_GENERATION {
            return Err(UniverseError::TooLate);
        }
        match circuit_for(self.topology, &self.automaton) {
            Some(rule) => Ok(self.approach_with_circuit(engine, rule, goal, budget)),
            None => self.approach_by_steps(engine, goal, budget),
        }
    }

    fn population(&mut self) -> Count {
        let marked = self.automaton.has_marks().then(|| self.live_grid());
        u128::from(marked.as_ref().unwrap_or(&self.grid).population()).into()
    }

    fn bounds(&self) -> Option<Rect> {
        self.grid.live_bounds().map(|live| live.moved(self.corner).into())
    }

    fn state(&self, cell: Point) -> u8 {
        self.place_of(cell).map_or(0, |cell| self.grid.state(cell))
    }

    fn set_state(&mut self, cells: &[Point], state: u8) -> Result<()> {
        if state != 0 {
            self.make_room_for_all(cells.iter().copied().map(Rect::of_cell))?;
        }
        let state = state.min(self.automaton.last_state());
        for &cell in cells {
            self.place_of(cell).into_iter().for_each(|cell| self.grid_mut().set_state(cell, state));
        }
        Ok(())
    }

    fn clear(&mut self) {
        *self.grid_mut() = Grid::new(self.grid.size(), self.grid.edges());
    }

    fn read_blocks(&self, area: Rect, visit: &mut dyn FnMut(Block) -> ControlFlow<()>) -> ControlFlow<()> {
        let Some(area) = area.intersection(self.window()) else { return ControlFlow::Continue(()) };
        let Rect { first, last } = area.moved(-Point::from(self.corner));
        let starts =
            |first: i128, last: i128, step: usize| (first as usize / step * step..=last as usize).step_by(step);
        let mut by_state = Vec::<(u8, [u64; 16])>::new();
        for top in starts(first.y, last.y, 16) {
            let rows = || (top..=last.y as usize).take(16);
            for left in starts(first.x, last.x, 64).filter(|left| rows().any(|y| self.grid.row(y)[left / 64] != 0)) {
                for (y, (state, cells)) in rows().flat_map(|y| self.grid.by_state(left / 64, y).map(move |it| (y, it)))
                {
                    let index = by_state.iter().position(|it| it.0 == state).unwrap_or(by_state.len());
                    by_state.resize(by_state.len().max(index + 1), (state, [0; 16]));
                    by_state[index].1[y - top] = cells;
                }
                for ((state, words), x) in by_state.drain(..).flat_map(|it| [0, 16, 32, 48].map(|x| (it, x))) {
                    let corner = (self.corner + Cell::new((left + x) as i64, top as i64)).into();
                    Block { corner, rows: words.map(|word| (word >> x) as u16), state }.visit_within(area, visit)?;
                }
            }
        }
        ControlFlow::Continue(())
    }

    fn write_blocks(&mut self, blocks: &[Block], alive: bool) -> Result<()> {
        if alive {
            self.make_room_for_all(blocks.iter().filter_map(|it| Rect::of_rows(&it.rows.map(u64::from), it.corner)))?;
        }
        let window = self.window();
        let last = if alive { self.automaton.last_state() } else { 0 };
        for &Block { corner, rows, state } in blocks.iter().filter(|block| window.meets(block.corner, 4)) {
            let Point { x, y } = corner - window.first;
            for (y, row) in (y as i64..).zip(rows) {
                self.grid_mut().paint_word(Cell::new(x as i64, y), row.into(), state.min(last));
            }
        }
        Ok(())
    }

    fn read_rows(&mut self, visit: VisitWord) -> io::Result<()> {
        let (grid, mut states) = (self.framed(), Vec::new());
        grid.live_words().try_for_each(|word| {
            if self.automaton.states() > 2 {
                grid.states_of(word, &mut states);
            }
            visit(word, &states)
        })
    }

    fn excerpt(&self, corner: Point, size: Size) -> Grid {
        let is_near = self.window().grown(Size::MAX_SIDE.into()).contains(corner);
        match corner.to_cell().filter(|_| is_near) {
            Some(corner) => self.grid.excerpt(corner - self.corner, size),
            None => Grid::new(size, self.grid.edges()),
        }
    }

    fn paint(&mut self, viewport: Viewport) -> Picture {
        match self.topology.is_bounded() {
            true => Picture::under(&self.automaton, &self.grid, viewport),
            false => self.paint_window(viewport),
        }
    }

    fn snapshot(&mut self) -> Result<Snapshot> {
        Ok(Snapshot { state: Arc::new(self.clone()), generation: self.generation })
    }

    fn restore(&mut self, snapshot: &Snapshot) -> Result<()> {
        let state = snapshot.state.downcast_ref::<Self>().filter(|state| state.topology() == self.topology());
        state.map(|state| self.clone_from(state)).ok_or(UniverseError::ForeignSnapshot)
    }

    fn memory_used(&self) -> u64 {
        self.grid.bytes()
    }

    fn set_memory(&mut self, bytes: u64) {
        self.memory = bytes;
    }

    fn method(&self) -> Method {
        Method::BitGrid
    }
}
