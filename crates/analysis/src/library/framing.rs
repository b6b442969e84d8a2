//! Chooses what a named world's thumbnail shows, and for how long.

use vivarium_core::{Cell, Edges, Engine, Region, Size, Universe, universe::GridUniverse};

use super::animation::{LINGER, Window, aligned};
use super::{Claim, NamedWorld, ThumbnailAnimation};
use crate::shape::length_of;

/// The length in generations of an animation that never returns to its start, unless its pattern needs longer.
const USUAL_LENGTH: u64 = 120;
/// The same under a wide range, where a pattern spreads so fast that a longer run would need a large grid.
const FAST_LENGTH: u64 = 40;
/// The longest animation of a pattern that does not repeat.
const LONGEST: u64 = 400;
/// The rows that are shown of a pattern that draws row by row.
const ROWS: u64 = 20;
/// The margins, in cells, around a pattern that stays in a known box, one that a glider hits, and one that spreads.
const SNUG: i64 = 1;
const ROOMY: i64 = 3;
const WIDE: i64 = 10;
/// The cells that a pattern which stays in a box is given to move in, on each side.
const ROOM_IN_A_BOX: u64 = 48;

struct Plan {
    length: u64,
    pace: (Cell, u64),
    /// The margin to show around the first generation. With none, all that the pattern visits is shown.
    room: Option<i64>,
}

impl Plan {
    fn still(length: u64, room: Option<i64>) -> Self {
        Self { length, pace: (Cell::default(), 1), room }
    }

    fn for_claim(claim: Claim) -> Option<Self> {
        Some(match claim {
            Claim::Repeats { period, dx, dy } => Self { length: period, pace: (Cell::new(dx, dy), period), room: None },
            Claim::Trails { period, dx, dy } => {
                Self { length: USUAL_LENGTH, pace: (Cell::new(dx, dy), period), room: Some(WIDE) }
            }
            // After whole periods, the gun itself does not jump when the animation starts over.
            Claim::Emits { period, .. } => Self::still((2 * USUAL_LENGTH).next_multiple_of(period), Some(WIDE)),
            Claim::DiesAt(generation) => Self::still((generation + LINGER).min(LONGEST), Some(WIDE)),
            Claim::Eats(generation) | Claim::Reflects { generation, .. } => {
                Self::still(generation + LINGER, Some(ROOMY))
            }
            Claim::Reproduces(generation) | Claim::Builds { generation, .. } => Self::still(generation + LINGER, None),
            Claim::Marches { .. } => Self::still(LONGEST, None),
            _ => return None,
        })
    }
}

impl NamedWorld {
    /// Makes the thumbnail animation. Each frame shows a part of what the world does on the unbounded plane, and the
    /// first shows it as it opens. Keep the result: framing an oscillator or a spaceship runs its whole period.
    pub fn animation(&self) -> ThumbnailAnimation {
        let draws = self.claims.iter().any(|claim| matches!(claim, Claim::Draws { .. }));
        let usual = match self.rule.range() {
            _ if draws => Plan::still(ROWS + LINGER, None),
            1 => Plan::still(USUAL_LENGTH, Some(WIDE)),
            _ => Plan::still(FAST_LENGTH, Some(WIDE)),
        };
        let plan = self.claims.iter().copied().find_map(Plan::for_claim).unwrap_or(usual);
        let start = self.with_room_for(&plan);

        let mut window = Window { corner: Cell::default(), size: start.grid().size(), pace: plan.pace };
        let watched = match plan.room {
            Some(_) => 1,
            None if draws => ROWS,
            None => plan.length,
        };
        let mut shown = visited(start.clone(), watched, window).grown(plan.room.unwrap_or(SNUG));
        shown.first = aligned(shown.first, &self.rule);
        // Where the window has to keep triangles pointing the same way, it may lag by a cell.
        shown.last.x += i64::from(self.rule.is_triangular());
        window.corner = shown.first;
        window.size = Size::clamped(shown.width(), shown.height());
        ThumbnailAnimation::new(start, plan.length, window)
    }

    /// Returns the cells on a grid whose edges are too far away to affect the frames.
    fn with_room_for(&self, plan: &Plan) -> GridUniverse {
        let (step, period) = plan.pace;
        let travel = length_of(step) * plan.length.div_ceil(period);
        // A disturbance has to reach the edge and come back, and none goes further than the range in a generation.
        let range = u64::from(self.rule.range());
        let spread = plan.room.map_or(ROOM_IN_A_BOX, |room| range * plan.length / 2 + room as u64);
        let margin = travel + spread + 2 * range;
        let Region { first, last } = self.cells.live_bounds().unwrap_or_default().grown(margin as i64);
        let area = Region { first: aligned(first, &self.rule), last };
        let mut grid = self.cells.excerpt(area.first, Size::clamped(area.width(), area.height()));
        grid.set_edges(Edges::Finite);
        GridUniverse::new(grid, self.rule.clone())
    }
}

/// Returns the box around the cells of some generations, less the window's travel.
fn visited(mut board: GridUniverse, generations: u64, window: Window) -> Region {
    let mut engine = Engine::new(1);
    let mut area = board.grid().live_bounds().unwrap_or_default();
    for generation in 1..generations {
        let bounds = board.advance(&mut engine, 1).ok().and_then(|()| board.grid().live_bounds());
        area = bounds.map_or(area, |bounds| area.union(bounds.moved(-window.travel(generation))));
    }
    area
}
