//! Finds a board's objects: the parts that repeat when they are left alone.
//!
//! It looks a few generations ahead, and then twice as far each time while cells are left over. That is how a queen bee
//! comes to be joined with its blocks.

use std::{collections::hash_map::Entry, rc::Rc};

use rustc_hash::FxHashMap;
use vivarium_core::Cell;

use super::parts::Parts;
use super::trial::{ObjectPhase, Trial};
use crate::shape::{Site, moved, position_of, reading_order};
use crate::{Result, apgcode, limits::Meter, space::Space};

const FIRST_LOOK: u64 = 4;
const LONGEST_LOOK: u64 = 1024;
const WORK_A_CELL: u64 = 30;

pub(crate) struct Object {
    /// `None` for cells that repeat only within the board's edges, or are too many to try on the plane.
    pub phase: Option<Rc<ObjectPhase>>,
    /// The board position that the phase's cells are relative to.
    pub anchor: Cell,
    pub population: u64,
}

pub(crate) struct Survey<'a> {
    cells: &'a [Site],
    space: Space<'a>,
    /// An object is taken out when it proves to be part of a larger one. The first entry is always empty.
    objects: Vec<Option<Object>>,
    /// Each cell's entry in `objects`.
    owners: Vec<u32>,
    /// The number of parts that were not objects at the last look.
    pub leftover_parts: usize,
}

impl<'a> Survey<'a> {
    pub fn take(cells: &'a [Site], space: Space<'a>, meter: &mut Meter) -> Result<Self> {
        let began = meter.spent();
        let (mut survey, mut parts) = Self::first_look(cells, space, meter)?;

        // However large a board is, a few leftover cells get a run that is long enough for the common oscillators.
        let is_mostly_settled = survey.changing() < cells.len() as u64 / 16;
        let allowance = (meter.limits.work / 16).max(if is_mostly_settled { 8 * (meter.spent() - began) } else { 0 });
        let longest = LONGEST_LOOK.min(meter.limits.generations);
        meter.attempt(allowance, |meter| survey.look_further(&mut parts, longest, meter))?;
        Ok(survey)
    }

    /// Takes a survey that looks this many generations ahead, however much work that is.
    pub fn looking_ahead(cells: &'a [Site], generations: u64, space: Space<'a>, meter: &mut Meter) -> Result<Self> {
        let (mut survey, mut parts) = Self::first_look(cells, space, meter)?;
        survey.look_further(&mut parts, generations, meter).map(|()| survey)
    }

    fn first_look(cells: &'a [Site], space: Space<'a>, meter: &mut Meter) -> Result<(Self, Parts<'a>)> {
        let mut survey = Self { cells, space, objects: vec![None], owners: vec![0; cells.len()], leftover_parts: 0 };
        let mut parts = Parts::islands(cells, space, meter)?;
        survey.look(&mut parts, FIRST_LOOK, meter).map(|()| (survey, parts))
    }

    fn look_further(&mut self, parts: &mut Parts, longest: u64, meter: &mut Meter) -> Result<()> {
        while self.changing() > 0 && parts.generation < longest {
            self.look(parts, 2 * parts.generation, meter)?;
        }
        Ok(())
    }

    /// Iterates over the cells that are in no object.
    pub fn changing_cells(&self) -> impl Iterator<Item = Site> {
        let owned = self.cells.iter().zip(&self.owners);
        owned.filter(|&(_, &owner)| self.objects[owner as usize].is_none()).map(|(&site, _)| site)
    }

    pub fn objects(&self) -> impl Iterator<Item = &Object> {
        self.objects.iter().flatten()
    }

    /// Returns the number of cells that are in no object.
    pub fn changing(&self) -> u64 {
        self.cells.len() as u64 - self.objects().map(|object| object.population).sum::<u64>()
    }

    /// Returns the board divided so that each object is one part.
    pub fn parts(&self) -> Parts<'a> {
        Parts::new(self.cells, self.owners.iter().map(|owner| owner + 1), self.objects.len() as u32, self.space)
    }

    fn look(&mut self, parts: &mut Parts, generations: u64, meter: &mut Meter) -> Result<()> {
        parts.advance_to(generations, meter)?;
        // Links each part's cells in reading order, starting from the cell that has the part's label.
        let (mut next, mut members) = (vec![None; self.cells.len()], Vec::new());
        for index in (0..self.cells.len()).rev() {
            meter.spend(WORK_A_CELL)?;
            let first = parts.part_of(index as u32 + 1) as usize - 1;
            if first != index {
                next[index] = next[first].replace(index as u32);
            }
        }
        let mut trials = FxHashMap::default();
        self.leftover_parts = 0;
        for first in (0..self.cells.len() as u32).filter(|&index| parts.part_of(index + 1) == index + 1) {
            members.clear();
            for index in std::iter::successors(Some(first), |&index| next[index as usize]) {
                meter.spend(WORK_A_CELL)?;
                members.push(index as usize);
            }
            if members.iter().any(|&index| self.objects[self.owners[index] as usize].is_none()) {
                let objects = self.objects.len();
                self.examine(&mut members, generations, &mut trials, meter)?;
                self.leftover_parts += usize::from(self.objects.len() == objects);
            }
        }
        Ok(())
    }

    /// Adds a part to the objects if it is one. `trials` remembers each shape, since most come up many times.
    fn examine(
        &mut self,
        members: &mut Vec<usize>,
        generations: u64,
        trials: &mut FxHashMap<Vec<Site>, Trial>,
        meter: &mut Meter,
    ) -> Result<()> {
        if members.len() <= apgcode::MOST_CELLS {
            let mut shape: Vec<_> = members.iter().map(|&index| self.cells[index]).collect();
            self.space.join_up(&mut shape);
            let anchor = shape[0].cell;
            shape.iter_mut().for_each(|cell| *cell = *cell - anchor);
            let Trial { phase, reach } = match trials.entry(shape) {
                Entry::Occupied(known) => &*known.into_mut(),
                Entry::Vacant(new) => {
                    let trial = Trial::of(new.key(), 2 * generations, self.space.rule, meter)?;
                    new.insert(trial)
                }
            };
            if let Some(phase) = phase
                && let Some(sparks) = self.find(&phase.sparks, anchor)
                && self.repeats_here(phase, anchor, meter)?
            {
                members.extend(sparks);
                self.add(members, Some(phase.clone()), anchor);
                return Ok(());
            } else if self.space.has_room_for(reach.moved(anchor)) {
                return Ok(());
            }
        }
        if self.comes_back(members, generations, meter)? {
            self.add(members, None, Cell::default());
        }
        Ok(())
    }

    /// Returns the indices of some cells, if they are all alive.
    fn find(&self, cells: &[Site], anchor: Cell) -> Option<Vec<usize>> {
        cells.iter().map(|&site| position_of(self.space.wrap_site(site + anchor), self.cells)).collect()
    }

    /// Returns whether the board's edges let an object go through its period.
    fn repeats_here(&self, phase: &ObjectPhase, anchor: Cell, meter: &mut Meter) -> Result<bool> {
        if self.space.has_room_for(phase.orbit.reach.moved(anchor)) {
            return Ok(true);
        }
        let at = |anchor: Cell| {
            let mut cells: Vec<_> =
                moved(&phase.cells, anchor).into_iter().map(|site| self.space.wrap_site(site)).collect();
            cells.sort_unstable_by_key(reading_order);
            cells
        };
        let motion = phase.orbit.motion;
        Ok(self.space.advance(at(anchor), motion.period, meter)? == at(anchor + motion.shift()))
    }

    /// Returns whether these cells, alone on the board, come back to their starting state within `generations`.
    fn comes_back(&self, members: &[usize], generations: u64, meter: &mut Meter) -> Result<bool> {
        let start: Vec<_> = members.iter().map(|&index| self.cells[index]).collect();
        let mut cells = self.space.step(&start, meter)?;
        for _ in 1..generations {
            if cells == start {
                break;
            }
            cells = self.space.step(&cells, meter)?;
        }
        Ok(cells == start)
    }

    fn add(&mut self, members: &[usize], phase: Option<Rc<ObjectPhase>>, anchor: Cell) {
        for &index in members {
            let earlier = std::mem::replace(&mut self.owners[index], self.objects.len() as u32);
            self.objects[earlier as usize] = None;
        }
        self.objects.push(Some(Object { phase, anchor, population: members.len() as u64 }));
    }
}
