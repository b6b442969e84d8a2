//! The browser's records. `web/src/records.js` keeps them.

use std::io;
use std::path::{Path, PathBuf};

use bevy::prelude::*;
use serde::Deserialize;
use vivarium_i18n::tr;

use super::page::{self, io_error};
use super::{when_done, with_callback};
use crate::platform::{Pending, UnsavedRecord};

#[derive(Resource, Clone)]
pub(crate) struct Storage;

impl Storage {
    pub fn for_user() -> Self {
        Self
    }

    /// Returns the id of the profile whose records and boards it holds.
    pub fn profile(&self) -> u64 {
        page::current_profile() as u64
    }

    /// Erases a profile's boards and records.
    pub fn erase_profile(&self, id: u64, _records: &[&'static str]) -> Pending<io::Result<()>> {
        when_done(async move { page::erase_profile(id as f64).await.map_err(io_error) })
    }

    /// Returns `None`, since the browser names a download and decides where it goes.
    pub fn unused_path(&self, _stem: &str, _extension: &str) -> Option<PathBuf> {
        None
    }

    pub fn downloads(&self) -> &Path {
        Path::new("")
    }

    /// Returns whether the browser may clear the storage without asking.
    pub fn may_be_cleared(&self) -> bool {
        !page::is_persistent()
    }

    pub fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(page::read_record(name).map_err(io_error)?.map(String::into_bytes))
    }

    /// Reads a record and writes what `revise` makes of it, with no other tab in between. The answer is the result.
    pub fn update(
        &self,
        name: &'static str,
        revise: impl FnOnce(Option<Vec<u8>>) -> io::Result<Vec<u8>> + 'static,
    ) -> Pending<io::Result<Vec<u8>>> {
        let revise = |stored: Option<String>| {
            revise(stored.map(String::into_bytes)).map(|bytes| (String::from_utf8_lossy(&bytes).into(), bytes))
        };
        when_done(with_callback(revise, async |revise| page::update_record(name, revise).await))
    }

    /// Puts a record where the next launch finds it, in case this page is closed before its update is done.
    pub fn note_unsaved(&self, name: &str, before_and_after: Option<impl FnOnce() -> Option<[Vec<u8>; 2]>>) {
        match before_and_after.and_then(|both| both()) {
            Some([before, after]) => {
                page::note_unsaved_record(name, &String::from_utf8_lossy(&before), &String::from_utf8_lossy(&after));
            }
            None => page::note_saved_record(name),
        }
    }

    pub fn left_unsaved(&self, name: &str) -> Vec<UnsavedRecord> {
        #[derive(Deserialize)]
        struct Left {
            before: Option<String>,
            after: String,
        }
        let left: Vec<Left> = serde_json::from_str(&page::records_left_unsaved(name)).unwrap_or_default();
        left.into_iter().map(|it| UnsavedRecord { before: it.before.map(Into::into), after: it.after.into() }).collect()
    }

    /// Keeps a damaged record under a name that nothing else has, and returns where.
    pub fn set_aside(&self, name: &str, bytes: &[u8]) -> io::Result<String> {
        let place = page::set_record_aside(name, &String::from_utf8_lossy(bytes)).map_err(io_error)?;
        Ok(tr!("platform-in-browser-storage", place))
    }

    /// Opens the browser's print dialog on a page, and says what to do next.
    pub fn present(&self, _name: &str, html: &str) -> io::Result<String> {
        page::print_page(html);
        Ok(tr!("platform-print-dialog").into())
    }
}
