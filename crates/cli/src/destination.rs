//! Writes a board in the format that a file's name asks for.

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result};
use vivarium_core::formats::{FileKind, FormatLimit, ImageStyle, Moment, gzip};
use vivarium_core::{Document, Engine, Format, Project, Size, text::grouped};

use crate::files::{self, Output};
use crate::{args::bad_usage, stepping, warn};

/// An output, and the kind of file that its name asks for.
pub(crate) struct Destination<'a> {
    output: Output<'a>,
    kind: FileKind,
    is_packed: bool,
    pub style: ImageStyle,
    /// For a project, the board that it started from.
    pub initial: Option<Moment>,
    /// For a project of the plane, the size of the grid that the game uses if the board is given edges again.
    pub plane_size: Option<Size>,
}

impl<'a> Destination<'a> {
    pub fn open(path: &'a Path, plain: bool) -> Result<Self> {
        let name = if files::is_pipe(path) { ".rle".into() } else { path.to_string_lossy() };
        let (kind, is_packed) = FileKind::of_name(&name).with_context(|| files::cannot_write(path))?;
        let kind = match kind {
            FileKind::Pattern(Format::Rle) if plain => FileKind::Pattern(Format::PlainRle),
            _ if plain => return Err(bad_usage("--plain is for RLE, and cannot be used with another format")),
            kind => kind,
        };
        Ok(Self {
            output: Output::at(path)?,
            kind,
            is_packed,
            style: ImageStyle::default(),
            initial: None,
            plane_size: None,
        })
    }

    /// Switches RLE to plain RLE, which does not record the grid's edges.
    pub fn leave_out_edges(&mut self) {
        if self.kind == FileKind::Pattern(Format::Rle) {
            self.kind = FileKind::Pattern(Format::PlainRle);
        }
    }

    pub fn is_project(&self) -> bool {
        self.kind == FileKind::Project
    }

    pub fn is_image(&self) -> bool {
        matches!(self.kind, FileKind::Png | FileKind::Gif)
    }

    pub fn is_animation(&self) -> bool {
        self.kind == FileKind::Gif
    }

    /// Runs the cells, and writes each generation.
    pub fn animate(self, document: &mut Document, generations: u128, engine: &mut Engine, memory: u64) -> Result<()> {
        stepping::goal(document, generations)?;
        let most = ImageStyle::MOST_GENERATIONS;
        let generations = u32::try_from(generations).ok().filter(|&generations| generations <= most);
        let generations =
            generations.with_context(|| format!("a GIF can have at most {} generations", grouped(most)))?;
        let universe = document.universe(memory)?;
        self.output.write(|out| self.style.write_gif(universe, generations, engine, out, &mut |_| true))
    }

    pub fn write(mut self, mut document: Document, memory: u64) -> Result<()> {
        match self.kind {
            FileKind::Pattern(format) => {
                warn_of_other_programs(format, &document);
                let topology = document.topology;
                self.write_text(|out| {
                    document.write(format, memory, out).map_err(|error| FormatLimit::advise(error, format, topology))
                })
            }
            FileKind::Project => {
                let now = Moment::of(document.universe(memory)?)?;
                let project = Project::new(document.topology, document.automaton(), self.initial.take(), now);
                let project =
                    Project { size: self.plane_size.unwrap_or(project.size), notes: document.notes, ..project };
                self.write_text(|out| project.write(memory, out))
            }
            FileKind::Png => {
                let universe = document.universe(memory)?;
                self.output.write(|out| self.style.write_png(universe, out))
            }
            FileKind::Gif => self.animate(&mut document, 0, &mut Engine::new(1), memory),
        }
    }

    /// Writes a file that is not an image, and gzips it if its name asks for that.
    fn write_text(self, contents: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
        self.output.write(|out| if self.is_packed { gzip::pack(out, contents) } else { contents(out) })
    }
}

/// Warns of what other programs would misread, unless `--plain` has asked for the edges to be left out.
fn warn_of_other_programs(format: Format, document: &Document) {
    let caveat = format.caveat(&document.automaton(), document.topology, document.bounds());
    if let Some(caveat) = caveat.filter(|_| format != Format::PlainRle) {
        warn(caveat);
    }
}
