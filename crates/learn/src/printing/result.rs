//! A pupil's result for a set.

use vivarium_core::Rule;

use super::{escaped, page, rule_title};
use crate::SetRun;

pub fn result_page(run: &SetRun) -> String {
    let (set, rule, name) = (run.key.set, run.key.set.rule(), escaped(run.name.trim()));
    let rows = run.mistakes().into_iter().map(|(skill, count)| {
        format!("<tr><th>{}</th><td>{}</td><td>{count}</td></tr>\n", skill.name(rule), skill.statement(rule))
    });
    let under = if rule == Rule::LIFE { String::new() } else { format!(", under {}", rule_title(rule)) };
    let gaps = run.gaps().map(|gaps| format!(" {gaps}.")).unwrap_or_default();
    let body = format!(
        "<section class=\"sheet\">\n<header><h1>Master the Rules</h1><p>Set {set}{under}</p></header>\n\
         <p class=\"blank\">Name: {name}</p>\n<h2>Score: {} of {}</h2>\n\
         <p>{} Hints used: {}.{gaps}</p>\n\
         <table class=\"result\">\n<tr><th>Rule</th><th></th><th>Wrong cells</th></tr>\n{}</table></section>",
        run.score(),
        set.count(),
        SetRun::SCORING,
        run.hints(),
        String::from_iter(rows)
    );
    page(&format!("Game of Life result {set}"), &body)
}
