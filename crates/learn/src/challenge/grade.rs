//! Grades an answer by what its board does, never by its likeness to the stored solution.

use vivarium_core::{Automaton, Cell, Edges, Grid};
use vivarium_i18n::tr;

use super::run::{MOST_GENERATIONS, Run, Stepper, shift_onto, touches_edge};
use super::{Answer, AnswerKind, CaseResult, Challenge, Fate, Task, guess::grade_guess};
use crate::{Explanation, difference, every_cell, grid_where};

/// An eater that would work this many cells away is told which way to go.
const FURTHEST_SHIFT: i64 = 5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub passed: bool,
    pub words: String,
    /// The number of generations to play in order to show the verdict.
    pub watch: u32,
    /// The result of each of a circuit's cases, unless the answer was refused without being run.
    pub cases: Vec<CaseResult>,
}

pub(super) fn pass(watch: u32, words: impl Into<String>) -> Verdict {
    Verdict { passed: true, words: words.into(), watch, cases: Vec::new() }
}

pub(super) fn fail(watch: u32, words: impl Into<String>) -> Verdict {
    Verdict { passed: false, words: words.into(), watch, cases: Vec::new() }
}

impl Challenge {
    /// Grades an answer for the player. An eater that only just misses is told which way to move.
    pub fn grade(&self, answer: &Answer) -> Verdict {
        let verdict = self.grade_as_given(answer);
        let may_be_misplaced =
            matches!(self.task, Task::Eater { .. }) && !self.fire && !verdict.passed && verdict.watch > 0;
        if may_be_misplaced && let Some(way) = self.way_to_pass(&self.clicked_in(answer)) {
            return fail(verdict.watch, tr!("verdict-eater-misplaced", way));
        }
        verdict
    }

    /// Returns whether an answer is right, without the work of finding advice for a wrong one.
    pub fn passes(&self, answer: &Answer) -> bool {
        self.grade_as_given(answer).passed
    }

    fn grade_as_given(&self, answer: &Answer) -> Verdict {
        match (self.task.answer_kind(), answer) {
            (AnswerKind::Neighbours | AnswerKind::Number, Answer::Number(number)) => self.grade_number(*number),
            (AnswerKind::Fate, Answer::Fate(fate)) => self.grade_fate(*fate),
            (AnswerKind::Marks, Answer::Cells(_)) => self.grade_marks(&self.clicked_in(answer)),
            (AnswerKind::Build, Answer::Cells(_)) => self.grade_build(&self.clicked_in(answer)),
            (AnswerKind::Rule, Answer::Rule(guess)) => grade_guess(self.simple_rule().unwrap_or_default(), guess),
            (AnswerKind::Rule, _) => fail(0, tr!("verdict-needs-rule")),
            (AnswerKind::Neighbours | AnswerKind::Number, _) => fail(0, tr!("verdict-needs-number")),
            (AnswerKind::Fate, _) => fail(0, tr!("verdict-needs-fate")),
            (AnswerKind::Marks | AnswerKind::Build, _) => fail(0, tr!("verdict-needs-cells")),
        }
    }

    /// Returns whether the task has an answer, which a question about how a board ends may not.
    pub(crate) fn has_answer(&self) -> bool {
        match self.task {
            Task::Lifespan => Run::of(&self.board, &self.rule).end().is_some(),
            Task::Period | Task::Fate => Run::of(&self.board, &self.rule).cycle().is_some(),
            _ => true,
        }
    }

    fn grade_number(&self, answer: i64) -> Verdict {
        match self.right_number() {
            Ok((right, verdict)) if answer == right => verdict,
            Ok((right, _)) if answer < right => fail(0, tr!("verdict-too-few", answer = answer.to_string())),
            Ok(_) => fail(0, tr!("verdict-too-many", answer = answer.to_string())),
            Err(ending) => fail(0, tr!("verdict-no-answer", ending)),
        }
    }

    /// Returns the number that the question asks for and the verdict on it, or else what the board does instead.
    fn right_number(&self) -> Result<(i64, Verdict), String> {
        if let Task::Count { column, row } = self.task {
            let rule = self.simple_rule().unwrap_or_default();
            let count = Explanation::of(&self.board, self.cell_at(column, row), rule).count;
            return Ok((count.into(), pass(0, tr!("verdict-neighbours", count))));
        }
        let run = Run::of(&self.board, &self.rule);
        match self.task {
            Task::Lifespan => {
                let end = run.end().ok_or_else(|| ending(&run))?;
                Ok((end.into(), pass(end, tr!("verdict-lifespan", end = end.to_string()))))
            }
            Task::Growth { generations } => {
                let population =
                    |grid: &Grid| grid.live_cells().filter(|&cell| self.rule.is_live(grid.state(cell))).count() as i64;
                let gain = population(run.at(generations)) - population(&self.board);
                Ok((gain, pass(generations, tr!("verdict-growth", gain = gain.to_string(), generations))))
            }
            _ => {
                let (from, period) = run.cycle().ok_or_else(|| ending(&run))?;
                Ok((period.into(), pass(from + period, tr!("verdict-ending", ending = ending(&run)))))
            }
        }
    }

    fn grade_fate(&self, answer: Fate) -> Verdict {
        let run = Run::of(&self.board, &self.rule);
        let Some((fate, (from, period))) = run.fate().zip(run.cycle()) else {
            return fail(0, tr!("verdict-no-answer", ending = ending(&run)));
        };
        let words = match fate {
            Fate::Travels => tr!("verdict-travels", from),
            _ => tr!("verdict-ending", ending = ending(&run)),
        };
        let watch = from + if fate == Fate::Dies { 0 } else { (2 * period).min(48) };
        Verdict { passed: fate == answer, words, watch, cases: Vec::new() }
    }

    fn grade_marks(&self, marks: &Grid) -> Verdict {
        let (right, watch, words) = match self.task {
            Task::Land { generations } => {
                (Run::of(&self.board, &self.rule).at(generations).clone(), generations, tr!("verdict-landed"))
            }
            _ => (difference(&self.board, Stepper::new(&self.board, &self.rule).step()), 1, tr!("verdict-predicted")),
        };
        let hits = marks.live_cells().filter(|&cell| right.get(cell)).count() as u64;
        match (right.population() - hits, marks.population() - hits) {
            (0, 0) => pass(watch, words),
            (missing, 0) => fail(0, tr!("verdict-marks-missing", missing)),
            (0, wrong) => fail(0, tr!("verdict-marks-spare", wrong)),
            (missing, wrong) => fail(0, tr!("verdict-marks-mixed", wrong, missing)),
        }
    }

    fn grade_build(&self, changed: &Grid) -> Verdict {
        let (start, used) = (self.changed_by(changed), changed.population());
        if changed.live_cells().any(|cell| !self.open.get(cell)) {
            return fail(0, tr!("verdict-locked"));
        }
        if let Some(budget) = self.budget.filter(|&budget| used > budget.into()) {
            return fail(0, tr!("verdict-over-budget", used, budget = budget.to_string()));
        }
        if let Task::Circuit { from, by, every, .. } = self.task {
            return self.grade_circuit(changed, from, by, every);
        }
        if start.population() == 0 {
            return fail(0, tr!("verdict-empty"));
        }
        let run = Run::of(&start, &self.rule);
        let verdict = self.judge(&run, changed);
        match run.first(verdict.watch, touches_edge).filter(|_| self.avoid_edges) {
            Some(generation) => fail(generation, tr!("verdict-at-edge")),
            None => verdict,
        }
    }

    /// Returns the direction of the shortest straight move that would make the changed cells pass.
    fn way_to_pass(&self, changed: &Grid) -> Option<&'static str> {
        let moves = |far: i64| [("left", -far, 0), ("right", far, 0), ("up", 0, -far), ("down", 0, far)];
        (1..=FURTHEST_SHIFT).flat_map(moves).find_map(|(way, x, y)| {
            let by = Cell::new(x, y);
            let fits = changed.live_cells().all(|cell| self.open.get(cell + by));
            (fits && self.grade_build(&grid_where(changed, |cell| changed.get(cell - by))).passed).then_some(way)
        })
    }

    fn judge(&self, run: &Run, changed: &Grid) -> Verdict {
        match self.task {
            Task::StillLife { by, least_cells } => match repeats(run, 1, by) {
                verdict if verdict.passed && run.at(by).population() < least_cells.into() => {
                    let (cells, least) = (run.at(by).population(), least_cells.to_string());
                    fail(verdict.watch, tr!("verdict-too-small", ending = ending(run), cells, least))
                }
                verdict => verdict,
            },
            Task::Oscillator { period, by } => repeats(run, period, by),
            Task::Spaceship { period, right, down } => flies(run, period, Cell::new(right.into(), down.into())),
            Task::Vanish { from, by } => match run.end().filter(|&end| end <= by) {
                Some(end) if end >= from => pass(end, tr!("verdict-vanished", end = end.to_string())),
                Some(end) => fail(end, tr!("verdict-vanished-early", end = end.to_string())),
                None => fail(by, tr!("verdict-still-alive", by = by.to_string())),
            },
            Task::Parent { generations, .. } => {
                let (child, target) = (run.at(generations), self.target());
                let wrong = every_cell(child.size()).filter(|&cell| child.state(cell) != target.state(cell));
                let (missed, spare): (Vec<_>, Vec<_>) = wrong.partition(|&cell| target.get(cell));
                let faults = [
                    (!missed.is_empty()).then(|| tr!("verdict-frames-missed", missed = missed.len())),
                    (!spare.is_empty()).then(|| tr!("verdict-outside-frames", spare = spare.len())),
                ];
                match Vec::from_iter(faults.into_iter().flatten()) {
                    faults if faults.is_empty() => pass(generations, tr!("verdict-parent")),
                    faults => fail(generations, faults.join(" ")),
                }
            }
            Task::Make { by, .. } => {
                let is_made = |grid: &Grid| self.is_shape(grid);
                match run.first(by, is_made) {
                    Some(made) => {
                        // A shape that lasts is seen to, but the run must not end on anything else.
                        let watch = if is_made(run.at(made + 4)) { made + 4 } else { made };
                        pass(watch, tr!("verdict-made", generation = made.to_string()))
                    }
                    None => fail(run.end().unwrap_or(by).min(by), tr!("verdict-not-made", by = by.to_string())),
                }
            }
            Task::Hit { by, .. } => {
                let target = self.target();
                match run.first(by, |grid| grid.live_cells().any(|cell| target.get(cell))) {
                    Some(generation) => pass(generation, tr!("verdict-hit", generation = generation.to_string())),
                    None => fail(run.end().unwrap_or(by).min(by), tr!("verdict-missed")),
                }
            }
            Task::Eater { by, period } => {
                let mut eater = changed.clone();
                changed.live_cells().for_each(|cell| eater.set_state(cell, self.draws));
                eats(run, &eater, &self.rule, by, period.max(1))
            }
            _ => fail(0, tr!("verdict-nothing-to-build")),
        }
    }
}

/// Returns what becomes of a board, and from when, as the start of a sentence.
fn ending(run: &Run) -> String {
    match (run.end(), run.cycle()) {
        (Some(end), _) => tr!("verdict-dies", end),
        (None, Some((from, 1))) => tr!("verdict-stays", from),
        (None, Some((from, period))) => tr!("verdict-repeats", from, period),
        (None, None) => tr!("verdict-never-repeats", generations = MOST_GENERATIONS),
    }
}

/// Checks that the run repeats by generation `by`, with a shortest period of exactly `wanted`.
fn repeats(run: &Run, wanted: u32, by: u32) -> Verdict {
    let ending = ending(run);
    match (run.end(), run.cycle()) {
        (Some(end), _) => fail(end, tr!("verdict-ending", ending)),
        (None, None) => fail(by + wanted.max(12), tr!("verdict-ending", ending)),
        (None, Some((from, period))) => {
            let watch = from + (2 * period).max(4);
            match (period == wanted, from <= by) {
                (true, true) => pass(watch, tr!("verdict-ending", ending)),
                (true, false) => fail(watch, tr!("verdict-too-late", ending, by)),
                (false, _) => fail(watch, tr!("verdict-wrong-period", ending, wanted)),
            }
        }
    }
}

fn flies(run: &Run, period: u32, by: Cell) -> Verdict {
    let start = run.at(0);
    let shape = Vec::from_iter(start.live_cells().map(|cell| (cell, start.state(cell))));
    let mut moved = Grid::new(start.size(), start.edges());
    for &(cell, state) in &shape {
        moved.set_state(if start.edges() == Edges::Wrapped { start.size().wrap(cell + by) } else { cell + by }, state);
    }
    // A finite edge can cut off the moved shape, and then dying there would pass for flying.
    let is_whole = moved.population() == start.population();
    match run.at(period) {
        later if is_whole && *later == moved && later != start => pass(4 * period, tr!("verdict-flies")),
        later => match shift_onto(&shape, later).filter(|_| later != start) {
            Some(shift) if is_same_way(shift, by) => fail(4 * period, tr!("verdict-wrong-speed")),
            Some(_) => fail(4 * period, tr!("verdict-wrong-way")),
            None => fail(2 * period, tr!("verdict-does-not-fly", period)),
        },
    }
}

fn is_same_way(a: Cell, b: Cell) -> bool {
    a.x * b.y == a.y * b.x && a.x * b.x + a.y * b.y > 0
}

/// Checks an eater. With a period of 1 it must be all that is left. With more, it must keep up with such a gun.
fn eats(run: &Run, eater: &Grid, rule: &Automaton, by: u32, period: u32) -> Verdict {
    let is_intact = |grid: &Grid| eater.live_cells().all(|cell| grid.state(cell) == eater.state(cell));
    if eater.population() == 0 || Stepper::new(eater, rule).step() != eater {
        return fail(0, tr!("verdict-eater-not-still"));
    }
    let settled = run.cycle().is_some_and(|(from, found)| from <= by && found == period);
    match settled && (by..by + period).map(|generation| run.at(generation)).any(is_intact) {
        true if period > 1 => pass(by + period, tr!("verdict-eats-all")),
        true if run.at(by) == eater => pass(by, tr!("verdict-eats")),
        true => fail(by, tr!("verdict-eater-leaves-some")),
        false => fail(by, tr!("verdict-does-not-eat", by = by.to_string())),
    }
}
