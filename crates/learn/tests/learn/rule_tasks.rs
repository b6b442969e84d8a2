//! Challenges under other rules, and guesses at a hidden one.

use rand::RngExt;
use vivarium_core::{Automaton, Grid};
use vivarium_learn::{Answer, difference, every_cell};

use crate::packs::{only_challenge, sample};
use crate::plain::{any_rule, rng, step_grid};

/// Steps by the rule's definition, which shares nothing with the engines.
fn step(grid: &Grid, rule: &Automaton) -> Grid {
    let mut next = grid.clone();
    every_cell(grid.size()).for_each(|cell| next.set_state(cell, rule.next_state(cell, 0, |near| grid.state(near))));
    next
}

#[test]
fn tasks_follow_the_rule_that_they_are_given() {
    let (mut rng, mut ends) = (rng(40), [0; 3]);
    for round in 0..120 {
        let others = ["/2/3", "345/2/4", "WireWorld", "B2-a/S12", "B2/S013V"];
        let name = if round % 2 == 0 { any_rule(&mut rng).to_string() } else { others[round / 2 % 5].into() };
        let rule: Automaton = name.parse().unwrap();
        let letters = if rule.states() > 2 { b"__oAB" } else { b"___oO" };
        let mut row = || String::from_iter((0..3).map(|_| char::from(letters[rng.random_range(0..5)])));
        let rows = [row(), row(), row(), "_O_".into()];
        let with_task = |task: &str| {
            let draws = if name == "WireWorld" { 3 } else { 1 };
            only_challenge(&format!(
                r#"task: {task}, rule: "{name}", draws: {draws}, board: {rows:?}, solution: Number(0)"#
            ))
        };
        let passes = |task: &str, answer: Answer| with_task(task).grade(&answer).passed;
        let land = with_task("Land(generations: 1)");
        let mut boards = vec![land.board.clone()];
        let from = loop {
            let next = step(boards.last().unwrap(), &rule);
            let seen = boards.iter().position(|earlier| *earlier == next);
            boards.push(next);
            if let Some(from) = seen {
                break from;
            }
        };
        let (period, is_dead) = (boards.len() - 1 - from, boards[from].population() == 0);
        let (gain, nothing) = (boards[1].population() as i64 - boards[0].population() as i64, || Answer::Cells(vec![]));
        assert!(land.grade(&land.answer_of(&boards[1])).passed, "{name}");
        assert!(
            passes("Period", Answer::Number(period as i64)) && passes("Growth(generations: 1)", Answer::Number(gain))
        );
        assert_eq!(passes("Lifespan", Answer::Number(from as i64)), is_dead, "{name}");
        assert_eq!(passes("Vanish(by: 999)", nothing()), is_dead, "{name}");
        assert_eq!(passes("StillLife(by: 999)", nothing()), period == 1 && !is_dead, "{name}");
        assert_eq!(passes(&format!("Oscillator(period: {}, by: 999)", period.max(2)), nothing()), period > 1, "{name}");
        if let Some(rule) = land.simple_rule() {
            assert!(passes("Predict", land.answer_of(&difference(&boards[0], &step_grid(&boards[0], rule, 1)))));
        }
        ends[if is_dead { 0 } else { period.min(2) }] += 1;
    }
    assert!(ends.iter().all(|&count| count > 10), "{ends:?}");
}

#[test]
fn a_shape_is_matched_state_for_state() {
    for (task, passes) in [
        (r#"Parent(generations: 1, target: ["OBA"])"#, true),
        (r#"Parent(generations: 1, target: ["OAB"])"#, false),
        (r#"Make(shape: ["A", "B", "C"], by: 1)"#, true),
        (r#"Make(shape: ["AOB"], by: 9)"#, false),
    ] {
        let fields = r#"rule: "WireWorld", draws: 3, board: ["BA_"], margin: 1, solution: Cells([(3, 1)])"#;
        assert_eq!(only_challenge(&format!("task: {task}, {fields}")).verify().is_ok(), passes, "{task}");
    }
}

#[test]
fn an_eater_is_a_still_life_under_its_own_rule() {
    let lone_cell = |rule: &str| {
        only_challenge(&format!(r#"task: Eater(by: 3), rule: "{rule}", board: ["OO.._"], solution: Cells([(5, 1)])"#))
    };
    assert!(lone_cell("B3/S0").verify().is_ok() && lone_cell("B3/S23").verify().is_err());
}

#[test]
fn a_wrong_guess_is_told_which_half_is_wrong_and_what_to_try() {
    let hidden = sample("hidden");
    for (guess, words) in [
        ("23/63", "You found it: the rule is B36/S23. Its name is HighLife. The digits after B are"),
        ("B3/S23", "The survivals are right, but the births are not. Give a dead cell 4, 5 or 6 neighbours"),
        ("B368/S23", "The survivals are right, but the births are not. Give a dead cell 6, 7 or 8 neighbours"),
        ("B36/S3", "The births are right, but the survivals are not. Give a live cell 0, 1 or 2 neighbours"),
        ("B/S", "The births and the survivals are both wrong. Give a dead cell 1, 2 or 3 neighbours"),
        ("B036/S23", "An empty board stays empty here"),
        ("WireWorld", "That is not a rule of births and survivals"),
    ] {
        let verdict = hidden.grade(&Answer::Rule(guess.into()));
        assert!(verdict.words.starts_with(words) && verdict.passed == (guess == "23/63"), "{verdict:?}");
    }
    assert_eq!(hidden.best_known(), None);
}
