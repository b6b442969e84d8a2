//! Cell updates a second on fresh soup, for each SIMD level, beside a textbook bit-sliced stepper.

use std::{collections::HashMap, time::Instant};

use fearless_simd::{Level, dispatch};
use vivarium_core::{Edges, Engine, Grid, Rule, Size};

const SIDES: [u64; 3] = [1024, 4096, 16_384];
const GENERATIONS: u64 = 256;
/// Cases take turns, so that a machine whose speed drifts treats them all alike.
const ROUNDS: usize = 9;
const SECONDS_A_TURN: f64 = 0.15;

/// Runs fresh soup of a given side, and gives the seconds that stepping took and the population.
type Stepper = Box<dyn FnMut(u64) -> (f64, u64)>;

fn main() {
    let mut cases: Vec<(String, Rule, Stepper)> = Vec::new();
    let high_life = Rule::NAMED[1].1;
    for (rule, threads, levels) in [(Rule::LIFE, 1, usize::MAX), (Rule::LIFE, 2, 2), (high_life, 1, 2)] {
        for (level, mut engine) in Engine::at_every_level(threads).into_iter().take(levels) {
            let stepper = move |side| {
                let mut grid = soup(side);
                (seconds(|| engine.advance(&mut grid, rule, GENERATIONS)), grid.population())
            };
            cases.push((format!("{rule}, {level}, {threads} thread(s)"), rule, Box::new(stepper)));
        }
    }
    let starts = SIDES.map(|side| Textbook::new(&soup(side)));
    let peer = move |side| {
        let mut peer = starts[SIDES.partition_point(|&smaller| smaller < side)].clone();
        (seconds(|| (0..GENERATIONS).for_each(|_| dispatch!(Level::new(), _ => peer.step()))), peer.population())
    };
    cases.push(("Peer: textbook, widest vectors".into(), Rule::LIFE, Box::new(peer)));

    let mut times = vec![SIDES.map(|_| Vec::new()); cases.len()];
    let mut populations = HashMap::new();
    for (index, side) in (0..ROUNDS).flat_map(|_| SIDES.into_iter().enumerate()) {
        for ((name, rule, stepper), times) in cases.iter_mut().zip(&mut times) {
            let began = Instant::now();
            while began.elapsed().as_secs_f64() < SECONDS_A_TURN {
                let (time, population) = stepper(side);
                assert_eq!(*populations.entry((*rule, side)).or_insert(population), population, "{name}, {side}");
                times[index].push(time);
            }
        }
    }

    println!("Cell updates a second: the median over runs of {GENERATIONS} generations on a torus, 50% alive");
    println!("{:<34}{:>10}{:>10}{:>10}", "", SIDES[0], SIDES[1], SIDES[2]);
    for ((name, ..), times) in cases.iter().zip(times) {
        print!("{name:<34}");
        for (side, mut times) in SIDES.into_iter().zip(times) {
            times.sort_by(f64::total_cmp);
            print!("{:>10.2e}", (side * side * GENERATIONS) as f64 / times[times.len() / 2]);
        }
        println!();
    }
}

fn soup(side: u64) -> Grid {
    Grid::random(Size::clamped(side, side), Edges::Wrapped, 50.0, 1)
}

fn seconds(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64()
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
