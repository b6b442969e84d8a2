//! The bars, panels and forms that scenes are laid out from.

pub(super) mod board_view;
pub(super) mod confetti;
mod control;
mod cursor_form;
pub(super) mod diagram;
pub(super) mod feedback;
mod floating;
pub(super) mod guides;
pub(super) mod hand_in;
pub(super) mod instructions;
pub(super) mod interface_form;
mod layout;
pub(super) mod marks;
mod notice;
mod pad_hints;
mod panel_head;
mod panel_state;
mod phone_bars;
mod progress;
pub(super) mod rule_card;
pub(super) mod rule_choice;
pub(super) mod rule_pictures;
pub(super) mod rule_switches;
mod screen;
mod site_form;
mod size_form;
pub(super) mod state_palette;
pub(super) mod status;
pub(super) mod too_small;
pub(super) mod tool_rail;
mod top_bar;
pub(super) mod transport;
mod ui_state;

use bevy::prelude::*;

use crate::{prelude::*, ui::focus};

pub(super) use control::Control;
pub(super) use cursor_form::CursorForm;
pub(super) use floating::{float, floating_bar};
pub(super) use layout::{Layout, PanelSize, whole_window};
pub(super) use panel_head::PanelHead;
pub(super) use panel_state::PanelState;
pub(super) use phone_bars::{LessonBars, MakingBars};
pub(super) use screen::Screen;
pub(super) use site_form::SiteForm;
pub(super) use size_form::SizeForm;
pub(super) use ui_state::UiState;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PanelState>();
    app.add_systems(PreUpdate, panel_state::open_or_close.in_set(Stage::Act));
}

/// Leaves the space that centres a row of this width.
pub(super) fn centre_row(ui: &mut Ui, width: f32) {
    ui.add_space(((ui.available_width() - width) / 2.0).max(0.0).round());
}

/// Shows a panel's scrolling body, clear of its scroll bar.
pub(super) fn page(ui: &mut Ui, name: impl std::hash::Hash + std::fmt::Debug, contents: impl FnOnce(&mut Ui)) {
    focus::scrolling(ui, name, |ui| {
        ui.set_max_width(ui.available_width() - 6.0);
        contents(ui);
        ui.add_space(6.0);
    });
}
