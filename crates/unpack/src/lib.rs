//! Unpacks the site's xz files in a browser, as they arrive.
//!
//! Browsers can unpack only gzip by themselves, which would make the game's download more than a third larger.

#![cfg(target_arch = "wasm32")]

use wasm_bindgen::prelude::*;
use xz4rust::{DICT_SIZE_MAX, DICT_SIZE_MIN, XzDecoder};

const STEP_BYTES: usize = 64 << 10;

/// The decoder of one file.
#[wasm_bindgen]
pub struct Unpacker {
    decoder: Box<XzDecoder<'static>>,
    /// Whether the file has ended, and its checksum was right.
    #[wasm_bindgen(readonly, js_name = isWhole)]
    pub is_whole: bool,
}

#[wasm_bindgen]
impl Unpacker {
    /// Makes a decoder that is at the start of a file.
    pub fn start() -> Self {
        Self { decoder: XzDecoder::in_heap_with_alloc_dict_size(DICT_SIZE_MIN, DICT_SIZE_MAX), is_whole: false }
    }

    /// Takes the file's next bytes, and returns all that can be unpacked so far.
    pub fn push(&mut self, mut packed: &[u8]) -> Result<Vec<u8>, JsError> {
        let (mut unpacked, mut step) = (Vec::new(), vec![0; STEP_BYTES]);
        // The last bytes of a file hold no contents, so by then everything has been returned.
        while !packed.is_empty() && !self.is_whole {
            let done = self.decoder.decode(packed, &mut step).map_err(|_| JsError::new("The file is damaged."))?;
            packed = &packed[done.input_consumed()..];
            unpacked.extend_from_slice(&step[..done.output_produced()]);
            self.is_whole = done.is_end_of_stream();
        }
        Ok(unpacked)
    }
}
