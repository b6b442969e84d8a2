//! Reads Fluent files, and finds what each message uses.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey};

use crate::File;

const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

#[derive(Clone, Default)]
pub struct Uses<'a> {
    pub variables: BTreeSet<&'a str>,
    /// The ids of other messages.
    pub references: BTreeSet<&'a str>,
    /// Each variable that chooses by keyword, with the keywords.
    pub selectors: BTreeSet<(&'a str, BTreeSet<&'a str>)>,
}

#[derive(Default)]
pub struct Messages<'a>(pub BTreeMap<&'a str, Uses<'a>>);

impl<'a> Messages<'a> {
    /// Reads files that will be joined, and notes what is wrong with each on its own, and any id that is repeated.
    pub fn read(files: impl IntoIterator<Item = &'a File>, faults: &mut Vec<String>) -> Self {
        let mut messages = BTreeMap::new();
        for File { path, text } in files {
            let resource = fluent_syntax::parser::parse(text.as_str()).unwrap_or_else(|(parsed, errors)| {
                let line = |at: usize| text.bytes().take(at).filter(|&byte| byte == b'\n').count() + 1;
                faults.extend(
                    errors.iter().map(|error| format!("{path}:{}: syntax error: {error}", line(error.pos.start))),
                );
                parsed
            });
            for entry in resource.body {
                match entry {
                    Entry::Message(message) => {
                        let (id, mut uses) = (message.id.name, Uses::default());
                        let is_plain = message.value.is_some_and(|pattern| uses.add_pattern(&pattern));
                        if !is_plain || !message.attributes.is_empty() {
                            faults.push(format!("{path}: {id} has an attribute, a term or a function"));
                        }
                        if messages.insert(id, uses).is_some() {
                            faults.push(format!("{path}: {id} is repeated"));
                        }
                    }
                    Entry::Term(term) => faults.push(format!("{path}: -{} is a term", term.id.name)),
                    _ => {}
                }
            }
        }
        Self(messages)
    }

    /// Returns what a message uses, together with the messages that it refers to, which are given the same arguments.
    pub fn all_uses(&self, id: &str) -> Option<Uses<'a>> {
        let mut all = self.0.get(id)?.clone();
        let mut waiting = Vec::from_iter(all.references.clone());
        while let Some(id) = waiting.pop() {
            let uses = self.0.get(id).cloned().unwrap_or_default();
            all.variables.extend(uses.variables);
            all.selectors.extend(uses.selectors);
            waiting.extend(uses.references.into_iter().filter(|id| all.references.insert(id)));
        }
        Some(all)
    }
}

/// These return whether there is only the part of Fluent that the project uses.
impl<'a> Uses<'a> {
    fn add_pattern(&mut self, pattern: &Pattern<&'a str>) -> bool {
        pattern.elements.iter().all(|element| match element {
            PatternElement::TextElement { .. } => true,
            PatternElement::Placeable { expression } => self.add_expression(expression),
        })
    }

    fn add_expression(&mut self, expression: &Expression<&'a str>) -> bool {
        match expression {
            Expression::Inline(inline) => self.add_inline(inline),
            Expression::Select { selector, variants } => {
                let keys = BTreeSet::from_iter(variants.iter().filter_map(|variant| match variant.key {
                    VariantKey::Identifier { name } => Some(name),
                    VariantKey::NumberLiteral { .. } => None,
                }));
                if let InlineExpression::VariableReference { id } = selector
                    && keys.iter().any(|key| !PLURALS.contains(key))
                {
                    self.selectors.insert((id.name, keys));
                }
                self.add_inline(selector) && variants.iter().all(|variant| self.add_pattern(&variant.value))
            }
        }
    }

    fn add_inline(&mut self, inline: &InlineExpression<&'a str>) -> bool {
        match inline {
            InlineExpression::VariableReference { id } => _ = self.variables.insert(id.name),
            InlineExpression::MessageReference { id, attribute: None } => _ = self.references.insert(id.name),
            InlineExpression::Placeable { expression } => return self.add_expression(expression),
            InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. } => {}
            _ => return false,
        }
        true
    }
}
