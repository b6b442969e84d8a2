//! Asks for a binding's new key or button, and points out a clash.

use bevy_egui::egui::{Align2, Context, FontId, Sense, WidgetInfo, WidgetType, vec2};

use crate::{input::Prompt, scenes::prelude::*, ui::keycaps};

pub(super) fn show(ctx: &Context, prompt: &Prompt, shown: &UiState, actions: &mut Vec<Action>) {
    let name = if prompt.contested.is_some() { "clash" } else { "rebinding" };
    let is_dismissed = dialog::show(ctx, name, |ui| {
        ui.set_width(dialog::room(ctx).x.min(340.0));
        ui.label(text::strong(prompt.binding.tooltip.text()).size(16.0));
        let choice = match &prompt.contested {
            Some(trigger) => clash(ui, prompt, trigger, shown),
            None => listener(ui, prompt.kind),
        };
        let half = share_of_row(ui, 2);
        ui.horizontal(|ui| {
            choice.width(half).show(ui, actions);
            ActionButton::new(RebindAction::StopRebinding).label(tr!("control-cancel")).width(half).show(ui, actions);
        });
    });
    if is_dismissed {
        actions.push(RebindAction::StopRebinding.into());
    }
}

fn listener(ui: &mut Ui, kind: TriggerKind) -> ActionButton {
    let (request, way_out, none) = match kind {
        TriggerKind::Key => (tr!("control-press-key"), tr!("control-key-way-out"), tr!("control-use-no-key")),
        TriggerKind::Button => {
            (tr!("control-press-button"), tr!("control-button-way-out"), tr!("control-use-no-button"))
        }
    };
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 56.0));
    let response = ui.interact(rect, focus::listener_id(), Sense::focusable_noninteractive());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Other, true, request));
    focus::begin_at(&response);
    let ink = if response.has_focus() { ui.visuals().hyperlink_color } else { ui.visuals().weak_text_color() };
    ui.painter().rect_filled(rect, 7.0, ui.visuals().extreme_bg_color);
    ui.painter().text(rect.center(), Align2::CENTER_CENTER, request, FontId::proportional(16.0), ink);
    ui.label(text::quiet(way_out));
    ActionButton::new(RebindAction::Bind(None)).label(none)
}

fn clash(ui: &mut Ui, prompt: &Prompt, trigger: &Trigger, shown: &UiState) -> ActionButton {
    let holders = shown.settings.controls.clashes(prompt.binding, trigger);
    let uses = holders.iter().map(|it| tr!("control-clash-use", command = it.tooltip));
    let uses = uses.reduce(|first, second| tr!("control-clash-both", first, second)).unwrap_or_default();
    let words = tr!("control-clash", key = keycaps::caption(ui.ctx(), trigger), uses);
    speech::say(ui.ctx(), "clash", &words);
    callout(ui, icons::WARNING, shown.palette().warning, |ui| _ = ui.label(words));
    ActionButton::new(RebindAction::Bind(Some(trigger.clone()))).label(tr!("control-take-over"))
}
