//! Master the Rules under rules other than Life.

use vivarium_core::{Cell, Edges, Rule};
use vivarium_learn::{
    Explanation, Level, Mastery, Misconception, Move, Outcome, Quiz, Skill, check_rule, difference, every_cell,
};

use crate::plain::{self, any_grid, any_rule, rng};
use crate::quiz::{at_level, drawn};

pub fn rule(text: &str) -> Rule {
    text.parse().unwrap()
}

#[test]
fn an_unsuitable_rule_is_refused_with_its_cause() {
    for (name, rule) in Rule::NAMED.iter().filter(|(name, _)| *name != "Replicator") {
        assert_eq!(check_rule(*rule), Ok(()), "{name}");
    }
    for (text, cause) in [
        ("B1357/S1357", "one neighbour is enough"),
        ("B/S012345678", "by just one cell"),
        ("B/S", "wrapped edges hardly ever change the answer"),
    ] {
        let message = check_rule(rule(text)).unwrap_err().to_string();
        assert!(message.contains(text) && message.contains(cause), "{message}");
        for level in Level::ALL {
            assert!(at_level(level).next_problem(1, None, rule(text)).board().population() > 0);
        }
    }
}

#[test]
fn every_accepted_rule_has_problems_that_suit_each_level() {
    let (mut rng, mut accepted) = (rng(4), 0);
    for (rule, seed) in (0..3000).map(|seed| (any_rule(&mut rng), seed)).filter(|it| check_rule(it.0).is_ok()) {
        accepted += 1;
        for (level, cells) in Level::ALL.into_iter().zip([1..=6, 3..=5, 5..=8, 3..=6, 9..=13]) {
            let problem = at_level(level).next_problem(seed, None, rule);
            let (board, next) = (problem.board(), plain::step_grid(problem.board(), rule, 1));
            assert!(cells.contains(&board.population()) && *board != next, "{rule} {level:?}");
            assert_eq!((problem.rule(), problem.changes()), (rule, &difference(board, &next)));
            assert!(level != Level::OneCell || problem.changes().population() == 1, "{rule}");
            assert_eq!(Misconception::ForgetsWrap.apply(board, rule) != next, level >= Level::WrappedEdges, "{rule}");
        }
    }
    assert!(accepted > 1200, "{accepted}");
}

#[test]
fn the_skills_of_a_rule_are_those_that_its_cells_can_meet() {
    let mut rng = rng(5);
    for rule in (0..300).map(|_| any_rule(&mut rng)) {
        let mut met = vec![Skill::Wrapping];
        for (alive, count) in [false, true].into_iter().flat_map(|alive| (0..=8).map(move |count| (alive, count))) {
            let ring = format!("{:.<8}", "O".repeat(count));
            let middle = if alive { 'O' } else { '.' };
            let grid =
                drawn(&format!("{} {}{middle}{} {}", &ring[..3], &ring[3..4], &ring[4..5], &ring[5..]), Edges::Finite);
            let skill = Explanation::of(&grid, Cell::new(1, 1), rule).skill();
            let lives = plain::step_grid(&grid, rule, 1).get(Cell::new(1, 1));
            assert_eq!(matches!(skill, Skill::Survival | Skill::Birth), lives);
            assert!(skill != Skill::Loneliness || (0..=count as u32).all(|fewer| !rule.next(true, fewer)));
            assert!(skill != Skill::Overcrowding || (count as u32..=8).all(|more| !rule.next(true, more)));
            met.push(skill);
        }
        let all = Skill::all(rule);
        assert!(all.iter().all(|it| met.contains(it)) && met.iter().all(|it| all.contains(it)), "{rule}");
    }
}

#[test]
fn each_skill_is_stated_in_the_rules_own_counts() {
    let stated = |text| {
        let skills = Skill::all(rule(text)).into_iter().filter(|&skill| skill != Skill::Wrapping);
        Vec::from_iter(skills.map(|skill| format!("{}: {}", skill.name(rule(text)), skill.statement(rule(text)))))
    };
    assert_eq!(
        stated("B368/S245"),
        [
            "Loneliness: A live cell with fewer than 2 live neighbours dies.",
            "Survival: A live cell with 2, 4 or 5 live neighbours lives on.",
            "Overcrowding: A live cell with more than 5 live neighbours dies.",
            "In between: A live cell with exactly 3 live neighbours dies.",
            "Birth: A dead cell with 3, 6 or 8 live neighbours is born.",
            "No birth: A dead cell without 3, 6 or 8 live neighbours stays dead.",
        ]
    );
    assert_eq!(stated("B2/S")[0], "No survival: A live cell always dies, whatever its neighbours.");
    assert_eq!(stated("B3/S012345678")[0], "Survival: A live cell always lives on.");
    assert_eq!(
        stated("B/S0"),
        [
            "Survival: A live cell with no live neighbours lives on.",
            "Overcrowding: A live cell with any live neighbours dies.",
            "No birth: A dead cell always stays dead.",
        ]
    );
    assert_eq!(
        Explanation::of(&drawn("... .O. ...", Edges::Finite), Cell::new(1, 1), rule("B3/S124")).words(),
        "It is alive, with 0 live neighbours. Loneliness: a live cell with no live neighbours dies."
    );
}

#[test]
fn a_misconception_gives_the_answer_that_its_advice_says() {
    let mut rng = rng(6);
    for _ in 0..300 {
        let (rule, board) = (any_rule(&mut rng), any_grid(&mut rng, 7, 7));
        let notation = rule.to_string();
        let (births, survivals) = notation.split_once("/S").unwrap();
        let roomier = survivals.chars().last().map_or(String::new(), |most| (most..='8').collect());
        for (misconception, believed) in [
            (Misconception::FollowsLife, "B3/S23".into()),
            (Misconception::ForgetsBirths, format!("B/S{survivals}")),
            (Misconception::ForgetsCrowding, format!("{births}/S{survivals}{roomier}")),
        ] {
            let answer = plain::step_grid(&board, believed.parse().unwrap(), 1);
            assert_eq!(misconception.apply(&board, rule), answer, "{misconception:?} {rule}");
            let is_wrong =
                every_cell(board.size()).any(|it| answer.get(it) != plain::step_grid(&board, rule, 1).get(it));
            assert_eq!(Misconception::behind(&board, &answer, rule).is_some(), is_wrong, "{misconception:?} {rule}");
        }
    }
    assert!(Misconception::ForgetsBirths.advice(rule("HighLife")).ends_with("3 or 6 live neighbours comes to life."));
    assert!(Misconception::ForgetsCrowding.advice(rule("Maze")).ends_with("more than 5 live neighbours dies."));
}

#[test]
fn a_skill_that_is_rare_under_a_rule_still_comes_up_when_it_is_missed() {
    let (mut mastery, maze) = (at_level(Level::BiggerShapes), rule("Maze"));
    (0..6).for_each(|_| mastery.record(&Outcome { mistakes: [(Skill::Overcrowding, 1)].into(), hints: 0 }));
    let has_it =
        |&seed: &u64| mastery.next_problem(seed, None, maze).explanations().any(|it| it.skill() == Skill::Overcrowding);
    assert!((0..100).filter(has_it).count() > 60);
}

#[test]
fn a_problem_keeps_its_rule_when_it_is_stored_and_when_it_goes_on() {
    let seeds = rule("Seeds");
    let mut quiz = Quiz::new(at_level(Level::Crowds).next_problem(2, None, seeds));
    assert_eq!(serde_json::from_str::<Quiz>(&serde_json::to_string(&quiz).unwrap()).unwrap(), quiz);
    quiz.play(Move::Check, &quiz.prediction.changes().clone());
    assert_eq!(quiz.onward().unwrap().prediction.rule(), seeds);
    assert_eq!(Mastery::default().next_problem(0, None, rule("B3/S023")).changes().population(), 1);
}
