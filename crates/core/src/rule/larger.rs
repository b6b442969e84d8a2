//! Larger than Life, in which a cell counts the live cells within some range. It has three notations.

use std::ops::RangeInclusive;

use vivarium_i18n::{tr, ungrouped};

use super::{Automaton, Family, Window, decayed, neighbourhood::Neighbourhood};
use crate::{Cell, Region};

/// Ranges of counts, in order and with gaps between them.
pub(crate) type Counts = Vec<RangeInclusive<i64>>;

pub(crate) struct Larger {
    pub range: u32,
    pub states: u32,
    /// The weight of each cell within range, in reading order. The middle cell is among them.
    pub weights: Vec<i32>,
    /// What each state counts for.
    pub values: Vec<u8>,
    pub is_triangular: bool,
    /// The least and the greatest count that there can be.
    pub possible: RangeInclusive<i64>,
    /// The counts for birth and for survival, after an even generation and after an odd one.
    pub counts: [[Counts; 2]; 2],
    pub(super) stated: Stated,
}

/// What a rule's notation says.
pub(super) struct Stated {
    pub range: u32,
    /// The number after `M`, in the notations that have one range of each kind.
    pub middle: Option<i32>,
    /// The counts for birth and for survival, before any are inverted for B0.
    pub counts: [Counts; 2],
    /// What follows `N`.
    pub shape: String,
}

/// The parts of a rule, in any notation.
#[derive(Default)]
struct Parts<'a> {
    range: Option<u32>,
    states: u32,
    /// Whether the middle cell counts. Only the notations with one range of each kind say.
    middle: Option<i32>,
    births: Counts,
    survivals: Counts,
    neighbourhood: &'a str,
}

impl<'a> Parts<'a> {
    /// Reads `R5,C0,M1,S34..58,B34..45,NM` or `R2,C2,S6-9,12,B7-8`.
    fn read(text: &'a str) -> Result<Self, String> {
        let (fields, neighbourhood) = text.split_once(",N").unwrap_or((text, "M"));
        let (mut parts, mut key) = (Self { neighbourhood, ..Self::default() }, 'R');
        for field in fields.split(',') {
            let value = field.strip_prefix(|c: char| c.is_ascii_alphabetic()).unwrap_or(field);
            key = if value == field { key } else { field.chars().next().unwrap_or(key) };
            let number = |text: &str| text.parse::<u32>().map_err(|_| tr!("rule-not-a-count", field));
            match key {
                'S' | 'B' if value.is_empty() => {}
                'S' | 'B' => {
                    let (least, most) = value.split_once("..").or(value.split_once('-')).unwrap_or((value, value));
                    let counts = if key == 'S' { &mut parts.survivals } else { &mut parts.births };
                    counts.push(number(least)?.into()..=number(most)?.into());
                    parts.middle = parts.middle.or(value.contains("..").then_some(0));
                }
                'R' | 'C' | 'M' if value == field => return Err(tr!("rule-one-number", key)),
                'R' => parts.range = Some(number(value)?),
                'C' => parts.states = number(value)?,
                'M' if value == "0" || value == "1" => parts.middle = Some((value == "1").into()),
                'M' => return Err(tr!("rule-middle").into()),
                _ => return Err(tr!("rule-unknown-key", key)),
            }
        }
        Ok(parts)
    }

    /// Reads Evans's five numbers: the range, and the limits for birth and for survival.
    fn of_numbers(text: &str) -> Option<Self> {
        let numbers: Vec<u32> = text.split(',').map(|number| number.parse().ok()).collect::<Option<_>>()?;
        let [range, limits @ ..] = <[u32; 5]>::try_from(numbers).ok()?;
        let [births, survivals] = [0, 2].map(|at| vec![i64::from(limits[at])..=limits[at + 1].into()]);
        Some(Self { range: Some(range), states: 0, middle: Some(1), births, survivals, neighbourhood: "M" })
    }

    fn name(&self, range: u32) -> Result<String, String> {
        let states = if self.states > 2 { self.states } else { 0 };
        let shape = self.neighbourhood;
        let list = |counts: &Counts| {
            let spell = |it: &RangeInclusive<i64>| match (it.start(), it.end()) {
                (only, last) if only == last => only.to_string(),
                (first, last) => format!("{first}-{last}"),
            };
            counts.iter().map(spell).collect::<Vec<_>>().join(",")
        };
        match (self.middle, &self.survivals[..], &self.births[..]) {
            (Some(middle), [survivals], [births]) => Ok(format!(
                "R{range},C{states},M{middle},S{}..{},B{}..{},N{shape}",
                survivals.start(),
                survivals.end(),
                births.start(),
                births.end()
            )),
            (Some(_), ..) => Err(tr!("rule-one-range").into()),
            (None, ..) => {
                let shape = if shape == "M" { String::new() } else { format!(",N{shape}") };
                Ok(format!("R{range},C{states},S{},B{}{shape}", list(&self.survivals), list(&self.births)))
            }
        }
    }

    fn finish(mut self) -> Result<Automaton, String> {
        let (range, states) = (self.range.unwrap_or(0), self.states.max(2));
        if states > 256 {
            return Err(tr!("rule-too-many-states").into());
        }
        let Neighbourhood { range: reach, weights, state_weights, is_triangular } =
            Neighbourhood::read(self.neighbourhood, range, states, self.middle.unwrap_or(0))?;
        let values = state_weights.unwrap_or_else(|| (0..states).map(|state| (state == 1).into()).collect());
        let heaviest = i64::from(values.iter().copied().max().unwrap_or(0));
        let sum = |part: fn(i32, i32) -> i32| weights.iter().map(|&it| i64::from(part(it, 0))).sum::<i64>() * heaviest;
        let possible = sum(i32::min)..=sum(i32::max);
        // Golly allows one more where the middle cell is said to count, even if the weights leave it out.
        let most = possible.end() + i64::from(self.middle == Some(1) && self.neighbourhood.starts_with('W'));
        for (key, counts) in [('S', &mut self.survivals), ('B', &mut self.births)] {
            if let Some(wrong) = counts.iter().find(|it| it.is_empty() || *it.end() > most) {
                let (first, last) = (wrong.start(), wrong.end());
                return Err(match wrong.is_empty() {
                    true => tr!("rule-range-backwards", range = format!("{key}{first}..{last}")),
                    false => tr!("rule-count-too-high", key, last = ungrouped(last), most = ungrouped(most)),
                });
            }
            *counts = merged(std::mem::take(counts));
        }
        let (name, counts) = (self.name(range)?, [self.births, self.survivals]);
        let stated = Stated { range, middle: self.middle, counts: counts.clone(), shape: self.neighbourhood.into() };
        let counts = match values[0] == 0 && has(&counts[0], 0) {
            true if states > 2 => return Err(tr!("rule-b0-states").into()),
            true => without_b0(counts, possible.start() + possible.end(), &possible),
            false => [counts.clone(), counts],
        };
        let larger = Larger { range: reach, states, weights, values, is_triangular, possible, counts, stated };
        Ok(Automaton::new(name, states, Family::Larger(larger)))
    }
}

impl Larger {
    /// Reads a rule that has no spaces. Returns `None` if the text does not look like one of these.
    pub(super) fn read(text: &str) -> Option<Result<Automaton, String>> {
        let text = text.trim_end_matches(',').to_ascii_uppercase();
        let has_range = text.strip_prefix('R').is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()));
        let parts = if has_range && text.contains(',') { Parts::read(&text) } else { Ok(Parts::of_numbers(&text)?) };
        Some(parts.and_then(Parts::finish))
    }

    pub(super) fn alternates(&self) -> bool {
        self.counts[0] != self.counts[1]
    }

    /// Returns whether state 1 counts for 1, and every other state for nothing.
    pub fn counts_only_state_1(&self) -> bool {
        self.values.iter().enumerate().all(|(state, &value)| value == u8::from(state == 1))
    }

    pub(super) fn is_hexagonal(&self) -> bool {
        matches!(self.stated.shape.as_str(), "A" | "3") || self.stated.shape.ends_with('H')
    }

    /// Returns each cell that has a weight in the count of `cell`, with that weight. It may be among them itself.
    pub(super) fn weighted(&self, cell: Cell) -> impl Iterator<Item = (Cell, i64)> {
        let down = if self.is_triangular && (cell.x ^ cell.y) & 1 == 1 { -1 } else { 1 };
        let steps = Region::default().grown(self.range.into()).cells().zip(&self.weights).filter(|(_, it)| **it != 0);
        steps.map(move |(step, &weight)| (cell + Cell::new(step.x, down * step.y), weight.into()))
    }

    pub(super) fn count(&self, cell: Cell, state_at: impl Fn(Cell) -> u8) -> i64 {
        self.weighted(cell).map(|(other, weight)| weight * i64::from(self.values[usize::from(state_at(other))])).sum()
    }

    pub(super) fn next_state(&self, cell: Cell, is_odd: bool, state_at: impl Fn(Cell) -> u8) -> u8 {
        let (count, state) = (self.count(cell, &state_at), state_at(cell));
        decayed(state, has(&self.counts[usize::from(is_odd)][usize::from(state != 0)], count), self.states)
    }

    pub(super) fn next_in(&self, window: &Window, is_odd: bool) -> u8 {
        let is_near = |cell: Cell| cell.x.abs().max(cell.y.abs()) <= 1;
        self.next_state(
            Cell::default(),
            is_odd,
            |it| if is_near(it) { window[(3 * it.y + it.x + 4) as usize] } else { 0 },
        )
    }
}

pub(super) fn has(counts: &Counts, count: i64) -> bool {
    counts.iter().any(|range| range.contains(&count))
}

fn merged(mut counts: Counts) -> Counts {
    counts.sort_by_key(|range| *range.start());
    counts.dedup_by(|next, kept| {
        let touches = *next.start() <= kept.end() + 1;
        if touches {
            *kept = *kept.start()..=*kept.end().max(next.end());
        }
        touches
    });
    counts
}

/// Returns the counts after even and odd generations when cells are shown against a dead background. `full` is the count
/// among nothing but live cells.
fn without_b0([births, survivals]: [Counts; 2], full: i64, possible: &RangeInclusive<i64>) -> [[Counts; 2]; 2] {
    let others = |counts: &Counts| -> Counts {
        let starts = [*possible.start()].into_iter().chain(counts.iter().map(|it| it.end() + 1));
        let ends = counts.iter().map(|it| it.start() - 1).chain([*possible.end()]);
        starts.zip(ends).map(|(start, end)| start..=end).filter(|gap| !gap.is_empty()).collect()
    };
    let mirrored = |counts: &Counts| counts.iter().rev().map(|it| full - it.end()..=full - it.start()).collect();
    let on_inverted: [Counts; 2] = [mirrored(&survivals), mirrored(&births)];
    if has(&survivals, full) {
        [on_inverted.each_ref().map(others), on_inverted.each_ref().map(others)]
    } else {
        [[others(&births), others(&survivals)], on_inverted]
    }
}
