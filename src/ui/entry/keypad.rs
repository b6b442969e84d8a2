//! The game's own on-screen keypad.

use bevy_egui::egui::{Context, Event, Key, Layout, Sense, WidgetInfo, WidgetType, vec2};

use super::paint_box;
use crate::prelude::*;
use crate::ui::widgets::{ActionButton, control_height, share_of_row};
use crate::ui::{Palette, WindowShape, dialog, focus, icons, repeatable, text};

const DIGITS: &[&str] = &["12345", "67890"];
const SIGNS: &[&str] = &["12345^", "67890-"];
const LETTERS: &[&str] = &["1234567890", "qwertyuiop", "asdfghjkl-", "zxcvbnm_./"];
const KEY_WIDTH: f32 = 52.0;
const COMMAND_WIDTH: f32 = 80.0;

#[derive(Clone)]
pub(super) struct Keypad {
    question: KeypadRequest,
    /// The first digit replaces a number, as it would if the number were selected.
    is_fresh: bool,
    in_capitals: bool,
}

impl Keypad {
    pub fn new(question: KeypadRequest) -> Self {
        Self { is_fresh: !question.takes.has_letters(), in_capitals: question.text.is_empty(), question }
    }

    pub fn into_text(self) -> String {
        self.question.text
    }

    pub fn erase(&mut self) {
        self.is_fresh = false;
        self.question.text.pop();
        self.in_capitals = self.question.text.is_empty();
    }

    fn write(&mut self, typed: char) {
        if std::mem::take(&mut self.is_fresh) {
            self.question.text.clear();
        }
        if self.question.text.chars().count() < self.question.longest {
            self.question.text.push(typed);
        }
        self.in_capitals = false;
    }

    /// Shows the keypad. Once it is closed, this returns whether that was by Done.
    pub fn show(&mut self, ctx: &Context, palette: &Palette) -> Option<bool> {
        let rows = match self.question.takes {
            FieldKind::Number => DIGITS,
            FieldKind::Formula => SIGNS,
            FieldKind::Words | FieldKind::LongText => LETTERS,
        };
        let mut closed = None;
        self.read_keyboard(ctx);
        // A low window has no room for a row of commands under the letters, so they stand beside them.
        let is_low = WindowShape::of(ctx) == WindowShape::Sideways && self.question.takes.has_letters();
        let is_dismissed = dialog::show(ctx, self.question.label, |ui| {
            let keys_width = (rows[0].len() as f32 * KEY_WIDTH).max(300.0);
            ui.set_width(dialog::room(ctx).x.min(keys_width + if is_low { COMMAND_WIDTH } else { 0.0 }));
            ui.spacing_mut().item_spacing = egui::Vec2::splat(if is_low { 2.0 } else { 3.0 });
            ui.spacing_mut().button_padding.x = 2.0;
            ui.label(text::strong(self.question.label));
            if is_low {
                ui.horizontal_top(|ui| {
                    let size = vec2(ui.available_width() - COMMAND_WIDTH - 4.0, 0.0);
                    let column = Layout::default();
                    ui.allocate_ui_with_layout(size, column, |ui| self.text_and_keys(ui, rows, 0.0));
                    ui.add_space(2.0);
                    ui.vertical(|ui| closed = self.commands(ui, COMMAND_WIDTH, palette));
                });
            } else {
                self.text_and_keys(ui, rows, 4.0);
                ui.add_space(4.0);
                let width = share_of_row(ui, if self.question.takes.has_letters() { 5 } else { 3 });
                ui.horizontal(|ui| closed = self.commands(ui, width, palette));
            }
        });
        closed.or(is_dismissed.then_some(false))
    }

    fn text_and_keys(&mut self, ui: &mut Ui, rows: &[&str], gap: f32) {
        let (rect, shown) = ui.allocate_exact_size(vec2(ui.available_width(), control_height(ui)), Sense::hover());
        shown.widget_info(|| {
            WidgetInfo::labeled(WidgetType::Label, true, tr!("ui-keypad-typed", text = self.question.text))
        });
        paint_box(ui, rect, &self.question.text);
        ui.add_space(gap);
        for (index, row) in rows.iter().enumerate() {
            ui.horizontal(|ui| self.keys(ui, row, index == 0));
        }
    }

    fn keys(&mut self, ui: &mut Ui, row: &str, is_first: bool) {
        let width = share_of_row(ui, row.len());
        for (index, key) in row.chars().enumerate() {
            let typed = if self.in_capitals { key.to_ascii_uppercase() } else { key };
            let response = ActionButton::local(key).face(typed.to_string()).width(width).show_local(ui);
            repeatable::allow(&response);
            if is_first && index == 0 {
                focus::begin_at(&response);
            }
            if response.clicked() {
                self.write(typed);
            }
        }
    }

    fn commands(&mut self, ui: &mut Ui, width: f32, palette: &Palette) -> Option<bool> {
        let mut show = |button: ActionButton| button.width(width).show_local(ui);
        let mut is_pressed = |key: ActionButton| {
            let response = show(key);
            repeatable::allow(&response);
            response.clicked()
        };
        if self.question.takes.has_letters() {
            self.in_capitals ^= is_pressed(ActionButton::local(tr!("ui-keypad-shift")).selected(self.in_capitals));
            if is_pressed(ActionButton::local(tr!("ui-keypad-space"))) {
                self.write(' ');
            }
        }
        if is_pressed(ActionButton::local(tr!("ui-keypad-delete")).icon(icons::BACKSPACE)) {
            self.erase();
        }
        let is_cancelled = show(ActionButton::local(tr!("ui-keypad-cancel"))).clicked();
        show(ActionButton::local(tr!("ui-keypad-done")).primary("", palette))
            .clicked()
            .then_some(true)
            .or(is_cancelled.then_some(false))
    }

    /// Reads a real keyboard, in case the player uses one after all. Space presses the key that has the focus.
    fn read_keyboard(&mut self, ctx: &Context) {
        for event in ctx.input(|input| input.events.clone()) {
            match event {
                Event::Text(text) if text != " " => text.chars().for_each(|typed| self.write(typed)),
                Event::Key { key: Key::Backspace, pressed: true, .. } => self.erase(),
                _ => {}
            }
        }
    }
}
