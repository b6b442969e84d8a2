//! A small board's whole future.

use std::collections::HashMap;

use super::Fate;
use crate::{Cell, Edges, Engine, Grid, Rule, play::Stamp};

/// The furthest that a challenge looks.
pub(super) const MOST_GENERATIONS: u32 = 2000;

pub(super) struct Run {
    /// Until the first repeat, or the limit.
    generations: Vec<Grid>,
    /// The generation that the one after the last is equal to.
    loops_to: Option<usize>,
}

impl Run {
    pub fn of(start: &Grid) -> Self {
        let (mut engine, mut grid) = (Engine::new(1), start.clone());
        let (mut generations, mut seen) = (Vec::new(), HashMap::new());
        while generations.len() <= MOST_GENERATIONS as usize {
            let words: Vec<_> = grid.live_words().map(|word| (word.x, word.y, word.bits)).collect();
            if let Some(earlier) = seen.insert(words, generations.len()) {
                return Self { generations, loops_to: Some(earlier) };
            }
            generations.push(grid.clone());
            engine.advance(&mut grid, Rule::LIFE, 1);
        }
        Self { generations, loops_to: None }
    }

    /// A generation no later than [`MOST_GENERATIONS`].
    pub fn at(&self, generation: u32) -> &Grid {
        let index = match self.cycle() {
            Some((from, period)) if generation >= from => from + (generation - from) % period,
            _ => generation.min(MOST_GENERATIONS),
        };
        &self.generations[index as usize]
    }

    /// The generation from which it repeats, and its least period.
    pub fn cycle(&self) -> Option<(u32, u32)> {
        self.loops_to.map(|from| (from as u32, (self.generations.len() - from) as u32))
    }

    /// The first generation with no cells.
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

pub(super) fn touches_edge(grid: &Grid) -> bool {
    let last = grid.size().wrap(Cell::new(-1, -1));
    grid.live_cells().any(|cell| cell.x == 0 || cell.y == 0 || cell.x == last.x || cell.y == last.y)
}
