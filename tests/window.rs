//! The real program in a real window, under X11: draw, run, and look at the pixels.

#![cfg(target_os = "linux")]
#![allow(clippy::unwrap_used)]

#[allow(dead_code)]
mod desktop;

use std::path::{Path, PathBuf};
use std::process::Command;

use desktop::{DISPLAY_SCALE, Desktop, KilledOnDrop, board};

fn game(desktop: &Desktop, folder: &Path) -> Command {
    let mut game = desktop.command(env!("CARGO_BIN_EXE_vivarium"));
    game.env("VIVARIUM_DATA", folder).env("WINIT_X11_SCALE_FACTOR", DISPLAY_SCALE.to_string());
    game
}

fn no_vulkan(folder: &Path) -> [(&str, PathBuf); 2] {
    ["VK_DRIVER_FILES", "VK_ICD_FILENAMES"].map(|name| (name, folder.join("none.json")))
}

fn open_marked_board(desktop: &Desktop, folder: &Path, game: &mut Command) -> KilledOnDrop {
    let file = folder.join("marked.rle");
    std::fs::write(&file, board::MARKED_BOARD).unwrap();
    let game = KilledOnDrop(game.arg(&file).spawn().unwrap());
    desktop.wait_for_a_picture();
    desktop.xdotool("search --name ^Vivarium$ windowmove 0 0 windowfocus --sync");
    board::accept_preview(desktop);
    game
}

#[test]
fn drawing_and_running_change_the_pixels() {
    let (desktop, folder) = (Desktop::start(), tempfile::tempdir().unwrap());
    let _game = open_marked_board(&desktop, folder.path(), &mut game(&desktop, folder.path()));
    board::draw_run_copy_and_paste(&desktop);
}

#[test]
fn with_no_vulkan_it_draws_with_opengl() {
    let (desktop, folder) = (Desktop::start(), tempfile::tempdir().unwrap());
    let folder = folder.path();
    let _game = open_marked_board(&desktop, folder, game(&desktop, folder).envs(no_vulkan(folder)));
    board::wait_for_the_marked_board(&desktop);
}

#[test]
fn with_no_display_or_no_gpu_it_says_so_and_points_to_the_command_line() {
    let (desktop, folder) = (Desktop::start(), tempfile::tempdir().unwrap());
    let game = || game(&desktop, folder.path());
    for (output, lacking) in [
        (game().env_remove("DISPLAY").output().unwrap(), "a display"),
        (game().envs(no_vulkan(folder.path())).env("WGPU_BACKEND", "vulkan").output().unwrap(), "a usable GPU"),
    ] {
        let said = String::from_utf8(output.stderr).unwrap();
        let sentence = format!("Vivarium could not find {lacking}, but vivarium-cli runs");
        assert!(said.lines().last().unwrap().starts_with(&sentence) && !said.contains("panicked"), "{said}");
        assert_eq!(output.status.code(), Some(1));
    }
}

#[test]
fn sigterm_closes_it_in_good_order_even_as_a_job_that_ignores_ctrl_c() {
    let (desktop, folder) = (Desktop::start(), tempfile::tempdir().unwrap());
    let mut shell = desktop.command("sh");
    shell.args(["-c", "trap '' INT; exec \"$0\"", env!("CARGO_BIN_EXE_vivarium")]).env("VIVARIUM_DATA", folder.path());
    let mut game = KilledOnDrop(shell.spawn().unwrap());
    desktop.wait_for_a_picture();
    game.signal("TERM");
    assert_eq!(game.exit_code(), Some(130));
}
