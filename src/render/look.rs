//! The uniforms of the board's shader.

use bevy::prelude::*;
use bevy_egui::egui::{Color32, Rgba};
use bytemuck::{Pod, Zeroable};
use vivarium_core::{Cell, Join, Point, Viewport};

use crate::simulation::{Board, View};
use crate::{editing::EditConstraints, settings::Settings};

/// The shader is given this, or just over, for the plane's anchor. A multiple of ten keeps the firmer lines in place.
const PLANE_ANCHOR: i32 = 10_000_000;

/// Matches the struct of the same name in `board.wgsl`, field for field.
#[derive(Clone, Copy, Default, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Look {
    surround: Vec4,
    dead: Vec4,
    line: Vec4,
    border: Vec4,
    alive: Vec4,
    newborn: Vec4,
    old: Vec4,
    trail: Vec4,
    /// Positions are measured from a cell in view, since `f32` cannot hold a far corner's pixel exactly.
    pub anchor_pixel: Vec2,
    pub anchor_cell: IVec2,
    size: IVec2,
    pub texel_start: IVec2,
    pub texel_total: IVec2,
    pub scale: f32,
    pixels_per_point: f32,
    copy_strength: f32,
    pub level: u32,
    /// This and the next are one of the shader's joins, and the cells that it shifts by.
    join: u32,
    shift: i32,
    pub unbounded: u32,
    grid_lines: u32,
    ages: u32,
    lattice: u32,
    has_states: u32,
    pub(super) is_over: u32,
    /// Fills the struct to a multiple of 16 bytes.
    padding: UVec2,
}

impl Look {
    /// Builds the uniforms, and also returns the cell that they are anchored to.
    pub(super) fn new(
        view: &View,
        board: &Board,
        pictured: Viewport,
        settings: &Settings,
        constraints: &EditConstraints,
    ) -> (Self, Cell) {
        let (status, has_states) = (board.status(), board.rule().states() > 2);
        let (join, shift) = match status.topology.join() {
            Join::Wrapped => (1, 0),
            Join::ShiftedAcross(by) => (1, by),
            Join::ShiftedDown(by) => (2, by),
            Join::TwistedAcross(is_shifted) => (3, -i32::from(is_shifted)),
            Join::TwistedDown(is_shifted) => (4, -i32::from(is_shifted)),
            Join::CrossSurface => (5, 0),
            Join::Sphere => (6, 0),
            _ => (0, 0),
        };
        let colours = &settings.theme.palette().board;
        let linear = |colour: Color32| Vec4::from_array(Rgba::from(colour).to_array());
        let pair = |x: u32, y: u32| UVec2::new(x, y).as_ivec2();
        let anchor = view.middle_cell();
        let look = Self {
            surround: linear(colours.surround),
            dead: linear(colours.dead),
            line: linear(colours.line),
            border: linear(colours.border),
            alive: linear(colours.alive),
            newborn: linear(colours.newborn),
            old: linear(colours.old),
            trail: linear(colours.trail),
            anchor_pixel: view.corner_of(anchor).as_vec2(),
            anchor_cell: IVec2::new(anchor.x as i32, anchor.y as i32),
            size: pair(status.size.width(), status.size.height()),
            texel_start: pair(pictured.columns.start, pictured.rows.start),
            texel_total: pair(pictured.columns.total, pictured.rows.total).max(IVec2::ONE),
            scale: view.scale() as f32,
            pixels_per_point: view.area().pixels_per_point,
            copy_strength: if constraints.magnified { 0.42 } else { 0.24 },
            level: pictured.level,
            join,
            shift,
            unbounded: (!status.topology.is_bounded()).into(),
            grid_lines: (settings.grid_lines || constraints.magnified).into(),
            ages: (settings.ages && !constraints.magnified && !has_states).into(),
            lattice: view.lattice() as u32,
            has_states: has_states.into(),
            is_over: 0,
            padding: UVec2::ZERO,
        };
        if !status.topology.is_bounded() { look.on_plane(view, pictured) } else { (look, anchor) }
    }

    /// Adapts the uniforms to the plane. It is too wide for the shader's numbers, so texels count from one in view.
    fn on_plane(self, view: &View, pictured: Viewport) -> (Self, Cell) {
        let middle = view.middle_cell();
        let Point { x: left, y: top } = pictured.corner.unwrap_or_default();
        let [(x, column), (y, row)] = [(middle.x, left), (middle.y, top)].map(|(middle, start)| {
            let index = (i128::from(middle) - start) >> pictured.level;
            (
                (start + (index << pictured.level)) as i64,
                index.clamp((-PLANE_ANCHOR).into(), PLANE_ANCHOR.into()) as i32,
            )
        });
        let anchor = Cell::new(x, y);
        let anchor_cell = IVec2::new(x.rem_euclid(10) as i32, y.rem_euclid(10) as i32) + PLANE_ANCHOR;
        let anchor_pixel = view.corner_of(anchor).as_vec2();
        let scale = (view.scale() * f64::from(pictured.level).exp2()) as f32;
        (Self { anchor_pixel, anchor_cell, texel_start: anchor_cell - IVec2::new(column, row), scale, ..self }, anchor)
    }
}
