//! The browser's workers, which are Web Workers.

use std::{cell::RefCell, io};

use bevy::log::warn;
use serde::{Serialize, de::DeserializeOwned};
use vivarium_i18n::{Language, Translation};
use vivarium_session::jobs::{Job, JobEvent, JobRequest};
use vivarium_session::runner::{Reply, Request};
use vivarium_session::{SessionError, WorkerCodec};

use super::page;

/// The most bytes of parcels to move in one frame. The rest wait for the next frame.
const BYTES_A_FRAME: u64 = 8 << 20;
/// A worker never gives memory back, so one that has carried more than this is not used for another job.
const MOST_BYTES_KEPT: u64 = 8 << 20;

thread_local! {
    static IDLE: RefCell<Vec<WebWorker>> = const { RefCell::new(Vec::new()) };
}

/// A Web Worker, which ends when this is dropped. An error from it means that it has stopped for good.
struct WebWorker {
    number: u32,
    codec: WorkerCodec,
    language: Language,
    sent: u64,
    received: u64,
}

impl WebWorker {
    fn start(script: &str) -> Self {
        let number = page::start_worker(script);
        Self { number, codec: WorkerCodec::default(), language: Language::English, sent: 0, received: 0 }
    }

    fn send(&mut self, message: &impl Serialize) -> io::Result<()> {
        if self.language != Language::current() {
            self.language = Language::current();
            page::post_language(
                self.number,
                self.language.code(),
                Translation::current().map_or("", Translation::source),
            );
        }
        self.codec.send(message).map_err(io::Error::other)?;
        self.post()
    }

    /// Posts some more of the queued parcels to the worker.
    fn post(&mut self) -> io::Result<()> {
        let most = self.sent + BYTES_A_FRAME;
        while self.sent < most
            && let Some(parcel) = self.codec.next_parcel().map_err(io::Error::other)?
        {
            self.sent += parcel.len() as u64;
            page::post_parcel(self.number, parcel);
        }
        Ok(())
    }

    /// Appends the messages that have arrived since the last call.
    fn receive<T: DeserializeOwned>(&mut self, messages: &mut Vec<T>) -> io::Result<()> {
        let most = self.received + BYTES_A_FRAME;
        while self.received < most
            && let Some(parcel) = page::take_parcel(self.number).map_err(page::io_error)?
        {
            self.received += parcel.len() as u64;
            messages.extend(self.codec.open(&parcel).map_err(io::Error::other)?);
        }
        Ok(())
    }
}

impl Drop for WebWorker {
    fn drop(&mut self) {
        page::stop_worker(self.number);
    }
}

pub(in crate::platform) struct JobTransport<T> {
    worker: io::Result<WebWorker>,
    /// Does the job in the page, if the worker never starts.
    run_here: Option<Box<dyn FnOnce() -> Result<T, SessionError> + Send + Sync>>,
}

impl<T: DeserializeOwned> JobTransport<T> {
    pub fn start<J: Job<Output = T>>(job: J, memory: u64) -> Self {
        let mut worker = IDLE.with_borrow_mut(Vec::pop).unwrap_or_else(|| WebWorker::start("job-worker.js"));
        let request: JobRequest = job.clone().into();
        let run_here =
            move || if J::IS_ESSENTIAL { job.run(memory, &mut |_| true) } else { Err(SessionError::WorkerNotStarted) };
        let run_here: Box<dyn FnOnce() -> _ + Send + Sync> = Box::new(run_here);
        Self { worker: worker.send(&(request, memory)).map(|()| worker), run_here: Some(run_here) }
    }

    pub fn receive(&mut self) -> Vec<JobEvent<T>> {
        let mut events = Vec::new();
        let worker = std::mem::replace(&mut self.worker, Err(io::ErrorKind::BrokenPipe.into()));
        let exchange = |mut worker: WebWorker| {
            let received = worker.post().and_then(|()| worker.receive(&mut events));
            // What has brought a worker down would bring the page down too.
            self.run_here.take_if(|_| worker.received > 0);
            received.map(|()| worker)
        };
        match worker.and_then(exchange) {
            Ok(worker) if !matches!(events.last(), Some(JobEvent::Done(_))) => self.worker = Ok(worker),
            Ok(worker) if worker.sent + worker.received <= MOST_BYTES_KEPT => {
                IDLE.with_borrow_mut(|idle| idle.push(worker))
            }
            Ok(_) => {}
            Err(error) => {
                warn!("A worker has stopped: {error}");
                events.push(JobEvent::Done(
                    self.run_here.take().map_or(Err(SessionError::BrowserOutOfMemory), |run| run()),
                ));
            }
        }
        events
    }
}

/// The connection to the stepping worker, which is started when it is first needed.
#[derive(Default)]
pub(in crate::platform) struct StepTransport(Option<WebWorker>);

impl StepTransport {
    pub fn send(&mut self, request: Request) -> io::Result<()> {
        self.0.get_or_insert_with(|| WebWorker::start("stepper-worker.js")).send(&request)
    }

    pub fn receive(&mut self, replies: &mut Vec<Reply>) -> io::Result<()> {
        self.0.as_mut().map_or(Ok(()), |worker| worker.receive(replies))
    }
}
