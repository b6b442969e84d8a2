//! What a worksheet can ask of a set's problems, each with its answer.

use vivarium_core::{Edges, Grid, Rule};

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
        ["Mark the changes", "Count neighbours", "Draw generations", "Build a still life"][self as usize]
    }

    /// Returns whether the task has problems under a rule. Some rules have no small still life to build.
    pub fn suits(self, rule: Rule) -> bool {
        self != Self::BuildStillLife || StillLifes::under(rule).is_some()
    }

    pub(super) fn instructions(self) -> &'static str {
        match self {
            Self::MarkChanges => {
                "All cells change at the same moment. Draw a <b>circle</b> in each cell that will be born, and an \
                 <b>X</b> on each that will die."
            }
            Self::CountNeighbours => {
                "In each cell with a <b>heavy frame</b>, write how many of its neighbours are alive."
            }
            Self::DrawGenerations => {
                "All cells change at the same moment. <b>Shade</b> the cells that are alive in each of the next three \
                 generations. A board can end up empty."
            }
            Self::BuildStillLife => {
                "A still life never changes: no cell dies, and none is born. <b>Shade</b> more cells to turn each \
                 shape into one."
            }
        }
    }

    pub(super) fn key_note(self) -> &'static str {
        match self {
            Self::MarkChanges => "The marks, and the generation that follows.",
            Self::CountNeighbours => "The number of live neighbours of each framed cell.",
            Self::DrawGenerations => "The start, and the next three generations.",
            Self::BuildStillLife => "The circles show one way. Any other that makes a still life is right too.",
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
            let note = if problem.board().edges() == Edges::Wrapped { "wrapped edges" } else { "" };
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
    let (marks, next) = (Drawing::of(problem.board()).marked(problem.changes()), &generations(problem)[0]);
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
        note: if missing.population() == 1 { "add 1 cell" } else { "add 1 or 2 cells" },
        question: Drawing::of(board).labelled().svg(QUESTION_CELL),
        answer: Drawing::of(board).marked(missing).svg(KEY_CELL),
    }
}
