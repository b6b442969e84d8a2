//! Waits for other programs to let go of a file. On Windows, a virus scanner briefly holds each one that is written.

use std::io;
use std::time::{Duration, Instant};

const LONGEST_WAIT: Duration = Duration::from_millis(500);
const BETWEEN_TRIES: Duration = Duration::from_millis(10);
/// What Windows says of a file that is held: `ERROR_ACCESS_DENIED` or `ERROR_SHARING_VIOLATION`.
const HELD: [i32; 2] = [5, 32];

/// Tries a change again, for a short while, as long as it fails in the way that it would on a held file.
pub(crate) fn once_free<T>(mut change: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    let is_held = |error: &io::Error| cfg!(windows) && error.raw_os_error().is_some_and(|code| HELD.contains(&code));
    let began = Instant::now();
    loop {
        match change() {
            Err(error) if is_held(&error) && began.elapsed() < LONGEST_WAIT => std::thread::sleep(BETWEEN_TRIES),
            outcome => return outcome,
        }
    }
}
