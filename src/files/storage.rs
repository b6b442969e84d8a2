//! Carries out what the player asks of My boards, the bin and backups.

use bevy::prelude::*;
use vivarium_session::storage::{CatalogueChange, Key};

use super::{FileParams, backup::Records, my_boards::fresh_id};
use crate::{editing::Editor, platform, prelude::*};

/// Applies a storage Action. When an item comes back from the bin, whatever had replaced it goes to the bin.
pub(crate) fn manage_storage(
    In(action): In<StorageAction>,
    mut files: FileParams,
    mut params: ParamSet<(Editor, Records)>,
) -> Result<(), Busy> {
    use {Binned::*, StorageAction::*};
    let now = platform::milliseconds_since_1970();
    let mut change_board =
        |key, change: &dyn Fn(Key) -> CatalogueChange| files.change_board(key, change, &mut params.p0());
    match action {
        RenameBoard(key, name) => {
            change_board(key, &|key| CatalogueChange::Rename { key, id: fresh_id(), name: Some(name.clone()) })?
        }
        DuplicateBoard(key) => change_board(key, &|key| CatalogueChange::Duplicate { key, id: fresh_id() })?,
        DeleteBoard(key) => change_board(key, &CatalogueChange::Delete)?,
        BringBack(Board(key)) => change_board(key, &CatalogueChange::BringBack)?,
        DeleteForGood(Board(key)) => change_board(key, &CatalogueChange::Erase)?,
        OpenBoard(key) => {
            files.files.show(None);
            params.p0().notice.clear();
            match files.tabs.find(key, &files.boards) {
                Some(tab) => params.p0().then(TabAction::ShowTab(tab)),
                None => files.boards.open(key, &files.storage),
            }
        }

        BringBack(Design(at)) => params.p1().designs.change(move |it| it.bring_back(at, now)),
        BringBack(Pack(at)) => params.p1().packs.change(move |it| it.bring_back(at, now)),
        BringBack(Progress(at)) => params.p1().progress.change(move |it| it.bring_back(at, now)),
        BringBack(Controls(at)) => params.p1().settings.change(move |it| it.bring_back_controls(at, now)),
        BringBack(RuleFile(at)) => params.p1().rules.change(move |it| it.bring_back(at, now)),
        BringBack(Draft(at)) => params.p1().drafts.change(move |it| it.bring_back(at, now)),
        BringBack(Results(at)) => params.p1().class.change(move |it| it.bring_back(at)),
        DeleteForGood(Draft(at)) => params.p1().drafts.change(move |it| _ = it.bin.take(at)),
        DeleteForGood(Results(at)) => params.p1().class.change(move |it| _ = it.bin.take(at)),
        DeleteForGood(RuleFile(at)) => params.p1().rules.change(move |it| _ = it.bin.take(at)),
        DeleteForGood(Design(at)) => params.p1().designs.change(move |it| _ = it.bin.take(at)),
        DeleteForGood(Pack(at)) => params.p1().packs.change(move |it| _ = it.bin.take(at)),
        DeleteForGood(Progress(at)) => params.p1().progress.change(move |it| _ = it.bin.take(at)),
        DeleteForGood(Controls(at)) => params.p1().settings.change(move |it| _ = it.bin.take(at)),

        BackUp(path) => files.back_up(path, &mut params.p1())?,
        RestoreBackup(path) => files.restore(path)?,
    }
    Ok(())
}
