use bevy::{input::keyboard::Key, prelude::*};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::player::{Player, character};

const TYPED: &[u8] = b"p.,-i12345rxy[]flgawchnnn";
const NAMED: [Key; 9] =
    [Key::Tab, Key::Enter, Key::Space, Key::Escape, Key::Delete, Key::ArrowUp, Key::ArrowLeft, Key::ArrowDown, Key::F1];

#[test]
fn after_any_jumble_of_input_the_game_still_plays() {
    for (seed, width, height) in [(1, 1280, 720), (2, 360, 640), (3, 700, 400)] {
        let (mut rng, mut player) = (Xoshiro256PlusPlus::seed_from_u64(seed), Player::launch(width, height, 1.0, None));
        for _ in 0..2500 {
            let anywhere = Vec2::new(rng.random_range(0.0..width as f32), rng.random_range(0.0..height as f32));
            let places: Vec<_> = player.placed_texts().map(|(_, rect)| rect.center()).collect();
            let key = match rng.random_range(0..3) {
                0 => NAMED[rng.random_range(0..NAMED.len())].clone(),
                _ => character(TYPED[rng.random_range(0..TYPED.len())].into()),
            };
            match rng.random_range(0..12) {
                0..4 => player
                    .move_to(places[rng.random_range(0..places.len())])
                    .button(MouseButton::Left, true)
                    .button(MouseButton::Left, false),
                4..6 => player.move_to(anywhere).button(MouseButton::Left, rng.random()),
                6 => player.move_to(anywhere).wheel(rng.random_range(-9.0..9.0)),
                7 => {
                    let key = character(b"zzy1234"[rng.random_range(0..7)].into());
                    player.key(Key::Control, true).key(key.clone(), true).key(key, false).key(Key::Control, false)
                }
                _ => player.key(key.clone(), true).key(key, false),
            };
            player.frames(rng.random_range(0..3));
        }
        player.button(MouseButton::Left, false).react();
        (0..3).for_each(|_| player.press(Key::Escape));
        player.press_with_ctrl('1');
        player.wait_until(|player| player.sees("Recall Initial"));
        player.click("Clear World");
        player.wait_for_worker();
        player.click("Step >");
        player.wait_for_worker();
        assert_eq!((player.generation(), player.population()), (1, 0), "seed {seed}");
    }
}
