//! What may be replaced, and what is left when a write fails.

#![allow(clippy::unwrap_used)]

use std::{fs, io, path::Path, time::Duration};

use tempfile::TempDir;

fn write(path: &Path, text: &str) -> Result<(), String> {
    vivarium_fs::write(path, |file| file.write_all(text.as_bytes())).map_err(|error| error.to_string())
}

fn names_in(folder: &TempDir) -> Vec<String> {
    let files = fs::read_dir(folder).unwrap();
    let mut names = Vec::from_iter(files.map(|file| file.unwrap().file_name().into_string().unwrap()));
    names.sort();
    names
}

#[test]
fn a_write_that_fails_leaves_the_old_file_and_no_draft() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("a");
    write(&path, "old").unwrap();
    let failed = vivarium_fs::write(&path, |file| {
        assert!(vivarium_fs::is_draft(&names_in(&folder)[0]));
        file.write_all(b"ne").and(Err::<(), _>(io::Error::other("no room")))
    });
    assert_eq!(failed.unwrap_err().to_string(), "no room");
    vivarium_fs::check(&path).unwrap();
    assert_eq!((fs::read_to_string(path).unwrap().as_str(), names_in(&folder)), ("old", vec!["a".into()]));
}

#[test]
fn a_read_only_file_and_a_folder_are_refused() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("a");
    write(&path, "old").unwrap();
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    assert_eq!(write(&path, "new"), Err("it is read-only".into()));
    assert_eq!(write(folder.path(), "new"), Err("it is not a regular file".into()));
    assert_eq!((fs::read_to_string(path).unwrap().as_str(), names_in(&folder)), ("old", vec!["a".into()]));
}

#[test]
fn a_folder_is_locked_by_one_at_a_time_and_can_still_be_written_in() {
    let outer = TempDir::new().unwrap();
    let folder = outer.path().join("not yet made");
    let lock = |seconds| vivarium_fs::lock(&folder, Duration::from_secs(seconds)).unwrap();
    let first = lock(0).unwrap();
    assert!(lock(0).is_none());
    write(&folder.join("a"), "text").unwrap();
    let_go_soon(first);
    assert!(lock(60).is_some());
}

fn let_go_soon(file: fs::File) {
    std::thread::spawn(move || {
        std::thread::sleep(Duration::from_millis(50));
        drop(file);
    });
}

#[test]
fn only_windows_refuses_its_devices_and_its_forbidden_letters() {
    let folder = TempDir::new().unwrap();
    let device = "Windows keeps that name for a device";
    for (name, cause) in [
        ("con.rle", device),
        ("NUL", device),
        ("Aux .mc.gz", device),
        ("com1.rle", device),
        ("LPT².rle", device),
        ("what?.rle", "Windows does not allow ? in a file's name"),
        ("at 12:30.rle", "Windows does not allow : in a file's name"),
    ] {
        assert_eq!(write(&folder.path().join(name), "").err().as_deref(), cfg!(windows).then_some(cause), "{name}");
    }
    for name in ["conduit.rle", "com.rle", "com10.rle", "my.con", "Größe 生命.rle"] {
        write(&folder.path().join(name), "").unwrap();
    }
    assert_eq!(names_in(&folder).len(), if cfg!(windows) { 5 } else { 12 });
}

#[cfg(windows)]
mod windows {
    use std::os::windows::fs::OpenOptionsExt;

    use super::*;

    /// The ways that a program may let others use a file that it has open: to read it, or to read and write it.
    const SHARE_MODES: [u32; 2] = [1, 3];

    fn hold(path: &Path, share_mode: u32) -> fs::File {
        fs::File::options().read(true).share_mode(share_mode).open(path).unwrap()
    }

    #[test]
    fn a_file_that_is_held_for_a_moment_is_replaced_or_removed() {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("a");
        for share_mode in SHARE_MODES {
            write(&path, "old").unwrap();
            let_go_soon(hold(&path, share_mode));
            write(&path, "new").unwrap();
            assert_eq!(fs::read_to_string(&path).unwrap(), "new");
            let_go_soon(hold(&path, share_mode));
            vivarium_fs::remove(&path).unwrap();
            assert!(names_in(&folder).is_empty());
        }
    }

    #[test]
    fn a_file_that_stays_held_is_left_as_it_was() {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("a");
        write(&path, "old").unwrap();
        for share_mode in SHARE_MODES {
            let _held = hold(&path, share_mode);
            write(&path, "new").unwrap_err();
            assert_eq!((fs::read_to_string(&path).unwrap().as_str(), names_in(&folder)), ("old", vec!["a".into()]));
        }
    }

    #[test]
    fn every_spelling_of_a_path_names_the_same_file() {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("glider.rle");
        write(&path, "first").unwrap();
        let usual = path.to_str().unwrap();
        for spelling in [usual.replace('\\', "/"), usual.to_uppercase(), format!(r"\\?\{usual}")] {
            write(Path::new(&spelling), &spelling).unwrap();
            assert_eq!((fs::read_to_string(&path).unwrap(), names_in(&folder).len()), (spelling, 1));
        }
    }
}

#[cfg(unix)]
mod unix {
    use std::os::unix::fs::{MetadataExt, PermissionsExt, symlink};

    use super::*;

    #[test]
    fn a_replaced_file_has_its_mode_from_the_first_byte_on() {
        let folder = TempDir::new().unwrap();
        let (path, mode_of) = (folder.path().join("a"), |path: &Path| fs::metadata(path).unwrap().mode() & 0o777);
        for mode in [0o600, 0o664, 0o755] {
            write(&path, "old").unwrap();
            fs::set_permissions(&path, fs::Permissions::from_mode(mode)).unwrap();
            let of_draft = vivarium_fs::write(&path, |_| Ok(mode_of(&folder.path().join(&names_in(&folder)[0]))));
            assert_eq!((of_draft.unwrap(), mode_of(&path)), (mode, mode));
        }
    }

    #[test]
    fn links_are_written_through_even_to_a_file_that_is_not_there() {
        let folder = TempDir::new().unwrap();
        let at = |name| folder.path().join(name);
        fs::create_dir(at("inner")).unwrap();
        symlink("inner/second", at("first")).and(symlink("../real", at("inner/second"))).unwrap();
        for text in ["made", "replaced"] {
            write(&at("first"), text).unwrap();
            assert!(at("first").is_symlink() && at("inner/second").is_symlink());
            assert_eq!(fs::read_to_string(at("real")).unwrap(), text);
        }
        symlink("circle", at("circle")).unwrap();
        assert_eq!(write(&at("circle"), ""), Err("it is a link that leads round in a circle".into()));
    }
}
