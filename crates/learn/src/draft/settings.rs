//! The numbers of a draft's task.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use vivarium_i18n::{Message, message};

use super::{ChallengeDraft, TaskKind};
use crate::challenge::MOST_GENERATIONS;

/// Each task has its own numbers, so that choosing another task leaves them as they were.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum SettingKey {
    VanishFrom,
    VanishBy,
    StillLifeBy,
    LeastCells,
    OscillatorPeriod,
    OscillatorBy,
    SpaceshipPeriod,
    Right,
    Down,
    HitBy,
    MakeBy,
    ParentGenerations,
    EaterBy,
    GunPeriod,
    CircuitFrom,
    CircuitBy,
    Every,
    LandGenerations,
    GrowthGenerations,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Setting {
    pub key: SettingKey,
    pub label: &'static str,
    pub value: i64,
    pub range: RangeInclusive<i64>,
}

const LAST: i64 = MOST_GENERATIONS as i64;
const SIDE: i64 = ChallengeDraft::LONGEST_SIDE as i64;

/// Each key with its task, its label, its range and its default, in the order of the keys.
/// Stored drafts leave out the numbers that are at their defaults, so those must not change.
static SETTINGS: [(SettingKey, TaskKind, Message, RangeInclusive<i64>, i64); 19] = {
    use {SettingKey::*, TaskKind::*};
    [
        (VanishFrom, Vanish, message!("draft-setting-vanish-from"), 0..=LAST, 0),
        (VanishBy, Vanish, message!("draft-setting-vanish-by"), 1..=LAST, 20),
        (StillLifeBy, StillLife, message!("draft-setting-settle"), 0..=LAST, 0),
        (LeastCells, StillLife, message!("draft-setting-least-cells"), 0..=SIDE * SIDE, 0),
        (OscillatorPeriod, Oscillator, message!("draft-setting-period"), 2..=LAST, 2),
        (OscillatorBy, Oscillator, message!("draft-setting-settle"), 0..=LAST, 0),
        (SpaceshipPeriod, Spaceship, message!("draft-setting-period"), 1..=LAST, 4),
        (Right, Spaceship, message!("draft-setting-right"), -SIDE..=SIDE, 1),
        (Down, Spaceship, message!("draft-setting-down"), -SIDE..=SIDE, 1),
        (HitBy, Hit, message!("draft-setting-allowed"), 0..=LAST, 40),
        (MakeBy, Make, message!("draft-setting-allowed"), 0..=LAST, 30),
        (ParentGenerations, Parent, message!("draft-setting-generations"), 1..=2, 1),
        (EaterBy, Eater, message!("draft-setting-allowed"), 0..=LAST, 50),
        (GunPeriod, Eater, message!("draft-setting-gun-period"), 0..=LAST, 0),
        (CircuitFrom, Circuit, message!("draft-setting-watch-from"), 0..=LAST, 0),
        (CircuitBy, Circuit, message!("draft-setting-watch-until"), 0..=LAST, 60),
        (Every, Circuit, message!("draft-setting-every"), 0..=LAST, 0),
        (LandGenerations, Land, message!("draft-setting-generations"), 0..=LAST, 4),
        (GrowthGenerations, Growth, message!("draft-setting-generations"), 0..=LAST, 4),
    ]
};

impl ChallengeDraft {
    /// Lists the numbers of the chosen task.
    pub fn settings(&self) -> Vec<Setting> {
        let own = SETTINGS.iter().filter(|(_, task, ..)| *task == self.task);
        own.map(|&(key, _, label, ref range, _)| Setting {
            key,
            label: label.text(),
            value: self.number(key),
            range: range.clone(),
        })
        .collect()
    }

    /// Sets a number to the nearest value in its range.
    pub fn set(&mut self, key: SettingKey, value: i64) {
        let (.., range, default) = &SETTINGS[key as usize];
        match value.clamp(*range.start(), *range.end()) {
            value if value == *default => self.numbers.remove(&key),
            value => self.numbers.insert(key, value),
        };
    }

    pub(super) fn number(&self, key: SettingKey) -> i64 {
        let (.., range, default) = &SETTINGS[key as usize];
        *self.numbers.get(&key).unwrap_or(default).clamp(range.start(), range.end())
    }
}
