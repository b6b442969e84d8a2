//! Boards large enough to be lent to the worker.

use bevy::prelude::*;
use vivarium::probe;
use vivarium_core::{Edges, Engine, Grid, Rule, Size};

use crate::player::{Player, character};

const SIDE: u32 = 5000;

fn soup_at(generation: u64) -> Grid {
    let mut grid = Grid::random(Size::clamped(SIDE.into(), SIDE.into()), Edges::Wrapped, 35.0, 5);
    Engine::new(1).advance(&mut grid, Rule::LIFE, generation);
    grid
}

fn at_full_speed() -> Player {
    let mut player = Player::new();
    player.resize(SIDE, SIDE);
    player.fill_from_seed(5);
    player.type_text("++++++++++p");
    player.wait_until(|player| player.generation() > 20 && probe::is_working(&player.app));
    player
}

#[track_caller]
fn check_exact(player: &mut Player) -> u64 {
    player.wait_for_worker();
    assert_eq!(player.population(), soup_at(player.generation()).population());
    player.generation()
}

#[test]
fn pause_stops_the_worker_on_an_exact_generation_that_steps_both_ways() {
    let mut player = at_full_speed();
    player.click("Pause");
    let paused_at = check_exact(&mut player);
    player.type_text(",,,");
    assert_eq!(check_exact(&mut player), paused_at - 3);
    player.type_text(".....");
    assert_eq!(check_exact(&mut player), paused_at + 2);
}

#[test]
fn an_edit_is_never_lost_while_the_worker_has_the_board() {
    let mut player = at_full_speed();
    let (from, to) = (player.middle_of((1000, 2500)), player.middle_of((4000, 2500)));
    player.key(character('2'), true).frames(1);
    player.move_to(from).button(MouseButton::Left, true).move_to(to).button(MouseButton::Left, false);
    player.frames(1);
    player.wait_until(|player| player.can_use("Undo") && player.is_running());
    // The run may not have left the edited board yet, and then there would be nothing to recall.
    player.click_each(&["Pause", "Step >"]);
    player.wait_for_jobs();
    player.wait_for_worker();
    player.click("Recall Initial");
    player.wait_for_worker();
    let edited = player.population();
    player.click_each(&["Undo", "Undo"]);
    assert!(check_exact(&mut player) > 20);
    assert!((1500..=3020).contains(&(edited - player.population())), "the whole stroke, and one undo step");
}

#[test]
fn the_view_moves_and_the_speed_drops_without_stopping_or_going_back() {
    let mut player = at_full_speed();
    player.type_text("]]]]]]]");
    player.wait_until(|player| player.drawn().level() == 0);
    player.type_text("l");
    player.wait_until(|player| player.drawn().level() > 0);
    let mut latest = player.generation();
    for _ in 0..10 {
        player.type_text("-");
        assert!(player.is_running() && player.generation() >= latest);
        latest = player.generation();
    }
    player.wait_until(|player| player.generation() > latest + 2);
}

#[test]
fn clear_takes_the_board_back_from_the_worker() {
    let mut player = at_full_speed();
    player.click("Clear World");
    player.wait_for_worker();
    assert_eq!((player.generation(), player.population(), player.texel_of((9, 9))), (0, 0, Some(0)));
    player.click("Recall Initial");
    assert_eq!(check_exact(&mut player), 0);
}
