//! Opens the game's window.

// Otherwise Windows opens a console beside it.
#![windows_subsystem = "windows"]

fn main() -> bevy::app::AppExit {
    vivarium::run()
}
