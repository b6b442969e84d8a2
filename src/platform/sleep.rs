//! Decides when the game draws a frame, and when it sleeps.

use std::{sync::OnceLock, time::Duration};

use bevy::winit::{EventLoopProxy, EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent};
use bevy::{a11y::AccessibilityRequested, prelude::*, window::WindowEvent};

use crate::{
    action::Action,
    model::{Redraw, ShowsProgress},
};

/// With nothing to do, the game sleeps until the window gets an event. It wakes to look for a new pad, ever less often.
const LONGEST_IDLE_SECONDS: u64 = 8;
/// Pads and screen readers do not wake the event loop, so they are polled.
const PAD_WAIT: Duration = Duration::from_millis(33);
const SCREEN_READER_WAIT: Duration = Duration::from_millis(150);
/// Drawing progress more often would take time from the work, so that is done only just after some input.
const PROGRESS_WAIT: Duration = Duration::from_millis(66);
const ATTENTIVE_TIME: Duration = Duration::from_millis(300);
/// The effect of an Action or a resize passes through egui's layout and the next picture before it is on screen.
pub(crate) const FRAMES_TO_SETTLE: u8 = 3;

static EVENT_LOOP: OnceLock<EventLoopProxy<WinitUserEvent>> = OnceLock::new();

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreStartup, note_event_loop.run_if(resource_exists::<EventLoopProxyWrapper>));
    app.init_resource::<ShowsProgress>().add_systems(Last, (choose_how_long_to_sleep, draw_until_settled));
}

fn note_event_loop(event_loop: Res<EventLoopProxyWrapper>) {
    EVENT_LOOP.get_or_init(|| (**event_loop).clone());
}

/// Wakes the game for a frame. Any thread may call it.
pub(super) fn wake() {
    if let Some(event_loop) = EVENT_LOOP.get() {
        // It has closed only if the game is over.
        let _ = event_loop.send_event(WinitUserEvent::WakeUp);
    }
}

fn choose_how_long_to_sleep(
    pads: Query<(), With<Gamepad>>,
    (screen_reader, shows_progress): (Res<AccessibilityRequested>, Res<ShowsProgress>),
    (mut window_events, time): (MessageReader<WindowEvent>, Res<Time<Real>>),
    mut last_event: Local<Duration>,
    (settings, mut redraw): (Option<ResMut<WinitSettings>>, Redraw),
) {
    if window_events.read().count() > 0 {
        *last_event = time.elapsed();
    }
    redraw.request_if(shows_progress.0 && time.elapsed() - *last_event < ATTENTIVE_TIME);
    let mode = UpdateMode::reactive_low_power(match (pads.is_empty(), screen_reader.get()) {
        (false, _) => PAD_WAIT,
        _ if shows_progress.0 => PROGRESS_WAIT,
        (true, true) => SCREEN_READER_WAIT,
        (true, false) => idle_wait(time.elapsed() - *last_event),
    });
    if let Some(mut settings) = settings {
        *settings = WinitSettings { focused_mode: mode, unfocused_mode: mode };
    }
}

/// Grows in a few steps, since Bevy draws another frame whenever the wait changes.
fn idle_wait(since_last_event: Duration) -> Duration {
    Duration::from_secs(since_last_event.as_secs().next_power_of_two().min(LONGEST_IDLE_SECONDS))
}

fn draw_until_settled(
    mut actions: MessageReader<Action>,
    mut window_events: MessageReader<WindowEvent>,
    mut left: Local<u8>,
    mut redraw: Redraw,
) {
    if actions.read().count() + window_events.read().count() > 0 {
        *left = FRAMES_TO_SETTLE;
    }
    if *left > 0 {
        *left -= 1;
        redraw.request();
    }
}
