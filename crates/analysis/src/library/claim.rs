//! The claims in a named world's description, in a form that the tests can check.

use serde::Deserialize;
use vivarium_i18n::tr;

use crate::Motion;

/// A fact about a named world that can be checked by running it.
#[derive(Clone, Copy, Debug, Deserialize)]
#[expect(missing_docs, reason = "each variant's sentence names its fields")]
pub enum Claim {
    /// It starts with `count` live cells, in a rectangle of this `width` and `height`.
    Cells { count: u64, width: u32, height: u32 },
    /// It first repeats after `period` generations, moved by `dx` and `dy`.
    Repeats { period: u64, dx: i64, dy: i64 },
    /// It has this many live `cells` at this `generation`.
    Population { generation: u64, cells: u64 },
    /// It gains `cells` every `period` generations, and the gun itself stays intact.
    Emits { period: u64, cells: u64 },
    /// It dies out, and this is its first generation with no cells.
    DiesAt(u64),
    /// This is the first generation from which its population repeats.
    SettlesAt(u64),
    /// It is a puffer, rake or stretcher: it grows, and eventually the cells near its front repeat after `period`
    /// generations, moved by `dx` and `dy`.
    Trails { period: u64, dx: i64, dy: i64 },
    /// It eventually gains `cells` every `period` generations.
    Gains { period: u64, cells: u64 },
    /// After the generation `from`, twice the time gives about four times the cells.
    Quadratic { from: u64 },
    /// It eats its gliders, and this is the first generation at which no trace of them is left.
    Eats(u64),
    /// By this `generation` it has first turned its glider by these `degrees`, and the rest shows no trace of the hit.
    Reflects { generation: u64, degrees: u32 },
    /// At this `generation` it is nothing but this many `copies` of itself.
    Replicates { generation: u64, copies: u64 },
    /// This is the first generation with an exact copy of its start that stands apart from the rest of it.
    Reproduces(u64),
    /// In its first `generations`, the cell at `x` and `y` from its top-left corner is in this `state` `count` times.
    Pulses { x: i64, y: i64, state: u8, count: u64, generations: u64 },
    /// It gains a row in every generation and keeps the others, and its first `rows` have this many `cells`.
    Draws { rows: u64, cells: u64 },
    /// By this `generation`, this many `cells` have been alive at some time.
    Visits { generation: u64, cells: u64 },
    /// It is an ant, and `from` is the first generation after which its steps repeat every `period` generations, moved
    /// by `dx` and `dy`.
    Marches { from: u64, period: u64, dx: i64, dy: i64 },
    /// It has added this many `cells` by this `generation`, which is the first after which nothing changes.
    Builds { generation: u64, cells: u64 },
}

impl Claim {
    /// Returns the period of the oscillator, spaceship, gun or puffer that the claim describes.
    pub fn period(self) -> Option<u64> {
        match self {
            Self::Repeats { period, .. } | Self::Emits { period, .. } | Self::Trails { period, .. } => Some(period),
            _ => None,
        }
    }

    /// Returns the claim in a few words, or `None` if it is only a count of cells or pulses.
    pub(super) fn summary(self) -> Option<String> {
        Some(match self {
            Self::Cells { .. } | Self::Population { .. } | Self::Pulses { .. } => return None,
            Self::Repeats { period: 1, dx: 0, dy: 0 } => tr!("claim-still-life").into(),
            Self::Repeats { period, dx: 0, dy: 0 } => tr!("claim-period", period),
            Self::Repeats { period, dx, dy } | Self::Trails { period, dx, dy } => {
                tr!("claim-moves", speed = Motion { period, dx, dy }.brief_speed(), period)
            }
            Self::Emits { period, .. } => tr!("claim-emits", period),
            Self::DiesAt(generation) => tr!("claim-dies", generation),
            Self::SettlesAt(generation) => tr!("claim-settles", generation),
            Self::Gains { period, cells } => tr!("claim-gains", cells, period),
            Self::Quadratic { .. } => tr!("claim-quadratic").into(),
            Self::Eats(generation) => tr!("claim-eats", generation),
            Self::Reflects { degrees, .. } => tr!("claim-reflects", degrees),
            Self::Replicates { generation, copies } => tr!("claim-replicates", copies, generation),
            Self::Reproduces(generation) => tr!("claim-reproduces", generation),
            Self::Draws { .. } => tr!("claim-draws").into(),
            Self::Visits { cells, .. } => tr!("claim-visits", cells),
            Self::Marches { from, .. } => tr!("claim-marches", generation = from),
            Self::Builds { generation, .. } => tr!("claim-builds", generation),
        })
    }
}
