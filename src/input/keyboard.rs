//! Reads the keyboard, and routes each key by the focus so that none does two things.

use bevy::input::keyboard::{Key, KeyboardFocusLost, KeyboardInput};
use bevy::prelude::*;
use bevy_egui::helpers::{bevy_to_egui_key, bevy_to_egui_physical_key};
use bevy_egui::{EguiContext, EguiInput};

use super::{InputContext, sequence::Sequence, with_stroke};
use crate::ui::{focus, keycaps, repeatable};
use crate::{prelude::*, workarounds};

/// The last letter of the Latin alphabets.
const END_OF_LATIN: char = '\u{24F}';

/// The held modifiers, tracked key by key, since a whole chord can come and go within one frame.
#[derive(Default)]
pub(super) struct Held {
    control: bool,
    logo: bool,
    shift: bool,
    alt: bool,
    /// The key that is holding the tool down.
    painter: Option<KeyCode>,
}

pub(super) fn read_keys(
    (mut keys, mut focus_lost): (MessageReader<KeyboardInput>, MessageReader<KeyboardFocusLost>),
    egui: Single<(&mut EguiContext, &mut EguiInput)>,
    input_context: InputContext,
    mut held: Local<Held>,
    mut sequence: ResMut<Sequence>,
) {
    let (mut context, mut egui_input) = egui.into_inner();
    let ctx = context.get_mut();
    // A slow frame can have both the key that opens the search and the first words for it.
    let mut is_searching = false;
    for (index, event) in keys.read().enumerate() {
        held.follow(event);
        if event.repeat && matches!(event.logical_key, Key::Enter | Key::Space) && !repeatable::has_focus(ctx) {
            drop_repeat(&mut egui_input.events, &event.logical_key);
        }
        let Some(command) = held.command(event, keycaps::is_mac(ctx)).filter(|_| event.state.is_pressed()) else {
            continue;
        };
        if command {
            workarounds::mend_chord(&mut egui_input, &event.logical_key, held.shift);
        }
        let action = action_for(triggers_of(event, command, held.shift), &input_context, ctx);
        let Some(action) = action.filter(|_| !is_searching) else { continue };
        is_searching = action == Action::Window(WindowAction::SearchCommands);
        hide_from_widgets(&mut egui_input.events, &event.logical_key, is_searching);
        if !event.repeat && input_context.starts_stroke(&action) {
            held.painter = Some(event.key_code);
        }
        if !event.repeat || action.repeats() {
            sequence.hold_back(index, with_stroke(action, held.painter.is_some()));
        }
    }
    if focus_lost.read().count() > 0 {
        *held = Held::default();
    }
}

/// Drops a key that has set off an Action. If that opens a field, what was typed up to the key is not for the field.
fn hide_from_widgets(events: &mut Vec<egui::Event>, pressed: &Key, opens_field: bool) {
    let taken = bevy_to_egui_key(pressed);
    let is_taken = |event: &egui::Event| matches!(event, egui::Event::Key { key, .. } if Some(*key) == taken);
    if opens_field && let Some(index) = events.iter().position(is_taken) {
        events.extract_if(..index, |event| matches!(event, egui::Event::Text(_))).for_each(drop);
    }
    events.retain(|event| !is_taken(event));
}

/// Drops a key repeat, which would otherwise press whichever button gets the focus, over and over.
fn drop_repeat(events: &mut Vec<egui::Event>, held: &Key) {
    let held = bevy_to_egui_key(held);
    let is_press =
        |event: &egui::Event| matches!(event, egui::Event::Key { key, pressed: true, .. } if Some(*key) == held);
    if let Some(index) = events.iter().rposition(is_press) {
        events.remove(index);
    }
}

impl Held {
    fn follow(&mut self, event: &KeyboardInput) {
        let pressed = event.state.is_pressed();
        match event.logical_key {
            Key::Control => self.control = pressed,
            Key::Super | Key::Meta => self.logo = pressed,
            Key::Shift => self.shift = pressed,
            Key::Alt => self.alt = pressed,
            _ => _ = self.painter.take_if(|key| !pressed && *key == event.key_code),
        }
    }

    /// Returns whether Ctrl, or Cmd on a Mac, counts as held, or `None` for a chord of the system or the browser.
    fn command(&self, event: &KeyboardInput, is_mac: bool) -> Option<bool> {
        let (command, foreign) = if is_mac { (self.logo, self.control) } else { (self.control, self.logo) };
        // Some layouts type brackets with a Mac's Option, or with AltGr, which Windows reports as Ctrl and Alt.
        let is_typing = matches!(event.logical_key, Key::Character(_)) && command != is_mac;
        (!foreign && (!self.alt || is_typing)).then_some(command && !self.alt)
    }
}

/// Returns the names that a press can go by, the most exact first.
fn triggers_of(event: &KeyboardInput, command: bool, shift: bool) -> Vec<Trigger> {
    let mut keys = vec![event.logical_key.clone()];
    // A layout with no Latin letters goes by where the key is.
    if matches!(&event.logical_key, Key::Character(typed) if typed.chars().all(|it| it > END_OF_LATIN && it.is_alphabetic()))
    {
        keys.extend(bevy_to_egui_physical_key(&event.key_code).map(|key| Key::Character(key.symbol_or_name().into())));
    }
    // With Shift, Ctrl and a letter is another shortcut, and often the browser's.
    let shifts = [shift, shift && command];
    keys.iter().flat_map(|key| shifts.map(|shift| Trigger::key(key, command, shift))).flatten().collect()
}

fn action_for(triggers: Vec<Trigger>, input_context: &InputContext, ctx: &egui::Context) -> Option<Action> {
    if input_context.is_listening_for(TriggerKind::Key, ctx) {
        return triggers.into_iter().next().filter(Trigger::can_be_chosen).map(|it| RebindAction::Offer(it).into());
    }
    let (trigger, action) = triggers.iter().find_map(|trigger| Some((trigger, input_context.action_for(trigger)?)))?;
    let is_free = if trigger.follows_focus() { focus::is_on_board(ctx) } else { !ctx.text_edit_focused() };
    (is_free && input_context.allows(&action, ctx)).then_some(action)
}
