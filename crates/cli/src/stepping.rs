//! Runs a board, and shows its progress.

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use vivarium_core::{Budget, Document, Engine, UniverseError, universe::LAST_GENERATION};

use crate::progress::Progress;

/// The time between two chances to show progress.
const SLICE: Duration = Duration::from_millis(250);

/// Returns the generation that the run would end at, or an error if that is past the limit.
pub(crate) fn goal(document: &Document, generations: u128) -> Result<u128> {
    let goal = document.generation().saturating_add(generations);
    ensure!(goal <= LAST_GENERATION, UniverseError::TooLate);
    let is_too_long = document.topology.is_bounded() && generations > u64::MAX.into();
    ensure!(!is_too_long, "too many generations: a grid's limit is 2^64 - 1");
    Ok(goal)
}

/// Runs the cells. With no generations to run, they stay as they were read, and so keep their declared size.
pub(crate) fn advance(document: &mut Document, generations: u128, engine: &mut Engine, memory: u64) -> Result<()> {
    let goal = goal(document, generations)?;
    let began = Instant::now();
    let mut progress = Progress::new(generations, "generations");
    while document.generation() < goal {
        document.universe(memory)?.approach(engine, goal, Budget::Time(SLICE, &|| began.elapsed()))?;
        progress.show(generations - (goal - document.generation()), String::new);
    }
    Ok(())
}
