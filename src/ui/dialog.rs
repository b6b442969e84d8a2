//! A box over the whole game, which keeps the focus until it is closed.

use bevy_egui::egui::{Color32, Context, Frame, Id, Modal, Sense, Ui, Vec2};

use super::focus;

const PADDING: f32 = 14.0;
const MARGIN: f32 = 8.0;

/// The most that a dialog's contents can take up.
pub(super) fn room(ctx: &Context) -> Vec2 {
    (ctx.content_rect().size() - Vec2::splat(2.0 * (PADDING + MARGIN))).max(Vec2::splat(100.0))
}

/// Says whether the player pressed Esc or clicked outside it.
pub(super) fn show(ctx: &Context, name: &str, contents: impl FnOnce(&mut Ui)) -> bool {
    let (id, frame) = (Id::new(name), Frame::popup(&ctx.global_style()).inner_margin(PADDING).corner_radius(12));
    let area = Modal::default_area(id).sense(Sense::CLICK);
    focus::note_dialog(ctx, area.layer());
    let modal = Modal::new(id).area(area);
    modal.frame(frame).backdrop_color(Color32::from_black_alpha(120)).show(ctx, contents).should_close()
}
