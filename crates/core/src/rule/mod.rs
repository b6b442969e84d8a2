//! The rules that say what each cell does next.

mod agreeing;
mod colours;
mod constructor;
mod draft;
mod explain;
mod family;
mod file;
mod finder;
mod hensel;
mod icons;
mod larger;
mod lattice;
mod life_like;
mod map;
mod marks;
mod names;
mod neighbourhood;
mod notation;
mod symmetry;

use std::hash::{Hash, Hasher};
use std::sync::{Arc, OnceLock};
use std::{any::Any, fmt, panic::RefUnwindSafe, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use crate::{Blob, Cell};
use family::window_at;
use file::RuleFile;

pub use draft::{DraftShape, RuleDraft, RuleHalf};
pub use explain::{Neighbour, Transition};
pub(crate) use family::{Family, Window, decayed};
pub(crate) use file::{name_in, split_rule_files, starts_line};
pub use finder::RuleFinder;
pub use icons::Icon;
pub(crate) use larger::{Counts, Larger};
pub use lattice::Lattice;
pub use life_like::{Rule, RuleError};
pub(crate) use map::{Map, Neighbours};
pub(crate) use marks::Marks;
pub use symmetry::Symmetry;

/// A rule of any family that Vivarium runs. It is cheap to clone, and prints in Golly's canonical spelling.
///
/// Parsing reads every notation, and knows the built-in rule files. A [`RuleFinder`] also finds other rule files.
///
/// ```
/// use vivarium_core::{Automaton, Rule};
///
/// let star_wars: Automaton = "B2/S345/C4".parse()?;
/// assert_eq!((star_wars.to_string().as_str(), star_wars.states(), star_wars.range()), ("345/2/4", 4, 1));
/// assert_eq!("WireWorld".parse::<Automaton>()?.state_name(1), Some("electron head"));
/// assert_eq!(Automaton::from(Rule::LIFE), Automaton::LIFE);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Automaton(Kind);

#[derive(Clone, PartialEq, Eq, Hash)]
enum Kind {
    LifeLike(Rule),
    Other(Arc<Definition>),
}

struct Definition {
    name: String,
    states: u32,
    family: Family,
    file: Option<RuleFile>,
    /// What the engines have made of the rule.
    compiled: OnceLock<Box<dyn Any + Send + Sync>>,
    symmetries: OnceLock<Vec<Symmetry>>,
    /// The icons of the states from 1 on.
    icons: OnceLock<Vec<Icon>>,
}

impl Automaton {
    /// Conway's rule, B3/S23.
    pub const LIFE: Self = Self(Kind::LifeLike(Rule::LIFE));
    /// The state of History and Super that kills the live cells beside it. No other mark affects a live cell.
    pub const WALL: u8 = marks::WALL;

    fn new(name: String, states: u32, family: Family) -> Self {
        Self(Kind::Other(Definition::new(name, states, family, None)))
    }

    /// Returns the rule as a [`Rule`], if it is one.
    pub fn life_like(&self) -> Option<Rule> {
        if let Kind::LifeLike(rule) = self.0 { Some(rule) } else { None }
    }

    /// Returns the number of states that a cell can have, counting the dead one. It is from 2 to 256.
    pub fn states(&self) -> u32 {
        self.definition().map_or(2, |definition| definition.states)
    }

    /// Returns the distance in cells from a cell to its furthest neighbour.
    pub fn range(&self) -> u32 {
        self.larger().map_or(1, |larger| larger.range)
    }

    /// Returns whether [`Automaton::next`] says all there is to say about the rule.
    pub fn is_one_map(&self) -> bool {
        self.states() == 2 && self.larger().is_none() && !self.alternates()
    }

    /// Returns the usual name of a well-known birth/survival rule.
    pub fn name(&self) -> Option<&'static str> {
        self.life_like()?.name()
    }

    /// Returns whether a state counts in the population. In History and Super the odd states do, and otherwise all but 0.
    pub fn is_live(&self, state: u8) -> bool {
        if self.has_marks() { state % 2 == 1 } else { state != 0 }
    }

    /// Returns the two-state rule that a History or Super rule adds its marks to.
    pub fn unmarked(&self) -> Option<&Self> {
        match self.family()? {
            Family::Marked(Marks::History | Marks::Super, _, base) => Some(base),
            _ => None,
        }
    }

    /// Returns the History form of a two-state rule, whose [`unmarked`](Self::unmarked) rule is this one.
    ///
    /// There is none for a rule with more states, a rule that [alternates](Self::alternates), Wolfram's rules, Larger
    /// than Life or a rule file.
    pub fn with_history(&self) -> Option<Self> {
        notation::Written::of(self).filter(|_| self.states() == 2)?.with_marks(Marks::History)
    }

    /// Returns whether only the rule's live state belongs in a random fill, as its other states are traces of that one.
    pub fn has_one_active_state(&self) -> bool {
        !matches!(self.family(), Some(Family::Constructor(_) | Family::Table(_) | Family::Tree(_)))
    }

    /// Returns whether the states after 1 are the stages of a dying cell, as they are in Generations.
    pub fn decays(&self) -> bool {
        self.states() > 2 && matches!(self.family(), Some(Family::Generations(_) | Family::Larger(_)))
    }

    /// Returns whether odd and even generations step differently.
    ///
    /// Under a rule with B0, empty space may flash on and off. As in Golly, those generations are shown inverted, so
    /// that the background stays dead.
    pub fn alternates(&self) -> bool {
        match self.family() {
            Some(Family::TwoState([even, odd])) => even != odd,
            _ => self.larger().is_some_and(Larger::alternates),
        }
    }

    /// Returns the earliest generation that steps as `generation` does. An edited board can start again from there.
    pub fn restart_for(&self, generation: u128) -> u128 {
        if self.alternates() { generation % 2 } else { 0 }
    }

    /// Returns whether cells are triangles, which point down or up as the sum of their coordinates is even or odd.
    pub fn is_triangular(&self) -> bool {
        self.larger().is_some_and(|larger| larger.is_triangular)
    }

    /// Returns whether empty space comes alive. Such a rule can run only on a grid.
    pub fn fills_empty_space(&self) -> bool {
        self.next_state(Cell::default(), 0, |_| 0) != 0
    }

    /// Returns the state that `cell` takes after `generation`, given the state of each cell around it.
    ///
    /// This is the rule's definition, which is plain and slow. The engines are checked against it. A state that the
    /// rule lacks is taken as its last.
    pub fn next_state(&self, cell: Cell, generation: u128, state_at: impl Fn(Cell) -> u8) -> u8 {
        let (is_odd, state_at) = (generation % 2 == 1, self.within_states(state_at));
        if let Some(larger) = self.larger() {
            return larger.next_state(cell, is_odd, state_at);
        }
        let window = window_at(cell, state_at);
        match &self.0 {
            Kind::LifeLike(_) => self.next(window.map(|state| state != 0)).into(),
            Kind::Other(definition) => definition.family.next(&window, definition.states, is_odd),
        }
    }

    /// Returns whether the middle one of 3x3 cells is alive after an even generation. They are in reading order.
    #[inline]
    pub fn next(&self, block: [bool; 9]) -> bool {
        match &self.0 {
            Kind::LifeLike(rule) => rule.next(block[4], block.map(u32::from).iter().sum::<u32>() - u32::from(block[4])),
            Kind::Other(definition) => definition.family.next(&block.map(u8::from), definition.states, false) != 0,
        }
    }

    /// Returns the state that stands for one of the states of another rule, when this rule replaces it.
    pub fn state_for(&self, state: u8, other: &Self) -> u8 {
        let is_kept = self.has_marks() && u32::from(state) < self.states();
        if other.has_marks() && !is_kept { state % 2 } else { state.min(self.last_state()) }
    }

    /// Returns the text of the rule file that the rule came from, unless it is built in.
    pub fn rule_file(&self) -> Option<&str> {
        self.file().filter(|file| !file.is_built_in).map(RuleFile::text)
    }

    pub(crate) fn last_state(&self) -> u8 {
        (self.states() - 1) as u8
    }

    pub(crate) fn has_marks(&self) -> bool {
        self.unmarked().is_some()
    }

    pub(crate) fn family(&self) -> Option<&Family> {
        self.definition().map(|definition| &definition.family)
    }

    pub(crate) fn larger(&self) -> Option<&Larger> {
        if let Some(Family::Larger(larger)) = self.family() { Some(larger) } else { None }
    }

    /// Returns the shortest side that a pattern file can give a grid. Golly lengthens any shorter one.
    pub(crate) fn shortest_side(&self) -> u32 {
        if self.larger().is_some() { 2 * self.range() } else { 1 }
    }

    /// Returns what `compile` makes of the rule, which is kept for every clone. A [`Rule`] has no room for it.
    pub(crate) fn compiled<T: Any + Send + Sync>(&self, compile: impl FnOnce(&Self, &Family) -> T) -> Option<&T> {
        let definition = self.definition()?;
        definition.compiled.get_or_init(|| Box::new(compile(self, &definition.family))).downcast_ref()
    }

    fn within_states(&self, state_at: impl Fn(Cell) -> u8) -> impl Fn(Cell) -> u8 {
        let last = self.last_state();
        move |cell| state_at(cell).min(last)
    }

    fn file(&self) -> Option<&RuleFile> {
        self.definition()?.file.as_ref()
    }

    fn definition(&self) -> Option<&Definition> {
        if let Kind::Other(definition) = &self.0 { Some(definition) } else { None }
    }
}

impl Definition {
    fn new(name: String, states: u32, family: Family, file: Option<RuleFile>) -> Arc<Self> {
        let (compiled, symmetries, icons) = Default::default();
        Arc::new(Self { name, states, family, file, compiled, symmetries, icons })
    }
}

impl PartialEq for Definition {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name && self.file.as_ref().map(|it| &it.source) == other.file.as_ref().map(|it| &it.source)
    }
}

impl Eq for Definition {}

impl Hash for Definition {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.name.hash(state);
    }
}

/// Its only changing part is a cache, which a panic cannot leave wrong.
impl RefUnwindSafe for Definition {}

impl Default for Automaton {
    fn default() -> Self {
        Self::LIFE
    }
}

impl From<Rule> for Automaton {
    fn from(rule: Rule) -> Self {
        Self(Kind::LifeLike(rule))
    }
}

impl fmt::Display for Automaton {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Kind::LifeLike(rule) => rule.fmt(f),
            Kind::Other(definition) => f.write_str(&definition.name),
        }
    }
}

impl fmt::Debug for Automaton {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Automaton({self})")
    }
}

impl FromStr for Automaton {
    type Err = RuleError;

    fn from_str(text: &str) -> Result<Self, RuleError> {
        RuleFinder::default().find(text)
    }
}

/// A rule is serialised whole, with its rule file.
impl Serialize for Automaton {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        (self.to_string(), self.file().filter(|file| !file.is_built_in).map(|file| &file.source)).serialize(to)
    }
}

impl<'de> Deserialize<'de> for Automaton {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let (name, file) = <(String, Option<Blob>)>::deserialize(from)?;
        file.map_or_else(|| name.parse(), |file| Self::from_rule_file(&file)).map_err(D::Error::custom)
    }
}
