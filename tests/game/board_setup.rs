use bevy::input::keyboard::Key;
use vivarium_core::{Edges, Grid, Size};

use crate::player::{Player, cells, cells_of};

#[test]
fn a_resize_keeps_the_cells_centred_and_reaches_the_engine() {
    let mut player = Player::with_cells(&[(22, 14), (22, 15), (22, 16), (0, 0), (39, 29)]);
    player.resize(5, 7);
    player.click("Crop to 5x7");
    assert_eq!((player.figure("Grid").as_str(), player.cells()), ("5x7", cells(&[(4, 2), (4, 3), (4, 4)])));
    player.click("Step >");
    assert_eq!(player.cells(), cells(&[(3, 3), (4, 3), (0, 3)]), "the blinker lies across the new seam");

    player.resize(90, 70);
    [(88, 60), (88, 61), (88, 62)].into_iter().for_each(|cell| player.click_cell(cell));
    player.click("Step >");
    assert_eq!(player.cells(), cells(&[(87, 61), (88, 61), (89, 61)]));
}

#[test]
fn shrinking_past_the_cells_asks_first_and_enter_keeps_them_all() {
    let mut player = Player::with_cells(&[(10, 15), (20, 15), (29, 16)]);
    let start = player.cells();
    let ask = |player: &mut Player| {
        player.click("Board");
        player.type_into("Width", "8");
        player.press(Key::Enter);
        player.wait_for_jobs();
        assert!(player.sees("The pattern is 20x2. The 8x30 grid") && player.sees("leave out 2 of its"));
    };
    ask(&mut player);
    player.press(Key::Escape);
    assert!(!player.is_in_dialog() && player.figure("Grid") == "40x30" && player.cells() == start);

    ask(&mut player);
    player.press(Key::Enter);
    assert_eq!((player.figure("Grid"), player.cells()), ("28x30".into(), cells(&[(4, 15), (14, 15), (23, 16)])));
    player.click("Undo");
    ask(&mut player);
    player.click("Remove the edges");
    player.wait_for_worker();
    assert!(player.sees("Edges Unbounded") && player.population() == 3 && !player.is_in_dialog());
    player.click("Undo");
    assert!(!player.is_in_dialog() && player.cells() == start);
    ask(&mut player);
    player.click("Crop to 8x30");
    assert_eq!((player.figure("Grid"), player.cells()), ("8x30".into(), cells(&[(4, 15)])));
}

#[test]
fn cells_that_fit_a_smaller_grid_are_brought_to_its_middle() {
    let mut player = Player::with_cells(&[(0, 15), (1, 15), (2, 15)]);
    player.resize(9, 9);
    assert_eq!(player.cells(), cells(&[(3, 4), (4, 4), (5, 4)]));
}

#[test]
fn a_design_is_not_shrunk_past_its_cells_unasked() {
    let mut player = Player::at("Create Your World");
    player.click_cells([(0, 0), (19, 14)]);
    player.type_into("Width", "5");
    player.press(Key::Enter);
    assert!(player.has_focus("Stay at 20x15") && player.lacks("Remove the edges"));
    player.press(Key::Enter);
    assert!(!player.is_in_dialog() && player.cells() == cells(&[(0, 0), (19, 14)]));
    assert_eq!(player.text_in("Width"), "20");
}

#[test]
fn a_huge_resize_keeps_the_cells_in_close_view() {
    let mut player = Player::new();
    player.click("Board");
    player.type_into("Width", "30000");
    player.press(Key::Enter);
    player.wait_for_jobs();
    player.wait_for_worker();
    assert!(player.figure("Grid") == "30000x30" && player.drawn().scale() > 8.0);
}

#[test]
fn a_one_cell_torus_counts_itself_eight_times() {
    let mut player = Player::new();
    player.click("Clear World");
    player.resize(1, 1);
    player.click_cell((0, 0));
    player.type_into("Name or notation", "B3/S8");
    player.click("Set rule");
    player.click("Step >");
    assert_eq!(player.cells().len(), 1);
    player.click("Finite");
    player.click("Step >");
    assert_eq!((player.figure("Edges").as_str(), player.cells().len()), ("Finite", 0));
}

#[test]
fn a_bad_size_is_explained_and_changes_nothing() {
    let mut player = Player::new();
    player.click("Board");
    for bad in ["0", "32769", "-4", "wide"] {
        player.type_into("Width", bad);
        player.press(Key::Enter);
        assert!(player.sees("Width must be a whole number from 1 to 32,768") && !player.can_use("Resize"), "{bad}");
    }
    assert_eq!(player.figure("Grid"), "40x30");
    player.type_into("Width", "1,000");
    player.press(Key::Enter);
    assert_eq!(player.figure("Grid"), "1000x30");
}

#[test]
fn a_rule_is_typed_or_picked_and_reaches_the_engine() {
    let mut player = Player::with_cells(&[(5, 5), (6, 5)]);
    player.click("Board");
    player.set_rule("B2/S");
    player.click("Step >");
    assert_eq!((player.figure("Rule").as_str(), player.cells()), ("B2/S", cells(&[(5, 4), (6, 4), (5, 6), (6, 6)])));

    player.type_into("Name or notation", "b39/s23");
    player.press(Key::Enter);
    assert!(player.sees("counts 9 neighbours") && player.figure("Rule") == "B2/S" && player.generation() == 1);
    player.type_into("Name or notation", "23/36");
    player.press(Key::Enter);
    assert!(player.lacks("counts 9 neighbours") && player.figure("Rule") == "B36/S23" && player.generation() == 0);
    assert_eq!(player.text_in("Name or notation"), "B36/S23");
}

#[test]
fn a_random_fill_shows_the_seed_that_gives_it_again() {
    let mut player = Player::new();
    player.click("Board");
    player.click("Random fill");
    let seed = player.text_in("Seed").parse().unwrap();
    let expected = Grid::random(Size::clamped(40, 30), Edges::Wrapped, 35.0, seed);
    let filled = player.cells();
    assert_eq!(filled, cells_of(&expected));
    player.fill_from_seed(seed + 1);
    assert_ne!(player.cells(), filled);
    player.fill_from_seed(seed);
    assert_eq!(player.cells(), filled);
}
