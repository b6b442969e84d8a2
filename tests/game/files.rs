use std::path::PathBuf;

use tempfile::TempDir;

use crate::player::{Player, cells};

fn saved(folder: &TempDir, text: &str) -> PathBuf {
    let path = folder.path().join("pattern.rle");
    std::fs::write(&path, text).unwrap();
    path
}

fn launched_on(text: &str) -> Player {
    let mut player = Player::launch(1280, 720, 1.0, Some(saved(&TempDir::new().unwrap(), text)));
    player.wait_for_worker();
    player
}

#[test]
fn a_file_that_names_its_grid_opens_on_it_at_its_generation() {
    let mut player = launched_on("#CXRLE Pos=-5,-4 Gen=70\r\n#N Bar\r\nx = 3, y = 1, rule = B36/S23:P10,8\r\n3o!");
    assert_eq!(["Grid", "Edges", "Rule"].map(|name| player.figure(name)), ["10x8", "Finite", "B36/S23"]);
    assert!(player.sees("Opened Bar") && player.generation() == 70 && !player.can_use("< Step"));
    assert!(!player.can_use("Undo"), "there was no board before it");
    player.type_text("..,,,");
    assert_eq!((player.generation(), player.cells()), (70, cells(&[(0, 0), (1, 0), (2, 0)])));
}

#[test]
fn a_file_with_no_edges_goes_on_the_plane_and_is_seen_close_up() {
    let mut player = launched_on("x = 3, y = 3\nb2o$2o$bo!");
    assert!(player.population() == 5 && player.drawn().scale() > 10.0);
    player.click("Board");
    player.type_into("Go to generation", "1103");
    player.click("Go");
    player.wait_for_worker();
    assert_eq!((player.figure("Edges").as_str(), player.population()), ("Unbounded", 116));
}

#[test]
fn a_file_that_cannot_be_opened_gives_a_message_and_leaves_the_board() {
    let start = Player::new().cells();
    for (text, cause) in [
        ("x = 3, y = 3\nbo$2b?$3o!", "pattern.rle: line 2, column 6: unexpected symbol '?'"),
        ("x = 3, y = 3, rule = WireWorld\no!", "WireWorld"),
        ("x = 1, y = 1, rule = B3/S23:T40000,9\no!", "32768 cells a side"),
        ("#CXRLE Pos=3000000000000000000,0\no!", "limit of 2^61 cells"),
    ] {
        let player = launched_on(text);
        assert!(player.sees(cause) && player.cells() == start && !player.can_use("Undo"), "{cause}");
    }
    assert!(Player::launch(1280, 720, 1.0, Some("nowhere.rle".into())).sees("Could not open nowhere.rle"));
}

#[test]
fn a_dropped_file_opens_with_its_warnings_and_can_be_undone() {
    let mut player = Player::new();
    let start = player.cells();
    player.drop_file(saved(&TempDir::new().unwrap(), "x = 5, y = 1, rule = B3/S23:T3,3\n5o!"));
    assert!(player.cells().len() == 3 && player.sees("leaves out 2 of the live cells"));
    player.click("Undo");
    assert_eq!(player.cells(), start);
}

#[test]
fn a_picture_a_list_of_cells_and_an_apgcode_open_whatever_the_files_name() {
    for text in ["!Name: Row\nOOO", "#Life 1.06\n0 0\n1 0\n2 0", "xp2_111"] {
        assert_eq!(launched_on(text).cells(), cells(&[(0, 0), (1, 0), (2, 0)]), "{text}");
    }
}
