//! What the player made stays until they delete it, and for thirty days after.

use std::fs;

use bevy::input::{gamepad::GamepadButton, keyboard::Key};

use crate::builder::{keep, with_a_blinker};
use crate::challenges::SMALL_PACK;
use crate::player::{Hands, Player, cells};

const ROW: [(i64, i64); 3] = [(5, 5), (6, 5), (7, 5)];

pub fn with_a_board_called(name: &str) -> Player {
    let mut player = Player::with_cells(&ROW);
    player.name_board(name);
    player
}

#[test]
fn boards_that_were_drawn_or_named_outlast_any_number_of_others() {
    let mut player = Player::with_cells(&ROW);
    player.click("Open Glider");
    player.name_board("Named");
    for number in 1..=22 {
        player.open_text(&format!("#N File {number}\n2o$2o!"));
        player.press(Key::Delete);
        player.click_cell((0, 0));
    }
    player.quit();
    let mut next = player.relaunched();
    let names = next.my_boards();
    assert_eq!((names.len(), &names[22..24]), (44, &["Named".to_owned(), "Untitled board".into()][..]));
    assert!(names[24..].iter().cloned().eq((3..=22).rev().map(|number| format!("File {number}"))), "{names:?}");
    next.click_and_wait(&["Board 24: Untitled board"]);
    assert_eq!(next.cells(), cells(&ROW));
}

#[test]
fn a_board_is_renamed_duplicated_searched_for_and_deleted() {
    let mut player = with_a_board_called("Row");
    player.open_text("#N Block\n2o$2o!");
    assert_eq!(player.my_boards(), ["Row", "Block"]);
    player.click_each(&["More for board 1", "Rename"]);
    player.type_text("Wink");
    player.click_and_wait(&["Rename", "More for board 1", "Duplicate"]);
    assert_eq!(player.my_boards(), ["Copy of Wink", "Wink", "Block"]);
    player.click("Search by name");
    player.type_text("wINK co");
    assert_eq!(player.my_boards(), ["Copy of Wink"]);
    player.click_and_wait(&["Board 1: Copy of Wink"]);
    player.click_cell((20, 20));

    player.quit();
    let mut next = player.relaunched();
    assert_eq!((next.population(), next.my_boards()), (4, vec!["Copy of Wink".into(), "Wink".into(), "Block".into()]));
    next.click_and_wait(&["More for board 1", "Delete"]);
    let mut last = next.relaunched();
    assert_eq!((last.my_boards().len(), last.bin()), (2, vec!["Copy of Wink".into()]));
    last.click_and_wait(&["Bring back: Copy of Wink", "Boards", "Board 2: Wink"]);
    assert_eq!((last.cells(), last.my_boards().len()), (cells(&ROW), 3));
}

#[test]
fn undo_takes_back_neither_a_name_nor_the_board_that_has_it() {
    let mut player = Player::new();
    player.click_each(&["Open Glider", "Open Blinker"]);
    player.click_cell((1, 1));
    player.name_board("Mine");
    for _ in 0..2 {
        player.click("Undo");
        player.wait_until_saved();
    }
    assert_eq!(player.relaunched().my_boards(), ["Mine", "Glider"]);
}

#[test]
fn the_board_on_screen_keeps_the_name_that_it_is_given_in_the_list() {
    let mut player = with_a_board_called("Row");
    player.open_my_boards("Boards");
    player.click_each(&["More for board 1", "Rename"]);
    player.type_text("Wink");
    player.click_and_wait(&["Rename", "Close"]);
    player.click_cell((20, 20));
    assert_eq!(player.my_boards(), ["Wink"]);
}

/// With a design replaced, and a board, a pack, progress and the controls thrown away.
fn with_a_full_bin() -> Player {
    let mut player = with_a_blinker();
    keep(&mut player, "Wink");
    player.click_cell((9, 9));
    player.click("Replace");
    let pack = player.folder.path().join("pack.ron");
    fs::write(&pack, SMALL_PACK).unwrap();
    player.solve_a_challenge();
    player.click("Chapter map");
    player.type_into("Or type its path", pack.to_str().unwrap());
    player.press(Key::Enter);
    player.click_each(&["Chapter map", "Remove this pack", "Master the Rules", "For a class", "Reset progress"]);
    player.click_each(&["Play", "Help", "Controls", "Key for Run: P"]);
    player.type_text("q");
    player.click_each(&["Use it here instead", "Reset", "Close"]);
    player.name_board("Old");
    player.open_my_boards("Boards");
    player.click_and_wait(&["More for board 1", "Delete"]);
    player
}

#[test]
fn all_that_is_deleted_replaced_or_reset_can_be_brought_back_after_a_restart() {
    let mut player = with_a_full_bin().relaunched();
    let names = player.bin();
    assert_eq!(
        (names.len(), &names[..3], &*names[4]),
        (5, &["Old", "Controls", "Progress"].map(String::from)[..], "Wink")
    );
    assert!(player.sees("1 challenge solved") && player.sees("30 days left"));
    names.iter().for_each(|name| player.click_and_wait(&[&format!("Bring back: {name}")]));
    assert!(player.bin() == ["Wink"] && player.sees("A design with 4 live cells"), "what it replaces takes its place");
    player.click_and_wait(&["More for Wink", "Delete for good: Wink"]);

    let mut player = player.relaunched();
    assert_eq!((player.population(), player.bin()), (66, Vec::new()));
    player.click_each(&["Close", "Open Wink"]);
    assert_eq!(player.population(), 3);
    player.type_text("q");
    assert!(player.is_running());
    player.click("Challenges");
    assert!(player.sees("Remove this pack") && player.sees(", solved"));
}

#[test]
fn pressing_one_button_again_and_again_deletes_nothing_for_good() {
    let mut hands = Hands::new(with_a_full_bin(), true);
    let press_on = |hands: &mut Hands| {
        for _ in 0..3 {
            hands.accept();
            hands.wait_for_jobs();
        }
    };
    assert_eq!(hands.bin().len(), 5);
    assert!(hands.lacks("Delete for good"));
    hands.hit(Key::ArrowDown, GamepadButton::DPadDown);
    hands.reach("More for Old");
    press_on(&mut hands);
    assert!(hands.sees("This cannot be undone") && hands.sees("Bring back: Old"));
    hands.choose_and_wait(&["Backup"]);
    assert!(hands.sees("More for Old") && hands.lacks("Delete for good"), "leaving the page puts the button away");

    hands.choose_and_wait(&["Bin", "More for Old", "Delete for good: Old"]);
    assert!(hands.lacks("Delete for good"), "no other item's button takes its place");
    assert_eq!(hands.bin().len(), 4);
}

#[test]
fn the_bin_lets_go_after_thirty_days() {
    let player = with_a_full_bin();
    let files = |folder| fs::read_dir(player.folder.path().join(folder)).unwrap().map(|file| file.unwrap().path());
    let age_by = |days: u64| {
        for (path, text) in
            files("").chain(files("boards")).filter_map(|it| Some((it.clone(), fs::read_to_string(it).ok()?)))
        {
            let aged = text.lines().map(|line| {
                match line.split_once("\"deleted_at\": ").map(|it| it.1.trim_end_matches(',')) {
                    Some(time) if time != "null" => {
                        line.replace(time, &(time.parse::<u64>().unwrap() - days * 86_400_000).to_string())
                    }
                    _ => line.into(),
                }
            });
            fs::write(path, aged.collect::<Vec<_>>().join("\n")).unwrap();
        }
    };
    age_by(29);
    let mut next = player.relaunched();
    assert!(next.bin().len() == 5 && next.sees("1 day left"));
    age_by(1);
    assert_eq!(player.relaunched().bin().len(), 0);
    let is_kept = |path| fs::read_to_string(path).is_ok_and(|text| text.contains("deleted_at"));
    assert!(!files("").chain(files("boards")).any(is_kept));
}
