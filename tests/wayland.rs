//! The real program under Wayland. Sway runs in a window of Xvfb, which gives it a keyboard and a pointer.

#![cfg(target_os = "linux")]
#![allow(clippy::unwrap_used)]

#[allow(dead_code)]
mod desktop;

use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};
use std::{fs, path::PathBuf};

use desktop::board::{self, ALIVE};
use desktop::{DISPLAY_SCALE, Desktop, HEIGHT, KilledOnDrop, Screenshot, WIDTH, files, output_of, wait_until};
use tempfile::TempDir;

const NOBODY: u32 = 65_534;

/// A Wayland desktop with no X11, no portal and no zenity.
struct Sway {
    _compositor: KilledOnDrop,
    screen: Desktop,
    folder: TempDir,
}

impl Sway {
    fn start() -> Self {
        let (screen, folder) = (Desktop::start(), TempDir::new().unwrap());
        let output = format!("output X11-1 mode {WIDTH}x{HEIGHT} scale {DISPLAY_SCALE} scale_filter nearest");
        let settings = folder.path().join("settings");
        // A client repeats keys itself, which a slow frame could set off.
        let others = "xwayland disable\ndefault_border none\nswaybg_command -\ninput * repeat_rate 0";
        fs::write(&settings, format!("{others}\n{output}\n")).unwrap();
        fs::write(folder.path().join("marked.rle"), board::MARKED_BOARD).unwrap();
        let mut sway = screen.command("sway");
        sway.arg("--config").arg(settings).env("XDG_RUNTIME_DIR", folder.path()).env_remove("SWAYSOCK");
        sway.envs([("WLR_BACKENDS", "x11"), ("WLR_RENDERER", "pixman")]);
        // Sway does not run as root.
        if fs::metadata(&folder).unwrap().uid() == 0 {
            chown(&folder, Some(NOBODY), Some(NOBODY)).unwrap();
            sway.uid(NOBODY).gid(NOBODY);
        }
        let compositor = KilledOnDrop(sway.stderr(Stdio::null()).spawn().expect("scripts/setup wayland installs sway"));
        let sway = Self { _compositor: compositor, screen, folder };
        sway.tell("nop");
        sway.screen.xdotool("mousemove 1 1");
        sway
    }

    fn socket(&self, prefix: &str) -> PathBuf {
        wait_until(|| {
            let mut files = fs::read_dir(&self.folder).unwrap().flatten();
            let is_it = |name: &str| name.starts_with(prefix) && !name.ends_with(".lock");
            files.find(|file| is_it(&file.file_name().to_string_lossy())).map(|file| file.path())
        })
    }

    #[track_caller]
    fn tell(&self, order: &str) {
        output_of(Command::new("swaymsg").arg("--socket").arg(self.socket("sway-ipc")).arg(order)).unwrap();
    }

    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env_remove("DISPLAY").env_remove("WAYLAND_SOCKET").env("WAYLAND_DISPLAY", self.socket("wayland-"));
        command.env("XDG_RUNTIME_DIR", self.folder.path()).current_dir(&self.folder);
        command
    }

    /// Puts text on the clipboard from another program, which holds it until it is dropped.
    fn copy(&self, text: &str) -> KilledOnDrop {
        let owner = KilledOnDrop(self.command("wl-copy").args(["--foreground", text]).spawn().unwrap());
        wait_until(|| output_of(&mut self.command("wl-paste")).filter(|pasted| pasted.trim() == text));
        owner
    }

    fn start_game(&self, args: &[&str]) -> KilledOnDrop {
        let (mut game, folder) = (self.command(env!("CARGO_BIN_EXE_vivarium")), self.folder.path());
        game.env("DBUS_SESSION_BUS_ADDRESS", format!("unix:path={}/no-bus", folder.display())).env("PATH", folder);
        KilledOnDrop(game.env("VIVARIUM_DATA", folder.join("data")).args(args).spawn().unwrap())
    }

    fn open_marked_board(&self) -> KilledOnDrop {
        let game = self.start_game(&["marked.rle"]);
        board::accept_preview(&self.screen);
        game
    }
}

#[test]
fn it_takes_keys_and_the_pointer_and_shares_the_clipboard() {
    let sway = Sway::start();
    let mut game = sway.open_marked_board();
    board::draw_run_copy_and_paste(&sway.screen);
    let copied = output_of(&mut sway.command("wl-paste")).unwrap();
    assert!(copied.contains("rule = B3/S23:P14,12\n2o10b2o$2o10b2o4$5b4o2$4bo$5bo$3b3o$2o10b2o$2o10b2o!"), "{copied}");

    let _owner = sway.copy(board::MARKED_BOARD);
    sway.screen.xdotool("key ctrl+v");
    board::accept_preview(&sway.screen);
    board::wait_for_the_marked_board(&sway.screen);

    sway.tell("[app_id=vivarium] kill");
    assert_eq!(game.exit_code(), Some(0));
}

#[test]
fn with_no_portal_a_file_opens_by_its_path_or_through_zenity() {
    let sway = Sway::start();
    let (screen, folder) = (&sway.screen, sway.folder.path());
    let _game = sway.open_marked_board();
    let clear_and_show_open_page = || {
        screen.xdotool("key Delete");
        board::wait_for_an_empty_board(screen);
        files::show_open_page(screen);
        files::choose_a_file(screen);
    };
    clear_and_show_open_page();
    files::wait_for_a_warning(screen);
    files::focus_the_path(screen);
    let _owner = sway.copy(folder.to_str().unwrap());
    files::paste_into_the_path(screen);
    screen.type_and_enter("/marked.rle");
    board::accept_preview(screen);
    board::wait_for_the_marked_board(screen);

    fs::write(folder.join("zenity"), format!("#!/bin/sh\necho '{}/marked.rle'\n", folder.display())).unwrap();
    fs::set_permissions(folder.join("zenity"), fs::Permissions::from_mode(0o755)).unwrap();
    clear_and_show_open_page();
    board::accept_preview(screen);
    board::wait_for_the_marked_board(screen);
}

/// Returns the height of the Run button, which is the only thing that is green and so tall at the foot of the window.
fn height_of_run_button(shot: &Screenshot) -> usize {
    let height_at = |x| (HEIGHT - 140..HEIGHT).filter(|&y| shot.is((x, y), ALIVE)).count();
    (0..WIDTH).map(height_at).max().unwrap()
}

#[test]
fn it_follows_the_displays_scale_and_stays_sharp() {
    let sway = Sway::start();
    let _game = sway.open_marked_board();
    let usual = sway.screen.wait_for(|shot| Some(height_of_run_button(shot))) as f64 / DISPLAY_SCALE;
    for scale in [1.0, 2.0] {
        sway.tell(&format!("output X11-1 scale {scale}"));
        sway.screen.wait_for(|shot| {
            // A window that sway had to enlarge would have its pixels in pairs.
            let mut pairs = (0..WIDTH).step_by(2).flat_map(|x| (0..HEIGHT).map(move |y| [(x, y), (x + 1, y)]));
            let is_sharp = pairs.any(|[left, right]| shot.at(left) != shot.at(right));
            (is_sharp && (height_of_run_button(shot) as f64 - usual * scale).abs() <= 3.0).then_some(())
        });
    }
}

/// A compositor stops asking for the frames of a window that is out of sight.
#[test]
fn out_of_sight_it_still_saves_and_closes() {
    let sway = Sway::start();
    let mut game = sway.open_marked_board();
    sway.screen.xdotool("key p");
    sway.tell("workspace 2");
    sway.screen.wait_for(|shot| (height_of_run_button(shot) == 0).then_some(()));
    sway.tell("[app_id=vivarium] kill");
    assert_eq!(game.exit_code(), Some(0));
    sway.tell("workspace 1");
    let _game = sway.start_game(&[]);
    board::wait_for_the_marked_board(&sway.screen);
}
