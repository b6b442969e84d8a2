//! Writes patterns as RLE.

use std::io::{self, Write};

use super::states::letters_of;
use crate::{Automaton, Notes, Pattern, Topology, formats::limits::Limited, grid::bits::Word};

const LINE_LIMIT: usize = 70;

/// The options for writing a file.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct WriteOptions {
    /// Leave out edges, position and generation, for the simplest readers.
    pub plain: bool,
}

/// Writes a pattern a line at a time, so give it a buffered writer.
///
/// Fails at [`MAX_BYTES`](super::MAX_BYTES), since a longer file could not be read again.
///
/// ```
/// use vivarium_core::rle;
///
/// let mut blinker = rle::read(b"x = 3, y = 1, rule = B3/S23:T9,9\nooo!", &rle::ReadOptions::default())?;
/// blinker.notes_mut().name = Some("Blinker".into());
///
/// let (mut file, mut options) = (Vec::new(), rle::WriteOptions::default());
/// options.plain = true;
/// rle::write(&blinker, &options, &mut file)?;
/// assert_eq!(file, b"#N Blinker\nx = 3, y = 1, rule = B3/S23\n3o!\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn write(pattern: &Pattern, options: &WriteOptions, out: impl Write) -> io::Result<()> {
    let mut runs = write_head(pattern, options, out)?;
    pattern.words_with_states().try_for_each(|(word, states)| runs.push(word, states))?;
    runs.finish()
}

/// Writes all that comes before the cells.
pub(crate) fn write_head<W: Write>(pattern: &Pattern, options: &WriteOptions, out: W) -> io::Result<Runs<W>> {
    let mut out = Limited::new(out, "rle");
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
    write_notes(&pattern.notes, &mut out)?;
    let rule = rule_and_grid(&pattern.automaton, if options.plain { Topology::PLANE } else { pattern.topology });
    writeln!(out, "x = {width}, y = {height}, rule = {rule}")?;
    Ok(Runs {
        lines: Lines { out, line: Vec::new() },
        has_states: pattern.automaton.states() > 2,
        x: 0,
        y: 0,
        live: 0,
        state: 1,
    })
}

pub(crate) fn write_notes(notes: &Notes, out: &mut impl Write) -> io::Result<()> {
    for (tag, text) in [('N', &notes.name), ('O', &notes.author)] {
        if let Some(text) = text {
            writeln!(out, "#{tag} {}", text.replace(char::is_control, " "))?;
        }
    }
    for line in notes.comments.iter().flat_map(|comment| comment.split(['\n', '\r'])) {
        writeln!(out, "{}", format!("#C {line}").trim_end())?;
    }
    Ok(())
}

pub(crate) fn rule_and_grid(automaton: &Automaton, topology: Topology) -> String {
    topology.notation().map_or_else(|| automaton.to_string(), |grid| format!("{automaton}:{grid}"))
}

/// Writes the runs of cells, from words that come row by row.
pub(crate) struct Runs<W> {
    lines: Lines<Limited<W>>,
    /// A live run is held back, ending at `x`, since the next word may continue it.
    live: u32,
    state: u8,
    has_states: bool,
    x: u32,
    y: u32,
}

impl<W: Write> Runs<W> {
    /// Adds a word. `states` are those of its cells, and may be left out if they are all 1.
    pub fn push(&mut self, word: Word, states: &[u8]) -> io::Result<()> {
        for (cell, &state) in word.live_cells().zip(states) {
            self.push_run(cell.x as u32, word.y, 1, state)?;
        }
        let mut bits = if states.is_empty() { word.bits } else { 0 };
        while bits != 0 {
            let skip = bits.trailing_zeros();
            let length = (bits >> bits.trailing_zeros()).trailing_ones();
            bits &= bits.wrapping_add(1 << skip);
            self.push_run(word.x + skip, word.y, length, 1)?;
        }
        Ok(())
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.end_run()?;
        self.lines.push(1, (None, b'!'))?;
        self.lines.end_line()
    }

    #[inline]
    fn push_run(&mut self, x: u32, y: u32, length: u32, state: u8) -> io::Result<()> {
        if (x, y, state) != (self.x, self.y, self.state) {
            self.end_run()?;
            self.lines.push(y - self.y, (None, b'$'))?;
            self.lines
                .push(x - if y == self.y { self.x } else { 0 }, (None, if self.has_states { b'.' } else { b'b' }))?;
        }
        self.x = x + length;
        self.y = y;
        self.live += length;
        self.state = state;
        Ok(())
    }

    #[inline]
    fn end_run(&mut self) -> io::Result<()> {
        self.lines
            .push(std::mem::take(&mut self.live), if self.has_states { letters_of(self.state) } else { (None, b'o') })
    }
}

struct Lines<W> {
    out: W,
    line: Vec<u8>,
}

impl<W: Write> Lines<W> {
    fn push(&mut self, run: u32, (prefix, letter): (Option<u8>, u8)) -> io::Result<()> {
        let digits = match run {
            0 => return Ok(()),
            1 => 0,
            _ => run.ilog10() + 1,
        };
        if self.line.len() + digits as usize + usize::from(prefix.is_some()) + 1 > LINE_LIMIT {
            self.end_line()?;
        }
        self.line.extend((0..digits).rev().map(|place| b'0' + (run / 10u32.pow(place) % 10) as u8));
        self.line.extend(prefix);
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
