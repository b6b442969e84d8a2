use rand::RngExt;
use vivarium_analysis::named_world;
use vivarium_core::{Cell, Grid, Lattice, Turn};
use vivarium_learn::{Answer, Challenge, Fate, Pack, every_cell};

use crate::plain::rng;

const SAMPLE: &str = include_str!("../../../../tests/samples/pack-1.ron");

fn built_in(id: &str) -> &'static Challenge {
    Pack::built_in().challenges().find(|(_, it)| it.id == id).unwrap().1
}

#[test]
fn every_stored_solution_passes_and_doing_nothing_fails() {
    let pack = Pack::built_in();
    assert!(pack.chapters.len() >= 6 && pack.challenges().count() >= 40);
    for (_, challenge) in pack.challenges() {
        assert!(challenge.grade(&challenge.solution).passed, "{}", challenge.id);
        assert!(!challenge.grade(&Answer::Cells(Vec::new())).passed, "{}", challenge.id);
        let sentences = challenge.lesson.matches(['.', '?']).count();
        assert!((challenge.fire || (2..=3).contains(&sentences)) && challenge.hints.len() >= 2, "{}", challenge.id);
    }
}

#[test]
fn a_question_has_one_right_answer() {
    for (_, challenge) in Pack::built_in().challenges().filter(|(_, it)| it.solution.cells().is_empty()) {
        let answers = (-1..10).map(Answer::Number).chain(Fate::ALL.map(Answer::Fate));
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
                challenge.grade(&challenge.answer_of(&clicked)).passed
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

#[test]
fn a_broken_pack_names_the_line_and_the_cause() {
    for (good, bad, expected) in [
        ("version: 1,", "version: 3, novelty: true,", "line 2: this is a version 3 pack"),
        ("hints:", "hnits:", "line 4: there is no field called `hnits`. Did you mean `hints`?"),
        ("wrapped: true,", "wrapped: true", "line 5: a comma is missing"),
        ("\"....\",", "\"...\",", "line 4: challenge \"count\": row 2 of the board has 3 cells, but row 1 has 4"),
        ("[\"OO\", \"O.\"]", "[\"OO\", \"X.\"]", "line 6: challenge \"predict\": row 2 of the board has 'X'"),
        ("id: \"land\"", "id: \"count\"", "line 8: challenge \"count\": an earlier one has the same id"),
        ("column: 1,", "column: 9,", "points off the board"),
        ("generations: 2", "generations: 4000000000", "at most 2,000"),
        ("Parent(generations: 1", "Parent(generations: 3", "1 or 2 generations"),
        ("\"OO_\"", "\"OOO\"", "every cell is locked"),
        ("[\"Eater\"]", "[\"Ogre\"]", "no named world \"Ogre\""),
        ("margin: 6", "margin: 60", "over 100 cells"),
        ("(4, 1)", "(400, 1)", "off the board"),
        ("Number(1)", "Number(5)", "line 14: challenge \"lifespan\": its solution fails. 5 is too many"),
        ("Vanish(from: 2", "Vanish(from: 1", "solved by doing nothing"),
    ] {
        let checked = Pack::read(SAMPLE.replacen(good, bad, 1).as_bytes())
            .and_then(|pack| pack.challenges().try_for_each(|(_, challenge)| challenge.verify()));
        let message = checked.unwrap_err().to_string();
        assert!(message.contains(expected), "{message}");
    }
}

#[test]
fn a_pack_saved_by_notepad_reads_the_same() {
    let bytes: Vec<u8> =
        format!("\u{feff}{}", SAMPLE.replace('\n', "\r\n")).encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(Pack::read(&bytes).unwrap().text, SAMPLE);
}

#[test]
fn mangled_packs_are_refused_or_graded_without_a_panic() {
    let (mut rng, mut read) = (rng(10), 0);
    let digits: Vec<usize> = SAMPLE.match_indices(|c: char| c.is_ascii_digit()).map(|(at, _)| at).collect();
    for _ in 0..400 {
        let (mut text, at) = (SAMPLE.to_owned(), digits[rng.random_range(0..digits.len())]);
        text.replace_range(
            at..=at,
            ["0", "9", "-1", "2000", "65535", "2147483647", "4294967295"][rng.random_range(0..7)],
        );
        if let Ok(pack) = Pack::read(text.as_bytes()) {
            assert!(pack.challenges().filter(|(_, challenge)| challenge.verify().is_ok()).count() >= 14);
            read += 1;
        }
    }
    assert!((50..350).contains(&read), "{read}");
}
