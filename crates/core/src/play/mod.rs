//! The game's logic. It is public only so that Vivarium's own programs can reach it, and changes with them.

#![allow(missing_docs)]

mod ages;
mod checkpoints;
mod library;
mod link;
mod raster;
mod runner;
mod service;
mod stamp;
mod timeline;
mod undo;
mod wire;

pub use library::{Claim, NamedWorld, library, named_world};
pub use link::{Link, LinkError};
pub use raster::{Picture, Span, Viewport};
pub use runner::{Goal, Order, Report, Runner, Status};
pub use service::{Reply, Request, Service};
pub use stamp::Stamp;
pub use timeline::{Timeline, World};
pub use undo::UndoStack;
