//! A problem set on paper: a sheet for each task, and then the key.

use vivarium_core::{Edges, Rule};
use vivarium_i18n::tr;

use super::example::{example_problem, still_life_example, worked_example};
use super::tasks::{Figure, PaperTask};
use super::{key_sheet, name_blank, page, rule_list, rule_title, sheet};
use crate::{ProblemSet, Skill};

/// Writes each of the tasks once. With none given, the task is to mark the changes.
pub fn worksheet_page(set: ProblemSet, tasks: &[PaperTask]) -> String {
    let (rule, problems) = (set.rule(), set.problems());
    let example = example_problem(rule, &problems);
    let wraps = problems.iter().any(|problem| problem.board().edges() == Edges::Wrapped);
    let is_chosen = |task: &PaperTask| tasks.contains(task) || tasks.is_empty() && *task == PaperTask::MarkChanges;
    let (mut sheets, mut key) = (String::new(), String::new());
    let set_name = tr!("set-title", set = set.to_string());
    let beside = format!("{}<p>{set_name}</p>", name_blank());
    for task in PaperTask::ALL.into_iter().filter(is_chosen) {
        let (name, figures) = (task.name(), task.figures(set, &problems));
        if figures.is_empty() {
            let words = tr!("paper-no-still-life", rule = rule_title(rule));
            sheets += &sheet("sheet", name, &beside, &format!("<p>{words}</p>"));
            continue;
        }
        let example = match task {
            PaperTask::BuildStillLife => still_life_example(set),
            _ => example.as_ref().map(|problem| worked_example(task, problem)),
        };
        let mut body = introduction(task, rule, wraps);
        body.extend(example.map(|(pictures, words)| {
            format!("<aside><div><h2>{}</h2>{pictures}</div><div>{words}</div></aside>\n", tr!("paper-example"))
        }));
        sheets += &sheet("sheet", name, &beside, &(body + &numbered(&figures, |it| &it.question)));
        key += &format!("<h2>{name} <small>{}</small></h2>\n{}", task.key_note(), numbered(&figures, |it| &it.answer));
    }
    if !key.is_empty() {
        sheets += &key_sheet(&set_name, &key);
    }
    page(&tr!("paper-worksheet-title", set = set.to_string()), &sheets)
}

fn introduction(task: PaperTask, rule: Rule, wraps: bool) -> String {
    let mut words = format!("{} {}", tr!("paper-worksheet-cells"), task.instructions());
    if wraps && task != PaperTask::BuildStillLife {
        words += &format!(" {} {}", Skill::Wrapping.statement(rule), tr!("paper-far-side"));
    }
    if task == PaperTask::CountNeighbours {
        return format!("<p>{words}</p>\n");
    }
    if rule != Rule::LIFE {
        words += &format!(" <b>{}</b>", tr!("paper-rule-here", rule = rule_title(rule)));
    }
    format!("<p>{words}</p>\n{}", rule_list(rule))
}

fn numbered(figures: &[Figure], drawing: fn(&Figure) -> &str) -> String {
    let figure = |(it, number): (&Figure, u32)| {
        format!("<figure><figcaption>{number} <small>{}</small></figcaption>{}</figure>\n", it.note, drawing(it))
    };
    format!("<div class=\"problems\">\n{}</div>", String::from_iter(figures.iter().zip(1..).map(figure)))
}
