//! Divides a board into parts that do not affect each other, by running it with a label on every cell.
//!
//! Parts are joined wherever a cell behaves differently from how each part around it would make it behave alone.

use rustc_hash::FxHashMap;
use vivarium_core::{Cell, Region};

use crate::space::{Labelled, MIDDLE, Space, Window};
use crate::{Result, limits::Meter, shape::Site};

const WORK_A_LOOKUP: u64 = 15;

pub(crate) struct Parts<'a> {
    space: Space<'a>,
    /// The live cells of the current generation.
    cells: Vec<Labelled>,
    /// The same cells with their states, unless the space is [plain](Space::is_plain).
    sites: Vec<Site>,
    /// The union-find parent of each label: a lower label of the same part, or the label itself.
    leaders: Vec<u32>,
    pub generation: u64,
    pub joins: u64,
}

impl<'a> Parts<'a> {
    /// Labels run from 1 to `last`.
    pub fn new(sites: &[Site], labels: impl Iterator<Item = u32>, last: u32, space: Space<'a>) -> Self {
        let cells = sites.iter().map(|site| site.cell).zip(labels).collect();
        let sites = if space.is_plain() { Vec::new() } else { sites.to_vec() };
        Self { space, cells, sites, leaders: (0..=last).collect(), generation: 0, joins: 0 }
    }

    /// Makes a part of each group of touching cells. Cell `i` has the label `i + 1`.
    pub fn islands(sites: &[Site], space: Space<'a>, meter: &mut Meter) -> Result<Self> {
        let mut parts = Self::new(sites, 1.., sites.len() as u32, space);
        let cells = std::mem::take(&mut parts.cells);
        if space.is_plain() {
            space.sweep(&cells, meter, |_, window| {
                if window[MIDDLE] != 0 {
                    parts.join(window);
                }
            })?;
        } else {
            let labels = cells.iter().copied().collect();
            cells.iter().try_for_each(|&(cell, _)| parts.join_around(cell, 1, &labels, meter).map(drop))?;
        }
        Ok(Self { cells, ..parts })
    }

    pub fn advance_to(&mut self, generation: u64, meter: &mut Meter) -> Result<()> {
        while self.generation < generation {
            let mut cells = std::mem::take(&mut self.cells);
            cells.iter_mut().for_each(|(_, label)| *label = self.part_of(*label));
            self.cells = if self.space.is_plain() {
                self.step_by_windows(&cells, meter)?
            } else {
                self.step_by_parts(&cells, meter)?
            };
            self.generation += 1;
        }
        Ok(())
    }

    fn step_by_windows(&mut self, cells: &[Labelled], meter: &mut Meter) -> Result<Vec<Labelled>> {
        let mut next = Vec::with_capacity(cells.len() + cells.len() / 8);
        self.space.sweep(cells, meter, |cell, window| {
            if let Some(label) = self.next_label(window) {
                next.push((cell, label));
            }
        })?;
        Ok(next)
    }

    /// Steps the whole and each part alone, which works under any rule, and joins the parts wherever those differ.
    fn step_by_parts(&mut self, cells: &[Labelled], meter: &mut Meter) -> Result<Vec<Labelled>> {
        let next = self.space.step(&self.sites, meter)?;
        let mut alone = FxHashMap::default();
        let mut clashes = Vec::new();
        let mut by_part = Vec::from_iter(cells.iter().map(|&(_, part)| part).zip(self.sites.iter().copied()));
        by_part.sort_by_key(|&(part, _)| part);
        meter.spend(4 * cells.len() as u64 * WORK_A_LOOKUP)?;
        for part in by_part.chunk_by(|a, b| a.0 == b.0) {
            for site in self.space.step(&Vec::from_iter(part.iter().map(|&(_, site)| site)), meter)? {
                clashes.extend(alone.insert(site.cell, (site, part[0].0)).map(|_| site.cell));
            }
        }
        let (labels, range) = (cells.iter().copied().collect(), self.space.rule.range().into());
        let mut labelled = Vec::with_capacity(next.len());
        for site in &next {
            let label = alone.remove(&site.cell).filter(|(own, _)| own == site).map(|(_, part)| part);
            labelled.push((site.cell, label.map_or_else(|| self.join_around(site.cell, range, &labels, meter), Ok)?));
        }
        for cell in clashes.into_iter().chain(alone.into_keys()) {
            self.join_around(cell, range, &labels, meter)?;
        }
        self.sites = next;
        Ok(labelled)
    }

    /// Joins the parts that have a cell within `range` of one, and returns a label of theirs.
    fn join_around(&mut self, cell: Cell, range: i64, labels: &FxHashMap<Cell, u32>, meter: &mut Meter) -> Result<u32> {
        let around = Region::of_cell(cell).grown(range);
        meter.spend(around.width() * around.height() * WORK_A_LOOKUP)?;
        let found =
            Vec::from_iter(around.cells().filter_map(|cell| labels.get(&self.space.topology.resolve(cell)?).copied()));
        self.join(&found);
        Ok(found.first().copied().unwrap_or(1))
    }

    /// Returns the lowest label of a label's part.
    pub fn part_of(&mut self, mut label: u32) -> u32 {
        while self.leaders[label as usize] != label {
            let leader = self.leaders[self.leaders[label as usize] as usize];
            self.leaders[label as usize] = leader;
            label = leader;
        }
        label
    }

    /// Returns the label of the window's middle cell in the next generation, or `None` if it will be dead.
    #[inline]
    fn next_label(&mut self, window: &Window) -> Option<u32> {
        let space = self.space;
        let highest = window.iter().fold(0, |highest, &label| label.max(highest));
        let lives = space.lives(window, |label| label != 0);
        if window.iter().fold(true, |alone, &label| alone & (label == 0 || label == highest)) {
            return lives.then_some(highest);
        }
        let parts = window.map(|label| self.part_of(label));
        let distinct = (0..9).filter(|&at| parts[at] != 0 && !parts[..at].contains(&parts[at])).map(|at| parts[at]);
        let mut parents = distinct.filter(|&part| space.lives(&parts, |other| other == part));
        match (parents.next(), parents.next()) {
            (None, _) if !lives => None,
            (Some(parent), None) if lives => Some(parent),
            _ => {
                self.join(window);
                lives.then_some(highest)
            }
        }
    }

    fn join(&mut self, labels: &[u32]) {
        let mut joined = None;
        for &label in labels.iter().filter(|&&label| label != 0) {
            let part = self.part_of(label);
            let other = joined.unwrap_or(part);
            self.leaders[part.max(other) as usize] = part.min(other);
            self.joins += u64::from(part != other);
            joined = Some(part.min(other));
        }
    }
}
