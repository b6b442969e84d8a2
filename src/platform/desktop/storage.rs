//! The desktop's storage: files in the user's data folder, which is also the first profile's.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::Duration;

use bevy::prelude::*;
use vivarium_i18n::tr;
use vivarium_session::records::{Profile, Profiles, Record};

use super::{boards, in_background, read_file};
use crate::platform::{Pending, UnsavedRecord};

/// The longest wait for the lock. A record is written within a frame, which must not hang if another copy has hung.
const LONGEST_WAIT: Duration = Duration::from_millis(250);
/// A draft this old was left by a crash.
const ABANDONED: Duration = Duration::from_secs(3600);

#[derive(Resource, Clone)]
pub(crate) struct Storage {
    /// The folder that every profile shares.
    device: Option<PathBuf>,
    profile: u64,
    /// Where pages to print are put, and exports unless the player says otherwise.
    downloads: Option<PathBuf>,
    /// Whether it may start a browser, open dialogs and use the clipboard.
    is_users: bool,
}

impl Storage {
    pub fn for_user() -> Self {
        let data = vivarium_fs::data_folder();
        // A sandboxed browser can read Downloads, but not hidden folders.
        let downloads = dirs::download_dir().into_iter().chain(dirs::home_dir()).find(|folder| folder.is_dir());
        let downloads = downloads.or(data.clone());
        Self::new(data, downloads, true)
    }

    /// Creates a storage that touches nothing outside `folder`.
    pub fn within(folder: PathBuf) -> Self {
        Self::new(Some(folder.clone()), Some(folder), false)
    }

    fn new(device: Option<PathBuf>, downloads: Option<PathBuf>, is_users: bool) -> Self {
        let storage = Self { device, profile: Profile::FIRST, downloads, is_users };
        let profiles = storage.read(Profiles::NAME).ok().flatten().and_then(|bytes| Profiles::load(&bytes).ok());
        Self { profile: profiles.unwrap_or_default().id_to_open(), ..storage }
    }

    /// Returns the id of the profile whose records and boards it holds.
    pub fn profile(&self) -> u64 {
        self.profile
    }

    /// Erases a profile's boards and records. `records` has the name of every kind of record.
    pub fn erase_profile(&self, id: u64, records: &[&'static str]) -> Pending<io::Result<()>> {
        let (folder, records) = (self.folder_of_profile(id), records.to_vec());
        in_background(move || match id {
            Profile::FIRST => erase_among_others(&folder?, &records),
            _ => remove_folder(&folder?),
        })
    }

    /// Returns a path among the downloads that no file has.
    pub fn unused_path(&self, stem: &str, extension: &str) -> Option<PathBuf> {
        let names = std::iter::once(stem.into()).chain((2..).map(|number| format!("{stem}-{number}")));
        names.map(|name: String| self.downloads().join(format!("{name}.{extension}"))).find(|path| !path.exists())
    }

    pub fn downloads(&self) -> &Path {
        self.downloads.as_deref().unwrap_or(Path::new(""))
    }

    /// Returns whether the system may clear the storage without asking.
    pub fn may_be_cleared(&self) -> bool {
        false
    }

    pub(super) fn is_users(&self) -> bool {
        self.is_users
    }

    pub(super) fn device_folder(&self) -> io::Result<&Path> {
        known(&self.device)
    }

    /// Returns the folder of the profile that is in use.
    pub(super) fn data_folder(&self) -> io::Result<PathBuf> {
        self.folder_of_profile(self.profile)
    }

    pub fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        match read_file(&record_in(&self.folder_of_record(name)?, name)) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            other => other.map(Some),
        }
    }

    /// Reads a record and writes what `revise` makes of it, under the lock. The answer is the bytes written.
    pub fn update(
        &self,
        name: &str,
        revise: impl FnOnce(Option<Vec<u8>>) -> io::Result<Vec<u8>>,
    ) -> Pending<io::Result<Vec<u8>>> {
        Pending::ready(self.folder_of_record(name).and_then(|folder| {
            let _lock = lock(&folder, LONGEST_WAIT)?;
            remove_abandoned_drafts(&folder);
            let bytes = revise(self.read(name)?)?;
            write(&record_in(&folder, name), &bytes).map(|()| bytes)
        }))
    }

    /// Does nothing, since the desktop game has time to save when it closes.
    pub fn note_unsaved(&self, _name: &str, _before_and_after: Option<impl FnOnce() -> Option<[Vec<u8>; 2]>>) {}

    pub fn left_unsaved(&self, _name: &str) -> Vec<UnsavedRecord> {
        Vec::new()
    }

    /// Keeps a damaged record under a name that nothing else has, and returns where.
    pub fn set_aside(&self, name: &str, bytes: &[u8]) -> io::Result<String> {
        let folder = self.folder_of_record(name)?;
        let (_lock, mut number) = (lock(&folder, LONGEST_WAIT)?, 1);
        while record_in(&folder, &format!("{name}.damaged-{number}")).exists() {
            number += 1;
        }
        let place = record_in(&folder, &format!("{name}.damaged-{number}"));
        write(&place, bytes).map(|()| place.display().to_string())
    }

    /// Saves a page, asks the browser to show it, and returns a message that says where it is.
    pub fn present(&self, name: &str, html: &str) -> io::Result<String> {
        fs::create_dir_all(known(&self.downloads)?)?;
        let usual = self.downloads().join(format!("{name}.html"));
        // Two pupils' results may have the same name.
        let is_same = fs::read(&usual).is_ok_and(|old| old == html.as_bytes());
        let path = self.unused_path(name, "html").filter(|_| !is_same).unwrap_or(usual);
        write(&path, html.as_bytes())?;
        if self.is_users {
            // With no browser, the player still has the path.
            let _ = open::that_detached(&path);
        }
        Ok(tr!("platform-print-file", path = path.display().to_string()))
    }

    fn folder_of_profile(&self, id: u64) -> io::Result<PathBuf> {
        let device = self.device_folder()?;
        Ok(if id == Profile::FIRST { device.into() } else { device.join("profiles").join(id.to_string()) })
    }

    fn folder_of_record(&self, name: &str) -> io::Result<PathBuf> {
        if name == Profiles::NAME { self.device_folder().map(Path::to_owned) } else { self.data_folder() }
    }
}

fn record_in(folder: &Path, name: &str) -> PathBuf {
    folder.join(format!("{name}.json"))
}

/// Erases the first profile, whose folder also holds the other profiles and whatever the player has put there.
fn erase_among_others(folder: &Path, records: &[&str]) -> io::Result<()> {
    for name in fs::read_dir(folder)?.flatten().filter_map(|file| file.file_name().into_string().ok()) {
        let record = name.strip_suffix(".json").and_then(|stem| stem.split(".damaged-").next());
        if record.is_some_and(|record| record != Profiles::NAME && records.contains(&record)) {
            vivarium_fs::remove(&folder.join(&name))?;
        }
    }
    remove_folder(&folder.join(boards::FOLDER))
}

fn remove_folder(folder: &Path) -> io::Result<()> {
    vivarium_fs::if_present(fs::remove_dir_all(folder)).map(drop)
}

fn known(folder: &Option<PathBuf>) -> io::Result<&Path> {
    folder.as_deref().ok_or_else(|| io::Error::other(tr!("platform-no-home")))
}

pub(super) fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    vivarium_fs::write(path, |file| file.write_all(bytes))
}

fn remove_abandoned_drafts(folder: &Path) {
    for file in fs::read_dir(folder).into_iter().flatten().flatten() {
        let age = || file.metadata().ok()?.modified().ok()?.elapsed().ok();
        if vivarium_fs::is_draft(&file.file_name().to_string_lossy()) && age() > Some(ABANDONED) {
            let _ = vivarium_fs::remove(&file.path());
        }
    }
}

/// Locks a folder against other copies of the game, until the file is dropped or this process ends.
pub(super) fn lock(folder: &Path, patience: Duration) -> io::Result<File> {
    vivarium_fs::lock(folder, patience)?.ok_or_else(|| io::Error::other(tr!("platform-locked")))
}
