//! Records that outlive a launch, and that every open copy of the game shares.
//!
//! A change shows at once. It is then made again, under a lock, to whatever is stored by then.

mod refusal;

use std::{collections::BTreeMap, io, sync::Arc, time::Duration};

use bevy::{platform::time::Instant, prelude::*, window::ExitSystems};
use vivarium_session::records::SharedRecord;

use crate::platform::{self, Pending, Storage};
use crate::prelude::*;

pub(crate) use refusal::Refusal;

/// How often a record looks for another copy's changes, and tries again after a failure.
const POLLING_INTERVAL: Duration = Duration::from_secs(1);
const LONGEST_DELAY: Duration = Duration::from_millis(300);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<UnsavedRecords>().init_resource::<RecordNames>();
}

/// Loads a record as a `Saved` resource, and keeps it stored.
pub(crate) fn register<T: SharedRecord>(app: &mut App) {
    let saved = Saved::<T>::load(app.world().resource::<Storage>().clone());
    app.insert_resource(saved).world_mut().resource_mut::<RecordNames>().0.push(T::NAME);
    app.add_systems(PreUpdate, sync_with_storage::<T>.in_set(Stage::Collect));
    app.add_systems(PostUpdate, report::<T>);
    app.add_systems(Last, save_before_exit::<T>.after(ExitSystems).run_if(on_message::<AppExit>));
}

/// The name of every kind of record.
#[derive(Resource, Default, Deref)]
pub(crate) struct RecordNames(Vec<&'static str>);

/// The names of the records with changes that are not stored yet, each with the reason if storage refused them.
#[derive(Resource, Default, Deref)]
pub(crate) struct UnsavedRecords(BTreeMap<&'static str, Option<Refusal>>);

type Change<T> = Arc<dyn Fn(&mut T) + Send + Sync>;

#[derive(Resource, Deref)]
pub(crate) struct Saved<T: SharedRecord> {
    /// The stored record, with the `unsaved` changes applied.
    #[deref]
    record: T,
    /// The last good copy in storage.
    stored: T,
    /// The bytes that were last seen in storage, which may be damaged.
    seen: Option<Vec<u8>>,
    unsaved: Vec<Change<T>>,
    /// The write under way, with the number of changes that it includes.
    writing: Option<(usize, Pending<io::Result<Vec<u8>>>)>,
    /// When next to read, and to write anything that is unsaved.
    due: Instant,
    storage: Storage,
    refusal: Option<Refusal>,
    alerts: Vec<String>,
}

impl<T: SharedRecord> Saved<T> {
    fn load(storage: Storage) -> Self {
        let mut saved = Self {
            record: T::default(),
            stored: T::default(),
            seen: None,
            unsaved: Vec::new(),
            writing: None,
            due: Instant::now(),
            storage,
            refusal: None,
            alerts: Vec::new(),
        };
        saved.refresh();
        let now = platform::milliseconds_since_1970();
        for left in saved.storage.left_unsaved(T::NAME) {
            let before = left.before.map_or(Some(T::default()), |before| T::load(&before).ok());
            match T::load(&left.after) {
                Ok(after) => saved.stage(move |record| match &before {
                    Some(before) if before == record => record.clone_from(&after),
                    _ => record.merge(&after, now),
                }),
                Err(error) => _ = saved.set_aside(&left.after, &error),
            }
        }
        let mut tidied = saved.record.clone();
        tidied.drop_expired_items(now);
        if tidied != saved.record {
            saved.stage(move |record| record.drop_expired_items(now));
        }
        saved.write();
        if saved.refusal.is_none() {
            saved.note_unsaved();
        }
        saved
    }

    /// Changes the record and saves it. If storage refuses, the change holds here and is tried again.
    pub fn change(&mut self, change: impl Fn(&mut T) + Send + Sync + 'static) {
        self.refresh();
        self.stage(change);
        self.write();
    }

    /// Changes the record and saves it shortly. It is for frequent changes, which are then saved together.
    pub fn change_soon(&mut self, change: impl Fn(&mut T) + Send + Sync + 'static) {
        self.stage(change);
        self.due = self.due.min(Instant::now() + LONGEST_DELAY);
    }

    fn stage(&mut self, change: impl Fn(&mut T) + Send + Sync + 'static) {
        change(&mut self.record);
        self.unsaved.push(Arc::new(change));
        self.note_unsaved();
    }

    fn note_unsaved(&self) {
        let both = || Some([self.stored.to_bytes().ok()?, self.record.to_bytes().ok()?]);
        self.storage.note_unsaved(T::NAME, (!self.unsaved.is_empty()).then_some(both));
    }

    /// Reloads what is stored, and returns whether that has changed.
    fn refresh(&mut self) -> bool {
        if self.writing.is_some() {
            return false;
        }
        let bytes = match self.storage.read(T::NAME) {
            Ok(Some(bytes)) if Some(&bytes) != self.seen.as_ref() => bytes,
            Ok(_) => {
                if self.unsaved.is_empty() {
                    self.refusal = None;
                }
                return false;
            }
            Err(error) => {
                self.refusal = Some(io::Error::other(tr!("saved-unreadable", cause = error.to_string())).into());
                return false;
            }
        };
        match T::load(&bytes) {
            Ok(stored) => {
                self.adopt(stored, bytes);
                return true;
            }
            Err(newer @ SessionError::Newer(_)) => self.refusal = Some(io::Error::other(newer).into()),
            Err(damage) if self.set_aside(&bytes, &damage) => {
                self.seen = Some(bytes);
                // This empty change causes a write, so that the last good copy replaces the damaged one.
                self.stage(|_| {});
            }
            Err(_) => {}
        }
        false
    }

    fn adopt(&mut self, stored: T, bytes: Vec<u8>) {
        self.record.clone_from(&stored);
        self.unsaved.iter().for_each(|change| change(&mut self.record));
        self.stored = stored;
        self.seen = Some(bytes);
        self.refusal = None;
        self.note_unsaved();
    }

    /// Keeps a copy of a record that cannot be parsed, and returns whether that worked.
    fn set_aside(&mut self, bytes: &[u8], why: &SessionError) -> bool {
        let place = self.storage.set_aside(T::NAME, bytes);
        match &place {
            Ok(place) => self.alerts.push(tr!("saved-set-aside", file = T::NAME, cause = why.to_string(), place)),
            Err(error) => {
                let cause = tr!("saved-immovable", damage = why.to_string(), cause = error.to_string());
                self.refusal = Some(io::Error::other(cause).into());
            }
        }
        place.is_ok()
    }

    /// Starts to store any changes, and polls the write that is under way. Returns whether the record has changed.
    fn write(&mut self) -> bool {
        self.due = Instant::now() + POLLING_INTERVAL;
        if self.writing.is_none() && !self.unsaved.is_empty() {
            let changes = self.unsaved.clone();
            let known = self.stored.clone();
            let seen = self.seen.clone();
            let revise = move |stored: Option<Vec<u8>>| {
                let newer = stored.filter(|bytes| Some(bytes) != seen.as_ref());
                let mut record = newer.map_or(Ok(known), |bytes| T::load(&bytes)).map_err(io::Error::other)?;
                changes.iter().for_each(|change| change(&mut record));
                record.to_bytes()
            };
            self.writing = Some((self.unsaved.len(), self.storage.update(T::NAME, revise)));
        }
        self.finish_writing()
    }

    fn finish_writing(&mut self) -> bool {
        let Some((count, written)) = Pending::finish_noted(&mut self.writing) else { return false };
        match written.and_then(|bytes| Ok((T::load(&bytes).map_err(io::Error::other)?, bytes))) {
            Ok((stored, bytes)) => {
                self.unsaved.drain(..count);
                self.adopt(stored, bytes);
                if !self.unsaved.is_empty() {
                    self.due = Instant::now();
                }
            }
            Err(error) => self.refusal = Some(error.into()),
        }
        self.refusal.is_none()
    }
}

fn sync_with_storage<T: SharedRecord>(mut resource: ResMut<Saved<T>>) {
    let saved = resource.bypass_change_detection();
    let mut has_changed = saved.finish_writing();
    if saved.due <= Instant::now() {
        has_changed |= saved.refresh();
        has_changed |= saved.write();
    }
    if has_changed {
        resource.set_changed();
    }
}

fn report<T: SharedRecord>(
    (mut saved, mut unsaved): (ResMut<Saved<T>>, ResMut<UnsavedRecords>),
    mut notice: ResMut<Notice>,
    mut reported: Local<Option<Refusal>>,
    mut redraw: Redraw,
) {
    let saved = saved.bypass_change_detection();
    saved.alerts.drain(..).for_each(|text| notice.alert(text));
    let has_news = *reported != saved.refusal;
    if has_news {
        reported.clone_from(&saved.refusal);
        notice.withdraw(T::NAME);
        if let Some(refusal) = &*reported {
            refusal.raise(T::NAME, &mut notice);
        }
    }
    redraw.request_if(has_news || !saved.unsaved.is_empty() && saved.refusal.is_none());
    if saved.unsaved.is_empty() {
        unsaved.0.remove(T::NAME);
    } else {
        unsaved.0.insert(T::NAME, saved.refusal.clone());
    }
}

fn save_before_exit<T: SharedRecord>(mut saved: ResMut<Saved<T>>) {
    saved.write();
}
