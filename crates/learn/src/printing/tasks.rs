//! What a worksheet can ask of a set's problems, each with its answer.

use vivarium_core::{Edges, Grid, Rule};
use vivarium_i18n::tr;

use super::drawing::{Drawing, sequence};
use super::still_lifes::{StillLifes, Unfinished};
use crate::{Explanation, Prediction, ProblemSet, next_generation};

pub(super) const GENERATIONS_DRAWN: usize = 3;
const CELLS_COUNTED: usize = 4;
/// The size of a cell that is written in, and of one in the key, in millimetres.
const QUESTION_CELL: f64 = 5.2;
const KEY_CELL: f64 = 3.4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PaperTask {
    MarkChanges,
    CountNeighbours,
    DrawGenerations,
    BuildStillLife,
}

/// One numbered problem as it is asked, and as the key answers it.
pub(super) struct Figure {
    pub note: &'static str,
    pub question: String,
    pub answer: String,
}

impl PaperTask {
    pub const ALL: [Self; 4] = [Self::MarkChanges, Self::CountNeighbours, Self::DrawGenerations, Self::BuildStillLife];

    pub fn name(self) -> &'static str {
        match self {
            Self::MarkChanges => tr!("paper-mark"),
            Self::CountNeighbours => tr!("paper-count"),
            Self::DrawGenerations => tr!("paper-draw"),
            Self::BuildStillLife => tr!("paper-build"),
        }
    }

    /// Returns whether the task has problems under a rule. Some rules have no small still life to build.
    pub fn suits(self, rule: Rule) -> bool {
        self != Self::BuildStillLife || StillLifes::under(rule).is_some()
    }

    pub(super) fn instructions(self) -> &'static str {
        match self {
            Self::MarkChanges => tr!("paper-mark-instructions"),
            Self::CountNeighbours => tr!("paper-count-instructions"),
            Self::DrawGenerations => tr!("paper-draw-instructions"),
            Self::BuildStillLife => tr!("paper-build-instructions"),
        }
    }

    pub(super) fn key_note(self) -> &'static str {
        match self {
            Self::MarkChanges => tr!("paper-mark-key"),
            Self::CountNeighbours => tr!("paper-count-key"),
            Self::DrawGenerations => tr!("paper-draw-key"),
            Self::BuildStillLife => tr!("paper-build-key"),
        }
    }

    pub(super) fn figures(self, set: ProblemSet, problems: &[Prediction]) -> Vec<Figure> {
        let draw = match self {
            Self::MarkChanges => mark_changes,
            Self::CountNeighbours => count_neighbours,
            Self::DrawGenerations => draw_generations,
            Self::BuildStillLife => {
                let unfinished = StillLifes::under(set.rule()).map(|all| all.unfinished(set.seed(), set.count()));
                return unfinished.iter().flatten().map(build_still_life).collect();
            }
        };
        let figure = |problem: &Prediction| {
            let note = if problem.board().edges() == Edges::Wrapped { tr!("paper-wrapped") } else { "" };
            let (question, answer) = draw(problem);
            Figure { note, question, answer }
        };
        problems.iter().map(figure).collect()
    }
}

fn asked(problem: &Prediction) -> Drawing<'_> {
    Drawing::of(problem.board()).labelled().with_far_side()
}

fn mark_changes(problem: &Prediction) -> (String, String) {
    let marks = Drawing::of(problem.board()).marked(problem.changes());
    let next = &generations(problem)[0];
    (asked(problem).svg(QUESTION_CELL), sequence([marks.svg(KEY_CELL), Drawing::of(next).svg(KEY_CELL)]))
}

/// Asks about cells with different counts, the highest first, and favours those that have to look across an edge.
fn count_neighbours(problem: &Prediction) -> (String, String) {
    let size = problem.board().size();
    let looks_across = |it: &Explanation| it.neighbours.iter().any(|&(place, alive)| alive && !size.contains(place));
    let with_count = |count| {
        let cells = problem.explanations().filter(|it| it.count == count && (count > 0 || it.alive));
        cells.max_by_key(|it| (looks_across(it), it.alive == (count % 2 == 0))).map(|it| (it.cell, count))
    };
    let counts = Vec::from_iter((0..=8).rev().filter_map(with_count).take(CELLS_COUNTED));
    let cells = || counts.iter().map(|&(cell, _)| cell);
    let answer = Drawing::of(problem.board()).framed(cells()).numbered(counts.iter().copied());
    (asked(problem).framed(cells()).svg(QUESTION_CELL), answer.svg(KEY_CELL * 1.25))
}

fn draw_generations(problem: &Prediction) -> (String, String) {
    let (board, cell_size) = (problem.board(), QUESTION_CELL * 0.8);
    let blank = Drawing::of(&Grid::new(board.size(), board.edges())).with_far_side().svg(cell_size);
    let question = [asked(problem).svg(cell_size)].into_iter().chain(vec![blank; GENERATIONS_DRAWN]);
    let answer = [board.clone()].into_iter().chain(generations(problem));
    (sequence(question), sequence(answer.map(|grid| Drawing::of(&grid).svg(KEY_CELL * 0.75))))
}

pub(super) fn generations(problem: &Prediction) -> Vec<Grid> {
    let next = |grid: &Grid| Some(next_generation(grid, problem.rule()));
    std::iter::successors(next(problem.board()), next).take(GENERATIONS_DRAWN).collect()
}

fn build_still_life(Unfinished { board, missing }: &Unfinished) -> Figure {
    Figure {
        note: if missing.population() == 1 { tr!("paper-add-one") } else { tr!("paper-add-two") },
        question: Drawing::of(board).labelled().svg(QUESTION_CELL),
        answer: Drawing::of(board).marked(missing).svg(KEY_CELL),
    }
}
