//! A class's results for one set or pack, side by side.

use std::{cmp::Reverse, collections::BTreeMap};

use vivarium_core::{Automaton, Cell, Grid};
use vivarium_i18n::{decimal, signed, tr};

use super::{Mark, Report, Subject, report::Entry};
use crate::{Answer, AnswerKind, Challenge, Level, Misconception, Pack, Prediction, difference};

#[derive(Clone, Debug, PartialEq)]
pub struct ClassTable {
    pub title: String,
    pub subject: Subject,
    pub columns: Vec<Column>,
    /// Sorted by name.
    pub rows: Vec<PupilRow>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Column {
    /// The number of the problem or challenge.
    pub heading: String,
    /// The challenge's title, or the problem's level.
    pub title: String,
    /// The pupils who were right at the first check.
    pub right: usize,
    pub answered: usize,
    /// Whether that was fewer than half of those who answered.
    pub is_hard: bool,
    pub board: Option<(Grid, Automaton)>,
    /// The right marks, if it is answered with marks.
    pub solution: Option<Grid>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PupilRow {
    /// The pupil's name, or words that say there is none.
    pub name: String,
    pub code: String,
    /// The answers that were right at the first check.
    pub score: usize,
    /// Whether everything was answered, rightly or not.
    pub is_finished: bool,
    /// The hints taken in a set. Those in a pack are not counted.
    pub hints: u64,
    pub answers: Vec<PupilAnswer>,
    /// How many first answers each misconception explains, commonest first.
    pub misconceptions: Vec<(Misconception, usize)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PupilAnswer {
    pub mark: Mark,
    /// The marks at the first check.
    pub marks: Option<Grid>,
    /// The first number or fate, or else the tries that a challenge took.
    pub words: Option<String>,
    pub misconception: Option<Misconception>,
}

/// What a column asked.
enum Question<'a> {
    Problem(Box<Prediction>, Level),
    Challenge(&'a Challenge),
    Unknown,
}

impl ClassTable {
    /// Returns a table for each set or pack, beginning with that of the last report. `packs` are those at hand.
    ///
    /// It makes each set's problems, so it is too slow to call for every frame.
    pub fn all(reports: &[Report], packs: &[&Pack]) -> Vec<Self> {
        let mut classes: Vec<(Subject, Vec<&Report>)> = Vec::new();
        for report in reports.iter().rev() {
            match classes.iter_mut().find(|(subject, _)| *subject == report.subject) {
                None => classes.push((report.subject, vec![report])),
                Some((_, class)) if class.iter().any(|kept| kept.continues(report)) => {}
                Some((_, class)) => {
                    class.retain(|kept| !report.continues(kept));
                    class.push(report);
                }
            }
        }
        classes.iter().map(|(subject, class)| Self::new(*subject, class, packs)).collect()
    }

    fn new(subject: Subject, reports: &[&Report], packs: &[&Pack]) -> Self {
        let (title, questions) = questions_of(subject, packs);
        let mut rows = Vec::from_iter(reports.iter().map(|report| PupilRow::new(report, &questions)));
        rows.sort_by_cached_key(|row| (sort_key(&row.name), row.code.clone()));
        let column = |(index, question): (usize, &Question)| {
            let count = |mark| rows.iter().filter(|row| row.answers[index].mark == mark).count();
            let (right, answered) = (count(Mark::Right), rows.len() - count(Mark::Unanswered));
            let (title, board) = match question {
                Question::Problem(it, level) => (level.name().into(), Some((it.board().clone(), it.rule().into()))),
                Question::Challenge(it) => (it.title.clone(), Some((it.board.clone(), it.rule.clone()))),
                Question::Unknown => (numbered(subject, index + 1), None),
            };
            let (heading, solution) = ((index + 1).to_string(), question.solution());
            Column { heading, title, right, answered, is_hard: 2 * right < answered, board, solution }
        };
        Self { title, subject, columns: questions.iter().enumerate().map(column).collect(), rows }
    }

    /// Returns each misconception in the class with the pupils who showed it, commonest first.
    pub fn misconceptions(&self) -> Vec<(Misconception, Vec<&PupilRow>)> {
        let holders = |held| self.rows.iter().filter(move |row| row.misconceptions.iter().any(|it| it.0 == held));
        let counts = tally(self.rows.iter().flat_map(|row| row.misconceptions.iter().map(|it| it.0)));
        counts.into_iter().map(|(misconception, _)| (misconception, holders(misconception).collect())).collect()
    }

    /// Returns a few sentences on who finished, the average, the hard problems and the commonest misconception.
    pub fn summary(&self) -> String {
        let pupils = self.rows.len();
        let finished = self.rows.iter().filter(|row| row.is_finished).count();
        let tenths = (10 * self.rows.iter().map(|row| row.score).sum::<usize>() + pupils / 2) / pupils.max(1);
        let mut sentences = vec![
            tr!("class-summary-finished", finished, pupils),
            tr!("class-summary-average", average = decimal(tenths as f64 / 10.0), count = self.columns.len()),
        ];
        let hard = Vec::from_iter(self.columns.iter().filter(|it| it.is_hard).map(|it| it.heading.as_str()));
        if !hard.is_empty() {
            sentences.push(tr!("class-summary-hard", count = hard.len(), numbers = hard.join(", ")));
        }
        if let Some((misconception, holders)) = self.misconceptions().first() {
            sentences.push(tr!("class-summary-misconception", name = misconception.name(), pupils = holders.len()));
        }
        sentences.join(" ")
    }
}

impl PupilRow {
    fn new(report: &Report, questions: &[Question]) -> Self {
        let asked = || report.entries.iter().zip(questions);
        let suspects = Vec::from_iter(asked().map(|(entry, question)| question.misconceptions_behind(entry)));
        // Several can give the same answer, and then the pupil's other answers show which one they hold.
        let evidence = tally(suspects.iter().flatten().copied());
        let answer = |((entry, question), suspects): ((&Entry, &Question), &Vec<Misconception>)| {
            let misconception = evidence.iter().map(|it| it.0).find(|it| suspects.contains(it));
            question.answer(entry, report.subject, misconception)
        };
        let answers = Vec::from_iter(asked().zip(&suspects).map(answer));
        Self {
            name: if report.name.is_empty() { tr!("class-no-name") } else { &report.name }.into(),
            code: report.code(),
            score: answers.iter().filter(|it| it.mark == Mark::Right).count(),
            is_finished: answers.iter().all(|it| it.mark != Mark::Unanswered),
            hints: report.hints,
            misconceptions: tally(answers.iter().filter_map(|it| it.misconception)),
            answers,
        }
    }
}

impl Question<'_> {
    fn solution(&self) -> Option<Grid> {
        match self {
            Self::Problem(problem, _) => Some(problem.changes().clone()),
            Self::Challenge(challenge) => self.marks_in(&challenge.solution),
            Self::Unknown => None,
        }
    }

    fn marks_in(&self, answer: &Answer) -> Option<Grid> {
        match (self, answer) {
            (Self::Problem(problem, _), Answer::Cells(cells)) => {
                let mut marks = Grid::new(problem.board().size(), problem.board().edges());
                cells.iter().for_each(|&(x, y)| marks.set(Cell::new(i64::from(x) - 1, i64::from(y) - 1), true));
                Some(marks)
            }
            (Self::Challenge(it), Answer::Cells(_)) if it.task.answer_kind() == AnswerKind::Marks => {
                Some(it.clicked_in(answer))
            }
            _ => None,
        }
    }

    fn misconceptions_behind(&self, entry: &Entry) -> Vec<Misconception> {
        let Some(first) = &entry.first else { return Vec::new() };
        match (self, self.marks_in(first)) {
            (Self::Problem(it, _), Some(marks)) => {
                Misconception::all_behind(it.board(), &difference(it.board(), &marks), it.rule())
            }
            (Self::Challenge(challenge), _) => Misconception::all_behind_answer(challenge, first),
            _ => Vec::new(),
        }
    }

    fn answer(&self, entry: &Entry, subject: Subject, misconception: Option<Misconception>) -> PupilAnswer {
        let &Entry { mark, ref first, tries } = entry;
        let first = match self {
            Self::Challenge(challenge) if mark == Mark::Right => Some(&challenge.solution),
            _ => first.as_ref(),
        };
        let marks = if mark == Mark::Right { self.solution() } else { first.and_then(|it| self.marks_in(it)) };
        let words = match first {
            _ if mark == Mark::Unanswered => None,
            Some(&Answer::Number(number)) => Some(signed(number)),
            Some(Answer::Fate(fate)) => Some(fate.name().into()),
            _ if subject.is_pack() => Some(tr!("class-tries", tries = tries.max(1))),
            _ => {
                (mark.is_miss() && marks.is_some() && marks == self.solution()).then(|| tr!("class-with-hints").into())
            }
        };
        PupilAnswer { mark, marks, words, misconception }
    }
}

/// Returns a subject's title and what it asked, so far as those are known here.
fn questions_of<'a>(subject: Subject, packs: &[&'a Pack]) -> (String, Vec<Question<'a>>) {
    if let Some(set) = subject.set() {
        let problems = set.problems().into_iter().zip(set.levels_used());
        (
            tr!("set-title", set = set.to_string()),
            problems.map(|(it, level)| Question::Problem(it.into(), level)).collect(),
        )
    } else if let Some(pack) = packs.iter().find(|pack| Subject::of_pack(pack) == subject) {
        (pack.title.clone(), pack.challenges().map(|(_, challenge)| Question::Challenge(challenge)).collect())
    } else {
        let title = if subject.is_pack() { tr!("class-unknown-pack") } else { tr!("class-unknown-set") };
        (title.into(), (0..subject.count).map(|_| Question::Unknown).collect())
    }
}

/// Returns a name such as "Problem 3".
pub(super) fn numbered(subject: Subject, number: usize) -> String {
    if subject.is_pack() { tr!("class-challenge", number) } else { tr!("class-problem", number) }
}

fn tally(misconceptions: impl Iterator<Item = Misconception>) -> Vec<(Misconception, usize)> {
    let mut counts = BTreeMap::new();
    misconceptions.for_each(|it| *counts.entry(it).or_default() += 1);
    let mut counts = Vec::from_iter(counts);
    counts.sort_by_key(|&(_, count)| Reverse(count));
    counts
}

/// Ignores capitals and the accents of western Europe, and puts "Pupil 2" before "Pupil 10".
fn sort_key(name: &str) -> String {
    const FROM_A_GRAVE: &[u8; 32] = b"aaaaaaaceeeeiiiidnooooo/ouuuuyty";
    let unaccented = |letter: char| match letter {
        'à'..='ÿ' => char::from(FROM_A_GRAVE[letter as usize - 'à' as usize]),
        _ => letter,
    };
    let letters = Vec::from_iter(name.chars().flat_map(char::to_lowercase).map(unaccented));
    let runs = letters.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()).map(String::from_iter);
    runs.map(|run| if run.starts_with(|it: char| it.is_ascii_digit()) { format!("{run:0>12}") } else { run }).collect()
}
