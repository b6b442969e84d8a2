//! The answer to an asynchronous request to the system.

use std::sync::mpsc::{self, Receiver};

use bevy::platform::cell::SyncCell;

pub(crate) struct Pending<T>(SyncCell<Receiver<T>>);

impl<T: Send> Pending<T> {
    /// Creates a pending answer and the function that supplies it, which also wakes the game.
    pub(super) fn new() -> (Self, impl FnOnce(T) + Send) {
        let (sender, receiver) = mpsc::channel();
        (Self(SyncCell::new(receiver)), move |answer| {
            // The receiver may already have been dropped.
            let _ = sender.send(answer);
            super::sleep::wake();
        })
    }

    pub fn ready(answer: T) -> Self {
        let (pending, give) = Self::new();
        give(answer);
        pending
    }

    /// Takes the answer, if it has arrived.
    pub fn take(&mut self) -> Option<T> {
        self.0.get().try_recv().ok()
    }

    /// Takes the answer to a request, if there is one and it has arrived, and then forgets the request.
    pub fn finish(request: &mut Option<Self>) -> Option<T> {
        request.as_mut()?.take().inspect(|_| *request = None)
    }

    /// Works like [`Pending::finish`] for a request that is kept with a note of what it is for.
    pub fn finish_noted<Note>(request: &mut Option<(Note, Self)>) -> Option<(Note, T)> {
        let answer = request.as_mut()?.1.take()?;
        request.take().map(|(note, _)| (note, answer))
    }

    /// Works like [`Pending::finish_noted`] for each of some requests.
    pub fn finish_each<Note>(requests: &mut Vec<(Note, Self)>) -> Vec<(Note, T)> {
        let mut answers = Vec::new();
        for (note, mut request) in std::mem::take(requests) {
            match request.take() {
                Some(answer) => answers.push((note, answer)),
                None => requests.push((note, request)),
            }
        }
        answers
    }
}
