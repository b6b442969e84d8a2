//! Maps keys and buttons to Actions, including the player's changes.

mod bindings;

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::prelude::*;

pub(crate) use bindings::{BINDINGS, Binding};

/// The player's controls. Only what the player chose is stored, so that a later release can add bindings.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Controls {
    pub preset: Preset,
    keys: Chosen,
    buttons: Chosen,
}

/// The names of the chosen triggers, by binding id.
type Chosen = BTreeMap<String, Vec<String>>;

impl Controls {
    /// Returns the player's choice for a binding, or else the default triggers that have not been reassigned.
    pub fn triggers(&self, binding: &Binding, kind: TriggerKind) -> Vec<Trigger> {
        let chosen = self.chosen(kind);
        let trigger = |name: &str| Trigger { kind, name: name.into() };
        if let Some(names) = chosen.get(binding.id) {
            return names.iter().map(|name| trigger(name)).collect();
        }
        let rivals = Binding::all().filter(|other| other.competes_with(binding));
        let taken: Vec<&str> = rivals.filter_map(|other| chosen.get(other.id)).flatten().map(String::as_str).collect();
        let usual = binding.usual(kind, self.preset == Preset::Golly);
        usual.iter().copied().filter(|name| !taken.contains(name)).map(trigger).collect()
    }

    pub fn binding_for(&self, trigger: &Trigger, scene: Scene) -> Option<&'static Binding> {
        self.holders(trigger).find(|binding| binding.is_in(scene))
    }

    /// Returns the other bindings that would lose the trigger if `binding` took it.
    pub fn clashes(&self, binding: &Binding, trigger: &Trigger) -> Vec<&'static Binding> {
        self.holders(trigger).filter(|other| other.competes_with(binding)).collect()
    }

    /// Makes this a binding's only trigger of its kind, and takes it from any binding that competes.
    pub fn choose(&mut self, binding: &Binding, kind: TriggerKind, trigger: Option<&Trigger>) {
        let chosen = if kind == TriggerKind::Key { &mut self.keys } else { &mut self.buttons };
        let names = Vec::from_iter(trigger.map(|trigger| trigger.name.clone()));
        for other in Binding::all().filter(|other| other.competes_with(binding)) {
            chosen.entry(other.id.into()).and_modify(|held| held.retain(|name| !names.contains(name)));
        }
        chosen.insert(binding.id.into(), names);
    }

    pub fn is_changed(&self) -> bool {
        !self.keys.is_empty() || !self.buttons.is_empty()
    }

    pub fn forget_changes(&mut self) {
        *self = Self { preset: self.preset, ..default() };
    }

    fn holders(&self, trigger: &Trigger) -> impl Iterator<Item = &'static Binding> {
        Binding::all().filter(|binding| self.triggers(binding, trigger.kind).contains(trigger))
    }

    fn chosen(&self, kind: TriggerKind) -> &Chosen {
        if kind == TriggerKind::Key { &self.keys } else { &self.buttons }
    }
}

/// Returns what an Action's button says. It is empty if the Action has no binding.
pub(crate) fn label_of(action: impl Into<Action>) -> &'static str {
    Binding::of(&action.into()).map_or("", |binding| binding.label.text())
}
