//! A button with an icon over a caption.

use bevy_egui::egui::{Align2, FontId, Response, Sense, Ui, Vec2, WidgetInfo, WidgetType, vec2};

use super::{colours_of, mark_if_selected};
use crate::ui::Palette;

/// The height of a tile with a caption of one line.
pub(crate) const TILE_HEIGHT: f32 = 45.0;
pub(crate) const TILE_LINE: f32 = 12.0;

/// Shows a tile. `choice` is whether it is chosen, if it is one of several.
pub(crate) fn tile(
    ui: &mut Ui,
    palette: &Palette,
    [label, icon, caption]: [&str; 3],
    choice: Option<bool>,
    size: Vec2,
) -> Response {
    let (chosen, kind) =
        (choice == Some(true), if choice.is_some() { WidgetType::RadioButton } else { WidgetType::Button });
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    response.widget_info(|| WidgetInfo { selected: choice, ..WidgetInfo::labeled(kind, true, label) });
    let (fill, ink) = colours_of(&response, chosen, palette).unwrap_or((palette.panel, palette.quiet_text));
    let (painter, middle) = (ui.painter(), rect.center_top() + vec2(0.0, TILE_HEIGHT / 2.0));
    painter.rect_filled(rect, 7.0, fill);
    painter.text(middle - vec2(0.0, 7.0), Align2::CENTER_CENTER, icon, FontId::proportional(20.0), ink);
    for (line, number) in caption.lines().zip(1u8..) {
        let font = FontId::proportional((1.85 * size.x / line.chars().count() as f32).min(11.0).floor());
        painter.text(middle + vec2(0.0, TILE_LINE * f32::from(number)), Align2::CENTER_CENTER, line, font, ink);
    }
    mark_if_selected(ui, &response, chosen);
    response
}
