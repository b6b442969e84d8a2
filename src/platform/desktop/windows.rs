//! What only Windows needs: the window's icon, and a way to say things with no console.

use std::io::{self, Write};
use std::{fs::File, os::windows::io::AsHandle};

use bevy::{ecs::system::NonSendMarker, prelude::*, window::WindowCreated, winit::WINIT_WINDOWS};
use rfd::{MessageDialog, MessageLevel};
use winit::platform::windows::{IconExtWindows, WindowExtWindows};
use winit::{dpi::LogicalSize, window::Icon};

/// The number of the icon that `build.rs` puts in the program.
const ICON: u16 = 1;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, set_icon.run_if(on_message::<WindowCreated>));
}

/// Makes a panic that ends the game say so, since the game would otherwise just vanish.
pub(super) fn report_crashes() {
    let (usual, main) = (std::panic::take_hook(), std::thread::current().id());
    std::panic::set_hook(Box::new(move |panic| {
        usual(panic);
        if std::thread::current().id() == main {
            say(io::stderr(), &format!("Vivarium has to close because of a fault. It {panic}"), MessageLevel::Error);
        }
    }));
}

fn set_icon(_on_main_thread: NonSendMarker) {
    WINIT_WINDOWS.with_borrow(|windows| {
        for window in windows.windows.values() {
            let size = |side: u32| LogicalSize::new(side, side).to_physical(window.scale_factor());
            window.set_window_icon(Icon::from_resource(ICON, Some(size(16))).ok());
            window.set_taskbar_icon(Icon::from_resource(ICON, Some(size(32))).ok());
        }
    });
}

/// Writes to a stream if it has been sent somewhere, and otherwise shows a message box and waits until it is closed.
pub(super) fn say(stream: impl AsHandle, text: &str, level: MessageLevel) {
    // As a file, since the standard streams hide the error of writing to nothing.
    let written: io::Result<()> =
        stream.as_handle().try_clone_to_owned().and_then(|handle| writeln!(File::from(handle), "{text}"));
    if written.is_err() {
        MessageDialog::new().set_title("Vivarium").set_description(text).set_level(level).show();
    }
}
