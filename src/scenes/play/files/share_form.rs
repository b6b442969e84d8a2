//! The part of the page for saving that copies the board as text, a post or a link.

use bevy_egui::egui::{Sense, WidgetInfo, WidgetType, vec2};

use crate::scenes::prelude::*;
use crate::study::Study;

const PICTURE: egui::Vec2 = vec2(64.0, 52.0);
const PADDING: f32 = 5.0;

#[derive(Default)]
pub(super) struct ShareForm(SharedMoment);

impl ShareForm {
    pub fn show(&mut self, ui: &mut Ui, shown: &UiState, study: &Study, actions: &mut Vec<Action>) {
        section(ui, tr!("files-share"));
        let count = if shown.history.metadata.has_left_start(shown.board.status()) { 2 } else { 1 };
        let width = share_of_row(ui, count);
        let chosen = if count == 1 { SharedMoment::Start } else { self.0 };
        ui.horizontal(|ui| {
            let moments =
                [(SharedMoment::Start, tr!("files-share-start")), (SharedMoment::Now, tr!("files-share-now"))]
                    .into_iter()
                    .zip(&study.previews);
            for ((moment, name), preview) in moments.take(count) {
                let (rect, card) = ui.allocate_exact_size(vec2(width, PICTURE.y + 2.0 * PADDING), Sense::click());
                card.widget_info(|| WidgetInfo::selected(WidgetType::RadioButton, true, moment == chosen, name));
                let ink = widgets::paint_card(ui, &card, moment == chosen, shown.palette());
                let painter = ui.painter_at(rect);
                let picture = egui::Rect::from_min_size(rect.min + vec2(PADDING, PADDING), PICTURE);
                let mut words = vec![(name.to_owned(), egui::FontId::new(14.0, text::strong_family()))];
                if let Some((picture_of_cells, cells)) = preview.answer() {
                    thumbnail::paint_shares(&painter, picture, picture_of_cells, shown.palette());
                    let cells = tr!("files-cells", count = cells);
                    card.ctx.accesskit_node_builder(card.id, |node| node.set_value(&*cells));
                    words.push((cells, egui::FontId::proportional(12.0)));
                }
                for ((words, font), down) in words.into_iter().zip([8.0, 27.0]) {
                    painter.text(picture.right_top() + vec2(8.0, down), egui::Align2::LEFT_TOP, words, font, ink);
                }
                widgets::mark_if_selected(ui, &card, moment == chosen);
                if card.clicked() {
                    self.0 = moment;
                }
            }
        });
        let copies = [
            (FileAction::CopyBoard(chosen), tr!("files-copy-rle")),
            (FileAction::CopyLink(chosen), tr!("files-copy-link")),
        ];
        widgets::button_row(ui, copies.map(|(action, label)| ActionButton::new(action).label(label)), actions);
        let for_pages = [
            (FileAction::CopyPost(chosen), tr!("files-copy-post")),
            (FileAction::CopyEmbed(chosen), tr!("files-copy-embed")),
        ];
        widgets::button_row(ui, for_pages.map(|(action, label)| ActionButton::new(action).label(label)), actions);
    }
}
