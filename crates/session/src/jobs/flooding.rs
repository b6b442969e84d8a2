//! The job that fills an enclosed area.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};
use vivarium_core::{Cell, Point, Project, Region};

use super::{GoOn, Job, check_progress, is_small, restarted};
use crate::{SessionError, limits::within_reach};

const CELLS_A_BATCH: usize = 1 << 14;

/// Gives a state to a cell, and to every cell of its old state that is joined to it by their sides.
#[derive(Clone, Serialize, Deserialize)]
pub struct FloodFill {
    pub project: Project,
    pub cell: Cell,
    pub state: u8,
    /// The region to stay inside, if there is one.
    pub within: Option<Region>,
}

impl Job for FloodFill {
    /// The board at a new generation 0, unless no cell has changed.
    type Output = Option<Project>;

    fn run(self, memory: u64, go_on: GoOn<'_>) -> Result<Self::Output, SessionError> {
        let Self { project, cell, state, within } = self;
        let mut board = project.load(&project.now, memory)?;
        let lattice = project.automaton.lattice();
        let old = board.state(cell.into());
        if old == state {
            return Ok(None);
        }
        // Past the live cells, an infinite board's empty space has no end.
        let limits = within.or(project.topology.region());
        let area = limits.or(board.bounds().map(within_reach)).filter(|area| area.contains(cell));
        let area = area.ok_or(SessionError::NotEnclosed)?;
        let size = area.size().ok_or(SessionError::AreaTooLarge)?;
        let mut grid = board.excerpt(area.first.into(), size);
        let (mut rim, mut batch, mut filled) = (VecDeque::from([cell]), Vec::new(), 0);
        grid.set_state(cell - area.first, state);
        while let Some(cell) = rim.pop_front() {
            let sides = lattice.sides_of(cell.into()).iter().map(|&(x, y)| cell + Cell::new(x, y));
            for next in sides.filter_map(|place| project.topology.resolve(place)) {
                if !area.contains(next) && limits.is_none() && old == 0 {
                    return Err(SessionError::NotEnclosed);
                } else if area.contains(next) && grid.state(next - area.first) == old {
                    grid.set_state(next - area.first, state);
                    rim.push_back(next);
                }
            }
            batch.push(Point::from(cell));
            if batch.len() == CELLS_A_BATCH || rim.is_empty() {
                filled += batch.len();
                board.set_state(&std::mem::take(&mut batch), state)?;
                check_progress(go_on, filled as f32 / size.area() as f32)?;
            }
        }
        restarted(project, &mut *board).map(Some)
    }

    fn is_light(&self) -> bool {
        is_small(&self.project)
    }
}
