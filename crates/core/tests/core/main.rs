//! The core library, from outside.

#![allow(clippy::unwrap_used)]

mod engine;
mod grid;
mod library;
mod pictures;
mod plain;
mod rle;
mod timeline;
