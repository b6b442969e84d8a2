//! The second click of a double click never presses what has taken the place of the first's button.

use bevy::input::{keyboard::Key, touch::TouchPhase};
use bevy::prelude::*;
use vivarium_learn::ProblemSet;

use crate::builder::{keep, with_a_blinker};
use crate::player::{Hands, Player, cells};
use crate::quiz::answer_rightly;

#[derive(Clone, Copy, Debug)]
struct Twice {
    by_finger: bool,
    /// Frames for which each click is held, and between the two. Slow frames take in several events each.
    held: u32,
    apart: u32,
}

impl Twice {
    fn every_way() -> impl Iterator<Item = Self> {
        let timings = [(0, 0), (1, 0), (0, 1), (4, 8), (3, 20)];
        timings.into_iter().flat_map(|(held, apart)| [false, true].map(|by_finger| Self { by_finger, held, apart }))
    }

    /// Those in which egui sees two clicks.
    fn in_separate_frames() -> impl Iterator<Item = Self> {
        Self::every_way().filter(|twice| twice.apart > 0)
    }

    fn at(self, player: &mut Player, pixel: Vec2) {
        player.frames(40);
        for pixel in [pixel, pixel + Vec2::new(2.0, -1.0)] {
            if self.by_finger {
                player.finger(0, TouchPhase::Started, pixel).frames(self.held);
                player.finger(0, TouchPhase::Ended, pixel).frames(self.apart);
            } else {
                player.move_to(pixel).button(MouseButton::Left, true).frames(self.held);
                player.button(MouseButton::Left, false).frames(self.apart);
            }
        }
        player.react();
    }

    /// A screen that has been touched has larger buttons, so that comes first.
    fn on(self, player: &mut Player, label: &str) {
        if self.by_finger {
            player.tap_at(Vec2::ONE);
        }
        player.scroll_to(label);
        self.at(player, player.rect_of(label).center());
    }
}

fn with_designs(names: &[&str]) -> Player {
    let mut player = with_a_blinker();
    names.iter().for_each(|name| keep(&mut player, name));
    player
}

fn designs_of(player: &Player) -> Vec<String> {
    player.texts().filter_map(|text| text.strip_prefix("Rename ").map(String::from)).collect()
}

#[test]
fn a_bin_deletes_one_design() {
    for twice in Twice::every_way() {
        let mut player = with_designs(&["A", "B", "C", "D", "E"]);
        for (bin, left) in [("Delete D", &["E", "C", "B", "A"][..]), ("Delete C", &["E", "B", "A"])] {
            twice.on(&mut player, bin);
            assert_eq!(designs_of(&player), left, "{twice:?}");
        }
    }
}

#[test]
fn replace_leaves_the_old_design_to_be_brought_back() {
    for twice in Twice::every_way() {
        let mut player = with_designs(&["Wink"]);
        player.click_cell((9, 9));
        twice.on(&mut player, "Replace");
        player.click_each(&["Bring back the old Wink", "Wink"]);
        assert_eq!(player.cells(), cells(&[(1, 2), (2, 2), (3, 2)]), "{twice:?}");
    }
}

#[test]
fn next_problem_goes_on_by_one() {
    for twice in Twice::every_way() {
        let link = format!("#set={}", ProblemSet::new(4821, 5).unwrap());
        let mut player = Player::launch(1280, 720, 1.0, Some(link.into()));
        answer_rightly(&mut player);
        twice.on(&mut player, "Next Problem");
        assert!(player.sees("Problem 2 of 5") && player.sees("Problem 2, not answered"), "{twice:?}");
    }
}

#[test]
fn next_challenge_does_not_check_the_next_one() {
    for twice in Twice::every_way() {
        let mut player = Player::launch(1280, 720, 1.0, Some("#challenge=loneliness".into()));
        answer_rightly(&mut player);
        player.wait_until(|player| player.sees("Solved!"));
        twice.on(&mut player, "Next challenge");
        assert!(player.sees("Break the chain") && player.lacks("Not yet"), "{twice:?}");
    }
}

#[test]
fn step_does_not_check_the_problem_that_it_brings() {
    for twice in Twice::every_way() {
        let mut player = Player::at("Master the Rules");
        answer_rightly(&mut player);
        twice.on(&mut player, "Step >");
        assert!(player.can_use("Check Answer") && player.lacks("Not yet"), "{twice:?}");
    }
}

#[test]
fn a_dialog_stays_open_and_closing_it_draws_nothing_on_the_board_behind() {
    for twice in Twice::every_way() {
        let mut player = Player::on_empty_board();
        twice.on(&mut player, "Files");
        assert!(player.is_in_dialog(), "{twice:?}");
        let outside = player.middle_of((0, 15));
        twice.at(&mut player, outside);
        assert!(!player.is_in_dialog() && player.population() == 0, "{twice:?}");
    }
}

#[test]
fn quick_clicks_on_what_stays_the_same_all_count() {
    for twice in Twice::in_separate_frames() {
        let mut player = Player::with_cells(&[(5, 5), (6, 5), (7, 5)]);
        twice.on(&mut player, "Step >");
        assert_eq!(player.generation(), 2, "{twice:?}");
        let speed = |player: &Player| player.texts().find(|text| text.ends_with("/s")).unwrap();
        let before = speed(&player);
        twice.on(&mut player, "Faster");
        player.type_text("--");
        assert_eq!(speed(&player), before, "{twice:?}");
    }
    for twice in Twice::every_way() {
        let mut player = Player::on_empty_board().touched();
        let middle = player.middle_of((9, 9));
        twice.at(&mut player, middle);
        assert_eq!(player.population(), 0, "{twice:?}");
        player.click("Undo");
        assert_eq!(player.cells(), cells(&[(9, 9)]), "{twice:?}");
    }
}

#[test]
fn a_keypad_takes_a_digit_twice() {
    let (mut player, twice) = (Player::new().touched(), Twice { by_finger: true, held: 2, apart: 4 });
    player.tap_each(&["Board", "Width"]);
    let key = player.rect_of("2").center();
    twice.at(&mut player, key);
    assert!(player.sees("Typed: 22"));
}

#[test]
fn a_double_click_in_a_text_field_selects_a_word() {
    let mut player = with_designs(&["Red fox"]);
    player.click("Name");
    let start = player.rect_of("Name");
    Twice { by_finger: false, held: 2, apart: 3 }.at(&mut player, Vec2::new(start.min.x + 16.0, start.center().y));
    player.type_text("Old");
    assert_eq!(player.text_in("Name"), "Old fox");
}

#[test]
fn a_second_click_counts_once_there_has_been_time_to_see_the_first() {
    let mut player = Player::launch(1280, 720, 1.0, Some("#set=A4821-5X".into()));
    Twice { by_finger: false, held: 2, apart: 36 }.on(&mut player, "Next Problem");
    assert!(player.sees("Problem 3 of 5"));
}

#[test]
fn a_held_key_deletes_one_design_but_goes_on_stepping() {
    let hold_on = |hands: &mut Hands, label| {
        hands.reach(label);
        (0..4).for_each(|count| hands.key_event(Key::Enter, true, count > 0).react());
        hands.key(Key::Enter, false).react();
    };
    let mut hands = Hands::new(with_designs(&["A", "B", "C", "D"]), false);
    hold_on(&mut hands, "Delete C");
    assert_eq!(designs_of(&hands), ["D", "B", "A"]);
    hold_on(&mut hands, "Step >");
    assert_eq!(hands.generation(), 4);
}
