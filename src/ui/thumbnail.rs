//! Small pictures of patterns.

use bevy_egui::egui::{Mesh, Painter, Rect, Vec2, emath::GuiRounding, vec2};
use vivarium_core::play::Stamp;

use super::Palette;

const LARGEST_CELL: f32 = 10.0;

pub(crate) fn paint(painter: &Painter, rect: Rect, stamp: &Stamp, palette: &Palette) {
    painter.rect_filled(rect, 6.0, palette.board.dead);
    let pixel = painter.pixels_per_point().recip();
    let cells = vec2(stamp.size().width() as f32, stamp.size().height() as f32);
    // Large patterns need every pixel, and small ones look better with room round them.
    let margin = if cells.max_elem() > 12.0 { 4.0 } else { 12.0 };
    let fitting = ((rect.size() - Vec2::splat(margin)) / cells).min_elem().min(LARGEST_CELL);
    let side = if fitting < pixel { fitting } else { (fitting / pixel).floor() * pixel };
    let corner = (rect.center() - cells * side / 2.0).round_to_pixels(painter.pixels_per_point());
    let corners = stamp.cells().iter().map(|cell| corner + vec2(cell.x as f32, cell.y as f32) * side);
    if side >= 4.0 {
        for square in corners.map(|corner| Rect::from_min_size(corner, Vec2::splat(side - pixel))) {
            painter.rect_filled(square, (side / 5.0).floor(), palette.board.alive);
        }
    } else {
        // A mesh has no soft edges, which would swallow cells this small.
        let mut mesh = Mesh::default();
        corners.for_each(|it| {
            mesh.add_colored_rect(Rect::from_min_size(it, Vec2::splat(side.max(pixel))), palette.board.alive)
        });
        painter.add(mesh);
    }
}
