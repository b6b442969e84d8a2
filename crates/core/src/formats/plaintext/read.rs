//! Reads the cells of a plaintext picture.

use vivarium_i18n::{Message, message, tr};

use super::style::{Layout, Style, Symbols, indented, is_plain, is_spacing, unquoted};
use crate::Pattern;
use crate::formats::OpenOptions;
use crate::grid::bits::{Word, push_cell};
use crate::rle::text::{self, is_blank};
use crate::rle::{self, Fault, Preamble, Problem};

const MISTYPED_ROW: Message = message!("plaintext-mistyped-row");
const GAP: Message = message!("plaintext-gap");

/// Returns every line, as empty ones are rows too. Line endings may be mixed, or have an extra CR before each LF.
fn all_lines(text: &str) -> impl Iterator<Item = &str> {
    text.split('\n').flat_map(|part| part.trim_end_matches('\r').split('\r'))
}

pub(in crate::formats) fn read(text: &str, options: &OpenOptions, memory: u64) -> Result<Pattern, Fault> {
    let style = Style::of(text).ok_or(Problem::NoPattern)?;
    let mut comments = Comments { preamble: Preamble::new(options, memory), has_rule: false };
    let (mut rows, mut next_row) = (Rows::default(), None);
    for whole_line in all_lines(text) {
        let line = text::bare(whole_line);
        let at = |problem: Problem| problem.at(text::offset_of(line, text));
        if let Some(comment) = line.strip_prefix('!') {
            comments.read(comment).map_err(at)?;
        } else if line.starts_with("#P ") && next_row.is_some() {
            return Err(at(Problem::Other(tr!("plaintext-block").into())));
        } else if let Some(comment) = line.strip_prefix('#').filter(|_| style.is_hash_comment(line)) {
            comments.preamble.read_comment(comment).map_err(at)?;
        } else if line.chars().all(is_spacing) {
            next_row = next_row.map(|row| row + 1);
        } else if let Some(y) = next_row.or_else(|| style.symbols.is_row(line).then_some(0)) {
            rows.most_words = Word::most_within(comments.preamble.memory);
            rows.add(indented(whole_line), y, &style).map_err(|(it, part)| it.at(text::offset_of(part, text)))?;
            next_row = Some(y + 1);
        } else if line.starts_with('#') || style.resembles_row(line) {
            return Err(at(Problem::Other(MISTYPED_ROW.to_string())));
        } else {
            comments.preamble.read_title(line).map_err(at)?;
        }
    }
    let mut pattern = comments.preamble.pattern;
    pattern.declared = (rows.size.0.into(), rows.size.1.into());
    pattern.set_words(rows.words);
    Ok(pattern)
}

#[derive(Default)]
struct Rows {
    words: Vec<Word>,
    most_words: usize,
    size: (u32, u32),
}

impl Rows {
    /// Adds a row's cells. An error comes with the part of the row that caused it.
    fn add<'a>(&mut self, row: &'a str, y: u32, style: &Style) -> Result<(), (Problem, &'a str)> {
        if style.symbols == Symbols::Letters && style.layout == Layout::Packed && is_plain(row) {
            return self.add_plain(row, y).map_err(|problem| (problem, row));
        }
        let mut x = 0;
        let mut add = |cell: &'a str| {
            match state_of(cell, style).map_err(|cause| (Problem::Other(cause), cell))? {
                true if self.words.len() >= self.most_words => return Err((Problem::OutOfMemory, cell)),
                true => push_cell(&mut self.words, x, y),
                false => {}
            }
            x += 1;
            Ok(())
        };
        let row = row.trim_end_matches(|c| is_blank(c) && style.layout != Layout::Separated(c));
        match style.layout {
            Layout::Separated(separator) => row.split(separator).map(unquoted).try_for_each(&mut add)?,
            Layout::Spaced => row.split(is_blank).map(unquoted).filter(|it| !it.is_empty()).try_for_each(&mut add)?,
            Layout::Packed => symbols(unquoted(row)).try_for_each(&mut add)?,
            Layout::Blanks => match row.trim_start().matches('\t').next() {
                Some(tab) => return Err((Problem::Other(GAP.to_string()), tab)),
                None => symbols(row.trim_matches('"')).try_for_each(&mut add)?,
            },
        }
        self.size = (self.size.0.max(x), y + 1);
        Ok(())
    }

    fn add_plain(&mut self, row: &str, y: u32) -> Result<(), Problem> {
        for (x, cells) in (0..).step_by(64).zip(row.as_bytes().chunks(64)) {
            match cells.iter().rev().fold(0, |bits, &cell| bits << 1 | u64::from(cell == b'O')) {
                0 => {}
                _ if self.words.len() >= self.most_words => return Err(Problem::OutOfMemory),
                bits => self.words.push(Word { x, y, bits }),
            }
        }
        self.size = (self.size.0.max(row.len() as u32), y + 1);
        Ok(())
    }
}

/// Returns each character that takes up room.
fn symbols(row: &str) -> impl Iterator<Item = &str> {
    let visible = row.char_indices().filter(|&(_, c)| c.is_whitespace() || !is_blank(c));
    visible.map(|(at, symbol)| &row[at..at + symbol.len_utf8()])
}

/// Returns whether the text of one cell means alive, or else what is wrong with it.
fn state_of(cell: &str, style: &Style) -> Result<bool, String> {
    let mut symbols = cell.chars();
    let Some(symbol) = symbols.next() else { return Ok(false) };
    let [dead, alive] = style.symbols.dead_and_alive();
    let unexpected = |symbol: char| tr!("plaintext-symbol", symbol = format!("{symbol:?}"), dead, alive);
    match (style.symbols.is_alive(symbol), symbols.next()) {
        (Some(alive), None) => Ok(alive),
        (Some(_), Some(second)) => Err(unexpected(second)),
        (None, _) if style.layout == Layout::Blanks && is_blank(symbol) => Ok(false),
        (None, _) if is_blank(symbol) => Err(GAP.to_string()),
        (None, _) => Err(unexpected(symbol)),
    }
}

struct Comments<'a> {
    preamble: Preamble<'a>,
    has_rule: bool,
}

impl Comments<'_> {
    /// Reads the text after a `!`. Only the first use of each key counts, so that a comment may look like one.
    fn read(&mut self, comment: &str) -> Result<(), Problem> {
        let (key, rest) = comment.split_at(comment.find([':', '=']).unwrap_or(comment.len()));
        let has_colon = rest.starts_with(':');
        let value = rest.get(1..).unwrap_or_default().trim();
        let preamble = &mut self.preamble;
        let is_key = |name: &str| key.trim().eq_ignore_ascii_case(name);
        if is_key("name") && has_colon && preamble.pattern.notes.name.is_none() && !value.is_empty() {
            preamble.pattern.notes.name = Some(preamble.note(value)?);
        } else if is_key("author") && has_colon && preamble.pattern.notes.author.is_none() && !value.is_empty() {
            preamble.pattern.notes.author = Some(preamble.note(value)?);
        } else if is_key("rule") && (has_colon || rle::is_rule(value)) && !std::mem::replace(&mut self.has_rule, true) {
            preamble.read_rule(value)?;
        } else {
            preamble.add_comment(comment.strip_prefix(' ').unwrap_or(comment))?;
        }
        Ok(())
    }
}
