//! What the editor calls a draft's layers, and the words that a challenge has until its author writes some.

use vivarium_i18n::tr;

use super::{ChallengeDraft, DraftLayer, SettingKey::*, TaskKind};

impl ChallengeDraft {
    pub fn layer_name(&self, layer: DraftLayer) -> String {
        match (layer, self.task) {
            (DraftLayer::Board, _) => tr!("draft-layer-board").into(),
            (DraftLayer::Open, _) => tr!("draft-layer-open").into(),
            (DraftLayer::Target, TaskKind::Count) => tr!("draft-layer-counted").into(),
            (DraftLayer::Target, TaskKind::Make) => tr!("draft-layer-shape").into(),
            (DraftLayer::Target, _) => tr!("draft-layer-target").into(),
            (DraftLayer::Input(_), _) => tr!("draft-layer-input", name = self.port_name(layer)),
            (DraftLayer::Output(_), _) => tr!("draft-layer-output", name = self.port_name(layer)),
        }
    }

    /// Says in one sentence what to draw on a layer.
    pub fn layer_advice(&self, layer: DraftLayer) -> String {
        match (layer, self.task) {
            (DraftLayer::Board, _) => tr!("draft-advice-board").into(),
            (DraftLayer::Open, _) if self.fires() => tr!("draft-advice-launch").into(),
            (DraftLayer::Open, _) => tr!("draft-advice-open").into(),
            (DraftLayer::Target, TaskKind::Count) => tr!("draft-advice-counted").into(),
            (DraftLayer::Target, TaskKind::Make) => tr!("draft-advice-shape").into(),
            (DraftLayer::Target, TaskKind::Parent) => tr!("draft-advice-child").into(),
            (DraftLayer::Target, _) => tr!("draft-advice-patch").into(),
            (DraftLayer::Input(_), _) => tr!("draft-advice-input", name = self.port_name(layer)),
            (DraftLayer::Output(_), _) => tr!("draft-advice-output", name = self.port_name(layer)),
        }
    }

    pub fn default_title(&self) -> String {
        self.task.name().into()
    }

    /// Returns the title that players see.
    pub fn shown_title(&self) -> String {
        or_else(&self.title, || self.default_title())
    }

    pub fn default_goal(&self) -> String {
        let number = |key| self.number(key);
        let settling = |goal: String, by| if by == 0 { goal } else { tr!("draft-goal-settling", goal, by) };
        match self.task {
            TaskKind::Vanish => match (number(VanishFrom), number(VanishBy)) {
                (..=1, by) => tr!("draft-vanish-goal", by),
                (from, by) if from == by => tr!("draft-vanish-goal-exactly", by),
                (from, by) => tr!("draft-vanish-goal-between", from, by),
            },
            TaskKind::StillLife => {
                settling(tr!("draft-still-life-goal", cells = number(LeastCells)), number(StillLifeBy))
            }
            TaskKind::Oscillator => {
                settling(tr!("draft-oscillator-goal", period = number(OscillatorPeriod)), number(OscillatorBy))
            }
            TaskKind::Spaceship => {
                let side = if number(Right) < 0 { "left" } else { "right" };
                let way = if number(Down) < 0 { "up" } else { "down" };
                let travel = match (number(Right).abs(), number(Down).abs()) {
                    (columns, 0) => tr!("draft-spaceship-across", columns, side),
                    (0, rows) => tr!("draft-spaceship-upright", rows, way),
                    (columns, rows) => tr!("draft-spaceship-slanting", columns, side, rows, way),
                };
                tr!("draft-spaceship-goal", period = number(SpaceshipPeriod), travel)
            }
            TaskKind::Hit => tr!("draft-hit-goal", by = number(HitBy)),
            TaskKind::Make => tr!("draft-make-goal", by = number(MakeBy)),
            TaskKind::Parent => tr!("draft-parent-goal", generations = number(ParentGenerations)),
            TaskKind::Eater => tr!("draft-eater-goal", by = number(EaterBy)),
            TaskKind::Circuit => tr!("draft-circuit-goal").into(),
            TaskKind::Count => tr!("draft-count-goal").into(),
            TaskKind::Predict => tr!("draft-predict-goal").into(),
            TaskKind::Land => tr!("draft-land-goal", generations = number(LandGenerations)),
            TaskKind::Fate => tr!("draft-fate-goal").into(),
            TaskKind::Period => tr!("draft-period-goal").into(),
            TaskKind::Lifespan => tr!("draft-lifespan-goal").into(),
            TaskKind::Growth => tr!("draft-growth-goal", generations = number(GrowthGenerations)),
            TaskKind::Rule => tr!("draft-rule-goal").into(),
        }
    }

    pub(super) fn port_name(&self, layer: DraftLayer) -> &str {
        let port = match layer {
            DraftLayer::Input(index) => self.circuit.inputs.get(index),
            DraftLayer::Output(index) => self.circuit.outputs.get(index),
            _ => None,
        };
        port.map_or("", |port| &port.name)
    }
}

/// Returns text, unless it is blank.
pub(super) fn unless_blank(text: &str) -> Option<String> {
    (!text.trim().is_empty()).then(|| text.into())
}

pub(super) fn or_else(text: &str, default: impl FnOnce() -> String) -> String {
    unless_blank(text).unwrap_or_else(default)
}
