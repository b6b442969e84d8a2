//! A dialog over the whole game, which keeps the focus until it is closed.

use bevy_egui::egui::{Color32, Context, Frame, Id, Label, Modal, Sense, Sides, Vec2};

use super::widgets::{ActionButton, control_height};
use super::{focus, icons};
use crate::prelude::*;

const PADDING: f32 = 14.0;
const MARGIN: f32 = 8.0;

/// Returns the most that a dialog's contents can take up.
pub(crate) fn room(ctx: &Context) -> Vec2 {
    (ctx.content_rect().size() - Vec2::splat(2.0 * (PADDING + MARGIN))).max(Vec2::splat(100.0))
}

/// Shows a dialog, and returns whether the player pressed Esc or clicked outside it.
pub(crate) fn show(ctx: &Context, name: &str, contents: impl FnOnce(&mut Ui)) -> bool {
    let (id, frame) = (Id::new(name), Frame::popup(&ctx.global_style()).inner_margin(PADDING).corner_radius(12));
    let area = Modal::default_area(id).sense(Sense::CLICK).fade_in(false);
    focus::note_dialog(ctx, area.layer());
    let modal = Modal::new(id).area(area);
    modal.frame(frame).backdrop_color(Color32::from_black_alpha(120)).show(ctx, contents).should_close()
}

/// Shows a dialog that has a title and keeps one size, so that it does not jump as its contents change. Closing it
/// sends `close`.
pub(crate) fn show_fixed(
    ctx: &Context,
    (name, words): (&str, &str),
    largest: Vec2,
    (close, actions): (Action, &mut Vec<Action>),
    contents: impl FnOnce(&mut Ui, &mut Vec<Action>),
) {
    let (size, earlier) = (room(ctx).min(largest), actions.len());
    let is_dismissed = show(ctx, name, |ui| {
        ui.set_min_size(size);
        ui.set_max_size(size);
        title(ui, words, close.clone(), actions);
        contents(ui, actions);
    });
    if is_dismissed && actions.len() == earlier {
        actions.push(close);
    }
}

/// Shows a dialog's title, with a button that sends `close`.
pub(crate) fn title(ui: &mut Ui, words: &str, close: impl Into<Action>, actions: &mut Vec<Action>) {
    Sides::new().height(control_height(ui)).shrink_left().truncate().show(
        ui,
        |ui| ui.add(Label::new(RichText::new(words).heading())),
        |ui| ActionButton::new(close).label(tr!("ui-close")).icon(icons::X).show(ui, actions),
    );
}
