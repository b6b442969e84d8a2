//! Owns the board, and lends it to the worker for heavy work.

use std::time::Duration;

use bevy::prelude::*;
use vivarium_core::{Engine, Picture, Project};
use vivarium_session::history::{BoardHistory, CheckpointHistory, Goal, Need};
use vivarium_session::runner::{Reply, Report, Request, Runner, Status, StepRequest};

use super::Speed;
use crate::platform::{self, Worker};
use crate::prelude::*;

/// The cells of a grid, or the live cells of a plane, that add a second to [`Board::idle_delay`].
const GRID_CELLS_A_SECOND: f64 = 64e6;
const LIVE_CELLS_A_SECOND: f64 = 4e6;
const LONGEST_IDLE_SECONDS: f64 = 5.0;

#[derive(Resource)]
pub(crate) struct Board {
    /// The runner, or `None` while the worker has it.
    runner: Option<Box<Runner>>,
    worker: Worker,
    motion: Motion,
    /// Whether it is to run on once the edit under way is done.
    resumes: bool,
    /// The generation to go to. It is `Exactly` from the moment that a paused board's generation is known.
    goal: Goal,
    /// Why the board last stopped by itself, until the player is told.
    error: Option<SessionError>,
    /// Whether something has asked for the runner in this frame, so that the worker should hand it back.
    is_wanted: bool,
    /// What the screen last asked for.
    request: StepRequest,
    status: Status,
    rule: Automaton,
    picture: Option<Picture>,
}

#[derive(Clone, Copy, PartialEq)]
enum Motion {
    Paused,
    /// Running at the chosen speed, with the generation at which it pauses by itself.
    Running(Option<u128>),
    Jumping {
        from: u128,
        to: u128,
    },
}

impl Board {
    /// Creates a paused board under Conway's rule.
    pub fn new(grid: Grid) -> Self {
        let runner = Runner::new(BoardHistory::of_grid(grid, Automaton::LIFE), Engine::new(1));
        Self {
            status: runner.status(Cell::default()),
            rule: Automaton::LIFE,
            runner: Some(Box::new(runner)),
            worker: Worker::default(),
            motion: Motion::Paused,
            resumes: false,
            goal: Goal::Exactly(0),
            error: None,
            is_wanted: false,
            request: StepRequest::default(),
            picture: None,
        }
    }

    /// Returns the status that was last reported.
    pub fn status(&self) -> Status {
        self.status
    }

    pub fn rule(&self) -> &Automaton {
        &self.rule
    }

    /// Returns how long to put off background work that nobody asked for. On a large board it would compete with play.
    pub fn idle_delay(&self) -> Duration {
        let of_plane = self.status.population as f64 / LIVE_CELLS_A_SECOND;
        let seconds = self.status.topology.size().map_or(of_plane, |size| size.area() as f64 / GRID_CELLS_A_SECOND);
        Duration::from_secs_f64(seconds.min(LONGEST_IDLE_SECONDS))
    }

    /// Returns whether the board is running. A jump counts, so that Pause stops it.
    pub fn is_running(&self) -> bool {
        self.motion != Motion::Paused
    }

    /// Returns whether it is running at the chosen speed, rather than jumping.
    pub fn is_paced(&self) -> bool {
        matches!(self.motion, Motion::Running(_))
    }

    /// Returns the generations that a jump began at and is going to.
    pub fn jump(&self) -> Option<(u128, u128)> {
        if let Motion::Jumping { from, to } = self.motion { Some((from, to)) } else { None }
    }

    pub fn jump_to(&mut self, generation: u128) {
        let to = generation.max(self.status.first_generation);
        self.set_motion(Motion::Jumping { from: self.status.generation, to }, Goal::Exactly(to));
    }

    pub fn run(&mut self) {
        self.set_motion(Motion::Running(None), Goal::AtLeast(self.status.generation));
    }

    /// Returns whether it is running, or has stopped only for an edit.
    pub fn is_in_run(&self) -> bool {
        self.is_running() || self.resumes
    }

    /// Call before an edit that is to land in the run, if there is one.
    pub fn interrupt(&mut self) {
        self.resumes |= self.is_paced();
    }

    /// Call once that edit is done.
    pub fn resume(&mut self) {
        if std::mem::take(&mut self.resumes) && !self.is_running() {
            self.run();
        }
    }

    /// Makes this run pause at a generation, going back to it if needed.
    pub fn stop_at(&mut self, generation: Option<u128>) {
        if let Motion::Running(stop) = &mut self.motion {
            *stop = generation;
        }
    }

    pub fn pause(&mut self) {
        let goal = match self.motion {
            Motion::Paused => self.goal,
            Motion::Running(_) => Goal::AtLeast(self.status.generation),
            Motion::Jumping { .. } => Goal::Here,
        };
        self.set_motion(Motion::Paused, goal);
    }

    /// Stops a jump or a replay at whichever generation it has reached.
    pub fn cancel(&mut self) {
        self.resumes = false;
        self.set_motion(Motion::Paused, Goal::Here);
    }

    fn set_motion(&mut self, motion: Motion, goal: Goal) {
        self.motion = motion;
        self.goal = goal;
        self.pin_generation();
    }

    /// Pauses and moves by some generations. It is busy until the worker has said where it stopped.
    pub fn step(&mut self, generations: i128) -> Result<(), Busy> {
        self.pause();
        let Goal::Exactly(from) = self.goal else { return Err(Busy) };
        self.goal = Goal::Exactly(from.saturating_add_signed(generations).max(self.status.first_generation));
        Ok(())
    }

    pub fn take_error(&mut self) -> Option<SessionError> {
        self.error.take()
    }

    pub fn is_lent(&self) -> bool {
        self.runner.is_none()
    }

    /// Returns the board, if the worker does not have it.
    pub fn history(&self) -> Option<&BoardHistory> {
        self.runner.as_ref().map(|runner| runner.history())
    }

    /// Returns the cells of a small board without waiting, since the worker almost never has such a board.
    pub fn peek(&self) -> Option<&CheckpointHistory> {
        self.history()?.checkpointed()
    }

    /// Returns the runner, without pausing. If the worker has it, this asks for it back and returns `Busy`.
    pub fn fetch(&mut self) -> Result<&mut Runner, Busy> {
        self.step_if_light();
        let is_running = self.is_running();
        let runner = self.runner.as_deref_mut().filter(|runner| is_running || runner.has_arrived(self.goal));
        self.is_wanted = runner.is_none();
        runner.ok_or(Busy)
    }

    /// Fetches the cells of a lesson or a design.
    pub fn cells(&mut self) -> Result<&CheckpointHistory, Busy> {
        self.fetch()?.history().checkpointed().ok_or(Busy)
    }

    /// Copies the board as a project, without pausing.
    pub fn project(&mut self, need: Need) -> Result<Result<Project, SessionError>, Busy> {
        let watched = self.request.watched;
        self.status = self.fetch()?.status(watched);
        self.fetch()?.project(need)
    }

    /// Pauses, and lets `change` work on the runner.
    pub fn edit<T>(&mut self, change: impl FnOnce(&mut Runner) -> T) -> Result<T, Busy> {
        self.pause();
        let watched = self.request.watched;
        let runner = self.fetch()?;
        let outcome = change(runner);
        (self.status, self.rule) = (runner.status(watched), runner.history().automaton());
        self.goal = Goal::Exactly(self.status.generation);
        Ok(outcome)
    }

    /// Pauses, and returns the status once the worker has handed the board back.
    pub fn settle(&mut self) -> Result<Status, Busy> {
        self.edit(|_| ()).map(|()| self.status)
    }

    /// Exchanges one frame's messages with the worker, for when no more frames will run.
    pub fn pump(&mut self) {
        self.dispatch(self.request);
        self.collect();
    }

    /// Makes the revision later than another board's.
    pub fn revise_after(&mut self, revision: u64) {
        self.status.revision = self.status.revision.max(revision) + 1;
        if let Some(runner) = &mut self.runner {
            runner.revision = self.status.revision;
        }
    }

    /// Requests a new picture, for when the screen has been showing another board.
    pub fn picture_again(&mut self) {
        if let Some(runner) = &mut self.runner {
            runner.forget_picture();
        }
    }

    pub fn has_picture(&self) -> bool {
        self.picture.is_some()
    }

    /// Takes the newest picture, if there is one that has not been taken.
    pub fn take_picture(&mut self) -> Option<Picture> {
        self.picture.take()
    }

    /// Moves a run's goal on by some generations, up to the backlog that its speed allows.
    pub(super) fn run_on(&mut self, generations: u64, speed: Speed) {
        let here = self.history().map_or(self.status.generation, BoardHistory::generation);
        let goal =
            (self.goal.between(here, here) + u128::from(generations)).min(here + u128::from(speed.max_backlog()));
        let goal = goal - goal % u128::from(speed.stride());
        match self.motion {
            Motion::Running(Some(stop)) if stop <= goal => self.set_motion(Motion::Paused, Goal::Exactly(stop)),
            _ => self.goal = Goal::AtLeast(goal),
        }
        self.step_if_light();
    }

    pub fn collect(&mut self) {
        for reply in self.worker.receive() {
            match reply {
                Reply::Report(report) => self.accept(*report),
                Reply::Returned(runner) => self.take_back(runner),
            }
        }
        self.pin_generation();
    }

    /// Meets the request here if that is light work, and otherwise gives it to the worker.
    pub fn dispatch(&mut self, request: StepRequest) {
        self.request = request;
        self.step_if_light();
        let is_wanted = std::mem::take(&mut self.is_wanted);
        let goal = if is_wanted && self.is_running() { Goal::AtLeast(0) } else { self.goal };
        // A jump is waited for, so it takes every core. Otherwise one is left for the window.
        let threads = (platform::cores() - usize::from(self.jump().is_none())).max(1);
        let request = StepRequest { goal, is_wanted, threads, ..request };
        match self.runner.take() {
            Some(mut runner) if runner.has_arrived(goal) && runner.is_quick_to_report(&request) => {
                self.accept(runner.report(&request));
                self.take_back(runner);
            }
            Some(runner) => self.worker.send(Request::Lend(runner, request)),
            None => self.worker.send(Request::Update(request)),
        }
    }

    fn step_if_light(&mut self) {
        if let Some(runner) = &mut self.runner {
            runner.arrive_if_near(&StepRequest { goal: self.goal, ..self.request });
        }
    }

    fn take_back(&mut self, mut runner: Box<Runner>) {
        if let Some(error) = runner.take_error() {
            self.cancel();
            self.error = Some(error);
        } else if self.jump().is_some() && runner.has_arrived(self.goal) {
            self.motion = Motion::Paused;
        }
        self.runner = Some(runner);
    }

    fn pin_generation(&mut self) {
        if let Some(history) = self.history().filter(|_| !self.is_paced()) {
            self.goal = Goal::Exactly(self.goal.between(0, history.generation()));
        }
    }

    fn accept(&mut self, report: Report) {
        self.status = report.status;
        self.picture = report.picture.or(self.picture.take());
    }
}
