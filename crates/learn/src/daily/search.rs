//! Finds the fewest cells that reach a goal, by trying every smaller set first.

use super::bits::{self, Bits};
use super::objects::Object;

/// What a board must do. Each passes exactly the boards that the challenge task of the same name does.
pub(super) enum Goal {
    Vanish,
    StillLife,
    /// With a period of 2.
    Oscillator,
    Parent(Bits),
    /// The shape's placements on the whole board, sorted.
    Make(Vec<Bits>),
}

impl Goal {
    /// Returns the goal of leaving any one of some shapes, which have the same number of cells.
    pub fn to_make<'a>(shapes: impl IntoIterator<Item = &'a Object>) -> Self {
        let mut placements = Vec::from_iter(shapes.into_iter().flat_map(|shape| shape.placements(bits::WHOLE)));
        placements.sort_unstable();
        Self::Make(placements)
    }
}

/// Runs boards for a number of generations, and counts its steps, which measure work without a clock.
pub(super) struct Search {
    pub generations: u32,
    pub steps: u64,
}

impl Search {
    /// Returns a smallest set of open cells to change, if there is one of at most `most` cells.
    pub fn fewest(&mut self, board: Bits, goal: &Goal, most: u32) -> Option<Bits> {
        (0..=most).find_map(|size| find_set(bits::OPEN, size, 0, &mut |set| self.reaches(board ^ set, goal)))
    }

    /// Returns the board that stays or blinks in the open square, and is least like this one, of those that changing
    /// `size` cells leads to.
    pub fn farthest_target(&mut self, board: Bits, size: u32) -> Option<Bits> {
        let (mut best, mut distance) = (None, size + 2);
        find_set(bits::OPEN, size, 0, &mut |set| {
            let target = self.run(board ^ set, self.generations);
            let is_new = target & !board != 0 && target & !bits::OPEN == 0;
            if is_new && (target ^ board).count_ones() > distance && self.run(target, self.generations) == target {
                best = Some(target);
                distance = (target ^ board).count_ones();
            }
            false
        });
        best
    }

    fn reaches(&mut self, start: Bits, goal: &Goal) -> bool {
        if let Goal::Make(placements) = goal {
            let population = placements[0].count_ones();
            let is_made = |board: Bits| board.count_ones() == population && placements.binary_search(&board).is_ok();
            let mut board = start;
            return is_made(start)
                || (0..self.generations).any(|_| {
                    board = self.run(board, 1);
                    is_made(board)
                });
        }
        let end = self.run(start, self.generations);
        match goal {
            Goal::StillLife => end != 0 && self.run(end, 1) == end,
            Goal::Oscillator => {
                let next = self.run(end, 1);
                next != end && self.run(next, 1) == end
            }
            Goal::Parent(target) => end == *target,
            _ => start != 0 && end == 0,
        }
    }

    fn run(&mut self, board: Bits, generations: u32) -> Bits {
        self.steps += u64::from(generations);
        (0..generations).fold(board, |board, _| bits::step(board))
    }
}

/// Returns the first set that passes a test, of those that add `size` cells of `from` to `chosen`.
fn find_set(mut from: Bits, size: u32, chosen: Bits, test: &mut dyn FnMut(Bits) -> bool) -> Option<Bits> {
    if size == 0 {
        return test(chosen).then_some(chosen);
    }
    bits::cells(from).find_map(|cell| {
        from ^= cell;
        find_set(from, size - 1, chosen | cell, test)
    })
}
