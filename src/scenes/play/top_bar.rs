//! The game's name, the way to Help, undo and redo.

use bevy_egui::egui::{self, Align, Align2, Layout, Rect, RichText, Sense, Ui, Vec2, vec2};

use super::Width;
use crate::{
    action::Action,
    ui::{Shown, icons, text, widgets::ActionButton},
};

pub(super) fn show(ui: &mut Ui, shown: &Shown, width: Width, panel_is_open: bool, actions: &mut Vec<Action>) {
    ui.horizontal(|ui| {
        logo(ui, shown);
        ui.label(text::strong("Vivarium").size(17.0));
        if width != Width::Narrow {
            ui.add_space(14.0);
            invitation(ui, actions);
        }
        let buttons = [
            ActionButton::new(Action::Undo).icon(icons::ARROW_U_UP_LEFT).enabled(shown.history.can_undo()),
            ActionButton::new(Action::Redo).icon(icons::ARROW_U_UP_RIGHT).enabled(shown.history.can_redo()),
            ActionButton::new(Action::ToggleHelp).icon(icons::QUESTION),
            ActionButton::new(Action::TogglePanel).icon(icons::SIDEBAR_SIMPLE).selected(panel_is_open),
        ];
        // Laid out left to right, so that Tab goes through them in that order.
        let each = ui.spacing().interact_size.x + ui.spacing().item_spacing.x;
        ui.add_space((ui.available_width() + ui.spacing().item_spacing.x - buttons.len() as f32 * each).max(0.0));
        for button in buttons {
            button.show(ui, actions);
        }
    });
}

/// Where the bar has no room for it, the invitation floats over a board that has not been touched.
pub(super) fn float_invitation(ctx: &egui::Context, shown: &Shown, actions: &mut Vec<Action>) {
    if shown.board.status().generation == 0 && !shown.history.can_undo() && !shown.notice.is_showing() {
        let area = egui::Area::new("invitation".into()).pivot(Align2::CENTER_TOP);
        area.fixed_pos(shown.view.area().rect.center_top() + vec2(0.0, 10.0)).show(ctx, |ui| {
            let frame = egui::Frame::popup(ui.style()).inner_margin(vec2(12.0, 0.0));
            frame.show(ui, |ui| ui.with_layout(Layout::top_down(Align::Min), |ui| invitation(ui, actions)));
        });
    }
}

fn invitation(ui: &mut Ui, actions: &mut Vec<Action>) {
    let words = RichText::new("New to Life? Learn the rules").color(ui.visuals().hyperlink_color);
    let link = egui::Button::new(words).frame(false).wrap_mode(egui::TextWrapMode::Extend);
    if ui.add(link).on_hover_cursor(egui::CursorIcon::PointingHand).clicked() {
        actions.push(Action::ToggleHelp);
    }
}

/// A glider.
fn logo(ui: &mut Ui, shown: &Shown) {
    let (rect, _) = ui.allocate_exact_size(Vec2::splat(21.0), Sense::hover());
    for cell in [vec2(1.0, 0.0), vec2(2.0, 1.0), vec2(0.0, 2.0), vec2(1.0, 2.0), vec2(2.0, 2.0)] {
        ui.painter().rect_filled(
            Rect::from_min_size(rect.min + cell * 7.0, Vec2::splat(6.0)),
            2.0,
            shown.palette().accent,
        );
    }
}
