//! Help's glossary of the game's terms.

use vivarium_i18n::Message as Wording;

use crate::scenes::prelude::*;

#[rustfmt::skip]
static WORDS: [(Wording, &[(Wording, Wording)]); 3] = [
    (message!("help-words-board"), &[
        (message!("help-word-generation"), message!("help-word-generation-meaning")),
        (message!("help-word-population"), message!("help-word-population-meaning")),
        (message!("help-word-grid"), message!("help-word-grid-meaning")),
        (message!("help-word-edges"), message!("help-word-edges-meaning")),
        (message!("help-word-plane"), message!("help-word-plane-meaning")),
        (message!("help-word-rule"), message!("help-word-rule-meaning")),
        (message!("help-word-state"), message!("help-word-state-meaning")),
        (message!("help-word-envelope"), message!("help-word-envelope-meaning")),
        (message!("help-word-speed"), message!("help-word-speed-meaning")),
        (message!("help-word-world"), message!("help-word-world-meaning")),
        (message!("help-word-stamp"), message!("help-word-stamp-meaning")),
        (message!("help-word-seed"), message!("help-word-seed-meaning")),
    ]),
    (message!("help-words-patterns"), &[
        (message!("help-word-still-life"), message!("help-word-still-life-meaning")),
        (message!("help-word-oscillator"), message!("help-word-oscillator-meaning")),
        (message!("help-word-period"), message!("help-word-period-meaning")),
        (message!("help-word-spaceship"), message!("help-word-spaceship-meaning")),
        (message!("help-word-ship-speed"), message!("help-word-ship-speed-meaning")),
        (message!("help-word-phase"), message!("help-word-phase-meaning")),
        (message!("help-word-lane"), message!("help-word-lane-meaning")),
        (message!("help-word-gun"), message!("help-word-gun-meaning")),
        (message!("help-word-puffer"), message!("help-word-puffer-meaning")),
        (message!("help-word-eater"), message!("help-word-eater-meaning")),
        (message!("help-word-settled"), message!("help-word-settled-meaning")),
        (message!("help-word-census"), message!("help-word-census-meaning")),
    ]),
    (message!("help-words-files"), &[
        (message!("help-word-rle"), message!("help-word-rle-meaning")),
        (message!("help-word-apgcode"), message!("help-word-apgcode-meaning")),
        (message!("help-word-golly"), message!("help-word-golly-meaning")),
    ]),
];

pub(crate) fn meaning_of(word: &str) -> Option<&'static str> {
    WORDS
        .iter()
        .flat_map(|(_, words)| *words)
        .find(|(known, _)| known.text() == word)
        .map(|(_, meaning)| meaning.text())
}

pub(super) fn show(ui: &mut Ui, columns: usize) {
    ui.set_max_width(ui.available_width() - 12.0);
    for (title, words) in WORDS {
        section(ui, title.text());
        for row in words.chunks(columns) {
            ui.columns(columns, |columns| {
                columns.iter_mut().zip(row).for_each(|(ui, &(word, meaning))| entry(ui, word.text(), meaning.text()));
            });
        }
    }
}

fn entry(ui: &mut Ui, word: &str, meaning: &str) {
    ui.vertical(|ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        ui.label(text::strong(word).size(13.0).color(ui.visuals().hyperlink_color));
        ui.label(RichText::new(meaning).size(13.0));
    });
}
