//! Finds the source of a pattern's growth: how it moves, its period, and what it adds in that time.
//!
//! The source is among the cells that a census leaves over. Its motion is the one that maps most of those, with their
//! surroundings, onto a later generation.

use vivarium_core::{Automaton, Cell, Point, Region, universe::Method};

use super::run::Run;
use crate::shape::{Site, bounds_of};
use crate::{
    Census, Growth, GrowthRate, GrowthType, Meter, Motion, ObjectKind, Offspring, Result, Row, Space, census::Survey,
};

/// How far the censuses look ahead, in each try. Two that are compared look equally far, and so divide the cells alike.
const LOOKS: [u64; 3] = [32, 128, 512];
const MOST_PROBES: usize = 2048;
/// How far a probe reaches from its cell.
const PROBE_RANGE: i64 = 2;
const WORK_A_PROBE: u64 = 400;
/// The phases that are tried for one in which the source is not just objects.
const PHASES: u64 = 12;
/// With several sources, the largest must have at least this share of the probes.
const LEAST_SHARE: usize = 10;

/// A generation, as its objects and the cells that are left over.
struct Moment {
    cells: Vec<Site>,
    changing: Vec<Site>,
    /// The number of parts that those make.
    parts: usize,
    census: Census,
}

/// A cell that is left over, and the states around it.
struct Probe {
    area: Region,
    states: Vec<u8>,
}

/// Returns the growth with its type, motion and output, if it has a source.
pub(super) fn describe(growth: &Growth, start: &[Site], space: Space, meter: &mut Meter) -> Result<Option<Growth>> {
    // The population repeats sooner than a source that comes back turned or flipped.
    let is_breeder = growth.rate == GrowthRate::Quadratic;
    let periods = match growth.period {
        _ if is_breeder => 2,
        ..=256 => 12,
        _ => 4,
    };
    let span = periods * growth.period;
    for look in LOOKS {
        let mut run = Run::new(start, space, Method::Tiles, meter)?;
        run.advance(growth.steady_from, meter)?;
        let mut first = Moment::of(&run, look, space, meter)?;
        for _ in 0..PHASES {
            if first.changing.is_empty() {
                run.advance(growth.period.div_ceil(PHASES), meter)?;
                first = Moment::of(&run, look, space, meter)?;
            }
        }
        let spacing = first.changing.len().div_ceil(MOST_PROBES).max(1);
        let probes = Vec::from_iter(first.changing.iter().step_by(spacing).map(|site| Probe::at(site.cell, &run)));
        run.advance(span, meter)?;
        let last = Moment::of(&run, look, space, meter)?;
        // More leftover parts are more sources, or else an output whose period is too long for this look.
        if is_breeder || last.parts <= first.parts {
            return fit_source(growth, &probes, (first, last, span), &run, space, meter);
        }
    }
    Ok(None)
}

/// Finds the motion that fits the probes, which are of the first moment. The run is at the last, `span` generations on.
fn fit_source(
    growth: &Growth,
    probes: &[Probe],
    (first, last, span): (Moment, Moment, u64),
    run: &Run,
    space: Space,
    meter: &mut Meter,
) -> Result<Option<Growth>> {
    let is_breeder = growth.rate == GrowthRate::Quadratic;
    let output = last.census.gain_over(&first.census);
    let has_ships = output.iter().any(|row| row.kind == ObjectKind::Spaceship);
    let mut fits = Vec::new();
    for shift in shifts_between(&first.changing, &last.changing) {
        fits.push((shift, fitting(probes.iter(), shift, run, meter)?));
    }
    let stay_put = fits.iter().find(|(shift, _)| *shift == Cell::default()).map_or(0, |(_, fit)| fit.len());
    // What stays in place can add nothing but spaceships.
    fits.retain(|(shift, _)| has_ships || *shift != Cell::default());
    let Some((shift, fit)) = fits.into_iter().max_by_key(|(_, fit)| fit.len()) else { return Ok(None) };
    if fit.is_empty() || fit.len() * LEAST_SHARE < probes.len() {
        return Ok(None);
    }

    // Where some probes did not fit, a few of the others may have fitted by chance.
    let needed = if fit.len() == probes.len() { fit.len() } else { fit.len() - fit.len() / 50 };
    let counts = output.iter().filter(|_| !is_breeder).map(|row| row.count);
    let most_cycles = counts.fold(Motion::new(span, shift).cycles(), crate::motion::gcd);
    let (mut run, mut elapsed) = (Run::new(&first.cells, space, Method::Tiles, meter)?, 0);
    for cycles in (1..=most_cycles).rev().filter(|&cycles| most_cycles.is_multiple_of(cycles)) {
        let motion = Motion::new(span / cycles, Cell::new(shift.x / cycles as i64, shift.y / cycles as i64));
        run.advance(motion.period - std::mem::replace(&mut elapsed, motion.period), meter)?;
        let is_in_step = space.rule.restart_for(motion.period.into()) == 0;
        if is_in_step && fitting(fit.iter().copied(), motion.shift(), &run, meter)?.len() >= needed {
            let moving = Some(motion).filter(|_| shift != Cell::default());
            let growth = Growth { period: motion.period, motion: moving, ..growth.clone() };
            return Ok(match is_breeder {
                true => breeder(growth, output, [&first, &last], stay_put * LEAST_SHARE >= probes.len()),
                false => Some(emitter(growth, output, cycles, space.rule)),
            });
        }
    }
    Ok(None)
}

fn emitter(growth: Growth, output: Vec<Row>, cycles: u64, rule: &Automaton) -> Growth {
    let growth_type = match growth.motion {
        None => GrowthType::Gun,
        Some(_) if !output.is_empty() && output.iter().all(|row| row.kind == ObjectKind::Spaceship) => GrowthType::Rake,
        Some(_) => GrowthType::Puffer,
    };
    let in_one_cycle = |row: Row| Row { count: row.count / cycles, ..row }.labelled(*rule == Automaton::LIFE);
    Growth { growth_type: Some(growth_type), output: output.into_iter().map(in_one_cycle).collect(), ..growth }
}

/// Returns the growth as a breeder's, unless it does not come as objects, as that of a spacefiller does not.
fn breeder(growth: Growth, mut output: Vec<Row>, [first, last]: [&Moment; 2], some_stay_put: bool) -> Option<Growth> {
    let commonest = output.first()?.count;
    output.retain(|row| row.count * 8 >= commonest);
    let built = match output.iter().all(|row| row.kind == ObjectKind::Spaceship) {
        true if some_stay_put && growth.motion.is_some() => GrowthType::Gun,
        true => GrowthType::Rake,
        false => GrowthType::Puffer,
    };
    let gain = |of: fn(&Moment) -> usize| of(last).saturating_sub(of(first));
    let comes_as_objects = 2 * gain(|moment| moment.changing.len()) < gain(|moment| moment.cells.len());
    let offspring = Some(Offspring::Builds(built));
    comes_as_objects.then_some(Growth { growth_type: Some(GrowthType::Breeder), output, offspring, ..growth })
}

/// Returns the shifts that a source may have made, judging by how the sides of the leftover cells have moved.
fn shifts_between(first: &[Site], last: &[Site]) -> Vec<Cell> {
    let (from, to) = (bounds_of(first), bounds_of(last));
    let (near, far) = (to.first - from.first, to.last - from.last);
    let steps = [0, near.x, far.x, near.y, far.y].into_iter().flat_map(|step| [step, -step]);
    let mut shifts = Vec::from_iter(steps.clone().flat_map(|x| steps.clone().map(move |y| Cell::new(x, y))));
    shifts.sort_unstable();
    shifts.dedup();
    shifts
}

fn fitting<'a>(
    probes: impl ExactSizeIterator<Item = &'a Probe>,
    shift: Cell,
    run: &Run,
    meter: &mut Meter,
) -> Result<Vec<&'a Probe>> {
    meter.spend(probes.len() as u64 * WORK_A_PROBE)?;
    Ok(probes
        .filter(|probe| probe.area.cells().map(|cell| run.state(cell + shift)).eq(probe.states.iter().copied()))
        .collect())
}

impl Moment {
    fn of(run: &Run, look: u64, space: Space, meter: &mut Meter) -> Result<Self> {
        let cells = run.cells(meter)?;
        let survey = Survey::looking_ahead(&cells, look, space, meter)?;
        let changing = survey.changing_cells().collect();
        let census = Census::of(&survey, space, Point::default());
        let parts = survey.leftover_parts;
        Ok(Self { cells, changing, parts, census })
    }
}

impl Probe {
    fn at(cell: Cell, run: &Run) -> Self {
        let area = Region::of_cell(cell).grown(PROBE_RANGE);
        Self { area, states: area.cells().map(|cell| run.state(cell)).collect() }
    }
}
