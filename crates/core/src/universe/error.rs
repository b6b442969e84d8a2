//! The errors of a universe.

use serde::{Deserialize, Serialize};
use vivarium_i18n::tr;

/// Why an operation on a universe failed. The universe is always left at an exact generation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[non_exhaustive]
pub enum UniverseError {
    /// The cells would not fit the memory limit after this generation.
    #[error("{}", tr!("universe-out-of-memory", generation = .0))]
    OutOfMemory(u128),
    /// The cells would leave the plane after this generation.
    #[error("{}", tr!("universe-too-far", generation = .0))]
    TooFar(u128),
    /// The cells of a rule with many states would pass their own, nearer limit after this generation.
    #[error("{}", tr!("universe-too-far-for-states", generation = .0))]
    TooFarForStates(u128),
    /// The cells of a tube, a strip or Larger than Life would pass their limits after this generation.
    #[error("{}", tr!("universe-too-wide", generation = .0))]
    TooWide(u128),
    /// The rule brings empty space to life, and the board is infinite.
    #[error("{}", tr!("universe-fills-empty-space"))]
    FillsEmptySpace,
    /// The goal is past [`LAST_GENERATION`](super::LAST_GENERATION).
    #[error("{}", tr!("universe-too-late"))]
    TooLate,
    /// The snapshot was taken of another universe.
    #[error("{}", tr!("universe-foreign-snapshot"))]
    ForeignSnapshot,
    /// The caller cancelled the operation.
    #[error("{}", tr!("universe-cancelled"))]
    Cancelled,
}

/// The result of running or changing a universe.
pub type Result<T, E = UniverseError> = std::result::Result<T, E>;
