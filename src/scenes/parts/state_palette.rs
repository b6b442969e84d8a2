//! The palette of states, which is under the board whenever the rule has more than two.

use bevy_egui::egui::{FontId, Rect, Response, Sense, Vec2, WidgetInfo, WidgetType, vec2};

use crate::scenes::prelude::*;

const SWATCH: f32 = 20.0;
const GAP: f32 = 3.0;
const FONT: FontId = FontId::proportional(13.0);
const LONGEST_NAME: usize = 28;

pub(crate) fn show(ui: &mut Ui, shown: &UiState, actions: &mut Vec<Action>) {
    let (rule, side) = (shown.board.rule(), control_height(ui));
    let (states, chosen) = ((1..rule.states()).map(|state| state as u8), shown.tools.state);
    ui.spacing_mut().item_spacing.x = GAP;
    ui.horizontal(|ui| {
        let mark = rule.unmarked().map(|_| (Tool::Mark, icons::HIGHLIGHTER));
        for (tool, icon) in [(Tool::Pick, icons::EYEDROPPER)].into_iter().chain(mark) {
            ActionButton::new(BoardAction::ChooseTool(tool))
                .icon(icon)
                .selected(shown.tools.tool == tool)
                .show(ui, actions);
        }
        let room = ui.available_width();
        let named = |state| side + 8.0 + name_of(ui, shown, state).size().x;
        let widths = Vec::from_iter(states.clone().take(16).map(named));
        if states.len() <= widths.len() && widths.iter().map(|width| width + GAP).sum::<f32>() <= room {
            return states.zip(widths).for_each(|(state, width)| _ = swatch(ui, shown, state, width, actions));
        }
        // The chosen state is always named, and the row shows as many around it as there is room for.
        let name_room = named(chosen).min(room - 2.0 * (side + GAP));
        let fitting = ((room - name_room) / (side + GAP)) as usize + 1;
        let count = if fitting >= states.len() { fitting } else { fitting.saturating_sub(1).max(1) };
        let first = (usize::from(chosen).saturating_sub(1) / count * count).min(states.len().saturating_sub(count));
        for state in states.clone().skip(first).take(count) {
            swatch(ui, shown, state, if state == chosen { name_room } else { side }, actions);
        }
        if count < states.len() {
            let button = ActionButton::local(tr!("part-all-states")).icon(icons::DOTS_THREE).show_local(ui);
            widgets::menu(&button, |ui| {
                ui.set_width(1.4 * widgets::MENU_WIDTH);
                for state in states {
                    if swatch(ui, shown, state, ui.available_width(), actions).clicked() {
                        ui.close();
                    }
                }
            });
        }
    });
}

fn name_of(ui: &Ui, shown: &UiState, state: u8) -> std::sync::Arc<egui::Galley> {
    let name = text::capitalised(&text::cut_short(&shown.board.rule().state_label(state), LONGEST_NAME));
    ui.painter().layout_no_wrap(name, FONT, egui::Color32::PLACEHOLDER)
}

/// Shows a state's button, with its name if it is wide enough.
fn swatch(ui: &mut Ui, shown: &UiState, state: u8, width: f32, actions: &mut Vec<Action>) -> Response {
    let side = control_height(ui);
    let name = shown.board.rule().state_label(state);
    let is_chosen = shown.tools.state == state;
    let (_, rect) = ui.allocate_space(vec2(width.max(side), side));
    let response = ui.interact(rect, ui.id().with(("state", state)), Sense::click());
    response
        .widget_info(|| WidgetInfo::selected(WidgetType::RadioButton, true, is_chosen, tr!("part-state", state, name)));
    if ui.is_rect_visible(rect) {
        let ink = widgets::paint_card(ui, &response, is_chosen, shown.palette());
        let square = Rect::from_center_size(rect.min + Vec2::splat(side / 2.0), Vec2::splat(SWATCH));
        shown.styles.paint(ui.painter(), square, state, shown.palette());
        if width > side {
            let words = name_of(ui, shown, state);
            ui.painter_at(rect.shrink(2.0)).galley(rect.left_center() + vec2(side, -words.size().y / 2.0), words, ink);
        }
        widgets::mark_if_selected(ui, &response, is_chosen);
    }
    widgets::send_on_click(
        response.on_hover_text(tr!("part-state", state, name)),
        BoardAction::ChooseState(state),
        actions,
    )
}
