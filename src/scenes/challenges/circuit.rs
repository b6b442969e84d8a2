//! Shows a circuit's table of cases in the panel, and its inputs and outputs on the board.

use bevy_egui::egui::{Align2, FontId, Pos2, Rect, Sense, StrokeKind, WidgetInfo, WidgetType, vec2};
use vivarium_learn::{Case, CaseResult, Port};

use super::attempt::Attempt;
use crate::scenes::{parts::marks::Marks, prelude::*};

const HEADING_HEIGHT: f32 = 18.0;
const LAMP_RADIUS: f32 = 6.0;

/// Shows a row for each case, which sets the board's inputs when it is pressed.
pub(super) fn table(ui: &mut Ui, shown: &UiState, attempt: &Attempt, actions: &mut Vec<Action>) {
    let (challenge, palette) = (attempt.challenge(), shown.palette());
    let (inputs, outputs) = (challenge.inputs(), challenge.outputs());
    // The columns are the inputs, an arrow, the outputs and the result.
    let columns = inputs.len() + outputs.len() + 2;
    let middle = |row: Rect, column: usize| row.lerp_inside([(column as f32 + 0.5) / columns as f32, 0.5]);
    let column_of = |port: usize| port + usize::from(port >= inputs.len());
    let results = attempt.judged.as_ref().map_or(&[][..], |judged| &judged.verdict.cases);
    let known = if attempt.is_watching() { attempt.case } else { results.len() };
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        let (_, heading) = ui.allocate_space(vec2(ui.available_width(), HEADING_HEIGHT));
        for (index, port) in inputs.iter().chain(&outputs).enumerate() {
            let (name, font) = (text::cut_short(&port.name, 8), FontId::new(13.0, text::strong_family()));
            ui.painter().text(middle(heading, column_of(index)), Align2::CENTER_CENTER, name, font, palette.text);
        }
        for (index, case) in challenge.cases().iter().enumerate() {
            let (result, is_chosen) = (results.get(index).filter(|_| index < known), index == attempt.case);
            let (row, response) =
                ui.allocate_exact_size(vec2(ui.available_width(), control_height(ui)), Sense::click());
            let label = describe(case, result, [&inputs, &outputs]);
            response.widget_info(|| WidgetInfo::selected(WidgetType::Button, true, is_chosen, &label));
            let ink = widgets::paint_card(ui, &response, is_chosen, palette);
            widgets::mark_if_selected(ui, &response, is_chosen);
            for (index, &is_on) in case.inputs.iter().chain(&case.wanted).enumerate() {
                lamp(ui.painter(), middle(row, column_of(index)), is_on, ink);
            }
            let icon = |column, icon, colour| {
                ui.painter().text(middle(row, column), Align2::CENTER_CENTER, icon, FontId::proportional(17.0), colour)
            };
            icon(inputs.len(), icons::ARROW_RIGHT, ink.gamma_multiply(0.6));
            match result.map(|result| result.passed) {
                Some(true) => _ = icon(columns - 1, icons::CHECK, if is_chosen { ink } else { palette.accent }),
                Some(false) => _ = icon(columns - 1, icons::X, if is_chosen { ink } else { palette.warning }),
                None => {}
            }
            widgets::send_on_click(response, ChallengeAction::ShowCase(index), actions);
        }
    });
    ui.label(text::quiet("A filled lamp is on. Choose a row and run the board to try it."));
}

/// Describes a row, such as "A on, B off: Sum on, right".
fn describe(case: &Case, result: Option<&CaseResult>, [inputs, outputs]: [&[Port]; 2]) -> String {
    let list = |ports: &[Port], values: &[bool]| {
        let each = ports.iter().zip(values).map(|(port, &is_on)| format!("{} {}", port.name, on_or_off(is_on)));
        Vec::from_iter(each).join(", ")
    };
    let result = result.map_or("", |result| if result.passed { ", right" } else { ", wrong" });
    format!("{}: {}{result}", list(inputs, &case.inputs), list(outputs, &case.wanted))
}

fn on_or_off(is_on: bool) -> &'static str {
    if is_on { "on" } else { "off" }
}

fn lamp(painter: &egui::Painter, centre: Pos2, is_on: bool, ink: egui::Color32) {
    let (fill, edge) = if is_on { (ink, ink) } else { (egui::Color32::TRANSPARENT, ink.gamma_multiply(0.6)) };
    painter.circle(centre, LAMP_RADIUS, fill, (1.5, edge));
}

/// Names each input and output. An output's tag lights up while a signal is in it.
pub(super) fn paint_ports(marks: &Marks, shown: &UiState, attempt: &Attempt) {
    let (challenge, palette) = (attempt.challenge(), marks.palette);
    let Some(case) = challenge.cases().into_iter().nth(attempt.case) else { return };
    let has_signal = |port: &Port| port.region.cells().any(|cell| shown.state_at(cell) == Some(1));
    let inputs = challenge.inputs().into_iter().zip(case.inputs);
    let inputs = inputs.map(|(port, is_on)| (format!("{} {}", port.name, on_or_off(is_on)), port.region, is_on, false));
    let outputs = challenge.outputs().into_iter().map(|port| (port.name.clone(), port.region, has_signal(&port), true));
    for (name, region, is_lit, is_output) in inputs.chain(outputs) {
        let place = marks.square(region.first) | marks.square(region.last);
        if is_output {
            marks.painter.rect_stroke(place, 4.0, (2.0, palette.board.old), StrokeKind::Outside);
        }
        let (fill, ink) = if is_lit { (palette.cursor, palette.board.dead) } else { (palette.control, palette.text) };
        let words = marks.painter.layout_no_wrap(name, FontId::new(12.0, text::strong_family()), ink);
        let (size, in_sight) = (words.size() + vec2(10.0, 4.0), marks.painter.clip_rect().shrink(2.0));
        let tag = Align2::CENTER_BOTTOM.anchor_size(place.center_top() - vec2(0.0, 4.0), size);
        if in_sight.intersects(place) {
            let tag = Rect::from_min_size(tag.min.min(in_sight.max - size).max(in_sight.min), size);
            marks.painter.rect_filled(tag, 5.0, fill);
            marks.painter.galley(tag.min + vec2(5.0, 2.0), words, ink);
        }
    }
}
