//! Sets up the camera, and draws the board as one texture on one quad. A second quad shows a tweak's later generation.

mod material;
mod transitions;

use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use bevy::{asset::RenderAssetUsages, camera::ScalingMode, ecs::system::SystemParam};
use bevy::{prelude::*, sprite_render::Material2dPlugin};
use bevy_egui::PrimaryEguiContext;
use vivarium_core::{Picture, Viewport};

use crate::editing::{EditConstraints, Tweak};
use crate::model::{Redraw, Stage};
use crate::simulation::{Board, Pace, View};
use crate::{saved::Saved, settings::Settings, ui::StateStyles};
use transitions::Transitions;

pub(crate) use material::{BoardMaterial, Look};

/// From this many pixels a cell, a copy of the picture is kept so that overlays can read it.
const READABLE_FROM: f64 = 2.0;
/// From this many pixels a cell, cells are large enough to be seen growing.
const ANIMATED_FROM: f64 = 5.0;
const ATLAS: Handle<Image> = bevy::asset::uuid_handle!("0b8f3a64-71c2-4d5e-a9b3-6e4c2d1f8a07");

pub(super) fn plugin(app: &mut App) {
    material::load_shader(app);
    app.add_plugins(Material2dPlugin::<BoardMaterial>::default());
    app.init_resource::<VisiblePicture>().init_resource::<StateStyles>();
    app.add_systems(Startup, spawn_board);
    app.add_systems(Update, (style_states, draw_board, draw_rerun).chain().in_set(Stage::Draw));
}

/// The picture that is on screen, while that is close enough to show single cells.
#[derive(Resource, Default)]
pub(crate) struct VisiblePicture(Option<Picture>);

impl VisiblePicture {
    pub fn picture(&self) -> Option<&Picture> {
        self.0.as_ref()
    }
}

/// A quad that fills the window, with the viewport of its picture. Its shader works in pixels.
#[derive(Component, Default)]
struct Quad(Option<Viewport>);

/// Marks the quad that is drawn over the board's.
#[derive(Component)]
struct Over;

fn spawn_board(
    mut commands: Commands,
    mut meshes: ResMut<Assets<Mesh>>,
    mut images: ResMut<Assets<Image>>,
    mut materials: ResMut<Assets<BoardMaterial>>,
) {
    let scaling_mode = ScalingMode::Fixed { width: 1.0, height: 1.0 };
    let projection = Projection::from(OrthographicProjection { scaling_mode, ..OrthographicProjection::default_2d() });
    commands.spawn((Camera2d, projection, Msaa::Off, PrimaryEguiContext));
    let mut quad = |is_over| {
        let [cells, states, transitions] = [(); 3].map(|()| images.add(blank_texture()));
        let material =
            BoardMaterial { look: default(), anchor: default(), cells, states, atlas: ATLAS, transitions, is_over };
        (Quad::default(), Mesh2d(meshes.add(Rectangle::default())), MeshMaterial2d(materials.add(material)))
    };
    commands.spawn(quad(false));
    commands.spawn((quad(true), Over, Transform::from_xyz(0.0, 0.0, 1.0), Visibility::Hidden));
}

fn style_states(
    (board, settings): (Res<Board>, Res<Saved<Settings>>),
    (mut styles, mut images): (ResMut<StateStyles>, ResMut<Assets<Image>>),
) -> Result {
    if !styles.are_for(board.rule(), settings.theme) {
        *styles = StateStyles::new(board.rule(), settings.theme);
        let ([width, height], pixels) = styles.atlas();
        images.insert(&ATLAS, texture([width as u32, height as u32], pixels.into(), TextureFormat::Rgba8UnormSrgb))?;
    }
    Ok(())
}

/// What it takes to put a picture on a quad.
#[derive(SystemParam)]
struct Painter<'w> {
    view: Res<'w, View>,
    constraints: Res<'w, EditConstraints>,
    settings: Res<'w, Saved<Settings>>,
    materials: ResMut<'w, Assets<BoardMaterial>>,
    images: ResMut<'w, Assets<Image>>,
    redraw: Redraw<'w>,
}

impl Painter<'_> {
    /// Draws a board. Until a new picture comes, the last one is drawn in its right place under the moved view.
    fn draw(&mut self, board: &Board, picture: Option<Picture>, quad: &mut Quad, material: &Handle<BoardMaterial>) {
        let Some(mut material) = self.materials.get_mut(material) else { return };
        let images = match picture {
            Some(Picture { viewport, texels, states }) => {
                quad.0 = Some(viewport);
                let image =
                    |bytes| texture([viewport.columns.count, viewport.rows.count], bytes, TextureFormat::R8Unorm);
                Some([image(texels), if states.is_empty() { blank_texture() } else { image(states) }])
            }
            // A picture of a grid of another size has no right place.
            None => quad.0.take_if(|it| !it.suits(board.status().topology)).map(|_| [blank_texture(), blank_texture()]),
        };
        let (mut look, anchor) =
            Look::new(&self.view, board, quad.0.unwrap_or_default(), &self.settings, &self.constraints);
        look.is_over = material.is_over.into();
        if images.is_some() || look != material.look || anchor != material.anchor {
            (material.look, material.anchor) = (look, anchor);
            self.redraw.request();
        }
        for (image, handle) in images.into_iter().flatten().zip([&material.cells, &material.states]) {
            self.images.get_mut(handle).into_iter().zip([image]).for_each(|(mut slot, image)| *slot = image);
        }
    }

    fn draw_transitions(&mut self, transitions: &Transitions, quad: &Quad, material: &Handle<BoardMaterial>) {
        let image = quad.0.filter(|_| !transitions.is_empty()).map_or_else(
            blank_texture,
            |Viewport { columns, rows, .. }| {
                texture([columns.count, rows.count], transitions.bytes(), TextureFormat::Rg8Unorm)
            },
        );
        // A material takes up a new texture only if it counts as changed itself.
        let handle = self.materials.get_mut(material).map(|material| material.into_inner().transitions.clone());
        handle
            .and_then(|it| self.images.get_mut(&it))
            .into_iter()
            .zip([image])
            .for_each(|(mut slot, image)| *slot = image);
        self.redraw.request();
    }
}

fn draw_board(
    (mut board, mut visible): (ResMut<Board>, ResMut<VisiblePicture>),
    quad: Single<(&mut Quad, &MeshMaterial2d<BoardMaterial>), Without<Over>>,
    (pace, time, mut transitions): (Res<Pace>, Res<Time<Real>>, Local<Transitions>),
    mut painter: Painter,
) {
    let picture = board.take_picture().map(|picture| match &painter.constraints.backdrop {
        Some(backdrop) => Picture::of(backdrop, picture.viewport),
        None => picture,
    });
    let (was_at_rest, is_animated) =
        (transitions.is_empty(), painter.view.scale() >= ANIMATED_FROM && !painter.settings.reduced_motion);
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
    let (mut quad, material) = quad.into_inner();
    painter.draw(&board, picture, &mut quad, material);
    if !(was_at_rest && transitions.is_empty()) {
        painter.draw_transitions(&transitions, &quad, material);
    }
}

fn draw_rerun(
    mut tweak: ResMut<Tweak>,
    quad: Single<(&mut Quad, &MeshMaterial2d<BoardMaterial>, &mut Visibility), With<Over>>,
    mut painter: Painter,
) {
    let (mut quad, material, mut visibility) = quad.into_inner();
    match tweak.board_mut() {
        Some(board) => {
            // The generations on the way would only flicker.
            let picture = if board.is_running() { None } else { board.take_picture() };
            painter.draw(board, picture, &mut quad, material);
        }
        None => quad.0 = None,
    }
    let is_changed = visibility.set_if_neq(if quad.0.is_some() { Visibility::Inherited } else { Visibility::Hidden });
    painter.redraw.request_if(is_changed);
}

fn blank_texture() -> Image {
    texture([1, 1], vec![0], TextureFormat::R8Unorm)
}

fn texture([width, height]: [u32; 2], texels: Vec<u8>, format: TextureFormat) -> Image {
    let size = Extent3d { width, height, depth_or_array_layers: 1 };
    Image::new(size, TextureDimension::D2, texels, format, RenderAssetUsages::RENDER_WORLD)
}
