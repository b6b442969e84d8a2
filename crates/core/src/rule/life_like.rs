//! Birth and survival rules, and the ways people write them.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, de::Error};
use serde_with::{DeserializeFromStr, SerializeDisplay};
use vivarium_i18n::tr;

use super::file::NAMELESS;
use crate::text::listed_with_or;

/// The neighbour counts at which a dead cell is born and a live cell survives. B0 (birth on none) is not allowed.
///
/// ```
/// use vivarium_core::Rule;
///
/// let rule: Rule = "23/36".parse()?;
/// assert_eq!((rule.to_string().as_str(), rule.name()), ("B36/S23", Some("HighLife")));
/// assert!(rule.next(false, 6), "a dead cell with six neighbours is born");
/// assert!(!Rule::LIFE.next(false, 6));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, SerializeDisplay, DeserializeFromStr)]
pub struct Rule {
    birth: u16,
    survival: u16,
}

/// Why a rule was refused. Each case holds the rule as it was written.
///
/// ```
/// use vivarium_core::{Rule, RuleError};
///
/// let error = "B39/S23".parse::<Rule>().unwrap_err();
/// assert_eq!(error, RuleError::NineNeighbours("B39/S23".into()));
/// assert_eq!(error.to_string(), "the rule B39/S23 counts 9 neighbours, but a cell has only 8");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[non_exhaustive]
pub enum RuleError {
    /// The rule has B0, which is birth with no neighbours.
    #[error("{}", tr!("rule-birth-from-nothing", rule = .0))]
    BirthFromNothing(String),
    /// The rule counts 9 neighbours.
    #[error("{}", tr!("rule-nine-neighbours", rule = .0))]
    NineNeighbours(String),
    /// The rule is of another family, which needs an [`Automaton`](super::Automaton). The second field names the family.
    #[error("{}", tr!("rule-other-family", rule = .0, family = keyword_of(.1)))]
    OtherFamily(String, #[serde(deserialize_with = "known_family")] Family),
    /// The text is not recognised as a rule.
    #[error("{}", tr!("rule-unknown", text = .0))]
    Unknown(String),
    /// The rule has a mistake, which the second field describes.
    #[error("{}", invalid(.0, .1))]
    Invalid(String, String),
    /// No rule file has this name. The second field lists the places that were searched.
    #[error("{}", missing(.0, .1))]
    Missing(String, Vec<String>),
    /// A rule file has a mistake. The other fields are the number of its line, and what is wrong.
    #[error("{}", tr!("rule-file-mistake", rule = .0, line = .1.to_string(), cause = .2))]
    InFile(String, usize, String),
}

fn invalid(rule: &str, cause: &str) -> String {
    if rule == NAMELESS { tr!("rule-file-invalid", cause) } else { tr!("rule-invalid", rule, cause) }
}

fn missing(rule: &str, places: &[String]) -> String {
    match places {
        [] => tr!("rule-missing", rule),
        _ => tr!("rule-missing-from", rule, places = listed_with_or(places)),
    }
}

/// Returns the set of counts that a run of digits names.
const fn counts(digits: &str) -> u16 {
    let (mut set, mut rest) = (0, digits.as_bytes());
    while let [digit, tail @ ..] = rest {
        set |= 1 << (*digit - b'0');
        rest = tail;
    }
    set
}

impl Rule {
    /// Conway's rule, B3/S23.
    pub const LIFE: Self = Self::of("3", "23");

    /// Well-known rules and their names. Parsing a rule also accepts these names.
    pub const NAMED: &[(&str, Self)] = &[
        ("Life", Self::LIFE),
        ("HighLife", Self::of("36", "23")),
        ("Day & Night", Self::of("3678", "34678")),
        ("Seeds", Self::of("2", "")),
        ("Maze", Self::of("3", "12345")),
        ("Life without Death", Self::of("3", "012345678")),
        ("2x2", Self::of("36", "125")),
        ("Replicator", Self::of("1357", "1357")),
    ];

    const fn of(birth: &str, survival: &str) -> Self {
        Self { birth: counts(birth), survival: counts(survival) }
    }

    /// Returns whether a cell with this many live neighbours is alive in the next generation.
    pub fn next(self, alive: bool, neighbours: u32) -> bool {
        let set = if alive { self.survival } else { self.birth };
        neighbours <= 8 && set >> neighbours & 1 == 1
    }

    /// Returns the rule's name, if it is in [`Rule::NAMED`].
    pub fn name(self) -> Option<&'static str> {
        Self::NAMED.iter().find(|(_, rule)| *rule == self).map(|(name, _)| *name)
    }
}

impl Default for Rule {
    fn default() -> Self {
        Self::LIFE
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digits = |alive| (0..=8).filter(|&n| self.next(alive, n)).map(|n| n.to_string()).collect::<String>();
        write!(f, "B{}/S{}", digits(false), digits(true))
    }
}

impl FromStr for Rule {
    type Err = RuleError;

    /// Reads `B3/S23`, `S23/B3`, `B3S23`, `23/3`, `B234` or a name, in any letter case and spacing.
    fn from_str(text: &str) -> Result<Self, RuleError> {
        let plain = simplify(text);
        if let Some((_, rule)) = Self::NAMED.iter().find(|(name, _)| simplify(name) == plain) {
            return Ok(*rule);
        }
        if matches!(plain.as_str(), "conway" | "conwayslife" | "conwaylife") {
            return Ok(Self::LIFE);
        }
        let written = text.trim().chars().take(60).collect();
        let Some((birth, survival)) = halves(&plain) else {
            return Err(RuleError::Unknown(written));
        };
        if !birth.chars().chain(survival.chars()).all(|c| c.is_ascii_digit()) {
            return Err(match family(birth, survival) {
                Some(family) => RuleError::OtherFamily(written, family),
                None => RuleError::Unknown(written),
            });
        }
        match Self::of(birth, survival) {
            rule if (rule.birth | rule.survival) >> 9 != 0 => Err(RuleError::NineNeighbours(written)),
            rule if rule.next(false, 0) => Err(RuleError::BirthFromNothing(written)),
            rule => Ok(rule),
        }
    }
}

fn simplify(text: &str) -> String {
    text.to_lowercase().replace('&', "and").replace(|c: char| c.is_whitespace() || c == '\'', "")
}

/// Returns the birth half and the survival half, in whichever order they were written.
fn halves(rule: &str) -> Option<(&str, &str)> {
    let alone = |half| Some(half).filter(|half: &&str| half.starts_with(|c: char| c.is_ascii_digit()));
    let (birth, survival) = if let Some(rest) = rule.strip_prefix('b') {
        rest.split_once('s').or_else(|| rest.split_once('/')).or_else(|| Some((alone(rest)?, "")))?
    } else {
        let (survival, birth) = match rule.strip_prefix('s') {
            Some(rest) => rest.split_once('b').or_else(|| Some((alone(rest).filter(|it| !it.contains('/'))?, "")))?,
            None => rule.split_once('/')?,
        };
        (birth, survival)
    };
    Some((birth.trim_end_matches(['/', '_']), survival.trim_end_matches(['/', '_'])))
}

type Family = &'static str;

/// The unsupported rule families, each with the letters that its rules have besides digits, and a message's keyword.
const FAMILIES: [(&str, Family, &str); 4] = [
    ("h", "for a hexagonal grid", "hexagonal"),
    ("v", "for the von Neumann neighbourhood", "von-neumann"),
    ("-aceijknqrtwyz", "non-totalistic", "non-totalistic"),
    ("/cg", "a Generations rule", "generations"),
];

fn keyword_of(family: Family) -> &'static str {
    FAMILIES.into_iter().find(|(_, own, _)| *own == family).map_or(family, |(.., keyword)| keyword)
}

fn family(birth: &str, survival: &str) -> Option<Family> {
    let both = [birth, survival].concat();
    let has_only = |letters: &str| both.chars().all(|c| c.is_ascii_digit() || letters.contains(c));
    let is_family = |letters: &str| has_only(letters) && letters.contains('/') == both.contains('/');
    FAMILIES.into_iter().find_map(|(letters, family, _)| is_family(letters).then_some(family))
}

fn known_family<'de, D: Deserializer<'de>>(from: D) -> Result<Family, D::Error> {
    let name = String::deserialize(from)?;
    FAMILIES.map(|(_, family, _)| family).into_iter().find(|it| *it == name).ok_or(D::Error::custom("unknown family"))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn outcome(text: &str) -> String {
        text.parse::<Rule>().map_or_else(|error| error.to_string(), |rule| rule.to_string())
    }

    #[test]
    fn every_spelling_gives_the_same_rule() {
        for text in ["B3/S23", "b3/s32", "23/3", "S23/B3", "B3S23", "s23b3", " B3 / S23 ", "LIFE", "Conway's Life"] {
            assert_eq!(outcome(text), "B3/S23", "{text}");
        }
        assert_eq!(outcome("B2/S"), "B2/S");
        assert_eq!(outcome("/2"), "B2/S");
        assert_eq!(outcome("B234"), "B234/S");
        assert_eq!(outcome("s23"), "B/S23");
        assert_eq!(outcome("DayAndNight"), "B3678/S34678");
    }

    #[test]
    fn a_refusal_names_the_rule_and_the_cause() {
        for (text, cause) in [
            ("B03/S23", "B0"),
            ("B39/S23", "only 8"),
            ("345/2/4", "Generations"),
            ("B2/S345/C4", "Generations"),
            ("B2-a/S12", "non-totalistic"),
            ("B2/S34H", "hexagonal"),
            ("WireWorld", "such as B3/S23"),
            ("Bé/Sé", "such as B3/S23"),
            ("", "such as B3/S23"),
        ] {
            let message = outcome(text);
            assert!(message.contains(text) && message.contains(cause), "{message}");
        }
    }
}
