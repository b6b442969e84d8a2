//! The target speed, the generations that it calls for, and the speed reached.

use std::time::Duration;

use bevy::prelude::*;
use vivarium_core::Topology;

/// The speeds on offer, in generations a second.
const RATES: [u32; 13] = [1, 2, 4, 8, 15, 30, 60, 120, 250, 500, 1000, 4000, 16_000];
pub(super) const TICKS_A_SECOND: u32 = 60;
/// At this many doublings, the last generation is only some seconds away.
const MOST_DOUBLINGS: u32 = 50;
/// The generations a tick at `Max`. No changing grid manages this many, and a settled one would count absurdly fast.
const MAX_A_TICK: u64 = 1 << 22;
const MEASURING_TIME: Duration = Duration::from_secs(1);

/// Past one generation a frame, a grid goes through the rates to `Max`, and the plane doubles.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Speed {
    Rate(u32),
    /// 2 to this power generations a frame.
    Doubled(u32),
    Max,
}

impl Speed {
    pub const USUAL: Self = Self::Rate(8);

    /// Returns the slowest speed that is at least this many generations a second.
    pub fn of(rate: u32) -> Self {
        RATES.into_iter().find(|&step| step >= rate).map_or(Self::Max, Self::Rate)
    }

    /// Returns the generations a second, or `None` for as fast as possible.
    fn rate(self) -> Option<f64> {
        match self {
            Self::Rate(rate) => Some(rate.into()),
            Self::Doubled(_) => Some(f64::from(TICKS_A_SECOND) * self.stride() as f64),
            Self::Max => None,
        }
    }

    /// Returns the speed as it is saved, in generations a second.
    pub fn saved(self) -> Option<u64> {
        self.rate().map(|rate| rate as u64)
    }

    /// Returns the nearest speed that a board has to one that was saved.
    pub fn restored(rate: Option<u64>, topology: Topology) -> Self {
        let doublings = rate.and_then(|rate| (rate / u64::from(TICKS_A_SECOND)).checked_ilog2()).filter(|&it| it > 0);
        match doublings.filter(|_| !topology.is_bounded()) {
            Some(times) => Self::Doubled(times.min(MOST_DOUBLINGS)),
            None => rate.and_then(|rate| rate.try_into().ok()).map_or(Self::Max, Self::of).suited(topology),
        }
    }

    pub fn faster(self, topology: Topology) -> Self {
        match self {
            Self::Rate(TICKS_A_SECOND) if !topology.is_bounded() => Self::Doubled(1),
            Self::Rate(rate) => Self::of(rate + 1),
            Self::Doubled(times) => Self::Doubled((times + 1).min(MOST_DOUBLINGS)),
            Self::Max => self,
        }
    }

    pub fn slower(self) -> Self {
        let below = |rate: u32| RATES.into_iter().rfind(|&step| step < rate).map_or(self, Self::Rate);
        match self {
            Self::Rate(rate) => below(rate),
            Self::Doubled(1) => Self::Rate(TICKS_A_SECOND),
            Self::Doubled(times) => Self::Doubled(times - 1),
            Self::Max => below(u32::MAX),
        }
    }

    /// Returns the nearest speed that this kind of board has.
    pub(super) fn suited(self, topology: Topology) -> Self {
        match (self, !topology.is_bounded()) {
            (Self::Rate(rate), true) if rate > TICKS_A_SECOND => Self::Doubled((rate / TICKS_A_SECOND).ilog2()),
            (Self::Max, true) => self.slower().suited(topology),
            (Self::Doubled(_), false) => Self::of(self.rate().unwrap_or_default() as u32),
            _ => self,
        }
    }

    /// Returns the stride. A run aims at multiples of it, which HashLife reaches most easily.
    pub(super) fn stride(self) -> u64 {
        if let Self::Doubled(times) = self { 1 << times } else { 1 }
    }

    /// Returns the largest backlog of generations. Any more are dropped, so that the backlog cannot build up.
    pub(super) fn max_backlog(self) -> u64 {
        self.rate().map_or(4 * MAX_A_TICK, |rate| (rate / 4.0) as u64 + 1)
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
        Self { speed: Speed::USUAL, fraction: None, mark: None, shortfall: None }
    }
}

impl Pace {
    pub fn speed(&self) -> Speed {
        self.speed
    }

    pub fn set_speed(&mut self, speed: Speed) {
        self.speed = speed;
        self.mark = None;
        self.shortfall = None;
    }

    /// Returns the generations a second that are reached, when that is less than the target.
    pub fn reached(&self) -> Option<f64> {
        self.shortfall
    }

    pub(super) fn generations_owed(&mut self, tick: Duration) -> u64 {
        match (self.speed, &mut self.fraction) {
            (Speed::Max, _) => MAX_A_TICK,
            (_, None) => 0,
            (Speed::Doubled(_), _) => self.speed.stride(),
            (Speed::Rate(rate), Some(fraction)) => {
                let owed = *fraction + f64::from(rate) * tick.as_secs_f64();
                *fraction = owed.fract();
                owed as u64
            }
        }
    }

    /// Measures the speed. Call once a frame, with the generation if the board is running.
    pub(super) fn measure(&mut self, generation: Option<u128>, now: Duration) {
        let Some(generation) = generation else {
            self.fraction = None;
            self.mark = None;
            self.shortfall = None;
            return;
        };
        // Nearly a whole generation, so that even the slowest run is seen to start at once.
        self.fraction.get_or_insert(1.0 - f64::EPSILON);
        let (first, since) = *self.mark.get_or_insert((generation, now));
        if now - since >= MEASURING_TIME {
            let rate = generation.saturating_sub(first) as f64 / (now - since).as_secs_f64();
            let falls_short = self.speed.rate().is_none_or(|target| rate + 1.0 < 0.9 * target);
            self.mark = Some((generation, now));
            self.shortfall = falls_short.then_some(rate);
        }
    }
}
