//! Writes a result as a code, and reads one from its symbols. The output for a given result must never change.

use super::bits::{HASH_BITS, Reader, SYMBOL_BITS, Writer, crc};
use super::report::{Entry, LONGEST_NAME, MOST_MARKS, tidied};
use super::{Mark, Report, Subject, subject::Source};
use crate::{Answer, Fate};

/// It has an I, which no symbol is written as, so it never turns up inside a code.
pub(super) const PREFIX: &str = "VIV";
pub(super) const VERSION: u8 = 1;
/// Crockford's base 32.
pub(super) const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
pub(super) const GROUP: usize = 5;
pub(super) const MOST_SYMBOLS: usize = (1 << LENGTH_BITS) - 1;
const LENGTH_BITS: u32 = 10;
const LENGTH_SYMBOLS: usize = 2;
const CHECK_SYMBOLS: usize = 5;

impl Report {
    pub fn code(&self) -> String {
        spelt(VERSION, &self.symbols())
    }

    /// Returns the number of symbols in the code.
    pub(super) fn length(&self) -> usize {
        LENGTH_SYMBOLS + self.body().len() + CHECK_SYMBOLS
    }

    /// Reads a whole code, which must be just as it would be written.
    pub(super) fn of_symbols(symbols: &[u8]) -> Option<Self> {
        let reader = &mut Reader::new(symbols.get(LENGTH_SYMBOLS..)?);
        let (name, subject) = (read_name(reader)?, read_subject(reader)?);
        let (work, hints) = (reader.fixed(HASH_BITS)?, reader.number(0)?);
        let report = Self { name, subject, work, hints, entries: read_entries(reader, subject)? };
        (report.symbols() == symbols).then_some(report)
    }

    fn symbols(&self) -> Vec<u8> {
        let (mut writer, body) = (Writer::default(), self.body());
        writer.fixed((LENGTH_SYMBOLS + body.len() + CHECK_SYMBOLS) as u64, LENGTH_BITS);
        writer.symbols.extend(body);
        writer.fixed(crc(writer.symbols.iter().copied(), SYMBOL_BITS), CHECK_SYMBOLS as u32 * SYMBOL_BITS);
        writer.symbols
    }

    fn body(&self) -> Vec<u8> {
        let mut writer = Writer::default();
        write_name(&mut writer, &self.name);
        write_subject(&mut writer, self.subject);
        writer.fixed(self.work, HASH_BITS);
        writer.number(self.hints, 0);
        write_entries(&mut writer, &self.entries, self.subject);
        writer.symbols
    }
}

impl From<Report> for String {
    fn from(report: Report) -> Self {
        report.code()
    }
}

pub(super) fn spelt(version: u8, symbols: &[u8]) -> String {
    let mut code = format!("{PREFIX}{version}");
    for group in symbols.chunks(GROUP) {
        code.push('-');
        code.extend(group.iter().map(|&symbol| char::from(ALPHABET[usize::from(symbol)])));
    }
    code
}

/// Returns the number of symbols that a code says it has.
pub(super) fn length_in(symbols: &[u8]) -> Option<usize> {
    Reader::new(symbols).fixed(LENGTH_BITS)
}

/// The name comes first and has a check of its own, so that it can be read from most damaged codes.
pub(super) fn name_in(symbols: &[u8]) -> Option<String> {
    read_name(&mut Reader::new(symbols.get(LENGTH_SYMBOLS..)?))
}

fn name_check(name: &str) -> u32 {
    crc(name.bytes(), u8::BITS) & 0xFF
}

/// Each character is given as a step from the one before, which is short in any alphabet.
fn write_name(writer: &mut Writer, name: &str) {
    writer.number(name.chars().count() as u64, 3);
    let mut last = i64::from(b'a');
    for point in name.chars().map(|it| i64::from(u32::from(it))) {
        writer.signed(point - last, 4);
        last = point;
    }
    writer.fixed(name_check(name), u8::BITS);
}

fn read_name(reader: &mut Reader) -> Option<String> {
    let (mut name, mut point) = (String::new(), u32::from(b'a'));
    for _ in 0..reader.number(3).filter(|&length| length <= LONGEST_NAME)? {
        point = point.checked_add_signed(reader.signed(4)?)?;
        name.push(char::from_u32(point)?);
    }
    (reader.fixed::<u32>(u8::BITS)? == name_check(&name) && name == tidied(&name)).then_some(name)
}

fn write_subject(writer: &mut Writer, subject: Subject) {
    writer.number(subject.count, 3);
    writer.fixed(subject.is_pack(), 1);
    match subject.source {
        Source::Pack { hash } => writer.fixed(hash, HASH_BITS),
        Source::Set { seed, pitch, rule } => {
            writer.number(seed, 13);
            writer.number(pitch, 0);
            writer.number(rule, 0);
        }
    }
}

fn read_subject(reader: &mut Reader) -> Option<Subject> {
    let count = reader.number(3).filter(|&count| count > 0)?;
    let source = match reader.fixed::<u8>(1)? {
        1 => Source::Pack { hash: reader.fixed(HASH_BITS)? },
        _ => Source::Set { seed: reader.number(13)?, pitch: reader.number(0)?, rule: reader.number(0)? },
    };
    Some(Subject { source, count })
}

fn write_entries(writer: &mut Writer, entries: &[Entry], subject: Subject) {
    for run in entries.chunk_by(|a, b| a.mark == b.mark && !a.mark.is_miss()) {
        let Entry { mark, first, tries } = &run[0];
        writer.fixed(*mark as u8, 2);
        if !mark.is_miss() {
            writer.number(run.len() as u64 - 1, 1);
            continue;
        }
        if subject.is_pack() {
            writer.number(*tries, 1);
        }
        write_answer(writer, first.as_ref());
    }
}

fn read_entries(reader: &mut Reader, subject: Subject) -> Option<Vec<Entry>> {
    let mut entries = Vec::new();
    while entries.len() < subject.count.into() {
        let mark = Mark::ALL[reader.fixed::<usize>(2)?];
        if mark.is_miss() {
            let tries = if subject.is_pack() { reader.number(1)? } else { 0 };
            entries.push(Entry { mark, tries, first: read_answer(reader)? });
        } else {
            entries.extend(vec![Entry::plain(mark); usize::from(reader.number::<u8>(1)?) + 1]);
        }
    }
    (entries.len() == usize::from(subject.count)).then_some(entries)
}

fn write_answer(writer: &mut Writer, answer: Option<&Answer>) {
    match answer {
        Some(Answer::Cells(cells)) => {
            writer.fixed(1_u8, 2);
            write_cells(writer, cells);
        }
        Some(&Answer::Number(number)) => {
            writer.fixed(2_u8, 2);
            writer.signed(number, 3);
        }
        Some(&Answer::Fate(fate)) => {
            writer.fixed(3_u8, 2);
            writer.fixed(fate as u8, 2);
        }
        _ => writer.fixed(0_u8, 2),
    }
}

fn read_answer(reader: &mut Reader) -> Option<Option<Answer>> {
    Some(match reader.fixed::<u8>(2)? {
        1 => Some(Answer::Cells(read_cells(reader)?)),
        2 => Some(Answer::Number(reader.signed(3)?)),
        3 => Some(Answer::Fate(Fate::ALL[reader.fixed::<usize>(2)?])),
        _ => None,
    })
}

/// Gives the rectangle around the cells, and the gaps between them as it is read row by row.
fn write_cells(writer: &mut Writer, cells: &[(i16, i16)]) {
    writer.number(cells.len() as u64, 2);
    let cells = || cells.iter().map(|&(column, row)| (i64::from(column), i64::from(row)));
    let Some((left, top)) = cells().next() else { return };
    let (left, right) = cells().fold((left, left), |(left, right), (column, _)| (left.min(column), right.max(column)));
    writer.signed(left - 2, 2);
    writer.signed(top - 2, 2);
    writer.number((right - left) as u64, 2);
    let mut next = 0;
    for place in cells().map(|(column, row)| (row - top) * (right - left + 1) + column - left) {
        writer.number((place - next) as u64, 1);
        next = place + 1;
    }
}

fn read_cells(reader: &mut Reader) -> Option<Vec<(i16, i16)>> {
    let count = reader.number(2).filter(|&count| count <= MOST_MARKS)?;
    if count == 0 {
        return Some(Vec::new());
    }
    let left = i64::from(reader.signed::<i32>(2)?) + 2;
    let top = i64::from(reader.signed::<i32>(2)?) + 2;
    let (width, mut place) = (i64::from(reader.number::<u16>(2)?) + 1, -1);
    let cell = |_| {
        place += i64::from(reader.number::<u32>(1)?) + 1;
        Some(((left + place % width).try_into().ok()?, (top + place / width).try_into().ok()?))
    };
    (0..count).map(cell).collect()
}
