//! Places things over the board.

use std::{fmt::Debug, hash::Hash};

use bevy_egui::egui::{Align2, Area, Context, Frame, Id, Rect, Sense, vec2};

use crate::prelude::*;

/// Shows a bar of buttons that floats over the bottom of the board.
pub(crate) fn floating_bar(ctx: &Context, id: impl Hash + Debug, board: Rect, contents: impl FnOnce(&mut Ui)) {
    let area = Area::new(Id::new(id)).pivot(Align2::CENTER_BOTTOM).sense(Sense::CLICK);
    area.fixed_pos(board.center_bottom() - vec2(0.0, 10.0))
        .show(ctx, |ui| Frame::popup(ui.style()).inner_margin(5).show(ui, contents));
}

/// Shows a button that floats at a corner or an edge of the board.
pub(crate) fn float(ctx: &Context, name: &str, board: Rect, place: Align2, contents: impl FnOnce(&mut Ui)) {
    let area = Area::new(Id::new(name)).pivot(place).sense(Sense::CLICK).fade_in(false);
    area.fixed_pos(place.pos_in_rect(&board.shrink(6.0))).show(ctx, contents);
}
