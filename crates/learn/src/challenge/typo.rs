//! Says why a pack's text cannot be parsed, in words for someone who typed it by hand.

use ron::error::{Error, Position, SpannedError};
use vivarium_i18n::tr;

use super::PackError;

const CURLY_QUOTES: [char; 7] = ['“', '”', '„', '‘', '’', '«', '»'];
const BRACKETS: [[char; 2]; 2] = [['(', ')'], ['[', ']']];
/// A word is suggested if it is at most this many typos from what was written.
const MOST_SLIPS: usize = 2;

pub(super) fn explain(text: &str, error: &SpannedError) -> PackError {
    let line = error.span.end.line;
    let at = |line, cause: String| PackError { line: Some(line), cause };
    let unclosed = match count_brackets(text) {
        Ok(unclosed) => unclosed,
        Err((quote_line, cause)) if quote_line <= line => return at(quote_line, cause.into()),
        Err(_) => [0; 2],
    };
    let unpaired = BRACKETS.iter().zip(unclosed).find(|(_, count)| *count != 0).map(|([open, close], count)| {
        let (open, close) = (*open, *close);
        if count > 0 { tr!("packfile-unclosed", open, close) } else { tr!("packfile-unopened", open, close) }
    });
    match (&error.code, unpaired) {
        (Error::NoSuchStructField { expected, found, .. }, _) if nearest(found, expected).is_some() => {
            at(line, unknown("field", found, expected))
        }
        (_, Some(cause)) => at(line, cause),
        (Error::ExpectedComma, _) => at(line_of_last_item(text, error.span.end), tr!("packfile-no-comma").into()),
        (code, _) => at(line, in_plain_words(code)),
    }
}

/// Returns the line where a missing comma belongs, which the parser notices only when it meets the next item.
fn line_of_last_item(text: &str, next: Position) -> usize {
    let has_item = |&(line, number): &(&str, usize)| {
        let mut before = line.chars().take(if number == next.line { next.col.saturating_sub(1) } else { usize::MAX });
        before.find(|letter| !letter.is_whitespace()).is_some_and(|first| first != '/')
    };
    text.lines().zip(1..=next.line).filter(has_item).last().map_or(next.line, |(_, number)| number)
}

fn in_plain_words(error: &Error) -> String {
    match error {
        Error::NoSuchStructField { expected, found, .. } => unknown("field", found, expected),
        Error::NoSuchEnumVariant { expected, found, outer } => {
            unknown(&outer.as_deref().unwrap_or("choice").to_lowercase(), found, expected)
        }
        Error::MissingStructField { field, outer } => {
            tr!("packfile-missing-field", kind = outer.as_deref().unwrap_or("part").to_lowercase(), field)
        }
        Error::DuplicateStructField { field, .. } => tr!("packfile-field-twice", field),
        Error::ExpectedString => tr!("packfile-needs-text").into(),
        Error::ExpectedArray => tr!("packfile-needs-list").into(),
        Error::ExpectedArrayEnd => tr!("packfile-list-end").into(),
        Error::ExpectedStructLikeEnd => tr!("packfile-fields-end").into(),
        Error::ExpectedStructLike | Error::ExpectedNamedStructLike(_) => tr!("packfile-fields-start").into(),
        Error::ExpectedMapColon => tr!("packfile-no-colon").into(),
        Error::ExpectedIdentifier => tr!("packfile-needs-name").into(),
        Error::ExpectedBoolean => tr!("packfile-needs-boolean").into(),
        Error::ExpectedInteger | Error::InvalidIntegerDigit { .. } => tr!("packfile-needs-number").into(),
        Error::IntegerOutOfBounds => tr!("packfile-number-range").into(),
        Error::InvalidEscape(_) => tr!("packfile-backslash").into(),
        Error::TrailingCharacters => tr!("packfile-trailing-text").into(),
        Error::Eof => tr!("packfile-ends-early").into(),
        Error::InvalidValueForType { expected, found } => tr!("packfile-wrong-value", found, expected),
        other => other.to_string(),
    }
}

fn unknown(kind: &str, found: &str, known: &[&str]) -> String {
    match nearest(found, known) {
        Some(word) => tr!("packfile-misspelt-word", kind, found, word),
        None => tr!("packfile-unknown-word", kind, found, choices = known.join(", ")),
    }
}

fn nearest<'a>(typed: &str, known: &[&'a str]) -> Option<&'a str> {
    let near = known.iter().filter(|word| word.len().abs_diff(typed.len()) <= MOST_SLIPS);
    let (slips, word) = near.map(|&word| (slips_between(typed, word), word)).min()?;
    (slips <= MOST_SLIPS && 2 * slips <= word.len()).then_some(word)
}

/// Returns the fewest letters to add, drop or change to turn one word into the other, whatever their case.
fn slips_between(typed: &str, word: &str) -> usize {
    let mut row = Vec::from_iter(0..=word.len());
    for letter in typed.bytes() {
        let mut diagonal = row[0];
        row[0] += 1;
        for (at, other) in word.bytes().enumerate() {
            let changed = diagonal + usize::from(!letter.eq_ignore_ascii_case(&other));
            let best = changed.min(row[at].min(row[at + 1]) + 1);
            diagonal = std::mem::replace(&mut row[at + 1], best);
        }
    }
    row[word.len()]
}

/// Counts the brackets of each kind that are left open. It stops at a faulty quote, with its line and its fault.
fn count_brackets(text: &str) -> Result<[i32; 2], (usize, &'static str)> {
    let (mut rest, mut unclosed) = (text, [0; 2]);
    while let Some(letter) = rest.chars().next() {
        let line = || text[..text.len() - rest.len()].matches('\n').count() + 1;
        let after = |end: &str| rest.split_once(end).map_or("", |(_, after)| after);
        for ([open, close], count) in BRACKETS.iter().zip(&mut unclosed) {
            *count += i32::from(letter == *open) - i32::from(letter == *close);
        }
        rest = match letter {
            '/' if rest.starts_with("//") => after("\n"),
            '/' if rest.starts_with("/*") => after("*/"),
            'r' if rest.starts_with("r#\"") => after("\"#"),
            '"' => after_quoted(&rest[1..]).map_err(|cause| (line(), cause))?,
            '\'' => return Err((line(), tr!("packfile-single-quotes"))),
            _ if CURLY_QUOTES.contains(&letter) => return Err((line(), tr!("packfile-curly-quote"))),
            _ => &rest[letter.len_utf8()..],
        };
    }
    Ok(unclosed)
}

/// Returns what follows a piece of quoted text, given what follows its opening quote.
fn after_quoted(text: &str) -> Result<&str, &'static str> {
    let mut is_escaped = false;
    let is_closing = |letter| {
        let is_closing = letter == '"' && !is_escaped;
        is_escaped = letter == '\\' && !is_escaped;
        is_closing
    };
    // If a quote is missing, the text runs on to the next opening quote, which has a word right after it.
    let can_follow = |letter: char| letter.is_whitespace() || ",)]/\"".contains(letter);
    let ends_curly = |inside: &str| inside.split(CURLY_QUOTES).skip(1).any(|it| it.starts_with([',', ']', ')']));
    match text.split_once(is_closing) {
        Some((_, after)) if after.chars().next().is_none_or(can_follow) => Ok(after),
        split if ends_curly(split.map_or(text, |(inside, _)| inside)) => Err(tr!("packfile-curly-quote")),
        _ => Err(tr!("packfile-no-closing-quote")),
    }
}
