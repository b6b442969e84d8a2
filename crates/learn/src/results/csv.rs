//! A class's table as CSV, for a spreadsheet in the same language.

use vivarium_i18n::{Separators, tr};

use super::{ClassTable, PupilRow, table::numbered};

/// The words that a spreadsheet turns into truth values, in each of Vivarium's languages.
const TRUTH_VALUES: [&str; 9] = ["true", "false", "wahr", "falsch", "verdadero", "falso", "vrai", "faux", "verdadeiro"];

impl ClassTable {
    /// Returns a line of headings and a line for each pupil, after the byte order mark by which Excel knows UTF-8.
    pub fn csv(&self) -> String {
        // Spreadsheets expect semicolons wherever the comma is the decimal mark.
        let separator = if Separators::current().decimal == ',' { ";" } else { "," };
        let lines = [self.csv_headings()].into_iter().chain(self.rows.iter().map(|row| self.csv_fields(row)));
        lines.fold("\u{feff}".into(), |csv, fields| csv + &fields.join(separator) + "\r\n")
    }

    fn csv_headings(&self) -> Vec<String> {
        let mut headings =
            Vec::from([tr!("class-name"), tr!("class-score"), tr!("class-out-of"), tr!("class-finished")].map(quoted));
        headings.extend((!self.subject.is_pack()).then(|| quoted(tr!("class-hints"))));
        headings.push(quoted(tr!("class-misconceptions")));
        headings.extend(self.columns.iter().zip(1..).map(|(column, number)| match numbered(self.subject, number) {
            name if column.board.is_some() => quoted(&format!("{name}: {}", column.title)),
            name => quoted(&name),
        }));
        headings.push(quoted(tr!("class-code")));
        headings
    }

    fn csv_fields(&self, row: &PupilRow) -> Vec<String> {
        let finished = quoted(if row.is_finished { tr!("class-yes") } else { tr!("class-no") });
        let mut fields = vec![as_text(&row.name), row.score.to_string(), self.columns.len().to_string(), finished];
        fields.extend((!self.subject.is_pack()).then(|| row.hints.to_string()));
        let misconceptions = row.misconceptions.iter().map(|(it, count)| format!("{} ({count})", it.name()));
        fields.push(quoted(&Vec::from_iter(misconceptions).join(", ")));
        fields.extend(row.answers.iter().map(|answer| quoted(answer.mark.name())));
        fields.push(quoted(&row.code));
        fields
    }
}

fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('"', "\"\""))
}

/// Quotes alone do not stop a spreadsheet from taking a name for a formula, a number or a date. `="007"` does.
fn as_text(name: &str) -> String {
    let is_safe = name.starts_with(char::is_alphabetic)
        && !name.contains(char::is_numeric)
        && !TRUTH_VALUES.iter().any(|word| word.eq_ignore_ascii_case(name));
    if is_safe { quoted(name) } else { quoted(&format!("={}", quoted(name))) }
}
