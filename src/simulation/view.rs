//! Maps between cells and the screen. Drawing and pointing both go through this, in physical pixels.

use std::ops::RangeInclusive;

use bevy::{math::DVec2, prelude::*};
use vivarium_core::Viewport;
use vivarium_session::{REACH, runner::Status, storage::Framing};

use crate::prelude::*;

/// These four sizes are in points, as is [`KEPT_IN_SIGHT`].
const LARGEST_CELL: f64 = 128.0;
const LARGEST_FITTED_CELL: f64 = 72.0;
const SMALLEST_FOR_FINGERS: f64 = 24.0;
const FIT_MARGIN: f64 = 8.0;
/// In a large window a fitted cell may be larger, up to this share of the shorter side.
const LARGEST_FITTED_SHARE: f64 = 1.0 / 9.0;
/// How much of the grid panning always leaves in sight.
const KEPT_IN_SIGHT: f64 = 48.0;
/// From this many pixels up, cells are a whole number of pixels, so that all look the same.
const WHOLE_PIXELS_FROM: f64 = 3.0;
/// The least cells left clear on each side of a pattern that is fitted.
const PATTERN_MARGIN: i64 = 12;
/// The centre is kept within this many cells of the origin, so that `f64` holds it to a small part of a pixel.
const NEAR_ORIGIN: f64 = 1_048_576.0;
/// How many times as far out as fits the plane's live cells the view can go.
const ROOM_TO_ZOOM_OUT: f64 = 64.0;
/// A pattern that is kept fitted gets this much of the room, and is left alone until it has all of it or half that.
const SHARE_WHEN_KEPT: f64 = 0.7;
/// A followed pattern's middle can wobble this many cells without moving the view.
const WOBBLE: f64 = 1.5;

#[derive(Resource)]
pub(crate) struct View {
    area: BoardArea,
    lattice: Lattice,
    /// The grid's size, or `None` for the plane.
    size: Option<Size>,
    /// The plane's live cells, as a rectangle.
    live: Region,
    tracking: Option<Tracking>,
    origin: Cell,
    /// The point that is in the area's middle, in cells from `origin`.
    centre: DVec2,
    /// Pixels a cell, before rounding, so that small turns of a wheel add up.
    zoom: f64,
    /// The cells to keep fitted as the area changes, until the player moves the view.
    framed: Option<Region>,
    /// The cells to fit instead, when fitting `framed` would make cells too small to point at.
    close_up: Option<Region>,
    /// What Fit shows, if that is more than the grid.
    home: Option<Region>,
}

impl Default for View {
    fn default() -> Self {
        let area = BoardArea { rect: egui::Rect::ZERO, pixels_per_point: 1.0 };
        let (size, (live, origin)) = (Some(Size::clamped(1, 1)), default());
        Self {
            area,
            lattice: Lattice::Square,
            size,
            live,
            tracking: None,
            origin,
            centre: DVec2::ZERO,
            zoom: 1.0,
            framed: None,
            close_up: None,
            home: None,
        }
    }
}

fn between(from: Cell, to: Cell) -> DVec2 {
    let difference = |from: i64, to: i64| (i128::from(to) - i128::from(from)) as f64;
    DVec2::new(difference(from.x, to.x), difference(from.y, to.y))
}

/// Returns the cell at an offset from another. It is clamped so that sums cannot overflow.
fn moved(cell: Cell, by: DVec2) -> Cell {
    let add = |at: i64, by: f64| at.saturating_add(by.floor() as i64).clamp(-2 * REACH.last.x, 2 * REACH.last.x);
    Cell::new(add(cell.x, by.x), add(cell.y, by.y))
}

impl View {
    pub fn area(&self) -> BoardArea {
        self.area
    }

    /// Returns the side of a cell in pixels.
    pub fn scale(&self) -> f64 {
        if self.zoom < WHOLE_PIXELS_FROM { self.zoom } else { self.zoom.round() }
    }

    /// Returns the side of a cell in points.
    pub fn cell_size(&self) -> f64 {
        self.scale() / self.area.pixels(1.0)
    }

    pub fn cell_sizes(&self) -> RangeInclusive<f64> {
        (self.least_zoom() / self.area.pixels(1.0))..=LARGEST_CELL
    }

    pub fn lattice(&self) -> Lattice {
        self.lattice
    }

    /// Returns the pixel of a cell's top-left corner. A cell of another shape counts as a square with the same middle.
    pub fn corner_of(&self, cell: Cell) -> DVec2 {
        let to_middle = self.pixels_for(DVec2::splat(0.5)) - self.scale() / 2.0;
        (self.area.middle() - self.pixels_for(self.centre)).round()
            + self.pixels_for(between(self.origin, cell))
            + to_middle
    }

    /// Returns the cell drawn at a pixel, which may be off the grid.
    pub fn cell_at(&self, pixel: DVec2) -> Cell {
        // The shader samples pixel centres. The nudge undoes rounding on the way through points.
        let centre = (pixel + 0.01).floor() + 0.5;
        moved(
            self.origin,
            self.lattice.step_to((centre - self.corner_of(self.origin)) / self.scale() - 0.5, self.origin),
        )
    }

    /// Turns a step in columns and rows into pixels.
    pub fn pixels_for(&self, step: DVec2) -> DVec2 {
        self.lattice.project(step) * self.scale()
    }

    fn step_for(&self, pixels: DVec2) -> DVec2 {
        self.lattice.unproject(pixels / self.scale())
    }

    /// Returns what is in view, in the form that is saved.
    pub fn framing(&self) -> Framing {
        let cell_size = self.zoom / self.area.pixels(1.0);
        match self.framed {
            Some(cells) if Some(cells) == self.size.map(Region::of) => Framing::Whole,
            Some(cells) => Framing::Cells(cells),
            None => Framing::At { cell: self.origin, offset: self.centre.to_array(), cell_size },
        }
    }

    /// Shows what was once in view. The framing may come from a damaged file.
    pub fn restore(&mut self, size: Option<Size>, framing: Framing, tracking: Option<Tracking>) {
        let near = |cell: Cell| REACH.nearest_to(cell);
        match framing {
            Framing::Whole => self.frame(size, None),
            Framing::Cells(Region { first, last }) => self.show(size, Some(Region::between(near(first), near(last)))),
            Framing::At { cell, offset, cell_size } => {
                self.show(size, size.is_none().then(|| Region::of_cell(near(cell))));
                self.zoom =
                    self.area.pixels(cell_size.max(self.zoom_that_fits(DVec2::splat(4.0 * REACH.last.x as f64))));
                self.place_centre(near(cell), DVec2::from(offset).clamp_length_max(2.0 * NEAR_ORIGIN));
            }
        }
        self.tracking = tracking.filter(|_| size.is_none());
    }

    pub fn middle_cell(&self) -> Cell {
        moved(
            self.origin,
            self.grid_extent().map_or(self.centre, |extent| self.centre.clamp(DVec2::ZERO, extent - 1.0)),
        )
    }

    pub fn tracking(&self) -> Option<Tracking> {
        self.tracking
    }

    /// Turns this kind of tracking on, or off if it is already on. A grid has no need of it.
    pub fn track(&mut self, tracking: Tracking) {
        self.tracking = Some(tracking).filter(|_| self.size.is_none() && self.tracking != Some(tracking));
    }

    pub fn shows(&self, cell: Cell) -> bool {
        self.area.contains(self.area.position_of(self.corner_of(cell) + self.scale() / 2.0))
    }

    /// Returns the part of the board to picture, at the finest level whose texels cover a pixel each. It reaches `margin`
    /// cells past the rim, for the neighbours of cells whose fates may be shown.
    pub fn viewport(&self, topology: Topology, margin: u32) -> Viewport {
        let level = self.scale().recip().log2().ceil() as u32;
        let margin = if level == 0 { margin } else { 1 };
        if topology.is_bounded() {
            return Viewport::covering(topology, self.cells_in_sight().grown(margin.into()).into(), level);
        }
        let cells = self.lattice.cells_covering(self.area.extent() / self.scale());
        let texels = (cells / f64::from(level).exp2()).ceil().as_uvec2() + 2 * (margin - 1);
        Viewport::around(self.middle_cell(), texels.to_array(), level)
    }

    /// Returns where to centre a grid too small for the live cells: a grid's middle, or on the plane the view's.
    pub fn focus(&self) -> Cell {
        self.size.map_or_else(|| self.middle_cell(), Size::centre)
    }

    /// Returns the cells that are in view, which may lie off the grid.
    pub fn cells_in_sight(&self) -> Region {
        let corner = self.area.pixel_at(self.area.rect.min);
        let at = |share: DVec2| self.cell_at(corner + share * self.area.extent());
        let cells = Region::between(at(DVec2::ZERO), at(DVec2::ONE)).union(Region::between(at(DVec2::X), at(DVec2::Y)));
        cells.grown((self.lattice != Lattice::Square).into())
    }

    pub fn place(&mut self, area: BoardArea) {
        self.zoom *= f64::from(area.pixels_per_point / self.area.pixels_per_point);
        self.area = area;
        self.settle();
    }

    /// Call once a frame. Fits a grid whose size has changed, and keeps up with a pattern that is tracked.
    pub fn follow(&mut self, board: Status, lattice: Lattice) {
        if std::mem::replace(&mut self.lattice, lattice) != lattice {
            self.settle();
        }
        match (self.size, board.topology.size()) {
            // The cells stay where they are on screen, though the grid's centre is now the origin.
            (Some(old), None) if old == board.size => {
                (self.size, self.home) = (None, None);
                self.place_centre(Cell::default(), self.centre - between(Cell::default(), old.centre()));
            }
            (old, new) if old != new => self.frame(new, None),
            _ => {}
        }
        let Some(live) = board.live.filter(|_| !board.is_stale) else {
            return;
        };
        self.live = live;
        let middle = between(live.first, live.last) / 2.0 + 0.5;
        let fitting = self.zoom_that_fits(self.live_extent());
        if self.tracking == Some(Tracking::Fit) && !(fitting * SHARE_WHEN_KEPT / 2.0..=fitting).contains(&self.scale())
        {
            self.zoom = fitting * SHARE_WHEN_KEPT;
        }
        if self.tracking.is_some() {
            let wobble = (self.centre - between(self.origin, live.first) - middle)
                .clamp(DVec2::splat(-WOBBLE), DVec2::splat(WOBBLE));
            self.place_centre(live.first, middle + wobble);
        }
    }

    /// Fits a grid, and returns whether it could. For the plane, the editor has to find the live cells first.
    pub fn fit(&mut self) -> bool {
        self.size.inspect(|&size| self.show(Some(size), self.home)).is_some()
    }

    /// Shows a board that has just been put up: a whole grid if its cells are then large enough, or else the live cells.
    pub fn show_new_board(&mut self, topology: Topology, live: Option<Region>) {
        self.show(topology.size(), None);
        if !topology.is_bounded() || self.scale() < 2.0 {
            self.frame(topology.size(), live);
        }
    }

    /// Shows new cells, unless the board is a grid, which was showing already.
    pub fn show_new_cells(&mut self, cells: Region) {
        if self.size.is_none() {
            self.frame(None, Some(cells));
        }
    }

    /// Fits some cells, or else the whole grid. A size of `None` is the plane.
    pub fn show(&mut self, size: Option<Size>, cells: Option<Region>) {
        let cells = cells.or(size.map(Region::of)).unwrap_or_default();
        self.size = size;
        self.framed = Some(cells);
        self.close_up = None;
        self.live = cells;
        self.tracking.take_if(|_| size.is_some());
        self.settle();
    }

    /// Fits a grid with a ring of cells round it, so that the copies across a seam can be counted.
    pub fn show_with_ring(&mut self, size: Size, ring: i64) {
        self.home = Some(Region::of(size).grown(ring));
        self.show(Some(size), self.home);
    }

    /// Fits only these cells wherever fitting the rest would make them too small, or with `None` stops doing so.
    /// It has no effect once the player has moved the view.
    pub fn close_in_on(&mut self, cells: Option<Region>) {
        self.close_up = cells;
        self.settle();
    }

    /// Like [`View::show`], with some room around the cells.
    pub fn frame(&mut self, size: Option<Size>, cells: Option<Region>) {
        let with_room = |cells: Region| {
            let roomy = cells.grown(PATTERN_MARGIN.max(between(cells.first, cells.last).max_element() as i64 / 24));
            size.and_then(|size| roomy.intersection(Region::of(size))).unwrap_or(roomy)
        };
        self.show(size, cells.or(size.is_none().then(default)).map(with_room));
    }

    /// Keeps the point that is under `anchor` there, unless a pattern is being followed.
    pub fn zoom_at(&mut self, factor: f64, anchor: DVec2) {
        self.tracking.take_if(|tracking| *tracking == Tracking::Fit);
        let offset = anchor - self.area.middle();
        let held = self.centre + self.step_for(offset);
        self.zoom = self.allowed(self.zoom * factor);
        self.place_centre(self.origin, held - self.step_for(offset));
    }

    pub fn set_cell_size(&mut self, points: f64) {
        self.zoom_at(self.area.pixels(points) / self.zoom, self.area.middle());
    }

    pub fn pan(&mut self, pixels: DVec2) {
        self.tracking = None;
        self.place_centre(self.origin, self.centre - self.step_for(pixels));
    }

    pub fn centre_on(&mut self, cell: Cell) {
        self.tracking = None;
        self.place_centre(cell, DVec2::splat(0.5));
    }

    /// Pans as little as brings a cell into sight, or if it is far away, goes right to it.
    pub fn reveal(&mut self, cell: Cell) {
        let reach = (self.area.extent() / 2.0 / self.scale() - 0.5).max(DVec2::ZERO);
        let offset = self.lattice.project(self.centre - between(self.origin, cell) - 0.5);
        if offset.abs().cmpgt(2.0 * reach + 2.0).any() && self.size.is_none() {
            self.centre_on(cell);
        } else if offset.abs().cmpgt(reach).any() {
            self.tracking = None;
            self.place_centre(cell, self.lattice.unproject(offset.clamp(-reach, reach)) + 0.5);
        }
    }

    /// Puts the point that is `offset` from a cell in the middle.
    fn place_centre(&mut self, cell: Cell, offset: DVec2) {
        self.origin = cell;
        self.centre = offset;
        self.framed = None;
        self.settle();
    }

    fn settle(&mut self) {
        if let Some(whole) = self.framed {
            let is_tiny =
                self.zoom_that_fits(between(whole.first, whole.last) + 1.0) < self.area.pixels(SMALLEST_FOR_FINGERS);
            let Region { first, last } = self.close_up.filter(|_| is_tiny).unwrap_or(whole);
            self.origin = first;
            self.centre = (between(first, last) + 1.0) / 2.0;
            self.zoom = self.zoom_that_fits(between(first, last) + 1.0);
        }
        self.zoom = self.allowed(self.zoom);
        if let Some(extent) = self.grid_extent() {
            let beyond = (self.area.extent() / 2.0 - self.area.pixels(KEPT_IN_SIGHT)).max(DVec2::ZERO) / self.scale();
            let beyond = beyond / DVec2::new(1.0, self.lattice.row_step().y);
            self.centre = (self.centre + between(default(), self.origin)).clamp(-beyond, extent + beyond);
            self.origin = default();
        } else if self.centre.abs().max_element() > NEAR_ORIGIN {
            self.origin = moved(self.origin, self.centre);
            self.centre = self.centre - self.centre.floor();
        }
    }

    fn zoom_that_fits(&self, cells: DVec2) -> f64 {
        let room = (self.area.extent() - 2.0 * self.area.pixels(FIT_MARGIN)).max(DVec2::splat(16.0));
        let largest = self.area.pixels(LARGEST_FITTED_CELL).max(room.min_element() * LARGEST_FITTED_SHARE);
        // Hexagons and triangles stick out of their columns and rows.
        let overhang = if self.lattice == Lattice::Square { 0.0 } else { 1.5 };
        let zoom = (room / (self.lattice.extent_of(cells) + overhang)).min_element().min(largest);
        if zoom < WHOLE_PIXELS_FROM { zoom } else { zoom.floor() }
    }

    /// Returns the lowest zoom that is allowed. On the plane, a pattern that shrinks does not drag the view in.
    fn least_zoom(&self) -> f64 {
        let from_live_cells = between(self.origin, self.live.first) - self.centre;
        let on_plane = || {
            (self.zoom_that_fits(self.live_extent() + from_live_cells.abs()).min(1.0) / ROOM_TO_ZOOM_OUT)
                .max(self.zoom_that_fits(DVec2::splat(4.0 * REACH.last.x as f64)))
                .min(self.zoom)
        };
        self.grid_extent().map_or_else(on_plane, |extent| (self.zoom_that_fits(extent) / 2.0).min(1.0))
    }

    fn allowed(&self, zoom: f64) -> f64 {
        zoom.max(self.least_zoom()).min(self.area.pixels(LARGEST_CELL))
    }

    fn grid_extent(&self) -> Option<DVec2> {
        self.size.map(|size| DVec2::new(size.width().into(), size.height().into()))
    }

    fn live_extent(&self) -> DVec2 {
        between(self.live.first, self.live.last) + PATTERN_MARGIN as f64
    }
}
