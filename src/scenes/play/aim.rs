//! Helps to aim: paints the paths of spaceships and what a held stamp leads to, and measures with the ruler.

use bevy::{math::DVec2, prelude::*};
use bevy_egui::egui::{Color32, Shape, Stroke};
use vivarium_analysis::{FlightPath, lane_and_timing};

use super::seams::paint_arrow;
use crate::scenes::{parts::marks::Marks, prelude::*};
use crate::{editing, study::Study};

const MOST_PATHS: usize = 200;
/// The points from a spaceship to the arrow on its path.
const TO_ARROW: f32 = 26.0;

pub(super) fn note_pointed_cell(mut study: ResMut<Study>, shown: UiState) {
    study.pointed = shown.pointed_cell();
}

pub(super) fn paint(marks: &Marks, shown: &UiState, study: &Study) {
    if study.shows(Layer::Paths) {
        let paths = match study.aim.answer() {
            Some((outcome, paths)) => {
                let colour = marks.palette.board.old;
                marks.cells(outcome.cells.iter().map(|&cell| (cell, Color32::TRANSPARENT)), colour);
                paths.clone()
            }
            None => paths_on_board(shown, study),
        };
        paths.iter().take(MOST_PATHS).for_each(|path| paint_path(marks, path));
    }
    if let Some(ends) = ruler(shown) {
        let points = ends.map(|cell| marks.square(cell).center());
        let stroke = Stroke::new(2.0, marks.palette.cursor);
        marks.painter.line_segment(points, stroke);
        for point in points {
            marks.painter.circle(point, 4.0, marks.palette.board.dead, stroke);
        }
    }
}

fn paths_on_board(shown: &UiState, study: &Study) -> Vec<FlightPath> {
    study.fresh_census(shown.board.status()).map(|census| census.flights.clone()).unwrap_or_default()
}

fn paint_path(marks: &Marks, path: &FlightPath) {
    let span = DVec2::new(path.place.width() as f64, path.place.height() as f64);
    let from = marks.point_by(path.place.first, (span - 1.0) / 2.0);
    let step = DVec2::new(path.motion.dx as f64, path.motion.dy as f64);
    let way = marks.view.lattice().project(step).normalize_or_zero().as_vec2();
    let (way, screen) = (egui::vec2(way.x, way.y), marks.painter.clip_rect());
    // Only the stretch that passes the screen is drawn, since the ship may be far off.
    let (nearest, reach) = ((screen.center() - from).dot(way), screen.size().length() / 2.0);
    let nose = (span.max_element() * marks.view.cell_size() * 0.7) as f32;
    let ends = [(nearest - reach).max(nose), (nearest + reach).max(nose)].map(|along| from + way * along);
    if (from + way * nearest).distance(screen.center()) <= reach && ends[0].distance(ends[1]) <= 3.0 * reach {
        let stroke = Stroke::new(1.5, marks.palette.cursor.gamma_multiply(0.8));
        marks.painter.extend(Shape::dashed_line(&ends, stroke, 6.0, 6.0));
        paint_arrow(marks, from + way * (nose + TO_ARROW), way, 1, stroke);
    }
}

fn ruler(shown: &UiState) -> Option<[Cell; 2]> {
    let sketch = shown.tools.sketch.filter(|sketch| sketch.shape == editing::Shape::Ruler);
    sketch.map(|sketch| [sketch.anchor, sketch.tip]).or(shown.tools.ruler)
}

/// Returns a heading and a sentence for what the ruler measures.
pub(super) fn measurement(shown: &UiState, study: &Study) -> Option<(String, String)> {
    let [from, to] = ruler(shown)?;
    let (Cell { x, y }, paths) = (to - from, paths_on_board(shown, study));
    let across = if x < 0 { "left" } else { "right" };
    let down = if y < 0 { "up" } else { "down" };
    let offset = tr!("play-offset", across, down, columns = x.unsigned_abs(), rows = y.unsigned_abs());
    let ship_at = |cell: Cell| paths.iter().find(|path| path.place.grown(1).contains(cell));
    let ships = ship_at(from).zip(ship_at(to)).filter(|(a, b)| a.place != b.place);
    let sentence = match ships.and_then(|(a, b)| lane_and_timing(a, b)) {
        Some(spacing) => {
            let lanes = spacing.lanes.unsigned_abs();
            let generations = spacing.generations.unsigned_abs();
            let order = if spacing.generations < 0 { "ahead" } else { "behind" };
            tr!("play-ship-spacing", lanes, generations, order)
        }
        None => {
            let (lanes, rows) = (x.unsigned_abs().abs_diff(y.unsigned_abs()), y.unsigned_abs());
            let generations = rows.saturating_mul(4);
            tr!("play-glider-spacing", lanes, generations)
        }
    };
    Some((offset, sentence))
}
