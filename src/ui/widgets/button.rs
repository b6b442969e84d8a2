//! A button that sends an Action.

use bevy_egui::egui::{Button, Color32, Response, WidgetInfo, WidgetText, WidgetType, vec2};

use super::{control_height, mark_if_selected, send_on_click};
use crate::ui::{Palette, icons, text};
use crate::{controls::label_of, prelude::*};

/// A button whose name and tooltip come from its Action's binding.
pub(crate) struct ActionButton {
    action: Option<Action>,
    label: String,
    face: Option<WidgetText>,
    width: f32,
    enabled: bool,
    selected: Option<bool>,
    /// The fill and the ink of a primary button.
    accent: Option<(Color32, Color32)>,
    is_icon: bool,
    copies: bool,
}

impl ActionButton {
    pub fn new(action: impl Into<Action>) -> Self {
        let action = action.into();
        Self { label: label_of(action.clone()).into(), action: Some(action), ..Self::local("") }
    }

    /// Creates a button that sends no Action, since it only changes its own form.
    pub fn local(label: impl Into<String>) -> Self {
        let (label, width) = (label.into(), 0.0);
        Self {
            action: None,
            label,
            face: None,
            width,
            enabled: true,
            selected: None,
            accent: None,
            is_icon: false,
            copies: false,
        }
    }

    pub fn label(self, label: impl Into<String>) -> Self {
        Self { label: label.into(), ..self }
    }

    /// Shows an icon alone. The label stays as its accessible name.
    pub fn icon(self, icon: &str) -> Self {
        Self { face: Some(RichText::new(icon).size(18.0).into()), is_icon: true, ..self }
    }

    /// Shows these words. The label stays as its accessible name.
    pub fn face(self, face: impl Into<WidgetText>) -> Self {
        Self { face: Some(face.into()), ..self }
    }

    /// Shows an icon before the label.
    pub fn with_icon(self, icon: &str) -> Self {
        let face = format!("{icon}  {}", self.label);
        self.face(face)
    }

    /// Shows these words, and a mark that says that the button opens a menu.
    pub fn with_caret(self, words: impl std::fmt::Display) -> Self {
        self.face(format!("{words} {}", icons::CARET_DOWN))
    }

    pub fn primary(self, icon: &str, palette: &Palette) -> Self {
        let face = text::strong(format!("{icon}  {}", self.label).trim_start());
        Self { face: Some(face.into()), accent: Some((palette.accent, palette.on_accent)), ..self }
    }

    /// Marks a button that copies, although it has no Action that says so.
    pub fn copies(self) -> Self {
        Self { copies: true, ..self }
    }

    pub fn width(self, width: f32) -> Self {
        Self { width, ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    pub fn selected(self, selected: bool) -> Self {
        Self { selected: Some(selected), ..self }
    }

    pub(super) fn width_of_face(&self, ui: &Ui) -> f32 {
        let face = self.face.clone().unwrap_or_else(|| (&self.label).into());
        face.into_galley(ui, Some(egui::TextWrapMode::Extend), f32::INFINITY, egui::TextStyle::Button).size().x
    }

    /// Shows a [local](Self::local) button.
    pub fn show_local(self, ui: &mut Ui) -> Response {
        self.show(ui, &mut Vec::new())
    }

    /// Shows a button whose Action is too costly to make in every frame.
    pub fn show_lazy(self, ui: &mut Ui, actions: &mut Vec<Action>, action: impl FnOnce() -> Option<Action>) {
        if self.show(ui, actions).clicked() {
            actions.extend(action());
        }
    }

    pub fn show(self, ui: &mut Ui, actions: &mut Vec<Action>) -> Response {
        // Faded, a primary button's words would be lost in its fill.
        let accent = self.accent.filter(|_| self.enabled);
        let mut face = self.face.unwrap_or((&self.label).into());
        if let Some((_, ink)) = accent {
            face = face.color(ink);
        }
        let height = control_height(ui);
        let width = if self.is_icon { self.width.max(height) } else { self.width };
        let mut button = Button::new((egui::Atom::grow(), face, egui::Atom::grow()))
            .gap(0.0)
            .min_size(vec2(width, height))
            .wrap_mode(egui::TextWrapMode::Extend)
            .selected(self.selected == Some(true));
        if let Some((fill, _)) = accent {
            let hovered = ui.ctx().read_response(ui.next_auto_id()).is_some_and(|before| before.hovered());
            button = button.fill(fill.lerp_to_gamma(ui.visuals().text_color(), if hovered { 0.3 } else { 0.0 }));
        }
        let padding = ui.spacing().button_padding;
        if self.is_icon {
            ui.spacing_mut().button_padding = egui::Vec2::splat(2.0);
        }
        let response = ui.add_enabled(self.enabled, button);
        ui.spacing_mut().button_padding = padding;
        response.widget_info(|| WidgetInfo {
            selected: self.selected,
            ..WidgetInfo::labeled(WidgetType::Button, self.enabled, &self.label)
        });
        mark_if_selected(ui, &response, self.selected == Some(true));
        if self.copies {
            response.ctx.accesskit_node_builder(response.id, |node| node.set_class_name(COPYING_CLASS));
        }
        match self.action {
            Some(action) => send_on_click(response, action, actions),
            None => response,
        }
    }
}
