//! Reads apgcodes, such as `xq4_153`: the names that Catagolue gives to still lifes, oscillators and spaceships.
//!
//! After the underscore come strips five cells high, with one character for each column.

use vivarium_i18n::{tr, ungrouped};

use super::cell_list::push_within;
use crate::formats::OpenOptions;
use crate::rle::text::{self, bare_lines, is_blank};
use crate::rle::{self, Fault, Preamble, Problem};
use crate::{Cell, Pattern};

const STRIP_HEIGHT: i64 = 5;

/// An apgcode found on a line of its own, or in a link to Catagolue with the rule after it.
struct Mention<'a> {
    code: &'a str,
    rule: &'a str,
    is_linked: bool,
}

impl<'a> Mention<'a> {
    fn in_line(line: &'a str) -> Option<Self> {
        let mention = match line.split_once("/object/") {
            Some((_, rest)) => {
                // A query, a fragment or the sentence round the link may follow.
                let path = rest.split(|c| is_blank(c) || "?#<>()[]\"'".contains(c)).next()?;
                let mut parts = path.trim_end_matches(['.', ',', ';', ':', '!']).split('/');
                Self { code: parts.next()?, rule: parts.next().unwrap_or_default(), is_linked: true }
            }
            None => {
                let mut parts = line.split('/');
                Self { code: parts.next()?, rule: parts.next().unwrap_or_default(), is_linked: false }
            }
        };
        split(mention.code).map(|_| mention)
    }
}

/// Splits an apgcode into its kind, number and strips, such as `("xq", 4, "153")`.
fn split(code: &str) -> Option<(&str, u64, &str)> {
    let (prefix, strips) = code.split_once('_')?;
    let (kind, number) = prefix.split_at_checked(2).filter(|(kind, _)| ["xs", "xp", "xq", "yl"].contains(kind))?;
    Some((kind, number.parse().ok()?, strips))
}

/// Returns whether the text holds an apgcode. RLE takes priority, since its title may name the object.
pub(super) fn is_in(text: &str) -> bool {
    let is_rle =
        |line: &str| rle::find_header(line).is_some() || line.contains(['$', '!']) && rle::looks_like_cells(line);
    let lines = || bare_lines(text).map(|(_, line)| line).filter(|line| !line.starts_with('#'));
    !lines().any(is_rle) && lines().any(|line| Mention::in_line(line).is_some())
}

pub(super) fn read(text: &str, options: &OpenOptions, memory: u64) -> Result<Pattern, Fault> {
    let refuse = |cause: String, at: usize| Problem::Other(cause).at(at);
    let mut lines = bare_lines(text).filter(|(_, line)| !line.starts_with('#'));
    let Mention { code, rule, is_linked } =
        lines.find_map(|(_, line)| Mention::in_line(line)).ok_or(Problem::NoPattern)?;
    let (kind, number, strips) = split(code).ok_or(Problem::NoPattern)?;
    let offset = text::offset_of(code, text);
    // A bare code may have been broken across lines, but a link may be surrounded by other text.
    let is_another = |line| Mention::in_line(line).is_some_and(|other| other.code != code);
    if kind == "yl" {
        return Err(refuse(tr!("apgcode-growth").into(), offset));
    } else if let Some((at, _)) = lines.find(|&(_, line)| !is_linked || is_another(line)) {
        return Err(refuse(tr!("apgcode-more-after").into(), at));
    }
    let cells = decode(strips, text::offset_of(strips, text), memory)?;
    if kind == "xs" && number != cells.len() as u64 {
        return Err(refuse(
            tr!("apgcode-wrong-count", declared = ungrouped(number), count = ungrouped(cells.len())),
            offset,
        ));
    }
    let mut preamble = Preamble::new(options, memory);
    preamble.read_rule(rule).map_err(|problem| problem.at(offset))?;
    if preamble.pattern.automaton.states() > 2 && !preamble.pattern.automaton.has_marks() {
        return Err(refuse(tr!("apgcode-many-states").into(), offset));
    }
    let mut pattern = preamble.pattern;
    pattern.set_cells(cells, memory)?;
    pattern.position = None;
    pattern.notes.name = Some(code.into());
    Ok(pattern)
}

fn decode(strips: &str, offset: usize, memory: u64) -> Result<Vec<Cell>, Fault> {
    let refuse = |at: usize| Problem::Other(tr!("apgcode-symbol").into()).at(offset + at);
    let digit = |symbol: char| symbol.to_digit(36).filter(|_| !symbol.is_ascii_uppercase()).map(i64::from);
    let (mut symbols, mut cells, mut x, mut top) = (strips.char_indices(), Vec::new(), 0, 0);
    while let Some((at, symbol)) = symbols.next() {
        match symbol {
            'w' => x += 2,
            'x' => x += 3,
            'y' => x += 4 + symbols.next().and_then(|(_, count)| digit(count)).ok_or_else(|| refuse(at))?,
            'z' => (x, top) = (0, top + STRIP_HEIGHT),
            _ => {
                let column = digit(symbol).ok_or_else(|| refuse(at))?;
                for row in (0..STRIP_HEIGHT).filter(|row| column >> row & 1 == 1) {
                    push_within(&mut cells, Cell::new(x, top + row), memory)?;
                }
                x += 1;
            }
        }
    }
    Ok(cells)
}
