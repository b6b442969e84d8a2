//! Run-length encoded pattern files, with Golly's notation for edges, position and generation.

mod body;
mod error;
mod header;
mod text;
mod write;

pub use error::ReadError;
pub use write::{WriteOptions, write};

use std::io::{self, Read};

use crate::{Pattern, Rule};
use error::{Fault, Problem};
use header::Header;

/// The most bytes that a file may have.
pub const MAX_BYTES: usize = 256 << 20;
const STRICT_BYTES: usize = 1 << 20;
const STRICT_SIDE: u64 = 512;

/// How to read a file.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct ReadOptions {
    /// Use this rule in place of the file's, even one that is not supported.
    pub rule: Option<Rule>,
    /// Accept only classic RLE: B3/S23 within a declared size of at most 512x512, with comments ignored.
    pub strict: bool,
}

/// Reads the first pattern in a file, in whatever encoding and spacing it was saved.
pub fn read(bytes: &[u8], options: &ReadOptions) -> Result<Pattern, ReadError> {
    if bytes.len() > MAX_BYTES {
        return Err(Problem::FileTooLarge.into());
    }
    if options.strict && bytes.len() > STRICT_BYTES {
        return Err(Problem::NotClassic("a file over 1 MiB").into());
    }
    let text = text::decode(bytes)?;
    parse(&text, options).map_err(|fault| fault.located_in(&text))
}

/// Takes a file's bytes from a stream, stopping as soon as there are too many for [`read`].
pub fn take_bytes(stream: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    stream.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// A file's text, in any of the encodings that [`read`] takes.
pub(crate) fn decode_text(bytes: &[u8]) -> Option<std::borrow::Cow<'_, str>> {
    text::decode(bytes).ok()
}

fn parse(text: &str, options: &ReadOptions) -> Result<Pattern, Fault> {
    let Header { mut pattern, alphabet, body_start } = Header::read(text, options)?;
    body::read(text, body_start, alphabet, &mut pattern)?;
    Ok(pattern)
}
