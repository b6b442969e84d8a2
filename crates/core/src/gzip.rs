//! Pattern files that are compressed.

use std::{
    borrow::Cow,
    io::{self, BufWriter, Write},
};

use flate2::{Compression, bufread::MultiGzDecoder, write::GzEncoder};

use crate::rle::{self, Problem, ReadError};

/// A file's contents, which are the file itself unless it is gzipped. Refuses more than [`rle::MAX_BYTES`].
pub fn unpack(bytes: &[u8]) -> Result<Cow<'_, [u8]>, ReadError> {
    let contents = match bytes {
        [0x1f, 0x8b, ..] => rle::take_bytes(MultiGzDecoder::new(bytes)).map_err(|_| Problem::BrokenGzip)?.into(),
        _ => Cow::from(bytes),
    };
    if contents.len() > rle::MAX_BYTES { Err(Problem::FileTooLarge.into()) } else { Ok(contents) }
}

/// Compresses whatever `contents` writes.
pub fn pack(out: impl Write, contents: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let mut packer = BufWriter::new(GzEncoder::new(out, Compression::default()));
    contents(&mut packer)?;
    packer.into_inner()?.finish().map(drop)
}
