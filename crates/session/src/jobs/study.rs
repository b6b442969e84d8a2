//! Jobs that analyse what is on a board, and what becomes of it.

use serde::{Deserialize, Serialize};
use vivarium_analysis::{Census, FlightPath, Forecast, Identity, Limits, Outcome};
use vivarium_analysis::{census, forecast, identify, outcome, surprising_rule};
use vivarium_core::{Automaton, Project, Region, UniverseError};

use super::{GoOn, Job, PlaceStamp, Selection, floating::blocks_in, is_small};
use crate::SessionError;

/// Identifies the whole board, or the cells of a part of it as they would be alone on the plane.
#[derive(Clone, Serialize, Deserialize)]
pub struct Identify {
    pub project: Project,
    pub part: Option<Region>,
}

impl Job for Identify {
    type Output = Identity;
    const IS_ESSENTIAL: bool = false;

    fn run(self, memory: u64, go_on: GoOn<'_>) -> Result<Self::Output, SessionError> {
        let mut board = match self.part {
            Some(part) => Selection::from(part).alone(&self.project, memory)?,
            None => self.project.load(&self.project.now, memory)?,
        };
        Ok(identify(&mut *board, &limits_within(memory), go_on))
    }
}

/// Counts the objects on a board.
#[derive(Clone, Serialize, Deserialize)]
pub struct TakeCensus {
    pub project: Project,
}

impl Job for TakeCensus {
    type Output = Census;
    const IS_ESSENTIAL: bool = false;

    fn run(self, memory: u64, go_on: GoOn<'_>) -> Result<Self::Output, SessionError> {
        Ok(census(&mut *self.project.load(&self.project.now, memory)?, &limits_within(memory), go_on))
    }
}

/// Looks ahead for a board's fate. A grid's start must be no later than the fate.
#[derive(Clone, Serialize, Deserialize)]
pub struct FindFate {
    pub project: Project,
    /// How many earlier looks have found nothing.
    pub looks: u32,
}

impl Job for FindFate {
    type Output = Forecast;
    const IS_ESSENTIAL: bool = false;

    fn run(self, memory: u64, go_on: GoOn<'_>) -> Result<Self::Output, SessionError> {
        Ok(forecast(&self.project, self.looks, &limits_within(memory), go_on)?)
    }
}

/// Counts the live cells in a part of a board.
#[derive(Clone, Serialize, Deserialize)]
pub struct CountCells {
    pub project: Project,
    pub part: Region,
}

impl Job for CountCells {
    type Output = u128;
    const IS_ESSENTIAL: bool = false;

    fn run(self, memory: u64, _: GoOn<'_>) -> Result<Self::Output, SessionError> {
        let blocks = blocks_in(&*self.project.load(&self.project.now, memory)?, self.part)?;
        let live = blocks.iter().filter(|block| self.project.automaton.is_live(block.state));
        Ok(live.flat_map(|block| block.rows).map(|row| u128::from(row.count_ones())).sum())
    }

    fn is_light(&self) -> bool {
        is_small(&self.project)
    }
}

/// Finds what placing a stamp would lead to, and where the spaceships would then be heading.
#[derive(Clone, Serialize, Deserialize)]
pub struct Aim(pub PlaceStamp);

impl Job for Aim {
    type Output = (Outcome, Vec<FlightPath>);
    const IS_ESSENTIAL: bool = false;

    fn run(self, memory: u64, go_on: GoOn<'_>) -> Result<Self::Output, SessionError> {
        let (limits, (mut board, _)) = (limits_within(memory), self.0.placed(memory)?);
        board.set_generation(self.0.project.automaton.restart_for(self.0.project.now.generation));
        let paths = census(&mut *board, &limits, go_on).flights;
        Ok((outcome(&mut *board, &limits, go_on), paths))
    }
}

/// Looks for a rule that neither dies nor boils, and returns it with a percentage to fill the board to.
#[derive(Clone, Serialize, Deserialize)]
pub struct FindRule {
    pub seed: u64,
}

impl Job for FindRule {
    type Output = (Automaton, f64);

    fn run(self, _: u64, go_on: GoOn<'_>) -> Result<Self::Output, SessionError> {
        Ok(surprising_rule(self.seed, go_on).ok_or(UniverseError::Cancelled)?)
    }
}

pub(super) fn limits_within(memory: u64) -> Limits {
    Limits { memory: memory.min(Limits::default().memory), ..Limits::default() }
}
