//! The folders in which rule files are looked for.

use std::path::{Path, PathBuf};
use std::{fs::File, io};

use crate::{data_folder, if_present, is_device};

/// A folder that may hold rule files.
pub struct RuleFolder {
    /// The words for it in a message, such as "beside the pattern".
    pub place: String,
    path: PathBuf,
}

impl RuleFolder {
    /// Returns the folders in the order to search them: the pattern's, those that were `chosen`, and the user's own.
    pub fn all(pattern: Option<&Path>, chosen: &[PathBuf]) -> Vec<Self> {
        let beside =
            pattern.and_then(Path::parent).map(|path| Self { place: "beside the pattern".into(), path: path.into() });
        let others = chosen.iter().cloned().chain(data_folder().map(|data| data.join("rules")));
        beside.into_iter().chain(others.map(|path| Self { place: format!("in {}", path.display()), path })).collect()
    }

    /// Reads the file with this name, or returns `None` if there is none.
    pub fn read<T>(&self, name: &str, read: impl FnOnce(File) -> io::Result<T>) -> io::Result<Option<T>> {
        if is_device(name) { Ok(None) } else { if_present(File::open(self.path.join(name)).and_then(read)) }
    }
}
