//! A class's table on paper.

use vivarium_i18n::tr;

use super::{drawing::Drawing, escaped, page, sheet};
use crate::{ClassTable, Column, Mark, PupilRow};

/// A longer table is printed in parts, and without the columns that nobody has answered.
const MOST_COLUMNS: usize = 12;
const CELL_SIZE: f64 = 4.2;

impl ClassTable {
    pub fn page(&self) -> String {
        let is_shown = |&index: &usize| self.columns.len() <= MOST_COLUMNS || self.columns[index].answered > 0;
        let shown = Vec::from_iter((0..self.columns.len()).filter(is_shown));
        let mut body = format!("<p>{}</p>\n", escaped(&self.summary()));
        for part in 0..shown.len().div_ceil(MOST_COLUMNS).max(1) {
            body += &self.marks_table(&shown[part * MOST_COLUMNS..shown.len().min((part + 1) * MOST_COLUMNS)]);
        }
        let legend = Mark::ALL.map(|mark| format!("{}&nbsp;{}", sign(mark), mark.name())).join(" &emsp;");
        body += &format!("<p class=\"how\">{legend} &emsp;*&nbsp;{}</p>\n", tr!("class-hard-legend"));
        body += &self.misconception_list();
        body += &self.questions(Vec::from_iter(shown.iter().map(|&index| &self.columns[index])));
        let beside = format!("<p>{}</p>", escaped(&self.title));
        page(&tr!("class-page-title", title = self.title), &sheet("sheet", tr!("class-heading"), &beside, &body))
    }

    fn marks_table(&self, columns: &[usize]) -> String {
        let cells = |tag: &str, text: &dyn Fn(usize) -> String| {
            String::from_iter(columns.iter().map(|&index| format!("<{tag}>{}</{tag}>", text(index))))
        };
        let row = |row: &PupilRow| {
            let finished = if row.is_finished { tr!("class-yes") } else { tr!("class-no") };
            let marks = cells("td", &|index| sign(row.answers[index].mark).into());
            format!("<tr><th>{}</th><td>{}</td><td>{finished}</td>{marks}</tr>\n", name_of(row), row.score)
        };
        format!(
            "<table class=\"class\">\n<thead><tr><th>{}</th><th>{}</th><th>{}</th>{}</tr></thead>\n<tbody>\n{}\
             <tr><th colspan=\"3\"><b>{}</b></th>{}</tr></tbody></table>\n",
            tr!("class-name"),
            tr!("class-score"),
            tr!("class-finished"),
            cells("th", &|index| heading(&self.columns[index])),
            String::from_iter(self.rows.iter().map(row)),
            Mark::Right.name(),
            cells("td", &|index| format!("<b>{}</b>", self.columns[index].right))
        )
    }

    /// Names the pupils who showed each misconception, and where.
    fn misconception_list(&self) -> String {
        let items = self.misconceptions().into_iter().map(|(misconception, rows)| {
            let pupil = |row: &PupilRow| {
                let shown_in =
                    row.answers.iter().zip(&self.columns).filter(|it| it.0.misconception == Some(misconception));
                format!("{} ({})", name_of(row), Vec::from_iter(shown_in.map(|it| it.1.heading.as_str())).join(", "))
            };
            format!(
                "<p><b>{}.</b> {}</p>\n",
                misconception.name(),
                Vec::from_iter(rows.into_iter().map(pupil)).join(", ")
            )
        });
        section(tr!("class-misconceptions"), &String::from_iter(items))
    }

    /// Lists a pack's titles, or draws a set's hard problems to go over.
    fn questions(&self, columns: Vec<&Column>) -> String {
        if self.subject.is_pack() {
            let titles = columns.iter().filter(|column| column.board.is_some());
            let titles =
                titles.map(|column| format!("<b>{}</b>&nbsp;{} &emsp;", heading(column), escaped(&column.title)));
            return section(tr!("class-challenges"), &String::from_iter(titles));
        }
        let figure = |column: &&Column| {
            let ((board, _), solution) =
                column.board.as_ref().zip(column.solution.as_ref()).filter(|_| column.is_hard)?;
            let drawing = Drawing::of(board).labelled().with_far_side().marked(solution).svg(CELL_SIZE);
            Some(format!("<figure><figcaption>{}</figcaption>{drawing}</figure>\n", column.heading))
        };
        section(tr!("class-hard-problems"), &String::from_iter(columns.iter().filter_map(figure)))
    }
}

fn section(heading: &str, body: &str) -> String {
    if body.is_empty() { String::new() } else { format!("<h2>{heading}</h2>\n<div>{body}</div>\n") }
}

fn heading(column: &Column) -> String {
    format!("{}{}", column.heading, if column.is_hard { "*" } else { "" })
}

/// Isolates the name, so that one written from right to left does not reorder its neighbours.
fn name_of(row: &PupilRow) -> String {
    format!("<bdi>{}</bdi>", escaped(&row.name))
}

fn sign(mark: Mark) -> &'static str {
    ["✓", "(✓)", "✗", "–"][mark as usize]
}
