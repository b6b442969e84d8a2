//! Shows a circuit's table of cases in the panel, and its inputs and outputs on the board.

use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{Align, Align2, FontId, Pos2, Rect, Sense, StrokeKind, Vec2, WidgetInfo, WidgetType, vec2};
use vivarium_learn::{Case, CaseResult, Port};

use super::attempt::Attempt;
use crate::scenes::{parts::marks::Marks, prelude::*};

const WIDEST_HEADING: f32 = 72.0;
const LAMP_RADIUS: f32 = 6.0;

/// Shows a row for each case, which sets the board's inputs when it is pressed.
pub(super) fn table(ui: &mut Ui, shown: &UiState, attempt: &Attempt, actions: &mut Vec<Action>) {
    let (challenge, palette) = (attempt.challenge(), shown.palette());
    let (inputs, outputs) = (challenge.inputs(), challenge.outputs());
    // The columns are the inputs, an arrow, the outputs and the result. Each has its heading's width, and an equal share
    // of what is left.
    let heading_of = |port: &Port| {
        let font = FontId::new(13.0, text::strong_family());
        let mut job = LayoutJob::simple(text::cut_short(&port.name, 16), font, palette.text, WIDEST_HEADING);
        job.halign = Align::Center;
        Some(ui.painter().layout_job(job))
    };
    let headings = [&inputs, &outputs].into_iter().flat_map(|ports| ports.iter().map(heading_of).chain([None]));
    let headings = Vec::from_iter(headings);
    let sizes = Vec::from_iter(headings.iter().map(|it| it.as_ref().map_or(Vec2::ZERO, |galley| galley.size())));
    let columns = sizes.len();
    let width_before = |column: usize| sizes[..column].iter().map(|it| it.x).sum::<f32>();
    let share = (ui.available_width() - width_before(columns)) / columns as f32;
    let middle = |row: Rect, column: usize| {
        row.left_center() + vec2(width_before(column) + sizes[column].x / 2.0 + share * (column as f32 + 0.5), 0.0)
    };
    let column_of = |port: usize| port + usize::from(port >= inputs.len());
    let results = attempt.judged.as_ref().map_or(&[][..], |judged| &judged.verdict.cases);
    let known = if attempt.is_watching() { attempt.case } else { results.len() };
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        let height = sizes.iter().fold(0.0, |height, size| size.y.max(height));
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), height));
        for (column, heading) in headings.iter().enumerate().filter_map(|(column, it)| Some((column, it.clone()?))) {
            ui.painter().galley(middle(row, column) - vec2(0.0, heading.size().y / 2.0), heading, palette.text);
        }
        for (index, case) in challenge.cases().iter().enumerate() {
            let result = results.get(index).filter(|_| index < known);
            let is_chosen = index == attempt.case;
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
                Some(false) => _ = icon(columns - 1, icons::X, palette.warning),
                None => {}
            }
            if result.is_some_and(|result| !result.passed) {
                ui.painter().rect_stroke(row, 6.0, (2.0, palette.warning), StrokeKind::Inside);
            }
            widgets::send_on_click(response, ChallengeAction::ShowCase(index), actions);
        }
    });
    ui.label(text::quiet(tr!("course-lamps")));
}

/// Describes a row, such as "A on, B off: Sum on, right".
fn describe(case: &Case, result: Option<&CaseResult>, [inputs, outputs]: [&[Port]; 2]) -> String {
    let list = |ports: &[Port], values: &[bool]| {
        let each = ports.iter().zip(values).map(|(port, &is_on)| on_or_off(port, is_on));
        Vec::from_iter(each).join(", ")
    };
    let result = result.map_or("untried", |result| if result.passed { "right" } else { "wrong" });
    tr!("course-case", inputs = list(inputs, &case.inputs), outputs = list(outputs, &case.wanted), result)
}

fn on_or_off(port: &Port, is_on: bool) -> String {
    if is_on { tr!("course-port-on", name = port.name) } else { tr!("course-port-off", name = port.name) }
}

fn lamp(painter: &egui::Painter, centre: Pos2, is_on: bool, ink: egui::Color32) {
    let (fill, edge) = if is_on { (ink, ink) } else { (egui::Color32::TRANSPARENT, ink.gamma_multiply(0.6)) };
    painter.circle(centre, LAMP_RADIUS, fill, (1.5, edge));
}

/// Names each input and output. An output's tag lights up while a signal is in it, and at the verdict if one came.
pub(super) fn paint_ports(marks: &Marks, shown: &UiState, attempt: &Attempt) {
    let (challenge, palette) = (attempt.challenge(), marks.palette);
    let Some(case) = challenge.cases().into_iter().nth(attempt.case) else { return };
    let has_signal = |port: &Port| port.region.cells().any(|cell| shown.state_at(cell) == Some(1));
    let inputs = challenge.inputs().into_iter().zip(case.inputs);
    let inputs = inputs.map(|(port, is_on)| (on_or_off(&port, is_on), port.region, is_on, false));
    let result = attempt.outcome().and_then(|judged| judged.verdict.cases.get(attempt.case));
    let result = result.filter(|result| shown.board.status().generation == result.watch.into());
    let outputs = challenge.outputs().into_iter().enumerate().map(|(index, port)| {
        let is_lit = result.map_or_else(|| has_signal(&port), |result| result.outputs[index]);
        (port.name, port.region, is_lit, true)
    });
    let area_of = |region: Region| marks.square(region.first) | marks.square(region.last);
    // These do not change as the board runs, so the tags keep their places.
    let cells = challenge.board.live_cells().chain(challenge.open.live_cells()).map(|cell| marks.square(cell));
    let ports = challenge.inputs().into_iter().chain(challenge.outputs()).map(|port| area_of(port.region));
    let mut taken = Vec::from_iter(cells.chain(ports));
    for (name, region, is_lit, is_output) in inputs.chain(outputs) {
        let place = area_of(region);
        if is_output {
            marks.painter.rect_stroke(place, 4.0, (2.0, palette.board.old), StrokeKind::Outside);
        }
        let (fill, ink) = if is_lit { (palette.cursor, palette.board.dead) } else { (palette.control, palette.text) };
        let words = marks.painter.layout_no_wrap(name, FontId::new(12.0, text::strong_family()), ink);
        let size = words.size() + vec2(10.0, 4.0);
        let in_sight = marks.painter.clip_rect().shrink(2.0);
        if in_sight.intersects(place) {
            let tag = clearest_beside(place, size, in_sight, &taken);
            taken.push(tag);
            marks.painter.rect_filled(tag, 5.0, fill);
            marks.painter.galley(tag.min + vec2(5.0, 2.0), words, ink);
        }
    }
}

/// Returns the box of some size beside a place that covers the least of what is taken. Above it is best.
fn clearest_beside(place: Rect, size: Vec2, in_sight: Rect, taken: &[Rect]) -> Rect {
    let around = place.expand(4.0);
    let boxes = [
        (Align2::CENTER_BOTTOM, around.center_top()),
        (Align2::CENTER_TOP, around.center_bottom()),
        (Align2::RIGHT_CENTER, around.left_center()),
        (Align2::LEFT_CENTER, around.right_center()),
        (Align2::RIGHT_BOTTOM, around.right_top()),
        (Align2::LEFT_BOTTOM, around.left_top()),
        (Align2::RIGHT_TOP, around.right_bottom()),
        (Align2::LEFT_TOP, around.left_bottom()),
    ]
    .map(|(align, at)| align.anchor_size(at, size).min.min(in_sight.max - size).max(in_sight.min))
    .map(|corner| Rect::from_min_size(corner, size));
    let covered =
        |tag: &Rect| taken.iter().map(|it| it.intersect(*tag)).filter(Rect::is_positive).map(|it| it.area()).sum();
    boxes.into_iter().min_by(|a, b| f32::total_cmp(&covered(a), &covered(b))).unwrap_or(place)
}
