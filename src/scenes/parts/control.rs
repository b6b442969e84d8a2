//! A button of a phone's bars, which becomes an icon, a tile or an item of a menu, according to where it is put.

use bevy_egui::egui::Vec2;

use crate::scenes::prelude::*;
use crate::ui::widgets::{Tile, TileLook};

#[derive(Clone)]
pub(crate) struct Control {
    action: Action,
    label: String,
    icon: &'static str,
    /// The word under a tile's icon. A finger brings up no tooltip, so only the plainest icons go without.
    caption: String,
    look: TileLook,
    is_enabled: bool,
    is_chosen: Option<bool>,
}

impl Control {
    pub fn new(action: impl Into<Action>, icon: &'static str) -> Self {
        let (action, caption) = (action.into(), String::new());
        let label = label_of(action.clone()).into();
        Self { action, label, icon, caption, look: TileLook::Flat, is_enabled: true, is_chosen: None }
    }

    /// Creates a control that stands out from the bar, as those that run the board or answer a problem do.
    pub fn filled(action: impl Into<Action>, icon: &'static str, caption: &str) -> Self {
        Self::new(action, icon).caption(caption).look(TileLook::Filled)
    }

    pub fn label(self, label: impl Into<String>) -> Self {
        Self { label: label.into(), ..self }
    }

    pub fn caption(self, caption: impl Into<String>) -> Self {
        Self { caption: caption.into(), ..self }
    }

    pub fn look(self, look: TileLook) -> Self {
        Self { look, ..self }
    }

    /// Disables the control unless `is_enabled`. One that is already disabled stays so.
    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled: self.is_enabled && is_enabled, ..self }
    }

    pub fn chosen(self, is_chosen: bool) -> Self {
        Self { is_chosen: Some(is_chosen), ..self }
    }

    pub fn into_icon(self) -> ActionButton {
        let icon = self.icon;
        self.into_button().icon(icon)
    }

    pub fn into_item(self) -> ActionButton {
        let icon = self.icon;
        self.into_button().with_icon(icon)
    }

    fn into_button(self) -> ActionButton {
        let button = ActionButton::new(self.action).label(self.label).enabled(self.is_enabled);
        if let Some(is_chosen) = self.is_chosen { button.selected(is_chosen) } else { button }
    }

    pub fn show_tile(self, ui: &mut Ui, shown: &UiState, size: Vec2, actions: &mut Vec<Action>) {
        let tile = Tile::new([&self.label, self.icon, &self.caption]).look(self.look);
        let tile = if let Some(is_chosen) = self.is_chosen { tile.chosen(is_chosen) } else { tile };
        let response = ui.add_enabled(self.is_enabled, |ui: &mut Ui| tile.show(ui, shown.palette(), size));
        widgets::send_on_click(response, self.action, actions);
    }
}
