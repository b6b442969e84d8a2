//! Von Neumann's 29-state rule, and Nobili's and Hutton's 32-state extensions of it. The states have Golly's numbers.
//!
//! | States | Meaning |
//! |---|---|
//! | 0 | Empty |
//! | 1 to 8 | Under construction. Each generation's signal picks the next state |
//! | 9 to 24 | Arrows, in fours that point east, north, west and south: ordinary, excited, special, and excited special |
//! | 25 to 28 | Confluent cells, which pass a signal on two generations later: idle, charged, firing, and both |
//! | 29 to 31 | Confluent cells that let signals cross: sideways, up or down, and both |

use super::family::MIDDLE;
use super::{Automaton, Family, Window};

const ORDINARY: u8 = 9;
const SPECIAL: u8 = 17;
const EXCITED: u8 = 4;
pub(super) const CONFLUENT: u8 = 25;

/// The names of the directions, and the place in a window of the neighbour on each of those sides.
pub(super) const SIDES: [(&str, usize); 4] = [("east", 5), ("north", 1), ("west", 3), ("south", 7)];

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Constructor {
    VonNeumann,
    Nobili,
    Hutton,
}

/// The part of the rule that decides a cell's next state.
#[derive(Clone, Copy)]
pub(super) enum Cause {
    /// The cell is empty or under construction.
    Building,
    /// An excited arrow of the other kind points at it.
    Destroyed,
    /// An arrow takes a signal, if there is one.
    Carried,
    /// An arrow takes a signal only from another arrow.
    CarriedFromArrows,
    /// A confluent cell delays a signal.
    Relayed,
    Crossed,
    /// A confluent cell has nowhere to send a signal.
    Held,
    /// The end of an arm has finished building.
    Retracted,
    /// The end of an arm feeds a construction.
    Feeding,
    /// An arrow that stood in for an ordinary one turns back.
    Restored,
}

#[derive(Clone, Copy)]
pub(super) struct Arrow {
    /// The number of quarter turns anticlockwise from east.
    pub direction: u8,
    pub is_excited: bool,
    pub is_special: bool,
}

impl Arrow {
    pub fn of(state: u8) -> Option<Self> {
        let bits = state.checked_sub(ORDINARY).filter(|&bits| bits < 16)?;
        Some(Self { direction: bits % 4, is_excited: bits & EXCITED != 0, is_special: bits >= 8 })
    }

    fn state(self, is_special: bool, is_excited: bool) -> u8 {
        self.direction + if is_special { SPECIAL } else { ORDINARY } + if is_excited { EXCITED } else { 0 }
    }
}

/// Returns whether a state is a confluent cell that sends a signal in some direction.
pub(super) fn is_firing(state: u8, direction: u8) -> bool {
    matches!(state, 27 | 28 | 31) || state == 29 + direction % 2
}

/// A cell's neighbours, to the east, north, west and south.
#[derive(Clone, Copy)]
struct Around([u8; 4]);

impl Around {
    /// Returns the arrows that point at the cell, in the order of their directions.
    fn inputs(self) -> impl Iterator<Item = Arrow> {
        (0..4).filter_map(move |direction| Arrow::of(self.behind(direction)).filter(|it| it.direction == direction))
    }

    /// Returns the axis of each arrow that does not point at the cell. It is 0 for sideways, and 1 for up or down.
    fn outputs(self) -> impl Iterator<Item = u8> {
        (0..4).filter(move |&to| Arrow::of(self.behind(to)).is_some_and(|it| it.direction != to)).map(|to| to % 2)
    }

    /// Returns the neighbour from which a signal with this direction would come.
    fn behind(self, direction: u8) -> u8 {
        self.0[usize::from(direction ^ 2)]
    }

    fn is_struck_by(self, is_special: bool) -> bool {
        self.inputs().any(|it| it.is_excited && it.is_special == is_special)
    }

    /// Returns whether an excited arrow of the same kind points at `arrow`, other than head on.
    fn has_arrow_into(self, arrow: Arrow) -> bool {
        self.inputs()
            .any(|it| it.is_excited && it.is_special == arrow.is_special && it.direction != arrow.direction ^ 2)
    }

    /// Returns whether `arrow` is excited next, by another arrow or by a confluent cell that it does not point at.
    fn excites(self, arrow: Arrow) -> bool {
        let fires = |to: u8| is_firing(self.behind(to), to);
        self.has_arrow_into(arrow) || (0..4).any(|to| to != arrow.direction ^ 2 && fires(to))
    }

    /// Returns whether there are ordinary arrows into the cell, and all of them are excited.
    fn charges(self) -> bool {
        self.is_struck_by(false) && self.inputs().all(|it| it.is_special || it.is_excited)
    }

    /// Returns the next state of a confluent cell that is a crossing.
    fn crossed(self) -> u8 {
        let signals = self.inputs().filter(|it| it.is_excited && !it.is_special);
        [CONFLUENT, 29, 30, 31][signals.fold(0, |axes, it| axes | 1 << (it.direction % 2))]
    }

    /// Returns the next state of a confluent cell that is not a crossing.
    fn relayed(self, state: u8) -> u8 {
        CONFLUENT + u8::from(self.charges()) + if matches!(state, 26 | 28) { 2 } else { 0 }
    }
}

impl Constructor {
    pub(super) fn named(name: &str) -> Option<Automaton> {
        let (name, states, rule) = match name.to_ascii_lowercase().as_str() {
            "jvn29" | "jvn-29" => ("JvN29", 29, Self::VonNeumann),
            "nobili32" | "jvn-32" => ("Nobili32", 32, Self::Nobili),
            "hutton32" | "modjvn-32" => ("Hutton32", 32, Self::Hutton),
            _ => return None,
        };
        Some(Automaton::new(name.into(), states, Family::Constructor(rule)))
    }

    pub(super) fn next(self, window: &Window) -> u8 {
        self.next_with_cause(window).0
    }

    pub(super) fn next_with_cause(self, window: &Window) -> (u8, Cause) {
        let (state, around) = (window[MIDDLE], Around(SIDES.map(|(_, at)| window[at])));
        match (Arrow::of(state), self) {
            (Some(arrow), Self::Hutton) if arrow.is_special => next_special_arm(arrow, around),
            (Some(arrow), Self::Hutton) => next_ordinary_arm(arrow, around),
            (Some(arrow), _) if around.is_struck_by(!arrow.is_special) => (0, Cause::Destroyed),
            (Some(arrow), _) => (arrow.state(arrow.is_special, around.excites(arrow)), Cause::Carried),
            (None, _) if state >= CONFLUENT => self.next_confluent(state, around),
            (None, Self::Hutton) => (next_turned_construction(state, around), Cause::Building),
            (None, _) => (next_construction(state, around), Cause::Building),
        }
    }

    fn next_confluent(self, state: u8, around: Around) -> (u8, Cause) {
        let has_both = |axis| {
            around.outputs().any(|it| it == axis)
                && around.inputs().any(|it| !it.is_special && it.direction % 2 == axis)
        };
        match self {
            _ if around.is_struck_by(true) => (0, Cause::Destroyed),
            Self::Nobili if has_both(0) && has_both(1) => (around.crossed(), Cause::Crossed),
            Self::Nobili if state < 29 && !around.charges() && around.outputs().count() == 0 => (state, Cause::Held),
            Self::Hutton if state >= 29 => (around.crossed(), Cause::Crossed),
            Self::Hutton if state == CONFLUENT && around.inputs().count() == 2 && around.outputs().count() == 2 => {
                (around.crossed(), Cause::Crossed)
            }
            _ => (around.relayed(state), Cause::Relayed),
        }
    }
}

fn next_construction(state: u8, around: Around) -> u8 {
    match 2 * state + u8::from(around.inputs().any(|it| it.is_excited)) {
        unfinished @ ..ORDINARY => unfinished,
        code => [11, 12, 17, 18, 19, 20, CONFLUENT, 9, 10][usize::from(code - ORDINARY)],
    }
}

/// Hutton's constructions are relative to the arrow that feeds them.
fn next_turned_construction(state: u8, around: Around) -> u8 {
    let signal = around.is_struck_by(false);
    let Some(feed) = around.inputs().find(|it| it.is_excited) else {
        // Nothing gives these a direction, so they take the states that Golly gives them.
        return [0, 2, 4, 6, 8, 7, 17, 15, 8][usize::from(state)];
    };
    let turned = |first: u8, quarters: u8| first + (feed.direction + quarters) % 4;
    match (state, signal) {
        (0, false) | (8, false) => turned(ORDINARY, 0),
        (0..=3, _) | (4, false) => 2 * state + u8::from(signal),
        (4, true) => turned(ORDINARY, 2),
        (5, false) => turned(ORDINARY, 3),
        (5, true) => feed.state(feed.is_special, false) + 8,
        (6, _) => turned(SPECIAL, 1 + u8::from(signal)),
        (7, false) => turned(SPECIAL, 3),
        (7, true) => CONFLUENT,
        _ => turned(ORDINARY, 1),
    }
}

/// Returns whether the cell that an arrow points at is under construction next.
fn is_building(arrow: Arrow, ahead: u8) -> bool {
    matches!(ahead, 1..=3) || ahead == 0 && arrow.is_excited || ahead == 4 && arrow.is_special
}

/// In Hutton's rule, the end of an arm retracts once it has built something.
fn next_ordinary_arm(arrow: Arrow, around: Around) -> (u8, Cause) {
    let (ahead, is_fed) = (around.0[usize::from(arrow.direction)], around.excites(arrow));
    let finishes_arrow = ahead == 8 || ahead == 5 - u8::from(arrow.is_excited);
    if around.is_struck_by(true) {
        (0, Cause::Destroyed)
    } else if is_fed && (finishes_arrow || (SPECIAL..SPECIAL + 4).contains(&ahead)) {
        (0, Cause::Retracted)
    } else if ahead == 7 && arrow.is_excited {
        (is_fed.into(), Cause::Retracted)
    } else if !is_fed && arrow.is_excited && is_building(arrow, ahead) {
        // An excited special arrow stands in for a quiet one, so that the construction can tell which cell feeds it.
        (arrow.state(true, true), Cause::Feeding)
    } else {
        (arrow.state(false, is_fed), Cause::Carried)
    }
}

fn next_special_arm(arrow: Arrow, around: Around) -> (u8, Cause) {
    let ahead = around.0[usize::from(arrow.direction)];
    let signal = around.is_struck_by(false);
    let stands_in = arrow.is_excited && (1..=8).contains(&ahead) && around.inputs().any(|it| !it.is_special);
    if stands_in && is_building(arrow, ahead) {
        (arrow.state(!signal, true), Cause::Feeding)
    } else if arrow.is_excited && ahead == 0 {
        (arrow.state(true, around.has_arrow_into(arrow)), Cause::CarriedFromArrows)
    } else if signal {
        (0, Cause::Destroyed)
    } else if stands_in {
        (arrow.state(false, false), Cause::Restored)
    } else {
        (arrow.state(true, around.excites(arrow)), Cause::Carried)
    }
}
