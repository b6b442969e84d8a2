//! Keeps the rule files that the player brings, and finds them again for patterns and typed rules.

use std::path::Path;

use bevy::prelude::*;
use vivarium_core::{Blob, formats};
use vivarium_session::{jobs::RuleSources, records::RuleFiles};

use super::browsing::post_in;
use crate::platform::{self, Storage};
use crate::{prelude::*, saved::Saved};

/// Returns whether a file is a rule file that has no pattern with it.
pub(super) fn is_rule_file(file: &[u8]) -> bool {
    // Only the start is decoded, since a pattern file can be huge.
    encoding_rs::UTF_8.decode(&file[..file.len().min(256)]).0.trim_start().starts_with("@RULE")
        && post_in(file).is_none_or(|text| formats::patterns_in(&text).is_empty())
}

/// Reads a rule file, and keeps it unless it is built in.
pub(super) fn keep(file: &[u8], kept: &mut Saved<RuleFiles>) -> Result<Automaton, SessionError> {
    let rule = Automaton::from_rule_file(file).map_err(|error| SessionError::Io(error.to_string()))?;
    if let Some(text) = rule.rule_file().map(String::from) {
        let (name, now) = (rule.to_string(), platform::milliseconds_since_1970());
        kept.change(move |kept| kept.keep(&name, &text, now));
    }
    Ok(rule)
}

/// Returns the places to look for a rule file. `nearby` are those that came along with the pattern.
pub(crate) fn rule_sources(
    pattern: Option<&Path>,
    nearby: &[(String, Blob)],
    kept: &RuleFiles,
    storage: &Storage,
) -> RuleSources {
    let nearby = (!nearby.is_empty()).then(|| (tr!("files-rules-nearby").into(), nearby.to_vec()));
    let kept = kept.rules.iter().map(|(name, text)| (name.clone(), text.as_bytes().into())).collect();
    let given = nearby.into_iter().chain([(tr!("files-rules-kept").into(), kept)]).collect();
    RuleSources { folders: storage.rule_folders(pattern), given }
}
