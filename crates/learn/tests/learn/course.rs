//! The built-in course as a child meets it: its order, its words, and whether its puzzles are fair.

use vivarium_analysis::named_world;
use vivarium_core::{Cell, Grid, Lattice, Rule, Stamp, Turn};
use vivarium_learn::{Answer, AnswerKind, Challenge, Chapter, Pack, Shot, Task, every_cell};

use crate::plain::step_grid;

fn built_in(id: &str) -> &'static Challenge {
    Pack::built_in().challenge(id).unwrap()
}

fn chapter(title: &str) -> &'static Chapter {
    Pack::built_in().chapters.iter().find(|it| it.title == title).unwrap()
}

fn words(text: &str) -> impl Iterator<Item = String> {
    text.split(|letter: char| !letter.is_alphanumeric()).filter(|it| !it.is_empty()).map(str::to_lowercase)
}

fn is_question(challenge: &Challenge) -> bool {
    challenge.task.answer_kind() != AnswerKind::Build
}

fn passes(challenge: &Challenge, clicked: &Grid) -> bool {
    challenge.grade(&challenge.answer_of(clicked)).passed
}

fn wins(challenge: &Challenge, shot: &Shot) -> bool {
    passes(challenge, &shot.cells)
}

fn wins_aimed_at(challenge: &Challenge, cell: Cell) -> bool {
    wins(challenge, &challenge.shot_at(cell).unwrap())
}

/// Returns each place where a stamp fits on open, dead cells, as the cells that it changes.
fn placements(challenge: &Challenge, stamp: &Stamp) -> Vec<Grid> {
    let board = &challenge.board;
    let is_free = |cell: Cell| challenge.open.get(cell) && !board.get(cell);
    let placed = |corner: Cell| {
        let mut clicked = Grid::new(board.size(), board.edges());
        stamp.cells().iter().for_each(|&cell| clicked.set(corner + cell, true));
        clicked
    };
    let fits = |corner: &Cell| stamp.cells().iter().all(|&cell| is_free(*corner + cell));
    every_cell(board.size()).filter(fits).map(placed).collect()
}

fn working_placements(challenge: &Challenge, stamp: &Stamp) -> Vec<Grid> {
    placements(challenge, stamp).into_iter().filter(|it| passes(challenge, it)).collect()
}

/// Returns each way to put a gate in OR's upper outline and a flipped one in its lower outline.
fn pairs_of_gates(gate: &Stamp) -> Vec<Grid> {
    let or = built_in("or-gate");
    let is_upper = |cells: &Grid| cells.live_cells().all(|cell| cell.y < or.board.size().centre().y);
    let flipped = placements(or, &gate.turned(Turn::TopBottom, Lattice::Square));
    let mut pairs = Vec::new();
    for upper in placements(or, gate).into_iter().filter(is_upper) {
        for lower in flipped.iter().filter(|it| !is_upper(it)) {
            let mut both = upper.clone();
            lower.live_cells().for_each(|cell| both.set(cell, true));
            pairs.push(both);
        }
    }
    pairs
}

fn library_stamp(name: &str) -> Stamp {
    named_world(name).unwrap().stamp()
}

fn with_cell(clicked: &Grid, cell: Cell, is_clicked: bool) -> Grid {
    let mut clicked = clicked.clone();
    clicked.set(cell, is_clicked);
    clicked
}

#[test]
fn the_course_opens_with_four_shots_that_need_one_short_sentence() {
    let first = &Pack::built_in().chapters[0].challenges;
    assert_eq!((first.len(), first[0].id.as_str()), (4, "bullseye"));
    for shot in first {
        let size = shot.board.size();
        assert!(shot.fire && shot.lesson.is_empty() && shot.hints.len() == 2, "{}", shot.id);
        assert!(words(&shot.title).count() <= 2 && words(&shot.goal).count() <= 8, "{}", shot.id);
        assert_eq!(shot.goal.matches(['.', '!', '?']).count(), 1, "{}", shot.id);
        assert!(size.width() <= 32 && size.height() <= 27, "{}", shot.id);
        assert!((10..=16).contains(&shot.shots().len()), "{}", shot.id);
        assert!(shot.shots().iter().all(|it| shot.grade(&shot.answer_of(&it.cells)).watch <= 100), "{}", shot.id);
    }
}

#[test]
fn the_bullseye_is_won_by_aiming_at_the_target_or_without_moving() {
    let bullseye = built_in("bullseye");
    assert_eq!(bullseye.target().population(), 25);
    assert!(bullseye.target().live_cells().all(|cell| wins_aimed_at(bullseye, cell)));
    assert!(wins_aimed_at(bullseye, bullseye.board.size().centre()));
}

#[test]
fn each_first_shot_has_several_winning_lanes_and_several_misses() {
    for (id, winners) in [("bullseye", 9), ("knockout", 6), ("trick-shot", 5), ("chain-reaction", 4)] {
        let challenge = built_in(id);
        assert_eq!(challenge.shots().iter().filter(|it| wins(challenge, it)).count(), winners, "{id}");
        assert!(challenge.shots().len() >= winners + 5, "{id}");
    }
}

#[test]
fn aiming_at_any_cell_of_the_obvious_shape_wins() {
    for id in ["knockout", "trick-shot"] {
        let challenge = built_in(id);
        assert!(challenge.board.live_cells().all(|cell| wins_aimed_at(challenge, cell)), "{id}");
    }
    let chain = built_in("chain-reaction");
    let is_in_boat = |cell: &Cell| (10..13).contains(&cell.x) && (10..13).contains(&cell.y);
    assert_eq!(chain.board.live_cells().filter(is_in_boat).filter(|&cell| wins_aimed_at(chain, cell)).count(), 5);
}

#[test]
fn the_chain_reaction_clears_a_board_that_would_otherwise_last() {
    let chain = built_in("chain-reaction");
    assert!(chain.board.population() > 50 && step_grid(&chain.board, Rule::LIFE, 2) == chain.board);
    let start = chain.built(&chain.clicked_in(&chain.solution), 0);
    assert_eq!(step_grid(&start, Rule::LIFE, 100).population(), 0);
}

#[test]
fn questions_alternate_with_building() {
    let last = Pack::built_in().chapters.iter().position(|it| it.title == "Glider craft").unwrap();
    let course = Vec::from_iter(Pack::built_in().chapters[..=last].iter().flat_map(|it| &it.challenges));
    for three in course.windows(3) {
        assert!(!three.iter().all(|it| is_question(it)), "{}", three[0].id);
    }
    for two in chapter("The four rules").challenges[1..].windows(2) {
        assert!(!two.iter().all(is_question), "{}", two[0].id);
    }
}

#[test]
fn the_rule_card_is_shown_from_the_first_rule_to_the_first_still_lifes() {
    let rules = chapter("The four rules").challenges.iter().skip_while(|it| it.id != "loneliness");
    let early = Vec::from_iter(rules.chain(&chapter("Still lifes").challenges[..4]));
    assert!(early.len() > 4 && early.iter().all(|it| it.rule_card));
}

#[test]
fn every_chapter_has_a_summary_and_no_text_names_a_device() {
    let devices = ["click", "clicks", "tap", "press", "drag", "button", "mouse", "finger", "keyboard", "gamepad"];
    for chapter in &Pack::built_in().chapters {
        assert!(!chapter.summary.is_empty(), "{}", chapter.title);
        for challenge in &chapter.challenges {
            for text in [&challenge.lesson, &challenge.goal].into_iter().chain(&challenge.hints) {
                assert!(!words(text).any(|word| devices.contains(&word.as_str())), "{text}");
            }
        }
    }
}

#[test]
fn no_circuit_of_gliders_is_solved_by_a_block_or_by_a_single_glider() {
    for challenge in &chapter("Life computes").challenges {
        assert!(matches!(challenge.task, Task::Circuit { every: Some(30), .. }), "{}", challenge.id);
    }
    for (id, stamp) in [("cancel-out", "Block"), ("shield", "Block"), ("not-gate", "Glider")] {
        let challenge = built_in(id);
        let places = placements(challenge, &library_stamp(stamp));
        assert!(!places.is_empty() && !places.iter().any(|it| passes(challenge, it)), "{id}");
    }
}

#[test]
fn the_eater_does_a_different_job_on_each_side_of_the_crossing() {
    let eater = library_stamp("Eater");
    let [after, before] = ["cancel-out", "shield"].map(|id| working_placements(built_in(id), &eater));
    assert_eq!((placements(built_in("shield"), &eater).len(), after.len(), before.len()), (8, 2, 2));
    assert!(after.iter().all(|it| !before.contains(it)));
}

#[test]
fn an_eater_in_the_wrong_lane_is_sent_towards_the_right_one() {
    let lane = |cells: &Grid| cells.live_bounds().map(|it| it.first.x - it.first.y).unwrap();
    for challenge in ["eater", "gun-eater"].map(built_in) {
        let right = challenge.clicked_in(&challenge.solution);
        let places = placements(challenge, &library_stamp("Eater"));
        let away = |cells: &Grid| lane(cells) - lane(&right);
        let wrong = Vec::from_iter(places.iter().filter(|it| away(it).abs() <= 5 && !passes(challenge, it)));
        assert!(wrong.len() + 7 >= places.len());
        for cells in wrong {
            let ways = if away(cells) > 0 { ["left.", "down."] } else { ["right.", "up."] };
            let words = challenge.grade(&challenge.answer_of(cells)).words;
            assert!(ways.iter().any(|way| words.ends_with(way)), "{}: {words}", challenge.id);
        }
    }
}

#[test]
fn a_circuit_whose_star_takes_more_than_its_stamps_says_how_in_its_last_hint() {
    let has_stamps = |it: &&Challenge| !it.cases().is_empty() && it.stamps.len() + it.parts.len() > 0;
    for challenge in Pack::built_in().challenges().map(|(_, it)| it).filter(has_stamps) {
        let is_earned_anyway = challenge.budget.map(|budget| budget as usize) == challenge.best_known();
        assert!(is_earned_anyway || challenge.hints.last().unwrap().contains("star"), "{}", challenge.id);
    }
    let not = built_in("not-gate");
    let (gate, and, or) = (not.part_from(&not.solution).unwrap(), built_in("and-gate"), built_in("or-gate"));
    let earns_star = |it: &Challenge, cells: &Grid| passes(it, cells) && it.matches_best(&it.answer_of(cells));
    assert!(placements(and, &gate).iter().any(|cells| earns_star(and, cells)));
    assert!(pairs_of_gates(&gate).iter().any(|cells| earns_star(or, cells)));
}

#[test]
fn a_gun_has_few_places_to_try_and_several_work() {
    let gun = library_stamp("Gosper glider gun");
    for challenge in ["not-gate", "and-gate"].map(built_in) {
        assert_eq!((placements(challenge, &gun).len(), working_placements(challenge, &gun).len()), (6, 3));
    }
    let pairs = pairs_of_gates(&gun);
    assert_eq!((pairs.len(), pairs.iter().filter(|it| passes(built_in("or-gate"), it)).count()), (36, 12));
}

/// Returns the parts made by the stored solution, and by some stampings with a cell taken away or a stray one added.
fn parts_made(challenge: &Challenge, stamp: &Stamp) -> Vec<Stamp> {
    let frame = challenge.open.live_bounds().unwrap();
    let mut answers = vec![challenge.solution.clone()];
    for stamped in working_placements(challenge, stamp) {
        let corner = stamped.live_cells().min_by_key(|cell| cell.x).unwrap();
        let trimmed = with_cell(&stamped, corner, false);
        let strays = [frame.first, Cell::new(frame.first.x, frame.last.y)].map(|it| with_cell(&trimmed, it, true));
        answers.extend([stamped, trimmed].iter().chain(&strays).map(|it| challenge.answer_of(it)));
    }
    answers.retain(|it: &Answer| challenge.grade(it).passed);
    answers.iter().map(|it| challenge.part_from(it).unwrap()).collect()
}

#[test]
fn however_the_gun_is_mended_it_makes_not() {
    let (guns, not) = (parts_made(built_in("mend-gun"), &library_stamp("Block")), built_in("not-gate"));
    assert!(guns.len() >= 8 && not.parts == ["mend-gun"]);
    assert!(guns.iter().all(|gun| working_placements(not, gun).len() == 3));
}

#[test]
fn however_not_is_built_it_makes_and_and_or() {
    let gates = parts_made(built_in("not-gate"), &library_stamp("Gosper glider gun"));
    let (and, or) = (built_in("and-gate"), built_in("or-gate"));
    assert!(gates.len() >= 10 && and.parts == ["not-gate"] && or.parts == ["not-gate"]);
    for gate in &gates {
        assert!(placements(and, gate).iter().any(|it| passes(and, it)));
        assert!(pairs_of_gates(gate).iter().any(|it| passes(or, it)));
    }
}

#[test]
fn each_stored_circuit_keeps_working_long_after_it_is_judged() {
    for challenge in &chapter("Life computes").challenges {
        let mut longer = challenge.clone();
        let Task::Circuit { by, .. } = &mut longer.task else { panic!("{}", challenge.id) };
        *by = 1200;
        assert!(longer.grade(&challenge.solution).passed, "{}", challenge.id);
    }
}
