//! Compresses and decompresses pattern files with gzip.

use std::borrow::Cow;
use std::io::{self, BufWriter, Read, Write};

use flate2::{Compression, bufread::MultiGzDecoder, write::GzEncoder};

use crate::rle::{self, Problem, ReadError};

/// Few patterns unpack to more than this many times their compressed size.
const USUAL_RATIO: usize = 32;

/// Decompresses a gzipped file, or returns any other file unchanged. Refuses more than [`rle::MAX_BYTES`].
pub fn unpack(bytes: &[u8]) -> Result<Cow<'_, [u8]>, ReadError> {
    unpack_within(bytes, u64::MAX)
}

/// Works like [`unpack`], but also refuses to unpack more than `memory` bytes.
pub(crate) fn unpack_within(bytes: &[u8], memory: u64) -> Result<Cow<'_, [u8]>, ReadError> {
    match bytes {
        [0x1f, 0x8b, ..] => inflate(bytes, MultiGzDecoder::new, memory).map(Cow::from).map_err(|it| match it.kind() {
            io::ErrorKind::OutOfMemory => Problem::OutOfMemory.into(),
            io::ErrorKind::FileTooLarge => Problem::FileTooLarge.into(),
            _ => Problem::BrokenGzip.into(),
        }),
        _ if bytes.len() > rle::MAX_BYTES => Err(Problem::FileTooLarge.into()),
        _ => Ok(bytes.into()),
    }
}

/// Decompresses data. What expands unusually is measured first, so that a bomb is refused without taking the memory.
pub(crate) fn inflate<'a, R: Read>(
    packed: &'a [u8],
    unpacker: impl Fn(&'a [u8]) -> R,
    memory: u64,
) -> io::Result<Vec<u8>> {
    let most = memory.min(rle::MAX_BYTES as u64) as usize;
    let usual = packed.len().saturating_mul(USUAL_RATIO).min(most);
    let mut stream = unpacker(packed).take(rle::MAX_BYTES as u64 + 1);
    let mut contents = Vec::new();
    stream.by_ref().take(usual as u64).read_to_end(&mut contents)?;
    let length = contents.len() + io::copy(&mut stream, &mut io::sink())? as usize;
    if length > rle::MAX_BYTES {
        return Err(io::ErrorKind::FileTooLarge.into());
    } else if length > most {
        return Err(io::ErrorKind::OutOfMemory.into());
    } else if length > contents.len() {
        drop(contents);
        contents = vec![0; length];
        unpacker(packed).read_exact(&mut contents)?;
    }
    Ok(contents)
}

/// Compresses whatever `contents` writes, and writes the result to `out`.
pub fn pack(out: impl Write, contents: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let mut packer = BufWriter::new(GzEncoder::new(out, Compression::default()));
    contents(&mut packer)?;
    packer.into_inner()?.finish().map(drop)
}
