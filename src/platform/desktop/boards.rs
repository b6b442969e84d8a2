//! The desktop's catalogue of saved boards: for each save, a board's file and a summary.

use std::fs::{self, DirEntry, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use vivarium_core::Blob;
use vivarium_i18n::tr;
use vivarium_session::records::Record;
use vivarium_session::storage::{Catalogue, CatalogueChange, Entry, FileSource, Key, SaveSummary};

use super::storage::{lock, write};
use super::{Storage, in_background, read_file};
use crate::platform::{self, BackupPart, Pending, UnsavedBoard};

/// The catalogue's folder within a profile's.
pub(super) const FOLDER: &str = "boards";
/// The extensions of a board's file: the current one, and the one that version 1 used.
const EXTENSIONS: [&str; 2] = ["board", "json"];
/// The longest wait for the lock. Another copy of the game may be saving a large board, or backing up.
const LONGEST_WAIT: Duration = Duration::from_secs(60);

impl Storage {
    pub fn list_boards(&self) -> Pending<io::Result<Catalogue>> {
        self.with_boards_folder(list)
    }

    pub fn read_board(&self, key: Key) -> Pending<io::Result<Blob>> {
        self.with_boards_folder(move |folder| {
            let mut bytes = Vec::new();
            open(folder, key)?.read_to_end(&mut bytes).map(|_| bytes.as_slice().into())
        })
    }

    /// Applies a change under the lock. Returns the resulting catalogue, and the key of any entry that was written.
    pub fn change_boards(
        &self,
        change: CatalogueChange,
        file: Option<Blob>,
    ) -> Pending<io::Result<(Catalogue, Option<Key>)>> {
        self.with_boards_folder(move |folder| {
            let _lock = lock(folder, LONGEST_WAIT)?;
            remove_leftovers(folder)?;
            let mut catalogue = list(folder)?;
            let plan = catalogue.change(change, platform::milliseconds_since_1970());
            if let Some((Entry { key, summary, .. }, source)) = &plan.written {
                // The board comes last, since it is what puts the entry in the catalogue.
                summary.iter().try_for_each(|summary| write(&place(folder, *key, "card"), &summary.to_bytes()?))?;
                let board = place(folder, *key, EXTENSIONS[0]);
                match *source {
                    FileSource::Given => write(&board, file.as_deref().unwrap_or_default())?,
                    FileSource::CopyOf(from) => vivarium_fs::write(&board, |out| copy(folder, from, out))?,
                    FileSource::Unchanged => {}
                }
            }
            for key in plan.removed {
                EXTENSIONS
                    .iter()
                    .chain(&["card"])
                    .try_for_each(|part| vivarium_fs::remove(&place(folder, key, part)))?;
            }
            Ok((catalogue, plan.written.map(|(entry, _)| entry.key)))
        })
    }

    /// Writes the parts that `plan` lists as one file. Otherwise it is like [`Storage::deliver`].
    pub fn deliver_backup(
        &self,
        path: Option<PathBuf>,
        name: String,
        plan: impl FnOnce(Catalogue) -> io::Result<Vec<BackupPart>> + Send + 'static,
    ) -> Pending<io::Result<Option<String>>> {
        let folder = self.boards_folder();
        self.deliver_with(path, name, move |out| {
            let folder = folder?;
            // A folder that is full or read-only cannot be locked, but that is just when a backup is needed.
            let _lock = lock(&folder, LONGEST_WAIT);
            plan(list(&folder)?)?.into_iter().try_for_each(|part| match part {
                BackupPart::Given(bytes) => out.write_all(&bytes),
                BackupPart::Stored(key) => copy(&folder, key, out),
            })
        })
    }

    /// Does nothing, since the desktop game has time to save when it closes.
    pub fn note_unsaved_boards(&self, _is_refused: bool, _boards: impl FnOnce() -> Vec<UnsavedBoard>) {}

    pub fn boards_left_unsaved(&self) -> Vec<UnsavedBoard> {
        Vec::new()
    }

    fn boards_folder(&self) -> io::Result<PathBuf> {
        self.data_folder().map(|data| data.join(FOLDER))
    }

    fn with_boards_folder<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Path) -> io::Result<T> + Send + 'static,
    ) -> Pending<io::Result<T>> {
        let folder = self.boards_folder();
        in_background(move || work(&folder?))
    }
}

fn place(folder: &Path, key: Key, part: &str) -> PathBuf {
    folder.join(format!("{key}.{part}"))
}

fn board_file(folder: &Path, key: Key) -> Option<PathBuf> {
    EXTENSIONS.iter().map(|part| place(folder, key, part)).find(|path| path.exists())
}

fn open(folder: &Path, key: Key) -> io::Result<File> {
    File::open(board_file(folder, key).ok_or_else(|| io::Error::other(tr!("platform-gone")))?)
}

fn copy(folder: &Path, key: Key, out: &mut dyn Write) -> io::Result<()> {
    io::copy(&mut open(folder, key)?, out).map(drop)
}

fn list(folder: &Path) -> io::Result<Catalogue> {
    let entry = |file: DirEntry| {
        let name = file.file_name().into_string().ok()?;
        let key = name.split_once('.').filter(|(_, part)| EXTENSIONS.contains(part))?.0.parse().ok()?;
        let summary = read_file(&place(folder, key, "card")).ok().and_then(|summary| SaveSummary::load(&summary).ok());
        Some(Entry { key, bytes: file.metadata().ok()?.len(), summary })
    };
    match fs::read_dir(folder) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(Catalogue::default())
        }
        files => Ok(files?.flatten().filter_map(entry).collect()),
    }
}

/// Removes drafts, and summaries with no board, that a crash left. Under the lock, nobody is still writing them.
fn remove_leftovers(folder: &Path) -> io::Result<()> {
    for name in fs::read_dir(folder)?.flatten().filter_map(|file| file.file_name().into_string().ok()) {
        let key = name.strip_suffix(".card").and_then(|key| key.parse().ok());
        if vivarium_fs::is_draft(&name) || key.is_some_and(|key| board_file(folder, key).is_none()) {
            vivarium_fs::remove(&folder.join(name))?;
        }
    }
    Ok(())
}
