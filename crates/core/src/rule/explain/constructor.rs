//! Explains von Neumann's rule and its extensions.

use vivarium_i18n::{Message, message, tr};

use super::{Case, Reason};
use crate::rule::constructor::{Arrow, CONFLUENT, Cause, Constructor, SIDES, is_firing};
use crate::text::listed_with_and;

const SIDE_NAMES: [Message; 4] =
    [message!("why-side-east"), message!("why-side-north"), message!("why-side-west"), message!("why-side-south")];

/// Whether each neighbour is in a set, in the order of their directions.
#[derive(Clone, Copy)]
struct Sides([bool; 4]);

impl Sides {
    /// Picks the neighbours whose direction and state pass a test.
    fn of(case: Case, test: impl Fn(u8, u8) -> bool) -> Self {
        Self(std::array::from_fn(|side| test(side as u8, case.window[SIDES[side].1])))
    }

    /// Picks the arrows that point at the cell and pass a test.
    fn inputs(case: Case, test: impl Fn(Arrow) -> bool) -> Self {
        Self::of(case, |side, state| input(side, state).is_some_and(&test))
    }

    /// Picks the excited arrows of one kind that point at the cell.
    fn signals(case: Case, is_special: bool) -> Self {
        Self::inputs(case, |it| it.is_excited && it.is_special == is_special)
    }

    fn is_empty(self) -> bool {
        !self.0.contains(&true)
    }

    /// Writes their names as a list.
    fn names(self) -> String {
        listed_with_and(&Vec::from_iter((0..4).filter(|&side| self.0[side]).map(|side| SIDE_NAMES[side].to_string())))
    }

    /// Makes a reason that depends on these sides.
    fn reason(self, text: impl Into<String>) -> Reason {
        let mut counts = [false; 9];
        SIDES.into_iter().zip(self.0).for_each(|((_, at), is_in)| counts[at] = is_in);
        (text.into(), counts)
    }

    /// Makes a reason whose text is given their names.
    fn named_in(self, text: fn(String) -> String) -> Reason {
        self.reason(text(self.names()))
    }

    fn named_in_or(self, text: fn(String) -> String, if_empty: &str) -> Reason {
        if self.is_empty() { self.reason(if_empty) } else { self.named_in(text) }
    }
}

/// Returns a neighbour as an arrow, if it is one that points at the cell.
fn input(side: u8, state: u8) -> Option<Arrow> {
    Arrow::of(state).filter(|it| it.direction == side ^ 2)
}

pub(super) fn explain(case: Case, rule: Constructor) -> Reason {
    let (arrow, cause) = (Arrow::of(case.state()), rule.next_with_cause(&case.window).1);
    let is_special = arrow.is_some_and(|it| it.is_special);
    let front = arrow.map(|it| it.direction);
    let ahead = Sides::of(case, |side, _| Some(side) == front);
    let sources = |with_confluents: bool| {
        Sides::of(case, |side, state| {
            let is_signal = input(side, state).is_some_and(|it| it.is_excited && it.is_special == is_special);
            Some(side) != front && (is_signal || with_confluents && is_firing(state, side))
        })
    };
    let direction = SIDES[usize::from(front.unwrap_or_default())].0;
    match cause {
        Cause::Building => explain_building(case, rule),
        Cause::Destroyed if is_special => {
            Sides::signals(case, false).named_in(|sides| tr!("why-special-destroyed", sides))
        }
        Cause::Destroyed => Sides::signals(case, true).named_in(|sides| tr!("why-ordinary-destroyed", sides)),
        Cause::Carried => sources(true).named_in_or(|sides| tr!("why-carried", sides), tr!("why-not-carried")),
        Cause::CarriedFromArrows => {
            sources(false).named_in_or(|sides| tr!("why-carried", sides), tr!("why-signal-lost"))
        }
        Cause::Relayed => explain_relay(case),
        Cause::Crossed => {
            Sides::signals(case, false).named_in_or(|sides| tr!("why-crossed", sides), tr!("why-not-crossed"))
        }
        Cause::Held => Sides([false; 4]).reason(tr!("why-held")),
        Cause::Retracted => ahead.reason(tr!("why-retracted", direction)),
        Cause::Feeding if Arrow::of(case.next).is_some_and(|it| it.is_special) => {
            ahead.reason(tr!("why-feeds-zero", direction))
        }
        Cause::Feeding => ahead.reason(tr!("why-feeds-one", direction)),
        Cause::Restored => ahead.reason(tr!("why-restored", direction)),
    }
}

fn explain_building(case: Case, rule: Constructor) -> Reason {
    let signals = Sides::inputs(case, |it| it.is_excited);
    // In Hutton's rule only an ordinary signal is a 1, and a special one is a 0.
    let is_hutton = rule == Constructor::Hutton;
    let ones = if is_hutton { Sides::signals(case, false) } else { signals };
    let (event, counts) = match (case.state(), ones.is_empty(), signals.is_empty()) {
        (0, _, true) => signals.reason(tr!("why-nothing-built")),
        (0, true, _) => return signals.named_in(|sides| tr!("why-built-at-once", sides)),
        (0, ..) => ones.named_in(|sides| tr!("why-building-starts", sides)),
        (_, _, true) if is_hutton => {
            return signals.reason(tr!("why-not-fed"));
        }
        (_, _, true) => signals.reason(tr!("why-adds-zero")),
        (_, true, _) => signals.named_in(|sides| tr!("why-special-adds-zero", sides)),
        _ => ones.named_in(|sides| tr!("why-adds-one", sides)),
    };
    if Arrow::of(case.next).is_none() && case.next < CONFLUENT {
        return (event, counts);
    }
    let code = 2 * case.state() + u8::from(!ones.is_empty());
    let result = tr!("why-code-finished", code = format!("{code:b}"), state = case.rule.state_label(case.next));
    (format!("{event} {result}"), counts)
}

fn explain_relay(case: Case) -> Reason {
    let signals = Sides::signals(case, false);
    let quiet = Sides::inputs(case, |it| !it.is_excited && !it.is_special);
    let (event, counts) = match (signals.is_empty(), quiet.is_empty()) {
        (true, _) => signals.reason(tr!("why-not-charged")),
        (false, true) => signals.named_in(|sides| tr!("why-charged", sides)),
        (false, false) => quiet.named_in(|sides| tr!("why-partly-charged", sides)),
    };
    (if matches!(case.next, 27 | 28) { format!("{event} {}", tr!("why-fires")) } else { event }, counts)
}
