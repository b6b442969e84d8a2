//! How each state of a rule looks. A state has a size and a symbol as well as a colour, so none relies on colour alone.

use bevy::prelude::Resource;
use bevy_egui::egui::{
    Color32, ColorImage, Id, Painter, Rect, TextureHandle, TextureOptions, epaint::RectShape, pos2, vec2,
};
use vivarium_core::Icon;

use super::Palette;
use crate::prelude::*;

/// These two are also in `board.wgsl`.
const TILE_SIDE: usize = 32;
const TILES_ACROSS: usize = 16;
const WIDTH: usize = TILE_SIDE * TILES_ACROSS;

#[derive(Resource, Default)]
pub(crate) struct StateStyles {
    made_for: Option<(Automaton, Theme)>,
    /// Red, green, blue and alpha bytes. The first row has each state's colour, with its size as the alpha. Below that
    /// is each state's tile.
    atlas: Vec<u8>,
}

/// What is cut out of a state's tile.
#[derive(Clone, Copy)]
enum Symbol {
    None,
    Dot,
    Plus,
    Cross,
    Ring,
    Level,
    Upright,
    /// A dot in each of eight places around the middle, for the bits that are set.
    Dots(u8),
}

/// The sizes and symbols of the states from 1 on, for rules whose states are different things.
const USUAL: [(f32, Symbol); 8] = [
    (1.0, Symbol::None),
    (1.0, Symbol::Dot),
    (0.72, Symbol::None),
    (1.0, Symbol::Plus),
    (1.0, Symbol::Cross),
    (1.0, Symbol::Ring),
    (1.0, Symbol::Level),
    (1.0, Symbol::Upright),
];
/// The same for History, in which the states that are not alive are smaller.
const HISTORY: [(f32, Symbol); 6] = [
    (1.0, Symbol::None),
    (0.45, Symbol::None),
    (1.0, Symbol::Dot),
    (0.72, Symbol::Cross),
    (1.0, Symbol::Plus),
    (1.0, Symbol::Ring),
];

impl Symbol {
    /// Returns how far outside the symbol a point is. The tile runs from -1 to 1.
    fn distance(self, x: f32, y: f32) -> f32 {
        let bar = |along: f32, across: f32| (along.abs() - 0.5).max(across.abs() - 0.14);
        let cross = |a: f32, b: f32| bar(a, b).min(bar(b, a));
        match self {
            Self::None => f32::MAX,
            Self::Dot => x.hypot(y) - 0.32,
            Self::Plus => cross(x, y),
            Self::Cross => cross((x + y) * 0.75, (x - y) * 0.75),
            Self::Ring => (x.hypot(y) - 0.42).abs() - 0.12,
            Self::Level => bar(x, y),
            Self::Upright => bar(y, x),
            Self::Dots(bits) => {
                let places = [0_u8, 1, 2, 3, 5, 6, 7, 8].into_iter().zip(0..).filter(|(_, bit)| bits >> bit & 1 == 1);
                let from = |at: f32, index: u8| at - 0.46 * (f32::from(index) - 1.0);
                places.map(|(place, _)| from(x, place % 3).hypot(from(y, place / 3)) - 0.19).fold(f32::MAX, f32::min)
            }
        }
    }
}

fn shape_of(rule: &Automaton, state: u8) -> (f32, Symbol) {
    let (index, has_marks) = (usize::from(state) - 1, rule.unmarked().is_some());
    if rule.decays() && state > 1 {
        return (0.76 - 0.4 * f32::from(state - 2) / (rule.states() - 3).max(1) as f32, Symbol::None);
    }
    let listed = if has_marks { &HISTORY[..] } else { &USUAL };
    listed.get(index).copied().unwrap_or((if rule.is_live(state) { 1.0 } else { 0.72 }, Symbol::Dots(state)))
}

/// Returns the colour of a state that is not 0.
pub(crate) fn colour_of(rule: &Automaton, state: u8, palette: &Palette) -> Color32 {
    rule.colour(state).filter(|_| rule.states() > 2).map_or(palette.board.alive, |colour| palette.legible(colour))
}

fn pixel_of_icon(icon: &Icon, x: usize, y: usize, colour: Color32, palette: &Palette) -> [u8; 4] {
    let at = |along: usize| (2 * along + 1) * icon.side / (2 * TILE_SIDE);
    let [r, g, b, alpha] = icon.pixels[at(y) * icon.side + at(x)];
    let (shown, alpha) = match icon.is_tinted {
        true => (colour, (u16::from(alpha) * u16::from(r) / 255) as u8),
        false => (palette.legible([r, g, b]), alpha),
    };
    [shown.r(), shown.g(), shown.b(), alpha]
}

impl StateStyles {
    pub fn new(rule: &Automaton, theme: Theme) -> Self {
        let (palette, rows) = (theme.palette(), (rule.states() as usize).div_ceil(TILES_ACROSS));
        let mut pixels = vec![[0; 4]; WIDTH * (1 + rows * TILE_SIDE)];
        for state in (1..rule.states()).map(|state| state as u8) {
            let colour = colour_of(rule, state, palette);
            let icon = rule.icon(state);
            let (size, symbol) = shape_of(rule, state);
            let with_alpha = |alpha: f32| [colour.r(), colour.g(), colour.b(), (alpha.clamp(0.0, 1.0) * 255.0) as u8];
            pixels[usize::from(state)] = with_alpha(if icon.is_some() { 1.0 } else { size });
            let [left, top] = corner_of(state);
            for (x, y) in (0..TILE_SIDE).flat_map(|y| (0..TILE_SIDE).map(move |x| (x, y))) {
                let within = |at: usize| ((2 * at + 1) as f32 / TILE_SIDE as f32 - 1.0) / size;
                pixels[(top + y) * WIDTH + left + x] = match icon {
                    Some(icon) => pixel_of_icon(icon, x, y, colour, palette),
                    None => with_alpha(0.5 + symbol.distance(within(x), within(y)) * TILE_SIDE as f32 / 2.0),
                };
            }
        }
        Self { made_for: Some((rule.clone(), theme)), atlas: pixels.into_flattened() }
    }

    pub fn are_for(&self, rule: &Automaton, theme: Theme) -> bool {
        self.made_for.as_ref().is_some_and(|made_for| (&made_for.0, made_for.1) == (rule, theme))
    }

    /// Returns the width and height of the atlas, and its bytes.
    pub fn atlas(&self) -> ([usize; 2], &[u8]) {
        ([WIDTH, self.atlas.len() / 4 / WIDTH], &self.atlas)
    }

    /// Paints a state as it looks on the board.
    pub fn paint(&self, painter: &Painter, square: Rect, state: u8, palette: &Palette) {
        painter.rect_filled(square.expand(2.0), 5.0, palette.board.dead);
        let ([width, height], [left, top]) = (self.atlas().0, corner_of(state));
        if top < height && state > 0 {
            let size = f32::from(self.atlas[4 * usize::from(state) + 3]) / 255.0;
            let tile = Rect::from_min_size(pos2(left as f32, top as f32), egui::Vec2::splat(TILE_SIDE as f32));
            let tile = tile.scale_from_center(size * 0.92);
            let whole = vec2(width as f32, height as f32);
            let uv = Rect::from_min_max((tile.min.to_vec2() / whole).to_pos2(), (tile.max.to_vec2() / whole).to_pos2());
            let shape = RectShape::filled(square.scale_from_center(size), square.width() * size / 5.0, Color32::WHITE);
            painter.add(shape.with_texture(self.texture(painter.ctx()).id(), uv));
        }
    }

    /// Returns the atlas as a texture of egui's, which is made when it is first needed.
    fn texture(&self, ctx: &egui::Context) -> TextureHandle {
        let id = Id::new("state atlas");
        let kept = ctx.data(|data| data.get_temp::<(Option<(Automaton, Theme)>, TextureHandle)>(id));
        kept.filter(|(made_for, _)| *made_for == self.made_for).map(|(_, texture)| texture).unwrap_or_else(|| {
            let image = ColorImage::from_rgba_unmultiplied(self.atlas().0, &self.atlas);
            let texture = ctx.load_texture("states", image, TextureOptions::LINEAR);
            ctx.data_mut(|data| data.insert_temp(id, (self.made_for.clone(), texture.clone())));
            texture
        })
    }
}

/// Returns the column and row in the atlas of a state's tile.
fn corner_of(state: u8) -> [usize; 2] {
    [usize::from(state) % TILES_ACROSS * TILE_SIDE, 1 + usize::from(state) / TILES_ACROSS * TILE_SIDE]
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn no_two_states_differ_by_colour_alone() {
        let wide = "@RULE Wide\n@TABLE\nn_states:256\nneighborhood:oneDimensional\nsymmetries:none\n1,0,0,2";
        let named =
            ["WireWorld", "LifeSuper", "LifeInvestigator", "Langtons-Loops", "Langtons-Ant", "345/2/48", "Hutton32"];
        for rule in named.map(str::parse).into_iter().chain([Automaton::from_rule_file(wide.as_bytes())]).flatten() {
            let styles = StateStyles::new(&rule, Theme::Dark);
            let alphas = |state: u8| {
                let [left, top] = corner_of(state);
                let tile = (0..TILE_SIDE.pow(2)).map(|at| (top + at / TILE_SIDE) * WIDTH + left + at % TILE_SIDE);
                Vec::from_iter(tile.chain([state.into()]).map(|at| styles.atlas[4 * at + 3]))
            };
            let shapes: HashSet<_> = (1..rule.states()).map(|state| alphas(state as u8)).collect();
            assert_eq!(shapes.len() as u32, rule.states() - 1, "{rule}");
        }
    }
}
