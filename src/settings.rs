//! How the player likes the game to look and to be controlled.

use std::ops::RangeInclusive;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use vivarium_core::learn::Record;

use crate::{Stage, action::Action, controls::Controls, platform, saved::Saved, ui::Theme};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, change_settings.in_set(Stage::Act));
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    pub theme: Theme,
    pub grid_lines: bool,
    pub ages: bool,
    pub reduced_motion: bool,
    /// For the unbounded plane.
    pub memory_mib: u64,
    pub controls: Controls,
}

impl Settings {
    pub const MEMORY_MIB: RangeInclusive<u64> = 16..=platform::MOST_MEMORY_MIB;

    pub fn memory_bytes(&self) -> u64 {
        self.memory_mib.clamp(*Self::MEMORY_MIB.start(), *Self::MEMORY_MIB.end()) << 20
    }
}

impl Record for Settings {
    const NAME: &str = "settings";
    const VERSION: u64 = 1;
}

impl Default for Settings {
    fn default() -> Self {
        let reduced_motion = platform::preferences().reduced_motion;
        Self {
            theme: Theme::Dark,
            grid_lines: true,
            ages: false,
            reduced_motion,
            memory_mib: platform::USUAL_MEMORY_MIB,
            controls: Controls::default(),
        }
    }
}

fn change_settings(mut actions: MessageReader<Action>, mut saved: ResMut<Saved<Settings>>) {
    for action in actions.read() {
        // What is toggled is what this copy shows, though another may have saved since.
        let Settings { grid_lines, ages, reduced_motion, .. } = **saved;
        match *action {
            Action::SetTheme(theme) => saved.change(|settings| settings.theme = theme),
            Action::ToggleGridLines => saved.change(|settings| settings.grid_lines = !grid_lines),
            Action::ToggleAges => saved.change(|settings| settings.ages = !ages),
            Action::ToggleReducedMotion => saved.change(|settings| settings.reduced_motion = !reduced_motion),
            Action::SetMemory(mib) => saved.change(|settings| settings.memory_mib = mib),
            Action::UsePreset(preset) => saved.change(|settings| settings.controls.preset = preset),
            Action::ResetControls => saved.change(|settings| settings.controls.forget_changes()),
            _ => {}
        }
    }
}
