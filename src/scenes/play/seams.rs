//! Shows how a board's sides are joined, where that is not the usual way: sides with the same arrows meet.

use bevy::math::DVec2;
use bevy_egui::egui::{Pos2, Shape, Stroke};
use vivarium_core::Join;

use crate::scenes::{parts::marks::Marks, prelude::*};

/// These three are in points.
const ARROW: f32 = 6.0;
const ARROW_SPACING: f32 = 7.0;
const FROM_SIDE: f32 = 12.0;
/// Where the arrows are along a side. They are uneven, so that a twist or a shift shows.
const PLACES: [f64; 2] = [0.2, 0.55];

pub(super) fn paint(marks: &Marks, topology: Topology) {
    match topology.size() {
        _ if topology.is_simple() => {}
        Some(size) => paint_arrows(marks, topology.join(), size),
        None => paint_long_sides(marks, topology),
    }
}

fn paint_arrows(marks: &Marks, join: Join, size: Size) {
    let sides = DVec2::new(size.width().into(), size.height().into());
    let point = |x: f64, y: f64| marks.point_by(Cell::default(), DVec2::new(x, y) * sides - 0.5);
    // Each side runs from left to right or from top to bottom, and has a way out of the grid.
    let side =
        |ends: [(f64, f64); 2], out: egui::Vec2| ends.map(|(x, y)| point(x, y) + out * (FROM_SIDE + overhang(marks)));
    let top = side([(0.0, 0.0), (1.0, 0.0)], egui::Vec2::UP);
    let bottom = side([(0.0, 1.0), (1.0, 1.0)], egui::Vec2::DOWN);
    let left = side([(0.0, 0.0), (0.0, 1.0)], egui::Vec2::LEFT);
    let right = side([(1.0, 0.0), (1.0, 1.0)], egui::Vec2::RIGHT);
    let reversed = |[from, to]: [Pos2; 2]| [to, from];
    let (pairs, shifts) = match join {
        Join::ShiftedAcross(by) => ([[bottom, top], [right, left]], [f64::from(by) / sides.x, 0.0]),
        Join::ShiftedDown(by) => ([[bottom, top], [right, left]], [0.0, f64::from(by) / sides.y]),
        Join::TwistedAcross(by) => ([[bottom, reversed(top)], [right, left]], [f64::from(by) / sides.x, 0.0]),
        Join::TwistedDown(by) => ([[bottom, top], [right, reversed(left)]], [0.0, f64::from(by) / sides.y]),
        Join::CrossSurface => ([[bottom, reversed(top)], [right, reversed(left)]], [0.0; 2]),
        _ => ([[top, left], [right, bottom]], [0.0; 2]),
    };
    let colours = [marks.palette.cursor, marks.palette.board.old];
    for (((pair, shift), colour), heads) in pairs.into_iter().zip(shifts).zip(colours).zip(1..) {
        for ([from, to], shift) in pair.into_iter().zip([0.0, shift]) {
            for place in PLACES.map(|place| (place + shift).rem_euclid(1.0) as f32) {
                paint_arrow(marks, from.lerp(to, place), (to - from).normalized(), heads, Stroke::new(2.0, colour));
            }
        }
    }
}

fn overhang(marks: &Marks) -> f32 {
    if marks.view.lattice() == Lattice::Square { 0.0 } else { marks.view.cell_size() as f32 / 2.0 }
}

/// Paints one or more arrowheads in a row.
pub(super) fn paint_arrow(marks: &Marks, tip: Pos2, way: egui::Vec2, heads: u8, stroke: Stroke) {
    for tip in (0..heads).map(|index| tip - way * ARROW_SPACING * f32::from(index)) {
        let wing = |side: f32| tip - (way - way.rot90() * side) * ARROW;
        marks.painter.add(Shape::line(vec![wing(1.0), tip, wing(-1.0)], stroke));
    }
}

/// Shades what is outside a tube or a strip. A tube's sides are dashed, as seams are.
fn paint_long_sides(marks: &Marks, topology: Topology) {
    let board = vivarium_session::region_of(topology);
    let near = marks.view.cells_in_sight().grown(2);
    let (is_level, colours) = (topology.sides()[0].is_none(), &marks.palette.board);
    for (edge, far, way) in [(board.first, near.first, -0.5), (board.last, near.last, 0.5)] {
        let along = |at: Cell| {
            let at = near.nearest_to(at);
            let ends = [near.first, near.last]
                .map(|end| if is_level { Cell::new(end.x, at.y) } else { Cell::new(at.x, end.y) });
            ends.map(|cell| marks.point_by(cell, DVec2::splat(way)))
        };
        let ([a, b], [c, d]) = (along(edge), along(far));
        marks.painter.add(Shape::convex_polygon(vec![a, b, d, c], colours.surround, Stroke::NONE));
        match topology.join() {
            Join::Finite => _ = marks.painter.line_segment([a, b], (2.0, colours.border)),
            _ => marks.painter.extend(Shape::dashed_line(&[a, b], Stroke::new(1.0, colours.border), 6.0, 4.0)),
        }
    }
}
