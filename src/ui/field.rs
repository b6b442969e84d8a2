//! A text field that shows one of the game's values until the player types another.

use std::sync::atomic::{AtomicU64, Ordering};
use std::{ops::RangeInclusive, str::FromStr};

use bevy_egui::egui::text::{CCursor, CCursorRange};
use bevy_egui::egui::{Event, Response, Sense, TextEdit, Vec2, WidgetInfo, vec2};
use vivarium_core::text::whole_number;

use super::widgets::{self, ActionButton};
use super::{entry, text};
use crate::prelude::*;

/// Each field has its own, since two can have the same label, and a label changes with the language.
struct FieldId(egui::Id);

impl Default for FieldId {
    fn default() -> Self {
        static FIELDS_MADE: AtomicU64 = AtomicU64::new(0);
        Self(egui::Id::new(("field", FIELDS_MADE.fetch_add(1, Ordering::Relaxed))))
    }
}

#[derive(Default)]
pub(crate) struct Field {
    id: FieldId,
    pub text: String,
    /// The game's value, as last seen.
    mirrored: String,
    label: &'static str,
    submitted: bool,
    takes: FieldKind,
    wants_focus: bool,
    /// What was typed before it could take the focus.
    typed_ahead: Vec<Event>,
    had_focus: bool,
}

impl Field {
    /// The most characters in a [long](Field::long) field.
    pub const LONGEST_TEXT: usize = 4096;

    /// Creates a field that takes the focus as soon as it has appeared.
    pub fn focused() -> Self {
        Self { wants_focus: true, ..Self::default() }
    }

    /// Asks for a keypad that has a minus and a power sign.
    pub fn formula(&mut self) -> &mut Self {
        self.takes = FieldKind::Formula;
        self
    }

    /// Asks for a keypad that has letters.
    pub fn words(&mut self) -> &mut Self {
        self.takes = FieldKind::Words;
        self
    }

    /// Asks for a keypad that has letters, and lifts the length limit that suits names and numbers.
    pub fn long(&mut self) -> &mut Self {
        self.takes = FieldKind::LongText;
        self
    }

    /// Shows the field. It copies `value` whenever that changes, unless the player is typing here.
    pub fn show(&mut self, ui: &mut Ui, label: &'static str, value: impl ToString, width: f32) -> Response {
        let (id, value) = (self.id(), value.to_string());
        // The focus waits for the second pass, as in the first the click or Enter that opened it would close it again.
        if self.wants_focus && self.label.is_empty() {
            self.typed_ahead = ui.input(|input| typing_in(&input.events));
        } else if std::mem::take(&mut self.wants_focus) {
            self.take_focus(ui, id);
        }
        let is_typing = ui.memory(|memory| memory.has_focus(id)) && !entry::is_needed(ui.ctx());
        if value != self.mirrored && !is_typing {
            self.text.clone_from(&value);
        }
        (self.mirrored, self.label) = (value, label);
        ui.allocate_ui_with_layout(vec2(width, 0.0), egui::Layout::top_down(egui::Align::Min), |ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            ui.visuals_mut().widgets.inactive.bg_stroke = ui.visuals().widgets.noninteractive.bg_stroke;
            let label = ui.label(text::quiet(label));
            let size = vec2(width, widgets::control_height(ui));
            let response =
                if entry::is_needed(ui.ctx()) { self.as_button(ui, id, size) } else { self.as_text(ui, id, size) };
            response.labelled_by(label.id)
        })
        .inner
    }

    /// Shows the field and a button in one row. Returns whether the button or Enter was pressed while it `is_ready`.
    pub fn show_with_button(
        &mut self,
        ui: &mut Ui,
        (label, value): (&'static str, impl ToString),
        (verb, button_width): (&str, f32),
        is_ready: impl FnOnce(&Self) -> bool,
    ) -> bool {
        let row = ui.horizontal_top(|ui| {
            let field = self.show(ui, label, value, ui.available_width() - button_width - ui.spacing().item_spacing.x);
            let is_ready = is_ready(self);
            let button = ActionButton::local(verb).width(button_width).enabled(is_ready);
            widgets::beside(ui, &field, |ui| button.show_local(ui)).clicked() || is_ready && self.submitted
        });
        row.inner
    }

    pub fn has_text(&self) -> bool {
        !self.text.trim().is_empty()
    }

    /// Selects the text before the field sees any keys, or the first letters would be selected and typed over too.
    fn take_focus(&mut self, ui: &Ui, id: egui::Id) {
        ui.memory_mut(|memory| memory.request_focus(id));
        self.select_all(ui, id);
        self.had_focus = true;
        ui.input_mut(|input| _ = input.events.splice(..0, self.typed_ahead.drain(..)));
    }

    fn as_text(&mut self, ui: &mut Ui, id: egui::Id, size: Vec2) -> Response {
        let longest = self.longest();
        let edit = TextEdit::singleline(&mut self.text).id(id).char_limit(longest).margin(vec2(8.0, 4.0));
        let response = ui.add_sized(size, edit.vertical_align(egui::Align::Center));
        if !std::mem::replace(&mut self.had_focus, response.has_focus()) && self.had_focus {
            self.select_all(ui, id);
        }
        self.submitted = response.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter));
        // If it is refused it has the focus back, with the caret where it was.
        self.had_focus |= self.submitted;
        response
    }

    /// Shows the field for a pad or a finger, as a button that looks the same and opens a keypad.
    fn as_button(&mut self, ui: &mut Ui, id: egui::Id, size: Vec2) -> Response {
        let (_, rect) = ui.allocate_space(size);
        let mut response = ui.interact(rect, id, Sense::click());
        if response.clicked() {
            let (text, takes) = (self.text.clone(), self.takes);
            entry::ask(ui.ctx(), id, KeypadRequest { label: self.label, text, takes, longest: self.longest() });
        }
        let answer = entry::take_answer(ui.ctx(), id);
        self.submitted = answer.is_some();
        if let Some(answer) = answer {
            self.text = answer;
            response.mark_changed();
        }
        entry::paint_box(ui, rect, &self.text);
        response.widget_info(|| WidgetInfo::text_edit(true, &self.text, &self.text, ""));
        response
    }

    fn longest(&self) -> usize {
        if self.takes == FieldKind::LongText { Self::LONGEST_TEXT } else { 40 }
    }

    /// Returns whether Enter was just pressed in it, or Done on its keypad.
    pub fn is_submitted(&self) -> bool {
        self.submitted
    }

    /// Forgets a submission. Call it for a field that is not being shown.
    pub fn forget_submission(&mut self) {
        self.submitted = false;
    }

    /// Shows an error. After an Enter the field keeps the focus, so that correcting it fires no shortcuts.
    pub fn refuse(&self, ui: &mut Ui, message: &str) {
        let shown = widgets::error(ui, message);
        if self.submitted {
            ui.memory_mut(|memory| memory.request_focus(self.id()));
            shown.scroll_to_me(None);
        }
    }

    pub fn id(&self) -> egui::Id {
        self.id.0
    }

    /// Parses a whole number, which may have commas or spaces between its thousands.
    pub fn number<T: FromStr>(&self) -> Option<T> {
        whole_number(&self.text)
    }

    pub fn whole_number(&self, range: RangeInclusive<u64>) -> Result<u64, String> {
        let (least, most) = (*range.start(), *range.end());
        self.number()
            .filter(|number| range.contains(number))
            .ok_or_else(|| tr!("ui-number-out-of-range", field = self.label, least, most))
    }

    /// Parses a number no further from zero than 2 to this power.
    pub fn signed_number(&self, power: u32) -> Result<i64, String> {
        self.number()
            .filter(|number: &i64| number.unsigned_abs() <= 1 << power)
            .ok_or_else(|| tr!("ui-number-too-far", field = self.label, power))
    }

    /// Parses two numbers, each from 1 to its limit.
    pub fn pair([first, second]: [&Self; 2], limits: [u32; 2]) -> Result<[u64; 2], String> {
        Ok([first.whole_number(1..=limits[0].into())?, second.whole_number(1..=limits[1].into())?])
    }

    fn select_all(&self, ui: &Ui, id: egui::Id) {
        let mut state = TextEdit::load_state(ui.ctx(), id).unwrap_or_default();
        state.cursor.set_char_range(Some(CCursorRange::two(CCursor::new(0), CCursor::new(self.text.chars().count()))));
        state.store(ui.ctx(), id);
    }
}

/// Returns the keys and text from the first letter on. A Space or an Enter before that is what opened the field.
fn typing_in(events: &[Event]) -> Vec<Event> {
    let from_first_letter = events.iter().skip_while(|event| !matches!(event, Event::Text(text) if text != " "));
    from_first_letter.filter(|event| matches!(event, Event::Text(_) | Event::Key { .. })).cloned().collect()
}
