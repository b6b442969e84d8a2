//! Help's page of controls, built from the table of bindings. Choosing a key or button there changes it.

use bevy_egui::egui::{Align, Layout};

use crate::controls::{BINDINGS, Binding, Controls};
use crate::{scenes::prelude::*, ui::keycaps};

/// From this width, a binding's description is beside its buttons rather than above them.
const ONE_ROW: f32 = 480.0;
const BUTTON_WIDTHS: [f32; 2] = [190.0, 110.0];

pub(super) fn show(ui: &mut Ui, controls: &Controls, actions: &mut Vec<Action>) {
    ui.set_max_width(ui.available_width() - 12.0);
    ui.spacing_mut().item_spacing.y = 4.0;
    presets(ui, controls, actions);
    ui.label(text::quiet(tr!("control-how-to-change")));
    for (title, bindings) in BINDINGS {
        section(ui, title.text());
        bindings.iter().for_each(|binding| binding_row(ui, binding, controls, actions));
    }
    fixed(ui);
}

/// Shows the controls that cannot be changed.
fn fixed(ui: &mut Ui) {
    let erasing = if keycaps::is_mac(ui.ctx()) { tr!("control-cmd-drag") } else { tr!("control-ctrl-drag") };
    let mouse = [
        (tr!("control-use-the-tool"), tr!("control-click-or-drag")),
        (tr!("control-erase"), erasing),
        (tr!("control-pan"), tr!("control-right-or-middle-drag")),
        (tr!("control-zoom-at-the-pointer"), tr!("control-wheel")),
    ];
    let touch = [
        (tr!("control-use-the-tool"), tr!("control-one-finger")),
        (tr!("control-pan-and-zoom"), tr!("control-two-fingers")),
    ];
    let keyboard = [
        (tr!("control-go-through-the-panels"), tr!("control-tab-or-arrows")),
        (tr!("control-scroll-a-panel"), tr!("control-page-up-or-down")),
        (tr!("control-back-to-the-board"), tr!("control-esc")),
    ];
    let pad = [
        (tr!("control-between-the-board-and-the-menus"), tr!("key-pad-select")),
        (tr!("control-move"), tr!("key-left-stick")),
        (tr!("control-pan-or-scroll"), tr!("key-right-stick")),
    ];
    let devices: [(&str, &[(&str, &str)]); 4] = [
        (tr!("control-mouse"), &mouse),
        (tr!("control-touch"), &touch),
        (tr!("control-keyboard"), &keyboard),
        (tr!("control-gamepad"), &pad),
    ];
    ui.spacing_mut().interact_size.y = 22.0;
    for (title, rows) in devices {
        section(ui, title);
        for &(what, how) in rows {
            egui::Sides::new().show(ui, |ui| ui.label(RichText::new(what).size(13.0)), |ui| keycaps::show(ui, how));
        }
    }
}

fn presets(ui: &mut Ui, controls: &Controls, actions: &mut Vec<Action>) {
    let third = share_of_row(ui, 3).min(140.0);
    ui.spacing_mut().button_padding.x = 4.0;
    ui.horizontal(|ui| {
        for (label, preset) in
            [(tr!("control-usual-keys"), Preset::Vivarium), (tr!("control-golly-keys"), Preset::Golly)]
        {
            let button = ActionButton::new(SettingsAction::UsePreset(preset)).label(label);
            button.selected(controls.preset == preset).width(third).show(ui, actions);
        }
        let reset =
            ActionButton::new(SettingsAction::ResetControls).label(tr!("control-reset")).enabled(controls.is_changed());
        reset.width(third).show(ui, actions).on_hover_text(tr!("control-reset-tip"));
    });
}

fn binding_row(ui: &mut Ui, binding: &'static Binding, controls: &Controls, actions: &mut Vec<Action>) {
    let description = RichText::new(binding.tooltip.text()).size(13.0);
    let is_one_row = ui.available_width() >= ONE_ROW;
    if !is_one_row {
        ui.label(description.clone());
    }
    ui.horizontal(|ui| {
        let gap = ui.spacing().item_spacing.x;
        let mut widths = BUTTON_WIDTHS;
        let spare = ui.available_width() - widths[0] - widths[1] - gap;
        if is_one_row {
            let size = egui::vec2(spare - gap, ui.spacing().interact_size.y);
            ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center).with_main_wrap(true), |ui| {
                ui.set_min_size(size);
                ui.label(description);
            });
        } else {
            widths[0] += spare;
        }
        for ((trigger_kind, kind), width) in
            [(TriggerKind::Key, "key"), (TriggerKind::Button, "button")].into_iter().zip(widths)
        {
            let names = controls.triggers(binding, trigger_kind).into_iter().map(|it| keycaps::caption(ui.ctx(), &it));
            let face = match names.reduce(|first, second| tr!("control-either", first, second)) {
                None => text::quiet(tr!("control-unbound", kind)),
                Some(names) => text::strong(names).size(12.0),
            };
            let label = tr!("control-binding", kind, command = binding.label, keys = face.text());
            ActionButton::new(RebindAction::StartRebinding(binding.id, trigger_kind))
                .label(label)
                .face(face)
                .width(width)
                .show(ui, actions);
        }
    });
}
