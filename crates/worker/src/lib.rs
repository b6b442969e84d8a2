//! The browser's workers: the game's logic with no Bevy. The scripts `web/src/*-worker.js` drive them.

#![cfg(target_arch = "wasm32")]

use std::time::Duration;

use serde::Serialize;
use vivarium_i18n::{Language, Translation};
use vivarium_session::jobs::{EventSink, JobEvent, JobRequest};
use vivarium_session::{CodecError, WorkerCodec, runner::Service};
use wasm_bindgen::prelude::*;

const MILLISECONDS_BETWEEN_REPORTS: f64 = 30.0;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn milliseconds() -> f64;
    #[wasm_bindgen(js_name = postMessage)]
    fn post(parcel: Vec<u8>);
}

/// Makes the worker write in the language with this code. `source` is its translation.
#[wasm_bindgen(js_name = setLanguage)]
pub fn set_language(code: &str, source: String) {
    let language = Language::preferred([code]);
    Translation::set((language != Language::English).then(|| Translation::parse(language, source)));
}

/// A [`Service`] at the far end of a [`WorkerCodec`].
#[wasm_bindgen]
#[derive(Default)]
pub struct Stepper {
    service: Service,
    codec: WorkerCodec,
}

#[wasm_bindgen]
impl Stepper {
    /// Creates an idle stepper.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Receives a parcel from the game.
    pub fn accept(&mut self, parcel: &[u8]) -> Result<(), JsError> {
        self.codec.open(parcel)?.into_iter().for_each(|request| self.service.accept(request));
        Ok(())
    }

    /// Does one slice, and returns whether there is more to do.
    pub fn work(&mut self) -> Result<bool, JsError> {
        let mut replies = Vec::new();
        self.service.work(|| Duration::from_secs_f64(milliseconds() / 1000.0), |reply| replies.push(reply));
        replies.iter().try_for_each(|reply| self.codec.send(reply))?;
        Ok(self.service.is_busy())
    }

    /// Returns the next parcel for the game, if there is one.
    pub fn parcel(&mut self) -> Result<Option<Vec<u8>>, JsError> {
        Ok(self.codec.next_parcel()?)
    }
}

/// Runs jobs, and posts their progress and results.
#[wasm_bindgen]
#[derive(Default)]
pub struct JobWorker {
    codec: WorkerCodec,
    /// When the game last heard of a job's progress, in milliseconds.
    last_told: f64,
}

#[wasm_bindgen]
impl JobWorker {
    /// Creates an idle worker.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Receives a parcel from the game, and runs any job that it completes.
    pub fn accept(&mut self, parcel: &[u8]) -> Result<(), JsError> {
        for (request, memory) in self.codec.open::<(JobRequest, u64)>(parcel)? {
            // This tells the game that the worker has started.
            self.tell(&JobEvent::<()>::Progress(0.0))?;
            request.run(memory, self);
        }
        Ok(())
    }

    fn tell(&mut self, event: &impl Serialize) -> Result<(), CodecError> {
        self.last_told = milliseconds();
        self.codec.send(event)?;
        while let Some(parcel) = self.codec.next_parcel()? {
            post(parcel);
        }
        Ok(())
    }
}

impl EventSink for JobWorker {
    fn send<T: Serialize>(&mut self, event: JobEvent<T>) -> bool {
        if matches!(event, JobEvent::Done(_)) || milliseconds() - self.last_told >= MILLISECONDS_BETWEEN_REPORTS {
            // Stopping the worker is the only way left to tell the game.
            self.tell(&event).unwrap_or_else(|error| wasm_bindgen::throw_str(&error.to_string()));
        }
        true
    }
}
