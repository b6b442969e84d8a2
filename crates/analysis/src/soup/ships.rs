//! Takes spaceships off a soup board while nothing can reach them, and puts them back if something comes near.
//!
//! They are then followed by arithmetic, so they cost no stepping and never reach the board's edge.

use std::rc::Rc;

use rustc_hash::FxHashMap;
use vivarium_core::{Cell, Region, SoupBoard, TileSet};

use super::ash::{Catalogue, Clusters, KindId, Shape, TOUCHING, normalise, sites_of};
use crate::track::Track;
use crate::{Limits, Meter, Motion, ObjectKind, Space, census::Trial, shape::bounds_of};

/// The generations from one review to the next.
pub(super) const REVIEW: u64 = 24;
/// A ship whose period divides a pass is noticed at once. Others are looked for at one review in this many.
const REVIEWS_A_SEARCH: u64 = 8;
/// The most cells in a group of tiles that is examined at any review, and at one that looks for other periods.
const MOST_CELLS: u64 = 48;
const MOST_CELLS_IN_SEARCH: u64 = 256;
/// The most tiles in a group that is examined at any review. One small ship keeps up to four awake.
const MOST_TILES: usize = 6;
const LONGEST_TRIAL: u64 = 512;
const TRIAL: Limits = Limits { generations: LONGEST_TRIAL, work: 20_000_000, memory: 16 << 20 };
const MOST_SHAPES: usize = 1 << 12;
/// Between two passes, a sleeping cell can affect those that are this far away.
const SLEEPERS_REACH: i64 = SoupBoard::PASS as i64 - 1 + TOUCHING;

/// Cells that fly together: a spaceship, or a few.
struct Flotilla {
    motion: Motion,
    /// The cells in each generation of a period.
    phases: Vec<Vec<Cell>>,
    /// The rectangle around all the phases.
    reach: Region,
    objects: Rc<[KindId]>,
}

/// A flotilla that was in its first phase at some place and generation.
#[derive(Clone)]
pub(super) struct Ship {
    flotilla: Rc<Flotilla>,
    anchor: Cell,
    generation: u64,
}

impl Ship {
    pub fn objects(&self) -> &[KindId] {
        &self.flotilla.objects
    }

    /// Returns the ship's cells at any generation, earlier or later.
    pub fn cells_at(&self, generation: u64) -> impl ExactSizeIterator<Item = Cell> {
        let (anchor, phase) = self.place_at(generation);
        self.flotilla.phases[phase].iter().map(move |&cell| cell + anchor)
    }

    /// Returns where the period that includes a generation starts, and how far into it that generation is.
    fn place_at(&self, generation: u64) -> (Cell, usize) {
        let motion = self.flotilla.motion;
        let elapsed = generation as i64 - self.generation as i64;
        let period = motion.period as i64;
        (self.anchor + motion.shift() * elapsed.div_euclid(period), elapsed.rem_euclid(period) as usize)
    }

    fn track_at(&self, generation: u64) -> Track {
        Track::new(self.flotilla.reach.moved(self.place_at(generation).0), self.flotilla.motion)
    }

    /// Returns a rectangle that holds the ship from this review to the next.
    fn course(&self, generation: u64) -> Region {
        let [from, to] = [generation, generation + REVIEW].map(|at| self.flotilla.reach.moved(self.place_at(at).0));
        from.union(to)
    }

    /// Returns whether nothing can touch the ship before the next review, if only the `active` tiles are changing.
    fn is_clear(&self, board: &SoupBoard, active: &TileSet) -> bool {
        let course = self.course(board.generation());
        // The awake tiles already hold every cell that can change in the next pass.
        !active.meets(course.grown((REVIEW - SoupBoard::PASS) as i64 + TOUCHING))
            && board.sleeps_empty_around(course.grown(SLEEPERS_REACH))
    }
}

/// The ships that are off the board.
#[derive(Default)]
pub(super) struct Fleet {
    pub ships: Vec<Ship>,
    /// How many times a ship has left the board or come back.
    pub moves: u64,
    known: FxHashMap<Box<Shape>, Option<Rc<Flotilla>>>,
    group: TileSet,
    /// The cells of that group of tiles, now and a pass ago.
    cells: Vec<Cell>,
    earlier_cells: Vec<Cell>,
    leaving: Vec<Ship>,
}

impl Fleet {
    pub fn clear(&mut self) {
        self.ships.clear();
        self.moves = 0;
    }

    /// Returns whether no ship will ever come near the tiles that have been used.
    pub fn has_escaped(&self, board: &SoupBoard) -> bool {
        let Some(ash) = board.used().bounds().map(|area| Track::new(area, Motion::STILL)) else { return true };
        self.ships.iter().all(|ship| !ship.track_at(board.generation()).may_meet(&ash, TOUCHING))
    }

    /// Puts back the ships that something may reach before the next review, and takes off those that nothing can.
    pub fn review(&mut self, board: &mut SoupBoard, catalogue: &mut Catalogue, clusters: &mut Clusters) {
        let generation = board.generation();
        // A ship that is put back may crash, and so endanger another.
        while let Some(index) = self.ships.iter().position(|ship| !ship.is_clear(board, board.awake())) {
            self.cells.clear();
            self.cells.extend(self.ships.swap_remove(index).cells_at(generation));
            board.set(&self.cells, true);
            self.moves += 1;
        }
        let mut unexamined = board.awake().clone();
        while unexamined.take_group(&mut self.group) {
            if !self.may_be_ships(board) {
                continue;
            }
            let mut active = board.awake().clone();
            active.subtract(&self.group);
            if self.recognise(generation, catalogue, clusters)
                && self.leaving.iter().all(|ship| ship.is_clear(board, &active) && misses(ship, &self.ships))
            {
                for ship in self.leaving.drain(..) {
                    self.cells.clear();
                    self.cells.extend(ship.cells_at(generation));
                    board.set(&self.cells, false);
                    self.ships.push(ship);
                }
                self.moves += 1;
            }
        }
    }

    /// Reads the group's cells if they look like ships. Running every small reaction alone would cost too much.
    fn may_be_ships(&mut self, board: &SoupBoard) -> bool {
        let looks_closely = board.generation().is_multiple_of(REVIEW * REVIEWS_A_SEARCH);
        let most = if looks_closely { MOST_CELLS_IN_SEARCH } else { MOST_CELLS };
        if !looks_closely && self.group.len() > MOST_TILES {
            return false;
        }
        let now = board.population(&self.group, most);
        let cells = &mut self.cells;
        let earlier = &mut self.earlier_cells;
        if now == 0 || now > most {
            return false;
        }
        if now <= MOST_CELLS && now == board.previous_population(&self.group, now) {
            board.read(&self.group, cells);
            board.read_previous(&self.group, earlier);
            let (anchor, earlier_anchor) = (normalise(cells), normalise(earlier));
            if cells == earlier && anchor != earlier_anchor {
                cells.iter_mut().for_each(|cell| *cell = *cell + anchor);
                return true;
            }
        }
        let is_remote = |area: Region| {
            !area.grown(area.width() as i64).contains(Cell::default()) && board.sleeps_empty_around(area.grown(1))
        };
        let is_candidate = looks_closely && self.group.areas().all(is_remote);
        if is_candidate {
            board.read(&self.group, cells);
        }
        is_candidate
    }

    /// Fills `leaving` with the group's cells as ships that will never meet, and returns whether that could be done.
    fn recognise(&mut self, generation: u64, catalogue: &mut Catalogue, clusters: &mut Clusters) -> bool {
        let Self { known, cells, leaving, .. } = self;
        let mut ship_of = |shape: &Shape, anchor| {
            if known.len() == MOST_SHAPES {
                known.clear();
            }
            let flotilla = known.get(shape).cloned().unwrap_or_else(|| {
                known.entry(shape.into()).or_insert(Flotilla::of(shape, catalogue).map(Rc::new)).clone()
            });
            Some(Ship { flotilla: flotilla?, anchor, generation })
        };
        let mut are_apart = true;
        leaving.clear();
        clusters.visit(std::slice::from_ref(cells), |shape, anchor| {
            let ship = are_apart.then(|| ship_of(shape, anchor)).flatten().filter(|ship| misses(ship, leaving));
            are_apart = ship.map(|ship| leaving.push(ship)).is_some();
        });
        if !are_apart {
            let anchor = normalise(cells);
            leaving.clear();
            leaving.extend(ship_of(cells, anchor));
        }
        !leaving.is_empty()
    }
}

/// Returns whether a ship that has just been recognised will never touch any of some others.
fn misses(ship: &Ship, others: &[Ship]) -> bool {
    let track = ship.track_at(ship.generation);
    others.iter().all(|other| !track.may_meet(&other.track_at(ship.generation), TOUCHING))
}

impl Flotilla {
    fn of(shape: &Shape, catalogue: &mut Catalogue) -> Option<Self> {
        let sites = sites_of(shape);
        let space = Space::plane(catalogue.rule);
        let go_on = &mut |_| true;
        let meter = &mut Meter::new(&TRIAL, go_on);
        let object = Trial::of(&sites, LONGEST_TRIAL, space.rule, meter).ok()?.phase?;
        let motion =
            Some(object.orbit.motion).filter(|it| it.kind() == ObjectKind::Spaceship && object.sparks.is_empty())?;
        let (mut phases, mut reach, mut phase) = (Vec::new(), bounds_of(&sites), sites);
        for _ in 0..motion.period {
            phases.push(phase.iter().map(|site| site.cell).collect());
            reach = reach.union(bounds_of(&phase));
            phase = space.step(&phase, meter).ok()?;
        }
        Some(Self { motion, phases, reach, objects: catalogue.objects_in(shape)? })
    }
}
