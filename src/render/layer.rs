//! What the board's shader draws from, as the CPU holds it.

use bevy::prelude::*;
use vivarium_core::{Cell, Viewport};
use wgpu::TextureFormat;

use super::Look;

/// Everything that is drawn beneath the interface.
#[derive(Resource, Default)]
pub(crate) struct Layers {
    pub board: Layer,
    /// A tweak's later generation, which is drawn in outline over the board.
    pub rerun: Option<Layer>,
    /// The look of each state.
    pub(super) atlas: Texels,
}

/// A board that fills the window. Its shader works in pixels.
#[derive(Default)]
pub(crate) struct Layer {
    pub look: Look,
    /// The cell that is at the look's `anchor_pixel`.
    pub anchor: Cell,
    pub(super) pictured: Option<Viewport>,
    pub cells: Texels,
    pub states: Texels,
    /// How far each cell has still to go in growing in or fading out, and what it showed before.
    pub transitions: Texels,
}

/// The contents of a texture. By default it is one empty texel.
pub(crate) struct Texels {
    pub size: UVec2,
    pub bytes: Vec<u8>,
    pub(super) format: TextureFormat,
    /// Whether the GPU has yet to be given them.
    pub(super) is_new: bool,
}

impl Texels {
    pub(super) fn new(size: UVec2, bytes: Vec<u8>, format: TextureFormat) -> Self {
        Self { size, bytes, format, is_new: true }
    }

    /// Takes one texel for each of a viewport's, or none at all.
    pub(super) fn of(viewport: Viewport, bytes: Vec<u8>, format: TextureFormat) -> Self {
        let size = UVec2::new(viewport.columns.count, viewport.rows.count);
        if bytes.is_empty() { Self::default() } else { Self::new(size, bytes, format) }
    }

    pub fn bytes_per_texel(&self) -> u32 {
        self.format.block_copy_size(None).unwrap_or(1)
    }
}

impl Default for Texels {
    fn default() -> Self {
        Self::new(UVec2::ONE, vec![0], TextureFormat::R8Unorm)
    }
}
