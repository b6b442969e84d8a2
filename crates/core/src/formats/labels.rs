//! Text labels on a pattern, which its comments hold as LifeViewer's `LABEL` commands.

use std::collections::{HashMap, VecDeque};
use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::script::{Block, blocks_in, quoted, unquoted};
use crate::{Cell, Notes};

/// The zoom of a new label. LifeViewer shows a label at its full size when a cell is this many pixels wide.
const USUAL_ZOOM: &str = "8";

/// Some text at a place in a pattern.
///
/// ```
/// use vivarium_core::{Cell, Label, Notes};
///
/// let (mut notes, label) = (Notes::default(), Label { place: Cell::new(3, -2), text: "Input".into() });
/// notes.set_labels(std::slice::from_ref(&label));
/// assert_eq!(notes.comments, [r#"[[ LABEL 3 -2 8 "Input" ]]"#]);
/// assert_eq!(notes.labels(), [label]);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Label {
    /// The cell nearest to the middle of the text, counted from the pattern's top-left cell.
    pub place: Cell,
    /// The text, which may have several lines.
    pub text: String,
}

/// A `LABEL` command in the comments.
struct Command<'a> {
    label: Label,
    span: Range<usize>,
    /// The zoom, and `FIXED` if that follows it.
    zoom: &'a str,
    /// The index of its block, and the number of that block's words that it takes.
    block: usize,
    words: usize,
}

impl Notes {
    /// Returns the labels that the comments give as `[[ LABEL x y zoom "text" ]]`, in their order.
    pub fn labels(&self) -> Vec<Label> {
        let text = self.comments.join("\n");
        commands_in(&text, &blocks_in(&text)).into_iter().map(|command| command.label).collect()
    }

    /// Changes the comments so that [`labels`](Self::labels) returns these.
    ///
    /// The prose and the other commands are kept. A label keeps its zoom if it is unchanged, or is only moved or reworded.
    pub fn set_labels(&mut self, labels: &[Label]) {
        let text = self.comments.join("\n");
        let blocks = blocks_in(&text);
        let old = commands_in(&text, &blocks);
        let (replacements, added) = rewritten(&text, &old, labels);
        let mut edits = Vec::new();
        for group in Vec::from_iter(old.iter().zip(replacements)).chunk_by(|a, b| a.0.block == b.0.block) {
            let block = &blocks[group[0].0.block];
            let removed: usize = group.iter().filter(|(_, new)| new.is_empty()).map(|(old, _)| old.words).sum();
            if removed == block.words.len() {
                edits.push((block.span.clone(), String::new()));
            } else {
                edits.extend(group.iter().map(|(old, new)| (old.span.clone(), new.clone())));
            }
        }
        if edits.iter().any(|(span, new)| text[span.clone()] != *new) {
            self.comments = edited(&text, edits);
        }
        self.comments.extend(added.iter().map(|command| format!("[[ {command} ]]")));
    }
}

fn commands_in<'a>(text: &'a str, blocks: &[Block]) -> Vec<Command<'a>> {
    let command_at = |block: usize, at: usize| {
        let spans = &blocks[block].words[at..];
        let word = |index: usize| spans.get(index).map(|span| &text[span.clone()]);
        word(0).filter(|word| *word == "LABEL")?;
        let place = Cell::new(number(word(1)?)?, number(word(2)?)?);
        let _zoom = number(word(3)?)?;
        let last = if word(4)? == "FIXED" { 5 } else { 4 };
        let label = Label { place, text: unquoted(word(last)?)? };
        let span = spans[0].start..spans[last].end;
        let zoom = &text[spans[3].start..spans[last - 1].end];
        Some(Command { label, span, zoom, block, words: last + 1 })
    };
    let places = blocks.iter().enumerate().flat_map(|(index, block)| (0..block.words.len()).map(move |at| (index, at)));
    places.filter_map(|(block, at)| command_at(block, at)).collect()
}

/// Reads a number such as `-3`, `.5` or `7/2`, and rounds it.
fn number(word: &str) -> Option<i64> {
    word.parse().ok().or_else(|| {
        let (over, under) = word.split_once('/').unwrap_or((word, "1"));
        let value = over.parse::<f64>().ok()? / under.parse::<f64>().ok()?;
        value.is_finite().then_some((value + 0.5).floor() as i64)
    })
}

/// Returns what takes the place of each old command, and the commands that come after them all.
///
/// An unchanged label stays where it is if the order allows, since the commands before it set its size and colour.
fn rewritten(text: &str, old: &[Command], labels: &[Label]) -> (Vec<String>, Vec<String>) {
    let mut unused: HashMap<&Label, VecDeque<usize>> = HashMap::new();
    old.iter().enumerate().for_each(|(at, command)| unused.entry(&command.label).or_default().push_back(at));
    let sources =
        Vec::from_iter(labels.iter().map(|label| (label, unused.get_mut(label).and_then(VecDeque::pop_front))));
    let command = |(label, source): (&Label, Option<usize>), replaced: Option<&Command>| match source {
        Some(at) => text[old[at].span.clone()].to_owned(),
        None => {
            let earlier = replaced.filter(|it| it.label.place == label.place || it.label.text == label.text);
            let (Cell { x, y }, zoom) = (label.place, earlier.map_or(USUAL_ZOOM, |it| it.zoom));
            format!("LABEL {x} {y} {zoom} {}", quoted(&label.text))
        }
    };
    // The labels between two that stay take the places of the old commands between them, as far as those go.
    let (mut replacements, mut waiting) = (Vec::new(), VecDeque::new());
    let fill = |replacements: &mut Vec<String>, waiting: &mut VecDeque<_>, end: usize| {
        for replaced in &old[replacements.len()..end] {
            replacements.push(waiting.pop_front().map_or(String::new(), |it| command(it, Some(replaced))));
        }
        Vec::from_iter(waiting.drain(..).map(|it| command(it, None)))
    };
    for (label, source) in sources {
        match source.filter(|&at| at >= replacements.len()) {
            Some(at) => {
                let mut commands = fill(&mut replacements, &mut waiting, at);
                commands.push(command((label, source), None));
                replacements.push(commands.join(" "));
            }
            None => waiting.push_back((label, source)),
        }
    }
    let added = fill(&mut replacements, &mut waiting, old.len());
    (replacements, added)
}

/// Replaces some parts of a text, which are in order, and returns its lines without any that this leaves blank.
fn edited(text: &str, edits: Vec<(Range<usize>, String)>) -> Vec<String> {
    let (mut result, mut read, mut removals) = (String::new(), 0, VecDeque::new());
    for (span, new) in edits {
        result.extend([&text[read..span.start], &new]);
        read = span.end;
        if new.is_empty() {
            removals.push_back(result.len());
            read += usize::from(text[read..].starts_with(' '));
        }
    }
    result.push_str(&text[read..]);
    let mut start = 0;
    let lines = result.split('\n').filter_map(|line| {
        start += line.len() + 1;
        let is_cut = removals.drain(..removals.partition_point(|&at| at < start)).count() > 0;
        if is_cut { Some(line.trim_end()).filter(|line| !line.is_empty()) } else { Some(line) }
    });
    lines.map(String::from).collect()
}
