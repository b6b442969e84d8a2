//! Finds LifeViewer's script in a pattern's comments. A block of script runs from the word `[[` to the word `]]`.

use std::ops::Range;

use crate::Notes;

pub(super) struct Block {
    /// Where the block is in the text, with its brackets.
    pub span: Range<usize>,
    /// The words between the brackets. A string is one word, with its quotes.
    pub words: Vec<Range<usize>>,
}

/// Returns the blocks in a text. A `[[` that is not closed before the next one is only prose.
pub(super) fn blocks_in(text: &str) -> Vec<Block> {
    let (mut blocks, mut open, mut at) = (Vec::new(), None::<Block>, 0);
    while let Some(gap) = text[at..].find(|c: char| !c.is_whitespace()) {
        let (start, rest) = (at + gap, &text[at + gap..]);
        let is_string = open.is_some() && rest.starts_with('"');
        at = start + if is_string { string_length(rest) } else { rest.find(char::is_whitespace).unwrap_or(rest.len()) };
        match (&text[start..at], &mut open) {
            ("[[", _) => open = Some(Block { span: start..at, words: Vec::new() }),
            ("]]", _) => blocks.extend(open.take().map(|block| Block { span: block.span.start..at, ..block })),
            (_, Some(block)) => block.words.push(start..at),
            (_, None) => {}
        }
    }
    blocks
}

/// Returns the length of the string that a text starts with. It may run over lines, but not into one that starts a block.
fn string_length(text: &str) -> usize {
    let mut is_escaped = false;
    for (at, byte) in text.bytes().enumerate().skip(1) {
        match byte {
            b'"' if !is_escaped => return at + 1,
            b'\n' if text[at + 1..].trim_start_matches([' ', '\t']).starts_with("[[") => return at,
            _ => is_escaped = byte == b'\\' && !is_escaped,
        }
    }
    text.len()
}

/// Writes a text as a string on one line.
pub(super) fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', r"\\").replace('"', "\\\"").replace('\n', r"\n").replace('\r', r"\r"))
}

/// Returns the text of a word, if it is a string.
pub(super) fn unquoted(word: &str) -> Option<String> {
    let mut letters = word.strip_prefix('"')?.strip_suffix('"')?.chars().peekable();
    let mut text = String::new();
    while let Some(letter) = letters.next() {
        text.push(match (letter, letters.next_if(|next| letter == '\\' && "nr\"\\".contains(*next))) {
            (_, Some('n')) => '\n',
            (_, Some('r')) => '\r',
            (_, Some(escaped)) => escaped,
            ('\n', None) => ' ',
            (letter, None) => letter,
        });
    }
    Some(text)
}

impl Notes {
    /// Returns the comments, without the lines that hold only LifeViewer's `[[ ... ]]` script.
    ///
    /// A block that shares one of its lines with prose is returned whole.
    pub fn prose(&self) -> Vec<&str> {
        self.comments.iter().zip(self.script_lines()).filter(|(_, is_script)| !is_script).map(|(it, _)| &**it).collect()
    }

    /// Replaces the lines that [`prose`](Self::prose) returns. The lines of script are kept, after them.
    pub fn set_prose(&mut self, lines: &[String]) {
        if self.prose() != lines {
            let script = self.comments.iter().zip(self.script_lines()).filter(|(_, is_script)| *is_script);
            let prose =
                lines.iter().flat_map(|line| line.split('\n')).flat_map(|it| it.trim_end_matches('\r').split('\r'));
            self.comments = prose.chain(script.map(|(line, _)| &**line)).map(String::from).collect();
        }
    }

    /// Returns whether each comment is only script. The lines that a block runs over are judged together.
    fn script_lines(&self) -> Vec<bool> {
        let text = self.comments.join("\n");
        let (mut blocks, mut is_script) = (blocks_in(&text).into_iter().peekable(), Vec::new());
        let (mut start, mut read, mut has_block, mut has_prose) = (0, 0, false, false);
        for (index, comment) in self.comments.iter().enumerate() {
            let end = start + comment.len();
            while let Some(Block { span, .. }) = blocks.next_if(|block| block.span.start < end) {
                has_prose |= !text[read..span.start].trim().is_empty();
                (read, has_block) = (span.end, true);
            }
            if read <= end {
                is_script.resize(index + 1, has_block && !has_prose && text[read..end].trim().is_empty());
                read = end;
                has_block = false;
                has_prose = false;
            }
            start = end + 1;
        }
        is_script
    }
}
