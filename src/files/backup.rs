//! Backs up everything to one file, and merges such a file into what is here.

use std::collections::{BTreeMap, HashMap};
use std::{io, ops::Range, path::PathBuf};

use bevy::{ecs::system::SystemParam, prelude::*};
use vivarium_core::Blob;
use vivarium_session::records::{
    ClassResults, Collection, Designs, Drafts, Hunts, Packs, Progress, RuleFiles, SharedRecord,
};
use vivarium_session::storage::{Catalogue, CatalogueChange, Entry, backup};

use super::{FileParams, MyBoards, my_boards::ChangedCatalogue};
use crate::platform::{self, BackupPart, BoardContents, Pending, Storage, UnsavedBoard};
use crate::saved::{Refusal, Saved};
use crate::{prelude::*, settings::Settings};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Restoring>().add_systems(Update, go_on_restoring.before(Stage::Dispatch));
}

#[derive(SystemParam)]
pub(crate) struct Records<'w> {
    pub(super) progress: ResMut<'w, Saved<Progress>>,
    pub(super) designs: ResMut<'w, Saved<Designs>>,
    pub(super) packs: ResMut<'w, Saved<Packs>>,
    pub(super) settings: ResMut<'w, Saved<Settings>>,
    pub(super) rules: ResMut<'w, Saved<RuleFiles>>,
    pub(super) drafts: ResMut<'w, Saved<Drafts>>,
    pub(super) class: ResMut<'w, Saved<ClassResults>>,
    collection: ResMut<'w, Saved<Collection>>,
    hunts: ResMut<'w, Saved<Hunts>>,
}

/// The text of each record, by its name.
type Texts = BTreeMap<String, String>;

/// A record of any kind, as a backup sees it.
trait BackedUp {
    fn name_and_text(&self) -> io::Result<(String, String)>;
    /// Reads the backup's state of this record, and returns the function that merges it in.
    fn read(&mut self, texts: &Texts) -> Result<Box<dyn FnOnce() + '_>, SessionError>;
}

impl<T: SharedRecord> BackedUp for ResMut<'_, Saved<T>> {
    fn name_and_text(&self) -> io::Result<(String, String)> {
        Ok((T::NAME.into(), String::from_utf8_lossy(&self.to_bytes()?).into()))
    }

    fn read(&mut self, texts: &Texts) -> Result<Box<dyn FnOnce() + '_>, SessionError> {
        let Some(text) = texts.get(T::NAME) else { return Ok(Box::new(|| {})) };
        let unreadable = |error: SessionError| SessionError::UnreadableRecord(T::NAME.into(), error.into());
        let other = T::load(text.as_bytes()).map_err(unreadable)?;
        let now = platform::milliseconds_since_1970();
        Ok(Box::new(move || self.change(move |record| record.merge(&other, now))))
    }
}

impl Records<'_> {
    fn all(&mut self) -> [&mut dyn BackedUp; 9] {
        let Self { progress, designs, packs, settings, collection, rules, hunts, drafts, class } = self;
        [progress, designs, packs, settings, collection, rules, hunts, drafts, class]
    }

    fn texts(&mut self) -> io::Result<Texts> {
        self.all().into_iter().map(|record| record.name_and_text()).collect()
    }

    /// Merges a backup's records: either all of them, or none if any is unreadable.
    fn merge(&mut self, texts: &Texts) -> Result<(), SessionError> {
        let merges = self.all().into_iter().map(|record| record.read(texts)).collect::<Result<Vec<_>, _>>()?;
        merges.into_iter().for_each(|merge| merge());
        Ok(())
    }
}

fn parts_of(texts: Texts, mut catalogue: Catalogue, unsaved: Vec<UnsavedBoard>) -> io::Result<Vec<BackupPart>> {
    let mut given = HashMap::new();
    for UnsavedBoard { id, follows, summary, contents, .. } in unsaved {
        if let BoardContents::Packed(file) = contents {
            let save = CatalogueChange::Save { id, follows, summary, bytes: file.len() as u64 };
            let written = catalogue.change(save, platform::milliseconds_since_1970()).written;
            given.extend(written.map(|(entry, _)| (entry.key, file)));
        }
    }
    let (head, keys) = backup::head(texts, &catalogue)?;
    let boards = keys.into_iter().map(|key| given.remove(&key).map_or(BackupPart::Stored(key), BackupPart::Given));
    Ok([BackupPart::Given(head.as_slice().into())].into_iter().chain(boards).collect())
}

#[derive(Resource, Default)]
pub(crate) struct Restoring(Option<Restore>);

struct Restore {
    path: PathBuf,
    step: Step,
    /// The boards still to restore, newest first.
    boards: Vec<(Entry, Range<u64>)>,
    listed: usize,
    added: u64,
}

enum Step {
    /// Reading a part of the file, with the length that the part should have.
    Reading(Part, u64, Pending<io::Result<Blob>>),
    Storing(ChangedCatalogue),
}

enum Part {
    FirstLine,
    Index,
    /// The file's last byte, which shows that it is complete before these records are merged.
    LastByte(Texts),
    Board(Box<Entry>),
}

impl Restoring {
    pub(super) fn cancel(&mut self) {
        self.0 = None;
    }

    #[cfg(any(unix, windows))]
    pub fn is_busy(&self) -> bool {
        self.0.is_some()
    }

    pub fn progress(&self) -> Option<(&'static str, f32)> {
        let restore = self.0.as_ref()?;
        Some((tr!("files-restoring"), (restore.listed - restore.boards.len()) as f32 / restore.listed.max(1) as f32))
    }
}

impl FileParams<'_> {
    /// Writes a backup, which also includes the boards that storage has refused.
    pub(super) fn back_up(&mut self, path: Option<PathBuf>, records: &mut Records) -> Result<(), Busy> {
        if !self.autosave.hurry() || self.boards.is_changing() {
            return Err(Busy);
        }
        let (texts, unsaved) = (records.texts(), self.autosave.unsaved(&self.boards));
        let plan = move |catalogue| parts_of(texts?, catalogue, unsaved);
        self.files.show(None);
        let name = format!("{}.{}", backup::STEM, backup::EXTENSION);
        self.files.deliveries.push((Some(Page::Backup), self.storage.deliver_backup(path, name, plan)));
        Ok(())
    }

    pub(super) fn restore(&mut self, path: PathBuf) -> Result<(), Busy> {
        if self.restoring.0.is_some() {
            return Err(Busy);
        }
        self.files.show(None);
        let step = Step::read(Part::FirstLine, &path, backup::FIRST_LINE, &self.storage);
        self.restoring.0 = Some(Restore { path, step, boards: Vec::new(), listed: 0, added: 0 });
        Ok(())
    }
}

impl Step {
    fn read(part: Part, path: &std::path::Path, place: Range<u64>, storage: &Storage) -> Self {
        Self::Reading(part, place.end - place.start, storage.fetch_part(path.into(), place))
    }
}

impl Restore {
    /// Continues the restore, and returns whether it is done.
    fn go_on(&mut self, records: &mut Records, boards: &mut MyBoards, storage: &Storage) -> Result<bool, SessionError> {
        match &mut self.step {
            Step::Reading(part, length, reading) => {
                let Some(bytes) = reading.take().transpose()? else { return Ok(false) };
                self.step = match std::mem::replace(part, Part::Index) {
                    Part::FirstLine => Step::read(Part::Index, &self.path, backup::find_index(&bytes)?, storage),
                    _ if bytes.len() as u64 != *length => return Err(SessionError::CutShort),
                    Part::Index => {
                        let backup::Contents { records, boards, length } = backup::read_index(&bytes)?;
                        self.listed = boards.len();
                        self.boards = boards;
                        Step::read(Part::LastByte(records), &self.path, length - 1..length, storage)
                    }
                    Part::LastByte(texts) => {
                        return records.merge(&texts).map(|()| self.read_next_board(storage));
                    }
                    Part::Board(entry) => {
                        Step::Storing(storage.change_boards(CatalogueChange::Import(*entry), Some(bytes)))
                    }
                };
                Ok(false)
            }
            Step::Storing(storing) => {
                let stored =
                    storing.take().transpose().map_err(|error| SessionError::Io(Refusal::from(error).cause))?;
                let Some((catalogue, written)) = stored else { return Ok(false) };
                self.added += u64::from(catalogue.boards().any(|board| Some(board.key) == written));
                boards.take_up(catalogue);
                Ok(self.read_next_board(storage))
            }
        }
    }

    /// Starts to read the next board. Returns true if there was none left.
    fn read_next_board(&mut self, storage: &Storage) -> bool {
        let Some((entry, place)) = self.boards.pop() else { return true };
        self.step = Step::read(Part::Board(entry.into()), &self.path, place, storage);
        false
    }
}

fn go_on_restoring(
    (mut restoring, mut boards, storage): (ResMut<Restoring>, ResMut<MyBoards>, Res<Storage>),
    (mut records, mut notice): (Records, ResMut<Notice>),
    mut redraw: Redraw,
) {
    let Some(restore) = &mut restoring.0 else { return };
    redraw.request();
    let outcome = restore.go_on(&mut records, &mut boards, &storage);
    let name = platform::file_name(&restore.path);
    let added = restore.added;
    match outcome {
        Ok(false) => return,
        Ok(true) => notice.inform(tr!("files-restored", name, added)),
        Err(error) if restore.boards.len() == restore.listed => {
            notice.warn(tr!("files-not-restored", name, error = error.to_string()));
        }
        Err(error) => notice.warn(tr!("files-partly-restored", name, error = error.to_string(), added)),
    }
    restoring.0 = None;
}
