//! Reads and writes the player's own files and the clipboard, in a browser.

use std::path::{Path, PathBuf};
use std::{io, ops::Range};

use bevy_egui::EguiClipboard;
use vivarium_core::{Blob, RuleFinder, rle::MAX_BYTES};
use vivarium_i18n::tr;

use super::{Storage, page, read_file, when_done};
use crate::platform::Pending;

impl Storage {
    pub fn fetch_file(&self, path: PathBuf) -> Pending<io::Result<Blob>> {
        // A folder's files stay with the page until they are wanted. Only their paths have a slash.
        if path.parent().is_some_and(|folder| folder != Path::new("")) {
            return self.fetch_part(path, 0..MAX_BYTES as u64 + 1);
        }
        Pending::ready(read_file(&path).map(|file| file.as_slice().into()))
    }

    /// Opens the folder chooser. The page hands over the folder's list of files later.
    pub fn choose_folder(&self) -> Pending<io::Result<Option<PathBuf>>> {
        page::choose_folder();
        Pending::ready(Ok(None))
    }

    /// Returns `None`, since the page lists a folder itself.
    pub fn list_folder(&self, _folder: &Path) -> Option<Pending<Vec<PathBuf>>> {
        None
    }

    /// Returns no folders, since a page cannot look in any.
    pub fn rule_folders(&self, _pattern: Option<&Path>) -> RuleFinder {
        RuleFinder::default()
    }

    /// Reads part of a backup or a folder's file that the page has handed over. The result is shorter if the file ends early.
    pub fn fetch_part(&self, path: PathBuf, Range { start, end }: Range<u64>) -> Pending<io::Result<Blob>> {
        when_done(
            async move { page::bytes_in(page::read_part(&path.to_string_lossy(), start as f64, end as f64).await) },
        )
    }

    /// Opens the file chooser. The page hands over the chosen file later, as it does a dropped one.
    pub fn choose_file(&self) -> Pending<io::Result<Option<PathBuf>>> {
        page::choose_file();
        Pending::ready(Ok(None))
    }

    /// Downloads a file. The answer says where it went.
    pub fn deliver(&self, _path: Option<PathBuf>, name: String, file: Blob) -> Pending<io::Result<Option<String>>> {
        page::download(&name, &file);
        Pending::ready(Ok(Some(tr!("platform-downloaded", name))))
    }

    /// Writes the clipboard, and answers whether it worked. If the browser refuses, the page shows the text to copy.
    pub fn write_clipboard(&self, _clipboard: &mut EguiClipboard, text: &str) -> Pending<bool> {
        let text = text.to_owned();
        when_done(async move { page::write_clipboard(&text).await.is_truthy() })
    }

    /// Reads the clipboard. The answer is `None` if the browser does not allow it.
    pub fn read_clipboard(&self, _clipboard: &mut EguiClipboard) -> Pending<Option<String>> {
        when_done(async { page::read_clipboard().await.as_string() })
    }
}

pub(crate) fn typed_path(typed: &str) -> PathBuf {
    typed.into()
}
