//! A message over the board. It stays until it is dismissed or the board is changed, so none is missed.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, RichText, vec2};

use super::{Palette, icons, widgets::ActionButton};
use crate::action::Action;

#[derive(Resource, Default)]
pub(crate) struct Notice {
    text: Option<String>,
    is_warning: bool,
}

impl Notice {
    pub fn inform(&mut self, text: String) {
        *self = Self { text: Some(text), is_warning: false };
    }

    pub fn warn(&mut self, text: String) {
        *self = Self { text: Some(text), is_warning: true };
    }

    pub fn clear(&mut self) {
        self.text = None;
    }

    pub fn is_showing(&self) -> bool {
        self.text.is_some()
    }

    pub fn show(&self, ctx: &egui::Context, over: egui::Rect, palette: &Palette, actions: &mut Vec<Action>) {
        let Some(text) = &self.text else { return };
        let (icon, colour) =
            if self.is_warning { (icons::WARNING, palette.warning) } else { (icons::INFO, palette.accent) };
        let area = egui::Area::new(egui::Id::new(("notice", text))).pivot(Align2::CENTER_TOP);
        area.fixed_pos(over.center_top() + vec2(0.0, 10.0)).show(ctx, |ui| {
            egui::Frame::popup(ui.style()).stroke((1.0, colour)).show(ui, |ui| {
                let width = (over.width() - 110.0).clamp(120.0, 440.0);
                let words = ui.painter().layout(text.clone(), egui::FontId::proportional(14.0), palette.text, width);
                ui.spacing_mut().interact_size.y = ui.spacing().interact_size.y.max(words.size().y);
                ui.horizontal(|ui| {
                    ui.label(RichText::new(icon).size(20.0).color(colour));
                    ui.label(words);
                    ui.spacing_mut().interact_size.y = 0.0;
                    ActionButton::new(Action::DismissNotice).label("Dismiss").icon(icons::X).show(ui, actions);
                });
            });
        });
    }
}
