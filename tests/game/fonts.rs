//! Text in other scripts and at other sizes. `scripts/setup test` installs the fonts.

use std::{collections::BTreeSet, fs, sync::Arc};

use bevy_egui::egui::{FontFamily, Galley, Shape};

use crate::player::{Player, cells};

fn with_a_board_named(name: &str) -> Player {
    let mut player = Player::new();
    player.open_text("#N Row\n3o!");
    player.my_boards();
    player.click_each(&["More for board 1", "Rename"]);
    player.type_text(name);
    player.click_and_wait(&["Rename"]);
    player
}

#[track_caller]
fn drawn(player: &Player, words: &str) -> Arc<Galley> {
    let galley = player.shapes().into_iter().find_map(|(_, shape)| match shape {
        Shape::Text(text) if text.galley.text() == words => Some(text.galley),
        _ => None,
    });
    galley.unwrap()
}

/// By egui's own account of its fonts.
fn lacking(player: &mut Player, family: &FontFamily, words: &str) -> BTreeSet<char> {
    player.egui().fonts_mut(|fonts| {
        let mut font = fonts.fonts.font(family);
        words.chars().filter(|letter| !letter.is_whitespace() && !font.characters().contains_key(letter)).collect()
    })
}

#[test]
fn a_name_in_any_common_script_is_drawn_with_no_missing_glyph() {
    for name in ["Nguyễn 李明", "さくら 김민준", "محمد שרה", "สมชาย अनिल রাহুল கமலா"]
    {
        let mut player = with_a_board_named(name);
        let family = drawn(&player, name).job.sections[0].format.font_id.family.clone();
        assert_eq!(lacking(&mut player, &family, name), BTreeSet::new(), "{name}");
    }
    assert_eq!(lacking(&mut Player::new(), &FontFamily::Proportional, "ễ李").len(), 2, "none is loaded until needed");
}

#[test]
fn a_letter_that_no_font_has_does_not_hold_up_the_rest() {
    let name = "\u{10FFF0}李";
    let mut player = with_a_board_named(name);
    assert_eq!(lacking(&mut player, &FontFamily::Proportional, name), BTreeSet::from(['\u{10FFF0}']));
}

#[test]
fn hebrew_and_arabic_words_read_from_right_to_left() {
    for (name, from_the_left) in [("אב גד 12", "12דגבא"), ("Row 7 در زو", "Row7وزرد")] {
        let galley = drawn(&with_a_board_named(name), name);
        let row = &galley.rows[0];
        let mut inked = Vec::from_iter(row.glyphs.iter().filter(|glyph| !glyph.uv_rect.is_nothing()));
        inked.sort_by_key(|glyph| row.visuals.mesh.vertices[glyph.first_vertex as usize].pos.x as i32);
        let mut letters = Vec::from_iter(inked.iter().map(|glyph| glyph.chr));
        // A font may draw a letter's dots as glyphs of their own.
        letters.dedup();
        assert_eq!(String::from_iter(letters), from_the_left);
    }
}

#[test]
fn the_games_own_words_need_no_other_font() {
    let paths = ["locales/*/*.ftl", "crates/*/messages.ftl"].into_iter().flat_map(|it| glob::glob(it).unwrap());
    let files = Vec::from_iter(paths.map(|path| fs::read_to_string(path.unwrap()).unwrap()));
    let words = String::from_iter(files.iter().flat_map(|file| file.lines()).filter(|line| !line.starts_with('#')));
    assert!(words.contains("Who is playing?"));
    assert_eq!(lacking(&mut Player::new(), &FontFamily::Proportional, &words), BTreeSet::new());
}

#[test]
fn a_larger_interface_is_pointed_at_exactly_and_never_outgrows_the_window() {
    let mut player = Player::on_empty_board();
    let height = player.rect_of("Clear World").height();
    player.click("View");
    player.click_each(&["Larger text"; 4]);
    assert!((player.rect_of("Clear World").height() / height - 1.4).abs() < 0.05);
    let corners = [(0, 0), (39, 0), (0, 29), (39, 29)];
    player.type_text("f");
    player.click_cells(corners);
    assert_eq!(player.cells(), cells(&corners));
    let board = player.rect_of("Life board");
    assert!(corners.iter().all(|&cell| board.contains(player.middle_of(cell))));

    player.resize_window(400.0, 600.0).react();
    assert!((360.0..400.0).contains(&player.egui().viewport_rect().width()));
}
