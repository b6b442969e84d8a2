use std::{fs, path::PathBuf};

use bevy::prelude::GamepadButton;

use crate::builder::{keep, with_a_blinker};
use crate::player::Player;

fn file(player: &Player, name: &str) -> PathBuf {
    player.folder.path().join(name)
}

#[test]
fn progress_solutions_and_designs_survive_a_restart() {
    let mut player = with_a_blinker();
    keep(&mut player, "Wink");
    player.solve_a_challenge();
    player.click_each(&["Chapter map", "The block, not solved"]);
    player.click_cell((3, 3));
    player.click_each(&["Check Answer", "Master the Rules", "Harder"]);

    let mut player = player.relaunched();
    assert!(player.sees("Open Wink"));
    player.click("Master the Rules");
    assert!(player.sees("Level 2"));
    player.click("Challenges");
    assert!(player.sees("How many neighbours?, solved"));
    player.click_each(&["The block, best known", "Show my solution"]);
    assert_eq!(player.cells().len(), 4);
}

#[test]
fn a_damaged_file_is_set_aside_with_a_message_and_never_overwritten() {
    let first = Player::new();
    for (number, damage) in [(1, "{\"version\": 1, \"mast"), (2, "")] {
        fs::write(file(&first, "progress.json"), damage).unwrap();
        let mut player = first.relaunched();
        player.solve_a_challenge();
        let aside = format!("progress.damaged-{number}.json");
        assert!(player.sees("progress file could not be opened") && player.sees(&aside));
        assert_eq!(fs::read_to_string(file(&player, &aside)).unwrap(), damage);
    }
    assert!(!first.relaunched().sees("could not be opened"));
}

#[test]
fn a_file_from_a_newer_release_is_left_alone() {
    let (first, newer) = (Player::new(), "{\"version\": 99, \"shape\": \"unknown\"}");
    fs::write(file(&first, "progress.json"), newer).unwrap();
    let mut player = first.relaunched();
    player.solve_a_challenge();
    assert!(player.sees("Solved!") && player.sees("newer Vivarium (format version 99)"));
    assert_eq!(fs::read_to_string(file(&player, "progress.json")).unwrap(), newer);
}

#[test]
fn two_open_copies_keep_each_others_designs() {
    let mut one = with_a_blinker();
    let mut other = one.relaunched();
    other.click("Create Your World");
    other.click_cell((5, 5));
    keep(&mut one, "Left");
    keep(&mut other, "Right");
    one.wait_until(|player| player.sees("Rename Right"));
    let restarted = one.relaunched();
    assert!(restarted.sees("Open Left") && restarted.sees("Open Right"));
}

#[test]
fn settings_survive_a_restart_and_each_version_opens_whole() {
    let mut player = Player::new();
    player.click_each(&["Board", "Unbounded"]);
    player.type_into("Limit in MiB", "200");
    player.click_each(&[
        "Set limit",
        "View",
        "Light",
        "Grid lines",
        "Colour by age",
        "Reduced motion",
        "Help",
        "Controls",
    ]);
    player.click_each(&["Golly's keys", "Key for Run: P"]);
    player.type_text("q");
    player.click_each(&["Use it here instead", "Button for Fit: No button"]);
    player.press_pad(GamepadButton::LeftThumb);
    player.click("Use it here instead");

    let samples = [include_str!("../samples/settings-1.json"), include_str!("../samples/settings-2.json")];
    let [first, mut second] = samples.map(|sample| {
        let other = Player::new();
        // Its bin would be emptied by the time that has passed.
        fs::write(file(&other, "settings.json"), sample.replace("1798000000000", "9798000000000")).unwrap();
        other.relaunched()
    });
    assert_eq!(second.bin(), ["Controls"]);
    second.click("Close");
    for mut player in [player.relaunched(), first, second] {
        player.click_each(&["Board", "Unbounded"]);
        assert_eq!(player.text_in("Limit in MiB"), "200");
        player.click("View");
        let chosen = ["Light", "Grid lines", "Colour by age", "Reduced motion"].map(|label| player.is_chosen(label));
        assert_eq!(chosen, [true, false, true, true]);
        player.click_each(&["Help", "Controls"]);
        assert!(player.is_chosen("Golly's keys") && player.sees("Key for Run: Q") && player.sees("Button for Fit: L3"));
    }
}
