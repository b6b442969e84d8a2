//! Paints Play's overlays over its board: the selection, and the names of objects.

use vivarium_analysis::Census;

use super::{aim, finds, period_map, seams, why};
use crate::scenes::{parts::marks::Marks, prelude::*};
use crate::{editing::Shape, study::Study};

/// More names and boxes than these would hide the board, and take long to paint.
const MOST_NAMES: usize = 300;
const MOST_BOXES: usize = 5000;

pub(super) fn paint(marks: &Marks, shown: &UiState, study: &Study) {
    let status = shown.board.status();
    seams::paint(marks, status.topology);
    if let Some(map) = study.period_map(status) {
        period_map::paint(marks, map);
    }
    why::paint_layers(marks, shown, study);
    if let Some(census) = study.fresh_census(status) {
        paint_objects(marks, census, shown, study);
    }
    aim::paint(marks, shown, study);
    paint_editing(marks, shown);
    finds::paint(marks, shown, &study.finds.recent);
    if let Some(why) = why::Why::of_pointed_cell(shown) {
        why.paint(marks, shown);
    }
}

fn paint_objects(marks: &Marks, census: &Census, shown: &UiState, study: &Study) {
    let (in_sight, mut names) = (shown.view.cells_in_sight(), Vec::new());
    for row in &census.rows {
        let boxes = row.places.iter().copied().filter(|region| region.intersection(in_sight).is_some());
        if study.highlighted.as_ref() == Some(&row.apgcode) {
            boxes.clone().take(MOST_BOXES).for_each(|region| marks.highlight(region, true));
        }
        if study.shows(Layer::Names) {
            names.extend(boxes.take(MOST_NAMES).map(|region| (region, row.title().unwrap_or(&row.apgcode))));
        }
    }
    // The rarest come first, and so win where names would overlap.
    marks.names(names.into_iter().rev().take(MOST_NAMES));
}

fn paint_editing(marks: &Marks, shown: &UiState) {
    let status = shown.board.status();
    let tools = &shown.tools;
    let selection = shown.history.metadata.selection;
    let frame = Mirror::frame(selection, status);
    marks.axes(tools.mirror, frame, status.region());
    let is_replaced = tools.sketch.is_some_and(|sketch| sketch.shape == Shape::Selection);
    selection.into_iter().filter(|_| !is_replaced).for_each(|region| marks.selection(region));
    let Some(sketch) = tools.sketch else { return };
    match sketch.shape {
        Shape::Selection => marks.selection(sketch.region(status)),
        Shape::Ruler => {}
        Shape::Line | Shape::Rectangle => {
            let lattice = shown.view.lattice();
            let cells = sketch.cells(lattice).flat_map(|cell| tools.mirror.images(cell, frame, lattice));
            marks.ghost_states(cells.filter(|&it| status.has(it)).map(|it| (it, tools.state)), shown.board.rule());
        }
        Shape::Move(from) => {
            let to = sketch.region(status);
            marks.highlight(to, false);
            let lifted = from.intersection(shown.view.cells_in_sight()).filter(|_| shown.picture.picture().is_some());
            let moved = |cell: Cell| Some((cell - from.first + to.first, shown.state_at(cell).filter(|&it| it != 0)?));
            marks.ghost_states(lifted.into_iter().flat_map(Region::cells).filter_map(moved), shown.board.rule());
        }
    }
}
