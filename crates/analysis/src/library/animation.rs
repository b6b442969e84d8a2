//! A short looping animation, for a thumbnail.

use vivarium_core::{Automaton, Cell, Edges, Engine, Grid, Region, Size, Universe, universe::GridUniverse};

use crate::shape::starting_sites;
use crate::{Limits, Meter, Motion, census::Trial, stamp_of};

/// The generations for which the outcome of a death or a collision stays on show.
pub(super) const LINGER: u64 = 24;
/// The length in generations of a soup's animation, unless it stops changing sooner.
pub(super) const SOUP_LENGTH: u64 = 400;

/// An object that would take longer than this to run through its period is shown still, so as not to hold up a frame.
const OBJECT_TRIAL: Limits = Limits { generations: 1024, work: 5_000_000, memory: 16 << 20 };

/// A short looping animation of a named world, a rule, a soup or an object.
pub struct ThumbnailAnimation {
    engine: Engine,
    rule: Automaton,
    start: GridUniverse,
    now: GridUniverse,
    generation: u64,
    length: u64,
    /// Whether the animation is cut short once nothing changes.
    ends_when_still: bool,
    window: Window,
    frame: Grid,
}

/// The part of a grid that an animation shows.
#[derive(Clone, Copy)]
pub(super) struct Window {
    /// The top-left cell in the first frame.
    pub corner: Cell,
    pub size: Size,
    /// The window moves by this many cells in this many generations, to follow the pattern.
    pub pace: (Cell, u64),
}

impl Window {
    /// Returns how far the window has moved by a generation, to the nearest cell.
    pub fn travel(self, generation: u64) -> Cell {
        let (step, period) = (self.pace.0, self.pace.1 as i64);
        let along = |cells: i64| (2 * cells * generation as i64 + period).div_euclid(2 * period);
        Cell::new(along(step.x), along(step.y))
    }

    fn on(self, board: &GridUniverse, generation: u64) -> Grid {
        board.grid().excerpt(aligned(self.corner + self.travel(generation), &board.automaton()), self.size)
    }
}

/// Returns `corner`, or the cell to its left if triangles would point the wrong way in a grid that began there.
pub(super) fn aligned(corner: Cell, rule: &Automaton) -> Cell {
    corner - Cell::new(if rule.is_triangular() { (corner.x ^ corner.y) & 1 } else { 0 }, 0)
}

impl ThumbnailAnimation {
    /// Creates an animation of a random fill on a torus. It starts over soon after the cells have died or stopped
    /// changing, or else after a few hundred generations.
    pub fn of_soup(rule: Automaton, size: Size, percent: f64, seed: u64) -> Self {
        let soup = Grid::random(size, Edges::Wrapped, percent, seed).with_random_states(&rule, seed);
        Self::of_board(GridUniverse::new(soup, rule), SOUP_LENGTH)
    }

    /// Creates an animation of a soup like those of a search, in the middle of a torus.
    pub fn of_small_soup(rule: Automaton, size: Size) -> Self {
        let soup = Grid::random(Size::clamped(16, 16), Edges::Wrapped, 50.0, 1).resized(size);
        Self::of_board(GridUniverse::new(soup, rule), SOUP_LENGTH)
    }

    /// Creates an animation of one period of the object with an apgcode, or returns `None` if that is invalid.
    pub fn of_object(apgcode: &str, rule: &Automaton) -> Option<Self> {
        let stamp = stamp_of(apgcode)?;
        let cells = starting_sites(stamp.cells(), rule);
        let trial = Trial::of(&cells, OBJECT_TRIAL.generations, rule, &mut Meter::new(&OBJECT_TRIAL, &mut |_| true));
        let orbit = trial.ok().and_then(|trial| trial.phase).map(|phase| (phase.orbit.reach, phase.orbit.motion));
        let (reach, motion) = orbit.unwrap_or((Region::of(stamp.size()), Motion::STILL));
        // The window follows a spaceship, and leaves room for its sparks.
        let shown = if motion.shift() == Cell::default() { reach } else { Region::of(stamp.size()).grown(2) };
        let area = reach.union(shown).grown(2 * i64::from(rule.range()));
        let corner = aligned(area.first, rule);
        let size = Size::clamped(area.width() + 1, area.height());
        let mut grid = Grid::new(size, Edges::Finite);
        stamp.cells().iter().for_each(|&cell| grid.set(cell - corner, true));
        let window = Window {
            corner: shown.first - corner,
            size: Size::clamped(shown.width(), shown.height()),
            pace: (motion.shift(), motion.period),
        };
        Some(Self::new(GridUniverse::new(grid, rule.clone()), motion.period, window))
    }

    /// Creates an animation that shows the whole of a board, for up to `length` generations.
    pub(super) fn of_board(start: GridUniverse, length: u64) -> Self {
        let window = Window { corner: Cell::default(), size: start.grid().size(), pace: (Cell::default(), 1) };
        Self { ends_when_still: true, ..Self::new(start, length, window) }
    }

    pub(super) fn new(start: GridUniverse, length: u64, window: Window) -> Self {
        Self {
            engine: Engine::new(1),
            rule: start.automaton(),
            now: start.clone(),
            frame: window.on(&start, 0),
            start,
            generation: 0,
            length,
            ends_when_still: false,
            window,
        }
    }

    /// Returns the current frame, with the state of each cell. All frames are the same size.
    pub fn frame(&self) -> &Grid {
        &self.frame
    }

    /// Returns the rule that the frames run under.
    pub fn rule(&self) -> &Automaton {
        &self.rule
    }

    /// Advances by one generation, or goes back to the first frame after the last.
    pub fn advance(&mut self) {
        self.generation = (self.generation + 1) % self.length;
        if self.generation == 0 || self.now.advance(&mut self.engine, 1).is_err() {
            self.now = self.start.clone();
            self.generation = 0;
        }
        let before = std::mem::replace(&mut self.frame, self.window.on(&self.now, self.generation));
        if self.ends_when_still && self.generation > 0 && before == self.frame && !self.rule.alternates() {
            self.length = self.length.min(self.generation + LINGER);
        }
    }

    /// Returns the generations since the first frame, which is 0 each time the animation starts over.
    pub fn generation(&self) -> u64 {
        self.generation
    }
}
