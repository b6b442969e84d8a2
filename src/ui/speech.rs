//! What a screen reader is told, and what it asks for.

use bevy::{a11y::ActionRequest, prelude::*};
use bevy_egui::{
    EguiInput, EguiPreUpdateSet,
    egui::{
        Context, Event, Id,
        accesskit::{Live, Role},
    },
};

use crate::Stage;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<ActionRequest>();
    app.add_systems(PreUpdate, forward_requests.after(EguiPreUpdateSet::ProcessInput).before(Stage::ReadInput));
}

/// Call in every pass while the words hold. They are read out when they first appear, and when they change.
pub(crate) fn say(ctx: &Context, topic: &str, words: impl Into<String>) {
    ctx.accesskit_node_builder(Id::new(("speech", topic)), |node| {
        node.set_role(Role::Status);
        node.set_live(Live::Polite);
        node.set_label(words.into());
    });
}

/// bevy_egui publishes the widgets, but does not pass on what is done to them.
fn forward_requests(mut requests: MessageReader<ActionRequest>, mut input: Single<&mut EguiInput>) {
    input.events.extend(requests.read().map(|request| Event::AccessKitActionRequest(request.0.clone())));
}
