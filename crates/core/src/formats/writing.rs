//! Writes a document in any format.

use std::io::{self, Write};

use super::rle::{self, WriteOptions};
use super::{Document, Format, FormatLimit, Limited, document::Cells, life_1x, macrocell, plaintext};
use crate::{Automaton, Cell, Pattern, Topology, pattern::MAX_EXTENT, universe::VisitWord};

impl Document {
    /// Writes the document a line at a time, so give it a buffered writer. Fails with a [`FormatLimit`] if the file
    /// could not be read back.
    pub fn write(self, format: Format, memory: u64, out: &mut dyn Write) -> io::Result<()> {
        // Golly also looks for a rule file after the cells of RLE, so the pattern opens anywhere.
        let (automaton, mut out) = (self.automaton(), out);
        match automaton.rule_file().filter(|_| format == Format::Rle) {
            Some(file) => {
                let mut out = Limited::new(&mut out, "rle");
                self.write_cells(format, memory, &mut out).and_then(|()| out.write_all(file.as_bytes()))
            }
            None => self.write_cells(format, memory, out),
        }
    }

    /// Writes the document without any rule file.
    pub(super) fn write_cells(mut self, format: Format, memory: u64, out: &mut dyn Write) -> io::Result<()> {
        let automaton = self.automaton();
        if self.topology != Topology::PLANE && !self.topology.is_bounded() {
            self.universe(memory).map_err(io::Error::other)?;
        }
        // These formats have no generation, and an odd one would be read back as an even one with another future.
        if automaton.alternates() && self.generation() % 2 == 1 && !matches!(format, Format::Rle | Format::Macrocell) {
            return Err(FormatLimit::Parity.into());
        }
        if format != Format::PlainRle {
            check_sides(&automaton, self.topology)?;
        }
        match format {
            Format::Plaintext | Format::Life106 if automaton.states() > 2 => {
                Err(FormatLimit::States(automaton.states()).into())
            }
            Format::Rle | Format::PlainRle => {
                let plain = format == Format::PlainRle;
                let mut runs = rle::write_head(&self.head(!plain)?, &WriteOptions { plain }, out)?;
                self.read_rows(&mut |word, states| runs.push(word, states))?;
                runs.finish()
            }
            Format::Plaintext => plaintext::write(&self.head(false)?, &mut self, out),
            Format::Life106 => life_1x::write(&self.head(true)?, &mut self, out),
            Format::Macrocell => {
                // The file holds a plane, and names the grid that it belongs on.
                let notes = self.notes.clone();
                let topology = std::mem::replace(&mut self.topology, Topology::PLANE);
                macrocell::write(self.universe(memory).map_err(io::Error::other)?, &notes, topology, out)
            }
        }
    }

    /// Returns a pattern with everything that comes before the cells in a text format.
    fn head(&mut self, needs_position: bool) -> Result<Pattern, FormatLimit> {
        let mut head = Pattern::default();
        head.automaton = self.automaton();
        head.generation = self.generation();
        head.notes = self.notes.clone();
        head.topology = self.topology;
        match &self.cells {
            Cells::Read(pattern) => (head.declared, head.position) = (pattern.extent(), pattern.position),
            Cells::LaidOut(universe) => {
                let Some(frame) = universe.frame() else { return Ok(head) };
                let [width, height] = frame.sides();
                let first = frame.first - universe.topology().origin().into();
                if width.max(height) > MAX_EXTENT.into() {
                    return Err(FormatLimit::Side);
                } else if needs_position && first.x.abs().max(first.y.abs()) >= rle::MAX_POSITION.into() {
                    return Err(FormatLimit::Position);
                }
                head.declared = (width as u64, height as u64);
                head.position = Some(Cell::new(first.x as i64, first.y as i64));
            }
        }
        if self.population().saturated() > rle::MAX_POPULATION.into() { Err(FormatLimit::Population) } else { Ok(head) }
    }

    /// Calls `visit` with the cells row by row, relative to the head's position.
    pub(super) fn read_rows(&mut self, visit: VisitWord) -> io::Result<()> {
        match &mut self.cells {
            Cells::Read(pattern) => pattern.words_with_states().try_for_each(|(word, states)| visit(word, states)),
            Cells::LaidOut(universe) => universe.read_rows(visit),
        }
    }
}

/// Refuses a grid that would be enlarged when it was read back.
pub(super) fn check_sides(automaton: &Automaton, topology: Topology) -> Result<(), FormatLimit> {
    let least = automaton.shortest_side();
    if topology.at_least(least) == topology { Ok(()) } else { Err(FormatLimit::ShortSide(least)) }
}
