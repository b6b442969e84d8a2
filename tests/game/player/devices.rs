//! Mouse, keyboard and fingers.

use bevy::input::keyboard::{Key, KeyboardInput, NativeKeyCode};
use bevy::input::mouse::{MouseButtonInput, MouseScrollUnit, MouseWheel};
use bevy::input::{ButtonState, touch::TouchPhase};
use bevy::prelude::*;
use bevy::window::{WindowEvent, WindowResized};

use super::Player;

/// A widget's click reaches the board in the next frame, and the labels in the one after. A dialog takes two more.
const REACTION_FRAMES: u32 = 5;
const DOUBLE_TAP_FRAMES: u32 = 30;
const ASIDE: Vec2 = Vec2::new(80.0, 0.0);

fn state(pressed: bool) -> ButtonState {
    if pressed { ButtonState::Pressed } else { ButtonState::Released }
}

pub fn character(typed: char) -> Key {
    Key::Character(typed.to_string().into())
}

/// Positions are physical pixels. The methods that return `Self` queue an event and run no frame.
impl Player {
    /// Both ways, as winit's runner does.
    pub fn send<E: Message + Clone + Into<WindowEvent>>(&mut self, event: E) -> &mut Self {
        self.app.world_mut().write_message(event.clone());
        self.app.world_mut().write_message::<WindowEvent>(event.into());
        self
    }

    /// Only the worker has a plane's cells, so there even a click has to wait for it.
    pub fn react(&mut self) {
        self.frames(REACTION_FRAMES);
        if self.sees("Edges Unbounded") && !self.is_running() {
            self.wait_for_worker();
        }
    }

    pub fn move_to(&mut self, pixel: Vec2) -> &mut Self {
        let position = pixel / self.app.world().get::<Window>(self.window).unwrap().scale_factor();
        self.send(CursorMoved { window: self.window, position, delta: None })
    }

    pub fn move_to_cell(&mut self, cell: (i64, i64)) -> &mut Self {
        self.move_to(self.middle_of(cell))
    }

    pub fn button(&mut self, button: MouseButton, pressed: bool) -> &mut Self {
        self.send(MouseButtonInput { button, state: state(pressed), window: self.window })
    }

    pub fn wheel(&mut self, notches: f32) -> &mut Self {
        let (unit, phase) = (MouseScrollUnit::Line, TouchPhase::Moved);
        self.send(MouseWheel { unit, x: 0.0, y: notches, window: self.window, phase })
    }

    pub fn key(&mut self, logical_key: Key, pressed: bool) -> &mut Self {
        self.key_event(logical_key, pressed, false)
    }

    pub fn key_event(&mut self, logical_key: Key, pressed: bool, repeat: bool) -> &mut Self {
        let key_code = KeyCode::Unidentified(NativeKeyCode::Unidentified);
        self.send(KeyboardInput {
            key_code,
            logical_key,
            state: state(pressed),
            text: None,
            repeat,
            window: self.window,
        })
    }

    pub fn finger(&mut self, id: u64, phase: TouchPhase, pixel: Vec2) -> &mut Self {
        let position = pixel / self.app.world().get::<Window>(self.window).unwrap().scale_factor();
        self.send(TouchInput { id, phase, position, window: self.window, force: None })
    }

    /// Never the second of a double tap.
    pub fn tap_at(&mut self, pixel: Vec2) {
        if self.last_tap.replace(pixel).is_some_and(|last| last.distance(pixel) < ASIDE.x) {
            self.frames(DOUBLE_TAP_FRAMES);
        }
        self.finger(0, TouchPhase::Started, pixel).frames(2);
        self.finger(0, TouchPhase::Ended, pixel).react();
    }

    #[track_caller]
    pub fn tap_each(&mut self, labels: &[&str]) {
        for label in labels {
            self.scroll_to(label);
            self.tap_at(self.rect_of(label).center());
        }
    }

    /// Taps each where it is, without scrolling to it, so it has to be in sight.
    #[track_caller]
    pub fn tap_in_sight(&mut self, labels: &[&str]) {
        for label in labels {
            let (rect, size) =
                (self.rect_of(label), self.app.world().get::<Window>(self.window).unwrap().physical_size());
            let window = Rect::from_corners(Vec2::ZERO, size.as_vec2());
            assert!(window.contains(rect.center()), "{label} is at {rect:?} in a window of {size}");
            self.tap_at(rect.center());
        }
    }

    pub fn swipe(&mut self, from: Vec2, to: Vec2) {
        self.finger(0, TouchPhase::Started, from).frames(1);
        (1..=4_u8).for_each(|step| self.finger(0, TouchPhase::Moved, from.lerp(to, f32::from(step) / 4.0)).frames(3));
        self.finger(0, TouchPhase::Ended, to).react();
    }

    pub fn resize_window(&mut self, width: f32, height: f32) -> &mut Self {
        self.app.world_mut().get_mut::<Window>(self.window).unwrap().resolution.set(width, height);
        self.send(WindowResized { window: self.window, width, height })
    }

    pub fn drop_file(&mut self, path_buf: std::path::PathBuf) {
        self.send(FileDragAndDrop::DroppedFile { window: self.window, path_buf }).react();
    }

    /// Never the second of a double click, since the pointer comes from somewhere else.
    pub fn click_at(&mut self, pixel: Vec2) {
        self.move_to(pixel + ASIDE).move_to(pixel).frames(1);
        self.button(MouseButton::Left, true).frames(1);
        self.button(MouseButton::Left, false).react();
    }

    pub fn click_cell(&mut self, cell: (i64, i64)) {
        self.click_at(self.middle_of(cell));
    }

    #[track_caller]
    pub fn click(&mut self, label: &str) {
        self.scroll_to(label);
        self.click_at(self.rect_of(label).center());
    }

    pub fn click_cells(&mut self, cells: impl IntoIterator<Item = (i64, i64)>) {
        cells.into_iter().for_each(|cell| self.click_cell(cell));
    }

    #[track_caller]
    pub fn click_each(&mut self, labels: &[&str]) {
        labels.iter().for_each(|label| self.click(label));
    }

    pub fn drag(&mut self, button: MouseButton, path: &[Vec2]) {
        self.move_to(path[0] + ASIDE).move_to(path[0]).button(button, true).frames(1);
        path.iter().for_each(|&pixel| self.move_to(pixel).frames(1));
        self.button(button, false).react();
    }

    pub fn drag_over(&mut self, cells: &[(i64, i64)]) {
        let path: Vec<Vec2> = cells.iter().map(|&cell| self.middle_of(cell)).collect();
        self.drag(MouseButton::Left, &path);
    }

    pub fn press(&mut self, key: Key) {
        self.key(key.clone(), true).key(key, false).react();
    }

    pub fn type_text(&mut self, text: &str) {
        text.chars().for_each(|typed| self.press(if typed == ' ' { Key::Space } else { character(typed) }));
    }

    pub fn chord(&mut self, held: &[Key], key: Key) {
        held.iter().for_each(|held| _ = self.key(held.clone(), true));
        self.key(key.clone(), true).key(key, false);
        held.iter().for_each(|held| _ = self.key(held.clone(), false));
        self.react();
    }

    pub fn press_with_ctrl(&mut self, typed: char) {
        self.chord(&[if cfg!(target_os = "macos") { Key::Super } else { Key::Control }], character(typed));
    }

    pub fn press_with_shift(&mut self, typed: char) {
        self.chord(&[Key::Shift], character(typed));
    }

    /// A click selects all of a field's text, so this replaces it.
    #[track_caller]
    pub fn type_into(&mut self, label: &str, text: &str) {
        if !self.is_in_dialog() {
            self.press(Key::Escape);
        }
        self.click(label);
        self.type_text(text);
    }
}
