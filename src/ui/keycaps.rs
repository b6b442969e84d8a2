//! Draws keys and pad buttons as the player knows them.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::EguiContext;
use bevy_egui::egui::{Context, Id, Sense, WidgetInfo, WidgetType, os::OperatingSystem, vec2};

use super::text;
use crate::controls::{Binding, Controls};
use crate::{prelude::*, saved::Saved, settings::Settings};

/// Pads letter these four differently, so they are drawn by their places.
const FACE_BUTTONS: [(&str, egui::Vec2); 4] =
    [("North", egui::Vec2::UP), ("East", egui::Vec2::RIGHT), ("South", egui::Vec2::DOWN), ("West", egui::Vec2::LEFT)];

/// Shares the controls with egui, so that any button's tooltip can name its key.
pub(super) fn share_controls(mut context: Single<&mut EguiContext>, settings: Res<Saved<Settings>>) {
    context.get_mut().data_mut(|data| data.insert_temp(Id::NULL, Arc::new(settings.controls.clone())));
}

/// Returns whether this is a Mac, which in a browser is known only at run time.
pub(crate) fn is_mac(ctx: &Context) -> bool {
    cfg!(target_os = "macos") || matches!(ctx.os(), OperatingSystem::Mac | OperatingSystem::IOS)
}

pub(crate) fn caption(ctx: &Context, trigger: &Trigger) -> String {
    match trigger.kind {
        TriggerKind::Key => trigger.caption(is_mac(ctx)),
        TriggerKind::Button => button_name(&trigger.name).into(),
    }
}

/// Returns what the player calls a part of a pad, given its stored name, which is the same in every language.
fn button_name(stored: &str) -> &str {
    match stored {
        "North" => tr!("key-pad-north"),
        "East" => tr!("key-pad-east"),
        "South" => tr!("key-pad-south"),
        "West" => tr!("key-pad-west"),
        "D-pad" => tr!("key-d-pad"),
        "D-pad left" => tr!("key-d-pad-left"),
        "D-pad right" => tr!("key-d-pad-right"),
        "D-pad up" => tr!("key-d-pad-up"),
        "D-pad down" => tr!("key-d-pad-down"),
        "Select" => tr!("key-pad-select"),
        "Right stick" => tr!("key-right-stick"),
        printed => printed,
    }
}

/// Returns what to call a key or a button in a sentence.
pub(crate) fn in_words(ctx: &Context, trigger: &Trigger) -> String {
    match (trigger.kind, trigger.name.as_str()) {
        (TriggerKind::Button, "North") => tr!("key-top-button").into(),
        (TriggerKind::Button, "East") => tr!("key-right-button").into(),
        (TriggerKind::Button, "South") => tr!("key-bottom-button").into(),
        (TriggerKind::Button, "West") => tr!("key-left-button").into(),
        _ => caption(ctx, trigger),
    }
}

/// Paints the four face buttons, with one of them picked out.
pub(crate) fn paint_face(painter: &egui::Painter, centre: egui::Pos2, button: &str, [ink, quiet]: [egui::Color32; 2]) {
    for (face, way) in FACE_BUTTONS {
        let (radius, ink) = if face == button { (3.6, ink) } else { (2.2, quiet) };
        painter.circle_filled(centre + 5.5 * way, radius, ink);
    }
}

/// Shows a binding's first key, if it has one.
pub(super) fn of_binding(ui: &mut Ui, binding: &Binding) {
    let controls: Arc<Controls> = ui.data(|data| data.get_temp(Id::NULL)).unwrap_or_default();
    if let Some(key) = controls.triggers(binding, TriggerKind::Key).first() {
        show(ui, &caption(ui.ctx(), key));
    }
}

pub(crate) fn show(ui: &mut Ui, name: &str) {
    let visuals = ui.visuals().widgets.noninteractive;
    let frame = egui::Frame::new().fill(visuals.bg_fill).stroke(visuals.bg_stroke).corner_radius(4);
    frame.inner_margin(vec2(6.0, 1.0)).show(ui, |ui| ui.add(egui::Label::new(text::strong(name).size(12.0)).extend()));
}

/// Shows a pad's button and what it does, as one piece that does not wrap.
pub(crate) fn hint(ui: &mut Ui, button: &str, meaning: &str) {
    let (visuals, called) = (ui.visuals().clone(), button_name(button));
    let lay_out = |words: egui::RichText| {
        egui::WidgetText::from(words).into_galley(ui, Some(egui::TextWrapMode::Extend), 0.0, egui::TextStyle::Small)
    };
    let name = lay_out(text::strong(called).size(11.0));
    let words = lay_out(text::quiet(meaning));
    let is_face = FACE_BUTTONS.iter().any(|(face, _)| *face == button);
    let cap = vec2(if is_face { 18.0 } else { name.size().x + 10.0 }, 18.0);
    let (rect, response) = ui.allocate_exact_size(cap + vec2(5.0 + words.size().x, 0.0), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, tr!("key-hint", button = called, meaning)));
    let (cap, painter) = (egui::Rect::from_min_size(rect.min, cap), ui.painter());
    if is_face {
        paint_face(painter, cap.center(), button, [visuals.hyperlink_color, visuals.weak_text_color()]);
    } else {
        painter.rect_filled(cap, 9.0, visuals.widgets.hovered.bg_fill);
        painter.galley(cap.center() - name.size() / 2.0, name, visuals.text_color());
    }
    painter.galley(cap.right_center() + vec2(5.0, -words.size().y / 2.0), words, visuals.weak_text_color());
}
