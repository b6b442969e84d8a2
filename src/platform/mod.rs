//! The code that differs between the desktop and the browser.

mod fonts;
#[cfg_attr(target_arch = "wasm32", path = "web/mod.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "desktop/mod.rs")]
mod host;
mod jobs;
mod pending;
mod simulated;
mod sleep;
mod unsaved;
mod worker;

use std::hash::{BuildHasher, RandomState};
use std::{num::NonZero, path::Path, sync::LazyLock};

use bevy::app::{PanicHandlerPlugin, PluginGroupBuilder};
use bevy::{a11y::AccessibilityPlugin, diagnostic::FrameCountPlugin, input::InputPlugin, prelude::*};
use bevy::{state::app::StatesPlugin, time::TimePlugin, winit::WinitPlugin};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use vivarium_i18n::Language;
use vivarium_learn::Date;

pub(crate) use fonts::Font;
pub(crate) use host::{
    HAS_PATHS, KEEPS_LAST_FRAME, LONGEST_SIDE, MOST_MEMORY_MIB, Storage, USUAL_MEMORY_MIB, ask, explain_lack,
    find_font, finish, linger, preferences, read_file, restart, show_fragment, show_game, show_language, site_address,
    translation, typed_path, wake_on_interrupt, what_to_open,
};
pub(crate) use jobs::JobRunner;
pub(crate) use pending::Pending;
#[cfg(any(unix, windows))]
pub(crate) use simulated::SIMULATED;
pub(crate) use sleep::FRAMES_TO_SETTLE;
pub(crate) use unsaved::{BackupPart, BoardContents, UnsavedBoard, UnsavedRecord};
pub(crate) use worker::Worker;

/// The most files of a folder that are looked at. `web/src/files.js` has the same limit.
pub(crate) const MOST_BROWSED: usize = 20_000;

/// The samples a second of the sounds that [`play`] takes.
pub(crate) const SAMPLE_RATE: NonZero<u32> = NonZero::new(44_100).expect("it is not zero");
const SECONDS_A_DAY: i64 = 24 * 60 * 60;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((host::plugin, sleep::plugin));
}

/// The parts of Bevy that need no devices. They are listed, since a disabled one of `DefaultPlugins` is still linked in.
pub(super) fn headless_plugins(window: Window) -> PluginGroupBuilder {
    PluginGroupBuilder::start::<MinimalPlugins>()
        .add(TaskPoolPlugin::default())
        .add(FrameCountPlugin)
        .add(TimePlugin)
        .add(InputPlugin)
        .add(WindowPlugin { primary_window: Some(window), close_when_requested: false, ..default() })
        .add(AccessibilityPlugin)
        .add(StatesPlugin)
}

pub(super) fn window_plugins() -> PluginGroupBuilder {
    headless_plugins(Window { title: "Vivarium".into(), ..host::window() })
        .add(PanicHandlerPlugin)
        .add(host::console_plugin)
        .add(WinitPlugin::default())
        .add(GilrsPlugin)
}

/// What the system says of its user, before the game has seen anything of them.
#[derive(Default)]
pub(crate) struct Preferences {
    pub touch: bool,
    pub reduced_motion: bool,
}

pub(crate) fn system_language() -> Language {
    simulated::language().unwrap_or_else(host::system_language)
}

pub(crate) fn cores() -> usize {
    // Asking the system means reading files, which is too slow for every frame.
    static CORES: LazyLock<usize> = LazyLock::new(|| std::thread::available_parallelism().map_or(1, NonZero::get));
    *CORES
}

/// Returns a random number. The clocks are mixed in because browsers give `RandomState` no entropy.
pub(crate) fn entropy() -> u64 {
    simulated::entropy().unwrap_or_else(|| {
        RandomState::new().hash_one((bevy::platform::time::Instant::now(), milliseconds_since_1970()))
    })
}

/// Returns a random seed that is short enough to read out.
pub(crate) fn fresh_seed() -> u64 {
    Xoshiro256PlusPlus::seed_from_u64(entropy()).random_range(0..1_000_000)
}

pub(crate) fn milliseconds_since_1970() -> u64 {
    web_time::SystemTime::now().duration_since(web_time::UNIX_EPOCH).unwrap_or_default().as_millis() as u64
}

/// Returns the date by the player's own calendar.
pub(crate) fn today() -> Date {
    simulated::today().unwrap_or_else(|| {
        let seconds = (milliseconds_since_1970() / 1000) as i64 + host::seconds_ahead_of_utc();
        Date::from_days(seconds.div_euclid(SECONDS_A_DAY))
    })
}

/// Plays a sound of one channel.
pub(crate) fn play(samples: Vec<f32>) {
    if !simulated::hear(&samples) {
        host::play(samples);
    }
}

pub(crate) fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into()
}
