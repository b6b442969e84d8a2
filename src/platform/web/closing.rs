//! Leaves a closing page's unsaved boards for the next launch, since there is no time to add them to the catalogue.

use std::cell::RefCell;

use serde::{Deserialize, Serialize};
use vivarium_session::{records::Record, storage::SaveSummary};

use super::{Storage, USUAL_MEMORY_MIB, page};
use crate::platform::{BoardContents, UnsavedBoard};

/// A larger board would hold up the page for too long, and would seldom pack small enough.
const MOST_BYTES: usize = 32 << 20;

thread_local! {
    /// The unsaved boards, and whether storage has refused any of them.
    static UNSAVED: RefCell<(Vec<UnsavedBoard>, bool)> = const { RefCell::new((Vec::new(), false)) };
}

#[derive(Serialize, Deserialize)]
struct Label {
    id: u32,
    follows: u32,
    #[serde(rename = "card")]
    summary: String,
}

impl Storage {
    /// Records the boards that are unsaved, oldest first, in case the page is closed.
    pub fn note_unsaved_boards(&self, is_refused: bool, boards: impl FnOnce() -> Vec<UnsavedBoard>) {
        let boards = boards();
        let are_edits_saved = boards.iter().all(|board| !board.is_edited);
        UNSAVED.set((boards, is_refused));
        page::note_boards_changed(are_edits_saved);
    }

    pub fn boards_left_unsaved(&self) -> Vec<UnsavedBoard> {
        let board = |left: page::PageEvent| {
            let Label { id, follows, summary } = serde_json::from_str(&left.text()?).ok()?;
            let summary = SaveSummary::load(summary.as_bytes()).ok()?;
            let contents = BoardContents::Packed(left.bytes()?.as_slice().into());
            Some(UnsavedBoard { id, follows, is_edited: true, summary, contents })
        };
        page::boards_left_unsaved().into_iter().filter_map(board).collect()
    }
}

/// Leaves the unsaved boards for the next launch, and returns whether the page can close without asking.
pub(super) fn leave_boards_for_next_launch() -> bool {
    let (boards, is_refused) = UNSAVED.with_borrow(Clone::clone);
    let mut is_safe = !is_refused;
    for mut board in boards {
        is_safe &= leave(&mut board).is_some() || !board.is_edited;
    }
    is_safe
}

/// Returns `None` if the board is too large, or there is no room for it.
fn leave(board: &mut UnsavedBoard) -> Option<()> {
    if let BoardContents::Unpacked(unpacked) = &mut board.contents {
        let packed = (unpacked.bytes() <= MOST_BYTES).then(|| unpacked.pack(USUAL_MEMORY_MIB << 20))?.ok()?;
        board.take_packed(packed);
    }
    let BoardContents::Packed(file) = &board.contents else { return None };
    let label = Label {
        id: board.id,
        follows: board.follows,
        summary: String::from_utf8(board.summary.to_bytes().ok()?).ok()?,
    };
    page::leave_board(&serde_json::to_string(&label).ok()?, file).then_some(())
}
