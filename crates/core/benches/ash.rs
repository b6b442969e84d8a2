//! Cell updates a second on a torus of soup as it settles, beside the same run with nothing skipped.

use std::time::Instant;

use vivarium_core::{Edges, Engine, Grid, Rule, Size};

const SIDE: u64 = 4096;
const GENERATIONS: u64 = 1200;

fn main() {
    let (mut grid, mut generation) = (Grid::random(Size::clamped(SIDE, SIDE), Edges::Wrapped, 50.0, 1), 0);
    let mut engine = Engine::new(1);
    println!("{SIDE}x{SIDE} on one thread, over {GENERATIONS} generations");
    println!("{:>12}{:>12}{:>12}", "From", "Skipping", "Not");
    for from in [0, 4800, 7200, 9600, 14_400, 28_800] {
        engine.advance(&mut grid, Rule::LIFE, from - generation);
        // Setting the edges makes a grid forget what has settled, and a new engine does not look at once.
        let mut unskipped = grid.clone();
        unskipped.set_edges(Edges::Wrapped);
        let plain = rate(|| (0..10).for_each(|_| Engine::new(1).advance(&mut unskipped, Rule::LIFE, GENERATIONS / 10)));
        let skipping = rate(|| engine.advance(&mut grid, Rule::LIFE, GENERATIONS));
        assert!(grid == unskipped);
        generation = from + GENERATIONS;
        println!("{from:>12}{skipping:>12.2e}{plain:>12.2e}");
    }
}

fn rate(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    (SIDE * SIDE * GENERATIONS) as f64 / start.elapsed().as_secs_f64()
}
