//! Runs a pattern with no edges, on a finite grid that is enlarged before any cell can reach a side.

use crate::{Cell, Edges, Engine, Grid, Pattern, Size, grid::bits};

/// Why a pattern could not be run with no edges.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PlaneError {
    /// It grew too wide or too high by this generation.
    #[error("at generation {0} the pattern is too large: the limit is {max} cells a side", max = Size::MAX_SIDE)]
    TooLarge(u128),
    /// It outgrew the memory limit by this generation.
    #[error("at generation {0} the pattern needs more than the memory limit")]
    OutOfMemory(u128),
}

/// Few enough that the margin is cheap to step, and enough that moving to a new grid is rare.
const GENERATIONS_A_GRID: u64 = 128;

impl Engine {
    /// A pattern's state after some generations on the unbounded plane, using at most `memory` bytes for cells.
    ///
    /// `progress` is told, now and then, how many generations are done.
    pub fn advance_unbounded(
        &mut self,
        pattern: &Pattern,
        generations: u64,
        memory: u64,
        mut progress: impl FnMut(u64),
    ) -> Result<Pattern, PlaneError> {
        let mut result = pattern.clone();
        result.grid = None;
        result.generation += u128::from(generations);
        let Some(mut bounds) = pattern.live_bounds().filter(|_| generations > 0) else { return Ok(result) };

        let mut position = pattern.position.unwrap_or_default();
        let mut current: Option<Grid> = None;
        let mut done = 0;
        loop {
            let (first, last) = bounds;
            let (width, height) = ((last.x - first.x + 1) as u64, (last.y - first.y + 1) as u64);
            // Nothing travels faster than a cell a generation.
            let room = u64::from(Size::MAX_SIDE).saturating_sub(width.max(height)) / 2;
            let margin = (generations - done).min(GENERATIONS_A_GRID).min(room.max(1));
            let generation = pattern.generation + u128::from(done);
            let size =
                Size::new(width + 2 * margin, height + 2 * margin).map_err(|_| PlaneError::TooLarge(generation))?;
            // The old grid and the new one exist together.
            if size.area() / 4 > memory {
                return Err(PlaneError::OutOfMemory(generation));
            }
            let corner = Cell::new(margin as i64 - first.x, margin as i64 - first.y);
            position = Cell::new(position.x - corner.x, position.y - corner.y);
            let mut grid = match current.take() {
                Some(grid) => grid.moved(size, corner),
                None => pattern.place_at(size, Edges::Finite, corner),
            };
            self.advance(&mut grid, pattern.rule, margin);
            match bits::bounds(grid.live_words()) {
                Some(next) if margin > 0 => bounds = next,
                live => {
                    result.declared = (0, 0);
                    result.position = live.map(|_| position);
                    result.set_words(grid.live_words().collect());
                    result.declared = result.extent();
                    return Ok(result);
                }
            }
            done += margin;
            progress(done);
            current = Some(grid);
        }
    }
}
