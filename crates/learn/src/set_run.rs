//! One pupil's progress through a problem set, and their result.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use vivarium_core::Rule;
use vivarium_i18n::{Message, message, tr};

use crate::{Outcome, ProblemSet, ProblemWork, Skill};

/// Identifies a run permanently. A set can be run more than once, by one pupil or by several.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RunKey {
    pub set: ProblemSet,
    pub id: u64,
}

/// One pupil's run through a set. Problems are numbered from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "StoredRun", into = "StoredRun")]
pub struct SetRun {
    pub key: RunKey,
    /// The pupil's name.
    pub name: String,
    /// The number of the problem last shown, or `None` for the result page.
    pub place: Option<usize>,
    problems: BTreeMap<usize, ProblemWork>,
}

impl SetRun {
    pub const SCORING: Message = message!("set-scoring");

    pub fn new(key: RunKey) -> Self {
        Self { key, name: String::new(), place: Some(1), problems: BTreeMap::new() }
    }

    /// Converts version 1's list of outcomes, which two open copies of the game could make longer than the set.
    pub fn of_outcomes(set: ProblemSet, outcomes: Vec<Outcome>) -> Self {
        let problems = (1..=set.count()).zip(outcomes.into_iter().map(ProblemWork::of_outcome)).collect();
        let run = Self { problems, ..Self::new(RunKey { set, id: 0 }) };
        Self { place: run.next_unanswered(0), ..run }
    }

    pub fn work(&self, number: usize) -> ProblemWork {
        self.problems.get(&number).cloned().unwrap_or_default()
    }

    /// Returns the work on a problem, or `None` if the set has no such problem.
    pub fn work_mut(&mut self, number: usize) -> Option<&mut ProblemWork> {
        (1..=self.key.set.count()).contains(&number).then(|| self.problems.entry(number).or_default())
    }

    /// Returns the problems that have never been checked.
    pub fn unanswered(&self) -> impl Iterator<Item = usize> {
        let is_answered = |number: &usize| self.problems.get(number).is_some_and(|work| work.first_check().is_some());
        (1..=self.key.set.count()).filter(move |number| !is_answered(number))
    }

    pub fn next_unanswered(&self, after: usize) -> Option<usize> {
        self.unanswered().find(|&number| number > after)
    }

    /// Returns where a pupil who comes back carries on.
    pub fn place_to_resume(&self) -> Option<usize> {
        self.place
            .and_then(|number| if self.work(number).is_solved() { self.next_unanswered(number) } else { self.place })
    }

    pub fn hints(&self) -> u64 {
        self.problems.values().map(|work| u64::from(work.hints)).sum()
    }

    pub fn score(&self) -> usize {
        self.first_checks().filter(|outcome| outcome.is_clean()).count()
    }

    /// Returns the number of wrong cells for each rule.
    pub fn mistakes(&self) -> Vec<(Skill, u64)> {
        let total = |skill| self.first_checks().filter_map(|it| it.mistakes.get(&skill)).map(|&n| u64::from(n)).sum();
        Skill::all(self.key.set.rule()).into_iter().map(|skill| (skill, total(skill))).collect()
    }

    /// Lists any unanswered problems, such as "Not answered: 2, 7 to 10".
    pub fn gaps(&self) -> Option<String> {
        let numbers = Vec::from_iter(self.unanswered());
        let spans = numbers.chunk_by(|a, b| a + 1 == *b).map(|span| match span {
            [first, _, .., last] => tr!("set-span", first, last),
            few => Vec::from_iter(few.iter().map(usize::to_string)).join(", "),
        });
        (!numbers.is_empty()).then(|| tr!("set-not-answered", numbers = Vec::from_iter(spans).join(", ")))
    }

    /// Returns the result as plain text, to copy.
    pub fn report(&self) -> String {
        let rule = self.key.set.rule();
        let mistakes = self.mistakes().into_iter().map(|(skill, count)| format!("{} {count}", skill.name(rule)));
        let mistakes = Vec::from_iter(mistakes).join(", ");
        let set = if rule == Rule::LIFE {
            self.key.set.to_string()
        } else {
            tr!("set-under-rule", set = self.key.set.to_string(), rule = rule.to_string())
        };
        let name = self.name.trim();
        let score = self.score();
        let count = self.key.set.count();
        let hints = self.hints();
        let gaps = self.gaps().map(|line| line + "\n").unwrap_or_default();
        tr!("set-report", name, set, score, count, hints, mistakes) + "\n" + &gaps
    }

    /// Returns whether one of the two would lose a name or an answer by being merged with the other.
    pub fn contradicts(&self, other: &Self) -> bool {
        let names_differ = self.name != other.name && !self.name.is_empty() && !other.name.is_empty();
        names_differ || self.problems.iter().any(|(&number, work)| work.contradicts(&other.work(number)))
    }

    pub fn merge(&mut self, other: &Self) {
        if other.first_checks().count() > self.first_checks().count() {
            self.place = other.place;
        }
        if self.name.is_empty() {
            self.name.clone_from(&other.name);
        }
        other.problems.iter().for_each(|(&number, work)| self.problems.entry(number).or_default().merge(work));
    }

    fn first_checks(&self) -> impl Iterator<Item = &Outcome> {
        self.problems.values().filter_map(ProblemWork::first_check)
    }
}

/// serde cannot read numbers as keys inside a flattened record, so here they are text.
#[derive(Serialize, Deserialize)]
struct StoredRun {
    set: ProblemSet,
    id: u64,
    name: String,
    place: Option<usize>,
    problems: BTreeMap<String, ProblemWork>,
}

impl From<SetRun> for StoredRun {
    fn from(SetRun { key: RunKey { set, id }, name, place, problems }: SetRun) -> Self {
        let problems = problems.into_iter().map(|(number, work)| (number.to_string(), work)).collect();
        Self { set, id, name, place, problems }
    }
}

impl TryFrom<StoredRun> for SetRun {
    type Error = String;

    fn try_from(StoredRun { set, id, name, place, problems }: StoredRun) -> Result<Self, String> {
        let read = |text: String| {
            let number = text.parse().ok().filter(|number| (1..=set.count()).contains(number));
            number.ok_or_else(|| tr!("set-error-no-problem", set = set.to_string(), number = text))
        };
        let place = place.map(|number| read(number.to_string())).transpose()?;
        let problems =
            problems.into_iter().map(|(text, work)| Ok((read(text)?, work))).collect::<Result<_, String>>()?;
        Ok(Self { key: RunKey { set, id }, name, place, problems })
    }
}
