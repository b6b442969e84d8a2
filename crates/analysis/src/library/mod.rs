//! The named worlds and the rules that come with the game.

mod animation;
mod claim;
mod framing;
mod gallery;
mod lookup;
mod search;

use std::sync::{Arc, LazyLock};

use serde::Deserialize;
use vivarium_core::{Automaton, Document, Edges, Grid, Notes, Point, Stamp, Topology, rle::ReadOptions};
use vivarium_i18n::tr;

pub use animation::ThumbnailAnimation;
pub use claim::Claim;
pub use gallery::{GalleryRule, gallery_rule, rule_gallery};
pub use lookup::{UnknownWorld, find_world};

/// The bytes that reading one world may take.
const MEMORY: u64 = 64 << 20;
/// The most letters that fit on a line of a world's card.
const LONGEST_FACTS: usize = 36;

/// A pattern of the library, with what is known about it.
#[derive(Debug, Deserialize)]
#[serde(try_from = "Entry")]
pub struct NamedWorld {
    /// The world's name in English, which identifies it. A player sees its [title](Self::title).
    pub name: String,
    /// The world's other names, such as "LWSS".
    pub also: Vec<String>,
    /// The category that the world is listed under.
    pub category: String,
    /// A few sentences that describe the world.
    pub description: String,
    /// Who found it and when, where that is on record.
    pub discovery: Option<String>,
    /// The rule that the world runs under.
    pub rule: Automaton,
    /// The world's own grid, with the state of each cell.
    pub cells: Grid,
    /// The RLE that the rule and the cells were read from, for a world of the library.
    pub rle: Option<String>,
    /// Whether the world opens on the plane, rather than on its grid.
    pub unbounded: bool,
    /// The width in cells to show at first, for a grid too large to be shown whole.
    pub close_up: Option<u32>,
    /// The speed to run the world at, in generations a second.
    pub speed: u32,
    /// The claims in the description, in a form that can be checked.
    pub claims: Vec<Claim>,
}

/// A named world as the library's RON files store it.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    name: String,
    #[serde(default)]
    also: Vec<String>,
    category: String,
    description: String,
    discovery: Option<String>,
    rle: String,
    #[serde(default)]
    unbounded: bool,
    close_up: Option<u32>,
    speed: u32,
    claims: Vec<Claim>,
}

impl TryFrom<Entry> for NamedWorld {
    type Error = String;

    fn try_from(entry: Entry) -> Result<Self, String> {
        let Entry { name, also, category, description, discovery, rle, unbounded, close_up, speed, claims } = entry;
        let board = Document::read(rle.as_bytes(), &ReadOptions::default(), MEMORY)
            .and_then(|document| document.into_universe(MEMORY))
            .map_err(|error| format!("{name}: {error}"))?;
        let size = board.topology().size().ok_or_else(|| format!("{name} has no grid"))?;
        let mut cells = board.excerpt(Point::default(), size);
        cells.set_edges(board.topology().edges().unwrap_or(Edges::Finite));
        Ok(Self {
            name,
            also,
            category,
            description: on_one_line(&description),
            discovery,
            rule: board.automaton(),
            cells,
            rle: Some(rle),
            unbounded,
            close_up,
            speed,
            claims,
        })
    }
}

impl NamedWorld {
    /// Makes a world of which nothing is known but its name, its rule and its cells.
    pub fn new(name: String, rule: Automaton, cells: Grid) -> Self {
        Self {
            name,
            also: Vec::new(),
            category: String::new(),
            description: String::new(),
            discovery: None,
            rule,
            cells,
            rle: None,
            unbounded: false,
            close_up: None,
            speed: 8,
            claims: Vec::new(),
        }
    }

    /// Returns the world's cells on its grid. For an unbounded world, that is the grid it would use if given edges.
    pub fn grid(&self) -> Grid {
        self.cells.clone()
    }

    /// Returns the shape of the board that the world opens on.
    pub fn topology(&self) -> Topology {
        if self.unbounded { Topology::PLANE } else { self.cells.topology() }
    }

    /// Returns the world's name, discovery and description in English, as the notes of its file.
    pub fn notes(&self) -> Notes {
        let mut notes = Notes::default();
        notes.name = Some(self.name.clone());
        notes.author = self.discovery.clone();
        notes.comments.push(self.description.clone());
        notes
    }

    /// Returns the world's cells as a stamp, with no margin.
    pub fn stamp(&self) -> Stamp {
        Stamp::of_cells(self.cells.live_cells().map(|cell| (cell, self.cells.state(cell))), self.rule.lattice()).0
    }

    /// Returns a short caption, such as "c/4 diagonal, period 4". It is empty for a Life pattern with no claims.
    ///
    /// Any other rule is named first, if there is room for it.
    pub fn facts(&self) -> String {
        let rule = (self.rule != Automaton::LIFE).then(|| self.rule_name());
        match (rule, self.behaviour()) {
            (Some(rule), Some(behaviour)) => {
                let both = tr!("claim-under-rule", rule, behaviour);
                if both.chars().count() <= LONGEST_FACTS { both } else { behaviour }
            }
            (rule, behaviour) => rule.or(behaviour).unwrap_or_default(),
        }
    }

    /// Returns the [caption](Self::facts) without any rule.
    pub fn behaviour(&self) -> Option<String> {
        self.claims.iter().find_map(|claim| claim.summary())
    }

    fn rule_name(&self) -> String {
        gallery_rule(&self.rule).map_or_else(|| self.rule.to_string(), |known| known.title().into())
    }
}

impl PartialEq for NamedWorld {
    fn eq(&self, other: &Self) -> bool {
        (&self.category, &self.name) == (&other.category, &other.name)
    }
}

/// Returns every named world, in the order that the game shows them.
pub fn library() -> &'static [Arc<NamedWorld>] {
    static LIBRARY: LazyLock<Vec<Arc<NamedWorld>>> = LazyLock::new(|| {
        let read = |text| ron::from_str::<Vec<NamedWorld>>(text).expect("the tests read this same embedded text");
        [vivarium_assets::WORLDS, vivarium_assets::OTHER_WORLDS].into_iter().flat_map(read).map(Arc::new).collect()
    });
    &LIBRARY
}

/// Returns the library's world with exactly this name, if there is one.
pub fn named_world(name: &str) -> Option<&'static Arc<NamedWorld>> {
    library().iter().find(|world| world.name == name)
}

/// Joins the lines of a text that runs over several in its file.
fn on_one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}
