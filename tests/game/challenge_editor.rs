//! Writing challenges in the game, and the whole round from an author to a pupil and back.

use vivarium::probe;
use vivarium_core::Rule;
use vivarium_i18n::{Language, translated};
use vivarium_learn::{Misconception, Pack};

use crate::challenges::{SMALL_PACK, check_and_watch};
use crate::classroom::page;
use crate::player::{Player, cells};
use crate::quiz::{answer_rightly, mark};

const CORNER: [(i64, i64); 3] = [(4, 4), (5, 4), (4, 5)];
const BLINKER: [(i64, i64); 3] = [(4, 4), (5, 4), (6, 4)];

fn in_editor() -> Player {
    let mut author = Player::at("Create Your World");
    author.click("Make a challenge");
    author
}

fn choose_task(author: &mut Player, task: &str) {
    author.click_each(&["Task", "Choose the task", task]);
}

/// Writes "finish the block", in which only the missing cell and one other can be changed.
fn write_a_building_task(author: &mut Player) {
    author.click_cells(CORNER);
    choose_task(author, "Make a still life");
    author.click_each(&["Layer: Open cells", "Clear the layer"]);
    author.click_cells([(5, 5), (0, 0)]);
    author.click("Words");
    author.type_into("Title", "Finish it");
    author.type_into("Hints, one on each line", "Make a square");
}

fn solve_it(author: &mut Player) {
    author.click("Solve it");
    author.click_cell((5, 5));
    check_and_watch(author);
    author.click("Back to the editor");
}

#[test]
fn a_challenge_is_ready_only_once_its_author_has_solved_it_and_until_that_solution_fails() {
    let mut author = in_editor();
    write_a_building_task(&mut author);
    author.click("Pack");
    assert!(author.sees("Finish it, not solved") && !author.can_use("Copy link"));

    author.click("Solve it");
    author.click_cell((4, 4));
    assert!(author.sees("That cell is locked") && author.cells() == cells(&CORNER));
    author.click("Hint");
    assert!(author.sees("Make a square"));
    author.click("Edit");
    solve_it(&mut author);
    assert!(author.sees("Finish it, ready") && author.can_use("Copy link"));

    author.click("Layer: Board");
    author.click_cell((9, 1));
    assert!(author.sees("Finish it, not solved"));
    author.click("Undo");
    assert!(author.sees("Finish it, ready"));
}

#[test]
fn a_draft_is_saved_as_it_is_written() {
    let mut author = in_editor();
    write_a_building_task(&mut author);
    author.quit();
    let mut author = author.relaunched();
    author.command("Make a challenge");
    assert_eq!(author.grid().population(), 3);
    solve_it(&mut author);
    author.click_each(&["Pack", "Save as a file"]);
    author.wait_for_jobs();
    let pack = Pack::read(page(&author, "pack-My-challenges.ron").as_bytes()).unwrap();
    let (_, challenge) = pack.challenges().next().unwrap();
    assert!(challenge.title == "Finish it" && challenge.hints == ["Make a square"] && challenge.verify().is_ok());
}

#[test]
fn an_opened_pack_and_the_built_in_one_can_be_edited() {
    let mut author = Player::new();
    let path = author.folder.path().join("year7.ron");
    std::fs::write(&path, SMALL_PACK).unwrap();
    author.drop_file(path);
    author.click_each(&["Chapter map", "For teachers: Year 7", "Edit: Year 7", "Pack"]);
    assert!(author.sees("Fill the square, ready") && author.grid().population() == 3);

    author.click_each(&["Open another pack", "A copy of the built-in pack"]);
    author.wait_until(|author| author.can_use("Save as a file"));
    let ready = author.controls().into_iter().filter(|(label, _)| label.ends_with(", ready")).count();
    assert_eq!(ready, Pack::built_in().challenges().count());
}

#[test]
fn a_pack_goes_by_link_to_a_phone_in_spanish_and_a_misconception_comes_back() {
    let mut teacher = in_editor();
    write_a_building_task(&mut teacher);
    solve_it(&mut teacher);
    for task in ["What comes next?", "Find the period"] {
        teacher.click_each(&["Pack", "Add a challenge"]);
        teacher.click_cells(BLINKER);
        choose_task(&mut teacher, task);
        teacher.click("Solve it");
        if task == "Find the period" {
            teacher.type_into("Your answer", "2");
            check_and_watch(&mut teacher);
        } else {
            answer_rightly(&mut teacher);
        }
        teacher.click("Back to the editor");
    }
    teacher.click_each(&["Pack", "Move up", "Copy link"]);

    probe::set_system_language(Language::Spanish);
    let mut pupil = Player::launch(360, 640, 1.0, Some(teacher.copied.clone().into()));
    assert!(pupil.sees("Finish it") && pupil.lacks("Check Answer"));
    pupil.click_cell((5, 5));
    pupil.type_text("ccn");
    pupil.type_into(translated("course-your-answer", ""), "2");
    pupil.press(bevy::input::keyboard::Key::Enter);
    pupil.type_text("cn");
    let answer = Misconception::ForgetsBirths.apply(&pupil.grid(), Rule::LIFE);
    mark(&mut pupil, &answer);
    pupil.type_text("c");
    pupil.click(translated("command-map", ""));
    let labels = pupil.controls().into_iter().map(|(label, _)| label);
    let hand_in = labels.into_iter().find(|label| label.ends_with(": My challenges")).unwrap();
    pupil.click(&hand_in);
    pupil.type_into(translated("course-your-name", ""), "Íñigo");
    pupil.click(translated("part-copy-link", ""));

    teacher.paste(&pupil.copied);
    assert!(teacher.sees("Íñigo") && teacher.sees("2 of 3") && teacher.sees("Forgets births (1)"));
}

/// Opens the link of a pack whose one challenge asks what comes next.
fn pupil_with_pack() -> Player {
    let text = SMALL_PACK.replace("StillLife()", "Predict");
    let code = Pack::read(text.as_bytes()).unwrap().link_code().unwrap();
    Player::launch(1280, 720, 1.0, Some(format!("#packdata={code}").into()))
}

#[test]
fn a_pupil_has_to_pass_a_warning_to_reach_a_packs_solutions() {
    const WARNING: &str = "can show a pack's solutions";
    let mut pupil = pupil_with_pack();
    pupil.click("Chapter map");
    let ways = ["Edit: Year 7", "Projector: Year 7", "Print: Year 7"];
    assert!(pupil.sees("Hand in: Year 7") && pupil.controls().iter().all(|(label, _)| !ways.contains(&label.as_str())));
    pupil.click("For teachers: Year 7");
    assert!(pupil.sees(WARNING) && ways.iter().all(|way| pupil.can_use(way)));

    pupil.click_each(&["Make a challenge", "Pack", "Open another pack"]);
    assert!(pupil.sees(WARNING));
    pupil.click("Year 7");
    assert!(pupil.sees("Fill the square"));
}

#[test]
fn a_pupil_who_opens_their_own_result_is_not_shown_the_solution() {
    let mut pupil = pupil_with_pack();
    pupil.click_each(&["Check Answer", "Chapter map", "Hand in: Year 7", "Copy my link"]);
    pupil.paste(&pupil.copied.clone());
    assert!(pupil.sees("1. Fill the square") && pupil.lacks("The solution"));
    pupil.click("Show the answer");
    assert!(pupil.sees("The solution"));
}

#[test]
fn the_projectors_address_field_is_apart_from_the_editors_behind_it() {
    let mut author = in_editor();
    write_a_building_task(&mut author);
    solve_it(&mut author);
    author.click_each(&["Pack", "Projector"]);
    let fields = author.controls().into_iter().filter(|(label, _)| label.starts_with("Address of"));
    let (_, in_front) = fields.min_by(|a, b| a.1.min.x.total_cmp(&b.1.min.x)).unwrap();
    author.click_at(in_front.center());
    "school.example".chars().for_each(|letter| author.type_text(&letter.to_string()));
    assert!(author.sees("QR code") && author.sees("https://school.example"));
}

#[test]
fn an_author_can_show_their_solution_as_a_picture() {
    let mut author = in_editor();
    write_a_building_task(&mut author);
    solve_it(&mut author);
    author.click("Solve it");
    assert!(author.lacks("The shape to make"));
    author.click_each(&["Edit", "Task", "Show the solution as a picture to copy", "Pack", "Play it"]);
    assert!(author.sees("The shape to make"));
}
