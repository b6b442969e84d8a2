//! The daily puzzle: change as few cells as you can. Stored answers rely on it, so a day's puzzle must never change.

mod bits;
mod date;
mod objects;
mod search;
mod wording;

use bits::Bits;
pub use date::{Date, DateError};
use objects::{BEEHIVE, BOAT, GLIDER, GLIDER_PHASES, LOAF, OBJECTS, Object, POND, Piece, STILL_LIFES, TUB};
use search::{Goal, Search};

use crate::{Pack, dice::StableRng};

/// Boards fall into this many classes, and each week has the next, so that a weekday's board is new for as many weeks.
const WEEKS_WITHOUT_REPEAT: u64 = 256;
/// After this many layouts, a board of any class will do.
const LAYOUTS_IN_CLASS: u32 = 4000;
/// After this much searching, a hard day settles for an answer of [`FEWEST_CELLS`].
const STEPS_FOR_A_HARD_DAY: u64 = 1_000_000;
const FEWEST_CELLS: u32 = 2;

/// Returns the pack whose one challenge is that day's puzzle. The challenge's id is the date.
pub fn daily_pack(date: Date) -> Pack {
    let text = wording::pack_text(date, &Puzzle::of(date));
    Pack::read(text.as_bytes()).expect("every day's text has the same form, which the tests read")
}

#[derive(Clone, Copy)]
enum Theme {
    Vanish,
    StillLife,
    Oscillator,
    Target,
    Make(&'static Object),
}

/// What kind of puzzle a day has.
#[derive(Clone, Copy)]
struct Plan {
    theme: Theme,
    generations: u32,
    objects: usize,
    /// The number of cells that the best answer should have.
    cells: u32,
}

impl Plan {
    fn of(date: Date, dice: &mut StableRng) -> Self {
        let (theme, generations, objects, cells) = match date.weekday() {
            0 => (Theme::Vanish, 3, 2, 2),
            1 => (Theme::StillLife, 2, 2, 2),
            2 => (Theme::Oscillator, 2, 2, 2),
            3 => (Theme::Target, 2, 2, 2),
            4 => (Theme::Make(dice.pick(&[BEEHIVE, BOAT, TUB, LOAF, POND])), 4, 2, 2),
            5 => (Theme::Vanish, 4, 3, 3),
            _ => (Theme::Make(&GLIDER), 5, 2, 3),
        };
        Self { theme, generations, objects, cells }
    }

    /// Returns the objects to choose from, without those that are already what the puzzle asks for.
    fn pieces(self) -> Vec<Piece> {
        match self.theme {
            Theme::Oscillator => objects::pieces(&OBJECTS[..STILL_LIFES]),
            Theme::Make(shape) => objects::pieces(OBJECTS.iter().filter(|object| object.name != shape.name)),
            _ => objects::pieces(&OBJECTS),
        }
    }

    /// Returns the goal, unless it depends on the board.
    fn goal(self) -> Option<Goal> {
        Some(match self.theme {
            Theme::Vanish => Goal::Vanish,
            Theme::StillLife => Goal::StillLife,
            Theme::Oscillator => Goal::Oscillator,
            Theme::Target => return None,
            Theme::Make(shape) if shape.name == GLIDER.name => Goal::to_make(&GLIDER_PHASES),
            Theme::Make(shape) => Goal::to_make([shape]),
        })
    }
}

struct Puzzle {
    plan: Plan,
    layout: Vec<Piece>,
    /// What the board must become, if the theme is a target.
    target: Bits,
    /// A smallest set of cells to change.
    solution: Bits,
}

impl Puzzle {
    fn of(date: Date) -> Self {
        let mut dice = StableRng::new(date.days() as u64);
        let plan = Plan::of(date, &mut dice);
        let (pieces, goal, week) = (plan.pieces(), plan.goal(), date.days() as u64 / 7);
        let (mut search, mut layouts) = (Search { generations: plan.generations, steps: 0 }, 0);
        loop {
            layouts += 1;
            let is_in_class = |board| layouts > LAYOUTS_IN_CLASS || class_of(board) == week % WEEKS_WITHOUT_REPEAT;
            let Some(layout) = objects::lay_out(&pieces, plan.objects, is_in_class, &mut dice) else { continue };
            let board = objects::board_of(&layout);
            let cells = if search.steps < STEPS_FOR_A_HARD_DAY { plan.cells } else { FEWEST_CELLS };
            let found = match &goal {
                Some(goal) => search.fewest(board, goal, cells).map(|solution| (0, solution)),
                None => (search.farthest_target(board, cells))
                    .and_then(|target| Some((target, search.fewest(board, &Goal::Parent(target), cells)?))),
            };
            if let Some((target, solution)) = found.filter(|(_, solution)| solution.count_ones() == cells) {
                return Self { plan, layout, target, solution };
            }
        }
    }
}

fn class_of(board: Bits) -> u64 {
    let mix = |word: u64| (word ^ word >> 29).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    (mix(mix(board as u64) ^ (board >> 64) as u64) >> 32) % WEEKS_WITHOUT_REPEAT
}
