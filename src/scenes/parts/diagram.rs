//! Draws a small board with its marks in a panel or a dialog, where there is no board view.

use bevy_egui::egui::{Align2, FontId, Rect, Sense, Shape, Stroke, StrokeKind, Vec2, WidgetInfo, WidgetType, vec2};

use super::marks::path_around;
use crate::{scenes::prelude::*, ui::colour_of};

/// From this size of cell, a diagram has numbers on its rows and columns, if it asks for them.
const NUMBERED_FROM: f32 = 14.0;
const FAR_SIDE_STRENGTH: f32 = 0.3;

#[derive(Clone, Copy)]
pub(crate) struct Diagram<'a> {
    board: &'a Grid,
    rule: &'a Automaton,
    marks: Option<&'a Grid>,
    framed: Option<&'a Grid>,
    is_numbered: bool,
}

impl<'a> Diagram<'a> {
    pub fn new(board: &'a Grid, rule: &'a Automaton) -> Self {
        Self { board, rule, marks: None, framed: None, is_numbered: false }
    }

    /// Puts an X on each of these cells that is alive, and a circle on each that is dead.
    pub fn marked(self, marks: Option<&'a Grid>) -> Self {
        Self { marks, ..self }
    }

    pub fn framed(self, cells: &'a Grid) -> Self {
        Self { framed: Some(cells), ..self }
    }

    pub fn numbered(self) -> Self {
        Self { is_numbered: true, ..self }
    }

    /// Shows it over a caption, which is also what a screen reader calls it.
    pub fn show_captioned(self, ui: &mut Ui, caption: &str, side: f32, palette: &Palette) {
        let (rect, response) = ui.allocate_exact_size(vec2(side, side + 30.0), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Image, true, caption));
        if ui.is_rect_visible(rect) {
            self.paint(ui.painter(), Rect::from_min_size(rect.min, Vec2::splat(side)), palette);
            let mut job = egui::text::LayoutJob::simple(caption.into(), FontId::proportional(11.0), palette.text, side);
            job.wrap.max_rows = 2;
            job.halign = egui::Align::Center;
            ui.painter().galley(rect.center_top() + vec2(0.0, side + 1.0), ui.painter().layout_job(job), palette.text);
        }
    }

    pub fn paint(self, painter: &egui::Painter, room: Rect, palette: &Palette) {
        let (size, wraps) = (self.board.size(), self.board.edges() == Edges::Wrapped);
        let (sides, ring) = (vec2(size.width() as f32, size.height() as f32), f32::from(wraps));
        let border = ring + if self.is_numbered { 0.6 } else { 0.0 };
        let side = ((room.size() - Vec2::splat(4.0)) / (sides + Vec2::splat(border + ring))).min_elem();
        let side = if side >= 4.0 { side.floor() } else { side };
        let area = Rect::from_center_size(room.center() + Vec2::splat((border - ring) * side / 2.0), sides * side);
        let square = |Cell { x, y }| Rect::from_min_size(area.min + vec2(x as f32, y as f32) * side, Vec2::splat(side));

        painter.rect_filled(area, 0.0, palette.board.dead);
        if side >= 6.0 {
            let line = Stroke::new(1.0, palette.board.line);
            (1..size.width()).for_each(|x| _ = painter.vline(area.left() + x as f32 * side, area.y_range(), line));
            (1..size.height()).for_each(|y| _ = painter.hline(area.x_range(), area.top() + y as f32 * side, line));
        }
        for cell in Region::of(size).grown(wraps.into()).cells() {
            let (real, tile) = (size.wrap(cell), square(cell).shrink(side / 12.0));
            if let state @ 1.. = self.board.state(real) {
                let colour =
                    if self.rule.states() > 2 { colour_of(self.rule, state, palette) } else { palette.board.alive };
                painter.rect_filled(
                    tile,
                    side / 6.0,
                    colour.gamma_multiply(if real == cell { 1.0 } else { FAR_SIDE_STRENGTH }),
                );
            }
        }
        let (edge, pen) = (Stroke::new(1.5, palette.board.border), (side / 9.0).max(1.2));
        if wraps {
            painter.extend(Shape::dashed_line(&path_around(area), edge, 5.0, 4.0));
        } else {
            painter.rect_stroke(area, 0.0, edge, StrokeKind::Outside);
        }

        for cell in self.framed.into_iter().flat_map(Grid::live_cells) {
            painter.rect_stroke(square(cell), side / 5.0, (pen, palette.board.old), StrokeKind::Inside);
        }
        for cell in self.marks.into_iter().flat_map(Grid::live_cells) {
            let arms = square(cell).shrink(0.27 * side);
            if self.board.state(cell) == 0 {
                painter.circle_stroke(arms.center(), 0.25 * side, (pen, palette.cursor));
            } else {
                painter.line_segment([arms.left_top(), arms.right_bottom()], (pen, palette.board.dead));
                painter.line_segment([arms.right_top(), arms.left_bottom()], (pen, palette.board.dead));
            }
        }
        if self.is_numbered && side >= NUMBERED_FROM {
            let font = FontId::proportional((0.36 * side).max(10.0).round());
            let away = (ring + 0.3) * side;
            let columns = (0..size.width()).map(|x| (x, vec2((x as f32 + 0.5) * side, -away)));
            for (index, step) in columns.chain((0..size.height()).map(|y| (y, vec2(-away, (y as f32 + 0.5) * side)))) {
                painter.text(area.min + step, Align2::CENTER_CENTER, index + 1, font.clone(), palette.quiet_text);
            }
        }
    }
}
