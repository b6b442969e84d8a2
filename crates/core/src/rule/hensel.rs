//! The counts in one half of a rule, such as `2-a34q`. Hensel's letters pick out arrangements of that many neighbours.

use vivarium_i18n::tr;

use super::map::Neighbours;

/// For one to four neighbours, an arrangement with each letter. Its bits run clockwise from north, highest first. Five to
/// seven neighbours take the letter of their gaps.
const LETTERS: [&[(char, u8)]; 4] = [
    &[('c', 0b01000000), ('e', 0b10000000)],
    &[('a', 0b11000000), ('c', 0b01010000), ('e', 0b10100000), ('i', 0b10001000), ('k', 0b10010000), ('n', 0b01000100)],
    &[
        ('a', 0b11100000),
        ('c', 0b01010100),
        ('e', 0b10101000),
        ('i', 0b11000001),
        ('j', 0b11000010),
        ('k', 0b10100100),
        ('n', 0b11010000),
        ('q', 0b11000100),
        ('r', 0b11001000),
        ('y', 0b10010100),
    ],
    &[
        ('a', 0b11110000),
        ('c', 0b01010101),
        ('e', 0b10101010),
        ('i', 0b11011000),
        ('j', 0b11001010),
        ('k', 0b11010010),
        ('n', 0b11010001),
        ('q', 0b11100100),
        ('r', 0b11101000),
        ('t', 0b11001001),
        ('w', 0b11000110),
        ('y', 0b11010100),
        ('z', 0b11001100),
    ],
];
/// The bits of a map's arrangement, clockwise from north.
const RING: [usize; 8] = [7, 6, 3, 0, 1, 2, 5, 8];

/// For each number of neighbours, a bit for each of its letters that is allowed. A count with no letters has one bit.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Counts([u16; 9]);

fn letters_of(count: usize) -> &'static [(char, u8)] {
    count.min(8 - count).checked_sub(1).map_or(&[], |index| LETTERS[index])
}

fn every_letter(count: usize) -> u16 {
    (1 << letters_of(count).len().max(1)) - 1
}

/// Returns the index of an arrangement's letter among those for its count. It is 0 if the count has none.
fn index_of(cells: usize) -> usize {
    let count = cells.count_ones() as usize;
    let ring = RING.iter().fold(0_u8, |ring, bit| ring << 1 | (cells >> bit & 1) as u8);
    let ring = if count > 4 { !ring } else { ring };
    let turns = |ring: u8| [0, 2, 4, 6].map(|eighths| ring.rotate_left(eighths));
    let same = [turns(ring), turns(ring.reverse_bits().rotate_right(1))];
    letters_of(count).iter().position(|(_, example)| same.as_flattened().contains(example)).unwrap_or(0)
}

/// Returns the letter of an arrangement of eight neighbours, if its count has letters.
pub(super) fn letter_of(cells: usize) -> Option<char> {
    Some(letters_of(cells.count_ones() as usize).get(index_of(cells))?.0)
}

/// Returns each letter for a count of up to 8, with one of its arrangements in reading order.
pub(super) fn examples(count: usize) -> impl Iterator<Item = (char, [bool; 9])> {
    letters_of(count).iter().map(move |&(letter, ring)| {
        let mut picture = [false; 9];
        for (place, bit) in RING.iter().enumerate() {
            picture[8 - bit] = (ring << place >= 0x80) != (count > 4);
        }
        (letter, picture)
    })
}

/// Returns the bit for one of a count's letters, or 0 if it has no such letter.
fn bit_of(count: usize, letter: char) -> u16 {
    letters_of(count).iter().position(|it| it.0 == letter).map_or(0, |index| 1 << index)
}

impl Counts {
    /// Reads lower-case text.
    pub fn read(text: &str, neighbours: Neighbours) -> Result<Self, String> {
        let (mut counts, mut rest) = (Self::default(), text);
        while let Some(digit) = rest.chars().next() {
            let count = digit.to_digit(10).ok_or_else(|| tr!("rule-stray-letter", letter = digit))?;
            if count > neighbours.count() {
                return Err(tr!("rule-too-many-neighbours", count, most = neighbours.count()));
            }
            let (count, (letters, after)) = (count as usize, split_letters(&rest[1..]));
            rest = after;
            if neighbours != Neighbours::MOORE && !letters.is_empty() {
                return Err(tr!("rule-letters-need-eight", count, letters));
            }
            let (excluded, mut chosen) = (letters.strip_prefix('-'), 0);
            for letter in excluded.unwrap_or(letters).chars() {
                let known = letters_of(count).iter().map(|&(letter, _)| letter);
                chosen |= 1
                    << known.clone().position(|it| it == letter).ok_or_else(|| match known.len() {
                        0 => tr!("rule-no-letters", count, letter),
                        _ => tr!("rule-unknown-letter", count, letter, letters = String::from_iter(known)),
                    })?;
            }
            counts.0[count] |= if excluded.is_some() || chosen == 0 { every_letter(count) & !chosen } else { chosen };
        }
        Ok(counts)
    }

    /// Returns whether an arrangement of neighbours is allowed.
    pub fn allows(&self, cells: usize) -> bool {
        self.0[cells.count_ones() as usize] >> index_of(cells) & 1 == 1
    }

    /// Returns whether a count is allowed, or `None` if only some of its letters are.
    pub fn get(&self, count: usize) -> Option<bool> {
        let chosen = self.0[count];
        (chosen == 0 || chosen == every_letter(count)).then_some(chosen != 0)
    }

    /// Returns whether at least half of a count's letters are allowed.
    pub fn has_most_of(&self, count: usize) -> bool {
        2 * self.0[count].count_ones() >= every_letter(count).count_ones()
    }

    pub fn set(&mut self, count: usize, is_allowed: bool) {
        self.0[count] = if is_allowed { every_letter(count) } else { 0 };
    }

    pub fn has_letter(&self, count: usize, letter: char) -> bool {
        self.0[count] & bit_of(count, letter) != 0
    }

    pub fn set_letter(&mut self, count: usize, letter: char, is_allowed: bool) {
        let bit = bit_of(count, letter);
        self.0[count] = if is_allowed { self.0[count] | bit } else { self.0[count] & !bit };
    }

    pub fn spelling(&self) -> String {
        (0..=8).map(|count| self.spelling_of(count)).collect()
    }

    /// Writes the shortest spelling of one count. At equal length, it is the one without a minus.
    pub fn spelling_of(&self, count: usize) -> String {
        let pick = |is_chosen| -> String {
            let letters = letters_of(count).iter().map(|&(letter, _)| letter);
            letters.filter(|&letter| self.has_letter(count, letter) == is_chosen).collect()
        };
        match (self.get(count), pick(true), pick(false)) {
            (Some(false), ..) => String::new(),
            (Some(true), ..) => count.to_string(),
            (None, with, without) if with.len() <= without.len() + 1 => format!("{count}{with}"),
            (None, _, without) => format!("{count}-{without}"),
        }
    }
}

fn split_letters(text: &str) -> (&str, &str) {
    text.split_at(text.find(|c: char| c.is_ascii_digit()).unwrap_or(text.len()))
}
