//! The colours of a rule's states.

use super::constructor::{Arrow, CONFLUENT};
use super::{Automaton, Family, marks::Marks};

type Colour = [u8; 3];

/// History's states from 1 on: live, once live, marked and live, marked, live from the start, and wall.
const HISTORY: [Colour; 6] = [
    [0x5f, 0xe3, 0xa8],
    [0x1d, 0x3f, 0x8f],
    [0xff, 0xff, 0xff],
    [0xd6, 0x3c, 0x3c],
    [0xff, 0xdd, 0x4a],
    [0x80, 0x88, 0x90],
];
/// The colours of a cell that has just stopped being alive, and of one that is about to go.
const DECAY: [Colour; 2] = [[0xff, 0xb0, 0x3a], [0x6a, 0x24, 0x6e]];
/// The colours of a constructor's first and last states of construction.
const CONSTRUCTION: [Colour; 2] = [[0xc8, 0x96, 0x28], [0xff, 0xe6, 0x6e]];
/// The colours of ordinary and of special wires, each quiet and excited.
const WIRES: [[Colour; 2]; 2] = [[[0x4f, 0x7d, 0xe0], [0x8f, 0xe6, 0xff]], [[0xd6, 0x4a, 0x4a], [0xff, 0xa8, 0xd0]]];
/// The colours of a confluent cell that is idle, charged, firing, and both.
const CONFLUENTS: [Colour; 4] = [[0x2f, 0x9e, 0x5b], [0x6f, 0xcf, 0x4f], [0xb4, 0xf0, 0x5a], [0xe6, 0xff, 0xb4]];
const CROSSING: Colour = [0xc0, 0x90, 0xff];

impl Automaton {
    /// Returns the red, green and blue of a state, from the rule file or else a default.
    ///
    /// It is `None` where the rule has no opinion. That is so for state 0 and for two-state rules, unless a file says.
    pub fn colour(&self, state: u8) -> Option<[u8; 3]> {
        let given = self.file().and_then(|file| *file.colours.get(usize::from(state))?);
        given.or_else(|| (state > 0 && self.states() > 2).then(|| self.usual_colour(state)))
    }

    fn usual_colour(&self, state: u8) -> Colour {
        match (self.family(), state) {
            (Some(Family::Constructor(_)), _) => constructor_colour(state),
            (Some(Family::Marked(Marks::History | Marks::Super, ..)), ..=6) | (_, 1) => HISTORY[usize::from(state - 1)],
            (Some(Family::Generations(_) | Family::Larger(_)), _) => {
                blend(DECAY, u32::from(state) - 2, self.states() - 3)
            }
            // Steps of the golden angle keep any number of hues apart.
            _ => {
                let hue = f32::from(state) * 2.4;
                let brightness = if self.is_live(state) { 1.0 } else { 0.55 };
                [0.0, 2.094, 4.189].map(|phase: f32| ((165.0 + 90.0 * (hue - phase).cos()) * brightness) as u8)
            }
        }
    }
}

/// States that differ only in their direction share a colour, and their icons tell them apart.
fn constructor_colour(state: u8) -> Colour {
    match (Arrow::of(state), state.checked_sub(CONFLUENT)) {
        (Some(arrow), _) => WIRES[usize::from(arrow.is_special)][usize::from(arrow.is_excited)],
        (None, Some(index)) => CONFLUENTS.get(usize::from(index)).copied().unwrap_or(CROSSING),
        (None, None) => blend(CONSTRUCTION, u32::from(state) - 1, 7),
    }
}

/// Returns the colour that is `step` out of `steps` from one colour to another.
fn blend([from, to]: [Colour; 2], step: u32, steps: u32) -> Colour {
    let (step, steps) = (step.min(steps), steps.max(1));
    std::array::from_fn(|at| ((u32::from(from[at]) * (steps - step) + u32::from(to[at]) * step) / steps) as u8)
}

/// Reads `@COLORS`. A line is a state and its colour, or the two ends of a gradient. As in Golly, others are ignored.
pub(super) fn read_colours<'a>(lines: impl Iterator<Item = &'a str>, states: u32) -> Vec<Option<Colour>> {
    let mut colours = vec![None; states as usize];
    for line in lines {
        let words = line.split(|c: char| c == ',' || c.is_whitespace()).filter(|word| !word.is_empty());
        match words.map_while(|word| word.parse::<u8>().ok()).take(6).collect::<Vec<_>>()[..] {
            [r, g, b, to_r, to_g, to_b] => {
                let gradient = |step| Some(blend([[r, g, b], [to_r, to_g, to_b]], step, states - 2));
                colours.splice(1.., (0..states - 1).map(gradient));
            }
            [state, r, g, b, ..] if u32::from(state) < states => colours[usize::from(state)] = Some([r, g, b]),
            _ => {}
        }
    }
    colours
}
