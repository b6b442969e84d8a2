//! When storage refuses, the player is told, nothing is dropped, and closing asks first.

use std::fs;

use crate::builder::{keep, with_a_blinker};
use crate::{my_boards::with_a_board_called, player::Player};

fn fill_a_large_board(player: &mut Player, seed: u64) {
    player.resize(900, 900);
    player.fill_from_seed(seed);
}

#[test]
fn boards_that_can_be_had_again_make_room_for_work() {
    let mut player = with_a_board_called("Row");
    fill_a_large_board(&mut player, 1);
    player.open_text("#N Block\n2o$2o!");
    player.wait_until_saved();
    player.leave_room(Some(20_000));
    player.click("Undo");
    player.click_cell((450, 450));
    player.wait_until_saved();
    assert!(player.lacks("not being saved"));
    assert_eq!(player.relaunched().population(), player.population());
}

#[test]
fn with_no_room_it_shows_what_takes_it_and_saves_as_soon_as_some_is_freed() {
    let mut player = Player::new();
    fill_a_large_board(&mut player, 1);
    player.name_board("Big");
    player.wait_until_saved();
    player.leave_room(Some(20_000));
    player.fill_from_seed(2);
    player.name_board("New");
    player.wait_until_saved();
    assert!(player.sees("This board is not being saved: the disk is full"));
    player.click_and_wait(&["Worlds", "Open Glider", "See what takes the space"]);
    player.wait_until_saved();
    assert!(player.sees("There is no room left") && player.sees("KiB"));
    player.click_and_wait(&["More for Big", "Delete for good: Big"]);
    player.wait_until_saved();
    assert!(player.lacks("not being saved") && player.lacks("There is no room left"));
    assert_eq!(player.relaunched().my_boards()[0], "New");
}

#[test]
fn closing_asks_while_a_board_is_refused_and_not_once_it_is_saved() {
    let mut player = with_a_board_called("Row");
    player.wait_until_saved();
    player.leave_room(Some(0));
    fill_a_large_board(&mut player, 1);
    player.ask_to_close();
    player.wait_until(|player| player.sees("Your board could not be saved: the disk is full"));
    player.react();
    player.click("Keep playing");
    assert!(!player.has_quit() && player.lacks("Some work is not saved"));
    player.leave_room(None);
    player.quit();
    assert_eq!(player.relaunched().population(), player.population());
}

#[test]
fn a_refused_record_is_held_asked_about_and_saved_once_there_is_room() {
    let mut player = with_a_blinker();
    keep(&mut player, "First");
    player.leave_room(Some(0));
    keep(&mut player, "Second");
    assert!(player.sees("designs are not being saved: the disk is full") && player.sees("Rename Second"));
    let restarted = player.relaunched();
    assert!(restarted.sees("Open First") && restarted.lacks("Open {Second}"));
    player.ask_to_close();
    player.wait_until(|player| player.sees("Changes to your designs could not be saved"));
    player.react();
    player.click("Keep playing");

    player.leave_room(None);
    player.wait_until(|player| player.lacks("not being saved"));
    assert!(player.relaunched().sees("Open Second"));
}

#[test]
fn the_player_may_close_all_the_same_or_back_up_what_is_refused() {
    let mut player = Player::new();
    // Permissions do not stop an administrator, so a file stands where the folder should be.
    let boards = player.folder.path().join("boards");
    fs::write(&boards, "").unwrap();
    player.name_board("Refused");
    for answer in ["Back it up somewhere else", "Close and lose it"] {
        player.ask_to_close();
        player.wait_until(|player| player.sees("Some work is not saved"));
        player.react();
        player.move_to(player.rect_of(answer).center()).react();
        [true, false]
            .into_iter()
            .for_each(|is_down| player.button(bevy::prelude::MouseButton::Left, is_down).frames(1));
        player.wait_until(|player| player.has_quit() || player.sees("Back up everything"));
        if !player.has_quit() {
            player.react();
            player.click_and_wait(&["Back up everything"]);
        }
    }
    let backup = Some(player.folder.path().join("backup.vivarium"));
    assert!(player.has_quit() && Player::launch(1280, 720, 1.0, backup).my_boards() == ["Refused"]);
}
