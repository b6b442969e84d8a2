//! What a teacher asks of a problem set: its rule, levels, edges and skills.

use vivarium_core::{Edges, Rule};
use vivarium_i18n::tr;

use crate::{Level, SetError, Skill, SkillSet, check_rule, problem::Generator};

/// The default is Life at every level, which is what a code that starts with A stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pitch {
    pub rule: Rule,
    pub easiest: Level,
    pub hardest: Level,
    pub edges: SetEdges,
    /// Every problem uses one of these. Those that cannot occur under the rule are ignored.
    pub skills: SkillSet,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SetEdges {
    #[default]
    ByLevel,
    NeverWrap,
    AlwaysWrap,
}

impl SetEdges {
    pub const ALL: [Self; 3] = [Self::ByLevel, Self::NeverWrap, Self::AlwaysWrap];

    pub fn name(self) -> &'static str {
        match self {
            Self::ByLevel => tr!("pitch-edges-by-level"),
            Self::NeverWrap => tr!("pitch-never-wrap"),
            Self::AlwaysWrap => tr!("pitch-always-wrap"),
        }
    }

    fn at(self, level: Level) -> Edges {
        [level.edges(), Edges::Finite, Edges::Wrapped][self as usize]
    }
}

impl Default for Pitch {
    fn default() -> Self {
        let (easiest, hardest) = (Level::OneCell, Level::Crowds);
        Self { rule: Rule::LIFE, easiest, hardest, edges: SetEdges::ByLevel, skills: SkillSet::ALL }
    }
}

impl Pitch {
    /// Returns the levels, easiest first. Where edges never wrap, the level that is about them is left out.
    pub fn levels(self) -> Vec<Level> {
        let suits_edges = |level| level != Level::WrappedEdges || self.edges != SetEdges::NeverWrap;
        Level::ALL.into_iter().filter(|&it| (self.easiest..=self.hardest).contains(&it) && suits_edges(it)).collect()
    }

    /// Returns each level's generators: one for each chosen skill that it can use, or just one if all are chosen.
    pub(super) fn generators(self) -> Result<Vec<Vec<Generator>>, SetError> {
        check_rule(self.rule)?;
        let possible = Skill::all(self.rule);
        let chosen = Vec::from_iter(possible.iter().copied().filter(|&skill| self.skills.contains(skill)));
        if self.easiest > self.hardest {
            return Err(SetError::LevelsReversed);
        } else if self.levels().is_empty() {
            return Err(SetError::LevelMustWrap);
        } else if chosen.is_empty() {
            return Err(SetError::NoSkill(self.rule));
        }
        let aims = if chosen == possible { vec![None] } else { chosen.into_iter().map(Some).collect() };
        let of_level = |level| {
            let aimed = |aim| Generator::new(self.rule, level, self.edges.at(level), aim);
            match Vec::from_iter(aims.iter().copied().filter_map(aimed)) {
                none if none.is_empty() && aimed(None).is_some() => Err(SetError::SkillsUnused(level)),
                none if none.is_empty() => Err(SetError::EdgesUnsuited(level)),
                generators => Ok(generators),
            }
        };
        self.levels().into_iter().map(of_level).collect()
    }

    /// Returns the number by which a code gives all but the rule. The usual choices have the small numbers.
    pub(super) fn number(self) -> u32 {
        let levels = level_ranges().position(|range| range == (self.easiest, self.hardest)).unwrap_or(0) as u32;
        (u32::from(SkillSet::ALL.0 - self.skills.0) * EDGES + self.edges as u32) * LEVEL_RANGES + levels
    }

    /// Returns the number by which a code gives the rule. It has a bit for each count that differs from Life's.
    pub(super) fn rule_number(self) -> u32 {
        let differs = |&(alive, count): &_| self.rule.next(alive, count) != Rule::LIFE.next(alive, count);
        rule_bits().zip(0..).filter(|(case, _)| differs(case)).map(|(_, bit)| 1 << bit).sum()
    }

    /// The reverse of [`Pitch::number`] and [`Pitch::rule_number`].
    pub(super) fn of_numbers(number: u32, rule_number: u32) -> Option<Self> {
        let digits = |wanted: bool| -> String {
            let lives = |&((alive, count), bit): &(_, u32)| {
                alive == wanted && Rule::LIFE.next(alive, count) != (rule_number >> bit & 1 == 1)
            };
            rule_bits().zip(0..).filter(lives).map(|((_, count), _)| count.to_string()).collect()
        };
        let rule = format!("B{}/S{}", digits(false), digits(true)).parse().ok()?;
        let (easiest, hardest) = level_ranges().nth((number % LEVEL_RANGES) as usize)?;
        let edges = SetEdges::ALL[(number / LEVEL_RANGES % EDGES) as usize];
        let skills = SkillSet(SkillSet::ALL.0.checked_sub((number / LEVEL_RANGES / EDGES).try_into().ok()?)?);
        Some(Self { rule, easiest, hardest, edges, skills })
    }
}

const EDGES: u32 = SetEdges::ALL.len() as u32;
const LEVEL_RANGES: u32 = 15;

fn level_ranges() -> impl Iterator<Item = (Level, Level)> {
    let from = |easiest| Level::ALL.into_iter().rev().filter(move |&it| it >= easiest).map(move |it| (easiest, it));
    Level::ALL.into_iter().flat_map(from)
}

/// Iterates over the states and counts that a rule's bits stand for. No set's rule has B0 or B1.
fn rule_bits() -> impl Iterator<Item = (bool, u32)> {
    (2..=8).map(|count| (false, count)).chain((0..=8).map(|count| (true, count)))
}
