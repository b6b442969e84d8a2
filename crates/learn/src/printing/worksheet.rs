//! A problem set on paper: a sheet for each task, and then the key.

use vivarium_core::{Edges, Rule};

use super::example::{example_problem, still_life_example, worked_example};
use super::tasks::{Figure, PaperTask};
use super::{page, rule_list, rule_title};
use crate::{ProblemSet, Skill};

/// Writes each of the tasks once. With none given, the task is to mark the changes.
pub fn worksheet_page(set: ProblemSet, tasks: &[PaperTask]) -> String {
    let (rule, problems) = (set.rule(), set.problems());
    let example = example_problem(rule, &problems);
    let wraps = problems.iter().any(|problem| problem.board().edges() == Edges::Wrapped);
    let is_chosen = |task: &PaperTask| tasks.contains(task) || tasks.is_empty() && *task == PaperTask::MarkChanges;
    let (mut sheets, mut key) = (String::new(), String::new());
    for task in PaperTask::ALL.into_iter().filter(is_chosen) {
        let (name, figures) = (task.name(), task.figures(set, &problems));
        sheets += &format!(
            "<section class=\"sheet\">\n<header><h1>{name}</h1><p class=\"blank\">Name</p><p>Set {set}</p></header>\n"
        );
        if figures.is_empty() {
            sheets += &format!("<p>Under {}, there is no small still life to build.</p></section>\n", rule_title(rule));
            continue;
        }
        let example = match task {
            PaperTask::BuildStillLife => still_life_example(set),
            _ => example.as_ref().map(|problem| worked_example(task, problem)),
        };
        sheets += &introduction(task, rule, wraps);
        sheets.extend(example.map(|(pictures, words)| {
            format!("<aside><div><h2>Worked example</h2>{pictures}</div><div>{words}</div></aside>\n")
        }));
        sheets += &(numbered(&figures, |it| &it.question) + "</section>\n");
        key += &format!("<h2>{name} <small>{}</small></h2>\n{}", task.key_note(), numbered(&figures, |it| &it.answer));
    }
    if !key.is_empty() {
        sheets += &format!(
            "<section class=\"sheet key\">\n<header><h1>Answer key</h1><p>Set {set}</p></header>\n{key}</section>"
        );
    }
    page(&format!("Game of Life worksheet {set}"), &sheets)
}

fn introduction(task: PaperTask, rule: Rule, wraps: bool) -> String {
    let mut words = format!("Shaded cells are alive, and every cell has eight neighbours. {}", task.instructions());
    if wraps && task != PaperTask::BuildStillLife {
        words += &format!(" {} They are drawn again, faintly, round the board.", Skill::Wrapping.statement(rule));
    }
    if task == PaperTask::CountNeighbours {
        return format!("<p>{words}</p>\n");
    }
    if rule != Rule::LIFE {
        words += &format!(" <b>The rule here is {}.</b>", rule_title(rule));
    }
    format!("<p>{words}</p>\n{}", rule_list(rule))
}

fn numbered(figures: &[Figure], drawing: fn(&Figure) -> &str) -> String {
    let figure = |(it, number): (&Figure, u32)| {
        format!("<figure><figcaption>{number} <small>{}</small></figcaption>{}</figure>\n", it.note, drawing(it))
    };
    format!("<div class=\"problems\">\n{}</div>", String::from_iter(figures.iter().zip(1..).map(figure)))
}
