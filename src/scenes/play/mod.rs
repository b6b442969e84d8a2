//! The Play scene: the board, with bars and a panel round it.

mod board_tab;
mod panel;
mod plane_forms;
mod view_tab;
mod worlds_tab;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::{
    Scene, ShowScene,
    builder::KeptWorlds,
    parts::{Screen, status, transport},
};
use crate::{action::Action, editing::Editor};
use panel::SidePanel;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show_scene.in_set(ShowScene).run_if(in_state(Scene::Play)));
}

pub(super) fn act(In(action): In<Action>, mut editor: Editor) -> Option<()> {
    if let Action::LoadRandomWorld { percent, seed } = action {
        editor.apply(&Action::FillRandomly { percent, seed })?;
        editor.notice.inform(format!("Random world: {percent}% alive, seed {seed}"));
    }
    editor.apply(&action)
}

fn show_scene(mut screen: Screen, kept: Res<KeptWorlds>, mut panel: Local<SidePanel>) -> Result {
    screen.lay_out(|layout, shown| {
        let width = layout.width;
        layout.bottom_bar(|ui, actions| {
            transport::show(ui, shown, width, actions);
            status::show(ui, shown, width);
        });
        layout.tools(shown);
        layout.panel(|ui, actions| panel.show(ui, shown, &kept, actions));
        layout.board(shown, |_| {});
    })
}
