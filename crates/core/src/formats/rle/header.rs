//! Reads RLE's header line, and tells the header and the cells apart from the text around them.

use vivarium_i18n::tr;

use super::error::{Fault, Problem};
use super::text::{self, is_blank, unwrap_line};
use super::{STRICT_SIDE, preamble::is_rule, states::highest_state};
use crate::pattern::MAX_EXTENT;

/// The limits on a key's length and a value's separators. Looking further would take quadratic time.
const LONGEST_KEY: usize = 32;
const MOST_SEPARATORS_IN_VALUE: usize = 32;

/// Where a text's pattern starts.
#[derive(Clone, Copy)]
pub(super) enum Start {
    Header(usize),
    Cells(usize),
}

impl Start {
    pub fn find(text: &str) -> Result<Option<Self>, Problem> {
        let mut first_cells = None;
        for line in text::lines(text).map(|(_, line)| unwrap_line(line)) {
            if let Some(format) = other_format(line) {
                return Err(Problem::OtherFormat(format.into()));
            } else if line.starts_with('#') {
                continue;
            } else if let Some(start) = find_header(line) {
                return Ok(Some(Self::Header(text::offset_of(line, text) + start)));
            } else if looks_like_cells(line) {
                first_cells = first_cells.or(Some(line));
                if line.contains('!') {
                    break;
                }
            }
        }
        // With many states, only some of the lines may look like the cells of two.
        let states = first_cells.is_none_or(is_in_state_letters).then(|| find_state_runs(text)).flatten();
        Ok(first_cells.map(|line| text::offset_of(line, text)).into_iter().chain(states).min().map(Self::Cells))
    }

    pub fn offset(self) -> usize {
        let (Self::Header(offset) | Self::Cells(offset)) = self;
        offset
    }
}

pub(super) struct Header<'a> {
    pub size: (u64, u64),
    /// The rule's offset and text.
    pub rule: Option<(usize, &'a str)>,
    /// The offset just past the header.
    pub end: usize,
}

impl<'a> Header<'a> {
    /// Reads a header line. Unknown keys are ignored, as they are in Golly.
    pub fn read(text: &'a str, start: usize, strict: bool) -> Result<Self, Fault> {
        let line = text[start..].split(['\n', '\r']).next().unwrap_or_default();
        let mut fields = Fields { rest: line, end: start + line.len() };
        let (x, y) = (fields.named_side("x")?, fields.named_side("y")?);
        let (mut width, mut height, mut rule) = (None, None, None);
        while let Some(key) = fields.key() {
            let at = fields.offset();
            if key.eq_ignore_ascii_case("rule") {
                rule = Some((at, fields.value()));
            } else if strict {
                return Err(Problem::Other(tr!("strict-other-key").into()).at(at));
            } else if key.eq_ignore_ascii_case("width") {
                width = Some(fields.side()?);
            } else if key.eq_ignore_ascii_case("height") {
                height = Some(fields.side()?);
            } else if is_rule(fields.value()) {
                return Err(Problem::Header(tr!("rle-header-rule-key").into()).at(at));
            }
        }
        // Beside a width and height, x and y are where the pattern stood on another program's screen.
        let (width, height) = width.zip(height).unwrap_or((x, y));
        let size = (width.length()?, height.length()?);
        if strict && size.0.max(size.1) > STRICT_SIDE {
            return Err(Problem::Other(tr!("strict-large-size").into()).at(start));
        }
        let is_classic = |rule: &str| ["B3/S23", "23/3"].iter().any(|classic| classic.eq_ignore_ascii_case(rule));
        if let Some((at, _)) = rule.filter(|&(_, rule)| strict && !is_classic(rule)) {
            return Err(Problem::Other(tr!("strict-other-rule").into()).at(at));
        }
        Ok(Self { size, rule, end: fields.offset() })
    }
}

/// A number in a header, and its offset.
#[derive(Clone, Copy)]
struct Side(i64, usize);

impl Side {
    fn length(self) -> Result<u64, Fault> {
        self.0.try_into().map_err(|_| Problem::Header(tr!("rle-header-negative-size").into()).at(self.1))
    }
}

/// The unread part of a header line.
struct Fields<'a> {
    rest: &'a str,
    /// The offset of the line's end.
    end: usize,
}

impl<'a> Fields<'a> {
    fn offset(&self) -> usize {
        self.end - self.rest.len()
    }

    /// Skips any separators, and reads a key and its `=` if they come next.
    fn key(&mut self) -> Option<&'a str> {
        self.rest = self.rest.trim_start_matches(is_separator);
        let key;
        (key, self.rest) = split_key(self.rest)?;
        Some(key)
    }

    fn named_side(&mut self, name: &str) -> Result<Side, Fault> {
        let at = self.end - self.rest.trim_start_matches(is_separator).len();
        self.key()
            .filter(|key| key.eq_ignore_ascii_case(name))
            .ok_or_else(|| Problem::Header(tr!("rle-header-missing-side").into()).at(at))?;
        self.side()
    }

    fn side(&mut self) -> Result<Side, Fault> {
        let (at, unsigned) = (self.offset(), self.rest.strip_prefix('-').unwrap_or(self.rest));
        let rest = unsigned.trim_start_matches(|c: char| c.is_ascii_digit());
        let number = &self.rest[..self.rest.len() - rest.len()];
        self.rest = rest;
        match number.parse::<i64>() {
            Ok(side) if side.unsigned_abs() <= MAX_EXTENT => Ok(Side(side, at)),
            _ if rest.len() < unsigned.len() => Err(Problem::TooWide.at(at)),
            _ => Err(Problem::Header(tr!("rle-header-not-a-number").into()).at(at)),
        }
    }

    /// Reads a value. It may hold spaces and commas, and a paste may have put the cells after it on the same line.
    fn value(&mut self) -> &'a str {
        let line = self.rest;
        let ends_value = |&(at, separator): &(usize, &str)| {
            let before = line[..at].trim_end();
            let after = line[at..].trim_start_matches(is_separator);
            let rule_goes_on = before.ends_with(['/', ':']) || after.starts_with(['/', ':']);
            let is_cells = || {
                let word = after.split(is_blank).next().unwrap_or_default();
                word.contains(['$', '!', '#']) || is_runs(word) && word.contains(['b', 'o'])
            };
            split_key(after).is_some() || separator.starts_with(is_blank) && !rule_goes_on && is_cells()
        };
        let end = line.match_indices(is_separator).take(MOST_SEPARATORS_IN_VALUE).find(ends_value);
        let value;
        (value, self.rest) = line.split_at(end.map_or(line.len(), |(at, _)| at));
        value.trim_end_matches(is_separator)
    }
}

pub(super) fn is_separator(c: char) -> bool {
    is_blank(c) || c == ',' || c == ';'
}

/// Returns the word that a text starts with, and what follows its `=`.
fn split_key(text: &str) -> Option<(&str, &str)> {
    let length = text.bytes().take(LONGEST_KEY).position(|byte| !byte.is_ascii_alphabetic() && byte != b'_')?;
    let (key, rest) = text.split_at(length);
    let value = rest.trim_start_matches(is_blank).strip_prefix('=').filter(|_| !key.is_empty())?;
    Some((key, value.trim_start_matches(is_blank)))
}

/// Finds a header: an `x =` that starts the line, or one that follows other words and has a `y =` to confirm it.
pub(crate) fn find_header(line: &str) -> Option<usize> {
    line.contains('=').then_some(())?;
    if split_key(line).is_some_and(|(key, _)| key.eq_ignore_ascii_case("x")) {
        return Some(0);
    }
    line.match_indices(['x', 'X']).map(|(at, _)| at).find(|&at| {
        let mut fields = Fields { rest: &line[at..], end: line.len() };
        !line[..at].ends_with(char::is_alphanumeric) && fields.named_side("x").is_ok() && fields.named_side("y").is_ok()
    })
}

/// Returns whether a line that is not a header has a header's `y =` or, after its start, a `rule =`.
pub(super) fn is_broken_header(line: &str) -> bool {
    let mut keys = line.split('=').rev().skip(1).map(|before| before.trim_end().rsplit_once(is_separator));
    keys.any(|key| key.is_some_and(|(_, key)| key.eq_ignore_ascii_case("y") || key.eq_ignore_ascii_case("rule")))
}

fn is_run_symbol(c: char) -> bool {
    c.is_ascii_digit() || "boBO$".contains(c)
}

fn is_runs(text: &str) -> bool {
    text.chars().all(|c| is_run_symbol(c) || is_blank(c))
}

/// Returns whether a line could be part of a pattern that has no header, even with a typo in it.
pub(crate) fn looks_like_cells(line: &str) -> bool {
    let (runs, ended) = line.split_once('!').map_or((line, false), |(runs, _)| (runs, true));
    let has_row_end = runs.contains('$') && runs.contains(['b', 'o', 'B', 'O']);
    let has_slip = || {
        let strays = runs.chars().filter(|&c| !is_run_symbol(c) && !is_blank(c)).count();
        let has_count = runs.contains(|c: char| c.is_ascii_digit() || c == '$');
        has_count && runs.contains('o') && 3 * strays <= runs.matches(is_run_symbol).count()
    };
    has_row_end && !runs.trim().contains(' ')
        || is_runs(runs) && (has_row_end || runs.contains(['b', 'o']) || ended && runs.contains('O'))
        || has_slip()
}

/// Returns whether a line, up to any `!`, is spelt as runs of many states. A title in capitals may be too.
fn is_in_state_letters(line: &str) -> bool {
    let runs = line.split('!').next().unwrap_or_default();
    highest_state(runs).is_some() && (runs.contains('$') || !runs.contains(is_blank))
}

/// Finds the first of some lines that are all in the letters for many states, and of which one is surely not a word.
fn find_state_runs(text: &str) -> Option<usize> {
    let mut start = None;
    for (offset, line) in text::bare_lines(text).filter(|(_, line)| !line.starts_with('#')) {
        let (runs, is_ended) = line.split_once('!').map_or((line, false), |(runs, _)| (runs, true));
        start = start.or(Some(offset)).filter(|_| is_in_state_letters(line));
        let is_no_word = runs.contains('$') || is_ended && runs.contains(|c: char| c.is_ascii_digit());
        if start.is_some() && is_no_word && highest_state(runs) > Some(0) && !is_runs(runs) {
            return start;
        }
        start = start.filter(|_| !is_ended);
    }
    None
}

fn other_format(line: &str) -> Option<&'static str> {
    [("[M2]", "macrocell"), ("#Life 1.0", "life"), ("#MCell", "mcell")]
        .into_iter()
        .find_map(|(start, format)| line.starts_with(start).then_some(format))
}
