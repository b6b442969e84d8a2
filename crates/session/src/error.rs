//! The errors for something that could not be done with a board, or cannot be done yet.

use std::io;

use serde::{Deserialize, Serialize};
use vivarium_analysis::Limit;
use vivarium_core::{Size, UniverseError, formats::FormatLimit, rle::ReadError};
use vivarium_i18n::tr;

/// The worker has the board, or has yet to find something out about it. Ask again in the next frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Busy;

/// Each message is a clause with no capital and no full stop, for the game to put in a sentence.
#[derive(Clone, Debug, PartialEq, thiserror::Error, Serialize, Deserialize)]
pub enum SessionError {
    #[error(transparent)]
    Read(#[from] ReadError),
    #[error(transparent)]
    Universe(#[from] UniverseError),
    #[error(transparent)]
    Analysis(#[from] Limit),
    #[error(transparent)]
    Format(#[from] FormatLimit),
    /// An I/O error. All but the commonest are in the system's own words.
    #[error("{0}")]
    Io(String),

    #[error("{}", tr!("session-last-generation"))]
    PastLastGeneration,
    #[error("{}", tr!("session-left-reach"))]
    LeftReach,
    #[error("{}", tr!("session-out-of-reach"))]
    OutOfReach,
    #[error("{}", tr!("session-grid-too-large", side = .0))]
    GridTooLarge(u32),
    #[error("{}", tr!("session-empty-stamp"))]
    EmptyStamp,
    #[error("{}", tr!("session-stamp-too-large", count = .0, side = Size::MAX_SIDE))]
    StampTooLarge(u128),
    #[error("{}", tr!("session-stamp-off-board"))]
    StampOffBoard,
    #[error("{}", tr!("session-stamp-dies"))]
    StampDies,
    #[error("{}", tr!("session-not-enclosed"))]
    NotEnclosed,
    #[error("{}", tr!("session-area-too-large"))]
    AreaTooLarge,

    #[error("{}", tr!("session-empty-board"))]
    EmptyBoard,
    #[error("{}", tr!("session-empty-selection"))]
    EmptySelection,
    #[error("{}", tr!("session-selection-too-full"))]
    SelectionTooFull,
    #[error("{}", tr!("session-selection-too-large"))]
    SelectionTooLarge,
    #[error("{}", tr!("session-selection-off-grid"))]
    SelectionOffGrid,

    #[error("{}", tr!("session-newer", version = .0.to_string()))]
    Newer(u64),
    #[error("{}", tr!("session-damaged"))]
    Damaged,
    /// Damaged JSON, with the JSON reader's message.
    #[error("{}", tr!("session-damaged-text", details = .0))]
    DamagedText(String),
    #[error("{}", tr!("session-damaged-cells"))]
    DamagedCells,
    #[error("{}", tr!("session-cut-short"))]
    CutShort,
    #[error("{}", tr!("session-not-backup"))]
    NotBackup,
    /// A record cannot be read. The fields are the record's name and the cause.
    #[error("{}", tr!("session-unreadable-record", record = .0, cause = .1.to_string()))]
    UnreadableRecord(String, Box<Self>),

    #[error("{}", tr!("session-worker-stopped"))]
    WorkerStopped,
    #[error("{}", tr!("session-worker-not-started"))]
    WorkerNotStarted,
    #[error("{}", tr!("session-browser-out-of-memory"))]
    BrowserOutOfMemory,
}

impl From<io::Error> for SessionError {
    /// The writers of `vivarium-core` put their own errors inside an `io::Error`.
    fn from(error: io::Error) -> Self {
        (error.downcast().map(Self::Format))
            .or_else(|error| error.downcast().map(Self::Universe))
            .or_else(|error| error.downcast().map(Self::Read))
            .unwrap_or_else(|error| {
                Self::Io(match (error.raw_os_error(), error.kind()) {
                    (Some(_), io::ErrorKind::NotFound) => tr!("session-not-found").into(),
                    (Some(_), io::ErrorKind::PermissionDenied) => tr!("session-not-allowed").into(),
                    _ => error.to_string(),
                })
            })
    }
}

impl From<serde_json::Error> for SessionError {
    fn from(error: serde_json::Error) -> Self {
        Self::DamagedText(error.to_string())
    }
}
