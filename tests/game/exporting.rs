//! The board on its way out, and back in.

use std::fs;

use bevy::input::keyboard::Key;
use vivarium_core::{formats::Document, rle::ReadOptions};

use crate::player::{Player, cells};

fn with_a_glider_at_generation_6() -> Player {
    let mut player = Player::new();
    player.click("Open Glider");
    player.type_text("......");
    player
}

fn save(player: &mut Player, format: &str, name: &str) -> Vec<u8> {
    player.press_with_ctrl('s');
    player.click_and_wait(&[format, "Save file"]);
    assert!(player.sees("Saved as") && player.sees(name), "{format}");
    let file = fs::read(player.folder.path().join(name)).unwrap();
    fs::remove_file(player.folder.path().join(name)).unwrap();
    file
}

#[test]
fn every_format_holds_the_generation_on_screen() {
    let mut player = with_a_glider_at_generation_6();
    let shown = player.grid();
    for (format, name, generation) in [
        ("Project", "glider.json", 6),
        ("RLE", "glider.rle", 6),
        ("Plain RLE", "glider.rle", 0),
        ("Macrocell", "glider.mc", 6),
        ("Plaintext", "glider.cells", 0),
        ("Life 1.06", "glider.lif", 0),
    ] {
        let document = Document::read(&save(&mut player, format, name), &ReadOptions::default(), 1 << 26).unwrap();
        assert_eq!(document.generation(), generation, "{format}");
        assert_eq!(document.notes.name.as_deref(), Some("Glider"), "{format}");
        let mut document = document;
        document.topology = shown.topology();
        let cells = document.universe(1 << 26).unwrap().excerpt(Default::default(), shown.size());
        assert!(cells.live_cells().eq(shown.live_cells()), "{format}");
    }
}

#[test]
fn no_offered_name_is_one_of_windows_devices() {
    for (name, file) in [("AUX", "aux-board.rle"), ("Com1", "com1-board.rle"), ("Conduit: 1?", "conduit-1.rle")] {
        let mut player = Player::new();
        player.name_board(name);
        save(&mut player, "RLE", file);
    }
}

#[test]
fn a_running_board_is_paused_and_saved_as_it_then_stands() {
    let mut player = Player::new();
    player.click_each(&["Open Gosper glider gun", "Run"]);
    player.wait_until(|player| player.generation() > 40);
    player.press_with_ctrl('c');
    player.wait_for_jobs();
    let mut copy = Document::read(player.copied.as_bytes(), &ReadOptions::default(), 1 << 26).unwrap();
    assert!(!player.is_running());
    assert_eq!(copy.generation(), player.generation().into());
    assert_eq!(copy.population().to_u128(), Some(player.population().into()));
}

#[test]
fn a_project_can_still_step_back_and_recall_on_a_grid_and_on_the_plane() {
    for is_unbounded in [false, true] {
        let mut player = Player::with_cells(&[(11, 10), (12, 10), (10, 11), (11, 11), (11, 12)]);
        if is_unbounded {
            player.click_each(&["Board", "Unbounded"]);
            player.click_cell((8, 0));
        }
        let mut history = vec![player.cells()];
        for _ in 0..4 {
            player.type_text(".");
            history.push(player.cells());
        }
        player.press_with_ctrl('s');
        player.click("Board name");
        player.type_text("My \"R\"");
        player.press(Key::Enter);
        player.click("Close");
        let project = save(&mut player, "Project", "my-r.json");

        let mut other = Player::new();
        other.open_text(&String::from_utf8(project).unwrap());
        assert!(other.sees("Opened My \"R\"") && other.sees("Edges Unbounded") == is_unbounded);
        assert_eq!((other.generation(), &other.cells()), (4, &history[4]));
        other.click("< Step");
        assert_eq!((other.generation(), &other.cells()), (3, &history[3]));
        other.click("Recall Initial");
        assert_eq!((other.generation(), &other.cells()), (0, &history[0]));
    }
}

#[test]
fn pictures_have_the_chosen_size_and_the_themes_colours() {
    let mut player = Player::new();
    player.click_each(&["View", "Light"]);
    player.press_with_ctrl('s');
    player.click_each(&["PNG", "Pixels a cell"]);
    player.type_text("3");
    player.click("Close");
    let png = save(&mut player, "PNG", "board.png");
    assert_eq!(png[16..24], [0, 0, 0, 120, 0, 0, 0, 90]);
    assert!(png.windows(7).any(|bytes| bytes == b"PLTE\xff\xfe\xfa"), "dead cells are the light theme's");

    player.press_with_ctrl('s');
    player.click_each(&["GIF", "Generations"]);
    player.type_text("0");
    assert!(player.sees("Generations must be a whole number from 1 to 2,000") && player.lacks("Save file"));
    player.press(Key::Backspace);
    player.type_text("4");
    player.click("Close");
    let gif = save(&mut player, "GIF", "board.gif");
    // Each frame has a control block, with its delay.
    let frames = gif.windows(6).filter(|bytes| matches!(bytes, [0x21, 0xf9, 4, _, 10, 0])).count();
    assert_eq!((&gif[..6], frames, player.generation()), (&b"GIF89a"[..], 5, 0));
}

#[test]
fn a_file_is_written_over_only_by_a_button_that_says_so_and_a_bad_path_is_explained() {
    let mut player = with_a_glider_at_generation_6();
    let path = player.folder.path().join("glider.json");
    fs::write(&path, "mine").unwrap();
    player.press_with_ctrl('s');
    player.click("Save to");
    player.press(Key::Enter);
    player.wait_for_jobs();
    assert_eq!(fs::read(&path).unwrap(), b"mine");
    player.click_and_wait(&["Replace file"]);
    assert!(fs::read_to_string(&path).unwrap().contains("vivarium-project"));

    player.press_with_ctrl('s');
    player.click("Save to");
    player.type_text("/no/such/folder/a.json");
    player.click_and_wait(&["Save file"]);
    assert!(player.sees("Could not save: there is no such file or folder") && player.can_use("Save file"));
}

#[test]
fn what_is_too_large_for_a_format_is_offered_one_that_has_room() {
    let mut player = Player::new();
    player.click_each(&["Open Gosper glider gun", "Board"]);
    player.type_into("Go to generation", "2^40");
    player.click("Go");
    player.wait_for_worker();
    player.press_with_ctrl('s');
    player.click_and_wait(&["RLE", "Save file"]);
    assert!(player.sees("limited to 2^31 cells a side"));
    player.click_and_wait(&["Use Macrocell instead", "Save file"]);
    let file = fs::read(player.folder.path().join("gosper-glider-gun.mc")).unwrap();
    let mut document = Document::read(&file, &ReadOptions::default(), 1 << 26).unwrap();
    assert_eq!(document.population().to_u128(), Some(player.population().into()));
}

#[test]
fn what_other_programs_would_get_wrong_is_said_before_saving_with_a_format_that_holds_it() {
    let mut player = Player::with_cells(&[(0, 0), (39, 29), (5, 6)]);
    player.set_rule("B36/S23");
    let picture = save(&mut player, "Plaintext", "board.cells");
    player.press_with_ctrl('s');
    assert!(player.sees("Other programs may run this pattern as B3/S23 with no edges"));
    player.click("Use RLE instead");
    assert!(player.is_chosen("RLE") && player.lacks("Other programs") && player.text_in("Save to").ends_with(".rle"));

    let mut other = Player::new();
    other.open_text(&String::from_utf8(picture).unwrap());
    assert_eq!(["Grid", "Edges", "Rule"].map(|name| other.figure(name)), ["40x30", "Wrapped", "B36/S23"]);
    assert_eq!(other.cells(), cells(&[(0, 0), (39, 29), (5, 6)]));

    other.open_text("#CXRLE Pos=5000000000,0\n2o$2o!");
    other.wait_for_worker();
    other.press_with_ctrl('s');
    other.click("RLE");
    assert!(other.sees("positions pass 32 bits") && other.can_use("Use Macrocell instead"));
}

#[test]
fn a_typed_extension_chooses_the_format() {
    let mut player = with_a_glider_at_generation_6();
    player.press_with_ctrl('s');
    player.click("Save to");
    player.type_text("mine.mc");
    player.press(Key::Enter);
    player.wait_for_jobs();
    assert!(fs::read_to_string(player.folder.path().join("mine.mc")).unwrap().starts_with("[M2]"));
}

#[test]
fn a_link_carries_the_pattern_edges_and_rule_to_another_copy() {
    let mut player = Player::with_cells(&[(0, 0), (39, 29), (5, 6)]);
    player.set_rule("B36/S23");
    player.click("Finite");
    player.press_with_ctrl('s');
    player.click_and_wait(&["Copy link"]);
    assert!(player.copied.starts_with("#v=1&pattern=") && player.sees("give the site's address"));
    player.press_with_ctrl('s');
    player.click("Address of a Vivarium site, for links");
    player.type_text("example.org/life/");
    player.click_and_wait(&["Copy link"]);
    assert!(player.copied.starts_with("https://example.org/life/#v=1&pattern="));

    let mut pasted = Player::new();
    pasted.paste(&format!(" {}.\n", player.copied));
    for mut other in [pasted, Player::launch(1280, 720, 1.0, Some(player.copied.clone().into()))] {
        other.click("Recall Initial");
        assert_eq!(["Grid", "Edges", "Rule"].map(|name| other.figure(name)), ["40x30", "Finite", "B36/S23"]);
        assert_eq!(other.cells(), cells(&[(0, 0), (39, 29), (5, 6)]));
    }
    let cut_short = player.copied[..player.copied.len() - 8].to_owned();
    player.paste(&cut_short);
    assert!(player.sees("damaged or cut short"));
}

#[test]
fn the_first_version_of_a_patterns_link_opens_whole() {
    let mut player = Player::new();
    player.paste(include_str!("../samples/pattern-link-1.txt"));
    player.click_each(&["Recall Initial", "Board"]);
    assert_eq!(["Grid", "Edges", "Rule"].map(|name| player.figure(name)), ["8x6", "Finite", "B36/S23"]);
    assert!(player.text_in("Title") == "Row" && player.cells() == cells(&[(1, 2), (2, 2), (3, 2)]));
}

#[test]
fn a_pattern_too_large_for_a_link_says_so() {
    let mut player = Player::new();
    player.resize(300, 300);
    player.fill_from_seed(1);
    player.press_with_ctrl('s');
    player.click_and_wait(&["Copy link"]);
    assert!(player.sees("too large for a link") && player.copied.is_empty());
}
