//! The learning library, from outside.

#![allow(clippy::unwrap_used)]

#[allow(dead_code)]
#[path = "../../../core/tests/core/plain.rs"]
mod plain;

mod challenges;
mod circuits;
mod class;
mod course;
mod daily;
mod drafts;
mod languages;
mod links;
mod other_rules;
mod packs;
mod paper;
mod pitch;
mod pupils;
mod quiz;
mod result_codes;
mod rule_tasks;
mod shots;
mod teaching;
mod translations;
mod verdicts;
