//! Reads the runs of cells in an RLE file.

use vivarium_i18n::tr;

use super::error::{Fault, Problem};
use super::text::{is_blank, is_line_end};
use super::{MAX_POPULATION, Preamble, cells::Cells, states};
use crate::{Pattern, grid::bits::Word, pattern::MAX_EXTENT};

/// The number of words, 1 MiB in all, that any text may produce before its limits have been checked.
const WORDS_ON_TRUST: usize = 1 << 16;

/// Which letters stand for cells.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Alphabet {
    /// Only `b` and `o` are allowed, and only within the declared size.
    Classic,
    TwoState,
    /// The letters for up to 256 states.
    States,
}

impl Alphabet {
    /// Returns the state that a text starts with, and the number of bytes that it takes.
    fn state_at(self, text: &[u8]) -> Option<(u32, usize)> {
        match (self, text.first()?) {
            (_, letter @ (b'b' | b'o')) => Some(((*letter == b'o').into(), 1)),
            (Self::TwoState, b'B' | b'.') => Some((0, 1)),
            (Self::TwoState, b'O' | b'A' | b'x'..=b'z' | b'X'..=b'Z') => Some((1, 1)),
            // As in Golly, the first of two letters stands for state 1 when it is alone.
            (Self::States, letter) => states::state_at(text, b'p').or((b'p'..=b'z').contains(letter).then_some((1, 1))),
            _ => None,
        }
    }
}

/// What was found among the runs, with offsets in the text.
#[derive(Default)]
pub(super) struct Body {
    /// The offset just past the `!`, if there is one.
    pub end: usize,
    pub first_comment: Option<usize>,
    has_terminator: bool,
    unfinished_run: Option<usize>,
}

/// Reads cells into the preamble's pattern, up to the first `!` or the end.
pub(super) fn read(text: &str, start: usize, partial: bool, preamble: &mut Preamble) -> Result<Body, Fault> {
    // Long runs let a short text stand for many words. Those are only counted until all are known to be within limits.
    let most_words = Word::most_within(preamble.memory);
    let trusted = text.len().max(WORDS_ON_TRUST);
    let (mut cells, body) = read_runs(text, start, preamble, most_words.min(trusted))?;
    if !body.has_terminator {
        check_end(text, &cells, &body, partial, preamble)?;
    }
    if cells.is_full && trusted < most_words && cells.population / 64 <= most_words as u64 {
        drop(cells);
        cells = read_runs(text, start, preamble, most_words)?.0;
    }
    finish(cells, preamble)?;
    warn_of_size(&mut preamble.pattern);
    Ok(body)
}

/// Gives the preamble's pattern its cells.
pub(super) fn finish(cells: Cells, preamble: &mut Preamble) -> Result<(), Problem> {
    if cells.is_full {
        return Err(Problem::OutOfMemory);
    }
    preamble.pattern.set_words(cells.words);
    preamble.pattern.states = cells.states.unwrap_or_default();
    preamble.memory = preamble.memory.checked_sub(preamble.pattern.bytes()).ok_or(Problem::OutOfMemory)?;
    Ok(())
}

/// Checks whether runs that end without a `!` were cut short.
fn check_end(text: &str, cells: &Cells, body: &Body, partial: bool, preamble: &mut Preamble) -> Result<(), Fault> {
    let (width, height) = preamble.pattern.declared;
    let rows = cells.y + u64::from(cells.x > 0);
    let missing_rows = (rows < height).then(|| (Problem::MissingRows(rows, height), text[..body.end].trim_end().len()));
    match body.unfinished_run.map(|at| (Problem::UnfinishedRun, at)).or(missing_rows) {
        Some((problem, _)) if partial => preamble.warn(problem.to_string()),
        Some((problem, at)) => return Err(problem.at(at)),
        None if height == 0 || cells.x > 0 && cells.x < width => {
            preamble.warn(tr!("rle-no-end"));
        }
        None => {}
    }
    Ok(())
}

fn read_runs(text: &str, start: usize, preamble: &Preamble, most_words: usize) -> Result<(Cells, Body), Fault> {
    let (alphabet, pattern) = (preamble.alphabet(), &preamble.pattern);
    let (bytes, classic) = (text.as_bytes(), alphabet == Alphabet::Classic);
    let mut cells = Cells::new(most_words, &pattern.automaton);
    let has_only_bits = !classic && cells.states.is_none();
    let mut count: Option<(u64, usize)> = None;
    let (mut at, mut line_is_blank, mut body) = (start, true, Body::default());
    loop {
        if count.is_none() && has_only_bits {
            let end = cells.add_common_runs(bytes, at);
            line_is_blank = bytes[at..end].last().map_or(line_is_blank, |&last| is_line_end(last));
            at = end;
        }
        let Some(symbol) = text[at..].chars().next() else { break };
        let symbol_at = at;
        at += symbol.len_utf8();
        match symbol {
            '\n' | '\r' => line_is_blank = true,
            '#' if line_is_blank => {
                body.first_comment.get_or_insert(symbol_at);
                at += bytes[at..].iter().take_while(|&&byte| !is_line_end(byte)).count();
            }
            '>' if line_is_blank && !classic => {}
            _ if is_blank(symbol) => {}
            '0'..='9' => {
                let (so_far, since) = count.unwrap_or((0, symbol_at));
                let longer = so_far * 10 + (u64::from(symbol) - u64::from('0'));
                if longer > MAX_EXTENT {
                    return Err(Problem::TooWide.at(since));
                }
                count = Some((longer, since));
                line_is_blank = false;
            }
            '!' => {
                (count, body.has_terminator) = (None, true);
                break;
            }
            _ if !classic && closes_paste(&text[symbol_at..]) => {
                at = symbol_at;
                break;
            }
            _ => {
                let (run, run_at) = count.take().unwrap_or((1, symbol_at));
                let added = match alphabet.state_at(&bytes[symbol_at..]) {
                    _ if run == 0 => Err(Problem::ZeroRun),
                    Some((1, _)) if classic && !cells.fits(run, pattern.declared) => {
                        Err(Problem::Other(tr!("strict-outside-size").into()))
                    }
                    Some((state, length)) => {
                        at = symbol_at + length;
                        preamble.state(state).and_then(|state| cells.add_run(run, state))
                    }
                    None if symbol == '$' => cells.end_rows(run),
                    None if alphabet == Alphabet::States => return Err(Problem::StateSymbol(symbol).at(symbol_at)),
                    None => return Err(Problem::Symbol(symbol).at(symbol_at)),
                };
                added.map_err(|problem| problem.at(run_at))?;
                line_is_blank = false;
            }
        }
    }
    body.end = at;
    body.unfinished_run = count.map(|(_, since)| since);
    cells.flush();
    if cells.population > MAX_POPULATION {
        return Err(Problem::TooManyCells.into());
    }
    Ok((cells, body))
}

fn closes_paste(rest: &str) -> bool {
    rest.starts_with('`') || rest.get(.."[/code]".len()).is_some_and(|tag| tag.eq_ignore_ascii_case("[/code]"))
}

fn warn_of_size(pattern: &mut Pattern) {
    let (declared, actual) = (pattern.declared, pattern.extent());
    if declared != (0, 0) && declared != actual {
        let [declared, needed] = [declared, actual].map(|(width, height)| format!("{width}x{height}"));
        pattern.warnings.push(tr!("rle-wrong-size", declared, needed));
    }
}
