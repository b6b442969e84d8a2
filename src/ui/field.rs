//! A text field that shows one of the game's values until the player types another.

use std::ops::RangeInclusive;

use bevy_egui::egui::{
    self, Response, TextEdit, Ui,
    text::{CCursor, CCursorRange},
    vec2,
};

use super::{
    text,
    widgets::{self, CONTROL_HEIGHT},
};

#[derive(Default)]
pub(crate) struct Field {
    pub text: String,
    /// The game's value, as last seen.
    mirrored: String,
    label: &'static str,
    submitted: bool,
    is_long: bool,
    wants_focus: bool,
}

impl Field {
    /// One that takes the keys as soon as it has appeared.
    pub fn focused() -> Self {
        Self { wants_focus: true, ..Self::default() }
    }

    /// Lifts the limit that suits names and numbers.
    pub fn long(&mut self) -> &mut Self {
        self.is_long = true;
        self
    }

    /// Takes up `value` whenever it changes, unless the player is typing here.
    pub fn show(&mut self, ui: &mut Ui, label: &'static str, value: impl ToString, width: f32) -> Response {
        let (id, value) = (Self::id(label), value.to_string());
        // Not in its first pass, where the click or Enter that opened it would close it again.
        if !self.label.is_empty() && std::mem::take(&mut self.wants_focus) {
            ui.memory_mut(|memory| memory.request_focus(id));
        }
        if value != self.mirrored && !ui.memory(|memory| memory.has_focus(id)) {
            self.text.clone_from(&value);
        }
        (self.mirrored, self.label) = (value, label);
        ui.allocate_ui_with_layout(vec2(width, 0.0), egui::Layout::top_down(egui::Align::Min), |ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            ui.visuals_mut().widgets.inactive.bg_stroke = ui.visuals().widgets.noninteractive.bg_stroke;
            let label = ui.label(text::quiet(label));
            let edit = TextEdit::singleline(&mut self.text)
                .id(id)
                .char_limit(if self.is_long { 4096 } else { 40 })
                .margin(vec2(8.0, 4.0));
            let response = ui.add_sized([width, CONTROL_HEIGHT], edit.vertical_align(egui::Align::Center));
            if response.gained_focus() {
                self.select_all(ui, id);
            }
            self.submitted = response.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter));
            response.labelled_by(label.id)
        })
        .inner
    }

    /// Whether Enter was just pressed in it.
    pub fn is_submitted(&self) -> bool {
        self.submitted
    }

    /// Says what is wrong with it. After an Enter it keeps the focus, so that mending it fires no shortcuts.
    pub fn refuse(&self, ui: &mut Ui, message: &str) {
        let shown = widgets::error(ui, message);
        if self.submitted {
            ui.memory_mut(|memory| memory.request_focus(Self::id(self.label)));
            shown.scroll_to_me(None);
        }
    }

    fn id(label: &str) -> egui::Id {
        egui::Id::new(("field", label))
    }

    pub fn whole_number(&self, range: RangeInclusive<u64>) -> Result<u64, String> {
        let (least, most) = (text::grouped(*range.start()), text::grouped(*range.end()));
        (self.text.replace([',', ' '], "").parse().ok())
            .filter(|number| range.contains(number))
            .ok_or_else(|| format!("{} must be a whole number from {least} to {most}.", self.label))
    }

    /// Two numbers, each from 1 to its limit.
    pub fn pair([first, second]: [&Self; 2], limits: [u32; 2]) -> Result<[u64; 2], String> {
        Ok([first.whole_number(1..=limits[0].into())?, second.whole_number(1..=limits[1].into())?])
    }

    fn select_all(&self, ui: &Ui, id: egui::Id) {
        let mut state = TextEdit::load_state(ui.ctx(), id).unwrap_or_default();
        state.cursor.set_char_range(Some(CCursorRange::two(CCursor::new(0), CCursor::new(self.text.chars().count()))));
        state.store(ui.ctx(), id);
    }
}
