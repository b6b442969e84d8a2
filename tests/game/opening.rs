//! A newcomer's first minute: a living board, drawing into it, finds, and the first puzzles.

use bevy::input::gamepad::GamepadButton as Pad;
use bevy::prelude::*;
use vivarium::probe;
use vivarium_core::{Cell, Rule};
use vivarium_learn::{Pack, next_generation};

use crate::player::{Player, cells_of};

/// An empty cell of the opening board that nothing else comes near.
const QUIET_CORNER: (i64, i64) = (4, 6);

fn run_to(player: &mut Player, generation: u64) {
    player.wait_until(|player| player.generation() >= generation);
}

#[test]
fn a_first_launch_is_running_and_stays_alive_and_so_is_the_next_if_nothing_was_drawn() {
    let mut player = Player::newcomer(1280, 720);
    assert!(player.is_running() && player.sees("Drag to draw"));
    player.type_text("pi");
    let start = player.cells();
    player.go_to("1200");
    assert!(start.len() > 150 && player.cells() == start);
    assert!(player.sees("Collection: 0 found"));

    let mut player = Player::newcomer(1280, 720);
    player.frames(60);
    player.quit();
    assert!(player.returning().is_running());
}

#[test]
fn under_reduced_motion_it_is_paused() {
    let mut player = Player::newcomer(1280, 720);
    player.click_each(&["View", "Reduced motion"]);
    player.wait_until_saved();
    let mut player = player.returning();
    player.frames(60);
    assert!(!player.is_running() && player.generation() == 0 && player.population() > 150);
    player.click("Random");
    assert!(!player.is_running() && player.population() > 700);
}

/// Returns the words that a player might read, but for the top bar's, which are the same in every scene.
fn words_below_top_bar(player: &Player) -> usize {
    let bar = player.rect_of("Help").max.y;
    let texts = player.placed_texts().filter(|(text, rect)| rect.min.y > bar && text != "Life board");
    texts.map(|(text, _)| text.split_whitespace().filter(|word| !word.ends_with(':')).count()).sum()
}

#[test]
fn by_any_device_the_first_press_changes_the_board_and_the_third_solves_a_puzzle() {
    let (_, puzzle) = Pack::built_in().challenges().next().unwrap();
    let target = puzzle.target().live_bounds().unwrap().first;
    for (device, width, height, instruction) in [
        ("mouse", 1280, 720, "Click to fire"),
        ("touch", 360, 640, "Lift to fire"),
        ("pad", 1280, 720, "bottom button"),
    ] {
        let mut player = Player::newcomer(width, height);
        let press_cell = |player: &mut Player, cell| match device {
            "mouse" => player.click_cell(cell),
            "touch" => player.tap_at(player.middle_of(cell)),
            _ => player.press_pad(Pad::South),
        };
        press_cell(&mut player, (30, 22));
        assert!(player.is_running() && player.can_use("Undo"), "{device}");

        match device {
            "mouse" => player.click("Play a puzzle"),
            "touch" => player.tap_each(&["Play a puzzle"]),
            _ => player.press_pad(Pad::North),
        }
        let words = "Play a puzzle".split(' ').count() + words_below_top_bar(&player);
        assert!(player.sees(&puzzle.goal) && player.sees(instruction) && words <= 25, "{device}: {words} words");

        press_cell(&mut player, (target.x, target.y));
        player.wait_until(|player| player.sees("Solved!"));
    }
}

#[test]
fn a_stroke_lands_in_a_run_is_held_until_it_is_let_go_and_is_one_undo_step() {
    let mut player = Player::on_empty_board();
    player.click("Run");
    player.move_to_cell((5, 5)).button(MouseButton::Left, true).frames(1);
    // This is slower than the run, so each cell would have died before the next was drawn.
    for x in 6..=8 {
        player.frames(10);
        player.move_to_cell((x, 5)).frames(2);
        assert!(player.is_running() && (5..=x).all(|x| player.cells().contains(&(x, 5))));
    }
    player.button(MouseButton::Left, false).frames(2);
    player.type_text("p");
    let (later, generations) = (player.cells(), player.generation());
    player.type_text("i");
    let expected = (0..generations).fold(player.grid(), |grid, _| next_generation(&grid, Rule::LIFE));
    assert_eq!(later, cells_of(&expected), "once it is let go, the rule alone decides");
    (0..1 + u8::from(generations > 0)).for_each(|_| player.press_with_ctrl('z'));
    assert!(player.cells().is_empty());
}

#[test]
fn stamps_erasing_lines_fills_and_new_worlds_leave_a_run_going() {
    for edges in ["Wrapped", "Unbounded"] {
        let mut player = Player::with_cells(&[(20, 20), (21, 20), (20, 21), (21, 21)]);
        player.click_each(&["Board", edges, "Run"]);
        let block = *player.cells().first().unwrap();
        let at = |x, y| (block.0 + x, block.1 + y);
        let mut lands = |keys: &str, path: &[(i64, i64)], population: u64| {
            player.type_text(keys);
            player.drag_over(path);
            player.wait_until(|player| player.generation() >= 4 && player.population() == population);
            assert!(player.is_running(), "{keys} with {edges} edges");
        };
        lands("7", &[at(-3, -3), at(-1, -3)], 7);
        lands("3", &[at(0, 0), at(1, 0), at(1, 1), at(0, 1)], 3);
        lands("4", &[at(2, 1)], 8);
        player.click_and_wait(&["Random fill", "Worlds", "Open Gosper glider gun"]);
        assert!(player.is_running());
    }
}

#[test]
fn one_press_fills_the_board_at_random_and_runs_it() {
    let mut player = Player::new();
    let before = player.cells();
    player.click("Random");
    assert!(player.is_running() && player.population() > 250);
    player.press_with_ctrl('z');
    assert_eq!(player.cells(), before);
}

#[test]
fn the_worlds_begin_with_ones_that_do_something() {
    let player = Player::new();
    let names = player.controls().into_iter().filter_map(|(label, _)| Some(label.strip_prefix("Open ")?.to_owned()));
    let names = Vec::from_iter(names);
    assert_eq!(names.len(), vivarium_analysis::library().len());
    for world in names[..8].iter().map(|name| vivarium_analysis::named_world(name).unwrap()) {
        assert!(!["Still lifes", "Oscillators"].contains(&world.category.as_str()), "{}", world.name);
    }
}

#[test]
fn what_grows_from_a_scribble_is_pointed_out_and_counted_but_what_the_board_came_with_is_not() {
    let mut player = Player::newcomer(1280, 720);
    player.click_cell(QUIET_CORNER);
    run_to(&mut player, 20);
    player.wait_until_saved();
    player.quit();
    let mut player = player.returning();
    player.type_text("p");
    run_to(&mut player, 40);
    player.wait_for_jobs();
    assert!(player.sees("Collection: 0 found"));

    player.type_text("p");
    player.drag_over(&[QUIET_CORNER, (QUIET_CORNER.0 + 3, QUIET_CORNER.1)]);
    probe::take_sounds();
    player.type_text("p");
    player.wait_until(|player| player.sees("New: beehive"));
    let (_, tag) = player.placed_texts().find(|(text, _)| text == "New: beehive").unwrap();
    assert!(tag.center().distance(player.corner_of((QUIET_CORNER.0 + 2, QUIET_CORNER.1))) < 70.0);
    assert!(player.is_running() && player.hears("beehive") && probe::take_sounds().len() == 1);
    player.wait_until(|player| player.lacks("New: {beehive}"));
    player.click("Collection: 1 found");
    assert!(player.sees("Found: beehive") && player.sees("Still to find: pulsar"));
}

#[test]
fn a_find_that_flies_takes_its_name_along() {
    let mut player = Player::with_cells(&[(6, 5), (7, 6), (5, 7), (6, 7), (7, 7)]);
    player.type_text("p");
    player.wait_until(|player| player.sees("New: glider"));
    player.frames(150);
    let (_, tag) = player.placed_texts().find(|(text, _)| text == "New: glider").unwrap();
    let Cell { x, y } = player.grid().live_bounds().unwrap().first;
    assert!(x >= 9 && (tag.center().x - player.middle_of((x + 1, y)).x).abs() < 1.5 * player.drawn().scale());
}
