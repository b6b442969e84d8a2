//! What a worker does with a runner that it is lent. The same on a thread and in a Web Worker.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Order, Report, Runner, unbounded::Stages};

/// Stepping gets at least this many times as long as reporting, unless the view has moved.
const STEPPING_SHARE: u32 = 4;

#[derive(Serialize, Deserialize)]
pub enum Request {
    Lend(Box<Runner>, Order),
    /// Each one allows one report, so that pictures are never made faster than they are shown.
    Update(Order),
}

#[derive(Serialize, Deserialize)]
pub enum Reply {
    Report(Box<Report>),
    /// It has reached its goal, and reported on it.
    Returned(Box<Runner>),
}

#[derive(Default)]
pub struct Service {
    runner: Option<Box<Runner>>,
    stages: Stages,
    order: Order,
    report_allowed: bool,
    report_due: Duration,
    /// If so, the new picture comes before the next slice.
    view_has_moved: bool,
}

impl Service {
    /// An update can cross with the runner's return, and then does nothing.
    pub fn accept(&mut self, request: Request) {
        let order = match request {
            Request::Lend(runner, order) => {
                (self.runner, self.report_due) = (Some(runner), Duration::ZERO);
                order
            }
            Request::Update(order) => {
                self.view_has_moved |= self.is_busy() && order.viewport != self.order.viewport;
                order
            }
        };
        if (order.viewport, order.ages) != (self.order.viewport, self.order.ages) {
            self.report_due = Duration::ZERO;
        }
        (self.order, self.report_allowed) = (order, true);
    }

    pub fn is_busy(&self) -> bool {
        self.runner.is_some()
    }

    /// Does one slice, and reports if that is due. `clock` reads the time since any fixed moment.
    pub fn work(&mut self, clock: impl Fn() -> Duration, mut send: impl FnMut(Reply)) {
        let Some(runner) = &mut self.runner else { return };
        let does_work = !std::mem::take(&mut self.view_has_moved);
        if does_work {
            runner.work(&self.order, &mut self.stages, &clock);
        }
        let (is_done, start) = (does_work && runner.is_done(&self.order), clock());
        if (is_done || self.report_allowed && start >= self.report_due)
            && let Some(report) = runner.report_from(&mut self.stages, &self.order)
        {
            send(Reply::Report(Box::new(report)));
            (self.report_allowed, self.report_due) = (false, clock() + clock().saturating_sub(start) * STEPPING_SHARE);
        }
        if let Some(runner) = self.runner.take_if(|_| is_done) {
            send(Reply::Returned(runner));
        }
    }
}
