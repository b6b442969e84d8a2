//! The rule card, which keeps the pictures of the board's rule in sight.

use bevy_egui::egui::{Align, FontId, Sense, Sides, WidgetInfo, WidgetType, text::LayoutJob, vec2};
use vivarium_analysis::gallery_rule;

use super::rule_pictures::RulePicture;
use crate::scenes::prelude::*;

pub(super) const COLUMN_WIDTH: f32 = 140.0;
/// The least height that a column's four pictures fit in.
pub(super) const COLUMN_HEIGHT: f32 = 440.0;
const LARGEST_CELL: f32 = 21.0;
/// A row is beside something else that needs the height, so its cells are smaller.
const LARGEST_CELL_IN_ROW: f32 = 14.0;
/// Pictures that would be narrower go in two rows.
const NARROWEST_PICTURE: f32 = 56.0;
const CAPTION_HEIGHT: f32 = 32.0;

pub(super) fn column(ui: &mut Ui, shown: &UiState, rule: &Automaton, actions: &mut Vec<Action>) {
    Sides::new().height(control_height(ui)).shrink_left().truncate().show(
        ui,
        |ui| ui.label(text::strong(tr!("part-card"))),
        |ui| close_button(ui, actions),
    );
    let pictures = pictures_or_words(ui, shown, rule);
    let side = ((ui.available_height() / 4.0 - CAPTION_HEIGHT - 10.0) / RulePicture::SIZE.y).min(LARGEST_CELL);
    pictures.iter().for_each(|picture| tile(ui, shown, (picture, rule), ui.available_width(), side));
}

pub(crate) fn row(ui: &mut Ui, shown: &UiState, rule: &Automaton, actions: &mut Vec<Action>) {
    let width = ui.available_width() - control_height(ui) - 4.0;
    ui.horizontal_top(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.allocate_ui_with_layout(vec2(width, 0.0), egui::Layout::default(), |ui| {
            ui.set_min_width(width);
            let pictures = pictures_or_words(ui, shown, rule);
            let is_one_row = share_of_row(ui, pictures.len().max(1)) >= NARROWEST_PICTURE;
            let across = if is_one_row { pictures.len().max(1) } else { 2 };
            let each = share_of_row(ui, across);
            let side = ((each - 4.0) / RulePicture::SIZE.x).min(LARGEST_CELL_IN_ROW);
            for row in pictures.chunks(across) {
                ui.horizontal_top(|ui| row.iter().for_each(|picture| tile(ui, shown, (picture, rule), each, side)));
            }
        });
        ui.horizontal(|ui| close_button(ui, actions));
    });
}

fn close_button(ui: &mut Ui, actions: &mut Vec<Action>) {
    ActionButton::new(WindowAction::ToggleRuleCard).label(tr!("part-card-hide")).icon(icons::X).show(ui, actions);
}

/// Returns the rule's pictures. If it has none to show, this says why or describes it instead.
fn pictures_or_words(ui: &mut Ui, shown: &UiState, rule: &Automaton) -> Vec<RulePicture> {
    let pictures = if shown.constraints.hides_rule { Vec::new() } else { RulePicture::all(rule) };
    if pictures.is_empty() {
        ui.label(text::quiet(match gallery_rule(rule) {
            _ if shown.constraints.hides_rule => tr!("part-card-secret"),
            Some(known) => known.blurb(),
            None => tr!("part-card-too-many"),
        }));
    }
    pictures
}

fn tile(ui: &mut Ui, shown: &UiState, (picture, rule): (&RulePicture, &Automaton), width: f32, side: f32) {
    let (palette, side, has_states) = (shown.palette(), side.floor(), rule.states() > 2);
    let when = if has_states { picture.when.clone() } else { tr!("part-card-with", counts = picture.when) };
    let mut caption = LayoutJob { halign: Align::Center, ..Default::default() };
    caption.wrap.max_width = width;
    let size = if side < 16.0 { 11.0 } else { 12.5 };
    for (words, font) in [
        (format!("{when}\n"), FontId::proportional(size)),
        (picture.outcome.into(), FontId::new(size, text::strong_family())),
    ] {
        caption.append(&words, 0.0, egui::TextFormat::simple(font, palette.text));
    }
    let (caption, drawn) = (ui.painter().layout_job(caption), RulePicture::SIZE * side);
    let (rect, response) = ui.allocate_exact_size(vec2(width, drawn.y + caption.size().y + 3.0), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Image, true, format!("{when}: {}", picture.outcome)));
    picture.paint(ui.painter(), (rect.center_top() - vec2(drawn.x / 2.0, 0.0)).round(), side, has_states, shown);
    ui.painter().galley(rect.center_top() + vec2(0.0, drawn.y + 3.0), caption, palette.text);
}
