//! The set or the pack that a result is for.

use super::bits::crc;
use crate::{Pack, PackDraft, Pitch, ProblemSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Subject {
    pub(super) source: Source,
    /// The number of problems or challenges.
    pub(super) count: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Source {
    /// The numbers of a set's code. Checking them takes a survey, which is too slow to make for every code read.
    Set {
        seed: u64,
        pitch: u32,
        rule: u32,
    },
    Pack {
        hash: u32,
    },
}

impl Subject {
    pub fn of_set(set: ProblemSet) -> Self {
        let source = Source::Set { seed: set.seed(), pitch: set.pitch().number(), rule: set.pitch().rule_number() };
        Self { source, count: set.count() as u8 }
    }

    /// A pack stays the same subject when its words are changed or translated, but not when its challenges are moved.
    pub fn of_pack(pack: &Pack) -> Self {
        Self::of_ids(&pack.id, pack.challenges().map(|(_, challenge)| &challenge.id).collect())
    }

    /// Returns the subject of the pack that a draft would make, without the work of making it.
    pub fn of_draft(draft: &PackDraft) -> Self {
        Self::of_ids(&draft.id, draft.challenges().map(|challenge| &challenge.id).collect())
    }

    fn of_ids(pack: &String, challenges: Vec<&String>) -> Self {
        let count = challenges.len() as u8;
        let hash = crc([pack].into_iter().chain(challenges).flat_map(|id| id.bytes().chain([0])), u8::BITS);
        Self { source: Source::Pack { hash }, count }
    }

    pub fn is_pack(self) -> bool {
        matches!(self.source, Source::Pack { .. })
    }

    /// Returns the set, unless this is a pack, or a set that cannot be made.
    pub fn set(self) -> Option<ProblemSet> {
        let Source::Set { seed, pitch, rule } = self.source else { return None };
        ProblemSet::pitched(seed, self.count.into(), Pitch::of_numbers(pitch, rule)?).ok()
    }
}
