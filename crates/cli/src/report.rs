//! A search's report as text.

use vivarium_analysis::{Find, SearchReport};
use vivarium_core::text::grouped;

const MOST_ROWS: usize = 10;

pub(crate) fn summary(report: &SearchReport) -> String {
    let (finds, objects) = (report.finds(), report.objects());
    let mut text = format!(
        "{} ({}, {}) left {} of {}.",
        counted(report.soups(), "soup"),
        report.rule(),
        report.symmetry(),
        counted(objects, "object"),
        counted(finds.len() as u64, "kind"),
    );
    let row = |find: &Find, remark: String| {
        [grouped(find.count), find.name.clone().unwrap_or_default(), find.apgcode.clone(), remark]
    };
    let commonest = finds.iter().take(MOST_ROWS);
    add_table(
        &mut text,
        "Commonest",
        commonest.map(|it| row(it, format!("{:6.3}%", 100.0 * it.count as f64 / objects as f64))),
    );
    let rarest = report.rarest().into_iter().take(finds.len().saturating_sub(MOST_ROWS).min(MOST_ROWS));
    add_table(&mut text, "Rarest, with a soup that leaves each", rarest.map(|it| row(it, it.samples[0].clone())));
    let longest = report.longest().iter().map(|life| [grouped(life.lifespan), life.soup.clone()]);
    add_table(&mut text, "Longest-lived, in generations", longest);
    let growing = report.growing().iter().map(|it| [String::new(), it.soup.clone(), it.description.clone()]);
    add_table(&mut text, &format!("Growing, and so not counted: {}", counted(growing.len() as u64, "soup")), growing);
    let unresolved = report.unresolved().iter().map(|id| [String::new(), id.clone()]);
    add_table(
        &mut text,
        &format!("Unresolved, and so not counted: {}", counted(unresolved.len() as u64, "soup")),
        unresolved,
    );
    text
}

/// Writes a count with its noun, such as "1 soup" or "1,200 soups".
pub(crate) fn counted(count: u64, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count), if count == 1 { "" } else { "s" })
}

/// Adds a table, unless it is empty. Its first column is for figures.
fn add_table<const N: usize>(text: &mut String, title: &str, rows: impl ExactSizeIterator<Item = [String; N]>) {
    let left_out = rows.len().saturating_sub(MOST_ROWS);
    let rows = Vec::from_iter(rows.take(MOST_ROWS));
    if rows.is_empty() {
        return;
    }
    let widths: [usize; N] =
        std::array::from_fn(|at| rows.iter().map(|row| row[at].chars().count()).max().unwrap_or(0));
    *text += &format!("\n\n{title}");
    for row in &rows {
        let mut line = String::new();
        for (at, (cell, width)) in row.iter().zip(widths).enumerate().filter(|(_, (_, width))| *width > 0) {
            line += &if at == 0 { format!("  {cell:>width$}") } else { format!("  {cell:width$}") };
        }
        *text += &format!("\n{}", line.trim_end());
    }
    if left_out > 0 {
        *text += &format!("\n  and {} more, which the JSON lists", grouped(left_out as u64));
    }
}
