//! How hard a problem is.

use serde::{Deserialize, Serialize};
use vivarium_core::Edges;
use vivarium_i18n::tr;

use crate::Skill;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Level {
    #[default]
    OneCell,
    SmallShapes,
    BiggerShapes,
    WrappedEdges,
    Crowds,
}

impl Level {
    pub const ALL: [Self; 5] = [Self::OneCell, Self::SmallShapes, Self::BiggerShapes, Self::WrappedEdges, Self::Crowds];

    pub fn name(self) -> &'static str {
        match self {
            Self::OneCell => tr!("level-one-cell"),
            Self::SmallShapes => tr!("level-small-shapes"),
            Self::BiggerShapes => tr!("level-bigger-shapes"),
            Self::WrappedEdges => tr!("level-wrapped-edges"),
            Self::Crowds => tr!("level-crowds"),
        }
    }

    pub fn harder(self) -> Option<Self> {
        Self::ALL.get(self as usize + 1).copied()
    }

    pub fn easier(self) -> Option<Self> {
        Self::ALL.get((self as usize).checked_sub(1)?).copied()
    }

    pub(super) fn edges(self) -> Edges {
        if self >= Self::WrappedEdges { Edges::Wrapped } else { Edges::Finite }
    }

    pub(super) fn can_test(self, skill: Skill) -> bool {
        match skill {
            Skill::Overcrowding => self > Self::OneCell,
            Skill::Wrapping => self.edges() == Edges::Wrapped,
            _ => true,
        }
    }
}
