//! The clipboard under Wayland, where `EguiClipboard` would use X11's, or none.
//!
//! Remove when bevy_egui connects to Wayland's without its `render` feature; 0.42 does not.

use std::io::ErrorKind;
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError, mpsc};
use std::time::{Duration, Instant};

use bevy::{prelude::*, winit::DisplayHandleWrapper};
use bevy_egui::egui::{Event, Key};
use bevy_egui::{EguiInput, EguiPreUpdateSet};
use smithay_clipboard::Clipboard;
use winit::event_loop::OwnedDisplayHandle;
use winit::raw_window_handle::{HasDisplayHandle, RawDisplayHandle};

use super::in_background;
use crate::{model::Stage, platform::Pending};

/// The longest wait for the compositor, or for the program that holds the clipboard.
const LONGEST_WAIT: Duration = Duration::from_secs(4);
const BETWEEN_TRIES: Duration = Duration::from_millis(10);

static CLIPBOARD: OnceLock<WaylandClipboard> = OnceLock::new();

pub(super) struct WaylandClipboard {
    clipboard: Mutex<Clipboard>,
    _display: OwnedDisplayHandle,
}

pub(super) fn plugin(app: &mut App) {
    let Some(display) = app.world().get_resource::<DisplayHandleWrapper>().map(|it| it.0.clone()) else { return };
    let Ok(RawDisplayHandle::Wayland(raw)) = display.display_handle().map(|it| it.as_raw()) else { return };
    CLIPBOARD.get_or_init(|| {
        #[expect(unsafe_code, reason = "the clipboard has no safe constructor")]
        // SAFETY: the connection stays open as long as `display`, which is kept beside the clipboard and never dropped.
        let clipboard = unsafe { Clipboard::new(raw.display.as_ptr()) };
        WaylandClipboard { clipboard: Mutex::new(clipboard), _display: display }
    });
    app.add_systems(PreUpdate, paste_into_fields.after(EguiPreUpdateSet::ProcessInput).before(Stage::ReadInput));
}

impl WaylandClipboard {
    /// Returns `None` unless the game's window is on Wayland.
    pub fn get() -> Option<&'static Self> {
        CLIPBOARD.get()
    }

    /// The answer is whether it worked, which shows only once the compositor offers the text back.
    pub fn write(&'static self, text: String) -> Pending<bool> {
        in_background(move || {
            let (clipboard, began) = (self.lock(), Instant::now());
            clipboard.store(&text);
            while began.elapsed() < LONGEST_WAIT {
                if clipboard.load().is_ok_and(|written| written.lines().eq(text.lines())) {
                    return true;
                }
                std::thread::sleep(BETWEEN_TRIES);
            }
            false
        })
    }

    /// Reads on another thread, since the program that holds the clipboard may have hung.
    pub fn read(&'static self) -> Option<String> {
        let (sender, answer) = mpsc::channel();
        std::thread::spawn(move || sender.send(self.lock().load()));
        match answer.recv_timeout(LONGEST_WAIT).ok()? {
            // It holds something other than text.
            Err(error) if error.kind() == ErrorKind::NotFound => Some(String::new()),
            text => text.ok(),
        }
    }

    fn lock(&self) -> MutexGuard<'_, Clipboard> {
        self.clipboard.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// bevy_egui follows Ctrl+V with the text of X11's clipboard, if there is one. This puts Wayland's in its place.
fn paste_into_fields(mut input: Single<&mut EguiInput>) {
    let is_paste =
        |event: &Event| matches!(event, Event::Key { key: Key::V, pressed: true, modifiers, .. } if modifiers.command);
    for key in (0..input.events.len()).rev() {
        if is_paste(&input.events[key]) {
            let from_x11 = usize::from(matches!(input.events.get(key + 1), Some(Event::Text(_))));
            let pasted = WaylandClipboard::get().and_then(WaylandClipboard::read).map(Event::Text);
            input.events.splice(key + 1..key + 1 + from_x11, pasted);
        }
    }
}
