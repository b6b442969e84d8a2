//! The Windows programs under Wine. `scripts/platforms windows` unpacks their zip and makes the Wine prefix.

#![cfg(target_os = "linux")]
#![allow(clippy::unwrap_used)]

#[allow(dead_code)]
mod desktop;

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use desktop::{DISPLAY_SCALE, Desktop, KilledOnDrop, WIDTH, board, files, output_of, wait_until};

/// The values of a program's subsystem, which decides whether Windows gives it a console.
const WINDOWED: u8 = 2;
const CONSOLE: u8 = 3;
const FOLDER: &str = r"C:\Größe and spaces";

fn given(name: &str) -> PathBuf {
    env::var_os(name).expect("run this through scripts/platforms windows").into()
}

fn program(name: &str) -> PathBuf {
    given("WINDOWS_PROGRAMS").join(name)
}

/// Returns where a path on drive C is on this machine.
fn on_host(path: &str) -> PathBuf {
    given("WINEPREFIX").join(path.replace("C:", "drive_c").replace('\\', "/"))
}

/// A Windows with a folder that holds the marked board, and no saved data.
struct Wine {
    screen: Desktop,
    data: PathBuf,
}

impl Wine {
    fn start() -> Self {
        let screen = Desktop::start();
        let dpi = (96.0 * DISPLAY_SCALE).to_string();
        let set = |key: &str, name: &str, kind: &str, value: &str| {
            output_of(screen.command("wine").args(["reg", "add", key, "/f", "/v", name, "/t", kind, "/d", value]))
        };
        stop_wine();
        set(r"HKCU\Control Panel\Desktop", "LogPixels", "REG_DWORD", &dpi).unwrap();
        // Xvfb's mode has no refresh rate, and winit insists on one, as Windows always gives.
        set(r"HKCU\Software\Wine\X11 Driver", "UseXRandR", "REG_SZ", "N").unwrap();
        let app_data = output_of(screen.command("wine").args(["cmd", "/c", "echo", "%APPDATA%"])).unwrap();
        stop_wine();
        let data = on_host(app_data.trim()).join("vivarium");
        for folder in [&data, &on_host(FOLDER)] {
            vivarium_fs::if_present(fs::remove_dir_all(folder)).unwrap();
        }
        fs::create_dir(on_host(FOLDER)).unwrap();
        fs::write(on_host(FOLDER).join("marked.rle"), board::MARKED_BOARD.replace('\n', "\r\n")).unwrap();
        Self { screen, data }
    }

    fn command(&self, args: &[&str]) -> Command {
        let mut command = self.screen.command("wine");
        command.args(args).env_remove("VIVARIUM_DATA").current_dir(on_host(FOLDER));
        command
    }

    fn start_game(&self, args: &[&str]) -> KilledOnDrop {
        let game = KilledOnDrop(self.command(&[]).arg(program("vivarium.exe")).args(args).spawn().unwrap());
        self.screen.wait_for_a_picture();
        self.screen.xdotool(&format!("windowmove {0} 0 0 windowfocus --sync {0}", self.window("^Vivarium$")));
        game
    }

    fn open_marked_board(&self) -> KilledOnDrop {
        let game = self.start_game(&[&format!(r"{FOLDER}\MARKED.rle")]);
        board::accept_preview(&self.screen);
        game
    }

    /// Waits for a window with a title and a suitable width, and returns its id.
    #[track_caller]
    fn find_window(&self, title: &str, suits: impl Fn(usize) -> bool) -> String {
        let mut search = self.screen.command("xdotool");
        search.args(["search", "--onlyvisible", "--name", title, "getwindowgeometry", "--shell", "%@"]);
        wait_until(|| {
            let found = output_of(&mut search)?;
            let values = |name| found.lines().filter_map(move |line| line.strip_prefix(name));
            let mut windows = values("WINDOW=").zip(values("WIDTH="));
            windows.find(|(_, width)| suits(width.parse().unwrap())).map(|(id, _)| id.into())
        })
    }

    #[track_caller]
    fn window(&self, title: &str) -> String {
        self.find_window(title, |_| true)
    }

    /// It has the same title as the game's own window, which is as wide as the screen.
    #[track_caller]
    fn message_box(&self) -> String {
        self.find_window("^Vivarium$", |width| width < WIDTH / 2)
    }
}

impl Drop for Wine {
    fn drop(&mut self) {
        stop_wine();
    }
}

/// Wine keeps to one display and one scale until every program in its prefix has ended.
fn stop_wine() {
    for option in ["--kill", "--wait"] {
        Command::new("wineserver").env("WINEPREFIX", given("WINEPREFIX")).arg(option).status().unwrap();
    }
}

fn has_file(folder: &Path, extension: &str) -> bool {
    fs::read_dir(folder).into_iter().flatten().flatten().any(|file| file.path().extension() == Some(extension.as_ref()))
}

#[test]
fn the_game_has_an_icon_and_only_the_command_line_has_a_console() {
    let [game, command_line] = ["vivarium.exe", "vivarium-cli.exe"].map(|name| fs::read(program(name)).unwrap());
    let subsystem = |file: &[u8]| file[usize::from(u16::from_le_bytes([file[60], file[61]])) + 92];
    assert_eq!((subsystem(&game), subsystem(&command_line)), (WINDOWED, CONSOLE));
    let largest_picture = include_bytes!("../packaging/vivarium.ico").last_chunk::<1000>().unwrap();
    assert!(game.windows(largest_picture.len()).any(|part| part == largest_picture));
}

#[test]
fn the_game_is_played_in_a_window_with_its_icon_and_saves_in_app_data() {
    let wine = Wine::start();
    let mut game = wine.open_marked_board();
    let icon = ["-id", &wine.window("^Vivarium$"), "-notype", "32x", "_NET_WM_ICON"];
    assert!(output_of(wine.screen.command("xprop").args(icon)).unwrap().contains("ff5fe3a8"));
    board::draw_run_copy_and_paste(&wine.screen);
    // This asks the window to close, as its button would.
    assert!(wine.command(&["taskkill", "/im", "vivarium.exe"]).stdout(Stdio::null()).status().unwrap().success());
    assert_eq!(game.exit_code(), Some(0));
    assert!(has_file(&wine.data.join("boards"), "board") && !has_file(&wine.data.join("boards"), "draft"));
    let _game = wine.start_game(&[]);
    board::wait_for_the_drawing(&wine.screen);
}

#[test]
fn the_save_dialog_adds_the_extension_and_a_typed_path_opens_the_file() {
    let wine = Wine::start();
    let (_game, screen) = (wine.open_marked_board(), &wine.screen);
    let window = wine.window("^Vivarium$");
    vivarium_fs::remove(&on_host(r"C:\kept.json")).unwrap();
    files::choose_where_to_save(screen);
    screen.xdotool(&format!("windowfocus --sync {} sleep 1 key Home shift+End", wine.window("^Save")));
    screen.type_and_enter(r"C:\kept");
    wait_until(|| on_host(r"C:\kept.json").exists().then_some(()));
    screen.xdotool(&format!("windowfocus --sync {window}"));
    board::close_notice(screen);

    screen.xdotool("key Delete");
    board::wait_for_an_empty_board(screen);
    files::show_open_page(screen);
    files::focus_the_path(screen);
    screen.type_and_enter(r#""%SystemDrive%\Kept.json""#);
    board::accept_preview(screen);
    board::wait_for_the_marked_board(screen);
}

#[test]
fn with_no_console_its_help_and_its_faults_are_in_a_message_box() {
    let (wine, game) = (Wine::start(), program("vivarium.exe"));
    let help = output_of(wine.command(&[]).arg(&game).arg("--help")).unwrap();
    assert!(help.contains("Usage: vivarium.exe [FILE]"), "{help}");
    for (argument, status) in [("--help", 0), ("--mistake", 2), ("marked.rle", 1)] {
        let mut start = wine.command(&["start", "/wait", "/unix"]);
        let mut game = KilledOnDrop(start.arg(&game).arg(argument).env("WGPU_BACKEND", "metal").spawn().unwrap());
        wine.screen.xdotool(&format!("windowfocus --sync {} key Return", wine.message_box()));
        assert_eq!(game.exit_code(), Some(status), "{argument}");
    }
}

#[test]
fn ctrl_c_in_mid_write_leaves_no_draft() {
    let (wine, folder) = (Wine::start(), on_host(FOLDER));
    let command_line = |args: &str| {
        let mut command = wine.command(&[]);
        KilledOnDrop(command.arg(program("vivarium-cli.exe")).args(args.split(' ')).spawn().unwrap())
    };
    assert_eq!(command_line("random --size 900x900 --percent 35 --seed 1 -o soup.rle").exit_code(), Some(0));
    let mut run = command_line("run soup.rle --generations 2000 -o long.gif");
    wait_until(|| has_file(&folder, "draft").then_some(()));
    run.signal("INT");
    assert_eq!((run.exit_code(), has_file(&folder, "draft"), has_file(&folder, "gif")), (Some(130), false, false));
}
