//! The messages of a language other than English, and the choice of one for each thread.

use std::cell::Cell;

use crate::{Language, Separators, bundle::Bundle};

thread_local! {
    /// Not one for the whole process, since tests in different languages run side by side.
    static CURRENT: Cell<Option<&'static Translation>> = const { Cell::new(None) };
}

/// Every crate's messages in one language.
pub struct Translation {
    language: Language,
    source: String,
    bundle: Bundle,
    separators: Separators,
}

impl Translation {
    /// Parses the text of a language's Fluent files. It is never freed, so do this once for each language.
    pub fn parse(language: Language, source: String) -> &'static Self {
        let bundle = Bundle::parse(language, source.clone());
        let mark = |id| bundle.format(id, None)?.chars().next();
        let english = Separators::ENGLISH;
        let fewest_digits = mark("number-fewest-grouped-digits").and_then(|digit| digit.to_digit(10));
        let separators = Separators {
            group: mark("number-group-separator").unwrap_or(english.group),
            decimal: mark("number-decimal-separator").unwrap_or(english.decimal),
            fewest_digits: fewest_digits.map_or(english.fewest_digits, |digits| digits as usize),
        };
        Box::leak(Box::new(Self { language, source, bundle, separators }))
    }

    /// Returns this thread's translation, or `None` for English.
    pub fn current() -> Option<&'static Self> {
        CURRENT.get()
    }

    /// Makes this thread write in a translation, or with `None` in English.
    pub fn set(translation: Option<&'static Self>) {
        CURRENT.set(translation);
    }

    /// Returns the language that it is in.
    pub fn language(&self) -> Language {
        self.language
    }

    /// Returns the text that it was parsed from, for a worker that has its own memory.
    pub fn source(&self) -> &str {
        &self.source
    }

    pub(crate) fn bundle(&self) -> &Bundle {
        &self.bundle
    }

    pub(crate) fn separators(&self) -> Separators {
        self.separators
    }
}

/// Translates text whose English is in a data file rather than a catalogue, such as a lesson or a pattern's name.
pub fn translated<'a>(id: &str, english: &'a str) -> &'a str {
    Translation::current().and_then(|translation| translation.bundle.text(id)).unwrap_or(english)
}

/// Does some work in English, for text that is stored or that other programs read.
pub fn in_english<T>(work: impl FnOnce() -> T) -> T {
    let before = CURRENT.take();
    let result = work();
    CURRENT.set(before);
    result
}
