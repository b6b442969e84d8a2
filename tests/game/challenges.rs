use vivarium_core::Rule;
use vivarium_learn::{Answer, AnswerKind, Challenge, Pack};

use crate::course::aiming_point;
use crate::player::{Player, cells_of};

pub const SMALL_PACK: &str = r#"(version: 1, id: "year-7", title: "Year 7", chapters: [(title: "Week 1", challenges: [
    (id: "square", title: "Fill the square", lesson: "A block is still.", goal: "Finish it.",
     task: StillLife(), board: ["OO", "O_"], margin: 2,
     solution: Cells([(2, 2)])),
])])"#;

fn opened(title: &str) -> Player {
    let mut player = Player::at("Challenges");
    player.click("Chapter map");
    player.click(&format!("{title}, not solved"));
    player
}

pub fn check_and_watch(player: &mut Player) {
    player.click("Check Answer");
    player.wait_until(|player| player.lacks("Watch what it does"));
}

pub fn give_solution(player: &mut Player, challenge: &Challenge) {
    match (&challenge.solution, challenge.task.answer_kind()) {
        (Answer::Number(number), AnswerKind::Neighbours) => return player.click(&number.to_string()),
        (Answer::Fate(fate), _) => return player.click(fate.name()),
        (Answer::Number(number), _) => player.type_into("Your answer", &number.to_string()),
        (Answer::Rule(rule), _) => {
            let rule: Rule = rule.parse().unwrap();
            for (alive, count) in (0..=8).flat_map(|count| [(false, count), (true, count)]) {
                let label = format!("{} with {count}", if alive { "Lives on" } else { "Born" });
                if player.is_chosen(&label) != rule.next(alive, count) {
                    player.click(&label);
                }
            }
        }
        _ if challenge.fire => return player.click_cell(aiming_point(challenge, true)),
        (cells, _) => {
            player.type_text("1");
            player.click_cells(cells_of(&challenge.clicked_in(cells)));
        }
    }
    player.click("Check Answer");
}

#[test]
fn the_whole_course_can_be_played_through() {
    let mut player = Player::at("Challenges");
    for (chapter, challenge) in Pack::built_in().challenges() {
        assert!(player.sees(&challenge.lesson) && player.sees(&challenge.goal), "{}", challenge.id);
        assert!(!challenge.cases().is_empty() || player.cells() == cells_of(&challenge.board), "{}", challenge.id);
        give_solution(&mut player, challenge);
        player.type_text("c");
        player.wait_until(|player| player.sees("Solved!") || player.sees("Not yet"));
        assert!(player.sees("Solved!"), "{}", challenge.id);
        let ends_chapter = chapter.challenges.last().unwrap().id == challenge.id && !challenge.fire;
        assert_eq!(player.sees("Chapter finished"), ends_chapter);
        player.click("Next challenge");
        assert_eq!(player.is_in_dialog(), ends_chapter);
        if ends_chapter {
            player.click("Close");
        }
    }
}

#[test]
fn a_wrong_count_can_be_tried_again_at_once() {
    let mut player = Player::at_challenge("neighbours");
    let board = player.cells();
    player.click_cell((0, 0));
    player.type_text(".");
    player.click("3");
    assert!(player.sees("3 is too many") && player.cells() == board);
    player.type_text("2");
    assert!(player.sees("Solved!"));
}

#[test]
fn a_wrong_prediction_is_explained_as_in_the_quiz() {
    let mut player = opened("All at once");
    player.click_cells([(1, 2), (3, 2)]);
    player.click("Check Answer");
    assert!(player.sees("Missed birth at column 3, row 2") && player.sees("if nothing were ever born"));
}

#[test]
fn the_answer_is_watched_running_before_the_verdict_and_a_failed_one_comes_back() {
    let mut player = opened("The blinker");
    check_and_watch(&mut player);
    assert!(player.sees("The board is empty"));

    player.click_cells([(3, 3), (4, 3), (3, 4)]);
    let drawn = player.cells();
    player.click("Check Answer");
    assert!(player.is_running() && player.lacks("Not yet"));
    player.wait_until(|player| player.sees("Not yet"));
    assert!(
        player.sees("From generation 1 it stays the same, but the goal is one that repeats every 2")
            && player.cells().len() == 4
    );
    player.click("Try again");
    assert_eq!((player.generation(), player.cells()), (0, drawn));
}

#[test]
fn any_valid_answer_passes_but_only_the_smallest_earns_the_star() {
    let mut player = opened("The blinker");
    player.click_cells([(3, 3), (4, 3), (5, 3), (2, 4), (3, 4), (4, 4)]);
    check_and_watch(&mut player);
    assert!(player.sees("Solved!") && player.sees("For a star, do it by changing only 3 cells"));
    player.click("Start over");
    player.drag_over(&[(5, 2), (5, 4)]);
    check_and_watch(&mut player);
    assert!(player.sees("matched the best known"));
    player.click("Chapter map");
    assert!(player.sees("The blinker, best known") && player.sees("1 of 6 solved, 1 of"));
}

#[test]
fn locked_cells_stay_and_the_budget_counts() {
    let mut player = opened("The block");
    let given = player.cells();
    player.click_cells([(0, 0), (2, 2)]);
    assert!(player.cells() == given && player.sees("That cell is locked"));

    let mut player = Player::at_challenge("parent-block");
    player.click_cells([(2, 2), (3, 3), (4, 4), (5, 5)]);
    check_and_watch(&mut player);
    assert!(player.sees("4 of 3 allowed") && player.sees("the most allowed is 3"));
}

#[test]
fn where_one_change_is_allowed_a_second_moves_the_first() {
    let mut player = opened("The block");
    player.click_cell((4, 4));
    let first = player.cells();
    player.click_cell((3, 3));
    assert!(player.sees("1 of 1 allowed") && !player.cells().contains(&(4, 4)));
    player.press_with_ctrl('z');
    assert_eq!(player.cells(), first);
    player.drag_over(&[(4, 3), (3, 3)]);
    check_and_watch(&mut player);
    assert!(player.sees("Solved!"));
}

#[test]
fn a_board_that_is_mostly_in_use_opens_with_its_edges_in_sight() {
    for id in ["round-the-back", "gun-eater"] {
        let player = Player::launch(1000, 600, 1.0, Some(format!("#challenge={id}").into()));
        let size = Pack::built_in().challenge(id).unwrap().board.size();
        let corners = [(0, 0), (size.width().into(), size.height().into())];
        assert!(corners.iter().all(|&cell| player.rect_of("Life board").contains(player.corner_of(cell))), "{id}");
    }
}

#[test]
fn a_fate_cannot_be_run_before_it_is_called() {
    let mut player = opened("A thin line");
    player.type_text("p.");
    assert!(player.generation() == 0 && !player.can_use("Run"));
    player.click("Oscillates");
    player.wait_until(|player| player.sees("Not yet"));
    assert!(player.cells().is_empty() && player.sees("dies out at generation 3"));
}

#[test]
fn stamping_again_moves_the_stamp_and_it_must_land_inside_the_outline() {
    let mut player = opened("The eater");
    player.click_cell((5, 9));
    assert!(player.cells().len() == 5 && player.sees("inside the dotted outline"));
    for corner in [(13, 10), (11, 11), (11, 12), (12, 11)] {
        player.click_cell(corner);
        assert_eq!((player.generation(), player.cells().len()), (0, 12));
        player.type_text("cc");
        if player.sees("Solved!") {
            return assert!(corner != (13, 10) && player.cells().len() == 7);
        }
    }
    panic!("the hint says that the glider's diagonal, or a lane beside it, works");
}

#[test]
fn hints_come_one_at_a_time_and_a_challenge_can_be_skipped() {
    let mut player = opened("The tub");
    for hint in ["touch only at their corners", "Make a diamond", "diamonds on the board"] {
        assert!(player.lacks(hint));
        player.click("Hint");
        assert!(player.sees(hint));
    }
    assert!(!player.can_use("Hint"));
    player.click("Skip");
    assert!(player.sees("The boat"));
}

#[test]
fn a_teachers_pack_opens_is_played_and_is_there_after_a_restart() {
    let mut player = Player::new();
    let path = player.folder.path().join("year7.ron");
    std::fs::write(&path, SMALL_PACK).unwrap();
    player.drop_file(path.clone());
    player.click_cell((3, 3));
    check_and_watch(&mut player);
    assert!(player.sees("Chapter finished: Week 1"));

    std::fs::remove_file(path).unwrap();
    let mut player = player.relaunched();
    player.click_each(&["Challenges", "Chapter map"]);
    assert!(player.sees("Fill the square, best known"));
    player.click("Remove this pack");
    player.click("Chapter map");
    assert!(player.lacks("{Year 7}"));
}

#[test]
fn a_broken_pack_gets_the_line_and_the_cause() {
    let mut player = Player::at("Challenges");
    let path = player.folder.path().join("p.ron");
    for (good, bad, expected) in [
        ("StillLife()", "Stil()", ["p.ron: line 3", "Stil"]),
        ("\"Finish it.\"", "“Finish it.”", ["p.ron: line 2", "curly"]),
        ("(2, 2)", "(1, 1)", ["p.ron: line 2", "its solution fails. A locked cell"]),
    ] {
        std::fs::write(&path, SMALL_PACK.replace(good, bad)).unwrap();
        player.click("Chapter map");
        player.type_into("Or type its path", path.to_str().unwrap());
        player.click("Open pack");
        assert!(expected.iter().all(|words| player.sees(words)), "{expected:?} {:?}", Vec::from_iter(player.texts()));
        assert!(player.lacks("{Week 1}"));
        player.click("Dismiss");
    }
}

#[test]
fn on_a_phone_the_place_to_build_fills_the_view_until_the_answer_runs() {
    let mut player = Player::launch(360, 640, 1.0, Some("#challenge=first-glider".into())).touched();
    let is_whole = |player: &Player| {
        [(0, 0), (13, 13)].iter().all(|&cell| player.rect_of("Life board").contains(player.corner_of(cell)))
    };
    assert!(player.drawn().scale() >= 30.0);
    for cell in [(6, 5), (7, 6), (5, 7), (6, 7)] {
        player.tap_at(player.middle_of(cell));
    }
    player.tap_each(&["Check Answer"]);
    player.wait_until(|player| player.sees("Not yet"));
    assert!(is_whole(&player));
    player.tap_each(&["Try again"]);
    assert!(player.drawn().scale() >= 30.0);
    player.tap_at(player.middle_of((7, 7)));
    player.tap_each(&["Check Answer"]);
    player.wait_until(|player| player.sees("It flies"));

    assert!(is_whole(&Player::launch(1280, 720, 1.0, Some("#challenge=first-glider".into()))));
}

#[test]
fn an_unfinished_build_is_there_after_another_challenge_and_after_a_restart() {
    let mut player = opened("The blinker");
    player.click_cells([(3, 3), (4, 3)]);
    let drawn = player.cells();
    player.click_each(&["Step >", "Skip", "Chapter map", "The blinker, not solved"]);
    assert_eq!(player.cells(), drawn);

    let mut player = player.relaunched();
    player.click_each(&["Challenges", "Chapter map", "The blinker, not solved"]);
    player.click_cell((5, 3));
    check_and_watch(&mut player);
    assert!(player.sees("Solved!"));
    player.click_each(&["Chapter map", "The blinker, best known"]);
    assert!(player.cells().is_empty());
}

#[test]
fn undo_brings_back_what_start_over_or_show_my_solution_took_away() {
    let mut player = opened("All at once");
    player.click_cells([(1, 2), (3, 2)]);
    player.click("Start over");
    player.press_with_ctrl('z');
    player.click("Check Answer");
    assert!(player.sees("2 mistakes") && player.sees("if nothing were ever born"));

    let mut player = opened("The blinker");
    player.drag_over(&[(5, 2), (5, 4)]);
    check_and_watch(&mut player);
    player.click("Start over");
    player.click_cells([(2, 2), (3, 3)]);
    let drawn = player.cells();
    player.click("Show my solution");
    assert_eq!(player.population(), 3);
    player.press_with_ctrl('z');
    assert_eq!(player.cells(), drawn);
}

#[test]
fn fewer_cells_than_the_best_known_are_said_to_beat_it() {
    let mut player = Player::new();
    let path = player.folder.path().join("year7.ron");
    let pack = SMALL_PACK.replace(r#"["OO", "O_"]"#, r#"["OO___", "O____", "_____", "_____", "_____"]"#);
    std::fs::write(&path, pack.replace("(2, 2)", "(2, 3), (3, 2)")).unwrap();
    player.drop_file(path);
    player.click_cell((3, 3));
    check_and_watch(&mut player);
    assert!(player.sees("You beat the best known: 2 cells"));
}

#[test]
fn the_glider_to_make_is_pictured_and_a_puzzles_answer_is_not() {
    for (width, height) in [(1280, 720), (360, 640)] {
        let player = Player::launch(width, height, 1.0, Some("#challenge=first-glider".into()));
        let picture = player.rect_of("The shape to make");
        assert!(picture.width() >= 44.0 && picture.max.y < height as f32);
    }
    assert!(Player::at_challenge("glider-home").lacks("The shape to make"));
}

#[test]
fn what_the_player_has_made_is_named_once_it_is_solved() {
    let mut player = opened("The blinker");
    player.click_cells([(3, 3), (4, 3), (3, 4), (4, 4)]);
    check_and_watch(&mut player);
    assert!(player.sees("Not yet") && player.lacks("This is {a block}"));
    player.click("Start over");
    player.click_cells([(3, 3), (4, 3), (5, 3), (2, 4), (3, 4), (4, 4)]);
    check_and_watch(&mut player);
    assert!(player.sees("It repeats every 2 generations. This is a toad.") && player.hears("a toad"));

    let mut player = Player::launch(360, 640, 1.0, Some("#challenge=spoilt-loaf".into())).touched();
    give_solution(&mut player, Pack::built_in().challenge("spoilt-loaf").unwrap());
    player.wait_until(|player| player.sees("Solved!"));
    player.frames(30);
    assert!(player.shows_whole("This is a loaf."));
}
