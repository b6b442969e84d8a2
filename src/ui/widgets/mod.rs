//! The small pieces that panels are made of.

mod button;
mod card;
mod menu;
mod tile;

use bevy_egui::egui::{Button, Color32, Response, WidgetInfo, WidgetType};

use super::{Palette, keycaps, repeatable, text};
use crate::{controls::Binding, prelude::*};

pub(crate) use button::ActionButton;
pub(crate) use card::{grid, picture_card};
pub(crate) use menu::{MENU_WIDTH, lasting_menu, long_menu, menu, menu_choice, menu_columns, menu_items};
pub(crate) use tile::{TILE_HEIGHT, TILE_LINE, Tile, TileLook};

/// The least height and width of a control, in points.
pub(crate) const MOUSE_TARGET: f32 = 32.0;
pub(crate) const FINGER_TARGET: f32 = 44.0;

pub(crate) fn control_height(ui: &Ui) -> f32 {
    ui.ctx().global_style().spacing.interact_size.y
}

/// Outlines a selected widget, so that being selected does not rely on colour alone.
pub(crate) fn mark_if_selected(ui: &Ui, response: &Response, selected: bool) {
    if selected {
        let stroke = egui::Stroke::new(1.0, ui.visuals().selection.stroke.color);
        ui.painter().rect_stroke(response.rect, 7.0, stroke, egui::StrokeKind::Inside);
    }
}

/// Sends the Action when the widget is clicked, and gives the widget the Action's tooltip and shortcut.
pub(crate) fn send_on_click(response: Response, action: impl Into<Action>, actions: &mut Vec<Action>) -> Response {
    let action = action.into();
    let binding = Binding::of(&action);
    if action.copies() {
        response.ctx.accesskit_node_builder(response.id, |node| node.set_class_name(COPYING_CLASS));
    }
    if repeatable::is_clicked(&response, &action) {
        actions.push(action);
    }
    let Some(binding) = binding else { return response };
    let tooltip = |ui: &mut Ui| {
        ui.spacing_mut().interact_size.y = 0.0;
        ui.horizontal(|ui| {
            ui.label(binding.tooltip.text());
            keycaps::of_binding(ui, binding);
        });
    };
    response.on_hover_ui(tooltip).on_disabled_hover_ui(tooltip)
}

pub(crate) fn checkbox(ui: &mut Ui, label: &str, checked: bool, action: impl Into<Action>, actions: &mut Vec<Action>) {
    send_on_click(plain_checkbox(ui, label, checked), action, actions);
}

/// Shows a checkbox that only changes its own form, and returns its new state if it has just been pressed.
pub(crate) fn switch(ui: &mut Ui, label: &str, checked: bool) -> Option<bool> {
    plain_checkbox(ui, label, checked).clicked().then_some(!checked)
}

fn plain_checkbox(ui: &mut Ui, label: &str, mut checked: bool) -> Response {
    let scope = ui.scope(|ui| {
        let widgets = &mut ui.visuals_mut().widgets;
        for state in [&mut widgets.inactive, &mut widgets.hovered, &mut widgets.active] {
            state.corner_radius = 4.into();
        }
        ui.checkbox(&mut checked, label)
    });
    scope.inner
}

/// Shows a button that names a choice and opens a menu of the others. Returns the one that has just been chosen.
pub(crate) fn drop_down<T: Copy + PartialEq>(ui: &mut Ui, label: &str, current: T, choices: &[(&str, T)]) -> Option<T> {
    let name = choices.iter().find(|(_, it)| *it == current).map_or("", |(name, _)| name);
    let mut chosen = None;
    ui.label(text::quiet(label));
    let button = ActionButton::local(label).with_caret(text::cut_short(name, 36));
    menu(&button.width(ui.available_width()).show_local(ui), |ui| {
        for &(name, choice) in choices {
            if menu_choice(ui, &text::cut_short(name, 36), choice == current) {
                chosen = Some(choice);
            }
        }
    });
    chosen
}

/// Shows a row of tabs that share the width. Their names are made smaller if the longest would not fit.
pub(crate) fn tabs<T: Copy + PartialEq>(ui: &mut Ui, current: &mut T, choices: &[(&str, T)]) {
    const USUAL_SIZE: f32 = 14.0;
    let font = egui::FontId::new(USUAL_SIZE, text::strong_family());
    let width_of = |name: &str| ui.painter().layout_no_wrap(name.into(), font.clone(), Color32::PLACEHOLDER).size().x;
    let longest = choices.iter().map(|(name, _)| width_of(name)).fold(1.0, f32::max);
    let size = (USUAL_SIZE * share_of_row(ui, choices.len()) / longest).floor().clamp(10.0, USUAL_SIZE);
    ui.columns(choices.len(), |columns| {
        for (ui, &(name, choice)) in columns.iter_mut().zip(choices) {
            let chosen = *current == choice;
            let face = if chosen { text::strong(name) } else { RichText::new(name).weak() }.size(size);
            let response = ui.add_sized([ui.available_width(), control_height(ui)], Button::new(face).frame(false));
            response.widget_info(|| WidgetInfo::selected(WidgetType::Button, true, chosen, name));
            let line = ui.visuals().widgets.noninteractive.bg_stroke;
            let line = if chosen { egui::Stroke::new(2.0, ui.visuals().hyperlink_color) } else { line };
            ui.painter().hline(response.rect.x_range(), response.rect.bottom(), line);
            if response.clicked() {
                *current = choice;
            }
        }
    });
}

pub(crate) fn section(ui: &mut Ui, title: &str) {
    ui.add_space(8.0);
    ui.label(text::strong(title));
}

pub(crate) fn error(ui: &mut Ui, message: &str) -> Response {
    ui.label(RichText::new(text::capitalised(message)).small().color(ui.visuals().error_fg_color))
}

pub(crate) fn progress_bar(ui: &mut Ui, share: f32, palette: &Palette) {
    ui.scope(|ui| {
        // egui gives the track a field's colour, which is lost without the field's outline.
        ui.visuals_mut().extreme_bg_color = palette.quiet_text.gamma_multiply(0.35);
        ui.add(egui::ProgressBar::new(share).desired_height(6.0).fill(palette.accent));
    });
}

/// Paints the background of a card that is pressed as a whole, and returns the colour for its text.
pub(crate) fn paint_card(ui: &Ui, card: &Response, is_chosen: bool, palette: &Palette) -> Color32 {
    let (fill, ink) = colours_of(card, is_chosen, palette).unwrap_or((palette.control, palette.text));
    ui.painter().rect(card.rect, 7.0, fill, (1.0, palette.outline), egui::StrokeKind::Inside);
    ink
}

/// Returns the fill and the ink of a widget that is chosen or pointed at.
fn colours_of(widget: &Response, is_chosen: bool, palette: &Palette) -> Option<(Color32, Color32)> {
    let chosen = is_chosen.then_some((palette.selected, palette.on_selected));
    chosen.or(widget.hovered().then_some((palette.hovered, palette.text)))
}

/// Shows a paragraph set off in a box, with an icon.
pub(crate) fn callout(ui: &mut Ui, icon: &str, colour: Color32, contents: impl FnOnce(&mut Ui)) -> Response {
    let fill = ui.visuals().extreme_bg_color;
    let boxed = egui::Frame::new().fill(fill).stroke((1.0, colour)).corner_radius(9).inner_margin(10).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.horizontal_top(|ui| {
            ui.label(RichText::new(icon).size(18.0).color(colour));
            ui.spacing_mut().item_spacing.y = 5.0;
            ui.vertical(contents);
        });
    });
    boxed.response
}

/// Returns the width of each of `count` things that share a row.
pub(crate) fn share_of_row(ui: &Ui, count: usize) -> f32 {
    ((ui.available_width() + ui.spacing().item_spacing.x) / count as f32 - ui.spacing().item_spacing.x).floor()
}

/// Shows buttons that share a row equally. If one needs more than its share, they share only the room to spare, and if
/// there is none, they take a second row.
pub(crate) fn button_row(ui: &mut Ui, buttons: impl IntoIterator<Item = ActionButton>, actions: &mut Vec<Action>) {
    const PADDING: f32 = 2.0;
    let buttons = Vec::from_iter(buttons.into_iter().map(|button| (button.width_of_face(ui) + 2.0 * PADDING, button)));
    let share = share_of_row(ui, buttons.len().max(1));
    let spare = (share - buttons.iter().map(|(least, _)| least).sum::<f32>() / buttons.len().max(1) as f32).floor();
    let are_equal = spare < 0.0 || buttons.iter().all(|&(least, _)| least <= share);
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().button_padding.x = PADDING;
        for (least, button) in buttons {
            button.width(if are_equal { share } else { least + spare }).show(ui, actions);
        }
    });
}

/// Shows a row of buttons of which one is chosen, and returns the one that has just been pressed.
pub(crate) fn choice<T: Copy + PartialEq>(ui: &mut Ui, current: T, choices: &[(&str, T)]) -> Option<T> {
    let width = share_of_row(ui, choices.len());
    let row = ui.horizontal(|ui| {
        ui.spacing_mut().button_padding.x = 2.0;
        let pressed = choices.iter().filter(|(name, choice)| {
            ActionButton::local(*name).selected(*choice == current).width(width).show_local(ui).clicked()
        });
        pressed.fold(None, |_, &(_, choice)| Some(choice))
    });
    row.inner
}

/// Puts something level with a field, rather than with the label above it.
pub(crate) fn beside<T>(ui: &mut Ui, field: &Response, contents: impl FnOnce(&mut Ui) -> T) -> T {
    let column = ui.vertical(|ui| {
        ui.add_space(field.rect.top() - ui.cursor().top());
        contents(ui)
    });
    column.inner
}

/// Shows a button for each count of neighbours, from 0 to 8. `button` gets the count and its width.
pub(crate) fn digit_row(ui: &mut Ui, mut button: impl FnMut(&mut Ui, u32, f32)) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = egui::Vec2::splat(3.0);
        ui.spacing_mut().button_padding.x = 2.0;
        let (room, has_touch) = (ui.available_width() + 3.0, Devices::of(ui.ctx()).has_touch);
        let least = 3.0 + if has_touch { FINGER_TARGET } else { 24.0 };
        let across = [9.0, 5.0].into_iter().find(|across| room / across >= least).unwrap_or(3.0);
        (0..=8).for_each(|count| button(ui, count, (room / across).floor() - 3.0));
    });
}
