//! A pupil's tries at one challenge, in the form in which they are stored.

use serde::{Deserialize, Serialize};

use crate::{Answer, Challenge};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tries {
    pub(super) first: Answer,
    /// The answers that were graded, up to the first that passed.
    pub(super) count: u32,
    pub(super) passed: bool,
}

impl Tries {
    pub fn new(challenge: &Challenge, first: Answer) -> Self {
        Self { passed: challenge.passes(&first), first, count: 1 }
    }

    /// Counts a further answer.
    pub fn note(&mut self, challenge: &Challenge, answer: &Answer) {
        if !self.passed {
            self.count = self.count.saturating_add(1);
            self.passed = challenge.passes(answer);
        }
    }

    /// Returns whether these began as the others did, and have got further.
    pub fn is_ahead_of(&self, other: &Self) -> bool {
        self.first == other.first && (self.passed, self.count) > (other.passed, other.count)
    }
}
