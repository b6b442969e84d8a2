//! The teachers' packs that have been opened, as they are stored.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use vivarium_learn::Pack;

use super::{Bin, Record, SharedRecord};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Packs {
    /// The text of each pack, by its id.
    pub packs: BTreeMap<String, String>,
    #[serde(default)]
    pub bin: Bin<PackText>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PackText {
    pub id: String,
    pub title: String,
    pub text: String,
}

impl Record for Packs {
    const NAME: &str = "packs";
    const VERSION: u64 = 2;
}

impl PackText {
    fn new(id: &str, text: String) -> Self {
        Self { id: id.into(), title: Pack::read(text.as_bytes()).map_or(id.into(), |pack| pack.title), text }
    }
}

impl Packs {
    /// Keeps a pack. Any different pack with the same id goes to the bin.
    pub fn keep(&mut self, id: &str, text: &str, now: u64) {
        if let Some(old) = self.packs.insert(id.into(), text.into()).filter(|old| old != text) {
            self.bin.put(PackText::new(id, old), now);
        }
    }

    pub fn forget(&mut self, id: &str, now: u64) {
        if let Some(text) = self.packs.remove(id) {
            self.bin.put(PackText::new(id, text), now);
        }
    }

    pub fn bring_back(&mut self, deleted_at: u64, now: u64) {
        if let Some(pack) = self.bin.take(deleted_at) {
            self.keep(&pack.id, &pack.text, now);
        }
    }
}

impl SharedRecord for Packs {
    /// Where both records have a pack, this record's stays and the other's goes to the bin.
    fn merge(&mut self, other: &Self, now: u64) {
        self.bin.merge(&other.bin);
        for (id, text) in &other.packs {
            if self.packs.entry(id.clone()).or_insert_with(|| text.clone()) != text {
                self.bin.put_once(&PackText::new(id, text.clone()), now);
            }
        }
    }

    fn drop_expired_items(&mut self, now: u64) {
        self.bin.drop_expired_items(now);
    }
}
