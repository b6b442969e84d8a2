//! Reads a rule file's `@TABLE`.

use std::collections::BTreeMap;

use vivarium_i18n::tr;

use super::matching::{Input, Table, Transition};
use super::{Line, Mistake};

const MOST_TRANSITIONS: usize = 250_000;
const MOST_VARIABLES: usize = 50_000;

/// The cells of a window in each neighbourhood, in the order that a transition lists them.
const NEIGHBOURHOODS: [(&str, &[usize]); 4] = [
    ("vonNeumann", &[4, 1, 5, 7, 3]),
    ("Moore", &[4, 1, 2, 5, 8, 7, 6, 3, 0]),
    ("hexagonal", &[4, 1, 5, 8, 7, 3, 0]),
    ("oneDimensional", &[4, 3, 5]),
];

#[derive(Default)]
struct Reader<'a> {
    states: Option<u32>,
    places: Option<&'static [usize]>,
    symmetries: Option<Line<'a>>,
    /// The states of each variable, as an index into `sets`.
    variables: BTreeMap<&'a str, u32>,
    sets: Vec<Vec<u8>>,
    transitions: Vec<Transition>,
}

/// Reads the lines after the heading, which is line `start`.
pub(super) fn read(start: usize, lines: &[Line]) -> Result<Table, Mistake> {
    let mut reader = Reader::default();
    for &line in lines {
        reader.read_line(line).map_err(|cause| (line.0, cause))?;
    }
    let (states, places, (number, symmetries)) = reader.settings().map_err(|cause| (start, cause))?;
    let orders = match symmetries {
        "permute" => None,
        _ => Some(
            orders_of(symmetries, places.len() - 1)
                .ok_or_else(|| (number, tr!("rule-table-symmetry", symmetry = symmetries)))?,
        ),
    };
    Table::new(states, places, orders, reader.sets, reader.transitions).map_err(|cause| (start, cause.into()))
}

/// Returns each order in which a transition may take the neighbours. They are numbered from 0, clockwise.
fn orders_of(symmetries: &str, neighbours: usize) -> Option<Vec<Vec<usize>>> {
    let (turns, reflects) = match (symmetries, neighbours) {
        ("none", _) => (1, false),
        ("reflect_horizontal", 4 | 8) => (1, true),
        ("reflect", 2) | ("rotate2", 6) => (2, false),
        ("rotate3", 6) => (3, false),
        ("rotate4" | "rotate4reflect", 4 | 8) => (4, symmetries.ends_with("reflect")),
        ("rotate6" | "rotate6reflect", 6) | ("rotate8" | "rotate8reflect", 8) => {
            (neighbours, symmetries.ends_with("reflect"))
        }
        _ => return None,
    };
    let order = |first: usize, step: usize| (0..neighbours).map(|at| (first + at * step) % neighbours).collect();
    let steps = if reflects { &[1, neighbours - 1][..] } else { &[1] };
    Some(steps.iter().flat_map(|&step| (0..turns).map(move |turn| order(turn * neighbours / turns, step))).collect())
}

impl<'a> Reader<'a> {
    fn settings(&self) -> Result<(u32, &'static [usize], Line<'a>), String> {
        let lacks = |key: &str| tr!("rule-table-order", key);
        let states = self.states.ok_or_else(|| lacks("n_states"))?;
        Ok((
            states,
            self.places.ok_or_else(|| lacks("neighborhood"))?,
            self.symmetries.ok_or_else(|| lacks("symmetries"))?,
        ))
    }

    fn read_line(&mut self, (number, line): Line<'a>) -> Result<(), String> {
        let Some((key, value)) = line.split_once(':').map(|(key, value)| (key.trim().to_lowercase(), value.trim()))
        else {
            self.settings()?;
            return match line.split_once(char::is_whitespace).filter(|(word, _)| word.eq_ignore_ascii_case("var")) {
                Some((_, definition)) => self.read_variable(definition),
                None => self.read_transition((number, line)),
            };
        };
        match key.as_str() {
            _ if !self.variables.is_empty() || !self.transitions.is_empty() => {
                return Err(tr!("rule-table-order", key));
            }
            "n_states" => {
                let states =
                    value.parse().ok().filter(|it| (2..=256).contains(it)).ok_or_else(|| tr!("rule-table-states"))?;
                // Each state stands for the set with the same index.
                self.states = Some(states);
                self.sets = (0..states).map(|state| vec![state as u8]).collect();
            }
            "neighborhood" | "neighbourhood" => {
                let known = NEIGHBOURHOODS.iter().find(|(name, _)| name.eq_ignore_ascii_case(value));
                self.places = Some(known.ok_or_else(|| tr!("rule-table-neighbourhood"))?.1);
            }
            "symmetries" => self.symmetries = Some((number, value)),
            _ => return Err(tr!("rule-table-unknown-key", key)),
        }
        Ok(())
    }

    fn read_variable(&mut self, definition: &'a str) -> Result<(), String> {
        let mut words = definition.split(|c: char| "={,}".contains(c) || c.is_whitespace()).filter(|it| !it.is_empty());
        let name = words.next().unwrap_or_default();
        let mut states = Vec::new();
        let mut is_in = [false; 256];
        for word in words {
            let set = &self.sets[self.set_of(word)? as usize];
            states.extend(set.iter().filter(|&&state| !std::mem::replace(&mut is_in[usize::from(state)], true)));
        }
        if states.is_empty() {
            return Err(tr!("rule-table-variable").into());
        } else if self.sets.len() > MOST_VARIABLES + 256 {
            return Err(tr!("rule-table-too-many-variables").into());
        }
        self.variables.insert(name, self.sets.len() as u32);
        self.sets.push(states);
        Ok(())
    }

    fn read_transition(&mut self, (number, line): Line) -> Result<(), String> {
        let (states, places, _) = self.settings()?;
        let is_packed =
            states <= 10 && !line.contains(',') && line.bytes().take(places.len() + 1).all(|it| it.is_ascii_digit());
        let words: Vec<&str> = match is_packed {
            true => line.split_inclusive(|_| true).take(places.len() + 1).collect(),
            false => line
                .split(|c: char| c == ',' || c.is_whitespace())
                .filter(|it| !it.is_empty())
                .take(places.len() + 1)
                .collect(),
        };
        if words.len() <= places.len() {
            return Err(tr!("rule-table-entries", needed = places.len() + 1, count = words.len()));
        } else if self.transitions.len() == MOST_TRANSITIONS {
            return Err(tr!("rule-table-too-many-transitions").into());
        }
        // Where several values fit, Golly takes the first, with the variable that is last in the alphabet counting most.
        let is_bound =
            |word: &&str| self.variables.contains_key(word) && words.iter().filter(|it| *it == word).count() > 1;
        let mut bound: Vec<&str> = words.iter().copied().filter(is_bound).collect();
        bound.sort_unstable_by(|a, b| b.cmp(a));
        bound.dedup();
        let input = |word: &&str| match bound.iter().position(|it| it == word) {
            Some(variable) => Ok(Input::Bound(variable as u8)),
            None => self.set_of(word).map(Input::Any),
        };
        let mut inputs = words.iter().map(input).collect::<Result<Vec<_>, _>>()?;
        let output = inputs.pop().filter(|it| !matches!(it, Input::Any(set) if self.sets[*set as usize].len() > 1));
        let output = output.ok_or_else(|| tr!("rule-table-unbound-result", name = words[places.len()]))?;
        let bound = bound.iter().map(|name| self.variables[name]).collect();
        self.transitions.push(Transition { line: number, inputs: inputs.into(), output, bound });
        Ok(())
    }

    fn set_of(&self, word: &str) -> Result<u32, String> {
        let word_shown = &word[..word.floor_char_boundary(40)];
        let last = self.states.unwrap_or(1) - 1;
        match (self.variables.get(word), word.parse::<u32>()) {
            (Some(&set), _) => Ok(set),
            (None, Ok(state)) if state <= last => Ok(state),
            (None, Ok(state)) => Err(tr!("rule-table-no-state", state = state.to_string(), last)),
            (None, Err(_)) => Err(tr!("rule-table-unknown-word", word = word_shown)),
        }
    }
}
