use bevy::{input::touch::TouchPhase::*, prelude::*};

use crate::player::{Player, cells};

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
    player.tap_each(&["Panel", "Board", "Width", "2", "9", "Delete", "5", "Done", "Resize"]);
    assert_eq!(player.figure("Grid"), "25x30");
}

#[test]
fn on_a_phone_held_sideways_the_answers_are_one_tap_away() {
    let mut player = Player::launch(640, 300, 1.0, Some("#challenge=neighbours".into())).touched();
    let bottom = player.rect_of("Life board").max.y;
    assert!(player.rect_of("2").min.y > bottom);
    player.tap_each(&["Choose an answer"]);
    assert!(player.rect_of("2").max.y < bottom);
}
