//! Begins and ends the laying out of a scene.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{EguiContexts, egui::Panel};
use vivarium_session::records::{Collection, Progress};

use super::top_bar::{Invitation, TopBar};
use super::{Layout, PanelState, UiState, pad_hints, too_small};
use crate::ui::{WindowShape, dialog, focus};
use crate::{prelude::*, profiles::CurrentProfile, saved::Saved};

/// The parameters that every scene's layout system takes.
#[derive(SystemParam)]
pub(crate) struct Screen<'w, 's> {
    contexts: EguiContexts<'w, 's>,
    shown: UiState<'w>,
    scene: Res<'w, State<Scene>>,
    progress: Res<'w, Saved<Progress>>,
    collection: Res<'w, Saved<Collection>>,
    profile: Res<'w, CurrentProfile>,
    panel: ResMut<'w, PanelState>,
    writer: MessageWriter<'w, Action>,
}

impl Screen<'_, '_> {
    /// Lets `fill` lay the scene out, and sends the Actions that it produced. The top bar is already there, except on a
    /// phone, where it comes with the scene's other bars.
    pub fn lay_out(&mut self, fill: impl FnOnce(&mut Layout, &UiState)) -> Result {
        let ctx = self.contexts.ctx_mut()?.clone();
        let (scene, shown, shape) = (*self.scene.get(), &self.shown, WindowShape::of(&ctx));
        if shape != self.panel.shape {
            *self.panel = PanelState { shape, closed: shape != WindowShape::Wide, ..*self.panel };
        }
        let bar = TopBar {
            scene,
            panel_is_open: (!scene.is_lesson()).then_some(!self.panel.closed),
            invitation: Invitation::to(&self.progress).filter(|_| scene == Scene::Play),
            profile: self.profile.is_shared().then(|| self.profile.name().unwrap_or(tr!("profile-unnamed")).into()),
            finds: self.collection.apgcodes().len(),
        };
        let mut layout = Layout::new(&ctx, shown, bar.clone(), *self.panel);
        let devices = Devices::of(&ctx);
        if !shape.is_phone() {
            let margin = if devices.has_touch { 4 } else { 7 };
            layout.bar("top bar", Panel::top("top bar"), [10, margin], |ui, actions| bar.show(ui, shown, actions));
        }
        let mut hints_height = 0.0;
        if devices.last == Device::Pad {
            layout.bar("pad hints", Panel::bottom("pad hints"), [10, 4], |ui, _| {
                pad_hints::show(ui, shown, scene, bar.invitation == Some(Invitation::FirstPuzzle));
                hints_height = ui.min_rect().height() + 8.0;
            });
        }
        // The hints say how to use a dialog, but on a phone the dialog needs their room.
        dialog::keep_clear(&ctx, if shape.is_phone() { 0.0 } else { hints_height });
        fill(&mut layout, shown);
        too_small::show(&ctx, shown, scene == Scene::Play, layout.actions());
        *self.panel = layout.panel;
        if std::mem::take(&mut self.panel.was_toggled) && devices.last == Device::Pad {
            focus::follow_panel(&ctx, !self.panel.closed);
        }
        self.writer.write_batch(std::mem::take(layout.actions()));
        Ok(())
    }
}
