//! The languages that Vivarium speaks.

use serde::{Deserialize, Serialize};

use crate::Translation;

/// A language. It is stored as its code.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "String", into = "&str")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Language {
    #[default]
    English,
    German,
    Spanish,
    French,
    Portuguese,
}

impl Language {
    /// Every language, in the order of their own names.
    pub const ALL: [Self; 5] = [Self::German, Self::English, Self::Spanish, Self::French, Self::Portuguese];

    /// Returns the language that this thread writes in.
    pub fn current() -> Self {
        Translation::current().map_or(Self::English, Translation::language)
    }

    /// Returns the first language that Vivarium speaks among some tags, such as `pt-BR` or `de_AT.UTF-8`, or else English.
    pub fn preferred(tags: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let spoken = |tag: &str| {
            let code = tag.split(['-', '_', '.']).next()?;
            Self::ALL.into_iter().find(|language| language.code().eq_ignore_ascii_case(code))
        };
        tags.into_iter().find_map(|tag| spoken(tag.as_ref())).unwrap_or_default()
    }

    /// Returns its ISO 639-1 code, which is also the name of its folder in `locales/`.
    pub fn code(self) -> &'static str {
        self.code_and_name().0
    }

    /// Returns its name in the language itself.
    pub fn name(self) -> &'static str {
        self.code_and_name().1
    }

    fn code_and_name(self) -> (&'static str, &'static str) {
        match self {
            Self::English => ("en", "English"),
            Self::German => ("de", "Deutsch"),
            Self::Spanish => ("es", "Español"),
            Self::French => ("fr", "Français"),
            Self::Portuguese => ("pt", "Português"),
        }
    }
}

impl From<String> for Language {
    fn from(code: String) -> Self {
        Self::preferred([code])
    }
}

impl From<Language> for &str {
    fn from(language: Language) -> Self {
        language.code()
    }
}
