use bevy::{input::gamepad::GamepadButton::*, prelude::*};

use crate::player::{Hands, Player, cells};

fn cursor_column(player: &Player) -> i64 {
    player.text_in("Column").parse().unwrap()
}

#[test]
fn the_first_press_brings_up_the_cursor_and_later_ones_draw_step_and_run() {
    let mut player = Player::on_empty_board();
    player.press_pad(South);
    assert!(player.cells().is_empty());
    player.press_pad_each(&[South, DPadRight, South, DPadRight, South, RightTrigger]);
    assert_eq!((player.generation(), player.cells()), (1, cells(&[(21, 14), (21, 15), (21, 16)])));
    player.press_pad(LeftTrigger);
    assert_eq!(player.generation(), 0);
    player.press_pad(Start);
    assert!(player.is_running());
}

#[test]
fn painting_round_the_edge_draws_no_line_across_the_board() {
    let mut player = Player::with_cells(&[(0, 4)]);
    player.press_pad(DPadRight);
    player.pad_button(South, true).frames(1);
    player.press_pad_each(&[DPadLeft; 3]);
    player.pad_button(South, false).press_pad(DPadLeft);
    assert_eq!(player.cells(), cells(&[(1, 4), (0, 4), (39, 4), (38, 4)]));
}

#[test]
fn the_stick_has_a_dead_zone_and_repeats_ever_faster() {
    let mut player = Player::new();
    player.resize(400, 300);
    let start = cursor_column(&player);
    player.tilt(false, Vec2::X * 0.3).frames(60);
    assert_eq!(cursor_column(&player), start);
    player.tilt(false, Vec2::X).frames(15);
    assert_eq!(cursor_column(&player), start + 1);
    let [first, second] = [(); 2].map(|()| {
        let before = cursor_column(&player);
        player.frames(60);
        cursor_column(&player) - before
    });
    assert!(first > 5 && second > 2 * first, "{first}, {second}");
}

#[test]
fn triggers_zoom_on_the_cursor_and_the_right_stick_pans() {
    let mut player = Player::with_cells(&[(5, 5)]);
    player.press_pad(South);
    let (before, scale) = (player.middle_of((5, 5)), player.drawn().scale());
    player.press_pad_each(&[RightTrigger2, RightTrigger2, LeftTrigger2]);
    assert!(player.drawn().scale() > 1.4 * scale && player.middle_of((5, 5)).distance(before) < 3.0);
    player.tilt(true, Vec2::Y).frames(10);
    let moved = player.middle_of((5, 5)) - before;
    assert!(moved.y > 100.0 && moved.x.abs() < 3.0, "{moved}");
}

#[test]
fn unplugging_in_mid_stroke_stops_it_and_takes_the_hints_away() {
    let mut player = Player::on_empty_board();
    assert!(player.lacks("Menus"));
    player.press_pad(South);
    player.pad_button(South, true).pad_button(DPadRight, true).frames(40);
    assert!(player.sees("Select: Menus") && player.sees("South: Toggle"));
    player.unplug_pad();
    let painted = player.cells();
    player.frames(60);
    assert!(painted.len() > 2 && player.cells() == painted && player.lacks("Menus"));
    player.press_pad(DPadDown);
    assert!(player.cells() == painted && player.sees("Select: Menus"));
}

#[test]
fn a_pad_does_nothing_to_a_window_in_the_background() {
    let mut player = Player::new();
    player.app.world_mut().get_mut::<Window>(player.window).unwrap().focused = false;
    player.press_pad(Start);
    assert!(!player.is_running());
}

#[test]
fn a_pad_goes_from_one_question_to_the_next_and_on_to_building() {
    let mut player = Player::at_challenge("neighbours");
    player.press_pad(Select);
    for (title, count) in [("How many neighbours?", 2), ("Corners count too", 4)] {
        assert!(player.sees(title) && player.has_focus("0"), "{title}");
        player.press_pad_each(&vec![DPadRight; count]);
        player.press_pad(South);
        assert!(player.sees("Solved!") && player.has_focus("Next challenge"), "{title}");
        player.press_pad(South);
    }
    assert!(player.sees("A spark of life") && player.has_focus("Life board") && player.sees("South: Cursor"));
}

#[test]
fn a_board_that_takes_no_answer_offers_no_tool() {
    let mut player = Player::at_challenge("neighbours");
    player.press_pad(DPadRight);
    assert!(player.sees("Select: Menus") && player.lacks("{South}: ") && player.lacks("{Start}: {Run}"));
}

#[test]
fn east_backs_out_one_thing_at_a_time() {
    let mut hands = Hands::new(Player::launch(360, 640, 1.0, None), true);
    hands.choose(&["Scenes", "Master the Rules"]);
    hands.press_pad(South);
    hands.choose(&["Help"]);
    hands.press_pad(East);
    assert!(hands.has_focus("Help") && hands.lacks("How Life works"));
    hands.press_pad(East);
    assert!(hands.has_focus("Life board") && hands.sees("South: Mark"));
    hands.press_pad(East);
    assert!(hands.sees("South: Cursor") && hands.sees("Level 1"));
    hands.press_pad(East);
    assert!(hands.sees("Recall Initial"));
}

#[test]
fn select_comes_back_to_the_same_widget_and_one_that_is_disabled_passes_the_focus_on() {
    let mut hands = Hands::new(Player::new(), true);
    hands.choose(&["Step >"]);
    hands.press_pad_each(&[Select, Select]);
    assert!(hands.has_focus("Step >"));
    hands.choose(&["< Step"]);
    assert!(!hands.can_use("< Step") && hands.has_focus("Run"));
}

#[test]
fn a_cancelled_keypad_leaves_the_field_and_the_game_as_they_were() {
    let mut hands = Hands::new(Player::new(), true);
    hands.choose(&["Column", "7"]);
    assert!(hands.sees("Typed: 7"));
    hands.press_pad_each(&[RightTrigger, East]);
    assert!(hands.has_focus("Column") && cursor_column(&hands) == 21 && hands.generation() == 0);
}

#[test]
fn the_right_stick_scrolls_a_page_of_text() {
    let mut hands = Hands::new(Player::launch(640, 360, 1.0, None), true);
    hands.choose(&["Menu", "Help"]);
    let top = |player: &Player| player.placed_texts().find(|(text, _)| text.contains("Loneliness")).unwrap().1.min.y;
    let before = top(&hands);
    hands.tilt(true, Vec2::NEG_Y).frames(8);
    assert!(top(&hands) < before - 50.0);
}

#[test]
fn north_hints_and_west_checks_and_goes_on() {
    let mut player = Player::at("Master the Rules");
    player.press_pad(North);
    assert!(player.sees("0 births and 1 death"));
    player.press_pad_each(&[South, South, West]);
    assert!(player.sees("Right!"));
    player.press_pad(West);
    assert!(player.lacks("Right!"));
}

#[test]
fn the_very_first_press_can_be_select() {
    let mut player = Player::at_challenge("neighbours");
    player.press_pad_each(&[Select, DPadRight, DPadRight, South]);
    assert!(player.sees("Solved!"));
}

#[test]
fn a_tall_dialog_leaves_the_hints_in_sight() {
    for name in ["Chapter map", "Teacher's desk"] {
        let mut player = Player::at_challenge("neighbours");
        if name == "Chapter map" {
            player.click(name)
        } else {
            player.command(name)
        }
        player.press_pad(DPadDown);
        player.frames(4);
        let dialog = player.egui().memory(|memory| memory.area_rect(memory.top_modal_layer()?.id)).unwrap();
        let (_, hint) = player.placed_texts().find(|(text, _)| text == "East: Close").unwrap();
        assert!(dialog.top() >= 0.0 && dialog.bottom() <= hint.min.y, "{name}: {dialog}, {hint:?}");
    }
}

#[test]
fn select_leads_to_the_button_that_a_puzzle_needs_and_never_to_one_that_loses_work() {
    let mut player = Player::at_challenge("wire-half-adder");
    player.press_pad(Select);
    assert!(player.has_focus("Check Answer"), "{:?}", player.focused());

    let mut player = Player::newcomer(1280, 720);
    player.press_pad_each(&[North, Select]);
    assert!(player.has_focus("Hint"), "{:?}", player.focused());
}

#[test]
fn the_focus_goes_into_the_panel_that_west_opens_and_back_when_it_closes() {
    for (width, height) in [(800, 600), (360, 640), (640, 360)] {
        let mut player = Player::launch(width, height, 1.0, None);
        player.press_pad(West);
        assert!(player.has_focus("Search"), "{width}: {:?}", player.focused());
        player.press_pad(West);
        assert!(player.has_focus("Life board") && player.lacks("Worlds"), "{width}");
    }
}
