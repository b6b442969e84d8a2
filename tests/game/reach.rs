//! On each screen and at each size, every control has a name, is in the pad's reach, and suits a finger.

use std::collections::BTreeSet;

use bevy::prelude::*;
use vivarium_analysis::named_world;

use crate::player::{Hands, Player};

/// A row of 50 cells, whose file names a 3x3 torus.
pub const OVERFLOWING: &str = "#pattern=eJyrsDU10Km0NdQpKs1JtXUy1g82MrYKMdYx5jI1yFcEAIIGB8o";

/// A link, and what to press to get from there to the screen.
pub const SCREENS: [(&str, &[&str]); 60] = [
    ("#scene=play", &["Worlds", "Kind of world", "Guns"]),
    ("#scene=play", &["Worlds", "Kind of world"]),
    ("#scene=play", &["Study", "Take a census"]),
    ("#scene=play", &["Worlds", "Open Blinker", "Study", "Identify the board", "More figures"]),
    ("#scene=play", &["Study", "Hunt for rare objects", "Options"]),
    ("tests/samples/backup-1-hunts.vivarium", &["Dismiss", "Study", "Hunt for rare objects"]),
    ("#scene=play", &["More tools"]),
    ("#scene=play", &["Files"]),
    ("#scene=play", &["Files", "My boards"]),
    ("tests/samples/backup-1.vivarium", &["Dismiss", "Files", "My boards", "More for board 1"]),
    ("#scene=play", &["Files", "My boards", "Bin"]),
    ("tests/samples/backup-1.vivarium", &["Dismiss", "Files", "My boards", "Backup"]),
    ("#scene=play", &["Files", "Save or share"]),
    ("#scene=play", &["Files", "Save or share", "GIF"]),
    ("tests/samples/project-2.json", &[]),
    ("tests/samples/two-patterns.zip", &[]),
    ("#scene=play", &["Files", "Save or share", "Plaintext"]),
    (OVERFLOWING, &[]),
    (OVERFLOWING, &["On the plane", "Pause", "Board", "Finite"]),
    ("#scene=play", &["Board"]),
    ("#scene=play", &["Board", "Unbounded"]),
    ("#scene=play", &["Board", "Other shapes"]),
    ("#scene=play", &["Board", "Bookmark", "Tweak the start"]),
    ("#scene=play", &["Board", "Rule gallery", "Rule: HighLife"]),
    ("#scene=play", &["Board", "Rule editor"]),
    ("#scene=play", &["View", "Envelope and marks"]),
    ("#scene=play", &["More tools", "New tab"]),
    ("#scene=play", &["More tools", "Search commands"]),
    ("#scene=play", &["Stamp"]),
    ("#scene=play", &["View"]),
    ("#scene=create", &["Design"]),
    ("#scene=create", &["Keep"]),
    ("#scene=create", &["Random"]),
    ("#scene=quiz", &[]),
    ("#scene=quiz", &["For a class"]),
    ("#set=A4821-10D", &[]),
    ("#set=A4821-5X", &["Problem 5, not answered", "See result"]),
    ("#set=A5-1L", &["Check Answer", "See result"]),
    ("#set=A4821-5X", &["For a class", "Leave the set"]),
    ("#scene=play", &["Study", "See your collection"]),
    ("#scene=play", &["View", "Rule card"]),
    ("#scene=quiz", &["Choose the rule", "Make my own"]),
    ("#scene=quiz", &["For a class", "Teacher's desk"]),
    ("#scene=quiz", &["For a class", "Teacher's desk", "Results"]),
    ("#scene=quiz", &["For a class", "Teacher's desk", "Projector", "Next problem"]),
    ("#scene=quiz", &["For a class", "Profiles"]),
    ("#scene=editor", &[]),
    ("#scene=editor", &["Task"]),
    ("#scene=editor", &["Task", "Choose the task", "Build a circuit"]),
    ("#scene=editor", &["Words"]),
    ("#scene=editor", &["Pack"]),
    ("#scene=challenges", &[]),
    ("#challenge=birth", &[]),
    ("#pack=vivarium-daily&challenge=2027-01-01", &[]),
    ("#challenge=secret-birth", &[]),
    ("#challenge=wire-half-adder", &[]),
    ("#challenge=neighbours", &[]),
    ("#challenge=diagonal", &[]),
    ("#challenge=eater", &[]),
    ("#challenge=diehard", &["Chapter map"]),
];

/// What to press for the next step of the way. The panel has to be opened where it is put away, and a phone on its side
/// has some commands in its menu, which an open panel hides.
pub fn way_to(player: &mut Player, step: &'static str) -> Vec<&'static str> {
    player.wait_for_jobs();
    let has = |wanted: &str| player.controls().iter().any(|(label, _)| label == wanted);
    match step {
        _ if has(step) => vec![step],
        "Help" | "Files" | "Chapter map" if has("Hide the panel") => vec!["Hide the panel", "Menu", step],
        "Help" | "Files" | "Chapter map" => vec!["Menu", step],
        _ => vec!["Panel", step],
    }
}

#[test]
fn a_pad_reaches_every_control_on_a_desktop() {
    reach_every_control_and_bring_it_into_view(1280, 720);
}

#[test]
fn a_pad_reaches_every_control_on_an_upright_phone() {
    reach_every_control_and_bring_it_into_view(360, 640);
}

#[test]
fn a_pad_reaches_every_control_on_a_phone_on_its_side() {
    reach_every_control_and_bring_it_into_view(568, 320);
}

fn reach_every_control_and_bring_it_into_view(width: u32, height: u32) {
    // The long list of worlds is beside most screens, and is the same each time.
    let mut worlds_reached = BTreeSet::new();
    for (link, tabs) in SCREENS {
        let mut hands = Hands::new(Player::launch(width, height, 1.0, Some(link.into())), true);
        let mut behind = Player::launch(width, height, 1.0, None).controls();
        for step in tabs {
            for label in way_to(&mut hands, step) {
                if !hands.is_in_dialog() {
                    behind = hands.controls();
                }
                hands.choose_and_wait(&[label]);
            }
        }
        let is_in_dialog = hands.is_in_dialog();
        hands.press_pad(if is_in_dialog { GamepadButton::DPadDown } else { GamepadButton::Select });
        for (label, _) in hands
            .controls()
            .into_iter()
            .filter(|(label, _)| !is_in_dialog || behind.iter().all(|(known, _)| known != label))
        {
            let is_world = label.split_once(' ').is_some_and(|(_, name)| named_world(name).is_some());
            if is_world && !worlds_reached.insert(label.clone()) {
                continue;
            }
            hands.reach(&label);
            hands.frames(20);
            let middle = hands.rect_of(&label).center();
            assert!(Rect::new(0.0, 0.0, width as f32, height as f32).contains(middle), "{label} in {link}, {width}");
        }
        // The projector closes to the desk that it came from.
        (0..=usize::from(tabs.contains(&"Projector"))).for_each(|_| hands.press_pad(GamepadButton::Select));
        assert!(if is_in_dialog { !hands.is_in_dialog() } else { hands.has_focus("Life board") }, "{tabs:?}");
    }
}

#[test]
fn on_a_phone_every_control_is_finger_sized_and_within_the_width() {
    for (width, height) in [(360, 560), (568, 320)] {
        for (link, tabs) in SCREENS {
            let mut player = Player::launch(width, height, 1.0, Some(link.into())).touched();
            for step in tabs {
                let way = way_to(&mut player, step);
                player.tap_each(&way);
            }
            player.wait_for_jobs();
            for (label, rect) in player.controls() {
                let place = format!("{label:?} at {rect:?} in {link} {tabs:?}, {width}x{height}");
                assert!(rect.size().min_element() >= 43.5, "{place}");
                assert!(rect.min.x >= 0.0 && rect.max.x <= width as f32, "{place}");
            }
        }
    }
}
