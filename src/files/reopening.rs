//! Reopens a board from the catalogue: the last one at launch, and any other when it is chosen.

use std::io;

use bevy::prelude::*;
use vivarium_core::Blob;
use vivarium_session::jobs::{ReopenBoard, Reopened};
use vivarium_session::records::days_left_in_bin;
use vivarium_session::storage::{CatalogueChange, Entry, Key, SaveSummary};

use super::{Autosave, MyBoards};
use crate::editing::{BoardMetadata, Editor};
use crate::platform::{self, JobRunner, Pending, Storage};
use crate::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (go_on_reopening, run_opening_board).chain().run_if(in_state(Scene::Play)).before(Stage::Dispatch),
    );
}

pub(super) struct Reopening {
    chain: usize,
    summary: Option<SaveSummary>,
    /// The save to try if this one cannot be opened.
    earlier: Option<Key>,
    is_fallback: bool,
    /// Whether the board is for a tab that is empty until it comes.
    is_for_tab: bool,
    file: Option<Pending<io::Result<Blob>>>,
    job: JobRunner<Reopened>,
    reopened: Option<Reopened>,
}

impl Reopening {
    pub fn new(chain: usize, summary: Option<SaveSummary>, file: Pending<io::Result<Blob>>) -> Self {
        Self {
            chain,
            summary,
            earlier: None,
            is_fallback: false,
            is_for_tab: false,
            file: Some(file),
            job: default(),
            reopened: None,
        }
    }

    fn read_on(&mut self, memory: u64) -> Result<(), SessionError> {
        if let Some(file) = Pending::finish(&mut self.file) {
            self.job.start(ReopenBoard { file: file?, longest_side: platform::LONGEST_SIDE }, memory);
        }
        if let Some(reopened) = self.job.take() {
            self.reopened = Some(reopened?);
        }
        Ok(())
    }
}

impl MyBoards {
    pub fn progress(&self) -> Option<(&'static str, f32)> {
        self.reopening.as_ref()?.job.progress().map(|share| (tr!("files-opening-board"), share))
    }

    pub(super) fn open(&mut self, key: Key, storage: &Storage) {
        self.stop_opening();
        self.fetch(self.catalogue.last_save_of(key).map_or(key, |board| board.key), false, storage);
    }

    pub(super) fn open_for_tab(&mut self, key: Key, storage: &Storage) {
        self.open(key, storage);
        if let Some(reopening) = &mut self.reopening {
            reopening.is_for_tab = true;
        }
    }

    /// Reopens the board of the tab that was in front, or else the last board.
    pub(super) fn open_last_board(&mut self, in_front: Option<Key>, storage: &Storage) {
        let now = platform::milliseconds_since_1970();
        if self.catalogue.last_saves().filter_map(Entry::deleted_at).any(|since| days_left_in_bin(since, now) == 0) {
            self.change(CatalogueChange::Tidy, storage);
        }
        let last = in_front.or(self.catalogue.boards().next().map(|board| board.key));
        if let (Some(key), None) = (last, &self.reopening) {
            self.fetch(key, false, storage);
        }
        self.is_launching = self.reopening.is_some();
    }

    pub(super) fn stop_opening(&mut self) {
        self.reopening = None;
        self.is_launching = false;
    }

    fn fetch(&mut self, key: Key, is_fallback: bool, storage: &Storage) {
        let summary = self.catalogue.get(key).and_then(|it| it.summary.clone());
        let earlier = self.catalogue.before(key);
        let reopening = Reopening::new(self.chain_at(key), summary, storage.read_board(key));
        self.reopening = Some(Reopening { earlier: earlier.filter(|_| !is_fallback), is_fallback, ..reopening });
    }

    /// Tries the save before. The failed one is left as it is, for another release or a larger memory limit.
    fn fall_back(&mut self, cause: &SessionError, editor: &mut Editor, storage: &Storage) {
        let cause = cause.to_string();
        match self.reopening.take().and_then(|failed| failed.earlier) {
            Some(earlier) => {
                editor.notice.alert(tr!("files-going-back", cause));
                self.fetch(earlier, true, storage);
            }
            None => {
                editor.notice.alert(tr!("files-board-unreadable", cause));
                self.is_launching = false;
            }
        }
    }

    fn put_on_board(&mut self, editor: &mut Editor, autosave: &mut Autosave) -> Result<(), Busy> {
        if self.reopening.as_ref().is_none_or(|it| it.reopened.is_none()) {
            return Err(Busy);
        }
        editor.board.settle()?;
        autosave.save_now(self, editor)?;
        let Reopening { chain, summary, is_fallback, is_for_tab, reopened, .. } = self.reopening.take().ok_or(Busy)?;
        let Reopened { board, live } = reopened.ok_or(Busy)?;
        let mut notes = board.recipe.project.notes.clone();
        let generation = board.generation;
        let is_worked_out = board.is_worked_out();
        let (is_worked_on, is_homegrown) =
            summary.as_ref().map_or((true, false), |it| (it.is_worked_on, it.is_homegrown));
        // A renaming changes only the summary.
        let new_name = summary
            .and_then(|summary| summary.name)
            .filter(|new| notes.name.as_deref().map(SaveSummary::short_name).as_ref() != Some(new));
        notes.name = new_name.or(notes.name);
        // A notice from the launch, such as about a bad link, is not about the board, so it is kept.
        let notice = std::mem::take(&mut *editor.notice);
        let (notes, extras, pinned) = (notes.into(), board.extras, board.pinned.map(Into::into));
        let metadata =
            BoardMetadata { notes, is_worked_on, is_opened: true, is_homegrown, extras, pinned, ..default() };
        editor.open(board.recipe.into(), metadata, live)?;
        editor.restore_viewpoint(editor.history.metadata.extras.viewpoint);
        *editor.notice = notice;
        self.put_on_screen(chain, &mut editor.history.metadata);
        if generation != editor.board.status().generation {
            editor.board.jump_to(generation);
        }
        if self.is_launching || is_for_tab {
            editor.history.forget_steps();
        }
        // Any other board is saved again, so that it is the one that the next launch finds.
        if (self.is_launching || is_for_tab) && is_worked_out && !is_fallback {
            autosave.count_as_saved(editor);
        }
        self.is_launching = false;
        Ok(())
    }
}

fn go_on_reopening(
    (mut boards, mut autosave, storage): (ResMut<MyBoards>, ResMut<Autosave>, Res<Storage>),
    mut editor: Editor,
    mut redraw: Redraw,
) {
    if boards.is_launching && (editor.board.status().revision > 0 || editor.board.is_running()) {
        boards.stop_opening();
    }
    let Some(reopening) = &mut boards.reopening else { return };
    redraw.request();
    if let Err(error) = reopening.read_on(editor.settings.memory_bytes()) {
        boards.fall_back(&error, &mut editor, &storage);
    }
    // If it is busy, the next frame tries again.
    _ = boards.put_on_board(&mut editor, &mut autosave);
}

/// Sets the opening board running, once it is known that no saved board will take its place.
fn run_opening_board(boards: Res<MyBoards>, mut editor: Editor, mut has_launched: Local<bool>) {
    if !boards.is_launching && !std::mem::replace(&mut *has_launched, true) {
        let is_as_it_began = editor.history.metadata.is_untouched_opening() && editor.board.status().generation == 0;
        if is_as_it_began && !editor.settings.reduced_motion {
            editor.board.run();
        }
    }
}
