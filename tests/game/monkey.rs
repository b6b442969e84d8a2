use bevy::input::{keyboard::Key, touch::TouchPhase};
use bevy::prelude::*;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use vivarium::probe;
use vivarium_core::{formats::Document, rle::ReadOptions};

use crate::player::{NEXT_SEED, Player, character};

const TYPED: &[u8] = b"p.,-i12345rxy[]flgawchnnnko++6789sb#0dmuvjeq{}";
/// Capitals go with Shift, and the rest with Ctrl.
const CHORDS: &[u8] = b"zzyacxvoskIPPWMCLJVASXEBKNR";
const WORLDS: [&str; 4] = ["Acorn", "Pulsar", "Diode", "Hexagonal glider"];
const NAMED: [Key; 9] =
    [Key::Tab, Key::Enter, Key::Space, Key::Escape, Key::Delete, Key::ArrowUp, Key::ArrowLeft, Key::ArrowDown, Key::F1];

const PHASES: [TouchPhase; 4] = [TouchPhase::Started, TouchPhase::Moved, TouchPhase::Ended, TouchPhase::Canceled];

const SIZES: [(u32, u32); 4] = [(1280, 720), (1280, 720), (360, 640), (700, 400)];

/// `MONKEY_SEEDS=7` replays one seed exactly, since the game does all its work within the frame.
#[test]
fn after_any_jumble_of_input_the_game_still_plays() {
    probe::run_in_frame();
    let seeds = std::env::var("MONKEY_SEEDS").unwrap_or("1 2 3 4".into());
    for seed in seeds.split_whitespace() {
        println!("Seed {seed}");
        play_at_random(seed.parse().unwrap());
    }
}

#[test]
fn the_same_seed_takes_the_same_course() {
    probe::run_in_frame();
    let course = || {
        NEXT_SEED.set(9);
        let (mut rng, mut player) = (Xoshiro256PlusPlus::seed_from_u64(9), Player::new());
        Vec::from_iter((0..600).map(|_| {
            send_any_event(&mut player, &mut rng, Vec2::new(1280.0, 720.0));
            player.frames(rng.random_range(0..3));
            (probe::take_sent_actions(&mut player.app), player.drawn().texels().to_vec())
        }))
    };
    let (first, second) = (course(), course());
    assert!(first.iter().filter(|(actions, _)| !actions.is_empty()).count() > 100);
    assert_eq!(first.iter().zip(&second).position(|(a, b)| a != b), None);
}

fn play_at_random(seed: u64) {
    NEXT_SEED.set(seed);
    let (width, height) = SIZES[seed as usize % SIZES.len()];
    let (mut rng, mut player) = (Xoshiro256PlusPlus::seed_from_u64(seed), Player::launch(width, height, 1.0, None));
    player.command(WORLDS[(seed + seed / 5) as usize % WORLDS.len()]);
    for _ in 0..10 {
        player.resize_window(width as f32, height as f32).frames(1);
        for _ in 0..250 {
            send_any_event(&mut player, &mut rng, Vec2::new(width as f32, height as f32));
            player.frames(rng.random_range(0..3));
        }
        // The checks need every control and figure in sight, at any size of interface.
        player.resize_window(1600.0, 1000.0).frames(1);
        come_to_rest_in_play(&mut player);
        check_an_edit_and_its_undoing(&mut player);
    }
    player.press(Key::Delete);
    player.wait_for_worker();
    player.click("Step >");
    player.wait_for_worker();
    assert_eq!((player.generation(), player.population()), (1, 0));
}

fn send_any_event(player: &mut Player, rng: &mut Xoshiro256PlusPlus, window: Vec2) {
    let anywhere = Vec2::new(rng.random_range(0.0..window.x), rng.random_range(0.0..window.y));
    let places: Vec<_> = player.placed_texts().map(|(_, rect)| rect.center()).collect();
    let key = match rng.random_range(0..3) {
        0 => NAMED[rng.random_range(0..NAMED.len())].clone(),
        _ => character(TYPED[rng.random_range(0..TYPED.len())].into()),
    };
    match rng.random_range(0..16) {
        0..4 => player
            .move_to(places[rng.random_range(0..places.len())])
            .button(MouseButton::Left, true)
            .button(MouseButton::Left, false),
        4..6 => player.move_to(anywhere).button(MouseButton::Left, rng.random()),
        6 => player.move_to(anywhere).wheel(rng.random_range(-9.0..9.0)),
        7 => {
            let typed = CHORDS[rng.random_range(0..CHORDS.len())];
            let (key, held) = (character(typed.into()), if typed < b'a' { Key::Shift } else { Key::Control });
            player.key(held.clone(), true).key(key.clone(), true).key(key, false).key(held, false)
        }
        8..10 => player.pad_button(GamepadButton::all()[rng.random_range(0..19)], rng.random()),
        10 => player.finger(rng.random_range(0..3), PHASES[rng.random_range(0..4)], anywhere),
        11 => player.tilt(rng.random(), Vec2::from_angle(rng.random_range(0.0..7.0)) * rng.random::<f32>().powi(4)),
        _ => player.key(key.clone(), true).key(key, false),
    };
}

fn come_to_rest_in_play(player: &mut Player) {
    (0..3).for_each(|id| _ = player.finger(id, TouchPhase::Canceled, Vec2::ZERO));
    player.unplug_pad();
    player.button(MouseButton::Left, false).react();
    (0..5).for_each(|_| player.press(Key::Escape));
    assert!(!player.is_in_dialog(), "Esc did not close {:?}", Vec::from_iter(player.texts()));
    probe::choose_language(&mut player.app, vivarium_i18n::Language::English);
    player.react();
    put_back_the_usual_keys(player);
    player.press_with_shift('P');
    player.wait_until(|player| player.sees("Recall Initial"));
    if player.sees("You are editing the start") {
        player.press_with_shift('K');
    }
    if player.is_running() {
        player.click("Pause");
    }
    player.wait_for_jobs();
    (0..4).for_each(|_| player.press(Key::Escape));
    player.wait_for_worker();
    // Some of History's states are not alive, so drawing them would not show in a copy.
    if player.figure("Rule").ends_with("History") {
        player.type_and_wait("E");
    }
}

fn put_back_the_usual_keys(player: &mut Player) {
    player.click_each(&["Help", "Controls", "Usual keys"]);
    if player.can_use("Reset") {
        player.click("Reset");
    }
    player.press(Key::Escape);
}

/// By what is copied, which is the board itself wherever the view is.
fn check_an_edit_and_its_undoing(player: &mut Player) {
    let copy = |player: &mut Player| {
        if player.population() == 0 {
            return String::new();
        }
        probe::put_on_clipboard(&mut player.app, "");
        player.press_with_ctrl('c');
        player.wait_for_jobs();
        assert!(!player.copied.is_empty(), "nothing was copied, with {:?} on screen", Vec::from_iter(player.texts()));
        let mut cells = Document::read(player.copied.as_bytes(), &ReadOptions::default(), 1 << 30).unwrap();
        assert_eq!(cells.population().to_u128(), Some(player.population().into()));
        assert_eq!(cells.generation(), player.generation().into());
        player.copied.clone()
    };
    let before = copy(player);
    player.type_text("1");
    [Key::ArrowUp, Key::Enter].into_iter().for_each(|key| player.press(key));
    player.wait_for_jobs();
    assert_ne!(copy(player), before, "{:?}", Vec::from_iter(player.texts()));
    player.press_with_ctrl('z');
    player.wait_for_jobs();
    player.wait_for_worker();
    assert_eq!(copy(player), before);
    player.press(Key::Escape);
}
