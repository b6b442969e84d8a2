//! The desktop's worker: a thread that sleeps until it is lent a runner.

use std::{
    sync::mpsc::{self, Receiver, Sender, TryRecvError},
    time::Instant,
};

use bevy::platform::cell::SyncCell;
use vivarium_core::play::{Reply, Request, Service};

pub(crate) struct Worker {
    requests: Sender<Request>,
    replies: SyncCell<Receiver<Reply>>,
}

impl Default for Worker {
    fn default() -> Self {
        let ((requests, inbox), (outbox, replies)) = (mpsc::channel(), mpsc::channel());
        std::thread::spawn(move || serve(&inbox, &outbox));
        Self { requests, replies: SyncCell::new(replies) }
    }
}

impl Worker {
    /// The thread lives as long as the `Worker`, so this cannot fail.
    pub fn send(&mut self, request: Request) {
        let _ = self.requests.send(request);
    }

    /// What has come since the last call.
    pub fn receive(&mut self) -> Vec<Reply> {
        self.replies.get().try_iter().collect()
    }
}

/// Until the game has closed.
fn serve(inbox: &Receiver<Request>, outbox: &Sender<Reply>) {
    let (mut service, began) = (Service::default(), Instant::now());
    loop {
        let next = if service.is_busy() { inbox.try_recv() } else { inbox.recv().map_err(TryRecvError::from) };
        match next {
            Ok(request) => service.accept(request),
            Err(TryRecvError::Empty) => service.work(|| began.elapsed(), |reply| _ = outbox.send(reply)),
            Err(TryRecvError::Disconnected) => return,
        }
    }
}
