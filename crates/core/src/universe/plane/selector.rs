//! Chooses between tiles and HashLife, and the length of HashLife's steps, from what each has lately cost.
//!
//! Work is counted in rough nanoseconds rather than timed, so that a busy machine makes the same choices. Tiles show
//! their speed in three passes, so they are measured on a copy. HashLife is slow until its cache is warm, so it is
//! given real turns, each twice as long as the last, which the tiles' own work pays for.

use super::transfer::Purpose;
use crate::{engine::hashlife::Jump, universe::Method};

/// The work of copying a tile to or from the tree, including the passes that it takes to fall asleep.
const TRANSFER_WORK: f64 = 1000.0;
/// The least that a generation can cost for each tile, if nearly all of them sleep.
const LEAST_TILE_RATE: f64 = 0.02;
/// If tiles will reach the goal in less work than this, HashLife is not tried.
const NEGLIGIBLE_WORK: f64 = 100_000.0;
const FIRST_TURN: f64 = 50_000.0;
/// The longest turn that HashLife is given when the goal is near, as it is in a game that is keeping up.
const LONGEST_IDLE_TURN: f64 = 50e6;
/// The least share of the tiles' work that goes to trying HashLife. It rises to all as the goal gets further.
const LEAST_SHARE: f64 = 1.0 / 16.0;
/// HashLife's work pays again later, so while the goal is far, tiles must be this many times as fast to take over.
const MARGIN: f64 = 2.5;
/// While HashLife seems ahead, it must work this many times a tile trial's cost before one. Otherwise once is enough.
const PATIENCE: f64 = 64.0;

const FIRST_EXPONENT: u32 = 6;
/// Steps are made longer while a longer one could save more than their work divided by this.
const OVERHEAD_PARTS: u64 = 128;
/// They are also made longer while they take less than this, so that threads have enough to share.
const SHORT_STEP: u64 = 3_000_000;
/// Neither applies once they take this many collections.
const MANY_COLLECTIONS: u32 = 16;
/// A step that overflows the store is made longer until it takes this much work. Each step goes over the whole pattern,
/// and finds what the last one left there collected. A longer one does more in each place before it moves on.
const LONG_TIGHT_STEP: u64 = 500_000_000;
/// A step is abandoned for a shorter one when it has taken this much work, and many times that of the last step.
const LONG_STEP: u64 = 200_000_000;
const SURPRISE: u64 = 16;

#[derive(Default)]
pub(super) struct MethodSelector {
    insisted: Option<Method>,
    /// The tiles' work for each generation, as last measured.
    tile_rate: Option<f64>,
    tile_work: f64,
    /// Work that may be spent on trying HashLife.
    credit: f64,
    /// The work that HashLife's next turn may take.
    turn: f64,
    wants_tree: bool,
    tiles_are_full: bool,
    tree_is_full: bool,
    tree: TreeRecord,
}

/// How HashLife has done since it took over.
#[derive(Default)]
struct TreeRecord {
    work: u64,
    next_review: u64,
    work_at_last_trial: u64,
    exponent: Option<u32>,
    /// Whether a step has been finished, or shortened.
    has_a_stride: bool,
    last_step_work: u64,
    /// The work for each generation of the last step.
    last_rate: f64,
    /// A lower bound on the same for the step under way.
    current_rate: f64,
}

impl MethodSelector {
    pub fn forget(&mut self) {
        *self = Self { insisted: self.insisted, ..Self::default() };
    }

    pub fn insist_on(&mut self, method: Option<Method>) {
        self.insisted = method;
        self.tree.next_review = 0;
    }

    pub fn take_up(&mut self, method: Method) {
        self.wants_tree = false;
        self.tiles_are_full = false;
        self.credit = 0.0;
        self.tree = TreeRecord::default();
        if method == Method::HashLife {
            self.tree.next_review = self.turn.max(FIRST_TURN) as u64;
            self.turn *= 2.0;
        }
    }

    pub fn wants_tree(&self) -> bool {
        self.tiles_are_full || !self.tree_is_full && self.insisted.map_or(self.wants_tree, |it| it == Method::HashLife)
    }

    pub fn note_pass(&mut self, work: u64, generations: u32, tiles: usize, remaining: u128) {
        let (work, rate) = (work as f64, work as f64 / f64::from(generations));
        let (prospect, transfer) = (rate * remaining as f64, 2.0 * tiles as f64 * TRANSFER_WORK);
        self.tile_rate = Some(rate);
        self.tile_work += work;
        self.credit += work * (prospect / self.tile_work * LEAST_SHARE).clamp(LEAST_SHARE, 1.0);
        let turn = self.turn.min(LONGEST_IDLE_TURN.max(prospect / 8.0)).max(FIRST_TURN).max(transfer);
        let is_aligned = (remaining - u128::from(generations)).trailing_zeros() >= FIRST_EXPONENT;
        if is_aligned && prospect > NEGLIGIBLE_WORK && self.credit > turn + transfer {
            (self.wants_tree, self.turn) = (true, turn);
        }
    }

    pub fn note_tiles_are_full(&mut self) {
        self.tiles_are_full = true;
    }

    /// Records that there is no room for a tree, and returns whether the tiles can continue.
    pub fn do_without_tree(&mut self) -> bool {
        self.tree_is_full = true;
        !std::mem::take(&mut self.tiles_are_full)
    }

    /// Picks the next step's length. Short steps come first, so that the rest is a multiple of ever longer ones.
    pub fn exponent_for(&self, remaining: u128) -> u32 {
        remaining.trailing_zeros().min(self.tree.exponent.unwrap_or(FIRST_EXPONENT))
    }

    pub fn last_step_work(&self) -> u64 {
        self.tree.last_step_work
    }

    pub fn work_until_review(&self) -> u64 {
        self.tree.next_review.saturating_sub(self.tree.work).min(LONG_STEP)
    }

    pub fn note_try(&mut self, jump: &Jump, work: u64) {
        self.tree.work += work;
        self.tree.current_rate = rate_of(jump.work - jump.overhead, jump);
    }

    pub fn note_step(&mut self, jump: &Jump, remaining: u128, collections: u32) {
        let can_lengthen = remaining >> jump.exponent > 2 && collections < MANY_COLLECTIONS;
        let avoidable = if can_lengthen { jump.overhead } else { 0 };
        let is_short = jump.work < SHORT_STEP || jump.overhead >= jump.work / OVERHEAD_PARTS;
        if is_short && collections < MANY_COLLECTIONS || collections > 1 && jump.work < LONG_TIGHT_STEP {
            let longer = (jump.exponent + 1).min(Jump::MOST_EXPONENT);
            self.tree.exponent = Some(self.tree.exponent.unwrap_or(FIRST_EXPONENT).max(longer));
        }
        self.tree.has_a_stride = true;
        self.tree.last_step_work = jump.work;
        self.tree.last_rate = rate_of(jump.work - avoidable, jump);
        self.tree.current_rate = 0.0;
    }

    /// Returns whether to drop the current step for one of another length. Most of its work stays useful.
    pub fn gives_up_on(&mut self, jump: &Jump, remaining: u128) -> bool {
        // It has met something far harder than the last step did. Shorter ones will find where that starts.
        if jump.exponent > FIRST_EXPONENT && jump.work > LONG_STEP.max(self.last_step_work() * SURPRISE) {
            self.shorten(jump.exponent);
            return true;
        }
        // Working up from a short first step would go over all of a large, sparse pattern at every length.
        let can_lengthen =
            !self.tree.has_a_stride && jump.exponent < remaining.trailing_zeros().min(Jump::MOST_EXPONENT);
        let is_too_short = can_lengthen && jump.overhead > jump.work / 4;
        if is_too_short {
            self.tree.exponent = Some(jump.exponent + 1);
        }
        is_too_short
    }

    pub fn shorten(&mut self, exponent: u32) {
        self.tree.has_a_stride = true;
        self.tree.exponent = Some(exponent.saturating_sub(2).max(Jump::THRIFTY_EXPONENT));
    }

    pub fn is_due_for_review(&self) -> bool {
        self.work_until_review() == 0
    }

    /// Returns whether to copy the tree to about this many tiles, and what for.
    pub fn review(&mut self, tiles: f64, remaining: u128) -> Option<Purpose> {
        let tree = &mut self.tree;
        tree.next_review = tree.work + (tree.work / 2).clamp(FIRST_TURN as u64, 8 * LONG_STEP);
        if let Some(method) = self.insisted {
            return (method == Method::Tiles).then_some(Purpose::TakeOver);
        }
        let (rate, cost) = (tree.rate(), tiles * TRANSFER_WORK + FIRST_TURN / 10.0);
        let seems_ahead = self.tile_rate.is_some_and(|tile_rate| !tree.loses_to(tile_rate, remaining));
        let is_nearly_there = rate * (remaining as f64) < cost;
        let patience = if seems_ahead || is_nearly_there { PATIENCE } else { 1.0 };
        let is_worthwhile =
            rate > tiles * LEAST_TILE_RATE && (tree.work - tree.work_at_last_trial) as f64 > cost * patience;
        if is_worthwhile {
            tree.work_at_last_trial = tree.work;
        }
        is_worthwhile.then_some(Purpose::Measure)
    }

    /// Returns whether tiles should take over, given their rate if they fitted in memory.
    pub fn judge(&mut self, tile_rate: Option<f64>, remaining: u128) -> bool {
        self.tree.loses_to(*self.tile_rate.insert(tile_rate.unwrap_or(f64::INFINITY)), remaining)
    }
}

impl TreeRecord {
    fn rate(&self) -> f64 {
        self.last_rate.max(self.current_rate)
    }

    fn loses_to(&self, tile_rate: f64, remaining: u128) -> bool {
        let is_far = tile_rate * remaining as f64 * LEAST_SHARE > self.work as f64;
        tile_rate * if is_far { MARGIN } else { 1.0 } < self.rate()
    }
}

fn rate_of(work: u64, jump: &Jump) -> f64 {
    work as f64 / (1u128 << jump.exponent) as f64
}
