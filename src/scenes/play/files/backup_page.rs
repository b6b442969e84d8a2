//! The page for backing up and restoring, which also shows what takes the space.

use bevy_egui::egui::{Label, Sides};
use vivarium_session::storage::{Catalogue, Entry, backup};
use vivarium_session::text::size_in_bytes;

use super::erasing::Erasing;
use crate::{platform::Storage, scenes::prelude::*};

const LARGEST_LISTED: usize = 5;

pub(super) fn show(ui: &mut Ui, shown: &UiState, storage: &Storage, erasing: &mut Erasing, actions: &mut Vec<Action>) {
    if shown.boards.is_full {
        space(ui, shown, erasing, actions);
    }
    section(ui, tr!("files-back-up"));
    ui.label(text::quiet(tr!("files-back-up-note")));
    if storage.may_be_cleared() {
        ui.label(text::quiet(tr!("files-may-be-cleared")));
    }
    let path = storage.unused_path(backup::STEM, backup::EXTENSION);
    let back_up = ActionButton::new(StorageAction::BackUp(path.clone())).label(tr!("files-back-up-everything"));
    back_up.primary("", shown.palette()).width(ui.available_width()).show(ui, actions);
    let elsewhere = path.map(|_| ActionButton::new(StorageAction::BackUp(None)).label(tr!("files-choose-where")));
    let width = widgets::share_of_row(ui, 1 + usize::from(elsewhere.is_some()));
    ui.horizontal(|ui| {
        for button in
            elsewhere.into_iter().chain([ActionButton::new(SystemAction::ChooseFile).label(tr!("files-restore"))])
        {
            button.width(width).show(ui, actions);
        }
    });
    if !shown.boards.is_full {
        space(ui, shown, erasing, actions);
    }
}

fn space(ui: &mut Ui, shown: &UiState, erasing: &mut Erasing, actions: &mut Vec<Action>) {
    let catalogue = &shown.boards.catalogue;
    section(ui, tr!("files-space"));
    if catalogue.bytes() == 0 {
        ui.label(text::quiet(tr!("files-nothing-stored")));
    }
    if shown.boards.is_full {
        widgets::callout(ui, icons::WARNING, shown.palette().warning, |ui| {
            ui.label(tr!("files-no-room"));
        });
    }
    for (name, bytes) in shares(catalogue).into_iter().filter(|(_, bytes)| *bytes > 0) {
        Sides::new().show(ui, |ui| ui.label(name), |ui| ui.label(text::quiet(size_in_bytes(bytes))));
        widgets::progress_bar(ui, bytes as f32 / catalogue.bytes().max(1) as f32, shown.palette());
    }
    let mut largest = Vec::from_iter(catalogue.last_saves());
    largest.sort_by_key(|board| std::cmp::Reverse(board.bytes));
    if !largest.is_empty() {
        section(ui, tr!("files-largest"));
    }
    for (board, number) in largest.into_iter().take(LARGEST_LISTED).zip(1_u32..) {
        let (item, name) = (Binned::Board(board.key), board.name());
        let button_and_size = |ui: &mut Ui| {
            // Only deleting for good frees any space, and with none left even the bin cannot be written.
            if shown.boards.is_full || board.deleted_at().is_some() {
                erasing.show_opener(ui, item, name);
            } else {
                let delete = ActionButton::new(StorageAction::DeleteBoard(board.key)).face(tr!("files-delete"));
                delete.label(tr!("files-delete-numbered", number, name)).show(ui, actions);
            }
            ui.label(text::quiet(size_in_bytes(board.bytes)));
        };
        let row = Sides::new().height(control_height(ui)).shrink_left().truncate();
        row.show(ui, |ui| ui.add(Label::new(name)), button_and_size);
        erasing.show_button(ui, item, name, actions);
    }
}

fn shares(catalogue: &Catalogue) -> [(&'static str, u64); 4] {
    let of =
        |test: &dyn Fn(&Entry) -> bool| catalogue.last_saves().filter(|it| test(it)).map(|it| it.bytes).sum::<u64>();
    let in_use = |board: &Entry| board.deleted_at().is_none();
    [
        (tr!("files-your-work"), of(&|board| in_use(board) && board.is_worked_on())),
        (tr!("files-space-looked-at"), of(&|board| in_use(board) && !board.is_worked_on())),
        (tr!("files-space-bin"), of(&|board| !in_use(board))),
        (tr!("files-space-earlier"), catalogue.bytes() - of(&|_| true)),
    ]
}
