//! Reads the rules that are written out in full, as opposed to those that name a rule file.

use vivarium_i18n::tr;

use super::map::{MIDDLE_BIT, Neighbours};
use super::{Automaton, Family, Larger, Map, Rule, RuleError, constructor::Constructor, hensel::Counts, marks::Marks};

/// The most bytes in a rule.
const LONGEST: usize = 4000;

/// Reads a rule. Returns `None` if the text does not look like any notation.
pub(super) fn read(text: &str) -> Option<Result<Automaton, RuleError>> {
    let refuse = |cause: String| RuleError::Invalid(text.chars().take(60).collect(), cause);
    if text.len() > LONGEST {
        return Some(Err(refuse(tr!("rule-too-long").into())));
    }
    match text.parse::<Rule>() {
        Ok(rule) => return Some(Ok(rule.into())),
        Err(error @ RuleError::NineNeighbours(_)) => return Some(Err(error)),
        Err(_) => {}
    }
    let plain = text.replace(char::is_whitespace, "");
    let read = Constructor::named(&plain).map(Ok).or_else(|| Larger::read(&plain)).or_else(|| read_marked(&plain));
    read.or_else(|| read_wolfram(&plain))
        .or_else(|| Some(Written::read(&plain)?.and_then(Written::finish)))
        .map(|it| it.map_err(refuse))
}

/// A two-state or Generations rule, as it was written.
pub(super) struct Written {
    pub map: Map,
    pub spelling: Spelling,
    /// The number of states, if the rule gave one.
    pub states: Option<u32>,
}

pub(super) enum Spelling {
    /// The counts for birth and for survival.
    Counts([Counts; 2]),
    Map,
}

impl Written {
    /// Returns how a rule is written, if it has counts or a `MAP` and no marks.
    pub fn of(automaton: &Automaton) -> Option<Self> {
        match automaton.family() {
            None | Some(Family::TwoState(_) | Family::Generations(_)) => Self::read(&automaton.to_string())?.ok(),
            _ => None,
        }
    }

    /// Adds marks to a rule with two states, if it can have them.
    pub fn with_marks(self, marks: Marks) -> Option<Automaton> {
        let base = match (self.spelling, self.states) {
            (Spelling::Counts(counts), _) => spell(counts, self.map.neighbours, None),
            (Spelling::Map, None) => self.map.with_rows_swapped().encode(),
            (Spelling::Map, Some(_)) => self.map.encode(),
        };
        read_marked(&format!("{base}{marks}"))?.ok()
    }

    fn read(text: &str) -> Option<Result<Self, String>> {
        if let Some((_, code)) = text.split_at_checked(3).filter(|(start, _)| start.eq_ignore_ascii_case("MAP")) {
            return Some(Self::read_map(code));
        }
        let text = text.to_lowercase();
        let has_counts =
            text.strip_prefix(['b', 's', 'g']).is_some_and(|it| it.starts_with(|c: char| c.is_ascii_digit()));
        let is_digits = text.starts_with(|c: char| c.is_ascii_digit()) && text.contains('_');
        (has_counts || is_digits || text.contains('/')).then(|| Self::read_counts(&text))
    }

    fn read_map(code: &str) -> Result<Self, String> {
        // A slash is also a digit of base64, so the length decides whether one starts the number of states.
        let is_whole = |code: &str| [6, 22, 86].contains(&code.trim_end_matches('=').len());
        let parts = code.rsplit_once('/').filter(|(map, _)| !is_whole(code) && is_whole(map));
        let map = Map::decode(parts.map_or(code, |(map, _)| map))?;
        Ok(Self { map, spelling: Spelling::Map, states: parts.map(|(_, it)| read_states(it)).transpose()? })
    }

    fn read_counts(text: &str) -> Result<Self, String> {
        let mut neighbours = Neighbours::MOORE;
        let mut slots = [None; 3];
        let mut untagged = Vec::new();
        for mut part in text.split(['/', '_']) {
            if let Some(rest) = part.strip_suffix(['h', 'v']) {
                neighbours = if part.ends_with('h') { Neighbours::HEXAGONAL } else { Neighbours::VON_NEUMANN };
                part = rest;
            }
            loop {
                let (piece, rest) =
                    part.split_at(part.match_indices(['b', 's']).find(|it| it.0 > 0).map_or(part.len(), |it| it.0));
                match ["s", "b", "cg"].iter().position(|tags| piece.starts_with(|c| tags.contains(c))) {
                    Some(slot) if slots[slot].is_some() => {
                        return Err(tr!("rule-part-twice", letter = piece[..1].to_uppercase()));
                    }
                    Some(slot) => slots[slot] = Some(&piece[1..]),
                    None => untagged.push(piece),
                }
                part = rest;
                if part.is_empty() {
                    break;
                }
            }
        }
        for piece in untagged {
            *slots.iter_mut().find(|slot| slot.is_none()).ok_or_else(|| tr!("rule-too-many-parts"))? = Some(piece);
        }
        let [survivals, births] = [slots[0], slots[1]].map(|half| Counts::read(half.unwrap_or_default(), neighbours));
        let (survivals, births) = (survivals?, births?);
        let map = Map::new(neighbours, |cells| {
            if cells & MIDDLE_BIT == 0 { births } else { survivals }.allows(cells & neighbours.0)
        });
        let spelling = Spelling::Counts([births, survivals]);
        Ok(Self { map, spelling, states: slots[2].map(read_states).transpose()? })
    }

    fn finish(mut self) -> Result<Automaton, String> {
        let name = match (self.spelling, self.states) {
            (Spelling::Counts(counts), states) => spell(counts, self.map.neighbours, states),
            (Spelling::Map, None) => {
                let name = self.map.encode();
                self.map = self.map.with_rows_swapped();
                name
            }
            (Spelling::Map, Some(states)) => format!("{}/{states}", self.map.encode()),
        };
        match (name.parse::<Rule>(), self.states) {
            (Ok(rule), None) => Ok(rule.into()),
            (_, Some(_)) if self.map.get(0) => Err(tr!("rule-generations-b0").into()),
            (_, Some(states @ 3..)) => Ok(Automaton::new(name, states, Family::Generations(self.map))),
            _ => Ok(Automaton::new(name, 2, Family::TwoState(self.map.without_b0()))),
        }
    }
}

/// Writes a two-state rule, or a Generations rule if it has a number of states.
pub(super) fn spell(counts: [Counts; 2], neighbours: Neighbours, states: Option<u32>) -> String {
    let [births, survivals] = counts.map(|it| it.spelling());
    let suffix = neighbours.suffix();
    match states {
        None => format!("B{births}/S{survivals}{suffix}"),
        Some(states) => format!("{survivals}/{births}/{states}{suffix}"),
    }
}

fn read_states(text: &str) -> Result<u32, String> {
    (text.parse().ok().filter(|states| (2..=256).contains(states))).ok_or_else(|| tr!("rule-state-count", text))
}

fn read_wolfram(text: &str) -> Option<Result<Automaton, String>> {
    let digits =
        text.strip_prefix(['W', 'w']).filter(|it| !it.is_empty() && it.bytes().all(|it| it.is_ascii_digit()))?;
    Some(match digits.parse::<u8>() {
        Ok(number) if number % 2 == 0 => {
            Ok(Automaton::new(format!("W{number}"), 2, Family::TwoState([Map::wolfram(number); 2])))
        }
        _ => Err(tr!("rule-wolfram-number").into()),
    })
}

fn read_marked(text: &str) -> Option<Result<Automaton, String>> {
    let (marks, base) = Marks::split(text)?;
    let written = match base.parse::<Rule>() {
        Ok(rule) => Written::read(&rule.to_string())?,
        Err(_) => Written::read(base)?,
    };
    Some(written.and_then(|written| {
        let (map, [even, odd]) = (written.map, written.map.without_b0());
        if written.states.is_some() {
            return Err(tr!("rule-marks-states", suffix = marks.to_string()));
        } else if even != odd {
            return Err(tr!("rule-marks-b0", suffix = marks.to_string()));
        }
        let (base, name) = match written.spelling {
            Spelling::Map => (Written { map: map.with_rows_swapped(), ..written }.finish()?, map.encode()),
            Spelling::Counts(_) => written.finish().map(|base| (base.clone(), base.to_string()))?,
        };
        let name = format!("{}{marks}", if base == Automaton::LIFE { "Life" } else { &name });
        Ok(Automaton::new(name, marks.states(), Family::Marked(marks, even, base)))
    }))
}
