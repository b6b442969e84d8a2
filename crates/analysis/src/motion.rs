//! How a pattern repeats and moves, and how that is put into words.

use std::fmt;

use serde::{Deserialize, Serialize};
use vivarium_core::Cell;
use vivarium_i18n::tr;

/// How a pattern repeats: after how many generations, and how far it has moved by then.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Motion {
    /// The generations in one cycle.
    pub period: u64,
    /// The cells moved to the right in one cycle.
    pub dx: i64,
    /// The cells moved down in one cycle.
    pub dy: i64,
}

/// The kinds of object that repeat, in the order that a census lists them where their counts are equal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum ObjectKind {
    /// It repeats in another place.
    Spaceship,
    /// It repeats in the same place.
    Oscillator,
    /// It never changes.
    StillLife,
}

impl Motion {
    pub(crate) const STILL: Self = Self { period: 1, dx: 0, dy: 0 };

    pub(crate) fn new(period: u64, shift: Cell) -> Self {
        Self { period, dx: shift.x, dy: shift.y }
    }

    pub(crate) fn shift(self) -> Cell {
        Cell::new(self.dx, self.dy)
    }

    /// Returns the most equal parts that the motion can be divided into.
    pub(crate) fn cycles(self) -> u64 {
        gcd(self.period, gcd(self.dx.unsigned_abs(), self.dy.unsigned_abs())).max(1)
    }

    /// Returns the velocity in its lowest terms, so that equal velocities compare equal.
    pub(crate) fn reduced(self) -> Self {
        let common = self.cycles();
        Self { period: self.period / common, dx: self.dx / common as i64, dy: self.dy / common as i64 }
    }

    /// Returns the kind of object that has this motion.
    pub fn kind(self) -> ObjectKind {
        match (self.period, self.dx, self.dy) {
            (1, 0, 0) => ObjectKind::StillLife,
            (_, 0, 0) => ObjectKind::Oscillator,
            _ => ObjectKind::Spaceship,
        }
    }

    /// Returns a spaceship's speed, such as "c/4 diagonal", "2c/5 orthogonal" or "(2,1)c/6 oblique".
    pub fn speed(self) -> String {
        tr!("motion-speed", speed = self.speed_figures(), slope = self.slope())
    }

    /// Returns the speed without the words that its figures imply: "c/4 diagonal", "2c/5" or "(2,1)c/6".
    pub(crate) fn brief_speed(self) -> String {
        if self.dx != 0 && self.dx.abs() == self.dy.abs() { self.speed() } else { self.speed_figures() }
    }

    fn slope(self) -> &'static str {
        match (self.dx.abs(), self.dy.abs()) {
            (0, _) | (_, 0) => "orthogonal",
            (x, y) if x == y => "diagonal",
            _ => "oblique",
        }
    }

    fn speed_figures(self) -> String {
        let Self { period, dx, dy } = self.reduced();
        let (more, less) = (dx.abs().max(dy.abs()), dx.abs().min(dy.abs()));
        let c = if period == 1 { "c".into() } else { format!("c/{period}") };
        let cells = if more == 1 { String::new() } else { more.to_string() };
        if less == 0 || less == more { format!("{cells}{c}") } else { format!("({more},{less}){c}") }
    }

    /// Returns a spaceship's direction as a keyword, such as "north", "south-east" or "west-south-west". North is up.
    pub fn direction(self) -> String {
        let down = if self.dy < 0 { "north" } else { "south" };
        let across = if self.dx < 0 { "west" } else { "east" };
        match (self.dx.abs(), self.dy.abs()) {
            (0, _) => down.into(),
            (_, 0) => across.into(),
            (x, y) if x == y => format!("{down}-{across}"),
            (x, y) => format!("{}-{down}-{across}", if x > y { across } else { down }),
        }
    }
}

impl ObjectKind {
    /// Returns the keyword by which a message chooses its words: `spaceship`, `oscillator` or `still-life`.
    pub fn keyword(self) -> &'static str {
        match self {
            Self::Spaceship => "spaceship",
            Self::Oscillator => "oscillator",
            Self::StillLife => "still-life",
        }
    }

    pub(crate) fn of_apgcode(apgcode: &str) -> Option<Self> {
        match apgcode.get(..2)? {
            "xs" => Some(Self::StillLife),
            "xp" => Some(Self::Oscillator),
            "xq" => Some(Self::Spaceship),
            _ => None,
        }
    }
}

impl fmt::Display for ObjectKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Spaceship => tr!("kind-spaceship"),
            Self::Oscillator => tr!("kind-oscillator"),
            Self::StillLife => tr!("kind-still-life"),
        })
    }
}

pub(crate) fn gcd(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { gcd(b, a % b) }
}
