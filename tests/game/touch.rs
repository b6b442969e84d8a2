use bevy::{input::touch::TouchPhase::*, prelude::*};
use vivarium::probe;
use vivarium_i18n::Language;
use vivarium_learn::Pack;

use crate::challenges::give_solution;
use crate::player::{Player, cells};

/// What small phones' browsers leave of their screens: three on their sides, and one upright.
const SMALL_PHONES: [(u32, u32); 4] = [(568, 320), (756, 308), (802, 293), (360, 560)];

fn phone() -> Player {
    let mut player = Player::launch(360, 640, 2.0, None).touched();
    player.tap_each(&["Clear World"]);
    player
}

#[test]
fn a_tap_flips_the_cell_where_it_landed_and_a_drag_draws_a_line() {
    let mut player = phone();
    let landing = player.middle_of((5, 5));
    player.finger(0, Started, landing).frames(20);
    player.finger(0, Moved, landing + 12.0).frames(1);
    player.finger(0, Ended, landing + 12.0).react();
    assert_eq!(player.cells(), cells(&[(5, 5)]));

    let (from, to) = (player.middle_of((10, 20)), player.middle_of((13, 20)));
    player.finger(0, Started, from).finger(0, Moved, to).frames(10);
    assert_eq!(player.population(), 5, "it draws before the finger lifts");
    player.finger(0, Ended, to).react();
    player.tap_each(&["Undo"]);
    assert_eq!(player.cells(), cells(&[(5, 5)]));
}

#[test]
fn a_pinch_zooms_on_its_middle_and_leaves_no_cell_however_late_the_second_finger() {
    for (lateness, tool) in [(0, "Toggle"), (3, "Paint"), (25, "Toggle"), (25, "Stamp")] {
        let mut player = phone();
        player.tap_each(&[tool, "Run"]);
        let (middle, scale, reach) = (player.middle_of((20, 15)), player.drawn().scale(), Vec2::X * 100.0);
        player.finger(0, Started, middle - reach * 0.5).finger(0, Moved, middle - reach).frames(lateness);
        player.finger(1, Started, middle + reach).frames(1);
        let middle = middle + Vec2::Y * 40.0;
        player.finger(0, Moved, middle - 2.0 * reach).finger(1, Moved, middle + 2.0 * reach).frames(1);
        player.finger(0, Ended, middle - 2.0 * reach).frames(10);
        player.finger(1, Ended, middle + 2.0 * reach).react();
        assert!(
            (player.drawn().scale() - 2.0 * scale).abs() <= 1.0 && player.middle_of((20, 15)).distance(middle) < 6.0
        );
        player.tap_each(&["Scenes"]);
        assert!(player.is_running() && player.population() == 0 && !player.can_use("Redo"), "{lateness}, {tool}");
        player.tap_each(&["Undo"]);
        assert!(player.population() > 40, "the last undo step is still the clearing");
    }
}

#[test]
fn a_long_stroke_outlives_a_second_finger() {
    let mut player = phone();
    let (from, to) = (player.middle_of((10, 20)), player.middle_of((13, 20)));
    player.finger(0, Started, from).finger(0, Moved, to).frames(60);
    player.finger(1, Started, from).frames(1);
    player.finger(0, Ended, to).finger(1, Ended, from).react();
    assert_eq!(player.population(), 4);
}

#[test]
fn a_stamp_lands_where_the_finger_lifts() {
    let mut player = phone();
    player.tap_each(&["Panel", "Stamp Glider"]);
    let (from, to) = (player.middle_of((3, 3)), player.middle_of((10, 20)));
    player.finger(0, Started, from).finger(0, Moved, to).frames(20);
    assert!(player.population() == 0 && player.sees("Cell 11, 21"));
    player.finger(0, Ended, to).react();
    assert!(player.population() == 5 && player.cells().iter().all(|&(x, y)| x >= 10 && y >= 20));
}

#[test]
fn a_field_is_filled_in_on_the_keypad() {
    let mut player = phone();
    player.tap_each(&["Panel", "Board", "Width", "2", "9", "Delete", "5", "Done", "Resize", "Panel"]);
    assert_eq!(player.figure("Grid"), "25x30");
}

fn small_phone((width, height): (u32, u32), link: &str) -> Player {
    Player::launch(width, height, 1.0, Some(link.into())).touched()
}

fn is_sideways((width, height): (u32, u32)) -> bool {
    width > height
}

/// Checks the board's share of the screen, in hundredths, and that the bars' buttons suit a finger and are in sight.
#[track_caller]
fn check_share(player: &Player, size: (u32, u32), scene: &str, least: f32) {
    let (board, window) = (player.rect_of("Life board"), Rect::new(0.0, 0.0, size.0 as f32, size.1 as f32));
    let share = 100.0 * board.size().element_product() / window.size().element_product();
    println!("{scene} at {size:?}: {}x{}, {share:.0}%", board.width(), board.height());
    assert!(share >= least, "{scene} at {size:?}: {share}%");
    if player.lacks("Hide the panel") {
        let (_, finds) = player.controls().into_iter().find(|(label, _)| label.starts_with("Collection: ")).unwrap();
        assert!(window.union(finds) == window && finds.size().min_element() >= 44.0, "{scene} at {size:?}");
    }
}

#[test]
fn on_a_small_phone_the_board_has_most_of_the_screen_in_every_scene() {
    for size in SMALL_PHONES {
        let mut player = small_phone(size, "#scene=play");
        let (menu, hide) = if is_sideways(size) { ("Menu", "Hide the panel") } else { ("Scenes", "Panel") };
        check_share(&player, size, "Play", 65.0);
        player.tap_in_sight(&[menu, "Create Your World"]);
        check_share(&player, size, "Create Your World", 65.0);
        player.tap_in_sight(&["Panel", "Make a challenge"]);
        check_share(&player, size, "The editor with its panel", 44.0);
        player.tap_in_sight(&[hide]);
        check_share(&player, size, "The editor", 54.0);
        player.tap_in_sight(&[menu, "Master the Rules"]);
        check_share(&player, size, "Master the Rules", 50.0);
        player.tap_in_sight(&[menu, "Challenges"]);
        check_share(&player, size, "A puzzle to aim and fire", 64.0);
        check_share(&small_phone(size, "#challenge=eater"), size, "A challenge", 50.0);
    }
}

#[test]
fn on_a_small_phone_a_world_is_picked_zoomed_and_edited() {
    for size in SMALL_PHONES {
        let mut player = small_phone(size, "#scene=play");
        let fitted = player.drawn().scale();
        player.tap_in_sight(&["Zoom out"]);
        assert!(player.drawn().scale() < fitted, "{size:?}");
        player.tap_in_sight(&["Fit"]);
        assert_eq!(player.drawn().scale(), fitted);

        player.tap_in_sight(&[if is_sideways(size) { "More controls" } else { "Speed" }, "Faster", "Faster"]);
        assert!(player.is_in_dialog() && player.lacks("{8} gen/s"), "{size:?}");
        player.tap_at(player.middle_of((0, 0)));
        assert!(!player.can_use("Undo"), "the tap that closes a menu draws nothing");

        player.tap_in_sight(&["More tools", "Select"]);
        player.swipe(player.middle_of((1, 1)), player.middle_of((8, 8)));
        let before = player.population();
        player.tap_in_sight(&["Clear inside"]);
        player.wait_for_jobs();
        assert_eq!(player.population(), before - 5, "{size:?}");
        player.tap_in_sight(&["More for the selection", "Select all"]);
        assert!(player.sees("40x30 selected"), "{size:?}");

        player.tap_in_sight(&["Panel"]);
        assert!(player.shows_whole("Gosper glider gun"), "{size:?}");
        player.tap_in_sight(&["Open Gosper glider gun"]);
        player.wait_for_worker();
        assert!(player.lacks("Worlds") && player.population() != before - 5, "{size:?}");
    }
}

#[test]
fn on_a_small_phone_the_quizs_cells_suit_a_finger_at_every_level() {
    for size in SMALL_PHONES {
        let mut player = small_phone(size, "#scene=quiz");
        assert!(player.drawn().scale() >= 44.0, "{size:?}");
        player.tap_at(player.middle_of((0, 0)));
        player.tap_in_sight(&["Check Answer"]);
        player.frames(20);
        assert!(player.shows_whole("Not yet: "), "{size:?}");
        for level in 2..=5 {
            player.tap_each(&["Harder"]);
            println!("Level {level} at {size:?}: cells of {}", player.drawn().scale());
            assert!(player.sees(&format!("Level {level}")) && player.drawn().scale() >= 29.0, "{level} at {size:?}");
        }
    }
}

#[test]
fn on_a_small_phone_the_goal_the_stamps_and_the_main_button_stay_in_sight() {
    let challenge = Pack::built_in().challenge("eater").unwrap();
    let goal = &challenge.goal;
    for size in SMALL_PHONES {
        let mut player = small_phone(size, "#challenge=eater");
        let is_in_sight = |player: &mut Player, main: &str| {
            [goal, "Eater", "Draw", main].iter().all(|words| player.shows_whole(words))
        };
        assert!(is_in_sight(&mut player, "Check Answer"), "{size:?}");
        for hint in &challenge.hints {
            player.tap_in_sight(&["Hint"]);
            player.frames(30);
            assert!(player.shows_whole(hint), "{hint} at {size:?}");
        }
        player.tap_in_sight(&["Draw cells"]);
        player.scroll_to("Skip");
        assert!(player.is_chosen("Draw cells") && is_in_sight(&mut player, "Check Answer"), "{size:?}");
        player.tap_in_sight(&["Check Answer"]);
        player.wait_until(|player| player.sees("Not yet"));
        player.frames(20);
        assert!(player.shows_whole("Not yet") && is_in_sight(&mut player, "Check Answer"), "{size:?}");
        check_share(&player, size, "A wrong answer", 50.0);
    }
}

#[test]
fn on_a_small_phone_every_hint_can_be_read_and_leaves_the_board_half_the_screen() {
    let size = (360, 560);
    let mut player = small_phone(size, "#scene=challenges");
    for (_, challenge) in Pack::built_in().challenges() {
        for hint in challenge.hints.iter().filter(|_| !challenge.fire) {
            player.tap_in_sight(&["Hint"]);
            player.frames(30);
            check_share(&player, size, &challenge.id, 50.0);
            assert!(player.shows_whole(hint) && player.shows_whole(&challenge.goal), "{hint}");
        }
        // A later challenge has its row of stamps only once this part is earned.
        if challenge.part.is_some() {
            give_solution(&mut player, challenge);
            player.wait_until(|player| player.sees("Solved!"));
            player.tap_each(&["Next challenge"]);
        } else {
            player.tap_each(&["Skip"]);
        }
        if player.is_in_dialog() {
            player.tap_each(&["Close"]);
        }
    }
}

#[test]
fn a_sheet_is_raised_to_be_read_and_makes_way_for_the_answer() {
    let mut player = small_phone((360, 560), "#challenge=tub");
    let height = |player: &Player| player.rect_of("Life board").height();
    let usual = height(&player);
    player.tap_in_sight(&["Make the panel larger"]);
    assert!(height(&player) < usual - 100.0);
    player.tap_in_sight(&["Make the panel smaller"]);
    assert_eq!(height(&player), usual);
    player.tap_in_sight(&["Make the panel larger", "Check Answer"]);
    assert_eq!(height(&player), usual);
}

#[test]
fn on_a_small_phone_the_answers_are_one_tap_away() {
    for size in SMALL_PHONES {
        let mut player = small_phone(size, "#challenge=neighbours");
        player.tap_in_sight(&["Choose an answer", "2"]);
        assert!(player.sees("Solved!"), "{size:?}");
    }
}

#[test]
fn on_the_lowest_phone_dialogs_and_the_keypad_fit_in_every_language() {
    let mut player = small_phone((802, 293), "#scene=play");
    for way in [&["Menu", "Help"][..], &["Close", "Menu", "Search commands", "Command, world or rule"]] {
        player.tap_in_sight(way);
        for language in Language::ALL.into_iter().chain([Language::English]) {
            probe::choose_language(&mut player.app, language);
            player.frames(4);
            let ctx = player.egui();
            let dialog = ctx.memory(|memory| memory.area_rect(memory.top_modal_layer()?.id)).unwrap();
            assert!(ctx.viewport_rect().contains_rect(dialog), "{way:?}: {dialog:?}");
        }
    }
    player.tap_in_sight(&["f", "i", "t", "Done"]);
    assert_eq!(player.text_in("Command, world or rule"), "Fit");
}
