//! The parts of a birth/survival rule, as skills for the player to master.

use serde::{Deserialize, Serialize};
use vivarium_core::{Rule, text::capitalised};
use vivarium_i18n::tr;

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
            Self::Loneliness => tr!("skill-loneliness"),
            Self::Survival => tr!("skill-survival"),
            Self::Overcrowding => tr!("skill-overcrowding"),
            Self::NoSurvival if Self::Survival.counts(rule).is_empty() => tr!("skill-no-survival"),
            Self::NoSurvival => tr!("skill-in-between"),
            Self::Birth => tr!("skill-birth"),
            Self::NoBirth => tr!("skill-no-birth"),
            Self::Wrapping => tr!("skill-wrapped-edges"),
        }
    }

    /// Returns what the skill says under a rule. That is true even of a skill that cannot occur.
    pub fn statement(self, rule: Rule) -> String {
        capitalised(&self.clause(rule))
    }

    /// Returns the statement as it follows a colon.
    pub(super) fn clause(self, rule: Rule) -> String {
        let counts = if self == Self::NoBirth { Self::Birth } else { self }.counts(rule);
        let (choices, others, last) = alternatives(&counts);
        match (self, counts.as_slice()) {
            (Self::Wrapping, _) => tr!("skill-says-wrapping").into(),
            (Self::Loneliness, []) => tr!("skill-says-never-lonely").into(),
            (Self::Loneliness, _) => tr!("skill-says-lonely", fewest = last + 1),
            (Self::Overcrowding, []) => tr!("skill-says-never-crowded").into(),
            (Self::Overcrowding, [first, ..]) => tr!("skill-says-crowded", most = first - 1),
            (Self::Survival, []) => tr!("skill-says-never-survives").into(),
            (Self::Survival, [_, _, _, _, _, _, _, _, _]) => tr!("skill-says-always-survives").into(),
            (Self::Survival, _) => tr!("skill-says-survives", choices, others, last),
            (Self::NoSurvival, []) => tr!("skill-says-no-gap").into(),
            (Self::NoSurvival, [0, ..]) => tr!("skill-says-always-dies").into(),
            (Self::NoSurvival, _) => tr!("skill-says-dies", choices, others, last),
            (Self::Birth, []) => tr!("skill-says-never-born").into(),
            (Self::Birth, _) => tr!("skill-says-born", choices, others, last),
            (Self::NoBirth, []) => tr!("skill-says-always-stays-dead").into(),
            (Self::NoBirth, _) => tr!("skill-says-stays-dead", choices, others, last),
        }
    }
}

/// Splits neighbour counts for a message such as "2, 3 or 6": how many there are, all but the last, and the last.
pub(super) fn alternatives(counts: &[u32]) -> (usize, String, u32) {
    let (&last, others) = counts.split_last().unwrap_or((&0, &[]));
    (counts.len(), Vec::from_iter(others.iter().map(u32::to_string)).join(", "), last)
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
