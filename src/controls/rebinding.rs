//! Giving a binding another key or button.

use bevy::prelude::*;

use super::{Binding, Slot, Trigger};
use crate::{Stage, action::Action, saved::Saved, settings::Settings};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Rebinding>().add_systems(PreUpdate, rebind.in_set(Stage::Act));
}

#[derive(Resource, Default, Deref)]
pub(crate) struct Rebinding(Option<Prompt>);

pub(crate) struct Prompt {
    pub binding: &'static Binding,
    pub slot: Slot,
    /// What was pressed, if something else already has it.
    pub contested: Option<Trigger>,
}

fn rebind(mut actions: MessageReader<Action>, mut rebinding: ResMut<Rebinding>, mut settings: ResMut<Saved<Settings>>) {
    for action in actions.read() {
        let chosen = match (action, &mut rebinding.0) {
            (&Action::StartRebinding(binding, slot), prompt) => {
                *prompt = Some(Prompt { binding, slot, contested: None });
                continue;
            }
            (Action::Offer(trigger), Some(prompt))
                if !settings.controls.clashes(prompt.binding, trigger).is_empty() =>
            {
                prompt.contested = Some(trigger.clone());
                continue;
            }
            (Action::Offer(trigger), _) => Some(trigger),
            (Action::Bind(trigger), _) => trigger.as_ref(),
            (Action::StopRebinding | Action::ToggleHelp, prompt) => {
                *prompt = None;
                continue;
            }
            _ => continue,
        };
        if let Some(Prompt { binding, slot, .. }) = rebinding.0.take() {
            settings.change(|settings| settings.controls.choose(binding, slot, chosen));
        }
    }
}
