use bevy::input::keyboard::Key;
use vivarium_learn::{PaperTask, ProblemSet, Report};

use crate::player::{Player, cells_of};
use crate::quiz::answer_rightly;

const LINK: &str = "#v=1&set=A4821-5X";

fn starting(code: &str) -> Player {
    let mut player = Player::at("Master the Rules");
    player.click("For a class");
    player.type_into("Set code", code);
    player.press(Key::Enter);
    player
}

fn at_link() -> Player {
    Player::launch(1280, 720, 1.0, Some(LINK.into()))
}

/// A reload, or another tab.
fn at_link_again(player: &Player) -> Player {
    Player::launch_in(player.folder.clone(), [1280, 720], 1.0, Some(LINK.into()))
}

pub fn answer_and_go_on(player: &mut Player, problems: usize) {
    for _ in 0..problems {
        answer_rightly(player);
        player.type_text("n");
    }
}

pub fn page(player: &Player, name: &str) -> String {
    std::fs::read_to_string(player.folder.path().join(name)).unwrap()
}

#[test]
fn a_teacher_gets_a_code_and_the_matching_worksheet() {
    let set = ProblemSet::new(4821, 10).unwrap();
    let mut player = Player::at("Master the Rules");
    player.click_each(&["For a class", "Teacher's desk"]);
    player.type_into("Set seed", "4821");
    player.type_into("Problems", "10");
    player.click("Copy code");
    player.click("Print worksheet");
    assert!(player.sees(&format!("Code: {set}")) && player.copied == set.to_string());
    assert_eq!(
        page(&player, &format!("life-worksheet-{set}.html")),
        vivarium_learn::worksheet_page(set, &[PaperTask::MarkChanges])
    );
}

#[test]
fn a_set_is_the_same_whatever_the_answers_survives_a_restart_and_ends_in_a_result() {
    let set = ProblemSet::new(5, 3).unwrap();
    let problems = set.problems();
    let mut player = starting(&set.to_string().to_lowercase());
    assert!(player.sees("Problem 1 of 3") && player.grid() == *problems[0].board());
    player.click("Hint");
    answer_rightly(&mut player);
    player.click("Next Problem");

    assert!(player.grid() == *problems[1].board());
    player.click("Check Answer");
    answer_rightly(&mut player);
    let mut player = player.relaunched();
    player.click("Master the Rules");
    assert!(player.sees("Problem 3 of 3") && player.grid() == *problems[2].board());
    player.click("See result");

    assert!(player.sees("Score: 1 of 3") && player.sees("Not answered: 3"));
    player.type_into("Your name", "<b>Pupil 7");
    player.click("Copy result");
    assert!(
        player
            .copied
            .starts_with(&format!("Name: <b>Pupil 7\nSet: {set}\nScore: 1 of 3\nHints: 1\nMistakes by rule: Lone"))
    );
    let counts = player.copied.lines().nth(4).unwrap().split([' ', ',']).filter_map(|word| word.parse::<u64>().ok());
    assert_eq!(counts.sum::<u64>(), problems[1].changes().population());
    assert!(player.copied.contains("\nNot answered: 3\n") && Report::find_all(&player.copied).reports.len() == 1);
    player.click("Print result");
    assert!(page(&player, &format!("life-result-{set}-b-Pupil-7.html")).contains("Name: &lt;b&gt;Pupil 7"));
    player.click("Back to practice");
    assert!(player.sees("Level 1"));
    player.click_each(&["For a class", &format!("Back to set {set}")]);
    assert!(player.sees("Score: 1 of 3"));
}

#[test]
fn a_mistyped_code_is_refused() {
    let player = starting("A4822-10D");
    assert!(player.sees("has a slip in it") && player.lacks("Problem {1} of"));
}

#[test]
fn progress_is_reset_for_the_next_pupil_and_the_reset_can_be_undone() {
    let mut player = Player::new();
    player.solve_a_challenge();
    player.click_each(&["Next challenge", "Master the Rules", "Harder", "For a class", "Reset progress"]);
    let mut next_pupil = player.relaunched();
    next_pupil.click("Master the Rules");
    assert!(next_pupil.sees("Level 1"));
    player.click("Play");
    assert!(player.sees("Play a puzzle"));
    player.click("Challenges");
    assert!(player.sees("Hit the target!"));

    player.click_each(&["Master the Rules", "Undo reset", "Problem"]);
    assert!(player.sees("Level 2"));
}

#[test]
fn a_teacher_on_the_desktop_copies_a_link_that_starts_the_set() {
    let mut teacher = Player::at("Master the Rules");
    teacher.click_each(&["For a class", "Teacher's desk"]);
    teacher.type_into("Problems", "3");
    teacher.click("Copy link");
    let fragment = teacher.copied.clone();
    teacher.type_into("Address of a Vivarium site, for links", "school.example/life/");
    teacher.click("Copy link");
    assert_eq!(teacher.copied, format!("https://school.example/life/{fragment}"));

    let mut pupil = Player::new();
    pupil.paste(&fragment);
    assert!(pupil.sees("Problem 1 of 3"));
}

#[test]
fn hints_marks_and_checks_survive_a_reload_and_count_in_the_result() {
    let mut player = at_link();
    answer_and_go_on(&mut player, 2);
    player.click_each(&["Hint", "Hint", "Hint"]);
    let mut player = at_link_again(&player);
    assert!(player.sees("Problem 3 of 5") && player.sees("Look at column"));
    answer_and_go_on(&mut player, 3);
    assert!(player.sees("Score: 4 of 5") && player.sees("Hints used: 3."));

    let mut player = at_link();
    player.click_cell((0, 0));
    player.click_each(&["Check Answer", "Hint"]);
    player.click_cell((4, 4));
    let mut player = at_link_again(&player);
    assert!(player.sees("Not yet: 2 mistakes") && player.sees("Look for"));
    for cell in [(0, 0), (4, 4)] {
        player.move_to_cell(cell).react();
        assert!(player.sees("dead, marked"), "{cell:?}");
        player.click_cell(cell);
    }
    answer_and_go_on(&mut player, 5);
    assert!(player.sees("Score: 4 of 5") && player.sees("Hints used: 1."));
}

#[test]
fn two_copies_credit_each_answer_to_its_own_problem() {
    let mut first = at_link();
    let mut second = at_link_again(&first);
    answer_and_go_on(&mut first, 1);
    first.click_each(&["Hint", "Hint", "Hint"]);
    // It may or may not have heard of the first copy's answer yet.
    second.type_text("hcn");
    assert!(second.sees("Problem 2 of 5") && second.sees("Look at column"));
    answer_and_go_on(&mut second, 4);
    assert!(second.sees("Score: 4 of 5") && second.sees("Hints used: 3.") && second.sees("Problem 2, did not score"));

    first.type_text("c");
    assert!(first.sees("Problem 2 of 5") && first.sees("Right!"));
    first.click("See result");
    assert!(first.sees("Score: 4 of 5") && first.sees("Hints used: 3."));
}

#[test]
fn a_copy_keeps_to_its_own_set_or_practice_whatever_another_takes_up() {
    let mut practising = Player::at("Master the Rules");
    let mut in_set = at_link_again(&practising);
    answer_rightly(&mut practising);
    assert!(practising.sees("Level 1") && practising.sees("Loneliness: 1 of 6"));
    practising.paste("#set=A4821-10D");
    answer_and_go_on(&mut practising, 2);
    answer_and_go_on(&mut in_set, 1);
    assert!(in_set.sees("Problem 2 of 5") && practising.sees("Problem 3 of 10"));
}

#[test]
fn every_run_is_kept_with_its_name_through_practice_other_sets_and_a_restart() {
    let mut player = at_link();
    answer_and_go_on(&mut player, 5);
    player.type_into("Your name", "Zoë");
    player.click("Back to practice");
    player.paste(LINK);
    assert!(player.sees("Score: 5 of 5") && player.text_in("Your name") == "Zoë");
    player.paste("#set=A4821-10D");
    answer_and_go_on(&mut player, 1);

    let mut player = at_link_again(&player);
    assert!(player.sees("Score: 5 of 5") && player.text_in("Your name") == "Zoë");
    player.click_each(&["Do it again", "For a class"]);
    assert!(
        player.text_in("Your name").is_empty()
            && player.sees("Zoë: 5 of 5")
            && player.sees("1 of 10, 9 still to answer")
    );
    player.click("Back to set A4821-10D");
    assert!(player.sees("Problem 2 of 10"));
    player.click_each(&["For a class", "Back to set A4821-5X (2)"]);
    assert!(player.sees("Problem 1 of 5"));
    player.click_each(&["For a class", "Back to set A4821-5X"]);
    assert!(player.sees("Score: 5 of 5"));
}

#[test]
fn a_problem_left_unanswered_can_be_gone_back_to_with_its_marks_and_still_scores() {
    let problem = &"A4821-5X".parse::<ProblemSet>().unwrap().problems()[1];
    let mut player = at_link();
    answer_and_go_on(&mut player, 1);
    player.click_cells(cells_of(problem.changes()));
    player.click("Next Problem");
    answer_and_go_on(&mut player, 3);
    assert!(player.sees("Score: 4 of 5") && player.sees("Not answered: 2"));
    player.click_each(&["Problem 2, not answered", "Check Answer", "See result"]);
    assert!(player.sees("Score: 5 of 5") && player.lacks("Not answered"));
}

#[test]
fn a_set_begun_with_version_1_goes_on_from_where_it_was() {
    let first = Player::new();
    let sample = include_str!("../samples/progress-1.json");
    std::fs::write(first.folder.path().join("progress.json"), sample).unwrap();
    let mut player = first.relaunched();
    player.click("Master the Rules");
    assert!(player.sees("Problem 3 of 10"));
    answer_and_go_on(&mut player, 8);
    assert!(player.sees("Score: 9 of 10") && player.sees("Hints used: 4."));
}

#[test]
fn a_reload_passes_a_solved_problem_but_not_one_that_is_being_mended() {
    let mut player = at_link();
    answer_rightly(&mut player);
    let mut player = at_link_again(&player);
    assert!(player.sees("Problem 2 of 5"));
    player.click("Check Answer");
    let player = at_link_again(&player);
    assert!(player.sees("Problem 2 of 5") && player.sees("Not yet"));
}
