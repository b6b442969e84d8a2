//! Small pictures of patterns.

use bevy_egui::egui::{Painter, Rect, Vec2, emath::GuiRounding, vec2};
use vivarium_core::play::Stamp;

use super::Palette;

const LARGEST_CELL: f32 = 10.0;

pub(crate) fn paint(painter: &Painter, rect: Rect, stamp: &Stamp, palette: &Palette) {
    painter.rect_filled(rect, 6.0, palette.board.dead);
    let pixel = painter.pixels_per_point().recip();
    let cells = vec2(stamp.size().width() as f32, stamp.size().height() as f32);
    let fitting = ((rect.size() - Vec2::splat(4.0)) / cells).min_elem().min(LARGEST_CELL);
    let side = (fitting / pixel).floor().max(1.0) * pixel;
    let corner = (rect.center() - cells * side / 2.0).round_to_pixels(painter.pixels_per_point());
    let gap = if side >= 4.0 { pixel } else { 0.0 };
    for cell in stamp.cells() {
        let square = Rect::from_min_size(corner + vec2(cell.x as f32, cell.y as f32) * side, Vec2::splat(side - gap));
        painter.rect_filled(square, (side / 5.0).floor(), palette.board.alive);
    }
}
