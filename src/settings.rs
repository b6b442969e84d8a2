//! How the player likes the game to look.

use bevy::prelude::*;

use crate::{Stage, action::Action, ui::Theme};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Settings { theme: Theme::Dark, grid_lines: true, ages: false, reduced_motion: false });
    app.add_systems(PreUpdate, change_settings.in_set(Stage::Act));
}

#[derive(Resource)]
pub(crate) struct Settings {
    pub theme: Theme,
    pub grid_lines: bool,
    pub ages: bool,
    pub reduced_motion: bool,
}

fn change_settings(mut actions: MessageReader<Action>, mut settings: ResMut<Settings>) {
    for action in actions.read() {
        match *action {
            Action::SetTheme(theme) => settings.theme = theme,
            Action::ToggleGridLines => settings.grid_lines ^= true,
            Action::ToggleAges => settings.ages ^= true,
            Action::ToggleReducedMotion => settings.reduced_motion ^= true,
            _ => {}
        }
    }
}
