//! Reads and writes the player's own files and the clipboard, on the desktop.

use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{fs::File, ops::Range};

use bevy::tasks::block_on;
use bevy_egui::EguiClipboard;
use rfd::{AsyncFileDialog, FileHandle};
use vivarium_core::{Blob, RuleFinder};
use vivarium_fs::{if_present, is_device};
use vivarium_i18n::tr;
use walkdir::{DirEntry, WalkDir};

#[cfg(target_os = "linux")]
use super::wayland::WaylandClipboard;
use super::{Storage, in_background, read_file};
use crate::platform::{MOST_BROWSED, Pending};

/// A dialog that closes sooner than this never opened. `rfd` reports that the same way as a cancelled one.
const TOO_SOON: Duration = Duration::from_millis(400);

impl Storage {
    pub fn fetch_file(&self, path: PathBuf) -> Pending<io::Result<Blob>> {
        in_background(move || Ok(read_file(&path)?.as_slice().into()))
    }

    /// Reads part of a file. The result is shorter if the file ends early.
    pub fn fetch_part(&self, path: PathBuf, part: Range<u64>) -> Pending<io::Result<Blob>> {
        in_background(move || {
            let (mut file, mut bytes) = (File::open(path)?, Vec::new());
            file.seek(SeekFrom::Start(part.start))?;
            file.take(part.end - part.start).read_to_end(&mut bytes).map(|_| bytes.as_slice().into())
        })
    }

    /// Asks for a file to open. The answer is `None` if the player cancels.
    pub fn choose_file(&self) -> Pending<io::Result<Option<PathBuf>>> {
        let (is_users, title) = (self.is_users(), tr!("platform-open-title"));
        in_background(move || ask(is_users, || AsyncFileDialog::new().set_title(title).pick_file()))
    }

    /// Asks for a folder to browse. The answer is `None` if the player cancels.
    pub fn choose_folder(&self) -> Pending<io::Result<Option<PathBuf>>> {
        let (is_users, title) = (self.is_users(), tr!("platform-browse-title"));
        in_background(move || ask(is_users, || AsyncFileDialog::new().set_title(title).pick_folder()))
    }

    /// Lists the files in a folder and in those inside it, or returns `None` if the path is not a folder.
    pub fn list_folder(&self, folder: &Path) -> Option<Pending<Vec<PathBuf>>> {
        let entries = folder.is_dir().then(|| WalkDir::new(folder).sort_by_file_name().into_iter())?;
        Some(in_background(move || {
            let visible =
                entries.filter_entry(|it| it.depth() == 0 || !it.file_name().to_string_lossy().starts_with('.'));
            visible.flatten().take(MOST_BROWSED).map(DirEntry::into_path).filter(|path| path.is_file()).collect()
        }))
    }

    /// Returns the folders that a rule file is looked for in: a pattern's own, and then the device's.
    pub fn rule_folders(&self, pattern: Option<&Path>) -> RuleFinder {
        let own = self.device_folder().ok().map(|device| device.join("rules"));
        let own = own.map(|it| (tr!("platform-in-folder", folder = it.display().to_string()), it));
        let beside =
            pattern.and_then(Path::parent).map(|folder| (tr!("platform-beside-pattern").to_owned(), folder.to_owned()));
        let mut finder = RuleFinder::default();
        for (place, folder) in beside.into_iter().chain(own) {
            finder.add(
                &place,
                move |name| {
                    if is_device(name) { Ok(None) } else { if_present(read_file(&folder.join(name))) }
                },
            );
        }
        finder
    }

    /// Writes a file, and asks for a path if none is given. The answer is where it went, or `None` if cancelled.
    pub fn deliver(&self, path: Option<PathBuf>, name: String, file: Blob) -> Pending<io::Result<Option<String>>> {
        self.deliver_with(path, name, move |out| out.write_all(&file))
    }

    pub(super) fn deliver_with(
        &self,
        path: Option<PathBuf>,
        name: String,
        contents: impl FnOnce(&mut dyn Write) -> io::Result<()> + Send + 'static,
    ) -> Pending<io::Result<Option<String>>> {
        let is_users = self.is_users();
        in_background(move || {
            let asked = || ask(is_users, || save_dialog(&name).save_file());
            let Some(path) = path.map_or_else(asked, |path| Ok(Some(path)))? else { return Ok(None) };
            vivarium_fs::write(&path, contents)?;
            Ok(Some(tr!("platform-saved-as", path = path.display().to_string())))
        })
    }

    /// Writes the clipboard. The answer is whether it worked, which only reading it back shows.
    pub fn write_clipboard(&self, clipboard: &mut EguiClipboard, text: &str) -> Pending<bool> {
        #[cfg(target_os = "linux")]
        if let Some(wayland) = WaylandClipboard::get() {
            return wayland.write(text.into());
        }
        Pending::ready(
            !self.is_users() || {
                clipboard.set_text(text);
                clipboard.get_text().is_some_and(|written| written.lines().eq(text.lines()))
            },
        )
    }

    /// Reads the clipboard. The answer is `None` if there is no clipboard to read.
    pub fn read_clipboard(&self, clipboard: &mut EguiClipboard) -> Pending<Option<String>> {
        #[cfg(target_os = "linux")]
        if let Some(wayland) = WaylandClipboard::get() {
            return in_background(|| wayland.read());
        }
        Pending::ready(self.is_users().then(|| clipboard.get_text()).flatten())
    }
}

/// The filter's extension is what Windows adds to a name that is typed without one.
fn save_dialog(name: &str) -> AsyncFileDialog {
    let dialog = AsyncFileDialog::new().set_file_name(name);
    match name.rsplit_once('.') {
        Some((_, extension)) => dialog.add_filter(extension.to_uppercase(), &[extension]),
        None => dialog,
    }
}

/// Interprets a typed path as a shell would: it removes quotes, and expands a leading `~`, or `%NAME%` on Windows.
pub(crate) fn typed_path(typed: &str) -> PathBuf {
    let path = Path::new(typed.trim().trim_matches(['"', '\'']));
    let mut parts = path.iter();
    let start = parts.next().and_then(|first| match first.to_str()? {
        "~" => dirs::home_dir(),
        first if cfg!(windows) => {
            let value = std::env::var(first.strip_prefix('%')?.strip_suffix('%')?).ok()?;
            // With no separator after it, a drive such as `C:` means that drive's current folder.
            Some(format!(r"{}\", value.trim_end_matches('\\')).into())
        }
        _ => None,
    });
    start.map_or(path.into(), |start| start.join(parts.as_path()))
}

fn ask<F: Future<Output = Option<FileHandle>>>(
    may_open: bool,
    dialog: impl FnOnce() -> F,
) -> io::Result<Option<PathBuf>> {
    let began = Instant::now();
    match may_open.then(|| block_on(dialog())).flatten() {
        None if began.elapsed() < TOO_SOON => Err(io::Error::other(tr!("platform-no-dialog"))),
        chosen => Ok(chosen.map(|file| file.path().into())),
    }
}
