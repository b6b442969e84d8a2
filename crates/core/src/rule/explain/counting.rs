//! Explains the rules that go by live neighbours: two-state rules, Generations and Larger than Life.

use std::ops::RangeInclusive;

use vivarium_i18n::tr;

use super::{Case, Neighbour, Reason};
use crate::rule::notation::{Spelling, Written};
use crate::rule::{Automaton, Larger, hensel, larger::has, map::MIDDLE_BIT};
use crate::{Cell, text::listed_with_or};

/// The most ranges of counts that a sentence lists.
const MOST_LISTED: usize = 9;

/// How a generation is shown, so that the background of a rule with B0 stays dead.
#[derive(Clone, Copy, PartialEq)]
enum Inversion {
    Never,
    Next,
    Now,
    Always,
}

impl Inversion {
    fn of(has_b0: bool, alternates: bool, is_odd: bool) -> Self {
        match (has_b0, alternates, is_odd) {
            (false, ..) => Self::Never,
            (true, false, _) => Self::Always,
            (true, true, false) => Self::Next,
            (true, true, true) => Self::Now,
        }
    }

    fn is_now(self) -> bool {
        matches!(self, Self::Now | Self::Always)
    }

    /// Adds a sentence about B0 to one about the cell as the rule takes it, which is as alive if `is_alive`.
    fn added_to(self, sentence: String, is_alive: bool) -> String {
        let cell = keyword_for(is_alive);
        match self {
            Self::Never => sentence,
            Self::Next => format!("{sentence} {}", tr!("why-next-inverted")),
            Self::Now => format!("{} {sentence}", tr!("why-inverted", generations = "this", cell)),
            Self::Always => format!("{} {sentence}", tr!("why-inverted", generations = "every", cell)),
        }
    }
}

fn keyword_for(is_alive: bool) -> &'static str {
    if is_alive { "alive" } else { "dead" }
}

pub(super) fn has_b0(base: &Automaton) -> bool {
    Written::of(base).is_some_and(|written| written.map.get(0))
}

/// Explains a two-state or Generations rule.
pub(super) fn explain(case: Case) -> Reason {
    match case.state() {
        2.. => (decay(case.state(), case.rule.states()), [false; 9]),
        _ if case.rule.is_wolfram() => explain_wolfram(case),
        state => explain_under(case, case.rule, state == 1),
    }
}

/// Explains whether the live neighbours let a cell live under `base`, which has counts or a `MAP`.
pub(super) fn explain_under(case: Case, base: &Automaton, is_alive: bool) -> Reason {
    let inversion = Inversion::of(has_b0(base), base.alternates(), case.is_odd);
    let is_alive = is_alive != inversion.is_now();
    let live = case.neighbours_that(|state| case.rule.counts(case.state(), state) != inversion.is_now());
    let cells = live.iter().fold(0, |cells, &is_live| cells << 1 | usize::from(is_live));
    let sentence = match Written::of(base) {
        Some(Written { spelling: Spelling::Counts(counts), .. }) => {
            by_counts(counts[usize::from(is_alive)], cells, is_alive)
        }
        Some(Written { map, states, .. }) => {
            let map = if states.is_none() { map.with_rows_swapped() } else { map };
            by_map(cells, is_alive, map.get(if is_alive { cells | MIDDLE_BIT } else { cells }))
        }
        None => tr!("why-count-alone", count = cells.count_ones()),
    };
    (inversion.added_to(sentence, is_alive), live)
}

fn by_counts(counts: hensel::Counts, cells: usize, is_alive: bool) -> String {
    let (count, lives) = (cells.count_ones() as usize, counts.allows(cells));
    if let (None, Some(letter)) = (counts.get(count), hensel::letter_of(cells)) {
        let part = format!("{}{}", if is_alive { 'S' } else { 'B' }, counts.spelling_of(count));
        return match lives {
            true => tr!("why-arrangement-included", count, letter, part),
            false => tr!("why-arrangement-left-out", count, letter, part),
        };
    }
    let allowed = Vec::from_iter((0..=8).map(|count| counts.spelling_of(count)).filter(|it| !it.is_empty()));
    tr!("why-sum-and-verdict", sum = tr!("why-count", count), verdict = verdict(&allowed, is_alive, lives))
}

fn by_map(cells: usize, is_alive: bool, lives: bool) -> String {
    let (count, cell) = (cells.count_ones(), keyword_for(is_alive));
    if lives { tr!("why-map-allows", count, cell) } else { tr!("why-map-forbids", count, cell) }
}

/// Writes the clause that compares a cell's count with those that the rule allows.
fn verdict(allowed: &[String], is_alive: bool, lives: bool) -> String {
    let cell = keyword_for(is_alive);
    match lives {
        _ if allowed.is_empty() => tr!("why-verdict-never", cell),
        true if allowed.len() > MOST_LISTED => tr!("why-verdict-among-many", cell),
        false if allowed.len() > MOST_LISTED => tr!("why-verdict-not-among-many", cell),
        true => tr!("why-verdict-among", cell, counts = listed_with_or(allowed)),
        false => tr!("why-verdict-not-among", cell, counts = listed_with_or(allowed)),
    }
}

fn decay(state: u8, states: u32) -> String {
    tr!("why-decay", count = states - u32::from(state))
}

fn explain_wolfram(case: Case) -> Reason {
    let rule = case.rule.to_string();
    if case.state() == 1 {
        return (tr!("why-wolfram-stays", rule), [false; 9]);
    }
    let [left, middle, right, ..] = case.window;
    let reason = tr!("why-wolfram-reads", cells = format!("{left}{middle}{right}"), rule, next = case.next);
    (reason, case.live_neighbours())
}

pub(super) fn explain_larger(
    larger: &Larger,
    cell: Cell,
    is_odd: bool,
    state_at: impl Fn(Cell) -> u8,
) -> (String, Vec<Neighbour>) {
    let (state, stated) = (state_at(cell), &larger.stated);
    let inversion = Inversion::of(larger.values[0] == 0 && has(&stated.counts[0], 0), larger.alternates(), is_odd);
    let neighbour = |(cell, _)| {
        let own = state_at(cell);
        Neighbour {
            cell,
            state: own,
            counts: state <= 1 && (larger.values[usize::from(own)] != 0) != inversion.is_now(),
        }
    };
    let neighbours = larger.weighted(cell).filter(|(other, _)| *other != cell).map(neighbour).collect();
    if state > 1 {
        return (decay(state, larger.states), neighbours);
    }
    let shown = larger.count(cell, &state_at);
    let is_alive = (state == 1) != inversion.is_now();
    let count = if inversion.is_now() { larger.possible.start() + larger.possible.end() - shown } else { shown };
    let has_weights = larger.weights.iter().any(|it| !matches!(it, 0 | 1)) || !larger.counts_only_state_1();
    let mut sum = match has_weights {
        true => tr!("why-weights", range = stated.range, sum = count.to_string()),
        false => tr!("why-count-in-range", count = count.unsigned_abs(), range = stated.range),
    };
    if is_alive && larger.weights[larger.weights.len() / 2] != 0 {
        sum = tr!("why-counting-itself", sum);
    }
    let counts = &stated.counts[usize::from(is_alive)];
    let verdict = verdict(&Vec::from_iter(counts.iter().map(span)), is_alive, has(counts, count));
    (inversion.added_to(tr!("why-sum-and-verdict", sum, verdict), is_alive), neighbours)
}

fn span(counts: &RangeInclusive<i64>) -> String {
    match (counts.start(), counts.end()) {
        (only, last) if only == last => only.to_string(),
        (first, last) => tr!("why-span", first = first.to_string(), last = last.to_string()),
    }
}
