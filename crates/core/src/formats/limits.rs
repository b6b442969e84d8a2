//! Refuses to write a file that could not be read again.

use std::io::{self, Write};

use serde::{Deserialize, Serialize};
use vivarium_i18n::{tr, ungrouped};

use super::Format;
use crate::{Topology, rle::MAX_BYTES};

/// A limit of a format that a board exceeds. Writing fails with a `FileTooLarge` error that wraps it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[non_exhaustive]
pub enum FormatLimit {
    /// The pattern is too wide or too high.
    #[error("{}", tr!("format-side"))]
    Side,
    /// The pattern is too far from the origin.
    #[error("{}", tr!("format-position"))]
    Position,
    /// The pattern has too many live cells.
    #[error("{}", tr!("format-population"))]
    Population,
    /// The format has only dead and live cells. The field is the number of states that the rule has.
    #[error("{}", tr!("format-states", states = .0))]
    States(u32),
    /// The format has no generation, and the rule steps odd and even generations differently.
    #[error("{}", tr!("format-parity"))]
    Parity,
    /// The grid is narrower than twice the range of its Larger than Life rule. The field is that width.
    #[error("{}", tr!("format-short-side", side = ungrouped(.0)))]
    ShortSide(u32),
    /// The pattern does not fit in a link.
    #[error("{}", tr!("format-link", count = super::share::LONGEST))]
    Link,
    /// The file would be too long. The field names the format, as it was given to [`Limited::new`].
    #[error("{}", tr!("format-length", format = .0))]
    Length(String),
}

impl FormatLimit {
    /// Returns the format to try when a board exceeds this limit of `format`, or `None` if only a project may do.
    pub fn alternative(&self, format: Format, topology: Topology) -> Option<Format> {
        match self {
            Self::States(_) | Self::Parity => Some(Format::Rle),
            Self::ShortSide(_) => None,
            _ => (!topology.is_bounded() && format != Format::Macrocell).then_some(Format::Macrocell),
        }
    }

    /// Adds the extension to try instead to an error from writing `format`, if the error is one of these limits.
    pub fn advise(error: io::Error, format: Format, topology: Topology) -> io::Error {
        match error.downcast::<Self>() {
            Ok(limit) => {
                let extension = limit.alternative(format, topology).map_or("json", Format::extension);
                io::Error::other(format!("{limit}; try a .{extension} file"))
            }
            Err(error) => error,
        }
    }
}

impl From<FormatLimit> for io::Error {
    fn from(limit: FormatLimit) -> Self {
        Self::new(io::ErrorKind::FileTooLarge, limit)
    }
}

/// A writer that fails with [`FormatLimit::Length`] once it has been given more than [`MAX_BYTES`].
pub struct Limited<W> {
    out: W,
    room: usize,
    format: &'static str,
}

impl<W> Limited<W> {
    /// Wraps `out`. `format` is a keyword of the error's message, such as `gif`, or else the words to put in it.
    pub fn new(out: W, format: &'static str) -> Self {
        Self { out, room: MAX_BYTES, format }
    }
}

impl<W: Write> Write for Limited<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if bytes.len() > self.room {
            return Err(FormatLimit::Length(self.format.into()).into());
        }
        self.out.write(bytes).inspect(|written| self.room -= written)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}
