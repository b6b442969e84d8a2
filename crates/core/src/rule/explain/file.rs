//! Explains the tables and trees of rule files.

use vivarium_i18n::tr;

use super::{Case, Reason};
use crate::{rule::file::Table, text::listed_with_and};

/// The most characters that are quoted from a line.
const LONGEST_QUOTE: usize = 160;
/// The cells of a window, clockwise from north.
const CLOCKWISE: [usize; 8] = [1, 2, 5, 8, 7, 6, 3, 0];

pub(super) fn explain_table(case: Case, table: &Table) -> Reason {
    let Some((number, counts)) = table.line_for(&case.window) else {
        return (tr!("why-table-no-line").into(), [false; 9]);
    };
    let line = case.rule.file().and_then(|file| file.text().lines().nth(number - 1)?.split('#').next());
    let mut letters = line.unwrap_or_default().trim().chars();
    let quote = String::from_iter(letters.by_ref().take(LONGEST_QUOTE));
    let cut = if letters.next().is_some() { "…" } else { "" };
    (tr!("why-table-line", line = number.to_string(), rule = case.rule.to_string(), quote = quote + cut), counts)
}

pub(super) fn explain_tree(case: Case) -> Reason {
    let is_neighbour = case.neighbours_that(|_| true);
    let states = CLOCKWISE.iter().filter(|&&at| is_neighbour[at]).map(|&at| case.window[at].to_string());
    let reason =
        tr!("why-tree", own = case.state(), neighbours = listed_with_and(&Vec::from_iter(states)), next = case.next);
    (reason, case.live_neighbours())
}
