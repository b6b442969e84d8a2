//! The records that are kept between launches, as versioned JSON. `docs/saved-data.md` describes them.

mod bin;
mod class;
mod collection;
mod designs;
mod drafts;
mod hunts;
mod packs;
mod profiles;
mod progress;
mod rule_files;
mod tabs;

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::SessionError;

pub use bin::{Bin, DAYS_IN_BIN, Deleted, days_left_in_bin};
pub use class::ClassResults;
pub use collection::Collection;
pub use designs::{Design, Designs};
pub use drafts::Drafts;
pub use hunts::Hunts;
pub use packs::{PackText, Packs};
pub use profiles::{Profile, Profiles, Switch};
pub use progress::Progress;
pub use rule_files::RuleFiles;
pub use tabs::OpenTabs;

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u64,
    #[serde(flatten)]
    record: T,
}

/// Reads an object whose `version` is no later than `latest`.
pub(crate) fn read_versioned<T: DeserializeOwned>(json: &[u8], latest: u64) -> Result<T, SessionError> {
    #[derive(Deserialize)]
    struct Label {
        version: u64,
    }
    let json = json.strip_prefix("\u{feff}".as_bytes()).unwrap_or(json);
    match serde_json::from_slice::<Label>(json)?.version {
        version if version > latest => Err(SessionError::Newer(version)),
        _ => Ok(serde_json::from_slice(json)?),
    }
}

pub trait Record: Serialize + DeserializeOwned + Default + Clone + PartialEq {
    /// The name of the record's file, which is also what messages call it.
    const NAME: &str;
    const VERSION: u64;

    fn load(bytes: &[u8]) -> Result<Self, SessionError> {
        Ok(read_versioned::<Versioned<Self>>(bytes, Self::VERSION)?.record)
    }

    fn to_bytes(&self) -> std::io::Result<Vec<u8>> {
        Ok(serde_json::to_vec_pretty(&Versioned { version: Self::VERSION, record: self })?)
    }
}

/// A record that can be merged, since each open copy of the game and each backup has its own state of it.
pub trait SharedRecord: Record + Send + Sync + 'static {
    /// Merges in another state, without losing anything from either. Doing so again changes nothing.
    fn merge(&mut self, other: &Self, now: u64);

    /// Removes the expired items from the record's [`Bin`].
    fn drop_expired_items(&mut self, _now: u64) {}
}
