//! Makes boards from cells, and from other boards.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use vivarium_core::universe::{self, Block, LAST_GENERATION};
use vivarium_core::{
    Automaton, Budget, Document, Notes, Orientation, Point, Rect, Topology, Turn, Universe, UniverseError, formats,
};

use crate::call::{Result, Watch};
use crate::{board::Board, cells::each_block, settings::Settings};

/// The time between two chances to stop a run.
const SLICE: Duration = Duration::from_millis(100);
const CELLS_A_BATCH: usize = 1 << 14;
const BLOCKS_A_BATCH: usize = 1 << 12;

pub(crate) fn step(board: &Board, generations: u128, settings: &Settings, watch: &Watch) -> Result<Board> {
    let goal = board.generation.checked_add(generations).filter(|&goal| goal <= LAST_GENERATION);
    let (goal, began) = (goal.ok_or(UniverseError::TooLate)?, Instant::now());
    let (mut universe, mut engine) = (board.load(settings)?, settings.engine());
    while universe.generation() < goal {
        watch.check()?;
        universe.approach(&mut engine, goal, Budget::Time(SLICE, &|| began.elapsed()))?;
    }
    Board::of(universe, board.notes.clone())
}

/// Puts cells on a board, and refuses any that the board or its rule has no place for.
pub(crate) struct Painter {
    universe: Box<dyn Universe>,
    limits: Rect,
    /// The cells that are yet to be set, for each state.
    batches: Vec<Vec<Point>>,
}

impl Painter {
    pub fn new(topology: Topology, automaton: Automaton, settings: &Settings) -> Result<Self> {
        settings.check_grid(topology, &automaton)?;
        let batches = vec![Vec::new(); automaton.states() as usize];
        Ok(Self { universe: universe::new(topology, automaton, settings.memory()), limits: topology.limits(), batches })
    }

    pub fn paint(&mut self, cell: Point, state: u8) -> Result<()> {
        if state == 0 {
            return Ok(());
        }
        let Some(batch) = self.batches.get_mut(usize::from(state)) else {
            return Err(format!(
                "a cell has state {state}, which the rule {} does not have",
                self.universe.automaton()
            )
            .into());
        };
        if !self.limits.contains(cell) {
            let topology = self.universe.topology();
            return Err(format!("the cell ({}, {}) is outside the board, which is {topology}", cell.x, cell.y).into());
        }
        batch.push(cell);
        if batch.len() == CELLS_A_BATCH {
            self.universe.set_state(&std::mem::take(batch), state)?;
        }
        Ok(())
    }

    pub fn finish(mut self, generation: u128, notes: Notes) -> Result<Board> {
        for (state, batch) in self.batches.iter().enumerate().filter(|(_, batch)| !batch.is_empty()) {
            self.universe.set_state(batch, state as u8)?;
        }
        self.universe.set_generation(generation);
        Board::of(self.universe, notes)
    }
}

/// Returns a board with each cell of `board` in a new place.
fn rearrange(board: &Board, place: impl Fn(Point) -> Point, settings: &Settings, watch: &Watch) -> Result<Board> {
    let mut painter = Painter::new(board.topology, board.automaton.clone(), settings)?;
    let paint = |block: Block| {
        block.live_cells().try_for_each(|cell| painter.paint(place(cell), block.state)).map(ControlFlow::Continue)
    };
    board.inspect(settings, |universe| each_block(universe, Rect::PLANE, watch, paint).map(drop))?;
    painter.finish(board.generation, board.notes.clone())
}

pub(crate) fn shift(board: &Board, step: Point, settings: &Settings, watch: &Watch) -> Result<Board> {
    if !board.automaton.lattice().allows_step(step) {
        return Err(
            "triangles can be shifted only so that dx + dy is even, since any other step turns them over".into()
        );
    }
    let torus = board.topology.size().filter(|_| board.topology.wraps());
    let place = |cell: Point| match (cell + step, torus) {
        (Point { x, y }, Some(size)) => {
            Point::new(x.rem_euclid(size.width().into()), y.rem_euclid(size.height().into()))
        }
        (moved, None) => moved,
    };
    rearrange(board, place, settings, watch)
}

/// Turns and flips cells about the middle of a grid, or else about the origin.
pub(crate) fn turn(board: &Board, turns: &[Turn], settings: &Settings, watch: &Watch) -> Result<Board> {
    let lattice = board.automaton.lattice();
    let orientation = turns.iter().copied().fold(Orientation::upright(lattice), Orientation::then);
    let mut step = board.topology.region().map(Rect::from).map_or_else(Point::default, |grid| {
        let image = orientation.bounds_of(grid);
        let twice = grid.first + grid.last - image.first - image.last;
        Point::new(twice.x >> 1, twice.y >> 1)
    });
    step.x += i128::from(!lattice.allows_step(step));
    rearrange(board, |cell| orientation.apply(cell) + step, settings, watch)
}

/// Copies the cells in an area of `source` to `target`, or kills them there.
fn copy(
    source: &Board,
    area: Rect,
    target: &mut dyn Universe,
    alive: bool,
    settings: &Settings,
    watch: &Watch,
) -> Result<()> {
    let mut blocks = Vec::new();
    let gather = |block| {
        blocks.push(block);
        if blocks.len() == BLOCKS_A_BATCH {
            target.write_blocks(&std::mem::take(&mut blocks), alive)?;
        }
        Ok(ControlFlow::Continue(()))
    };
    source.inspect(settings, |source| each_block(source, area, watch, gather).map(drop))?;
    Ok(target.write_blocks(&blocks, alive)?)
}

pub(crate) fn crop(board: &Board, area: Option<Rect>, settings: &Settings, watch: &Watch) -> Result<Board> {
    let is_whole = board.bounds.is_none_or(|bounds| area.is_some_and(|area| area.covers(bounds)));
    if is_whole {
        return Board::of(board.load(settings)?, board.notes.clone());
    }
    let mut part = universe::new(board.topology, board.automaton.clone(), settings.memory());
    area.map_or(Ok(()), |area| copy(board, area, &mut *part, true, settings, watch))?;
    part.set_generation(board.generation);
    Board::of(part, board.notes.clone())
}

/// Puts the cells of `other` over those of `board`, or kills the cells under them.
pub(crate) fn overlay(board: &Board, other: &Board, alive: bool, settings: &Settings, watch: &Watch) -> Result<Board> {
    if (&board.automaton, board.topology) != (&other.automaton, other.topology) {
        let [a, b] = [board, other].map(|it| format!("{} ({})", it.automaton, it.topology));
        return Err(
            format!("patterns can be combined only under one rule and topology, and these have {a} and {b}").into()
        );
    } else if board.phase() != other.phase() && other.bounds.is_some() && board.bounds.is_some() {
        return Err("under a rule with B0, an odd generation cannot be combined with an even one".into());
    }
    let mut universe = board.load(settings)?;
    let area = if alive { Some(Rect::PLANE) } else { board.bounds };
    area.map_or(Ok(()), |area| copy(other, area, &mut *universe, alive, settings, watch))?;
    Board::of(universe, Notes::default())
}

/// Changes a board's rule, topology and generation, where they are given.
pub(crate) fn replace(
    board: &Board,
    (rule, topology): (Option<&str>, Option<&str>),
    generation: u128,
    notes: Notes,
    settings: &Settings,
    watch: &Watch,
) -> Result<Board> {
    let (options, suffix) = settings.options(rule, None)?;
    let topology = match topology {
        Some("plane") => Topology::PLANE,
        Some(notation) => notation.parse()?,
        None => suffix.unwrap_or(board.topology),
    };
    let (mut universe, settings) = (board.load(settings)?, settings.clone());
    watch.wait_for(move || {
        if let Some(automaton) = options.automaton {
            settings.check_grid(universe.topology(), &automaton)?;
            formats::change_rule(&mut universe, automaton, settings.memory())?;
        }
        universe.set_generation(generation);
        let mut document = Document::from(universe);
        document.topology = topology;
        document.notes = notes;
        lay_out(document, &settings)
    })
}

/// Puts a document's cells on the board that it names.
pub(crate) fn lay_out(document: Document, settings: &Settings) -> Result<Board> {
    settings.check_grid(document.topology, &document.automaton())?;
    let notes = document.notes.clone();
    Board::of(document.into_universe(settings.memory())?, notes)
}
