//! The worked example at the top of a worksheet.

use vivarium_core::{Cell, Rule, Stamp};
use vivarium_i18n::tr;

use super::drawing::{Drawing, sequence};
use super::still_lifes::{StillLifes, Unfinished};
use super::tasks::{GENERATIONS_DRAWN, PaperTask, generations};
use crate::{Explanation, Level, Prediction, ProblemSet, dice::StableRng, difference, problem::Generator};

const CANDIDATES: usize = 100;
const CELL_SIZE: f64 = 4.2;

/// Returns a small problem that gives none of the others away, with a birth, a death and a survivor if it can.
pub(super) fn example_problem(rule: Rule, problems: &[Prediction]) -> Option<Prediction> {
    let generator = Generator::of_level(rule, Level::SmallShapes)?;
    let mut dice = StableRng::new(0);
    let shapes = Vec::from_iter(problems.iter().map(|problem| Stamp::of_grid(problem.board())));
    let candidates = (0..CANDIDATES).map(|_| generator.problem(&mut dice));
    candidates.max_by_key(|it| (!shapes.contains(&Stamp::of_grid(it.board())), telling_cells(it).len()))
}

/// Returns a cell that is born, one that dies and one that lives on, of those that there are.
fn telling_cells(problem: &Prediction) -> Vec<Explanation> {
    let first = |case| problem.explanations().find(|cell| (cell.alive, problem.changes().get(cell.cell)) == case);
    [(false, true), (true, true), (true, false)].into_iter().filter_map(first).collect()
}

/// Returns the pictures and the words that show how a task is done on a problem.
pub(super) fn worked_example(task: PaperTask, problem: &Prediction) -> (String, String) {
    let (board, cells) = (problem.board(), telling_cells(problem));
    let counts = Drawing::of(board).labelled().numbered(cells.iter().map(|it| (it.cell, it.count)));
    let reasons = String::from_iter(cells.iter().map(|it| line(it.cell, it.words())));
    match task {
        PaperTask::CountNeighbours => {
            let count = |it: &Explanation| {
                let state = if it.alive { "alive" } else { "dead" };
                line(it.cell, tr!("paper-example-count", count = it.count, state))
            };
            (counts.framed(cells.iter().map(|it| it.cell)).svg(CELL_SIZE), cells.iter().map(count).collect())
        }
        PaperTask::DrawGenerations => {
            let later = generations(problem).into_iter().take(GENERATIONS_DRAWN - 1);
            let later = later.map(|grid| Drawing::of(&grid).svg(CELL_SIZE));
            (sequence([counts.svg(CELL_SIZE)].into_iter().chain(later)), reasons)
        }
        _ => (sequence([counts.svg(CELL_SIZE), Drawing::of(board).marked(problem.changes()).svg(CELL_SIZE)]), reasons),
    }
}

/// Returns the pictures and the words for finishing a still life, if possible one that the set does not ask for.
pub(super) fn still_life_example(set: ProblemSet) -> Option<(String, String)> {
    let all = StillLifes::under(set.rule())?;
    let whole = |it: &Unfinished| difference(&it.board, &it.missing);
    let asked = Vec::from_iter(all.unfinished(set.seed(), set.count()).iter().map(whole));
    let candidates = all.unfinished(0, CANDIDATES).into_iter();
    let example = candidates.min_by_key(|it| (it.missing.population(), asked.contains(&whole(it))))?;
    let problem = Prediction::new(example.board.clone(), set.rule());
    let unsettled = problem.explanations().find(|it| problem.changes().get(it.cell))?;
    let words = [
        line(unsettled.cell, tr!("paper-example-unsettled", reason = unsettled.words())),
        line(example.missing.live_cells().next()?, tr!("paper-example-shade").into()),
    ];
    let before = Drawing::of(&example.board).labelled().numbered([(unsettled.cell, unsettled.count)]);
    Some((sequence([before.svg(CELL_SIZE), Drawing::of(&whole(&example)).svg(CELL_SIZE)]), words.concat()))
}

fn line(Cell { x, y }: Cell, words: String) -> String {
    format!("<p><b>{}</b> {words}</p>", tr!("paper-example-cell", column = x + 1, row = y + 1))
}
