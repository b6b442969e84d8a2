//! The core library, from outside.

#![allow(clippy::unwrap_used)]

mod ash;
#[allow(dead_code)]
mod boards;
mod capitals;
mod drafts;
mod engine;
mod explanations;
mod families;
mod formats;
mod grid;
mod images;
mod labels;
mod languages;
mod loading;
mod looks;
mod macrocell;
mod numbers;
mod orientation;
mod pictures;
mod plain;
mod plane;
mod posts;
mod projects;
mod rle;
mod rules;
mod share;
mod soup_board;
mod state_files;
mod states;
mod universe;
