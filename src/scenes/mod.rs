//! The scenes, and the dialogs that open over them.

mod address;
mod boards;
mod builder;
mod challenges;
mod closing;
mod collection;
mod commands;
mod dispatch;
mod help;
mod parts;
mod play;
mod prelude;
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
    app.add_plugins((play::plugin, builder::plugin, quiz::plugin, challenges::plugin));
    app.add_systems(PreUpdate, (return_to_board, make_way).in_set(Stage::Act));
    app.add_systems(Update, stepping::request_step.in_set(Stage::Dispatch));
    let help = help::show_help.run_if(in_state(Overlay::Help));
    let commands = commands::show_commands.run_if(in_state(Overlay::Commands));
    app.init_resource::<commands::Search>().add_systems(OnEnter(Overlay::Commands), commands::start_afresh);
    let collection = collection::show_collection.run_if(in_state(Overlay::Collection));
    let over_scene =
        (help, commands, collection, entry::show_keypad, closing::ask_before_closing, settle_focus).chain();
    app.add_systems(EguiPrimaryContextPass, over_scene.after(ShowScene));
}

/// The systems that lay out a scene's panels.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct ShowScene;

fn return_to_board(mut actions: MessageReader<Action>, mut context: Single<&mut EguiContext>) {
    if actions.read().filter(|action| action.leads_to_board()).count() > 0 {
        focus::start_afresh(context.get_mut());
    }
}

/// Closes a dialog when the player has chosen a board, or something else is to be shown.
fn make_way(mut actions: MessageReader<Action>, overlay: Res<State<Overlay>>, mut next: ResMut<NextState<Overlay>>) {
    use FileAction::{Browse, OpenFile, OpenText};
    let takes_over = |action: &&Action| {
        action.leads_to_board()
            || matches!(
                action,
                Action::Board(BoardAction::SetRule(_)) | Action::File(OpenFile(_) | OpenText(_) | Browse(..))
            )
    };
    if actions.read().filter(takes_over).count() > 0 && !matches!(overlay.get(), Overlay::None | Overlay::Help) {
        next.set(Overlay::None);
    }
}

fn settle_focus(mut contexts: EguiContexts, settings: Res<Saved<Settings>>) -> Result {
    focus::settle(contexts.ctx_mut()?, settings.theme.palette());
    Ok(())
}
