//! The worker where there are no threads: it does one slice a frame.

use std::collections::VecDeque;

use bevy::platform::time::Instant;
use vivarium_core::play::{Order, Runner};

use super::Reply;

#[derive(Default)]
pub(crate) struct Worker {
    runner: Option<Box<Runner>>,
    replies: VecDeque<Reply>,
}

impl Worker {
    pub fn lend(&mut self, runner: Box<Runner>, order: Order) {
        self.runner = Some(runner);
        self.update(order);
    }

    pub fn update(&mut self, order: Order) {
        let Some(runner) = &mut self.runner else { return };
        if !runner.has_arrived(order.goal) {
            let began = Instant::now();
            runner.work(&order, || began.elapsed());
        }
        if runner.has_arrived(order.goal) || !runner.timeline().is_replaying() {
            self.replies.push_back(Reply::Report(runner.report(&order)));
        }
        self.replies.extend(self.runner.take_if(|runner| runner.has_arrived(order.goal)).map(Reply::Returned));
    }

    pub fn receive(&mut self) -> Option<Reply> {
        self.replies.pop_front()
    }
}
