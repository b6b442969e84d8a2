//! The kinds of challenge that are not questions or plain building, the chapter map, and the daily puzzle.

use bevy::input::gamepad::GamepadButton as Pad;
use bevy_egui::egui::{Shape, pos2};
use vivarium::probe;
use vivarium_core::Cell;
use vivarium_learn::{Challenge, Date, Pack, Task, daily_pack, every_cell};

use crate::challenges::{check_and_watch, give_solution};
use crate::player::{Player, cells_of};

fn first_where(test: impl Fn(&Challenge) -> bool) -> &'static Challenge {
    Pack::built_in().challenges().find(|(_, it)| test(it)).unwrap().1
}

/// A cell that a player might point at, and so win or miss.
pub fn aiming_point(puzzle: &Challenge, wins: bool) -> (i64, i64) {
    let suits = |&cell: &Cell| puzzle.grade(&puzzle.answer_of(&puzzle.shot_at(cell).unwrap().cells)).passed == wins;
    every_cell(puzzle.board.size()).find(suits).map(|cell| (cell.x, cell.y)).unwrap()
}

#[test]
fn a_miss_sets_the_puzzle_up_again_and_three_bring_a_hint() {
    let (_, puzzle) = Pack::built_in().challenges().nth(1).unwrap();
    let mut player = Player::at_challenge(&puzzle.id);
    for _ in 0..3 {
        assert!(player.lacks(&puzzle.hints[0]));
        player.click_cell(aiming_point(puzzle, false));
        assert!(player.cells().len() as u64 > puzzle.board.population());
        player.wait_until(|player| player.sees("Not quite"));
        player.wait_until(|player| player.lacks("Not quite"));
        player.react();
        assert_eq!(player.cells(), cells_of(&puzzle.board));
    }
    assert!(player.sees(&puzzle.hints[0]));
    // A second shot need not wait for a miss, but does not spoil a hit.
    player.click_cells([false, true, false].map(|wins| aiming_point(puzzle, wins)));
    player.wait_until(|player| player.sees("Solved!"));
}

#[test]
fn a_pad_aims_fires_and_goes_on_with_one_button() {
    let mut player = Player::at("Challenges");
    player.press_pad(Pad::DPadRight);
    let moved = player.marks();
    player.press_pad(Pad::DPadLeft);
    assert_ne!(player.marks(), moved);
    player.press_pad(Pad::South);
    player.wait_until(|player| player.sees("Solved!"));
    player.react();
    player.press_pad(Pad::South);
    assert!(player.sees(&Pack::built_in().challenges().nth(1).unwrap().1.goal) && player.has_focus("Life board"));
}

#[test]
fn a_hidden_rule_runs_on_the_board_and_is_shown_nowhere() {
    let challenge = first_where(|it| it.task == Task::Rule);
    let (rule, mut player) = (challenge.simple_rule().unwrap(), Player::at_challenge(&challenge.id));
    player.press_with_shift('h');
    player.click("Help");
    assert!(player.sees("This rule is a secret") && player.texts().all(|text| !text.contains(&rule.to_string())));
    player.click("Close");

    player.drag_over(&[(3, 3), (6, 3), (6, 5), (3, 5), (3, 4)]);
    let drawn = player.grid();
    player.click_each(&["Step >", "Check Answer"]);
    assert!(player.sees("Not yet"));
    assert_eq!(player.cells(), cells_of(&vivarium_learn::next_generation(&drawn, rule)));
    give_solution(&mut player, challenge);
    assert!(player.sees("Solved!"));
}

fn rows(player: &Player) -> Vec<String> {
    let is_row = |label: &String| label.contains(" on") && label.contains(": ") || label.contains(" off: ");
    player.controls().into_iter().map(|(label, _)| label).filter(is_row).collect()
}

#[test]
fn a_circuit_is_run_on_each_input_in_turn_and_a_row_sets_its_inputs() {
    let challenge = first_where(|it| it.inputs().len() == 2);
    let mut player = Player::at_challenge(&challenge.id);
    let open = challenge.clicked_in(&challenge.solution).live_cells().next().unwrap();
    player.type_text("1");
    player.click_cell((open.x, open.y));
    let states =
        |player: &Player| Vec::from_iter(every_cell(challenge.board.size()).map(|it| player.drawn().state_of(it)));
    let with_both = states(&player);
    player.click(&rows(&player)[1]);
    let with_one = states(&player);
    assert_ne!(with_one, with_both);
    player.click_each(&["Undo", "Redo"]);
    assert_eq!(states(&player), with_one, "undo leaves the inputs as they are");

    player.click("Start over");
    check_and_watch(&mut player);
    assert!(player.sees("Not yet") && rows(&player).iter().any(|row| row.ends_with("wrong")));
    player.click("Try again");
    give_solution(&mut player, challenge);
    let mut watched = Vec::new();
    while player.lacks("Solved!") {
        let rows = rows(&player);
        let running = rows.iter().position(|row| player.is_chosen(row)).unwrap();
        if player.generation() == 2 {
            assert_eq!(rows.iter().filter(|row| row.ends_with("right")).count(), running);
            watched.push(running);
        }
        assert!(player.lacks("Not yet"));
        player.frames(1);
    }
    watched.dedup();
    assert!(watched.ends_with(&[1, 2, 3]), "{watched:?}");
}

#[test]
fn a_solved_part_becomes_a_stamp_of_the_players_own_cells() {
    let challenge = first_where(|it| it.parts.len() == 1 && it.stamps.is_empty());
    let source = Pack::built_in().challenge(&challenge.parts[0]).unwrap();
    let name = source.part.as_ref().unwrap();
    let mut player = Player::at_challenge(&challenge.id);
    player.click(&format!("Earn the {name}"));
    give_solution(&mut player, source);
    player.type_text("c");
    assert!(player.sees(&format!("New stamp: {name}")));

    player.click_each(&["Chapter map", &format!("{}, not solved", challenge.title)]);
    let stamp = source.part_from(&source.solution).unwrap();
    let fits = |corner: Cell| {
        stamp.cells().iter().all(|&cell| challenge.open.get(corner + cell) || challenge.board.state(corner + cell) != 0)
    };
    let corner = every_cell(challenge.board.size()).find(|&corner| fits(corner)).unwrap();
    assert!(player.is_chosen(name));
    player.click_cell((corner.x, corner.y));
    let added = stamp.cells().iter().filter(|&&cell| challenge.board.state(corner + cell) == 0).count();
    assert!(player.sees(&format!("Cells changed: {added}")));

    player.click("Start over");
    let last = every_cell(challenge.board.size()).filter(|&corner| fits(corner)).last().unwrap();
    player.click_cell((last.x + 2, last.y + 1));
    assert!(player.lacks("does not fit") && player.lacks("Cells changed: {0}"), "it slides until it fits");
}

#[test]
fn the_map_shows_progress_and_stars_and_leads_on_from_the_furthest_challenge() {
    let mut player = Player::at_challenge("blinker");
    give_solution(&mut player, first_where(|it| it.id == "blinker"));
    player.wait_until_saved();
    let mut player = player.relaunched();
    player.click("Challenges");
    let all = || Pack::built_in().challenges().map(|(_, challenge)| challenge);
    let stars = all().filter(|it| it.best_known().is_some()).count();
    assert!(player.sees(&format!("1 of {} solved, 1 of {stars} stars", all().count())));
    assert!(player.sees("The blinker, best known") && player.sees("The block, not solved"));
    let next = all().skip_while(|it| it.id != "blinker").nth(1).unwrap();
    player.click(&format!("Next: {}", next.title));
    assert!(!player.is_in_dialog() && player.sees(&next.goal));
}

#[test]
fn the_daily_puzzle_is_the_dates_and_days_in_a_row_are_counted() {
    let first: Date = "2027-02-28".parse().unwrap();
    let mut player = Player::at("Master the Rules");
    player.click_each(&["Harder", "Play"]);
    for (days, streak) in [(0, "1 day in a row"), (1, "2 days in a row"), (3, "1 day in a row")] {
        let today = Date::from_days(first.days() + days);
        probe::set_today(today);
        player.click_each(&["Play", "Daily puzzle"]);
        let pack = daily_pack(today);
        let (_, puzzle) = pack.challenges().next().unwrap();
        assert!(player.sees(&today.to_string()) && player.cells() == cells_of(&puzzle.board));
        give_solution(&mut player, puzzle);
        player.type_text("c");
        assert!(player.sees("Nobody can do it with fewer") && player.sees(streak) && player.lacks("Chapter finished"));
    }
    let link = probe::fragment(&player.app);
    let board = Player::launch(1280, 720, 1.0, Some(link.into())).cells();
    player.click("Start over");
    assert_eq!(player.cells(), board, "its link gives a friend the same puzzle");
    player.click("Play");
    assert!(player.lacks("Daily puzzle"));
}

#[test]
fn a_run_stops_at_the_generation_that_is_asked_for() {
    for (id, asked) in [("row-of-six", 12), ("diehard", 130), ("gun-growth", 30), ("copycat", 8)] {
        let mut player = Player::at_challenge(id);
        player.click("Run");
        player.wait_until(|player| !player.is_running());
        assert_eq!(player.generation(), asked);
        player.type_into("Your answer", "1");
        player.click("Check Answer");
        assert!(player.sees("1 is too few") && player.generation() == asked, "a wrong number keeps the run");
        player.click("Run");
        player.wait_until(|player| player.generation() > asked);
    }
}

/// Solves the challenge whose part another offers, and opens that other.
fn with_part_earned(id: &str) -> Player {
    let challenge = first_where(|it| it.id == id);
    let mut player = Player::at_challenge(&challenge.parts[0]);
    give_solution(&mut player, first_where(|it| it.id == challenge.parts[0]));
    player.type_text("c");
    player.click_each(&["Chapter map", &format!("{}, not solved", challenge.title)]);
    player
}

#[test]
fn a_part_replaces_one_that_it_lies_over_and_no_other() {
    let mut player = with_part_earned("wire-or");
    player.click_cell((8, 9));
    let lower = player.cells();
    player.click("Start over");
    player.click_cells([(8, 9), (9, 5)]);
    let moved = player.cells();
    assert!(moved.is_superset(&lower) && moved != lower);

    player.click("Start over");
    player.click_cells([(8, 9), (8, 5)]);
    let misplaced = player.cells();
    player.click_cell((9, 5));
    assert!(player.cells() == moved && moved != misplaced);
    player.click("Undo");
    assert_eq!(player.cells(), misplaced);
    player.click_cell((9, 5));
    assert_eq!(player.cells(), moved);
}

#[test]
fn a_circuit_that_is_solved_with_its_stamp_says_how_to_earn_the_star() {
    let mut player = Player::at_challenge("mend-gun");
    assert!(player.is_chosen("Block"));
    player.click_cell((2, 7));
    player.type_text("cc");
    assert!(player.sees("Solved!") && player.sees("a block can grow from three cells"));
    player.click_each(&["Start over", "Draw cells"]);
    player.click_cells([(2, 6), (3, 6), (2, 7)]);
    player.type_text("cc");
    assert!(player.sees("matched the best known"));
}

#[test]
fn no_tag_of_a_circuit_covers_a_cell() {
    for (_, challenge) in Pack::built_in().challenges().filter(|(_, it)| !it.cases().is_empty()) {
        let player = Player::launch(1000, 600, 1.0, Some(format!("#challenge={}", challenge.id).into()));
        let board = player.rect_of("Life board");
        let names = Vec::from_iter(challenge.inputs().into_iter().map(|it| format!("{} on", it.name)));
        let names = [names, challenge.outputs().into_iter().map(|it| it.name).collect()].concat();
        let tags = Vec::from_iter(player.shapes().into_iter().filter_map(|(_, shape)| match shape {
            Shape::Text(text) if board.contains((text.pos.x, text.pos.y).into()) => {
                names.iter().any(|name| name == text.galley.text()).then(|| text.visual_bounding_rect())
            }
            _ => None,
        }));
        assert_eq!(tags.len(), names.len(), "{}", challenge.id);
        for middle in cells_of(&challenge.board).into_iter().map(|cell| player.middle_of(cell)) {
            assert!(!tags.iter().any(|tag| tag.expand(2.0).contains(pos2(middle.x, middle.y))), "{}", challenge.id);
        }
    }
}

#[test]
fn a_click_between_the_stops_of_the_map_leaves_it_where_it_is() {
    let mut player = Player::at("Challenges");
    player.click("Chapter map");
    player.scroll_to("Light the lamp, not solved");
    let stop = player.rect_of("Light the lamp, not solved");
    player.click_at(stop.center() - bevy::math::vec2(stop.width(), 0.0));
    player.frames(30);
    assert_eq!(player.rect_of("Light the lamp, not solved"), stop);
}
