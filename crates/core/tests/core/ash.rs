//! Grids that have settled, of which the engine skips most.

use rand::RngExt;
use vivarium_core::{Cell, Edges, Engine, Grid, Rule, rle};

use crate::plain::{rng, size};

/// Fewer generations than a period of ash are never skipped.
fn step_everywhere(grid: &mut Grid, rule: Rule, generations: u64) {
    let mut engine = Engine::new(1);
    (0..generations).step_by(11).for_each(|done| engine.advance(grid, rule, (generations - done).min(11)));
}

/// Somewhere, but mostly across the sides and the seams between strips.
fn scatter_soup(grid: &mut Grid, rng: &mut impl RngExt) {
    let mut place = |side: u32| [0, 0, 896, rng.random_range(0..side.into())][rng.random_range(0..4)] - 8;
    let (left, top) = (place(grid.size().width()), place(grid.size().height()));
    for at in 0..256 {
        grid.set(grid.size().wrap(Cell::new(left + at % 16, top + at / 16)), rng.random());
    }
}

#[test]
fn skipping_ash_changes_nothing_whatever_the_size_edits_and_rules() {
    let (mut rng, mut engine) = (rng(20), Engine::new(1));
    for (case, (width, height)) in
        [(2048, 1024), (1800, 1283), (897, 2050), (1795, 1025), (50, 3000), (3, 2000), (9000, 70)]
            .into_iter()
            .enumerate()
    {
        for edges in [Edges::Wrapped, Edges::Finite] {
            let (mut grid, mut rule) = (Grid::new(size(width, height), edges), Rule::LIFE);
            for round in 0..4 {
                match round {
                    0 | 1 => (0..2).for_each(|_| scatter_soup(&mut grid, &mut rng)),
                    2 => grid.set_edges(if edges == Edges::Wrapped { Edges::Finite } else { Edges::Wrapped }),
                    _ => rule = Rule::NAMED[6].1,
                }
                for generations in [rng.random_range(900..1500), 7, 11, 12, 5, 40, rng.random_range(1..300)] {
                    let mut expected = grid.clone();
                    step_everywhere(&mut expected, rule, generations);
                    engine.advance(&mut grid, rule, generations);
                    assert!(grid == expected, "case {case}, {edges:?}, round {round}, {generations} generations");
                }
            }
        }
    }
}

#[test]
fn a_spaceship_is_not_lost_during_runs_too_short_to_skip() {
    let upward_ship = rle::read(b"x = 4, y = 5\n3o$o2bo$o$o$bobo!", &rle::ReadOptions::default()).unwrap();
    let (mut grid, mut engine) = (upward_ship.place(size(1000, 4000), Edges::Wrapped).0, Engine::new(1));
    let start = grid.clone();
    for generations in [2400].into_iter().chain([11, 11, 11, 11, 12].into_iter().cycle().take(500)) {
        engine.advance(&mut grid, Rule::LIFE, generations);
    }
    assert!(grid == start, "it has been round the torus once");
}

#[test]
fn a_grid_that_has_settled_can_be_run_for_ever() {
    let mut grid = Grid::random(size(200, 150), Edges::Finite, 50.0, 1);
    let mut expected = grid.clone();
    Engine::new(1).advance(&mut grid, Rule::LIFE, (12 << 56) + 5);
    step_everywhere(&mut expected, Rule::LIFE, 12 * 2000 + 5);
    assert!(grid == expected && grid.population() > 0);
}
