//! Lets a new cell or stamp take the place of an earlier one, where having both could only be a mistake.

use super::attempt::Attempt;
use crate::{editing::Stamping, scenes::prelude::*};

impl Attempt {
    /// Applies an Action that draws, and takes away what it replaces in the same undo step.
    pub fn draw_in_place_of_earlier(&mut self, action: &BoardAction, editor: &mut Editor) -> Result<(), Busy> {
        let (before, stamp) = (self.clicked(editor), self.stamp_added_by(action, editor));
        editor.apply(action)?;
        let Some((before, mut clicked)) = before.zip(self.clicked(editor)) else { return Ok(()) };
        let added = Vec::from_iter(clicked.live_cells().filter(|&cell| !before.get(cell)));
        let is_undo = matches!(action, BoardAction::Undo | BoardAction::Redo);
        let replaced = match (stamp, added.last()) {
            (Some(stamp), Some(_)) => self.cells_replaced_by(stamp, &before),
            (None, Some(&newest)) if self.challenge().budget == Some(1) && !is_undo => {
                Vec::from_iter(clicked.live_cells().filter(|&cell| cell != newest))
            }
            _ => Vec::new(),
        };
        if replaced.is_empty() {
            return Ok(());
        }
        replaced.into_iter().for_each(|cell| clicked.set(cell, false));
        editor.set_start(self.challenge().built(&clicked, self.case))
    }

    /// Returns the cells of the stamp that an Action adds to a circuit, if it does.
    fn stamp_added_by(&self, action: &BoardAction, editor: &Editor) -> Option<Vec<Cell>> {
        let status = editor.board.status();
        let rule = editor.board.rule();
        let constraints = &editor.constraints;
        let is_circuit = !self.challenge().cases().is_empty();
        let cell = match *action {
            _ if !is_circuit || editor.tools.tool != Tool::Stamp || constraints.stamping != Stamping::Adds => None,
            BoardAction::Press { cell, erase: false } => Some(cell),
            BoardAction::ApplyTool => Some(editor.tools.cursor_on(status)),
            _ => None,
        }?;
        let stamp = editor.tools.held.under(rule);
        constraints.cells_at(&stamp, constraints.corner_for(&stamp, cell, rule.lattice()), status.topology)
    }

    /// Notes a new stamp, and returns what is left of the earlier ones that it lies over.
    fn cells_replaced_by(&mut self, stamp: Vec<Cell>, clicked: &Grid) -> Vec<Cell> {
        let box_of = |cells: &[Cell]| cells.iter().map(|&cell| Region::of_cell(cell)).reduce(Region::union);
        let is_whole = |cells: &[Cell]| cells.iter().all(|&it| clicked.get(it) || self.challenge().board.get(it));
        let is_under =
            |cells: &[Cell]| box_of(cells).zip(box_of(&stamp)).and_then(|(a, b)| a.intersection(b)).is_some();
        let earlier = self.stamped.iter().filter(|cells| is_whole(cells) && is_under(cells)).flatten();
        let replaced = earlier.copied().filter(|cell| !stamp.contains(cell)).collect();
        if !self.stamped.contains(&stamp) {
            self.stamped.push(stamp);
        }
        replaced
    }
}
