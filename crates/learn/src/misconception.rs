//! Common misunderstandings of the rules, and which of them explains a wrong answer.

use vivarium_core::{Cell, Edges, Grid, Rule};

use crate::{Skill, every_cell, explain::AROUND, next_generation, skill::neighbours};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
        // Marking nothing is evidence of forgetting something, not of miscounting.
        let is_likely =
            |it| answer != board || !matches!(it, Self::CountsItself | Self::IgnoresDiagonals | Self::OneAtATime);
        let found = Self::all(rule).into_iter().find(|&it| is_likely(it) && it.apply(board, rule) == *answer);
        found.filter(|_| *answer != next_generation(board, rule))
    }

    /// Returns the next generation as someone with this misconception would predict it.
    pub fn apply(self, board: &Grid, rule: Rule) -> Grid {
        let wraps = board.edges() == Edges::Wrapped && self != Self::ForgetsWrap;
        let mut next = board.clone();
        for cell in every_cell(board.size()) {
            let (seen, alive) = (if self == Self::OneAtATime { &next } else { board }, board.get(cell));
            let around = (AROUND.iter().filter(|(dx, dy)| self != Self::IgnoresDiagonals || dx * dy == 0))
                .map(|(dx, dy)| Cell::new(cell.x + dx, cell.y + dy))
                .filter(|&place| seen.get(if wraps { board.size().wrap(place) } else { place }));
            let count = around.count() as u32 + u32::from(alive && self == Self::CountsItself);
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

    pub fn advice(self, rule: Rule) -> String {
        let (belief, truth) = match self {
            Self::FollowsLife => (
                "under Conway's rule",
                format!("This rule is different. {} {}", Skill::Birth.statement(rule), Skill::Survival.statement(rule)),
            ),
            Self::ForgetsWrap => {
                ("if the edges were walls", "Here they wrap: cells on opposite edges are neighbours.".into())
            }
            Self::ForgetsBirths => (
                "if nothing were ever born",
                match Skill::Birth.counts(rule).as_slice() {
                    [] => Skill::Birth.statement(rule),
                    counts => format!("Check the dead cells too: one with {} comes to life.", neighbours(counts)),
                },
            ),
            Self::ForgetsCrowding => ("if cells never died of overcrowding", Skill::Overcrowding.statement(rule)),
            Self::CountsItself => ("if a cell counted itself", "Count only the eight cells around it.".into()),
            Self::IgnoresDiagonals => {
                ("if diagonals did not count", "A cell has eight neighbours, corners included.".into())
            }
            Self::OneAtATime => (
                "if cells changed one at a time",
                "They all change at once, so count on the board as it is now and ignore your own marks.".into(),
            ),
        };
        format!("Your answer would be right {belief}. {truth}")
    }
}
