//! Applies Actions to the board. This is the only path by which a board changes.

mod constraints;
mod drawing;
mod history;
mod jobs;
mod labels;
mod opening;
mod parked;
mod resizing;
mod rules;
mod selection;
mod sketch;
mod stamping;
mod starts;
mod tools;
mod view;
mod worlds;

use std::collections::VecDeque;

use bevy::{ecs::system::SystemParam, prelude::*};
use vivarium_core::Project;
use vivarium_i18n::decimal;
use vivarium_session::history::{BoardHistory, Edit};
use vivarium_session::jobs::SelectionEdit;
use vivarium_session::runner::Runner;

use crate::simulation::{Board, Pace, View};
use crate::{prelude::*, saved::Saved, settings::Settings};

pub(crate) use constraints::{EditConstraints, Stamping, patches};
pub(crate) use history::{BoardMetadata, History};
pub(crate) use jobs::{BoardJob, finish_job};
pub(crate) use parked::ParkedBoard;
pub(crate) use resizing::TooSmall;
pub(crate) use sketch::{Shape, Sketch};
pub(crate) use stamping::HeldStamp;
pub(crate) use starts::{Rerun, Tweak};
pub(crate) use tools::Tools;
pub(crate) use view::move_view;
pub(crate) use worlds::USUAL_PERCENT;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(opening::plugin).init_resource::<Tools>().init_resource::<drawing::Stroke>();
    app.add_systems(Update, drawing::hold_stroke.before(Stage::Dispatch));
    app.init_resource::<EditConstraints>().init_resource::<ActionQueue>().init_resource::<BoardJob>();
    app.init_resource::<Tweak>().add_systems(PreUpdate, starts::collect_from_worker.in_set(Stage::Collect));
    app.add_systems(Update, (view::note_viewpoint, tools::suit_state_to_rule).in_set(Stage::Draw));
}

/// The Actions not yet applied. One that needs the board waits here while the worker has it, so frames never block.
#[derive(Resource, Default, Deref, DerefMut)]
pub(crate) struct ActionQueue(VecDeque<Action>);

/// Edits the board. A method that returns `Busy` could not get the board yet, and is safe to call again.
#[derive(SystemParam)]
pub(crate) struct Editor<'w> {
    pub board: ResMut<'w, Board>,
    pub history: ResMut<'w, History>,
    pub tools: ResMut<'w, Tools>,
    pub constraints: ResMut<'w, EditConstraints>,
    pub pace: ResMut<'w, Pace>,
    pub view: ResMut<'w, View>,
    pub notice: ResMut<'w, Notice>,
    pub settings: Res<'w, Saved<Settings>>,
    pub tweak: ResMut<'w, Tweak>,
    pub sounds: MessageWriter<'w, Sound>,
    stroke: ResMut<'w, drawing::Stroke>,
    queue: ResMut<'w, ActionQueue>,
    job: ResMut<'w, BoardJob>,
}

impl Editor<'_> {
    pub fn apply(&mut self, action: &BoardAction) -> Result<(), Busy> {
        if action.lands_in_run() {
            self.board.interrupt();
        }
        match self.history.metadata.after(action) {
            Some(metadata) => self.start_afresh(metadata, |editor| editor.carry_out(action))?,
            None if self.act_in_tweak(action)? => {}
            None => self.carry_out(action)?,
        }
        // After a job, `finish_job` does this.
        if !self.job.is_busy() {
            self.board.resume();
        }
        Ok(())
    }

    fn carry_out(&mut self, action: &BoardAction) -> Result<(), Busy> {
        use BoardAction::*;
        let (speed, topology) = (self.pace.speed(), self.board.status().topology);
        match *action {
            RunOrPause if self.board.is_running() => self.board.pause(),
            RunOrPause => {
                self.board.run();
                self.notice.clear();
            }
            Step => self.board.step(1)?,
            StepBack => self.board.step(-1)?,
            Faster => self.pace.set_speed(speed.faster(topology)),
            Slower => self.pace.set_speed(speed.slower()),
            GoToGeneration(generation) => self.go_to(generation)?,
            RecallInitial => self.recall()?,
            TogglePin => self.toggle_pin()?,
            ToggleBookmark => self.toggle_bookmark(),
            ToggleTweak => self.toggle_tweak()?,

            Undo if self.history.can_undo() => self.go_through_history(History::undo)?,
            Redo if self.history.can_redo() => self.go_through_history(History::redo)?,
            Undo | Redo => {}
            ClearWorld => self.clear()?,
            SetRule(ref rule) => self.set_rule(rule)?,
            ToggleEnvelope => self.toggle_envelope()?,
            TryRule { ref rule, percent, seed } => self.try_rule(rule, percent, seed)?,
            Resize { size, clear } => self.resize(size, clear)?,
            SetTopology(topology) => self.reshape(topology, false)?,
            MakeGrid { topology, crop } => self.reshape(topology, crop)?,
            CancelResize => self.tools.too_small = None,
            FillRandomly { percent, seed } => self.fill(percent, seed, None)?,
            RunRandomFill => self.fill_and_run()?,
            LoadRandomWorld { percent, seed } => {
                self.fill(
                    percent,
                    seed,
                    Some(tr!("editing-random-world", percent = decimal(percent), seed = seed.to_string())),
                )?;
            }
            OpenWorld(ref world) => self.open_world(world)?,
            PlaceDesign(ref design) => self.place_design(design)?,

            SelectAll => self.select_all()?,
            Deselect => {
                self.history.metadata.select(None);
                self.tools.sketch = None;
            }
            EditSelection(edit) => self.edit_selection(edit)?,
            InvertSelection => self.edit_selection(SelectionEdit::Invert(self.tools.state))?,
            SetLabel(cell, ref text) => self.set_label(cell, text)?,
            CancelLabel => self.tools.labelling = None,
            Press { cell, erase } => self.press(cell, erase)?,
            DragTo(cell) => self.drag_to(cell)?,
            DragToCursor => self.drag_to_cursor()?,
            Release => self.release()?,
            CancelStroke => self.cancel_stroke()?,
            ApplyTool => self.apply_tool_at_cursor()?,

            ChooseTool(tool) => self.tools.choose(tool),
            NextTool => self.tools.choose_next(),
            SetMirror(mirror) => self.tools.mirror = mirror,
            ChooseStamp(ref world) => self.tools.take_up_stamp(HeldStamp::of_world(world)),
            TurnStamp(turn) if self.tools.tool == Tool::Stamp => {
                self.tools.held.turn(turn, self.board.rule().lattice())
            }
            StepStamp(generations) if self.tools.tool == Tool::Stamp => self.step_stamp(generations)?,
            TurnStamp(_) | StepStamp(_) => {}
            SetPasteMode(mode) => self.tools.paste_mode = mode,
            NextPasteMode => self.choose_next_paste_mode(),
            ChooseState(state) => self.tools.choose_state(state),
            NextState(steps) => self.tools.choose_next_state(steps, self.board.rule()),
            MoveCursor(by) => self.move_cursor(by),
            PlaceCursor(cell) => self.show_cursor_at(cell),
            HideCursor => self.hide_cursor(),
            FitPattern => self.fit_live_cells()?,
        }
        Ok(())
    }

    /// Queues an Action to be applied next, before anything that is already waiting.
    pub fn then(&mut self, action: impl Into<Action>) {
        self.queue.push_front(action.into());
    }

    /// Queues an Action to be applied next, in another scene.
    pub fn then_in(&mut self, scene: Scene, action: impl Into<Action>) {
        self.then(action);
        self.then(SceneAction::GoTo(scene));
    }

    pub fn end_stroke(&mut self) {
        self.stroke.end();
        self.tools.sketch = None;
        self.notice.clear();
    }

    fn go_to(&mut self, generation: u128) -> Result<(), Busy> {
        if generation < self.board.status().generation {
            self.board.edit(|runner| self.history.record_run(runner.history()))?;
        }
        self.board.jump_to(generation);
        self.notice.clear();
        Ok(())
    }

    /// Undoes or redoes a step, and brings back the view and speed that the board had then.
    fn go_through_history(
        &mut self,
        step: fn(&mut History, &BoardHistory) -> Option<BoardHistory>,
    ) -> Result<(), Busy> {
        self.swap_board(step)?;
        self.restore_viewpoint(self.history.metadata.extras.viewpoint);
        Ok(())
    }

    fn clear(&mut self) -> Result<(), Busy> {
        let status = self.board.settle()?;
        let is_empty = status.generation == 0 && status.population == 0 && !status.is_stale;
        self.replace(|board| board.edited(Edit::Clear).filter(|_| !is_empty))
    }

    /// Swaps in the board that `make` returns, if any, as one undo step.
    fn replace(&mut self, make: impl FnOnce(&BoardHistory) -> Option<BoardHistory>) -> Result<(), Busy> {
        self.swap_board(|history, now| make(now).inspect(|_| history.record(now)))
    }

    /// Swaps in a board that a job has edited, if it changed any cell.
    fn take_up(&mut self, edited: Option<Project>) -> Result<(), Busy> {
        self.replace(|_| edited.map(BoardHistory::from))
    }

    /// Swaps in the board that `make` returns, if any, and ends whatever was being drawn on the old one.
    fn swap_board(
        &mut self,
        make: impl FnOnce(&mut History, &BoardHistory) -> Option<BoardHistory>,
    ) -> Result<(), Busy> {
        let swap = |runner: &mut Runner| make(&mut self.history, runner.history()).map(|it| runner.replace(it));
        if self.board.edit(swap)?.is_some() {
            self.end_stroke();
        }
        Ok(())
    }
}
