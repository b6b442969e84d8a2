use std::time::Duration;

use bevy::{prelude::*, time::TimeUpdateStrategy, window::WindowOccluded};

use crate::player::{FRAME, Player, cells};

const BLINKER: [(i64, i64); 3] = [(4, 5), (5, 5), (6, 5)];

#[test]
fn a_first_launch_is_a_small_paused_torus_with_life_in_it() {
    let mut player = Player::new();
    player.frames(30);
    let figures = ["Generation", "Grid", "Edges", "Rule", "Speed"].map(|name| player.figure(name));
    assert_eq!(figures, ["0", "40x30", "Wrapped", "B3/S23", "8 gen/s"]);
    assert!(!player.cells().is_empty() && !player.is_running() && player.has_focus("Life board"));
}

#[test]
fn run_becomes_pause_and_keeps_the_target_speed() {
    let mut player = Player::new();
    player.click("Run");
    let before = player.generation();
    player.frames(120);
    assert_eq!(player.generation() - before, 16);

    for _ in 0..4 {
        player.click("Faster");
    }
    let before = player.generation();
    player.frames(60);
    assert_eq!((player.figure("Speed").as_str(), player.generation() - before), ("120 gen/s", 120));

    player.click("Pause");
    let paused_at = player.generation();
    player.frames(30);
    assert!(!player.is_running() && player.generation() == paused_at);
}

#[test]
fn speed_runs_from_one_a_second_to_as_fast_as_possible() {
    let mut player = Player::new();
    player.type_text("-----");
    assert!(player.figure("Speed") == "1 gen/s" && !player.can_use("Slower"));
    player.type_text(&"+".repeat(20));
    assert!(player.figure("Speed") == "Max" && !player.can_use("Faster"));
    player.type_text("p");
    player.wait_until(|player| player.figure("Speed").starts_with("Max (reaching ") && player.generation() > 50_000);
}

#[test]
fn a_stall_builds_no_backlog_and_shows_the_rate_reached() {
    let mut player = Player::new();
    player.type_text("p");
    let before = player.generation();
    player.app.insert_resource(TimeUpdateStrategy::ManualDuration(FRAME * 600));
    player.frames(1);
    player.app.insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
    player.frames(10);
    assert!(player.generation() - before <= 4);
    assert!(player.figure("Speed").starts_with("8 gen/s (reaching"));
}

#[test]
fn stepping_goes_forward_and_exactly_back_to_generation_zero() {
    let mut player = Player::with_cells(&BLINKER);
    assert!(!player.can_use("< Step"));
    player.click("Step >");
    assert_eq!((player.generation(), player.cells()), (1, cells(&[(5, 4), (5, 5), (5, 6)])));

    player.fill_from_seed(3);
    let mut seen = Vec::new();
    for _ in 0..20 {
        seen.push(player.cells());
        player.type_text(".");
    }
    while let Some(expected) = seen.pop() {
        player.click("< Step");
        assert_eq!((player.generation(), player.cells()), (seen.len() as u64, expected));
    }
    player.type_text(",");
    assert_eq!(player.generation(), 0);
}

#[test]
fn a_slow_click_is_still_a_click() {
    let mut player = Player::new();
    player.move_to(player.rect_of("Step >").center()).button(MouseButton::Left, true).frames(120);
    player.button(MouseButton::Left, false).react();
    assert_eq!(player.generation(), 1);
}

#[test]
fn a_step_while_running_pauses() {
    let mut player = Player::new();
    player.type_text("p");
    player.frames(20);
    let before = player.generation();
    player.type_text(".");
    player.frames(20);
    assert!(!player.is_running() && player.generation() == before + 1);
}

#[test]
fn the_counter_stops_at_zero_after_clear_and_recall_brings_the_start_back() {
    let mut player = Player::new();
    let start = player.cells();
    player.click("Run");
    player.frames(40);
    player.click("Clear World");
    player.frames(40);
    assert_eq!((player.generation(), player.cells(), player.is_running()), (0, cells(&[]), false));
    player.click("Recall Initial");
    assert_eq!((player.generation(), player.cells()), (0, start));
}

#[test]
fn an_edit_of_a_paused_run_starts_a_new_generation_zero() {
    let mut player = Player::with_cells(&BLINKER);
    player.type_text("...");
    player.click_cell((20, 20));
    let edited = player.cells();
    assert!(edited.contains(&(20, 20)) && player.generation() == 0);
    player.type_text("...");
    player.click("Recall Initial");
    assert_eq!((player.generation(), player.cells()), (0, edited));
}

#[test]
fn a_paused_untouched_game_asks_for_no_frames() {
    let asks_for_frames = |player: &mut Player| {
        player.frames(90);
        player.asks_for_a_frame()
    };
    let mut player = Player::new();
    assert!(!asks_for_frames(&mut player));
    player.click("Run");
    assert!(asks_for_frames(&mut player));
    player.click("Pause");
    assert!(!asks_for_frames(&mut player));
    player.click("Column");
    assert!(!asks_for_frames(&mut player));
}

#[test]
fn reduced_motion_redraws_a_running_board_three_times_a_second() {
    let mut player = Player::new();
    player.click("View");
    player.click("Reduced motion");
    player.type_text("+++p");
    let glimpse = |player: &Player| (0..1200).map(|i| player.texel_of((i % 40, i / 40))).collect::<Vec<_>>();
    let mut pictures: Vec<_> = (0..120)
        .map(|_| {
            player.frames(1);
            glimpse(&player)
        })
        .collect();
    pictures.dedup();
    assert!((5..=7).contains(&pictures.len()), "{}", pictures.len());
    player.type_text("p");
    assert!(player.generation() > 120 && !player.cells().is_empty());
}

#[test]
fn time_spent_hidden_is_not_made_up() {
    let mut player = Player::new();
    player.type_text("+++p");
    let (before, window) = (player.generation(), player.window);
    player.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs(60)));
    player.send(WindowOccluded { window, occluded: false }).frames(1);
    assert_eq!(player.generation(), before);
}

#[test]
fn the_first_world_is_still_lively_after_a_long_run() {
    let mut player = Player::new();
    player.click("Board");
    player.type_into("Go to generation", "6000");
    player.click("Go");
    player.wait_until(|player| player.sees("with period 240"));
    assert_eq!(player.population(), 81);
}

#[test]
fn running_puts_away_a_message_that_would_cover_the_board() {
    let mut player = Player::new();
    player.open_text("#N Row\nx = 3, y = 1\n3o!");
    assert!(player.sees("Opened Row"));
    player.click("Run");
    assert!(player.lacks("Opened Row"));
}
