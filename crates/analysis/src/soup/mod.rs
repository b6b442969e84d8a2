//! Runs random soups until they settle, and counts what they leave.

mod ash;
mod file;
mod ranges;
mod report;
mod searcher;
mod settler;
mod ships;
mod symmetry;
mod threads;

use std::{fmt, ops::Range};

use serde::{Deserialize, Serialize};
use vivarium_core::{Automaton, Point, Topology, Universe, UniverseError, text::grouped, universe};
use vivarium_i18n::tr;

pub use ranges::SoupRange;
pub use report::{Find, GrowingSoup, LongLife, SearchReport};
pub use symmetry::SoupSymmetry;

/// A source of numbered soups. A soup's id is the seed followed by its number, and decides its cells.
///
/// ```
/// use vivarium_analysis::{SearchReport, SoupSearch, SoupSymmetry};
/// use vivarium_core::Automaton;
///
/// let search = SoupSearch::new("tuesday", SoupSymmetry::C1, Automaton::LIFE)?;
/// let mut report = SearchReport::new(&search);
/// search.run(0..100, 0, &mut report, &mut |_| true)?;
/// assert_eq!((report.soups(), report.finds()[0].name.as_deref()), (100, Some("block")));
/// # Ok::<(), vivarium_analysis::SearchError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SoupSearch {
    seed: String,
    symmetry: SoupSymmetry,
    rule: Automaton,
}

/// Why a search, or a report of one, was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[non_exhaustive]
pub enum SearchError {
    /// The rule, which is named, has more than two states.
    #[error("{}", tr!("soup-many-states", rule = .0, states = .1))]
    ManyStates(String, u32),
    /// Too few of some trial soups settle under the rule, which is named.
    #[error("{}", tr!("soup-unsettled", rule = .0))]
    Unsettled(String),
    /// No symmetry has this name.
    #[error("there is no symmetry called {0}; choose one of {all}", all = SoupSymmetry::names().join(", "))]
    UnknownSymmetry(String),
    /// The seed is too long.
    #[error("a seed can have at most {} bytes", grouped(SoupSearch::LONGEST_SEED as u64))]
    LongSeed,
    /// A soup's number is too high.
    #[error("{}", tr!("soup-too-many"))]
    TooManySoups,
    /// Two reports are of different soups, which are described.
    #[error("one is of {0}, and the other of {1}")]
    Mismatch(String, String),
    /// Two reports both count the soup with this id.
    #[error("both count the soup {0}")]
    Overlap(String),
    /// A file is not a sound report, for this reason.
    #[error("{}", tr!("soup-not-a-report", cause = .0))]
    NotAReport(String),
    /// A report is in this later version of the format.
    #[error("it is a report of version {0}, which needs a newer Vivarium")]
    Newer(u64),
}

impl SoupSearch {
    /// The most bytes in a seed.
    pub const LONGEST_SEED: usize = 1000;
    /// Soups are numbered below this, so that any reader of JSON holds their numbers exactly.
    pub const MOST_SOUPS: u64 = 1 << 53;

    /// Creates a search. The rule must have two states.
    pub fn new(seed: &str, symmetry: SoupSymmetry, rule: Automaton) -> Result<Self, SearchError> {
        if rule.states() > 2 {
            return Err(SearchError::ManyStates(rule.to_string(), rule.states()));
        } else if seed.len() > Self::LONGEST_SEED {
            return Err(SearchError::LongSeed);
        }
        Ok(Self { seed: seed.into(), symmetry, rule })
    }

    /// Returns the text that each soup's id starts with.
    pub fn seed(&self) -> &str {
        &self.seed
    }

    /// Returns `count` numbers from `first` on, unless they pass [the limit](Self::MOST_SOUPS).
    pub fn numbers(first: u64, count: u64) -> Result<Range<u64>, SearchError> {
        let end = first.checked_add(count).filter(|&end| end <= Self::MOST_SOUPS);
        Ok(first..end.ok_or(SearchError::TooManySoups)?)
    }

    fn id(&self, number: u64) -> String {
        format!("{}{number}", self.seed)
    }
}

/// One soup: its id, and what turns that into cells and runs them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Soup {
    /// The text whose SHA-256 gives the cells.
    pub id: String,
    /// How those cells are copied.
    pub symmetry: SoupSymmetry,
    /// The rule that it runs under.
    pub rule: Automaton,
}

impl Soup {
    /// Returns the soup on a new plane, which may take `memory` bytes.
    pub fn board(&self, memory: u64) -> Result<Box<dyn Universe>, UniverseError> {
        let mut board = universe::new(Topology::PLANE, self.rule.clone(), memory);
        board.set(&Vec::from_iter(self.symmetry.cells(&self.id).into_iter().map(Point::from)), true)?;
        Ok(board)
    }
}

/// This names a board in its file, so it is always in English.
impl fmt::Display for Soup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Soup {} ({})", self.id, self.symmetry)
    }
}
