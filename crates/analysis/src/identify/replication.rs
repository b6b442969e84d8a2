//! Recognises a replicator: a pattern that turns into copies of itself, and does so again at twice the distance in
//! twice the time.

use rustc_hash::FxHashSet;
use vivarium_core::{Cell, universe::Method};

use super::run::Run;
use crate::shape::{Site, length_of};
use crate::{Growth, GrowthRate, GrowthType, Meter, Motion, Offspring, Result, Space, census::Survey};

/// The latest generation at which the first copy may have formed, and the longest that it may take to replicate.
const LATEST_START: usize = 128;
const LONGEST_PERIOD: usize = 1024;
const MOST_TRIES: usize = 6;
/// The copies are checked again after the period has been doubled this many times.
const DOUBLINGS: [u32; 2] = [1, 10];
/// By this generation, a replicator is clear of what it came from.
const FIRST_LOOK_AT_FRONTS: usize = 2000;
/// A front is taken this many times, this many generations apart. It may be this wide, and is run for this long.
const FRONT_TRIES: u64 = 8;
const FRONT_INTERVAL: u64 = 6;
const FRONT_REACH: u64 = 16;
const FRONT_GENERATIONS: u64 = 400;

/// A pattern that replicates.
struct Replicator {
    /// Its cells, and the generation that they are from.
    cells: Vec<Site>,
    from: u64,
    period: u64,
    /// How each copy is shifted from it after one period.
    shifts: Vec<Cell>,
}

/// Looks for a replicator in a run, given its population in each generation so far.
pub(super) fn find(
    run: &Run,
    populations: &[u64],
    start: &[Site],
    space: Space,
    meter: &mut Meter,
) -> Result<Option<Growth>> {
    let generation = populations.len() - 1;
    let later_half = &populations[populations.len() / 2..];
    let swings = later_half.iter().max() >= later_half.iter().min().map(|least| 2 * least).as_ref();
    if let Some(whole) = as_whole(populations, start, space, meter)? {
        return Ok(Some(whole.growth(0)));
    } else if generation < FIRST_LOOK_AT_FRONTS || !swings {
        return Ok(None);
    }
    Ok(at_front(&run.cells(meter)?, space, meter)?.map(|replicator| replicator.growth(generation as u64)))
}

/// Looks for a replicator that has left other things behind it, by running the outermost cells that are changing alone.
fn at_front(cells: &[Site], space: Space, meter: &mut Meter) -> Result<Option<Replicator>> {
    let mut whole = Run::new(cells, space, Method::HashLife, meter)?;
    let mut best = None::<Replicator>;
    // A front is often several copies, which replicate together with a longer period than one does.
    for elapsed in (0..FRONT_TRIES).map(|tries| tries * FRONT_INTERVAL) {
        let cells = whole.cells(meter)?;
        let changing = Vec::from_iter(Survey::looking_ahead(&cells, 8, space, meter)?.changing_cells());
        for tip in changing.first().into_iter().chain(changing.last()) {
            let near =
                |reach| Vec::from_iter(changing.iter().copied().filter(|it| length_of(it.cell - tip.cell) <= reach));
            let Some(front) = (2..FRONT_REACH).find(|&reach| near(reach).len() == near(reach + 3).len()).map(near)
            else {
                continue;
            };
            let mut alone = Run::new(&front, space, Method::Tiles, meter)?;
            let mut populations = vec![front.len() as u64];
            for _ in 0..FRONT_GENERATIONS {
                alone.advance(1, meter)?;
                populations.push(alone.population(meter)? as u64);
            }
            let found =
                as_whole(&populations, &front, space, meter)?.map(|it| Replicator { from: it.from + elapsed, ..it });
            best = best.into_iter().chain(found).min_by_key(|it| it.period);
        }
        whole.advance(FRONT_INTERVAL, meter)?;
    }
    let Some(best) = best else { return Ok(None) };
    whole.advance(best.checked_at() - FRONT_TRIES * FRONT_INTERVAL, meter)?;
    let has_copy = |&shift: &Cell| {
        best.cells.iter().all(|site| whole.state(site.cell + shift * (1 << DOUBLINGS[1])) == site.state)
    };
    let outermost = best.shifts.iter().copied().filter(has_copy).max_by_key(|&shift| length_of(shift));
    Ok(outermost.is_some_and(|shift| shift != Cell::default()).then_some(best))
}

impl Replicator {
    fn checked_at(&self) -> u64 {
        self.from + (self.period << DOUBLINGS[1])
    }

    /// `start` is the generation that its own are counted from.
    fn growth(&self, start: u64) -> Growth {
        Growth {
            growth_type: Some(GrowthType::Replicator),
            motion: self.shifts.iter().max_by_key(|&&shift| length_of(shift)).map(|&it| Motion::new(self.period, it)),
            offspring: Some(Offspring::Copies(self.shifts.len() as u64)),
            ..Growth::new(GrowthRate::Replicating, self.period, start + self.from, start + self.checked_at())
        }
    }
}

/// Looks for a generation in which the whole pattern is a replicator.
fn as_whole(populations: &[u64], start: &[Site], space: Space, meter: &mut Meter) -> Result<Option<Replicator>> {
    let periods = 1..=(populations.len() / 4).min(LONGEST_PERIOD);
    meter.spend(2 * (periods.end() * LATEST_START) as u64)?;
    let pairs = periods.flat_map(|period| (0..LATEST_START).map(move |from| (from, period)));
    // Copies that meet cancel out, so there are as many after 1, 2 and 4 periods, and more after 3.
    let likely = pairs.filter(|&(from, period)| {
        let after = |periods: usize| populations[from + periods * period];
        from + 4 * period < populations.len()
            && after(1) == after(2)
            && after(1) == after(4)
            && after(3) > after(1)
            && after(1) > after(0)
            && after(1).is_multiple_of(after(0))
    });
    for (from, period) in likely.take(MOST_TRIES) {
        if let Some(replicator) = confirm(from as u64, period as u64, start, space, meter)? {
            return Ok(Some(replicator));
        }
    }
    Ok(None)
}

fn confirm(from: u64, period: u64, start: &[Site], space: Space, meter: &mut Meter) -> Result<Option<Replicator>> {
    let mut run = Run::new(start, space, Method::HashLife, meter)?;
    run.advance(from, meter)?;
    let original = run.cells(meter)?;
    run.advance(period, meter)?;
    let Some(shifts) = copies_of(&original, &run.cells(meter)?) else { return Ok(None) };
    let mut elapsed = period;
    for doublings in DOUBLINGS {
        run.advance((period << doublings) - std::mem::replace(&mut elapsed, period << doublings), meter)?;
        let expected = Vec::from_iter(shifts.iter().map(|&shift| shift * (1 << doublings)));
        if copies_of(&original, &run.cells(meter)?) != Some(expected) {
            return Ok(None);
        }
    }
    Ok(Some(Replicator { cells: original, from, period, shifts }))
}

/// Returns how each copy is shifted from the original, if the cells are nothing but copies.
fn copies_of(original: &[Site], cells: &[Site]) -> Option<Vec<Cell>> {
    let (mut rest, mut shifts) = (FxHashSet::from_iter(cells.iter().copied()), Vec::new());
    // The first cell that is left must be the first cell of a copy.
    for first in cells {
        if rest.contains(first) {
            let shift = first.cell - original.first()?.cell;
            original.iter().all(|&site| rest.remove(&(site + shift))).then(|| shifts.push(shift))?;
        }
    }
    Some(shifts)
}
