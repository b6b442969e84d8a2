//! Tracks how well a player knows each rule, and picks what to ask next.

use std::collections::{BTreeMap, VecDeque};

use serde::{Deserialize, Serialize};
use vivarium_core::{Cell, Edges, Grid, Rule, Size};

use crate::{Level, Prediction, Quiz, Skill, dice::StableRng, problem::Generator};

/// A rule is judged on the last few problems that used it.
const REMEMBERED: usize = 6;
/// How many times likelier a rule is to be aimed at when it has been missed every time lately.
const MISSED_RULE_WEIGHT: u64 = 13;
const CANDIDATES: usize = 10;

/// How one problem went at its first check.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    /// For each rule that came up, the number of cells that were wrong.
    pub mistakes: BTreeMap<Skill, u32>,
    pub hints: u32,
}

impl Outcome {
    pub fn of(problem: &Prediction, marks: &Grid, hints: u32) -> Self {
        let mut mistakes = BTreeMap::new();
        for cell in problem.explanations() {
            let wrong = marks.get(cell.cell) != problem.changes().get(cell.cell);
            if wrong || cell.takes_thought() {
                cell.skills().for_each(|skill| *mistakes.entry(skill).or_default() += u32::from(wrong));
            }
        }
        Self { mistakes, hints }
    }

    /// Returns whether a hint gave part of the answer away.
    fn was_helped(&self) -> bool {
        self.hints >= Quiz::REVEALING_HINT
    }

    /// Returns whether the answer was right, with no hint that gave part of it away.
    pub fn is_clean(&self) -> bool {
        !self.was_helped() && self.mistakes.values().all(|&count| count == 0)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mastery {
    level: Level,
    /// The number of problems solved at the first check at this level.
    clean: u32,
    /// For each rule, whether each recent problem got it right, oldest first.
    recent: BTreeMap<Skill, VecDeque<bool>>,
}

impl Mastery {
    pub const CLEAN_TO_RISE: u32 = 3;

    pub fn level(&self) -> Level {
        self.level
    }

    pub fn clean(&self) -> u32 {
        self.clean.min(Self::CLEAN_TO_RISE)
    }

    pub fn set_level(&mut self, level: Level) {
        (self.level, self.clean) = (level, 0);
    }

    /// Returns how many times a rule was got right lately, and the highest possible score.
    pub fn score(&self, skill: Skill) -> (usize, usize) {
        (self.lately(skill, true), REMEMBERED)
    }

    /// Records a practice problem, which counts towards the next level.
    pub fn record(&mut self, outcome: &Outcome) {
        self.record_skills(outcome);
        self.clean = self.clean() + u32::from(outcome.is_clean());
        if let Some(harder) = self.level.harder().filter(|_| self.clean >= Self::CLEAN_TO_RISE) {
            self.set_level(harder);
        }
    }

    /// Records a problem that may be of any level, such as a set's, and so leaves the level as it is.
    pub fn record_skills(&mut self, outcome: &Outcome) {
        // Marking nothing gets two of the rules right by default, so those are credited only in a right answer.
        let is_earned =
            |skill| outcome.is_clean() || !outcome.was_helped() && !matches!(skill, Skill::Survival | Skill::NoBirth);
        for (&skill, &mistakes) in outcome.mistakes.iter().filter(|&(&skill, &count)| count > 0 || is_earned(skill)) {
            let recent = self.recent.entry(skill).or_default();
            recent.push_back(mistakes == 0);
            recent.drain(..recent.len().saturating_sub(REMEMBERED));
        }
    }

    /// Takes the higher level, and for each rule the better record. Neither has dates, so they cannot be interleaved.
    pub fn merge(&mut self, other: &Self) {
        (self.level, self.clean) = (self.level, self.clean).max((other.level, other.clean));
        let worth = |recent: &VecDeque<bool>| (recent.iter().filter(|&&right| right).count(), recent.len());
        for (&skill, theirs) in &other.recent {
            let ours = self.recent.entry(skill).or_default();
            if worth(theirs) > worth(ours) {
                ours.clone_from(theirs);
            }
        }
    }

    /// Picks a skill, favouring those that have been missed, and then a problem that uses it often.
    ///
    /// At a level that an [unsuitable](crate::check_rule) rule has no problems for, it gives a lone cell.
    pub fn next_problem(&self, seed: u64, last: Option<&Grid>, rule: Rule) -> Prediction {
        let starts_gently = *self == Self::default() && last.is_none() && !rule.next(true, 0);
        let Some(general) = Generator::of_level(rule, self.level).filter(|_| !starts_gently) else {
            let mut lone_cell = Grid::new(Size::clamped(5, 5), Edges::Finite);
            lone_cell.set(Cell::new(2, 2), true);
            return Prediction::new(lone_cell, rule);
        };
        let mut dice = StableRng::new(seed);
        let weight = |skill| 1 + (MISSED_RULE_WEIGHT - 1) * self.lately(skill, false) as u64 / REMEMBERED as u64;
        let weighted: Vec<Skill> = (Skill::all(rule).into_iter().filter(|&skill| self.level.can_test(skill)))
            .flat_map(|skill| (0..weight(skill)).map(move |_| skill))
            .collect();
        let aim = *dice.pick(&weighted);
        let richness = |problem: &Prediction| {
            let uses = problem.explanations().filter(|cell| cell.takes_thought() && cell.skills().any(|it| it == aim));
            (Some(problem.board()) != last, uses.count())
        };
        let mut best_of = |generator: &Generator, first: Option<Prediction>| {
            let first = first.unwrap_or_else(|| generator.problem(&mut dice));
            (0..CANDIDATES).fold(first, |best, _| std::cmp::max_by_key(generator.problem(&mut dice), best, richness))
        };
        let best = best_of(&general, None);
        // The levels were made for Life. Under another rule, a skill can be too rare to turn up by chance.
        let is_lacking = rule != Rule::LIFE && richness(&best).1 == 0;
        match is_lacking.then(|| Generator::new(rule, self.level, self.level.edges(), Some(aim))).flatten() {
            Some(aimed) => best_of(&aimed, Some(best)),
            None => best,
        }
    }

    fn lately(&self, skill: Skill, right: bool) -> usize {
        self.recent
            .get(&skill)
            .map_or(0, |recent| recent.iter().rev().take(REMEMBERED).filter(|&&it| it == right).count())
    }
}
