//! The parts of a birth/survival rule, as skills for the player to master.

use serde::{Deserialize, Serialize};
use vivarium_core::{Rule, text::counted};

/// Set codes hold a skill by its place here, so a new one goes last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Skill {
    Loneliness,
    Survival,
    Overcrowding,
    Birth,
    NoBirth,
    Wrapping,
    /// Dying of neither too few neighbours nor too many: in a gap such as the 3 of S245, or where nothing survives.
    NoSurvival,
}

impl Skill {
    const ALL: [Self; 7] = [
        Self::Loneliness,
        Self::Survival,
        Self::Overcrowding,
        Self::NoSurvival,
        Self::Birth,
        Self::NoBirth,
        Self::Wrapping,
    ];

    /// Returns the skills that can occur under a rule.
    pub fn all(rule: Rule) -> Vec<Self> {
        Self::ALL.into_iter().filter(|&skill| skill == Self::Wrapping || !skill.counts(rule).is_empty()).collect()
    }

    /// Returns the skill that decides a cell's fate, which is never `Wrapping`.
    pub(super) fn deciding(alive: bool, count: u32, rule: Rule) -> Self {
        let survives = |count| rule.next(true, count);
        match (alive, rule.next(alive, count)) {
            (false, true) => Self::Birth,
            (false, false) => Self::NoBirth,
            (true, true) => Self::Survival,
            (true, false) => match ((0..count).any(survives), (count..=8).any(survives)) {
                (false, true) => Self::Loneliness,
                (true, false) => Self::Overcrowding,
                _ => Self::NoSurvival,
            },
        }
    }

    /// Returns the neighbour counts at which this skill decides a cell's fate.
    pub(super) fn counts(self, rule: Rule) -> Vec<u32> {
        let alive = !matches!(self, Self::Birth | Self::NoBirth);
        (0..=8).filter(|&count| Self::deciding(alive, count, rule) == self).collect()
    }

    pub fn name(self, rule: Rule) -> &'static str {
        match self {
            Self::Loneliness => "Loneliness",
            Self::Survival => "Survival",
            Self::Overcrowding => "Overcrowding",
            Self::NoSurvival if Self::Survival.counts(rule).is_empty() => "No survival",
            Self::NoSurvival => "In between",
            Self::Birth => "Birth",
            Self::NoBirth => "No birth",
            Self::Wrapping => "Wrapped edges",
        }
    }

    /// Returns what the skill says under a rule. That is true even of a skill that cannot occur.
    pub fn statement(self, rule: Rule) -> String {
        let counts = self.counts(rule);
        match (self, counts.as_slice()) {
            (Self::Wrapping, _) => "Across a dashed edge, the cells on the far side are neighbours.".into(),
            (Self::Loneliness, []) => "No cell dies just from having too few neighbours.".into(),
            (Self::Loneliness, [0]) => "A live cell with no live neighbours dies.".into(),
            (Self::Loneliness, [.., last]) => format!("A live cell with fewer than {} live neighbours dies.", last + 1),
            (Self::Overcrowding, []) => "No cell dies just from having too many neighbours.".into(),
            (Self::Overcrowding, [1, ..]) => "A live cell with any live neighbours dies.".into(),
            (Self::Overcrowding, [first, ..]) => {
                format!("A live cell with more than {} dies.", counted((first - 1).into(), "live neighbour"))
            }
            (Self::Survival, []) => "No live cell ever lives on.".into(),
            (Self::Survival, [_, _, _, _, _, _, _, _, _]) => "A live cell always lives on.".into(),
            (Self::Survival, _) => format!("A live cell with {} lives on.", neighbours(&counts)),
            (Self::NoSurvival, []) => "No cell dies except from too few neighbours or too many.".into(),
            (Self::NoSurvival, [0, ..]) => "A live cell always dies, whatever its neighbours.".into(),
            (Self::NoSurvival, _) => format!("A live cell with {} dies.", neighbours(&counts)),
            (Self::Birth, []) => "No dead cell is ever born.".into(),
            (Self::Birth, _) => format!("A dead cell with {} is born.", neighbours(&counts)),
            (Self::NoBirth, _) => match Self::Birth.counts(rule).as_slice() {
                [] => "A dead cell always stays dead.".into(),
                births => format!("A dead cell without {} stays dead.", neighbours(births)),
            },
        }
    }
}

/// Lists neighbour counts, such as "2 or 3 live neighbours".
pub(super) fn neighbours(counts: &[u32]) -> String {
    match counts {
        [] | [0] => "no live neighbours".into(),
        [only] => format!("exactly {}", counted((*only).into(), "live neighbour")),
        [most @ .., last] => {
            format!("{} or {last} live neighbours", Vec::from_iter(most.iter().map(u32::to_string)).join(", "))
        }
    }
}

/// Some of the skills. The default is all of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SkillSet(pub(super) u8);

impl SkillSet {
    pub const ALL: Self = Self((1 << Skill::ALL.len()) - 1);

    pub fn contains(self, skill: Skill) -> bool {
        self.0 >> skill as u8 & 1 == 1
    }

    pub fn set(&mut self, skill: Skill, is_in: bool) {
        self.0 = self.0 & !(1 << skill as u8) | u8::from(is_in) << skill as u8;
    }
}

impl Default for SkillSet {
    fn default() -> Self {
        Self::ALL
    }
}

impl FromIterator<Skill> for SkillSet {
    fn from_iter<I: IntoIterator<Item = Skill>>(skills: I) -> Self {
        Self(skills.into_iter().fold(0, |bits, skill| bits | 1 << skill as u8))
    }
}
