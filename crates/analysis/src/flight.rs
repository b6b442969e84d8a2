//! The paths of spaceships, and how two of them are spaced.

use serde::{Deserialize, Serialize};
use vivarium_core::{Cell, Point, Region};

use crate::census::ObjectPhase;
use crate::shape::{Site, fingerprint};
use crate::{Motion, motion::gcd};

/// Where a spaceship is, and where it is going.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FlightPath {
    /// The rectangle around the ship now. On a torus, it starts on the grid and may run over an edge.
    pub place: Region,
    /// The ship's period, and how far it moves across the board in that time.
    pub motion: Motion,
    /// Its position is counted from the top-left of `place`.
    key_phase: KeyPhase,
}

/// How far one spaceship is to the side of another, and how far behind it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spacing {
    /// The lanes to the right, looking the way that the ships fly. It is negative to the left. A lane is a row or a
    /// column for orthogonal ships, and a half-diagonal for diagonal ones.
    pub lanes: i64,
    /// The generations until the second ship is level with where the first is now. It is negative if that is past.
    pub generations: i64,
}

/// A phase of a spaceship. The least one is the same whichever phase the ship is found in, so ships are timed by it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct KeyPhase {
    shape: u64,
    /// The generations until the ship is in this phase.
    wait: u64,
    /// The position of its first cell then.
    first: Cell,
}

impl KeyPhase {
    /// Describes a phase, which must have some cells.
    pub fn of(cells: &[Site], wait: u64) -> Self {
        Self { shape: fingerprint(cells), wait, first: cells[0].cell }
    }
}

impl FlightPath {
    /// Returns the path of an object that is at `place`, if it is a spaceship.
    pub(crate) fn of(phase: &ObjectPhase, place: Region) -> Option<Self> {
        let key = phase.orbit.key_phase?;
        let key_phase = KeyPhase { first: key.first - phase.area.first, ..key };
        Some(Self { place, motion: phase.orbit.motion, key_phase })
    }

    fn key_position(&self) -> Point {
        Point::from(self.place.first) + self.key_phase.first.into()
    }
}

/// Returns how `b` is spaced from `a`, whatever their phases. The two must be from one generation of a board.
///
/// It is `None` unless they are the same ship flying the same way. A lopsided ship and its mirror image are not the
/// same. Where `b` comes level between two generations, as it can at a speed such as 2c/5, the nearer one is given. On a
/// torus, the spacing is measured without crossing an edge.
pub fn lane_and_timing(a: &FlightPath, b: &FlightPath) -> Option<Spacing> {
    if a.motion != b.motion || a.key_phase.shape != b.key_phase.shape {
        return None;
    }
    let (offset, shift): (Point, Point) = (b.key_position() - a.key_position(), Point::from(a.motion.shift()));
    let common = gcd(a.motion.dx.unsigned_abs(), a.motion.dy.unsigned_abs());
    let lanes = i128::checked_div(shift.x * offset.y - shift.y * offset.x, common.into())?;

    // Times are multiplied by the square of one period's distance, which keeps them whole.
    let square = shift.x * shift.x + shift.y * shift.y;
    let lead = (shift.x * offset.x + shift.y * offset.y).checked_mul(a.motion.period.into())?;
    let delay = (i128::from(b.key_phase.wait) - i128::from(a.key_phase.wait)) * square - lead;
    let generations = (delay + delay.signum() * (square / 2)) / square;
    Some(Spacing { lanes: lanes.try_into().ok()?, generations: generations.try_into().ok()? })
}
