use bevy::input::keyboard::Key;
use vivarium_core::Grid;
use vivarium_core::Rule;
use vivarium_learn::{Misconception, difference, next_generation};

use crate::player::{Player, cells_of};

/// Marks the cells in which `answer` differs from the board on screen.
pub fn mark(player: &mut Player, answer: &Grid) {
    cells_of(&difference(&player.grid(), answer)).into_iter().for_each(|cell| player.click_cell(cell));
}

pub fn answer_rightly(player: &mut Player) {
    let next = next_generation(&player.grid(), Rule::LIFE);
    mark(player, &next);
    player.click("Check Answer");
}

fn at_level(level: u32) -> Player {
    let mut player = Player::at("Master the Rules");
    (1..level).for_each(|_| player.click("Harder"));
    player
}

/// Looks through the problems, which are the same in every run of a test, for one that suits.
fn find(player: &mut Player, suits: impl Fn(&Grid) -> bool) -> Grid {
    for _ in 0..300 {
        if suits(&player.grid()) {
            return player.grid();
        }
        player.type_text("n");
    }
    panic!("no such problem came up");
}

#[test]
fn a_click_marks_a_cell_a_second_takes_the_mark_away_and_the_board_stays() {
    let mut player = at_level(1);
    let problem = player.cells();
    assert_eq!(problem.len(), 1, "the first problem is a single cell");
    for (cell, readout) in [((2, 2), "Cell 3, 3: alive"), ((0, 1), "Cell 1, 2: dead")] {
        player.click_cell(cell);
        assert!(player.sees(&format!("{readout}, marked")));
        player.click_cell(cell);
        assert!(player.sees(readout) && player.lacks("marked"));
    }
    player.type_text("p.");
    assert_eq!(player.cells(), problem);
}

#[test]
fn a_right_answer_shows_the_next_generation_and_step_goes_on_from_there() {
    let mut player = at_level(3);
    let problem = find(&mut player, |grid| {
        next_generation(&next_generation(grid, Rule::LIFE), Rule::LIFE) != next_generation(grid, Rule::LIFE)
    });
    let next = next_generation(&problem, Rule::LIFE);
    answer_rightly(&mut player);
    assert!(player.grid() == next && player.sees("Right!") && player.lacks("Check Answer"));
    player.click("Step >");
    assert!(player.grid() == next && player.generation() == 1);
    answer_rightly(&mut player);
    assert!(player.grid() == next_generation(&next, Rule::LIFE) && player.generation() == 2);
}

#[test]
fn stepping_on_from_a_dead_board_brings_a_problem_with_something_to_mark() {
    let mut player = at_level(1);
    player.press(Key::ArrowUp);
    [Key::ArrowDown, Key::Space, Key::Escape, Key::Enter].into_iter().for_each(|key| player.press(key));
    assert!(player.cells().is_empty() && player.sees("Nothing is left"));
    player.click("Step >");
    assert!(next_generation(&player.grid(), Rule::LIFE) != player.grid() && player.generation() == 0);
}

#[test]
fn a_wrong_answer_keeps_its_marks_explains_each_mistake_and_can_be_mended() {
    let mut player = at_level(1);
    player.click_cell((1, 1));
    player.click("Check Answer");
    assert!(player.sees("2 mistakes") && player.sees("Wrong birth at column 2, row 2") && player.sees("dead, marked"));
    assert!(player.sees(
        "It is dead, with 1 live neighbour. No birth: a dead cell without exactly 3 live neighbours stays dead."
    ));
    player.click("Explain the next mistake");
    assert!(player.sees("Missed death at column 3, row 3") && player.sees("0 live neighbours. Loneliness"));

    player.click_cell((1, 1));
    assert!(player.sees("1 mistake"));
    player.click_cell((2, 2));
    player.click("Check Answer");
    assert!(player.sees("Right!") && player.sees("Loneliness: 0 of 6"), "only the first check counts");
}

#[test]
fn an_answer_that_follows_a_mistaken_rule_is_diagnosed() {
    let mut player = at_level(5);
    for mistaken in Misconception::all(Rule::LIFE) {
        let problem = find(&mut player, |grid| {
            Misconception::behind(grid, &mistaken.apply(grid, Rule::LIFE), Rule::LIFE) == Some(mistaken)
        });
        mark(&mut player, &mistaken.apply(&problem, Rule::LIFE));
        player.click("Check Answer");
        assert!(player.sees(&mistaken.advice(Rule::LIFE)), "{mistaken:?}");
        player.click("Next Problem");
    }
}

#[test]
fn hints_come_in_stages() {
    let mut player = at_level(1);
    let stages = ["0 births and 1 death", "small numbers", "Look at column 3, row 3"];
    for (given, stage) in stages.into_iter().enumerate() {
        assert!(stages[given..].iter().all(|later| !player.sees(later)));
        player.click("Hint");
        assert!(player.sees(stage));
    }
}

#[test]
fn first_time_answers_raise_the_level_up_to_wrapped_edges_and_show_as_mastery() {
    let mut player = at_level(1);
    for level in ["1: One cell", "2: Small shapes", "3: Bigger shapes"] {
        for _ in 0..3 {
            assert!(player.sees(level) && player.figure("Edges") == "Finite", "{level}");
            answer_rightly(&mut player);
            player.click("Next Problem");
        }
    }
    assert!(player.sees("4: Wrapped edges") && player.figure("Edges") == "Wrapped");
    assert!(player.sees("No birth: 6 of 6") && player.sees("Wrapped edges: 0 of 6"));
}

#[test]
fn a_practice_problem_comes_back_after_a_restart_with_its_marks_and_counts_once() {
    let mut player = at_level(3);
    let problem = player.grid();
    player.click_each(&["Hint", "Check Answer"]);
    mark(&mut player, &next_generation(&problem, Rule::LIFE));
    let mut player = player.relaunched();
    player.click("Master the Rules");
    assert!(player.grid() == problem && player.sees("Look for") && player.sees("Those are mended"));
    player.click("Check Answer");
    assert!(player.sees("Right!") && player.sees("So far: 0"));
}

#[test]
fn another_rule_has_its_own_problems_card_and_mastery() {
    let (mut player, seeds) = (at_level(3), "B2/S".parse().unwrap());
    player.click_each(&["Choose the rule", "Seeds"]);
    assert!(player.sees("Level 1") && player.sees("With 2: is born") && player.sees("With 0 to 8: dies"));
    player.click("Harder");
    let board = player.grid();
    mark(&mut player, &next_generation(&board, seeds));
    player.click("Check Answer");
    assert!(player.sees("Right!") && player.grid() == next_generation(&board, seeds));

    player.click_each(&["Choose the rule", "Make my own", "Born with 1"]);
    assert!(player.sees("one neighbour is enough for a birth") && player.sees("With 2: is born"));
    player.wait_until_saved();
    let mut player = player.relaunched();
    player.click("Master the Rules");
    assert!(player.sees("The rule is Seeds") && player.sees("Level 2"));
    player.click_each(&["Choose the rule", "Life"]);
    assert!(player.sees("Level 3"));
}
