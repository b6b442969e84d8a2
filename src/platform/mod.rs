//! What differs between the desktop and the browser, and the window's life.

#[cfg(target_arch = "wasm32")]
#[path = "worker_inline.rs"]
mod worker;
#[cfg(not(target_arch = "wasm32"))]
#[path = "worker_thread.rs"]
mod worker;

#[cfg(target_arch = "wasm32")]
#[path = "storage_none.rs"]
mod storage;
#[cfg(not(target_arch = "wasm32"))]
#[path = "storage_files.rs"]
mod storage;

use std::{
    fs::File,
    hash::{BuildHasher, RandomState},
    io,
    num::NonZero,
    path::Path,
    time::Duration,
};

use bevy::{
    app::PluginGroupBuilder,
    log::{Level, LogPlugin},
    prelude::*,
    render::RenderPlugin,
    window::{RequestRedraw, WindowEvent, WindowResizeConstraints},
    winit::{UpdateMode, WinitSettings},
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use vivarium_core::{
    play::{Report, Runner},
    rle,
};

use crate::action::Action;
pub(crate) use storage::Storage;
pub(crate) use worker::Worker;

/// With nothing to do, the game sleeps until the window gets an event. It wakes this often to look for a new pad.
const IDLE_WAIT: Duration = Duration::from_secs(8);
/// Pads do not wake the event loop, so they are polled.
const PAD_WAIT: Duration = Duration::from_millis(33);
/// The effect of an Action or a resize passes through egui's layout and the render thread before it is on screen.
const FRAMES_TO_SETTLE: u8 = 3;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, (choose_how_long_to_sleep, draw_until_settled));
}

pub(super) fn window_plugins() -> PluginGroupBuilder {
    let window = Window {
        title: "Vivarium".into(),
        name: Some("vivarium".into()),
        resize_constraints: WindowResizeConstraints { min_width: 360.0, min_height: 360.0, ..default() },
        fit_canvas_to_parent: true,
        ..default()
    };
    DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        .set(LogPlugin { level: Level::WARN, ..default() })
        // A sleeping game would not wake to show a pipeline that was compiled in the background.
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
}

/// What a worker sends back.
pub(crate) enum Reply {
    Report(Report),
    /// It has reached its goal, and reported on it.
    Returned(Box<Runner>),
}

/// One core is left for the window.
pub(crate) fn stepping_threads() -> usize {
    std::thread::available_parallelism().map_or(1, NonZero::get).saturating_sub(1).max(1)
}

/// A seed that is short enough to read out. The clock is mixed in because browsers give `RandomState` no entropy.
pub(crate) fn fresh_seed() -> u64 {
    let entropy = RandomState::new().hash_one(bevy::platform::time::Instant::now());
    Xoshiro256PlusPlus::seed_from_u64(entropy).random_range(0..1_000_000)
}

pub(crate) fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into()
}

pub(crate) fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    File::open(path).and_then(rle::take_bytes)
}

fn choose_how_long_to_sleep(pads: Query<(), With<Gamepad>>, settings: Option<ResMut<WinitSettings>>) {
    let mode = UpdateMode::reactive_low_power(if pads.is_empty() { IDLE_WAIT } else { PAD_WAIT });
    if let Some(mut settings) = settings {
        *settings = WinitSettings { focused_mode: mode, unfocused_mode: mode };
    }
}

fn draw_until_settled(
    mut actions: MessageReader<Action>,
    mut window_events: MessageReader<WindowEvent>,
    mut left: Local<u8>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if actions.read().count() + window_events.read().count() > 0 {
        *left = FRAMES_TO_SETTLE;
    }
    if *left > 0 {
        *left -= 1;
        redraw.write(RequestRedraw);
    }
}
