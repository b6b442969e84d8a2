//! Cell updates a second on fresh soup, for each SIMD level, beside a textbook bit-sliced stepper.

use std::{hint::black_box, time::Instant};

use fearless_simd::{Level, dispatch};
use vivarium_core::{Edges, Engine, Grid, Rule, Size};

const SIDES: [u64; 3] = [1024, 4096, 16_384];
const GENERATIONS: u64 = 256;

fn main() {
    println!("Cell updates a second: the best of several runs of {GENERATIONS} generations on a torus, 50% alive");
    println!("{:<34}{:>10}{:>10}{:>10}", "", SIDES[0], SIDES[1], SIDES[2]);
    let soups = SIDES.map(|side| move || Grid::random(Size::clamped(side, side), Edges::Wrapped, 50.0, 1));
    let high_life = Rule::NAMED[1].1;
    let mut populations = Vec::new();
    for (rule, threads, levels) in [(Rule::LIFE, 1, usize::MAX), (Rule::LIFE, 2, 2), (high_life, 1, 2)] {
        for (level, mut engine) in Engine::at_every_level(threads).into_iter().take(levels) {
            let results = soups.map(|soup| measure(soup, |grid| engine.advance(grid, rule, GENERATIONS)));
            print_row(
                &format!("{rule}, {level}, {threads} thread(s)"),
                results.each_ref().map(|(seconds, _)| *seconds),
            );
            if rule == Rule::LIFE {
                populations.push(results.map(|(_, grid)| grid.population()));
            }
        }
    }
    let results = soups.map(|soup| {
        let start = Textbook::new(&soup());
        measure(|| start.clone(), |peer| (0..GENERATIONS).for_each(|_| dispatch!(Level::new(), _ => peer.step())))
    });
    print_row("Peer: textbook, widest vectors", results.each_ref().map(|(seconds, _)| *seconds));
    let expected = results.map(|(_, peer)| peer.population());
    assert!(populations.iter().all(|found| *found == expected), "{populations:?} should all be {expected:?}");
}

/// The best time in about a second and a half of tries, and the last result.
fn measure<T>(fresh: impl Fn() -> T, mut run: impl FnMut(&mut T)) -> (f64, T) {
    let (began, mut best) = (Instant::now(), f64::INFINITY);
    loop {
        let mut state = fresh();
        let start = Instant::now();
        run(black_box(&mut state));
        best = best.min(start.elapsed().as_secs_f64());
        if began.elapsed().as_secs_f64() > 1.5 {
            return (best, state);
        }
    }
}

fn print_row(name: &str, seconds: [f64; 3]) {
    let rates = [0, 1, 2].map(|i| (SIDES[i] * SIDES[i] * GENERATIONS) as f64 / seconds[i]);
    println!("{name:<34}{:>10.2e}{:>10.2e}{:>10.2e}", rates[0], rates[1], rates[2]);
}

/// One bit a cell and full adders, a generation at a time, left to the compiler to vectorise.
#[derive(Clone)]
struct Textbook {
    /// Each row has a copy of its last word before it, and of its first word after it.
    rows: Vec<Vec<u64>>,
    spare: Vec<Vec<u64>>,
}

impl Textbook {
    fn new(grid: &Grid) -> Self {
        let mut rows = vec![vec![0; grid.size().width() as usize / 64 + 2]; grid.size().height() as usize];
        grid.live_cells().for_each(|cell| rows[cell.y as usize][1 + cell.x as usize / 64] |= 1 << (cell.x % 64));
        rows.iter_mut().for_each(|row| Self::wrap(row));
        Self { spare: rows.clone(), rows }
    }

    fn wrap(row: &mut [u64]) {
        (row[0], row[row.len() - 1]) = (row[row.len() - 2], row[1]);
    }

    #[inline(always)]
    fn step(&mut self) {
        let add = |a: u64, b: u64, c: u64| (a ^ b ^ c, a & b | (a ^ b) & c);
        let across = |w: &[u64; 3]| add(w[1] << 1 | w[0] >> 63, w[1], w[1] >> 1 | w[2] << 63);
        let height = self.rows.len();
        for (y, next) in self.spare.iter_mut().enumerate() {
            let [above, level, below] = [y + height - 1, y, y + 1].map(|y| self.rows[y % height].array_windows());
            for (((next, above), level), below) in next[1..].iter_mut().zip(above).zip(level).zip(below) {
                let (a, b, c) = (across(above), across(level), across(below));
                let ((ones, carry), (twos, fours)) = (add(a.0, b.0, c.0), add(a.1, b.1, c.1));
                *next = ones & (twos ^ carry) & !fours | !ones & !(twos ^ carry) & (fours ^ twos) & level[1];
            }
            Self::wrap(next);
        }
        std::mem::swap(&mut self.rows, &mut self.spare);
    }

    fn population(&self) -> u64 {
        self.rows.iter().flat_map(|row| &row[1..row.len() - 1]).map(|word| u64::from(word.count_ones())).sum()
    }
}
