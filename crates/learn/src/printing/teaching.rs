//! The teacher's notes on paper.

use vivarium_core::Rule;
use vivarium_i18n::tr;

use super::{escaped, page, rule_list, sheet};
use crate::{ChapterNotes, teaching_notes};

pub fn teaching_page() -> String {
    let items = |lines: &[&str]| String::from_iter(lines.iter().map(|line| format!("<li>{}</li>", escaped(line))));
    let chapter = |(notes, number): (&ChapterNotes, u32)| {
        format!(
            "<article class=\"notes\"><h2>{number}. {} <small>{}</small></h2><p>{}</p>\
             <h3>{}</h3><ul>{}</ul><h3>{}</h3><ul>{}</ul></article>\n",
            escaped(&notes.title),
            notes.ages,
            escaped(notes.aim),
            tr!("teach-outline"),
            items(&notes.outline),
            tr!("teach-mistakes"),
            items(&notes.mistakes)
        )
    };
    let chapters = String::from_iter(teaching_notes().iter().zip(1..).map(chapter));
    let (life, advice) = (tr!("teach-life"), tr!("teach-advice"));
    let body = format!("<p>{life}</p>\n{}<p>{advice}</p>\n{chapters}", rule_list(Rule::LIFE));
    page(tr!("teach-heading"), &sheet("sheet", tr!("teach-heading"), "", &body))
}
