//! Writes worksheets, challenges, results and teaching notes as HTML pages that need no other file.

mod challenges;
mod class;
mod drawing;
mod example;
mod result;
mod still_lifes;
mod tasks;
mod teaching;
mod worksheet;

use vivarium_core::{Cell, Grid, Rule};
use vivarium_i18n::{Language, tr};

pub use challenges::challenges_page;
pub use result::result_page;
pub use tasks::PaperTask;
pub use teaching::teaching_page;
pub use worksheet::worksheet_page;

use crate::Skill;

/// Returns each row of a grid as a string of `.` and `O`.
pub fn picture_rows(grid: &Grid) -> Vec<String> {
    let row = |y| (0..grid.size().width().into()).map(|x| if grid.get(Cell::new(x, y)) { 'O' } else { '.' }).collect();
    (0..grid.size().height().into()).map(row).collect()
}

fn page(title: &str, body: &str) -> String {
    let title = escaped(title);
    let language = Language::current().code();
    let style = vivarium_assets::PRINT_STYLE;
    format!(
        "<!doctype html>\n<html lang=\"{language}\">\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width\">\n<title>{title}</title>\n\
         <style>\n{style}</style>\n{body}\n</html>\n"
    )
}

/// Starts a new sheet of paper. `beside` is the markup that goes beside its heading.
fn sheet(class: &str, heading: &str, beside: &str, body: &str) -> String {
    format!("<section class=\"{class}\">\n<header><h1>{heading}</h1>{beside}</header>\n{body}</section>\n")
}

fn key_sheet(subject: &str, body: &str) -> String {
    sheet("sheet key", tr!("paper-answer-key"), &format!("<p>{subject}</p>"), body)
}

fn name_blank() -> String {
    format!("<p class=\"blank\">{}</p>", tr!("paper-name"))
}

/// Lists what a rule does to live cells, and when a cell is born.
fn rule_list(rule: Rule) -> String {
    let has_births = Skill::all(rule).contains(&Skill::Birth);
    let is_listed = |skill: &Skill| *skill != Skill::Wrapping && (*skill != Skill::NoBirth || !has_births);
    let item = |skill: Skill| format!("<li><b>{}.</b> {}</li>", skill.name(rule), skill.statement(rule));
    format!("<ul>{}</ul>\n", String::from_iter(Skill::all(rule).into_iter().filter(is_listed).map(item)))
}

/// Returns a rule's notation, with its name if it has one.
fn rule_title(rule: Rule) -> String {
    rule.name().map_or_else(|| rule.to_string(), |name| format!("{} ({rule})", escaped(name)))
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
