//! Runs one part of a board alone on the plane, to see whether it is an object.

use std::rc::Rc;

use rustc_hash::FxHashMap;
use vivarium_core::{Automaton, Region};

use crate::shape::{Site, bounds_of, fingerprint, moved, position_of};
use crate::{Motion, Result, limits::Meter, orbit::Orbit, space::Space};

/// An object in one phase and orientation.
pub(crate) struct ObjectPhase {
    pub cells: Vec<Site>,
    pub area: Region,
    pub orbit: Orbit,
    /// The object's cells that the part lacks. They die without touching the rest, so they looked like separate parts.
    pub sparks: Vec<Site>,
}

pub(crate) struct Trial {
    pub phase: Option<Rc<ObjectPhase>>,
    /// The rectangle around every cell that the part visited.
    pub reach: Region,
}

impl Trial {
    pub fn of(part: &[Site], generations: u64, rule: &Automaton, meter: &mut Meter) -> Result<Self> {
        let mut cells = part.to_vec();
        let mut reach = bounds_of(part);
        let mut seen = FxHashMap::default();
        for generation in 0..=generations {
            let Some(&Site { cell: first, .. }) = cells.first() else { break };
            meter.spend(100 + 10 * cells.len() as u64)?;
            reach = reach.union(bounds_of(&cells));
            if let Some((earlier, earlier_first)) = seen.insert(fingerprint(&cells), (generation, first)) {
                let motion = Motion::new(generation - earlier, first - earlier_first);
                let laps = generation.div_ceil(motion.period);
                let in_phase = Space::plane(rule).advance(cells, laps * motion.period - generation, meter)?;
                let whole = moved(&in_phase, motion.shift() * -(laps as i64));
                return Ok(Self { phase: ObjectPhase::of(whole, part, motion, rule, meter)?.map(Rc::new), reach });
            }
            cells = Space::plane(rule).step(&cells, meter)?;
        }
        Ok(Self { phase: None, reach })
    }
}

impl ObjectPhase {
    /// `cells` is what the part turns into, rewound to the start. The part must be all of them except the sparks.
    fn of(
        cells: Vec<Site>,
        part: &[Site],
        motion: Motion,
        rule: &Automaton,
        meter: &mut Meter,
    ) -> Result<Option<Self>> {
        let sparks: Vec<_> = cells.iter().copied().filter(|&site| position_of(site, part).is_none()).collect();
        if part.len() + sparks.len() != cells.len() {
            return Ok(None);
        }
        let orbit = Orbit::of(&cells, motion, rule, meter)?;
        Ok(orbit.map(|orbit| Self { area: bounds_of(&cells), cells, orbit, sparks }))
    }
}
