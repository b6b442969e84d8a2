//! What a search has found, and how two reports are added.

use std::{cmp::Reverse, collections::BTreeMap, ops::Range};

use serde::{Deserialize, Serialize};
use vivarium_core::Automaton;
use vivarium_i18n::{in_english, tr};

use super::{SearchError, Soup, SoupRange, SoupSearch, SoupSymmetry, ranges};
use crate::{Growth, GrowthType, ObjectKind, growth, noun::Noun, titles::title_of};

pub(super) const MOST_SAMPLES: usize = 5;
const MOST_LONG_LIVES: usize = 10;

/// The results of some soups under one rule and symmetry. They do not depend on the order in which the soups were run.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "super::file::Fields", try_from = "super::file::Fields")]
pub struct SearchReport {
    pub(super) rule: Automaton,
    pub(super) symmetry: SoupSymmetry,
    pub(super) ranges: Vec<SoupRange>,
    pub(super) finds: BTreeMap<String, Find>,
    pub(super) longest: Vec<LongLife>,
    pub(super) growing: Vec<GrowingSoup>,
    pub(super) unresolved: Vec<String>,
}

/// All the copies of one object that soups have left.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Find {
    /// The object's apgcode.
    pub apgcode: String,
    /// The object's name in English, if it has one.
    pub name: Option<String>,
    /// The number of copies.
    pub count: u64,
    /// The ids of the first five soups that left one.
    pub samples: Vec<String>,
}

/// A soup that took long to settle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LongLife {
    /// The soup's id.
    pub soup: String,
    /// The first generation from which everything repeats.
    pub lifespan: u64,
}

/// A soup that keeps growing. None of its objects are counted, since there is no end to them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GrowingSoup {
    /// The soup's id.
    pub soup: String,
    /// What makes it grow, if that is known.
    #[serde(rename = "type")]
    pub growth_type: Option<GrowthType>,
    /// The generations in one cycle of its growth.
    pub period: u64,
    /// Its growth in a few English words, such as "Puffer, c/12 diagonal, period 288".
    pub description: String,
}

impl Find {
    /// Returns the object's name or else a description, such as "still life of 14 cells".
    pub fn title(&self) -> String {
        self.name.as_deref().map_or_else(|| Noun::unnamed(&self.apgcode).singular(), |name| title_of(name).into())
    }
}

impl GrowingSoup {
    pub(super) fn new(soup: String, growth: &Growth) -> Self {
        let description = in_english(|| growth.headline());
        Self { soup, growth_type: growth.growth_type, period: growth.period, description }
    }

    /// Returns its description in this thread's language.
    pub fn title(&self) -> String {
        // A report has the speed only in the description, between the type and the period.
        let speed = match Vec::from_iter(self.description.split(", "))[..] {
            [_, speed, _] => speed.split_once(' ').map(|(speed, slope)| tr!("motion-speed", speed, slope)),
            _ => None,
        };
        growth::headline(self.growth_type, speed, self.period)
    }
}

/// Returns the key that sorts the ids of one seed by their numbers.
fn id_order(id: &str) -> (usize, String) {
    (id.len(), id.into())
}

impl SearchReport {
    /// Creates an empty report for a search.
    pub fn new(search: &SoupSearch) -> Self {
        let (ranges, finds, longest, growing, unresolved) = Default::default();
        Self { rule: search.rule.clone(), symmetry: search.symmetry, ranges, finds, longest, growing, unresolved }
    }

    /// Returns the rule that the soups ran under.
    pub fn rule(&self) -> &Automaton {
        &self.rule
    }

    /// Returns the soups' symmetry.
    pub fn symmetry(&self) -> SoupSymmetry {
        self.symmetry
    }

    /// Returns the soup with this id.
    pub fn soup(&self, id: &str) -> Soup {
        Soup { id: id.into(), symmetry: self.symmetry, rule: self.rule.clone() }
    }

    /// Returns which soups have been run, sorted by seed and number.
    pub fn ranges(&self) -> &[SoupRange] {
        &self.ranges
    }

    /// Returns how many soups have been run, including those that grow or are unresolved.
    pub fn soups(&self) -> u64 {
        self.ranges.iter().map(|range| range.soups).fold(0, u64::saturating_add)
    }

    /// Returns how many objects have been counted.
    pub fn objects(&self) -> u64 {
        self.finds.values().map(|find| find.count).fold(0, u64::saturating_add)
    }

    /// Returns each kind of object, commonest first.
    pub fn finds(&self) -> Vec<&Find> {
        let mut finds = Vec::from_iter(self.finds.values());
        finds.sort_by_key(|find| Reverse(find.count));
        finds
    }

    /// Returns the copies of the object with this apgcode, if there are any.
    pub fn find(&self, apgcode: &str) -> Option<&Find> {
        self.finds.get(apgcode)
    }

    /// Returns each kind of object, rarest first. At equal counts, spaceships and oscillators come before still lifes,
    /// and larger objects before smaller ones.
    pub fn rarest(&self) -> Vec<&Find> {
        let mut finds = Vec::from_iter(self.finds.values());
        finds.sort_by_key(|it| (it.count, ObjectKind::of_apgcode(&it.apgcode), Reverse(it.apgcode.len())));
        finds
    }

    /// Returns the ten soups that took longest to settle, longest first.
    pub fn longest(&self) -> &[LongLife] {
        &self.longest
    }

    /// Returns every soup that keeps growing.
    pub fn growing(&self) -> &[GrowingSoup] {
        &self.growing
    }

    /// Returns the id of every soup whose end was not found within the limits. None of their objects are counted.
    pub fn unresolved(&self) -> &[String] {
        &self.unresolved
    }

    /// Adds another report. Nothing changes if it has another rule or symmetry, or a soup that this one has.
    pub fn merge(&mut self, other: Self) -> Result<(), SearchError> {
        self.check_matches(&other)?;
        self.ranges = ranges::joined([&self.ranges[..], &other.ranges].concat()).map_err(SearchError::Overlap)?;
        for Find { apgcode, name, count, samples } in other.finds.into_values() {
            self.note_objects(&apgcode, name.as_deref(), count, samples);
        }
        other.longest.into_iter().for_each(|life| self.note_life(life));
        if !other.growing.is_empty() || !other.unresolved.is_empty() {
            self.growing.extend(other.growing);
            self.growing.sort_by_cached_key(|growing| id_order(&growing.soup));
            self.unresolved.extend(other.unresolved);
            self.unresolved.sort_by_cached_key(|id| id_order(id));
        }
        Ok(())
    }

    pub(super) fn check_matches(&self, other: &Self) -> Result<(), SearchError> {
        let [own, others] = [self, other].map(|report| format!("{} soups under {}", report.symmetry, report.rule));
        match (self.symmetry == other.symmetry && self.rule == other.rule, own == others) {
            (true, _) => Ok(()),
            (false, true) => Err(SearchError::Mismatch(own, "a different rule file of that name".into())),
            (false, false) => Err(SearchError::Mismatch(own, others)),
        }
    }

    pub(super) fn missing(&self, seed: &str, numbers: Range<u64>) -> Vec<Range<u64>> {
        ranges::missing(&self.ranges, seed, numbers)
    }

    /// Returns the lifespan that a soup must reach to be among the longest.
    pub(super) fn least_long_life(&self) -> u64 {
        self.longest.get(MOST_LONG_LIVES - 1).map_or(0, |life| life.lifespan)
    }

    pub(super) fn note_objects(
        &mut self,
        apgcode: &str,
        name: Option<&str>,
        count: u64,
        samples: impl IntoIterator<Item = String>,
    ) {
        let new = || Find { apgcode: apgcode.into(), name: None, count: 0, samples: Vec::new() };
        let find = self.finds.entry(apgcode.into()).or_insert_with(new);
        find.name = find.name.take().or(name.map(String::from));
        find.count = find.count.saturating_add(count);
        find.samples.extend(samples);
        find.samples.sort_by_cached_key(|id| id_order(id));
        find.samples.truncate(MOST_SAMPLES);
    }

    pub(super) fn note_life(&mut self, life: LongLife) {
        self.longest.push(life);
        self.longest.sort_by_cached_key(|life| (Reverse(life.lifespan), id_order(&life.soup)));
        self.longest.truncate(MOST_LONG_LIVES);
    }
}
