//! A crate's English messages, and the name of one of them.

use std::{fmt, sync::OnceLock};

use fluent_bundle::FluentArgs;

use crate::{Language, Translation, bundle::Bundle};

/// A crate's messages in English. They are parsed when the first is needed.
pub struct Catalogue {
    source: &'static str,
    bundle: OnceLock<Bundle>,
}

impl Catalogue {
    /// Takes the text of a Fluent file.
    pub const fn new(source: &'static str) -> Self {
        Self { source, bundle: OnceLock::new() }
    }

    fn bundle(&self) -> &Bundle {
        self.bundle.get_or_init(|| Bundle::parse(Language::English, self.source.into()))
    }
}

/// A message that has yet to be written in any language. Its `Display` is its [text](Message::text).
#[derive(Clone, Copy)]
pub struct Message {
    catalogue: &'static Catalogue,
    id: &'static str,
}

impl Message {
    /// Use [`message!`](crate::message) instead, so that the tests can check the id.
    pub const fn new(catalogue: &'static Catalogue, id: &'static str) -> Self {
        Self { catalogue, id }
    }

    /// Writes it in this thread's language, or in English if that lacks it.
    pub fn text(self) -> &'static str {
        self.bundles().find_map(|bundle| bundle.text(self.id)).unwrap_or(self.id)
    }

    /// Writes it with arguments. Use [`tr!`](crate::tr) instead, so that the tests can check them.
    pub fn with(self, arguments: &FluentArgs) -> String {
        self.bundles().find_map(|bundle| bundle.format(self.id, Some(arguments))).unwrap_or(self.id.into()).into()
    }

    fn bundles(self) -> impl Iterator<Item = &'static Bundle> {
        let english = std::iter::once_with(move || self.catalogue.bundle());
        Translation::current().map(Translation::bundle).into_iter().chain(english)
    }
}

impl PartialEq for Message {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl fmt::Debug for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id)
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.text())
    }
}
