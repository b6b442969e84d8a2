//! The board as a widget: its place, its focus, and the marks over its cells.

use std::collections::HashMap;

use bevy_egui::egui::{
    Color32, CursorIcon, Rect, Sense, Shape, Stroke, StrokeKind, Vec2, WidgetInfo, WidgetType, accesskit::Role,
};
use vivarium_session::{jobs::PasteMode, runner::Status};

use super::{marks::Marks, notice, progress};
use crate::{editing::Stamping, scenes::prelude::*, simulation::View, ui::repeatable};

/// However far the view is zoomed out, the cursor is at least this many points wide.
const SMALLEST_CURSOR: f32 = 9.0;
/// The most cells of a stamp's box that are checked for being emptied.
const MOST_PREVIEWED: u64 = 40_000;

/// Takes all the room that is left in `ui`. `overlay` paints a scene's own marks, under the cursor.
pub(crate) fn show(ui: &mut Ui, shown: &UiState, actions: &mut Vec<Action>, overlay: impl FnOnce(&Marks)) {
    let rect = ui.available_rect_before_wrap();
    let area = BoardArea { rect, pixels_per_point: ui.pixels_per_point() };
    if area != shown.view.area() {
        actions.push(ViewAction::PlaceBoard(area).into());
    }
    let response = ui.interact(rect, focus::board_id(), Sense::click_and_drag());
    repeatable::allow(&response);
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Other, true, tr!("part-board")));
    ui.ctx().accesskit_node_builder(response.id, |node| node.set_role(Role::Canvas));
    if shown.tools.cursor_shown && !shown.board.is_running() {
        speech::say(ui.ctx(), "cursor", readout(shown));
    }
    let is_ringed = response.has_focus() && Devices::of(ui.ctx()).shows_focus;
    response.on_hover_and_drag_cursor(match shown.tools.tool {
        _ if shown.pointer.is_panning() => CursorIcon::Grabbing,
        Tool::Pan => CursorIcon::Grab,
        _ => CursorIcon::Crosshair,
    });

    let painter = ui.painter_at(rect);
    let status = shown.board.status();
    let palette = shown.palette();
    let marks = Marks { painter: &painter, view: &shown.view, palette };
    overlay(&marks);
    let cursor = shown.tools.cursor_shown.then(|| shown.tools.cursor_on(status));

    match (shown.tools.tool, shown.pointed_cell()) {
        _ if shown.constraints.stamping == Stamping::Fires => {}
        (Tool::Stamp, Some(corner)) => paint_ghost(&marks, shown, corner),
        (tool, Some(cell)) if tool != Tool::Pan && shown.view.cell_size() >= 4.0 && shown.constraints.is_open(cell) => {
            marks.cell(cell, Color32::TRANSPARENT, Stroke::new(1.0, palette.quiet_text));
        }
        _ => {}
    }
    if let Some(cell) = cursor {
        paint_cursor(&marks, cell);
    }
    if is_ringed {
        painter.rect_stroke(rect, 0.0, (1.5, palette.cursor), StrokeKind::Inside);
    }
    progress::show(ui.ctx(), rect, shown, actions);
    notice::show(&shown.notice, ui.ctx(), area.or_window(ui.ctx()), palette, actions);
}

/// Describes the cell under the pointer, or else the cursor's, such as "Cell 19, 14: dead".
pub(crate) fn readout(shown: &UiState) -> String {
    let Status { watched: cell, watched_state: state, .. } = shown.board.status();
    let (state, marked) =
        shown.constraints.backdrop.as_ref().map_or((state, false), |backdrop| (backdrop.state(cell), state != 0));
    let state = shown.board.rule().state_label(state);
    let first = first_number(shown);
    let [column, row] = [cell.x, cell.y].map(|place| (place + first).to_string());
    if marked { tr!("part-cell-marked", column, row, state) } else { tr!("part-cell", column, row, state) }
}

/// Returns the first column's number. A grid counts from 1, and the plane from 0 at its middle, as Golly does.
pub(crate) fn first_number(shown: &UiState) -> i64 {
    shown.board.status().topology.is_bounded().into()
}

fn paint_cursor(marks: &Marks, cell: Cell) {
    let square = square_of(marks.view, cell);
    let colours = [(3.5, marks.palette.board.dead), (2.5, marks.palette.cursor)];
    for stroke in colours.map(Stroke::from) {
        if marks.view.lattice() == Lattice::Square || square.width() < SMALLEST_CURSOR {
            let square = Rect::from_center_size(square.center(), square.size().max(Vec2::splat(SMALLEST_CURSOR)));
            marks.painter.rect_stroke(square, square.width() / 6.0, stroke, StrokeKind::Outside);
        } else {
            marks.painter.add(Shape::closed_line(marks.corners_of(cell, 1.05), stroke));
        }
    }
}

/// Paints a see-through stamp where it would land, with a cross on each cell that its paste mode would empty.
fn paint_ghost(marks: &Marks, shown: &UiState, cell: Cell) {
    let rule = shown.board.rule();
    let status = shown.board.status();
    let mode = shown.tools.paste_mode;
    let stamp = shown.tools.held.under(rule);
    let corner = shown.constraints.corner_for(&stamp, cell, rule.lattice());
    let Some(places) = shown.constraints.cells_at(&stamp, corner, status.topology) else {
        return marks.ghost(stamp.cells().iter().map(|&cell| corner + cell), false);
    };
    let placed = places.into_iter().zip(stamp.states().map(|(_, state)| state));
    if mode == PasteMode::Or {
        return marks.ghost_states(placed, rule);
    }
    let (mut new_states, area) = (HashMap::new(), Region::at(corner, stamp.size()));
    if mode.clears_box() {
        marks.highlight(area, false);
        let in_sight =
            area.intersection(shown.view.cells_in_sight()).filter(|it| it.width() * it.height() <= MOST_PREVIEWED);
        new_states.extend(
            in_sight.into_iter().flat_map(Region::cells).filter_map(|it| Some((status.topology.resolve(it)?, 0))),
        );
    }
    new_states.extend(placed);
    let outcomes = new_states.into_iter().map(|(cell, new)| {
        let old = shown.state_at(cell).unwrap_or(0);
        (cell, old, mode.combine(old, new))
    });
    let (kept, emptied): (Vec<_>, Vec<_>) = outcomes.filter(|&(_, old, new)| old | new != 0).partition(|it| it.2 != 0);
    marks.ghost_states(kept.into_iter().map(|(cell, _, new)| (cell, new)), rule);
    emptied.into_iter().for_each(|(cell, ..)| marks.change(cell, true));
}

/// Returns a cell's square. For a cell of another shape, it is the square of the same size about its centroid.
pub(super) fn square_of(view: &View, cell: Cell) -> Rect {
    let corner = view.corner_of(cell) + view.lattice().centroid(cell) * view.scale();
    Rect::from_min_size(view.area().position_of(corner), Vec2::splat(view.cell_size() as f32))
}
