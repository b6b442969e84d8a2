//! The current tool, its stamp, and the keyboard cursor.

use bevy::prelude::*;
use vivarium_analysis::{NamedWorld, gallery_rule, library, named_world};
use vivarium_core::Label;
use vivarium_session::{jobs::PasteMode, runner::Status};

use super::{Editor, HeldStamp, Sketch, TooSmall};
use crate::{prelude::*, simulation::Board};

#[derive(Resource)]
pub(crate) struct Tools {
    pub tool: Tool,
    /// The state that the tools draw.
    pub state: u8,
    /// The rule that `state` was chosen under.
    state_rule: Automaton,
    pub held: HeldStamp,
    pub paste_mode: PasteMode,
    pub sketch: Option<Sketch>,
    /// The ends of the ruler, once it has been laid down.
    pub ruler: Option<[Cell; 2]>,
    /// The label whose text is being asked for.
    pub labelling: Option<Label>,
    pub too_small: Option<TooSmall>,
    pub mirror: Mirror,
    pub cursor_shown: bool,
    /// The cursor's cell, or `None` until it is first placed.
    pub cursor: Option<Cell>,
}

impl Default for Tools {
    fn default() -> Self {
        Self {
            tool: Tool::Toggle,
            state: 1,
            state_rule: Automaton::LIFE,
            held: HeldStamp::of_world(named_world("Glider").unwrap_or(&library()[0])),
            paste_mode: PasteMode::default(),
            sketch: None,
            ruler: None,
            labelling: None,
            too_small: None,
            mirror: Mirror::default(),
            cursor_shown: false,
            cursor: None,
        }
    }
}

/// Under a new rule, chooses the state that its patterns are mostly made of, such as WireWorld's wire.
pub(super) fn suit_state_to_rule(mut tools: ResMut<Tools>, board: Res<Board>) {
    let rule = board.rule();
    if tools.state_rule == *rule {
        return;
    }
    let worlds = gallery_rule(rule).filter(|_| !rule.has_one_active_state()).map(|known| known.worlds());
    let mut counts = [0_u32; 256];
    for world in worlds.iter().flatten() {
        world.cells.live_cells().for_each(|cell| counts[usize::from(world.cells.state(cell))] += 1);
    }
    tools.state = (1..=255).rev().max_by_key(|&it| counts[usize::from(it)]).unwrap_or(1);
    tools.state_rule = rule.clone();
}

impl Tools {
    /// Returns the tools for a lesson in which the player draws one state of a rule.
    pub fn drawing(state: u8, rule: &Automaton) -> Self {
        Self { state, state_rule: rule.clone(), ..default() }
    }

    pub fn has_stamp_of(&self, world: &NamedWorld) -> bool {
        self.tool == Tool::Stamp && self.held.source.as_deref() == Some(world)
    }

    /// Returns the cursor's cell, or the centre if the grid has shrunk from under the cursor.
    pub fn cursor_on(&self, board: Status) -> Cell {
        self.cursor.filter(|&cell| board.has(cell)).unwrap_or(board.centre())
    }

    pub(super) fn choose(&mut self, tool: Tool) {
        self.tool = tool;
        self.sketch = None;
        self.ruler = None;
    }

    pub(super) fn choose_next(&mut self) {
        self.choose(self.tool.next());
    }

    pub fn take_up_stamp(&mut self, stamp: HeldStamp) {
        self.choose(Tool::Stamp);
        self.held = stamp;
    }

    /// Chooses the state to draw, and a tool that draws it. State 0 is the eraser.
    pub(super) fn choose_state(&mut self, state: u8) {
        if state == 0 {
            return self.choose(Tool::Erase);
        }
        self.state = state;
        if !matches!(self.tool, Tool::Toggle | Tool::Paint | Tool::Line | Tool::Rectangle | Tool::Fill) {
            self.choose(Tool::Toggle);
        }
    }

    pub(super) fn choose_next_state(&mut self, steps: i32, rule: &Automaton) {
        self.choose_state((i32::from(self.state) - 1 + steps).rem_euclid(rule.states() as i32 - 1) as u8 + 1);
    }
}

impl Editor<'_> {
    pub(super) fn hide_cursor(&mut self) {
        self.tools.cursor_shown = false;
        self.tools.sketch = None;
        self.tools.ruler = None;
        self.notice.clear();
    }

    pub(super) fn move_cursor(&mut self, by: IVec2) {
        let status = self.board.status();
        let mut from = self.tools.cursor_on(status);
        // The cursor should not drag the view back to wherever it was left.
        if !self.view.shows(from) {
            from = self.view.middle_cell();
        }
        let to = status.topology.resolve(from + Cell::new(by.x.into(), by.y.into()));
        self.show_cursor_at(to.filter(|&to| status.has(to)).unwrap_or(from));
    }

    pub(super) fn show_cursor_at(&mut self, cell: Cell) {
        self.tools.cursor = Some(cell);
        self.tools.cursor_shown = true;
        self.stretch_sketch(cell);
        self.view.reveal(cell);
    }
}
