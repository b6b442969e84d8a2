//! Random numbers that are the same on every platform and in every release.

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

/// Uses only the generator's raw output, which never changes, unlike `rand`'s sampling methods.
pub(super) struct StableRng {
    source: Xoshiro256PlusPlus,
    rolls: u64,
}

impl StableRng {
    pub fn new(seed: u64) -> Self {
        Self { source: Xoshiro256PlusPlus::seed_from_u64(seed), rolls: 0 }
    }

    pub fn below(&mut self, limit: u64) -> u64 {
        self.rolls += 1;
        self.source.next_u64() % limit
    }

    /// Picks from a list, which must not be empty.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.below(items.len() as u64) as usize]
    }

    /// Returns how many numbers have been taken, which measures work without a clock.
    pub fn rolls(&self) -> u64 {
        self.rolls
    }
}
