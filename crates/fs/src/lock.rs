//! Keeps two programs from changing a folder at once.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::Path;
use std::time::{Duration, Instant};

/// Locks a folder until the file is dropped or this process ends. Returns `None` if another holds it past `patience`.
pub fn lock(folder: &Path, patience: Duration) -> io::Result<Option<File>> {
    fs::create_dir_all(folder)?;
    // Windows refuses to lock a file that is open only for appending.
    let file = File::options().write(true).create(true).truncate(false).open(folder.join("lock"))?;
    let began = Instant::now();
    loop {
        match file.try_lock() {
            Ok(()) => return Ok(Some(file)),
            // Saving with no lock is better than not saving.
            Err(TryLockError::Error(error)) if error.kind() == ErrorKind::Unsupported => return Ok(Some(file)),
            Err(TryLockError::Error(error)) => return Err(error),
            Err(TryLockError::WouldBlock) if began.elapsed() > patience => return Ok(None),
            Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(1)),
        }
    }
}
