//! The people who share a device. This is the one record that belongs to the device, rather than to one of them.

use serde::{Deserialize, Serialize};
use vivarium_i18n::Language;

use super::{Bin, Record, SharedRecord, days_left_in_bin};

/// The milliseconds for which a [`Switch`] holds. A later launch may be somebody else's.
const LONGEST_RESTART: u64 = 5 * 60 * 1000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Profiles {
    /// Oldest first.
    profiles: Vec<Profile>,
    /// The id of the profile that the next launch opens.
    next: u64,
    pub switch: Option<Switch>,
    /// A profile stays here after it has expired, until its data has been erased.
    bin: Bin<Profile>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Profile {
    pub id: u64,
    /// It is empty until the first profile is given a name.
    pub name: String,
    /// The language that its settings start with.
    pub language: Option<Language>,
}

/// What a game that is restarting in another profile tells the next launch.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Switch {
    /// When the profile was chosen, in milliseconds since 1970.
    pub at: u64,
    /// The link or the file to open.
    pub open: Option<String>,
}

impl Profile {
    /// The id of the profile that a device starts with.
    pub const FIRST: u64 = 0;
}

impl Default for Profiles {
    fn default() -> Self {
        let first = Profile { id: Profile::FIRST, name: String::new(), language: None };
        Self { profiles: vec![first], next: Profile::FIRST, switch: None, bin: Bin::default() }
    }
}

impl Record for Profiles {
    const NAME: &str = "profiles";
    const VERSION: u64 = 1;
}

impl SharedRecord for Profiles {
    /// A profile that both have stays listed or deleted as it is here.
    fn merge(&mut self, other: &Self, _now: u64) {
        for theirs in &other.profiles {
            match self.get(theirs.id) {
                None => self.profiles.push(theirs.clone()),
                Some(own) if own.name.is_empty() => self.rename(theirs.id, &theirs.name),
                Some(_) => {}
            }
        }
        for deleted in other.bin.iter() {
            if self.get(deleted.item.id).is_none() {
                self.bin.put(deleted.item.clone(), deleted.deleted_at);
            }
        }
    }
}

impl Profiles {
    /// Returns the profiles that have not been deleted, oldest first.
    pub fn listed(&self) -> &[Profile] {
        &self.profiles
    }

    /// Iterates over the deleted profiles, each with its days left. One with none left is due to be erased.
    pub fn deleted(&self, now: u64) -> impl Iterator<Item = (&Profile, u64)> {
        self.bin.iter().map(move |deleted| (&deleted.item, days_left_in_bin(deleted.deleted_at, now)))
    }

    /// Returns a profile, even if it has been deleted.
    pub fn get(&self, id: u64) -> Option<&Profile> {
        self.profiles.iter().chain(self.bin.iter().map(|deleted| &deleted.item)).find(|profile| profile.id == id)
    }

    /// Returns the id of the profile that a launch opens. `web/src/records.js` makes the same choice.
    pub fn id_to_open(&self) -> u64 {
        let chosen = self.profiles.iter().find(|profile| profile.id == self.next);
        chosen.or(self.profiles.first()).map_or(Profile::FIRST, |profile| profile.id)
    }

    /// Makes the next launch open a profile.
    pub fn choose(&mut self, id: u64, switch: Option<Switch>) {
        (self.next, self.switch) = (id, switch);
    }

    /// Returns the switch that a launch in this profile is the end of, if there is one.
    pub fn switch_to(&self, id: u64, now: u64) -> Option<&Switch> {
        self.switch.as_ref().filter(|switch| self.next == id && now.abs_diff(switch.at) < LONGEST_RESTART)
    }

    pub fn add(&mut self, profile: Profile) {
        if self.get(profile.id).is_none() {
            self.profiles.push(profile);
        }
    }

    pub fn rename(&mut self, id: u64, name: &str) {
        self.profiles.iter_mut().filter(|profile| profile.id == id).for_each(|profile| profile.name = name.into());
    }

    /// Moves a profile to the bin, unless it is the only one.
    pub fn delete(&mut self, id: u64, now: u64) {
        if self.profiles.iter().any(|other| other.id != id) {
            self.profiles.extract_if(.., |profile| profile.id == id).for_each(|profile| self.bin.put(profile, now));
        }
    }

    pub fn bring_back(&mut self, id: u64) {
        let profile = self.take_deleted(id);
        self.profiles.extend(profile);
    }

    /// Takes a profile out of the bin.
    pub fn take_deleted(&mut self, id: u64) -> Option<Profile> {
        let deleted_at = self.bin.iter().find(|deleted| deleted.item.id == id)?.deleted_at;
        self.bin.take(deleted_at)
    }
}
