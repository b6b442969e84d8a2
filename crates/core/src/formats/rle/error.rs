//! The errors that say why a file was refused, and where.

use std::{borrow::Cow, fmt};

use serde::{Deserialize, Serialize};
use vivarium_i18n::{tr, ungrouped};

use super::text;
use crate::{RuleError, SizeError, Topology, TopologyError, UniverseError};

/// Why a file was refused. Its message names the cause and, where there is one, the line and column.
///
/// ```
/// use vivarium_core::rle;
///
/// let error = rle::read(b"x = 3, y = 3\nbo$0o!", &rle::ReadOptions::default()).unwrap_err();
/// assert_eq!(error.to_string(), "line 2, column 4: a run of 0 cells");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReadError {
    problem: Problem,
    line_and_column: Option<(usize, usize)>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
pub(crate) enum Problem {
    #[error("{}", tr!("read-empty"))]
    Empty,
    #[error("{}", tr!("read-no-pattern"))]
    NoPattern,
    #[error("{}", tr!("read-not-text"))]
    NotText,
    #[error("{}", tr!("read-not-utf8"))]
    NotUtf8,
    /// The field is the format's keyword in the message.
    #[error("{}", tr!("rle-other-format", format = .0))]
    OtherFormat(Cow<'static, str>),
    #[error("{}", tr!("read-file-too-large"))]
    FileTooLarge,
    #[error("{}", tr!("rle-header", cause = .0))]
    Header(Cow<'static, str>),
    #[error(transparent)]
    Rule(#[from] RuleError),
    #[error(transparent)]
    Size(#[from] SizeError),
    #[error(transparent)]
    Universe(#[from] UniverseError),
    #[error(transparent)]
    Topology(#[from] TopologyError),
    #[error("{}", tr!("read-missing-state", state = .0.to_string(), rule = .1))]
    State(u32, String),
    #[error("{}", tr!("rle-state-symbol", symbol = format!("{:?}", .0)))]
    StateSymbol(char),
    #[error("{}", tr!("zip-several-patterns", names = .0))]
    SeveralPatterns(String),
    #[error("{}", tr!("rle-symbol", symbol = format!("{:?}", .0)))]
    Symbol(char),
    #[error("{}", outside(*.0))]
    OutsideGrid(Topology),
    #[error("{}", tr!("rle-zero-run"))]
    ZeroRun,
    #[error("{}", tr!("rle-unfinished-run"))]
    UnfinishedRun,
    #[error("{}", tr!("rle-missing-rows", count = ungrouped(.0), rows = ungrouped(.1)))]
    MissingRows(u64, u64),
    #[error("{}", tr!("rle-include"))]
    Include,
    #[error("{}", tr!("read-too-wide"))]
    TooWide,
    #[error("{}", tr!("read-too-many-cells"))]
    TooManyCells,
    #[error("{}", tr!("read-broken-gzip"))]
    BrokenGzip,
    #[error("{0}")]
    Other(String),
    #[error("{}", tr!("read-out-of-memory"))]
    OutOfMemory,
}

fn outside(topology: Topology) -> String {
    let shape = topology.to_string();
    if topology.is_bounded() { tr!("read-outside-grid", shape) } else { tr!("read-outside-strip", shape) }
}

/// A problem at a byte offset, which is cheaper to track than lines.
pub(crate) struct Fault(Problem, Option<usize>);

impl Problem {
    pub fn at(self, offset: usize) -> Fault {
        Fault(self, Some(offset))
    }
}

impl ReadError {
    /// Returns whether the file's own rule or topology was refused, which another rule in the options would avoid.
    pub fn is_about_rule(&self) -> bool {
        matches!(self.problem, Problem::Rule(_) | Problem::Topology(..))
    }

    /// Returns whether the file is a zip, from which a [member](crate::formats::OpenOptions::member) must be chosen.
    pub fn has_several_patterns(&self) -> bool {
        matches!(self.problem, Problem::SeveralPatterns(_))
    }

    /// Returns whether [`ReadOptions::partial`](super::ReadOptions::partial) would avoid this error.
    pub fn is_cut_short(&self) -> bool {
        matches!(self.problem, Problem::UnfinishedRun | Problem::MissingRows(..))
    }
}

impl Fault {
    pub fn located_in(self, text: &str) -> ReadError {
        if text.bytes().take(256).any(|byte| byte == 0) {
            return Problem::NotText.into();
        }
        let is_undecoded = self.1.and_then(|at| text.get(at..)).is_some_and(|it| it.starts_with('\u{fffd}'));
        let problem = if is_undecoded { Problem::NotUtf8 } else { self.0 };
        ReadError { problem, line_and_column: self.1.map(|offset| text::line_and_column(text, offset)) }
    }
}

impl From<Problem> for Fault {
    fn from(problem: Problem) -> Self {
        Self(problem, None)
    }
}

impl From<Problem> for ReadError {
    fn from(problem: Problem) -> Self {
        Self { problem, line_and_column: None }
    }
}

impl From<UniverseError> for ReadError {
    fn from(error: UniverseError) -> Self {
        Problem::from(error).into()
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some((line, column)) = self.line_and_column else { return self.problem.fmt(f) };
        let cause = self.problem.to_string();
        f.write_str(&tr!("read-at", line = line.to_string(), column = column.to_string(), cause))
    }
}

impl std::error::Error for ReadError {}
