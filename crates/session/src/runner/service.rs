//! The worker's side of stepping a runner that is lent to it. It is the same on a thread and in a Web Worker.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Report, Runner, StepRequest};
use crate::history::{Goal, ReplayCache};

/// Stepping gets at least this many times as long as reporting, unless the view has moved.
const STEPPING_SHARE: u32 = 4;
/// The same on the way to a given generation, where arriving matters more than the pictures.
const JUMPING_SHARE: u32 = 30;

#[derive(Serialize, Deserialize)]
pub enum Request {
    Lend(Box<Runner>, StepRequest),
    /// Changes the request. Each update allows one report, so that pictures are never made faster than they are shown.
    Update(StepRequest),
}

#[derive(Serialize, Deserialize)]
pub enum Reply {
    Report(Box<Report>),
    /// The runner comes back, having reached its goal and reported on it.
    Returned(Box<Runner>),
}

#[derive(Default)]
pub struct Service {
    runner: Option<Box<Runner>>,
    cache: ReplayCache,
    step: StepRequest,
    report_allowed: bool,
    report_due: Duration,
    /// Whether the viewport has changed, in which case the new picture comes before the next slice.
    view_has_moved: bool,
}

impl Service {
    /// Handles a request. An update that arrives after the runner was returned does nothing.
    pub fn accept(&mut self, request: Request) {
        let step = match request {
            Request::Lend(runner, step) => {
                self.runner = Some(runner);
                self.report_due = Duration::ZERO;
                step
            }
            Request::Update(step) => {
                self.view_has_moved |= self.is_busy() && step.viewport != self.step.viewport;
                step
            }
        };
        if (step.viewport, step.ages) != (self.step.viewport, self.step.ages) {
            self.report_due = Duration::ZERO;
        }
        (self.step, self.report_allowed) = (step, true);
    }

    pub fn is_busy(&self) -> bool {
        self.runner.is_some()
    }

    /// Does one slice, and reports if that is due. `clock` reads the time since any fixed moment.
    pub fn work(&mut self, clock: impl Fn() -> Duration, mut send: impl FnMut(Reply)) {
        let Some(runner) = &mut self.runner else { return };
        let does_work = !std::mem::take(&mut self.view_has_moved);
        if does_work {
            runner.step(&self.step, &mut self.cache, Some(&clock));
        }
        let (is_done, start) = (does_work && runner.is_done(&self.step), clock());
        if (is_done || self.report_allowed && start >= self.report_due)
            && let Some(report) = runner.refresh_and_report(&mut self.cache, &self.step)
        {
            send(Reply::Report(Box::new(report)));
            let share = if matches!(self.step.goal, Goal::Exactly(_)) { JUMPING_SHARE } else { STEPPING_SHARE };
            self.report_allowed = false;
            self.report_due = clock() + clock().saturating_sub(start) * share;
        }
        if let Some(runner) = self.runner.take_if(|_| is_done) {
            send(Reply::Returned(runner));
        }
    }
}
