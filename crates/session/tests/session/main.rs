//! The session library, from outside.

#![allow(clippy::unwrap_used)]

#[allow(dead_code)]
#[path = "../../../core/tests/core/boards.rs"]
mod boards;
#[allow(dead_code)]
#[path = "../../../core/tests/core/capitals.rs"]
mod capitals;
#[allow(dead_code)]
#[path = "../../../core/tests/core/plain.rs"]
mod plain;
#[allow(dead_code)]
#[path = "../../../core/tests/core/states.rs"]
mod states;

mod ages;
mod backup;
mod bin;
mod catalogue;
mod checkpoints;
mod class;
mod collection;
mod drafts;
mod edit_log;
mod editing;
mod families;
mod graph;
mod hunts;
mod jobs;
mod languages;
mod numbers;
mod opening;
mod profiles;
mod progress;
mod records;
mod saved_boards;
mod selection;
mod sharing;
mod support;
mod worker;
