//! Puts text that runs from right to left in its reading order.
//!
//! egui shapes each such word properly, but then sets the words down from left to right. This moves the glyphs that
//! are about to be drawn, so widgets, fields and screen readers all keep the text in its own order.
//! Remove when egui lays out bidirectional text; 0.36 does not.

use std::sync::Arc;

use bevy_egui::egui::Galley;
use bevy_egui::egui::epaint::text::{Glyph, Row};
use unicode_bidi::{BidiClass, Level, ParagraphBidiInfo, bidi_class};

/// These face the other way in text that runs from right to left.
const MIRRORED: &str = "()[]{}<>«»";
const VERTICES_A_GLYPH: usize = 4;

pub(super) fn put_in_reading_order(galley: &mut Arc<Galley>) {
    if !galley.text().chars().any(is_shaped_backwards) {
        return;
    }
    // The game's own sentences run from left to right, even if they start or end with such a name.
    let has_direction = |class: &BidiClass| matches!(class, BidiClass::L | BidiClass::R | BidiClass::AL);
    let mut classes = galley.text().chars().map(bidi_class).filter(has_direction);
    let ends = [classes.next(), classes.next_back()];
    let base = if ends.contains(&Some(BidiClass::L)) { Level::ltr() } else { Level::rtl() };
    let pixels_per_point = galley.pixels_per_point;
    for placed in &mut Arc::make_mut(galley).rows {
        reorder(Arc::make_mut(&mut placed.row), base, pixels_per_point);
    }
}

/// Returns whether a character is in a script such as Hebrew or Arabic, whose digits egui reverses too.
fn is_shaped_backwards(letter: char) -> bool {
    matches!(u32::from(letter), 0x590..=0x8FF | 0xFB1D..=0xFDFF | 0xFE70..=0xFEFC)
}

/// Returns the glyphs that show or take up room, in the order of their text, each with its distance along the row.
fn in_text_order(glyphs: &[Glyph]) -> Vec<(Glyph, f32)> {
    let (mut placed, mut along) = (Vec::new(), 0.0);
    for glyph in glyphs.iter().filter(|glyph| glyph.advance_width != 0.0 || !glyph.uv_rect.is_nothing()) {
        placed.push((*glyph, along));
        along += glyph.advance_width;
    }
    for word in placed.chunk_by_mut(|(a, _), (b, _)| is_shaped_backwards(a.chr) && is_shaped_backwards(b.chr)) {
        word.reverse();
    }
    placed
}

fn reorder(row: &mut Row, base: Level, pixels_per_point: f32) {
    let glyphs = in_text_order(&row.glyphs);
    // A row is one paragraph, whatever separators it has.
    let plain = |letter: char| if letter.is_control() || letter.is_whitespace() { ' ' } else { letter };
    let text = String::from_iter(glyphs.iter().map(|(glyph, _)| plain(glyph.chr)));
    if text.is_empty() {
        return;
    }
    let levels = ParagraphBidiInfo::new(&text, Some(base)).reordered_levels_per_char(0..text.len());
    let to_pixel = |points: f32| (points * pixels_per_point).round() / pixels_per_point;
    let mut along = 0.0;
    for index in ParagraphBidiInfo::reorder_visual(&levels) {
        let (glyph, before) = glyphs[index];
        let is_mirrored = levels[index].is_rtl() && MIRRORED.contains(glyph.chr);
        let count = if glyph.uv_rect.is_nothing() { 0 } else { VERTICES_A_GLYPH };
        for vertex in row.visuals.mesh.vertices.iter_mut().skip(glyph.first_vertex as usize).take(count) {
            if is_mirrored {
                vertex.pos.x = to_pixel(glyph.pos.x + glyph.max_x()) - vertex.pos.x;
            }
            vertex.pos.x += to_pixel(along - before);
        }
        along += glyph.advance_width;
    }
    row.visuals.mesh_bounds = row.visuals.mesh.calc_bounds();
}
