//! Runs one analysis of the board at a time, in the background.

use std::time::Duration;

use serde::de::DeserializeOwned;
use vivarium_core::Project;
use vivarium_session::{SessionError, history::Need, jobs::Job};

use crate::{editing::Editor, platform::JobRunner};

/// A running board gets this many times as long to itself as the last answer took.
const PLAYING_SHARE: u32 = 4;
/// An answer this quick needs no rest after it.
const NEGLIGIBLE: Duration = Duration::from_millis(50);

/// A background analysis. `Q` is what is asked, and `T` is what is found.
pub(crate) struct AnalysisTask<Q, T> {
    job: JobRunner<T>,
    state: State<Q>,
    began: Option<Duration>,
    rests_until: Duration,
}

#[derive(Clone, Copy)]
enum State<Q> {
    Idle,
    /// The question is waiting for a copy of the board.
    Wanted(Q),
    /// The question is being answered, for this generation.
    Asked(Q, u128),
}

pub(crate) struct Finding<Q, T> {
    pub question: Q,
    pub generation: u128,
    pub found: Result<T, SessionError>,
}

impl<Q, T> Default for AnalysisTask<Q, T> {
    fn default() -> Self {
        Self { job: JobRunner::default(), state: State::Idle, began: None, rests_until: Duration::ZERO }
    }
}

impl<Q: Copy, T: DeserializeOwned + Send + 'static> AnalysisTask<Q, T> {
    pub fn is_busy(&self) -> bool {
        self.question().is_some()
    }

    /// Returns the question that is being answered.
    pub(super) fn question(&self) -> Option<Q> {
        if let State::Wanted(question) | State::Asked(question, _) = self.state { Some(question) } else { None }
    }

    /// Returns the share of the job's budget that is used, once that is worth showing.
    pub fn progress(&self) -> Option<f32> {
        self.job.progress()
    }

    pub(super) fn ask(&mut self, question: Q) {
        *self = Self { state: State::Wanted(question), ..Self::default() };
    }

    /// Asks a question that nobody is waiting on, after a rest so that it takes only a share of a running board's time.
    pub(super) fn ask_once_rested(&mut self, question: Q, now: Duration) {
        if !self.is_busy() && now >= self.rests_until {
            self.ask(question);
        }
    }

    pub(super) fn cancel(&mut self) {
        *self = Self::default();
    }

    /// Call once a frame. `job_for` makes the job, once there is a copy of the board.
    pub(super) fn poll<J: Job<Output = T>>(
        &mut self,
        editor: &mut Editor,
        need: Need,
        now: Duration,
        job_for: impl FnOnce(Project, Q) -> J,
    ) -> Option<Finding<Q, T>> {
        if !editor.board.is_running() {
            self.rests_until = Duration::ZERO;
        }
        if let State::Wanted(question) = self.state {
            self.began.get_or_insert(now);
            match editor.board.project(need).ok()? {
                Ok(project) => {
                    self.state = State::Asked(question, project.now.generation);
                    self.job.start(job_for(project, question), editor.settings.memory_bytes());
                }
                Err(error) => return Some(self.finish(question, editor.board.status().generation, Err(error), now)),
            }
        }
        let State::Asked(question, generation) = self.state else { return None };
        self.job.take().map(|found| self.finish(question, generation, found, now))
    }

    fn finish(
        &mut self,
        question: Q,
        generation: u128,
        found: Result<T, SessionError>,
        now: Duration,
    ) -> Finding<Q, T> {
        let cost = now - self.began.unwrap_or(now);
        *self = Self { rests_until: now + cost.saturating_sub(NEGLIGIBLE) * PLAYING_SHARE, ..Self::default() };
        Finding { question, generation, found }
    }
}
