use vivarium_core::{Cell, Edges, Grid, Rule};
use vivarium_learn::{
    Explanation, Level, Mastery, Misconception, Outcome, ProblemSet, SetError, Skill, difference, every_cell,
    picture_rows, worksheet_page,
};

use crate::plain::{self, any_grid, rng, size};

pub fn drawn(picture: &str, edges: Edges) -> Grid {
    let rows: Vec<&str> = picture.split(' ').collect();
    let mut grid = Grid::new(size(rows[0].len() as u64, rows.len() as u64), edges);
    every_cell(grid.size()).for_each(|cell| grid.set(cell, rows[cell.y as usize].as_bytes()[cell.x as usize] == b'O'));
    grid
}

pub fn at_level(level: Level) -> Mastery {
    let mut mastery = Mastery::default();
    mastery.set_level(level);
    mastery
}

#[test]
fn an_explanation_names_the_rule_that_the_plain_stepper_follows() {
    let mut rng = rng(9);
    for grid in (0..100).map(|_| any_grid(&mut rng, 6, 6)) {
        let next = plain::step_grid(&grid, Rule::LIFE, 1);
        for cell in every_cell(grid.size()) {
            assert_eq!(
                matches!(Explanation::of(&grid, cell, Rule::LIFE).skill(), Skill::Survival | Skill::Birth),
                next.get(cell)
            );
        }
    }
    assert_eq!(
        Explanation::of(&drawn("...O ...O ...O ....", Edges::Wrapped), Cell::new(0, 1), Rule::LIFE).words(),
        "It is dead, with 3 live neighbours, counting across the edge. Birth: a dead cell with exactly 3 live \
         neighbours is born."
    );
}

#[test]
fn each_mistaken_rule_is_recognised_from_the_answer_that_it_gives() {
    use Misconception::*;
    for (board, edges, answer, expected) in [
        (".... OO.O .... ....", Edges::Wrapped, ".... .... .... ....", Some(ForgetsWrap)),
        ("... OOO ...", Edges::Finite, "... .O. ...", Some(ForgetsBirths)),
        (".O. OOO .O.", Edges::Finite, "OOO OOO OOO", Some(ForgetsCrowding)),
        ("... OOO ...", Edges::Finite, ".O. OOO .O.", Some(CountsItself)),
        ("O.. .O. ..O", Edges::Finite, "... ... ...", Some(IgnoresDiagonals)),
        ("... OOO ...", Edges::Finite, ".OO O.O ...", Some(OneAtATime)),
        ("... OOO ...", Edges::Finite, "O.. ... ..O", None),
        ("... OOO ...", Edges::Finite, ".O. .O. .O.", None),
    ] {
        assert_eq!(
            Misconception::behind(&drawn(board, edges), &drawn(answer, edges), Rule::LIFE),
            expected,
            "{answer}"
        );
    }
}

#[test]
fn every_problem_has_cells_and_something_to_mark_and_they_grow_harder() {
    let mut average_marks = Vec::new();
    for level in Level::ALL {
        let mut marks = 0;
        for seed in 0..40 {
            let problem = at_level(level).next_problem(seed, None, Rule::LIFE);
            let (board, next) = (problem.board(), plain::step_grid(problem.board(), Rule::LIFE, 1));
            assert!(board.population() > 0 && *board != next && *problem.changes() == difference(board, &next));
            assert_eq!(Misconception::ForgetsWrap.apply(board, Rule::LIFE) != next, level >= Level::WrappedEdges);
            marks += problem.changes().population();
        }
        average_marks.push(marks / 40);
    }
    assert!(average_marks[0] == 1 && average_marks[..3].is_sorted() && average_marks[4] > average_marks[2]);
}

#[test]
fn problems_lean_toward_the_rule_that_is_missed() {
    let crowded_cells = |mastery: &Mastery| -> usize {
        let crowded = |seed| {
            mastery
                .next_problem(seed, None, Rule::LIFE)
                .explanations()
                .filter(|it| it.skill() == Skill::Overcrowding)
                .count()
        };
        (0..150).map(crowded).sum()
    };
    let (even, mut weak) = (at_level(Level::BiggerShapes), at_level(Level::BiggerShapes));
    (0..6).for_each(|_| weak.record(&Outcome { mistakes: [(Skill::Overcrowding, 1)].into(), hints: 0 }));
    assert!(crowded_cells(&weak) > crowded_cells(&even) * 3 / 2);
}

#[test]
fn an_answer_that_a_hint_gave_away_earns_nothing() {
    let mut mastery = Mastery::default();
    mastery.record(&Outcome { mistakes: [(Skill::Birth, 0)].into(), hints: 3 });
    assert_eq!(mastery, Mastery::default());
}

#[test]
fn marking_nothing_masters_nothing() {
    let mut mastery = at_level(Level::BiggerShapes);
    for seed in 0..20 {
        let problem = mastery.next_problem(seed, None, Rule::LIFE);
        mastery.record(&Outcome::of(&problem, &Grid::new(problem.board().size(), Edges::Finite), 0));
    }
    assert_eq!(Vec::from_iter(Skill::all(Rule::LIFE).into_iter().map(|skill| mastery.score(skill).0)), [0; 6]);
}

#[test]
fn a_code_always_names_the_same_problems() {
    let set: ProblemSet = " a4821–10d ".parse().unwrap();
    assert_eq!(set, ProblemSet::new(4821, 10).unwrap());
    let boards: Vec<String> = set.problems().iter().map(|problem| picture_rows(problem.board()).join(" ")).collect();
    assert_eq!(boards.join("\n") + "\n", include_str!("../../../../tests/samples/set-A4821-10D.txt"));
}

#[test]
fn any_one_wrong_digit_in_a_code_is_caught() {
    let code = ProblemSet::new(4821, 10).unwrap().to_string();
    for (at, right) in code.char_indices().filter(|(_, c)| c.is_ascii_digit()) {
        for wrong in ('0'..='9').filter(|&digit| digit != right) {
            let slipped = format!("{}{wrong}{}", &code[..at], &code[at + 1..]);
            assert_eq!(slipped.parse::<ProblemSet>(), Err(SetError::Mistyped), "{slipped}");
        }
    }
    assert_eq!("C1-1A".parse::<ProblemSet>(), Err(SetError::Newer('C')));
    assert!(["", "A", "é-é", "A-1A"].iter().all(|text| text.parse::<ProblemSet>() == Err(SetError::Unreadable)));
}

#[test]
fn the_largest_set_has_no_repeats_and_its_key_follows_its_questions() {
    let set = ProblemSet::new(u64::MAX, ProblemSet::MOST_PROBLEMS).unwrap();
    let boards: std::collections::HashSet<_> = set.problems().iter().map(|it| picture_rows(it.board())).collect();
    assert_eq!((boards.len(), set.to_string().parse()), (100, Ok(set)));
    let page = worksheet_page(set, &[]);
    let (questions, key) = page.split_once("</aside>").unwrap().1.split_once("Answer key").unwrap();
    assert_eq!([questions, key].map(|part| part.matches("<figure>").count()), [100, 100]);
    assert!(!questions.contains("class=\"mark\"") && key.contains("class=\"mark\""));
}
