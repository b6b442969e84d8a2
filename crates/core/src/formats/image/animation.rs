//! Writes a GIF in which each frame after the first holds only what has changed.

use std::io::{self, Write};

use super::canvas::{Canvas, Patch};
use super::lzw::{Encoder, UNCHANGED};
use crate::Universe;

const HUNDREDTHS_A_FRAME: u16 = 10;
/// The number of texels that are compared at once.
const STRIDE: usize = 256;

pub(super) struct Animation<W: Write> {
    file: gif::Encoder<W>,
    encoder: Encoder,
    canvas: Canvas,
    is_opaque: bool,
    /// The texels that the frames so far leave on screen, and the part that has the live ones.
    shown: Vec<u8>,
    live: Option<Patch>,
}

impl<W: Write> Animation<W> {
    /// Starts a GIF. The palette has a colour for each value of a texel.
    pub fn new(out: W, canvas: Canvas, palette: &[u8]) -> io::Result<Self> {
        let states = palette.len() / 3;
        let (dead, alive) = (&palette[..3], &palette[palette.len() - 3..]);
        let (palette, colour_bits) = match states {
            ..256 if canvas.shows_states() => (&*[dead, palette].concat(), states.ilog2() + 1),
            _ if canvas.shows_cells() && !canvas.shows_states() => (&*[dead, dead, alive, alive].concat(), 2),
            _ => (palette, 8),
        };
        // A rule with 256 states leaves no colour to be transparent.
        let is_opaque = canvas.shows_states() && states == 256;
        let (width, height) = canvas.pixels();
        let mut file = gif::Encoder::new(out, width as u16, height as u16, palette).map_err(into_io)?;
        file.set_repeat(gif::Repeat::Infinite).map_err(into_io)?;
        Ok(Self { file, encoder: Encoder::new(colour_bits), canvas, is_opaque, shown: Vec::new(), live: None })
    }

    pub fn add_frame(&mut self, universe: &mut dyn Universe) -> io::Result<()> {
        let live = universe.bounds().map(|live| self.canvas.patch_of(live));
        let whole = self.canvas.whole();
        let is_first = self.shown.is_empty();
        let stale = std::mem::replace(&mut self.live, live.clone()).into_iter().chain(live).reduce(Patch::union);
        let first_row = Patch { rows: 0..1, ..whole.clone() };
        let mut redrawn = if is_first { whole.clone() } else { stale.unwrap_or(first_row) };
        let texels = self.canvas.texels(universe, &mut redrawn);
        self.shown.resize(whole.columns.len() * whole.rows.len(), 0);
        // A frame cannot be empty.
        let (left, top) = (redrawn.columns.start, redrawn.rows.start);
        let corner = Patch { columns: left..left + 1, rows: top..top + 1 };
        let patch = if is_first { whole } else { self.changed_part(&texels, &redrawn).unwrap_or(corner) };
        for row in patch.rows.clone() {
            let start = (row - top) * redrawn.columns.len() + patch.columns.start - left;
            self.encode_row(
                &texels[start..][..patch.columns.len()],
                (patch.columns.start, row),
                is_first || self.is_opaque,
            );
        }
        let pixels = |texels: usize| (texels * self.canvas.scale()) as u16;
        let frame = gif::Frame {
            left: pixels(patch.columns.start),
            top: pixels(patch.rows.start),
            width: pixels(patch.columns.len()),
            height: pixels(patch.rows.len()),
            delay: HUNDREDTHS_A_FRAME,
            dispose: gif::DisposalMethod::Keep,
            transparent: (!is_first && !self.is_opaque).then_some(UNCHANGED),
            buffer: self.encoder.finish().into(),
            ..gif::Frame::default()
        };
        self.file.write_lzw_pre_encoded_frame(&frame).map_err(into_io)
    }

    pub fn finish(self) -> io::Result<()> {
        self.file.into_inner().map(drop).map_err(into_io)
    }

    fn colour_of(&self, texel: u8) -> u8 {
        match texel {
            0 => 0,
            state if self.canvas.shows_states() => state + u8::from(!self.is_opaque),
            _ if self.canvas.shows_cells() => UNCHANGED + 1,
            share => share.max(UNCHANGED + 1),
        }
    }

    /// Returns the index of a column and row in `shown`.
    fn index_of(&self, (column, row): (usize, usize)) -> usize {
        row * self.canvas.whole().columns.len() + column
    }

    /// Returns the box round those of a patch's texels that differ from what is shown.
    fn changed_part(&self, texels: &[u8], patch: &Patch) -> Option<Patch> {
        let mut changed = None;
        for (row, texels) in patch.rows.clone().zip(texels.chunks(patch.columns.len())) {
            for (column, new) in patch.columns.clone().step_by(STRIDE).zip(texels.chunks(STRIDE)) {
                let old = &self.shown[self.index_of((column, row))..][..new.len()];
                if old != new {
                    let differs = |(old, new): (&u8, &u8)| old != new;
                    let first = old.iter().zip(new).position(differs)?;
                    let last = old.iter().zip(new).rposition(differs)?;
                    let part = Patch { columns: column + first..column + last + 1, rows: row..row + 1 };
                    changed = changed.into_iter().chain([part]).reduce(Patch::union);
                }
            }
        }
        changed
    }

    /// Encodes a row of texels that starts at `place`, and records them as shown.
    fn encode_row(&mut self, texels: &[u8], place: (usize, usize), is_whole: bool) {
        let (start, mut runs) = (self.index_of(place), Vec::<(u8, usize)>::new());
        let mut add = |colour, count| match runs.last_mut() {
            Some((last, length)) if *last == colour => *length += count,
            _ => runs.push((colour, count)),
        };
        for (old, new) in self.shown[start..start + texels.len()].chunks(STRIDE).zip(texels.chunks(STRIDE)) {
            if old == new && !is_whole {
                add(UNCHANGED, new.len());
                continue;
            }
            for (old, new) in old.iter().zip(new) {
                add(if old == new && !is_whole { UNCHANGED } else { self.colour_of(*new) }, 1);
            }
        }
        self.shown[start..start + texels.len()].copy_from_slice(texels);
        let scale = self.canvas.scale();
        (0..scale).flat_map(|_| &runs).for_each(|&(colour, length)| self.encoder.push(colour, length * scale));
    }
}

fn into_io(error: gif::EncodingError) -> io::Error {
    if let gif::EncodingError::Io(error) = error { error } else { io::Error::other(error) }
}
