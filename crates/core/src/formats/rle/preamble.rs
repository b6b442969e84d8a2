//! Reads a file's notes, rule, grid, position and generation. Every text format shares this code.

use vivarium_i18n::{tr, ungrouped};

use super::{MAX_POSITION, body::Alphabet, error::Problem, header::is_separator, text::is_blank};
use crate::{Automaton, Cell, Pattern, Rule, RuleError, Topology, TopologyError, formats::OpenOptions};

/// Only this many bytes of a rule or a `#CXRLE` line are read, since reading one copies it several times.
const LONGEST_FIELD: usize = 4096;
/// The bytes for a note's list entry and allocation, and the number of copies of a note that exist at once.
const BYTES_A_NOTE: u64 = 64;
const COPIES_OF_NOTES: u64 = 3;
const MOST_WARNINGS: usize = 16;
/// Spreadsheet errors, which would pass for comments at the start of a row.
const SPREADSHEET_ERRORS: [&str; 8] = ["DIV/0!", "ERROR!", "N/A", "NAME?", "NULL!", "NUM!", "REF!", "VALUE!"];

pub(crate) struct Preamble<'a> {
    /// The pattern so far, without its cells.
    pub pattern: Pattern,
    /// The bytes that are left for the cells and any more notes.
    pub memory: u64,
    /// Whether the file or the options have named a rule.
    pub(super) has_rule: bool,
    options: &'a OpenOptions,
    /// The rule that the file's states belong to, where another is used in its place.
    replaced: Option<Automaton>,
}

impl<'a> Preamble<'a> {
    pub fn new(options: &'a OpenOptions, memory: u64) -> Self {
        let mut pattern = Pattern::default();
        pattern.automaton = options.automaton.clone().unwrap_or_default();
        Self { pattern, memory, has_rule: options.automaton.is_some(), options, replaced: None }
    }

    pub(super) fn alphabet(&self) -> Alphabet {
        match self.replaced.iter().chain([&self.pattern.automaton]).any(|rule| rule.states() > 2) {
            _ if self.options.strict => Alphabet::Classic,
            false if !self.options.converts_states || self.replaced.is_some() => Alphabet::TwoState,
            _ => Alphabet::States,
        }
    }

    /// Returns the state that one of the file's stands for.
    pub fn state(&self, state: u32) -> Result<u8, Problem> {
        let (rule, replaced) = (&self.pattern.automaton, self.replaced.as_ref());
        let owner = replaced.filter(|it| it.has_marks()).unwrap_or(rule);
        match u8::try_from(state) {
            Ok(6) if self.options.is_for_pattern && owner.has_marks() && self.options.automaton.is_none() => {
                Err(RuleError::Invalid(
                    owner.to_string(),
                    "state 6 kills its neighbours, which plain Life cannot do".into(),
                )
                .into())
            }
            Ok(state) if state <= owner.last_state() || self.options.converts_states => {
                Ok(rule.state_for(state, owner))
            }
            _ => Err(Problem::State(state, owner.to_string())),
        }
    }

    /// Adds a warning, unless it is a duplicate or there are too many.
    pub fn warn(&mut self, warning: impl Into<String>) {
        let warning = warning.into();
        if self.pattern.warnings.len() < MOST_WARNINGS && !self.pattern.warnings.contains(&warning) {
            self.pattern.warnings.push(warning);
        }
    }

    /// Copies some of the file's text for a note, and counts it against the memory.
    pub fn note(&mut self, words: &str) -> Result<String, Problem> {
        let bytes = COPIES_OF_NOTES * (BYTES_A_NOTE + words.len() as u64);
        self.memory = self.memory.checked_sub(bytes).ok_or(Problem::OutOfMemory)?;
        if words.contains(char::REPLACEMENT_CHARACTER) {
            self.warn(tr!("read-notes-not-utf8"));
        }
        Ok(words.into())
    }

    pub fn add_comment(&mut self, words: &str) -> Result<(), Problem> {
        self.note(words).map(|comment| self.pattern.notes.comments.push(comment))
    }

    /// Reads what follows a `#` above the cells, where it may be a directive.
    pub fn read_comment(&mut self, comment: &str) -> Result<(), Problem> {
        if let Some(fields) = comment.strip_prefix("CXRLE") {
            return self.read_extension(&fields[..fields.floor_char_boundary(LONGEST_FIELD)]);
        }
        refuse_include(comment)?;
        if let Some(error) = SPREADSHEET_ERRORS.iter().find(|error| comment.starts_with(**error)) {
            return Err(Problem::Other(tr!("read-spreadsheet-error", error)));
        }
        match comment.split_at_checked(1).filter(|(_, content)| content.starts_with(is_blank)) {
            Some(("r", rule)) => self.read_rule(rule.trim()),
            Some(("R" | "U", rule)) if is_rule(rule) => self.read_rule(rule.trim()),
            // This is where the pattern stood on another program's screen, so it is ignored.
            Some(("P" | "R", position)) if !position.contains(char::is_alphabetic) => Ok(()),
            _ => self.read_note(comment),
        }
    }

    /// Reads what follows a `#`, as a name, an author or a comment.
    pub fn read_note(&mut self, comment: &str) -> Result<(), Problem> {
        let (kind, content) = comment.split_at_checked(1).unwrap_or(("", comment));
        let notes = &self.pattern.notes;
        let is_tagged = content.is_empty() || content.starts_with(is_blank);
        match (kind, content.trim()) {
            ("N", name) if notes.name.is_none() && !name.is_empty() => self.pattern.notes.name = Some(self.note(name)?),
            ("O", author) if notes.author.is_none() && !author.is_empty() => {
                self.pattern.notes.author = Some(self.note(author)?);
            }
            ("C" | "c" | "D" | "N" | "O", _) if is_tagged => {
                self.add_comment(content.strip_prefix(' ').unwrap_or(content).trim_end())?;
            }
            _ => self.add_comment(comment.trim())?,
        }
        Ok(())
    }

    /// Reads a line above the cells that is not marked as a comment. It is kept as one, unless it gives the rule.
    pub fn read_title(&mut self, line: &str) -> Result<(), Problem> {
        match line.split_once([':', '=']).map(|(key, value)| (key.trim(), value.trim_matches(is_separator))) {
            Some((key, rule)) if key.eq_ignore_ascii_case("rule") && is_rule(rule) => self.read_rule(rule),
            _ => self.add_comment(line.trim_end_matches(is_separator)),
        }
    }

    fn read_extension(&mut self, fields: &str) -> Result<(), Problem> {
        let fields = fields.replace('=', " = ").replace(',', " ").to_ascii_lowercase();
        let words: Vec<&str> = fields.split_whitespace().collect();
        let after = |key| Some(&words[words.windows(2).position(|pair| pair == [key, "="])? + 2..]);
        if let Some(words) = after("pos") {
            let coordinate =
                |at: usize| words.get(at)?.parse().ok().filter(|it: &i64| it.unsigned_abs() < MAX_POSITION);
            let (x, y) =
                (coordinate(0).zip(coordinate(1))).ok_or_else(|| Problem::Other(tr!("rle-position").into()))?;
            self.pattern.position = Some(Cell::new(x, y));
        }
        if let Some(words) = after("gen") {
            // The number's thousands may have been separated by commas.
            let groups = words.iter().take_while(|word| !word.starts_with(char::is_alphabetic));
            match groups.copied().collect::<String>().parse::<i128>().map(u128::try_from) {
                Ok(Ok(generation)) => self.pattern.generation = generation,
                Ok(Err(_)) => self.warn(tr!("read-negative-generation")),
                Err(_) => return Err(Problem::Other(tr!("rle-generation").into())),
            }
        }
        Ok(())
    }

    /// Reads a rule, and the grid after its colon if it has one.
    pub fn read_rule(&mut self, text: &str) -> Result<(), Problem> {
        let (rule, grid) = split_rule(text);
        let rule = rule.trim();
        let OpenOptions { automaton: given, rules, is_for_pattern, .. } = self.options;
        self.has_rule |= !rule.is_empty();
        match given {
            _ if rule.is_empty() => {}
            Some(_) => self.replaced = rule.parse().ok(),
            None if !is_for_pattern => self.pattern.automaton = rules.find(rule)?,
            None if rule.eq_ignore_ascii_case("LifeHistory") => self.replaced = rule.parse().ok(),
            None => self.pattern.automaton = rule.parse::<Rule>()?.into(),
        }
        if let Some(marked) = self.replaced.as_ref().filter(|it| it.has_marks() && !self.pattern.automaton.has_marks())
        {
            self.warn(tr!(
                "read-marks-left-out",
                marked = marked.to_string(),
                rule = self.pattern.automaton.to_string()
            ));
        }
        if grid.trim().is_empty() { Ok(()) } else { self.read_grid(grid) }
    }

    fn read_grid(&mut self, grid: &str) -> Result<(), Problem> {
        let topology = grid.parse().and_then(|topology: Topology| {
            if self.options.is_for_pattern && !topology.is_simple() {
                let cause = format!("it is a {}, and not a wrapped or finite grid", topology.kind());
                return Err(TopologyError::Invalid(grid.chars().take(40).collect(), cause));
            }
            Ok(topology)
        });
        match topology {
            Err(odd @ TopologyError::Invalid(..)) if self.options.automaton.is_some() => {
                self.warn(tr!("read-edges-left-out", cause = odd.to_string()));
            }
            Err(TopologyError::Size(error)) => return Err(error.into()),
            topology => self.set_topology(topology?),
        }
        Ok(())
    }

    /// Sets the topology. As in Golly, a grid for Larger than Life is at least twice as long as the range.
    pub fn set_topology(&mut self, topology: Topology) {
        let least = if self.options.automaton.is_none() { self.pattern.automaton.shortest_side() } else { 1 };
        self.pattern.topology = topology.at_least(least);
        if self.pattern.topology != topology {
            self.warn(tr!("read-grid-enlarged", side = ungrouped(least)));
        }
    }
}

fn split_rule(text: &str) -> (&str, &str) {
    let text = &text[..text.floor_char_boundary(LONGEST_FIELD)];
    text.split_once(':').unwrap_or((text, ""))
}

/// Returns whether the text is written like a rule, whether or not that rule is supported.
pub(crate) fn is_rule(text: &str) -> bool {
    let rule = split_rule(text).0;
    !matches!(rule.parse::<Rule>(), Err(RuleError::Unknown(_))) || rule.parse::<Automaton>().is_ok()
}

/// Refuses Xlife's `#I name numbers`, which includes another pattern. A comment such as "#I found this" is allowed.
pub(super) fn refuse_include(comment: &str) -> Result<(), Problem> {
    let mut words = comment.split(is_blank).filter(|word| !word.is_empty());
    let is_include = comment.starts_with('I')
        && words.next() == Some("I")
        && words.next().is_some()
        && words.all(|word| word.parse::<i64>().is_ok());
    if is_include { Err(Problem::Include) } else { Ok(()) }
}
