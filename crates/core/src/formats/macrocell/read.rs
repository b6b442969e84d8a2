//! Reads macrocell text into a tree.

use std::{array, ops::Range};

use vivarium_i18n::tr;

use crate::engine::multistate::squares::leaf_of;

use super::{RASTER_LEVEL, timeline::Timeline};
use crate::engine::Leaf;
use crate::engine::hashlife::{Id, Interner, Root};
use crate::formats::OpenOptions;
use crate::formats::{Document, document::Cells};
use crate::rle::{Fault, Preamble, Problem, text};
use crate::universe::{Block, LAST_GENERATION, LEAST_MEMORY, plane::Plane};
use crate::{Automaton, Point, Universe};

const SIGNATURE: &str = "[M2]";

/// Returns whether a file, which must not be compressed, is in this format.
pub(crate) fn is_macrocell(bytes: &[u8]) -> bool {
    let start = text::decode(&bytes[..bytes.len().min(256)]);
    text::bare_lines(&start).next().is_some_and(|(_, line)| line.starts_with(SIGNATURE))
}

pub(in crate::formats) fn read(text: &str, options: &OpenOptions, memory: u64) -> Result<Document, Fault> {
    if options.strict {
        return Err(Problem::Other(tr!("strict-macrocell").into()).into());
    }
    let mut preamble = Preamble::new(options, memory.max(LEAST_MEMORY) / 4);
    let mut timeline = Timeline::default();
    let mut reader = Reader { plane: Plane::new(preamble.pattern.automaton.clone(), memory), squares: Vec::new() };
    for (offset, line) in text::bare_lines(text).skip(1) {
        let at = |problem: Problem| problem.at(offset);
        match line.split_at_checked(2).unwrap_or((line, "")) {
            ("#R", rule) if rule.starts_with(text::is_blank) => {
                preamble
                    .read_rule(rule.trim())
                    .and_then(|()| reader.take_rule(&preamble.pattern.automaton))
                    .map_err(at)?;
            }
            ("#G", number) if number.starts_with(text::is_blank) => {
                preamble.pattern.generation = generation(number).map_err(at)?;
            }
            ("#F", _) if line.starts_with("#FRAME") => {
                timeline.read(line, preamble.pattern.generation, reader.squares.len()).map_err(at)?;
            }
            _ if line.starts_with('#') => preamble.read_comment(&line[1..]).map_err(at)?,
            _ if line.starts_with(['.', '*', '$']) => {
                let cells = raster(line, offset)?;
                reader.of_raster(cells).and_then(|line| reader.add(line, preamble.memory)).map_err(at)?;
            }
            _ => reader.node(line, &preamble).and_then(|node| reader.add(node, preamble.memory)).map_err(at)?,
        }
    }
    reader.take_rule(&preamble.pattern.automaton)?;
    timeline.warning()?.into_iter().for_each(|warning| preamble.warn(warning));
    let candidates = timeline.root_among(reader.squares.len());
    let (mut plane, pattern) = (reader.finish(candidates)?, preamble.pattern);
    plane.set_generation(pattern.generation);
    Ok(Document { cells: Cells::LaidOut(plane.into_universe()), ..pattern.into() })
}

fn refusal(message: impl Into<String>) -> Problem {
    Problem::Other(message.into())
}

fn generation(number: &str) -> Result<u128, Problem> {
    (number.trim().replace(',', "").parse().ok())
        .filter(|&generation| generation <= LAST_GENERATION)
        .ok_or_else(|| refusal(tr!("macrocell-generation")))
}

/// One line of the file.
#[derive(Clone, Copy)]
struct Line {
    level: u32,
    /// For a leaf or a node, its id. For a smaller square, its bits at one byte for each row.
    contents: u64,
}

fn raster(line: &str, offset: usize) -> Result<u64, Fault> {
    let (mut contents, mut x, mut y) = (0, 0, 0);
    for (index, symbol) in line.char_indices() {
        match symbol {
            '$' => (x, y) = (0, y + 1),
            '.' => x += 1,
            '*' if x < 8 && y < 8 => (contents, x) = (contents | 1 << (8 * y + x), x + 1),
            '*' => return Err(refusal(tr!("macrocell-leaf-overflows")).at(offset + index)),
            _ => {
                return Err(refusal(tr!("macrocell-symbol", symbol = format!("{symbol:?}"))).at(offset + index));
            }
        }
    }
    Ok(contents)
}

struct Reader {
    plane: Plane,
    squares: Vec<Line>,
}

impl Reader {
    /// Starts again under the file's rule, which decides how the cells are held.
    fn take_rule(&mut self, automaton: &Automaton) -> Result<(), Problem> {
        match self.squares.is_empty() {
            _ if self.plane.automaton == *automaton => {}
            true => self.plane = Plane::new(automaton.clone(), self.plane.memory),
            false if self.plane.scale() == 0 && automaton.states() == 2 => self.plane.automaton = automaton.clone(),
            false => return Err(refusal(tr!("macrocell-late-rule"))),
        }
        Ok(())
    }

    fn of_raster(&mut self, cells: u64) -> Result<Line, Problem> {
        if self.plane.scale() == 0 {
            return Ok(Line { level: RASTER_LEVEL, contents: cells });
        }
        let state =
            |quarter: usize, x: usize, y: usize| (cells >> (8 * (quarter / 2 * 4 + y) + quarter % 2 * 4 + x) & 1) as u8;
        let leaves: [Leaf; 4] =
            array::from_fn(|quarter| leaf_of(array::from_fn(|y| array::from_fn(|x| state(quarter, x, y)))));
        let contents = self.intern(|interner| {
            let [nw, ne, sw, se] = leaves.map(|leaf| interner.leaf(leaf));
            interner.node([nw?, ne?, sw?, se?])
        })?;
        Ok(Line { level: RASTER_LEVEL, contents })
    }

    fn add(&mut self, line: Line, memory: u64) -> Result<(), Problem> {
        if size_of_val(self.squares.as_slice()) as u64 > memory {
            return Err(Problem::OutOfMemory);
        }
        self.squares.push(line);
        Ok(())
    }

    fn node(&mut self, line: &str, preamble: &Preamble) -> Result<Line, Problem> {
        let mut numbers = line.split_ascii_whitespace().map(str::parse::<u32>);
        let [Some(Ok(level @ 1..)), Some(Ok(nw)), Some(Ok(ne)), Some(Ok(sw)), Some(Ok(se)), None] =
            std::array::from_fn(|_| numbers.next())
        else {
            return Err(refusal(tr!("macrocell-node")));
        };
        let (scale, most) = (self.plane.scale(), Root::MOST_LEVEL - self.plane.scale());
        if level > most {
            return Err(refusal(tr!("macrocell-too-far", level = level.to_string(), power = most - 1)));
        }
        let mut quarters = [0; 4];
        for (quarter, number) in quarters.iter_mut().zip([nw, ne, sw, se]) {
            *quarter = if level == 1 { self.cell(preamble.state(number)?) } else { self.child(number, level)? };
        }
        let contents = match level + scale {
            ..=RASTER_LEVEL => {
                let half = 1 << (level + scale - 1);
                quarters[0] | quarters[1] << half | quarters[2] << (8 * half) | quarters[3] << (9 * half)
            }
            Leaf::LEVEL => self.intern(|interner| interner.leaf(Leaf::from_quarters(quarters)))?,
            _ => self.intern(|interner| interner.node(quarters.map(|id| id as Id)))?,
        };
        Ok(Line { level, contents })
    }

    /// Returns the bits of one cell, at one byte for each row.
    fn cell(&self, state: u8) -> u64 {
        if self.plane.scale() == 0 {
            state.into()
        } else {
            leaf_of([[state, 0, 0, 0], [0; 4], [0; 4], [0; 4]]).quarters()[0]
        }
    }

    fn child(&self, number: u32, level: u32) -> Result<u64, Problem> {
        let Some(index) = number.checked_sub(1) else { return Ok(0) };
        match self.squares.get(index as usize) {
            Some(child) if child.level + 1 == level => Ok(child.contents),
            Some(child) => Err(refusal(tr!(
                "macrocell-wrong-level",
                node = number.to_string(),
                level = child.level,
                expected = level - 1
            ))),
            None => Err(refusal(tr!("macrocell-undefined-node", node = number.to_string()))),
        }
    }

    /// Adds an entry to the store. It never collects garbage, since no root leads to these entries yet.
    fn intern(&mut self, add: impl Fn(&mut Interner<'_>) -> Option<Id>) -> Result<u64, Problem> {
        let Plane { store, memory, .. } = &mut self.plane;
        loop {
            if let Some(id) = store.build(&add) {
                return Ok(id.into());
            }
            if !store.grow_at_once(*memory) {
                return Err(Problem::OutOfMemory);
            }
        }
    }

    /// Returns the finished plane. The root is the last of the candidate lines, and must be the largest.
    fn finish(self, candidates: Range<usize>) -> Result<Plane, Problem> {
        let Self { mut plane, squares, .. } = self;
        let Some((&Line { level, contents }, others)) = squares[candidates].split_last() else { return Ok(plane) };
        if others.iter().any(|other| other.level >= level) {
            return Err(refusal(tr!("macrocell-cut-short")));
        }
        let level = level + plane.scale();
        let done = if level > Leaf::LEVEL {
            let root = Root { id: contents as Id, level };
            (plane.tiles, plane.root) = (None, root);
            plane.build(|interner| interner.trim(root)).map(|trimmed| plane.root = trimmed)
        } else {
            let leaf = if level == Leaf::LEVEL {
                plane.store.leaf(contents as Id)
            } else {
                Leaf::from_quarters([contents, 0, 0, 0])
            };
            let start = -1 << (level - 1);
            plane.write_blocks(&[Block { corner: Point::new(start, start).to_public(), rows: leaf.0, state: 1 }], true)
        };
        done.map(|()| plane).map_err(|_| Problem::OutOfMemory)
    }
}
