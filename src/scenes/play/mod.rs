//! The Play scene: the board, with bars and a panel round it.

mod board_tab;
mod cursor_form;
mod panel;
mod status;
mod tool_rail;
mod top_bar;
mod transport;
mod view_tab;
mod worlds_tab;

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{self, Margin, Panel},
};

use super::{Scene, ShowScene};
use crate::{
    Stage,
    action::Action,
    ui::{Shown, board_view},
};
use panel::SidePanel;

const PANEL_WIDTH: f32 = 316.0;
/// The share of the room between the bars that the panel takes as a sheet.
const SHEET_SHARE: f32 = 0.68;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<SidePanel>();
    app.add_systems(PreUpdate, panel::open_or_close.in_set(Stage::Act));
    app.add_systems(EguiPrimaryContextPass, show_scene.in_set(ShowScene).run_if(in_state(Scene::Play)));
}

#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
enum Width {
    /// A phone, upright: the tools lie in a row and the panel is a sheet.
    Narrow,
    /// Room for the panel at the side, but only when it is asked for.
    Medium,
    #[default]
    Wide,
}

impl Width {
    fn of(points: f32) -> Self {
        match points {
            ..620.0 => Self::Narrow,
            ..900.0 => Self::Medium,
            _ => Self::Wide,
        }
    }
}

fn show_scene(
    mut contexts: EguiContexts,
    shown: Shown,
    mut panel: ResMut<SidePanel>,
    mut writer: MessageWriter<Action>,
) -> Result {
    let ctx = contexts.ctx_mut()?;
    let builder = egui::UiBuilder::new().layer_id(egui::LayerId::background()).max_rect(ctx.viewport_rect());
    let ui = &mut egui::Ui::new(ctx.clone(), "play".into(), builder);
    let width = Width::of(ui.available_width());
    panel.follow_width(width);

    let mut actions = Vec::new();
    let framed = |bar: Panel, x: i8, y: i8| {
        bar.resizable(false).frame(egui::Frame::new().fill(shown.palette().panel).inner_margin(Margin::symmetric(x, y)))
    };
    framed(Panel::top("top bar"), 10, 7).show(ui, |ui| top_bar::show(ui, &shown, width, panel.is_open(), &mut actions));
    framed(Panel::bottom("transport"), 10, 8).show(ui, |ui| {
        transport::show(ui, &shown, width, &mut actions);
        status::show(ui, &shown, width);
    });
    if width != Width::Narrow {
        framed(Panel::left("tool rail"), 6, 8)
            .exact_size(68.0)
            .show(ui, |ui| tool_rail::column(ui, &shown, &mut actions));
    } else if !panel.is_open() {
        framed(Panel::bottom("tool row"), 10, 4).show(ui, |ui| tool_rail::row(ui, &shown, &mut actions));
    }
    if panel.is_open() {
        let place = match width {
            Width::Narrow => Panel::bottom("sheet").exact_size((ui.available_height() * SHEET_SHARE).round()),
            _ => Panel::right("panel").exact_size(PANEL_WIDTH),
        };
        framed(place, 12, 6).show(ui, |ui| panel.show(ui, &shown, &mut actions));
    }
    board_view::show(ui, &shown, &mut actions);
    if width == Width::Narrow && !panel.is_open() {
        top_bar::float_invitation(ui.ctx(), &shown, &mut actions);
    }
    writer.write_batch(actions);
    Ok(())
}
