//! Shows the census of the objects on the board, with a row for each kind.

use bevy_egui::egui::{Sense, Vec2, WidgetInfo, WidgetType, vec2};
use vivarium_analysis::{Row, stamp_of};
use vivarium_i18n::ungrouped;

use super::button_or_progress;
use crate::{scenes::prelude::*, study::Study};

const MOST_ROWS: usize = 100;
/// How much of a new census is scrolled into sight, in points.
const IN_SIGHT: f32 = 400.0;

pub(super) fn show(ui: &mut Ui, shown: &UiState, study: &Study, actions: &mut Vec<Action>) {
    section(ui, tr!("study-census"));
    let top = ui.cursor().top();
    let button = match study.is_census_open {
        true => ActionButton::new(StudyAction::CloseCensus).label(tr!("study-census-close")),
        false => ActionButton::new(StudyAction::TakeCensus),
    };
    let progress = study.counting.progress().filter(|_| study.is_census_open && study.census.is_none());
    button_or_progress(ui, button, progress.zip(Some(StudyAction::CloseCensus.into())), shown, actions);
    let names = StudyAction::ToggleLayer(Layer::Names);
    checkbox(ui, label_of(names.clone()), study.shows(Layer::Names), names, actions);
    // It comes into sight when it is opened, but not each time that it catches up with an edit.
    let is_new = ui.data_mut(|data| {
        let has_been_seen = data.get_temp_mut_or_default::<bool>(egui::Id::new("census"));
        let is_seen = study.is_census_open && (*has_been_seen || study.census.is_some());
        !std::mem::replace(has_been_seen, is_seen)
    });
    let Some(answer) = study.census.as_ref().filter(|_| study.is_census_open) else { return };
    let census = match &answer.found {
        Ok(census) => census,
        Err(cause) => {
            widgets::error(ui, &tr!("study-census-failed", cause = cause.to_string()));
            return;
        }
    };
    if !shown.board.is_running() {
        speech::say(ui.ctx(), "census", census.brief());
    }
    let generation = text::figure(answer.generation);
    ui.label(text::quiet(match census.rows.is_empty() {
        true => tr!("study-census-at", generation),
        false => tr!("study-census-rows-at", generation),
    }));
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        for kind in census.rows.iter().take(MOST_ROWS) {
            row(ui, kind, study.highlighted.as_ref() == Some(&kind.apgcode), shown, actions);
        }
    });
    let rarer =
        census.rows.len().checked_sub(MOST_ROWS + 1).map(|more| tr!("study-census-rarer", count = ungrouped(more + 1)));
    for remark in rarer.into_iter().chain(census.remarks()) {
        ui.label(text::quiet(format!("{remark}.")));
    }
    let start =
        egui::Rect::from_x_y_ranges(ui.max_rect().x_range(), top - 30.0..=ui.cursor().top().min(top + IN_SIGHT));
    if is_new {
        ui.scroll_to_rect(start, None);
    }
}

fn row(ui: &mut Ui, row: &Row, is_chosen: bool, shown: &UiState, actions: &mut Vec<Action>) {
    let (palette, height) = (shown.palette(), widgets::control_height(ui).max(40.0));
    // A row's id comes from its apgcode, so that it keeps the focus as the rows change places.
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height));
    let response = ui.interact(rect, ui.id().with(&row.apgcode), Sense::click());
    response.widget_info(|| WidgetInfo::selected(WidgetType::Button, true, is_chosen, &row.label));
    if ui.is_rect_visible(rect) {
        let ink = widgets::paint_card(ui, &response, is_chosen, palette);
        let painter = ui.painter_at(rect);
        let picture = egui::Rect::from_min_size(rect.min, Vec2::splat(height)).shrink(3.0);

        if let Some(stamp) = stamp_of(&row.apgcode) {
            thumbnail::paint(&painter, picture, &stamp, palette);
        }
        let (words, room) = (egui::WidgetText::from(&row.label), rect.width() - height - 14.0);
        let words = words.into_galley(ui, Some(egui::TextWrapMode::Truncate), room, egui::TextStyle::Body);
        painter.galley(rect.left_center() + vec2(height + 6.0, -words.size().y / 2.0), words, ink);
    }
    widgets::mark_if_selected(ui, &response, is_chosen);
    widgets::send_on_click(response.on_hover_text(&row.apgcode), StudyAction::Highlight(row.apgcode.clone()), actions);
}
