//! Text styles, and the formatting of numbers.

use bevy_egui::egui::{Align, FontFamily, FontSelection, text::LayoutJob};
use vivarium_i18n::decimal;

use crate::prelude::*;
pub(crate) use vivarium_core::text::{capitalised, grouped};

pub(crate) const FIGURE_SIZE: f32 = 13.0;

pub(crate) fn strong_family() -> FontFamily {
    FontFamily::Name("strong".into())
}

pub(crate) fn strong(text: impl Into<String>) -> RichText {
    RichText::new(text).family(strong_family())
}

pub(crate) fn quiet(text: impl Into<String>) -> RichText {
    RichText::new(text).small().weak()
}

/// Returns a name and its value as one text, so that a screen reader says them together.
pub(crate) fn named(ui: &Ui, name: &str, value: &str) -> LayoutJob {
    let mut job = LayoutJob::default();
    for part in [RichText::new(format!("{name} ")).weak(), strong(value)] {
        part.size(FIGURE_SIZE).append_to(&mut job, ui.style(), FontSelection::Default, Align::Center);
    }
    job
}

/// Returns at most this many characters of some text, with an ellipsis in the place of the rest.
pub(crate) fn cut_short(words: &str, longest: usize) -> String {
    match words.char_indices().nth(longest.saturating_sub(1)).filter(|_| words.chars().nth(longest).is_some()) {
        Some((end, _)) => format!("{}…", &words[..end]),
        None => words.into(),
    }
}

/// Like [`grouped`], but rounded once it is too long to read.
pub(crate) fn figure(number: u128) -> String {
    if number < 10_u128.pow(30) {
        grouped(number)
    } else {
        decimal(format!("{:.6e}", number as f64)).replace('e', " x 10^")
    }
}
