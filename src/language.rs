//! Puts the game in the language that the player has chosen, or else in the system's.

use std::{io, sync::OnceLock};

use bevy::prelude::*;
use vivarium_i18n::{Language, Translation};
use vivarium_session::records::{Profiles, Record};

use crate::platform::{self, Pending, Storage};
use crate::{prelude::*, saved::Saved, settings::Settings};

const TOPIC: &str = "language";
const LANGUAGES: usize = Language::ALL.len();

/// A translation is never freed, so each is parsed only once.
static PARSED: [OnceLock<&Translation>; LANGUAGES] = [const { OnceLock::new() }; LANGUAGES];

/// It comes before the records are loaded, since loading one can word a notice.
pub(super) fn plugin(app: &mut App) {
    let storage = app.world().resource::<Storage>();
    let chosen = stored::<Settings>(storage).map_or_else(|| starting_language(storage), |settings| settings.language);
    let mut translations = Translations { system: platform::system_language(), in_force: None, loading: None };
    translations.ask_for(chosen);
    translations.receive();
    app.insert_resource(CurrentLanguage(Language::current())).insert_resource(translations);
    app.add_systems(Startup, start_new_settings).add_systems(First, write_in_own_language);
    let follow = (follow_setting, tell_system.run_if(resource_changed::<CurrentLanguage>)).chain();
    app.add_systems(PreUpdate, follow.after(Stage::Act));
}

/// The language that text comes out in. It changes only once the translation has arrived.
#[derive(Resource, Deref, PartialEq)]
pub(crate) struct CurrentLanguage(pub Language);

#[derive(Resource)]
struct Translations {
    system: Language,
    in_force: Option<&'static Translation>,
    loading: Option<(Language, Pending<io::Result<String>>)>,
}

impl Translations {
    fn ask_for(&mut self, chosen: Option<Language>) {
        let language = chosen.unwrap_or(self.system);
        let parsed = PARSED[language as usize].get().copied();
        if language == Language::English || parsed.is_some() {
            (self.in_force, self.loading) = (parsed, None);
        } else if self.loading.as_ref().is_none_or(|(loading, _)| *loading != language) {
            self.loading = Some((language, platform::translation(language)));
        }
    }

    /// Makes the thread write in the latest translation to have arrived. Returns the language of one that never will.
    fn receive(&mut self) -> Option<Language> {
        let failed = match Pending::finish_noted(&mut self.loading) {
            Some((language, Ok(source))) => {
                self.in_force = Some(*PARSED[language as usize].get_or_init(|| Translation::parse(language, source)));
                None
            }
            Some((language, Err(_))) => Some(language),
            None => None,
        };
        Translation::set(self.in_force);
        failed
    }
}

fn stored<T: Record>(storage: &Storage) -> Option<T> {
    T::load(&storage.read(T::NAME).ok()??).ok()
}

/// Returns the language that was chosen when this profile was made.
fn starting_language(storage: &Storage) -> Option<Language> {
    stored::<Profiles>(storage)?.get(storage.profile())?.language
}

fn start_new_settings(storage: Res<Storage>, mut settings: ResMut<Saved<Settings>>) {
    if matches!(storage.read(Settings::NAME), Ok(None))
        && let Some(language) = starting_language(&storage)
    {
        settings.change(move |settings| settings.language = settings.language.or(Some(language)));
    }
}

/// A test runs several games on one thread, so each frame starts with this.
fn write_in_own_language(translations: Res<Translations>) {
    Translation::set(translations.in_force);
}

fn follow_setting(
    settings: Res<Saved<Settings>>,
    (mut translations, mut current): (ResMut<Translations>, ResMut<CurrentLanguage>),
    (mut notice, mut redraw): (ResMut<Notice>, Redraw),
) {
    if settings.is_changed() {
        translations.ask_for(settings.language);
        notice.withdraw(TOPIC);
    }
    let failed = translations.receive();
    if let Some(language) = failed {
        notice.raise(TOPIC, tr!("language-not-downloaded", language = language.name()), false);
    }
    let has_changed = current.set_if_neq(CurrentLanguage(Language::current()));
    redraw.request_if(has_changed || failed.is_some());
}

fn tell_system(current: Res<CurrentLanguage>) {
    platform::show_language(current.0);
}
