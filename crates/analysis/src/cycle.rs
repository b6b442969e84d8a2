//! Finds the cycle that every bounded board eventually falls into.

use vivarium_core::{Cell, Engine, Grid, Universe, universe::GridUniverse};

use crate::{
    Limit, Limits, Meter, Motion, Result,
    read::cells_of_grid,
    shape::{Site, length_of},
};

/// The generations between comparisons when a moved copy counts as a repeat. This stride skips settled regions.
const STRIDE: u64 = 12;
/// The longest period that is found for a spaceship on a torus, or for a board that settles as the search ends.
const LONGEST_WAIT: u64 = 1024;
const MOST_MOVING_CELLS: u64 = 50_000;

/// The sequence of generations that a board repeats for ever.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cycle {
    /// The first generation of the cycle.
    pub start: u128,
    /// The smallest number of generations after which the cells are exactly the same again.
    pub period: u64,
}

/// Finds the cycle of a bounded board, if its first period ends within `generations`. Returns `None` for the plane.
///
/// ```
/// use vivarium_core::{formats::Document, rle::ReadOptions};
///
/// let mut row = Document::read(b"x = 5, y = 1, rule = B3/S23:P20,20\n5o!", &ReadOptions::default(), 1 << 20)?;
/// let cycle = vivarium_analysis::find_cycle(row.universe(1 << 20)?, 100);
/// assert_eq!(cycle.map(|cycle| (cycle.start, cycle.period)), Some((6, 2)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn find_cycle(board: &dyn Universe, generations: u64) -> Option<Cycle> {
    // A cycle is found once a saved state inside it has been watched for one period.
    let limits = Limits { generations: generations.checked_next_power_of_two()?.checked_mul(2)?, ..Limits::NONE };
    let (start, go_on) = (GridUniverse::copy_of(board)?, &mut |_| true);
    let meter = &mut Meter::new(&limits, go_on);
    let mut finder = CycleFinder::new(Repeat::InPlace, meter);
    let (inside, motion) = finder.state_in_cycle(&start).ok()?;
    let first = finder.first_in_cycle(start.clone(), inside.generation(), motion).ok()?;
    let is_in_time = first - start.generation() + u128::from(motion.period) <= generations.into();
    is_in_time.then_some(Cycle { start: first, period: motion.period })
}

/// What counts as a repeat.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Repeat {
    InPlace,
    /// The same cells at any position on a torus count, so that spaceships are found.
    Anywhere,
}

pub(crate) struct CycleFinder<'a, 'b> {
    engine: Engine,
    repeat: Repeat,
    pub meter: &'a mut Meter<'b>,
}

impl<'a, 'b> CycleFinder<'a, 'b> {
    pub fn new(repeat: Repeat, meter: &'a mut Meter<'b>) -> Self {
        Self { engine: Engine::new(1), repeat, meter }
    }

    /// Returns a later state that recurs, and its shortest motion. The states that are watched for are ever further
    /// apart, as in Brent's method.
    pub fn state_in_cycle(&mut self, start: &GridUniverse) -> Result<(GridUniverse, Motion)> {
        let (stride, last_wait) = if self.repeat == Repeat::Anywhere { (STRIDE, LONGEST_WAIT) } else { (1, 0) };
        let (mut state, mut run, last) = (start.clone(), 0, self.meter.limits.generations);
        loop {
            let wait = if run < last { run.max(stride).min(last - run) } else { last_wait };
            let mark = state.clone();
            if let Some(motion) = self.wait_for(&mark, &mut state, wait, stride)? {
                self.meter.end_search();
                let least = if stride == 1 { None } else { self.wait_for(&mark, &mut mark.clone(), motion.period, 1)? };
                return Ok((mark, least.unwrap_or(motion)));
            } else if run >= last {
                return Err(Limit::Generations);
            }
            run += wait;
        }
    }

    /// Runs `state` on from `mark` for up to `wait` generations, and compares the two after every stride.
    fn wait_for(
        &mut self,
        mark: &GridUniverse,
        state: &mut GridUniverse,
        wait: u64,
        stride: u64,
    ) -> Result<Option<Motion>> {
        let most = MOST_MOVING_CELLS.min(self.meter.limits.most_cells());
        let may_move = self.repeat == Repeat::Anywhere && mark.topology().wraps() && mark.grid().population() <= most;
        let moving = if may_move { cells_of_grid(mark, self.meter)? } else { Vec::new() };
        let (mut elapsed, rule) = (0, mark.automaton());
        while elapsed < wait {
            let step = stride.min(wait - elapsed);
            self.meter.advance(state, &mut self.engine, step.into())?;
            elapsed += step;
            self.meter.generation = (self.meter.generation + step).min(self.meter.limits.generations);
            if rule.restart_for(elapsed.into()) != 0 {
                continue;
            } else if mark.grid() == state.grid() {
                return Ok(Some(Motion::new(elapsed, Cell::default())));
            } else if let Some(shift) = self.shift_onto(&moving, state, elapsed)? {
                return Ok(Some(Motion::new(elapsed, shift)));
            }
        }
        Ok(None)
    }

    /// Returns the shortest shift that maps `cells` onto a later torus, among those possible in `elapsed` generations.
    fn shift_onto(&mut self, cells: &[Site], board: &GridUniverse, elapsed: u64) -> Result<Option<Cell>> {
        let later = board.grid();
        if cells.is_empty() || elapsed > LONGEST_WAIT || later.population() != cells.len() as u64 {
            return Ok(None);
        }
        let shortest = |step: Cell| later.size().wrap(step + later.size().centre()) - later.size().centre();
        let steps = cells_of_grid(board, self.meter)?.into_iter().filter(|site| site.is_flipped == cells[0].is_flipped);
        let steps = steps.map(|site| shortest(site.cell - cells[0].cell));
        let reach = elapsed * u64::from(board.automaton().range());
        let mut steps: Vec<_> = steps.filter(|&step| length_of(step) <= reach).collect();
        steps.sort_by_key(|&step| length_of(step));
        for step in steps {
            let mut tried = 0;
            let fits = lands_on(cells.iter().copied().inspect(|_| tried += 1), step, later);
            self.meter.spend(50 + 15 * tried)?;
            if fits {
                return Ok(Some(step));
            }
        }
        Ok(None)
    }

    /// Returns the first generation from `before` on that repeats with `motion`, as `latest` is known to. The steps
    /// double until one lands in the cycle, and then halve.
    pub fn first_in_cycle(&mut self, before: GridUniverse, mut latest: u128, motion: Motion) -> Result<u128> {
        let period = u128::from(motion.period);
        let repeats = |[now, later]: &[GridUniverse; 2]| match motion.shift() {
            Cell { x: 0, y: 0 } => now.grid() == later.grid(),
            shift => {
                now.grid().population() == later.grid().population()
                    && lands_on(
                        now.grid().live_cells().map(|cell| Site::new(cell, now.grid().state(cell))),
                        shift,
                        later.grid(),
                    )
            }
        };
        let (mut pair, mut stride) = ([before.clone(), before], 1);
        self.meter.advance(&mut pair[1], &mut self.engine, period)?;
        if repeats(&pair) {
            return Ok(pair[0].generation());
        }
        while latest - pair[0].generation() > 1 {
            let (step, mut tried) = (stride.min((latest - pair[0].generation()) / 2), pair.clone());
            self.meter.advance(&mut tried[0], &mut self.engine, step)?;
            if step > period {
                tried[1] = tried[0].clone();
            }
            self.meter.advance(&mut tried[1], &mut self.engine, step.min(period))?;
            if repeats(&tried) {
                latest = tried[0].generation();
            } else {
                pair = tried;
                stride = stride.saturating_mul(2);
            }
        }
        Ok(latest)
    }
}

fn lands_on(mut cells: impl Iterator<Item = Site>, shift: Cell, torus: &Grid) -> bool {
    cells.all(|site| torus.state(torus.size().wrap(site.cell + shift)) == site.state)
}
