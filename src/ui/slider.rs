//! Sliders as wide as the panel, with the value at the end.

use std::{cell::Cell, ops::RangeInclusive};

use bevy_egui::egui::{Key, Response, Slider, SliderClamping, Ui, vec2};
use vivarium_i18n::{decimal, tr};
use vivarium_session::text::quantity;

use super::widgets::{self, control_height};
use super::{entry, focus, repeatable, text};

const VALUE_WIDTH: f32 = 76.0;

struct Scale {
    range: RangeInclusive<f64>,
    is_logarithmic: bool,
    suffix: &'static str,
    write: fn(f64) -> String,
    /// Rounds a value that comes from the handle, rather than from the keys.
    round: fn(f64) -> f64,
    /// Returns the value after some presses of Right, or of Left if they are negative.
    nudge: fn(f64, f64) -> f64,
}

pub(crate) fn percent(ui: &mut Ui, label: &str, value: &mut f64) {
    let write: fn(f64) -> String = decimal;
    let nudge = |value: f64, steps| value.round() + steps;
    let round = |value: f64| (value * 10.0).round() / 10.0;
    show(ui, label, value, Scale { range: 0.0..=100.0, is_logarithmic: false, suffix: "%", write, round, nudge });
}

/// Shows a slider for a whole number, and returns the number if it has been changed.
pub(crate) fn whole(ui: &mut Ui, label: &str, number: u32, range: RangeInclusive<u32>) -> Option<u32> {
    let (write, nudge) = (|value| format!("{value:.0}"), |value: f64, steps| value + steps);
    let mut value = number.into();
    let range = (*range.start()).into()..=(*range.end()).into();
    show(ui, label, &mut value, Scale { range, is_logarithmic: false, suffix: "", write, round: f64::round, nudge });
    Some(value.round() as u32).filter(|&it| it != number)
}

pub(crate) fn pixels(ui: &mut Ui, label: &str, value: &mut f64, range: RangeInclusive<f64>) -> Response {
    let write = |value| match value {
        3.0.. => format!("{value:.0}"),
        0.01.. => decimal(format!("{value:.2}")),
        _ => format!("{value:.0e}"),
    };
    let nudge = |value, steps| value * 1.25_f64.powf(steps);
    show(ui, label, value, Scale { range, is_logarithmic: true, suffix: " px", write, round: |value| value, nudge })
}

fn show(ui: &mut Ui, label: &str, value: &mut f64, scale: Scale) -> Response {
    let label = ui.label(text::quiet(label));
    let before = *value;
    let can_type = !entry::is_needed(ui.ctx());
    // Whether what was typed is a value, in a pass in which the typing ends.
    let was_read = Cell::new(None);
    let read = |text: &str| {
        // The box shows the value rounded, which may be just out of range, so left as it is that changes nothing.
        let typed = quantity(text, scale.suffix.trim()).filter(|it| scale.range.contains(it));
        let typed = if text == (scale.write)(before) { Some(before) } else { typed };
        was_read.set(Some(typed.is_some()));
        typed
    };
    let row = ui.horizontal(|ui| {
        // The handle's size comes from this height.
        ui.spacing_mut().interact_size = vec2(VALUE_WIDTH, control_height(ui) - if can_type { 6.0 } else { 0.0 });
        ui.spacing_mut().slider_width = ui.available_width() - VALUE_WIDTH - 8.0;
        let slider = Slider::new(value, scale.range.clone())
            .logarithmic(scale.is_logarithmic)
            .clamping(SliderClamping::Edits)
            .update_while_editing(false)
            .trailing_fill(true)
            .show_value(can_type)
            .suffix(scale.suffix)
            .custom_formatter(|value, _| (scale.write)(value))
            .custom_parser(read);
        let response = ui.add(slider).labelled_by(label.id);
        if !can_type {
            ui.label(text::strong((scale.write)(before) + scale.suffix));
        }
        response
    });
    let mut response = row.inner;
    repeatable::allow(&response);
    if was_read.get().is_none() && *value != before {
        *value = (scale.round)(*value);
    }
    if response.has_focus() && !ui.ctx().text_edit_focused() {
        focus::keep_sideways_keys(&response);
        // egui's own step is one point, which rounding can take back.
        let steps =
            ui.input(|input| input.num_presses(Key::ArrowRight) as f64 - input.num_presses(Key::ArrowLeft) as f64);
        if steps != 0.0 {
            *value = (scale.nudge)(before, steps).max(*scale.range.start()).min(*scale.range.end());
            response.mark_changed();
        }
    }
    let is_refused = ui.data_mut(|data| {
        let is_refused = data.get_temp_mut_or_default::<bool>(label.id.with("refused"));
        *is_refused = was_read.get().map_or(*is_refused && *value == before, |was_read| !was_read);
        *is_refused
    });
    if is_refused {
        let [least, most, now] = [*scale.range.start(), *scale.range.end(), *value].map(scale.write);
        widgets::error(ui, &tr!("ui-slider-refused", least, most, now = now + scale.suffix));
    } else {
        // The click that ends the typing can bring or remove the message, and goes by its widget's place in the order.
        ui.skip_ahead_auto_ids(1);
    }
    response
}
