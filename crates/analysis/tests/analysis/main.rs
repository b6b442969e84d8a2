//! The analysis library, from outside.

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

mod census;
mod families;
mod fate;
mod flight;
mod gallery;
mod growth;
mod identify;
mod languages;
mod library;
mod outcome;
mod reports;
mod search;
mod statistics;
mod surprise;
