//! The rail of tools, and the buttons that go with them.

use bevy_egui::egui::{Color32, vec2};

use crate::scenes::prelude::*;

const TOOLS: [(Tool, &str); 12] = [
    (Tool::Toggle, icons::CURSOR_CLICK),
    (Tool::Paint, icons::PAINT_BRUSH),
    (Tool::Erase, icons::ERASER),
    (Tool::Stamp, icons::STAMP),
    (Tool::Pan, icons::HAND),
    (Tool::Select, icons::SELECTION),
    (Tool::Line, icons::LINE_SEGMENT),
    (Tool::Rectangle, icons::RECTANGLE),
    (Tool::Fill, icons::PAINT_BUCKET),
    (Tool::Label, icons::TEXT_T),
    (Tool::Ruler, icons::RULER),
    (Tool::Why, icons::SEAL_QUESTION),
];
/// The number of tools at the start of the list that every scene has.
const USUAL_TOOLS: usize = 5;
const STAMP_BUTTONS: [(Action, &str); 3] = [
    (Action::Board(BoardAction::TurnStamp(Turn::Clockwise)), icons::ARROW_CLOCKWISE),
    (Action::Board(BoardAction::TurnStamp(Turn::LeftRight)), icons::FLIP_HORIZONTAL),
    (Action::Board(BoardAction::TurnStamp(Turn::TopBottom)), icons::FLIP_VERTICAL),
];
const ZOOM_BUTTONS: [(Action, &str); 3] = [
    (Action::View(ViewAction::ZoomIn), icons::MAGNIFYING_GLASS_PLUS),
    (Action::View(ViewAction::ZoomOut), icons::MAGNIFYING_GLASS_MINUS),
    (Action::View(ViewAction::Fit), icons::CORNERS_OUT),
];
/// With less room than this, a column would hide even the stamp's buttons.
pub(super) const COLUMN_HEIGHT: f32 = 340.0;

pub(crate) fn column(ui: &mut Ui, shown: &UiState, has_more: bool, actions: &mut Vec<Action>) {
    focus::scrolling(ui, "tools", |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        let width = ui.available_width();
        tools(ui, shown, has_more.then_some(USUAL_TOOLS + 2), width, actions);
        let stamping = (shown.tools.tool == Tool::Stamp).then_some(STAMP_BUTTONS);
        for group in stamping.into_iter().chain([ZOOM_BUTTONS]) {
            ui.separator();
            buttons(ui, group, width, actions);
        }
    });
}

pub(crate) fn row(ui: &mut Ui, shown: &UiState, has_more: bool, actions: &mut Vec<Action>) {
    packed(ui, shown, has_more, USUAL_TOOLS + ZOOM_BUTTONS.len(), actions);
}

/// Shows the tools as a block, for a phone on its side.
pub(crate) fn block(ui: &mut Ui, shown: &UiState, has_more: bool, actions: &mut Vec<Action>) {
    focus::scrolling(ui, "tools", |ui| packed(ui, shown, has_more, 2, actions));
}

/// Shows the tools packed in rows. Only one group of buttons fits, so the stamp's replace the zoom's.
fn packed(ui: &mut Ui, shown: &UiState, has_more: bool, across: usize, actions: &mut Vec<Action>) {
    ui.spacing_mut().item_spacing = vec2(0.0, 0.0);
    ui.spacing_mut().interact_size.y = widgets::TILE_HEIGHT;
    let idle = &mut ui.visuals_mut().widgets.inactive;
    (idle.weak_bg_fill, idle.bg_stroke.color) = (Color32::TRANSPARENT, Color32::TRANSPARENT);
    let width = widgets::share_of_row(ui, across);
    ui.horizontal_wrapped(|ui| {
        tools(ui, shown, has_more.then_some(USUAL_TOOLS), width, actions);
        let group = if shown.tools.tool == Tool::Stamp { STAMP_BUTTONS } else { ZOOM_BUTTONS };
        buttons(ui, group, width, actions);
    });
}

fn buttons(ui: &mut Ui, group: [(Action, &str); 3], width: f32, actions: &mut Vec<Action>) {
    for (action, icon) in group {
        ActionButton::new(action).width(width).icon(icon).show(ui, actions);
    }
}

/// Shows the tools. `slots` is how many fit, if the scene has more than the usual five. The rest are in a menu.
fn tools(ui: &mut Ui, shown: &UiState, slots: Option<usize>, width: f32, actions: &mut Vec<Action>) {
    let (in_rail, in_menu) = TOOLS.split_at(slots.map_or(USUAL_TOOLS, |slots| slots - 1));
    let size = vec2(width, widgets::TILE_HEIGHT);
    for &(tool, icon) in in_rail {
        let action = BoardAction::ChooseTool(tool);
        let face = [label_of(action.clone()), icon, label_of(action.clone())];
        let response = widgets::tile(ui, shown.palette(), face, Some(shown.tools.tool == tool), size);
        widgets::send_on_click(response, action, actions);
    }
    if slots.is_some() {
        let in_hand = in_menu.iter().find(|(tool, _)| *tool == shown.tools.tool);
        let (icon, caption) = in_hand.map_or((icons::DOTS_THREE, tr!("part-more")), |&(tool, icon)| {
            (icon, label_of(BoardAction::ChooseTool(tool)))
        });
        let response =
            widgets::tile(ui, shown.palette(), [tr!("part-more-tools"), icon, caption], Some(in_hand.is_some()), size);
        widgets::menu(&response, |ui| more_tools(ui, shown, in_menu, actions));
    }
}

fn more_tools(ui: &mut Ui, shown: &UiState, tools: &[(Tool, &str)], actions: &mut Vec<Action>) {
    let earlier = actions.len();
    for &(tool, icon) in tools {
        let action = BoardAction::ChooseTool(tool);
        let face = format!("{icon}  {}", label_of(action.clone()));
        ActionButton::new(action)
            .face(face)
            .selected(shown.tools.tool == tool)
            .width(widgets::MENU_WIDTH)
            .show(ui, actions);
    }
    let mirror @ Mirror { left_right, top_bottom } = shown.tools.mirror;
    let toggled = BoardAction::SetMirror(Mirror { left_right: !left_right, ..mirror });
    widgets::checkbox(ui, tr!("part-mirror-across"), left_right, toggled, actions);
    let toggled = BoardAction::SetMirror(Mirror { top_bottom: !top_bottom, ..mirror });
    widgets::checkbox(ui, tr!("part-mirror-down"), top_bottom, toggled, actions);
    for action in [Action::from(TabAction::NewTab), WindowAction::SearchCommands.into()] {
        ActionButton::new(action).width(widgets::MENU_WIDTH).show(ui, actions);
    }
    if actions.len() > earlier {
        ui.close();
    }
}
