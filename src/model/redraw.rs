//! The game sleeps between inputs, so a system with work left to do must ask for the next frame.

use bevy::{ecs::system::SystemParam, prelude::*, window::RequestRedraw};

#[derive(SystemParam)]
pub(crate) struct Redraw<'w>(MessageWriter<'w, RequestRedraw>);

impl Redraw<'_> {
    pub fn request(&mut self) {
        self.0.write(RequestRedraw);
    }

    pub fn request_if(&mut self, is_needed: bool) {
        self.0.write_batch(is_needed.then_some(RequestRedraw));
    }
}

/// Whether the game needs frames only to show progress, so that a few each second will do.
#[derive(Resource, Default)]
pub(crate) struct ShowsProgress(pub bool);

/// Whether the game has got ready to be seen. Until then, a page shows its loading screen.
#[derive(Resource, Default)]
pub(crate) struct IsReady(pub bool);
