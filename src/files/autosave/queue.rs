//! Packs boards and adds them to the catalogue, one at a time. One that storage refuses is held until it can be stored.

use std::{collections::VecDeque, io};

use vivarium_core::Blob;
use vivarium_session::jobs::PackBoard;
use vivarium_session::storage::{CatalogueChange, SaveSummary};

use crate::files::MyBoards;
use crate::files::my_boards::{ChangedCatalogue, SaveChain};
use crate::platform::{BoardContents, JobRunner, Pending, Storage, UnsavedBoard};
use crate::saved::Refusal;

/// A board to save. It gets its ids from its chain when they are needed.
#[derive(Clone)]
pub(super) struct Save {
    pub chain: usize,
    pub board: UnsavedBoard,
}

#[derive(Default)]
pub(super) struct SaveQueue {
    /// This list and the next are oldest first. Only the save under way may share its chain with another.
    refused: Vec<Save>,
    waiting: VecDeque<Save>,
    under_way: Option<UnderWay>,
    job: JobRunner<(Blob, SaveSummary)>,
    /// Why the last refused save was refused, while any is held.
    pub refusal: Option<Refusal>,
}

struct UnderWay {
    save: Save,
    step: Step,
    /// The step's change to the catalogue, once it has been asked for.
    change: Option<ChangedCatalogue>,
}

#[derive(Clone, Copy, PartialEq)]
enum Step {
    Storing,
    /// Storage was full.
    MakingRoom,
    StoringAgain,
}

impl SaveQueue {
    pub fn is_busy(&self) -> bool {
        !self.waiting.is_empty() || self.under_way.is_some()
    }

    pub fn is_packing(&self) -> bool {
        self.job.is_busy()
    }

    /// Iterates over every queued save, oldest first.
    pub fn saves(&self) -> impl Iterator<Item = &Save> {
        self.refused.iter().chain(self.under_way.as_ref().map(|it| &it.save)).chain(&self.waiting)
    }

    pub fn push(&mut self, mut save: Save) {
        save.board.is_edited |= self.saves().any(|earlier| earlier.chain == save.chain && earlier.board.is_edited);
        self.try_again();
        self.waiting.retain(|earlier| earlier.chain != save.chain);
        self.waiting.push_back(save);
    }

    pub fn try_again(&mut self) {
        self.refused.drain(..).rev().for_each(|save| self.waiting.push_front(save));
    }

    pub fn work(&mut self, boards: &mut MyBoards, storage: &Storage, memory: u64) {
        if self.under_way.is_none() && !boards.is_changing() {
            self.under_way = self.waiting.pop_front().map(|save| UnderWay { save, step: Step::Storing, change: None });
        }
        let Some(outcome) = self.under_way.as_mut().and_then(|it| it.go_on(&mut self.job, boards, storage, memory))
        else {
            return;
        };
        let save = self.under_way.take().map(|it| it.save);
        match outcome {
            Ok(()) if self.refused.is_empty() => (self.refusal, boards.is_full) = (None, false),
            Ok(()) => {}
            Err(refusal) => {
                self.refused.extend(save.filter(|save| self.waiting.iter().all(|later| later.chain != save.chain)));
                boards.is_full = refusal.is_full;
                self.refusal = Some(refusal);
            }
        }
    }
}

impl UnderWay {
    /// Continues the save, and returns the outcome once there is one.
    fn go_on(
        &mut self,
        job: &mut JobRunner<(Blob, SaveSummary)>,
        boards: &mut MyBoards,
        storage: &Storage,
        memory: u64,
    ) -> Option<Result<(), Refusal>> {
        let Save { chain, board } = &mut self.save;
        if let BoardContents::Unpacked(unpacked) = &board.contents {
            if !job.is_busy() {
                job.start(PackBoard { board: (**unpacked).clone() }, memory);
            }
            match job.take()? {
                Ok(packed) => board.take_packed(packed),
                Err(error) => return Some(Err(io::Error::other(error).into())),
            }
        }
        let BoardContents::Packed(file) = &board.contents else { return None };
        self.change.get_or_insert_with(|| {
            let (SaveChain { last, next }, summary) = (boards.chains[*chain], board.summary.clone());
            let save = CatalogueChange::Save { id: next, follows: last, summary, bytes: file.len() as u64 };
            storage.change_boards(save, Some(file.clone()))
        });
        match Pending::finish(&mut self.change)?.map_err(Refusal::from) {
            Ok((catalogue, _)) if self.step == Step::MakingRoom => {
                boards.take_up(catalogue);
                self.step = Step::StoringAgain;
                None
            }
            Ok((catalogue, written)) => {
                boards.take_up(catalogue);
                if let Some(key) = written {
                    boards.chains[*chain] = SaveChain::after(key.id);
                }
                Some(Ok(()))
            }
            Err(refusal) if refusal.is_full && self.step == Step::Storing => {
                self.step = Step::MakingRoom;
                self.change = Some(storage.change_boards(CatalogueChange::MakeRoom, None));
                None
            }
            Err(refusal) => Some(Err(refusal)),
        }
    }
}
