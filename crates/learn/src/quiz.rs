//! One problem of Master the Rules, from its first mark to its right answer.

use serde::{Deserialize, Serialize};
use vivarium_core::{Cell, Edges, Grid, Rule, Size};
use vivarium_i18n::tr;

use crate::{Move, Prediction, ProblemWork, difference, work::CellList};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "StoredQuiz", into = "StoredQuiz")]
pub struct Quiz {
    pub prediction: Prediction,
    /// The number of generations since the problem as it was first set.
    pub generation: u32,
    work: ProblemWork,
}

impl Quiz {
    /// From this hint on, each hint points at a cell.
    pub(super) const REVEALING_HINT: u32 = 3;

    pub fn new(prediction: Prediction) -> Self {
        Self::resumed(prediction, ProblemWork::default())
    }

    pub fn resumed(mut prediction: Prediction, work: ProblemWork) -> Self {
        if let Some(checked) = &work.checked {
            prediction.check(&checked.on(prediction.board()));
        }
        Self { prediction, generation: 0, work }
    }

    pub fn work(&self) -> &ProblemWork {
        &self.work
    }

    pub fn is_solved(&self) -> bool {
        self.work.is_solved()
    }

    /// Returns the board to show: the problem, or the next generation once it is solved.
    pub fn shown(&self) -> Grid {
        let board = self.prediction.board();
        if self.is_solved() { difference(board, self.prediction.changes()) } else { board.clone() }
    }

    /// Returns the marks to draw over the board that is [shown](Quiz::shown).
    pub fn marks(&self) -> Grid {
        let board = self.prediction.board();
        if self.is_solved() { Grid::new(board.size(), board.edges()) } else { self.work.marks.on(board) }
    }

    pub fn play(&mut self, played: Move, marks: &Grid) {
        self.work.play(&self.prediction, played, marks);
        if played == Move::Check {
            self.prediction.check(marks);
        }
    }

    /// Returns the problem of predicting the following generation, unless nothing will ever change again.
    pub fn onward(&self) -> Option<Self> {
        let next = Self {
            generation: self.generation.saturating_add(1),
            ..Self::new(Prediction::new(self.shown(), self.prediction.rule()))
        };
        (self.is_solved() && next.prediction.changes().population() > 0).then_some(next)
    }

    pub fn shows_counts(&self) -> bool {
        self.work.hints >= 2 && !self.is_solved()
    }

    /// Returns the cell that the last hint explains.
    pub fn pointed(&self) -> Option<Cell> {
        self.work.pointed.cells().next()
    }

    /// Returns the hints so far: how many cells change, then each cell's count. Later ones [point](Quiz::pointed).
    pub fn hints(&self) -> Vec<String> {
        let (board, changes) = (self.prediction.board(), self.prediction.changes());
        let deaths = changes.live_cells().filter(|&cell| board.get(cell)).count() as u64;
        let mut hints = vec![
            tr!("quiz-hint-changes", births = changes.population() - deaths, deaths),
            tr!("quiz-hint-counts").into(),
        ];
        hints.truncate(self.work.hints as usize);
        if self.work.hints >= Self::REVEALING_HINT && self.pointed().is_none() && self.marks() == *changes {
            hints.push(tr!("quiz-hint-ready").into());
        }
        hints
    }
}

#[derive(Serialize, Deserialize)]
struct StoredQuiz {
    #[serde(default)]
    rule: Rule,
    size: (u8, u8),
    wrapped: bool,
    alive: CellList,
    generation: u32,
    work: ProblemWork,
}

impl From<Quiz> for StoredQuiz {
    fn from(Quiz { prediction, generation, work }: Quiz) -> Self {
        let board = prediction.board();
        let size = (board.size().width() as u8, board.size().height() as u8);
        let wrapped = board.edges() == Edges::Wrapped;
        Self { rule: prediction.rule(), size, wrapped, alive: CellList::of(board.live_cells()), generation, work }
    }
}

impl From<StoredQuiz> for Quiz {
    fn from(StoredQuiz { rule, size: (width, height), wrapped, alive, generation, work }: StoredQuiz) -> Self {
        let edges = if wrapped { Edges::Wrapped } else { Edges::Finite };
        let board = alive.on(&Grid::new(Size::clamped(width.into(), height.into()), edges));
        Self { generation, ..Self::resumed(Prediction::new(board, rule), work) }
    }
}
