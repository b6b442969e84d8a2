//! The typeface, and the fonts that are loaded when a name or a comment has letters that it lacks.

use std::{collections::HashSet, io, sync::Arc};

use bevy::prelude::*;
use bevy_egui::egui::{FontData, FontDefinitions, FontFamily, Galley, Shape};
use bevy_egui::{EguiContext, EguiFullOutput, EguiPostUpdateSet, end_pass_system};

use super::{direction, icons, text};
use crate::platform::{self, Font, Pending};
use crate::prelude::*;

const TYPEFACE: Font<'static> = Font { file: vivarium_assets::REGULAR_FONT, index: 0 };

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Fallbacks>().add_systems(Update, install_fonts);
    let once_laid_out = (read_drawn_text, load_fonts).chain().after(end_pass_system);
    app.add_systems(PostUpdate, once_laid_out.in_set(EguiPostUpdateSet::EndPass));
}

type Search = Pending<io::Result<Option<Font<'static>>>>;

#[derive(Resource, Default)]
pub(crate) struct Fallbacks {
    fonts: Vec<Font<'static>>,
    /// The letters that have been drawn, each of which is looked for only once.
    seen: HashSet<char>,
    missing: Vec<char>,
    /// The search that is under way, with how many of the missing letters it is for.
    search: Option<(usize, Search)>,
}

impl Fallbacks {
    #[cfg(any(unix, windows))]
    pub fn is_busy(&self) -> bool {
        !self.missing.is_empty()
    }

    fn note(&mut self, text: &str) {
        for letter in text.chars().filter(|&letter| may_need_a_font(letter)) {
            if self.seen.insert(letter) && !TYPEFACE.has(letter) && !self.fonts.iter().any(|font| font.has(letter)) {
                self.missing.push(letter);
            }
        }
    }

    fn definitions(&self) -> FontDefinitions {
        let mut fonts = FontDefinitions::empty();
        let files = [("regular", TYPEFACE.file), ("strong", vivarium_assets::STRONG_FONT), ("icons", &icons::FONT)];
        fonts.font_data.extend(files.map(|(name, bytes)| (name.into(), FontData::from_static(bytes).into())));
        let families = [
            (FontFamily::Proportional, "regular"),
            (FontFamily::Monospace, "regular"),
            (text::strong_family(), "strong"),
        ];
        fonts.families.extend(families.map(|(family, name)| (family, vec![name.into(), "icons".into()])));
        for (number, &Font { file, index }) in self.fonts.iter().enumerate() {
            let name = format!("fallback {number}");
            fonts.families.values_mut().for_each(|names| names.push(name.clone()));
            fonts.font_data.insert(name, FontData { index, ..FontData::from_static(file) }.into());
        }
        fonts
    }
}

/// Spaces, icons and invisible marks do not. Nor does an accent, which egui takes from its letter's font.
fn may_need_a_font(letter: char) -> bool {
    let is_mark = matches!(u32::from(letter), 0x300..=0x36F | 0x200B..=0x200F | 0x202A..=0x202E | 0x2060..=0x206F);
    let is_special = matches!(u32::from(letter), 0xE000..=0xF8FF | 0xFE00..=0xFE0F | 0xFEFF);
    !(letter.is_ascii() || letter.is_whitespace() || letter.is_control() || is_mark || is_special)
}

fn install_fonts(mut context: Single<&mut EguiContext, Added<EguiContext>>, fallbacks: Res<Fallbacks>) {
    context.get_mut().set_fonts(fallbacks.definitions());
}

fn read_drawn_text(mut output: Single<&mut EguiFullOutput>, mut fallbacks: ResMut<Fallbacks>) {
    for clipped in output.0.iter_mut().flat_map(|output| &mut output.shapes) {
        visit_texts(&mut clipped.shape, &mut |galley| {
            fallbacks.note(galley.text());
            direction::put_in_reading_order(galley);
        });
    }
}

/// Visits each text that is not plain ASCII. Most are, so this is cheap enough for every frame.
fn visit_texts(shape: &mut Shape, visit: &mut dyn FnMut(&mut Arc<Galley>)) {
    match shape {
        Shape::Vec(shapes) => shapes.iter_mut().for_each(|shape| visit_texts(shape, visit)),
        Shape::Text(text) if !text.galley.text().is_ascii() => visit(&mut text.galley),
        _ => {}
    }
}

/// Loads one font at a time, until no font has any of the letters that are still missing.
fn load_fonts(
    mut context: Single<&mut EguiContext>,
    mut fallbacks: ResMut<Fallbacks>,
    (mut notice, mut redraw): (ResMut<Notice>, Redraw),
) {
    let Fallbacks { fonts, missing, search, .. } = &mut *fallbacks;
    if missing.is_empty() {
        return;
    }
    let (count, pending) = search.get_or_insert_with(|| (missing.len(), platform::find_font(missing.clone())));
    let (count, Some(found)) = (*count, pending.take()) else { return };
    *search = None;
    redraw.request();
    if found.is_err() && !notice.is_showing() {
        notice.warn(tr!("font-not-downloaded").into());
    }
    match found.ok().flatten() {
        Some(font) => {
            missing.retain(|&letter| !font.has(letter));
            fonts.push(font);
            context.get_mut().set_fonts(fallbacks.definitions());
        }
        None => _ = missing.drain(..count),
    }
}
