//! Finds the uses of `tr!` and `message!` in Rust source.

use std::collections::BTreeSet;

pub struct Call<'a> {
    pub id: &'a str,
    /// The names of the arguments. A `message!` has none, since its text is written without any.
    pub arguments: BTreeSet<&'a str>,
}

pub fn calls_in(source: &str) -> Vec<Call<'_>> {
    let tokens = tokens_of(source);
    let call_at = |at| match tokens[at..] {
        ["tr" | "message", "!", "(" | "[" | "{", id, ref rest @ ..] => {
            Some(Call { id: id.strip_prefix('"')?.strip_suffix('"')?, arguments: arguments_in(rest) })
        }
        _ => None,
    };
    (0..tokens.len()).filter_map(call_at).collect()
}

/// Reads the names of arguments, up to the bracket that closes the call.
fn arguments_in<'a>(tokens: &[&'a str]) -> BTreeSet<&'a str> {
    let (mut names, mut depth) = (BTreeSet::new(), 0);
    for at in 0..tokens.len() {
        match tokens[at..] {
            ["(" | "[" | "{", ..] => depth += 1,
            [")" | "]" | "}", ..] if depth == 0 => break,
            [")" | "]" | "}", ..] => depth -= 1,
            [",", name, "=" | "," | ")" | "]" | "}", ..] if depth == 0 && name.chars().all(is_in_word) => {
                names.insert(name);
            }
            _ => {}
        }
    }
    names
}

fn is_in_word(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

/// Splits source into words, literals and single marks, and drops its comments.
fn tokens_of(mut source: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    while let Some(first) = source.chars().next() {
        let token;
        (token, source) = source.split_at(token_length(source, first).unwrap_or(source.len()));
        if !first.is_whitespace() && !token.starts_with("//") && !token.starts_with("/*") {
            tokens.push(token);
        }
    }
    tokens
}

fn token_length(text: &str, first: char) -> Option<usize> {
    let through = |from: usize, end: &str| Some(from + text[from..].find(end)? + end.len());
    let hashes = text.strip_prefix("br").or(text.strip_prefix('r')).and_then(|rest| {
        let after = rest.trim_start_matches('#');
        after.starts_with('"').then(|| &rest[..rest.len() - after.len()])
    });
    match (first, hashes) {
        (_, Some(hashes)) => through(through(0, "\"")?, &format!("\"{hashes}")),
        _ if text.starts_with("//") => through(2, "\n"),
        _ if text.starts_with("/*") => through(2, "*/"),
        ('"', _) => quoted_length(text, b'"'),
        // Any other apostrophe starts a lifetime.
        ('\'', _) if text[1..].starts_with('\\') || text.chars().nth(2) == Some('\'') => quoted_length(text, b'\''),
        _ if is_in_word(first) => text.find(|letter| !is_in_word(letter)),
        _ => Some(first.len_utf8()),
    }
}

fn quoted_length(text: &str, quote: u8) -> Option<usize> {
    let mut is_escaped = false;
    let closes = |byte| {
        let closes = byte == quote && !is_escaped;
        is_escaped = byte == b'\\' && !is_escaped;
        closes
    };
    Some(text.bytes().skip(1).position(closes)? + 2)
}
