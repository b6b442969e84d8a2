//! Reading and writing a pattern file.

use std::{
    io::{self, Write},
    path::Path,
};

use anyhow::{Context, Result, bail};
use vivarium_core::{
    formats::{Document, Format},
    gzip,
    rle::ReadOptions,
};

use crate::{
    args::bad_usage,
    files::{self, Output, has_extension},
};

pub(crate) fn read(path: &Path, options: &ReadOptions, memory: u64) -> Result<Document> {
    let (name, bytes) = files::read_bytes(path)?;
    Document::read(&bytes, options, memory).context(name)
}

/// An output, and the format that its name asks for.
pub(crate) struct Destination<'a> {
    output: Output<'a>,
    format: Format,
    is_packed: bool,
}

impl<'a> Destination<'a> {
    pub fn open(path: &'a Path, plain: bool) -> Result<Self> {
        let is_named =
            |extension: &str| has_extension(path, extension) || has_extension(path, &format!("{extension}.gz"));
        let named = Format::EXTENSIONS.into_iter().find(|(extension, _)| is_named(extension) || files::is_pipe(path));
        let format = match named {
            Some((_, Format::Rle)) if plain => Format::PlainRle,
            Some(_) if plain => return Err(bad_usage("--plain is for RLE, and cannot be used with another format")),
            Some((_, format)) => format,
            None => bail!(
                "cannot write {}: the format follows the extension, which must be .{}, with or without .gz",
                path.display(),
                Format::EXTENSIONS.map(|(extension, _)| extension).join(" or .")
            ),
        };
        Ok(Self { output: Output::at(path)?, format, is_packed: has_extension(path, "gz") })
    }

    /// RLE would otherwise name a grid's own.
    pub fn leave_out_edges(&mut self) {
        if self.format == Format::Rle {
            self.format = Format::PlainRle;
        }
    }

    pub fn write(self, document: Document, memory: u64) -> Result<()> {
        let write = |out: &mut dyn Write| {
            document.write(self.format, memory, out).map_err(|error| match error.kind() {
                kind @ io::ErrorKind::FileTooLarge if self.format != Format::Macrocell => {
                    io::Error::new(kind, format!("{error}; try a .mc file"))
                }
                _ => error,
            })
        };
        self.output.write(|out| if self.is_packed { gzip::pack(out, write) } else { write(out) })
    }
}
