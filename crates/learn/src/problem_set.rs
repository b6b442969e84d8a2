//! The same problems for a whole class, named by a short code.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};
use vivarium_core::{Grid, Rule, RuleError, Stamp};
use vivarium_i18n::tr;

use crate::{Level, Pitch, Prediction, dice::StableRng};

/// The letters for a code's checksum. I and O are left out, since they look like digits.
const CHECK_LETTERS: &[u8; 23] = b"ABCDEFGHJKLMNPQRSTUVWXY";
const TRIES_FOR_A_NEW_PROBLEM: usize = 50;
/// A pitch can make problems rare, so a pitched set also limits the work that it spends on avoiding a repeat.
const ROLLS_FOR_A_NEW_PROBLEM: u64 = 20_000;

/// Its code starts with A for the default pitch, and with B for any other. A different generator needs the next
/// letter, and this one kept beside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct ProblemSet {
    seed: u64,
    count: u32,
    pitch: Pitch,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetError {
    #[error("{}", tr!("set-error-count", most = ProblemSet::MOST_PROBLEMS))]
    Count,
    #[error("{}", tr!("set-error-unreadable"))]
    Unreadable,
    #[error("{}", tr!("set-error-mistyped"))]
    Mistyped,
    #[error("{}", tr!("set-error-newer", letter = _0))]
    Newer(char),
    #[error(transparent)]
    Rule(#[from] RuleError),
    #[error("{}", tr!("set-error-levels-reversed"))]
    LevelsReversed,
    #[error("{}", tr!("set-error-level-must-wrap"))]
    LevelMustWrap,
    #[error("{}", tr!("set-error-no-skill", rule = _0.to_string()))]
    NoSkill(Rule),
    #[error("{}", tr!("set-error-skills-unused", level = _0.name()))]
    SkillsUnused(Level),
    #[error("{}", tr!("set-error-edges-unsuited", level = _0.name()))]
    EdgesUnsuited(Level),
}

impl ProblemSet {
    pub const MOST_PROBLEMS: u32 = 100;

    pub fn new(seed: u64, count: u32) -> Result<Self, SetError> {
        let set = Self { seed, count, pitch: Pitch::default() };
        (1..=Self::MOST_PROBLEMS).contains(&count).then_some(set).ok_or(SetError::Count)
    }

    pub fn pitched(seed: u64, count: u32, pitch: Pitch) -> Result<Self, SetError> {
        let set = Self { pitch, ..Self::new(seed, count)? };
        pitch.generators().map(|_| set)
    }

    pub fn seed(self) -> u64 {
        self.seed
    }

    pub fn count(self) -> usize {
        self.count as usize
    }

    pub fn pitch(self) -> Pitch {
        self.pitch
    }

    pub fn rule(self) -> Rule {
        self.pitch.rule
    }

    /// Returns the same set with its levels moved down, if that can be done.
    pub fn easier(self) -> Option<Self> {
        self.shifted(Level::easier)
    }

    /// Returns the same set with its levels moved up, if that can be done.
    pub fn harder(self) -> Option<Self> {
        self.shifted(Level::harder)
    }

    /// Returns the set's problems. They rise evenly through the levels, and no shape repeats until a level runs out.
    pub fn problems(self) -> Vec<Prediction> {
        let levels = self.pitch.generators().expect("a set is made only with a pitch that has generators");
        let most_rolls = if self.pitch == Pitch::default() { u64::MAX } else { ROLLS_FOR_A_NEW_PROBLEM };
        let mut dice = StableRng::new(self.seed);
        let mut problems = Vec::new();
        let mut shapes = Vec::new();
        for index in 0..self.count() {
            let generators = &levels[self.level_index(index, levels.len())];
            let generator = &generators[index % generators.len()];
            let mut find = |is_new: &dyn Fn(&Grid) -> bool| {
                let start = dice.rolls();
                (0..TRIES_FOR_A_NEW_PROBLEM)
                    .map_while(|_| (dice.rolls() - start < most_rolls).then(|| generator.problem(&mut dice)))
                    .find(|problem| is_new(problem.board()))
            };
            let problem = find(&|board| !shapes.contains(&Stamp::of_grid(board)))
                .or_else(|| find(&|board| problems.iter().all(|old: &Prediction| old.board() != board)))
                .unwrap_or_else(|| generator.problem(&mut dice));
            shapes.push(Stamp::of_grid(problem.board()));
            problems.push(problem);
        }
        problems
    }

    /// Returns the level of each problem.
    pub(super) fn levels_used(self) -> Vec<Level> {
        let levels = self.pitch.levels();
        (0..self.count()).map(|index| levels[self.level_index(index, levels.len())]).collect()
    }

    fn level_index(self, problem: usize, levels: usize) -> usize {
        problem * levels / self.count().max(levels)
    }

    /// Moves the levels until that changes a problem's level, and gives a set that can be made.
    fn shifted(self, shift: fn(Level) -> Option<Level>) -> Option<Self> {
        let shifted = |pitch: &Pitch| {
            let [easiest, hardest] = [pitch.easiest, pitch.hardest].map(|level| shift(level).unwrap_or(level));
            Some(Pitch { easiest, hardest, ..*pitch }).filter(|next| next != pitch)
        };
        std::iter::successors(shifted(&self.pitch), shifted)
            .filter_map(|pitch| Self::pitched(self.seed, self.count, pitch).ok())
            .find(|&set| set.levels_used() != self.levels_used())
    }
}

impl fmt::Display for ProblemSet {
    /// The checksum's prime modulus catches any one wrong digit, and any two swapped. In code B a dash is a digit too.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (&Self { seed, count, pitch }, modulus) = (self, CHECK_LETTERS.len() as u128);
        let (version, numbers, sum) = if pitch == Pitch::default() {
            ('A', format!("{seed}-{count}"), (u128::from(seed) * 1000 + u128::from(count)) % modulus)
        } else {
            let rule = if pitch.rule == Rule::LIFE { String::new() } else { format!("-{}", pitch.rule_number()) };
            let numbers = format!("{seed}-{count}-{}{rule}", pitch.number());
            let sum =
                numbers.chars().fold(1, |sum, it| (sum * 11 + u128::from(it.to_digit(10).unwrap_or(10))) % modulus);
            ('B', numbers, sum)
        };
        write!(f, "{version}{numbers}{}", char::from(CHECK_LETTERS[sum as usize]))
    }
}

impl FromStr for ProblemSet {
    type Err = SetError;

    fn from_str(text: &str) -> Result<Self, SetError> {
        let code = text.to_ascii_uppercase().replace(char::is_whitespace, "").replace(['–', '—', '−'], "-");
        let mut letters = code.chars();
        let (version, check) = letters.next().zip(letters.next_back()).ok_or(SetError::Unreadable)?;
        let numbers: Option<Vec<u64>> = letters.as_str().split('-').map(|number| number.parse().ok()).collect();
        let small = |number: u64| u32::try_from(number).ok();
        let pitched = |seed, count, pitch, rule| {
            let set = Self::new(seed, small(count)?).ok()?;
            let set = Self { pitch: Pitch::of_numbers(small(pitch)?, small(rule)?)?, ..set };
            (set.to_string() == code && set.pitch.generators().is_ok()).then_some(set)
        };
        let set = match (version, numbers.as_deref().ok_or(SetError::Unreadable)?) {
            ('A', &[seed, count]) => small(count)
                .and_then(|count| Self::new(seed, count).ok())
                .filter(|set| set.to_string().ends_with(check)),
            ('B', &[seed, count, pitch]) => pitched(seed, count, pitch, 0),
            ('B', &[seed, count, pitch, rule]) => pitched(seed, count, pitch, rule),
            ('A' | 'B', [_, _, ..]) => None,
            ('C'..='Z', [_, _, ..]) => return Err(SetError::Newer(version)),
            _ => return Err(SetError::Unreadable),
        };
        set.ok_or(SetError::Mistyped)
    }
}

impl TryFrom<String> for ProblemSet {
    type Error = SetError;

    fn try_from(code: String) -> Result<Self, SetError> {
        code.parse()
    }
}

impl From<ProblemSet> for String {
    fn from(set: ProblemSet) -> Self {
        set.to_string()
    }
}
