//! Which cells are where on screen. Drawing and pointing both go through this, in physical pixels.

use std::ops::RangeInclusive;

use bevy::{math::DVec2, prelude::*};
use bevy_egui::egui::{self, Pos2};
use vivarium_core::{Cell, Edges, Size, play::Viewport};

/// In points, as are the next three.
const LARGEST_CELL: f64 = 128.0;
const LARGEST_FITTED_CELL: f64 = 72.0;
const FIT_MARGIN: f64 = 8.0;
/// How much of the grid panning always leaves in sight.
const KEPT_IN_SIGHT: f64 = 48.0;
/// From this many pixels up, cells are a whole number of pixels, so that all look the same.
const WHOLE_PIXELS_FROM: f64 = 3.0;
/// Cells left clear on each side of a pattern that is fitted.
const PATTERN_MARGIN: i64 = 12;

/// The part of the window that the panels leave to the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Area {
    /// In egui's points.
    pub rect: egui::Rect,
    pub pixels_per_point: f32,
}

impl Area {
    pub fn contains(self, position: Pos2) -> bool {
        self.rect.contains(position) && position.x < self.rect.right() && position.y < self.rect.bottom()
    }

    pub fn nearest_to(self, position: Pos2) -> Pos2 {
        position.min(self.rect.max).max(self.rect.min)
    }

    pub fn pixel_at(self, position: Pos2) -> DVec2 {
        DVec2::new(position.x.into(), position.y.into()) * f64::from(self.pixels_per_point)
    }

    pub fn position_of(self, pixel: DVec2) -> Pos2 {
        Pos2::new(pixel.x as f32, pixel.y as f32) / self.pixels_per_point
    }

    pub fn middle(self) -> DVec2 {
        self.pixel_at(self.rect.center())
    }

    fn extent(self) -> DVec2 {
        self.pixel_at(self.rect.size().to_pos2()).max(DVec2::ONE)
    }

    fn pixels(self, points: f64) -> f64 {
        points * f64::from(self.pixels_per_point)
    }
}

#[derive(Resource)]
pub(crate) struct View {
    area: Area,
    size: Size,
    /// The point of the grid that is in the area's middle, in cells.
    centre: DVec2,
    /// Pixels a cell, before rounding, so that small turns of a wheel add up.
    zoom: f64,
    /// The first and last cell to keep fitted as the area changes, until the player moves the view.
    framed: Option<(Cell, Cell)>,
    /// What Fit shows, if that is more than the grid.
    home: Option<(Cell, Cell)>,
}

impl Default for View {
    fn default() -> Self {
        let area = Area { rect: egui::Rect::ZERO, pixels_per_point: 1.0 };
        Self { area, size: Size::clamped(1, 1), centre: DVec2::ZERO, zoom: 1.0, framed: None, home: None }
    }
}

fn point(cell: Cell) -> DVec2 {
    DVec2::new(cell.x as f64, cell.y as f64)
}

impl View {
    pub fn area(&self) -> Area {
        self.area
    }

    /// Pixels a cell.
    pub fn scale(&self) -> f64 {
        if self.zoom < WHOLE_PIXELS_FROM { self.zoom } else { self.zoom.round() }
    }

    /// Points a cell.
    pub fn cell_size(&self) -> f64 {
        self.scale() / self.area.pixels(1.0)
    }

    pub fn cell_sizes(&self) -> RangeInclusive<f64> {
        (self.least_zoom() / self.area.pixels(1.0))..=LARGEST_CELL
    }

    /// The pixel of a cell's top-left corner.
    pub fn corner_of(&self, cell: Cell) -> DVec2 {
        (self.area.middle() - self.centre * self.scale()).round() + point(cell) * self.scale()
    }

    /// The cell drawn at a pixel, which may be off the grid.
    pub fn cell_at(&self, pixel: DVec2) -> Cell {
        // The shader samples pixel centres. The nudge undoes rounding on the way through points.
        let centre = (pixel + 0.01).floor() + 0.5;
        let cell = ((centre - self.corner_of(Cell::default())) / self.scale()).floor();
        Cell::new(cell.x as i64, cell.y as i64)
    }

    /// Whether it is still as it was last fitted.
    pub fn is_fitted(&self) -> bool {
        self.framed.is_some()
    }

    pub fn middle_cell(&self) -> Cell {
        let cell = self.centre.clamp(DVec2::ZERO, self.grid_extent() - 1.0);
        Cell::new(cell.x as i64, cell.y as i64)
    }

    pub fn shows(&self, cell: Cell) -> bool {
        self.area.contains(self.area.position_of(self.corner_of(cell) + self.scale() / 2.0))
    }

    /// The part of the grid to picture, at the finest level whose texels cover a pixel each.
    pub fn viewport(&self, edges: Edges) -> Viewport {
        let level = (self.scale().recip().log2().ceil() as u32).min(Viewport::MAX_LEVEL);
        let first = self.cell_at(self.area.pixel_at(self.area.rect.min));
        let last = self.cell_at(self.area.pixel_at(self.area.rect.min) + self.area.extent());
        Viewport::covering(self.size, edges, first.x..last.x + 1, first.y..last.y + 1, level)
    }

    pub fn place(&mut self, area: Area) {
        self.zoom *= f64::from(area.pixels_per_point / self.area.pixels_per_point);
        self.area = area;
        self.settle();
    }

    /// Fits a grid whose size has changed.
    pub fn follow_size(&mut self, size: Size) {
        if size != self.size {
            self.show(size, None);
        }
    }

    pub fn fit(&mut self) {
        self.show(self.size, self.home);
    }

    /// Fits the cells between two corners, or else the whole grid.
    pub fn show(&mut self, size: Size, corners: Option<(Cell, Cell)>) {
        self.size = size;
        self.framed = Some(corners.unwrap_or((Cell::default(), size.wrap(Cell::new(-1, -1)))));
        self.settle();
    }

    /// Fits a grid with a ring of cells round it, so that the copies across a seam can be counted.
    pub fn show_with_ring(&mut self, size: Size, ring: i64) {
        let last = size.wrap(Cell::new(-1, -1));
        self.home = Some((Cell::new(-ring, -ring), Cell::new(last.x + ring, last.y + ring)));
        self.show(size, self.home);
    }

    /// Like [`View::show`], with some room around the cells.
    pub fn frame(&mut self, size: Size, corners: Option<(Cell, Cell)>) {
        let (right, bottom) = (i64::from(size.width()) - 1, i64::from(size.height()) - 1);
        let moved = |cell: Cell, by: i64| Cell::new((cell.x + by).clamp(0, right), (cell.y + by).clamp(0, bottom));
        self.show(size, corners.map(|(first, last)| (moved(first, -PATTERN_MARGIN), moved(last, PATTERN_MARGIN))));
    }

    /// Keeps the point of the grid that is under `anchor` there.
    pub fn zoom_at(&mut self, factor: f64, anchor: DVec2) {
        let offset = anchor - self.area.middle();
        let held = self.centre + offset / self.scale();
        self.zoom = self.allowed(self.zoom * factor);
        self.move_to(held - offset / self.scale());
    }

    pub fn set_cell_size(&mut self, points: f64) {
        self.zoom_at(self.area.pixels(points) / self.zoom, self.area.middle());
    }

    pub fn pan(&mut self, pixels: DVec2) {
        self.move_to(self.centre - pixels / self.scale());
    }

    pub fn centre_on(&mut self, cell: Cell) {
        self.move_to(point(cell) + 0.5);
    }

    /// Pans as little as brings a cell into sight.
    pub fn reveal(&mut self, cell: Cell) {
        let reach = (self.area.extent() / 2.0 / self.scale() - 0.5).max(DVec2::ZERO);
        let centre = self.centre.clamp(point(cell) + 0.5 - reach, point(cell) + 0.5 + reach);
        if centre != self.centre {
            self.move_to(centre);
        }
    }

    fn move_to(&mut self, centre: DVec2) {
        (self.centre, self.framed) = (centre, None);
        self.settle();
    }

    fn settle(&mut self) {
        if let Some((first, last)) = self.framed {
            self.centre = (point(first) + point(last) + 1.0) / 2.0;
            self.zoom = self.zoom_that_fits(point(last) - point(first) + 1.0);
        }
        self.zoom = self.allowed(self.zoom);
        let beyond = (self.area.extent() / 2.0 - self.area.pixels(KEPT_IN_SIGHT)).max(DVec2::ZERO) / self.scale();
        self.centre = self.centre.clamp(-beyond, self.grid_extent() + beyond);
    }

    fn zoom_that_fits(&self, cells: DVec2) -> f64 {
        let room = (self.area.extent() - 2.0 * self.area.pixels(FIT_MARGIN)).max(DVec2::splat(16.0));
        let zoom = (room / cells).min_element().min(self.area.pixels(LARGEST_FITTED_CELL));
        if zoom < WHOLE_PIXELS_FROM { zoom } else { zoom.floor() }
    }

    fn least_zoom(&self) -> f64 {
        (self.zoom_that_fits(self.grid_extent()) / 2.0).min(1.0)
    }

    fn allowed(&self, zoom: f64) -> f64 {
        zoom.max(self.least_zoom()).min(self.area.pixels(LARGEST_CELL))
    }

    fn grid_extent(&self) -> DVec2 {
        DVec2::new(self.size.width().into(), self.size.height().into())
    }
}
