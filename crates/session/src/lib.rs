//! The logic of Vivarium's game, apart from display: a board's history and undo, running it on a worker, background
//! jobs, and the records that are kept between launches.
//!
//! This crate serves Vivarium's own programs and changes with them. The formats that it stores are stable.
#![allow(missing_docs)]

mod codec;
mod error;
mod graph;
pub mod history;
pub mod jobs;
mod labels;
mod limits;
pub mod records;
pub mod runner;
pub mod storage;
pub mod text;
mod undo;

pub use codec::{CodecError, WorkerCodec};
pub use error::{Busy, SessionError};
pub use graph::Graph;
pub use labels::move_labels;
pub use limits::{LAST_GENERATION, REACH, region_of};
pub use undo::UndoStack;

static MESSAGES: vivarium_i18n::Catalogue = vivarium_i18n::Catalogue::new(include_str!("../messages.ftl"));
