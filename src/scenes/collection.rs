//! The Collection dialog, with the objects that the player has grown, and the common ones that are still to find.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{Sense, WidgetInfo, WidgetType, vec2};
use vivarium_analysis::{common_objects, known_object, known_objects, stamp_of};
use vivarium_session::records::Collection;

use super::{parts::page, prelude::*};

/// A hunt finds thousands of kinds, so they are shown this many at a time.
const MOST_RARE: usize = 60;
const LARGEST: egui::Vec2 = vec2(800.0, 640.0);
const LEAST_TILE_WIDTH: f32 = 72.0;
const PICTURE_HEIGHT: f32 = 60.0;
const CAPTION_HEIGHT: f32 = 30.0;

pub(super) fn show_collection(
    mut contexts: EguiContexts,
    shown: UiState,
    collection: Res<Saved<Collection>>,
    mut writer: MessageWriter<Action>,
) -> Result {
    let mut actions = Vec::new();
    let frame = FixedDialog::new("collection", tr!("collection-title"), LARGEST);
    frame.show(contexts.ctx_mut()?, &mut actions, |ui, _| {
        page(ui, "collection", |ui| contents(ui, &shown, &collection));
    });
    writer.write_batch(actions);
    Ok(())
}

fn contents(ui: &mut Ui, shown: &UiState, collection: &Collection) {
    let common = Vec::from_iter(common_objects().iter().map(|object| object.apgcode.as_str()));
    let found = common.iter().filter(|apgcode| collection.has(apgcode)).count();
    ui.label(text::strong(tr!("collection-tally", found, count = common.len())));
    widgets::progress_bar(ui, found as f32 / common.len() as f32, shown.palette());
    ui.label(text::quiet(tr!("collection-advice")));
    gallery(ui, &common, shown, collection);
    let id = egui::Id::new("rare finds");
    let pages: usize = ui.data(|data| data.get_temp(id).unwrap_or(1));
    let count = collection.apgcodes().len() - found;
    let rarer = &known_objects()[common.len()..];
    let named = rarer.iter().map(|object| object.apgcode.as_str()).filter(|apgcode| collection.has(apgcode));
    let unnamed = collection.apgcodes().filter(|apgcode| known_object(apgcode).is_none());
    if count > 0 {
        section(ui, &tr!("collection-rare", count));
        gallery(ui, &Vec::from_iter(named.chain(unnamed).take(MOST_RARE * pages)), shown, collection);
    }
    let more = ActionButton::local(tr!("collection-more")).width(ui.available_width());
    if count > MOST_RARE * pages && more.show_local(ui).clicked() {
        ui.data_mut(|data| data.insert_temp(id, pages + 1));
    }
}

fn gallery(ui: &mut Ui, apgcodes: &[&str], shown: &UiState, collection: &Collection) {
    let across = ((ui.available_width() / LEAST_TILE_WIDTH) as usize).clamp(1, 8);
    let width = share_of_row(ui, across);
    for row in apgcodes.chunks(across) {
        ui.horizontal(|ui| row.iter().for_each(|apgcode| tile(ui, apgcode, collection.has(apgcode), width, shown)));
    }
}

fn tile(ui: &mut Ui, apgcode: &str, is_found: bool, width: f32, shown: &UiState) {
    let palette = shown.palette();
    let name = known_object(apgcode).map_or(apgcode, |object| object.title());
    let (rect, response) = ui.allocate_exact_size(vec2(width, PICTURE_HEIGHT + CAPTION_HEIGHT), Sense::hover());
    let label = if is_found { tr!("collection-found", name) } else { tr!("collection-to-find", name) };
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, &label));
    if let Some(stamp) = ui.is_rect_visible(rect).then(|| stamp_of(apgcode)).flatten() {
        let painter = ui.painter_at(rect);
        let picture = egui::Rect::from_min_size(rect.min, vec2(width, PICTURE_HEIGHT));
        let ink = if is_found { palette.board.alive } else { palette.board.border };
        thumbnail::paint_cells(
            &painter,
            picture,
            stamp.size(),
            stamp.cells().iter().copied(),
            [palette.board.dead, ink],
        );
        let (words, ink) = if is_found { (name, palette.text) } else { ("?", palette.quiet_text) };
        let mut job = egui::text::LayoutJob::simple(words.into(), egui::FontId::proportional(11.5), ink, width);
        job.wrap.max_rows = 2;
        job.halign = egui::Align::Center;
        painter.galley(picture.center_bottom() + vec2(0.0, 2.0), painter.layout_job(job), ink);
    }
    response.on_hover_text(label);
}
