use rand::RngExt;
use vivarium_core::{
    Edges, Engine, Grid, Rule,
    play::{Timeline, World},
};

use crate::plain::{rng, size};

fn go_to(timeline: &mut Timeline, goal: u128, slice: u64) -> u64 {
    let (mut engine, mut computed) = (Engine::new(1), 0);
    while timeline.now().generation != goal {
        computed += timeline.approach(&mut engine, goal, slice);
    }
    computed
}

/// Under this rule a soup stays chaotic, so every generation differs.
fn restless() -> World {
    World::new(Grid::random(size(40, 30), Edges::Wrapped, 50.0, 1), "B34/S34".parse::<Rule>().unwrap())
}

#[test]
fn any_generation_is_reached_exactly_from_any_other() {
    let (start, mut rng) = (restless(), rng(6));
    let mut timeline = Timeline::new(start.clone());
    go_to(&mut timeline, 40_000, 100);
    for goal in (0..25).map(|_| rng.random_range(0..40_000)).chain([1, 0]) {
        go_to(&mut timeline, goal, 77);
        let mut expected = start.grid.clone();
        Engine::new(1).advance(&mut expected, start.rule, goal as u64);
        assert!(timeline.now().grid == expected && !timeline.is_replaying(), "generation {goal}");
    }
}

#[test]
fn stepping_all_the_way_back_replays_only_a_few_generations_a_step() {
    let mut timeline = Timeline::new(restless());
    go_to(&mut timeline, 30_000, 500);
    let computed: u64 = (0..30_000).rev().map(|goal| go_to(&mut timeline, goal, u64::MAX)).sum();
    assert_eq!(*timeline.now(), restless());
    assert!(computed < 30_000 * 12, "{computed}");
}

#[test]
fn a_cleared_board_steps_back_to_empty_but_recalls_the_old_start() {
    let mut timeline = Timeline::new(restless());
    go_to(&mut timeline, 9, 9);
    let mut cleared = timeline.cleared().cleared();
    go_to(&mut cleared, 3, 9);
    go_to(&mut cleared, 0, 9);
    assert_eq!(cleared.now().grid.population(), 0);
    assert_eq!(*cleared.recalled().now(), restless());
}
