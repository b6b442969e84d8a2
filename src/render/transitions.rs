//! Tracks the cells that are growing in or fading out. Each has its own clock, so a stroke does not restart the rest.

use std::time::Duration;

use vivarium_core::Picture;

use crate::simulation::Speed;

const LONGEST: Duration = Duration::from_millis(180);
/// A transition takes at most this share of a generation, so that each generation is also seen as it really is.
const SHARE_OF_GENERATION: f32 = 0.75;
const FASTEST_RATE: u32 = 15;

/// Returns how long a transition takes on a board that is paused or runs at some speed, if it has any.
pub(super) fn length_at(speed: Option<Speed>) -> Option<Duration> {
    match speed {
        None => Some(LONGEST),
        Some(Speed::Rate(rate @ ..=FASTEST_RATE)) => {
            Some(Duration::from_secs_f32(SHARE_OF_GENERATION / rate as f32).min(LONGEST))
        }
        Some(_) => None,
    }
}

/// For each texel, how far it has still to go, from 255 down to 0, and what it showed before. Empty if all are at rest.
#[derive(Default)]
pub(super) struct Transitions(Vec<[u8; 2]>);

impl Transitions {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn bytes(&self) -> Vec<u8> {
        self.0.as_flattened().into()
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// Moves every transition on by a share of its length.
    pub fn advance(&mut self, share: f32) {
        let step = (share * 255.0).ceil() as u8;
        self.0.iter_mut().for_each(|[left, _]| *left = left.saturating_sub(step));
        if self.0.iter().all(|&[left, _]| left == 0) {
            self.clear();
        }
    }

    /// Starts a transition for each cell that differs between two pictures. A moved view ends them all instead.
    pub fn begin(&mut self, before: &Picture, after: &Picture) {
        if (before.viewport, before.states.len()) != (after.viewport, after.states.len()) {
            return self.clear();
        }
        // The shader paints from the state where there are many, and otherwise from the texel, which has the age.
        let has_states = !after.states.is_empty();
        let [old, new] = [before, after].map(|picture| if has_states { &picture.states } else { &picture.texels });
        for (index, (&old, &new)) in old.iter().zip(new).enumerate() {
            if old ^ new >= if has_states { 1 } else { Picture::ALIVE } {
                self.0.resize(after.texels.len(), [0; 2]);
                self.0[index] = [u8::MAX, old];
            }
        }
    }
}
