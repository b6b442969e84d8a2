//! Copies of a logged board's present and initial cells, which the worker makes when the game asks.

use serde::{Deserialize, Serialize};
use vivarium_core::Project;
use vivarium_core::formats::{Moment, StoredCells};

use super::edit_log::{EditId, EditLog};
use super::{Need, Strategy};
use crate::{Busy, SessionError};

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Copies {
    /// The copies, each with the state that it is of. Only those of one log's present and start are kept.
    made: Vec<((EditId, u128), Result<StoredCells, SessionError>)>,
    pub(super) request: CopyRequest,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub(super) enum CopyRequest {
    #[default]
    None,
    Asked,
    /// The last slice of work finished what was asked.
    JustAnswered,
}

impl Copies {
    pub fn is_asked(&self) -> bool {
        self.request == CopyRequest::Asked
    }

    pub fn has_just_answered(&self) -> bool {
        self.request == CopyRequest::JustAnswered
    }

    pub(super) fn project(&mut self, log: &EditLog, need: Need) -> Result<Result<Project, SessionError>, Busy> {
        let first = self.get(log, log.first_generation());
        if let (Need::Start, Some(Ok(first))) = (need, &first) {
            return Ok(Ok(log.project_of(first.clone(), first.clone())));
        }
        // The worker has to come back to the present anyway, so it may as well copy both.
        let (Some(first), Some(now)) = (first, self.get(log, log.generation)) else {
            self.request = CopyRequest::Asked;
            return Err(Busy);
        };
        self.request = CopyRequest::None;
        // A failure is reported only once, since there may be more memory the next time.
        if first.is_err() || now.is_err() {
            self.made.clear();
        }
        Ok(first.and_then(|first| Ok(log.project_of(first, now?))))
    }

    /// Returns the generation to copy next. The start comes first, so that the board is left at the present.
    pub(super) fn lacking(&self, log: &EditLog) -> Option<u128> {
        [log.first_generation(), log.generation].into_iter().find(|&at| self.get(log, at).is_none())
    }

    pub(super) fn put(&mut self, log: &EditLog, generation: u128, cells: Result<StoredCells, SessionError>) {
        let (id, _) = log.state();
        self.made.retain(|(state, _)| [log.state(), (id, log.first_generation())].contains(state));
        self.made.push(((id, generation), cells));
    }

    fn get(&self, log: &EditLog, generation: u128) -> Option<Result<Moment, SessionError>> {
        let made = self.made.iter().find(|(state, _)| *state == (log.state().0, generation));
        let cells = log.known_at(generation).cloned().map(Ok).or(made.map(|(_, cells)| cells.clone()))?;
        Some(cells.map(|cells| Moment { generation, cells }))
    }
}
