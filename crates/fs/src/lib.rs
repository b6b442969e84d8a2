//! The one place where Vivarium's programs write files.
//!
//! Each file is written as a draft in the same folder, flushed and renamed, so it is either complete or unchanged.
//!
//! ```
//! # let folder = tempfile::tempdir()?;
//! let path = folder.path().join("blinker.rle");
//! vivarium_fs::write(&path, |file| file.write_all(b"3o!"))?;
//! assert_eq!(std::fs::read(path)?, b"3o!");
//! # Ok::<(), std::io::Error>(())
//! ```

mod draft;
pub mod faults;
mod lock;
mod names;
mod rule_folders;
mod sharing;
mod signals;
mod target;

use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::{env, fs};

use draft::Draft;
pub use draft::is_draft;
use faults::Step;
pub use lock::lock;
pub use names::is_device;
pub use rule_folders::RuleFolder;
use sharing::once_free;
pub use signals::{on_interrupt, on_termination, remove_drafts_on_interrupt};
use target::Target;

/// Returns the folder of the user's saved data, or `None` if there is no home folder and `VIVARIUM_DATA` names none.
pub fn data_folder() -> Option<PathBuf> {
    let chosen = env::var_os("VIVARIUM_DATA").filter(|folder| !folder.is_empty()).map(PathBuf::from);
    chosen.or_else(|| Some(dirs::data_dir()?.join("vivarium")))
}

/// Creates or replaces a file with what `contents` writes.
///
/// A link is followed, even to a file that does not exist yet. A file that is replaced keeps its permissions. One that
/// is read-only, is another user's or is not a regular file is refused, and so is a name that the system forbids.
pub fn write<T>(path: &Path, contents: impl FnOnce(&mut dyn Write) -> io::Result<T>) -> io::Result<T> {
    let (target, mut draft) = prepare(path)?;
    faults::check(Step::Write, &target.path)?;
    let outcome = contents(&mut draft.file)?;
    draft.file.sync_all()?;
    faults::check(Step::Rename, &target.path)?;
    draft.rename_to(&target.path)?;
    target.flush_folder();
    Ok(outcome)
}

/// Checks that [`write()`] could start on this path, so that a bad path does not waste long work.
pub fn check(path: &Path) -> io::Result<()> {
    prepare(path).map(drop)
}

/// Removes a file. It is not an error if the file is already gone.
pub fn remove(path: &Path) -> io::Result<()> {
    match faults::check(Step::Remove, path).and_then(|()| once_free(|| fs::remove_file(path))) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        outcome => outcome,
    }
}

fn prepare(path: &Path) -> io::Result<(Target, Draft)> {
    names::check(path)?;
    let target = Target::at(path)?;
    let draft = Draft::create_in(target.folder(), target.exists())?;
    target.pass_on_to(&draft.file)?;
    Ok((target, draft))
}

/// Turns the outcome of reading a file into `None` if there is no such file.
pub fn if_present<T>(read: io::Result<T>) -> io::Result<Option<T>> {
    match read {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => Ok(None),
        read => read.map(Some),
    }
}
