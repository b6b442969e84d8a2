//! The first row of a panel. On a phone it ends in a button that raises, lowers or hides the panel.

use bevy_egui::egui::{Layout, vec2};

use crate::scenes::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Corner {
    Raise,
    Lower,
    Hide,
}

pub(crate) struct PanelHead<'a> {
    pub(super) corner: Option<Corner>,
    pub(super) is_pressed: &'a mut bool,
}

impl PanelHead<'_> {
    pub fn show(self, ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
        let (label, icon) = match self.corner {
            None => return contents(ui),
            Some(Corner::Raise) => (tr!("part-raise-panel"), icons::CARET_UP),
            Some(Corner::Lower) => (tr!("part-lower-panel"), icons::CARET_DOWN),
            Some(Corner::Hide) => (tr!("part-hide-panel"), icons::X),
        };
        ui.horizontal_top(|ui| {
            ui.spacing_mut().item_spacing.x = 3.0;
            let width = ui.available_width() - control_height(ui) - 3.0;
            ui.allocate_ui_with_layout(vec2(width, 0.0), Layout::default(), |ui| {
                ui.set_min_width(width);
                contents(ui);
            });
            let button = ui.horizontal(|ui| ActionButton::local(label).icon(icon).show_local(ui));
            *self.is_pressed = button.inner.clicked();
        });
    }

    pub fn tabs<T: Copy + PartialEq>(self, ui: &mut Ui, current: &mut T, choices: &[(&str, T)]) {
        self.show(ui, |ui| widgets::tabs(ui, current, choices));
    }
}
