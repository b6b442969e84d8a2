//! Circuits are graded by what a plain stepper finds, and the wire chapter's parts fit together.

use rand::RngExt;
use vivarium_core::{Cell, Grid, Lattice, Region, Stamp, Turn};
use vivarium_learn::{Answer, Challenge, Pack, Task, every_cell};

use crate::packs::{built_in, only_challenge, sample};
use crate::plain::{rng, step_grid};

fn step_wires(grid: &Grid) -> Grid {
    let mut next = grid.clone();
    for cell in grid.live_cells() {
        let heads = || Region::between(cell, cell).grown(1).cells().filter(|&near| grid.state(near) == 1).count();
        let state = match grid.state(cell) {
            1 => 2,
            3 if matches!(heads(), 1 | 2) => 1,
            _ => 3,
        };
        next.set_state(cell, state);
    }
    next
}

fn wire_challenges<'a>() -> impl Iterator<Item = &'a Challenge> {
    Pack::built_in().challenges().map(|(_, it)| it).filter(|it| it.rule.to_string() == "WireWorld")
}

/// Grades an answer, checks every case against the plain stepper, and returns whether it passed.
fn check(challenge: &Challenge, clicked: &Grid) -> bool {
    let Task::Circuit { from, by, every, .. } = challenge.task else { panic!("{} is no circuit", challenge.id) };
    let (verdict, cases) = (challenge.grade(&challenge.answer_of(clicked)), challenge.cases());
    assert_eq!(verdict.cases.len(), 1 << challenge.inputs().len(), "{}", challenge.id);
    let step =
        |grid: &Grid| Some(challenge.simple_rule().map_or_else(|| step_wires(grid), |it| step_grid(grid, it, 1)));
    for (number, (case, result)) in cases.iter().zip(&verdict.cases).enumerate() {
        let start = challenge.built(clicked, number);
        assert_eq!(challenge.changes_in(&start), *clicked);
        let boards = Vec::from_iter(std::iter::successors(Some(start), step).take(by as usize + 1));
        let mut is_right = true;
        for ((port, &wanted), &seen) in challenge.outputs().iter().zip(&case.wanted).zip(&result.outputs) {
            let signals = Vec::from_iter(boards.iter().map(|it| port.region.cells().any(|cell| it.state(cell) == 1)));
            let in_time = &signals[from as usize..];
            let is_on = in_time.windows(every.map_or(in_time.len(), |it| it as usize)).all(|it| it.contains(&true));
            is_right &= if wanted { is_on } else { !seen };
            assert_eq!(seen, in_time.contains(&true), "{}", challenge.id);
            assert_eq!(seen, signals[..=result.watch as usize].iter().skip(from as usize).any(|&it| it));
        }
        assert_eq!(result.passed, is_right, "{}", challenge.id);
    }
    assert_eq!(verdict.passed, verdict.cases.iter().all(|case| case.passed));
    verdict.passed
}

#[test]
fn every_case_of_a_circuit_agrees_with_the_plain_stepper() {
    let blinker = only_challenge(
        r#"task: Circuit(inputs: [(name: "A", column: 1, row: 2, on: ["O"])],
                outputs: [(name: "Out", column: 2, row: 1, wanted: "01")], from: 3, by: 12, every: 2),
           board: ["..__", ".O__", "____"], margin: 3, solution: Cells([(3, 2)])"#,
    );
    let (mut rng, mut outcomes, clock) = (rng(30), [0; 2], sample("clock"));
    for challenge in wire_challenges().chain([&blinker, &clock]) {
        let (solution, open) = (challenge.clicked_in(&challenge.solution), Vec::from_iter(challenge.open.live_cells()));
        assert!(check(challenge, &solution), "{}", challenge.id);
        for _ in 0..(600 / open.len()).min(20) {
            let mut clicked = solution.clone();
            for _ in 0..rng.random_range(1..4) {
                let cell = open[rng.random_range(0..open.len())];
                clicked.set(cell, !clicked.get(cell));
            }
            let mut unlimited = challenge.clone();
            unlimited.budget = None;
            outcomes[usize::from(check(&unlimited, &clicked))] += 1;
        }
    }
    assert!(outcomes.iter().all(|&count| count > 15), "{outcomes:?}");
}

#[test]
fn cases_are_in_binary_order_and_set_their_inputs() {
    let (adder, digits) =
        (built_in("wire-full-adder"), |it: &[bool]| it.iter().fold(0, |sum, &on| 2 * sum + usize::from(on)));
    for (number, case) in adder.cases().iter().enumerate() {
        assert_eq!((digits(&case.inputs), digits(&case.wanted)), (number, number.count_ones() as usize));
        let start = adder.built(&adder.open, number);
        let has_head = adder.inputs().into_iter().map(|port| port.region.cells().any(|cell| start.state(cell) == 1));
        assert_eq!(Vec::from_iter(has_head), case.inputs);
    }
    let blinker = built_in("blinker");
    assert!(blinker.cases().is_empty() && blinker.inputs().is_empty() && blinker.outputs().is_empty());
    assert!(blinker.grade(&blinker.solution).cases.is_empty());
}

#[test]
fn a_verdict_names_the_first_case_that_fails_and_shows_no_more_than_it_needs() {
    let wire = |timing: &str, last: &str| {
        let ports = r#"inputs: [(name: "A", column: 1, row: 1, on: ["BA"])],
            outputs: [(name: "Out", column: 5, row: 1, wanted: "01")]"#;
        let fields = r#"rule: "WireWorld", draws: 3, board: ["OO_OOOO"], solution: Cells([(3, 1)])"#;
        only_challenge(&format!("task: Circuit({ports}, {timing}), {fields}, {last}"))
    };
    let joined = || vec![(3, 1)];
    for (challenge, cells, watch, words) in [
        (wire("by: 2000", ""), joined(), 3, "It passes both tests."),
        (wire("by: 2000", ""), vec![], 2, "With A on, Out should light up, but nothing reached it."),
        (wire("by: 2", ""), joined(), 2, "With A on, Out should light up, but nothing reached it in time."),
        (wire("from: 4, by: 50", ""), joined(), 7, "With A on, Out should light up, but the signal came too early."),
        (wire("by: 50, every: 9", ""), joined(), 7, "With A on, Out should keep lighting up, but there was a gap"),
        (wire("by: 50", "avoid_edges: true"), joined(), 0, "With A off, something gets away and hits the edge"),
        (wire("by: 50", "budget: 0"), joined(), 0, "That changes 1 cell, but the most allowed is 0."),
    ] {
        let verdict = challenge.grade(&Answer::Cells(cells));
        assert!(verdict.words.starts_with(words) && verdict.watch == watch, "{verdict:?}");
    }
    let words = |id, cells| built_in(id).grade(&Answer::Cells(cells)).words;
    let unlit = "With A off, B off and C on, Sum should light up, but nothing reached it.";
    assert_eq!(words("wire-full-adder", vec![]), unlit);
    assert_eq!(words("wire-xor", vec![]), "With A off and B on, Alarm A should stay dark, but a signal reached it.");
}

#[test]
fn filling_the_board_with_wire_solves_nothing() {
    for challenge in wire_challenges() {
        for stripes in [|_: Cell| true, |cell: Cell| cell.x % 2 == 0, |cell: Cell| cell.y % 2 == 0] {
            let mut clicked = challenge.open.clone();
            challenge.open.live_cells().for_each(|cell| clicked.set(cell, stripes(cell)));
            assert!(!challenge.grade(&challenge.answer_of(&clicked)).passed, "{}", challenge.id);
        }
    }
}

#[test]
fn a_part_is_the_solution_with_the_locked_cells_among_it() {
    let link = sample("link");
    let part = link.part_from(&link.solution).unwrap();
    assert_eq!(Vec::from_iter(part.states()), [(1, 0), (0, 1), (2, 1)].map(|(x, y)| (Cell::new(x, y), 3)));
    assert_eq!(link.part_from(&Answer::Number(1)), None);
    assert_eq!(sample("clock").part_from(&sample("clock").solution), None);
}

/// A part's challenge, its clockwise quarter turns, and the column and row of the frame that it goes in.
type Placing = (&'static str, usize, (i16, i16));
/// A challenge, the parts that solve it, and a row of plain wire as its first column, last column and row.
type Plan = (&'static str, &'static [Placing], Option<(i16, i16, i16)>);

const PLANS: [Plan; 3] = [
    ("wire-or", &[("wire-diode", 1, (7, 3)), ("wire-diode", 3, (7, 8))], Some((8, 10, 7))),
    ("wire-half-adder", &[("wire-xor", 0, (5, 3)), ("wire-and", 0, (17, 3))], Some((4, 18, 11))),
    (
        "wire-full-adder",
        &[
            ("wire-xor", 2, (5, 3)),
            ("wire-and", 0, (12, 3)),
            ("wire-xor", 2, (5, 16)),
            ("wire-and", 0, (12, 16)),
            ("wire-or", 0, (24, 8)),
        ],
        None,
    ),
];

/// Follows a plan as a player can: a part lies on open cells, or on locked ones that already match it.
fn follow(&(id, placings, wire): &Plan, part_of: impl Fn(&Challenge) -> Stamp) -> Answer {
    let challenge = built_in(id);
    let wire = wire.into_iter().flat_map(|(first, last, row)| (first..=last).map(move |column| (column, row)));
    let mut clicked = challenge.clicked_in(&Answer::Cells(wire.collect()));
    for &(source, turns, place) in placings {
        assert!(challenge.parts.iter().any(|offered| offered == source));
        let part = (0..turns).fold(part_of(built_in(source)), |part, _| part.turned(Turn::Clockwise, Lattice::Square));
        let frame = challenge.clicked_in(&Answer::Cells(vec![place])).live_cells().next().unwrap();
        // A part has no margin, so one that leaves its frame's first column empty goes a step to the right.
        let spare = built_in(source).open.live_bounds().unwrap().width() - u64::from(part.size().width());
        let corner = frame + Cell::new(if turns == 0 { spare as i64 } else { 0 }, 0);
        let fits = |(cell, state)| challenge.open.get(corner + cell) || challenge.board.state(corner + cell) == state;
        assert!(part.states().all(fits), "{source} in {id}");
        part.cells().iter().map(|&cell| corner + cell).for_each(|cell| clicked.set(cell, challenge.open.get(cell)));
    }
    challenge.answer_of(&clicked)
}

fn stored_part(source: &Challenge) -> Stamp {
    source.part_from(&source.solution).unwrap()
}

#[test]
fn the_stored_parts_and_plain_wire_solve_each_challenge_that_offers_parts() {
    let offering = wire_challenges().filter(|it| !it.parts.is_empty());
    assert!(offering.map(|it| it.id.as_str()).eq(PLANS.map(|plan| plan.0)));
    for plan in &PLANS {
        let (challenge, answer) = (built_in(plan.0), follow(plan, stored_part));
        assert!(check(challenge, &challenge.clicked_in(&answer)), "{}", plan.0);
        assert!(answer.cells().len() >= challenge.best_known().unwrap());
    }
}

#[test]
fn a_gate_that_must_keep_time_has_only_one_solution_so_every_player_has_the_same_part() {
    for challenge in ["wire-diode", "wire-xor", "wire-and"].map(built_in) {
        let mut answers = vec![Vec::new()];
        for &cell in challenge.answer_of(&challenge.open).cells() {
            let with_room = answers.iter().filter(|it| it.len() < challenge.budget.unwrap() as usize);
            answers.extend(Vec::from_iter(with_room.map(|it| [it.as_slice(), &[cell]].concat())));
        }
        let passing = answers.into_iter().map(Answer::Cells).filter(|it| challenge.grade(it).passed);
        assert_eq!(Vec::from_iter(passing), std::slice::from_ref(&challenge.solution));
    }
}

#[test]
fn any_or_gate_that_passes_serves_in_the_full_adder() {
    let (or, adder, mut rng, mut tried) = (built_in("wire-or"), built_in("wire-full-adder"), rng(31), 0);
    let open = Vec::from_iter(every_cell(or.open.size()).filter(|&cell| or.open.get(cell)));
    for start in [or.solution.clone(), follow(&PLANS[0], stored_part)] {
        let mut answer = start;
        for _ in 0..150 {
            let (mut clicked, cell) = (or.clicked_in(&answer), open[rng.random_range(0..open.len())]);
            clicked.set(cell, !clicked.get(cell));
            if or.grade(&or.answer_of(&clicked)).passed {
                (answer, tried) = (or.answer_of(&clicked), tried + 1);
                let own =
                    |it: &Challenge| if it.id == or.id { or.part_from(&answer).unwrap() } else { stored_part(it) };
                assert!(adder.grade(&follow(&PLANS[2], own)).passed, "{answer:?}");
            }
        }
    }
    assert!(tried > 50, "{tried}");
}
