//! Keeps a grid around the cells of an infinite board, with room for them to spread.

use super::plane::paint_words;
use super::{GridUniverse, LEAST_MEMORY, Result, Universe};
use crate::engine::multistate::bytes_to_step;
use crate::{Cell, Edges, Grid, Pattern, Picture, Point, Rect, Size, Topology, UniverseError, Viewport};

const LONGEST_SIDE: u128 = 1 << 30;
const FURTHEST: i128 = 1 << 61;
/// A new window leaves room for at least this many generations, if the memory allows.
const ROOMY_GENERATIONS: i128 = 16;

impl GridUniverse {
    /// Creates an infinite board with a pattern's cells. Those that are off a tube or strip are dropped.
    pub(super) fn around(pattern: &Pattern, topology: Topology, memory: u64) -> Result<Self> {
        let mut universe = Self::empty(topology, pattern.automaton.clone(), memory);
        let corner = pattern.corner_in(topology);
        universe.make_room_for_all(pattern.live_bounds().map(|live| live.moved(corner).into()).into_iter())?;
        universe.grid = pattern.place_at(universe.grid.size(), Edges::Finite, corner - universe.corner);
        Ok(universe)
    }

    /// Returns the part of the board that the grid holds.
    pub(super) fn window(&self) -> Rect {
        Rect::at(self.corner.into(), self.grid.size())
    }

    /// Returns where a position of the board is on the grid, if it is.
    pub(super) fn place_of(&self, cell: Point) -> Option<Cell> {
        cell.to_cell().filter(|_| self.window().contains(cell)).map(|cell| cell - self.corner)
    }

    /// Returns the cells of the board's frame.
    pub(super) fn framed(&self) -> Grid {
        match self.grid.live_bounds().filter(|_| !self.topology.is_bounded()) {
            Some(live) => self.grid.excerpt(live.first, Size::unlimited(live.width() as u32, live.height() as u32)),
            None => self.grid.clone(),
        }
    }

    pub(super) fn make_room_for_all(&mut self, areas: impl Iterator<Item = Rect>) -> Result<()> {
        let limits = Some(self.topology.limits()).filter(|_| !self.topology.is_bounded());
        let all = limits.and_then(|limits| areas.filter_map(|area| area.intersection(limits)).reduce(Rect::union));
        all.map_or(Ok(()), |all| self.make_room_for(all, 0))
    }

    /// Makes sure that the cells can spread, and returns for how many generations.
    pub(super) fn make_room_to_run(&mut self) -> Result<u128> {
        if self.topology.is_bounded() {
            return Ok(u128::MAX);
        } else if self.automaton.fills_empty_space() {
            return Err(UniverseError::FillsEmptySpace);
        }
        let live = self.bounds().unwrap_or_default();
        let range = i128::from(self.automaton.range());
        self.make_room_for(live, 4 * range).or_else(|_| self.make_room_for(live, range))?;
        let (before, after) = (live.first - self.window().first, self.window().last - live.last);
        let gaps = [before.x.min(after.x), before.y.min(after.y)].into_iter().zip(self.topology.sides());
        Ok(gaps.filter(|(_, side)| side.is_none()).map(|(gap, _)| (gap / range) as u128).min().unwrap_or(1))
    }

    /// Makes sure that the window holds an area with a margin, as well as the present cells.
    pub(super) fn make_room_for(&mut self, area: Rect, margin: i128) -> Result<()> {
        let needed = self.across_finite_sides(area.grown(margin));
        if self.window().covers(needed) {
            return Ok(());
        }
        let needed = self.bounds().map_or(needed, |live| live.union(needed));
        let [width, height] =
            needed.sides().map(|side| (side / 16) as i128 + ROOMY_GENERATIONS * i128::from(self.automaton.range()));
        let spare = Point::new(width, height);
        self.move_window(self.across_finite_sides(Rect { first: needed.first - spare, last: needed.last + spare }))
            .or_else(|_| self.move_window(needed))
    }

    /// Stretches or cuts an area to the whole width of a tube or strip.
    fn across_finite_sides(&self, Rect { first, last }: Rect) -> Rect {
        let (limits, [width, height]) = (self.topology.limits(), self.topology.sides());
        let pick =
            |own: Point, limit: Point| Point::new(width.map_or(own.x, |_| limit.x), height.map_or(own.y, |_| limit.y));
        Rect { first: pick(first, limits.first), last: pick(last, limits.last) }
    }

    fn move_window(&mut self, to: Rect) -> Result<()> {
        let ([width, height], reach) = (to.sides(), Rect::default().grown(FURTHEST));
        let corner = to.first.to_cell().filter(|_| width.max(height) <= LONGEST_SIDE && reach.covers(to));
        let corner = corner.ok_or(UniverseError::TooWide(self.generation))?;
        let size = Size::unlimited(width as u32, height as u32);
        if bytes_to_step(size, &self.automaton) > self.memory.max(LEAST_MEMORY).into() {
            return Err(UniverseError::OutOfMemory(self.generation));
        }
        *self.grid_mut() = if self.grid.is_empty() {
            Grid::new(size, Edges::Finite)
        } else {
            self.grid.excerpt(corner - self.corner, size)
        };
        self.corner = corner;
        Ok(())
    }

    pub(super) fn paint_window(&self, viewport: Viewport) -> Picture {
        let texels = paint_words(self.live_grid().live_words(), self.corner.into(), viewport);
        let mut picture = Picture { viewport, texels, states: Vec::new() };
        picture.add_states(&self.automaton, &self.grid, self.corner);
        picture
    }
}
