//! Paints Play's guides over cells: selections, ghosts, mirror lines and names.

use bevy::math::DVec2;
use bevy_egui::egui::{
    Align2, Color32, FontId, Mesh, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, accesskit, epaint::RectShape, pos2,
    vec2,
};

use super::{board_view::square_of, marks::Marks};
use crate::{scenes::prelude::*, ui::colour_of};

/// However far the view is zoomed out, a box is at least this many points wide.
const SMALLEST_BOX: f32 = 7.0;
/// From this size, in points, a ghost's cells have outlines.
const OUTLINED_FROM: f64 = 5.0;
const MOST_GHOST_CELLS: usize = 20_000;
const LONGEST_NAME: usize = 24;

impl Marks<'_> {
    /// Outlines a selection. The line is dashed, so that it does not rely on colour alone.
    pub fn selection(&self, region: Region) {
        let (corners, colour) = (self.outline_of(region, 0.0), self.palette.board.old);
        self.painter.add(Shape::convex_polygon(
            corners.into(),
            colour.gamma_multiply(0.07),
            (2.0, self.palette.board.dead),
        ));
        self.painter.extend(Shape::dashed_line(
            &[&corners[..], &corners[..1]].concat(),
            Stroke::new(2.0, colour),
            7.0,
            4.0,
        ));
    }

    /// Highlights a region. `has_margin` leaves room around the cells.
    pub fn highlight(&self, region: Region, has_margin: bool) {
        let margin = if has_margin { (self.view.cell_size() as f32 / 3.0).clamp(2.0, 8.0) } else { 0.0 };
        let fill = self.palette.cursor.gamma_multiply(0.12);
        let stroke = Stroke::new(1.5, self.palette.cursor);
        if self.view.lattice() == Lattice::Hexagonal {
            self.painter.add(Shape::convex_polygon(self.outline_of(region, margin).into(), fill, stroke));
        } else {
            self.painter.rect(self.box_of(region).expand(margin), margin, fill, stroke, StrokeKind::Middle);
        }
    }

    /// Paints cells that are not there yet. Those that do not fit are hollow, as well as red.
    pub fn ghost(&self, cells: impl Iterator<Item = Cell>, fits: bool) {
        let (fill, outline) = match fits {
            true => (self.palette.cursor.gamma_multiply(0.45), self.palette.cursor),
            false => (Color32::TRANSPARENT, self.palette.warning),
        };
        self.cells(cells.map(|cell| (cell, fill)), outline);
    }

    /// Paints cells that are not there yet, in the colours of their states if the rule has more than two.
    pub fn ghost_states(&self, cells: impl Iterator<Item = (Cell, u8)>, rule: &Automaton) {
        let mut fills = [None; 256];
        let colour = |state| if rule.states() > 2 { colour_of(rule, state, self.palette) } else { self.palette.cursor };
        let mut fill = |state: u8| *fills[usize::from(state)].get_or_insert_with(|| colour(state).gamma_multiply(0.45));
        self.cells(cells.map(|(cell, state)| (cell, fill(state))), self.palette.cursor);
    }

    /// Paints cells with a fill each and one outline. Those that are too small for both take the outline's colour.
    pub fn cells(&self, cells: impl Iterator<Item = (Cell, Color32)>, outline: Color32) {
        let in_sight = cells.filter(|&(cell, _)| self.painter.clip_rect().intersects(self.square(cell)));
        let mut mesh = Mesh::default();
        for (cell, fill) in in_sight.take(MOST_GHOST_CELLS) {
            let square = self.square(cell);
            if self.view.cell_size() < OUTLINED_FROM {
                mesh.add_colored_rect(Rect::from_min_size(square.min, square.size().max(Vec2::splat(1.0))), outline);
            } else if self.view.lattice() == Lattice::Square {
                let square = square.shrink(square.width() / 12.0);
                self.painter.rect(square, square.width() / 5.0, fill, (1.0, outline), StrokeKind::Inside);
            } else {
                self.painter.add(Shape::convex_polygon(self.corners_of(cell, 0.82), fill, (1.0, outline)));
            }
        }
        self.painter.add(mesh);
    }

    /// Tells a screen reader of some words that have been painted.
    pub fn describe(&self, id: egui::Id, area: Rect, words: &str) {
        self.painter.ctx().accesskit_node_builder(id, |node| {
            node.set_role(accesskit::Role::Label);
            node.set_value(words);
            node.set_bounds(accesskit::Rect::new(
                area.min.x.into(),
                area.min.y.into(),
                area.max.x.into(),
                area.max.y.into(),
            ));
        });
    }

    /// Paints one whole cell.
    pub fn cell(&self, cell: Cell, fill: Color32, stroke: Stroke) {
        let square = self.square(cell);
        self.painter.add(match self.view.lattice() {
            Lattice::Square => RectShape::new(square, square.width() / 5.0, fill, stroke, StrokeKind::Inside).into(),
            _ => Shape::convex_polygon(self.corners_of(cell, 0.96), fill, stroke),
        });
    }

    /// Returns a cell's corners, at some share of their distance from its centroid.
    pub fn corners_of(&self, cell: Cell, share: f64) -> Vec<Pos2> {
        let lattice = self.view.lattice();
        let centre = self.square(cell).center();
        let size = share * self.view.cell_size();
        let from_centroid = lattice.corners(cell).into_iter().map(|corner| (corner - lattice.centroid(cell)) * size);
        from_centroid.map(|step| centre + vec2(step.x as f32, step.y as f32)).collect()
    }

    /// Returns the point that is some columns and rows from the middle of a cell's box.
    pub fn point_by(&self, cell: Cell, step: DVec2) -> Pos2 {
        self.view.area().position_of(self.view.corner_of(cell) + self.view.scale() / 2.0 + self.view.pixels_for(step))
    }

    /// Returns a region's corners, clockwise from the top-left. They slant with the rows of hexagons.
    fn outline_of(&self, region: Region, margin: f32) -> [Pos2; 4] {
        if self.view.lattice() != Lattice::Hexagonal {
            let area = self.box_of(region).expand(margin);
            return [area.left_top(), area.right_top(), area.right_bottom(), area.left_bottom()];
        }
        let near = self.view.cells_in_sight().grown(2 + (20.0 / self.view.cell_size()).min(1e18) as i64);
        let [first, last] = [region.first, region.last].map(|cell| near.nearest_to(cell));
        let reach = 0.5 + f64::from(margin.max(1.0)) / self.view.cell_size();
        [
            (first.x, first.y, -1.0, -1.0),
            (last.x, first.y, 1.0, -1.0),
            (last.x, last.y, 1.0, 1.0),
            (first.x, last.y, -1.0, 1.0),
        ]
        .map(|(x, y, across, down)| self.point_by(Cell::new(x, y), DVec2::new(across, down) * reach))
    }

    /// Paints the lines through the middle of `frame` that drawing is mirrored in.
    pub fn axes(&self, mirror: Mirror, Region { first, last }: Region, board: Region) {
        let near = Cell::new((first.x + last.x).div_euclid(2), (first.y + last.y).div_euclid(2));
        let far = Cell::new(first.x + last.x - near.x, first.y + last.y - near.y);
        let middle = (square_of(self.view, near) | square_of(self.view, far)).center();
        let area = self.box_of(board);
        let upright = (mirror.left_right && area.x_range().contains(middle.x))
            .then(|| [pos2(middle.x, area.top()), pos2(middle.x, area.bottom())]);
        let level = (mirror.top_bottom && area.y_range().contains(middle.y))
            .then(|| [pos2(area.left(), middle.y), pos2(area.right(), middle.y)]);
        for line in upright.into_iter().chain(level) {
            self.painter.extend(Shape::dashed_line(&line, Stroke::new(1.0, self.palette.cursor), 10.0, 6.0));
        }
    }

    /// Paints each name above its box, unless it would cover an earlier one.
    pub fn names<'a>(&self, names: impl Iterator<Item = (Region, &'a str)>) {
        let mut taken: Vec<Rect> = Vec::new();
        for (region, name) in names {
            let name = name.chars().take(LONGEST_NAME).collect();
            let words = self.painter.layout_no_wrap(name, FontId::proportional(11.0), self.palette.text);
            let tag = Align2::CENTER_BOTTOM
                .anchor_size(self.box_of(region).center_top() - vec2(0.0, 2.0), words.size() + vec2(8.0, 2.0));
            if !taken.iter().any(|other| other.intersects(tag)) {
                self.painter.rect_filled(tag, 4.0, self.palette.control);
                self.painter.galley(tag.min + vec2(4.0, 1.0), words, self.palette.text);
                taken.push(tag);
            }
        }
    }

    /// Paints a cell's count of live neighbours: in the middle if it has the cell to itself, and otherwise in a corner.
    pub fn tally(&self, cell: Cell, alive: bool, count: i64, is_alone: bool) {
        let square = square_of(self.view, cell);
        let ink = if alive { self.palette.board.dead } else { self.palette.quiet_text };
        let (place, size) = if is_alone { (0.5, square.width() / 2.0) } else { (0.8, square.width() / 4.0) };
        let size = if count.abs() > 99 { 0.7 * size } else { size };
        let font = FontId::new(size.clamp(9.0, if is_alone { 24.0 } else { 16.0 }).round(), text::strong_family());
        self.painter.text(square.lerp_inside([place; 2]), Align2::CENTER_CENTER, count, font, ink);
    }

    /// Returns a region's rectangle, cut off just outside the screen, since a region can be far too large to draw.
    fn box_of(&self, region: Region) -> Rect {
        let corners =
            [(region.first, -0.5), (region.last, 0.5)].map(|(cell, way)| self.point_by(cell, DVec2::splat(way)));
        let area = Rect::from_two_pos(corners[0], corners[1]);
        let grown = area.expand2((Vec2::splat(SMALLEST_BOX) - area.size()).max(Vec2::ZERO) / 2.0);
        let screen = self.painter.clip_rect().expand(20.0);
        Rect::from_min_max(screen.clamp(grown.min), screen.clamp(grown.max))
    }
}
