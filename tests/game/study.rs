//! What the game says about the board.

use bevy::{input::keyboard::Key, prelude::*};
use vivarium::probe;

use crate::player::Player;

fn studying(world: &str) -> Player {
    let mut player = Player::new();
    player.click_and_wait(&[&format!("Open {world}"), "Study"]);
    player
}

fn go_to(player: &mut Player, generation: &str) {
    player.click("Board");
    player.type_into("Go to generation", generation);
    player.click("Go");
    player.wait_for_worker();
    player.click_and_wait(&["Study"]);
}

#[test]
fn why_explains_the_cell_under_the_pointer_and_changes_nothing() {
    let mut player = Player::with_cells(&[(5, 5), (6, 5), (7, 5)]);
    player.click_each(&["Study", "Point at a cell"]);
    for (cell, outcome, reason) in [
        ((5, 5), "It will die", "alive, with 1 live neighbour. Loneliness"),
        ((6, 5), "It will live on", "alive, with 2 live neighbours. Survival"),
        ((6, 4), "It will be born", "dead, with 3 live neighbours. Birth"),
        ((5, 4), "It will stay dead", "dead, with 2 live neighbours. No birth"),
    ] {
        player.click_cell(cell);
        assert!(player.sees(outcome) && player.sees(reason) && player.hears(outcome), "{cell:?}");
    }
    assert_eq!(player.population(), 3);
    player.set_rule("B2/S");
    player.move_to_cell((5, 4)).react();
    assert!(
        player.sees("It will be born") && player.sees("Birth: a dead cell with exactly 2 live neighbours is born.")
    );
}

#[test]
fn why_counts_across_a_seam_and_works_on_the_plane() {
    let mut player = Player::with_cells(&[(39, 4), (39, 5), (39, 6)]);
    player.type_text("9");
    player.move_to_cell((0, 5)).react();
    assert!(player.sees("It will be born") && player.sees("counting across the edge"));
    player.click_each(&["Board", "Finite"]);
    player.move_to_cell((0, 5)).react();
    assert!(player.sees("It will stay dead"));
    player.click("Unbounded");
    player.move_to_cell((18, -10)).react();
    assert!(player.sees("It will be born"));
}

#[test]
fn the_overlays_mark_each_coming_change_and_count_each_cells_neighbours() {
    let mut player = Player::with_cells(&[(0, 5), (1, 5), (2, 5)]);
    assert!(player.marks_on_board().is_empty());
    player.type_text("b");
    let marks = [((0, 5), "X"), ((1, 4), "O"), ((1, 6), "O"), ((2, 5), "X")];
    assert_eq!(player.marks_on_board(), marks.map(|(cell, mark)| (cell, mark.into())).into());
    player.type_text("b#");
    let counts = player.marks_on_board();
    assert_eq!([(1, 5), (1, 4), (39, 5), (3, 6)].map(|cell| &*counts[&cell]), ["2", "3", "1", "1"]);
    assert_eq!(counts.len(), 15);
    player.type_text("[[");
    assert!(player.marks_on_board().is_empty() && player.sees("Zoom in to see"));
}

#[test]
fn a_fate_is_told_once_the_board_reaches_it() {
    let mut player = studying("Diehard");
    go_to(&mut player, "129");
    assert!(player.lacks("Died out"));
    player.click_and_wait(&["Step >"]);
    assert!(player.sees("Died out at generation 130") && player.hears("Died out"));

    for (live, fate) in [
        (&[(5, 5), (6, 5), (5, 6)][..], "Still from generation 1"),
        (&[(5, 5), (6, 5), (7, 5), (6, 6)], "Repeats from generation 9, with period 2"),
        (&[(6, 5), (7, 6), (5, 7), (6, 7), (7, 7)], "Repeats from generation 0, with period 480"),
    ] {
        let mut player = Player::with_cells(live);
        player.click("Run");
        player.wait_until(|player| player.sees(" from generation"));
        assert!(player.sees(fate) && player.is_running(), "{fate}");
        player.click("Pause");
        player.click_cell((20, 20));
        assert!(player.lacks(fate), "an edit makes it another board");
    }
}

#[test]
fn a_run_can_pause_at_its_fate_however_fast_it_goes_and_then_run_on() {
    for (edges, fate) in [("Unbounded", "Settled from generation 1,103"), ("Finite", " from generation ")] {
        let mut player = studying("R-pentomino");
        player.click_each(&["Pause when it dies, stops or repeats", "Board", edges]);
        player.type_text("++++++++++++");
        player.click("Run");
        player.wait_until(|player| player.sees(fate) && !player.is_running());
        player.wait_for_worker();
        let paused_at = player.generation();
        assert!(player.sees(&format!("from generation {}", player.figure("Generation"))), "{paused_at}");
        player.click("Run");
        player.wait_until(|player| player.generation() > paused_at + 100);
    }
}

#[test]
fn the_board_or_a_selection_is_identified() {
    for (world, answer) in [
        ("R-pentomino", "Settles after 1,103 generations"),
        ("Middleweight spaceship", "Spaceship, c/2 orthogonal, period 4"),
        ("Gosper glider gun", "Gun, period 30"),
    ] {
        let mut player = studying(world);
        player.click_and_wait(&["Identify the board"]);
        assert!(player.sees(answer) && player.hears(world), "{world}");
    }
    let mut player = Player::new();
    player.type_text("s");
    player.drag_over(&[(1, 1), (8, 8)]);
    player.click_and_wait(&["Identify"]);
    assert!(player.sees("Glider") && player.sees("apgcode xq4_153") && player.sees("The selection, alone"));
    player.click("Copy apgcode");
    assert_eq!(player.copied, "xq4_153");
    player.click_and_wait(&["Clear inside"]);
    assert!(player.lacks("xq4_153"));
}

#[test]
fn a_long_look_shows_progress_and_can_be_stopped_while_the_game_goes_on() {
    let mut player = Player::new();
    probe::hold_jobs(true);
    player.click_each(&["Open Glider", "Study", "Identify the board"]);
    player.frames(30);
    player.click("Stop looking");
    probe::hold_jobs(false);
    player.wait_for_jobs();
    let has_no_answer = player.can_use("Identify the board") && player.texts().all(|text| !text.contains("xq4_153"));
    player.click_and_wait(&["Identify the board"]);
    assert!(has_no_answer && player.sees("xq4_153"));
}

#[test]
fn the_census_lists_highlights_and_names_the_objects() {
    let mut player = studying("R-pentomino");
    go_to(&mut player, "1103");
    player.click_and_wait(&["Take a census"]);
    assert!(player.hears("8 blocks, 6 gliders, 4 blinkers, 4 beehives, 1 boat, 1 loaf, 1 ship"));
    player.click("Life board");
    player.click("Undo");
    player.type_text("l");
    player.wait_for_jobs();
    assert_eq!(player.highlights(), 0);
    player.click("8 blocks");
    assert!(player.is_chosen("8 blocks") && player.highlights() == 8);
    player.click("6 gliders");
    assert_eq!(player.highlights(), 6);
    player.click_and_wait(&["Close the census"]);
    assert!(player.highlights() == 0 && player.lacks("8 blocks"));

    let mut player = Player::new();
    player.type_text("n");
    player.wait_for_jobs();
    let names = Vec::from_iter(player.marks_on_board().into_values());
    assert_eq!(names, ["glider", "lightweight spaceship", "block", "pulsar"]);
}

#[test]
fn the_collection_keeps_what_grows_from_the_players_own_cells_and_no_more() {
    let mut player = studying("Pulsar");
    player.click_and_wait(&["Step >", "Take a census"]);
    assert!(player.sees("1 pulsar") && player.sees("Collection: 0 found"));

    player.click_each(&["Close the census", "Clear World"]);
    player.click_cells([(5, 5), (6, 5), (5, 6), (15, 12), (16, 12), (17, 12), (18, 12)]);
    player.click("Run");
    player.wait_until(|player| player.sees("Collection: 2 found"));
    player.click_each(&["Clear World", "Worlds", "Stamp Glider"]);
    player.click_cell((5, 5));
    player.click_and_wait(&["Step >"]);
    let mut next = player.relaunched();
    next.click_each(&["Study", "See your collection"]);
    assert!(next.sees("Found 2 of the 40") && next.sees("Found: block") && next.sees("Still to find: glider"));
}

#[test]
fn the_graph_fills_in_a_jump_and_is_saved_as_csv() {
    let mut player = studying("R-pentomino");
    go_to(&mut player, "1103");
    player.press_with_ctrl('s');
    player.click_and_wait(&["Graph CSV", "Save file"]);
    let csv = std::fs::read_to_string(player.folder.path().join("r-pentomino-population.csv")).unwrap();
    assert!(csv.starts_with("generation,population\n0,5\n1,6\n2,7\n") && csv.ends_with("\n1103,116\n"));
    assert!(csv.contains("\n821,319\n") && csv.lines().count() == 1105);
}

#[test]
fn dragging_along_the_graph_moves_the_board_there() {
    let mut player = studying("Glider");
    let start = player.cells();
    go_to(&mut player, "100");
    let graph = player.rect_of("Timeline");
    let along = |share: f32| Vec2::new(graph.min.x + graph.width() * share, graph.center().y);
    player.drag(MouseButton::Left, &[along(0.9), along(0.5)]);
    assert!((48..=52).contains(&player.generation()), "{}", player.generation());
    player.drag(MouseButton::Left, &[along(0.5), along(-0.2)]);
    assert_eq!((player.generation(), player.cells()), (0, start));
    player.drag(MouseButton::Left, &[along(0.5), along(1.02)]);
    assert_eq!(player.generation(), 100);

    let mut hands = crate::player::Hands::new(player, false);
    hands.reach("Timeline");
    hands.press(Key::ArrowLeft);
    assert_eq!(hands.generation(), 98);
}

#[test]
fn the_library_is_searched_and_narrowed_by_kind() {
    let mut player = Player::new();
    player.type_into("Search", "gosper gun");
    assert!(player.sees("Open Gosper glider gun") && player.lacks("Open {Block}"));
    player.type_into("Search", "r-pent");
    assert!(player.rect_of("Open R-pentomino").min.y < player.rect_of("Open Pentadecathlon").min.y, "names come first");
    player.type_into("Search", "zzz");
    assert!(player.sees("Nothing matches"));
    player.type_into("Search", "p3");
    player.click_each(&["Kind of world", "Oscillators"]);
    assert!(player.sees("Open Pulsar") && player.lacks("Open {Blinker}") && player.lacks("Open {Glider}"));
}

#[test]
fn a_thumbnail_plays_under_the_pointer_unless_motion_is_reduced() {
    let pictures_seen = |player: &mut Player| {
        player.scroll_to("Open Blinker");
        let card = player.rect_of("Open Blinker");
        player.move_to(card.center()).frames(2);
        let pictures = (0..60).map(|_| (player.frames(1), player.squares_within(card)).1);
        pictures.collect::<std::collections::BTreeSet<_>>().len()
    };
    let mut player = Player::new();
    assert_eq!(pictures_seen(&mut player), 2);
    player.click_each(&["View", "Reduced motion", "Worlds"]);
    assert_eq!(pictures_seen(&mut player), 1);
}

#[test]
fn the_peak_is_exact_or_says_which_generations_it_is_of() {
    let says = |player: &Player, words: &str| player.texts().any(|text| text == words);
    let mut player = studying("R-pentomino");
    go_to(&mut player, "5000");
    assert!(says(&player, "Most: 319 at generation 821") && player.lacks("samples"));
    go_to(&mut player, "1,000,000");
    assert!(says(&player, "Most: 319 at generation 821, in generations 0 to 100,000"));
    assert!(says(&player, "After generation 100,000 the graph is of samples."));

    let mut player = studying("Gosper glider gun");
    go_to(&mut player, "2^30");
    assert!(player.sees(", in generations 0 to ") && player.sees("The highest sample is"));
}

#[test]
fn the_csv_has_every_generation_though_study_was_never_opened() {
    let mut player = Player::new();
    player.click_and_wait(&["Open R-pentomino", "Board"]);
    player.type_into("Go to generation", "5000");
    player.click("Go");
    player.wait_for_worker();
    player.press_with_ctrl('s');
    player.click_and_wait(&["Graph CSV", "Save file"]);
    let csv = std::fs::read_to_string(player.folder.path().join("r-pentomino-population.csv")).unwrap();
    assert!(csv.contains("\n821,319\n") && csv.ends_with("\n5000,116\n") && csv.lines().count() == 5002);
}

#[test]
fn the_card_for_a_selection_goes_when_the_selection_does() {
    let changes: [fn(&mut Player); 3] = [
        |player| player.click("Deselect"),
        |player| player.drag_over(&[(12, 9), (17, 13)]),
        |player| player.click_and_wait(&["Select all"]),
    ];
    for change in changes {
        let mut player = Player::new();
        player.type_text("s");
        player.drag_over(&[(1, 1), (8, 8)]);
        player.click_and_wait(&["Identify"]);
        assert!(player.sees("xq4_153"));
        change(&mut player);
        assert!(player.lacks("xq4_153") && player.lacks("The selection, alone"));
    }
}

#[test]
fn identify_unfolds_an_oscillators_figures_and_paints_its_cells_periods() {
    let mut player = studying("Pulsar");
    player.click_and_wait(&["Identify the board"]);
    assert!(player.lacks("Strict volatility"));
    player.click("More figures");
    assert!(player.sees("Heat 42.67") && player.sees("Strict volatility 0.73") && player.sees("Symmetry D8_1"));
    assert!(player.marks_on_board().is_empty());
    player.click("Show each cell's period");
    let marks = player.marks_on_board();
    let count = |period: &str| marks.values().filter(|mark| *mark == period).count();
    assert_eq!((count("3"), count("1")), (64, 24));
    assert!(player.sees("Period 3: 64 cells") && player.sees("Never changing: 24 cells"));
    player.click_and_wait(&["Clear World"]);
    assert!(player.marks_on_board().is_empty());
}
