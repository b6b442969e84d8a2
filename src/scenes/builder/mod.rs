//! Create Your World: a small grid to design on, and the designs that have been kept.

mod designs_tab;
mod panel;

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::Ui};
use vivarium_core::{
    learn::{Design, Designs},
    play::{NamedWorld, Stamp},
};

use super::{
    Scene, ShowScene,
    parts::{Screen, Width, centre_row, status, transport},
};
use crate::{
    action::Action,
    editing::Editor,
    saved::Saved,
    ui::{
        Shown,
        widgets::{ActionButton, share_of_row},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<KeptWorlds>().init_resource::<LastDiscarded>();
    app.add_systems(Update, list_kept_worlds.run_if(resource_changed::<Saved<Designs>>));
    app.add_systems(EguiPrimaryContextPass, show_scene.in_set(ShowScene).run_if(in_state(Scene::Builder)));
}

/// The kept designs as named worlds, newest first.
#[derive(Resource, Default, Deref)]
pub(super) struct KeptWorlds(Vec<Arc<NamedWorld>>);

/// The design last deleted or replaced, so that nothing needs to ask "are you sure?".
#[derive(Resource, Default)]
pub(super) struct LastDiscarded(Option<Design>);

fn list_kept_worlds(saved: Res<Saved<Designs>>, mut kept: ResMut<KeptWorlds>) {
    kept.0 = saved.designs.iter().rev().map(|design| Arc::new(design.as_world())).collect();
}

pub(super) fn act(
    In(action): In<Action>,
    mut editor: Editor,
    mut saved: ResMut<Saved<Designs>>,
    mut discarded: ResMut<LastDiscarded>,
) -> Option<()> {
    match action {
        Action::LoadThisWorld => {
            editor.board.pause();
            let design = Stamp::of_grid(&editor.board.timeline()?.now().grid);
            editor.then([Action::GoTo(Scene::Play), Action::PlaceDesign(design)]);
        }
        Action::LoadRandomWorld { .. } => editor.then([Action::GoTo(Scene::Play), action]),
        Action::KeepDesign(name) => {
            editor.board.pause();
            let grid = editor.board.timeline()?.now().grid.clone();
            editor.notice.inform(format!("Kept {name}. It is among the Worlds in Play."));
            discarded.0 = saved.change(|designs| designs.keep(Design { name, grid })).or(discarded.0.take());
        }
        Action::EditDesign(name) => {
            if let Some(design) = saved.find(&name) {
                editor.rework(|world| world.grid = design.grid.clone())?;
            }
        }
        Action::RenameDesign { from, to } => saved.change(|designs| designs.rename(&from, &to)),
        Action::DeleteDesign(name) => discarded.0 = saved.change(|designs| designs.delete(&name)),
        Action::RestoreDesign => discarded.0 = discarded.0.take().and_then(|design| saved.change(|it| it.keep(design))),
        _ => editor.apply(&action)?,
    }
    Some(())
}

fn show_scene(
    mut screen: Screen,
    (kept, discarded): (Res<KeptWorlds>, Res<LastDiscarded>),
    mut panel: Local<panel::SidePanel>,
) -> Result {
    screen.lay_out(|layout, shown| {
        let width = layout.width;
        layout.bottom_bar(|ui, actions| {
            buttons(ui, shown, width, actions);
            status::show_rows(ui, shown, width, &[&[&status::counts(shown)]]);
        });
        layout.tools(shown);
        layout.panel(|ui, actions| panel.show(ui, shown, &kept, discarded.0.as_ref(), actions));
        layout.board(shown, |_| {});
    })
}

fn buttons(ui: &mut Ui, shown: &Shown, width: Width, actions: &mut Vec<Action>) {
    let finish = |ui: &mut Ui, [clear, load]: [f32; 2], actions: &mut Vec<Action>| {
        ActionButton::new(Action::ClearWorld).width(clear).show(ui, actions);
        let button = ActionButton::new(Action::LoadThisWorld).label("Load this World").primary("", shown.palette());
        let button = button.width(load).enabled(shown.board.status().population > 0).show(ui, actions);
        button.on_hover_text("Put what is shown on the Play board").on_disabled_hover_text("Draw some cells first");
    };
    if width == Width::Narrow {
        ui.horizontal(|ui| transport::stepping(ui, shown, [share_of_row(ui, 3); 2], actions));
        ui.horizontal(|ui| finish(ui, [share_of_row(ui, 2); 2], actions));
    } else {
        ui.horizontal(|ui| {
            centre_row(ui, 512.0);
            transport::stepping(ui, shown, [72.0; 2], actions);
            ui.add_space(14.0);
            finish(ui, [108.0, 150.0], actions);
        });
    }
}
