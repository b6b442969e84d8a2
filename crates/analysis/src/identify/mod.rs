//! Runs a pattern until it is clear what becomes of it.

mod replication;
mod run;
mod settling;
mod source;
mod trend;
mod unbounded;

use vivarium_core::{Automaton, Cell, Count, Point, Universe, universe::GridUniverse};

use crate::{
    Census, CycleFinder, Growth, Identity, Kind, Limit, Limits, Meter, Motion, ObjectKind, Orbit, Repeat, Result,
    Space, Statistics, apgcode, census::Survey, names, read, shape::Site,
};

/// How many copies of a bounded board the search holds at once.
const COPIES: u64 = 6;

/// Identifies the pattern on a board, by running a copy of it with the same edges.
///
/// Every few milliseconds, `go_on` gets the fraction of the limits used so far. It returns `false` to stop the search.
pub fn identify(board: &mut dyn Universe, limits: &Limits, go_on: &mut dyn FnMut(f32) -> bool) -> Identity {
    identify_to(Depth::Full, board, limits, go_on)
}

/// Finds only how a pattern behaves, without its statistics or the source of its growth.
pub(crate) fn kind_of(board: &mut dyn Universe, limits: &Limits, go_on: &mut dyn FnMut(f32) -> bool) -> Kind {
    identify_to(Depth::KindAlone, board, limits, go_on).kind
}

#[derive(Clone, Copy, PartialEq)]
enum Depth {
    KindAlone,
    Full,
}

/// What a search has established.
pub(crate) enum Finding {
    /// The pattern repeats from its first generation.
    Repeats(Motion),
    /// It settles, and leaves these objects if a census could count them all.
    Settles {
        lifespan: u64,
        census: Option<Census>,
    },
    Other(Kind),
}

/// Finds what becomes of some cells on the plane. Cells that repeat from the start count as settled.
pub(crate) fn follow_on_plane(start: &[Site], rule: &Automaton, meter: &mut Meter) -> Result<Finding> {
    match unbounded::follow(start, Space::plane(rule), meter)? {
        Finding::Repeats(_) => settled(0, Some(start), Space::plane(rule), meter),
        Finding::Other(Kind::Grows(growth)) => Ok(Finding::Other(grows(growth, start, Space::plane(rule), meter)?)),
        finding => Ok(finding),
    }
}

fn identify_to(
    depth: Depth,
    board: &mut dyn Universe,
    limits: &Limits,
    go_on: &mut dyn FnMut(f32) -> bool,
) -> Identity {
    let meter = &mut Meter::new(limits, go_on);
    let mut plain = read::without_marks(board, limits.memory);
    search(plain.as_deref_mut().unwrap_or(board), depth, meter)
        .unwrap_or_else(|limit| Kind::Unknown { generations: meter.generation, limit }.into())
}

fn search(board: &mut dyn Universe, depth: Depth, meter: &mut Meter) -> Result<Identity> {
    meter.poll()?;
    if board.population() == Count::default() && !board.automaton().fills_empty_space() {
        return Ok(Kind::Dies { lifespan: 0 }.into());
    }
    let rule = &board.automaton();
    let space = Space { rule, topology: board.topology() };
    let (start, origin, finding) = if let Some(bounded) = GridUniverse::copy_of(board) {
        let start = meter.attempt(meter.limits.work / 64, |meter| read::cells_of_grid(&bounded, meter))?;
        (start, Point::default(), follow_to_cycle(bounded, space, meter))
    } else {
        let (start, origin) = read::cells_of(board, meter)?;
        let finding = unbounded::follow(&start, space, meter);
        (Some(start), origin, finding)
    };
    let start = start.filter(|start| depth == Depth::Full && !start.is_empty());
    let kind = match (finding, &start) {
        (Ok(Finding::Repeats(motion)), _) => return repeating(start.as_deref(), origin, motion, space, meter),
        (Ok(Finding::Settles { lifespan, census }), _) => {
            Kind::Settles { lifespan, leaves: census.map(|it| it.brief()) }
        }
        (Ok(Finding::Other(Kind::Grows(growth))), Some(start)) => grows(growth, start, space, meter)?,
        (Ok(Finding::Other(kind)), _) => kind,
        (Err(limit), _) => Kind::Unknown { generations: meter.generation, limit },
    };
    let name = start.and_then(|mut start| {
        space.join_up(&mut start);
        names::in_library(&apgcode::strips_of(&start, rule)?, rule)
    });
    Ok(Identity { name: name.map(String::from), ..kind.into() })
}

fn grows(growth: Growth, start: &[Site], space: Space, meter: &mut Meter) -> Result<Kind> {
    meter.end_search();
    let describe = |meter: &mut Meter| source::describe(&growth, start, space, meter);
    let described = if growth.growth_type.is_none() { meter.attempt(u64::MAX, describe)?.flatten() } else { None };
    Ok(Kind::Grows(described.unwrap_or(growth)))
}

/// Runs a bounded board until it repeats, as it eventually must.
fn follow_to_cycle(mut start: GridUniverse, space: Space, meter: &mut Meter) -> Result<Finding> {
    if start.memory_used() * COPIES > meter.limits.memory {
        return Err(Limit::Memory);
    }
    // Starting again lets even a board at the last possible generation run further.
    let first = space.rule.restart_for(start.generation());
    start.set_generation(first);
    let mut finder = CycleFinder::new(Repeat::Anywhere, meter);
    let (ash, motion) = finder.state_in_cycle(&start)?;
    let lifespan = (finder.first_in_cycle(start, ash.generation(), motion)? - first) as u64;
    if ash.grid().population() == 0 {
        return Ok(Finding::Other(Kind::Dies { lifespan }));
    } else if lifespan == 0 {
        return Ok(Finding::Repeats(motion));
    }
    let ash = meter.attempt(meter.limits.work / 4, |meter| read::cells_of_grid(&ash, meter))?;
    settled(lifespan, ash.as_deref(), space, meter)
}

/// Identifies cells that repeat. They are relative to `origin` on the board.
fn repeating(
    cells: Option<&[Site]>,
    origin: Point,
    motion: Motion,
    space: Space,
    meter: &mut Meter,
) -> Result<Identity> {
    let kind = match motion.kind() {
        ObjectKind::StillLife => Kind::StillLife,
        ObjectKind::Oscillator => Kind::Oscillator { period: motion.period },
        ObjectKind::Spaceship => Kind::Spaceship(motion),
    };
    let Some(cells) = cells else { return Ok(kind.into()) };
    let mut joined = cells.to_vec();
    space.join_up(&mut joined);
    let orbit = meter.attempt(meter.limits.work / 2, |meter| Orbit::of(&joined, motion, space.rule, meter))?.flatten();
    // Cells that would not repeat on the plane are measured within their edges.
    let fits = orbit.as_ref().is_some_and(|orbit| motion.shift() != Cell::default() || space.has_room_for(orbit.reach));
    let (cells, within) = if fits { (&joined[..], Space::plane(space.rule)) } else { (cells, space) };
    let place = |cell| (origin + space.wrap(cell).into()).to_cell();
    let statistics =
        meter.attempt(meter.limits.work / 2, |meter| Statistics::of(cells, motion, within, place, meter))?;
    let (apgcode, name) = orbit.map(|orbit| (orbit.apgcode, orbit.name.map(String::from))).unwrap_or_default();
    Ok(Identity { kind, apgcode, name, statistics })
}

/// Builds the finding for a pattern that settles. `ash` holds its cells once they have settled.
fn settled(lifespan: u64, ash: Option<&[Site]>, space: Space, meter: &mut Meter) -> Result<Finding> {
    let take = |meter: &mut Meter| ash.map(|ash| Survey::take(ash, space, meter)).transpose();
    let survey = meter.attempt(meter.limits.work / 4, take)?.flatten().filter(|survey| survey.changing() == 0);
    Ok(Finding::Settles { lifespan, census: survey.map(|survey| Census::of(&survey, space, Point::default())) })
}
