//! Reads Life 1.05, which has blocks of dots and stars, and reads and writes Life 1.06, which lists coordinates.
//!
//! Files are often labelled with the wrong version, or with neither, so each line is judged by its contents.

use std::io::{self, Write};

use vivarium_i18n::tr;

use super::{Document, FormatLimit, cell_list::push_within, limits::Limited};
use crate::formats::OpenOptions;
use crate::rle::text::{bare_lines, is_blank};
use crate::rle::{self, Fault, Preamble, Problem};
use crate::{Automaton, Cell, Pattern, Topology};

/// The most lines that are searched for a label or a heading.
const MOST_TITLES: usize = 20;

fn is_label(line: &str) -> bool {
    line.get(.."#Life".len()).is_some_and(|start| start.eq_ignore_ascii_case("#Life")) && line.contains("1.0")
}

fn is_pair(line: &str) -> bool {
    line.starts_with(|c: char| c.is_ascii_digit() || c == '-' || c == '+')
}

fn fields(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c| is_blank(c) || matches!(c, ',' | ';' | '"')).filter(|word| !word.is_empty())
}

/// Returns whether a line is a spreadsheet's heading of `x` and `y`.
fn is_heading(line: &str) -> bool {
    line.starts_with(['x', 'X']) && fields(line).map(str::to_lowercase).eq(["x", "y"])
}

fn pair(line: &str) -> Option<Cell> {
    let mut numbers = fields(line);
    let mut next = || numbers.next()?.parse().ok().filter(|it: &i64| it.unsigned_abs() < rle::MAX_POSITION);
    let cell = Cell::new(next()?, next()?);
    numbers.next().is_none().then_some(cell)
}

fn is_block(line: &str) -> bool {
    line.chars().all(|c| c == '.' || c == '*')
}

/// Returns the offset of a label or a heading that has only titles and comments above it, or else 0.
fn start_of(text: &str) -> usize {
    let is_cells =
        |line: &str| pair(line).is_some() || is_block(line) || line.contains('$') || rle::find_header(line).is_some();
    let mut above = bare_lines(text).take(MOST_TITLES).take_while(|(_, line)| line.starts_with('#') || !is_cells(line));
    above.find(|(_, line)| is_label(line) || is_heading(line)).map_or(0, |(offset, _)| offset)
}

/// Returns the lines that are not comments.
fn data_lines(text: &str) -> impl Iterator<Item = &str> {
    bare_lines(text).map(|(_, line)| line).filter(|line| !line.starts_with('#') && fields(line).next().is_some())
}

fn comments(text: &str) -> impl Iterator<Item = &str> {
    bare_lines(text).map(|(_, line)| line).take_while(|line| line.starts_with('#'))
}

/// Returns whether the text is all zeros and ones, as the rows of a picture may be.
fn is_binary(text: &str) -> bool {
    data_lines(text).flat_map(fields).all(|number| number == "0" || number == "1")
}

pub(super) fn is_in(text: &str) -> bool {
    let text = &text[start_of(text)..];
    // Only four cells can be listed in zeros and ones, and a list never repeats a cell.
    let has_repeat = || {
        let pairs = || data_lines(text).take(5).map(pair);
        pairs().enumerate().any(|(index, cell)| pairs().take(index).any(|earlier| earlier == cell))
    };
    match data_lines(text).next() {
        first if comments(text).any(is_label) => first.is_none_or(|line| rle::find_header(line).is_none()),
        Some(line) if is_block(line) => comments(text).any(|line| line.starts_with("#P")),
        Some(line) if is_heading(line) => data_lines(text).nth(1).is_some_and(|line| !is_block(line)),
        Some(_) => data_lines(text).all(|line| pair(line).is_some()) && !(is_binary(text) && has_repeat()),
        None => false,
    }
}

pub(super) fn read(text: &str, options: &OpenOptions, memory: u64) -> Result<Pattern, Fault> {
    let start = start_of(text);
    if !comments(&text[start..]).any(is_label) && is_binary(&text[start..]) {
        let cause = tr!("cell-list-or-picture");
        return Err(Problem::Other(cause.into()).into());
    }
    let mut preamble = Preamble::new(options, memory);
    let mut cells = Vec::new();
    let mut row = Cell::default();
    let (mut has_block, mut second_block) = (false, None);
    for (offset, line) in bare_lines(text).filter(|(_, line)| !is_label(line) && !is_heading(line)) {
        let position = |text| pair(text).ok_or_else(|| Problem::Other(tr!("cell-list-position").into()).at(offset));
        match line.split_at_checked(2).unwrap_or((line, "")) {
            ("#P", "") => row = Cell::default(),
            ("#P", corner) => row = position(corner)?,
            // On its own, this means the normal rule.
            ("#N", "") => {}
            ("#B", name) if name.starts_with(is_blank) => {
                second_block = second_block.or(std::mem::replace(&mut has_block, true).then_some(offset));
            }
            ("#E", "") => {}
            ("#R", rule) if rule.starts_with(is_blank) => {
                preamble.read_rule(rule.trim()).map_err(|it| it.at(offset))?
            }
            _ if line.starts_with('#') => preamble.read_comment(&line[1..]).map_err(|it| it.at(offset))?,
            _ if offset < start => preamble.read_title(line).map_err(|it| it.at(offset))?,
            _ if is_pair(line) => push_within(&mut cells, position(line)?, preamble.memory)?,
            _ if fields(line).next().is_none() => {}
            _ => {
                for (x, (at, symbol)) in (row.x..).zip(line.char_indices()) {
                    match symbol {
                        '*' | 'O' | 'o' => push_within(&mut cells, Cell::new(x, row.y), preamble.memory)?,
                        '.' => {}
                        _ => {
                            let cause = tr!("cell-list-symbol", symbol = format!("{symbol:?}"));
                            return Err(Problem::Other(cause).at(offset + at));
                        }
                    }
                }
                row.y += 1;
            }
        }
    }
    if let Some(offset) = second_block {
        return Err(Problem::Other(tr!("cell-list-second-pattern").into()).at(offset));
    }
    let mut pattern = preamble.pattern;
    pattern.set_cells(cells, preamble.memory)?;
    Ok(pattern)
}

/// Writes Life 1.06. A grid, or a rule other than Conway's, gets a `#R` line, as in 1.05.
pub(super) fn write(head: &Pattern, cells: &mut Document, out: impl Write) -> io::Result<()> {
    let mut out = Limited::new(out, "cell-list");
    let corner = head.position.unwrap_or_default();
    let (width, height) = head.extent();
    if (corner.x + width as i64).max(corner.y + height as i64) > rle::MAX_POSITION as i64 {
        return Err(FormatLimit::Position.into());
    }
    writeln!(out, "#Life 1.06")?;
    rle::write_notes(&head.notes, &mut out)?;
    if head.automaton != Automaton::LIFE || head.topology != Topology::PLANE {
        writeln!(out, "#R {}", rle::rule_and_grid(&head.automaton, head.topology))?;
    }
    cells.read_rows(&mut |word, _| {
        word.live_cells().try_for_each(|cell| writeln!(out, "{} {}", corner.x + cell.x, corner.y + cell.y))
    })
}
