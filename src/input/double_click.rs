//! Drops the second click of a double click or a double tap, before the board or any widget sees it.
//!
//! The first click often puts something else under the pointer, which the player has had no time to see. So the second
//! counts only on a [repeatable](crate::ui::repeatable) widget that was there for the first as well.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::egui::{Context, Event, PointerButton, Pos2, TouchId, TouchPhase};
use bevy_egui::{EguiContext, EguiInput};

use super::devices::has_fingers;
use crate::ui::repeatable::{self, Repeatable};

/// The double-click time. It counts from when the first click shows, as events have no time and frames can be slow.
const WAIT: Duration = Duration::from_millis(400);
const FRAMES_TO_SHOW: u8 = 2;
/// How far apart two clicks may be, in points.
const MOUSE_SLOP: f32 = 10.0;
const FINGER_SLOP: f32 = 24.0;

struct Click {
    position: Pos2,
    /// The repeatable widgets that were there when the first click of the series began.
    repeatables: Vec<Repeatable>,
    is_down: bool,
    frames_since_release: u8,
    shown_at: Duration,
}

#[derive(Default)]
pub(super) struct Clicks {
    /// The last click, while another could still be its double.
    last: Option<Click>,
    is_dropping: bool,
    dropped_finger: Option<TouchId>,
}

pub(super) fn drop_second_clicks(
    egui: Single<(&mut EguiContext, &mut EguiInput)>,
    time: Res<Time<Real>>,
    mut clicks: Local<Clicks>,
) {
    let (mut context, mut input) = egui.into_inner();
    let (ctx, is_by_finger) = (context.get_mut(), has_fingers(&input.events));
    clicks.let_time_pass(ctx, time.elapsed());
    let mut kept = Vec::with_capacity(input.events.len());
    for event in input.events.drain(..) {
        if clicks.keeps(&event, ctx, is_by_finger) {
            kept.push(event);
        } else if let (
            Event::PointerButton { pressed: true, .. },
            [.., Event::Touch { id, .. }, Event::PointerMoved(_)],
        ) = (&event, &kept[..])
        {
            // A finger lands as a touch, a move and a press, in that order.
            clicks.dropped_finger = Some(*id);
            kept.truncate(kept.len() - 2);
        }
    }
    input.events = kept;
}

impl Clicks {
    fn let_time_pass(&mut self, ctx: &Context, now: Duration) {
        if let Some(click) = self.last.as_mut().filter(|it| !it.is_down && it.frames_since_release < FRAMES_TO_SHOW) {
            click.frames_since_release += 1;
            click.shown_at = now;
        }
        self.last.take_if(|click| !click.is_down && now - click.shown_at > WAIT);
        if self.last.as_ref().is_none_or(|click| !click.is_down) {
            repeatable::note_pressed_again(ctx, None);
        }
    }

    fn keeps(&mut self, event: &Event, ctx: &Context, is_by_finger: bool) -> bool {
        let slop = if is_by_finger { FINGER_SLOP } else { MOUSE_SLOP };
        match *event {
            Event::PointerButton { pos, button: PointerButton::Primary, pressed: true, .. } => {
                self.press(pos, slop, ctx)
            }
            Event::PointerButton { button: PointerButton::Primary, .. } => {
                if let Some(click) = &mut self.last {
                    click.is_down = false;
                    click.frames_since_release = 0;
                }
                !std::mem::take(&mut self.is_dropping)
            }
            Event::PointerMoved(position) => {
                self.last.take_if(|click| click.position.distance(position) > slop);
                self.dropped_finger.is_none()
            }
            Event::Touch { id, phase, .. } if self.dropped_finger == Some(id) => {
                self.dropped_finger.take_if(|_| matches!(phase, TouchPhase::End | TouchPhase::Cancel));
                false
            }
            // A release that never comes must not keep the wait from ending.
            Event::PointerGone => {
                self.last.take_if(|click| click.is_down);
                true
            }
            Event::Key { pressed: true, .. } | Event::Text(_) | Event::MouseWheel { .. } => {
                self.last = None;
                true
            }
            _ => true,
        }
    }

    fn press(&mut self, position: Pos2, slop: f32, ctx: &Context) -> bool {
        let here = repeatable::within_reach_of(ctx, position);
        let first = self.last.take().filter(|click| !click.is_down && click.position.distance(position) <= slop);
        let was_there = |now: &&Repeatable| {
            let mut before = first.iter().flat_map(|click| &click.repeatables);
            now.rect.contains(position) && before.any(|then| then.is(now) && then.rect.contains(position))
        };
        let again = here.iter().find(was_there).copied();
        repeatable::note_pressed_again(ctx, again);
        self.is_dropping = first.is_some() && again.is_none();
        self.dropped_finger = None;
        let repeatables = first.map_or(here, |click| click.repeatables);
        self.last =
            Some(Click { position, repeatables, is_down: true, frames_since_release: 0, shown_at: Duration::ZERO });
        !self.is_dropping
    }
}
