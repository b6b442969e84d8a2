//! A made-up translation, which is English in capitals with German numbers. What it misses stays in small letters.

use vivarium_i18n::{Language, Translation};

const NUMBERS: &str = "number-group-separator = .\nnumber-decimal-separator = ,\n";

/// Makes this thread write the messages of some Fluent files in capitals.
pub fn write_in_capitals(files: &[&str]) {
    let source = String::from_iter(files.iter().flat_map(|file| file.lines()).map(in_capitals));
    Translation::set(Some(Translation::parse(Language::German, source + NUMBERS)));
}

/// Makes this thread write numbers as French does.
pub fn write_french_numbers() {
    let source = "number-group-separator = { \"\\u202F\" }\nnumber-decimal-separator = ,";
    Translation::set(Some(Translation::parse(Language::French, source.into())));
}

fn in_capitals(line: &str) -> String {
    // The text of a line follows its id, its variant's key or the end of a selector.
    let mut is_text = false;
    let letters = line.chars().map(|letter| {
        is_text = (is_text || "=]}".contains(letter)) && letter != '{';
        if is_text { letter.to_ascii_uppercase() } else { letter }
    });
    letters.chain(['\n']).collect()
}

/// Fails if a text has a word in small letters, other than some that are never translated.
#[track_caller]
pub fn assert_translated(text: &str, kept: &[&str]) {
    let rest = kept.iter().fold(text.to_owned(), |rest, kept| rest.replace(kept, ""));
    assert!(!rest.as_bytes().windows(2).any(|pair| pair.iter().all(u8::is_ascii_lowercase)), "{text}");
}
