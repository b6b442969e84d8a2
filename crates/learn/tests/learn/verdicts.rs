//! What a verdict says must be what the board does.

use rand::RngExt;
use vivarium_core::{Grid, Rule, Stamp};
use vivarium_learn::{Answer, Fate, Pack, Task, difference, picture_rows};

use crate::packs::{built_in, only_challenge};
use crate::plain::{rng, step_grid};

fn words(id: &str, cells: impl IntoIterator<Item = (i16, i16)>) -> String {
    built_in(id).grade(&Answer::Cells(cells.into_iter().collect())).words
}

/// The generation from which it repeats, its period, and whether it is then empty.
fn plain_cycle(start: Grid, rule: Rule) -> (usize, usize, bool) {
    let mut seen = vec![start];
    loop {
        let next = step_grid(seen.last().unwrap(), rule, 1);
        if let Some(from) = seen.iter().position(|earlier| *earlier == next) {
            return (from, seen.len() - from, next.population() == 0);
        }
        seen.push(next);
    }
}

#[test]
fn a_board_that_changes_before_it_rests_is_said_to() {
    let row = |cells: std::ops::Range<i16>| cells.map(|column| (column, 1));
    assert_eq!(words("row-of-four", row(1..5)), "It changes at first. From generation 2 it stays the same.");
    assert_eq!(
        words("row-of-ten", row(1..8)),
        "It changes at first. From generation 17 it stays the same, but the goal is one that repeats every 15 generations."
    );
    assert_eq!(
        words("blinker", [(1, 1), (2, 1), (3, 1), (4, 2), (4, 3)]),
        "It changes at first. From generation 42 it stays the same, but the goal is one that repeats every 2 generations."
    );
}

#[test]
fn every_verdict_on_a_still_life_or_an_oscillator_agrees_with_the_plain_stepper() {
    let (mut rng, mut late) = (rng(20), 0);
    for (_, challenge) in Pack::built_in().challenges() {
        let (wanted, by, least) = match challenge.task {
            Task::StillLife { by, least_cells } => (1, by as usize, least_cells),
            Task::Oscillator { period, by } => (period as usize, by as usize, 0),
            _ => continue,
        };
        let (open, rule) = (Vec::from_iter(challenge.open.live_cells()), challenge.simple_rule().unwrap());
        for _ in 0..40 {
            let mut clicked = Grid::new(challenge.board.size(), challenge.board.edges());
            (0..challenge.budget.unwrap_or(9)).for_each(|_| clicked.set(open[rng.random_range(0..open.len())], true));
            let start = difference(&challenge.board, &clicked);
            let (from, period, is_dead) = plain_cycle(start.clone(), rule);
            let habit =
                if period == 1 { "stays the same".into() } else { format!("repeats every {period} generations") };
            let truth = match from {
                _ if is_dead => format!("It dies out at generation {from}"),
                0 => format!("It {habit}"),
                _ => format!("It changes at first. From generation {from} it {habit}"),
            };
            let verdict = challenge.grade(&challenge.answer_of(&clicked));
            assert_eq!(verdict.words.split(", but").next().unwrap().trim_end_matches('.'), truth, "{}", challenge.id);
            let has_enough = step_grid(&start, rule, from as u64).population() >= least.into();
            assert_eq!(verdict.passed, !is_dead && period == wanted && from <= by && has_enough, "{}", challenge.id);
            assert!(verdict.watch as usize >= from, "what it says is shown");
            late += u32::from(from > 30);
        }
    }
    assert!(late > 5, "{late}");
}

#[test]
fn a_period_or_a_flight_that_begins_late_is_said_to() {
    let tetromino = only_challenge(r#"task: Period, board: ["OOO", ".O."], margin: 6, solution: Number(2)"#);
    let expected = "It changes at first. From generation 9 it repeats every 2 generations.";
    assert_eq!(tetromino.grade(&Answer::Number(2)).words, expected);
    let board = r#"board: [".O....", "..O...", "OOO..O"], margin: 3, wrapped: true"#;
    let glider_and_spark = only_challenge(&format!("task: Fate, {board}, solution: Fate(Travels)"));
    let expected = "It changes at first. From generation 1 it keeps its shape and travels on.";
    assert_eq!(glider_and_spark.grade(&Answer::Fate(Fate::Travels)).words, expected);
}

#[test]
fn a_shape_is_still_itself_across_a_seam_and_a_slow_ship_is_not_told_to_turn() {
    let torus = |task: &str| {
        let board = ["\"________\""; 8].join(",");
        only_challenge(&format!("task: {task}, board: [{board}], wrapped: true, solution: Cells([(1, 1)])"))
    };
    let glider = Answer::Cells(vec![(7, 6), (8, 7), (6, 8), (7, 8), (8, 8)]);
    for (task, expected) in [
        ("Spaceship(period: 4, right: 1, down: 1)", "It flies."),
        ("Spaceship(period: 4, right: -1, down: -1)", "It flies, but the wrong way."),
        ("Spaceship(period: 4, right: 2, down: 2)", "It flies the right way, but at the wrong speed."),
    ] {
        assert_eq!(torus(task).grade(&glider).words, expected);
    }
    let verdict = torus(r#"Make(shape: ["OO", "OO"], by: 5)"#).grade(&Answer::Cells(vec![(1, 1), (8, 1), (1, 8)]));
    assert!(verdict.passed && verdict.words.ends_with("at generation 1."), "{verdict:?}");
}

#[test]
fn any_phase_of_a_shape_that_repeats_is_that_shape() {
    let make = |shape: &str| {
        let board = r#"board: ["___", "___", "___"], margin: 4, solution: Cells([(1, 1)])"#;
        only_challenge(&format!("task: Make(shape: {shape}, by: 0), {board}"))
    };
    let other_phase = Answer::Cells(vec![(1, 1), (3, 1), (2, 2), (3, 2), (2, 3)]);
    assert!(make(r#"[".O.", "..O", "OOO"]"#).grade(&other_phase).passed);
    let block = Answer::Cells(vec![(1, 1), (2, 1), (1, 2), (2, 2)]);
    assert!(!make(r#"["OO", "O."]"#).grade(&block).passed, "what a shape only turns into is not a phase of it");
}

#[test]
fn the_run_of_each_solution_ends_with_its_shape_in_one_piece() {
    for (_, challenge) in Pack::built_in().challenges() {
        let start = challenge.built(&challenge.clicked_in(&challenge.solution), 0);
        let shape = match challenge.task {
            Task::Make { .. } => challenge.shape().unwrap(),
            Task::Spaceship { .. } => Stamp::of_grid(&start),
            _ => continue,
        };
        let watch = challenge.grade(&challenge.solution).watch;
        let end = step_grid(&start, challenge.simple_rule().unwrap(), watch.into());
        assert_eq!(Stamp::of_grid(&end).cells(), shape.cells(), "{}", challenge.id);
    }
}

#[test]
fn what_an_answer_makes_is_named_if_every_object_has_a_name() {
    let name = |id: &str, cells: Option<&[(i16, i16)]>| {
        let challenge = built_in(id);
        let answer = cells.map_or(challenge.solution.clone(), |cells| Answer::Cells(cells.into()));
        let verdict = challenge.grade(&answer);
        assert!(verdict.passed, "{id}");
        challenge.name_what_is_made(&answer, verdict.watch)
    };
    for (id, object) in [
        ("row-of-four", "a beehive"),
        ("spoilt-loaf", "a loaf"),
        ("mend-pulsar", "a pulsar"),
        ("row-of-ten", "a pentadecathlon"),
        ("first-glider", "a glider"),
        ("mwss", "a middleweight spaceship"),
        ("make-block", "a block"),
    ] {
        assert_eq!(name(id, None), Some(format!("This is {object}.")));
    }
    let beacon = [(1, 1), (2, 1), (1, 2), (4, 3), (3, 4), (4, 4)];
    assert_eq!(name("blinker", Some(&beacon)).unwrap(), "This is a beacon.");
    assert_eq!([name("eater", None), name("replicator", None)], [None, None]);

    let several = only_challenge(
        r#"task: StillLife(), board: ["OO...OO....O.", "OO...O_...O.O", "...........O."], margin: 2,
           solution: Cells([(7, 2)])"#,
    );
    assert_eq!(several.name_what_is_made(&several.solution, 0).unwrap(), "You have made 2 blocks and 1 tub.");
}

#[test]
fn only_a_challenge_that_asks_for_it_has_a_picture_of_its_solution() {
    let picture = |id| built_in(id).goal_picture().map(|grid| picture_rows(&grid).join(" "));
    assert_eq!(picture("first-glider").unwrap(), ".O. ..O OOO");
    assert_eq!(picture("make-block").unwrap(), "OO OO");
    assert_eq!(picture("glider-home"), None);
}
