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
    author.click_each(&["Chapter map", "Edit: Year 7", "Pack"]);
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
