//! Runs a soup on a soup board until it has settled, and finds its objects and its lifespan.

use std::hash::{BuildHasher, Hash, Hasher};

use rustc_hash::FxBuildHasher;
use vivarium_core::{Automaton, Cell, Engine, SoupBoard};

use super::ash::{Catalogue, Clusters, KindId};
use super::ships::{Fleet, REVIEW, Ship};

const MOST_GENERATIONS: u64 = 200_000;
/// With more ships than this off the board, there is probably a gun on it.
const MOST_SHIPS: usize = 512;
/// Few soups have a period that keeps their tiles awake, so cycles are not looked for until this generation.
const FIRST_MARK: u64 = 32 * REVIEW;
const CROWDED_TILES: usize = 500;
const LONGEST_PERIOD: usize = 2048;

/// Why a soup has to be run on the whole plane instead.
pub(super) enum Unsettled {
    /// It has filled much of the board, and is still spreading or changing.
    Explodes,
    Other,
}

pub(super) struct Settler<'a> {
    board: SoupBoard<'a>,
    fleet: Fleet,
    clusters: Clusters,
    /// The cells on the board in each generation of the last soup's final cycle, and then lists to use again.
    phases: Vec<Vec<Cell>>,
    period: usize,
    /// The generation of the first phase.
    settled_at: u64,
}

/// A state of the board that later ones are compared with.
#[derive(PartialEq)]
struct Mark {
    activity: u64,
    cells: u64,
}

impl<'a> Settler<'a> {
    pub fn new(engine: &Engine, rule: &'a Automaton) -> Option<Self> {
        let (board, (fleet, phases)) = (SoupBoard::new(engine, rule)?, Default::default());
        Some(Self { board, fleet, clusters: Clusters::new(), phases, period: 0, settled_at: 0 })
    }

    /// Runs a soup, and adds the objects that it leaves to a list. Returns a generation by which it had settled.
    pub fn settle(
        &mut self,
        soup: &[Cell],
        catalogue: &mut Catalogue,
        objects: &mut Vec<KindId>,
    ) -> Result<u64, Unsettled> {
        let generation = self.run(soup, catalogue).ok_or_else(|| self.cause())?;
        self.read_cycle().ok_or(Unsettled::Other)?;
        let mut is_counted = true;
        self.clusters.visit(&self.phases[..self.period], |shape, _| match catalogue.objects_in(shape) {
            Some(found) => objects.extend_from_slice(&found),
            None => is_counted = false,
        });
        objects.extend(self.fleet.ships.iter().flat_map(Ship::objects));
        if is_counted { Ok(generation) } else { Err(Unsettled::Other) }
    }

    /// Returns the first generation of the soup that was last settled in which it consists of its final objects.
    pub fn lifespan(&mut self, soup: &[Cell], catalogue: &mut Catalogue) -> u64 {
        let ships = self.fleet.ships.clone();
        self.start(soup);
        while !self.has_only(&ships) {
            self.advance(catalogue);
        }
        let earlier = self.board.generation().saturating_sub(REVIEW);
        self.start(soup);
        while self.board.generation() < earlier {
            self.advance(catalogue);
        }
        while !self.has_only(&ships) {
            self.board.step();
        }
        self.board.generation()
    }

    fn start(&mut self, soup: &[Cell]) {
        self.board.clear();
        self.fleet.clear();
        self.board.set(soup, true);
    }

    fn advance(&mut self, catalogue: &mut Catalogue) {
        self.board.advance(REVIEW / SoupBoard::PASS);
        if !self.board.has_overflowed() {
            self.fleet.review(&mut self.board, catalogue, &mut self.clusters);
        }
    }

    /// Runs until the board repeats and the ships have escaped. Returns the generation at which it was seen to repeat.
    fn run(&mut self, soup: &[Cell], catalogue: &mut Catalogue) -> Option<u64> {
        let (mut mark, mut next_mark, mut repeats) = (None::<Mark>, FIRST_MARK, None);
        self.start(soup);
        loop {
            self.advance(catalogue);
            let (generation, moves) = (self.board.generation(), self.fleet.moves);
            if self.board.has_overflowed() || generation > MOST_GENERATIONS || self.fleet.ships.len() > MOST_SHIPS {
                return None;
            }
            repeats = repeats.filter(|&(_, moves_then)| moves_then == moves);
            if repeats.is_none() {
                let is_marked = |mark: &Mark| mark.activity == self.activity() && *mark == self.mark();
                if self.board.awake().is_empty() || mark.as_ref().is_some_and(is_marked) {
                    repeats = Some((generation, moves));
                } else if generation >= next_mark {
                    mark = Some(self.mark());
                    next_mark = generation + generation / 4;
                }
            }
            if let Some((generation, _)) = repeats.filter(|_| self.fleet.has_escaped(&self.board)) {
                return Some(generation);
            }
        }
    }

    fn activity(&self) -> u64 {
        let mut hasher = FxBuildHasher.build_hasher();
        self.fleet.moves.hash(&mut hasher);
        self.board.awake().areas().for_each(|area| area.first.hash(&mut hasher));
        hasher.finish()
    }

    /// A mark only suggests a cycle, which [`Settler::read_cycle`] then proves.
    fn mark(&self) -> Mark {
        Mark { activity: self.activity(), cells: FxBuildHasher.hash_one(self.cells()) }
    }

    fn cells(&self) -> Vec<Cell> {
        let mut cells = Vec::new();
        self.board.read(self.board.used(), &mut cells);
        cells
    }

    fn read_cycle(&mut self) -> Option<()> {
        self.settled_at = self.board.generation();
        for period in 0..=LONGEST_PERIOD {
            if self.phases.len() == period {
                self.phases.push(Vec::new());
            }
            self.board.read(self.board.used(), &mut self.phases[period]);
            // An even period also suits a rule that alternates.
            if period > 0 && period % 2 == 0 && self.phases[period] == self.phases[0] {
                self.period = period;
                return (!self.board.has_overflowed()).then_some(());
            }
            self.board.step();
        }
        self.phases.clear();
        None
    }

    /// Returns whether the soup is now just what the final cycle and some ships would be in this generation.
    fn has_only(&self, ships: &[Ship]) -> bool {
        let generation = self.board.generation();
        let ash = &self.phases[(generation as i64 - self.settled_at as i64).rem_euclid(self.period as i64) as usize];
        let count = |ships: &[Ship]| ships.iter().map(|ship| ship.cells_at(generation).len()).sum::<usize>();
        let on_board = self.board.population(self.board.used(), u64::MAX) as usize;
        let with = |mut cells: Vec<Cell>, ships: &[Ship]| {
            cells.extend(ships.iter().flat_map(|ship| ship.cells_at(generation)));
            cells.sort_unstable();
            cells
        };
        on_board + count(&self.fleet.ships) == ash.len() + count(ships)
            && with(self.cells(), &self.fleet.ships) == with(ash.clone(), ships)
    }

    fn cause(&self) -> Unsettled {
        if self.board.awake().len() > CROWDED_TILES { Unsettled::Explodes } else { Unsettled::Other }
    }
}
