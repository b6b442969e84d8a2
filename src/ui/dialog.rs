//! A dialog over the whole game, which keeps the focus until it is closed.

use std::f32::consts::FRAC_PI_2;

use bevy_egui::egui::{
    Align2, Color32, Context, Frame, Id, Label, Modal, Sense, Sides, TextStyle, TextWrapMode, UiBuilder, Vec2,
    WidgetInfo, WidgetText, WidgetType, epaint::TextShape, vec2,
};

use super::widgets::{ActionButton, control_height};
use super::{WindowShape, focus, icons, text};
use crate::prelude::*;

const CLEAR_HEIGHT: &str = "height below dialogs";

/// Returns the space inside a dialog's edge, and the least outside it.
fn padding_and_margin(ctx: &Context) -> [f32; 2] {
    if WindowShape::of(ctx) == WindowShape::Sideways { [8.0, 4.0] } else { [14.0, 8.0] }
}

/// Makes dialogs leave a strip of this height clear along the bottom of the window.
pub(crate) fn keep_clear(ctx: &Context, height: f32) {
    ctx.data_mut(|data| data.insert_temp(Id::new(CLEAR_HEIGHT), height));
}

fn clear_height(ctx: &Context) -> f32 {
    ctx.data(|data| data.get_temp(Id::new(CLEAR_HEIGHT))).unwrap_or(0.0)
}

/// Returns the most that a dialog's contents can take up.
pub(crate) fn room(ctx: &Context) -> Vec2 {
    let [padding, margin] = padding_and_margin(ctx);
    let window = ctx.content_rect().size() - vec2(0.0, clear_height(ctx));
    (window - Vec2::splat(2.0 * (padding + margin))).max(Vec2::splat(100.0))
}

/// Shows a dialog, and returns whether the player pressed Esc or clicked outside it.
pub(crate) fn show(ctx: &Context, name: &str, contents: impl FnOnce(&mut Ui)) -> bool {
    let [padding, _] = padding_and_margin(ctx);
    let id = Id::new(name);
    let frame = Frame::popup(&ctx.global_style()).inner_margin(padding).corner_radius(12);
    let offset = vec2(0.0, -clear_height(ctx) / 2.0);
    let area = Modal::default_area(id).anchor(Align2::CENTER_CENTER, offset).sense(Sense::CLICK).fade_in(false);
    focus::note_dialog(ctx, area.layer());
    let modal = Modal::new(id).area(area);
    modal.frame(frame).backdrop_color(Color32::from_black_alpha(120)).show(ctx, contents).should_close()
}

/// A dialog that has a title and keeps one size, so that it does not jump as its contents change.
pub(crate) struct FixedDialog<'a> {
    name: &'a str,
    title: &'a str,
    largest: Vec2,
    close: Action,
}

impl<'a> FixedDialog<'a> {
    pub fn new(name: &'a str, title: &'a str, largest: Vec2) -> Self {
        Self { name, title, largest, close: WindowAction::CloseOverlay.into() }
    }

    /// Makes closing it send this, in the place of `CloseOverlay`.
    pub fn closed_by(self, close: impl Into<Action>) -> Self {
        Self { close: close.into(), ..self }
    }

    pub fn show(self, ctx: &Context, actions: &mut Vec<Action>, contents: impl FnOnce(&mut Ui, &mut Vec<Action>)) {
        let earlier = actions.len();
        let is_dismissed = show(ctx, self.name, |ui| self.fill(ui, actions, contents));
        if is_dismissed && actions.len() == earlier {
            actions.push(self.close);
        }
    }

    /// Gives an open dialog its size, its title and its contents. On a phone that is on its side, the title runs down
    /// the right edge, which leaves the contents the whole height.
    pub fn fill(&self, ui: &mut Ui, actions: &mut Vec<Action>, contents: impl FnOnce(&mut Ui, &mut Vec<Action>)) {
        let is_low = WindowShape::of(ui.ctx()) == WindowShape::Sideways;
        let edge = if is_low { control_height(ui) + ui.spacing().item_spacing.x } else { 0.0 };
        let size = room(ui.ctx()).min(self.largest + vec2(edge, 0.0));
        ui.set_min_size(size);
        ui.set_max_size(size);
        if !is_low {
            title(ui, self.title, self.close.clone(), actions);
            return contents(ui, actions);
        }
        let whole = egui::Rect::from_min_size(ui.max_rect().min, size);
        let column = UiBuilder::new().max_rect(whole.with_min_x(whole.right() - control_height(ui)));
        title_down_the_edge(&mut ui.new_child(column), self.title, self.close.clone(), actions);
        ui.scope_builder(UiBuilder::new().max_rect(whole.with_max_x(whole.right() - edge)), |ui| contents(ui, actions));
    }
}

/// Shows a dialog's title, with a button that sends `close`.
pub(crate) fn title(ui: &mut Ui, words: &str, close: impl Into<Action>, actions: &mut Vec<Action>) {
    Sides::new().height(control_height(ui)).shrink_left().truncate().show(
        ui,
        |ui| ui.add(Label::new(RichText::new(words).heading())),
        |ui| close_button(close.into()).show(ui, actions),
    );
}

fn title_down_the_edge(ui: &mut Ui, words: &str, close: Action, actions: &mut Vec<Action>) {
    close_button(close).show(ui, actions);
    ui.add_space(4.0);
    let (rect, response) = ui.allocate_exact_size(ui.available_size(), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, words));
    let line = WidgetText::from(text::strong(words).size(16.0));
    let line = line.into_galley(ui, Some(TextWrapMode::Truncate), rect.height(), TextStyle::Body);
    let corner = rect.center_top() + vec2(line.size().y / 2.0, 0.0);
    ui.painter().add(TextShape::new(corner.round(), line, ui.visuals().weak_text_color()).with_angle(FRAC_PI_2));
}

fn close_button(close: Action) -> ActionButton {
    ActionButton::new(close).label(tr!("ui-close")).icon(icons::X)
}
