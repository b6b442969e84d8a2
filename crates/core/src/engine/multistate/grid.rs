//! Runs a grid under any rule and topology, as bits where the rule allows and otherwise as bytes.

use fearless_simd::Level;

use super::{Board, Compiled, Progress, Stepper, band::Bands, cluster::Cluster, columns::Columns};
use crate::{Automaton, Engine, Grid, Size};

/// With less work than this in a generation, waking other threads costs more than it gains.
const LEAST_SHARED_WORK: u64 = 300_000;
const WORK_A_GENERATION: u64 = 200;

/// Returns the most bytes that a grid of this size takes while one thread steps it: the cells that it started with, its
/// working memory, and the cells that it ends with.
pub(crate) fn bytes_to_step(size: Size, automaton: &Automaton) -> u128 {
    let layers = 1 + digits_of(automaton);
    let grid = layers as u128 * u128::from(size.width().div_ceil(64)) * 8 * u128::from(size.height());
    match Stepper::of(Level::new(), automaton).filter(|stepper| stepper.lookup().is_none()) {
        Some(stepper) => 3 * grid + Bands::bytes_a_thread(size, layers, stepper),
        None => 2 * grid + Columns::bytes(size, layers),
    }
}

fn digits_of(automaton: &Automaton) -> usize {
    8 - (automaton.last_state() - 1).leading_zeros() as usize
}

impl Engine {
    /// Steps a board from `generation` for as long as `go_on` says, which is told how each generation went.
    ///
    /// Whatever `memory` has beyond [`bytes_to_step`], and an eighth of that, may go to more threads.
    pub(crate) fn step_board(
        &self,
        board: Board,
        automaton: &Automaton,
        mut generation: u128,
        memory: u64,
        mut go_on: impl FnMut(Progress) -> bool,
    ) -> Grid {
        let of_rule = automaton.life_like().map(Compiled::of_rule);
        let Some(compiled) = of_rule.as_ref().or_else(|| automaton.compiled(Compiled::of)) else {
            return board.grid.clone();
        };
        let stepper = Stepper { level: self.level, automaton, compiled, is_odd: false };
        let (mut grid, mut blank) = (board.grid.clone(), Grid::new(board.grid.size(), board.grid.edges()));
        grid.set_digits(digits_of(automaton));
        blank.set_digits(digits_of(automaton));
        let needed = bytes_to_step(grid.size(), automaton);
        let spare = u128::from(memory).saturating_sub(needed) + needed / 8;
        let a_thread = Bands::bytes_a_thread(grid.size(), grid.layers().count(), stepper);
        if let Some(mut cluster) = Cluster::load(board, stepper, spare + a_thread) {
            let mut is_wanted = true;
            while is_wanted && cluster.is_small(stepper) {
                (is_wanted, generation) = (go_on(cluster.step(stepper.at_generation(generation))), generation + 1);
            }
            grid = blank.clone();
            cluster.store(&mut grid);
            if !is_wanted {
                return grid;
            }
        }
        let fills_empty_space = automaton.fills_empty_space();
        let mut columns = stepper.lookup().map(|_| Columns::load(Board { grid: &grid, ..board }, fills_empty_space));
        let (bands, mut last_work) =
            (Bands::new(automaton, usize::try_from(1 + spare / a_thread).unwrap_or(usize::MAX)), 0);
        for stepper in (generation..).map(|generation| stepper.at_generation(generation)) {
            let helpers = (last_work >= LEAST_SHARED_WORK).then(|| self.helpers()).flatten();
            let progress = if let Some((columns, lookup)) = columns.as_mut().zip(stepper.lookup()) {
                columns.step(stepper, lookup, helpers)
            } else {
                let mut next = blank.clone();
                let work = bands.step(Board { grid: &grid, ..board }, stepper, &mut next, helpers);
                grid = next;
                Progress { work, has_settled: !fills_empty_space && grid.is_empty(), has_room: false }
            };
            last_work = progress.work + WORK_A_GENERATION;
            if !go_on(Progress { work: last_work, ..progress }) {
                break;
            }
        }
        let Some(columns) = columns else { return grid };
        columns.store(&mut blank);
        blank
    }
}
