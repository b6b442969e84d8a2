//! The controls, from the table of bindings.

use bevy::input::gamepad::GamepadButton;
use bevy_egui::egui::{self, RichText, Ui};

use crate::{
    action::{BINDINGS, Binding},
    ui::widgets::{key_cap, key_name, section},
};

const POINTER: [(&str, &str); 5] = [
    ("Flip a cell", "Click"),
    ("Paint", "Drag"),
    ("Erase", "Ctrl+drag"),
    ("Pan", "Right or middle drag"),
    ("Zoom at the pointer", "Wheel"),
];
const FOCUS: [(&str, &str); 2] = [("Go through the panels", "Tab"), ("Back to the board", "Esc")];

pub(super) fn show(ui: &mut Ui, columns: usize) {
    ui.spacing_mut().item_spacing = egui::vec2(24.0, 3.0);
    ui.spacing_mut().interact_size.y = 20.0;
    ui.columns(columns, |columns| {
        let count = columns.len();
        for (index, (title, rows)) in [("Mouse", &POINTER[..]), ("Focus", &FOCUS)].into_iter().enumerate() {
            let ui = &mut columns[index % count];
            section(ui, title);
            rows.iter().for_each(|(what, how)| row(ui, what, &[(*how).into()]));
        }
        for (index, (title, bindings)) in BINDINGS.iter().enumerate() {
            let ui = &mut columns[index % count];
            section(ui, title);
            for Binding { tooltip, keys, button, .. } in *bindings {
                let names: Vec<_> = keys.iter().map(|key| key_name(ui, key)).chain(button.map(pad_name)).collect();
                row(ui, tooltip, &names);
            }
        }
    });
}

fn row(ui: &mut Ui, what: &str, keys: &[String]) {
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.with_layout(egui::Layout::right_to_left(egui::Align::Min), |ui| {
            ui.add_space(8.0);
            keys.iter().rev().for_each(|key| key_cap(ui, key));
            ui.with_layout(egui::Layout::top_down(egui::Align::Min), |ui| ui.label(RichText::new(what).size(13.0)));
        });
    });
}

fn pad_name(button: GamepadButton) -> String {
    use GamepadButton::*;
    match button {
        DPadLeft | DPadRight | DPadUp | DPadDown => "D-pad".into(),
        LeftTrigger => "Pad LB".into(),
        RightTrigger => "Pad RB".into(),
        LeftTrigger2 => "Pad LT".into(),
        RightTrigger2 => "Pad RT".into(),
        other => format!("Pad {other:?}"),
    }
}
