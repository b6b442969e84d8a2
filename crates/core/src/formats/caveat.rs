//! Warns of what other programs will get wrong about a board that is saved in some format.

use vivarium_i18n::tr;

use super::Format;
use crate::{Automaton, Rect, Topology};

/// What other programs may get wrong about a board that is saved in some format.
#[derive(Debug, PartialEq, derive_more::Display)]
#[display("{words}; a .{} file avoids that", better.extension())]
pub struct Caveat {
    /// The warning, as a sentence without its capital letter or full stop.
    pub words: String,
    /// A format that every program would read correctly.
    pub better: Format,
}

impl Format {
    /// Returns what other programs would get wrong in this format, if anything. `live` bounds the live cells.
    pub fn caveat(self, rule: &Automaton, topology: Topology, live: Option<Rect>) -> Option<Caveat> {
        let is_bounded = topology != Topology::PLANE;
        let has_place = |at: i128| i32::try_from(at).is_ok();
        let is_far =
            live.is_some_and(|Rect { first, last }| ![first.x, first.y, last.x, last.y].into_iter().all(has_place));
        let (is_life, name) = (*rule == Automaton::LIFE, rule.to_string());
        let words = match self {
            Self::Rle | Self::Life106 if is_far => tr!("caveat-far").into(),
            Self::Plaintext | Self::Life106 if rule.states() > 2 => return None,
            Self::Macrocell | Self::PlainRle if rule.rule_file().is_some() && !is_far => {
                tr!("caveat-rule-file", rule = name)
            }
            Self::Plaintext | Self::Life106 => match (is_life, is_bounded) {
                (false, true) => tr!("caveat-rule-and-edges", rule = name),
                (false, false) => tr!("caveat-rule", rule = name),
                (true, true) => tr!("caveat-edges").into(),
                (true, false) => return None,
            },
            Self::PlainRle if is_bounded => tr!("caveat-no-edges").into(),
            _ => return None,
        };
        Some(Caveat { words, better: if is_far { Self::Macrocell } else { Self::Rle } })
    }
}
