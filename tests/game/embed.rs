use bevy::{input::keyboard::Key, prelude::*};

use crate::player::{Player, cells};

const BLINKER: [(i64, i64); 3] = [(4, 5), (5, 5), (6, 5)];
const SITE_FIELD: &str = "Address of a Vivarium site, for links";

fn copy_for_a_page(site: &str) -> Player {
    let mut author = Player::with_cells(&BLINKER);
    author.press_with_ctrl('s');
    author.click(SITE_FIELD);
    author.type_text(site);
    author.click_and_wait(&["Copy for a web page"]);
    author
}

fn embedded(width: u32) -> Player {
    let html = copy_for_a_page("example.org/life/").copied;
    let address = html.split('"').nth(1).unwrap().replace("&amp;", "&");
    assert!(address.starts_with("https://example.org/life/#v=1&embed="), "{html}");
    let mut reader = Player::launch(width, 420, 1.0, Some(address.into()));
    reader.wait_for_jobs();
    reader
}

#[test]
fn an_embedded_pattern_runs_with_only_its_transport_and_cannot_be_changed() {
    let mut reader = embedded(640);
    assert!(reader.is_running() && reader.lacks("Challenges") && reader.lacks("Clear World"));
    reader.wait_until(|reader| reader.generation() > 0);
    reader.click("Recall Initial");
    assert_eq!(reader.cells(), cells(&BLINKER));

    reader.click_cell((10, 10));
    reader.key(Key::Control, true).click_cell((5, 5));
    reader.key(Key::Control, false).react();
    [Key::Delete, Key::Escape, Key::F1].into_iter().for_each(|key| reader.press(key));
    reader.press_with_ctrl('s');
    reader.drop_file("glider.rle".into());
    assert!(reader.cells() == cells(&BLINKER) && !reader.is_in_dialog());

    reader.type_text(".");
    assert_eq!(reader.cells(), cells(&[(5, 4), (5, 5), (5, 6)]));
    let corner = reader.corner_of((0, 0));
    reader.drag(MouseButton::Left, &[Vec2::new(300.0, 100.0), Vec2::new(330.0, 100.0)]);
    assert_eq!(reader.corner_of((0, 0)), corner + Vec2::new(30.0, 0.0));

    reader.quit();
    assert_eq!(glob::glob(&format!("{}/**/*.*", reader.folder.path().display())).unwrap().count(), 0);
}

#[test]
fn the_transport_fits_a_narrow_frame() {
    for width in [300, 370, 490] {
        for (label, place) in embedded(width).controls() {
            assert!(place.max.x <= width as f32, "{label} at {width}");
        }
    }
}

#[test]
fn the_html_needs_a_site_and_keeps_its_address_as_text() {
    let author = copy_for_a_page("");
    assert!(author.sees("needs the address of a Vivarium site") && author.copied.is_empty());
    let html = copy_for_a_page("a.org/\"onload=\"x").copied;
    assert!(html.starts_with("<iframe src=\"https://a.org/&quot;onload=&quot;x#v=1&amp;embed="), "{html}");
}

#[test]
fn a_damaged_embed_link_says_so_and_a_pasted_one_opens_as_a_pattern() {
    assert!(Player::launch(640, 420, 1.0, Some("#v=1&embed=eJx".into())).sees("damaged or cut short"));
    let mut player = Player::new();
    player.paste(&include_str!("../samples/pattern-link-1.txt").replace("pattern=", "embed="));
    assert!(player.sees("Population 3") && player.sees("Clear World"));
}
