//! Pupils' work, for the tests of results.

use vivarium_core::Grid;
use vivarium_learn::{Answer, Fate, Move, Pack, Prediction, ProblemSet, Report, RunKey, SetRun, Tries};

/// Checks each problem's answers in turn. `answers` is given the problem's number.
pub fn run_of(
    name: &str,
    id: u64,
    set: ProblemSet,
    mut answers: impl FnMut(usize, &Prediction) -> Vec<Grid>,
) -> SetRun {
    let mut run = SetRun::new(RunKey { set, id });
    run.name = name.into();
    for (problem, number) in set.problems().iter().zip(1..) {
        answers(number, problem)
            .iter()
            .for_each(|marks| run.work_mut(number).unwrap().play(problem, Move::Check, marks));
    }
    run
}

pub fn no_marks(problem: &Prediction) -> Grid {
    Grid::new(problem.board().size(), problem.board().edges())
}

/// The frozen codes are for this pack, so its ids must stay as they are.
pub fn pack_titled(title: &str) -> Pack {
    let text = r#"(version: 2, id: "class-7", title: "@", chapters: [(title: "@", challenges: [
        (id: "row", title: "@", goal: "Mark", task: Predict, board: ["OOO"], margin: 2,
            solution: Cells([(2, 0), (1, 1), (3, 1), (2, 2)])),
        (id: "count", title: "Corner", goal: "Count", task: Count(column: 1, row: 1), wrapped: true,
            board: ["OO.O", ".O..", "....", "O..O"], solution: Number(5)),
        (id: "pair", title: "Pair", goal: "Choose", task: Fate, board: ["OO"], margin: 1, solution: Fate(Dies)),
        (id: "block", title: "Block", goal: "Build", task: StillLife(), board: ["OO", "O_"], margin: 1,
            solution: Cells([(2, 2)])),
    ])])"#;
    let pack = Pack::read(text.replace('@', title).as_bytes()).unwrap();
    pack.challenges().for_each(|(_, challenge)| challenge.verify().unwrap());
    pack
}

/// Takes the answers that were given to each of the first challenges.
pub fn pack_report(pack: &Pack, name: &str, id: u64, answers: &[Vec<Answer>]) -> Report {
    let tries = Vec::from_iter(pack.challenges().zip(answers).filter_map(|((_, challenge), answers)| {
        let mut tries = Tries::new(challenge, answers.first()?.clone());
        answers[1..].iter().for_each(|answer| tries.note(challenge, answer));
        Some((&challenge.id, tries))
    }));
    Report::of_pack(pack, name, id, |challenge| (tries.iter().find(|it| *it.0 == challenge.id).map(|it| &it.1), false))
}

pub fn solutions(pack: &Pack) -> Vec<Vec<Answer>> {
    pack.challenges().map(|(_, challenge)| vec![challenge.solution.clone()]).collect()
}

/// Answers to [`pack_titled`] that forget births, count the cell itself, choose the wrong fate and take three tries.
pub fn blunders() -> Vec<Vec<Answer>> {
    let (nothing, corner) = (Answer::Cells(vec![]), Answer::Cells(vec![(2, 2)]));
    vec![
        vec![Answer::Cells(vec![(3, 1), (1, 1)])],
        vec![Answer::Number(6), Answer::Number(5)],
        vec![Answer::Fate(Fate::Settles)],
        vec![nothing.clone(), nothing.clone(), corner, nothing],
    ]
}
