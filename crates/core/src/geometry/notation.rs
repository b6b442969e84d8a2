//! Golly's notation for a topology, which follows a rule after a colon.

use std::str::FromStr;

use serde::{Deserialize, Serialize};
use vivarium_i18n::tr;

use super::{Join, Size, SizeError, Topology};

/// Why a topology was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[non_exhaustive]
pub enum TopologyError {
    /// The fields are the topology as it was written, and what is wrong with it.
    #[error("{}", tr!("topology-invalid", grid = .0, cause = .1))]
    Invalid(String, String),
    /// A side is too long.
    #[error(transparent)]
    Size(#[from] SizeError),
}

/// One side as it is written, such as `30*+1`.
#[derive(Clone, Copy)]
struct Side {
    length: u64,
    is_twisted: bool,
    shift: i64,
}

impl Side {
    fn read(text: &str) -> Option<Self> {
        let (length, shift) = text.split_at(text.find(['+', '-']).unwrap_or(text.len()));
        let shift = if shift.is_empty() { 0 } else { shift.parse().ok()? };
        let digits = length.strip_suffix('*');
        Some(Self { length: digits.unwrap_or(length).parse().ok()?, is_twisted: digits.is_some(), shift })
    }

    fn reduced_shift(self) -> i32 {
        (self.shift % self.length.max(1) as i64) as i32
    }
}

impl FromStr for Topology {
    type Err = TopologyError;

    fn from_str(text: &str) -> Result<Self, TopologyError> {
        let refuse = |cause: &str| TopologyError::Invalid(text.chars().take(40).collect(), cause.into());
        let plain = text.replace(char::is_whitespace, "").to_ascii_uppercase();
        let (kind, sides) = plain.split_at_checked(1).unwrap_or_default();
        if !["T", "P", "K", "C", "S"].contains(&kind) {
            return Err(refuse(tr!("topology-unknown-letter")));
        }
        let (across, down) = sides.split_once(',').unwrap_or((sides, ""));
        let read = |side| Side::read(side).ok_or_else(|| refuse(tr!("topology-needs-size")));
        let across = read(across)?;
        let down = if down.is_empty() { Side { is_twisted: false, shift: 0, ..across } } else { read(down)? };
        if across.length.max(down.length) > Size::MAX_SIDE.into() {
            return Err(SizeError::TooLarge(across.length, down.length).into());
        }
        let join = join_of(kind, across, down).map_err(refuse)?;
        Ok(Self::normalised([across.length as u32, down.length as u32], join))
    }
}

fn join_of(kind: &str, across: Side, down: Side) -> Result<Join, &'static str> {
    let is_infinite = across.length.min(down.length) == 0;
    let shifts = [across.shift != 0, down.shift != 0];
    match (kind, [across.is_twisted, down.is_twisted], shifts) {
        ("K" | "C" | "S", ..) if is_infinite => Err(tr!("topology-infinite")),
        ("K", [true, true], _) => Err(tr!("topology-two-twists")),
        ("K", [true, false], [_, false]) => Ok(Join::TwistedAcross(across.reduced_shift() != 0)),
        ("K", [false, _], [false, _]) => Ok(Join::TwistedDown(down.reduced_shift() != 0)),
        ("K", ..) => Err(tr!("topology-bottle-shift")),
        (_, [true, _] | [_, true], _) => Err(tr!("topology-stray-twist")),
        ("T", _, [false, false]) => Ok(Join::Wrapped),
        ("T", ..) if is_infinite => Err(tr!("topology-tube-shift")),
        ("T", _, [true, false]) => Ok(Join::ShiftedAcross(across.reduced_shift())),
        ("T", _, [false, true]) => Ok(Join::ShiftedDown(down.reduced_shift())),
        ("T", ..) => Err(tr!("topology-two-shifts")),
        (.., [true, _] | [_, true]) => Err(tr!("topology-stray-shift")),
        ("S", ..) if across.length != down.length => Err(tr!("topology-sphere-square")),
        ("S", ..) => Ok(Join::Sphere),
        ("C", ..) => Ok(Join::CrossSurface),
        _ => Ok(Join::Finite),
    }
}

impl Topology {
    /// Returns the topology in Golly's notation, without the colon, or `None` for the plane.
    pub fn notation(self) -> Option<String> {
        let [width, height] = self.sides;
        let shift = |is_shifted| if is_shifted { "+1" } else { "" };
        (self != Self::PLANE).then(|| match self.join {
            Join::Finite => format!("P{width},{height}"),
            Join::Wrapped => format!("T{width},{height}"),
            Join::ShiftedAcross(by) => format!("T{width}{by:+},{height}"),
            Join::ShiftedDown(by) => format!("T{width},{height}{by:+}"),
            Join::TwistedAcross(is_shifted) => format!("K{width}*{},{height}", shift(is_shifted)),
            Join::TwistedDown(is_shifted) => format!("K{width},{height}*{}", shift(is_shifted)),
            Join::CrossSurface => format!("C{width},{height}"),
            Join::Sphere => format!("S{width}"),
        })
    }
}
