//! The objects that a player has come across.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Record, SharedRecord};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Collection {
    /// The apgcodes of the objects, all under Conway's rule.
    found: BTreeSet<String>,
}

impl Record for Collection {
    const NAME: &str = "collection";
    const VERSION: u64 = 1;
}

impl SharedRecord for Collection {
    fn merge(&mut self, other: &Self, _now: u64) {
        self.found.extend(other.found.iter().cloned());
    }
}

impl Collection {
    pub fn has(&self, apgcode: &str) -> bool {
        self.found.contains(apgcode)
    }

    /// Iterates over the apgcodes in alphabetical order.
    pub fn apgcodes(&self) -> impl ExactSizeIterator<Item = &str> {
        self.found.iter().map(String::as_str)
    }

    /// Adds some objects of Conway's rule.
    pub fn extend(&mut self, apgcodes: &[String]) {
        self.found.extend(apgcodes.iter().cloned());
    }
}
