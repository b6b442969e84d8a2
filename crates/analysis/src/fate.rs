//! Finds the generation from which a board is dead, still or repeating. It looks ahead, so a run can pause right there.

use std::fmt;

use serde::{Deserialize, Serialize};
use vivarium_core::{Engine, Project, Universe, universe::GridUniverse};
use vivarium_i18n::tr;

use crate::{CycleFinder, Kind, Limit, Limits, Meter, Repeat, Result, identify::kind_of, read::without_marks};

/// The cell updates that one look ahead on a grid may cost, and the fewest and most generations that it may cover.
const UPDATES_A_LOOK: u64 = 1 << 33;
const LEAST_LOOK: u64 = 128;
const LONGEST_LOOK: u64 = 1 << 15;
/// The first look at a plane gets the work limit divided by this. Each later look gets four times as much as the last.
const FIRST_SHARE: u64 = 8;
const MOST_LOOKS_AT_PLANE: u32 = 4;

/// What a look ahead has found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Forecast {
    /// The fate is known.
    Fate(Fate),
    /// The fate is not known yet. Look again once the board reaches this generation.
    NotYet(u128),
    /// The pattern keeps growing, or looking again would not find its fate.
    Never,
}

/// How a board ends up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fate {
    /// The first generation at which the ending holds.
    pub from: u128,
    /// What the board does from then on.
    pub ending: Ending,
}

/// What a board ends up doing for ever. Each period is the shortest one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    /// No cells are left.
    Dead,
    /// Nothing changes.
    Still,
    /// It repeats with this period.
    Repeats(u64),
    /// It repeats with this period, in another place.
    Travels(u64),
    /// Everything repeats, but spaceships fly apart from the rest.
    Settled,
}

impl fmt::Display for Fate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let generation = self.from;
        f.write_str(&match self.ending {
            Ending::Dead => tr!("fate-dead", generation),
            Ending::Still => tr!("fate-still", generation),
            Ending::Repeats(period) => tr!("fate-repeats", generation, period),
            Ending::Travels(period) => tr!("fate-travels", generation, period),
            Ending::Settled => tr!("fate-settled", generation),
        })
    }
}

/// Looks ahead from a project's board to find its fate. `looks` is the number of earlier calls that found nothing. The
/// project's start must be no later than the fate.
///
/// `go_on` is called every few milliseconds, and returns `false` to stop the search.
pub fn forecast(
    project: &Project,
    looks: u32,
    limits: &Limits,
    go_on: &mut dyn FnMut(f32) -> bool,
) -> Result<Forecast> {
    let load = |moment| {
        let mut board = project.load(moment, limits.memory).map_err(|_| Limit::Memory)?;
        Ok::<_, Limit>(without_marks(&mut *board, limits.memory).unwrap_or(board))
    };
    let mut start = load(project.start())?;
    match GridUniverse::copy_of(&*start) {
        Some(start) => by_cycle(start, GridUniverse::copy_of(&*load(&project.now)?).ok_or(Limit::Memory)?, go_on),
        None => by_identity(&mut *start, looks, limits, go_on),
    }
}

/// Finds the fate of a bounded board, which must eventually have exactly the same cells again.
fn by_cycle(start: GridUniverse, now: GridUniverse, go_on: &mut dyn FnMut(f32) -> bool) -> Result<Forecast> {
    let generations = (UPDATES_A_LOOK / now.grid().size().area()).clamp(LEAST_LOOK, LONGEST_LOOK).next_power_of_two();
    let meter = &mut Meter::new(&Limits { generations, ..Limits::NONE }, go_on);
    let mut finder = CycleFinder::new(Repeat::InPlace, meter);
    let (inside, motion) = match finder.state_in_cycle(&now) {
        // Any cycle that begins in the first half, and is no longer than that, would have been found.
        Err(Limit::Generations) => return Ok(Forecast::NotYet(now.generation() + u128::from(generations / 4))),
        found => found?,
    };
    let mut from = finder.first_in_cycle(now.clone(), inside.generation(), motion)?;
    if from == now.generation() {
        from = finder.first_in_cycle(start, from, motion)?;
    }
    let ending = match motion.period {
        _ if inside.grid().population() == 0 => Ending::Dead,
        1 => Ending::Still,
        period => Ending::Repeats(period),
    };
    Ok(Forecast::Fate(Fate { from, ending }))
}

/// Finds the fate of a plane by identifying its start, since escaping spaceships keep most planes from ever repeating.
fn by_identity(
    start: &mut dyn Universe,
    looks: u32,
    limits: &Limits,
    go_on: &mut dyn FnMut(f32) -> bool,
) -> Result<Forecast> {
    let (first, effort) = (start.generation(), 1 << (2 * looks.min(MOST_LOOKS_AT_PLANE)));
    let limits =
        Limits { generations: limits.generations * effort, work: limits.work / FIRST_SHARE * effort, ..*limits };
    let (lifespan, kind) = match kind_of(start, &limits, go_on) {
        Kind::Settles { lifespan, .. } => {
            start.advance_while(&mut Engine::new(1), first + u128::from(lifespan), &mut || go_on(0.0))?;
            (lifespan, kind_of(start, &limits, go_on))
        }
        Kind::Unknown { generations, limit: Limit::Generations | Limit::Work } if looks < MOST_LOOKS_AT_PLANE - 1 => {
            return Ok(Forecast::NotYet(first + u128::from(generations / 2)));
        }
        kind @ Kind::Dies { lifespan } => (lifespan, kind),
        kind => (0, kind),
    };
    let ending = match kind {
        Kind::Dies { .. } => Ending::Dead,
        Kind::StillLife => Ending::Still,
        Kind::Oscillator { period } => Ending::Repeats(period),
        Kind::Spaceship(motion) => Ending::Travels(motion.period),
        Kind::Settles { .. } => Ending::Settled,
        Kind::Unknown { limit: limit @ Limit::Cancelled, .. } => return Err(limit),
        Kind::Unknown { .. } | Kind::Grows(_) => return Ok(Forecast::Never),
    };
    Ok(Forecast::Fate(Fate { from: first + u128::from(lifespan), ending }))
}
