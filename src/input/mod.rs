//! Turns input from devices into Actions.

mod devices;
mod double_click;
mod gamepad;
mod keyboard;
mod pointer;
mod rebinding;
mod repeat;
mod sequence;
mod touch;

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{EguiContext, EguiInput};
use vivarium_session::{jobs::SelectionEdit, records::Progress};

use crate::editing::{EditConstraints, History, Tools};
use crate::ui::{entry, focus};
use crate::{prelude::*, saved::Saved, settings::Settings};

pub(crate) use pointer::Pointer;
pub(crate) use rebinding::{Prompt, Rebinding, rebind};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pointer>().init_resource::<Rebinding>().init_resource::<sequence::Sequence>();
    app.insert_resource(Devices::at_launch());
    let keyboard_and_mouse =
        (sequence::note_order, keyboard::read_keys, pointer::read_pointer, sequence::send_the_rest);
    let readers = (keyboard_and_mouse.chain(), touch::read_fingers, gamepad::read_pads);
    let systems =
        (devices::note_use, double_click::drop_second_clicks, readers.chain(), move_focus, open_dropped_files);
    app.add_systems(PreUpdate, systems.chain().in_set(Stage::ReadInput));
}

/// The state that decides what a key or a button means.
#[derive(SystemParam)]
struct InputContext<'w> {
    settings: Res<'w, Saved<Settings>>,
    scene: Res<'w, State<Scene>>,
    overlay: Res<'w, State<Overlay>>,
    rebinding: Res<'w, Rebinding>,
    tools: Res<'w, Tools>,
    history: Res<'w, History>,
    constraints: Res<'w, EditConstraints>,
    progress: Res<'w, Saved<Progress>>,
}

impl InputContext<'_> {
    /// Returns a trigger's Action. The key that clears the world clears only the selection, if there is one.
    fn action_for(&self, trigger: &Trigger) -> Option<Action> {
        Some(match &self.settings.controls.binding_for(trigger, *self.scene.get())?.action {
            Action::Board(BoardAction::ClearWorld) if self.history.metadata.selection.is_some() => {
                BoardAction::EditSelection(SelectionEdit::ClearInside).into()
            }
            action => action.clone(),
        })
    }

    fn is_listening_for(&self, kind: TriggerKind, ctx: &egui::Context) -> bool {
        self.rebinding.iter().any(|prompt| prompt.kind == kind) && focus::is_listening(ctx)
    }

    /// Returns whether an Action is allowed. Behind a dialog, only closing Help and pasting are.
    fn allows(&self, action: &Action, ctx: &egui::Context) -> bool {
        match self.overlay.get() {
            Overlay::Help => *action == Action::Window(WindowAction::ToggleHelp),
            _ => !focus::is_in_dialog(ctx) || *action == Action::System(SystemAction::Paste) && !entry::is_open(ctx),
        }
    }

    /// Returns whether holding this down paints where the cursor goes.
    fn starts_stroke(&self, action: &Action) -> bool {
        *action == Action::Board(BoardAction::ApplyTool)
            || *action == Action::Scene(SceneAction::Confirm) && self.tools.cursor_shown
    }
}

/// Returns the Action, and the painting that goes with it while the tool is held down.
fn with_stroke(action: Action, is_painting: bool) -> impl Iterator<Item = Action> {
    let drag = (is_painting && matches!(action, Action::Board(BoardAction::MoveCursor(_))))
        .then_some(BoardAction::DragToCursor.into());
    [action].into_iter().chain(drag)
}

fn move_focus(egui: Single<(&mut EguiContext, &mut EguiInput)>) {
    let (mut context, mut input) = egui.into_inner();
    focus::navigate(context.get_mut(), &mut input.events);
}

fn open_dropped_files(mut drops: MessageReader<FileDragAndDrop>, mut actions: MessageWriter<Action>) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            actions.write(FileAction::OpenFile(path_buf.clone()).into());
        }
    }
}
