//! The desktop platform, which has files, threads and a window of its own.

mod audio;
mod boards;
mod exchange;
mod fonts;
mod language;
mod storage;
mod transport;
#[cfg(target_os = "linux")]
mod wayland;
#[cfg(windows)]
mod windows;

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{fs::File, io, process::Command};

use bevy::log::{Level, LogPlugin};
use bevy::{app::TerminalCtrlCHandlerPlugin, prelude::*, window::WindowResizeConstraints};
use clap::Parser;
use vivarium_core::{Size, rle};
use vivarium_i18n::Translation;

use super::{Pending, Preferences};
use crate::model::KeypadRequest;

pub(super) use audio::play;
pub(crate) use exchange::typed_path;
pub(crate) use fonts::find_font;
pub(super) use language::system_language;
pub(crate) use language::{show_language, translation};
pub(crate) use storage::Storage;
pub(super) use transport::{JobTransport, StepTransport};

/// Whether files have paths that the player can type.
pub(crate) const HAS_PATHS: bool = true;
/// Whether the window keeps its picture when a frame draws nothing. Here, drawing is also what paces the frames.
pub(crate) const KEEPS_LAST_FRAME: bool = false;
pub(crate) const USUAL_MEMORY_MIB: u64 = 2048;
pub(crate) const MOST_MEMORY_MIB: u64 = 1 << 20;
pub(crate) const LONGEST_SIDE: u32 = Size::MAX_SIDE;
const LONGEST_LINGERING: Duration = Duration::from_secs(120);
/// The game ends with this when it is to start again. It never reaches the system.
const RESTART: AppExit = AppExit::from_code(75);

/// Conway's Game of Life.
#[derive(Parser)]
#[command(version)]
struct Args {
    /// A pattern file, a .ron challenge pack or a link to open
    file: Option<PathBuf>,
}

pub(super) fn plugin(_app: &mut App) {
    #[cfg(target_os = "linux")]
    _app.add_plugins(wayland::plugin);
    #[cfg(windows)]
    _app.add_plugins(windows::plugin);
}

pub(super) fn console_plugin(app: &mut App) {
    app.add_plugins((LogPlugin { level: Level::WARN, ..default() }, TerminalCtrlCHandlerPlugin));
    #[cfg(windows)]
    windows::report_crashes();
}

/// Says what this machine lacks to show the game.
pub(crate) fn explain_lack(lacking: &str, cause: &dyn std::fmt::Display) {
    debug!("{cause}");
    complain(&format!("Vivarium could not find {lacking}, but vivarium-cli runs and converts patterns without one."));
}

/// Reports a fault that the game's own window cannot show.
fn complain(text: &str) {
    #[cfg(windows)]
    windows::say(io::stderr(), text, rfd::MessageLevel::Error);
    #[cfg(not(windows))]
    eprintln!("{text}");
}

/// Makes Ctrl-C and SIGTERM wake the game, so that it saves and exits. Bevy's own handler would leave it asleep, but
/// gives way to one that is set first.
pub(crate) fn wake_on_interrupt() {
    let exit = || {
        TerminalCtrlCHandlerPlugin::gracefully_exit();
        super::sleep::wake();
    };
    // This fails where Ctrl-C is to be ignored, as in a script's background job. SIGTERM still comes there.
    let _ = ctrlc::try_set_handler(exit);
    let _ = vivarium_fs::on_termination(exit);
}

pub(super) fn window() -> Window {
    let resize_constraints = WindowResizeConstraints { min_width: 320.0, min_height: 280.0, ..default() };
    Window { name: Some("vivarium".into()), resize_constraints, ..default() }
}

pub(crate) fn preferences() -> Preferences {
    Preferences::default()
}

/// Returns how far the local time is ahead of UTC.
pub(super) fn seconds_ahead_of_utc() -> i64 {
    jiff::ZonedDateTime::now().offset().seconds().into()
}

pub(crate) fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    File::open(path).and_then(rle::take_bytes)
}

/// Keeps the program alive after its window has closed, for work that must be finished.
pub(crate) fn linger(mut is_done: impl FnMut() -> bool) {
    let began = Instant::now();
    while !is_done() && began.elapsed() < LONGEST_LINGERING {
        std::thread::sleep(Duration::from_millis(1));
    }
}

fn in_background<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Pending<T> {
    let (pending, give) = Pending::new();
    if super::simulated::runs_in_frame() {
        give(work());
    } else {
        spawn(move || give(work()));
    }
    pending
}

/// Starts a thread that writes in the same language as this one.
fn spawn(work: impl FnOnce() + Send + 'static) {
    let translation = Translation::current();
    std::thread::spawn(move || {
        Translation::set(translation);
        work();
    });
}

/// Begins to start the game again, and returns how this one must exit, if it has to.
pub(crate) fn restart() -> Option<AppExit> {
    Some(RESTART)
}

/// Starts the game again if it has ended in order to [`restart`]. Otherwise it returns how the game ended.
pub(crate) fn finish(exit: AppExit) -> AppExit {
    if exit != RESTART {
        return exit;
    }
    match std::env::current_exe().and_then(|program| hand_over_to(Command::new(program))) {
        Ok(()) => AppExit::Success,
        Err(error) => {
            complain(&format!("Vivarium could not start again: {error}"));
            AppExit::error()
        }
    }
}

/// Replaces this process, so that the terminal that started the game can still stop it.
#[cfg(unix)]
fn hand_over_to(mut program: Command) -> io::Result<()> {
    Err(std::os::unix::process::CommandExt::exec(&mut program))
}

#[cfg(not(unix))]
fn hand_over_to(mut program: Command) -> io::Result<()> {
    program.spawn().map(drop)
}

/// Returns the file or link on the command line.
pub(crate) fn what_to_open() -> Option<PathBuf> {
    Args::try_parse().unwrap_or_else(|answer| exit_with(&answer)).file
}

/// Shows the help, the version or a mistake in the command line, and exits.
#[cfg(windows)]
fn exit_with(answer: &clap::Error) -> ! {
    let text = answer.to_string();
    if answer.use_stderr() {
        complain(text.trim_end());
    } else {
        windows::say(io::stdout(), text.trim_end(), rfd::MessageLevel::Info);
    }
    std::process::exit(answer.exit_code())
}

#[cfg(not(windows))]
fn exit_with(answer: &clap::Error) -> ! {
    answer.exit()
}

/// Returns the address of the browser build, if that is known.
pub(crate) fn site_address() -> Option<String> {
    None
}

/// Asks for text with the system's own on-screen keyboard, and returns whether there is one.
pub(crate) fn ask(_question: &KeypadRequest) -> bool {
    false
}

/// Shows what comes after the site in the address bar, where there is one.
pub(crate) fn show_fragment(_fragment: &str, _scene: &str) {}

/// Takes away the loading screen, where there is one.
pub(crate) fn show_game() {}
