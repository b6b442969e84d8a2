//! Detects whether a text is a plaintext picture, and which symbols and layout it uses.

use crate::rle;
use crate::rle::text::{self, bare_lines, is_blank};

/// What a spreadsheet puts between cells.
const SEPARATORS: [char; 3] = ['\t', ',', ';'];
/// The characters that are often mistyped for one another in a picture.
const LOOKALIKES: &str = "0Oo1lI";

/// The symbols for cells. A picture keeps to one set, so that a typo such as 0 for O is refused.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Symbols {
    Letters,
    Digits,
    Hashes,
}

impl Symbols {
    /// Returns `None` if the text is not a picture. RLE takes priority, since its title may be underlined in stars.
    fn of(text: &str) -> Option<Self> {
        let has_bang = bare_lines(text).next().is_some_and(|(_, line)| line.starts_with('!'));
        let (mut has_letters, mut is_certain, mut has_blank_row) = (false, has_bang, false);
        let (mut digits, mut hashes) = (0, 0);
        let (mut has_words, mut has_dotted_hashes) = (false, false);
        for (_, line) in bare_lines(text).filter(|(_, line)| !line.starts_with('!')) {
            if Self::Letters.is_row(line) {
                has_letters |= Self::Letters.has_life(line);
                is_certain |= line.contains(['.', '*', 'O']);
                has_blank_row |= has_bang;
            } else if Self::Digits.is_row(line) {
                digits += if line.contains('1') { line.matches(['0', '1', '.']).count() } else { 0 };
                has_blank_row |= line.contains('.') && !line.contains('1');
            } else if Self::Hashes.is_row(line) {
                hashes += line.matches('#').count();
                has_dotted_hashes |= line.contains(['.', '\t', ',', ';']);
            } else if !line.starts_with('#') && is_rle(line, is_certain) {
                return None;
            } else {
                has_words = true;
            }
        }
        // A lone number is no picture, and nor is a line of hashes among other comments.
        let found = [
            (Self::Letters, has_letters),
            (Self::Digits, digits >= 3),
            (Self::Hashes, has_dotted_hashes || hashes >= 3 && !has_words),
            (Self::Letters, has_blank_row),
        ];
        found.into_iter().find_map(|(symbols, is_found)| is_found.then_some(symbols))
    }

    pub fn is_alive(self, symbol: char) -> Option<bool> {
        match (self, symbol) {
            (_, '.') | (Self::Digits, '0') => Some(false),
            (Self::Letters, 'O' | 'o' | '*' | 'X' | 'x') | (Self::Digits, '1') | (Self::Hashes, '#') => Some(true),
            _ => None,
        }
    }

    pub fn is_row(self, line: &str) -> bool {
        self == Self::Letters && is_plain(line)
            || line.chars().all(|symbol| self.is_alive(symbol).is_some() || is_spacing(symbol))
    }

    fn has_life(self, line: &str) -> bool {
        line.chars().any(|symbol| self.is_alive(symbol) == Some(true))
    }

    pub fn dead_and_alive(self) -> [char; 2] {
        match self {
            Self::Letters => ['.', 'O'],
            Self::Digits => ['0', '1'],
            Self::Hashes => ['.', '#'],
        }
    }
}

/// Returns whether a non-row line is RLE. A `!` under unmistakable picture rows is a typo, as is a `$` among dots.
fn is_rle(line: &str, is_under_picture: bool) -> bool {
    let is_slip = || line.contains(['.', '*']) && line.split('$').all(|part| Symbols::Letters.is_row(part));
    let is_ended = line.contains('$') || line.contains('!') && !is_under_picture;
    rle::find_header(line).is_some() || is_ended && rle::looks_like_cells(line) && !is_slip()
}

pub(in crate::formats) fn is_in(text: &str) -> bool {
    Symbols::of(text).is_some()
}

/// Returns whether a row has only dots and Os, as in large files. They are unpredictable, so nothing branches on them.
pub(super) fn is_plain(row: &str) -> bool {
    row.bytes().fold(true, |so_far, byte| so_far & ((byte == b'.') | (byte == b'O')))
}

pub(super) fn is_spacing(symbol: char) -> bool {
    is_blank(symbol) || matches!(symbol, ',' | ';' | '"')
}

/// Returns a spreadsheet's cell, without its spaces and quotes.
pub(super) fn unquoted(field: &str) -> &str {
    field.trim_matches(|c| is_blank(c) || c == '"')
}

/// Returns a line without a paste's wrapping but with its indentation, which may be dead cells.
pub(super) fn indented(line: &str) -> &str {
    let bare = text::bare(line);
    let start = text::offset_of(bare, line);
    &line[line[..start].trim_end_matches(is_spacing).len()..start + bare.len()]
}

/// How a row is cut into cells.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Layout {
    /// Each cell is a field between these separators, and an empty field is dead.
    Separated(char),
    /// Each cell is one symbol, with no spaces between them.
    Packed,
    /// Each cell is one symbol, with spaces between all of them.
    Spaced,
    /// There is no symbol for a dead cell, so a space stands for one.
    Blanks,
}

pub(super) struct Style {
    pub symbols: Symbols,
    pub layout: Layout,
    /// The symbols that the picture's rows use.
    used: String,
    /// The number of symbols in the first row.
    width: usize,
}

impl Style {
    pub fn of(text: &str) -> Option<Self> {
        let symbols = Symbols::of(text)?;
        let rows = || text::lines(text).map(|(_, line)| indented(line)).filter(|line| symbols.is_row(line));
        let mut is_used = [false; 256];
        rows().flat_map(str::bytes).for_each(|byte| is_used[usize::from(byte)] = true);
        let used = ".0Oo*Xx1#".chars().filter(|&symbol| is_used[symbol as usize]).collect::<String>();
        let is_single = |field: &str| unquoted(field).chars().nth(1).is_none();
        let separates =
            |&it: &char| rows().all(|row| row.split(it).all(is_single)) && rows().any(|row| row.contains(it));
        // Digits are written with a space between them, so that space is not a dead cell.
        let is_figures = symbols == Symbols::Digits && rows().all(|row| !row.starts_with(' ') && !row.contains("  "));
        let is_spaced = rows().all(|row| row.split(is_blank).all(is_single));
        let layout = match SEPARATORS.into_iter().find(separates) {
            Some(separator) => Layout::Separated(separator),
            None if !(used.contains(['.', '0']) || is_figures && is_spaced) => Layout::Blanks,
            None if is_spaced => Layout::Spaced,
            None => Layout::Packed,
        };
        let width = rows().map(|row| marks(row).count()).find(|&count| count > 0).unwrap_or(0);
        Some(Self { symbols, layout, used, width })
    }

    fn uses(&self, symbol: char) -> bool {
        symbol == '.' || self.used.contains(symbol)
    }

    /// Returns whether a line above the picture looks more like a row with a typo or a label than like a title.
    pub fn resembles_row(&self, line: &str) -> bool {
        let is_like = |c: &char| self.uses(*c) || LOOKALIKES.contains(*c) && (!c.is_lowercase() || self.uses('0'));
        let (length, alike) = (marks(line).count(), marks(line).filter(is_like).count());
        let is_row = |word: &str| word.len() > 1 && word.chars().all(|c| self.uses(c)) && self.symbols.has_life(word);
        let mut words = line.split(is_spacing).filter(|word| !word.is_empty()).enumerate();
        2 * alike >= length
            || length == self.width && marks(line).any(|c| self.uses(c))
            || words.any(|(index, word)| is_row(word) && (index == 0 || word.len() == self.width))
    }

    /// Returns whether a line that starts with `#` is a comment, rather than a row that may have a typo.
    pub fn is_hash_comment(&self, line: &str) -> bool {
        let mut tag = line.chars().skip(1);
        let is_tagged = tag.next().is_some_and(char::is_alphabetic) && tag.next().is_none_or(is_blank);
        let cells = marks(line).filter(|&c| self.uses(c) || c == '#').count();
        is_tagged || !marks(line).any(|c| self.uses(c)) || 2 * cells <= marks(line).count()
    }
}

fn marks(line: &str) -> impl Iterator<Item = char> {
    line.chars().filter(|&c| !is_spacing(c))
}
