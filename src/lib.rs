//! Vivarium, the game. Data flows one way: from a device to an `Action`, to the board, and then to its texture.
//!
//! The modules are layers, each of which imports only from those below it. `docs/architecture.md` shows them.

mod action;
mod controls;
mod editing;
mod files;
mod input;
mod language;
mod model;
mod platform;
mod prelude;
mod profiles;
mod render;
mod saved;
mod scenes;
mod settings;
mod simulation;
mod sound;
mod study;
mod ui;
mod workarounds;

#[cfg(any(unix, windows))]
pub mod probe;

use std::path::PathBuf;

use bevy::prelude::*;
use bevy_egui::{EguiPlugin, EguiPreUpdateSet};
use vivarium_i18n::Catalogue;

use action::{Action, FileAction, SceneAction};
use files::link::Link;
use model::{KeypadAnswer, Stage};
use platform::Storage;
use profiles::CurrentProfile;

static MESSAGES: Catalogue = Catalogue::new(concat!(
    include_str!("../locales/en/platform.ftl"),
    include_str!("../locales/en/controls.ftl"),
    include_str!("../locales/en/play.ftl"),
    include_str!("../locales/en/study.ftl"),
    include_str!("../locales/en/files.ftl"),
    include_str!("../locales/en/help.ftl"),
    include_str!("../locales/en/parts.ftl"),
    include_str!("../locales/en/learning.ftl"),
    include_str!("../locales/en/teaching.ftl"),
));

/// Opens the window and plays until it is closed. It starts on the file or link that the player has given, if any.
pub fn run() -> AppExit {
    let file = platform::what_to_open();
    workarounds::catch_lack_of_display(|cause| platform::explain_lack("a display", &cause));
    platform::wake_on_interrupt();
    let game = Game { file, storage: Storage::for_user() };
    let exit = App::new().add_plugins((platform::window_plugins(), game)).run();
    platform::finish(exit)
}

/// The plugin for everything but the window and the GPU.
struct Game {
    file: Option<PathBuf>,
    storage: Storage,
}

impl Plugin for Game {
    fn build(&self, app: &mut App) {
        app.add_plugins(EguiPlugin::default());
        app.add_message::<Action>().add_message::<KeypadAnswer>().insert_resource(self.storage.clone());

        // Actions apply before `FixedUpdate`, so that a pause is not followed by one more step.
        let before_stepping = (Stage::ReadInput, Stage::Collect, Stage::Act).chain();
        app.configure_sets(PreUpdate, before_stepping.after(EguiPreUpdateSet::ProcessInput));
        app.configure_sets(Update, (Stage::Dispatch, Stage::Draw).chain());

        app.add_plugins((language::plugin, saved::plugin, settings::plugin, profiles::plugin));
        app.add_plugins((input::plugin, editing::plugin, simulation::plugin));
        app.add_plugins((render::plugin, files::plugin, study::plugin, scenes::plugin, ui::plugin));
        app.add_plugins((sound::plugin, platform::plugin, workarounds::plugin));

        if let Some(Ok(Link::Embed(code))) = self.file.as_ref().and_then(|it| it.to_str()).map(str::parse) {
            scenes::embed::start(app, code);
        } else if let Some(path) = &self.file {
            app.world_mut().resource_mut::<CurrentProfile>().hold(path.clone());
        }
        app.add_systems(PreUpdate, open_what_was_asked_for.in_set(Stage::ReadInput));
    }
}

fn open_what_was_asked_for(mut profile: ResMut<CurrentProfile>, mut actions: MessageWriter<Action>) {
    if profile.has_something_to_open() {
        actions.write_batch(profile.take_what_to_open().map(action_to_open));
    }
}

fn action_to_open(path: PathBuf) -> Action {
    match path.to_str().filter(|_| !path.exists()) {
        Some(text) if text.starts_with('#') || files::link::is_in(text) => {
            Action::Scene(SceneAction::OpenLink(text.into()))
        }
        // It may be an object's page on Catagolue.
        Some(text) if text.contains("://") => Action::File(FileAction::OpenText(text.into())),
        _ => Action::File(FileAction::OpenFile(path)),
    }
}
