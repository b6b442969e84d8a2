//! The results that a teacher has collected.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};
use vivarium_learn::{Report, Subject};

use super::{Bin, Record, SharedRecord};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ClassResults {
    /// Each is stored as its code, with the most recently added last.
    reports: Vec<Report>,
    /// The codes that each removal took away.
    pub bin: Bin<Vec<String>>,
}

impl Record for ClassResults {
    const NAME: &str = "class";
    const VERSION: u64 = 1;
}

impl SharedRecord for ClassResults {
    /// The other's results count as the older ones.
    fn merge(&mut self, other: &Self, _now: u64) {
        self.bin.merge(&other.bin);
        let own = std::mem::replace(&mut self.reports, other.reports.clone());
        self.add(&own);
    }

    fn drop_expired_items(&mut self, now: u64) {
        self.bin.drop_expired_items(now);
    }
}

impl ClassResults {
    /// Returns every result, with the most recently added last.
    pub fn reports(&self) -> &[Report] {
        &self.reports
    }

    /// Adds results. One that is here already becomes the most recent.
    pub fn add(&mut self, reports: &[Report]) {
        let mut codes = HashSet::new();
        let newest_first = self.reports.iter().chain(reports).rev().filter(|report| codes.insert(report.code()));
        self.reports = newest_first.cloned().collect();
        self.reports.reverse();
    }

    /// Moves a result to the bin, with the earlier ones that it replaced, which would otherwise show again.
    pub fn remove(&mut self, code: &str, now: u64) {
        if let Ok(removed) = code.parse::<Report>() {
            self.discard(now, |report| removed.continues(report));
        }
    }

    /// Moves every result for a set or a pack to the bin.
    pub fn clear(&mut self, subject: Subject, now: u64) {
        self.discard(now, |report| report.subject() == subject);
    }

    pub fn bring_back(&mut self, deleted_at: u64) {
        let codes = self.bin.take(deleted_at).unwrap_or_default();
        self.add(&Vec::from_iter(codes.iter().filter_map(|code| code.parse().ok())));
    }

    fn discard(&mut self, now: u64, is_unwanted: impl Fn(&Report) -> bool) {
        let codes = Vec::from_iter(self.reports.extract_if(.., |it| is_unwanted(it)).map(|it| it.code()));
        if !codes.is_empty() {
            self.bin.put(codes, now);
        }
    }
}
