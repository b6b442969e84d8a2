//! Steps bounded grids: bit-sliced, vectorised, blocked for the cache and threaded.

mod band;
mod circuit;
mod kernel;
mod planes;
#[cfg(target_arch = "x86_64")]
mod ternary;

use std::{num::NonZero, sync::OnceLock};

use fearless_simd::{Level, dispatch};

use crate::{Grid, Rule, grid::Slab};
use band::{Band, Workspace};
use circuit::{AnyRule, Conway};

/// The most generations in one pass over a grid. More would push a pass's rows out of the second-level cache.
const MOST_DEPTH: usize = 128;
/// Below either of these for a thread, waking it or recomputing its halo costs more than it gains.
const LEAST_BAND_UPDATES: u64 = 1 << 24;
const LEAST_BAND_SLABS: usize = 4;

/// Advances patterns, with the widest vectors that the processor has.
pub struct Engine {
    level: Level,
    threads: usize,
    /// The caller's helpers. Started on first use; `None` inside where threads cannot be had.
    pool: OnceLock<Option<rayon::ThreadPool>>,
    workspaces: Vec<Workspace>,
}

impl Engine {
    /// An engine that uses at most `threads` threads, or one for each core if that is 0.
    pub fn new(threads: usize) -> Self {
        let threads = match threads {
            0 => std::thread::available_parallelism().map_or(1, NonZero::get),
            _ => threads.min(crate::Size::MAX_SIDE as usize / Slab::ROWS / LEAST_BAND_SLABS),
        };
        Self { level: Level::new(), threads, pool: OnceLock::new(), workspaces: Vec::new() }
    }

    /// A named engine for each SIMD level that this processor has, widest first. For tests and benchmarks.
    #[doc(hidden)]
    pub fn at_every_level(threads: usize) -> Vec<(&'static str, Self)> {
        let best = Level::new();
        #[cfg(target_arch = "x86_64")]
        let levels = [
            ("AVX-512", best.as_avx512().map(Level::Avx512)),
            ("AVX2", best.as_avx2().map(Level::Avx2)),
            ("SSE4.2", best.as_sse4_2().map(Level::Sse4_2)),
            ("SSE2", best.as_sse2().map(Level::Sse2)),
        ];
        #[cfg(not(target_arch = "x86_64"))]
        let levels = [("native", Some(best))];
        levels
            .into_iter()
            .filter_map(|(name, level)| Some((name, Self { level: level?, ..Self::new(threads) })))
            .collect()
    }

    /// Advances a grid by a number of generations.
    pub fn advance(&mut self, grid: &mut Grid, rule: Rule, mut generations: u64) {
        while generations > 0 {
            let bands = self.bands_for(grid, generations);
            let passes = generations.div_ceil(best_depth(grid.size().height() as usize / bands) as u64);
            let depth = generations.div_ceil(passes);
            self.pass(grid, rule, bands, depth as usize);
            generations -= depth;
        }
    }

    fn bands_for(&self, grid: &Grid, generations: u64) -> usize {
        let updates = grid.size().area() * generations.min(MOST_DEPTH as u64);
        let worthwhile = (grid.slabs().len() / LEAST_BAND_SLABS).min((updates / LEAST_BAND_UPDATES) as usize);
        worthwhile.clamp(1, self.threads)
    }

    /// Takes every row through `depth` generations. Threads meet only here.
    fn pass(&mut self, grid: &mut Grid, rule: Rule, bands: usize, depth: usize) {
        if self.workspaces.len() < bands {
            self.workspaces.resize_with(bands, Workspace::default);
        }
        let (level, threads) = (self.level, self.threads);
        let mut bands = Band::split(grid, &mut self.workspaces[..bands], depth);
        let start_pool = || rayon::ThreadPoolBuilder::new().num_threads(threads - 1).build().ok();
        if bands.len() > 1
            && let Some(pool) = self.pool.get_or_init(start_pool)
        {
            pool.in_place_scope(|scope| {
                let own = bands.pop();
                bands.into_iter().for_each(|band| scope.spawn(move |_| run_band(level, rule, band)));
                own.into_iter().for_each(|band| run_band(level, rule, band));
            });
        } else {
            bands.into_iter().for_each(|band| run_band(level, rule, band));
        }
    }
}

/// A pass wastes `depth / rows` of its work on halos, and about `4 / depth` on loading and storing.
fn best_depth(rows: usize) -> usize {
    (4 * rows).isqrt().clamp(1, MOST_DEPTH)
}

fn run_band(level: Level, rule: Rule, band: Band<'_>) {
    if rule != Rule::LIFE {
        return dispatch!(level, simd => band.run(simd, &AnyRule::new(simd, rule)));
    }
    #[cfg(target_arch = "x86_64")]
    if let Some(avx512) = level.as_avx512() {
        return ternary::run_conway(avx512, band);
    }
    dispatch!(level, simd => band.run(simd, &Conway));
}
