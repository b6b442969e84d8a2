//! The scenes, and the dialogs that open over them.

mod play;

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};

use crate::{
    Stage,
    action::Action,
    settings::Settings,
    ui::{focus, help},
};

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Scene>().init_state::<Overlay>();
    app.add_plugins(play::plugin);
    app.add_systems(PreUpdate, toggle_help.in_set(Stage::Act));
    let over_scene = (help::show_help.run_if(in_state(Overlay::Help)), settle_focus).chain();
    app.add_systems(EguiPrimaryContextPass, over_scene.after(ShowScene));
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Scene {
    #[default]
    Play,
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Overlay {
    #[default]
    None,
    Help,
}

/// The systems that lay out a scene's panels.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct ShowScene;

fn toggle_help(mut actions: MessageReader<Action>, overlay: Res<State<Overlay>>, mut next: ResMut<NextState<Overlay>>) {
    if actions.read().filter(|action| **action == Action::ToggleHelp).count() % 2 == 1 {
        next.set(if *overlay.get() == Overlay::Help { Overlay::None } else { Overlay::Help });
    }
}

fn settle_focus(mut contexts: EguiContexts, settings: Res<Settings>) -> Result {
    focus::settle(contexts.ctx_mut()?, settings.theme.palette());
    Ok(())
}
