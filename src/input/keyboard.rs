//! Keys, routed by focus so that none does two things.

use bevy::{
    input::keyboard::{Key, KeyboardFocusLost, KeyboardInput},
    prelude::*,
};
use bevy_egui::{EguiContext, EguiInput, egui, helpers::bevy_to_egui_key};

use crate::{
    action::{Action, Binding, Shortcut},
    scenes::Overlay,
    ui::focus,
    workarounds,
};

/// Followed key by key, since a whole chord can come and go within one frame.
#[derive(Default)]
pub(super) struct Modifiers {
    command: bool,
    shift: bool,
    alt: bool,
}

pub(super) fn read_keys(
    mut keys: MessageReader<KeyboardInput>,
    mut focus_lost: MessageReader<KeyboardFocusLost>,
    egui: Single<(&mut EguiContext, &mut EguiInput)>,
    overlay: Res<State<Overlay>>,
    mut held: Local<Modifiers>,
    mut actions: MessageWriter<Action>,
) {
    let (mut context, mut egui_input) = egui.into_inner();
    let ctx = context.get_mut();
    for event in keys.read() {
        let pressed = event.state.is_pressed();
        match event.logical_key {
            Key::Control | Key::Super | Key::Meta => held.command = pressed,
            Key::Shift => held.shift = pressed,
            Key::Alt => held.alt = pressed,
            _ => {}
        }
        if pressed && held.command && !held.alt {
            workarounds::mend_chord(&mut egui_input, &event.logical_key, held.shift);
        }
        let Some(shortcut) = shortcut_for(event, &held).filter(|_| pressed) else { continue };
        let Some(binding) = Binding::all().find(|binding| binding.keys.contains(&shortcut)) else { continue };
        let is_ours = match overlay.get() {
            Overlay::Help => binding.action == Action::ToggleHelp,
            Overlay::None if shortcut.follows_focus() => focus::is_on_board(ctx),
            Overlay::None => !ctx.text_edit_focused(),
        };
        if is_ours {
            let taken = bevy_to_egui_key(&event.logical_key);
            egui_input.events.retain(|event| !matches!(event, egui::Event::Key { key, .. } if Some(*key) == taken));
            if !event.repeat || binding.action.repeats() {
                actions.write(binding.action.clone());
            }
        }
    }
    if focus_lost.read().count() > 0 {
        *held = Modifiers::default();
    }
}

fn shortcut_for(event: &KeyboardInput, held: &Modifiers) -> Option<Shortcut> {
    let Key::Character(typed) = &event.logical_key else {
        return (!held.command && !held.alt).then(|| Shortcut::Named(event.logical_key.clone()));
    };
    let typed = typed.chars().next()?.to_ascii_lowercase();
    // Ctrl with Alt is how Windows reports AltGr, which some layouts need for brackets.
    Some(match (held.command && !held.alt, held.shift) {
        (false, _) => Shortcut::Char(typed),
        (true, false) => Shortcut::Command(typed),
        (true, true) => Shortcut::CommandShift(typed),
    })
}
