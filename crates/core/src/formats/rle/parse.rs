//! Parses a whole RLE text: what is above the cells, the cells, and what follows them.

use vivarium_i18n::{Message, message, tr};

use super::error::{Fault, Problem};
use super::header::{Header, Start, find_header, is_broken_header, looks_like_cells};
use super::text::{self, bare_lines, is_blank};
use super::{Preamble, body, preamble::refuse_include, states};
use crate::Pattern;
use crate::formats::OpenOptions;

pub(crate) const ANOTHER_PATTERN: Message = message!("read-another-pattern");

pub(crate) fn parse(text: &str, options: &OpenOptions, memory: u64) -> Result<Pattern, Fault> {
    let start = Start::find(text)?.ok_or_else(|| explain_absence(text))?;
    let mut preamble = Preamble::new(options, memory);
    if !options.strict {
        read_above(&text[..start.offset()], start, &mut preamble)?;
    }
    let body_start = match start {
        Start::Cells(at) if options.strict => {
            return Err(Problem::Other(tr!("strict-no-header").into()).at(at));
        }
        Start::Cells(at) => at,
        Start::Header(at) => {
            let header = Header::read(text, at, options.strict)?;
            preamble.pattern.declared = header.size;
            header.rule.map_or(Ok(()), |(at, rule)| preamble.read_rule(rule).map_err(|problem| problem.at(at)))?;
            header.end
        }
    };
    if !options.strict && !preamble.has_rule && states::needs_rule(&text[body_start..]) {
        return Err(Problem::Other(tr!("rle-states-need-rule").into()).at(start.offset()));
    }
    let body = body::read(text, body_start, options.partial, &mut preamble)?;
    if !options.strict {
        let among_cells = bare_lines(&text[body.first_comment.unwrap_or(body.end)..body.end]);
        among_cells.filter_map(|(_, line)| line.strip_prefix('#')).try_for_each(|it| preamble.read_note(it))?;
        read_below(&text[body.end..], &mut preamble)?;
    }
    Ok(preamble.pattern)
}

fn read_above(text: &str, start: Start, preamble: &mut Preamble) -> Result<(), Fault> {
    for (offset, line) in bare_lines(text) {
        let read = match (line.strip_prefix('#'), start) {
            (Some(comment), _) => preamble.read_comment(comment),
            (None, Start::Cells(_)) if is_broken_header(line) => {
                Err(Problem::Header(tr!("rle-header-missing-side").into()))
            }
            (None, _) => preamble.read_title(line),
        };
        read.map_err(|problem| problem.at(offset))?;
    }
    Ok(())
}

/// Keeps the text after the cells as comments, up to any second pattern and the `#` lines that head it.
fn read_below(text: &str, preamble: &mut Preamble) -> Result<(), Problem> {
    let (mut end, mut heading) = (text.len(), None);
    for (offset, line) in bare_lines(text) {
        if line.starts_with('#') {
            heading = heading.or(Some(offset));
        } else if find_header(line).is_some() || line.contains(['$', '!']) && looks_like_cells(line) {
            preamble.warn(ANOTHER_PATTERN.text());
            end = heading.unwrap_or(offset);
            break;
        } else {
            heading = None;
        }
    }
    let mut lines = bare_lines(&text[..end]).map(|(_, line)| line).filter(|line| line.contains(char::is_alphanumeric));
    lines.try_for_each(|line| match line.strip_prefix('#') {
        Some(comment) => preamble.read_note(comment),
        None => preamble.add_comment(line),
    })
}

fn explain_absence(text: &str) -> Fault {
    let is_picture = |line: &str| line.trim_end().chars().all(|c| ".O*".contains(c)) && line.contains(['O', '*']);
    let include = |(offset, line): (_, &str)| Some(refuse_include(line.strip_prefix('#')?).err()?.at(offset));
    if text.chars().all(is_blank) {
        Problem::Empty.into()
    } else if text::lines(text).any(|(_, line)| is_picture(line)) {
        Problem::OtherFormat("plaintext".into()).into()
    } else {
        bare_lines(text).find_map(include).unwrap_or(Problem::NoPattern.into())
    }
}
