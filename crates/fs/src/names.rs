//! The names that Windows does not let a file have.

use std::{io, path::Path};

const DEVICES: [&str; 6] = ["aux", "con", "conin$", "conout$", "nul", "prn"];
const NUMBERED_DEVICES: [&str; 2] = ["com", "lpt"];
const FORBIDDEN: [char; 7] = ['<', '>', ':', '"', '|', '?', '*'];

/// Returns whether this system takes a file's name for a device, as Windows does `con.rle`. Reading one may never end.
pub fn is_device(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or_default().trim_end_matches(' ').to_ascii_lowercase();
    let port = stem.strip_suffix(|last: char| last.is_ascii_digit() || "¹²³".contains(last));
    cfg!(windows) && (DEVICES.contains(&&*stem) || port.is_some_and(|port| NUMBERED_DEVICES.contains(&port)))
}

/// Refuses a name that this system would refuse only once the draft had been written.
pub(crate) fn check(path: &Path) -> io::Result<()> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let refusal = |cause: String| Err(io::Error::new(io::ErrorKind::InvalidFilename, cause));
    match name.chars().find(|letter| FORBIDDEN.contains(letter)) {
        Some(letter) if cfg!(windows) => refusal(format!("Windows does not allow {letter} in a file's name")),
        _ if is_device(&name) => refusal("Windows keeps that name for a device".into()),
        _ => Ok(()),
    }
}
