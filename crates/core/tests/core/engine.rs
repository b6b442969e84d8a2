use rand::RngExt;
use vivarium_core::{Cell, Edges, Engine, Grid, Rule};

use crate::plain::{self, any_grid, any_rule, rng, size};

const BOTH_EDGES: [Edges; 2] = [Edges::Wrapped, Edges::Finite];

/// Engines are kept between cases, so that anything left in their buffers would show.
struct EveryLevel(Vec<(&'static str, Engine)>);

impl EveryLevel {
    fn new(threads: usize) -> Self {
        let engines = Engine::at_every_level(threads);
        assert!(!engines.is_empty());
        Self(engines)
    }

    fn check(&mut self, start: &Grid, rule: Rule, generations: u64) {
        let expected = plain::step_grid(start, rule, generations);
        for (level, engine) in &mut self.0 {
            let mut grid = start.clone();
            engine.advance(&mut grid, rule, generations);
            assert!(grid == expected, "{level}: {} {:?}, {rule}, {generations}", start.size(), start.edges());
        }
    }

    fn check_soups(&mut self, width: u64, height: u64, generations: u64) {
        for edges in BOTH_EDGES {
            self.check(&Grid::random(size(width, height), edges, 40.0, width ^ height), Rule::LIFE, generations);
        }
    }
}

/// On ARM an engine takes the one level that the build has, so this shows which level the other tests have checked.
#[cfg(target_arch = "aarch64")]
#[test]
fn the_level_on_arm_is_neon() {
    assert!(fearless_simd::Level::new().as_neon().is_some());
    assert_eq!(Engine::at_every_level(1).len(), 1);
}

#[test]
fn every_board_up_to_three_by_four_is_exact() {
    let mut engines = EveryLevel::new(1);
    for (width, height) in (1..=3).flat_map(|width| (1..=4).map(move |height| (width, height))) {
        for (cells, edges) in (0..1 << (width * height)).flat_map(|cells| BOTH_EDGES.map(|edges| (cells, edges))) {
            let mut grid = Grid::new(size(width as u64, height as u64), edges);
            (0..width * height).for_each(|i: i64| grid.set(Cell::new(i % width, i / width), cells >> i & 1 == 1));
            engines.check(&grid, Rule::LIFE, 1);
        }
    }
}

#[test]
fn every_width_is_exact() {
    let mut engines = EveryLevel::new(1);
    for width in (1..=1100).chain(2046..=2050).chain(32_766..=32_768) {
        engines.check_soups(width, 3 + width % 5, 5);
    }
}

#[test]
fn every_height_is_exact() {
    let mut engines = EveryLevel::new(1);
    for height in (1..=260).chain(32_767..=32_768) {
        engines.check_soups(11, height, 9);
    }
}

#[test]
fn deep_passes_over_wide_rows_are_exact() {
    let mut engines = EveryLevel::new(1);
    engines.check_soups(12_001, 70, 17);
    engines.check_soups(30, 4100, 128);
}

#[test]
fn any_rule_is_exact() {
    let (mut engines, mut rng) = (EveryLevel::new(1), rng(1));
    for case in 0..300 {
        let (width, height) = if case % 3 == 0 { (4, 4) } else { (300, 30) };
        engines.check(&any_grid(&mut rng, width, height), any_rule(&mut rng), rng.random_range(1..20));
    }
}

#[test]
fn threads_agree_with_the_plain_stepper() {
    let mut engines = EveryLevel::new(2);
    assert_eq!(engines.0[0].1.threads_for(&Grid::new(size(1030, 700), Edges::Finite), 48), 2);
    engines.check_soups(1030, 700, 48);
}

#[test]
fn the_result_does_not_depend_on_threads_or_on_how_a_run_is_divided() {
    let mut rng = rng(2);
    for (threads, edges) in [(2, Edges::Wrapped), (3, Edges::Finite), (7, Edges::Wrapped), (16, Edges::Finite)] {
        let start = Grid::random(size(4000, rng.random_range(2000..4200)), edges, 50.0, rng.random());
        let (mut together, mut singly, mut single) = (start.clone(), start, Engine::new(1));
        let mut team = Engine::new(threads);
        assert!(team.threads_for(&together, 100) >= threads.min(7) && single.threads_for(&together, 1) == 1);
        team.advance(&mut together, Rule::LIFE, 100);
        (0..100).for_each(|_| single.advance(&mut singly, Rule::LIFE, 1));
        assert!(together == singly, "{threads} threads");
    }
}

#[test]
fn a_glider_crosses_the_corner_of_the_largest_torus() {
    let glider = |corner: i64| {
        let mut grid = Grid::new(size(32_768, 32_768), Edges::Wrapped);
        for (x, y) in [(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)] {
            grid.set(grid.size().wrap(Cell::new(corner + x, corner + y)), true);
        }
        grid
    };
    let mut grid = glider(-3);
    Engine::new(2).advance(&mut grid, Rule::LIFE, 12);
    assert!(grid == glider(0));
}
