//! Aim-and-fire puzzles: the lanes along which a spaceship can be launched.

use std::collections::BTreeMap;

use vivarium_analysis::{Claim, NamedWorld, named_world};
use vivarium_core::{Cell, Edges, Grid, Size, Stamp};

use super::Challenge;
use super::run::{MOST_GENERATIONS, Stepper, shift_onto};
use crate::every_cell;

/// The room left around a spaceship for its sparks while it is tried out.
const SPARE_CELLS: u64 = 16;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shot {
    /// A mask of the cells that launch the spaceship.
    pub cells: Grid,
    /// The spaceship's middle.
    pub from: Cell,
    /// The shortest step along its path.
    pub heading: Cell,
}

/// Why there is nothing to fire, with the stamp's name.
pub(crate) enum ShotFault {
    NotOneStamp,
    NoRoom(String),
    NotSpaceship(String),
}

impl Challenge {
    /// Returns one shot for each lane, from one side to the other. There are none unless `fire` is set.
    pub fn shots(&self) -> &[Shot] {
        &self.shots
    }

    /// Returns the shot whose lane passes nearest to a cell.
    pub fn shot_at(&self, cell: Cell) -> Option<Shot> {
        self.shots.iter().min_by_key(|shot| lane(cell, shot.heading).abs_diff(lane(shot.from, shot.heading))).cloned()
    }

    /// Finds the place furthest back in each lane where the spaceship fits on open, dead cells.
    pub(crate) fn load_shots(&mut self) -> Result<(), ShotFault> {
        let world = self.stamps.first().filter(|_| self.stamps.len() == 1).and_then(|name| named_world(name));
        let world = world.ok_or(ShotFault::NotOneStamp)?;
        let (ship, name) = (world.stamp(), &world.name);
        let is_free = |cell: Cell| self.open.get(cell) && !self.board.get(cell);
        let fits = |corner: &Cell| ship.cells().iter().all(|&cell| is_free(*corner + cell));
        let mut corners = Vec::from_iter(every_cell(self.board.size()).filter(fits));
        if corners.is_empty() {
            return Err(ShotFault::NoRoom(name.clone()));
        }
        let heading = self.heading_of(world, &ship).ok_or_else(|| ShotFault::NotSpaceship(name.clone()))?;
        // Each corner replaces the one ahead of it in its lane.
        corners.sort_by_key(|corner| -(corner.x * heading.x + corner.y * heading.y));
        let mut lanes = BTreeMap::new();
        corners.into_iter().for_each(|corner| _ = lanes.insert(lane(corner, heading), corner));
        let shot = |corner: Cell| {
            let mut cells = Grid::new(self.board.size(), self.board.edges());
            ship.cells().iter().for_each(|&cell| cells.set(corner + cell, true));
            Shot { cells, from: corner + ship.size().centre(), heading }
        };
        self.shots = lanes.into_values().map(shot).collect();
        Ok(())
    }

    /// Returns the way that a world flies, if it still does so when drawn under this challenge's rule.
    fn heading_of(&self, world: &NamedWorld, ship: &Stamp) -> Option<Cell> {
        let (period, dx, dy) = world.claims.iter().find_map(|claim| match *claim {
            Claim::Repeats { period, dx, dy } if period <= MOST_GENERATIONS.into() => Some((period, dx, dy)),
            _ => None,
        })?;
        let side = |own: u32, travel: i64| u64::from(own) + 2 * travel.unsigned_abs() + SPARE_CELLS;
        let size = Size::clamped(side(ship.size().width(), dx), side(ship.size().height(), dy));
        let shape = Vec::from_iter(ship.cells().iter().map(|&cell| (cell, self.draws)));
        let mut sky = Grid::new(size, Edges::Wrapped);
        shape.iter().for_each(|&(cell, state)| sky.set_state(cell, state));
        let mut stepper = Stepper::new(&sky, &self.rule);
        (0..period).for_each(|_| _ = stepper.step());
        let Cell { x, y } = shift_onto(&shape, stepper.grid())?;
        let steps = (1..=x.abs().max(y.abs())).rfind(|steps| x % steps == 0 && y % steps == 0)?;
        Some(Cell::new(x / steps, y / steps))
    }
}

/// Numbers the parallel lines that run along a heading.
fn lane(cell: Cell, heading: Cell) -> i128 {
    i128::from(cell.x) * i128::from(heading.y) - i128::from(cell.y) * i128::from(heading.x)
}
