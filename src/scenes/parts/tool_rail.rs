//! The rail of tools, and the buttons that go with them.

use bevy_egui::egui::{Vec2, vec2};

use super::Control;
use crate::{scenes::prelude::*, ui::widgets::Tile};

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

/// The space between a column's buttons.
const GAP: f32 = 4.0;
const SEPARATOR_HEIGHT: f32 = 6.0;

/// Returns the height of a column that has this many tools, and this many groups of buttons under them.
fn column_height(ui: &Ui, tools: usize, groups: usize) -> f32 {
    let group = SEPARATOR_HEIGHT + GAP + 3.0 * (control_height(ui) + GAP);
    tools as f32 * (widgets::TILE_HEIGHT + GAP) + groups as f32 * group - GAP
}

pub(super) fn least_column_height(ui: &Ui) -> f32 {
    column_height(ui, USUAL_TOOLS, 1)
}

/// Shows the tools in a column. Where that is low, more of them go in the menu, and the stamp's buttons replace the
/// zoom's.
pub(crate) fn column(ui: &mut Ui, shown: &UiState, has_more: bool, actions: &mut Vec<Action>) {
    let fits = |tools, groups| column_height(ui, tools, groups) <= ui.available_height();
    let most = if has_more { USUAL_TOOLS + 2 } else { USUAL_TOOLS };
    let slots = (USUAL_TOOLS..=most).rfind(|&slots| fits(slots, 1)).unwrap_or(USUAL_TOOLS);
    let is_stamping = shown.tools.tool == Tool::Stamp;
    let groups = [is_stamping.then_some(STAMP_BUTTONS), (!is_stamping || fits(slots, 2)).then_some(ZOOM_BUTTONS)];
    ui.spacing_mut().item_spacing.y = GAP;
    let width = ui.available_width();
    tools(ui, shown, has_more.then_some(slots), vec2(width, widgets::TILE_HEIGHT), actions);
    for group in groups.into_iter().flatten() {
        ui.add(egui::Separator::default().spacing(SEPARATOR_HEIGHT));
        for (action, icon) in group {
            ActionButton::new(action).width(width).icon(icon).show(ui, actions);
        }
    }
}

pub(crate) fn row(ui: &mut Ui, shown: &UiState, has_more: bool, actions: &mut Vec<Action>) {
    packed(ui, shown, has_more, USUAL_TOOLS + ZOOM_BUTTONS.len(), actions);
}

/// Shows the tools as a block, for a window that is too low for a column.
pub(crate) fn block(ui: &mut Ui, shown: &UiState, has_more: bool, actions: &mut Vec<Action>) {
    focus::scrolling(ui, "tools", |ui| packed(ui, shown, has_more, 2, actions));
}

/// Shows the tools packed in rows.
fn packed(ui: &mut Ui, shown: &UiState, has_more: bool, across: usize, actions: &mut Vec<Action>) {
    ui.spacing_mut().item_spacing = vec2(0.0, 0.0);
    ui.spacing_mut().interact_size.y = widgets::TILE_HEIGHT;
    let size = vec2(widgets::share_of_row(ui, across), widgets::TILE_HEIGHT);
    ui.horizontal_wrapped(|ui| {
        tools(ui, shown, has_more.then_some(USUAL_TOOLS), size, actions);
        helpers(shown).into_iter().for_each(|control| control.show_tile(ui, shown, size, actions));
    });
}

/// Returns the buttons that go with the tools where only one group fits: the stamp's replace the zoom's.
pub(super) fn helpers(shown: &UiState) -> [Control; 3] {
    if shown.tools.tool == Tool::Stamp { stamp_controls() } else { zoom_controls() }
}

/// Returns the buttons that rotate the stamp, and flip it each way.
pub(crate) fn stamp_controls() -> [Control; 3] {
    STAMP_BUTTONS.map(|(action, icon)| Control::new(action, icon))
}

pub(crate) fn zoom_controls() -> [Control; 3] {
    ZOOM_BUTTONS.map(|(action, icon)| Control::new(action, icon))
}

/// Returns the buttons of some tools.
pub(crate) fn controls_of(wanted: &[Tool], shown: &UiState) -> Vec<Control> {
    let control = |(tool, icon)| Control::new(BoardAction::ChooseTool(tool), icon).chosen(shown.tools.tool == tool);
    TOOLS.into_iter().filter(|(tool, _)| wanted.contains(tool)).map(control).collect()
}

/// Shows the tools. `slots` is how many fit, if the scene has more than the usual five. The rest are in a menu.
pub(super) fn tools(ui: &mut Ui, shown: &UiState, slots: Option<usize>, size: Vec2, actions: &mut Vec<Action>) {
    let (in_rail, in_menu) = TOOLS.split_at(slots.map_or(USUAL_TOOLS, |slots| slots - 1));
    for &(tool, icon) in in_rail {
        let action = BoardAction::ChooseTool(tool);
        let face = [label_of(action.clone()), icon, label_of(action.clone())];
        let response = Tile::new(face).chosen(shown.tools.tool == tool).show(ui, shown.palette(), size);
        widgets::send_on_click(response, action, actions);
    }
    if slots.is_some() {
        let in_hand = in_menu.iter().find(|(tool, _)| *tool == shown.tools.tool);
        let (icon, caption) = in_hand.map_or((icons::DOTS_THREE, tr!("part-more")), |&(tool, icon)| {
            (icon, label_of(BoardAction::ChooseTool(tool)))
        });
        let tile = Tile::new([tr!("part-more-tools"), icon, caption]).chosen(in_hand.is_some());
        widgets::long_menu(&tile.show(ui, shown.palette(), size), |ui| more_tools(ui, shown, in_menu, actions));
    }
}

fn more_tools(ui: &mut Ui, shown: &UiState, tools: &[(Tool, &str)], actions: &mut Vec<Action>) {
    let earlier = actions.len();
    let tools = Vec::from_iter(tools.iter().map(|&(tool, _)| tool));
    widgets::menu_items(ui, controls_of(&tools, shown).into_iter().map(Control::into_item), actions);
    let mirror @ Mirror { left_right, top_bottom } = shown.tools.mirror;
    let switches = [
        (tr!("part-mirror-across"), left_right, Mirror { left_right: !left_right, ..mirror }),
        (tr!("part-mirror-down"), top_bottom, Mirror { top_bottom: !top_bottom, ..mirror }),
    ];
    for row in switches.chunks(widgets::menu_columns(ui)) {
        ui.columns(row.len(), |columns| {
            for (ui, &(label, is_on, toggled)) in columns.iter_mut().zip(row) {
                widgets::checkbox(ui, label, is_on, BoardAction::SetMirror(toggled), actions);
            }
        });
    }
    let others = [Action::from(TabAction::NewTab), WindowAction::SearchCommands.into()];
    widgets::menu_items(ui, others.map(ActionButton::new), actions);
    if actions.len() > earlier {
        ui.close();
    }
}
