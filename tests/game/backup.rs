//! Everything goes into one file, and comes back without replacing anything.

use std::{fs, path::PathBuf};

use bevy::{input::keyboard::Key, prelude::*};

use crate::{builder::keep, my_boards::with_a_board_called, player::Player};

fn back_up(player: &mut Player) -> PathBuf {
    player.open_my_boards("Backup");
    player.click_and_wait(&["Back up everything"]);
    player.texts().find_map(|text| text.strip_prefix("Saved as ").map(PathBuf::from)).unwrap()
}

fn restore(player: &mut Player, path_buf: PathBuf) {
    player.send(FileDragAndDrop::DroppedFile { window: player.window, path_buf }).react();
    player.wait_for_jobs();
}

fn with_a_design(mut player: Player, cells: i64) -> Player {
    player.click("Create Your World");
    player.drag_over(&[(0, 1), (cells - 1, 1)]);
    keep(&mut player, "Wink");
    player
}

fn with_everything() -> Player {
    let mut player = with_a_design(with_a_board_called("Deleted"), 3);
    player.open_my_boards("Boards");
    player.click_and_wait(&["More for board 1", "Delete", "Close"]);
    player.open_text("#N Plane\nbo$2bo$3o!");
    player.click_each(&["Step >", "View", "Light"]);
    player.solve_a_challenge();
    player
}

#[test]
fn a_backup_is_merged_into_another_device_and_a_second_time_changes_nothing() {
    let mut source = with_everything();
    let (first, second) = (back_up(&mut source), back_up(&mut source));
    assert_ne!(first, second);
    let mut other = with_a_design(with_a_board_called("Own"), 4);
    restore(&mut other, first);
    assert!(other.sees("It added 1 board"));
    restore(&mut other, second);
    assert!(other.sees("It added 0 boards"));

    let mut other = other.relaunched();
    let designs = Vec::from_iter(other.texts().filter(|text| text.starts_with("Open Wink")));
    assert_eq!(designs, ["Open Wink (2)", "Open Wink"]);
    assert_eq!(other.my_boards(), ["Own", "Plane"]);
    other.click_and_wait(&["Board 2: Plane", "View"]);
    assert!((other.generation(), other.population()) == (1, 5) && other.is_chosen("Light"));
    assert!(other.finds_a_challenge_solved());
}

#[test]
fn a_file_that_is_not_a_whole_backup_changes_nothing() {
    let mut source = with_everything();
    let path = back_up(&mut source);
    let whole = fs::read(&path).unwrap();
    let at = whole.windows(18).position(|it| it == b"{\\n  \\\"version\\\": ").unwrap() + 18;
    let newer = [&whole[..at], b"9", &whole[at + 1..]].concat();
    let mut player = Player::new();
    for (bytes, cause) in [
        (&whole[..whole.len() - 1], "it is cut short"),
        (&whole[..99], "it is cut short"),
        (b"3o!", "it is not a Vivarium backup"),
        (&newer, "saved by a newer Vivarium"),
    ] {
        fs::write(&path, bytes).unwrap();
        restore(&mut player, path.clone());
        assert!(player.sees(cause) && player.sees("Nothing was changed"), "{cause}");
        player.press(Key::Escape);
    }
    assert!(player.lacks("Open {Wink}") && player.my_boards().is_empty());
}

#[test]
fn the_first_version_of_a_backup_opens_whole() {
    let mut player = Player::launch(1280, 720, 1.0, Some("tests/samples/backup-1.vivarium".into()));
    assert!(player.sees("Open Wink") && player.my_boards() == ["Plane"]);
    player.click_and_wait(&["Board 1: Plane"]);
    assert_eq!((player.generation(), player.population()), (1, 5));
}
