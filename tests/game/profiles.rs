//! Players who share a device, each in their own language. A relaunch stands for the restart after a switch.

use std::fs;

use bevy::prelude::*;
use vivarium::probe;
use vivarium_i18n::{Language, translated};
use vivarium_session::records::{Profile, Profiles, Record};

use crate::builder::{keep, with_a_blinker};
use crate::player::{Hands, Player};

const QUESTION: &str = "Who is playing?";

/// With the dialog open, in any language.
fn add(player: &mut Player, name: &str) {
    player.click(translated("profile-newcomer", "New player"));
    player.type_text(name);
    player.click(translated("profile-add", "Add"));
}

fn with_second_player(mut player: Player) -> Player {
    player.command("Profiles");
    add(&mut player, "Zoë");
    player
}

#[track_caller]
fn restarted(mut player: Player) -> Player {
    player.wait_until(Player::has_quit);
    assert!(probe::is_restarting(&player.app));
    player.relaunched()
}

/// With the dialog open, in any language.
#[track_caller]
fn switched(mut player: Player, name: &str) -> Player {
    let label = player.controls().into_iter().map(|(label, _)| label).find(|label| label.contains(name));
    player.click(&label.unwrap());
    restarted(player)
}

fn has_board(player: &mut Player, name: &str) -> bool {
    player.my_boards().iter().any(|board| board == name)
}

#[test]
fn each_player_keeps_their_own_work_and_what_was_there_is_the_first_players() {
    let mut first = with_a_blinker();
    keep(&mut first, "Wink");
    first.solve_a_challenge();
    first.click("Play");
    first.open_text("#N Row\n3o!");
    first.quit();
    let first = first.relaunched();
    assert!(first.lacks(QUESTION), "a player who is alone is not asked");

    let mut second = switched(with_second_player(first), "Zoë");
    assert!(second.lacks(QUESTION) && !second.sees("Open Wink"));
    assert!(!second.finds_a_challenge_solved());
    second.click("Play");
    second.open_text("#N Square\n2o$2o!");
    second.command("Profiles");

    let mut first = switched(second, "Player 1");
    assert!(first.sees("Open Wink"));
    assert!(first.finds_a_challenge_solved());
    first.click("Play");
    assert!(has_board(&mut first, "Row") && !has_board(&mut first, "Square"));

    let asked = first.relaunched();
    assert!(asked.sees(QUESTION) && asked.is_chosen("Play as Player 1"));
    let mut second = switched(asked, "Zoë");
    assert!(has_board(&mut second, "Square") && !has_board(&mut second, "Row"));
}

#[test]
fn a_link_waits_for_the_answer_and_opens_only_in_the_profile_that_is_chosen() {
    let device = with_second_player(Player::new());
    let launch = || Player::launch_in(device.folder.clone(), [1280, 720], 1.0, Some("#set=A4821-5X".into()));
    let asked = launch();
    assert!(asked.sees(QUESTION) && !asked.sees("Problem 1 of 5"));
    assert!(switched(asked, "Zoë").sees("Problem 1 of 5"));
    let first_progress = fs::read_to_string(device.folder.path().join("progress.json")).unwrap_or_default();
    assert!(!first_progress.contains("A4821"));

    let mut asked = launch();
    asked.click_and_wait(&["Play as Zoë"]);
    assert!(asked.sees("Problem 1 of 5") && !asked.has_quit());
    asked.command("Profiles");
    assert!(!switched(asked, "Player 1").sees("Problem 1 of 5"), "the link was Zoë's");
}

#[test]
fn an_open_copy_keeps_the_profile_that_it_started_with() {
    let mut first = with_second_player(with_a_blinker());
    first.click("Close");
    let second = switched(first.relaunched(), "Zoë");
    keep(&mut first, "Wink");
    assert!(!second.relaunched().sees("Open Wink"));
    assert!(switched(second.relaunched(), "Player 1").sees("Open Wink"));
}

#[test]
fn a_player_is_renamed_but_not_to_anothers_name() {
    let mut player = with_second_player(Player::new());
    player.click_each(&["More for Player 1", "Rename"]);
    player.type_text("ZOË");
    assert!(player.sees("Another player has that name.") && !player.can_use("Rename"));
    player.type_text(" B");
    player.click("Rename");
    assert!(player.relaunched().is_chosen("Play as ZOË B"));
}

#[test]
fn a_deleted_player_comes_back_whole_and_is_erased_only_after_thirty_days() {
    let mut first = with_a_blinker();
    keep(&mut first, "Wink");
    first.click("Play");
    first.open_text("#N Row\n3o!");
    let mut first = with_second_player(first);
    first.click("More for Player 1");
    assert!(!first.can_use("Delete"), "the profile is in use");

    let mut second = switched(first, "Zoë");
    second.open_text("#N Square\n2o$2o!");
    second.command("Profiles");
    second.click_each(&["More for Player 1", "Delete"]);
    assert!(second.sees("kept for 30 more days") && !second.sees("Play as Player 1"));
    assert!(second.relaunched().lacks(QUESTION));
    second.click("Bring back: Player 1");
    let first = switched(second, "Player 1");
    assert!(first.sees("Open Wink"));

    let second = switched(first.relaunched(), "Zoë");
    let file = |name: &str| second.folder.path().join(name);
    let stored = || Profiles::load(&fs::read(file("profiles.json")).unwrap()).unwrap();
    let mut profiles = stored();
    profiles.delete(Profile::FIRST, 1);
    fs::write(file("profiles.json"), profiles.to_bytes().unwrap()).unwrap();
    fs::write(file("export.json"), "{}").unwrap();
    assert!(file("designs.json").exists() && file("boards").exists());
    let mut later = second.relaunched();
    later.wait_until(|_| stored().get(Profile::FIRST).is_none());
    assert!(!file("designs.json").exists() && !file("boards").exists());
    assert!(file("export.json").exists() && has_board(&mut later, "Square"));
}

#[test]
fn a_switch_that_cannot_be_saved_is_put_to_the_player_and_can_be_called_off() {
    let mut player = with_second_player(Player::new());
    player.wait_until_saved();
    player.leave_room(Some(0));
    player.click("Play as Zoë");
    player.wait_until(|player| player.sees("could not be saved: the disk is full"));
    player.react();
    player.click("Keep playing");
    player.leave_room(None);
    player.quit();
    assert!(!probe::is_restarting(&player.app));
    assert!(player.relaunched().is_chosen("Play as Player 1"));
}

#[test]
fn a_pad_answers_the_question_and_long_names_fit_a_phone() {
    let mut device = with_second_player(Player::new());
    add(&mut device, &"W".repeat(40));
    let phone = Player::launch_in(device.folder.clone(), [360, 640], 1.0, None).touched();
    let names = Vec::from_iter(phone.controls().into_iter().filter(|(label, _)| label.contains("WWW")));
    let screen = Rect::new(0.0, 0.0, 360.0, 640.0);
    assert!(names.len() == 2 && names.iter().all(|(_, rect)| screen.union(*rect) == screen && rect.height() >= 44.0));

    let mut hands = Hands::new(device.relaunched(), true);
    hands.choose(&["Play as Zoë"]);
    hands.wait_until(Player::has_quit);
    assert!(hands.relaunched().sees("Profiles: Zoë"));
}

#[test]
fn the_language_is_the_systems_until_one_is_chosen_and_each_game_keeps_its_own() {
    let mut player = Player::new();
    assert_eq!(Language::current(), Language::English);
    probe::set_system_language(Language::German);
    let mut other = Player::new();
    assert_eq!(Language::current(), Language::German);
    player.click_each(&["View", "Français"]);
    assert_eq!(Language::current(), Language::French);
    other.frames(1);
    assert_eq!(Language::current(), Language::German);
    player.relaunched();
    assert_eq!(Language::current(), Language::French);
}

#[test]
fn a_new_player_starts_in_the_language_that_was_chosen_when_they_were_added() {
    let mut player = with_second_player(Player::new());
    player.click_each(&["Close", "View", "Español"]);
    let mut player = player.relaunched();
    add(&mut player, "Íñigo");
    let player = switched(player, "Íñigo");
    assert_eq!(Language::current(), Language::Spanish);
    let player = player.relaunched();
    assert_eq!(Language::current(), Language::Spanish);
    switched(player, "Zoë");
    assert_eq!(Language::current(), Language::English);
}
