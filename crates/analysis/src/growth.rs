//! How a pattern keeps growing, as data and in words.

use serde::{Deserialize, Serialize};
use vivarium_core::text::listed_with_and;
use vivarium_i18n::{tr, ungrouped};

use crate::{Motion, ObjectKind, Row};

/// How a pattern keeps growing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Growth {
    /// What makes it grow, if that is one of the usual things.
    pub growth_type: Option<GrowthType>,
    /// How its population rises.
    pub rate: GrowthRate,
    /// The generations in one cycle of what makes it grow or, if that was not found, of its population's formula.
    pub period: u64,
    /// How that moves in one cycle, if it does. For a replicator, it is how the furthest copy moves.
    pub motion: Option<Motion>,
    /// The objects that it adds in one cycle. For a breeder, they are the main ones, and their counts keep rising.
    pub output: Vec<Row>,
    /// What a breeder builds, or how many copies a replicator makes.
    pub offspring: Option<Offspring>,
    /// A generation by which its growth had become regular.
    pub steady_from: u64,
    /// The distant generation at which its growth was confirmed.
    pub checked_at: u64,
}

/// The usual things that keep growing. Its `Display` is a keyword, which is not translated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, derive_more::Display)]
#[serde(rename_all = "lowercase")]
#[display(rename_all = "lowercase")]
pub enum GrowthType {
    /// It stays in place and sends out spaceships.
    Gun,
    /// It moves, and leaves something that does not.
    Puffer,
    /// It moves, and sends out only spaceships.
    Rake,
    /// It builds guns, puffers or rakes.
    Breeder,
    /// It makes copies of itself.
    Replicator,
}

/// How a population rises.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum GrowthRate {
    /// It gains the same number of cells in each cycle.
    Linear,
    /// It gains cells ever faster.
    Quadratic,
    /// It rises and falls as copies multiply and cancel out, and reaches ever higher.
    Replicating,
}

/// What a breeder or a replicator makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Offspring {
    /// Things of this type.
    Builds(GrowthType),
    /// This many copies of itself.
    Copies(u64),
}

impl Growth {
    pub(crate) fn new(rate: GrowthRate, period: u64, steady_from: u64, checked_at: u64) -> Self {
        Self {
            growth_type: None,
            rate,
            period,
            motion: None,
            output: Vec::new(),
            offspring: None,
            steady_from,
            checked_at,
        }
    }

    /// Returns a description in a few words, such as "Gun, period 30".
    pub fn headline(&self) -> String {
        headline(self.growth_type, self.motion.map(Motion::speed), self.period)
    }

    /// Returns a few sentences that say what it makes, and how far ahead that was checked.
    pub fn detail(&self) -> String {
        let count = self.period;
        let direction = self.motion.map_or("none".into(), Motion::direction);
        let words = match (self.growth_type, self.offspring) {
            (_, Some(Offspring::Copies(copies))) => tr!("growth-copies", copies = ungrouped(copies), count),
            (_, Some(Offspring::Builds(built))) => {
                let objects = listed_with_and(&Vec::from_iter(self.output.iter().map(Row::plural)));
                tr!("growth-builds", direction, built = built.to_string(), objects)
            }
            (Some(_), None) => match (self.products(true), self.products(false)) {
                (None, None) => tr!("growth-trail", direction),
                (Some(ships), None) => tr!("growth-sends", direction, count, ships),
                (None, Some(objects)) => tr!("growth-leaves", direction, count, objects),
                (Some(ships), Some(objects)) => tr!("growth-sends-and-leaves", direction, count, ships, objects),
            },
            (None, None) if self.rate == GrowthRate::Quadratic => tr!("growth-ever-faster", count),
            (None, None) => tr!("growth-steady", count),
        };
        format!("{words} {}", tr!("growth-checked", generation = self.checked_at))
    }

    /// Lists the spaceships that it adds in one cycle, or else the other objects.
    fn products(&self, are_spaceships: bool) -> Option<String> {
        let rows = self.output.iter().filter(|row| (row.kind == ObjectKind::Spaceship) == are_spaceships);
        let labels = Vec::from_iter(rows.map(|row| row.label.clone()));
        (!labels.is_empty()).then(|| listed_with_and(&labels))
    }
}

pub(crate) fn headline(growth_type: Option<GrowthType>, speed: Option<String>, period: u64) -> String {
    match (growth_type.map(|it| it.to_string()), speed) {
        (None, _) => tr!("growth-other").into(),
        (Some(kind), None) => tr!("growth-in-place", kind, period),
        (Some(kind), Some(speed)) => tr!("growth-moving", kind, speed, period),
    }
}
