//! What a challenge can ask for, and the answers that it can be given.

use serde::{Deserialize, Serialize};
use vivarium_i18n::tr;

use super::{Input, Output};

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Task {
    Count {
        column: u16,
        row: u16,
    },
    Predict,
    Land {
        generations: u32,
    },
    Fate,
    Period,
    Lifespan,
    Growth {
        generations: u32,
    },
    StillLife {
        #[serde(default)]
        by: u32,
        #[serde(default)]
        least_cells: u32,
    },
    Oscillator {
        period: u32,
        #[serde(default)]
        by: u32,
    },
    Spaceship {
        period: u32,
        right: i32,
        down: i32,
    },
    Vanish {
        #[serde(default)]
        from: u32,
        by: u32,
    },
    Parent {
        generations: u32,
        target: Vec<String>,
    },
    Make {
        shape: Vec<String>,
        by: u32,
    },
    Hit {
        column: u16,
        row: u16,
        width: u16,
        height: u16,
        by: u32,
    },
    Eater {
        by: u32,
        #[serde(default)]
        period: u32,
    },
    /// The challenge's rule is hidden, and is to be found by experiment.
    Rule,
    Circuit {
        inputs: Vec<Input>,
        outputs: Vec<Output>,
        #[serde(default)]
        from: u32,
        by: u32,
        every: Option<u32>,
    },
}

/// How a task is answered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnswerKind {
    /// A neighbour count, from 0 to 8.
    Neighbours,
    Number,
    Fate,
    /// Marks over a board that stays as it is.
    Marks,
    /// Changes to the board.
    Build,
    /// A birth/survival rule.
    Rule,
}

impl Task {
    pub fn answer_kind(&self) -> AnswerKind {
        match self {
            Self::Count { .. } => AnswerKind::Neighbours,
            Self::Period | Self::Lifespan | Self::Growth { .. } => AnswerKind::Number,
            Self::Fate => AnswerKind::Fate,
            Self::Predict | Self::Land { .. } => AnswerKind::Marks,
            Self::Rule => AnswerKind::Rule,
            _ => AnswerKind::Build,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Answer {
    Number(i64),
    Fate(Fate),
    /// The cells clicked, as column and row of the picture, from 1. In the margin they can be 0 or less.
    Cells(Vec<(i16, i16)>),
    /// A birth/survival rule, such as `B36/S23`.
    Rule(String),
}

impl Answer {
    /// The answer that changes or marks nothing.
    pub const NO_CELLS: Self = Self::Cells(Vec::new());

    pub fn cells(&self) -> &[(i16, i16)] {
        if let Self::Cells(cells) = self { cells } else { &[] }
    }

    /// Returns the answer with its cells that much further right and down, as for a picture with that much less margin.
    pub(crate) fn moved(&self, by: i16) -> Self {
        match self {
            Self::Cells(cells) => Self::Cells(cells.iter().map(|&(column, row)| (column + by, row + by)).collect()),
            other => other.clone(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fate {
    Dies,
    Settles,
    Oscillates,
    Travels,
}

impl Fate {
    pub const ALL: [Self; 4] = [Self::Dies, Self::Settles, Self::Oscillates, Self::Travels];

    pub fn name(self) -> &'static str {
        match self {
            Self::Dies => tr!("answer-fate-dies"),
            Self::Settles => tr!("answer-fate-settles"),
            Self::Oscillates => tr!("answer-fate-oscillates"),
            Self::Travels => tr!("answer-fate-travels"),
        }
    }
}
