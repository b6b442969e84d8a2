//! Decides when the Play board is saved, and holds what a page would need if it were closed before then.

mod queue;

use std::{sync::Arc, time::Duration};

use bevy::{prelude::*, window::ExitSystems};
use vivarium_core::Notes;
use vivarium_session::history::Need;
use vivarium_session::storage::{Framing, SaveSummary, SavedBoard, Viewpoint};

use super::{Closing, Files, MyBoards, my_boards::SaveChain, reopening::Reopening};
use crate::platform::{self, BoardContents, Pending, Storage, UnsavedBoard};
use crate::{editing::Editor, prelude::*, saved::Refusal, simulation::Speed};
use queue::{Save, SaveQueue};

/// How long a board must be unchanged before it is saved, and the longest that a running board goes unsaved.
const QUIET: Duration = Duration::from_millis(300);
const LONGEST_UNSAVED: Duration = Duration::from_secs(10);
/// A board that keeps changing waits at least this many times as long as its last save took.
const PLAYING_SHARE: u32 = 20;
/// A copy of a larger board is held only while it has an edit to save.
const MOST_BYTES_HELD: usize = 4 << 20;
const TOPIC: &str = "board";

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Autosave>().add_systems(Startup, take_boards_left_unsaved);
    let systems = (notice_changes.run_if(in_state(Scene::Play)), store_boards).chain();
    app.add_systems(Update, systems.before(Stage::Dispatch));
    app.add_systems(Last, save_before_exit.after(ExitSystems).run_if(on_message::<AppExit>));
}

/// Identifies one state of the board.
#[derive(Clone, Default, PartialEq)]
struct Version {
    revision: u64,
    notes: Arc<Notes>,
    bookmarks: Vec<u64>,
    /// The address of the pinned start.
    pin: usize,
    generation: u128,
    /// The view and speed, unless they are those that every board starts with.
    viewpoint: Option<Viewpoint>,
}

#[derive(Resource, Default)]
pub(crate) struct Autosave {
    /// What was last queued. At first that is the board that the game starts with.
    saved: Version,
    /// When the board last had nothing to save.
    saved_at: Duration,
    /// The board as last seen, and since when it has been so.
    seen: Version,
    seen_at: Duration,
    edited_at: Duration,
    /// The board as of its last edit or save, with the generation that it has since reached.
    latest: Option<(Version, Save)>,
    /// When the save under way began, and how long the last took.
    began: Duration,
    cost: Duration,
    /// Whether something is waiting for the board to be saved.
    is_urgent: bool,
    queue: SaveQueue,
    /// The last refusal that was reported, so that the player hears of each cause only once.
    reported: Option<Refusal>,
}

impl Version {
    fn of(editor: &Editor) -> Self {
        let (status, metadata) = (editor.board.status(), &editor.history.metadata);
        // There is nothing of the player's on it, and the next launch should find it running again.
        if metadata.is_untouched_opening() && status.revision == 0 {
            return Self::default();
        }
        let usual = Viewpoint { framing: Framing::Whole, tracking: None, rate: Speed::USUAL.saved() };
        Self {
            revision: status.revision,
            notes: metadata.notes.clone(),
            bookmarks: metadata.extras.bookmarks.clone(),
            pin: metadata.pinned.as_ref().map_or(0, |pinned| Arc::as_ptr(pinned).addr()),
            generation: status.generation,
            viewpoint: metadata.extras.viewpoint.filter(|&it| it != usual),
        }
    }

    /// Returns whether the two states differ by more than running and looking.
    fn is_edit_of(&self, other: &Self) -> bool {
        (self.revision, &self.notes, &self.bookmarks, self.pin)
            != (other.revision, &other.notes, &other.bookmarks, other.pin)
    }
}

impl Autosave {
    pub fn is_busy(&self) -> bool {
        self.queue.is_busy()
    }

    /// Returns whether the board, as last seen, has yet to be queued for saving.
    pub fn is_behind(&self) -> bool {
        self.seen != self.saved
    }

    pub fn refusal(&self) -> Option<&Refusal> {
        self.queue.refusal.as_ref()
    }

    /// Skips the usual wait before saving, and returns whether every save is done or refused.
    pub(super) fn hurry(&mut self) -> bool {
        self.is_urgent = self.is_behind();
        !self.is_behind() && !self.is_busy()
    }

    pub(super) fn try_again(&mut self) {
        self.queue.try_again();
    }

    /// Returns the last state of each board that is not in the catalogue, oldest first.
    pub(super) fn unsaved(&self, boards: &MyBoards) -> Vec<UnsavedBoard> {
        let latest = self.latest.as_ref().filter(|_| self.is_behind()).map(|(_, save)| save);
        let mut unsaved = Vec::<UnsavedBoard>::new();
        for Save { chain, board } in self.queue.saves().chain(latest) {
            let SaveChain { last, next } = boards.chains[*chain];
            let has_earlier_edit = unsaved.extract_if(.., |earlier| earlier.id == next).any(|it| it.is_edited);
            let is_edited = board.is_edited || has_earlier_edit;
            unsaved.push(UnsavedBoard { id: next, follows: last, is_edited, ..board.clone() });
        }
        unsaved
    }

    /// Queues a save at once, for a board that is about to be replaced or put away.
    pub(super) fn save_now(&mut self, boards: &mut MyBoards, editor: &mut Editor) -> Result<(), Busy> {
        let version = Version::of(editor);
        // Copying a large plane takes time, which is worth the wait only for edits.
        let is_quick =
            editor.board.status().topology.is_bounded() || !is_replaying(editor) && editor.board.idle_delay() < QUIET;
        if version.is_edit_of(&self.saved) || version != self.saved && is_quick {
            self.queue_board(boards, editor)?;
        }
        self.count_as_saved(editor);
        Ok(())
    }

    pub(super) fn count_as_saved(&mut self, editor: &Editor) {
        self.saved = Version::of(editor);
        self.seen = Version::of(editor);
        self.is_urgent = false;
    }

    /// Returns whether the board, which has changed, has been left alone or unsaved for long enough.
    fn is_due(&mut self, editor: &Editor, now: Duration) -> bool {
        let is_edited = self.seen.is_edit_of(&self.saved);
        let is_on_its_way = editor.board.jump().is_some() || is_replaying(editor);
        // The waiting starts only once it has arrived.
        if is_on_its_way && !is_edited && !self.is_urgent {
            (self.saved_at, self.seen_at) = (now, now);
            return false;
        }
        let wait = QUIET.max(self.cost).max(editor.board.idle_delay());
        let is_quiet = match is_edited {
            true if is_on_its_way => now - self.edited_at >= LONGEST_UNSAVED,
            true => now - self.edited_at >= wait,
            false => !editor.board.is_running() && now - self.seen_at >= wait,
        };
        let is_overdue = now - self.saved_at >= LONGEST_UNSAVED.max(self.cost * PLAYING_SHARE);
        is_quiet || is_overdue || self.is_urgent
    }

    /// Queues a save. A plane that is still being replayed, or is too large to copy, is saved as its edit log.
    fn queue_board(&mut self, boards: &mut MyBoards, editor: &mut Editor) -> Result<(), Busy> {
        let project = if is_replaying(editor) { None } else { editor.board.project(Need::StartAndPresent)?.ok() };
        let board = match project {
            Some(project) => project.into(),
            None => editor.board.fetch()?.history().into(),
        };
        let save = self.save_of(board, boards, editor);
        self.count_as_saved(editor);
        self.queue.push(save.clone());
        self.hold(Save { board: UnsavedBoard { is_edited: false, ..save.board }, ..save }, editor);
        Ok(())
    }

    fn save_of(&self, mut board: SavedBoard, boards: &mut MyBoards, editor: &Editor) -> Save {
        let metadata = &editor.history.metadata;
        board.recipe.project.notes = Notes::clone(&metadata.notes);
        board.extras = metadata.extras.clone();
        board.pinned = metadata.pinned.as_deref().cloned();
        let summary =
            SaveSummary { is_worked_on: metadata.is_worked_on, is_homegrown: metadata.is_homegrown, ..default() };
        let is_edited = Version::of(editor).is_edit_of(&self.saved);
        let contents = BoardContents::Unpacked(board.into());
        Save {
            chain: boards.chain_for(metadata),
            board: UnsavedBoard { id: 0, follows: 0, is_edited, summary, contents },
        }
    }

    fn hold(&mut self, save: Save, editor: &Editor) {
        let BoardContents::Unpacked(board) = &save.board.contents else { return };
        self.latest = (board.bytes() <= MOST_BYTES_HELD || save.board.is_edited).then(|| (Version::of(editor), save));
    }

    /// Updates `latest` for a board that has changed.
    fn follow(&mut self, boards: &mut MyBoards, editor: &Editor) {
        let (version, chain) = (Version::of(editor), boards.chain_for(&editor.history.metadata));
        // Undo can take one board away and bring another.
        if let Some((_, left)) = self.latest.take_if(|(_, save)| save.chain != chain)
            && left.board.is_edited
            && left.board.summary.is_worked_on
        {
            self.queue.push(left);
        }
        if self.latest.as_ref().is_none_or(|(held, _)| version.is_edit_of(held))
            && let Some(history) = editor.board.history()
        {
            let save = self.save_of(history.into(), boards, editor);
            self.hold(save, editor);
        }
        if let Some((_, Save { board: UnsavedBoard { contents: BoardContents::Unpacked(board), .. }, .. })) =
            &mut self.latest
        {
            board.generation = version.generation;
            board.extras = editor.history.metadata.extras.clone();
        }
    }
}

fn is_replaying(editor: &Editor) -> bool {
    editor.board.status().replayed.is_some()
}

/// Queues the boards that a closed page left unsaved. The game continues with the last of them.
fn take_boards_left_unsaved(mut autosave: ResMut<Autosave>, mut boards: ResMut<MyBoards>, storage: Res<Storage>) {
    for board in storage.boards_left_unsaved() {
        let known = boards.chains.iter().position(|chain| chain.next == board.id);
        let chain = known.unwrap_or_else(|| boards.add(SaveChain { last: board.follows, next: board.id }));
        if let BoardContents::Packed(file) = &board.contents {
            boards.reopening =
                Some(Reopening::new(chain, Some(board.summary.clone()), Pending::ready(Ok(file.clone()))));
        }
        autosave.queue.push(Save { chain, board });
    }
}

fn notice_changes(
    (mut autosave, mut boards): (ResMut<Autosave>, ResMut<MyBoards>),
    mut editor: Editor,
    time: Res<Time<Real>>,
    mut redraw: Redraw,
) {
    let (version, now) = (Version::of(&editor), time.elapsed());
    // A look at the first board, while the last one is on its way, should not make it the newest.
    if boards.is_launching && version.revision == 0 && version.generation == 0 && !version.is_edit_of(&autosave.saved) {
        return;
    }
    if !autosave.is_behind() {
        autosave.saved_at = now;
    }
    if version != autosave.seen {
        if version.is_edit_of(&autosave.seen) {
            autosave.edited_at = now;
        }
        autosave.seen = version;
        autosave.seen_at = now;
        autosave.follow(&mut boards, &editor);
    }
    if !autosave.is_behind() {
        return;
    }
    redraw.request();
    if autosave.is_due(&editor, now) && !autosave.is_busy() && autosave.queue_board(&mut boards, &mut editor).is_ok() {
        autosave.saved_at = now;
    }
}

fn store_boards(
    (mut autosave, mut boards, storage): (ResMut<Autosave>, ResMut<MyBoards>, Res<Storage>),
    mut editor: Editor,
    time: Res<Time<Real>>,
    mut redraw: Redraw,
) {
    let now = time.elapsed();
    if autosave.is_busy() {
        redraw.request();
        if autosave.queue.is_packing() {
            autosave.cost = (now - autosave.began).saturating_sub(QUIET);
        }
        autosave.queue.work(&mut boards, &storage, editor.settings.memory_bytes());
    } else if autosave.refusal().is_none() {
        autosave.began = now;
    } else if now - autosave.began >= LONGEST_UNSAVED {
        autosave.began = now;
        autosave.try_again();
    }
    if autosave.reported != autosave.queue.refusal {
        autosave.reported = autosave.queue.refusal.clone();
        editor.notice.withdraw(TOPIC);
        if let Some(refusal) = &autosave.reported {
            refusal.raise(TOPIC, &mut editor.notice);
        }
    }
    storage.note_unsaved_boards(autosave.refusal().is_some(), || autosave.unsaved(&boards));
}

/// Saves on an exit that skipped the closing dialog, such as Ctrl-C. It also lets any export reach the disk.
fn save_before_exit(
    (mut autosave, mut boards, mut files): (ResMut<Autosave>, ResMut<MyBoards>, ResMut<Files>),
    (storage, scene, closing): (Res<Storage>, Res<State<Scene>>, Res<Closing>),
    mut editor: Editor,
) {
    editor.board.cancel();
    autosave.try_again();
    let mut is_queued = *scene.get() != Scene::Play;
    platform::linger(|| {
        editor.board.pump();
        is_queued = is_queued
            || Version::of(&editor) == autosave.saved
            || autosave.queue_board(&mut boards, &mut editor).is_ok();
        boards.finish_changing(&mut files);
        autosave.queue.work(&mut boards, &storage, editor.settings.memory_bytes());
        Pending::finish_each(&mut files.deliveries);
        closing.gives_up() || is_queued && !autosave.is_busy() && !boards.is_changing() && files.deliveries.is_empty()
    });
    if let Some(refusal) = autosave.refusal() {
        warn!("The board could not be saved: {}", refusal.cause);
    }
}
