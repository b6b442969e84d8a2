//! Opens the game's window.

fn main() {}
