//! A button with an icon over a caption.

use bevy_egui::egui::{Align2, FontId, Response, Sense, StrokeKind, Ui, Vec2, WidgetInfo, WidgetType, vec2};

use super::{colours_of, mark_if_selected};
use crate::ui::{Palette, text};

/// The height of a tile with a caption of one line.
pub(crate) const TILE_HEIGHT: f32 = 45.0;
pub(crate) const TILE_LINE: f32 = 12.0;

#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum TileLook {
    /// No background, as suits one of a row of tools.
    #[default]
    Flat,
    /// Flat, in the colour of things that have been earned.
    Golden,
    Filled,
    Primary,
}

pub(crate) struct Tile<'a> {
    /// The accessible name, the icon and the caption, which may be empty.
    face: [&'a str; 3],
    choice: Option<bool>,
    look: TileLook,
    lines: u8,
}

impl<'a> Tile<'a> {
    pub fn new(face: [&'a str; 3]) -> Self {
        Self { face, choice: None, look: TileLook::Flat, lines: 1 }
    }

    /// Makes it one of several, and says whether it is the chosen one.
    pub fn chosen(self, is_chosen: bool) -> Self {
        Self { choice: Some(is_chosen), ..self }
    }

    pub fn look(self, look: TileLook) -> Self {
        Self { look, ..self }
    }

    /// Leaves room for a caption of two lines.
    pub fn two_lines(self) -> Self {
        Self { lines: 2, ..self }
    }

    pub fn show(self, ui: &mut Ui, palette: &Palette, size: Vec2) -> Response {
        let [label, icon, caption] = self.face;
        let choice = self.choice;
        let is_enabled = ui.is_enabled();
        let chosen = choice == Some(true);
        let kind = if choice.is_some() { WidgetType::RadioButton } else { WidgetType::Button };
        let (rect, response) = ui.allocate_exact_size(size, Sense::click());
        response.widget_info(|| WidgetInfo { selected: choice, ..WidgetInfo::labeled(kind, is_enabled, label) });
        let (lit, painter) = (colours_of(&response, chosen, palette), ui.painter());
        let (fill, ink) = match self.look {
            TileLook::Flat if caption.is_empty() => lit.unwrap_or((palette.panel, palette.text)),
            TileLook::Flat => lit.unwrap_or((palette.panel, palette.quiet_text)),
            TileLook::Golden => (lit.map_or(palette.panel, |(fill, _)| fill), palette.cursor),
            // Faded, a primary button's words would be lost in its fill.
            TileLook::Primary if is_enabled => {
                (palette.accent.lerp_to_gamma(palette.text, if lit.is_some() { 0.3 } else { 0.0 }), palette.on_accent)
            }
            TileLook::Filled | TileLook::Primary => lit.unwrap_or((palette.control, palette.text)),
        };
        let edge = if self.look == TileLook::Filled { palette.outline } else { fill };
        painter.rect(rect, 7.0, fill, (1.0, edge), StrokeKind::Inside);
        mark_if_selected(ui, &response, chosen);

        let strong = FontId::new(14.0, text::strong_family());
        let in_one_line = (self.look == TileLook::Primary)
            .then(|| painter.layout_no_wrap(format!("{icon}  {caption}"), strong, ink))
            .filter(|words| size.x >= 2.0 * TILE_HEIGHT && words.size().x + 8.0 <= size.x);
        if let Some(words) = in_one_line {
            painter.galley(rect.center() - words.size() / 2.0, words, ink);
            return response;
        }
        let middle = rect.center() - vec2(0.0, f32::from(self.lines - 1) * TILE_LINE / 2.0);
        let lift = if caption.is_empty() { 0.0 } else { 7.0 };
        painter.text(middle - vec2(0.0, lift), Align2::CENTER_CENTER, icon, FontId::proportional(20.0), ink);
        for (line, number) in caption.lines().zip(1u8..) {
            let font = FontId::proportional((1.85 * size.x / line.chars().count() as f32).min(11.0).floor());
            painter.text(middle + vec2(0.0, TILE_LINE * f32::from(number)), Align2::CENTER_CENTER, line, font, ink);
        }
        response
    }
}
