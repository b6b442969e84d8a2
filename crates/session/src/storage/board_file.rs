//! A saved board's file: a line of JSON, then the cells that it lists as one zlib stream. `docs/saved-data.md` has more.

use std::io::{self, BufReader, BufWriter, Read, Write};

use flate2::{Compression, bufread::ZlibDecoder, write::ZlibEncoder};
use serde::{Deserialize, Serialize};
use serde_with::{As, DisplayFromStr};
use vivarium_core::formats::{Moment, StoredCells, rle::MAX_BYTES, rows};
use vivarium_core::{Automaton, Cell, Edges, Notes, Project, Size, Topology, universe};

use super::{Extras, SavedBoard};
use crate::history::{Edit, Recipe};
use crate::{SessionError, records::read_versioned};

pub(super) const START: &[u8] = b"vivarium-board ";
const VERSION: u64 = 2;
/// The bytes for a drawn cell, which is stored as its two coordinates.
const CELL_BYTES: usize = 16;
/// The largest grid takes nine bits a cell when it has 256 states.
const MOST_PINNED_BYTES: usize = 5 << 28;

#[derive(Serialize, Deserialize)]
struct Head {
    version: u64,
    name: Option<String>,
    author: Option<String>,
    comments: Vec<String>,
    rule: StoredRule,
    /// Whether the grid's edges wrap, or `None` for a plane.
    wraps: Option<bool>,
    /// The topology in Golly's notation, where `wraps` and `size` do not say it all.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    topology: Option<String>,
    size: Size,
    #[serde(with = "As::<DisplayFromStr>")]
    generation: u128,
    initial: Option<At<Encoding>>,
    board: At<Encoding>,
    edits: Vec<At<StoredEdit>>,
    #[serde(default)]
    extras: Extras,
    /// The length of the pinned start's own board file.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pinned: Option<usize>,
}

/// Something with the generation that it belongs to.
#[derive(Serialize, Deserialize)]
struct At<T>(#[serde(with = "As::<DisplayFromStr>")] u128, T);

/// How a board's cells are written in the stream.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Encoding {
    Bits {
        size: Size,
        centre: [i64; 2],
        /// The number of layers of bits after the first, which hold the cells' states.
        #[serde(default)]
        digits: u8,
    },
    /// A pattern file of this many bytes.
    File(usize),
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum StoredEdit {
    Draw {
        cells: usize,
        alive: bool,
        /// The state that the cells take, if it is above 1.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        state: Option<u8>,
    },
    Rule(StoredRule),
    Clear,
}

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum StoredRule {
    Name(String),
    File { file: String },
}

impl StoredRule {
    fn of(rule: &Automaton) -> Self {
        rule.rule_file().map_or_else(|| Self::Name(rule.to_string()), |file| Self::File { file: file.into() })
    }

    fn read(&self) -> Option<Automaton> {
        match self {
            Self::Name(name) => name.parse().ok(),
            Self::File { file } => Automaton::from_rule_file(file.as_bytes()).ok(),
        }
    }
}

pub(super) fn write(board: &SavedBoard, memory: u64) -> io::Result<Vec<u8>> {
    let project = &board.recipe.project;
    let mut body = BufWriter::new(ZlibEncoder::new(Vec::new(), Compression::fast()));
    let initial = project
        .initial
        .as_ref()
        .map(|initial| write_cells(initial, &project.automaton, memory, &mut body))
        .transpose()?;
    let now = write_cells(&project.now, &project.automaton, memory, &mut body)?;
    let mut edits = Vec::new();
    for (at, change) in &board.recipe.edits {
        let edit = match change {
            &Edit::Draw { ref cells, state } => {
                body.write_all(cells)?;
                StoredEdit::Draw {
                    cells: cells.len() / CELL_BYTES,
                    alive: state != 0,
                    state: (state > 1).then_some(state),
                }
            }
            Edit::SetRule(rule) => StoredEdit::Rule(StoredRule::of(rule)),
            Edit::Clear => StoredEdit::Clear,
        };
        edits.push(At(*at, edit));
    }
    let pinned = board.pinned.clone().map(|start| write(&start.into(), memory)).transpose()?;
    body.write_all(pinned.as_deref().unwrap_or_default())?;
    let Notes { name, author, comments, .. } = project.notes.clone();
    let rule = StoredRule::of(&project.automaton);
    let size = project.size;
    let generation = board.generation;
    let wraps = project.topology.edges().map(|edges| edges == Edges::Wrapped);
    let topology = project.topology.notation().filter(|_| !project.topology.is_simple());
    let head = Head {
        version: VERSION,
        name,
        author,
        comments,
        rule,
        wraps,
        topology,
        size,
        generation,
        initial,
        board: now,
        edits,
        extras: board.extras.clone(),
        pinned: pinned.map(|file| file.len()),
    };
    Ok([START, &serde_json::to_vec(&head)?, b"\n", &body.into_inner()?.finish()?].concat())
}

fn write_cells(moment: &Moment, rule: &Automaton, memory: u64, body: &mut impl Write) -> io::Result<At<Encoding>> {
    // A foreign file is converted where it can be, so that the save does not depend on how that format is read.
    let encoding = match &moment.cells.normalised(rule, memory).unwrap_or_else(|_| moment.cells.clone()) {
        StoredCells::Grid { grid, centre } => {
            rows::of(grid).try_for_each(|row| body.write_all(row))?;
            Encoding::Bits { size: grid.size(), centre: [centre.x, centre.y], digits: rows::digits(grid) }
        }
        StoredCells::File(file) => body.write_all(&file.bytes).map(|()| Encoding::File(file.bytes.len()))?,
    };
    Ok(At(moment.generation, encoding))
}

pub(super) fn read(file: &[u8]) -> Result<SavedBoard, SessionError> {
    let (mut board, pinned) = read_unpinned(file)?;
    board.pinned = pinned.map(|file| read_unpinned(&file)).transpose()?.map(|(start, _)| start.recipe.project);
    Ok(board)
}

/// Reads a board, and the file of its pinned start.
fn read_unpinned(file: &[u8]) -> Result<(SavedBoard, Option<Vec<u8>>), SessionError> {
    let (line, body) = file.split_at(file.iter().position(|&byte| byte == b'\n').map_or(file.len(), |end| end + 1));
    let head: Head = read_versioned(line.strip_prefix(START).ok_or(SessionError::Damaged)?, VERSION)?;
    read_body(head, &mut BufReader::new(ZlibDecoder::new(body))).ok_or(SessionError::DamagedCells)
}

fn read_body(head: Head, body: &mut impl Read) -> Option<(SavedBoard, Option<Vec<u8>>)> {
    let Head { name, author, comments, rule, wraps, topology, size, generation, extras, .. } = head;
    let grid = wraps.map(|wraps| (size, if wraps { Edges::Wrapped } else { Edges::Finite }));
    let topology = topology.map_or(Ok(Topology::from(grid)), |it| it.parse()).ok().filter(|it| it.grid() == grid)?;
    let initial = match head.initial {
        Some(initial) => Some(read_cells(initial, grid, body)?),
        None => None,
    };
    let now = read_cells(head.board, grid, body)?;
    let (mut edits, mut room) = (Vec::new(), MAX_BYTES);
    for At(at, edit) in head.edits {
        let change = match edit {
            StoredEdit::Draw { cells, alive, state } => {
                let cells = read_bytes(cells.checked_mul(CELL_BYTES)?, &mut room, body)?;
                Edit::Draw { cells: cells.as_slice().into(), state: state.unwrap_or(alive.into()) }
            }
            StoredEdit::Rule(rule) => Edit::SetRule(rule.read()?),
            StoredEdit::Clear => Edit::Clear,
        };
        edits.push((at, change));
    }
    let pinned = match head.pinned {
        Some(bytes) => Some(read_bytes(bytes, &mut { MOST_PINNED_BYTES }, body)?),
        None => None,
    };
    let is_sound = edits.iter().map(|(at, _)| *at).chain([generation, now.generation]).all(|it| it <= universe::LAST_GENERATION)
        && initial.as_ref().is_none_or(|initial| initial.generation < now.generation)
        // Reading to the end also verifies the checksum.
        && body.read(&mut [0]).ok()? == 0;
    let mut project = Project { size, ..Project::new(topology, rule.read()?, initial, now) };
    project.notes.name = name;
    project.notes.author = author;
    project.notes.comments = comments;
    is_sound.then_some((SavedBoard { recipe: Recipe { project, edits }, generation, extras, pinned: None }, pinned))
}

fn read_cells(
    At(generation, encoding): At<Encoding>,
    board: Option<(Size, Edges)>,
    body: &mut impl Read,
) -> Option<Moment> {
    let cells = match (encoding, board) {
        (Encoding::Bits { size, centre: [x, y], digits }, None) => {
            StoredCells::Grid { grid: rows::read(size, Edges::Finite, digits, body).ok()?, centre: Cell::new(x, y) }
        }
        (Encoding::Bits { size, digits, .. }, Some((own, edges))) if size == own => {
            rows::read(size, edges, digits, body).ok()?.into()
        }
        (Encoding::File(bytes), None) => StoredCells::of_file(&read_bytes(bytes, &mut { MAX_BYTES }, body)?),
        (_, Some(_)) => return None,
    };
    Some(Moment { generation, cells })
}

/// Reads `count` bytes, but never more than there is `room` for, however many a damaged header asks for.
fn read_bytes(count: usize, room: &mut usize, body: &mut impl Read) -> Option<Vec<u8>> {
    *room = room.checked_sub(count)?;
    let mut bytes = Vec::new();
    (body.take(count as u64).read_to_end(&mut bytes).ok()? == count).then_some(bytes)
}
