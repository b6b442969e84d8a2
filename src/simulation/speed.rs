//! The target speed, the generations that it calls for, and the speed reached.

use std::time::Duration;

use bevy::prelude::*;

/// Generations a second. One step past the last is as fast as possible.
const RATES: [u32; 13] = [1, 2, 4, 8, 15, 30, 60, 120, 250, 500, 1000, 4000, 16_000];
const MEASURING_TIME: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Speed(usize);

impl Speed {
    /// The slowest that is at least this many generations a second.
    pub fn of(rate: u32) -> Self {
        Self(RATES.partition_point(|&step| step < rate))
    }

    /// `None` is as fast as possible.
    pub fn rate(self) -> Option<u32> {
        RATES.get(self.0).copied()
    }

    pub fn faster(self) -> Self {
        Self((self.0 + 1).min(RATES.len()))
    }

    pub fn slower(self) -> Self {
        Self(self.0.saturating_sub(1))
    }

    /// Generations owed beyond this are forgiven, so that no backlog builds up.
    pub(super) fn most_in_arrears(self) -> u64 {
        self.rate().map_or(u64::MAX, |rate| u64::from(rate / 4 + 1))
    }
}

#[derive(Resource)]
pub(crate) struct Pace {
    speed: Speed,
    /// The part of a generation that is owed. `None` in the frame that starts a run, whose ticks were time asleep.
    fraction: Option<f64>,
    /// The generation and time at which the current measurement began.
    mark: Option<(u128, Duration)>,
    shortfall: Option<f64>,
}

impl Default for Pace {
    fn default() -> Self {
        Self { speed: Speed::of(8), fraction: None, mark: None, shortfall: None }
    }
}

impl Pace {
    pub fn speed(&self) -> Speed {
        self.speed
    }

    pub fn set_speed(&mut self, speed: Speed) {
        (self.speed, self.mark, self.shortfall) = (speed, None, None);
    }

    /// Generations a second, when that is less than the target.
    pub fn reached(&self) -> Option<f64> {
        self.shortfall
    }

    pub(super) fn generations_owed(&mut self, tick: Duration) -> u64 {
        let Some(rate) = self.speed.rate() else { return u64::MAX };
        let Some(fraction) = &mut self.fraction else { return 0 };
        let owed = *fraction + f64::from(rate) * tick.as_secs_f64();
        *fraction = owed.fract();
        owed as u64
    }

    /// Call once a frame, with the generation if the board is running.
    pub(super) fn measure(&mut self, generation: Option<u128>, now: Duration) {
        let Some(generation) = generation else {
            (self.fraction, self.mark, self.shortfall) = (None, None, None);
            return;
        };
        // Nearly a whole generation, so that even the slowest run is seen to start at once.
        self.fraction.get_or_insert(1.0 - f64::EPSILON);
        let (first, since) = *self.mark.get_or_insert((generation, now));
        if now - since >= MEASURING_TIME {
            let rate = generation.saturating_sub(first) as f64 / (now - since).as_secs_f64();
            let falls_short = self.speed.rate().is_none_or(|target| rate + 1.0 < 0.9 * f64::from(target));
            (self.mark, self.shortfall) = (Some((generation, now)), falls_short.then_some(rate));
        }
    }
}
