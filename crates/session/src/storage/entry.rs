//! One save in the catalogue: its key, and the summary that the list shows.

use std::str::FromStr;

use serde::{Deserialize, Serialize};
use vivarium_core::formats::Thumbnail;
use vivarium_i18n::tr;

use crate::records::Record;

/// The name of an entry. Keys sort oldest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, derive_more::Display)]
#[display("{saved_at}-{id:08x}-{follows:08x}")]
pub struct Key {
    /// When it was saved, in milliseconds since 1970.
    pub saved_at: u64,
    pub id: u32,
    /// The id of the entry that it follows, or 0.
    pub follows: u32,
}

/// What the list shows of a save. Losing the summary loses no cells.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SaveSummary {
    /// The board's name. If it differs from the name in the board's file, the board has been renamed.
    pub name: Option<String>,
    /// The width and height of a grid.
    pub size: Option<[u32; 2]>,
    pub generation: String,
    pub population: String,
    pub thumbnail: Thumbnail,
    /// Whether the player drew, edited or named it, so that only they may delete it.
    pub is_worked_on: bool,
    /// Whether all its cells come from the player's own drawing or soup.
    pub is_homegrown: bool,
    /// When it went to the bin, if it is there.
    #[serde(default)]
    pub deleted_at: Option<u64>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub key: Key,
    pub bytes: u64,
    pub summary: Option<SaveSummary>,
}

impl FromStr for Key {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let read = || {
            let [saved_at, id, follows] = name.split('-').collect::<Vec<_>>()[..] else { return None };
            let hex = |digits| u32::from_str_radix(digits, 16).ok();
            Some(Self { saved_at: saved_at.parse().ok()?, id: hex(id)?, follows: hex(follows)? })
        };
        read().filter(|key| key.to_string() == name).ok_or("that is not the key of a saved board")
    }
}

impl Record for SaveSummary {
    const NAME: &str = "card";
    const VERSION: u64 = 2;
}

impl SaveSummary {
    /// Returns as much of a board's name as a summary holds.
    pub fn short_name(name: &str) -> String {
        name.chars().take(80).collect()
    }
}

impl Entry {
    pub fn name(&self) -> &str {
        self.summary
            .as_ref()
            .and_then(|summary| summary.name.as_deref())
            .unwrap_or_else(|| tr!("session-untitled-board"))
    }

    /// Returns whether the player worked on the board, which is assumed if its summary is lost.
    pub fn is_worked_on(&self) -> bool {
        self.summary.as_ref().is_none_or(|summary| summary.is_worked_on)
    }

    pub fn deleted_at(&self) -> Option<u64> {
        self.summary.as_ref()?.deleted_at
    }

    /// Returns a copy with a changed summary. One that was lost is made afresh.
    pub(super) fn with_summary(&self, change: impl FnOnce(&mut SaveSummary)) -> Self {
        let mut summary = self.summary.clone().unwrap_or(SaveSummary { is_worked_on: true, ..SaveSummary::default() });
        change(&mut summary);
        Self { summary: Some(summary), ..*self }
    }
}
