//! A report as JSON. `docs/search.md` describes the fields.

use serde::{Deserialize, Serialize};
use vivarium_core::Automaton;
use vivarium_i18n::tr;

use super::{Find, GrowingSoup, LongLife, SearchError, SearchReport, SoupRange, SoupSearch, SoupSymmetry, ranges};
use crate::ObjectKind;

const FORMAT: &str = "vivarium-search";
const VERSION: u64 = 1;
const MOST_RAREST: usize = 10;

#[derive(Serialize, Deserialize)]
pub(super) struct Fields {
    format: String,
    version: u64,
    rule: String,
    rule_file: Option<String>,
    symmetry: SoupSymmetry,
    ranges: Vec<SoupRange>,
    soups: u64,
    objects: Vec<Find>,
    /// This repeats some of `objects`, and is not read back.
    #[serde(default)]
    rarest: Vec<Find>,
    longest: Vec<LongLife>,
    growing: Vec<GrowingSoup>,
    unresolved: Vec<String>,
}

impl SearchReport {
    /// Returns the report as its file has it.
    pub fn to_json(&self) -> String {
        serde_json::to_string_pretty(self).expect("its fields are all text and numbers") + "\n"
    }

    /// Reads a report from the JSON that it serialises to.
    pub fn read(json: &[u8]) -> Result<Self, SearchError> {
        #[derive(Deserialize)]
        struct Label {
            format: Option<String>,
            version: Option<u64>,
        }
        let json = encoding_rs::UTF_8.decode(json).0;
        let refuse = |error: serde_json::Error| SearchError::NotAReport(error.to_string());
        match serde_json::from_str(&json).map_err(refuse)? {
            Label { format, .. } if format.as_deref() != Some(FORMAT) => {
                Err(SearchError::NotAReport(format!("its \"format\" is not \"{FORMAT}\"")))
            }
            Label { version: Some(version), .. } if version > VERSION => Err(SearchError::Newer(version)),
            _ => serde_json::from_str::<Fields>(&json).map_err(refuse)?.try_into(),
        }
    }
}

impl From<SearchReport> for Fields {
    fn from(report: SearchReport) -> Self {
        Self {
            format: FORMAT.into(),
            version: VERSION,
            rule: report.rule.to_string(),
            rule_file: report.rule.rule_file().map(String::from),
            symmetry: report.symmetry,
            soups: report.soups(),
            objects: report.finds().into_iter().cloned().collect(),
            rarest: report.rarest().into_iter().take(MOST_RAREST).cloned().collect(),
            ranges: report.ranges,
            longest: report.longest,
            growing: report.growing,
            unresolved: report.unresolved,
        }
    }
}

impl TryFrom<Fields> for SearchReport {
    type Error = SearchError;

    fn try_from(fields: Fields) -> Result<Self, SearchError> {
        let rule =
            fields.rule_file.map_or_else(|| fields.rule.parse(), |file| Automaton::from_rule_file(file.as_bytes()));
        let rule = rule.map_err(|error| SearchError::NotAReport(error.to_string()))?;
        let empty = Self::new(&SoupSearch::new("", fields.symmetry, rule)?);
        fields.ranges.iter().try_for_each(|range| SoupSearch::numbers(range.first, range.soups).map(drop))?;
        let twice = |_| SearchError::NotAReport(tr!("soup-counted-twice").into());
        let mut report = Self { ranges: ranges::joined(fields.ranges).map_err(twice)?, ..empty.clone() };
        if report.soups() != fields.soups {
            return Err(SearchError::NotAReport(tr!("soup-wrong-total").into()));
        }
        for Find { apgcode, name, count, samples } in fields.objects {
            if ObjectKind::of_apgcode(&apgcode).is_none() || count == 0 || samples.is_empty() {
                let apgcode = String::from_iter(apgcode.chars().take(40));
                return Err(SearchError::NotAReport(tr!("soup-incomplete-object", apgcode)));
            }
            report.note_objects(&apgcode, name.as_deref(), count, samples);
        }
        report.merge(Self {
            longest: fields.longest,
            growing: fields.growing,
            unresolved: fields.unresolved,
            ..empty
        })?;
        Ok(report)
    }
}
