//! The rows of letters in which a pack draws its boards and shapes.

use vivarium_core::{Automaton, Cell, Size};

pub(super) const LONGEST_SIDE: usize = 100;
/// The letters for states 1 and up. They stop short of `O`, which is the state that the player draws.
const STATES: &str = "ABCDEFGHIJKLMN";

/// Returns the letters that stand for a rule's states, if it has more than two.
pub(super) fn state_letters(rule: &Automaton) -> &'static str {
    let live_states = rule.states() as usize - 1;
    &STATES[..if live_states > 1 { live_states.min(STATES.len()) } else { 0 }]
}

pub(super) fn letters_in(rows: &[String]) -> impl Iterator<Item = (Cell, char)> {
    (rows.iter().zip(0..)).flat_map(|(row, y)| row.chars().zip(0..).map(move |(letter, x)| (Cell::new(x, y), letter)))
}

/// Returns each place in a picture with its state. `O` and `o` stand for the state `draws`.
pub(super) fn states_in(rows: &[String], draws: u8) -> impl Iterator<Item = (Cell, u8)> {
    letters_in(rows).map(move |(cell, letter)| match letter {
        'O' | 'o' => (cell, draws),
        _ => (cell, STATES.find(letter).map_or(0, |at| at as u8 + 1)),
    })
}

pub(super) fn size_of(rows: &[String]) -> Size {
    Size::clamped(rows.first().map_or(0, String::len) as u64, rows.len() as u64)
}

/// Checks that a picture is a rectangle of the given letters and the rule's, and returns its size.
pub(super) fn measure(name: &str, rows: &[String], letters: &str, rule: &Automaton) -> Result<Size, String> {
    let letters = [letters, state_letters(rule)].concat();
    let width = rows.first().map_or(0, |row| row.chars().count());
    for (row, number) in rows.iter().zip(1..) {
        if let Some(letter) = row.chars().find(|&letter| !letters.contains(letter)) {
            let advice = match letter {
                '0' => ". Write the letter O, not a zero",
                '…' => ". A word processor may have joined three dots into one sign",
                _ => "",
            };
            return Err(format!(
                "row {number} of {name} has {letter:?}, and only the letters {letters} are allowed{advice}"
            ));
        }
        if row.len() != width {
            return Err(format!("row {number} of {name} has {} cells, but row 1 has {width}", row.len()));
        }
    }
    match width {
        0 => Err(format!("{name} is empty")),
        _ if width.max(rows.len()) > LONGEST_SIDE => Err(format!("{name} is over {LONGEST_SIDE} cells a side")),
        _ => Ok(size_of(rows)),
    }
}
