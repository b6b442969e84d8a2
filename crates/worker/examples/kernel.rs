//! The kernel as the worker is compiled, for `scripts/bench web` to time in a browser.

#![cfg(target_arch = "wasm32")]

use vivarium_core::{Edges, Engine, Grid, Rule, Size};
use wasm_bindgen::prelude::*;

/// A square torus, half alive.
#[wasm_bindgen]
pub struct Soup {
    grid: Grid,
    engine: Engine,
}

#[wasm_bindgen]
impl Soup {
    /// The same cells as `vivarium-cli random` gives for the seed.
    #[wasm_bindgen(constructor)]
    pub fn new(side: u32, seed: u32) -> Self {
        let size = Size::clamped(side.into(), side.into());
        Self { grid: Grid::random(size, Edges::Wrapped, 50.0, seed.into()), engine: Engine::new(1) }
    }

    /// Steps it by Conway's rule.
    pub fn advance(&mut self, generations: u32) {
        self.engine.advance(&mut self.grid, Rule::LIFE, generations.into());
    }

    /// The number of live cells.
    pub fn population(&self) -> u32 {
        self.grid.population() as u32
    }
}
