use vivarium_analysis::named_world;
use vivarium_core::{Cell, Grid, Lattice, Turn};
use vivarium_learn::{Answer, Fate, Pack, every_cell};

use crate::packs::built_in;

#[test]
fn every_stored_solution_passes_and_doing_nothing_fails() {
    let pack = Pack::built_in();
    assert!(pack.chapters.len() >= 6 && pack.challenges().count() >= 40);
    for (_, challenge) in pack.challenges() {
        assert_eq!(challenge.verify(), Ok(()));
        let sentences = challenge.lesson.matches(['.', '?']).count();
        assert!((challenge.fire || (2..=3).contains(&sentences)) && challenge.hints.len() >= 2, "{}", challenge.id);
    }
}

#[test]
fn a_question_has_one_right_answer() {
    for (_, challenge) in Pack::built_in().challenges().filter(|(_, it)| it.solution.cells().is_empty()) {
        let answers =
            (-1..10).map(Answer::Number).chain(Fate::ALL.map(Answer::Fate)).chain([Answer::Rule("B3/S23".into())]);
        assert!(answers.filter(|it| challenge.grade(it).passed).all(|it| it == challenge.solution), "{}", challenge.id);
    }
}

#[test]
fn builds_are_graded_by_what_they_do() {
    let row = |cells: std::ops::Range<i16>| cells.map(|column| (column, 1)).collect::<Vec<_>>();
    for (id, cells, passes, words) in [
        ("blinker", vec![(4, 2), (4, 3), (4, 4)], true, "every 2"),
        ("blinker", vec![(1, 1), (2, 1), (1, 2), (4, 3), (3, 4), (4, 4)], true, "every 2"),
        ("blinker", vec![(1, 1), (2, 1), (1, 2), (2, 2)], false, "stays the same"),
        ("blinker", vec![(1, 1)], false, "dies out"),
        (
            "blinker",
            vec![(1, 1), (2, 1), (3, 1), (4, 4)],
            false,
            "From generation 1 it repeats every 2 generations, but",
        ),
        ("blinker", vec![(0, 1), (1, 1), (2, 1)], false, "locked"),
        ("row-of-ten", row(1..4), false, "repeats every 2 generations, but"),
        ("row-of-ten", row(3..13), true, "every 15"),
        ("row-of-four", row(1..5), true, "stays the same"),
        ("pond", vec![(1, 1), (2, 1), (1, 2), (2, 2)], false, "at least 8"),
        ("three-lives", vec![(1, 1), (2, 2), (3, 3), (4, 4), (5, 5)], true, "generation 3"),
        ("three-lives", vec![(1, 1), (2, 2), (3, 3)], false, "too soon"),
        ("glider-home", vec![(2, 1), (3, 2), (1, 3), (2, 3), (3, 3)], false, "wrong way"),
        ("parent-block", vec![(2, 2), (3, 2), (2, 3), (3, 3)], false, "most allowed is 3"),
        ("parent-cell", vec![(1, 1), (3, 1), (2, 3)], true, "exactly"),
        ("parent-cell", vec![(1, 1)], false, "It misses 1 framed cell."),
        ("parent-cell", vec![(1, 2), (2, 2), (3, 2)], false, "2 cells are alive outside the frames."),
        ("parent-cell", vec![(1, 1), (2, 1), (3, 1), (2, 2), (1, 2)], false, "1 framed cell. 5 cells are alive"),
        ("eater", vec![(9, 9)], false, "still life on its own"),
        ("gun-eater", vec![(35, 15), (36, 15), (35, 16), (36, 16)], false, "edge"),
    ] {
        let verdict = built_in(id).grade(&Answer::Cells(cells));
        assert!(verdict.passed == passes && verdict.words.contains(words), "{id}: {verdict:?}");
    }
}

#[test]
fn dying_at_a_finite_edge_is_not_flying() {
    let text = r#"(version: 1, id: "p", title: "T", chapters: [(title: "T", challenges: [
        (id: "fly", title: "T", lesson: "L", goal: "G", task: Spaceship(period: 4, right: -1, down: -1),
         board: ["______", "______", "______", "______", "______", "______"],
         solution: Cells([(3, 3), (4, 3), (5, 3), (3, 4), (4, 5)])),
    ])])"#;
    let pack = Pack::read(text.as_bytes()).unwrap();
    let (_, challenge) = pack.challenges().next().unwrap();
    assert_eq!(challenge.verify(), Ok(()));
    assert!(!challenge.grade(&Answer::Cells(vec![(1, 1)])).passed);
}

#[test]
fn each_stamp_on_offer_can_solve_its_challenge_and_eaters_need_no_turning() {
    for (_, challenge) in Pack::built_in().challenges().filter(|(_, it)| !it.stamps.is_empty()) {
        let (board, mut stamp) = (&challenge.board, named_world(&challenge.stamps[0]).unwrap().stamp());
        let turns = if challenge.stamps[0] == "Eater" { 1 } else { 8 };
        let solves = (0..turns).any(|turn| {
            let works = |corner: Cell| {
                let mut clicked = Grid::new(board.size(), board.edges());
                stamp.cells_at(corner, board.topology()).into_iter().flatten().for_each(|it| clicked.set(it, true));
                challenge.passes(&challenge.answer_of(&clicked))
            };
            let found = every_cell(board.size()).filter(|&cell| challenge.open.get(cell)).any(works);
            if turn == 3 {
                stamp = stamp.turned(Turn::LeftRight, Lattice::Square)
            } else {
                stamp = stamp.turned(Turn::Clockwise, Lattice::Square)
            }
            found
        });
        assert!(solves, "{}", challenge.id);
    }
}
