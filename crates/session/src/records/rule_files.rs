//! The rule files that the player has brought into the game, as they are stored.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Bin, Record, SharedRecord};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RuleFiles {
    /// The text of each file, by its rule's name.
    pub rules: BTreeMap<String, String>,
    /// The names and texts of those that were removed or replaced.
    pub bin: Bin<(String, String)>,
}

impl Record for RuleFiles {
    const NAME: &str = "rules";
    const VERSION: u64 = 1;
}

impl RuleFiles {
    /// Keeps a rule file. Any different file with that name, in any letter case, goes to the bin.
    pub fn keep(&mut self, name: &str, text: &str, now: u64) {
        if self.rules.get(name).is_none_or(|kept| kept != text) {
            self.forget(name, now);
            self.rules.insert(name.into(), text.into());
        }
    }

    pub fn forget(&mut self, name: &str, now: u64) {
        self.rules.extract_if(.., |own, _| own.eq_ignore_ascii_case(name)).for_each(|file| self.bin.put(file, now));
    }

    pub fn bring_back(&mut self, deleted_at: u64, now: u64) {
        if let Some((name, text)) = self.bin.take(deleted_at) {
            self.keep(&name, &text, now);
        }
    }
}

impl SharedRecord for RuleFiles {
    /// Where both records have a rule, this record's stays and the other's goes to the bin.
    fn merge(&mut self, other: &Self, now: u64) {
        self.bin.merge(&other.bin);
        for file in other.rules.clone() {
            match self.rules.iter().find(|(own, _)| own.eq_ignore_ascii_case(&file.0)) {
                None => self.rules.extend([file]),
                Some((_, text)) if *text != file.1 => self.bin.put_once(&file, now),
                Some(_) => {}
            }
        }
    }

    fn drop_expired_items(&mut self, now: u64) {
        self.bin.drop_expired_items(now);
    }
}
