//! Run-length encoded pattern files, with Golly's notation for edges, position and generation.
//!
//! After a header such as `x = 3, y = 3, rule = B3/S23`, `b` is a dead cell, `o` a live one, `$` the end of a row and
//! `!` the end of the pattern. A number repeats what follows it, so `bo$2bo$3o!` is a glider. Under a rule with more
//! states, `.` is state 0, `A` to `X` are 1 to 24, `pA` to `pX` the next 24, and so on up to `yO`.

mod body;
mod cells;
mod error;
mod header;
mod parse;
mod preamble;
mod states;
pub(crate) mod text;
mod write;

pub use error::ReadError;
pub use write::{WriteOptions, write};

use std::io::{self, Read};

use vivarium_i18n::tr;

use super::{OpenOptions, gzip};
use crate::{Pattern, Rule};

pub(crate) use error::{Fault, Problem};
pub(crate) use header::{find_header, looks_like_cells};
pub(crate) use parse::{ANOTHER_PATTERN, parse};
pub(crate) use preamble::{Preamble, is_rule};
pub(crate) use states::read_mcell_runs;
pub(crate) use write::{rule_and_grid, write_head, write_notes};

/// The most bytes that a file may have.
pub const MAX_BYTES: usize = 256 << 20;
pub(crate) const MAX_POPULATION: u64 = 1 << 30;
/// A position must be less than this far from the origin.
pub(crate) const MAX_POSITION: u64 = 1 << 62;
const STRICT_BYTES: usize = 1 << 20;
const STRICT_SIDE: u64 = 512;

/// The options for reading a file.
///
/// ```
/// use vivarium_core::{Rule, rle};
///
/// let (file, mut options) = (b"x = 3, y = 1, rule = B2-a/S12\n3o!", rle::ReadOptions::default());
/// assert!(rle::read(file, &options).is_err());
/// options.rule = Some(Rule::LIFE);
/// assert_eq!(rle::read(file, &options)?.rule(), Rule::LIFE);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct ReadOptions {
    /// Use this rule in place of the file's, even one that is not supported.
    pub rule: Option<Rule>,
    /// Accept only classic RLE: B3/S23 within a declared size of at most 512x512, with comments ignored.
    pub strict: bool,
    /// Accept what there is of a file that seems to be cut short, rather than refusing it.
    pub partial: bool,
}

/// Reads the first pattern in a file, with any spacing, gzipped or not. Text is UTF-8, or UTF-16 with a byte-order mark.
///
/// The rule must be a [`Rule`], and any grid wrapped or finite. A [`Document`](crate::Document) reads all the others.
/// Anything odd but readable is accepted, with a [warning](Pattern::warnings).
///
/// ```
/// use vivarium_core::rle;
///
/// let glider = rle::read(b"x = 2, y = 2\nbo$2bo$3o!", &rle::ReadOptions::default())?;
/// assert_eq!(glider.population(), 5);
/// assert_eq!(glider.warnings(), ["the header says 2x2, but the cells need 3x3; all are kept"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn read(bytes: &[u8], options: &ReadOptions) -> Result<Pattern, ReadError> {
    let bytes = gzip::unpack(bytes)?;
    let options = &OpenOptions { is_for_pattern: true, ..(*options).into() };
    check_length(&bytes, options)?;
    let text = text::decode(&bytes);
    parse(&text, options, u64::MAX).map_err(|fault| fault.located_in(&text))
}

/// Reads a file's bytes from a stream, stopping as soon as there are too many for [`read`].
///
/// ```
/// use vivarium_core::rle;
///
/// let stream = std::io::Cursor::new("3o!"); // Or a file, or standard input.
/// let blinker = rle::read(&rle::take_bytes(stream)?, &rle::ReadOptions::default())?;
/// assert_eq!(blinker.extent(), (3, 1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn take_bytes(stream: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    stream.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub(crate) fn check_length(bytes: &[u8], options: &OpenOptions) -> Result<(), Problem> {
    if options.strict && bytes.len() > STRICT_BYTES {
        Err(Problem::Other(tr!("strict-large-file").into()))
    } else {
        Ok(())
    }
}
