//! Grades an answer by what its board does, never by its likeness to the stored solution.

use vivarium_core::text::{counted, grouped};
use vivarium_core::{Automaton, Cell, Edges, Grid, Lattice, Size, Stamp, Turn};

use super::run::{MOST_GENERATIONS, Run, Stepper, shift_onto, touches_edge};
use super::{Answer, AnswerKind, CaseResult, Challenge, Fate, Task, guess::grade_guess, picture::states_in};
use crate::{Explanation, difference, every_cell};

pub(super) const AT_THE_EDGE: &str = "runs into the edge of the board, which does not count here.";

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

fn span(generations: u32) -> String {
    counted(generations.into(), "generation")
}

impl Challenge {
    pub fn grade(&self, answer: &Answer) -> Verdict {
        match (self.task.answer_kind(), answer) {
            (AnswerKind::Neighbours | AnswerKind::Number, Answer::Number(number)) => self.grade_number(*number),
            (AnswerKind::Fate, Answer::Fate(fate)) => self.grade_fate(*fate),
            (AnswerKind::Marks, Answer::Cells(_)) => self.grade_marks(&self.clicked_in(answer)),
            (AnswerKind::Build, Answer::Cells(_)) => self.grade_build(&self.clicked_in(answer)),
            (AnswerKind::Rule, Answer::Rule(guess)) => grade_guess(self.simple_rule().unwrap_or_default(), guess),
            (AnswerKind::Rule, _) => fail(0, "This one is answered with a rule."),
            (AnswerKind::Neighbours | AnswerKind::Number, _) => fail(0, "This one is answered with a number."),
            (AnswerKind::Fate, _) => fail(0, "This one is answered by choosing a fate."),
            (AnswerKind::Marks | AnswerKind::Build, _) => fail(0, "This one is answered with cells."),
        }
    }

    fn grade_number(&self, answer: i64) -> Verdict {
        let run = Run::of(&self.board, &self.rule);
        let truth = match self.task {
            Task::Count { column, row } => {
                let count =
                    Explanation::of(&self.board, self.cell_at(column, row), self.simple_rule().unwrap_or_default())
                        .count;
                Some((count.into(), 0, format!("It has {}.", counted(count.into(), "live neighbour"))))
            }
            Task::Lifespan => run.end().map(|end| (end.into(), end, format!("It is gone at generation {end}."))),
            Task::Growth { generations } => {
                let population =
                    |grid: &Grid| grid.live_cells().filter(|&cell| self.rule.is_live(grid.state(cell))).count() as i64;
                let gain = population(run.at(generations)) - population(&self.board);
                let words = format!("The population changes by {gain} in {}.", span(generations));
                Some((gain, generations, words))
            }
            _ => run.cycle().map(|(from, period)| (period.into(), from + period, format!("{}.", ending(&run)))),
        };
        match truth {
            Some((right, watch, words)) if right == answer => pass(watch, words),
            Some((right, ..)) => fail(0, format!("{answer} is too {}.", if answer < right { "few" } else { "many" })),
            None => fail(0, format!("{}, so the question has no answer.", ending(&run))),
        }
    }

    fn grade_fate(&self, answer: Fate) -> Verdict {
        let run = Run::of(&self.board, &self.rule);
        let Some((fate, (from, period))) = run.fate().zip(run.cycle()) else {
            return fail(0, format!("{}, so the question has no answer.", ending(&run)));
        };
        let words = match fate {
            Fate::Travels => format!("{} keeps its shape and travels on.", it_from(from)),
            _ => format!("{}.", ending(&run)),
        };
        let watch = from + if fate == Fate::Dies { 0 } else { (2 * period).min(48) };
        Verdict { passed: fate == answer, words, watch, cases: Vec::new() }
    }

    fn grade_marks(&self, marks: &Grid) -> Verdict {
        let (right, watch, words) = match self.task {
            Task::Land { generations } => {
                (Run::of(&self.board, &self.rule).at(generations).clone(), generations, "Right on your marks.")
            }
            _ => (
                difference(&self.board, Stepper::new(&self.board, &self.rule).step()),
                1,
                "That is the next generation.",
            ),
        };
        let hits = marks.live_cells().filter(|&cell| right.get(cell)).count() as u64;
        match (right.population() - hits, marks.population() - hits) {
            (0, 0) => pass(watch, words),
            (missing, 0) => fail(0, format!("{} still to mark.", counted(missing, "cell"))),
            (0, wrong) => fail(0, format!("{} too many.", counted(wrong, "mark"))),
            (missing, wrong) => {
                fail(0, format!("{} wrong, and {} missed.", counted(wrong, "mark"), counted(missing, "cell")))
            }
        }
    }

    fn grade_build(&self, changed: &Grid) -> Verdict {
        let (start, used) = (self.changed_by(changed), changed.population());
        if changed.live_cells().any(|cell| !self.open.get(cell)) {
            return fail(0, "A locked cell has been changed.");
        }
        if let Some(budget) = self.budget.filter(|&budget| used > budget.into()) {
            return fail(0, format!("That changes {}, but the most allowed is {budget}.", counted(used, "cell")));
        }
        if let Task::Circuit { from, by, every, .. } = self.task {
            return self.grade_circuit(changed, from, by, every);
        }
        if start.population() == 0 {
            return fail(0, "The board is empty. Bring some cells to life first.");
        }
        let run = Run::of(&start, &self.rule);
        let verdict = self.judge(&run, changed);
        match run.first(verdict.watch, touches_edge).filter(|_| self.avoid_edges) {
            Some(generation) => fail(generation, format!("It {AT_THE_EDGE}")),
            None => verdict,
        }
    }

    fn judge(&self, run: &Run, changed: &Grid) -> Verdict {
        match self.task {
            Task::StillLife { by, least_cells } => match repeats(run, 1, by) {
                verdict if verdict.passed && run.at(by).population() < least_cells.into() => {
                    let cells = counted(run.at(by).population(), "cell");
                    fail(
                        verdict.watch,
                        format!("{}, but it has {cells} and needs at least {least_cells}.", ending(run)),
                    )
                }
                verdict => verdict,
            },
            Task::Oscillator { period, by } => repeats(run, period, by),
            Task::Spaceship { period, right, down } => flies(run, period, Cell::new(right.into(), down.into())),
            Task::Vanish { from, by } => match run.end().filter(|&end| end <= by) {
                Some(end) if end >= from => pass(end, format!("Nothing is left at generation {end}.")),
                Some(end) => fail(end, format!("It is gone too soon, at generation {end}.")),
                None => fail(by, format!("Cells are still alive at generation {by}.")),
            },
            Task::Parent { generations, .. } => {
                let (child, target) = (run.at(generations), self.target());
                match every_cell(child.size()).filter(|&cell| child.state(cell) != target.state(cell)).count() as u64 {
                    0 => pass(generations, "It turns into the target exactly."),
                    wrong => fail(generations, format!("That differs from the target in {}.", counted(wrong, "cell"))),
                }
            }
            Task::Make { ref shape, by } => {
                let wanted = every_way_up(shape, self.draws, self.board.size());
                match run.first(by, |grid| wanted.iter().any(|shape| shift_onto(shape, grid).is_some())) {
                    Some(generation) => {
                        pass(generation + 4, format!("It is there, alone, at generation {generation}."))
                    }
                    None => fail(
                        run.end().unwrap_or(by).min(by),
                        format!("That does not leave the shape, alone, by generation {by}."),
                    ),
                }
            }
            Task::Hit { by, .. } => {
                let target = self.target();
                match run.first(by, |grid| grid.live_cells().any(|cell| target.get(cell))) {
                    Some(generation) => pass(generation, format!("A hit, at generation {generation}.")),
                    None => fail(run.end().unwrap_or(by).min(by), "Nothing reaches the target in time."),
                }
            }
            Task::Eater { by, period } => {
                let mut eater = changed.clone();
                changed.live_cells().for_each(|cell| eater.set_state(cell, self.draws));
                eats(run, &eater, &self.rule, by, period.max(1))
            }
            _ => fail(0, "There is nothing to build here."),
        }
    }
}

/// Returns what becomes of a board, and from when, as the start of a sentence.
fn ending(run: &Run) -> String {
    match (run.end(), run.cycle()) {
        (Some(end), _) => format!("It dies out at generation {}", grouped(end)),
        (None, Some((from, period))) => format!("{} {}", it_from(from), habit(period)),
        (None, None) => format!("It does not repeat within {}", span(MOST_GENERATIONS)),
    }
}

fn it_from(generation: u32) -> String {
    if generation == 0 {
        "It".into()
    } else {
        format!("It changes at first. From generation {} it", grouped(generation))
    }
}

fn habit(period: u32) -> String {
    if period == 1 { "stays the same".into() } else { format!("repeats every {}", span(period)) }
}

/// Checks that the run repeats by generation `by`, with a shortest period of exactly `wanted`.
fn repeats(run: &Run, wanted: u32, by: u32) -> Verdict {
    let ending = ending(run);
    match (run.end(), run.cycle()) {
        (Some(end), _) => fail(end, format!("{ending}.")),
        (None, None) => fail(by + wanted.max(12), format!("{ending}.")),
        (None, Some((from, period))) => {
            let watch = from + (2 * period).max(4);
            let when = if by == 0 { "from the start".into() } else { format!("by generation {}", grouped(by)) };
            match (period == wanted, from <= by) {
                (true, true) => pass(watch, format!("{ending}.")),
                (true, false) => fail(watch, format!("{ending}, but the goal is one that does so {when}.")),
                (false, _) => fail(watch, format!("{ending}, but the goal is one that {}.", habit(wanted))),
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
        later if is_whole && *later == moved && later != start => pass(4 * period, "It flies."),
        later => match shift_onto(&shape, later).filter(|_| later != start) {
            Some(shift) if is_same_way(shift, by) => {
                fail(4 * period, "It flies the right way, but at the wrong speed.")
            }
            Some(_) => fail(4 * period, "It flies, but the wrong way."),
            None => fail(2 * period, format!("After {} it is not the same shape in a new place.", span(period))),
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
        return fail(0, "An eater must be a still life on its own.");
    }
    let settled = run.cycle().is_some_and(|(from, found)| from <= by && found == period);
    match settled && (by..by + period).map(|generation| run.at(generation)).any(is_intact) {
        true if period > 1 => pass(by + period, "Every glider is eaten, and the eater mends itself each time."),
        true if run.at(by) == eater => pass(by, "It is eaten, and the eater is as good as new."),
        true => fail(by, "The eater survives, but something else is left too."),
        false => fail(by, format!("It has to eat everything that comes, and be whole again by generation {by}.")),
    }
}

/// Returns a shape in every orientation, except those too large for the board, which would overlap on a torus.
fn every_way_up(rows: &[String], draws: u8, board: Size) -> Vec<Vec<(Cell, u8)>> {
    let (mut stamp, _) = Stamp::of_cells(states_in(rows, draws).filter(|&(_, state)| state != 0), Lattice::Square);
    let turned = |turn| {
        if turn == 4 {
            stamp = stamp.turned(Turn::LeftRight, Lattice::Square);
        }
        stamp = stamp.turned(Turn::Clockwise, Lattice::Square);
        let fits = stamp.size().width() <= board.width() && stamp.size().height() <= board.height();
        fits.then(|| stamp.states().collect())
    };
    (0..8).filter_map(turned).collect()
}
