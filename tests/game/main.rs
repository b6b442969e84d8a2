//! The whole game, without a GPU, driven as a player drives it.

#![allow(clippy::unwrap_used)]

mod board_setup;
mod builder;
mod challenges;
mod classroom;
mod drawing;
mod files;
mod heavy;
mod keyboard;
mod layout;
mod monkey;
mod player;
mod quiz;
mod saving;
mod scenes;
mod stamps;
mod transport;
mod undo;
mod view;
