//! The boards that are open as tabs in Play. Each has its own undo, view and speed, and they share the tools.

use bevy::prelude::*;
use vivarium_session::storage::{Catalogue, Key};
use vivarium_session::{history::BoardHistory, records::OpenTabs};

use super::{FileParams, MyBoards};
use crate::editing::{BoardMetadata, Editor, History, ParkedBoard};
use crate::prelude::*;
use crate::saved::{self, Saved};

const MOST_TABS: usize = 12;

pub(super) fn plugin(app: &mut App) {
    saved::register::<OpenTabs>(app);
    app.init_resource::<Tabs>().add_systems(Update, remember_tabs.after(Stage::Dispatch).run_if(in_state(Scene::Play)));
}

/// The tabs from left to right, without the one in front.
#[derive(Resource, Default)]
pub(crate) struct Tabs {
    others: Vec<Tab>,
    /// How many of them are to the left of the one in front.
    pub front: usize,
}

enum Tab {
    Parked(Box<ParkedBoard>),
    /// A board from the last launch, which is opened when its tab is first shown.
    Saved(Key),
}

impl Tabs {
    pub fn count(&self) -> usize {
        self.others.len() + 1
    }

    pub fn names(&self, in_front: &History, catalogue: &Catalogue) -> Vec<String> {
        let of_board = |history: &History| history.metadata.notes.name.clone();
        let mut names = Vec::from_iter(self.others.iter().map(|tab| match tab {
            Tab::Parked(parked) => of_board(&parked.history),
            Tab::Saved(key) => catalogue.last_save_of(*key).and_then(|save| save.summary.as_ref()?.name.clone()),
        }));
        names.insert(self.front, of_board(in_front));
        names.into_iter().map(|name| name.unwrap_or(tr!("files-untitled").into())).collect()
    }

    pub(super) fn histories_mut(&mut self) -> impl Iterator<Item = &mut History> {
        self.others.iter_mut().filter_map(|tab| if let Tab::Parked(it) = tab { Some(&mut it.history) } else { None })
    }

    /// Returns the index of the tab that has a saved board, unless that is the one in front.
    pub(super) fn find(&self, key: Key, boards: &MyBoards) -> Option<usize> {
        let id = boards.catalogue.last_save_of(key)?.key.id;
        let index = self.others.iter().position(|tab| tab.last_save(boards) == Some(id))?;
        Some(index + usize::from(index >= self.front))
    }

    /// Sets up the tabs of the last launch, and returns the board that was in front if it is still there.
    pub(super) fn restore(&mut self, stored: &OpenTabs, catalogue: &Catalogue) -> Option<Key> {
        let board_with = |id: u32| {
            let is_its_board = |key: &Key| key.id == id || key.follows == id;
            catalogue.boards().map(|board| board.key).find(is_its_board).filter(|_| id != 0)
        };
        let mut front = None;
        for (index, key) in stored.saves.iter().take(MOST_TABS).map(|&id| board_with(id)).enumerate() {
            if index == stored.front {
                (self.front, front) = (self.others.len(), key);
            } else {
                self.others.extend(key.map(Tab::Saved));
            }
        }
        // An empty board that was never saved gives way to its neighbour.
        if front.is_none() && !self.others.is_empty() {
            self.front = self.front.min(self.others.len() - 1);
            front = if let Tab::Saved(key) = self.others.remove(self.front) { Some(key) } else { None };
        }
        front
    }
}

impl Tab {
    /// Returns the id of its board's last save, if it has one.
    fn last_save(&self, boards: &MyBoards) -> Option<u32> {
        match self {
            Self::Parked(parked) => boards.last_save_of_slot(parked.history.metadata.slot),
            Self::Saved(key) => boards.catalogue.last_save_of(*key).map(|save| save.key.id),
        }
    }
}

impl FileParams<'_> {
    pub fn act_on_tabs(&mut self, action: TabAction, editor: &mut Editor) -> Result<(), Busy> {
        let (front, count) = (self.tabs.front, self.tabs.count());
        match action {
            TabAction::NewTab if count >= MOST_TABS => {
                editor.notice.warn(tr!("files-too-many-tabs", count = MOST_TABS));
            }
            TabAction::NewTab => {
                let left = self.leave_tab(None, editor)?;
                self.tabs.others.insert(front, left);
                self.tabs.front = count;
                self.files.page = None;
            }
            TabAction::ShowTab(index) if index == front || index >= count => {}
            TabAction::ShowTab(index) => {
                let left = self.leave_tab(Some(index - usize::from(index > front)), editor)?;
                self.tabs.others.insert(front - usize::from(index < front), left);
                self.tabs.front = index;
            }
            TabAction::NextTab(steps) => {
                editor.then(TabAction::ShowTab((front as isize + steps).rem_euclid(count as isize) as usize));
            }
            TabAction::CloseTab if count == 1 => editor.notice.inform(tr!("files-only-tab").into()),
            TabAction::CloseTab => {
                self.leave_tab(Some(front.min(count - 2)), editor)?;
                self.tabs.front = front.min(count - 2);
            }
        }
        Ok(())
    }

    /// Makes a tab for a board that is about to be opened, unless the game's first board is still untouched.
    pub(super) fn make_room_for_board(&mut self, editor: &mut Editor) -> Result<(), Busy> {
        if self.boards.is_launching {
            return Err(Busy);
        }
        let is_untouched = editor.history.metadata.slot == 0 && !editor.history.metadata.is_worked_on;
        if is_untouched || self.tabs.count() >= MOST_TABS {
            Ok(())
        } else {
            self.act_on_tabs(TabAction::NewTab, editor)
        }
    }

    /// Saves the board in front and returns it. One of the others takes its place, or else an empty board like it.
    fn leave_tab(&mut self, other: Option<usize>, editor: &mut Editor) -> Result<Tab, Busy> {
        if self.boards.is_launching || self.boards.reopening.is_some() {
            return Err(Busy);
        }
        self.save_board(editor)?;
        let revision = editor.board.fetch()?.revision;
        self.boards.keep_apart(editor.history.metadata.slot);
        let mut coming = match other.map(|index| self.tabs.others.remove(index)) {
            Some(Tab::Parked(parked)) => *parked,
            Some(Tab::Saved(key)) => {
                self.boards.open_for_tab(key, &self.storage);
                empty_like(editor)
            }
            None => empty_like(editor),
        };
        coming.history.count_slots_after(&editor.history);
        // Autosave and analysis know a board by its revision, so no two tabs may have the same one.
        coming.board.revise_after(revision);
        let left = editor.swap(coming);
        editor.tools.cursor = None;
        editor.tools.ruler = None;
        self.autosave.count_as_saved(editor);
        Ok(Tab::Parked(left.into()))
    }
}

fn empty_like(editor: &mut Editor) -> ParkedBoard {
    let (status, rule) = (editor.board.status(), editor.board.rule().clone());
    let grid = Grid::new(status.size, Edges::Finite);
    let mut parked = ParkedBoard::new(grid.clone());
    // A new board is never lent out.
    _ = parked.board.edit(|runner| runner.replace(BoardHistory::new(grid, status.topology, rule)));
    parked.history.metadata = BoardMetadata { slot: editor.history.new_slot(), ..BoardMetadata::homegrown() };
    parked
}

fn remember_tabs(
    (tabs, boards, history): (Res<Tabs>, Res<MyBoards>, Res<History>),
    mut stored: ResMut<Saved<OpenTabs>>,
    mut last: Local<Option<OpenTabs>>,
) {
    if boards.is_launching || boards.reopening.is_some() {
        return;
    }
    let mut saves = Vec::from_iter(tabs.others.iter().map(|tab| tab.last_save(&boards).unwrap_or(0)));
    saves.insert(tabs.front, boards.last_save_of_slot(history.metadata.slot).unwrap_or(0));
    let open = if tabs.count() > 1 { OpenTabs { saves, front: tabs.front } } else { OpenTabs::default() };
    // Another copy of the game may have stored its own tabs, which is no reason to store these again.
    if last.replace(open.clone()).as_ref() != Some(&open) && **stored != open {
        stored.change(move |stored| stored.clone_from(&open));
    }
}
