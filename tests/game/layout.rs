use bevy::{prelude::*, winit::WinitSettings};
use vivarium_learn::Pack;

use crate::player::Player;

const BUTTONS: [&str; 14] = [
    "< Step",
    "Run",
    "Step >",
    "Recall Initial",
    "Clear World",
    "Toggle",
    "Paint",
    "Erase",
    "Stamp",
    "Undo",
    "Collection: 0 found",
    "Help",
    "Panel",
    "Life board",
];
const FIGURES: [&str; 7] = ["Generation ", "Population ", "Grid ", "Edges ", "Rule ", "Speed ", "Cell "];

#[test]
fn at_every_size_the_controls_and_figures_are_in_view_and_apart() {
    for (width, height) in [(360, 640), (619, 700), (620, 450), (900, 600), (1280, 720), (3840, 2160)] {
        let player = Player::launch(width, height, 1.0, None);
        let window = Rect::new(0.0, 0.0, width as f32, height as f32);
        let figure = |name: &str| player.placed_texts().find(|(text, _)| text.starts_with(name)).unwrap();
        let speed: &[&str] = if width < 620 { &["Speed"] } else { &["Slower", "Faster"] };
        let buttons = BUTTONS.iter().chain(speed).map(|&label| (label.to_owned(), player.rect_of(label)));
        let placed = buttons.chain(FIGURES.map(figure));
        let placed: Vec<_> = placed.collect();
        for (index, (label, rect)) in placed.iter().enumerate() {
            assert_eq!(window.union(*rect), window, "{label} at {width}x{height}");
            for (other, other_rect) in &placed[..index] {
                assert!(rect.intersect(*other_rect).is_empty(), "{label} and {other} at {width}x{height}");
            }
        }
        let board = player.rect_of("Life board");
        assert!(board.contains(player.corner_of((0, 0))) && board.contains(player.corner_of((40, 30))));
    }
}

#[test]
fn on_a_phone_the_panel_is_a_sheet_that_makes_way_for_the_chosen_world() {
    let mut player = Player::launch(360, 640, 2.0, None);
    assert!(player.lacks("Worlds"));
    player.click("Panel");
    for tab in ["Board", "View", "Cursor", "Worlds"] {
        player.click(tab);
        assert!(player.placed_texts().all(|(_, rect)| rect.min.x >= 0.0 && rect.max.x <= 720.0), "{tab}");
    }
    player.click("Open Glider");
    assert!(player.cells().len() == 5 && player.lacks("Worlds"));
}

#[test]
fn a_sleeping_game_wakes_for_long_enough_to_follow_a_resize() {
    let mut player = Player::new();
    player.wait_until(|player| !player.asks_for_a_frame());
    player.resize_window(400.0, 700.0).frames(1);
    player.wait_until(|player| !player.asks_for_a_frame());
    assert!(player.rect_of("Life board").max.x <= 400.0 && player.corner_of((40, 30)).x <= 400.0);
}

/// Bevy draws a frame at each change.
#[test]
fn an_idle_game_seldom_changes_how_long_it_sleeps() {
    let mut player = Player::new();
    player.app.insert_resource(WinitSettings::game());
    player.move_to(Vec2::ZERO);
    let mut modes = Vec::new();
    for _ in 0..600 {
        player.frames(1);
        modes.push(player.app.world().resource::<WinitSettings>().focused_mode);
    }
    modes.dedup();
    assert_eq!(modes.len(), 4, "{modes:?}");
}

#[test]
fn a_challenges_goal_stamps_and_main_button_stay_put_while_its_page_scrolls() {
    let goal = &Pack::built_in().challenge("wire-half-adder").unwrap().goal;
    for (width, height) in [(960, 600), (700, 460)] {
        let mut player = Player::launch(width, height, 1.0, Some("#challenge=wire-half-adder".into()));
        let places = |player: &Player| ["Draw cells", "Check Answer", "Start over"].map(|label| player.rect_of(label));
        let before = places(&player);
        player.type_text("hhh");
        player.frames(30);
        player.scroll_to("Start over");
        let after = places(&player);
        assert!(before[..2] == after[..2] && before[2] != after[2], "{before:?} {after:?}");
        assert!(["Start over", goal, "Draw cells", "Check Answer"].iter().all(|words| player.shows_whole(words)));
    }
}

#[test]
fn at_every_height_the_rail_shows_its_last_button_whole() {
    let mut player = Player::new();
    for (tool, last) in [("1", "Fit"), ("4", "Flip top to bottom")] {
        player.type_text(tool);
        for height in (450..=800).step_by(10) {
            player.resize_window(960.0, height as f32).react();
            let (button, board) = (player.rect_of(last), player.rect_of("Life board"));
            assert!(button.max.y <= board.max.y, "{last} at {height}: {button:?}, {board:?}");
        }
    }
}
