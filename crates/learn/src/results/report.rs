//! One pupil's result for a set or a pack.

use serde::{Deserialize, Serialize};
use vivarium_i18n::tr;

use super::bits::crc;
use super::code::MOST_SYMBOLS;
use super::{Subject, Tries};
use crate::{Answer, AnswerKind, Challenge, Pack, ProblemWork, SetRun};

/// With these limits, every result fits a code once its first answers are left out.
pub(super) const LONGEST_NAME: usize = 50;
const MOST_TRIES: u32 = 60;
pub(super) const MOST_MARKS: usize = 64;

/// It holds just what its code does, and is stored as that.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Report {
    pub(super) name: String,
    pub(super) subject: Subject,
    /// A hash of the id of the run or of the pupil's progress, or 0 if there is none.
    pub(super) work: u32,
    pub(super) hints: u64,
    pub(super) entries: Vec<Entry>,
}

/// How one problem or challenge went.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Entry {
    pub mark: Mark,
    /// The first answer, if it did not score and is small. Cells are in reading order.
    pub first: Option<Answer>,
    /// The tries at a challenge whose first answer was wrong, and otherwise 0.
    pub tries: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// Right at the first check, which is what scores.
    Right,
    /// Right after a wrong answer, or after a hint that gave part of it away.
    RightLater,
    Wrong,
    Unanswered,
}

impl Mark {
    pub const ALL: [Self; 4] = [Self::Right, Self::RightLater, Self::Wrong, Self::Unanswered];

    pub fn name(self) -> &'static str {
        match self {
            Self::Right => tr!("result-right"),
            Self::RightLater => tr!("result-right-later"),
            Self::Wrong => tr!("result-wrong"),
            Self::Unanswered => tr!("result-unanswered"),
        }
    }

    /// Returns whether it was answered and did not score.
    pub(super) fn is_miss(self) -> bool {
        matches!(self, Self::RightLater | Self::Wrong)
    }
}

impl Report {
    pub fn of_run(run: &SetRun) -> Self {
        let entries = (1..=run.key.set.count()).map(|number| Entry::of_problem(&run.work(number))).collect();
        Self::new(&run.name, Subject::of_set(run.key.set), run.key.id, run.hints(), entries)
    }

    /// `work` gives a challenge's tries, and whether it has been solved.
    pub fn of_pack<'a>(
        pack: &Pack,
        name: &str,
        id: u64,
        work: impl Fn(&Challenge) -> (Option<&'a Tries>, bool),
    ) -> Self {
        let entries = pack.challenges().map(|(_, challenge)| Entry::of_challenge(challenge, work(challenge))).collect();
        Self::new(name, Subject::of_pack(pack), id, 0, entries)
    }

    fn new(name: &str, subject: Subject, id: u64, hints: u64, entries: Vec<Entry>) -> Self {
        let work = if id == 0 { 0 } else { crc(id.to_be_bytes(), u8::BITS) };
        let mut report = Self { name: tidied(name), subject, work, hints, entries };
        for index in (0..report.entries.len()).rev() {
            if report.length() <= MOST_SYMBOLS {
                break;
            }
            report.entries[index].first = None;
        }
        report
    }

    /// Returns the pupil's name, which can be empty.
    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn subject(&self) -> Subject {
        self.subject
    }

    /// Returns whether this is the same work as another result, and at least as far on.
    pub fn continues(&self, earlier: &Self) -> bool {
        let is_same_pupil = if earlier.work == 0 { self.name == earlier.name } else { self.work == earlier.work };
        is_same_pupil
            && self.subject == earlier.subject
            && self.hints >= earlier.hints
            && self.entries.iter().zip(&earlier.entries).all(|(entry, earlier)| entry.continues(earlier))
    }
}

impl Entry {
    pub fn plain(mark: Mark) -> Self {
        Self { mark, first: None, tries: 0 }
    }

    fn of_problem(work: &ProblemWork) -> Self {
        match work.first_check() {
            None => Self::plain(Mark::Unanswered),
            Some(outcome) if outcome.is_clean() => Self::plain(Mark::Right),
            Some(_) => Self::missed(work.is_solved(), work.first_marks.as_ref().map(|marks| marks.to_answer()), 0),
        }
    }

    fn of_challenge(challenge: &Challenge, (tries, is_solved): (Option<&Tries>, bool)) -> Self {
        match tries {
            None => Self::plain(if is_solved { Mark::Right } else { Mark::Unanswered }),
            Some(Tries { passed: true, count: ..=1, .. }) => Self::plain(Mark::Right),
            Some(Tries { first, count, passed }) => {
                let first = (challenge.task.answer_kind() != AnswerKind::Build).then(|| first.clone());
                Self::missed(*passed || is_solved, first, (*count).min(MOST_TRIES))
            }
        }
    }

    fn missed(is_solved: bool, first: Option<Answer>, tries: u32) -> Self {
        let first = first.and_then(|answer| match answer {
            Answer::Cells(mut cells) => {
                cells.sort_by_key(|&(column, row)| (row, column));
                cells.dedup();
                (cells.len() <= MOST_MARKS).then_some(Answer::Cells(cells))
            }
            Answer::Rule(_) => None,
            small => Some(small),
        });
        Self { mark: if is_solved { Mark::RightLater } else { Mark::Wrong }, first, tries }
    }

    fn continues(&self, earlier: &Self) -> bool {
        let can_follow = match earlier.mark {
            Mark::Unanswered => true,
            Mark::Wrong => self.mark.is_miss() && (self.mark == Mark::RightLater || self.tries >= earlier.tries),
            settled => self.mark == settled,
        };
        can_follow && self.first.as_ref().zip(earlier.first.as_ref()).is_none_or(|(ours, theirs)| ours == theirs)
    }
}

/// Makes a name one short line, with single spaces.
pub(super) fn tidied(name: &str) -> String {
    let words = name.split(|it: char| it.is_whitespace() || it.is_control()).filter(|word| !word.is_empty());
    String::from_iter(Vec::from_iter(words).join(" ").chars().take(LONGEST_NAME)).trim_end().into()
}
