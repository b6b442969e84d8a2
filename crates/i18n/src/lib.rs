//! Messages, plurals and numbers in the player's language, by way of [Fluent](https://projectfluent.org).
//!
//! A crate that has text keeps its English in a [`Catalogue`] called `MESSAGES`, at its root, and writes messages with
//! [`tr!`]. They come out in English unless the thread has been given a [`Translation`], which only the game does.
//!
//! ```
//! use vivarium_i18n::{Catalogue, Language, Translation, tr};
//!
//! static MESSAGES: Catalogue = Catalogue::new("cells = { $count ->\n [one] 1 cell\n *[other] { $count } cells\n}");
//!
//! fn main() {
//!     assert_eq!(tr!("cells", count = 1200), "1,200 cells");
//!     let german = "cells = { $count } Zellen\nnumber-group-separator = .";
//!     Translation::set(Some(Translation::parse(Language::German, german.into())));
//!     assert_eq!(tr!("cells", count = 1200), "1.200 Zellen");
//! }
//! ```
//!
//! This crate serves Vivarium's own programs and changes with them.

mod argument;
mod bundle;
mod catalogue;
mod language;
mod number;
mod translation;

pub use argument::{Argument, ungrouped};
pub use catalogue::{Catalogue, Message};
pub use fluent_bundle::FluentArgs;
pub use language::Language;
pub use number::{Separators, decimal, grouped, signed};
pub use translation::{Translation, in_english, translated};

/// Names a [`Message`] of the calling crate, for a table or a constant.
#[macro_export]
#[expect(clippy::crate_in_macro_def, reason = "each crate has its own catalogue")]
macro_rules! message {
    ($id:literal) => {
        $crate::Message::new(&crate::MESSAGES, $id)
    };
}

/// Writes a message of the calling crate: a `&'static str` if it has no arguments, and otherwise a `String`.
///
/// An argument is `name = value`, or a variable's name alone. Whole numbers choose plurals and are grouped in
/// thousands, so pass one as text or [`ungrouped`] to keep it plain.
#[macro_export]
macro_rules! tr {
    ($id:literal) => {
        $crate::message!($id).text()
    };
    ($id:literal, $($name:ident $(= $value:expr)?),+ $(,)?) => {{
        let mut arguments = $crate::FluentArgs::new();
        $(arguments.set(stringify!($name), $crate::Argument::to_value(&$crate::tr!(@value $name $($value)?)));)+
        $crate::message!($id).with(&arguments)
    }};
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}
