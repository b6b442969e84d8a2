//! The tasks that an author can choose from, without their numbers and pictures.

use serde::{Deserialize, Serialize};
use vivarium_i18n::tr;

use crate::AnswerKind;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum TaskKind {
    Vanish,
    StillLife,
    Oscillator,
    Spaceship,
    Hit,
    Make,
    Parent,
    Eater,
    Circuit,
    Count,
    Predict,
    Land,
    Fate,
    Period,
    Lifespan,
    Growth,
    Rule,
}

impl TaskKind {
    /// Every task, with those that build a pattern first.
    pub const ALL: [Self; 17] = {
        use TaskKind::*;
        [
            Vanish, StillLife, Oscillator, Spaceship, Hit, Make, Parent, Eater, Circuit, Count, Predict, Land, Fate,
            Period, Lifespan, Growth, Rule,
        ]
    };

    pub fn name(self) -> &'static str {
        self.words().0
    }

    /// Says in one sentence what the player has to do.
    pub fn description(self) -> &'static str {
        self.words().1
    }

    pub fn answer_kind(self) -> AnswerKind {
        match self {
            Self::Count => AnswerKind::Neighbours,
            Self::Period | Self::Lifespan | Self::Growth => AnswerKind::Number,
            Self::Fate => AnswerKind::Fate,
            Self::Predict | Self::Land => AnswerKind::Marks,
            Self::Rule => AnswerKind::Rule,
            _ => AnswerKind::Build,
        }
    }

    pub(super) fn builds(self) -> bool {
        self.answer_kind() == AnswerKind::Build
    }

    /// Returns whether the player draws on the board.
    pub(super) fn needs_open_cells(self) -> bool {
        self.builds() || self == Self::Rule
    }

    pub(super) fn needs_target(self) -> bool {
        matches!(self, Self::Count | Self::Hit | Self::Parent | Self::Make)
    }

    fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Vanish => (tr!("draft-vanish-name"), tr!("draft-vanish-description")),
            Self::StillLife => (tr!("draft-still-life-name"), tr!("draft-still-life-description")),
            Self::Oscillator => (tr!("draft-oscillator-name"), tr!("draft-oscillator-description")),
            Self::Spaceship => (tr!("draft-spaceship-name"), tr!("draft-spaceship-description")),
            Self::Hit => (tr!("draft-hit-name"), tr!("draft-hit-description")),
            Self::Make => (tr!("draft-make-name"), tr!("draft-make-description")),
            Self::Parent => (tr!("draft-parent-name"), tr!("draft-parent-description")),
            Self::Eater => (tr!("draft-eater-name"), tr!("draft-eater-description")),
            Self::Circuit => (tr!("draft-circuit-name"), tr!("draft-circuit-description")),
            Self::Count => (tr!("draft-count-name"), tr!("draft-count-description")),
            Self::Predict => (tr!("draft-predict-name"), tr!("draft-predict-description")),
            Self::Land => (tr!("draft-land-name"), tr!("draft-land-description")),
            Self::Fate => (tr!("draft-fate-name"), tr!("draft-fate-description")),
            Self::Period => (tr!("draft-period-name"), tr!("draft-period-description")),
            Self::Lifespan => (tr!("draft-lifespan-name"), tr!("draft-lifespan-description")),
            Self::Growth => (tr!("draft-growth-name"), tr!("draft-growth-description")),
            Self::Rule => (tr!("draft-rule-name"), tr!("draft-rule-description")),
        }
    }
}
