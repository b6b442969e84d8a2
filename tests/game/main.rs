//! The whole game, without a GPU, driven as a player drives it.

#![allow(clippy::unwrap_used)]

mod autosave;
mod backup;
mod board_setup;
mod browsing;
mod builder;
mod building;
mod challenges;
mod classroom;
mod commands;
mod course;
mod double_click;
mod drawing;
mod editing;
mod exporting;
mod families;
mod feel;
mod files;
mod full_disk;
mod gamepad;
mod heavy;
mod hunt;
mod journeys;
mod keyboard;
mod layout;
mod legibility;
mod links;
mod monkey;
mod my_boards;
mod numbers;
mod opening;
mod plane;
mod player;
#[cfg(unix)]
mod processes;
mod quiz;
mod reach;
mod rebinding;
mod rules;
mod saving;
mod scenes;
mod screen_reader;
mod selection;
mod stamps;
mod states;
mod study;
mod tabs;
mod touch;
mod tour;
mod transport;
mod undo;
mod view;
