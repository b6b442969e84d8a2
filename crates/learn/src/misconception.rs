//! Common misunderstandings of the rules, and which of them explains a wrong answer.

use vivarium_core::{Cell, Edges, Grid, Rule};

use crate::{every_cell, explain::AROUND, next_generation};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Misconception {
    ForgetsWrap,
    ForgetsBirths,
    ForgetsCrowding,
    CountsItself,
    IgnoresDiagonals,
    OneAtATime,
}

impl Misconception {
    /// Every misconception, likeliest first, since several can give the same answer.
    pub const ALL: [Self; 6] = [
        Self::ForgetsWrap,
        Self::ForgetsBirths,
        Self::ForgetsCrowding,
        Self::CountsItself,
        Self::IgnoresDiagonals,
        Self::OneAtATime,
    ];

    /// Returns the misconception that gives exactly this wrong next generation, if there is one.
    pub fn behind(board: &Grid, answer: &Grid, rule: Rule) -> Option<Self> {
        // Marking nothing is evidence of forgetting something, not of miscounting.
        let likely = if answer == board { &Self::ALL[..3] } else { &Self::ALL };
        likely
            .iter()
            .copied()
            .find(|it| it.apply(board, rule) == *answer)
            .filter(|_| *answer != next_generation(board, rule))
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
                Self::ForgetsCrowding if alive => count >= 2,
                _ => rule.next(alive, count),
            };
            next.set(cell, lives);
        }
        next
    }

    pub fn advice(self) -> &'static str {
        match self {
            Self::ForgetsWrap => {
                "Your answer would be right if the edges were walls. Here they wrap: cells on opposite edges are \
                 neighbours."
            }
            Self::ForgetsBirths => {
                "Your answer would be right if nothing were ever born. Check the dead cells too: one with exactly 3 \
                 live neighbours comes to life."
            }
            Self::ForgetsCrowding => {
                "Your answer would be right if cells never died of overcrowding. More than 3 live neighbours is too \
                 many."
            }
            Self::CountsItself => {
                "Your answer would be right if a cell counted itself. Count only the eight cells around it."
            }
            Self::IgnoresDiagonals => {
                "Your answer would be right if diagonals did not count. A cell has eight neighbours, corners included."
            }
            Self::OneAtATime => {
                "Your answer would be right if cells changed one at a time. They all change at once, so count on the \
                 board as it is now and ignore your own marks."
            }
        }
    }
}
