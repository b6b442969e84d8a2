//! Paints small pictures of patterns.

use bevy::math::DVec2;
use bevy_egui::egui::{Color32, Mesh, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, emath::GuiRounding, vec2};
use vivarium_analysis::{NamedWorld, ThumbnailAnimation};
use vivarium_core::formats::Thumbnail;
use vivarium_session::jobs::Crop;

use super::{Palette, states::colour_of};
use crate::prelude::*;

const LARGEST_CELL: f32 = 10.0;
/// From this many pixels, all cells are the same size. Below it, that would waste up to half the room.
const EVEN_FROM: f32 = 2.0;
/// In a zoomed-out picture, a lone cell is at least this bright.
const FAINTEST: f32 = 0.45;

pub(crate) fn paint(painter: &Painter, rect: Rect, stamp: &Stamp, palette: &Palette) {
    paint_cells(painter, rect, stamp.size(), stamp.cells().iter().copied(), [palette.board.dead, palette.board.alive]);
}

pub(crate) fn paint_cells(
    painter: &Painter,
    rect: Rect,
    size: Size,
    cells: impl Iterator<Item = Cell>,
    [dead, alive]: [Color32; 2],
) {
    painter.rect_filled(rect, 6.0, dead);
    paint_lattice(painter, rect, size, Lattice::Square, cells.map(|cell| (cell, alive)));
}

/// Paints cells in the shapes and colours of a rule.
fn paint_states(
    painter: &Painter,
    rect: Rect,
    (size, cells): (Size, impl Iterator<Item = (Cell, u8)>),
    rule: &Automaton,
    palette: &Palette,
) {
    let mut colours = [None; 256];
    let mut colour = |state: u8| *colours[usize::from(state)].get_or_insert_with(|| colour_of(rule, state, palette));
    painter.rect_filled(rect, 6.0, palette.board.dead);
    paint_lattice(painter, rect, size, rule.lattice(), cells.map(|(cell, state)| (cell, colour(state))));
}

pub(crate) fn paint_world(painter: &Painter, rect: Rect, world: &NamedWorld, palette: &Palette) {
    let stamp = world.stamp();
    paint_states(painter, rect, (stamp.size(), stamp.states()), &world.rule, palette);
}

pub(crate) fn paint_grid(painter: &Painter, rect: Rect, grid: &Grid, rule: &Automaton, palette: &Palette) {
    paint_states(painter, rect, (grid.size(), grid.live_cells().map(|cell| (cell, grid.state(cell)))), rule, palette);
}

/// Paints an animation's frame, after moving on to the next if it `moves`.
pub(crate) fn paint_living(
    painter: &Painter,
    rect: Rect,
    animation: &mut ThumbnailAnimation,
    moves: bool,
    palette: &Palette,
) {
    if moves {
        animation.advance();
    }
    paint_grid(painter, rect, animation.frame(), animation.rule(), palette);
}

pub(crate) fn paint_shares(painter: &Painter, rect: Rect, thumbnail: &Thumbnail, palette: &Palette) {
    let colours = Vec::from_iter(thumbnail.colours.as_chunks().0.iter().map(|&colour| palette.legible(colour)));
    let colour = |_, state: u8| colours.get(usize::from(state)).copied().unwrap_or(palette.board.alive);
    paint_shaded(painter, rect, thumbnail, thumbnail.lattice, palette, colour);
}

/// Paints a crop, with a frame around the cells that are kept and the rest in the warning colour.
pub(crate) fn paint_crop(painter: &Painter, rect: Rect, crop: &Crop, palette: &Palette) {
    let [left, top, right, bottom] = crop.frame.map(i64::from);
    let is_kept = |cell: Cell| (left..right).contains(&cell.x) && (top..bottom).contains(&cell.y);
    let colour = |cell, _| if is_kept(cell) { palette.board.alive } else { palette.warning };
    let (origin, side) = paint_shaded(painter, rect, &crop.thumbnail, Lattice::Square, palette, colour);
    let corner = |x: i64, y: i64| origin + vec2(x as f32, y as f32) * side;
    let frame = Rect::from_min_max(corner(left, top), corner(right, bottom));
    painter.rect_stroke(frame, 0.0, (1.0, palette.text), StrokeKind::Outside);
}

fn paint_shaded(
    painter: &Painter,
    rect: Rect,
    thumbnail: &Thumbnail,
    lattice: Lattice,
    palette: &Palette,
    colour_of: impl Fn(Cell, u8) -> Color32,
) -> (Pos2, f32) {
    let (width, dead) = (thumbnail.width.max(1) as usize, palette.board.dead);
    let indent = usize::from(thumbnail.starts_odd && lattice == Lattice::Triangular);
    let cells = thumbnail.shares.iter().enumerate().filter_map(|(index, &share)| {
        let state = thumbnail.states.get(index).copied().unwrap_or(0);
        let brightness = FAINTEST + (1.0 - FAINTEST) * (f32::from(share) / 255.0).sqrt();
        let cell = Cell::new((index % width + indent) as i64, (index / width) as i64);
        (share > 0 || state > 0).then(|| (cell, dead.lerp_to_gamma(colour_of(cell, state), brightness)))
    });
    painter.rect_filled(rect, 6.0, dead);
    let size = Size::clamped((width + indent) as u64, (thumbnail.shares.len() / width) as u64);
    paint_lattice(painter, rect, size, lattice, cells)
}

/// Paints cells, and returns the first cell's corner and a cell's side.
fn paint_lattice(
    painter: &Painter,
    rect: Rect,
    size: Size,
    lattice: Lattice,
    cells: impl Iterator<Item = (Cell, Color32)>,
) -> (Pos2, f32) {
    let pixel = painter.pixels_per_point().recip();
    let points = |step: DVec2| vec2(step.x as f32, step.y as f32);
    let sides = DVec2::new(size.width().into(), size.height().into());
    let extent = points(lattice.extent_of(sides));
    // Large patterns need every pixel, and small ones look better with room round them.
    let margin = if extent.max_elem() > 12.0 { 4.0 } else { (rect.height() / 5.0).round() };
    let fitting = ((rect.size() - Vec2::splat(margin)) / extent).min_elem().min(LARGEST_CELL);
    let side = if fitting < EVEN_FROM * pixel { fitting } else { (fitting / pixel).floor() * pixel };
    let origin =
        (rect.center() - points(lattice.project(sides / 2.0)) * side).round_to_pixels(painter.pixels_per_point());
    let middle = |cell: Cell| origin + points(lattice.project(DVec2::new(cell.x as f64, cell.y as f64) + 0.5)) * side;
    // A mesh has no soft edges, which would swallow small cells.
    let mut mesh = Mesh::default();
    for (cell, colour) in cells {
        if side < 4.0 {
            let size = vec2(side, side * lattice.row_step().y as f32);
            mesh.add_colored_rect(Rect::from_min_size(middle(cell) - size / 2.0, size.max(Vec2::splat(pixel))), colour);
        } else if lattice == Lattice::Square {
            let square = Rect::from_min_size(middle(cell) - Vec2::splat(side / 2.0), Vec2::splat(side - pixel));
            painter.rect_filled(square, (side / 5.0).floor(), colour);
        } else {
            let corners = lattice.corners(cell).into_iter().map(|it| middle(cell) + points(it) * (side - pixel));
            painter.add(Shape::convex_polygon(corners.collect(), colour, Stroke::NONE));
        }
    }
    painter.add(mesh);
    (origin, side)
}
