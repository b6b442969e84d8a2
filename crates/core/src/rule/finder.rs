//! Finds the rule that a name stands for.

use std::{io, sync::Arc};

use vivarium_i18n::tr;

use super::{Automaton, Rule, RuleError, file, notation};

/// Reads the file with a given name. It returns `None` if there is no such file.
type ReadFile = dyn Fn(&str) -> io::Result<Option<Vec<u8>>> + Send + Sync;

/// Reads rules, and looks for their rule files in the places that it has been given.
///
/// ```
/// use vivarium_core::RuleFinder;
///
/// let file = "@RULE Fade\n@TABLE\nn_states:3\nneighborhood:oneDimensional\nsymmetries:none\n1,0,0,2\n2,0,0,0";
/// let mut finder = RuleFinder::default();
/// finder.add("in my notes", move |name| Ok((name == "Fade.rule").then(|| file.into())));
/// assert_eq!(finder.find("Fade")?.states(), 3);
/// let error = finder.find("Glow").unwrap_err();
/// assert_eq!(error.to_string(), "the rule Glow is not built in, and there is no Glow.rule in my notes");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Default)]
pub struct RuleFinder {
    places: Vec<(String, Arc<ReadFile>)>,
}

impl RuleFinder {
    /// Adds a place to search after the others. `place` names it in messages, and `read` gets a bare file name.
    pub fn add(&mut self, place: &str, read: impl Fn(&str) -> io::Result<Option<Vec<u8>>> + Send + Sync + 'static) {
        self.places.push((place.into(), Arc::new(read)));
    }

    /// Adds a place to search before the others.
    pub(crate) fn add_first(
        &mut self,
        place: &str,
        read: impl Fn(&str) -> io::Result<Option<Vec<u8>>> + Send + Sync + 'static,
    ) {
        self.add(place, read);
        self.places.rotate_right(1);
    }

    /// Reads a rule in any notation, or else finds its rule file. The built-in files are tried last.
    pub fn find(&self, text: &str) -> Result<Automaton, RuleError> {
        let text = text.trim();
        // Golly does not know these nicknames, so to its users they can only mean a file.
        let is_nickname = Rule::NAMED[1..].iter().any(|(name, _)| name.eq_ignore_ascii_case(text));
        let written = match notation::read(text) {
            Some(Ok(automaton)) if !is_nickname => return Ok(automaton),
            written => written,
        };
        if !is_file_name(text) {
            return written.unwrap_or_else(|| Err(RuleError::Unknown(text.chars().take(60).collect())));
        }
        for (place, read) in &self.places {
            let refuse = |cause: String| RuleError::Invalid(text.into(), cause);
            let bytes = read(&format!("{text}.rule"))
                .map_err(|error| refuse(tr!("rule-file-unreadable", place, cause = error.to_string())))?;
            // A file that only gives colours or icons goes with a rule that is defined elsewhere.
            let Some(automaton) = bytes.map(|bytes| file::read(&bytes)).transpose()?.flatten() else { continue };
            return match automaton.to_string() {
                name if name.eq_ignore_ascii_case(text) => Ok(automaton),
                name => Err(refuse(tr!("rule-file-misnamed", place, name))),
            };
        }
        let places = || self.places.iter().map(|(place, _)| place.clone()).collect();
        file::built_in(text).or(written).unwrap_or_else(|| Err(RuleError::Missing(text.into(), places())))
    }
}

/// Returns whether a name is safe to look for, as one that came from a stranger's file must be.
pub(super) fn is_file_name(name: &str) -> bool {
    let is_allowed = |c: char| c.is_alphanumeric() || "-_+.()".contains(c);
    name.starts_with(char::is_alphanumeric) && name.len() <= 240 && name.chars().all(is_allowed)
}
