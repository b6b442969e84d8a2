//! The Help dialog.

mod controls;
mod rules;

use bevy::prelude::*;
use bevy_egui::{EguiContexts, egui};

use super::{
    Shown, focus, icons,
    widgets::{self, ActionButton},
};
use crate::action::Action;

const LARGEST: egui::Vec2 = egui::vec2(720.0, 530.0);
const PADDING: f32 = 16.0;
/// From this width, pages have two columns.
const TWO_COLUMNS: f32 = 560.0;

#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Page {
    #[default]
    Rules,
    Controls,
}

pub(crate) fn show_help(
    mut contexts: EguiContexts,
    shown: Shown,
    mut page: Local<Page>,
    mut writer: MessageWriter<Action>,
) -> Result {
    let ctx = contexts.ctx_mut()?;
    let mut actions = Vec::new();
    let size =
        (ctx.content_rect().size() - egui::Vec2::splat(2.0 * PADDING + 20.0)).clamp(egui::Vec2::splat(100.0), LARGEST);
    let frame = egui::Frame::popup(&ctx.global_style()).inner_margin(PADDING).corner_radius(12);
    let dialog = egui::Modal::new("help".into()).frame(frame).backdrop_color(egui::Color32::from_black_alpha(120));
    let dialog = dialog.show(ctx, |ui| {
        ui.set_min_size(size);
        ui.set_max_size(size);
        ui.horizontal(|ui| {
            ui.heading("How Life works");
            ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                ActionButton::new(Action::ToggleHelp).label("Close").icon(icons::X).show(ui, &mut actions);
            });
        });
        widgets::tabs(ui, &mut *page, &[("Rules", Page::Rules), ("Controls", Page::Controls)]);
        ui.add_space(4.0);
        let columns = if size.x >= TWO_COLUMNS { 2 } else { 1 };
        match *page {
            Page::Rules => focus::scrolling(ui, "rules", |ui| {
                scroll_by_keys(ui);
                rules::show(ui, columns, &shown);
            }),
            Page::Controls => focus::scrolling(ui, "controls", |ui| {
                scroll_by_keys(ui);
                controls::show(ui, columns);
            }),
        }
    });
    if actions.is_empty() && dialog.should_close() {
        actions.push(Action::ToggleHelp);
    }
    if !actions.is_empty() {
        *page = Page::Rules;
    }
    writer.write_batch(actions);
    Ok(())
}

/// The pages hold nothing that takes the focus, so they would not scroll with it.
fn scroll_by_keys(ui: &egui::Ui) {
    use egui::Key::{ArrowDown, ArrowUp, PageDown, PageUp};
    for (key, points) in [(ArrowUp, 60.0), (ArrowDown, -60.0), (PageUp, 240.0), (PageDown, -240.0)] {
        if ui.input(|input| input.key_pressed(key)) {
            ui.scroll_with_delta(egui::vec2(0.0, points));
        }
    }
}
