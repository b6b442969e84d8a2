//! Paints the learning scenes' marks over cells. Each meaning has its own shape, not just its own colour.

use bevy_egui::egui::{Align2, Color32, FontId, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, vec2};
use vivarium_learn::{Explanation, Mistake};

use super::board_view::square_of;
use crate::{editing::patches, scenes::prelude::*, simulation::View};

pub(crate) struct Marks<'a> {
    pub painter: &'a Painter,
    pub view: &'a View,
    pub palette: &'a Palette,
}

/// Returns the path around a rectangle, which ends where it began.
pub(super) fn path_around(rect: Rect) -> [Pos2; 5] {
    [rect.left_top(), rect.right_top(), rect.right_bottom(), rect.left_bottom(), rect.left_top()]
}

impl Marks<'_> {
    /// Paints an X on each live cell of `board` that is marked, and a circle on each dead one.
    pub fn changes(&self, board: &Grid, marks: &Grid) {
        marks.live_cells().for_each(|cell| self.change(cell, board.get(cell)));
    }

    pub fn change(&self, cell: Cell, alive: bool) {
        if alive { self.cross(cell) } else { self.circle(cell, false) }
    }

    /// Paints a ring on a cell that has just been born, or a dashed frame where one has died. Both leave the middle free.
    pub fn outcome(&self, cell: Cell, is_born: bool) {
        let square = self.square(cell).shrink(self.view.cell_size() as f32 / 9.0);
        if is_born {
            self.painter.circle_stroke(square.center(), square.width() * 0.44, (1.5, self.palette.board.dead));
        } else {
            let (stroke, dash) = (Stroke::new(1.5, self.palette.warning), square.width() / 6.0);
            self.painter.extend(Shape::dashed_line(&path_around(square), stroke, dash, dash / 1.5));
        }
    }

    /// Paints a circle on each marked cell, alive or not.
    pub fn circles(&self, board: &Grid, marks: &Grid) {
        marks.live_cells().for_each(|cell| self.circle(cell, board.get(cell)));
    }

    /// A missed change gets a dashed frame and a question mark; a wrong mark a solid frame and an exclamation.
    pub fn mistake(&self, mistake: Mistake) {
        let square = self.square(mistake.cell).shrink(self.view.cell_size() as f32 / 24.0);
        let colour = self.palette.warning;
        let stroke = Stroke::new((square.width() / 20.0).clamp(2.0, 3.5), colour);
        if mistake.missed {
            self.painter.extend(Shape::dashed_line(
                &path_around(square),
                stroke,
                square.width() / 7.0,
                square.width() / 9.0,
            ));
        } else {
            self.painter.rect_stroke(square, square.width() / 8.0, stroke, StrokeKind::Middle);
        }
        self.badge(square.lerp_inside([0.82, 0.18]), if mistake.missed { "?" } else { "!" }, colour);
    }

    /// Lights the ring of a cell's neighbours, and counts off the live ones.
    pub fn explanation(&self, explanation: &Explanation) {
        let orange = self.palette.cursor;
        let mut counted = 0;
        let mut ring = self.square(explanation.cell);
        for &(place, alive) in &explanation.neighbours {
            let square = self.square(place);
            ring |= square;
            if alive {
                counted += 1;
                self.badge(square.lerp_inside([0.2, 0.2]), &counted.to_string(), orange);
            } else {
                self.painter.rect_filled(square, 0.0, orange.gamma_multiply(0.1));
            }
        }
        self.painter.rect_stroke(ring, 6.0, (2.0, orange), StrokeKind::Outside);
    }

    /// Paints a cell's count of neighbours, small, in its lower corner.
    pub fn count(&self, explanation: &Explanation) {
        self.tally(explanation.cell, explanation.alive, explanation.count.into(), false);
    }

    /// Numbers the columns and rows, from 1, just outside the board or as near to that as is in sight.
    pub fn rulers(&self, board: &Grid) {
        let (size, side) = (board.size(), self.view.cell_size() as f32);
        let font = FontId::proportional((side / 4.0).clamp(10.0, 15.0).round());
        let corner = self.square(Cell::default()).min;
        let in_sight = self.painter.clip_rect().shrink(font.size * 0.6);
        let away = font.size * 0.8 + if board.edges() == Edges::Wrapped { side } else { 0.0 };
        let left = (corner.x - away).max(in_sight.left());
        let top = (corner.y - away).max(in_sight.top());
        let columns = (0..size.width()).map(|x| (x, Pos2::new(corner.x + (x as f32 + 0.5) * side, top)));
        let rows = (0..size.height()).map(|y| (y, Pos2::new(left, corner.y + (y as f32 + 0.5) * side)));
        for (index, place) in columns.chain(rows).filter(|&(_, place)| side >= 16.0 && in_sight.contains(place)) {
            self.painter.rect_filled(
                Rect::from_center_size(place, vec2(font.size, font.size)),
                3.0,
                self.palette.board.surround,
            );
            self.painter.text(place, Align2::CENTER_CENTER, index + 1, font.clone(), self.palette.quiet_text);
        }
    }

    /// Frames the cells that a task points at.
    pub fn target(&self, target: &Grid) {
        for square in target.live_cells().map(|cell| self.square(cell)) {
            let stroke = Stroke::new((square.width() / 14.0).clamp(1.5, 4.0), self.palette.board.old);
            self.painter.rect_stroke(square, square.width() / 5.0, stroke, StrokeKind::Inside);
        }
    }

    /// Paints a dotted line around each patch of cells that can be changed.
    pub fn open_area(&self, open: &Grid) {
        for area in patches(open).into_iter().map(|patch| self.square(patch.first) | self.square(patch.last)) {
            self.painter.rect_filled(area, 0.0, self.palette.text.gamma_multiply(0.05));
            self.painter.extend(Shape::dotted_line(&path_around(area), self.palette.text, 7.0, 1.1));
        }
    }

    /// Paints a padlock on each cell inside those outlines that cannot be changed.
    pub fn padlocks(&self, open: &Grid, board: &Grid) {
        self.padlocks_on(patches(open).into_iter().flat_map(Region::cells).filter(|&cell| !open.get(cell)), board);
    }

    pub fn padlocks_on(&self, cells: impl Iterator<Item = Cell>, board: &Grid) {
        let font = FontId::proportional((self.view.cell_size() as f32 * 0.55).clamp(2.0, 20.0).round());
        for cell in cells {
            let ink = if board.state(cell) != 0 { self.palette.board.dead } else { self.palette.board.border };
            self.painter.text(self.square(cell).center(), Align2::CENTER_CENTER, icons::LOCK_SIMPLE, font.clone(), ink);
        }
    }

    /// Paints small diamonds on the cells that a hint points out.
    pub fn suggestion(&self, cells: &Grid) {
        for square in cells.live_cells().map(|cell| self.square(cell)) {
            let reach = (square.width() / 5.0).max(3.5);
            let corners = [vec2(0.0, -1.0), vec2(1.0, 0.0), vec2(0.0, 1.0), vec2(-1.0, 0.0)];
            let corners = corners.map(|way| square.center() + way * reach).to_vec();
            self.painter.add(Shape::convex_polygon(corners, self.palette.cursor, (1.0, self.palette.board.dead)));
        }
    }

    fn cross(&self, cell: Cell) {
        let square = self.square(cell);
        let (arms, stroke) = (square.shrink(square.width() * 0.27), self.pen(square, true));
        self.painter.line_segment([arms.left_top(), arms.right_bottom()], stroke);
        self.painter.line_segment([arms.right_top(), arms.left_bottom()], stroke);
    }

    fn circle(&self, cell: Cell, on_live_cell: bool) {
        let square = self.square(cell);
        self.painter.circle_stroke(square.center(), square.width() * 0.22, self.pen(square, on_live_cell));
    }

    fn pen(&self, square: Rect, on_live_cell: bool) -> Stroke {
        let ink = if on_live_cell { self.palette.board.dead } else { self.palette.board.alive };
        Stroke::new((square.width() / 11.0).max(1.5), ink)
    }

    pub fn badge(&self, centre: Pos2, words: &str, fill: Color32) {
        let radius = (self.view.cell_size() as f32 / 6.0).clamp(6.5, 11.0);
        self.painter.circle_filled(centre, radius, fill);
        let font = FontId::new((radius * 1.4).round(), text::strong_family());
        self.painter.text(centre, Align2::CENTER_CENTER, words, font, self.palette.board.dead);
    }

    pub fn square(&self, cell: Cell) -> Rect {
        square_of(self.view, cell)
    }
}
