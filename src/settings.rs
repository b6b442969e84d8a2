//! The player's settings for how the game looks and is controlled.

use std::ops::RangeInclusive;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use vivarium_i18n::Language;
use vivarium_session::records::{Bin, Record, SharedRecord};

use crate::saved::{self, Saved};
use crate::{controls::Controls, platform, prelude::*};

pub(super) fn plugin(app: &mut App) {
    saved::register::<Settings>(app);
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    pub theme: Theme,
    /// The language, or `None` to follow the system.
    pub language: Option<Language>,
    /// The size of the interface, as a percentage.
    pub scale: u32,
    pub grid_lines: bool,
    pub ages: bool,
    pub reduced_motion: bool,
    /// The volume, out of [`Settings::FULL_VOLUME`].
    pub volume: u32,
    pub is_muted: bool,
    /// Whether the rule card stays beside the board in every scene.
    pub keeps_rule_card: bool,
    /// The memory limit for the unbounded plane, in MiB.
    pub memory_mib: u64,
    pub pauses_at_fate: bool,
    /// The address of the browser build, for links that are made on the desktop.
    pub site: String,
    pub controls: Controls,
    /// The controls from before each reset.
    pub bin: Bin<Controls>,
}

impl Settings {
    pub const SCALES: RangeInclusive<u32> = 80..=200;
    pub const FULL_VOLUME: u32 = 10;
    pub const MEMORY_MIB: RangeInclusive<u64> = 16..=platform::MOST_MEMORY_MIB;

    pub fn memory_bytes(&self) -> u64 {
        self.memory_mib.clamp(*Self::MEMORY_MIB.start(), *Self::MEMORY_MIB.end()) << 20
    }

    pub fn bring_back_controls(&mut self, deleted_at: u64, now: u64) {
        if let Some(controls) = self.bin.take(deleted_at) {
            self.reset_controls(now);
            self.controls = controls;
        }
    }

    fn reset_controls(&mut self, now: u64) {
        if self.controls.is_changed() {
            self.bin.put(self.controls.clone(), now);
        }
        self.controls.forget_changes();
    }

    /// Returns the address of the browser build, if that is known.
    pub fn site_address(&self) -> Option<String> {
        let typed = self.site.split('#').next().map(str::trim).filter(|site| !site.is_empty());
        let whole = |site: &str| if site.contains("://") { site.into() } else { format!("https://{site}") };
        platform::site_address().or(typed.map(whole))
    }
}

impl Record for Settings {
    const NAME: &str = "settings";
    const VERSION: u64 = 2;
}

impl SharedRecord for Settings {
    /// What the player has chosen here stays, and so do the memory limit and the scale, which suit this device.
    fn merge(&mut self, other: &Self, now: u64) {
        fn adopt<T: Clone + PartialEq>(own: &mut T, usual: T, other: &T) {
            if *own == usual {
                own.clone_from(other);
            }
        }
        let usual = Self::default();
        adopt(&mut self.theme, usual.theme, &other.theme);
        adopt(&mut self.language, usual.language, &other.language);
        adopt(&mut self.grid_lines, usual.grid_lines, &other.grid_lines);
        adopt(&mut self.ages, usual.ages, &other.ages);
        adopt(&mut self.pauses_at_fate, usual.pauses_at_fate, &other.pauses_at_fate);
        adopt(&mut self.site, usual.site, &other.site);
        adopt(&mut self.controls, usual.controls, &other.controls);
        adopt(&mut self.volume, usual.volume, &other.volume);
        self.reduced_motion |= other.reduced_motion;
        self.is_muted |= other.is_muted;
        self.keeps_rule_card |= other.keeps_rule_card;
        self.bin.merge(&other.bin);
        if other.controls.is_changed() && other.controls != self.controls {
            self.bin.put_once(&other.controls, now);
        }
    }

    fn drop_expired_items(&mut self, now: u64) {
        self.bin.drop_expired_items(now);
    }
}

impl Default for Settings {
    fn default() -> Self {
        let reduced_motion = platform::preferences().reduced_motion;
        Self {
            theme: Theme::Dark,
            language: None,
            scale: 100,
            grid_lines: true,
            ages: false,
            reduced_motion,
            volume: 6,
            is_muted: false,
            keeps_rule_card: false,
            memory_mib: platform::USUAL_MEMORY_MIB,
            pauses_at_fate: false,
            site: String::new(),
            controls: Controls::default(),
            bin: Bin::default(),
        }
    }
}

pub(crate) fn change_settings(
    In(action): In<SettingsAction>,
    mut saved: ResMut<Saved<Settings>>,
    mut sounds: MessageWriter<Sound>,
) {
    // What is toggled is what this copy shows, though another may have saved since.
    let Settings { grid_lines, ages, reduced_motion, pauses_at_fate, is_muted, .. } = **saved;
    let now = platform::milliseconds_since_1970();
    match action {
        SettingsAction::SetTheme(theme) => saved.change(move |settings| settings.theme = theme),
        SettingsAction::SetLanguage(language) => saved.change(move |settings| settings.language = language),
        SettingsAction::SetScale(scale) => saved.change(move |settings| settings.scale = scale),
        SettingsAction::ToggleGridLines => saved.change(move |settings| settings.grid_lines = !grid_lines),
        SettingsAction::ToggleAges => saved.change(move |settings| settings.ages = !ages),
        SettingsAction::ToggleReducedMotion => saved.change(move |settings| settings.reduced_motion = !reduced_motion),
        SettingsAction::TogglePauseAtFate => saved.change(move |settings| settings.pauses_at_fate = !pauses_at_fate),
        SettingsAction::ToggleMute => {
            saved.change(move |settings| settings.is_muted = !is_muted);
            sounds.write(Sound::Stamp);
        }
        SettingsAction::SetVolume(volume) => {
            saved.change(move |settings| (settings.volume, settings.is_muted) = (volume, false));
            sounds.write(Sound::Stamp);
        }
        SettingsAction::KeepRuleCard(keeps) => saved.change(move |settings| settings.keeps_rule_card = keeps),
        SettingsAction::SetSite(site) => saved.change(move |settings| settings.site.clone_from(&site)),
        SettingsAction::SetMemory(mib) => saved.change(move |settings| settings.memory_mib = mib),
        SettingsAction::UsePreset(preset) => saved.change(move |settings| settings.controls.preset = preset),
        SettingsAction::ResetControls => saved.change(move |settings| settings.reset_controls(now)),
    }
}
