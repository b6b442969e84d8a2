use bevy::input::keyboard::Key;

use crate::player::{Cells, Player, cells};

const GLIDER: [(i64, i64); 5] = [(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)];

fn at(shape: &[(i64, i64)], left: i64, top: i64) -> Cells {
    shape.iter().map(|(x, y)| ((x + left) % 40, (y + top) % 30)).collect()
}

#[test]
fn a_stamp_lands_once_a_click_with_its_corner_at_the_pointer() {
    let mut player = Player::on_empty_board();
    player.click("Stamp Glider");
    player.move_to_cell((9, 9)).react();
    assert!(player.cells().is_empty(), "a ghost is not cells");
    player.drag_over(&[(5, 6), (15, 6), (25, 20)]);
    assert_eq!(player.cells(), at(&GLIDER, 5, 6));
}

#[test]
fn a_stamp_rotates_and_flips() {
    let mut player = Player::on_empty_board();
    player.click("Stamp Diehard");
    for (button, expected) in [
        ("Rotate stamp", [(1, 0), (0, 1), (1, 1), (0, 5), (0, 6), (2, 6), (0, 7)]),
        ("Flip left to right", [(1, 0), (2, 1), (1, 1), (2, 5), (2, 6), (0, 6), (2, 7)]),
        ("Flip top to bottom", [(1, 7), (2, 6), (1, 6), (2, 2), (2, 1), (0, 1), (2, 0)]),
    ] {
        player.click(button);
        player.click_cell((10, 10));
        assert_eq!(player.cells(), at(&expected, 10, 10), "{button}");
        player.press_with_ctrl('z');
    }
}

#[test]
fn a_stamp_wraps_on_a_torus_and_is_refused_at_a_finite_edge() {
    let mut player = Player::on_empty_board();
    player.click("Stamp");
    player.click_cell((39, 28));
    assert_eq!(player.cells(), at(&GLIDER, 39, 28));

    player.click("Clear World");
    player.click("Board");
    player.click("Finite");
    player.click_cell((38, 20));
    assert!(player.cells().is_empty() && player.sees("Glider does not fit"));
    player.click_cell((37, 27));
    assert!(player.cells() == at(&GLIDER, 37, 27) && player.lacks("does not fit"));
}

#[test]
fn a_pattern_larger_than_the_grid_is_refused_as_a_stamp_and_opens_whole_as_a_world() {
    let mut player = Player::on_empty_board();
    player.resize(10, 10);
    player.click("Worlds");
    player.click("Stamp Gosper glider gun");
    player.press(Key::ArrowLeft);
    player.press(Key::Enter);
    assert!(player.cells() == cells(&[]) && player.sees("it is 36x9 and the grid is 10x10"));
    player.click("Dismiss");
    assert!(player.cells().is_empty() && player.lacks("does not fit"));

    player.click("Open Gosper glider gun");
    assert_eq!(player.cells().len(), 36);
    player.type_text(&".".repeat(30));
    assert_eq!(player.cells().len(), 41);
}

#[test]
fn every_named_world_opens_with_its_cells_in_view() {
    let mut player = Player::new();
    for named in vivarium_analysis::library() {
        player.click(&format!("Open {}", named.name));
        player.wait_for_worker();
        let (grid, board) = (named.grid(), player.rect_of("Life board"));
        assert_eq!((player.generation(), player.population(), player.is_running()), (0, grid.population(), false));
        assert!(player.drawn().scale() >= 3.0, "{}", named.name);
        let origin = if named.unbounded { grid.size().centre() } else { Default::default() };
        for cell in grid.live_cells().map(|cell| (cell.x - origin.x, cell.y - origin.y)) {
            assert!(player.texel_of(cell) > Some(0) && board.contains(player.middle_of(cell)), "{}", named.name);
        }
    }
}
