//! Going back to a run's start: recalling it, pinning it, and editing it while a later generation follows.

use std::sync::Arc;

use bevy::prelude::*;
use vivarium_core::Project;
use vivarium_session::{
    LAST_GENERATION,
    runner::{Status, StepRequest},
};

use super::{BoardMetadata, Editor};
use crate::{prelude::*, simulation::Board};

/// The generation that is shown if the run has not left its start, and has no bookmark.
const USUAL_DISTANCE: u128 = 30;
const MOST_BOOKMARKS: usize = 24;

/// The later generation that is shown while the start is being edited.
#[derive(Resource, Default, Deref)]
pub(crate) struct Tweak(Option<Rerun>);

/// A copy of the board, which is run again after each edit.
pub(crate) struct Rerun {
    pub board: Board,
    /// How many generations after the start it shows.
    pub distance: u128,
    /// The slot of the board that it copies.
    slot: u32,
    /// The revision and distance that it was last sent off for.
    copied: Option<(u64, u128)>,
}

impl Tweak {
    pub fn end(&mut self) {
        self.0 = None;
    }

    /// Returns how many generations after the start it shows, if a tweak is under way.
    pub fn distance(&self) -> Option<u128> {
        self.0.as_ref().map(|rerun| rerun.distance)
    }

    pub fn board_mut(&mut self) -> Option<&mut Board> {
        self.0.as_mut().map(|rerun| &mut rerun.board)
    }

    /// Returns whether the copy has yet to reach the generation that it is to show.
    pub fn is_busy(&self) -> bool {
        self.0.as_ref().is_some_and(|it| it.copied.is_none() || it.board.is_running() || it.board.is_lent())
    }

    /// Call once a frame. It ends if the board has left its start, or another has taken its place.
    pub fn follow(&mut self, start: &Board, metadata: &BoardMetadata, request: StepRequest) {
        let status = start.status();
        self.0.take_if(|rerun| rerun.slot != metadata.slot || status.generation != status.first_generation);
        let Some(rerun) = &mut self.0 else { return };
        if rerun.copied.is_none_or(|(revision, _)| revision != status.revision) {
            let copy = start.history().and_then(|it| rerun.board.edit(|runner| runner.replace(it.clone())).ok());
            rerun.copied = copy.map(|()| (status.revision, u128::MAX));
        }
        if let Some((_, distance)) = rerun.copied.as_mut().filter(|(_, distance)| *distance != rerun.distance) {
            *distance = rerun.distance;
            rerun.board.jump_to(status.first_generation + rerun.distance);
        }
        rerun.board.dispatch(StepRequest { ages: false, is_centred: false, hold_picture: false, ..request });
    }
}

pub(super) fn collect_from_worker(mut tweak: ResMut<Tweak>, mut notice: ResMut<Notice>, mut redraw: Redraw) {
    redraw.request_if(tweak.is_busy());
    let Some(board) = tweak.board_mut() else { return };
    board.collect();
    if let Some(error) = board.take_error() {
        notice.warn(tr!("editing-stopped", cause = error.to_string()));
    }
}

impl BoardMetadata {
    /// Returns the pinned start, if the board no longer comes from it.
    pub fn pin_to_recall(&self) -> Option<&Project> {
        self.pinned.as_deref().filter(|_| !self.starts_at_pin)
    }

    /// Returns a copy of this board as it is to be shared.
    pub fn moment_of(&self, project: Project, moment: SharedMoment) -> Project {
        let start = self.pin_to_recall().unwrap_or(&project);
        match moment {
            SharedMoment::Start => {
                Project { notes: project.notes.clone(), now: start.start().clone(), initial: None, ..start.clone() }
            }
            SharedMoment::Now => project,
        }
    }

    /// Returns whether the board is no longer as it is at its start.
    pub fn has_left_start(&self, board: Status) -> bool {
        board.generation > board.first_generation || self.pin_to_recall().is_some()
    }
}

impl Editor<'_> {
    /// Goes back to the start. A lesson does so all the time, so there it is not an undo step: Undo is for its cells.
    pub(super) fn recall(&mut self) -> Result<(), Busy> {
        let can_recall = self.board.settle()?.can_recall;
        let is_lesson = self.constraints.is_lesson();
        let pinned = self.history.metadata.pin_to_recall().cloned();
        if !can_recall && pinned.is_none() && !is_lesson {
            return Ok(());
        }
        self.board.edit(|runner| {
            if !is_lesson {
                self.history.record_run(runner.history());
            }
            runner.replace(pinned.clone().map_or_else(|| runner.history().recalled(), Into::into));
        })?;
        if pinned.is_some() {
            self.history.metadata.select(None);
            self.history.metadata.starts_at_pin = true;
        } else if let Some(cleared) = self.history.metadata.cleared.take() {
            self.history.metadata = BoardMetadata { floating: None, ..*cleared };
        }
        if self.tweak.is_none() {
            self.restore_viewpoint(self.history.metadata.extras.start_viewpoint);
        }
        Ok(())
    }

    pub(super) fn toggle_pin(&mut self) -> Result<(), Busy> {
        if self.history.metadata.pinned.is_none() {
            return self.pin();
        }
        // Unpinning may drop the only copy of that start, so Undo brings it back.
        self.board.edit(|runner| self.history.record_run(runner.history()))?;
        self.history.metadata.pinned = None;
        Ok(())
    }

    fn pin(&mut self) -> Result<(), Busy> {
        match self.project()? {
            Ok(project) => {
                let (now, metadata) = (project.start().clone(), &mut self.history.metadata);
                metadata.pinned = Some(Arc::new(Project { now, initial: None, ..project }));
                metadata.starts_at_pin = true;
                metadata.is_worked_on = true;
            }
            Err(error) => self.notice.warn(tr!("editing-not-pinned", error = error.to_string())),
        }
        Ok(())
    }

    pub(super) fn toggle_bookmark(&mut self) {
        let status = self.board.status();
        let generation = status.generation + self.tweak.distance().unwrap_or(0);
        let generation = generation.min(LAST_GENERATION) as u64;
        let metadata = &mut self.history.metadata;
        let bookmarks = &mut metadata.extras.bookmarks;
        match bookmarks.binary_search(&generation) {
            Ok(index) => _ = bookmarks.remove(index),
            Err(_) if bookmarks.len() >= MOST_BOOKMARKS => {
                self.notice.warn(tr!("editing-too-many-bookmarks", count = MOST_BOOKMARKS));
            }
            Err(index) => {
                bookmarks.insert(index, generation);
                metadata.is_worked_on = true;
            }
        }
    }

    pub(super) fn toggle_tweak(&mut self) -> Result<(), Busy> {
        if let Some(distance) = self.tweak.distance() {
            self.finish_tweak()?;
            let generation = self.board.status().first_generation + distance;
            self.board.jump_to(generation);
            return Ok(());
        }
        let status = self.board.settle()?;
        let bookmark = self.history.metadata.extras.bookmarks.last().map(|&it| u128::from(it));
        let distances = [Some(status.generation), bookmark].into_iter().flatten();
        let mut distances = distances.map(|generation| generation.saturating_sub(status.first_generation));
        let distance = distances.find(|&distance| distance > 0).unwrap_or(USUAL_DISTANCE);
        let board = Board::new(Grid::new(Size::clamped(1, 1), Edges::Finite));
        self.tweak.0 = Some(Rerun { board, distance, slot: self.history.metadata.slot, copied: None });
        // An empty board's start would be that of the world that was cleared.
        if self.history.metadata.has_left_start(status) {
            self.recall()?;
        }
        Ok(())
    }

    /// Ends a tweak. If the start was pinned, the pin moves to the edited one.
    fn finish_tweak(&mut self) -> Result<(), Busy> {
        if self.history.metadata.pin_to_recall().is_some() {
            self.pin()?;
        }
        self.tweak.end();
        Ok(())
    }

    /// Lets the controls for time choose the generation that is shown. Returns whether that used up the Action.
    pub(super) fn act_in_tweak(&mut self, action: &BoardAction) -> Result<bool, Busy> {
        let first = self.board.status().first_generation;
        let Some(Rerun { distance, .. }) = &mut self.tweak.0 else { return Ok(false) };
        match *action {
            BoardAction::Step => *distance += 1,
            BoardAction::StepBack => *distance = distance.saturating_sub(1),
            BoardAction::GoToGeneration(generation) => *distance = generation.saturating_sub(first),
            BoardAction::RunOrPause => return self.finish_tweak().map(|()| false),
            _ => return Ok(false),
        }
        Ok(true)
    }
}
