//! A pupil's result for a set.

use vivarium_core::Rule;
use vivarium_i18n::tr;

use super::{escaped, page, rule_title, sheet};
use crate::{Report, SetRun};

pub fn result_page(run: &SetRun) -> String {
    let (set, rule, name) = (run.key.set, run.key.set.rule(), escaped(run.name.trim()));
    let rows = run.mistakes().into_iter().map(|(skill, count)| {
        format!("<tr><th>{}</th><td>{}</td><td>{count}</td></tr>\n", skill.name(rule), skill.statement(rule))
    });
    let mut subject = set.to_string();
    if rule != Rule::LIFE {
        subject = tr!("set-under-rule", set = subject, rule = rule_title(rule));
    }
    let gaps = run.gaps().map(|gaps| format!(" {gaps}.")).unwrap_or_default();
    let body = format!(
        "<p class=\"blank\">{}</p>\n<h2>{}</h2>\n<p>{} {}{gaps}</p>\n\
         <table class=\"result\">\n<tr><th>{}</th><th></th><th>{}</th></tr>\n{}</table>\n<p>{}</p>",
        tr!("paper-result-name", name),
        tr!("paper-result-score", score = run.score(), count = set.count()),
        SetRun::SCORING,
        tr!("paper-result-hints", hints = run.hints()),
        tr!("paper-result-rule"),
        tr!("paper-result-wrong-cells"),
        String::from_iter(rows),
        tr!("paper-result-code", code = Report::of_run(run).code())
    );
    let beside = format!("<p>{}</p>", tr!("set-title", set = subject));
    page(
        &tr!("paper-result-title", set = set.to_string()),
        &sheet("sheet", tr!("paper-result-heading"), &beside, &body),
    )
}
