//! Reads and writes the project file. `docs/files.md` describes it.

use std::fmt::Display;
use std::io::{self, BufWriter, Write};

use serde::{Deserialize, Serialize};
use serde_with::{As, DisplayFromStr};
use vivarium_i18n::tr;

use super::{Moment, Project, packing::Packed};
use crate::formats::OpenOptions;
use crate::rle::{Problem, ReadError, text};
use crate::{
    Automaton, Edges, Notes, Size, Topology, formats::StoredCells, formats::limits::Limited, universe::LAST_GENERATION,
};

const FORMAT: &str = "vivarium-project";
/// Version 2 is written only for a rule or a topology that version 1 cannot hold.
const VERSION: u64 = 2;

/// The fields that every version of the file has.
#[derive(Deserialize)]
struct Label {
    format: Option<String>,
    version: Option<u64>,
}

#[derive(Serialize, Deserialize)]
struct File {
    format: String,
    version: u64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    name: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    author: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    comments: Vec<String>,
    rule: String,
    /// The text of the rule's file, unless it is built in.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    rule_file: Option<String>,
    edges: Boundary,
    /// The topology in Golly's notation, where the edges and the size do not say it all.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    topology: Option<String>,
    size: [u64; 2],
    board: Board,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    initial: Option<Board>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Boundary {
    Wrapped,
    Finite,
    Unbounded,
}

#[derive(Serialize, Deserialize)]
struct Board {
    #[serde(with = "As::<DisplayFromStr>")]
    generation: u128,
    cells: Packed,
}

/// Returns whether the text is a project. No other format starts with a brace and a quote.
pub(in crate::formats) fn is_in(text: &str) -> bool {
    unfenced(text).1.strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with(['"', '}']))
}

/// Returns the JSON's offset and its text, without the backticks that a chat leaves around a paste.
fn unfenced(text: &str) -> (usize, &str) {
    let start = text::bare_lines(text).next().map_or(0, |(offset, _)| offset);
    (start, text[start..].trim_end_matches(|c| text::is_blank(c) || c == '`'))
}

impl Project {
    pub(in crate::formats) fn parse(text: &str, options: &OpenOptions, memory: u64) -> Result<Self, ReadError> {
        if options.strict {
            return Err(Problem::Other(tr!("strict-other-format").into()).into());
        }
        let label: Label = from_json(text)?;
        if label.format.as_deref() != Some(FORMAT) {
            return Err(refusal(tr!("project-other-json")));
        } else if let Some(version) = label.version.filter(|&version| version > VERSION) {
            return Err(refusal(tr!("project-newer", version = version.to_string(), latest = VERSION)));
        }
        let file: File = from_json(text)?;
        let at = |field, problem| at_field(text, field, problem);
        let own_rule = match &file.rule_file {
            Some(rule_file) => Automaton::from_rule_file(rule_file.as_bytes()).map_err(|it| at("rule_file", it.into())),
            None => file.rule.parse().map_err(|it| at("rule", Problem::Rule(it))),
        };
        let rule = options.automaton.clone().map_or_else(|| own_rule.clone(), Ok)?;
        let size = Size::new(file.size[0], file.size[1]).map_err(|it| at("size", Problem::Size(it)))?;
        let grid = match file.edges {
            Boundary::Wrapped => Some((size, Edges::Wrapped)),
            Boundary::Finite => Some((size, Edges::Finite)),
            Boundary::Unbounded => None,
        };
        let topology = file
            .topology
            .map_or(Ok(grid.into()), |it| it.parse())
            .map_err(|it| at("topology", Problem::Topology(it)))?;
        if Topology::grid(topology) != grid {
            return Err(at("topology", Problem::Other(tr!("project-topology").into())));
        }
        let unpack = |Board { generation, cells }, field: &'static str, memory| {
            let refuse = |cause: &dyn Display| {
                at(field, Problem::Other(tr!("project-in-board", field, cause = cause.to_string())))
            };
            if generation > LAST_GENERATION {
                return Err(refuse(&tr!("project-generation")));
            }
            let mut cells = cells.unpack(grid, memory).map_err(|cause| refuse(&cause))?;
            if let StoredCells::Grid { grid, .. } = &mut cells {
                *grid = grid.clone().converted(own_rule.as_ref().unwrap_or(&rule), &rule);
            }
            Ok(Moment { generation, cells })
        };
        let now = unpack(file.board, "board", memory)?;
        let memory = memory.saturating_sub(now.cells.bytes());
        let initial = file.initial.map(|board| unpack(board, "initial", memory)).transpose()?;
        if initial.as_ref().is_some_and(|initial| initial.generation > now.generation) {
            let cause = tr!("project-initial-later");
            return Err(at("initial", Problem::Other(cause.into())));
        }
        // Under another rule, the initial cells would not lead to the current ones.
        let leads_here = |initial: &Moment| initial.generation < now.generation && own_rule.as_ref() == Ok(&rule);
        let notes = Notes { name: file.name, author: file.author, comments: file.comments };
        Ok(Self { notes, topology, size, initial: initial.filter(leads_here), now, automaton: rule })
    }

    /// Writes the project's JSON file. Fails with a [`FormatLimit`](crate::formats::FormatLimit) if the file could not
    /// be read back.
    pub fn write(&self, memory: u64, out: &mut dyn Write) -> io::Result<()> {
        let pack = |moment: &Moment| {
            Packed::of(&moment.cells, &self.automaton, memory)
                .map(|cells| Board { generation: moment.generation, cells })
        };
        let Notes { name, author, comments } = self.notes.clone();
        let file = File {
            format: FORMAT.into(),
            version: if self.automaton.life_like().is_some() && self.topology.is_simple() { 1 } else { VERSION },
            name,
            author,
            comments,
            rule: self.automaton.to_string(),
            rule_file: self.automaton.rule_file().map(String::from),
            topology: self.topology.notation().filter(|_| !self.topology.is_simple()),
            edges: match self.topology.edges() {
                Some(Edges::Wrapped) => Boundary::Wrapped,
                Some(Edges::Finite) => Boundary::Finite,
                None => Boundary::Unbounded,
            },
            size: [self.size.width().into(), self.size.height().into()],
            board: pack(&self.now)?,
            initial: self.initial.as_ref().map(pack).transpose()?,
        };
        let mut out = BufWriter::new(Limited::new(out, "project"));
        serde_json::to_writer_pretty(&mut out, &file)?;
        writeln!(out).and_then(|()| out.flush())
    }
}

fn from_json<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, ReadError> {
    let (start, json) = unfenced(text);
    serde_json::from_str(json).map_err(|error| {
        let message = error.to_string();
        let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
        let cause: String = cause.chars().take(200).collect();
        // The JSON error counts columns in bytes, and ends lines only at LF.
        let line_start: usize = json.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
        let offset = start + line_start + error.column().saturating_sub(1);
        Problem::Other(tr!("project-damaged", cause)).at(offset).located_in(text)
    })
}

/// Makes an error that points at the name of a field whose value is wrong.
fn at_field(text: &str, field: &str, problem: Problem) -> ReadError {
    let name = format!("\"{field}\"");
    match text.match_indices(&name).find(|(at, _)| text[at + name.len()..].trim_start().starts_with(':')) {
        Some((offset, _)) => problem.at(offset).located_in(text),
        None => problem.into(),
    }
}

fn refusal(cause: impl Into<String>) -> ReadError {
    Problem::Other(cause.into()).into()
}
