//! A player with only a keyboard, or only a pad, who finds a widget by steering the focus towards it.

use std::collections::{BTreeSet, HashMap};

use bevy::input::{gamepad::GamepadButton as Pad, keyboard::Key};
use bevy::prelude::*;
use vivarium::probe;

use super::Player;

const WAYS: [(Vec2, Key, Pad); 4] = [
    (Vec2::NEG_Y, Key::ArrowUp, Pad::DPadUp),
    (Vec2::Y, Key::ArrowDown, Pad::DPadDown),
    (Vec2::NEG_X, Key::ArrowLeft, Pad::DPadLeft),
    (Vec2::X, Key::ArrowRight, Pad::DPadRight),
];
const MOST_STEPS: usize = 600;

#[derive(Deref, DerefMut)]
pub struct Hands {
    #[deref]
    player: Player,
    pub has_pad: bool,
    appearance: u64,
    /// The kinds of Action that changed what the player could see, before any other key or button was pressed.
    pub effective_actions: BTreeSet<&'static str>,
}

impl Hands {
    pub fn new(player: Player, has_pad: bool) -> Self {
        Self { appearance: player.appearance(), player, has_pad, effective_actions: BTreeSet::new() }
    }

    /// Credits the Actions that were sent since the last call, if anything but the focus has changed since.
    pub fn note_effects(&mut self) {
        let (sent, appearance) = (probe::take_sent_actions(&mut self.player.app), self.player.appearance());
        if std::mem::replace(&mut self.appearance, appearance) != appearance {
            self.effective_actions.extend(sent);
        }
    }

    /// Whichever is in hand.
    pub fn hit(&mut self, key: Key, button: Pad) {
        self.note_effects();
        if self.has_pad { self.press_pad(button) } else { self.press(key) }
    }

    pub fn accept(&mut self) {
        self.hit(Key::Enter, Pad::South);
    }

    pub fn leave_panels(&mut self) {
        if !self.has_focus("Life board") {
            self.hit(Key::Escape, Pad::Select);
        }
    }

    /// Takes the way that points most nearly at it, of those least tried from here.
    #[track_caller]
    pub fn reach(&mut self, label: &str) {
        let mut tried = HashMap::new();
        for _ in 0..MOST_STEPS {
            let (here, rect) = self.focused().expect("something has the focus");
            if here == label {
                return;
            } else if here == "Life board" {
                self.hit(Key::Tab, Pad::Select);
                continue;
            }
            assert!(!here.is_empty(), "the focus is on something with no name, at {rect:?}");
            let goal = self.rect_of(label);
            let is_in_column = goal.min.x < rect.max.x && rect.min.x < goal.max.x && goal.intersect(rect).is_empty();
            let towards = ((goal.center() - rect.center()) * vec2(f32::from(!is_in_column), 1.0)).normalize_or_zero();
            let counts = tried.entry(here).or_insert([0.0_f32; 4]);
            let cost = |index: usize| 3.0 * counts[index] - WAYS[index].0.dot(towards);
            let best = (0..4).min_by(|&a, &b| cost(a).total_cmp(&cost(b))).unwrap();
            counts[best] += 1.0;
            self.hit(WAYS[best].1.clone(), WAYS[best].2);
        }
        panic!("could not reach {label:?} from among {:?}", tried.keys());
    }

    #[track_caller]
    pub fn choose(&mut self, labels: &[&str]) {
        for label in labels {
            self.reach(label);
            self.accept();
        }
    }

    /// Waits for what each starts.
    #[track_caller]
    pub fn choose_and_wait(&mut self, labels: &[&str]) {
        for label in labels {
            self.wait_for_jobs();
            self.choose(&[label]);
        }
        self.wait_for_jobs();
    }

    /// Ends with Enter, or with Done on the keypad.
    #[track_caller]
    pub fn fill(&mut self, label: &str, text: &str) {
        self.reach(label);
        if !self.has_pad {
            self.type_text(text);
            return self.accept();
        }
        let old = self.text_in(label);
        self.accept();
        old.chars().for_each(|_| self.press_pad(Pad::West));
        text.to_lowercase().chars().for_each(|key| self.choose(&[&key.to_string()]));
        self.press_pad(Pad::Start);
    }

    /// Brings the cursor to a cell, and applies the tool there.
    pub fn apply_at(&mut self, (x, y): (i64, i64)) {
        self.leave_panels();
        self.hit(Key::ArrowUp, Pad::DPadUp);
        self.hit(Key::ArrowDown, Pad::DPadDown);
        let readout = self.figure("Cell");
        let mut numbers = readout.split([',', ' ', ':']).filter_map(|word| word.parse::<i64>().ok());
        let (across, down) = (x + 1 - numbers.next().unwrap(), y + 1 - numbers.next().unwrap());
        for (count, (_, key, button)) in [-down, down, -across, across].into_iter().zip(WAYS) {
            (0..count).for_each(|_| self.hit(key.clone(), button));
        }
        self.accept();
    }
}
