//! Reads pads. On the board they send Actions, and in panels and dialogs they stand in for the arrows, Enter and Esc.

use bevy::input::gamepad::{GamepadButton as Pad, GamepadButtonStateChangedEvent};
use bevy::prelude::*;
use bevy_egui::{EguiContext, EguiInput, egui::Key};

use super::{InputContext, repeat::Repeat, with_stroke};
use crate::ui::{entry, focus};
use crate::{editing::Stamping, prelude::*};

/// Fractions of a stick's travel. The left stick must go further to start than to keep going, to avoid chatter.
const DEAD_ZONE: f32 = 0.25;
const STARTS_AT: f32 = 0.5;
const POINTS_A_SECOND: f32 = 900.0;
/// The most repeats a second.
const CURSOR_RATE: f32 = 60.0;
const OTHER_RATE: f32 = 15.0;
/// A frame counts as at most this many seconds, so that a slow one does not turn a tap into a hold.
const LONGEST_FRAME: f32 = 0.05;
const ARROWS: [(Pad, IVec2, Key); 4] = [
    (Pad::DPadUp, IVec2::NEG_Y, Key::ArrowUp),
    (Pad::DPadDown, IVec2::Y, Key::ArrowDown),
    (Pad::DPadLeft, IVec2::NEG_X, Key::ArrowLeft),
    (Pad::DPadRight, IVec2::X, Key::ArrowRight),
];

#[derive(Clone, PartialEq)]
enum Effect {
    Act(Action),
    Key(Key),
}

struct Held {
    /// The pad and button that are held, or `None` for the left stick.
    button: Option<(Entity, Pad)>,
    effect: Effect,
    repeat: Repeat,
    paints: bool,
}

#[derive(Default)]
pub(super) struct Holding(Vec<Held>);

struct Reader<'a, 'w> {
    ctx: &'a egui::Context,
    input_context: &'a InputContext<'w>,
    held: &'a mut Vec<Held>,
    keys: &'a mut Vec<egui::Event>,
    actions: Vec<Action>,
}

pub(super) fn is_tilted(pad: &Gamepad) -> bool {
    pad.left_stick().length().max(pad.right_stick().length()) > STARTS_AT
}

pub(super) fn read_pads(
    (pads, mut buttons): (Query<&Gamepad>, MessageReader<GamepadButtonStateChangedEvent>),
    egui: Single<(&mut EguiContext, &mut EguiInput)>,
    input_context: InputContext,
    (window, time): (Single<&Window>, Res<Time<Real>>),
    mut holding: Local<Holding>,
    (mut actions, mut redraw): (MessageWriter<Action>, Redraw),
) {
    // A pad reaches every program at once, and is meant for the one in front.
    if !window.focused {
        buttons.clear();
        return holding.0.clear();
    }
    let (mut context, mut input) = egui.into_inner();
    let seconds = time.delta_secs().min(LONGEST_FRAME);
    let (ctx, held) = (context.get_mut(), &mut holding.0);
    let mut reader = Reader { ctx, input_context: &input_context, held, keys: &mut input.events, actions: Vec::new() };
    for event in buttons.read() {
        reader.held.retain(|held| held.button != Some((event.entity, event.button)));
        if event.state.is_pressed() {
            reader.press(event.entity, event.button);
        }
    }
    // An unplugged pad sends no release.
    reader
        .held
        .retain(|held| held.button.is_none_or(|(pad, button)| pads.get(pad).is_ok_and(|pad| pad.pressed(button))));
    let furthest = |stick: fn(&Gamepad) -> Vec2| {
        let tilt = pads.iter().map(stick).max_by(|a, b| a.length().total_cmp(&b.length()));
        tilt.unwrap_or_default() * Vec2::new(1.0, -1.0)
    };
    reader.steer(furthest(Gamepad::left_stick));
    reader.repeat(seconds);
    let is_looking = reader.look(furthest(Gamepad::right_stick), seconds);
    redraw.request_if(is_looking || !reader.held.is_empty());
    actions.write_batch(reader.actions);
}

impl Reader<'_, '_> {
    fn press(&mut self, pad: Entity, button: Pad) {
        let Some(effect) = self.effect_of(button) else { return };
        let paints = matches!(&effect, Effect::Act(action) if self.input_context.starts_stroke(action));
        self.send(&effect);
        self.held.push(Held { button: Some((pad, button)), effect, repeat: Repeat::default(), paints });
    }

    fn effect_of(&self, button: Pad) -> Option<Effect> {
        let (ctx, trigger) = (self.ctx, Trigger::button(button));
        if self.input_context.is_listening_for(TriggerKind::Button, ctx) {
            return Some(
                trigger.map_or(Effect::Key(Key::Tab), |trigger| Effect::Act(RebindAction::Offer(trigger).into())),
            );
        }
        let (is_on_board, is_in_dialog) = (focus::is_on_board(ctx), focus::is_in_dialog(ctx));
        let InputContext { history, progress, tools, .. } = self.input_context;
        let is_newcomer = history.metadata.is_opening && progress.is_empty();
        let arrow = ARROWS.iter().find(|(known, ..)| *known == button).map(|&(.., key)| Effect::Key(key));
        match button {
            Pad::Start if entry::is_open(ctx) => entry::accept(ctx),
            Pad::West if entry::is_open(ctx) => entry::erase(ctx),
            Pad::East | Pad::Select if is_in_dialog => return Some(Effect::Key(Key::Escape)),
            Pad::Select => focus::switch(ctx),
            Pad::East if !is_on_board => focus::switch(ctx),
            Pad::South if !is_on_board => return Some(Effect::Key(Key::Enter)),
            Pad::North if is_newcomer && !is_in_dialog => {
                return Some(Effect::Act(SceneAction::GoTo(Scene::Challenges).into()));
            }
            _ if !is_on_board && arrow.is_some() => return arrow,
            _ => {
                let action = self.input_context.action_for(&trigger?)?;
                // Nothing is drawn blind: the first press brings up the cursor, unless there is nothing to spoil.
                let is_blind = action == Action::Board(BoardAction::ApplyTool)
                    && !tools.cursor_shown
                    && !history.metadata.is_untouched_opening()
                    && self.input_context.constraints.stamping != Stamping::Fires;
                let action = if is_blind { BoardAction::MoveCursor(IVec2::ZERO).into() } else { action };
                return self.input_context.allows(&action, ctx).then_some(Effect::Act(action));
            }
        }
        None
    }

    /// Handles the left stick, which moves eight ways on the board and four among widgets.
    fn steer(&mut self, tilt: Vec2) {
        let before = self.held.iter().position(|held| held.button.is_none()).map(|index| self.held.remove(index));
        if tilt.length() < if before.is_some() { DEAD_ZONE } else { STARTS_AT } {
            return;
        }
        let effect = if focus::is_on_board(self.ctx) {
            Effect::Act(BoardAction::MoveCursor(tilt.normalize().round().as_ivec2()).into())
        } else {
            let nearest = ARROWS.iter().max_by(|a, b| tilt.dot(a.1.as_vec2()).total_cmp(&tilt.dot(b.1.as_vec2())));
            Effect::Key(nearest.map_or(Key::ArrowUp, |&(.., key)| key))
        };
        if before.is_none() {
            self.send(&effect);
        }
        self.held.push(Held {
            button: None,
            effect,
            repeat: before.map(|it| it.repeat).unwrap_or_default(),
            paints: false,
        });
    }

    fn repeat(&mut self, seconds: f32) {
        let due = self.held.iter_mut().flat_map(|held| {
            let top_rate = match &held.effect {
                Effect::Act(Action::Board(BoardAction::MoveCursor(_))) => CURSOR_RATE,
                Effect::Act(action) if action.repeats() => OTHER_RATE,
                Effect::Key(key) if ARROWS.iter().any(|(.., arrow)| arrow == key) => OTHER_RATE,
                _ => 0.0,
            };
            vec![held.effect.clone(); held.repeat.advance(seconds, top_rate)]
        });
        due.collect::<Vec<_>>().iter().for_each(|effect| self.send(effect));
    }

    /// Pans or scrolls with the right stick, and returns whether it is tilted.
    fn look(&mut self, tilt: Vec2, seconds: f32) -> bool {
        let push = ((tilt.length() - DEAD_ZONE) / (1.0 - DEAD_ZONE)).clamp(0.0, 1.0);
        let points = tilt.normalize_or_zero() * push * push * POINTS_A_SECOND * seconds;
        if push > 0.0 && focus::is_on_board(self.ctx) {
            self.actions.push(ViewAction::Pan((-points * self.ctx.pixels_per_point()).as_dvec2()).into());
        } else if push > 0.0 {
            focus::scroll(self.ctx, points.y);
        }
        push > 0.0
    }

    fn send(&mut self, effect: &Effect) {
        match *effect {
            Effect::Act(ref action) => {
                self.actions.extend(with_stroke(action.clone(), self.held.iter().any(|it| it.paints)))
            }
            Effect::Key(key) => self.keys.extend([true, false].map(|pressed| egui::Event::Key {
                key,
                physical_key: None,
                pressed,
                repeat: false,
                modifiers: egui::Modifiers::NONE,
            })),
        }
    }
}
