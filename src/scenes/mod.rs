//! The scenes, and the dialogs that open over them.

mod address;
mod boards;
mod builder;
mod challenges;
mod class;
mod closing;
mod collection;
mod commands;
mod dispatch;
mod editor;
pub(crate) mod embed;
mod help;
mod parts;
mod play;
mod prelude;
mod profiles;
mod quiz;
mod stepping;

use bevy::prelude::*;
use bevy_egui::{EguiContext, EguiContexts, EguiPrimaryContextPass};

use crate::ui::{entry, focus};
use crate::{prelude::*, saved::Saved, settings::Settings};

#[cfg(any(unix, windows))]
pub(crate) use address::CurrentLink;

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Scene>().init_state::<Overlay>();
    app.add_plugins((dispatch::plugin, parts::plugin, address::plugin));
    app.add_plugins((play::plugin, builder::plugin, editor::plugin, quiz::plugin, challenges::plugin));
    app.add_plugins((class::plugin, profiles::plugin));
    app.add_systems(PreUpdate, return_to_board.in_set(Stage::Act));
    app.add_systems(Update, stepping::request_step.in_set(Stage::Dispatch));
    let help = help::show_help.run_if(in_state(Overlay::Help));
    let commands = commands::show_commands.run_if(in_state(Overlay::Commands));
    app.init_resource::<commands::Search>().add_systems(OnEnter(Overlay::Commands), commands::start_afresh);
    let collection = collection::show_collection.run_if(in_state(Overlay::Collection));
    let over_scene =
        (help, commands, collection, entry::show_keypad, closing::ask_before_closing, settle_focus).chain();
    app.add_systems(EguiPrimaryContextPass, over_scene.after(ShowScene).after(ShowDialogs));
}

/// The systems that lay out a scene's panels.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct ShowScene;

/// The systems that lay out a dialog that can open over any scene, and are not listed here.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct ShowDialogs;

fn return_to_board(mut actions: MessageReader<Action>, mut context: Single<&mut EguiContext>) {
    if actions.read().filter(|action| action.leads_to_board()).count() > 0 {
        focus::start_afresh(context.get_mut());
    }
}

fn settle_focus(mut contexts: EguiContexts, settings: Res<Saved<Settings>>) -> Result {
    focus::settle(contexts.ctx_mut()?, settings.theme.palette());
    Ok(())
}
