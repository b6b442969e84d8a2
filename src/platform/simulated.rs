//! The tests' replacements for randomness, threads, the date, the language and the speakers, so that a run can be
//! repeated exactly.
//!
//! The state is thread-local, since the game runs all its systems on one, and tests run side by side.

use std::cell::RefCell;

use rand::{RngExt, rngs::Xoshiro256PlusPlus};
use vivarium_i18n::Language;
use vivarium_learn::Date;

thread_local! {
    pub(crate) static SIMULATED: RefCell<Simulated> = RefCell::default();
}

#[derive(Default)]
pub(crate) struct Simulated {
    /// Takes the place of the system's entropy.
    pub chance: Option<Xoshiro256PlusPlus>,
    /// Whether stepping, jobs and storage are all done within the frame.
    pub runs_in_frame: bool,
    /// Whether jobs are kept from finishing, as if they were very long.
    pub holds_jobs: bool,
    pub today: Option<Date>,
    /// Takes the place of the system's language.
    pub language: Option<Language>,
    /// Takes the place of the speakers, and keeps each sound's samples.
    pub heard: Option<Vec<Vec<f32>>>,
}

pub(super) fn entropy() -> Option<u64> {
    SIMULATED.with_borrow_mut(|it| it.chance.as_mut().map(|chance| chance.random()))
}

pub(super) fn runs_in_frame() -> bool {
    SIMULATED.with_borrow(|it| it.runs_in_frame)
}

pub(super) fn holds_jobs() -> bool {
    SIMULATED.with_borrow(|it| it.holds_jobs)
}

pub(super) fn today() -> Option<Date> {
    SIMULATED.with_borrow(|it| it.today)
}

pub(super) fn language() -> Option<Language> {
    SIMULATED.with_borrow(|it| it.language)
}

/// Keeps a sound, and returns whether that takes the place of playing it.
pub(super) fn hear(samples: &[f32]) -> bool {
    SIMULATED.with_borrow_mut(|it| it.heard.as_mut().map(|heard| heard.push(samples.into())).is_some())
}
