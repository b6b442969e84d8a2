//! Packs cells into a project file, and unpacks them.

use std::error::Error;
use std::io::{self, Read, Write};

use data_encoding::BASE64;
use flate2::{Compression, bufread::ZlibDecoder, write::ZlibEncoder};
use serde::{Deserialize, Serialize};
use serde_with::{As, DisplayFromStr};
use vivarium_i18n::{Message, message, tr};

use crate::formats::{StoredCells, gzip, macrocell, rows};
use crate::rle::{self, Problem, WriteOptions};
use crate::{Automaton, Cell, Edges, Grid, Pattern, Rule, Size, Topology, formats::OpenOptions};

/// A board with at most this many live cells is stored as readable RLE.
const MOST_AS_RLE: u64 = 10_000;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Packed {
    Rle(String),
    Bits {
        #[serde(with = "As::<DisplayFromStr>")]
        left: i64,
        #[serde(with = "As::<DisplayFromStr>")]
        top: i64,
        width: u64,
        height: u64,
        /// The number of layers of bits after the first, which hold the cells' states.
        #[serde(default, skip_serializing_if = "is_zero")]
        digits: u8,
        data: String,
    },
    Macrocell(String),
}

impl Packed {
    pub fn of(cells: &StoredCells, automaton: &Automaton, memory: u64) -> io::Result<Self> {
        let cells = cells.normalised(automaton, memory)?;
        let (grid, centre) = match &cells {
            StoredCells::Grid { grid, centre } => (grid, *centre),
            StoredCells::File(file) => return Ok(Self::Macrocell(deflate([&*file.bytes])?)),
        };
        let size = grid.size();
        let Cell { x: left, y: top } = centre - size.centre();
        if !grid.has_states()
            && grid.population() <= MOST_AS_RLE
            && left.unsigned_abs().max(top.unsigned_abs()) < rle::MAX_POSITION
        {
            let mut pattern = Pattern::from_grid(grid, Rule::LIFE, 0);
            pattern.topology = Topology::PLANE;
            pattern.position = Some(Cell::new(left, top));
            // The project's own rule is the one that counts.
            return Ok(Self::Rle(as_rle(&pattern)?.replacen(", rule = B3/S23", "", 1)));
        }
        let data = deflate(rows::of(grid))?;
        Ok(Self::Bits {
            left,
            top,
            width: size.width().into(),
            height: size.height().into(),
            digits: rows::digits(grid),
            data,
        })
    }

    /// Unpacks the cells. For a bounded board, the result is a grid with that size and those edges.
    pub fn unpack(self, board: Option<(Size, Edges)>, memory: u64) -> Result<StoredCells, Box<dyn Error>> {
        let check_room = |size: Size, taken: u64| match size.area() / 8 + taken > memory {
            true => Err(Problem::OutOfMemory),
            false => Ok(()),
        };
        Ok(match (self, board) {
            (Self::Rle(text), _) => {
                let options = OpenOptions { automaton: Some(Automaton::LIFE), ..OpenOptions::default() };
                let pattern = rle::parse(&text, &options, memory).map_err(|fault| fault.located_in(&text))?;
                board.map_or(Ok(()), |(size, _)| check_room(size, pattern.bytes()))?;
                match board.map(|(size, edges)| pattern.place(size, edges)) {
                    Some((grid, 0)) => grid.into(),
                    Some(_) => return Err(tr!("project-outside-size").into()),
                    None => match StoredCells::of_pattern(&pattern) {
                        Some(stored) => stored,
                        // Rewrite it as RLE, since loose text might be taken for another format when it is loaded.
                        None => StoredCells::of_file(as_rle(&pattern)?.as_bytes()),
                    },
                }
            }
            (Self::Bits { left, top, width, height, digits, data }, _) => {
                let size = Size::new(width, height)?;
                let centre = left.checked_add(size.centre().x).zip(top.checked_add(size.centre().y));
                let centre = centre.map(|(x, y)| Cell::new(x, y)).ok_or_else(|| tr!("project-too-far"))?;
                if board.is_some_and(|(own, _)| (own, centre) != (size, Cell::default())) {
                    return Err(tr!("project-bits").into());
                }
                check_room(size, data.len() as u64 + u64::from(digits) * size.area() / 8)?;
                let edges = board.map_or(Edges::Finite, |(_, edges)| edges);
                StoredCells::Grid { grid: read_rows(size, edges, digits, &data).map_err(|_| DAMAGED.text())?, centre }
            }
            (Self::Macrocell(_), Some(_)) => return Err(tr!("project-bounded-macrocell").into()),
            (Self::Macrocell(data), None) => {
                let packed = BASE64.decode(data.as_bytes()).map_err(|_| DAMAGED.text())?;
                // The text is copied once it is unpacked, so it may take only half the memory.
                let text =
                    gzip::inflate(&packed, ZlibDecoder::new, memory / 2).map_err(|error| match error.kind() {
                        io::ErrorKind::OutOfMemory => tr!("project-out-of-memory"),
                        io::ErrorKind::FileTooLarge => tr!("project-too-large"),
                        _ => DAMAGED.text(),
                    })?;
                if !macrocell::is_macrocell(&text) {
                    return Err(DAMAGED.text().into());
                }
                StoredCells::of_file(&text)
            }
        })
    }
}

const DAMAGED: Message = message!("project-cells-damaged");

fn is_zero(number: &u8) -> bool {
    *number == 0
}

fn as_rle(pattern: &Pattern) -> io::Result<String> {
    let mut text = Vec::new();
    rle::write(pattern, &WriteOptions::default(), &mut text)?;
    String::from_utf8(text).map_err(io::Error::other)
}

fn read_rows(size: Size, edges: Edges, digits: u8, data: &str) -> io::Result<Grid> {
    let packed = BASE64.decode(data.as_bytes()).map_err(io::Error::other)?;
    let mut rows = io::BufReader::new(ZlibDecoder::new(packed.as_slice()));
    let grid = rows::read(size, edges, digits, &mut rows)?;
    // Reading to the end also verifies the checksum.
    if rows.read(&mut [0])? == 0 { Ok(grid) } else { Err(io::ErrorKind::InvalidData.into()) }
}

fn deflate<'a>(parts: impl IntoIterator<Item = &'a [u8]>) -> io::Result<String> {
    let mut packer = io::BufWriter::new(ZlibEncoder::new(Vec::new(), Compression::fast()));
    parts.into_iter().try_for_each(|part| packer.write_all(part))?;
    Ok(BASE64.encode(&packer.into_inner()?.finish()?))
}
