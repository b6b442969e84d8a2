//! The menus that drop from buttons.

use bevy_egui::egui::{Popup, PopupCloseBehavior, Response, Sense, Vec2, style::StyleModifier};

use super::{ActionButton, button_row};
use crate::prelude::*;
use crate::ui::{WindowShape, focus};

pub(crate) const MENU_WIDTH: f32 = 190.0;
const GAP_WHEN_LOW: f32 = 3.0;

/// Shows the menu that drops from a button when it is pressed. It scrolls where the screen is low.
pub(crate) fn menu(button: &Response, contents: impl FnOnce(&mut Ui)) {
    show(Popup::menu(button), MENU_WIDTH, contents);
}

/// Shows a long menu, whose [items](menu_items) stand in two columns on a phone that is on its side.
pub(crate) fn long_menu(button: &Response, contents: impl FnOnce(&mut Ui)) {
    let is_low = WindowShape::of(&button.ctx) == WindowShape::Sideways;
    show(Popup::menu(button), if is_low { 2.0 * MENU_WIDTH + GAP_WHEN_LOW } else { MENU_WIDTH }, contents);
}

/// Shows a menu that stays open while its buttons are pressed, unless they are [items](menu_items).
pub(crate) fn lasting_menu(button: &Response, contents: impl FnOnce(&mut Ui)) {
    show(Popup::menu(button).close_behavior(PopupCloseBehavior::CloseOnClickOutside), MENU_WIDTH, contents);
}

pub(crate) fn menu_columns(ui: &Ui) -> usize {
    if ui.available_width() >= 2.0 * MENU_WIDTH { 2 } else { 1 }
}

/// Shows a [local](ActionButton::local) button that closes its menu, and returns whether it was pressed.
pub(crate) fn menu_choice(ui: &mut Ui, label: &str, is_chosen: bool) -> bool {
    let is_pressed = ActionButton::local(label).selected(is_chosen).width(MENU_WIDTH).show_local(ui).clicked();
    if is_pressed {
        ui.close();
    }
    is_pressed
}

/// Shows buttons that close their menu, in as many columns as it has.
pub(crate) fn menu_items(ui: &mut Ui, items: impl IntoIterator<Item = ActionButton>, actions: &mut Vec<Action>) {
    let (earlier, mut items) = (actions.len(), items.into_iter());
    let has_two_columns = menu_columns(ui) == 2;
    while let Some(item) = items.next() {
        if has_two_columns {
            button_row(ui, [item].into_iter().chain(items.next()), actions);
        } else {
            item.width(MENU_WIDTH).show(ui, actions);
        }
    }
    if actions.len() > earlier {
        ui.close();
    }
}

fn show(menu: Popup, width: f32, contents: impl FnOnce(&mut Ui)) {
    menu.sense(Sense::CLICK).style(StyleModifier::default()).show(|ui| {
        ui.set_width(width);
        if WindowShape::of(ui.ctx()) == WindowShape::Sideways {
            ui.spacing_mut().item_spacing = Vec2::splat(GAP_WHEN_LOW);
        }
        focus::scrolling_within(ui, "menu", ui.ctx().content_rect().height() - 24.0, contents);
    });
}
