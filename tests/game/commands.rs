//! The command search.

use bevy::input::keyboard::Key;

use crate::player::{Player, character};

#[test]
fn it_finds_a_command_a_world_or_a_rule_and_enter_takes_the_first() {
    let mut player = Player::new();
    player.command("clear w");
    assert!(player.population() == 0 && !player.is_in_dialog() && player.has_focus("Life board"));
    player.command("PULSAR");
    assert_eq!(player.population(), 48);
    player.command("star wars");
    player.click("Use on my board");
    assert_eq!(player.figure("Rule"), "345/2/4");
}

#[test]
fn typing_in_it_sets_off_no_key_and_escape_closes_it() {
    let mut player = Player::new();
    let before = player.cells();
    player.click("Search commands");
    player.type_text("p.qzx");
    assert!(player.sees("Nothing matches."));
    player.press(Key::Enter);
    (0..2).for_each(|_| player.press(Key::Escape));
    assert!(!player.is_in_dialog() && !player.is_running() && player.cells() == before);
}

#[test]
fn in_a_lesson_it_lists_only_that_scenes_commands_and_a_world_opens_in_play() {
    let mut player = Player::at("Master the Rules");
    player.press_with_ctrl('k');
    player.type_text("c");
    assert!(player.sees("Command: Check Answer") && player.lacks("Close tab"));
    (0..2).for_each(|_| player.press(Key::Escape));
    player.command("pulsar");
    assert!(player.is_chosen("Play") && player.population() == 48);
}

#[test]
fn a_quick_typist_loses_no_letter_and_sets_off_no_key() {
    for frames_before_typing in 0..4 {
        for letters_a_frame in [1, 2, 7] {
            let mut player = Player::new();
            player.key(character('1'), true).key(character('1'), false);
            player.key(Key::Control, true).key(character('k'), true).key(character('k'), false);
            player.key(Key::Control, false).frames(frames_before_typing);
            for letters in b"pulsar".chunks(letters_a_frame) {
                for &letter in letters {
                    player.key(character(letter.into()), true).key(character(letter.into()), false);
                }
                player.frames(1);
            }
            player.react();
            let case = format!("after {frames_before_typing} frames, {letters_a_frame} a frame");
            assert_eq!(player.focused().map(|(label, _)| player.text_in(&label)).unwrap(), "pulsar", "{case}");
            player.press(Key::Escape);
            assert!(!player.is_running() && player.is_chosen("Toggle"), "{case}");
        }
    }
}
