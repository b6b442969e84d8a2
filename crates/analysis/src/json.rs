//! Results as the JSON that `docs/cli.md` describes.

use serde_json::{Value, json};
use vivarium_i18n::in_english;

use crate::{Census, Growth, Identity, Kind, Motion, ObjectKind, Offspring, Row, Statistics};

impl Identity {
    /// Returns the fields that `vivarium-cli identify --json` prints.
    pub fn to_json(&self) -> Value {
        let kind = match &self.kind {
            Kind::StillLife => repeating("still_life", Motion::STILL),
            &Kind::Oscillator { period } => repeating("oscillator", Motion { period, ..Motion::STILL }),
            &Kind::Spaceship(motion) => repeating("spaceship", motion),
            Kind::Dies { lifespan } => json!({"kind": "dies", "lifespan": lifespan}),
            Kind::Settles { lifespan, .. } => json!({"kind": "settles", "lifespan": lifespan}),
            Kind::Grows(growth) => growing(growth),
            Kind::Unknown { generations, .. } => json!({"kind": "unknown", "looked_ahead": generations}),
        };
        let figures = self.statistics.as_ref().map(figures).unwrap_or_default();
        joined([kind, json!({"apgcode": self.apgcode, "name": self.name}), figures])
    }
}

impl Census {
    /// Returns the fields that `vivarium-cli census --json` prints.
    pub fn to_json(&self) -> Value {
        json!({"objects": objects(&self.rows), "changing": self.changing, "unlisted": self.unlisted})
    }
}

fn objects(rows: &[Row]) -> Value {
    rows.iter().map(|row| json!({"apgcode": row.apgcode, "name": row.name, "count": row.count})).collect()
}

fn repeating(kind: &str, motion: Motion) -> Value {
    let flight = (motion.kind() == ObjectKind::Spaceship)
        .then(|| json!({"speed": in_english(|| motion.speed()), "direction": motion.direction()}));
    joined([
        json!({"kind": kind, "period": motion.period, "dx": motion.dx, "dy": motion.dy}),
        flight.unwrap_or_default(),
    ])
}

fn growing(growth: &Growth) -> Value {
    let source = growth
        .growth_type
        .map(|_| repeating("grows", growth.motion.unwrap_or(Motion { period: growth.period, ..Motion::STILL })));
    let offspring = match growth.offspring {
        Some(Offspring::Builds(built)) => json!({"builds": built}),
        Some(Offspring::Copies(copies)) => json!({"copies": copies}),
        None => Value::Null,
    };
    let fields = json!({
        "kind": "grows", "growth": growth.rate, "type": growth.growth_type, "period": growth.period,
        "output": objects(&growth.output),
    });
    joined([fields, source.unwrap_or_default(), offspring])
}

fn figures(all: &Statistics) -> Value {
    let cells = all.cells.as_ref();
    let [rules, isotropic] = [&all.rules, &all.isotropic_rules];
    let rule = |rules: &Option<[vivarium_core::Automaton; 2]>, end: usize| rules.as_ref().map(|it| it[end].to_string());
    json!({
        "heat": all.heat, "volatility": all.volatility, "strict_volatility": cells.map(|it| it.strict_volatility),
        "mod": all.modulus, "symmetry": all.symmetry, "bounding_box": all.bounding_box,
        "min_population": all.min_population, "max_population": all.max_population, "mean_population": all.mean_population,
        "rotor": cells.map(|it| it.rotor), "stator": cells.map(|it| it.stator),
        "min_rule": rule(rules, 0), "max_rule": rule(rules, 1),
        "min_isotropic_rule": rule(isotropic, 0), "max_isotropic_rule": rule(isotropic, 1),
    })
}

/// Returns an object with the fields of those values that are objects.
fn joined<const N: usize>(parts: [Value; N]) -> Value {
    Value::Object(
        parts.iter().filter_map(Value::as_object).flatten().map(|(name, it)| (name.clone(), it.clone())).collect(),
    )
}
