//! Two-state rules, as a table of what each of the 512 arrangements of 3x3 cells leads to.

use data_encoding::{BASE64_NOPAD, Specification};
use vivarium_i18n::{tr, ungrouped};

use super::{Automaton, Window};

/// The bit of an arrangement that stands for the middle cell. The top-left cell is the highest bit.
pub(super) const MIDDLE_BIT: usize = 1 << 4;
const ALL: usize = 511;

/// The cells of an arrangement that count as neighbours.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Neighbours(pub usize);

impl Neighbours {
    pub const MOORE: Self = Self(0b111_101_111);
    /// A hexagonal grid is stored as a sheared square one, without the north-east and south-west neighbours.
    pub const HEXAGONAL: Self = Self(0b110_101_011);
    pub const VON_NEUMANN: Self = Self(0b010_101_010);

    /// The cells that Wolfram's rules read.
    pub const ROW_ABOVE: Self = Self(0b111_000_000);

    /// Returns the neighbours among some cells of a window.
    pub fn among(places: &[usize]) -> Self {
        Self(places.iter().fold(0, |cells, at| cells | 1 << (8 - at)) & !MIDDLE_BIT)
    }

    /// Returns the neighbours' places in a window, in reading order.
    pub fn places(self) -> impl Iterator<Item = usize> {
        (0..9).filter(move |at| self.0 >> (8 - at) & 1 == 1)
    }

    pub fn count(self) -> u32 {
        self.0.count_ones()
    }

    /// Returns an arrangement's place in a `MAP`, which leaves out the cells that are not neighbours.
    fn index_of(self, cells: usize) -> usize {
        let used = (0..9).rev().filter(|bit| (self.0 | MIDDLE_BIT) >> bit & 1 == 1);
        used.fold(0, |index, bit| index << 1 | cells >> bit & 1)
    }

    /// Returns the letter that ends a rule with this neighbourhood.
    pub fn suffix(self) -> &'static str {
        match self {
            Self::HEXAGONAL => "H",
            Self::VON_NEUMANN => "V",
            _ => "",
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Map {
    bits: [u64; 8],
    pub(super) neighbours: Neighbours,
}

impl Map {
    pub(super) fn new(neighbours: Neighbours, lives: impl Fn(usize) -> bool) -> Self {
        let word = |word: usize| (0..64).map(|bit| u64::from(lives(64 * word + bit)) << bit).sum();
        Self { bits: std::array::from_fn(word), neighbours }
    }

    /// Reads the base64 that follows `MAP`.
    pub(super) fn decode(code: &str) -> Result<Self, String> {
        let code = code.strip_suffix("==").unwrap_or(code);
        let neighbours = match code.len() {
            86 => Neighbours::MOORE,
            22 => Neighbours::HEXAGONAL,
            6 => Neighbours::VON_NEUMANN,
            length => return Err(tr!("rule-map-length", length = ungrouped(length))),
        };
        let lenient = Specification { check_trailing_bits: false, ..BASE64_NOPAD.specification() };
        let bytes = (lenient.encoding().map_err(|error| error.to_string())?.decode(code.as_bytes()))
            .map_err(|error| tr!("rule-map-character", position = error.position + 1))?;
        Ok(Self::new(neighbours, |cells| {
            let index = neighbours.index_of(cells);
            bytes[index / 8] << (index % 8) >= 0x80
        }))
    }

    /// Spells the map with `MAP` and base64.
    pub(super) fn encode(&self) -> String {
        let mut bytes = vec![0; 2 << self.neighbours.count() >> 3];
        for index in (0..=ALL).filter(|&cells| self.get(cells)).map(|cells| self.neighbours.index_of(cells)) {
            bytes[index / 8] |= 0x80 >> (index % 8);
        }
        format!("MAP{}", BASE64_NOPAD.encode(&bytes))
    }

    /// Converts between the two ways in which Golly reads a hexagonal `MAP`. With two states it takes the rows from the
    /// bottom up, and with more from the top down.
    pub(super) fn with_rows_swapped(self) -> Self {
        match self.neighbours {
            Neighbours::HEXAGONAL => Self::new(self.neighbours, |it| self.get((it & 3) << 7 | it & 0x38 | it >> 7)),
            _ => self,
        }
    }

    /// Makes Wolfram's one-dimensional rule, in which each row draws the next one below it and live cells stay.
    pub(super) fn wolfram(number: u8) -> Self {
        Self::new(Neighbours::MOORE, |cells| cells & MIDDLE_BIT != 0 || number >> (cells >> 6) & 1 == 1)
    }

    /// Returns what a rule with two states and a range of 1 does after an even generation.
    pub fn of(automaton: &Automaton) -> Self {
        Self::new(Neighbours::MOORE, |cells| automaton.next(std::array::from_fn(|at| cells >> (8 - at) & 1 == 1)))
    }

    #[inline]
    pub fn get(&self, cells: usize) -> bool {
        self.bits[cells / 64] >> (cells % 64) & 1 == 1
    }

    /// Returns whether a window's middle cell lives, if the cells whose states pass `counts` are the live ones.
    #[inline]
    pub fn lives(&self, window: &Window, counts: impl Fn(u8) -> bool) -> bool {
        self.get(window.iter().fold(0, |cells, &state| cells << 1 | usize::from(counts(state))))
    }

    /// Returns the maps that follow even and odd generations when cells are shown against a dead background.
    pub(super) fn without_b0(self) -> [Self; 2] {
        let shown = |inverts_before: bool, inverts_after: bool| {
            Self::new(self.neighbours, |cells| {
                self.get(if inverts_before { ALL ^ cells } else { cells }) != inverts_after
            })
        };
        match (self.get(0), self.get(ALL)) {
            (false, _) => [self; 2],
            (true, true) => [shown(true, true); 2],
            (true, false) => [shown(false, true), shown(true, false)],
        }
    }
}

impl From<super::Rule> for Map {
    fn from(rule: super::Rule) -> Self {
        Self::new(Neighbours::MOORE, |cells| rule.next(cells & MIDDLE_BIT != 0, (cells & !MIDDLE_BIT).count_ones()))
    }
}
