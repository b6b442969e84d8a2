//! Runs a job on a copy of the board, while later Actions wait for it.

use bevy::{ecs::system::RunSystemOnce, prelude::*};
use serde::de::DeserializeOwned;
use vivarium_core::Project;
use vivarium_session::{history::Need, jobs::Job};

use super::Editor;
use crate::{platform::JobRunner, prelude::*, simulation::Board};

#[derive(Resource, Default)]
pub(crate) struct BoardJob(Option<(&'static str, Box<dyn Running>)>);

/// A job of any kind, with the system that receives its result.
trait Running: Send + Sync {
    fn progress(&self) -> Option<f32>;
    fn finish(&mut self, world: &mut World) -> Result<Result, Busy>;
}

type Then<T> = Box<dyn FnOnce(&mut World, Result<T, SessionError>) -> Result + Send + Sync>;

struct Started<T> {
    runner: JobRunner<T>,
    /// Why the board could not be copied, if that is what happened instead.
    refusal: Option<SessionError>,
    then: Option<Then<T>>,
}

impl<T: DeserializeOwned + Send + Sync + 'static> Running for Started<T> {
    fn progress(&self) -> Option<f32> {
        self.runner.progress()
    }

    fn finish(&mut self, world: &mut World) -> Result<Result, Busy> {
        let result = self.refusal.take().map(Err).or_else(|| self.runner.take()).ok_or(Busy)?;
        Ok(self.then.take().map_or(Ok(()), |then| then(world, result)))
    }
}

impl BoardJob {
    pub fn is_busy(&self) -> bool {
        self.0.is_some()
    }

    /// Returns the job's description and the share of it that is done, once that is worth showing.
    pub fn progress(&self) -> Option<(&'static str, f32)> {
        self.0.as_ref().and_then(|(doing, job)| Some((*doing, job.progress()?)))
    }
}

/// Passes any finished job's result to its system, and returns whether no job is left.
pub(crate) fn finish_job(world: &mut World) -> Result<bool> {
    // That system may want to change the board at once.
    if world.resource::<BoardJob>().0.is_none() || world.resource_mut::<Board>().settle().is_err() {
        return Ok(world.resource::<BoardJob>().0.is_none());
    }
    let Some((doing, mut job)) = world.resource_mut::<BoardJob>().0.take() else { return Ok(true) };
    match job.finish(world) {
        Ok(handled) => handled?,
        Err(Busy) => world.resource_mut::<BoardJob>().0 = Some((doing, job)),
    }
    let is_done = world.resource::<BoardJob>().0.is_none();
    if is_done {
        world.resource_mut::<Board>().resume();
    }
    Ok(is_done)
}

impl Editor<'_> {
    /// Pauses, and copies the board as it is on screen.
    pub fn project(&mut self) -> Result<Result<Project, SessionError>, Busy> {
        let project = self.board.edit(|runner| runner.project(Need::StartAndPresent))??;
        Ok(project.map(|project| Project { notes: (*self.history.metadata.notes).clone(), ..project }))
    }

    /// Starts a job. No later Action is applied until the system `then` has had its result, with the board available.
    pub fn start_job<J: Job, Marker>(
        &mut self,
        doing: &'static str,
        job: Result<J, SessionError>,
        then: impl IntoSystem<In<Result<J::Output, SessionError>>, (), Marker> + Send + Sync + 'static,
    ) {
        let mut runner = JobRunner::default();
        let refusal = job.map(|job| runner.start(job, self.settings.memory_bytes())).err();
        let then: Then<J::Output> =
            Box::new(|world, result| Ok(world.run_system_once_with(then, result).map_err(|it| it.to_string())?));
        self.job.0 = Some((doing, Box::new(Started { runner, refusal, then: Some(then) })));
    }

    /// Runs a job, and lets `then` change the board with its result. A light job is done before this returns.
    pub(super) fn edit_by<J: Job>(
        &mut self,
        doing: &'static str,
        job: Result<J, SessionError>,
        then: impl FnOnce(&mut Editor, J::Output) -> Result<(), Busy> + Send + Sync + 'static,
    ) -> Result<(), Busy> {
        self.board.settle()?;
        let mut then = Some(then);
        let mut finish = move |editor: &mut Editor, outcome: Result<J::Output, SessionError>| match outcome {
            Ok(output) => then.take().map_or(Ok(()), |then| then(editor, output)),
            Err(error) => {
                editor.notice.warn(tr!("editing-nothing-changed", error = error.to_string()));
                Ok(())
            }
        };
        match job {
            Ok(job) if job.is_light() => {
                let outcome = job.run(self.settings.memory_bytes(), &mut |_| true);
                finish(self, outcome)
            }
            job => {
                // The board is available by then, so it cannot be busy.
                self.start_job(doing, job, move |In(outcome), mut editor: Editor| _ = finish(&mut editor, outcome));
                Ok(())
            }
        }
    }

    /// Stops a jump, a replay or a job.
    pub fn cancel(&mut self) {
        self.board.cancel();
        self.job.0 = None;
    }
}
