//! The desktop's workers, which are threads.

use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::{io, time::Instant};

use bevy::platform::cell::SyncCell;
use vivarium_i18n::Translation;
use vivarium_session::SessionError;
use vivarium_session::jobs::{Job, JobEvent};
use vivarium_session::runner::{Reply, Request, Service};

/// A thread, and the messages that it sends back.
struct Thread<In>(SyncCell<Receiver<In>>);

impl<In: Send + 'static> Thread<In> {
    fn spawn(work: impl FnOnce(Sender<In>) + Send + 'static) -> Self {
        let (outbox, inbox) = mpsc::channel();
        super::spawn(move || work(outbox));
        Self(SyncCell::new(inbox))
    }

    /// Appends the messages that have arrived. An error means that the thread has ended.
    fn receive(&mut self, messages: &mut Vec<In>) -> io::Result<()> {
        loop {
            match self.0.get().try_recv() {
                Ok(message) => messages.push(message),
                Err(TryRecvError::Empty) => return Ok(()),
                Err(ended) => return Err(io::Error::other(ended)),
            }
        }
    }
}

/// Each job has a thread of its own, which stops when it next finds that nobody is listening.
pub(in crate::platform) struct JobTransport<T>(Thread<JobEvent<T>>);

impl<T: Send + 'static> JobTransport<T> {
    pub fn start(job: impl Job<Output = T>, memory: u64) -> Self {
        Self(Thread::spawn(move |outbox| job.report_to(memory, |event| outbox.send(event).is_ok())))
    }

    pub fn receive(&mut self) -> Vec<JobEvent<T>> {
        let mut events = Vec::new();
        if self.0.receive(&mut events).is_err() {
            events.push(JobEvent::Done(Err(SessionError::WorkerStopped)));
        }
        events
    }
}

/// A request, and the language that the game is now in.
type Order = (Request, Option<&'static Translation>);

/// A thread that sleeps until it is lent a runner.
pub(in crate::platform) struct StepTransport(Sender<Order>, Thread<Reply>);

impl Default for StepTransport {
    fn default() -> Self {
        let (requests, inbox) = mpsc::channel();
        Self(requests, Thread::spawn(move |outbox| serve(&inbox, &outbox)))
    }
}

impl StepTransport {
    pub fn send(&mut self, request: Request) -> io::Result<()> {
        self.0.send((request, Translation::current())).map_err(|_| io::ErrorKind::BrokenPipe.into())
    }

    pub fn receive(&mut self, replies: &mut Vec<Reply>) -> io::Result<()> {
        self.1.receive(replies)
    }
}

/// Runs until the game has closed.
fn serve(inbox: &Receiver<Order>, outbox: &Sender<Reply>) {
    let (mut service, began) = (Service::default(), Instant::now());
    loop {
        let next = if service.is_busy() { inbox.try_recv() } else { inbox.recv().map_err(TryRecvError::from) };
        match next {
            Ok((request, translation)) => {
                Translation::set(translation);
                service.accept(request);
            }
            Err(TryRecvError::Empty) => service.work(|| began.elapsed(), |reply| _ = outbox.send(reply)),
            Err(TryRecvError::Disconnected) => return,
        }
    }
}
