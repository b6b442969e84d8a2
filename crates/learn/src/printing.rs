//! Writes worksheets and results as HTML pages that need no other file.

use vivarium_core::{Cell, Edges, Grid};

use crate::{Prediction, ProblemSet, SetRun, Skill, difference, every_cell};

/// Returns each row of a grid as a string of `.` and `O`.
pub fn picture_rows(grid: &Grid) -> Vec<String> {
    let row = |y| (0..grid.size().width().into()).map(|x| if grid.get(Cell::new(x, y)) { 'O' } else { '.' }).collect();
    (0..grid.size().height().into()).map(row).collect()
}

pub fn worksheet_page(set: ProblemSet) -> String {
    let problems = set.problems();
    let figures = |draw: &dyn Fn(&Prediction) -> String| -> String {
        let figure = |(problem, number): (&Prediction, u32)| {
            let edges = if problem.board().edges() == Edges::Wrapped { " <small>wrapped edges</small>" } else { "" };
            format!("<figure><figcaption>{number}{edges}</figcaption>{}</figure>\n", draw(problem))
        };
        problems.iter().zip(1..).map(figure).collect()
    };
    let questions = figures(&|problem| drawing(problem.board(), None));
    let answers = figures(&|problem| {
        let next = difference(problem.board(), problem.changes());
        format!("<div>{}<b>&rarr;</b>{}</div>", drawing(problem.board(), Some(problem.changes())), drawing(&next, None))
    });
    let rules: String = [Skill::Loneliness, Skill::Overcrowding, Skill::Survival, Skill::Birth]
        .map(|skill| format!("<li><b>{}.</b> {}</li>", skill.name(set.rule()), skill.statement(set.rule())))
        .concat();
    let wrapping = Skill::Wrapping.statement(set.rule());
    let body = format!(
        "<section class=\"sheet\">\n\
         <header><h1>Master the Rules</h1><p class=\"blank\">Name</p><p>Set {set}</p></header>\n\
         <p>Shaded cells are alive. Every cell has eight neighbours, and all cells change at the same moment. \
         Draw a <b>circle</b> in each cell that will be born, and an <b>X</b> on each that will die. {wrapping}</p>\n\
         <ul>{rules}</ul>\n<div class=\"problems\">\n{questions}</div></section>\n\
         <section class=\"sheet key\">\n<header><h1>Answer key</h1><p>Set {set}</p></header>\n\
         <p>The marks, and the generation that follows.</p>\n<div class=\"problems\">\n{answers}</div></section>"
    );
    page(&format!("Game of Life worksheet {set}"), &body)
}

pub fn result_page(run: &SetRun) -> String {
    let set = run.key.set;
    let rows = run.mistakes().into_iter().map(|(skill, count)| {
        format!(
            "<tr><th>{}</th><td>{}</td><td>{count}</td></tr>\n",
            skill.name(set.rule()),
            skill.statement(set.rule())
        )
    });
    let name = escaped(run.name.trim());
    let gaps = run.gaps().map(|gaps| format!(" {gaps}.")).unwrap_or_default();
    let body = format!(
        "<section class=\"sheet\">\n<header><h1>Master the Rules</h1><p>Set {set}</p></header>\n\
         <p class=\"blank\">Name: {name}</p>\n<h2>Score: {} of {}</h2>\n\
         <p>{} Hints used: {}.{gaps}</p>\n\
         <table>\n<tr><th>Rule</th><th></th><th>Wrong cells</th></tr>\n{}</table></section>",
        run.score(),
        set.count(),
        SetRun::SCORING,
        run.hints(),
        String::from_iter(rows)
    );
    page(&format!("Game of Life result {set}"), &body)
}

fn page(title: &str, body: &str) -> String {
    let style = vivarium_assets::PRINT_STYLE;
    format!(
        "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width\">\n<title>{title}</title>\n\
         <style>\n{style}</style>\n{body}\n</html>\n"
    )
}

/// Draws a grid as SVG, because browsers leave CSS backgrounds out of a print.
fn drawing(grid: &Grid, marks: Option<&Grid>) -> String {
    let (width, height) = (grid.size().width() * 10, grid.size().height() * 10);
    let mut svg = format!("<svg viewBox=\"-1 -1 {} {}\" role=\"img\">", width + 2, height + 2);
    svg += &format!("<title>{}</title>", picture_rows(grid).join(" "));
    for cell in every_cell(grid.size()) {
        let class = if grid.get(cell) { "alive" } else { "dead" };
        svg += &format!(
            "<rect class=\"{class}\" x=\"{}\" y=\"{}\" width=\"10\" height=\"10\"/>",
            cell.x * 10,
            cell.y * 10
        );
    }
    for cell in marks.into_iter().flat_map(Grid::live_cells) {
        let (x, y) = (cell.x * 10 + 5, cell.y * 10 + 5);
        svg += &match grid.get(cell) {
            true => format!("<path class=\"mark\" d=\"M{x} {y}m-3-3l6 6m0-6l-6 6\"/>"),
            false => format!("<circle class=\"mark\" cx=\"{x}\" cy=\"{y}\" r=\"3\"/>"),
        };
    }
    let edges = if grid.edges() == Edges::Wrapped { "seam" } else { "wall" };
    svg + &format!("<rect class=\"{edges}\" width=\"{width}\" height=\"{height}\"/></svg>")
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
