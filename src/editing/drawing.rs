//! Draws strokes, and passes a press to the tool in hand.

use std::time::Duration;

use bevy::prelude::*;
use vivarium_session::history::{Edit, Excerpt};
use vivarium_session::jobs::FloodFill;

use super::Editor;
use crate::{prelude::*, simulation::Board};

/// The most cells for each pixel at which drawing is allowed. Beyond it, a drag would be millions of cells long.
const FURTHEST_DRAWING: f64 = 64.0;
pub(super) const LONGEST_LINE: u64 = 1 << 20;

/// The side of the excerpt that a stroke reads first. Excerpts are centred on multiples of a quarter of this, so that a
/// drag seldom needs another.
const EXCERPT_SIDE: u32 = 512;

/// A stroke lets go of its cells once it has rested this long, since a key or a pad sends no release.
const LONGEST_HOLD: Duration = Duration::from_millis(600);
const MOST_HELD: usize = 4096;

/// The press or drag in progress.
#[derive(Resource, Default)]
pub(super) struct Stroke {
    /// Where the drag has reached, if it draws.
    tip: Option<Cell>,
    /// What it does to cells. Toggle and Mark take this from the first cell that they meet on the grid.
    pub ink: Option<Ink>,
    /// Whether it has its undo step yet.
    pub recorded: bool,
    /// The cells that it has drawn in a run.
    held: Vec<Cell>,
    /// How long it is since it drew a cell.
    rest: Duration,
}

#[derive(Clone, Copy)]
pub(super) enum Ink {
    State(u8),
    /// Marks cells or unmarks them, and leaves them alive or dead.
    Mark(bool),
}

/// The History states of a marked cell, alive and dead.
const MARKED: [u8; 2] = [3, 4];
const UNMARKED: [u8; 2] = [1, 0];

impl Stroke {
    pub fn end(&mut self) {
        *self = Self::default();
    }

    fn hold(&mut self, cells: &[Cell]) {
        self.rest = Duration::ZERO;
        self.held.extend(cells);
        self.held.drain(..self.held.len().saturating_sub(MOST_HELD));
    }
}

/// Draws a stroke's cells again after each generation of a run. Otherwise each would die before the next was drawn.
pub(super) fn hold_stroke(mut stroke: ResMut<Stroke>, mut board: ResMut<Board>, time: Res<Time<Real>>) {
    stroke.rest += time.delta();
    if stroke.rest > LONGEST_HOLD || !board.is_in_run() {
        stroke.held.clear();
    }
    // A board that the worker steps is too large to edit so often.
    let has_stepped = board.peek().is_some() && board.history().is_some_and(|history| history.generation() > 0);
    if let Some(Ink::State(state)) = stroke.ink.filter(|_| has_stepped && board.is_paced() && !stroke.held.is_empty()) {
        board.interrupt();
        // If it is busy, the next generation tries again.
        _ = board.edit(|runner| runner.apply(Edit::draw(&stroke.held, state)));
        board.resume();
    }
}

impl Editor<'_> {
    /// Returns whether a stroke is being drawn into a run.
    pub fn is_holding_stroke(&self) -> bool {
        !self.stroke.held.is_empty()
    }

    pub(super) fn release(&mut self) -> Result<(), Busy> {
        self.finish_sketch()?;
        self.stroke.held.clear();
        Ok(())
    }

    pub(super) fn press(&mut self, cell: Cell, erase: bool) -> Result<(), Busy> {
        if self.board.status().has(cell) {
            self.tools.cursor = Some(cell);
            self.tools.cursor_shown = false;
        }
        let tool = if erase { Tool::Erase } else { self.tools.tool };
        self.tools.sketch = None;
        if self.is_too_far_to_draw() && !matches!(tool, Tool::Select | Tool::Label | Tool::Ruler) {
            self.stroke.end();
            self.notice.inform(tr!("editing-zoom-to-draw").into());
            return Ok(());
        }
        self.apply_tool(tool, cell)
    }

    pub(super) fn apply_tool_at_cursor(&mut self) -> Result<(), Busy> {
        let cell = self.tools.cursor_on(self.board.status());
        self.show_cursor_at(cell);
        if self.tools.sketch.is_none() {
            self.apply_tool(self.tools.tool, cell)?;
        } else {
            self.finish_sketch()?;
        }
        // One press of a key changes one generation. Only a drag holds its cells.
        self.stroke.held.clear();
        Ok(())
    }

    pub(super) fn drag_to(&mut self, cell: Cell) -> Result<(), Busy> {
        self.stretch_sketch(cell);
        if self.tools.tool == Tool::Why && self.stroke.tip.is_none() && self.board.status().has(cell) {
            self.show_cursor_at(cell);
        }
        // The view can leap in mid-drag.
        let is_near = |tip: Cell| tip.x.abs_diff(cell.x).max(tip.y.abs_diff(cell.y)) <= LONGEST_LINE;
        if let Some(tip) = self.stroke.tip.filter(|&tip| tip != cell && is_near(tip)) {
            self.draw_mirrored(line(tip, cell, self.board.rule().lattice()).skip(1))?;
            self.stroke.tip = Some(cell);
        }
        Ok(())
    }

    /// Draws the cursor's cell alone, with no line to it, since the cursor may have wrapped around an edge.
    pub(super) fn drag_to_cursor(&mut self) -> Result<(), Busy> {
        if self.stroke.tip.is_some() {
            self.draw_mirrored(self.tools.cursor.into_iter())?;
        }
        Ok(())
    }

    pub(super) fn cancel_stroke(&mut self) -> Result<(), Busy> {
        if self.stroke.recorded {
            self.board.edit(|runner| self.history.retract().map(|before| runner.replace(before)))?;
        }
        self.end_stroke();
        Ok(())
    }

    fn is_too_far_to_draw(&self) -> bool {
        !self.board.status().topology.is_bounded() && self.view.scale() * FURTHEST_DRAWING < 1.0
    }

    fn apply_tool(&mut self, tool: Tool, cell: Cell) -> Result<(), Busy> {
        self.stroke.end();
        match tool {
            Tool::Pan => self.view.centre_on(cell),
            Tool::Stamp if self.board.status().has(cell) => self.land_stamp(cell)?,
            Tool::Why if self.board.status().has(cell) => self.show_cursor_at(cell),
            Tool::Fill if self.board.status().has(cell) => self.flood(cell)?,
            Tool::Label if self.board.status().has(cell) => self.begin_label(cell),
            Tool::Pick if self.board.status().has(cell) => {
                self.board.settle()?;
                let state = self.excerpt_around(cell)?.state(cell);
                self.tools.choose_state(state.unwrap_or_default());
            }
            Tool::Stamp | Tool::Why | Tool::Fill | Tool::Label | Tool::Pick => {}
            Tool::Select | Tool::Line | Tool::Rectangle | Tool::Ruler => self.begin_sketch(tool, cell),
            Tool::Mark if self.board.rule().unmarked().is_none() => {
                self.notice.inform(tr!("editing-marks-are-off").into());
            }
            Tool::Toggle | Tool::Paint | Tool::Erase | Tool::Mark => {
                if self.board.status().has(cell) && !self.constraints.is_open(cell) {
                    self.notice.inform(tr!("editing-cell-locked").into());
                }
                self.stroke.ink = match tool {
                    Tool::Paint => Some(Ink::State(self.tools.state)),
                    Tool::Erase => Some(Ink::State(0)),
                    _ => None,
                };
                self.draw_mirrored([cell].into_iter())?;
                self.stroke.tip = Some(cell);
            }
        }
        Ok(())
    }

    /// Fills the area around a cell with the chosen state, or empties it if it already has that state.
    fn flood(&mut self, cell: Cell) -> Result<(), Busy> {
        self.board.settle()?;
        let is_filled = self.excerpt_around(cell)?.state(cell) == Some(self.tools.state);
        let state = if is_filled { 0 } else { self.tools.state };
        let within = self.history.metadata.selection;
        let within = within.filter(|selection| selection.contains(cell));
        let job = self.project()?.map(|project| FloodFill { project, cell, state, within });
        self.edit_by(tr!("editing-filling"), job, |editor, filled| editor.take_up(filled))
    }

    fn excerpt_around(&mut self, cell: Cell) -> Result<Excerpt, Busy> {
        let round = |at: i64| at & -i64::from(EXCERPT_SIDE / 4);
        let size = Size::clamped(EXCERPT_SIDE.into(), EXCERPT_SIDE.into());
        self.board.fetch()?.excerpt(Cell::new(round(cell.x), round(cell.y)) - size.centre(), size)
    }

    /// Draws those of the cells and their mirror images that are on the board.
    pub(super) fn draw_mirrored(&mut self, cells: impl Iterator<Item = Cell>) -> Result<(), Busy> {
        let (status, lattice) = (self.board.status(), self.board.rule().lattice());
        let mirror = self.tools.mirror;
        let frame = Mirror::frame(self.history.metadata.selection, status);
        let cells = cells.flat_map(|cell| mirror.images(cell, frame, lattice));
        let cells: Vec<Cell> = cells.filter(|&cell| status.has(cell) && self.constraints.is_open(cell)).collect();
        let Some(&first) = cells.first() else { return Ok(()) };
        self.board.settle()?;
        let ink = match self.stroke.ink {
            Some(ink) => ink,
            None => match (self.excerpt_around(first)?.state(first).unwrap_or_default(), self.tools.state) {
                (old, _) if self.tools.tool == Tool::Mark => Ink::Mark(!MARKED.contains(&old)),
                (old, chosen) => Ink::State(if old == chosen { 0 } else { chosen }),
            },
        };
        self.stroke.ink = Some(ink);
        let groups = match ink {
            Ink::State(state) => vec![(state, cells.clone())],
            Ink::Mark(marks) => marking(&cells, &self.excerpt_around(first)?, marks),
        };
        if self.draw_groups(groups)? {
            self.sounds.write(if matches!(ink, Ink::State(0)) { Sound::Erase } else { Sound::Draw(first.x) });
        }
        if self.board.is_in_run() && self.stroke.recorded {
            self.stroke.hold(&cells);
        }
        Ok(())
    }

    /// Gives each group of cells its state, and returns whether that changed any. A change starts a new generation 0.
    pub(super) fn draw_groups(&mut self, mut groups: Vec<(u8, Vec<Cell>)>) -> Result<bool, Busy> {
        groups.retain(|(_, cells)| !cells.is_empty());
        let Some(first) = groups.first().map(|(_, cells)| cells[0]) else { return Ok(false) };
        // If the board has been stepped in mid-drag, the rest of the drag is another undo step.
        if self.board.settle()?.generation > 0 && !self.board.is_in_run() || !self.stroke.recorded {
            let near = self.excerpt_around(first)?;
            if groups.iter().all(|(state, cells)| cells.iter().all(|&cell| near.state(cell) == Some(*state))) {
                return Ok(false);
            }
            self.history.record(self.board.fetch()?.history());
            self.stroke.recorded = true;
        }
        let mut has_changed = false;
        for (state, cells) in groups {
            has_changed |= self.board.edit(|runner| runner.apply(Edit::draw(&cells, state)))?;
        }
        if has_changed {
            self.notice.clear();
        }
        Ok(has_changed)
    }
}

/// Groups the cells that marking or unmarking changes by the state that they then take. Odd states are alive.
fn marking(cells: &[Cell], board: &Excerpt, marks: bool) -> Vec<(u8, Vec<Cell>)> {
    let group = |new: u8| {
        let changes = |old: u8| old % 2 == new % 2 && MARKED.contains(&old) != marks;
        (new, cells.iter().copied().filter(|&cell| board.state(cell).is_some_and(changes)).collect())
    };
    if marks { MARKED } else { UNMARKED }.map(group).into()
}

/// Returns the cells of an unbroken line between two cells. They are the same in either direction.
pub(super) fn line(from: Cell, to: Cell, lattice: Lattice) -> impl Iterator<Item = Cell> {
    let step = to - from;
    // A hexagon does not touch the cells to its north-east and south-west, so a line that way takes more steps.
    let is_against_grain = lattice == Lattice::Hexagonal && step.x.signum() * step.y.signum() < 0;
    let steps = if is_against_grain { step.x.abs() + step.y.abs() } else { step.x.abs().max(step.y.abs()).max(1) };
    let share = move |whole: i64, done: i64| (2 * whole * done + steps).div_euclid(2 * steps);
    (0..=steps).map(move |done| {
        let x = share(step.x, done);
        from + Cell::new(x, if is_against_grain { step.y.signum() * (done - x.abs()) } else { share(step.y, done) })
    })
}
