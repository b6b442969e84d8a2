//! The packs that are being written in the challenge editor, as they are stored.

use serde::{Deserialize, Serialize};
use vivarium_learn::PackDraft;

use super::{Bin, Record, SharedRecord};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Drafts {
    /// The packs, oldest first.
    pub packs: Vec<PackDraft>,
    /// The ids of the pack and the challenge that were last edited.
    pub open: Option<(String, String)>,
    pub bin: Bin<PackDraft>,
}

impl Record for Drafts {
    const NAME: &str = "drafts";
    const VERSION: u64 = 1;
}

impl Drafts {
    pub fn get(&self, id: &str) -> Option<&PackDraft> {
        self.packs.iter().find(|pack| pack.id == id)
    }

    pub fn get_mut(&mut self, id: &str) -> Option<&mut PackDraft> {
        self.packs.iter_mut().find(|pack| pack.id == id)
    }

    /// Keeps a draft. Any different draft with the same id goes to the bin.
    pub fn add(&mut self, pack: PackDraft, now: u64) {
        if !self.packs.contains(&pack) {
            self.delete(&pack.id, now);
            self.packs.push(pack);
        }
    }

    pub fn delete(&mut self, id: &str, now: u64) {
        self.packs.extract_if(.., |pack| pack.id == id).for_each(|pack| self.bin.put(pack, now));
        self.open.take_if(|(pack, _)| pack == id);
    }

    /// Moves a challenge to the bin, unless it is its pack's only one.
    ///
    /// It goes as a pack with an id of its own, so that bringing it back does not replace the pack that it came from.
    pub fn remove_challenge(&mut self, pack: &str, id: &str, now: u64) {
        if let Some(challenge) = self.get_mut(pack).and_then(|pack| pack.remove(id)) {
            self.bin.put(PackDraft::holding(format!("{pack}-{id}"), challenge.shown_title(), challenge), now);
            self.open.take_if(|open| open.0 == pack && open.1 == id);
        }
    }

    pub fn bring_back(&mut self, deleted_at: u64, now: u64) {
        if let Some(pack) = self.bin.take(deleted_at) {
            self.add(pack, now);
        }
    }
}

impl SharedRecord for Drafts {
    /// Where both records have a pack, this record's stays and the other's goes to the bin.
    fn merge(&mut self, other: &Self, now: u64) {
        self.bin.merge(&other.bin);
        for pack in &other.packs {
            match self.get(&pack.id) {
                None => self.packs.push(pack.clone()),
                Some(own) if own != pack => self.bin.put_once(pack, now),
                Some(_) => {}
            }
        }
        self.open = self.open.take().or_else(|| other.open.clone());
    }

    fn drop_expired_items(&mut self, now: u64) {
        self.bin.drop_expired_items(now);
    }
}
