//! Opens the game's window.

use std::path::PathBuf;

use bevy::prelude::*;
use clap::Parser;

/// Conway's Game of Life.
#[derive(Parser)]
#[command(version)]
struct Args {
    /// A pattern file, a .ron challenge pack or a link to open
    file: Option<PathBuf>,
}

fn main() -> AppExit {
    vivarium::run(Args::parse().file)
}
