//! Imports and exports the Play board's patterns, and saves the board automatically.

mod autosave;
mod backup;
mod browsing;
mod clipboard;
mod closing;
mod exporting;
mod import;
pub(crate) mod link;
mod my_boards;
mod reopening;
mod rule_files;
mod storage;
mod tabs;

use std::{io, path::PathBuf};

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::EguiClipboard;
use vivarium_session::jobs::{Export, SelectionEdit};
use vivarium_session::records::{ClassResults, Drafts, RuleFiles};

use crate::editing::{BoardMetadata, Editor};
use crate::platform::{self, Pending, Storage};
use crate::{prelude::*, saved};
use browsing::Origin;
use import::Source;

pub(crate) use autosave::Autosave;
pub(crate) use backup::Restoring;
pub(crate) use browsing::{Browser, Listed};
pub(crate) use clipboard::Clipboard;
pub(crate) use closing::Closing;
pub(crate) use exporting::{file_name_for, file_stem};
pub(crate) use import::PendingImport;
pub(crate) use my_boards::MyBoards;
pub(crate) use rule_files::rule_sources;
pub(crate) use storage::manage_storage;
pub(crate) use tabs::Tabs;

const CLEAR_SELECTION: BoardAction = BoardAction::EditSelection(SelectionEdit::ClearInside);

pub(super) fn plugin(app: &mut App) {
    saved::register::<RuleFiles>(app);
    saved::register::<Drafts>(app);
    saved::register::<ClassResults>(app);
    app.init_resource::<Files>();
    app.add_plugins((import::plugin, autosave::plugin, backup::plugin, clipboard::plugin, closing::plugin));
    app.add_plugins((my_boards::plugin, reopening::plugin, browsing::plugin, tabs::plugin));
    app.add_systems(Update, (take_chosen_file, report_delivery).before(Stage::Dispatch));
}

#[derive(Resource, Default)]
pub(crate) struct Files {
    /// The page of the Files dialog, if it is open.
    pub page: Option<Page>,
    /// What last went wrong in the dialog.
    pub error: Option<PageError>,
    /// What is being opened. Its preview takes the dialog's place.
    pub import: Option<PendingImport>,
    /// The patterns to choose among. They are shown while none is being previewed.
    pub browser: Option<Browser>,
    pub last_browsed: Option<Browser>,
    choosing: Option<Pending<io::Result<Option<PathBuf>>>>,
    /// The files being written, each with the page that asked for it, if one did.
    deliveries: Vec<(Option<Page>, Delivery)>,
}

/// The answer is a sentence on where the file went, or `None` if the player cancelled.
type Delivery = Pending<io::Result<Option<String>>>;

/// A sentence for the player, with an export that may work instead.
pub(crate) struct PageError {
    pub text: String,
    pub alternative: Option<Export>,
}

impl Files {
    #[cfg(any(unix, windows))]
    pub fn is_busy(&self) -> bool {
        self.import.as_ref().is_some_and(PendingImport::is_busy)
            || self.browser.as_ref().is_some_and(Browser::is_busy)
            || self.choosing.is_some()
            || !self.deliveries.is_empty()
    }

    fn show(&mut self, page: Option<Page>) {
        self.page = page;
        self.error = None;
        self.import = None;
        self.browser = None;
    }

    /// Closes the dialog, but keeps any patterns that were being browsed so that the player can come back to them.
    fn put_away(&mut self) {
        self.last_browsed = self.browser.take().or(self.last_browsed.take());
        self.show(None);
    }

    /// Shows an error in the dialog, on the page where it can be put right.
    fn complain(&mut self, page: Page, text: String) {
        self.page = Some(page);
        self.error = Some(PageError { text, alternative: None });
    }
}

/// The resources that file Actions use, besides the board.
#[derive(SystemParam)]
pub(crate) struct FileParams<'w> {
    files: ResMut<'w, Files>,
    clipboard: ResMut<'w, Clipboard>,
    boards: ResMut<'w, MyBoards>,
    autosave: ResMut<'w, Autosave>,
    tabs: ResMut<'w, Tabs>,
    restoring: ResMut<'w, Restoring>,
    pub closing: ResMut<'w, Closing>,
    storage: Res<'w, Storage>,
}

impl FileParams<'_> {
    /// Applies a file Action. `last_graphed` is the generation that the graph goes up to.
    pub fn act(&mut self, action: FileAction, last_graphed: u128, editor: &mut Editor) -> Result<(), Busy> {
        let BoardMetadata { slot, selection, .. } = editor.history.metadata;
        match action {
            FileAction::ShowFiles(page) => {
                editor.board.pause();
                self.files.show(Some(page));
                self.boards.look_again(&self.storage);
                *self.closing = Closing::No;
            }
            FileAction::CloseFiles if self.files.browser.is_some() && self.files.import.is_some() => {
                self.files.import = None
            }
            FileAction::CloseFiles => self.files.put_away(),
            FileAction::OpenFile(path) => match (platform::file_name(&path), self.storage.list_folder(&path)) {
                (name, None) => self.receive(Source::File(name), Origin::Path(path), editor),
                (source, listing) => self.browse(Browser::listing(source, listing), editor),
            },
            FileAction::Browse(source, paths) => self.browse(Browser::of_folder(&source, paths, &self.storage), editor),
            FileAction::BrowseAgain => {
                if let Some(browser) = self.files.last_browsed.take() {
                    self.browse(browser, editor);
                }
            }
            FileAction::ChoosePattern(index) => self.choose_pattern(index, editor),
            FileAction::OpenText(text) => self.open_text(&text, editor),
            FileAction::OpenPattern(file) => self.receive(Source::Link, Origin::Bytes(file.as_slice().into()), editor),
            FileAction::Reread(reading) => self.files.import.iter_mut().for_each(|import| import.reread(reading)),
            FileAction::AcceptImport(place) => self.accept(place, editor)?,
            FileAction::OpenInTab(is_wanted) => self.files.import.iter_mut().for_each(|it| it.in_new_tab = is_wanted),
            FileAction::Rename(name) => editor.history.rename(slot, unless_blank(&name)),
            FileAction::SetAuthor(name) => {
                editor.history.change_notes(slot, |notes| notes.author = unless_blank(&name).map(Into::into));
            }
            FileAction::SetNotes(text) => {
                let lines = Vec::from_iter(text.trim_end().lines().map(String::from));
                editor.history.change_notes(slot, |notes| notes.set_prose(&lines));
            }
            FileAction::Export(output, path) => self.export(output, path, last_graphed, editor)?,
            FileAction::Copy => self.copy(selection, SharedMoment::Now, None, editor)?,
            FileAction::CopyBoard(moment) => self.copy(None, moment, None, editor)?,
            // With no selection, the clearing says that one is needed.
            FileAction::Cut if selection.is_none() => editor.then(CLEAR_SELECTION),
            FileAction::Cut => self.copy(selection, SharedMoment::Now, Some(CLEAR_SELECTION), editor)?,
            FileAction::CopyLink(moment) => self.copy_link(moment, editor)?,
            FileAction::CopyEmbed(moment) => self.copy_embed(moment, editor)?,
            FileAction::CopyPost(moment) => self.copy_post(moment, editor)?,
        }
        Ok(())
    }

    fn browse(&mut self, browser: Browser, editor: &mut Editor) {
        editor.board.pause();
        self.files.show(None);
        self.files.browser = Some(browser);
    }

    /// Stops opening a board or restoring a backup.
    pub fn cancel(&mut self) {
        self.boards.stop_opening();
        self.restoring.cancel();
    }

    /// Saves a board that was worked on or opened. Call it before a world, a fill or an empty board replaces it.
    pub fn save_work(&mut self, editor: &mut Editor) -> Result<(), Busy> {
        let metadata = &editor.history.metadata;
        if metadata.is_worked_on || metadata.is_opened { self.save_board(editor) } else { Ok(()) }
    }

    /// Saves the board. Call it before the board is put away.
    pub fn save_board(&mut self, editor: &mut Editor) -> Result<(), Busy> {
        self.autosave.save_now(&mut self.boards, editor)
    }
}

fn unless_blank(text: &str) -> Option<&str> {
    Some(text.trim()).filter(|text| !text.is_empty())
}

pub(crate) fn use_system(
    In(action): In<SystemAction>,
    mut params: FileParams,
    mut system: ResMut<EguiClipboard>,
    mut notice: ResMut<Notice>,
) {
    let FileParams { files, clipboard, storage, .. } = &mut params;
    match action {
        SystemAction::ChooseFile => _ = files.choosing.get_or_insert_with(|| storage.choose_file()),
        SystemAction::ChooseFolder => _ = files.choosing.get_or_insert_with(|| storage.choose_folder()),
        SystemAction::Paste => clipboard.reading = Some(storage.read_clipboard(&mut system)),
        SystemAction::CopyText(text, news) => clipboard.put(text, Some(news.into())),
        SystemAction::Print(name, html) => match storage.present(&name, &html) {
            Ok(what_next) => notice.inform(what_next),
            Err(error) => notice.warn(tr!("files-page-not-saved", error = error.to_string())),
        },
        SystemAction::SaveText(name, text) => {
            let path = name.rsplit_once('.').and_then(|(stem, extension)| storage.unused_path(stem, extension));
            files.deliveries.push((None, storage.deliver(path, name, text.as_bytes().into())));
        }
    }
}

/// Opens the file that the player chose. It runs in every scene, since the file may be a challenge pack.
fn take_chosen_file(
    (mut files, mut notice): (ResMut<Files>, ResMut<Notice>),
    mut actions: MessageWriter<Action>,
    mut redraw: Redraw,
) {
    let Some(choice) = Pending::finish(&mut files.choosing) else { return };
    redraw.request();
    match choice {
        Ok(path) => _ = actions.write_batch(path.map(|path| FileAction::OpenFile(path).into())),
        Err(error) if files.page.is_some() => files.complain(Page::Open, error.to_string()),
        Err(error) => notice.warn(tr!("files-not-chosen", error = error.to_string())),
    }
}

fn report_delivery(mut files: ResMut<Files>, mut notice: ResMut<Notice>, mut redraw: Redraw) {
    for (page, outcome) in Pending::finish_each(&mut files.deliveries) {
        redraw.request();
        match outcome {
            Ok(Some(whereabouts)) => notice.inform(whereabouts),
            Ok(None) => {}
            Err(error) => {
                let cause = tr!("files-not-saved", error = SessionError::from(error).to_string());
                notice.warn(format!("{cause}."));
                if let Some(page) = page {
                    files.complain(page, cause);
                }
            }
        }
    }
}
