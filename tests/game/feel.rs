//! Cells that grow in and fade out, sounds, celebrations, the rule card, and instructions that fit the device.

use bevy::input::{gamepad::GamepadButton as Pad, keyboard::Key};
use bevy_egui::egui::Shape;
use vivarium::probe;
use vivarium_core::{Cell, Rule};
use vivarium_learn::{ProblemSet, difference, next_generation};

use crate::player::{Player, cells_of};

fn transition(player: &Player, (x, y): (i64, i64)) -> u8 {
    player.drawn().transition_of(Cell::new(x, y))
}

#[test]
fn cells_grow_in_and_fade_out_only_at_slow_speeds_and_never_under_reduced_motion() {
    let mut player = Player::with_cells(&[(5, 5), (6, 5), (7, 5)]);
    player.frames(15);
    player.type_text(".");
    let (born, died, survivor) = ((6, 4), (5, 5), (6, 5));
    let at_first = transition(&player, born);
    assert!(at_first > 0 && transition(&player, died) == at_first && transition(&player, survivor) == 0);
    player.frames(2);
    assert!((1..at_first).contains(&transition(&player, born)) && player.asks_for_a_frame());
    player.frames(15);
    assert_eq!(transition(&player, born), 0);

    let is_ever_seen = |player: &mut Player| {
        (0..60).any(|_| {
            player.frames(1);
            transition(player, born) > 0
        })
    };
    player.type_text("p");
    assert!(is_ever_seen(&mut player));
    player.type_text("++");
    assert!(!is_ever_seen(&mut player));
    player.type_text("--");
    player.click_each(&["View", "Reduced motion"]);
    assert!(player.is_running() && !is_ever_seen(&mut player));
}

fn peak_of_next_sound(player: &mut Player, cell: (i64, i64)) -> Option<f32> {
    probe::take_sounds();
    player.click_cell(cell);
    probe::take_sounds().concat().into_iter().reduce(f32::max)
}

#[test]
fn drawing_sounds_at_the_chosen_volume_and_mute_is_kept() {
    let mut player = Player::on_empty_board();
    let usual = peak_of_next_sound(&mut player, (3, 3)).unwrap();
    player.click("View");
    player.ask_for(bevy_egui::egui::accesskit::Action::Focus, "Volume");
    player.react();
    (0..3).for_each(|_| player.press(Key::ArrowLeft));
    let quieter = peak_of_next_sound(&mut player, (3, 6)).unwrap();
    assert!(usual < 0.1 && (0.1..0.5).contains(&(quieter / usual)), "{usual} and {quieter}");
    player.click("Mute");
    assert_eq!(peak_of_next_sound(&mut player, (3, 9)), None);
    player.wait_until_saved();
    assert_eq!(peak_of_next_sound(&mut player.relaunched(), (3, 12)), None);
}

#[test]
fn a_verdict_sounds_once_when_it_is_shown_and_right_differs_from_wrong() {
    let mut player = Player::at_challenge("diagonal");
    let sounds = ["Oscillates", "Dies out"].map(|fate| {
        probe::take_sounds();
        player.click(fate);
        assert!(player.sees("Watch what it does") && probe::take_sounds().is_empty());
        player.wait_until(|player| player.lacks("Watch what it does"));
        player.frames(30);
        probe::take_sounds()
    });
    assert!(sounds[0].len() == 1 && sounds[1].len() == 1 && sounds[0] != sounds[1]);
}

fn has_confetti(player: &Player) -> bool {
    let board = player.rect_of("Life board");
    let is_piece = |(clip, shape): &(bevy_egui::egui::Rect, Shape)| {
        clip.width() == board.width() && matches!(shape, Shape::Rect(rect) if rect.rect.width() < 14.0)
    };
    player.shapes().iter().filter(|shape| is_piece(shape)).count() >= 40
}

#[test]
fn only_a_good_score_is_celebrated() {
    let set = ProblemSet::new(7, 4).unwrap();
    for (right, is_celebrated) in [(0, false), (2, false), (3, true)] {
        let mut player = Player::launch(1280, 720, 1.0, Some(format!("#set={set}").into()));
        for number in 0..set.count() {
            if number < right {
                let board = player.grid();
                player.click_cells(cells_of(&difference(&board, &next_generation(&board, Rule::LIFE))));
            }
            player.type_text("c");
            probe::take_sounds();
            player.type_text("n");
        }
        assert!(player.sees(&format!("Score: {right} of 4")));
        assert_eq!((has_confetti(&player), probe::take_sounds().len()), (is_celebrated, is_celebrated.into()));
    }
}

#[test]
fn the_rule_card_comes_with_early_problems_and_can_be_kept_beside_any_board() {
    let mut player = Player::at_challenge("birth");
    let has_card = |player: &Player| player.texts().any(|text| text == "With 2 or 3: lives on");
    assert!(has_card(&player) && player.sees("With 3: is born"));
    player.click("Master the Rules");
    assert!(has_card(&player));
    player.click_each(&["Harder", "Harder"]);
    assert!(!has_card(&player));
    player.click_each(&["Easier", "Hide the rule card"]);
    assert!(!has_card(&player));

    player.click_each(&["Help", "Keep the rules beside the board"]);
    player.press(Key::Escape);
    player.wait_until_saved();
    let mut player = player.relaunched();
    for scene in ["Create Your World", "Master the Rules", "Challenges", "Play"] {
        player.click(scene);
        let (_, picture) = player.placed_texts().find(|(text, _)| text == "With 0 or 1: dies").unwrap();
        assert!(picture.intersect(player.rect_of("Life board")).is_empty(), "{scene}");
    }
    player.set_rule("B36/S245");
    assert!(player.sees("With 3 or 6: is born") && player.sees("With 3, 6, 7 or 8: dies"));
    player.set_rule("B2/S34H");
    assert!(player.sees("With 2: is born") && player.sees("With 5 or 6: dies"));
    player.set_rule("B13/S012V");
    assert!(player.sees("With 1 or 3: is born") && player.sees("With 3 or 4: dies"));
    player.set_rule("R1,C0,S4-6,B4,NL");
    assert!(player.sees("With 4: is born") && player.sees("With 7 to 12: dies"));
    player.set_rule("B2a/S12");
    assert!(player.sees("too many cases for a card"));
    player.set_rule("WireWorld");
    player.wait_for_jobs();
    assert!(player.sees("A head: becomes a tail"));
}

#[test]
fn instructions_follow_the_device_in_hand() {
    for link in ["#challenge=birth", "#challenge=blinker", "#scene=quiz"] {
        let mut player = Player::launch(1280, 720, 1.0, Some(link.into()));
        let mentions = |player: &Player, word: &str| player.texts().any(|text| text.to_lowercase().contains(word));
        assert!(player.sees("Click a cell") && player.sees("Click Check Answer"));
        player.press(Key::ArrowUp);
        assert!(player.sees("press Space") && player.sees("Press C when") && !mentions(&player, "click"));
        player.press_pad(Pad::DPadUp);
        assert!(player.sees("press the bottom button") && player.sees("Press the left button when"));
        let player = player.touched();
        assert!(player.sees("Tap a cell") && !mentions(&player, "click") && !mentions(&player, "press"));
    }
}
