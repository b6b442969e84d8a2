//! Finds result codes in any text, however mail, a phone or a typist has treated them.

use std::{collections::HashSet, fmt, str::FromStr};

use vivarium_i18n::tr;

use super::Report;
use super::code::{ALPHABET, GROUP, PREFIX, VERSION, length_in, name_in, spelt};

/// In plain text, this stands for anything that cannot come inside a code.
const STOP: u8 = b'.';
/// The groups by which a damaged code is named.
const GROUPS_SHOWN: usize = 2;
/// The groups in a row that are taken for a code, though they have no prefix.
const GROUPS_WITHOUT_PREFIX: usize = 4;

/// The codes in a text. One that is repeated is listed once.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Found {
    pub reports: Vec<Report>,
    pub damaged: Vec<Damaged>,
}

/// A code that cannot be read. Its `Display` is a sentence that names it and says why.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Damaged {
    start: String,
    name: Option<String>,
    cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Cause {
    Mistyped,
    CutShort,
    NoPrefix,
    Newer,
}

impl Report {
    pub fn find_all(text: &str) -> Found {
        let mut text = Vec::from_iter(text.chars().filter_map(plain));
        let places = Vec::from_iter((0..text.len()).filter(|&at| !is_gap(text[at])));
        let letters = Vec::from_iter(places.iter().map(|&at| text[at]));
        let starts = Vec::from_iter((0..letters.len()).filter(|&at| version_of(&letters[at..]).is_some()));
        let mut found = Found::default();
        for (index, &start) in starts.iter().enumerate() {
            let first = start + PREFIX.len() + 1;
            let next = starts.get(index + 1).copied().unwrap_or(letters.len());
            // A code's last V can seem to start the next prefix, with the words that follow it.
            let following = &letters[first..(next + 1).clamp(first, letters.len())];
            let symbols = Vec::from_iter(following.iter().map_while(|&letter| symbol(letter)));
            let last = match read(version_of(&letters[start..]).unwrap_or_default(), &symbols) {
                Ok((report, length)) => {
                    found.reports.push(report);
                    first + length - 1
                }
                Err(damaged) if is_meant_as_code(&text[places[start]..], symbols.len()) => {
                    found.damaged.push(damaged);
                    let ends_word = |&at: &usize| text.get(places[at] + 1) == Some(&b' ');
                    (first + symbols.len() - 1..next).find(ends_word).unwrap_or(next - 1)
                }
                Err(_) => continue,
            };
            // What is left over can then be searched for codes that have lost their prefix.
            text[places[start]..=places[last]].fill(STOP);
        }
        found.damaged.extend(text.split(|&it| it == STOP || it == b' ').filter_map(without_prefix));
        let (mut codes, mut damaged) = (HashSet::new(), HashSet::new());
        found.reports.retain(|report| codes.insert(report.code()));
        found.damaged.retain(|it| damaged.insert(it.clone()));
        found
    }
}

/// Turns a character into a capital, a digit, a dash, a space or a [`STOP`], or drops it if it is invisible.
fn plain(character: char) -> Option<u8> {
    Some(match character {
        '\u{AD}' | '\u{307}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}' => return None,
        // The full-width forms that East Asian keyboards type.
        '！'..='～' => return plain(char::from((u32::from(character) - 0xFEE0) as u8)),
        'ı' | 'İ' => b'I',
        '-' | '\u{2010}'..='\u{2015}' | '−' => b'-',
        // Mail puts these at the start of a quoted line, and at the end of a wrapped one.
        '>' | '|' | '=' => b' ',
        _ if character.is_whitespace() => b' ',
        _ if character.is_ascii_alphanumeric() => character.to_ascii_uppercase() as u8,
        _ => STOP,
    })
}

fn is_gap(byte: u8) -> bool {
    byte == b' ' || byte == b'-'
}

/// The letters that the alphabet leaves out are read as the characters that they look like.
fn symbol(letter: u8) -> Option<u8> {
    let letter = match letter {
        b'I' | b'L' => b'1',
        b'O' => b'0',
        b'U' => b'V',
        _ => letter,
    };
    ALPHABET.iter().position(|&it| it == letter).map(|symbol| symbol as u8)
}

fn version_of(letters: &[u8]) -> Option<u8> {
    symbol(*letters.strip_prefix(PREFIX.as_bytes())?.first()?).filter(|version| (1..=9).contains(version))
}

/// Tells a code that has failed from such words as "vivid", "Tel Aviv 2030" and "viv1990".
fn is_meant_as_code(text: &[u8], symbols: usize) -> bool {
    match text.strip_prefix(PREFIX.as_bytes()) {
        Some([b'1'..=b'9', b'-', ..]) => true,
        Some([b'1'..=b'9', ..] | [b'I' | b'L', b'-', ..]) => symbols >= GROUPS_SHOWN * GROUP,
        _ => false,
    }
}

/// Reads the code that some symbols begin with, and returns how many of them it has.
fn read(version: u8, symbols: &[u8]) -> Result<(Report, usize), Damaged> {
    let cause = match length_in(symbols).and_then(|length| symbols.get(..length)) {
        _ if version > VERSION => Cause::Newer,
        None => Cause::CutShort,
        Some(code) => match Report::of_symbols(code) {
            Some(report) => return Ok((report, code.len())),
            None => Cause::Mistyped,
        },
    };
    let name = name_in(symbols).filter(|name| !name.is_empty() && cause != Cause::Newer);
    Err(Damaged { start: spelt(version, &symbols[..symbols.len().min(GROUPS_SHOWN * GROUP)]), name, cause })
}

/// Recognises a word as a code whose start has been lost or mistyped.
fn without_prefix(word: &[u8]) -> Option<Damaged> {
    let groups = word.split(|&it| it == b'-');
    let whole = groups.clone().skip(1).take_while(|group| group.len() == GROUP).count();
    (whole >= GROUPS_WITHOUT_PREFIX && word.iter().any(u8::is_ascii_digit)).then(|| {
        let start = String::from_utf8_lossy(&word[..(GROUPS_SHOWN + 1) * GROUP]).trim_matches('-').into();
        Damaged { start, name: None, cause: Cause::NoPrefix }
    })
}

impl fmt::Display for Damaged {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let start = &self.start;
        let cause = match self.cause {
            Cause::Mistyped => tr!("result-code-mistyped"),
            Cause::CutShort => tr!("result-code-cut-short"),
            Cause::NoPrefix => tr!("result-code-no-prefix"),
            Cause::Newer => tr!("result-code-newer"),
        };
        f.write_str(&match &self.name {
            Some(name) => tr!("result-code-damaged-from", start, name, cause),
            None => tr!("result-code-damaged", start, cause),
        })
    }
}

impl std::error::Error for Damaged {}

impl FromStr for Report {
    type Err = Damaged;

    /// Reads the first code in a text.
    fn from_str(text: &str) -> Result<Self, Damaged> {
        let Found { reports, damaged } = Self::find_all(text);
        reports.into_iter().next().ok_or_else(|| {
            let start = text.chars().take((GROUPS_SHOWN + 1) * GROUP).collect();
            damaged.into_iter().next().unwrap_or(Damaged { start, name: None, cause: Cause::NoPrefix })
        })
    }
}

impl TryFrom<String> for Report {
    type Error = Damaged;

    fn try_from(code: String) -> Result<Self, Damaged> {
        code.parse()
    }
}
