//! The words that the game can show. A check that some words are absent means something only if they are among these.

use std::{cell::RefCell, collections::BTreeSet, fs, sync::LazyLock};

thread_local! {
    /// Each test has a thread of its own.
    static SEEN: RefCell<BTreeSet<String>> = RefCell::default();
}

/// The English messages, and what stands between quotation marks in the product's code and assets.
static LITERALS: LazyLock<Vec<String>> = LazyLock::new(|| {
    let paths = ["src/**/*.rs", "crates/*/src/**/*.rs", "assets/**/*.ron"].map(|it| glob::glob(it).unwrap());
    let sources = Vec::from_iter(paths.into_iter().flatten().map(|path| fs::read_to_string(path.unwrap()).unwrap()));
    let code = sources.iter().flat_map(|source| source.lines()).filter(|line| !line.trim_start().starts_with("//"));
    let paths = ["locales/en/*.ftl", "crates/**/*.ftl"].map(|it| glob::glob(it).unwrap());
    let english = Vec::from_iter(paths.into_iter().flatten().map(|path| fs::read_to_string(path.unwrap()).unwrap()));
    let messages = english.iter().flat_map(|file| file.lines()).filter(|line| !line.starts_with('#'));
    let messages = messages.map(|line| line.split_once(" = ").map_or(line, |(_, text)| text));
    code.flat_map(|line| line.split('"').skip(1).step_by(2)).chain(messages).map(with_empty_braces).collect()
});

fn with_empty_braces(text: &str) -> String {
    text.split(['{', '}']).step_by(2).collect::<Vec<_>>().join("{}")
}

pub(super) fn note_seen(text: String) {
    SEEN.with_borrow_mut(|seen| seen.insert(text));
}

pub(super) fn can_be_shown(words: &str) -> bool {
    let has_them = |text: &String| text.contains(&with_empty_braces(words));
    SEEN.with_borrow(|seen| seen.iter().any(has_them)) || LITERALS.iter().any(has_them)
}

#[test]
fn only_words_that_the_game_has_can_be_looked_for_in_vain() {
    assert!(can_be_shown("Recall Initial") && !can_be_shown("Recall the Initial"));
    assert!(can_be_shown("Open {Wink}") && !can_be_shown("Unwrap {Wink}") && !can_be_shown("Open Wink"));
    note_seen("Open Wink".into());
    assert!(can_be_shown("n Win"));
}
