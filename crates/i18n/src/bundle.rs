//! One language's parsed messages.

use std::collections::HashMap;
use std::{borrow::Cow, sync::Mutex};

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};

use crate::{Language, signed};

pub(crate) struct Bundle {
    messages: FluentBundle<FluentResource>,
    /// The messages that have no arguments, and yet are not one piece of the source. Each is leaked once.
    joined: Mutex<HashMap<String, &'static str>>,
}

impl Bundle {
    /// Parses what it can. The tests make sure that the project's own files have nothing else.
    pub fn parse(language: Language, source: String) -> Self {
        let mut messages = FluentBundle::new_concurrent(Vec::from_iter(language.code().parse()));
        // egui would draw the marks that isolate an argument's direction.
        messages.set_use_isolating(false);
        messages.set_formatter(Some(|value, _| match value {
            FluentValue::Number(number) if number.options.use_grouping => Some(signed(number.value as i64)),
            _ => None,
        }));
        messages.add_resource_overriding(FluentResource::try_new(source).unwrap_or_else(|(parsed, _)| parsed));
        Self { messages, joined: Mutex::default() }
    }

    pub fn format(&self, id: &str, arguments: Option<&FluentArgs>) -> Option<Cow<'_, str>> {
        Some(self.messages.format_pattern(self.messages.get_message(id)?.value()?, arguments, &mut Vec::new()))
    }

    pub fn text(&'static self, id: &str) -> Option<&'static str> {
        Some(match self.format(id, None)? {
            Cow::Borrowed(text) => text,
            Cow::Owned(text) => self.joined.lock().ok()?.entry(id.into()).or_insert_with(|| text.leak()),
        })
    }
}
