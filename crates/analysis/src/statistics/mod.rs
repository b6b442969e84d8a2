//! The figures by which catalogues describe a pattern that repeats.

mod periods;
mod symmetry;

use serde::{Deserialize, Serialize};
use vivarium_core::{Automaton, Cell, text::grouped};
use vivarium_i18n::{decimal, tr};

use crate::shape::{Site, bounds_of};
use crate::space::MIDDLE;
use crate::{Meter, Motion, ObjectKind, Result, Space};
use periods::Changes;

/// The figures of a still life, an oscillator or a spaceship. `docs/analysis.md` defines each one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Statistics {
    /// The mean number of cells that change in a generation.
    pub heat: f64,
    /// The share of its cells that ever change. It is 1 for a spaceship.
    pub volatility: f64,
    /// The fewest generations after which it is back, if it may be turned or flipped.
    pub modulus: u64,
    /// The symmetry that each phase has, such as `D4_+1`.
    pub symmetry: String,
    /// The least population of any phase.
    pub min_population: u64,
    /// The greatest population of any phase.
    pub max_population: u64,
    /// The mean population of its phases.
    pub mean_population: f64,
    /// The width and height that hold all its phases or, for a spaceship, any one of them.
    pub bounding_box: [u64; 2],
    /// The figures that need a pattern to stay in place.
    pub cells: Option<CellPeriods>,
    /// The least and the greatest rule of its own rule's kind in which it works.
    pub rules: Option<[Automaton; 2]>,
    /// The same among rules with Hensel's letters.
    pub isotropic_rules: Option<[Automaton; 2]>,
}

/// How often each cell of an oscillator or a still life repeats.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CellPeriods {
    /// The number of cells that change.
    pub rotor: u64,
    /// The number of cells that are alive and never change.
    pub stator: u64,
    /// The share of those cells that change, and take the whole period to repeat.
    pub strict_volatility: f64,
    /// Each of those cells, row by row, with its own period. That is 1 in the stator.
    pub periods: Vec<(Cell, u64)>,
}

impl Statistics {
    /// Measures cells that repeat with a motion. `place` gives the board position of one.
    pub(crate) fn of(
        start: &[Site],
        motion: Motion,
        space: Space,
        place: impl Fn(Cell) -> Option<Cell>,
        meter: &mut Meter,
    ) -> Result<Self> {
        let (rule, is_ship) = (space.rule, motion.kind() == ObjectKind::Spaceship);
        let has_rules = space.topology.is_simple() && rule.agreeing_on(&[], false).is_some();
        let mut phase = start.to_vec();
        let mut changes = Changes::new(!is_ship);
        let mut blocks = [false; 512];
        let mut populations = Vec::new();
        let mut reach = bounds_of(start);
        let mut sides = [0; 2];
        let mut modulus = motion.period;
        for generation in 0..motion.period {
            let area = bounds_of(&phase);
            reach = reach.union(area);
            sides = [sides[0].max(area.width()), sides[1].max(area.height())];
            populations.push(phase.iter().filter(|site| rule.is_live(site.state)).count() as u64);
            // A turn or a flip that is repeated at most six times leads back to the start.
            let may_be_turned = (2..=6).any(|times| generation * times == motion.period);
            if may_be_turned && generation < modulus && symmetry::is_image(start, &phase, rule, meter)? {
                modulus = generation;
            }
            if has_rules {
                note_blocks(&phase, space, &mut blocks, meter)?;
            }
            let next = space.step(&phase, meter)?;
            changes.note(&phase, &next, generation, meter)?;
            phase = next;
        }
        let blocks =
            (0..512).filter(|&cells| blocks[cells]).map(|cells| std::array::from_fn(|at| cells >> at & 1 == 1));
        let blocks = Vec::from_iter(blocks);
        let heat = changes.count as f64 / motion.period as f64;
        let cells = (!is_ship).then(|| changes.into_periods(start, motion.period, place));
        Ok(Self {
            heat,
            volatility: cells.as_ref().map_or(1.0, |cells| cells.rotor as f64 / (cells.rotor + cells.stator) as f64),
            modulus,
            symmetry: symmetry::name_of(start, rule, meter)?,
            min_population: populations.iter().copied().min().unwrap_or_default(),
            max_population: populations.iter().copied().max().unwrap_or_default(),
            mean_population: populations.iter().sum::<u64>() as f64 / motion.period as f64,
            bounding_box: if is_ship { sides } else { [reach.width(), reach.height()] },
            cells,
            rules: rule.agreeing_on(&blocks, false).filter(|_| has_rules),
            isotropic_rules: rule.agreeing_on(&blocks, true).filter(|_| has_rules),
        })
    }

    /// Returns each figure's name and its value, in words.
    pub fn table(&self) -> Vec<(&'static str, String)> {
        let [least, most] = [self.min_population, self.max_population].map(grouped);
        let [width, height] = self.bounding_box;
        let population = if least == most {
            least
        } else {
            tr!("statistics-population-range", least, most, mean = rounded(self.mean_population))
        };
        let mut rows = vec![
            (tr!("statistics-population"), population),
            (tr!("statistics-bounding-box"), format!("{}×{}", grouped(width), grouped(height))),
            (tr!("statistics-symmetry"), self.symmetry.clone()),
        ];
        if self.heat > 0.0 {
            rows.extend([
                (tr!("statistics-mod"), grouped(self.modulus)),
                (tr!("statistics-heat"), rounded(self.heat)),
                (tr!("statistics-volatility"), rounded(self.volatility)),
            ]);
            rows.extend(self.cells.iter().flat_map(|cells| {
                [
                    (tr!("statistics-strict-volatility"), rounded(cells.strict_volatility)),
                    (tr!("statistics-rotor"), grouped(cells.rotor)),
                    (tr!("statistics-stator"), grouped(cells.stator)),
                ]
            }));
        }
        let isotropic = self.isotropic_rules.as_ref().filter(|&rules| Some(rules) != self.rules.as_ref());
        for (names, rules) in [
            ([tr!("statistics-least-rule"), tr!("statistics-greatest-rule")], self.rules.as_ref()),
            ([tr!("statistics-least-isotropic"), tr!("statistics-greatest-isotropic")], isotropic),
        ] {
            rows.extend(names.into_iter().zip(rules.into_iter().flatten().map(Automaton::to_string)));
        }
        rows
    }
}

/// Notes each 3x3 block of live cells on which the rule decides something. Bit `i` of its index is its cell `i`.
fn note_blocks(phase: &[Site], space: Space, blocks: &mut [bool; 512], meter: &mut Meter) -> Result<()> {
    let labelled = Vec::from_iter(phase.iter().map(|site| (site.cell, site.state.into())));
    space.sweep(&labelled, meter, |_, window| {
        // A cell that is dying goes on whatever is around it.
        if window[MIDDLE] <= 1 {
            blocks[(0..9).map(|at| usize::from(window[at % 3 * 3 + at / 3] == 1) << at).sum::<usize>()] = true;
        }
    })
}

/// Writes a number to at most two decimal places.
fn rounded(number: f64) -> String {
    decimal((number * 100.0).round() / 100.0)
}
