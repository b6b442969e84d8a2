//! Common misunderstandings of the rules, and which of them explains a wrong answer.

use vivarium_core::{Cell, Edges, Grid, Rule};
use vivarium_i18n::tr;

use crate::{
    Answer, Challenge, Skill, Task, difference, every_cell, explain::AROUND, next_generation, skill::alternatives,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Misconception {
    FollowsLife,
    ForgetsWrap,
    ForgetsBirths,
    ForgetsCrowding,
    CountsItself,
    IgnoresDiagonals,
    OneAtATime,
}

impl Misconception {
    /// Returns the misconceptions that someone can hold under a rule, likeliest first, since several can give the same
    /// answer.
    pub fn all(rule: Rule) -> Vec<Self> {
        let occurs = |skill: Skill| !skill.counts(rule).is_empty();
        let cases = [
            (Self::FollowsLife, rule != Rule::LIFE),
            (Self::ForgetsWrap, true),
            (Self::ForgetsBirths, occurs(Skill::Birth)),
            (Self::ForgetsCrowding, occurs(Skill::Overcrowding)),
            (Self::CountsItself, true),
            (Self::IgnoresDiagonals, true),
            (Self::OneAtATime, true),
        ];
        cases.into_iter().filter_map(|(misconception, applies)| applies.then_some(misconception)).collect()
    }

    /// Returns the misconception that gives exactly this wrong next generation, if there is one.
    pub fn behind(board: &Grid, answer: &Grid, rule: Rule) -> Option<Self> {
        Self::all_behind(board, answer, rule).first().copied()
    }

    pub(super) fn all_behind(board: &Grid, answer: &Grid, rule: Rule) -> Vec<Self> {
        if *answer == next_generation(board, rule) {
            return Vec::new();
        }
        // Marking nothing is evidence of forgetting something, not of miscounting.
        let is_likely =
            |it| answer != board || !matches!(it, Self::CountsItself | Self::IgnoresDiagonals | Self::OneAtATime);
        Self::all(rule).into_iter().filter(|&it| is_likely(it) && it.apply(board, rule) == *answer).collect()
    }

    /// Returns the misconceptions that give exactly this wrong answer to a Predict or a Count, likeliest first.
    pub fn all_behind_answer(challenge: &Challenge, answer: &Answer) -> Vec<Self> {
        let board = &challenge.board;
        match (&challenge.task, answer, challenge.simple_rule()) {
            (Task::Predict, Answer::Cells(_), Some(rule)) => {
                Self::all_behind(board, &difference(board, &challenge.clicked_in(answer)), rule)
            }
            (Task::Count { .. }, &Answer::Number(number), _) if !challenge.passes(answer) => {
                let target = challenge.target();
                let gives_it = |it: &Self| target.live_cells().any(|cell| i64::from(it.count(board, cell)) == number);
                [Self::ForgetsWrap, Self::CountsItself, Self::IgnoresDiagonals].into_iter().filter(gives_it).collect()
            }
            _ => Vec::new(),
        }
    }

    /// Returns the next generation as someone with this misconception would predict it.
    pub fn apply(self, board: &Grid, rule: Rule) -> Grid {
        let mut next = board.clone();
        for cell in every_cell(board.size()) {
            let count = self.count(if self == Self::OneAtATime { &next } else { board }, cell);
            let alive = board.get(cell);
            let lives = match self {
                Self::ForgetsBirths if !alive => false,
                Self::ForgetsCrowding if Skill::deciding(alive, count, rule) == Skill::Overcrowding => true,
                Self::FollowsLife => Rule::LIFE.next(alive, count),
                _ => rule.next(alive, count),
            };
            next.set(cell, lives);
        }
        next
    }

    /// Returns a cell's live neighbours as someone with this misconception would count them.
    fn count(self, board: &Grid, cell: Cell) -> u32 {
        let wraps = board.edges() == Edges::Wrapped && self != Self::ForgetsWrap;
        let around = (AROUND.iter().filter(|(dx, dy)| self != Self::IgnoresDiagonals || dx * dy == 0))
            .map(|(dx, dy)| Cell::new(cell.x + dx, cell.y + dy))
            .filter(|&place| board.get(if wraps { board.size().wrap(place) } else { place }));
        around.count() as u32 + u32::from(self == Self::CountsItself && board.get(cell))
    }

    /// Returns a short phrase for a table, such as "Forgets births".
    pub fn name(self) -> &'static str {
        match self {
            Self::FollowsLife => tr!("misconception-follows-life"),
            Self::ForgetsWrap => tr!("misconception-forgets-wrap"),
            Self::ForgetsBirths => tr!("misconception-forgets-births"),
            Self::ForgetsCrowding => tr!("misconception-forgets-crowding"),
            Self::CountsItself => tr!("misconception-counts-itself"),
            Self::IgnoresDiagonals => tr!("misconception-ignores-diagonals"),
            Self::OneAtATime => tr!("misconception-one-at-a-time"),
        }
    }

    pub fn advice(self, rule: Rule) -> String {
        let (choices, others, last) = alternatives(&Skill::Birth.counts(rule));
        match self {
            Self::FollowsLife => tr!(
                "advice-follows-life",
                birth = Skill::Birth.statement(rule),
                survival = Skill::Survival.statement(rule)
            ),
            Self::ForgetsWrap => tr!("advice-forgets-wrap").into(),
            Self::ForgetsBirths => tr!("advice-forgets-births", choices, others, last),
            Self::ForgetsCrowding => tr!("advice-forgets-crowding", statement = Skill::Overcrowding.statement(rule)),
            Self::CountsItself => tr!("advice-counts-itself").into(),
            Self::IgnoresDiagonals => tr!("advice-ignores-diagonals").into(),
            Self::OneAtATime => tr!("advice-one-at-a-time").into(),
        }
    }
}
