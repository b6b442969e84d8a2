use crate::player::Player;

const SCENES: [&str; 3] = ["Create Your World", "Master the Rules", "Challenges"];

#[test]
fn visiting_the_other_scenes_never_disturbs_the_play_board() {
    let mut player = Player::new();
    let start = player.cells();
    player.click_cell((1, 1));
    player.type_text("...+]");
    let look =
        |player: &Player| (player.cells(), player.generation(), player.figure("Speed"), player.corner_of((0, 0)));
    let before = look(&player);
    for scene in SCENES {
        player.click(scene);
        player.click_cell((2, 2));
        player.type_text(".+[p3");
        player.frames(20);
        player.click("Play");
        assert!(look(&player) == before && !player.is_running(), "{scene}");
    }
    player.click("Undo");
    assert_eq!(player.cells(), start);
}

#[test]
fn a_running_board_waits_while_its_scene_is_away() {
    let mut player = Player::new();
    player.resize(3000, 3000);
    player.type_text("+++p");
    player.wait_until(|player| player.generation() > 3);
    player.press_with_shift('M');
    player.wait_until(|player| player.sees("Level 1"));
    player.frames(600);
    player.click("Close");
    assert!(player.is_running() && player.generation() < 300);
}

#[test]
fn the_invitation_leads_to_the_first_challenge_and_goes_once_learning_has_begun() {
    let mut player = Player::at("Play a puzzle");
    assert!(player.sees("Hit the target!") && player.has_focus("Life board"));
    player.solve_a_challenge();
    player.click("Play");
    assert!(player.lacks("Play a puzzle"));
}

#[test]
fn on_a_phone_every_scene_is_in_the_menu_and_fits_the_width() {
    let mut player = Player::launch(360, 640, 1.0, None);
    for scene in SCENES {
        player.click("Scenes");
        player.click(scene);
        player.frames(20);
        let board = player.rect_of("Life board");
        assert!(board.height() > 200.0 && board.contains(player.corner_of((0, 0))), "{scene}");
        assert!(player.placed_texts().all(|(_, rect)| rect.min.x >= 0.0 && rect.max.x <= 360.0), "{scene}");
        assert!(!player.can_use("Undo"), "choosing from the menu draws nothing under it");
    }
}

#[test]
fn a_term_is_explained_under_the_pointer_and_in_help() {
    let mut player = Player::new();
    let (_, figure) = player.placed_texts().find(|(text, _)| text.starts_with("Rule ")).unwrap();
    player.move_to(figure.center());
    player.wait_until(|player| player.sees("Life is B3/S23"));
    player.click_each(&["Help", "Words"]);
    assert!(player.sees("A pattern that never changes"));
}
