//! Shares a search's soups between threads.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::{num::NonZero, ops::Range, sync::Mutex, thread, time::Duration};

use vivarium_core::Engine;

use super::{SearchError, SearchReport, SoupSearch, searcher::Searcher};

const LONGEST_BATCH: u64 = 2048;
const MOST_THREADS: usize = 1024;
const POLLING_INTERVAL: Duration = Duration::from_millis(50);

impl SoupSearch {
    /// Runs the soups with these numbers that a report lacks, and adds them to it. The result does not depend on
    /// `threads`, which may be 0 for one on each core.
    ///
    /// `go_on` gets the report many times a second, and returns `false` to stop. The soups that were finished are kept.
    pub fn run(
        &self,
        numbers: Range<u64>,
        threads: usize,
        report: &mut SearchReport,
        go_on: &mut dyn FnMut(&SearchReport) -> bool,
    ) -> Result<(), SearchError> {
        Self::numbers(numbers.end, 0)?;
        report.check_matches(&SearchReport::new(self))?;
        let threads = NonZero::new(threads).or_else(|| thread::available_parallelism().ok()).map_or(1, NonZero::get);
        let mut searcher = Searcher::new(self, &Engine::new(1));
        let missing = report.missing(&self.seed, numbers);
        searcher.check_rule(&mut || go_on(report))?;

        // Short batches leave no thread idle at the end of a short search.
        let count = missing.iter().map(|numbers| numbers.end - numbers.start).sum::<u64>();
        let threads = threads.min(MOST_THREADS).min(count.try_into().unwrap_or(usize::MAX));
        let length = (count / 16 / threads.max(1) as u64).clamp(1, LONGEST_BATCH);
        let batches = missing.into_iter().flat_map(move |all| {
            all.clone().step_by(length as usize).map(move |first| first..all.end.min(first + length))
        });
        let queue = Queue {
            batches: Mutex::new(Box::new(batches)),
            least_lifespan: report.least_long_life().into(),
            is_stopped: false.into(),
        };
        if threads > 1 {
            self.share(&queue, threads, report, go_on)?;
        }
        // This also takes over if no thread could be started.
        let mut batch = 0..0;
        while queue.refill(&mut batch) {
            let part = searcher.search(&mut batch, report.least_long_life(), &mut || queue.go_on(go_on(report)));
            report.merge(part)?;
        }
        Ok(())
    }

    fn share(
        &self,
        queue: &Queue,
        threads: usize,
        report: &mut SearchReport,
        go_on: &mut dyn FnMut(&SearchReport) -> bool,
    ) -> Result<(), SearchError> {
        thread::scope(|scope| {
            let (sender, parts) = mpsc::sync_channel(threads);
            for sender in std::iter::repeat_n(sender, threads) {
                _ = thread::Builder::new().spawn_scoped(scope, move || {
                    let (mut searcher, mut batch) = (Searcher::new(self, &Engine::new(1)), 0..0);
                    while queue.refill(&mut batch) {
                        let part =
                            searcher.search(&mut batch, queue.least_lifespan.load(Relaxed), &mut || queue.go_on(true));
                        queue.go_on(sender.send(part).is_ok());
                    }
                });
            }
            loop {
                match parts.recv_timeout(POLLING_INTERVAL) {
                    Ok(part) => report.merge(part)?,
                    Err(RecvTimeoutError::Timeout) => {}
                    Err(RecvTimeoutError::Disconnected) => return Ok(()),
                }
                queue.least_lifespan.store(report.least_long_life(), Relaxed);
                queue.go_on(go_on(report));
            }
        })
    }
}

struct Queue {
    batches: Mutex<Box<dyn Iterator<Item = Range<u64>> + Send>>,
    /// A soup that settles sooner than this cannot be among the longest-lived.
    least_lifespan: AtomicU64,
    is_stopped: AtomicBool,
}

impl Queue {
    /// Replaces a batch that is finished with the next. Returns whether there are soups to run.
    fn refill(&self, batch: &mut Range<u64>) -> bool {
        if batch.is_empty() {
            *batch = self.batches.lock().ok().and_then(|mut batches| batches.next()).unwrap_or_default();
        }
        self.go_on(true) && !batch.is_empty()
    }

    /// Stops the search unless it `is_wanted`, and returns whether it is still going.
    fn go_on(&self, is_wanted: bool) -> bool {
        if !is_wanted {
            self.is_stopped.store(true, Relaxed);
        }
        !self.is_stopped.load(Relaxed)
    }
}
