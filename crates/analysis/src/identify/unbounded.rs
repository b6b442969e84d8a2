//! Runs a pattern on an infinite board a generation at a time, and checks at intervals whether its future is known.

use vivarium_core::{Topology, universe::Method};

use super::{Finding, replication, run::Run, settled, settling::Ash, trend::Trend};
use crate::shape::{Site, bounds_of, shift_between};
use crate::{Kind, Limit, Meter, Motion, Result, Space};

const FIRST_REVIEW: u64 = 16;
/// The most recent generations in which the population must repeat before a census is worth taking.
const LONGEST_WINDOW: usize = 2048;
const LAST_LOOK_FOR_COPIES: u64 = 6000;

pub(super) fn follow(start: &[Site], space: Space, meter: &mut Meter) -> Result<Finding> {
    let run = Run::new(start, space, Method::Tiles, meter)?;
    let mut watch = Watch { start, space, run, populations: vec![start.len() as u64], refuted: None };
    let (mut marks, mut next_review) = (vec![Mark::of(start.to_vec(), 0)], FIRST_REVIEW);
    let (last, [width, height]) = (meter.limits.generations, space.topology.sides());
    let is_endless = |motion: &Motion| (width.is_none() || motion.dx == 0) && (height.is_none() || motion.dy == 0);
    for generation in 1..=last {
        let population = watch.step(meter)?;
        meter.generation = generation;
        if population == 0 {
            return Ok(Finding::Other(Kind::Dies { lifespan: generation }));
        }
        for mark in &marks {
            if let Some(motion) = mark.motion_to(&watch.run, population, generation, meter)?.filter(is_endless) {
                return watch.conclude(&Ash::of_one_group(mark.cells.clone(), motion, mark.generation), meter);
            }
        }
        // The start is always watched for. The other mark waits as long as it took to reach, as in Brent's method.
        if generation >= FIRST_REVIEW && generation.is_power_of_two() {
            marks.truncate(1);
            marks.push(Mark::of(watch.run.cells(meter)?, generation));
        }
        if generation == next_review || generation == last {
            next_review += next_review / 4;
            if let Some(finding) = watch.review(generation, meter)? {
                return Ok(finding);
            }
        }
    }
    Err(Limit::Generations)
}

struct Watch<'a> {
    start: &'a [Site],
    space: Space<'a>,
    run: Run,
    /// The population of every generation so far.
    populations: Vec<u64>,
    /// The period of the present trend, if it is known not to last.
    refuted: Option<u64>,
}

impl Watch<'_> {
    fn step(&mut self, meter: &mut Meter) -> Result<u64> {
        self.run.advance(1, meter)?;
        let population = self.run.population(meter)? as u64;
        // Eight stored populations take less memory than one cell.
        meter.make_room_for(population + self.populations.len() as u64 / 8)?;
        self.populations.push(population);
        Ok(population)
    }

    fn review(&mut self, generation: u64, meter: &mut Meter) -> Result<Option<Finding>> {
        let (start, space, share) = (self.start, self.space, meter.limits.work / 4);
        // On a tube, objects that are flying apart may come round and meet.
        if space.topology == Topology::PLANE && self.population_repeats(meter)? {
            let prove = |meter: &mut Meter| Ash::prove(self.run.cells(meter)?, generation, space.rule, meter);
            if let Some(ash) = meter.attempt(share, prove)?.flatten() {
                return self.conclude(&ash, meter).map(Some);
            }
        }
        let replicator = |meter: &mut Meter| replication::find(&self.run, &self.populations, start, space, meter);
        if generation <= LAST_LOOK_FOR_COPIES
            && let Some(growth) = meter.attempt(share / 4, replicator)?.flatten()
        {
            return Ok(Some(Finding::Other(Kind::Grows(growth))));
        }
        let trend = Trend::of(&self.populations, meter)?;
        let refuted = std::mem::replace(&mut self.refuted, trend.as_ref().map(|trend| trend.period));
        let Some(trend) = trend.filter(|trend| refuted != Some(trend.period)) else { return Ok(None) };
        let growth = meter.attempt(share, |meter| trend.confirm(start, space, meter))?.flatten();
        Ok(growth.map(|growth| Finding::Other(Kind::Grows(growth))))
    }

    fn population_repeats(&self, meter: &mut Meter) -> Result<bool> {
        let window = (self.populations.len() / 4).clamp(2, LONGEST_WINDOW);
        let recent = &self.populations[self.populations.len() - window..];
        meter.spend(10 * window as u64)?;
        Ok((1..=window / 2).any(|period| recent[period..] == recent[..window - period]))
    }

    fn conclude(&mut self, ash: &Ash, meter: &mut Meter) -> Result<Finding> {
        meter.end_search();
        let (end, period) = (ash.generation as usize, ash.period as usize);
        while self.populations.len() < end + period {
            self.step(meter)?;
        }
        // The cells cannot have settled before the population did.
        let last_change = (0..end).rfind(|&at| self.populations[at] != self.populations[at + period]);
        let lifespan = ash.lifespan(self.start, last_change.map_or(0, |at| at as u64 + 1), self.space, meter)?;
        match &ash.groups[..] {
            [only] if lifespan == 0 => Ok(Finding::Repeats(only.motion)),
            _ => settled(lifespan, Some(&ash.cells), self.space, meter),
        }
    }
}

/// A saved state that later generations are compared with.
struct Mark {
    cells: Vec<Site>,
    sides: [u128; 2],
    generation: u64,
}

impl Mark {
    fn of(cells: Vec<Site>, generation: u64) -> Self {
        Self { sides: bounds_of(&cells).sides(), cells, generation }
    }

    fn motion_to(&self, run: &Run, population: u64, now: u64, meter: &mut Meter) -> Result<Option<Motion>> {
        if population != self.cells.len() as u64 || run.sides(meter)? != self.sides {
            return Ok(None);
        }
        Ok(shift_between(&self.cells, &run.cells(meter)?).map(|shift| Motion::new(now - self.generation, shift)))
    }
}
