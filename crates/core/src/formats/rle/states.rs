//! The letters for many states, which RLE and MCell share, and MCell's runs of them.

use vivarium_i18n::tr;

use super::error::{Fault, Problem};
use super::{
    Preamble, body,
    cells::Cells,
    text::{bare_lines, is_blank, offset_of},
};
use crate::{grid::bits::Word, pattern::MAX_EXTENT};

const LETTERS: u8 = 24;

/// Returns the state that a text starts with, and its length. States from 25 on have a prefix, from `first_prefix` on.
pub(super) fn state_at(text: &[u8], first_prefix: u8) -> Option<(u32, usize)> {
    let laps = |prefix: u8| u32::from(prefix - first_prefix + 1) * u32::from(LETTERS);
    match *text {
        [b'.', ..] => Some((0, 1)),
        [letter @ b'A'..=b'X', ..] => Some(((letter - b'@').into(), 1)),
        [prefix, letter @ b'A'..=b'X', ..] if (first_prefix..first_prefix + 10).contains(&prefix) => {
            Some((laps(prefix) + u32::from(letter - b'@'), 2))
        }
        _ => None,
    }
}

/// Returns RLE's prefix, if there is one, and its letter for a state above 0.
pub(super) fn letters_of(state: u8) -> (Option<u8>, u8) {
    (((state - 1) / LETTERS).checked_sub(1).map(|lap| b'p' + lap), b'A' + (state - 1) % LETTERS)
}

/// Returns the highest state in some RLE, or `None` if it has anything but runs in the letters for many states.
pub(super) fn highest_state(runs: &str) -> Option<u32> {
    let (mut rest, mut highest) = (runs, 0);
    loop {
        rest = rest.trim_start_matches(|c: char| c.is_ascii_digit() || c == '$' || is_blank(c));
        if rest.is_empty() {
            return Some(highest);
        }
        let (state, length) = state_at(rest.as_bytes(), b'p')?;
        rest = &rest[length..];
        highest = highest.max(state);
    }
}

/// Returns whether the cells that a text starts with have a state above 1, and so mean nothing without a rule.
pub(super) fn needs_rule(text: &str) -> bool {
    let cells = text.split('!').next().unwrap_or_default();
    let lines = || bare_lines(cells).map(|(_, line)| line).filter(|line| !line.starts_with('#'));
    // Two states may be spelt in capitals too, with O or X for a live cell.
    let has_two_states = |dead: char| {
        lines().flat_map(str::chars).filter(|&c| c == '.' || c.is_alphabetic()).all(|c| [dead, 'O', 'X'].contains(&c))
    };
    let highest = lines().try_fold(0, |highest, line| Some(highest_state(line)?.max(highest)));
    highest > Some(1) && !has_two_states('.') && !has_two_states('B')
}

/// Reads the runs on some lines of `text` into the preamble's pattern.
pub(crate) fn read_mcell_runs<'a>(
    text: &str,
    lines: impl Iterator<Item = &'a str>,
    renumber: impl Fn(u32) -> u32,
    preamble: &mut Preamble,
) -> Result<(), Fault> {
    let mut cells = Cells::new(Word::most_within(preamble.memory), &preamble.pattern.automaton);
    for mut line in lines.map(str::trim) {
        while !line.is_empty() {
            let at = offset_of(line, text);
            let rest = line.trim_start_matches(|c: char| c.is_ascii_digit());
            let digits = &line[..line.len() - rest.len()];
            let run = if digits.is_empty() { Some(1) } else { digits.parse().ok().filter(|&run| run <= MAX_EXTENT) };
            let run = run.ok_or(Problem::TooWide.at(at))?;
            let symbol = rest.chars().next().ok_or(Problem::UnfinishedRun.at(at))?;
            let (added, length) = match state_at(rest.as_bytes(), b'a') {
                // MCell's own files have states that their rules lack, which it runs as state 1.
                Some((state, length)) => (cells.add_run(run, preamble.state(renumber(state)).unwrap_or(1)), length),
                None if symbol == '$' => (cells.end_rows(run), 1),
                None => (Err(Problem::Other(tr!("mcell-symbol", symbol = format!("{symbol:?}")))), 0),
            };
            added.map_err(|problem| problem.at(at))?;
            line = rest[length..].trim_start();
        }
    }
    cells.flush();
    Ok(body::finish(cells, preamble)?)
}
