//! A burst of confetti over the board.

use bevy_egui::egui::{Context, Id, LayerId, Order, Rect, Vec2, vec2};

use super::UiState;

const SECONDS: f32 = 1.8;
/// This angle spreads any number of pieces evenly around a circle.
const GOLDEN_ANGLE: f32 = 2.399_963;

/// Call in every frame of a celebration. It plays once for each `occasion`, and not at all with reduced motion.
pub(crate) fn burst(ctx: &Context, shown: &UiState, occasion: Id, pieces: u16) {
    let now = ctx.input(|input| input.time);
    let age = (now - ctx.data_mut(|data| *data.get_temp_mut_or(occasion, now))) as f32 / SECONDS;
    if age >= 1.0 || shown.settings.reduced_motion {
        return;
    }
    ctx.request_repaint();
    let (area, palette) = (shown.view.area().or_window(ctx), shown.palette());
    let painter = ctx.layer_painter(LayerId::new(Order::Middle, occasion)).with_clip_rect(area);
    let colours = [palette.board.alive, palette.board.newborn, palette.board.old, palette.cursor];
    let reach = area.size().min_elem() * 0.62;
    for piece in 0..pieces {
        let spread = (f32::from(piece + 1) / f32::from(pieces)).sqrt();
        let flown = Vec2::angled(f32::from(piece) * GOLDEN_ANGLE) * spread * (1.0 - (1.0 - age).powi(4));
        let centre = area.center() + (flown + vec2(0.0, 0.5 * age * age)) * reach;
        let square = Rect::from_center_size(centre, Vec2::splat(f32::from(7 + piece % 3 * 3) * (1.0 - age * age)));
        painter.rect_filled(square, 2.0, colours[usize::from(piece) % colours.len()]);
    }
}
