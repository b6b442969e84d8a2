//! Finds where a file is to go, and checks whether what is there may be replaced.

use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use crate::sharing::once_free;

/// The most symbolic links to follow, which is as many as Linux does.
const MOST_LINKS: usize = 40;

pub(crate) struct Target {
    /// The path after following any symbolic links.
    pub path: PathBuf,
    old: Option<Metadata>,
}

impl Target {
    pub fn at(path: &Path) -> io::Result<Self> {
        let mut target = Self { path: path.into(), old: None };
        for _ in 0..MOST_LINKS {
            match fs::symlink_metadata(&target.path) {
                Err(error) if error.kind() == ErrorKind::NotFound => return Ok(target),
                Err(error) => return Err(error),
                Ok(link) if link.is_symlink() => target.path = target.folder().join(fs::read_link(&target.path)?),
                // Renaming a draft would fail on a folder, and would do away with a named pipe or a device.
                Ok(old) if !old.is_file() => return Err(io::Error::other("it is not a regular file")),
                Ok(old) => return Ok(Self { old: Some(old), ..target }),
            }
        }
        Err(io::Error::other("it is a link that leads round in a circle"))
    }

    pub fn exists(&self) -> bool {
        self.old.is_some()
    }

    pub fn folder(&self) -> &Path {
        self.path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."))
    }

    /// Gives a draft the old file's group and permissions. A rename only checks the folder's permissions, so this also
    /// checks the file's.
    pub fn pass_on_to(&self, draft: &File) -> io::Result<()> {
        let Some(old) = &self.old else { return Ok(()) };
        let refusal = |cause| Err(io::Error::new(ErrorKind::PermissionDenied, cause));
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            if draft.metadata()?.uid() != old.uid() {
                return refusal("it belongs to another user");
            }
            if draft.metadata()?.gid() != old.gid() && fchown(draft, None, Some(old.gid())).is_err() {
                return refusal("it belongs to a group that you are not in");
            }
        }
        if old.permissions().readonly() {
            return refusal("it is read-only");
        }
        once_free(|| File::options().write(true).open(&self.path))?;
        draft.set_permissions(old.permissions())
    }

    /// Makes the rename outlast a power cut, on the systems that can flush a folder.
    pub fn flush_folder(&self) {
        let mut options = File::options();
        // Windows opens a folder only with `FILE_FLAG_BACKUP_SEMANTICS`, and flushes only what is open for writing.
        #[cfg(windows)]
        std::os::windows::fs::OpenOptionsExt::custom_flags(&mut options, 0x0200_0000).write(true);
        let _ = options.read(true).open(self.folder()).and_then(|folder| folder.sync_all());
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn another_users_file_is_refused() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let draft = tempfile::tempfile().unwrap();
        // Only an administrator can give a file away. For anyone else, the root folder stands for another user's.
        let is_given_away = std::os::unix::fs::chown(&file, Some(54_321), None).is_ok();
        let old = fs::metadata(if is_given_away { file.path() } else { Path::new("/") }).ok();
        let refusal = Target { path: file.path().into(), old }.pass_on_to(&draft).unwrap_err();
        assert_eq!(refusal.to_string(), "it belongs to another user");
    }
}
