//! Text styles and figures.

use bevy_egui::egui::{FontFamily, RichText};

pub(super) fn strong_family() -> FontFamily {
    FontFamily::Name("strong".into())
}

pub(crate) fn strong(text: impl Into<String>) -> RichText {
    RichText::new(text).family(strong_family())
}

pub(crate) fn quiet(text: impl Into<String>) -> RichText {
    RichText::new(text).small().weak()
}

/// With a comma between thousands.
pub(crate) fn grouped(number: impl Into<u128>) -> String {
    match number.into() {
        number @ ..1000 => number.to_string(),
        number => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// Like [`grouped`], but rounded once it is too long to read.
pub(crate) fn figure(number: u128) -> String {
    if number < 10_u128.pow(30) { grouped(number) } else { format!("{:.6e}", number as f64).replace('e', " x 10^") }
}
