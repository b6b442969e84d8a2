//! Earlier generations to replay from: dense near the present, and thinner further back.

use serde::{Deserialize, Serialize};

use super::World;

const BUDGET_BYTES: u64 = 256 << 20;
const MOST_KEPT: u64 = 64;
/// The start, the newest and one between, even where that passes the budget.
const LEAST_KEPT: u64 = 3;
/// Keeping one costs a copy of the grid, which is little beside this many generations.
const SPACING: u128 = 256;

/// In order of generation. The first is the start, and is never dropped.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Checkpoints(Vec<World>);

impl Checkpoints {
    pub fn new(start: World) -> Self {
        Self(vec![start])
    }

    pub fn first(&self) -> &World {
        &self.0[0]
    }

    pub fn iter(&self) -> impl Iterator<Item = &World> {
        self.0.iter()
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut World> {
        self.0.iter_mut()
    }

    pub fn latest_by(&self, generation: u128) -> &World {
        &self.0[self.count_by(generation) - 1]
    }

    /// Forgets what comes after a generation, and returns the newest that is left.
    pub fn rewind_to(&mut self, generation: u128) -> &World {
        self.0.truncate(self.count_by(generation));
        self.latest_by(generation)
    }

    /// Keeps `world` if it is far enough from the newest: by the usual spacing, or by what is left of a replay.
    pub fn offer(&mut self, world: &World, replay_left: Option<u128>) {
        let gap = world.generation - self.latest_by(world.generation).generation;
        if gap < replay_left.map_or(SPACING, |left| left.saturating_sub(1).max(1)) {
            return;
        }
        self.0.push(world.clone());
        let bytes = (world.grid.row_words() * size_of::<u64>()) as u64 * u64::from(world.grid.size().height());
        if self.0.len() as u64 > (BUDGET_BYTES / bytes).clamp(LEAST_KEPT, MOST_KEPT) {
            let generations: Vec<u128> = self.iter().map(|world| world.generation).collect();
            self.0.remove(least_missed(&generations));
        }
    }

    fn count_by(&self, generation: u128) -> usize {
        self.0.partition_point(|world| world.generation <= generation).max(1)
    }
}

/// Of three or more rising moments, the one between the ends whose loss leaves the smallest gap for its age.
pub(super) fn least_missed(moments: &[u128]) -> usize {
    let last = moments.len() - 1;
    let harm =
        |&index: &usize| (moments[index + 1] - moments[index - 1]) as f64 / (moments[last] - moments[index - 1]) as f64;
    (1..last).min_by(|a, b| harm(a).total_cmp(&harm(b))).unwrap_or(1)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Edges, Grid, Rule, Size};

    fn after_a_long_run(side: u64) -> Vec<u128> {
        let mut world = World::new(Grid::new(Size::clamped(side, side), Edges::Wrapped), Rule::LIFE);
        let mut checkpoints = Checkpoints::new(world.clone());
        for _ in 0..10_000 {
            world.generation += SPACING;
            checkpoints.offer(&world, None);
        }
        checkpoints.iter().map(|world| world.generation).collect()
    }

    #[test]
    fn a_replay_is_never_much_longer_than_the_way_back_to_it() {
        let kept = after_a_long_run(64);
        assert_eq!((kept.len(), kept[0]), (64, 0));
        for pair in kept.windows(2) {
            assert!(pair[1] - pair[0] <= SPACING + (kept[63] - pair[1]), "{kept:?}");
        }
    }

    #[test]
    fn a_large_board_keeps_only_what_fits_the_budget() {
        assert_eq!(after_a_long_run(16_384).len(), 8);
    }
}
