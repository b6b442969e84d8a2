//! Proves that a pattern on the plane has settled, and finds when it did.

use vivarium_core::{Automaton, Cell, universe::Method};

use super::run::Run;
use crate::census::{Object, Survey};
use crate::shape::{Site, moved, reading_order};
use crate::{Motion, Result, limits::Meter, motion::gcd, space::Space, track::Track};

/// Cells that repeat together, and so all move at one velocity or stay put.
pub(super) struct VelocityGroup {
    pub cells: Vec<Site>,
    pub motion: Motion,
}

/// A generation that is made of groups that will never meet.
pub(super) struct Ash {
    pub cells: Vec<Site>,
    pub generation: u64,
    /// A common multiple of the groups' periods.
    pub period: u64,
    pub groups: Vec<VelocityGroup>,
}

impl Ash {
    pub fn of_one_group(cells: Vec<Site>, motion: Motion, generation: u64) -> Self {
        Self { groups: vec![VelocityGroup { cells: cells.clone(), motion }], cells, generation, period: motion.period }
    }

    /// Returns the ash if every cell is in an object and no object will ever affect another.
    pub fn prove(cells: Vec<Site>, generation: u64, rule: &Automaton, meter: &mut Meter) -> Result<Option<Self>> {
        let survey = Survey::take(&cells, Space::plane(rule), meter)?;
        let members: Option<Vec<_>> = survey.objects().map(Member::of).collect();
        let Some(mut members) = members.filter(|_| survey.changing() == 0) else { return Ok(None) };
        let Some(period) = common_period(&members).filter(|&it| it <= meter.limits.generations) else {
            return Ok(None);
        };
        members.sort_by_key(|it| (it.track.velocity.period, it.track.velocity.shift()));
        let by_velocity: Vec<_> = members.chunk_by(|a, b| a.track.velocity == b.track.velocity).collect();
        for (index, group) in by_velocity.iter().enumerate() {
            for member in by_velocity[..index].iter().copied().flatten() {
                meter.spend(10 * group.len() as u64)?;
                if group.iter().any(|other| member.track.may_meet(&other.track, 2 * i64::from(rule.range()))) {
                    return Ok(None);
                }
            }
        }
        // Objects of one velocity keep their distances, so one whole period shows all that they will do to each other.
        let mut parts = survey.parts();
        parts.advance_to(period, meter)?;
        let groups: Option<_> = by_velocity.into_iter().map(group_of).collect();
        Ok(groups.filter(|_| parts.joins == 0).map(|groups| Self { cells, generation, period, groups }))
    }

    /// Returns the first generation, from `earliest` on, that consists only of the groups.
    pub fn lifespan(&self, start: &[Site], earliest: u64, space: Space, meter: &mut Meter) -> Result<u64> {
        let mut run = Run::new(start, space, Method::Tiles, meter)?;
        run.advance(earliest, meter)?;
        let back = self.generation - earliest;
        let rewind = |VelocityGroup { cells, motion }: &VelocityGroup| {
            let laps = back.div_ceil(motion.period);
            space.advance(moved(cells, motion.shift() * -(laps as i64)), laps * motion.period - back, meter)
        };
        let mut groups = self.groups.iter().map(rewind).collect::<Result<Vec<_>, _>>()?;
        for generation in earliest..self.generation {
            let mut expected = groups.concat();
            expected.sort_by_key(reading_order);
            if run.cells(meter)? == expected {
                return Ok(generation);
            }
            run.advance(1, meter)?;
            groups = groups.iter().map(|cells| space.step(cells, meter)).collect::<Result<_, _>>()?;
        }
        Ok(self.generation)
    }
}

/// An object and its track.
struct Member<'a> {
    cells: &'a [Site],
    anchor: Cell,
    period: u64,
    track: Track,
}

impl<'a> Member<'a> {
    fn of(object: &'a Object) -> Option<Self> {
        let (phase, anchor) = (object.phase.as_ref()?, object.anchor);
        let (reach, motion) = (phase.orbit.reach.moved(anchor), phase.orbit.motion);
        Some(Self { cells: &phase.cells, anchor, period: motion.period, track: Track::new(reach, motion) })
    }
}

fn common_period(members: &[Member]) -> Option<u64> {
    members.iter().try_fold(1, |all: u64, it| (all / gcd(all, it.period)).checked_mul(it.period))
}

fn group_of(members: &[Member]) -> Option<VelocityGroup> {
    let (period, velocity) = (common_period(members)?, members.first()?.track.velocity);
    let mut cells: Vec<_> = members.iter().flat_map(|it| it.cells.iter().map(|&cell| cell + it.anchor)).collect();
    cells.sort_unstable_by_key(reading_order);
    Some(VelocityGroup { cells, motion: Motion::new(period, velocity.shift() * (period / velocity.period) as i64) })
}
