//! Cards with a picture over two lines of text, laid out in a grid.

use bevy_egui::egui::{
    Painter, Rect, Response, Sense, TextStyle, TextWrapMode, WidgetInfo, WidgetText, WidgetType, vec2,
};

use super::{paint_card, share_of_row};
use crate::prelude::*;
use crate::ui::{Palette, text};

const PADDING: f32 = 6.0;
const LEAST_WIDTH: f32 = 140.0;
const WORDS_HEIGHT: f32 = 36.0;

/// Shows things in as many columns as fit. `show` gets each with its width.
pub(crate) fn grid<T>(ui: &mut Ui, things: impl IntoIterator<Item = T>, mut show: impl FnMut(&mut Ui, T, f32)) {
    let across = ((ui.available_width() / LEAST_WIDTH) as usize).max(2);
    let (width, mut things) = (share_of_row(ui, across), things.into_iter().peekable());
    while things.peek().is_some() {
        ui.horizontal(|ui| things.by_ref().take(across).for_each(|thing| show(ui, thing, width)));
    }
}

/// Shows a card. `paint` draws its picture, and is called only if the card is in sight.
pub(crate) fn picture_card(
    ui: &mut Ui,
    [label, title, caption]: [String; 3],
    width: f32,
    palette: &Palette,
    paint: impl FnOnce(&Painter, Rect),
) -> Response {
    let picture = vec2(width - 2.0 * PADDING, (0.62 * width).round());
    let (_, rect) = ui.allocate_space(picture + vec2(2.0 * PADDING, 2.0 * PADDING + WORDS_HEIGHT));
    // A card's id comes from its label, so that it keeps the focus as a search narrows.
    let response = ui.interact(rect, egui::Id::new(("card", &label)), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, &label));
    if ui.is_rect_visible(rect) {
        let ink = paint_card(ui, &response, false, palette);
        let picture = Rect::from_min_size(rect.min + vec2(PADDING, PADDING), picture);
        ui.painter().rect_filled(picture, 6.0, palette.board.dead);
        paint(&ui.painter_at(picture), picture);
        for (words, down) in [(text::strong(title), 4.0), (text::quiet(caption), 21.0)] {
            // Long words are made a little smaller before they are cut short.
            let line = |size| {
                let words = WidgetText::from(words.clone().size(size));
                words.into_galley(ui, Some(TextWrapMode::Truncate), picture.width(), TextStyle::Body)
            };
            let fitting = [13.0, 12.0, 11.0].into_iter().map(line).find(|line| !line.elided);
            ui.painter().galley(picture.left_bottom() + vec2(0.0, down), fitting.unwrap_or_else(|| line(10.0)), ink);
        }
    }
    response.on_hover_cursor(egui::CursorIcon::PointingHand)
}
