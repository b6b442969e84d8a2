//! Selections, lines, rectangles and mirrors, on a grid and on the plane.

use bevy::input::{keyboard::Key, touch::TouchPhase};
use bevy::prelude::*;

use crate::player::{Cells, Player, cells};

/// An L, and a cell well away from it.
const START: [(i64, i64); 5] = [(4, 4), (4, 5), (4, 6), (5, 6), (12, 9)];
const APART: (i64, i64) = (12, 9);

/// The same cells in the same places, on each kind of board.
fn on_each_board(live: &[(i64, i64)]) -> [Player; 2] {
    let mut on_plane = Player::on_empty_board();
    on_plane.click_each(&["Board", "Unbounded"]);
    on_plane.click_cells(live.iter().copied());
    [Player::with_cells(live), on_plane]
}

/// Does something to a selection of the L, and undoes it.
fn check(act: impl Fn(&mut Player), expected: &[(i64, i64)]) {
    for mut player in on_each_board(&START) {
        player.select([(5, 6), (4, 4)]);
        assert!(player.sees("2x3 selected"));
        act(&mut player);
        player.wait_for_jobs();
        assert_eq!(player.cells(), cells(expected), "{}", player.figure("Edges"));
        player.click_and_wait(&["Undo"]);
        assert!(player.cells() == cells(&START) && player.sees("2x3 selected"));
    }
}

#[test]
fn a_selection_is_moved_by_dragging_it() {
    check(|player| player.drag_over(&[(4, 5), (6, 6), (7, 7)]), &[(7, 6), (7, 7), (7, 8), (8, 8), APART]);
}

#[test]
fn a_selection_is_turned_and_flipped_by_its_buttons_and_keys() {
    check(|player| player.click("Rotate selection"), &[(4, 4), (5, 4), (6, 4), (4, 5), APART]);
    check(|player| player.click("Flip left to right"), &[(5, 4), (5, 5), (5, 6), (4, 6), APART]);
    check(|player| player.type_text("y"), &[(4, 4), (4, 5), (4, 6), (5, 4), APART]);
}

#[test]
fn a_selection_is_nudged_advanced_and_inverted() {
    let nudge = |player: &mut Player| player.chord(&[Key::Control], Key::ArrowRight);
    check(nudge, &[(5, 4), (5, 5), (5, 6), (6, 6), APART]);
    check(
        |player| player.click_each(&["More for the selection", "Advance selection"]),
        &[(3, 5), (4, 5), (4, 6), (5, 6), APART],
    );
    check(|player| player.type_and_wait("X"), &[(5, 4), (5, 5), APART]);
}

#[test]
fn a_selection_gives_its_population_and_shrinks_to_its_cells() {
    for mut player in on_each_board(&START) {
        player.select([(1, 1), (9, 8)]);
        player.wait_until(|player| player.sees("9x8 selected, with 4 live cells"));
        player.type_and_wait("S");
        assert!(player.sees("2x3 selected") && player.cells() == cells(&START));
    }
}

#[test]
fn four_turns_bring_a_selection_back() {
    for mut player in on_each_board(&START) {
        player.select([(3, 2), (5, 7)]);
        player.type_text("rrrr");
        player.wait_for_jobs();
        assert_eq!(player.cells(), cells(&START));
    }
}

#[test]
fn a_selection_is_cleared_inside_or_outside() {
    check(|player| player.click("Clear inside"), &[APART]);
    check(|player| player.press(Key::Delete), &[APART]);
    check(|player| player.click("Clear outside"), &START[..4]);
}

#[test]
fn a_random_fill_stays_within_the_selection() {
    for mut player in on_each_board(&START) {
        player.select([(0, 0), (9, 9)]);
        player.click_and_wait(&["Random fill inside"]);
        let (inside, outside): (Cells, Cells) =
            player.cells().iter().partition(|(x, y)| x.max(y) < &10 && x.min(y) >= &0);
        assert!((10..70).contains(&inside.len()) && outside == cells(&[APART]), "{inside:?}");
    }
}

#[test]
fn cut_copy_and_paste_go_through_the_clipboard_as_rle() {
    for mut player in on_each_board(&START) {
        player.select([(2, 2), (7, 7)]);
        player.press_with_ctrl('x');
        player.wait_for_jobs();
        assert_eq!((&*player.copied, player.cells()), ("x = 2, y = 3, rule = B3/S23\no$o$2o!\n", cells(&[APART])));
        player.press_with_ctrl('v');
        player.wait_for_jobs();
        assert!(player.is_chosen("Stamp") && player.lacks("As a stamp"), "it needs no preview");
        player.type_text("x");
        player.click_cell((9, 1));
        assert_eq!(player.cells(), cells(&[(10, 1), (10, 2), (10, 3), (9, 3), APART]));

        player.press_with_ctrl('a');
        player.click_and_wait(&["Copy"]);
        assert_eq!(player.copied, "x = 4, y = 9, rule = B3/S23\nbo$bo$2o6$3bo!\n");
    }
}

#[test]
fn an_edit_to_a_selection_starts_a_new_generation_0_and_undo_goes_back() {
    for mut player in on_each_board(&[(4, 4), (5, 4), (6, 4)]) {
        player.type_text("...");
        player.select([(5, 3), (6, 5)]);
        player.click_and_wait(&["Flip left to right"]);
        assert_eq!((player.generation(), player.population()), (0, 3));
        player.click_and_wait(&["Undo"]);
        assert_eq!((player.generation(), player.cells()), (3, cells(&[(5, 3), (5, 4), (5, 5)])));
    }
}

#[test]
fn a_selection_floats_over_its_neighbours_until_it_is_put_down() {
    let start = Vec::from_iter((2..11).map(|x| (x, 7)).chain([(5, 3), (6, 3), (5, 4), (6, 4)]));
    for mut player in on_each_board(&start) {
        player.select([(2, 7), (10, 7)]);
        player.type_text("rr");
        player.wait_for_jobs();
        assert_eq!(player.cells(), cells(&start));

        player.click_and_wait(&["Rotate selection", "Cut"]);
        assert_eq!((player.cells(), player.copied.lines().last()), (cells(&start[9..]), Some("o$o$o$o$o$o$o$o$o!")));
        player.click_and_wait(&["Undo", "Rotate selection"]);
        assert_eq!(player.cells(), cells(&start), "it floats again after an undo");

        player.click_and_wait(&["Rotate selection", "Deselect"]);
        player.select([(6, 3), (6, 11)]);
        player.click_and_wait(&["Rotate selection"]);
        assert_eq!(player.population(), 11);
    }
}

#[test]
fn an_edit_that_changes_no_cell_keeps_the_run_and_copying_nothing_keeps_the_clipboard() {
    for mut player in on_each_board(&[(4, 4), (5, 4), (6, 4)]) {
        player.type_text("...");
        player.select([(4, 3), (6, 5)]);
        player.click_and_wait(&["Copy", "Flip left to right", "Clear outside", "Deselect"]);
        let copied = player.copied.clone();
        player.select([(9, 1), (12, 3)]);
        player.click_and_wait(&["Clear inside", "Rotate selection", "Cut"]);
        assert!(player.sees("the selection has no live cells"));
        assert_eq!((player.generation(), player.population(), &player.copied), (3, 3, &copied));
    }
}

#[test]
fn a_selection_stays_on_its_grid_and_a_click_or_escape_ends_it() {
    let mut player = Player::with_cells(&START);
    player.select([(4, 4), (5, 6)]);
    player.drag_over(&[(5, 6), (0, 0)]);
    assert_eq!(player.cells(), cells(&[(0, 0), (0, 1), (0, 2), (1, 2), APART]));
    player.click_cell((20, 3));
    assert!(player.sees("Drag to select a box"));
    player.click_and_wait(&["Select all", "Rotate selection"]);
    assert!(player.sees("would not fit on the grid") && player.sees("40x30 selected"));
    player.press(Key::Escape);
    assert!(player.sees("Drag to select a box") && player.population() == 5);
}

#[test]
fn a_selection_works_on_a_pattern_that_spans_a_trillion_cells() {
    let mut player = Player::new();
    player.click_each(&["Open R-pentomino", "Board"]);
    player.type_into("Go to generation", "2^42");
    player.click("Go");
    player.wait_for_worker();
    player.press_with_ctrl('a');
    player.wait_for_jobs();
    player.click_and_wait(&["Rotate selection"]);
    assert_eq!((player.generation(), player.population()), (0, 116));
}

#[test]
fn lines_and_rectangles_are_drawn_when_they_are_let_go_as_one_undo_step() {
    for mut player in on_each_board(&[]) {
        player.click_each(&["More tools", "Line"]);
        player.move_to_cell((2, 2)).button(MouseButton::Left, true).move_to_cell((9, 9)).move_to_cell((6, 4)).react();
        assert_eq!(player.population(), 0);
        player.button(MouseButton::Left, false).react();
        let line = cells(&[(2, 2), (3, 3), (4, 3), (5, 4), (6, 4)]);
        assert_eq!(player.cells(), line);

        player.type_text("8");
        player.drag_over(&[(12, 8), (9, 6)]);
        let outline = (9..=12).flat_map(|x| [(x, 6), (x, 8)]).chain([(9, 7), (12, 7)]);
        assert_eq!(player.cells(), &line | &outline.collect());
        player.click("Undo");
        assert_eq!(player.cells(), line);
    }
}

#[test]
fn drawing_is_mirrored_in_the_middle_of_the_board_or_of_the_selection() {
    let [mut on_grid, mut on_plane] = on_each_board(&[]);
    on_grid.click_each(&["More tools", "Mirror left to right", "More tools", "Mirror top to bottom"]);
    on_grid.click_cell((1, 2));
    assert_eq!(on_grid.cells(), cells(&[(1, 2), (38, 2), (1, 27), (38, 27)]));
    on_grid.click_cell((38, 27));
    assert_eq!(on_grid.population(), 0);

    on_plane.click_each(&["More tools", "Mirror left to right"]);
    on_plane.drag_over(&[(2, 1), (3, 1)]);
    assert_eq!(on_plane.cells(), cells(&[(2, 1), (3, 1), (-2, 1), (-3, 1)]));
    on_plane.click("Undo");
    on_plane.select([(4, 0), (9, 3)]);
    on_plane.type_text("2");
    on_plane.click_cell((5, 1));
    assert_eq!(on_plane.cells(), cells(&[(5, 1), (8, 1)]));
}

#[test]
fn a_finger_selects_and_moves_on_a_phone() {
    let mut player = Player::launch(360, 640, 1.0, None).touched();
    player.tap_each(&["Clear World"]);
    player.tap_at(player.middle_of((4, 4)));
    player.tap_each(&["More tools", "Select"]);
    for [from, to] in [[(2, 2), (9, 9)], [(5, 5), (15, 7)]] {
        let (from, to) = (player.middle_of(from), player.middle_of(to));
        player.finger(0, TouchPhase::Started, from).frames(1);
        player.finger(0, TouchPhase::Moved, to).frames(10);
        player.finger(0, TouchPhase::Ended, to).react();
    }
    assert_eq!(player.cells(), cells(&[(14, 6)]));
}
