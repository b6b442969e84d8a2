//! The desktop: files, threads and a window of its own.

mod storage;
mod worker;

use std::{fs::File, io, path::Path};

use bevy::{prelude::*, window::WindowResizeConstraints};
use vivarium_core::{Size, rle};

use super::Preferences;
use crate::ui::entry::Question;
pub(crate) use storage::Storage;
pub(crate) use worker::Worker;

/// Whether a file is chosen in the system's dialog, rather than by typing its path.
pub(crate) const HAS_FILE_CHOOSER: bool = false;
pub(crate) const USUAL_MEMORY_MIB: u64 = 2048;
pub(crate) const MOST_MEMORY_MIB: u64 = 1 << 20;
pub(crate) const LONGEST_SIDE: u32 = Size::MAX_SIDE;

pub(super) fn plugin(_app: &mut App) {}

pub(super) fn window() -> Window {
    let resize_constraints = WindowResizeConstraints { min_width: 360.0, min_height: 360.0, ..default() };
    Window { name: Some("vivarium".into()), resize_constraints, ..default() }
}

pub(crate) fn preferences() -> Preferences {
    Preferences::default()
}

pub(crate) fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    File::open(path).and_then(rle::take_bytes)
}

/// Where the browser build is, if that is known.
pub(crate) fn site_address() -> Option<String> {
    None
}

/// Puts a question with the system's own on-screen keyboard, and says whether there is one.
pub(crate) fn ask(_question: &Question) -> bool {
    false
}
