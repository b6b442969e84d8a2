//! Finds out quickly what a small board leads to.

mod wording;

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};
use vivarium_core::{Cell, Engine, Point, Rect, Universe};
use vivarium_i18n::tr;

use crate::{Kind, Limit, Limits, Meter, census, identify::kind_of};

const MOST_GENERATIONS: u64 = 2000;
/// The most work for the search. Running the board to the outcome may take as much again.
const MOST_WORK: u64 = 30_000_000;
const MOST_CELLS: usize = 4000;

/// What a board has become, once it has settled or the search has ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    /// The first generation from which everything repeats, or else the last one that was reached.
    pub generation: u128,
    /// Whether everything repeats from that generation on. Spaceships may be flying away.
    pub is_settled: bool,
    /// The live cells in that generation, or 4,000 of them if there are more.
    pub cells: Vec<Cell>,
    /// The outcome in a few words, such as "2 blinkers and a glider, from generation 40".
    pub summary: String,
}

/// Runs a board until it settles, and leaves it at the outcome's generation.
///
/// It looks at most 2,000 generations ahead and does about a tenth of a second's work at most, or less if `limits` say
/// so. Every few milliseconds, `go_on` gets a fraction that shows progress. It returns `false` to stop the search.
pub fn outcome(board: &mut dyn Universe, limits: &Limits, go_on: &mut dyn FnMut(f32) -> bool) -> Outcome {
    // The engines underestimate the work of a wide range.
    let work = limits.work.min(MOST_WORK / u64::from(1 + board.automaton().range() / 4));
    // A census spends only a small share of its work on finding long periods.
    let for_census = &Limits { work: limits.work.min(4 * work), ..*limits };
    let limits = &Limits { generations: limits.generations.min(MOST_GENERATIONS), work, ..*limits };
    let kind = kind_of(board, limits, go_on);
    let (ahead, settles) = match kind {
        Kind::StillLife | Kind::Oscillator { .. } | Kind::Spaceship(_) => (0, true),
        Kind::Dies { lifespan } | Kind::Settles { lifespan, .. } => (lifespan, true),
        Kind::Grows(_) => (limits.generations, false),
        Kind::Unknown { limit: Limit::Cancelled, .. } => (0, false),
        Kind::Unknown { generations, .. } => (generations, false),
    };
    let run = Meter::new(limits, &mut |_| go_on(1.0)).advance(board, &mut Engine::new(1), ahead.into());
    let (generation, is_settled) = (board.generation(), settles && run.is_ok());

    let summary = match kind {
        Kind::Dies { .. } if is_settled => tr!("outcome-nothing-left", generation),
        _ if is_settled => {
            let objects = wording::objects_in(&census(board, for_census, &mut |_| go_on(1.0)));
            tr!("outcome-settled", objects, generation)
        }
        Kind::Grows(_) => tr!("outcome-growing", generation),
        Kind::Unknown { generations: 0, limit } => tr!("outcome-no-answer", cause = limit.to_string()),
        _ => tr!("outcome-changing", generation),
    };
    Outcome { generation, is_settled, cells: some_live_cells(board), summary }
}

fn some_live_cells(board: &dyn Universe) -> Vec<Cell> {
    let (rule, mut cells) = (board.automaton(), Vec::new());
    _ = board.read_blocks(Rect::PLANE, &mut |block| {
        if rule.is_live(block.state) {
            cells.extend(block.live_cells().filter_map(Point::to_cell));
        }
        if cells.len() < MOST_CELLS { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    cells.truncate(MOST_CELLS);
    cells.sort_unstable_by_key(|cell| (cell.y, cell.x));
    cells
}
