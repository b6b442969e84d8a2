//! Patterns to RLE.

use std::io::{self, Write};

use super::MAX_BYTES;
use crate::{Edges, Pattern};

const LINE_LIMIT: usize = 70;

/// How to write a file.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct WriteOptions {
    /// Leave out edges, position and generation, for the simplest readers.
    pub plain: bool,
}

/// Writes a pattern a line at a time, so give it a buffered writer.
///
/// Fails at [`MAX_BYTES`], since a longer file could not be read again.
pub fn write(pattern: &Pattern, options: &WriteOptions, out: impl Write) -> io::Result<()> {
    let mut out = Limited { out, room: MAX_BYTES };
    let (width, height) = pattern.extent();
    if !options.plain && (pattern.position.is_some() || pattern.generation > 0) {
        // Golly looks for this only at the very top.
        write!(out, "#CXRLE")?;
        if let Some(position) = pattern.position {
            write!(out, " Pos={},{}", position.x, position.y)?;
        }
        if pattern.generation > 0 {
            write!(out, " Gen={}", pattern.generation)?;
        }
        writeln!(out)?;
    }
    let notes = &pattern.notes;
    for (tag, text) in [('N', &notes.name), ('O', &notes.author)] {
        if let Some(text) = text {
            writeln!(out, "#{tag} {}", text.replace(char::is_control, " "))?;
        }
    }
    for line in notes.comments.iter().flat_map(|comment| comment.split(['\n', '\r'])) {
        writeln!(out, "{}", format!("#C {line}").trim_end())?;
    }
    write!(out, "x = {width}, y = {height}, rule = {}", pattern.rule)?;
    if let Some((size, edges)) = pattern.grid.filter(|_| !options.plain) {
        write!(out, ":{}{},{}", if edges == Edges::Wrapped { 'T' } else { 'P' }, size.width(), size.height())?;
    }
    writeln!(out)?;
    write_cells(pattern, Lines { out, line: Vec::new() })
}

fn write_cells(pattern: &Pattern, mut lines: Lines<impl Write>) -> io::Result<()> {
    // A live run is held back, ending at `x`, since the next word may continue it.
    let (mut x, mut y, mut live) = (0, 0, 0);
    for word in pattern.words() {
        let mut bits = word.bits;
        while bits != 0 {
            let (skip, length) = (bits.trailing_zeros(), (bits >> bits.trailing_zeros()).trailing_ones());
            bits &= bits.wrapping_add(1 << skip);
            if (word.x + skip, word.y) != (x, y) {
                lines.push(std::mem::take(&mut live), b'o')?;
                lines.push(word.y - y, b'$')?;
                lines.push(word.x + skip - if word.y == y { x } else { 0 }, b'b')?;
            }
            (x, y, live) = (word.x + skip + length, word.y, live + length);
        }
    }
    lines.push(live, b'o')?;
    lines.push(1, b'!')?;
    lines.end_line()
}

struct Lines<W> {
    out: W,
    line: Vec<u8>,
}

impl<W: Write> Lines<W> {
    fn push(&mut self, run: u32, letter: u8) -> io::Result<()> {
        let digits = match run {
            0 => return Ok(()),
            1 => 0,
            _ => run.ilog10() + 1,
        };
        if self.line.len() + digits as usize + 1 > LINE_LIMIT {
            self.end_line()?;
        }
        self.line.extend((0..digits).rev().map(|place| b'0' + (run / 10u32.pow(place) % 10) as u8));
        self.line.push(letter);
        Ok(())
    }

    fn end_line(&mut self) -> io::Result<()> {
        self.line.push(b'\n');
        self.out.write_all(&self.line)?;
        self.line.clear();
        Ok(())
    }
}

struct Limited<W> {
    out: W,
    room: usize,
}

impl<W: Write> Write for Limited<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if bytes.len() > self.room {
            return Err(io::Error::new(io::ErrorKind::FileTooLarge, "as RLE this would pass the limit of 256 MiB"));
        }
        self.out.write(bytes).inspect(|written| self.room -= written)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}
