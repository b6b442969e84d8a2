//! The browser's catalogue of saved boards. It is in IndexedDB, where transactions are atomic.

use std::{io, path::PathBuf};

use serde::{Deserialize, Serialize};
use vivarium_core::Blob;
use vivarium_i18n::tr;
use vivarium_session::records::Record;
use vivarium_session::storage::{Catalogue, CatalogueChange, Entry, FileSource, Key, SaveSummary};

use super::page::{self, bytes_in, io_error};
use super::{Storage, when_done, with_callback};
use crate::platform::{self, BackupPart, Pending};

#[derive(Serialize, Deserialize)]
struct Listed {
    key: String,
    bytes: u64,
    #[serde(rename = "card")]
    summary: String,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Plan {
    written: Option<Listed>,
    copy_of: Option<String>,
    takes_file: bool,
    is_work: bool,
    removed: Vec<String>,
}

impl Storage {
    pub fn list_boards(&self) -> Pending<io::Result<Catalogue>> {
        when_done(async { catalogue_in(page::list_boards().await.map_err(io_error)?.as_string()) })
    }

    pub fn read_board(&self, key: Key) -> Pending<io::Result<Blob>> {
        when_done(async move { bytes_in(page::read_board(&key.to_string()).await) })
    }

    /// Applies a change in one transaction. Returns the resulting catalogue, and the key of any entry that was written.
    pub fn change_boards(
        &self,
        change: CatalogueChange,
        file: Option<Blob>,
    ) -> Pending<io::Result<(Catalogue, Option<Key>)>> {
        let plan = |listing| {
            let mut catalogue = catalogue_in(listing)?;
            let plan = catalogue.change(change, platform::milliseconds_since_1970());
            let (entry, source) = plan.written.unzip();
            let for_page = Plan {
                written: entry.as_ref().map(listed).transpose()?,
                copy_of: if let Some(FileSource::CopyOf(key)) = source { Some(key.to_string()) } else { None },
                takes_file: source == Some(FileSource::Given),
                is_work: entry.as_ref().is_some_and(Entry::is_worked_on),
                removed: plan.removed.iter().map(Key::to_string).collect(),
            };
            Ok((serde_json::to_string(&for_page)?, (catalogue, entry.map(|entry| entry.key))))
        };
        when_done(with_callback(plan, async move |plan| {
            page::change_boards(file.as_deref().unwrap_or_default(), plan).await
        }))
    }

    /// Downloads the parts that `plan` lists as one file, and says where that went.
    pub fn deliver_backup(
        &self,
        _path: Option<PathBuf>,
        name: String,
        plan: impl FnOnce(Catalogue) -> io::Result<Vec<BackupPart>> + 'static,
    ) -> Pending<io::Result<Option<String>>> {
        let whereabouts = tr!("platform-downloaded", name);
        let list_parts = |listing| {
            for part in plan(catalogue_in(listing)?)? {
                match part {
                    BackupPart::Given(bytes) => page::add_bytes_to_backup(&bytes),
                    BackupPart::Stored(key) => page::add_board_to_backup(&key.to_string()),
                }
            }
            Ok((String::new(), Some(whereabouts)))
        };
        when_done(with_callback(list_parts, async move |list_parts| page::download_backup(&name, list_parts).await))
    }
}

fn listed(Entry { key, bytes, summary }: &Entry) -> io::Result<Listed> {
    let summary = summary.as_ref().map(SaveSummary::to_bytes).transpose()?.unwrap_or_default();
    Ok(Listed { key: key.to_string(), bytes: *bytes, summary: String::from_utf8_lossy(&summary).into() })
}

fn catalogue_in(listing: Option<String>) -> io::Result<Catalogue> {
    let entry = |Listed { key, bytes, summary }| {
        Some(Entry { key: key.parse().ok()?, bytes, summary: SaveSummary::load(summary.as_bytes()).ok() })
    };
    Ok(serde_json::from_str::<Vec<Listed>>(&listing.unwrap_or_default())?.into_iter().filter_map(entry).collect())
}
