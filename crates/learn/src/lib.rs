//! The quiz, the challenges and the worksheets that teach Life and the rules like it.
//!
//! This crate serves Vivarium's own programs and changes with them. The formats that it reads and stores are stable.
#![allow(missing_docs)]

mod challenge;
mod daily;
mod dice;
mod draft;
mod explain;
mod level;
mod mastery;
mod misconception;
mod pitch;
mod prediction;
mod printing;
mod problem;
mod problem_set;
mod quiz;
mod results;
mod set_run;
mod skill;
mod teaching;
mod work;

pub use challenge::{
    Answer, AnswerKind, Case, CaseResult, Challenge, Chapter, Fate, Input, Output, Pack, PackError, Port, Shot, Task,
    Verdict, translatable,
};
pub use daily::{Date, DateError, daily_pack};
pub use draft::{
    ChallengeDraft, ChapterDraft, DraftLayer, PackDraft, Setting, SettingKey, Status, TaskKind, Unfinished,
};
pub use explain::Explanation;
pub use level::Level;
pub use mastery::{Mastery, Outcome};
pub use misconception::Misconception;
pub use pitch::{Pitch, SetEdges};
pub use prediction::{Mistake, Prediction};
pub use printing::{PaperTask, challenges_page, picture_rows, result_page, teaching_page, worksheet_page};
pub use problem::check_rule;
pub use problem_set::{ProblemSet, SetError};
pub use quiz::Quiz;
pub use results::{
    ClassTable, Column, Damaged, Found, Mark, PupilAnswer, PupilRow, Report, Subject, Tries, progress_summary,
};
pub use set_run::{RunKey, SetRun};
pub use skill::{Skill, SkillSet};
pub use teaching::{ChapterNotes, teaching_notes};
pub use work::{Move, ProblemWork};

use vivarium_core::{Cell, Engine, Grid, Region, Rule, Size};
use vivarium_i18n::Catalogue;

static MESSAGES: Catalogue =
    Catalogue::new(concat!(include_str!("../locales/challenges.ftl"), include_str!("../locales/quiz.ftl")));

pub fn next_generation(grid: &Grid, rule: Rule) -> Grid {
    let mut next = grid.clone();
    Engine::new(1).advance(&mut next, rule, 1);
    next
}

/// Iterates over every cell of a grid, row by row.
pub fn every_cell(size: Size) -> impl Iterator<Item = Cell> {
    Region::of(size).cells()
}

/// Returns a grid with the size and edges of `like` that is alive where `test` holds.
fn grid_where(like: &Grid, test: impl Fn(Cell) -> bool) -> Grid {
    let mut grid = Grid::new(like.size(), like.edges());
    every_cell(like.size()).for_each(|cell| grid.set(cell, test(cell)));
    grid
}

/// Returns a grid that is alive where the two grids differ.
pub fn difference(a: &Grid, b: &Grid) -> Grid {
    grid_where(a, |cell| a.get(cell) != b.get(cell))
}
