//! The graph of population over time. Dragging along it moves the board to that generation.

use bevy_egui::egui::{Key, Label, Response, Sides, WidgetInfo, WidgetType, vec2};
use egui_plot::{Line, Plot, Points, VLine};
use vivarium_session::Graph;

use crate::{platform, scenes::prelude::*, study::Study, ui::repeatable};

const HEIGHT: f32 = 120.0;
/// The number of arrow presses that go from one end of the graph to the other.
const PRESSES_ACROSS: u128 = 50;

pub(super) fn show(ui: &mut Ui, shown: &UiState, study: &Study, actions: &mut Vec<Action>) {
    let (status, palette) = (shown.board.status(), shown.palette());
    let first = status.first_generation;
    let last = study.graph().last_generation().unwrap_or(0).max(status.generation);
    // Counted from the start, so that a late one does not use up a float's digits.
    let point = |(generation, population): (u128, u128)| [generation.saturating_sub(first) as f64, population as f64];
    let samples = study.graph().samples();
    let points = Vec::from_iter(samples.iter().copied().map(point));
    let here = point((status.generation, status.population));
    section(ui, tr!("study-graph"));
    let (most, remark) = peak_in_words(study.graph(), first, last);
    ui.label(text::quiet(most));
    let plot = Plot::new("population")
        .height(HEIGHT)
        .allow_zoom(false)
        .allow_drag(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
        .allow_double_click_reset(false)
        .show_x(false)
        .show_y(false)
        .include_x(0.0)
        .include_x(1.0)
        .include_y(0.0)
        .include_y(1.0)
        .set_margin_fraction(vec2(0.03, 0.08))
        .show_grid(false)
        // egui_plot's axes take the focus, and have no names for a screen reader.
        .show_axes(false);
    let plotted = plot.show(ui, |plot| {
        plot.line(Line::new("Population", points).color(palette.accent).width(1.5).fill(0.0).fill_alpha(0.12));
        plot.vline(VLine::new("Now", here[0]).color(palette.cursor).width(1.0));
        plot.points(Points::new("Now", vec![here]).color(palette.cursor).radius(3.0));
    });
    let response = plotted.response;
    repeatable::allow(&response);
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Slider, true, tr!("study-graph-timeline")));
    let pointed = response.interact_pointer_pos().map(|place| plotted.transform.value_from_position(place).x);
    let dragged = pointed.map(|along| first.saturating_add(along.round() as u128));
    let goal = dragged.or(nudged(&response, status.generation, (last - first).div_ceil(PRESSES_ACROSS)));
    let heading_for = shown.board.jump().map_or(status.generation, |(_, to)| to);
    let is_news = |&goal: &u128| goal != heading_for || shown.board.is_running() && shown.board.jump().is_none();
    actions.extend(
        goal.map(|goal| goal.clamp(first, last)).filter(is_news).map(|it| BoardAction::GoToGeneration(it).into()),
    );

    let end = |generation| move |ui: &mut Ui| ui.label(text::quiet(text::figure(generation)));
    Sides::new().height(12.0).show(ui, end(first), end(last));
    match remark {
        Some(remark) => _ = ui.label(text::quiet(remark)),
        // Skipping an id lets the widgets below keep their ids, and the focus, when this one comes or goes.
        None => ui.skip_ahead_auto_ids(1),
    }
    ui.horizontal(|ui| {
        let save = ActionButton::new(FileAction::Export(Output::Graph, None)).label(tr!("study-graph-save"));
        let tooltip = if platform::HAS_PATHS { tr!("study-graph-save-tip") } else { tr!("study-graph-download-tip") };
        save.show(ui, actions).on_hover_text(tooltip);
        ui.add(Label::new(text::quiet(tr!("study-graph-note"))).wrap());
    });
}

/// Returns the peak of the generations that have all been counted, and what is known of any others.
fn peak_in_words(graph: &Graph, first: u128, last: u128) -> (String, Option<String>) {
    let at = |(generation, cells)| {
        tr!("study-graph-peak", cells = text::figure(cells), generation = text::figure(generation))
    };
    let (counted, sampled) = (graph.counted_peak(), graph.sampled_peak());
    let Some((to, peak)) = counted else {
        return (
            sampled
                .map_or(tr!("study-graph-uncounted").into(), |peak| tr!("study-graph-highest-sample", peak = at(peak))),
            None,
        );
    };
    if to >= last {
        return (tr!("study-graph-most", peak = at(peak)), None);
    }
    let [first, to] = [first, to].map(text::figure);
    let remark = match sampled.filter(|sample| sample.1 > peak.1) {
        Some(higher) => tr!("study-graph-sampled-higher", to, peak = at(higher)),
        None => tr!("study-graph-sampled", to),
    };
    (tr!("study-graph-most-within", peak = at(peak), first, to), Some(remark))
}

fn nudged(response: &Response, now: u128, step: u128) -> Option<u128> {
    response.has_focus().then(|| focus::keep_sideways_keys(response))?;
    let presses =
        response.ctx.input(|it| it.num_presses(Key::ArrowRight) as i128 - it.num_presses(Key::ArrowLeft) as i128);
    (presses != 0).then(|| now.saturating_add_signed(presses * step as i128))
}
