//! Guided challenges: what they ask, and what counts as an answer. `docs/challenge-packs.md` has the format.

mod built_in;
mod circuit;
mod form;
mod grade;
mod guess;
mod link;
mod link_dictionary;
mod pack;
pub(crate) mod picture;
mod run;
mod shape;
mod shot;
mod task;
mod typo;
mod writing;

use vivarium_core::{Automaton, Cell, Grid, Lattice, Rule, Stamp};
use vivarium_i18n::tr;

pub use built_in::translatable;
pub use circuit::{Case, CaseResult, Input, Output, Port};
pub use grade::Verdict;
pub use pack::{Chapter, Pack, PackError};
pub use shot::Shot;
pub use task::{Answer, AnswerKind, Fate, Task};
pub(crate) use {
    circuit::MOST_PORTS,
    form::{ChallengeText, is_plain, keeps_empty, library_name},
    pack::{ChapterText, PackText},
    run::MOST_GENERATIONS,
    shot::ShotFault,
    writing::quoted,
};

#[derive(Clone, Debug)]
pub struct Challenge {
    pub id: String,
    pub title: String,
    /// The idea that it teaches. It can be empty.
    pub lesson: String,
    /// What the player is asked to do.
    pub goal: String,
    pub hints: Vec<String>,
    pub task: Task,
    pub rule: Automaton,
    /// The one state that the player draws.
    pub draws: u8,
    pub board: Grid,
    /// A mask that is alive where the player may change the board.
    pub open: Grid,
    /// The most cells that may be changed.
    pub budget: Option<u32>,
    /// The names of the library's worlds that are offered as stamps.
    pub stamps: Vec<String>,
    /// Whether the board may be run before a question is answered. What is built can always be run.
    pub experiment: bool,
    pub avoid_edges: bool,
    /// Whether the rule card is shown by default.
    pub rule_card: bool,
    /// Whether a picture of the solution is shown, for the player to copy.
    pub show_solution: bool,
    /// Whether the player only aims the one stamp, which is a spaceship. See [`Challenge::shot_at`].
    pub fire: bool,
    /// The name of the stamp that the player's solution becomes.
    pub part: Option<String>,
    /// The ids of the earlier challenges whose parts are offered.
    pub parts: Vec<String>,
    pub solution: Answer,
    shots: Vec<Shot>,
    /// Each phase of the shape to make, if that is the task.
    phases: Vec<Stamp>,
    /// The width of the empty border around the picture. Columns and rows are counted in the picture.
    pub(crate) margin: i64,
    /// The line of the pack's text that the challenge is on.
    line: usize,
}

impl Challenge {
    /// Returns the rule, if it is a birth/survival rule.
    pub fn simple_rule(&self) -> Option<Rule> {
        self.rule.life_like()
    }

    /// Returns the board with the open ones of the clicked cells changed, and a circuit's inputs set for a case.
    pub fn built(&self, clicked: &Grid, case: usize) -> Grid {
        let mut start = self.changed_by(clicked);
        self.set_inputs(&mut start, case);
        start
    }

    /// The reverse of [`Challenge::built`]: returns a mask of the open cells that differ from the board.
    pub fn changes_in(&self, start: &Grid) -> Grid {
        let mut changes = Grid::new(self.board.size(), self.board.edges());
        self.open.live_cells().for_each(|cell| changes.set(cell, start.state(cell) != self.board.state(cell)));
        changes
    }

    /// Returns the part that an answer makes: every live cell in the rectangle around the open ones.
    pub fn part_from(&self, answer: &Answer) -> Option<Stamp> {
        let frame = self.open.live_bounds().filter(|_| self.part.is_some() && matches!(answer, Answer::Cells(_)))?;
        let built = self.changed_by(&self.clicked_in(answer));
        let cells = built.live_cells().filter(|&cell| frame.contains(cell)).map(|cell| (cell, built.state(cell)));
        Some(Stamp::of_cells(cells, Lattice::Square).0).filter(|part| !part.cells().is_empty())
    }

    /// Makes the answer in which the live cells of `clicked` are the ones clicked.
    pub fn answer_of(&self, clicked: &Grid) -> Answer {
        let counted_from_one = |at: i64| (at - self.margin + 1) as i16;
        Answer::Cells(clicked.live_cells().map(|cell| (counted_from_one(cell.x), counted_from_one(cell.y))).collect())
    }

    /// The reverse of [`Challenge::answer_of`].
    pub fn clicked_in(&self, answer: &Answer) -> Grid {
        let mut clicked = Grid::new(self.board.size(), self.board.edges());
        answer.cells().iter().for_each(|&(column, row)| clicked.set(self.cell_at(column, row), true));
        clicked
    }

    /// Returns the fewest cells that a solution is known to take, if the player chooses the cells.
    pub fn best_known(&self) -> Option<usize> {
        (self.task.answer_kind() == AnswerKind::Build && !self.fire).then(|| self.solution.cells().len())
    }

    pub fn matches_best(&self, answer: &Answer) -> bool {
        self.best_known().is_some_and(|best| answer.cells().len() <= best)
    }

    /// Returns the cells that the task points at: the one to count around, a parent's child, or the patch to hit.
    pub fn target(&self) -> Grid {
        let mut target = Grid::new(self.board.size(), self.board.edges());
        match self.task {
            Task::Count { column, row } => target.set(self.cell_at(column, row), true),
            Task::Parent { target: ref rows, .. } => {
                for (cell, state) in picture::states_in(rows, self.draws) {
                    target.set_state(self.cell_at(cell.x + 1, cell.y + 1), state);
                }
            }
            Task::Hit { column, row, width, height, .. } => {
                let corner = self.cell_at(column, row);
                let columns = corner.x..corner.x + i64::from(width);
                let rows = corner.y..corner.y + i64::from(height);
                target = super::grid_where(&target, |cell| columns.contains(&cell.x) && rows.contains(&cell.y));
            }
            _ => {}
        }
        target
    }

    /// Returns the generation that a question is about, if it is about one.
    pub fn generation_asked(&self) -> Option<u32> {
        match (&self.task, &self.solution) {
            (Task::Growth { generations }, _) => Some(*generations),
            (Task::Lifespan, Answer::Number(end)) => u32::try_from(*end).ok(),
            _ => None,
        }
    }

    /// Checks that the stored solution passes and can be given, and that doing nothing fails.
    pub fn verify(&self) -> Result<(), PackError> {
        let verdict = self.grade(&self.solution);
        if !verdict.passed {
            Err(self.error(tr!("packfile-solution-fails", verdict = verdict.words)))
        } else if self.passes(&Answer::NO_CELLS) {
            Err(self.error(tr!("packfile-solved-by-nothing").into()))
        } else if !self.can_be_given(&self.solution) {
            let shot = self.shots.iter().map(|shot| self.answer_of(&shot.cells)).find(|it| self.passes(it));
            Err(self.error(match shot {
                Some(shot) => tr!("packfile-not-a-shot", shot = format!("{shot:?}")),
                None => tr!("packfile-no-shot-passes").into(),
            }))
        } else {
            Ok(())
        }
    }

    pub(crate) fn accepts(&self, answer: &Answer) -> bool {
        self.can_be_given(answer) && self.passes(answer)
    }

    /// Returns whether a player can give an answer, which in an aim-and-fire puzzle must be a shot.
    fn can_be_given(&self, answer: &Answer) -> bool {
        let clicked = self.clicked_in(answer);
        !self.fire || self.shots.iter().any(|shot| shot.cells == clicked)
    }

    fn changed_by(&self, clicked: &Grid) -> Grid {
        let mut board = self.board.clone();
        for cell in clicked.live_cells().filter(|&cell| self.open.get(cell)) {
            board.set_state(cell, if self.board.get(cell) { 0 } else { self.draws });
        }
        board
    }

    fn error(&self, cause: String) -> PackError {
        PackError { line: Some(self.line), cause: tr!("packfile-in-challenge", id = self.id, cause) }
    }

    fn cell_at(&self, column: impl Into<i64>, row: impl Into<i64>) -> Cell {
        Cell::new(self.margin + column.into() - 1, self.margin + row.into() - 1)
    }
}

pub(crate) fn require(holds: bool, otherwise: &str) -> Result<(), String> {
    if holds { Ok(()) } else { Err(otherwise.into()) }
}
