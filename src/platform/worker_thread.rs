//! The desktop's worker: a thread that sleeps until it is lent a runner.

use std::{
    sync::mpsc::{self, Receiver, Sender, TryRecvError},
    time::{Duration, Instant},
};

use bevy::platform::cell::SyncCell;
use vivarium_core::play::{Order, Runner};

use super::Reply;

/// Stepping gets at least this many times as long as reporting, unless the view has moved.
const STEPPING_SHARE: u32 = 4;

pub(crate) struct Worker {
    requests: Sender<Request>,
    replies: SyncCell<Receiver<Reply>>,
}

enum Request {
    Lend(Box<Runner>, Order),
    Update(Order),
}

impl Default for Worker {
    fn default() -> Self {
        let ((requests, inbox), (outbox, replies)) = (mpsc::channel(), mpsc::channel());
        std::thread::spawn(move || {
            for request in &inbox {
                // An update can cross with the runner's return, and is then out of date.
                if let Request::Lend(runner, order) = request {
                    serve(runner, order, &inbox, &outbox);
                }
            }
        });
        Self { requests, replies: SyncCell::new(replies) }
    }
}

/// The thread lives as long as the `Worker`, so sending cannot fail.
impl Worker {
    pub fn lend(&mut self, runner: Box<Runner>, order: Order) {
        let _ = self.requests.send(Request::Lend(runner, order));
    }

    /// Each update allows one report, so that pictures are never made faster than they are shown.
    pub fn update(&mut self, order: Order) {
        let _ = self.requests.send(Request::Update(order));
    }

    pub fn receive(&mut self) -> Option<Reply> {
        self.replies.get().try_recv().ok()
    }
}

/// Works until the runner has arrived and gone back, or the game has closed.
fn serve(mut runner: Box<Runner>, mut order: Order, inbox: &Receiver<Request>, outbox: &Sender<Reply>) -> Option<()> {
    let began = Instant::now();
    let (mut report_allowed, mut report_due) = (true, Duration::ZERO);
    while !runner.has_arrived(order.goal) {
        runner.work(&order, || began.elapsed());
        loop {
            match inbox.try_recv() {
                Ok(Request::Update(next) | Request::Lend(_, next)) => {
                    if (next.viewport, next.ages) != (order.viewport, order.ages) {
                        report_due = Duration::ZERO;
                    }
                    (order, report_allowed) = (next, true);
                }
                Err(TryRecvError::Empty) => break,
                Err(TryRecvError::Disconnected) => return None,
            }
        }
        let start = began.elapsed();
        let under_way = !runner.has_arrived(order.goal) && !runner.timeline().is_replaying();
        if under_way && report_allowed && start >= report_due {
            outbox.send(Reply::Report(runner.report(&order))).ok()?;
            (report_allowed, report_due) = (false, began.elapsed() + (began.elapsed() - start) * STEPPING_SHARE);
        }
    }
    outbox.send(Reply::Report(runner.report(&order))).ok()?;
    outbox.send(Reply::Returned(runner)).ok()
}
