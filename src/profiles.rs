//! Profiles, with which people who share a device keep their own records and boards.
//!
//! A running game keeps the profile that it started with. To switch, it saves, closes and starts again.

use std::{io, path::PathBuf};

use bevy::window::{PrimaryWindow, WindowCloseRequested};
use bevy::{ecs::system::SystemParam, prelude::*};
use vivarium_session::records::{Profile, Profiles, Switch};

use crate::platform::{self, Pending, Storage};
use crate::saved::{self, RecordNames, Saved};
use crate::{prelude::*, settings::Settings};

pub(super) fn plugin(app: &mut App) {
    saved::register::<Profiles>(app);
    let id = app.world().resource::<Storage>().profile();
    let mut profiles = app.world_mut().resource_mut::<Saved<Profiles>>();
    let switch = profiles.switch_to(id, platform::milliseconds_since_1970()).cloned();
    if profiles.switch.is_some() {
        profiles.change(|profiles| profiles.switch = None);
    }
    let mut current = CurrentProfile { id, ..default() };
    current.follow(&profiles);
    current.is_asking = current.is_shared && switch.is_none();
    current.to_open = switch.and_then(|switch| switch.open).map(PathBuf::from);
    app.insert_resource(current).init_resource::<Erasing>().add_systems(Startup, erase_expired_profiles);
    app.add_systems(Update, (forget_erased_profiles, follow_record.run_if(resource_changed::<Saved<Profiles>>)));
}

#[derive(Resource, Default)]
pub(crate) struct CurrentProfile {
    id: u64,
    name: String,
    is_shared: bool,
    /// Whether the launch has yet to hear who is playing.
    is_asking: bool,
    is_switching: bool,
    /// The link or the file that is opened once it is known who is playing.
    to_open: Option<PathBuf>,
    /// What the game was launched with. It goes to the first profile that is chosen.
    to_pass_on: Option<String>,
}

impl CurrentProfile {
    pub fn id(&self) -> u64 {
        self.id
    }

    /// Returns the profile's name, once it has one.
    pub fn name(&self) -> Option<&str> {
        Some(self.name.as_str()).filter(|name| !name.is_empty())
    }

    /// Returns whether the device has other profiles.
    pub fn is_shared(&self) -> bool {
        self.is_shared
    }

    pub fn is_asking(&self) -> bool {
        self.is_asking
    }

    /// Takes it that the player is this profile's, unless they have chosen another.
    pub fn stop_asking(&mut self) {
        if self.is_asking && !self.is_switching {
            self.is_asking = false;
            self.to_pass_on = None;
        }
    }

    /// Holds a link or a file that the game was launched with, so that it does not open in somebody else's profile.
    pub fn hold(&mut self, path: PathBuf) {
        self.to_pass_on = Some(path.to_string_lossy().into());
        self.to_open = Some(path);
    }

    pub fn has_something_to_open(&self) -> bool {
        self.to_open.is_some() && !self.is_asking
    }

    pub fn take_what_to_open(&mut self) -> Option<PathBuf> {
        self.to_open.take()
    }

    fn follow(&mut self, profiles: &Profiles) {
        self.name = profiles.get(self.id).map(|profile| profile.name.clone()).unwrap_or_default();
        self.is_shared = profiles.listed().iter().any(|profile| profile.id != self.id);
    }
}

/// The resources that a switch of profile changes.
#[derive(SystemParam)]
pub(crate) struct Switcher<'w> {
    current: ResMut<'w, CurrentProfile>,
    profiles: ResMut<'w, Saved<Profiles>>,
}

impl Switcher<'_> {
    /// Returns whether the game is to start again once it has closed.
    pub fn is_switching(&self) -> bool {
        self.current.is_switching
    }

    /// Calls off any switch, so that the next launch opens this profile.
    pub fn stay(&mut self) {
        let id = self.current.id;
        self.current.is_switching = false;
        if self.profiles.id_to_open() != id {
            self.profiles.change(move |profiles| profiles.choose(id, None));
        }
    }
}

pub(crate) fn act(
    In(action): In<ProfileAction>,
    (mut switcher, settings): (Switcher, Res<Saved<Settings>>),
    (windows, mut close): (Query<Entity, With<PrimaryWindow>>, MessageWriter<WindowCloseRequested>),
    mut overlay: ResMut<NextState<Overlay>>,
) {
    let (own, now) = (switcher.current.id, platform::milliseconds_since_1970());
    match action {
        ProfileAction::AddProfile(name) => {
            // The page has to read the id, and JavaScript's numbers cannot hold 64 bits.
            let id = (platform::entropy() >> 32).max(Profile::FIRST + 1);
            let profile = Profile { id, name, language: settings.language };
            switcher.profiles.change(move |profiles| profiles.add(profile.clone()));
        }
        ProfileAction::SwitchProfile(id) if id == own => {
            switcher.stay();
            overlay.set(Overlay::None);
        }
        ProfileAction::SwitchProfile(id) => {
            let switch = Switch { at: now, open: switcher.current.to_pass_on.clone() };
            switcher.profiles.change(move |profiles| profiles.choose(id, Some(switch.clone())));
            switcher.current.is_switching = true;
            close.write_batch(windows.iter().map(|window| WindowCloseRequested { window }));
        }
        ProfileAction::RenameProfile(id, name) => switcher.profiles.change(move |profiles| profiles.rename(id, &name)),
        ProfileAction::DeleteProfile(id) if id == own => {}
        ProfileAction::DeleteProfile(id) => switcher.profiles.change(move |profiles| profiles.delete(id, now)),
        ProfileAction::RestoreProfile(id) => switcher.profiles.change(move |profiles| profiles.bring_back(id)),
    }
}

fn follow_record(mut current: ResMut<CurrentProfile>, profiles: Res<Saved<Profiles>>) {
    current.follow(&profiles);
}

/// The profiles whose data is being erased, by their ids.
#[derive(Resource, Default)]
struct Erasing(Vec<(u64, Pending<io::Result<()>>)>);

fn erase_expired_profiles(
    (profiles, storage, records): (Res<Saved<Profiles>>, Res<Storage>, Res<RecordNames>),
    mut erasing: ResMut<Erasing>,
) {
    for (profile, days_left) in profiles.deleted(platform::milliseconds_since_1970()) {
        if days_left == 0 && profile.id != storage.profile() {
            erasing.0.push((profile.id, storage.erase_profile(profile.id, &records)));
        }
    }
}

/// A profile that could not be erased stays in the bin, so that the next launch tries again.
fn forget_erased_profiles(mut erasing: ResMut<Erasing>, mut profiles: ResMut<Saved<Profiles>>) {
    for (id, outcome) in Pending::finish_each(&mut erasing.0) {
        match outcome {
            Ok(()) => profiles.change(move |profiles| _ = profiles.take_deleted(id)),
            Err(error) => warn!("A deleted profile could not be erased: {error}"),
        }
    }
}
