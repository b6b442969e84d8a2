//! Writes apgcodes, and makes stamps from them. `vivarium_core::formats` reads them.

use vivarium_core::{Automaton, Cell, Document, Stamp, formats::rle::ReadOptions};

use crate::shape::{Site, bounds_of};
use crate::{Motion, ObjectKind};

const STRIP_HEIGHT: i64 = 5;
const DIGITS: &[u8; 36] = b"0123456789abcdefghijklmnopqrstuvwxyz";
/// The longest run of empty columns that `y` and one digit can encode.
const LONGEST_GAP: i64 = 39;
/// The limits on a pattern that gets an apgcode. Past either, the code would run to many pages.
pub(crate) const MOST_CELLS: usize = 50_000;
const LONGEST_SIDE: u64 = 8192;
/// The work of encoding one cell in all eight orientations.
pub(crate) const WORK_A_CELL: u64 = 300;

/// Returns the cells of an apgcode, in the phase and orientation that it spells, or `None` if it is invalid.
pub fn stamp_of(apgcode: &str) -> Option<Stamp> {
    ObjectKind::of_apgcode(apgcode)?;
    Document::read(apgcode.as_bytes(), &ReadOptions::default(), 0).ok()?.pattern().map(Stamp::of)
}

pub(crate) fn with_prefix(strips: &str, motion: Motion, population: usize) -> String {
    match motion.kind() {
        ObjectKind::StillLife => format!("xs{population}_{strips}"),
        ObjectKind::Oscillator => format!("xp{}_{strips}", motion.period),
        ObjectKind::Spaceship => format!("xq{}_{strips}", motion.period),
    }
}

/// Returns the standard one of two encodings: the shorter, or else the first in alphabetical order.
pub(crate) fn standard(a: String, b: String) -> String {
    if (a.len(), &a) <= (b.len(), &b) { a } else { b }
}

/// Returns the apgcode after the underscore, for one phase in its standard orientation, or `None` if it is too large.
///
/// Only the turns and flips that leave the rule the same are tried. With many states, each binary digit of the states
/// is spelt in turn, lowest first, with underscores between them.
pub(crate) fn strips_of(cells: &[Site], rule: &Automaton) -> Option<String> {
    let area = bounds_of(cells);
    if cells.len() > MOST_CELLS || area.width().max(area.height()) > LONGEST_SIDE {
        return None;
    }
    let digits = cells.iter().map(|site| site.state).max().map_or(1, |highest| highest.ilog2() + 1);
    let spellings = rule.symmetries().iter().map(|symmetry| {
        let turned =
            Vec::from_iter(cells.iter().map(|&site| Site { cell: symmetry.apply(site.cell - area.first), ..site }));
        let mut corner = bounds_of(&turned).first;
        if let Some(&site) = turned.first().filter(|_| rule.is_triangular()) {
            corner = corner - (site - corner).step_to_fit();
        }
        let layer =
            |digit| spell(turned.iter().filter(|site| site.state >> digit & 1 == 1).map(|site| site.cell - corner));
        (0..digits).map(layer).collect::<Vec<_>>().join("_")
    });
    spellings.reduce(standard)
}

fn spell(cells: impl Iterator<Item = Cell>) -> String {
    let in_strip = |cell: Cell| (Cell::new(cell.x, cell.y / STRIP_HEIGHT), 1 << (cell.y % STRIP_HEIGHT));
    let mut bits: Vec<(Cell, usize)> = cells.map(in_strip).collect();
    bits.sort_unstable_by_key(|(column, _)| (column.y, column.x));
    let (mut text, mut next) = (String::new(), Cell::default());
    for column in bits.chunk_by(|a, b| a.0 == b.0) {
        let at = column[0].0;
        while next.y < at.y {
            text.push('z');
            next = Cell::new(0, next.y + 1);
        }
        while next.x < at.x {
            let gap = (at.x - next.x).min(LONGEST_GAP);
            match gap {
                1 => text.push('0'),
                2 => text.push('w'),
                3 => text.push('x'),
                _ => text.extend(['y', DIGITS[gap as usize - 4].into()]),
            }
            next.x += gap;
        }
        text.push(DIGITS[column.iter().map(|&(_, bit)| bit).sum::<usize>()].into());
        next.x += 1;
    }
    text
}
