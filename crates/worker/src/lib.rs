//! The browser's worker: `vivarium-core` and nothing else. `web/src/stepper-worker.js` drives it.

#![cfg(target_arch = "wasm32")]

use std::time::Duration;

use vivarium_core::play::{Link, Reply, Request, Service};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn milliseconds() -> f64;
}

/// A [`Service`] at the far end of a [`Link`].
#[wasm_bindgen]
#[derive(Default)]
pub struct Stepper {
    service: Service,
    link: Link<Reply, Request>,
}

#[wasm_bindgen]
impl Stepper {
    /// One with nothing to do yet.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes in a parcel from the game.
    pub fn accept(&mut self, parcel: &[u8]) -> Result<(), JsError> {
        self.link.open(parcel)?.into_iter().for_each(|request| self.service.accept(request));
        Ok(())
    }

    /// Does one slice, and says whether there is more to do.
    pub fn work(&mut self) -> bool {
        self.service.work(|| Duration::from_secs_f64(milliseconds() / 1000.0), |reply| self.link.send(reply));
        self.service.is_busy()
    }

    /// The next parcel for the game, if there is one.
    pub fn parcel(&mut self) -> Result<Option<Vec<u8>>, JsError> {
        Ok(self.link.next_parcel()?)
    }
}
