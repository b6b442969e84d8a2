//! Bytes to text: encodings and line endings.

use std::borrow::Cow;

use super::error::Problem;

/// The file as text, without a byte-order mark.
pub(crate) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Problem> {
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        let units = bytes.as_chunks().0.iter().map(|&pair| unit(pair));
        char::decode_utf16(units).map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)).collect::<String>()
    };
    let text = match bytes {
        [0x1f, 0x8b, ..] => return Err(Problem::OtherFormat("a gzip-compressed file")),
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [1..=127, 0, 1..=127, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0, 1..=127, 0, 1..=127, ..] => utf16(bytes, u16::from_be_bytes),
        _ => {
            let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
            if let Ok(text) = str::from_utf8(bytes) {
                return Ok(text.into());
            }
            // Old files mix encodings, so only the bytes that are not UTF-8 are taken as Latin-1.
            let latin1 = |&byte: &u8| char::from(byte);
            bytes.utf8_chunks().flat_map(|part| part.valid().chars().chain(part.invalid().iter().map(latin1))).collect()
        }
    };
    Ok(text.into())
}

/// Spacing, including the invisible characters that web pages leave in a paste.
pub(crate) fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\u{ad}' | '\u{1a}')
}

pub(super) fn is_line_end(byte: u8) -> bool {
    byte == b'\n' || byte == b'\r'
}

/// Each line that is not empty, with its offset.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut next = 0;
    let located = text.split(['\n', '\r']).map(move |line| {
        let offset = next;
        next += line.len() + 1;
        (offset, line)
    });
    located.filter(|(_, line)| !line.is_empty())
}

/// Both counted from 1.
pub(super) fn line_and_column(text: &str, offset: usize) -> (usize, usize) {
    let before = &text[..text.floor_char_boundary(offset)];
    let line_ends = before.bytes().filter(|&byte| is_line_end(byte)).count() - before.matches("\r\n").count();
    (line_ends + 1, before.chars().rev().take_while(|c| !matches!(c, '\n' | '\r')).count() + 1)
}

/// Takes off indentation, and the quoting of mail, forums and chats.
pub(crate) fn unwrap_line(line: &str) -> &str {
    let line = line.trim_start_matches(|c| is_blank(c) || matches!(c, '>' | '`' | '"'));
    match line.split_at_checked("[code]".len()) {
        Some((tag, rest)) if tag.eq_ignore_ascii_case("[code]") => rest.trim_start_matches(is_blank),
        _ => line,
    }
}
