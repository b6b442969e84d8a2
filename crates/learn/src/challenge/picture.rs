//! The rows of letters in which a pack draws its boards and shapes.

use vivarium_core::{Automaton, Cell, Region, Size};
use vivarium_i18n::tr;

pub(crate) const LONGEST_SIDE: usize = 100;
/// The letters for states 1 and up. They stop short of `O`, which is the state that the player draws.
const STATES: &str = "ABCDEFGHIJKLMN";

/// Returns the letters that stand for a rule's states, if it has more than two.
pub(super) fn state_letters(rule: &Automaton) -> &'static str {
    let live_states = rule.states() as usize - 1;
    &STATES[..if live_states > 1 { live_states.min(STATES.len()) } else { 0 }]
}

pub(crate) fn letters_in(rows: &[String]) -> impl Iterator<Item = (Cell, char)> {
    (rows.iter().zip(0..)).flat_map(|(row, y)| row.chars().zip(0..).map(move |(letter, x)| (Cell::new(x, y), letter)))
}

/// Returns each place in a picture with its state. `O` and `o` stand for the state `draws`.
pub(crate) fn states_in(rows: &[String], draws: u8) -> impl Iterator<Item = (Cell, u8)> {
    letters_in(rows).map(move |(cell, letter)| match letter {
        'O' | 'o' => (cell, draws),
        _ => (cell, STATES.find(letter).map_or(0, |at| at as u8 + 1)),
    })
}

/// The reverse of [`states_in`], for a locked cell. Not every state has a letter.
pub(crate) fn letter_of(state: u8, draws: u8, rule: &Automaton) -> Option<char> {
    match state {
        0 => Some('.'),
        _ if state == draws => Some('O'),
        _ => state_letters(rule).chars().nth(usize::from(state) - 1),
    }
}

/// Draws a rectangle as a picture, unless one of its cells has no letter.
pub(crate) fn rows_of(frame: Region, letter: impl Fn(Cell) -> Option<char>) -> Option<Vec<String>> {
    let row = |y| (frame.first.x..=frame.last.x).map(|x| letter(Cell::new(x, y))).collect::<Option<String>>();
    (frame.first.y..=frame.last.y).map(row).collect()
}

pub(super) fn size_of(rows: &[String]) -> Size {
    Size::clamped(rows.first().map_or(0, String::len) as u64, rows.len() as u64)
}

/// Which of a challenge's pictures an error is about. An input's two have its name.
#[derive(Clone, Copy)]
pub(super) enum Picture<'a> {
    Board,
    Shape,
    Target,
    On(&'a str),
    Off(&'a str),
}

/// Checks that a picture is a rectangle of the given letters and the rule's, and returns its size.
pub(super) fn measure(picture: Picture, rows: &[String], letters: &str, rule: &Automaton) -> Result<Size, String> {
    let (picture, name) = match picture {
        Picture::Board => ("board", ""),
        Picture::Shape => ("shape", ""),
        Picture::Target => ("target", ""),
        Picture::On(name) => ("on", name),
        Picture::Off(name) => ("off", name),
    };
    let letters = [letters, state_letters(rule)].concat();
    let width = rows.first().map_or(0, |row| row.chars().count());
    for (cells, row) in rows.iter().zip(1_usize..) {
        let row = row.to_string();
        if let Some(letter) = cells.chars().find(|&letter| !letters.contains(letter)) {
            let cause = tr!("packfile-bad-letter", row, picture, name, letter = format!("{letter:?}"), letters);
            return Err(match letter {
                '0' => tr!("packfile-zero-for-o", cause),
                '…' => tr!("packfile-joined-dots", cause),
                _ => cause,
            });
        }
        if cells.len() != width {
            return Err(tr!("packfile-ragged-row", row, picture, name, count = cells.len(), first = width));
        }
    }
    match width {
        0 => Err(tr!("packfile-empty-picture", picture, name)),
        _ if width.max(rows.len()) > LONGEST_SIDE => Err(tr!("packfile-large-picture", picture, name)),
        _ => Ok(size_of(rows)),
    }
}
