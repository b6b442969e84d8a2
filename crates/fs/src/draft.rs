//! A file that is still being written. It is removed unless it is renamed.

use std::fs::{self, File};
use std::hash::{BuildHasher, RandomState};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::sharing::once_free;

const PREFIX: &str = ".vivarium-";
const SUFFIX: &str = ".draft";

/// The paths of this process's drafts, so that they can be removed if it is interrupted.
static DRAFTS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

pub(crate) struct Draft {
    pub file: File,
    path: PathBuf,
}

/// Returns whether a file name is that of a draft. Only a process that is killed outright leaves one behind.
pub fn is_draft(name: &str) -> bool {
    name.starts_with(PREFIX) && name.ends_with(SUFFIX)
}

impl Draft {
    /// Creates a draft. Others cannot open a private one until it has the permissions of the file that it replaces.
    pub fn create_in(folder: &Path, is_private: bool) -> io::Result<Self> {
        let path = folder.join(format!("{PREFIX}{:016x}{SUFFIX}", RandomState::new().hash_one(std::process::id())));
        let mut options = File::options();
        if is_private {
            #[cfg(unix)]
            std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        }
        let mut drafts = drafts();
        let file = options.write(true).create_new(true).open(&path)?;
        drafts.push(path.clone());
        Ok(Self { file, path })
    }

    pub fn rename_to(self, path: &Path) -> io::Result<()> {
        let mut drafts = drafts();
        once_free(|| fs::rename(&self.path, path))?;
        drafts.retain(|draft| *draft != self.path);
        Ok(())
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        drafts().extract_if(.., |draft| *draft == self.path).for_each(|draft| _ = fs::remove_file(draft));
    }
}

/// Removes every draft and runs `then`. No other draft can be made or renamed meanwhile.
pub(crate) fn remove_all(then: impl FnOnce()) {
    let mut drafts = drafts();
    drafts.drain(..).for_each(|draft| _ = fs::remove_file(draft));
    then();
}

fn drafts() -> MutexGuard<'static, Vec<PathBuf>> {
    DRAFTS.lock().unwrap_or_else(PoisonError::into_inner)
}
