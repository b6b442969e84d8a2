//! A file's cells, in whichever form they were read or run, and what it takes to write them.

use std::{
    io::{self, Write},
    path::Path,
};

use anyhow::{Context, Result};
use vivarium_core::{
    Edges, Grid, Notes, Pattern, Rule, Size, gzip,
    plane::{
        Count, Plane, Point,
        macrocell::{self, Header},
    },
    rle::{self, ReadOptions, WriteOptions},
};

use crate::files::{self, Output, has_extension};

pub(crate) const EXTENSIONS: [&str; 4] = ["rle", "mc", "rle.gz", "mc.gz"];

pub(crate) fn is_macrocell_name(path: &Path) -> bool {
    has_extension(path, "mc") || has_extension(path, "mc.gz")
}

pub(crate) struct Board {
    pub cells: Cells,
    pub header: Header,
}

pub(crate) enum Cells {
    /// As RLE has them, with their declared size.
    Pattern(Pattern),
    Grid {
        grid: Grid,
        rule: Rule,
        generation: u128,
    },
    Plane(Box<Plane>),
}

impl Board {
    pub fn read(path: &Path, options: &ReadOptions, memory: u64) -> Result<Self> {
        let (name, bytes) = files::read_bytes(path)?;
        let parse = || -> Result<Self, rle::ReadError> {
            let bytes = gzip::unpack(&bytes)?;
            if macrocell::is_macrocell(&bytes) {
                let (plane, header) = macrocell::read(&bytes, options, memory)?;
                return Ok(Self { cells: Cells::Plane(plane.into()), header });
            }
            let pattern = rle::read(&bytes, options)?;
            let header =
                Header { notes: pattern.notes().clone(), grid: pattern.grid(), warnings: pattern.warnings().into() };
            Ok(Self { cells: Cells::Pattern(pattern), header })
        };
        parse().context(name)
    }

    pub fn write(self, output: Output<'_>, path: &Path, plain: bool, memory: u64) -> Result<()> {
        let Self { cells, header } = self;
        let is_macrocell = is_macrocell_name(path);
        let mut cells = if is_macrocell { Cells::Plane(cells.into_plane(memory)?) } else { cells };
        let mut write = |out: &mut dyn Write| match &mut cells {
            Cells::Plane(plane) if is_macrocell => macrocell::write(plane, &header, out),
            cells => cells.write_rle(&header.notes, plain, out),
        };
        output.write(|out| if has_extension(path, "gz") { gzip::pack(out, &mut write) } else { write(out) })
    }
}

impl Cells {
    pub fn rule_and_generation(&self) -> (Rule, u128) {
        match self {
            Self::Pattern(pattern) => (pattern.rule(), pattern.generation()),
            Self::Grid { rule, generation, .. } => (*rule, *generation),
            Self::Plane(plane) => (plane.rule(), plane.generation()),
        }
    }

    pub fn population(&mut self) -> Count {
        match self {
            Self::Pattern(pattern) => pattern.population().into(),
            Self::Grid { grid, .. } => u128::from(grid.population()).into(),
            Self::Plane(plane) => plane.population(),
        }
    }

    /// With the number of live cells that do not fit.
    pub fn into_grid(self, size: Size, edges: Edges) -> (Grid, Count) {
        let place = |pattern: Pattern| {
            let (grid, cropped) = pattern.place(size, edges);
            (grid, cropped.into())
        };
        match self {
            Self::Pattern(pattern) => place(pattern),
            Self::Grid { grid, rule, generation } => place(Pattern::from_grid(&grid, rule, generation)),
            Self::Plane(mut plane) => plane.to_grid(size, edges, Point::default()),
        }
    }

    pub fn into_plane(self, memory: u64) -> Result<Box<Plane>> {
        Ok(match self {
            Self::Pattern(pattern) => Plane::from_pattern(&pattern, memory)?.into(),
            Self::Grid { grid, rule, generation } => {
                let mut plane = Plane::from_grid(&grid, rule, memory)?;
                plane.set_generation(generation);
                plane.into()
            }
            Self::Plane(plane) => plane,
        })
    }

    fn write_rle(&mut self, notes: &Notes, plain: bool, out: &mut dyn Write) -> io::Result<()> {
        let mut options = WriteOptions::default();
        options.plain = plain;
        let written = match self {
            Self::Pattern(pattern) => rle::write(pattern, &options, out),
            Self::Grid { grid, rule, generation } => {
                let mut pattern = Pattern::from_grid(grid, *rule, *generation);
                *pattern.notes_mut() = notes.clone();
                rle::write(&pattern, &options, out)
            }
            Self::Plane(plane) => plane.write_rle(notes, &options, out),
        };
        written.map_err(|error| match error.kind() {
            kind @ io::ErrorKind::FileTooLarge => io::Error::new(kind, format!("{error}; try a .mc file")),
            _ => error,
        })
    }
}
