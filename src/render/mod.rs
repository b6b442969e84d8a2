//! Draws the window: the board as one texture under one shader, a tweak's later generation over it, and then egui.
//!
//! It calls wgpu directly, because Bevy's renderer would double the browser's download and the time to start.

mod board_pass;
mod gpu;
mod layer;
mod look;
mod transitions;

use bevy::camera::RenderTargetInfo;
use bevy::{ecs::system::SystemParam, prelude::*, window::PrimaryWindow};
use bevy_egui::{EguiPreUpdateSet, PrimaryEguiContext};
use vivarium_core::Picture;
use wgpu::TextureFormat;

use crate::editing::{EditConstraints, Tweak};
use crate::model::{Redraw, Stage};
use crate::simulation::{Board, Pace, View};
use crate::{saved::Saved, settings::Settings, ui::StateStyles};
use look::Look;
use transitions::Transitions;

pub(crate) use layer::{Layer, Layers, Texels};

/// From this many pixels a cell, a copy of the picture is kept so that overlays can read it.
const READABLE_FROM: f64 = 2.0;
/// From this many pixels a cell, cells are large enough to be seen growing.
const ANIMATED_FROM: f64 = 5.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<VisiblePicture>().init_resource::<StateStyles>().init_resource::<Layers>();
    app.add_systems(Startup, spawn_camera);
    app.add_systems(PreUpdate, fit_camera_to_window.before(EguiPreUpdateSet::InitContexts));
    app.add_systems(Update, (style_states, draw_board, draw_rerun).chain().in_set(Stage::Draw));
    app.add_plugins(gpu::plugin);
}

/// The picture that is on screen, while that is close enough to show single cells.
#[derive(Resource, Default)]
pub(crate) struct VisiblePicture(Option<Picture>);

impl VisiblePicture {
    pub fn picture(&self) -> Option<&Picture> {
        self.0.as_ref()
    }
}

fn spawn_camera(mut commands: Commands) {
    commands.spawn((Camera::default(), PrimaryEguiContext));
}

/// egui takes its size and scale from a camera.
fn fit_camera_to_window(window: Single<&Window, With<PrimaryWindow>>, mut camera: Single<&mut Camera>) {
    camera.computed.target_info =
        Some(RenderTargetInfo { physical_size: window.physical_size(), scale_factor: window.scale_factor() });
}

fn style_states(
    (board, settings): (Res<Board>, Res<Saved<Settings>>),
    (mut styles, mut layers): (ResMut<StateStyles>, ResMut<Layers>),
) {
    if !styles.are_for(board.rule(), settings.theme) {
        *styles = StateStyles::new(board.rule(), settings.theme);
        let (size, pixels) = styles.atlas();
        layers.atlas = Texels::new(size.map(|side| side as u32).into(), pixels.into(), TextureFormat::Rgba8UnormSrgb);
    }
}

/// What it takes to put a picture on a layer.
#[derive(SystemParam)]
struct Painter<'w> {
    view: Res<'w, View>,
    constraints: Res<'w, EditConstraints>,
    settings: Res<'w, Saved<Settings>>,
    redraw: Redraw<'w>,
}

impl Painter<'_> {
    /// Draws a board. Until a new picture comes, the last one is drawn in its right place under the moved view.
    fn draw(&mut self, board: &Board, picture: Option<Picture>, layer: &mut Layer, is_over: bool) {
        if let Some(Picture { viewport, texels, states }) = picture {
            layer.pictured = Some(viewport);
            [layer.cells, layer.states] = [texels, states].map(|it| Texels::of(viewport, it, TextureFormat::R8Unorm));
            self.redraw.request();
        } else if layer.pictured.take_if(|it| !it.suits(board.status().topology)).is_some() {
            // A picture of a grid of another size has no right place.
            [layer.cells, layer.states] = default();
        }
        let (mut look, anchor) =
            Look::new(&self.view, board, layer.pictured.unwrap_or_default(), &self.settings, &self.constraints);
        look.is_over = is_over.into();
        self.redraw.request_if(look != layer.look || anchor != layer.anchor);
        (layer.look, layer.anchor) = (look, anchor);
    }
}

fn draw_board(
    (mut board, mut visible, mut layers): (ResMut<Board>, ResMut<VisiblePicture>, ResMut<Layers>),
    (pace, time, mut transitions): (Res<Pace>, Res<Time<Real>>, Local<Transitions>),
    mut painter: Painter,
) {
    let picture = board.take_picture().map(|picture| match &painter.constraints.backdrop {
        Some(backdrop) => Picture::of(backdrop, picture.viewport),
        None => picture,
    });
    let was_at_rest = transitions.is_empty();
    let is_animated = painter.view.scale() >= ANIMATED_FROM && !painter.settings.reduced_motion;
    let length = transitions::length_at(board.is_in_run().then(|| pace.speed())).filter(|_| is_animated);
    transitions.advance(length.map_or(1.0, |length| time.delta().div_duration_f32(length)));
    if let Some(picture) = &picture {
        match visible.0.as_ref().filter(|_| length.is_some()) {
            Some(before) => transitions.begin(before, picture),
            None => transitions.clear(),
        }
        // A small picture is kept too, since zooming in on it may not bring another.
        let is_readable = painter.view.scale() >= READABLE_FROM || picture.texels.len() <= 1 << 20;
        visible.0 = (picture.viewport.level == 0 && is_readable).then(|| picture.clone());
    }
    let layer = &mut layers.board;
    painter.draw(&board, picture, layer, false);
    if !(was_at_rest && transitions.is_empty()) {
        let viewport = layer.pictured.filter(|_| !transitions.is_empty());
        layer.transitions =
            viewport.map_or_else(default, |it| Texels::of(it, transitions.bytes(), TextureFormat::Rg8Unorm));
        painter.redraw.request();
    }
}

fn draw_rerun(mut tweak: ResMut<Tweak>, mut layers: ResMut<Layers>, mut painter: Painter) {
    let Some(board) = tweak.board_mut() else {
        return painter.redraw.request_if(layers.rerun.take().is_some());
    };
    // The generations on the way would only flicker.
    let picture = if board.is_running() { None } else { board.take_picture() };
    painter.draw(board, picture, layers.rerun.get_or_insert_default(), true);
}
