//! The core library, from outside.

#![allow(clippy::unwrap_used)]

mod challenges;
mod engine;
mod grid;
mod library;
mod link;
mod pictures;
mod plain;
mod quiz;
mod records;
mod rle;
mod timeline;
