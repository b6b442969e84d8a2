//! On each screen, at each size and in each language, no text is cut off, lies over another or lacks a glyph.

use bevy::input::keyboard::Key;
use bevy_egui::egui::{Rect, Shape};
use vivarium::probe;
use vivarium_analysis::{known_objects, library};
use vivarium_i18n::Language;
use vivarium_learn::Pack;

use crate::player::{Hands, Player};
use crate::reach::{SCREENS, way_to};

const SIZES: [(u32, u32); 4] = [(360, 640), (568, 320), (1280, 720), (2560, 1440)];
const MORE_SCREENS: [(&str, &[&str]); 9] = [
    ("#scene=play", &["Help"]),
    ("#scene=play", &["Help", "Words"]),
    ("#scene=play", &["Help", "Controls"]),
    ("#scene=play", &["Help", "Language"]),
    ("#scene=quiz", &["For a class", "Teacher's desk", "Lessons"]),
    ("#scene=play", &["Board", "Rule gallery"]),
    ("#scene=play", &["Study", "Identify the board"]),
    ("#scene=quiz", &["Hint", "Hint", "Check Answer"]),
    ("#set=A4821-10D", &["For a class"]),
];

fn launch((width, height): (u32, u32), link: &str) -> Player {
    let player = Player::launch(width, height, 1.0, Some(link.into()));
    if width < 1000 { player.touched() } else { player }
}

fn lacks_a_glyph(player: &mut Player, words: &str) -> bool {
    let shown: String = words.chars().filter(|letter| !letter.is_whitespace()).collect();
    player.egui().fonts_mut(|fonts| {
        !shown.chars().all(|letter| fonts.fonts.font(&Default::default()).characters().contains_key(&letter))
    })
}

fn faults(player: &mut Player) -> Vec<String> {
    let (mut faults, mut in_sight) = (Vec::new(), Vec::<(String, Rect)>::new());
    let window = player.egui().viewport_rect();
    for (clip, shape) in player.shapes() {
        let (whole, clip) = (shape.visual_bounding_rect(), clip.intersect(window));
        let seen = whole.intersect(clip).shrink(1.0);
        match shape {
            Shape::Rect(cover) if cover.fill.is_opaque() => in_sight.retain(|(_, text)| !text.intersects(seen)),
            Shape::Text(text) if !text.galley.text().is_empty() && seen.is_positive() => {
                let words = text.galley.text().to_owned();
                let is_cut =
                    text.galley.elided || whole.left() < clip.left() - 1.0 || whole.right() > clip.right() + 1.0;
                // A field scrolls sideways, and a temporary folder's path is long.
                if is_cut && !words.starts_with(&*player.folder.path().to_string_lossy()) {
                    faults.push(format!("{words:?} is cut off"));
                }
                if lacks_a_glyph(player, &words) {
                    faults.push(format!("{words:?} lacks a glyph"));
                }
                let under = in_sight.iter().filter(|(_, other)| other.intersects(seen));
                faults.extend(under.map(|(other, _)| format!("{words:?} lies over {other:?}")));
                in_sight.push((words, seen));
            }
            _ => {}
        }
    }
    faults
}

/// No one language is the longest everywhere. This ends in English.
fn faults_in_every_language(player: &mut Player) -> Vec<String> {
    let mut found = Vec::new();
    for language in Language::ALL.into_iter().chain([Language::English]) {
        probe::choose_language(&mut player.app, language);
        player.frames(6);
        assert_eq!(Language::current(), language);
        found.extend(faults(player));
        let width = player.egui().viewport_rect().width();
        let outside = player.controls().into_iter().filter(|(_, rect)| rect.min.x < 0.0 || rect.max.x > width);
        found.extend(outside.map(|(label, _)| format!("{label:?} is outside the window")));
    }
    found
}

#[test]
fn every_screen_can_be_read() {
    let mut found = Vec::new();
    for size in SIZES {
        for (link, tabs) in SCREENS.into_iter().chain(MORE_SCREENS) {
            let mut player = launch(size, link);
            for step in tabs {
                let way = way_to(&mut player, step);
                if size.0 < 1000 { player.tap_each(&way) } else { player.click_each(&way) }
            }
            player.wait_for_jobs();
            player.frames(20);
            found.extend(
                faults_in_every_language(&mut player)
                    .into_iter()
                    .map(|fault| format!("{fault}: {link:.20} {tabs:?} {size:?}")),
            );
        }
    }
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn what_floats_over_the_board_can_be_read() {
    for size in SIZES {
        let mut player = launch(size, "#scene=play");
        player.open_text("#N A row with a long name\nx = 3, y = 1\n3o!");
        player.type_text("..");
        player.wait_until(|player| player.sees("with period 2"));
        player.press_with_ctrl('a');
        player.frames(20);
        assert!(player.sees("3x1 selected"));
        assert_eq!(faults_in_every_language(&mut player), [""; 0], "{size:?}");
        player.type_text("9");
        player.frames(20);
        assert!(player.sees("a cell to"));
        assert_eq!(faults_in_every_language(&mut player), [""; 0], "{size:?}");
    }
}

#[test]
fn the_keypads_and_the_key_prompts_can_be_read() {
    for size in SIZES {
        let mut hands = Hands::new(launch(size, "#scene=play"), true);
        let to_board = [way_to(&mut hands, "Board"), vec!["Width"]].concat();
        for way in [&to_board[..], &["Go to generation"], &["Name or notation"]] {
            hands.choose(way);
            assert!(hands.sees("Typed: "));
            assert_eq!(faults_in_every_language(&mut hands), [""; 0], "{way:?} {size:?}");
            hands.press(Key::Escape);
        }
        let way = way_to(&mut hands, "Help");
        hands.click_each(&way);
        hands.click_each(&["Controls", "Key for Redo: Ctrl+Shift+Z  or  Ctrl+Y"]);
        assert_eq!(faults_in_every_language(&mut hands), [""; 0], "{size:?}");
        hands.type_text("c");
        assert!(hands.sees("is already in use"));
        assert_eq!(faults_in_every_language(&mut hands), [""; 0], "{size:?}");
    }
}

#[test]
fn the_progress_of_a_jump_can_be_read() {
    for size in SIZES {
        let mut hands = Hands::new(launch(size, "#scene=play"), false);
        hands.open_text("x = 4, y = 2, rule = B2/S\n2obo$b2o!");
        let way = way_to(&mut hands, "Board");
        hands.choose(&way);
        hands.fill("Go to generation", "999999999999");
        hands.frames(20);
        assert!(hands.sees("Going to generation"));
        assert_eq!(faults_in_every_language(&mut hands), [""; 0], "{size:?}");
    }
}

#[test]
fn every_challenge_can_be_read() {
    let mut found = Vec::new();
    for (size, language) in SIZES.into_iter().flat_map(|size| [(size, Language::English), (size, Language::German)]) {
        probe::set_system_language(language);
        let mut player = launch(size, "#scene=challenges");
        for (_, challenge) in Pack::built_in().challenges() {
            assert!(player.sees(&challenge.goal), "{}", challenge.id);
            player.type_text("hh");
            found.extend(faults(&mut player).into_iter().map(|fault| format!("{fault}: {} {size:?}", challenge.id)));
            player.type_text("n");
            if player.is_in_dialog() {
                player.press(Key::Escape);
            }
        }
    }
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn the_typeface_has_every_letter_of_the_library() {
    let mut player = Player::new();
    let worlds = library().iter().map(|it| format!("{}{}{}{:?}", it.name, it.description, it.facts(), it.discovery));
    for words in worlds.chain(known_objects().iter().map(|object| object.plural.clone())) {
        assert!(!lacks_a_glyph(&mut player, &words), "{words}");
    }
    assert!(lacks_a_glyph(&mut player, "生"));
}

#[test]
fn faults_are_found_in_a_window_that_is_far_too_small() {
    let found = faults(&mut launch((100, 300), "#scene=quiz"));
    assert!(found.iter().any(|fault| fault.ends_with("is cut off")), "{found:?}");
}
