//! The result of identifying a pattern, as data and in words.

use std::fmt;

use serde::{Deserialize, Serialize};
use vivarium_core::text::{capitalised, listed_with_and};
use vivarium_i18n::tr;

use crate::{Growth, Limit, Motion, Statistics};

/// What a pattern is. Its `Display` is the name, the [headline](Identity::headline) and the
/// [detail](Identity::detail).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Identity {
    /// How the pattern behaves.
    pub kind: Kind,
    /// The whole pattern's apgcode, if it repeats as it would on the plane and is not too large.
    pub apgcode: Option<String>,
    /// The pattern's name in English, if it is well known.
    pub name: Option<String>,
    /// The figures of a pattern that repeats, unless they would take too long to find.
    pub statistics: Option<Statistics>,
}

/// How a pattern behaves. Generations count from the cells that were given, and each period is the shortest one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kind {
    /// It never changes.
    StillLife,
    /// It repeats in the same place.
    Oscillator {
        /// The generations in one cycle.
        period: u64,
    },
    /// It repeats in another place.
    Spaceship(Motion),
    /// No cells are left in the end.
    Dies {
        /// The first generation with no cells. It is 0 for an empty board.
        lifespan: u64,
    },
    /// In the end everything repeats, though spaceships may fly off.
    Settles {
        /// The first generation from which everything repeats.
        lifespan: u64,
        /// A summary of the objects that are left, if a census could count them all.
        leaves: Option<String>,
    },
    /// It keeps growing.
    Grows(Growth),
    /// The search stopped before it had an answer.
    Unknown {
        /// The number of generations that were searched.
        generations: u64,
        /// The limit that stopped the search.
        limit: Limit,
    },
}

impl From<Kind> for Identity {
    fn from(kind: Kind) -> Self {
        Self { kind, apgcode: None, name: None, statistics: None }
    }
}

impl Identity {
    /// Returns a description in a few words, such as "Oscillator, period 3".
    pub fn headline(&self) -> String {
        match &self.kind {
            Kind::StillLife => tr!("identity-still-life").into(),
            Kind::Oscillator { period } => tr!("identity-oscillator", period),
            Kind::Spaceship(motion) => tr!("identity-spaceship", speed = motion.speed(), period = motion.period),
            Kind::Dies { lifespan: 0 } => tr!("identity-empty").into(),
            Kind::Dies { lifespan } => tr!("identity-dies", count = lifespan),
            Kind::Settles { lifespan: 0, .. } => tr!("identity-settled").into(),
            Kind::Settles { lifespan, .. } => tr!("identity-settles", count = lifespan),
            Kind::Grows(growth) => growth.headline(),
            Kind::Unknown { .. } => tr!("identity-unknown").into(),
        }
    }

    /// Returns a sentence or two that say what the headline means.
    pub fn detail(&self) -> String {
        match &self.kind {
            Kind::StillLife => tr!("identity-never-changes").into(),
            Kind::Oscillator { period } => tr!("identity-repeats", count = period),
            Kind::Spaceship(motion) => {
                let legs = [(motion.dx, "left", "right"), (motion.dy, "up", "down")].into_iter().filter(|it| it.0 != 0);
                let legs = legs.map(|(cells, back, on)| {
                    tr!("identity-leg", count = cells.unsigned_abs(), way = if cells < 0 { back } else { on })
                });
                let legs = listed_with_and(&Vec::from_iter(legs));
                tr!("identity-flies", direction = motion.direction(), legs, count = motion.period)
            }
            Kind::Dies { lifespan: 0 } => tr!("identity-no-cells").into(),
            Kind::Dies { .. } => tr!("identity-none-left").into(),
            Kind::Settles { lifespan: 0, leaves: Some(leaves) } => tr!("identity-consists-of", objects = leaves),
            Kind::Settles { leaves: Some(leaves), .. } => tr!("identity-leaves", objects = leaves),
            Kind::Settles { leaves: None, .. } => tr!("identity-only-repeats").into(),
            Kind::Grows(growth) => growth.detail(),
            Kind::Unknown { generations: 0, limit } => tr!("identity-no-answer", cause = limit.to_string()),
            Kind::Unknown { generations: looked, limit } => {
                tr!("identity-no-answer-within", count = looked, cause = limit.to_string())
            }
        }
    }
}

impl fmt::Display for Identity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(name) = self.title() {
            write!(f, "{}. ", capitalised(name))?;
        }
        write!(f, "{}. {}", self.headline(), self.detail())
    }
}
