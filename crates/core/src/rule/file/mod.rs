//! Rule files, which give a rule as a table or a tree, with the names and colours of its states.

mod matching;
mod table;
mod tree;

use std::sync::{Arc, Mutex, Weak};

use vivarium_i18n::tr;

use super::{Automaton, Definition, Family, Kind, RuleError, colours, finder::is_file_name, names};
use crate::Blob;

pub(crate) use matching::Table;
pub(crate) use tree::Tree;

const MOST_BYTES: usize = 16 << 20;
/// What an error holds in place of the name of a rule whose file gives none.
pub(super) const NAMELESS: &str = "file";
const BUILT_IN: [(&str, &str); 3] = [
    ("WireWorld", include_str!("../../../rules/WireWorld.rule")),
    ("Langtons-Ant", include_str!("../../../rules/Langtons-Ant.rule")),
    ("Langtons-Loops", include_str!("../../../rules/Langtons-Loops.rule")),
];

/// The rule files in use. A board's history reaches a worker with many copies of its rule, which is compiled only once.
static IN_USE: Mutex<Vec<Weak<Definition>>> = Mutex::new(Vec::new());

pub(super) struct RuleFile {
    /// The file as UTF-8, with each line ending in a line feed.
    pub source: Blob,
    pub is_built_in: bool,
    pub names: Vec<Option<String>>,
    pub colours: Vec<Option<[u8; 3]>>,
}

/// A line without its comment, and its number.
type Line<'a> = (usize, &'a str);
/// A line's number, and what is wrong with it.
type Mistake = (usize, String);

impl RuleFile {
    pub fn text(&self) -> &str {
        str::from_utf8(&self.source).unwrap_or_default()
    }
}

impl Automaton {
    /// Reads a `.rule` file of up to 16 MiB, which must have a `@TABLE` or a `@TREE`.
    pub fn from_rule_file(bytes: &[u8]) -> Result<Self, RuleError> {
        read(bytes)?.ok_or_else(|| {
            let cause = tr!("rule-file-no-rule").into();
            RuleError::Invalid(name_in(&normalised(bytes)).unwrap_or(NAMELESS).into(), cause)
        })
    }

    /// Returns the rule file without its description, comments and icons, where there is little room for it.
    pub(crate) fn brief_rule_file(&self) -> Option<String> {
        let (text, mut brief) = (self.rule_file()?, format!("@RULE {self}\n"));
        for headings in [&["@TABLE", "@TREE"][..], &["@COLORS"], &["@NAMES"]] {
            let Some(((_, heading), lines)) = section(text, headings) else { continue };
            [heading].into_iter().chain(lines.iter().map(|(_, line)| *line)).for_each(|it| brief.extend([it, "\n"]));
        }
        Some(brief)
    }
}

pub(super) fn built_in(name: &str) -> Option<Result<Automaton, RuleError>> {
    let (_, text) = BUILT_IN.iter().find(|(own, _)| own.eq_ignore_ascii_case(name))?;
    Some(Automaton::from_rule_file(text.as_bytes()))
}

/// Splits a text into what comes before its first rule file, and each rule file with its name.
pub(crate) fn split_rule_files(text: &str) -> (&str, Vec<(&str, &str)>) {
    let marks = text.match_indices('@').map(|(at, _)| at).filter(|&at| text[at..].starts_with("@RULE"));
    let starts: Vec<usize> = marks.filter(|&at| starts_line(&text[..at])).chain([text.len()]).collect();
    let files = starts.windows(2).map(|ends| &text[ends[0]..ends[1]]);
    (&text[..starts[0]], files.filter_map(|file| Some((name_in(file)?, file))).collect())
}

/// Returns whether what follows a text starts a line, apart from indentation, quoting and a code tag.
pub(crate) fn starts_line(before: &str) -> bool {
    let before = before.trim_end_matches([' ', '\t']);
    let before = before.strip_suffix("[code]").unwrap_or(before).trim_end_matches([' ', '\t', '>', '`']);
    before.is_empty() || before.ends_with(['\r', '\n'])
}

/// Reads a rule file. Returns `None` if it has no table or tree.
pub(super) fn read(bytes: &[u8]) -> Result<Option<Automaton>, RuleError> {
    let text = normalised(&bytes[..bytes.len().min(MOST_BYTES)]);
    let refuse = |name: &str, cause: &str| RuleError::Invalid(name.into(), cause.into());
    let name = name_in(&text).ok_or_else(|| refuse(NAMELESS, tr!("rule-file-first-line")))?;
    if !is_file_name(name) {
        return Err(refuse(NAMELESS, tr!("rule-file-name")));
    } else if bytes.len() > MOST_BYTES {
        return Err(refuse(name, tr!("rule-file-too-large")));
    }
    let is_same = |it: &Arc<Definition>| it.file.as_ref().is_some_and(|file| *file.source == *text.as_bytes());
    if let Some(known) = IN_USE.lock().ok().and_then(|all| all.iter().filter_map(Weak::upgrade).find(is_same)) {
        return Ok(Some(Automaton(Kind::Other(known))));
    }
    let Some(((start, heading), lines)) = section(&text, &["@TABLE", "@TREE"]) else { return Ok(None) };
    let read = match heading {
        "@TABLE" => table::read(start, &lines).map(|table| (table.states, Family::Table(table))),
        _ => Tree::read(start, &lines).map(|tree| (tree.states, Family::Tree(tree))),
    };
    let (states, family) = read.map_err(|(line, cause)| RuleError::InFile(name.into(), line, cause))?;
    let lines_of = |heading| section(&text, &[heading]).into_iter().flat_map(|(_, lines)| lines).map(|(_, line)| line);
    let file = RuleFile {
        source: text.as_bytes().into(),
        is_built_in: BUILT_IN.iter().any(|(_, own)| normalised(own.as_bytes()) == text),
        names: names::read_names(lines_of("@NAMES"), states),
        colours: colours::read_colours(lines_of("@COLORS"), states),
    };
    let definition = Definition::new(name.into(), states, family, Some(file));
    if let Ok(mut all) = IN_USE.lock() {
        all.retain(|it| it.strong_count() > 0);
        all.push(Arc::downgrade(&definition));
    }
    Ok(Some(Automaton(Kind::Other(definition))))
}

fn normalised(bytes: &[u8]) -> String {
    let text = encoding_rs::UTF_8.decode(bytes).0;
    let text = text.trim().replace("\r\n", "\n").replace('\r', "\n") + "\n";
    // A file that is cut from a quoted message has a > before each line after its first.
    let later = || text.lines().skip(1).map(str::trim_start).filter(|line| !line.is_empty());
    if later().next().is_some() && later().all(|line| line.starts_with('>')) {
        return text.lines().flat_map(|line| [line.trim_start_matches(['>', ' ', '\t']), "\n"]).collect();
    }
    text
}

/// Returns the name in the first line of a rule file.
pub(crate) fn name_in(text: &str) -> Option<&str> {
    text.split(['\n', '\r']).next()?.strip_prefix("@RULE")?.split_whitespace().next()
}

/// Returns the first section with one of some headings: that heading's line, and the lines that are not blank.
fn section<'a>(text: &'a str, headings: &[&str]) -> Option<(Line<'a>, Vec<Line<'a>>)> {
    let mut lines = (1..).zip(text.lines().map(|line| line.split('#').next().unwrap_or_default().trim()));
    let heading = lines.find(|(_, line)| headings.contains(line))?;
    Some((heading, lines.take_while(|(_, line)| !line.starts_with('@')).filter(|(_, it)| !it.is_empty()).collect()))
}
