//! Gives a binding another key or button.

use bevy::prelude::*;

use crate::{controls::Binding, prelude::*, saved::Saved, settings::Settings};

#[derive(Resource, Default, Deref)]
pub(crate) struct Rebinding(Option<Prompt>);

pub(crate) struct Prompt {
    pub binding: &'static Binding,
    pub kind: TriggerKind,
    /// What was pressed, if something else already has it.
    pub contested: Option<Trigger>,
}

pub(crate) fn rebind(
    In(action): In<RebindAction>,
    mut rebinding: ResMut<Rebinding>,
    mut settings: ResMut<Saved<Settings>>,
) {
    match action {
        RebindAction::StartRebinding(id, kind) => {
            rebinding.0 = Binding::with_id(id).map(|binding| Prompt { binding, kind, contested: None });
        }
        RebindAction::StopRebinding => rebinding.0 = None,
        RebindAction::Offer(trigger) => match &mut rebinding.0 {
            Some(prompt) if !settings.controls.clashes(prompt.binding, &trigger).is_empty() => {
                prompt.contested = Some(trigger);
            }
            _ => bind(Some(trigger), &mut rebinding, &mut settings),
        },
        RebindAction::Bind(trigger) => bind(trigger, &mut rebinding, &mut settings),
    }
}

fn bind(chosen: Option<Trigger>, rebinding: &mut Rebinding, settings: &mut Saved<Settings>) {
    if let Some(Prompt { binding, kind, .. }) = rebinding.0.take() {
        settings.change(move |settings| settings.controls.choose(binding, kind, chosen.as_ref()));
    }
}
