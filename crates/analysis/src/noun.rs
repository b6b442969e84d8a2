//! What an object is called in a sentence: by its name if it has one, and otherwise by its kind and size.

use vivarium_i18n::{tr, ungrouped};

use crate::{KnownObject, ObjectKind};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Noun {
    Known(&'static KnownObject),
    /// The keyword of its kind, and a still life's population or anything else's period.
    Unnamed(&'static str, u64),
}

impl Noun {
    pub fn unnamed(apgcode: &str) -> Self {
        // An apgcode begins with two letters, and then that figure.
        let figure: String = apgcode.chars().skip(2).take_while(char::is_ascii_digit).collect();
        let kind = ObjectKind::of_apgcode(apgcode).unwrap_or(ObjectKind::StillLife);
        Self::Unnamed(kind.keyword(), figure.parse().unwrap_or_default())
    }

    pub fn singular(self) -> String {
        match self {
            Self::Known(known) => known.title().into(),
            Self::Unnamed(kind, figure) => tr!("noun-unnamed", kind, figure = ungrouped(figure)),
        }
    }

    /// Writes it with its article, such as "a loaf".
    pub fn indefinite(self) -> String {
        match self {
            Self::Known(known) => known.indefinite_title().into(),
            Self::Unnamed(kind, figure) => tr!("noun-unnamed-indefinite", kind, figure = ungrouped(figure)),
        }
    }

    pub fn plural(self) -> String {
        match self {
            Self::Known(known) => known.plural_title().into(),
            Self::Unnamed(kind, figure) => tr!("noun-unnamed-plural", kind, figure = ungrouped(figure)),
        }
    }

    /// Writes it with a number, such as "1 loaf" or "2 loaves".
    pub fn counted(self, count: u64) -> String {
        match self {
            Self::Known(known) => tr!("noun-known-counted", count, name = known.title(), plural = known.plural_title()),
            Self::Unnamed(kind, figure) => tr!("noun-unnamed-counted", count, kind, figure = ungrouped(figure)),
        }
    }
}
