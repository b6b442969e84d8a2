//! The teacher's desk: pitching a set, the projector, a pupil's review, and the class table.

use bevy::input::keyboard::Key;
use vivarium_core::{Edges, Rule};
use vivarium_learn::{Misconception, ProblemSet};
use vivarium_session::records::{Drafts, Progress, Record};

use crate::classroom::{answer_and_go_on, page};
use crate::player::Player;
use crate::quiz::{answer_rightly, mark};

const SET: &str = "A4821-5X";

fn at_desk() -> Player {
    let mut teacher = Player::new();
    teacher.command("Teacher's desk");
    teacher.type_into("Set seed", "4821");
    teacher.type_into("Problems", "5");
    teacher
}

fn copied_set(teacher: &mut Player) -> ProblemSet {
    teacher.click("Copy code");
    teacher.copied.parse().unwrap()
}

fn in_set() -> Player {
    Player::launch(1280, 720, 1.0, Some(format!("#set={SET}").into()))
}

/// Finishes the set as someone who never marks a birth.
fn forgetful_pupil() -> Player {
    forget_births(in_set())
}

fn forget_births(mut pupil: Player) -> Player {
    for _ in 0..5 {
        let answer = Misconception::ForgetsBirths.apply(&pupil.grid(), Rule::LIFE);
        mark(&mut pupil, &answer);
        pupil.click("Check Answer");
        pupil.type_text("n");
    }
    pupil
}

fn handed_in(mut pupil: Player, name: &str, how: &str) -> String {
    pupil.type_into("Your name", name);
    pupil.click(how);
    pupil.copied
}

#[test]
fn a_set_is_pitched_and_previewed_and_its_code_gives_those_problems() {
    let mut teacher = at_desk();
    let usual = copied_set(&mut teacher);
    assert!(usual.to_string() == SET && teacher.sees("Problem 5, wrapped"));
    teacher.click("Easier variant");
    let easier = copied_set(&mut teacher);
    assert_eq!(Some(easier), usual.easier());
    let wraps = |set: ProblemSet| set.problems().iter().filter(|it| it.board().edges() == Edges::Wrapped).count();
    assert_eq!(teacher.texts().filter(|text| text.ends_with(", wrapped")).count(), wraps(easier));

    teacher.click("Overcrowding");
    let narrower = copied_set(&mut teacher);
    assert_ne!(narrower.pitch().skills, easier.pitch().skills);
    teacher.click("Copy link");
    let mut pupil = Player::new();
    pupil.paste(&teacher.copied);
    assert!(pupil.grid() == *narrower.problems()[0].board());
}

#[test]
fn a_pupil_in_a_set_is_shown_nothing_that_gives_the_answers() {
    let mut pupil = in_set();
    pupil.click("For a class");
    assert!(pupil.lacks("Teacher's desk"));
    pupil.command("Teacher's desk");
    assert!(pupil.sees("closed while you are doing set") && pupil.lacks("Print worksheet"));
}

#[test]
fn the_closed_desk_says_how_to_open_it() {
    let mut teacher = in_set();
    teacher.command("Teacher's desk");
    assert!(teacher.sees("choose Leave the set in Master the Rules, under For a class"));
    teacher.press(Key::Escape);
    teacher.click_each(&["For a class", "Leave the set", "Teacher's desk"]);
    assert!(teacher.can_use("Projector"));
}

#[test]
fn the_projector_asks_for_the_address_that_its_qr_code_needs() {
    const FIELD: &str = "Address of a Vivarium site, for links";
    let has_qr_code = |teacher: &Player| teacher.texts().any(|text| text.starts_with("QR code"));
    let mut teacher = at_desk();
    teacher.click_each(&["Projector", FIELD]);
    assert!(!has_qr_code(&teacher));
    for letter in "school.example".chars() {
        teacher.type_text(&letter.to_string());
    }
    assert_eq!(teacher.text_in(FIELD), "school.example");
    assert!(has_qr_code(&teacher));
    teacher.click_each(&["Next problem", "How to join"]);
    assert!(has_qr_code(&teacher) && teacher.lacks(FIELD));
}

#[test]
fn the_projectors_words_stand_clear_of_its_picture() {
    let mut teacher = at_desk();
    teacher.click_each(&["Projector", "Next problem"]);
    let place_of = |words: &str| teacher.placed_texts().find(|(text, _)| text == words).unwrap().1;
    assert!(place_of("Problem 1 of 5").min.x - place_of("The problem's board").max.x > 20.0);
}

#[test]
fn the_projector_shows_the_code_and_any_problem_and_goes_back_to_the_desk() {
    let mut teacher = at_desk();
    teacher.type_into("Address of a Vivarium site, for links", "school.example");
    teacher.click("Projector");
    let (_, code) = teacher.placed_texts().find(|(text, _)| text == SET).unwrap();
    assert!(code.height() > 50.0 && teacher.sees("QR code"));
    teacher.click_each(&["Go to a problem", "4"]);
    assert!(teacher.sees("Problem 4 of 5") && teacher.sees(SET));
    teacher.click("Show the answer");
    assert!(teacher.is_chosen("Show the answer"));
    teacher.click("Next problem");
    assert!(teacher.sees("Problem 5 of 5") && !teacher.is_chosen("Show the answer"));
    teacher.click("Close");
    assert_eq!(teacher.text_in("Set seed"), "4821");
}

#[test]
fn a_finished_set_is_gone_over_and_the_missed_problems_are_tried_again_for_no_score() {
    let mut pupil = in_set();
    answer_and_go_on(&mut pupil, 1);
    let missed = pupil.grid();
    pupil.click_each(&["Check Answer", "Next Problem"]);
    answer_and_go_on(&mut pupil, 3);
    assert!(pupil.sees("Score: 4 of 5") && pupil.sees("Problem 2: missed") && pupil.sees("Problem 3: right"));
    assert_eq!(pupil.texts().filter(|text| text == "The solution").count(), 5);

    pupil.click("Try the missed ones again");
    assert!(pupil.grid() == missed);
    answer_rightly(&mut pupil);
    assert!(pupil.sees("Right!"));
    pupil.type_text("n");
    assert!(pupil.sees("Score: 4 of 5") && pupil.sees("Problem 2: missed"));
}

#[test]
fn a_finished_set_opens_on_the_review_of_its_mistakes() {
    for (width, height) in [(1280, 720), (360, 640)] {
        let mut pupil = forget_births(Player::launch(width, height, 1.0, Some(format!("#set={SET}").into())));
        pupil.wait_until(|pupil| !pupil.asks_for_a_frame());
        let first_missed = pupil.texts().find(|text| text.ends_with(": missed")).unwrap();
        for words in ["Score: ", &first_missed, "Your first answer", "The solution", "Try the missed ones again"] {
            assert!(pupil.shows_whole(words), "{words} at {width}");
        }
        assert!(pupil.rect_of("Life board").is_empty(), "{width}");
        if width < 1000 {
            pupil.click("Hand in");
            pupil.frames(40);
        }
        assert!(pupil.shows_whole("Your name"), "{width}");
        pupil.click("Copy my code");
        pupil.frames(20);
        assert!(pupil.shows_whole("Copied"), "{width}");
        pupil.click("Try the missed ones again");
        answer_rightly(&mut pupil);
        assert!(pupil.sees("Right!"), "{width}");
    }
}

#[test]
fn codes_and_links_amid_other_text_make_one_table_that_is_kept_saved_and_printed() {
    let mut able = in_set();
    answer_and_go_on(&mut able, 5);
    let (code, link) = (handed_in(able, "=Zoë", "Copy my code"), handed_in(forgetful_pupil(), "<i>Bo", "Copy my link"));
    let damaged = &code[..code.len() - 3];

    let mut teacher = Player::new();
    teacher.paste(&format!("Dear teacher,\n{link}\n> mine got cut: {damaged}\nhere is mine: {code}. Bye!"));
    assert!(teacher.sees("Added 2 results") && teacher.sees("cannot be read"));
    let mut teacher = teacher.relaunched();
    teacher.command("Teacher's desk");
    teacher.click("Results");
    assert!(teacher.sees("5 of 5, finished") && teacher.sees("<i>Bo") && teacher.sees("Forgets births ("));

    teacher.click_and_wait(&["Save as CSV", "Print the table"]);
    let saved = |extension: &str| {
        let names = std::fs::read_dir(teacher.folder.path()).unwrap().map(|it| it.unwrap().file_name());
        let mut names = names.map(|name| name.into_string().unwrap());
        page(&teacher, &names.find(|name| name.starts_with("life-results") && name.ends_with(extension)).unwrap())
    };
    assert!(saved(".csv").contains(r#""=""=Zoë""""#) && saved(".html").contains("&lt;i&gt;Bo"));

    teacher.click("Remove <i>Bo");
    assert!(teacher.lacks("Forgets births") && teacher.sees("=Zoë"));
}

#[test]
fn results_for_a_pack_that_was_written_here_get_its_title() {
    let sample = include_bytes!("../samples/drafts-1.json");
    let pack = Drafts::load(sample).unwrap().get("year-7").unwrap().to_pack().unwrap();
    let teacher = Player::new();
    std::fs::write(teacher.folder.path().join("drafts.json"), sample).unwrap();
    let mut teacher = teacher.relaunched();
    teacher.paste(&Progress::default().report(&pack).code());
    assert!(teacher.sees("Zoë's pack"));
}

#[test]
fn the_notes_cover_every_chapter_and_print() {
    let mut teacher = at_desk();
    teacher.click_each(&["Lessons", "Print these notes"]);
    let printed = page(&teacher, "life-lessons.html");
    for chapter in &vivarium_learn::Pack::built_in().chapters {
        assert!(teacher.sees(&chapter.title) && printed.contains(&chapter.title), "{}", chapter.title);
    }
}
