//! Actions in, board changes out.

mod drawing;
mod tools;
mod worlds;

use std::collections::VecDeque;

use bevy::{ecs::system::SystemParam, prelude::*, window::RequestRedraw};
use vivarium_core::{
    Grid,
    play::{Timeline, UndoStack, World},
};

use crate::{
    Stage,
    action::Action,
    render::View,
    simulation::{Board, Pace},
    ui::Notice,
};
pub(crate) use tools::{Tool, Tools};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Tools>().init_resource::<History>().init_resource::<drawing::Stroke>();
    app.add_systems(PreUpdate, apply_actions.in_set(Stage::Act));
}

#[derive(Resource, Default, Deref, DerefMut)]
pub(crate) struct History(UndoStack);

/// The one path by which a board changes. A method that returns `None` could not have the board yet.
#[derive(SystemParam)]
struct Editor<'w> {
    board: ResMut<'w, Board>,
    history: ResMut<'w, History>,
    tools: ResMut<'w, Tools>,
    stroke: ResMut<'w, drawing::Stroke>,
    pace: ResMut<'w, Pace>,
    view: ResMut<'w, View>,
    notice: ResMut<'w, Notice>,
}

/// An Action that needs the board while the worker has it waits its turn, so that the frame never does.
fn apply_actions(
    mut actions: MessageReader<Action>,
    mut waiting: Local<VecDeque<Action>>,
    mut editor: Editor,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    waiting.extend(actions.read().cloned());
    if !waiting.is_empty() {
        redraw.write(RequestRedraw);
    }
    while waiting.pop_front_if(|action| editor.apply(action).is_some()).is_some() {}
}

impl Editor<'_> {
    fn apply(&mut self, action: &Action) -> Option<()> {
        let speed = self.pace.speed();
        match *action {
            Action::Confirm if self.tools.cursor_shown => self.apply_tool_at_cursor()?,
            Action::RunOrPause | Action::Confirm if self.board.is_running() => self.board.pause(),
            Action::RunOrPause | Action::Confirm => self.board.run(),
            Action::Step => self.board.step(1)?,
            Action::StepBack => self.board.step(-1)?,
            Action::Faster => self.pace.set_speed(speed.faster()),
            Action::Slower => self.pace.set_speed(speed.slower()),

            Action::RecallInitial => self.board.edit(|runner| runner.replace(runner.timeline().recalled()))?,
            Action::Undo if self.history.can_undo() => self.travel(UndoStack::undo)?,
            Action::Redo if self.history.can_redo() => self.travel(UndoStack::redo)?,
            Action::ClearWorld => self.replace(|timeline| {
                let now = timeline.now();
                (now.generation > 0 || now.grid.population() > 0).then(|| timeline.cleared())
            })?,
            Action::Resize { size, clear } => self.rework(|world| {
                world.grid = if clear { Grid::new(size, world.grid.edges()) } else { world.grid.resized(size) };
            })?,
            Action::SetEdges(edges) => self.rework(|world| world.grid.set_edges(edges))?,
            Action::SetRule(rule) => self.rework(|world| world.rule = rule)?,
            Action::FillRandomly { percent, seed } => {
                self.rework(|world| world.grid = Grid::random(world.grid.size(), world.grid.edges(), percent, seed))?;
            }
            Action::OpenWorld(named) => self.open_world(named)?,
            Action::OpenFile(ref path) => self.open_file(path)?,
            Action::FitPattern => {
                let world = self.board.timeline()?.now();
                self.view.frame(world.grid.size(), world.live_bounds());
            }

            Action::Press { cell, erase } => self.press(cell, erase)?,
            Action::DragTo(cell) => self.drag_to(cell)?,
            Action::ApplyTool => self.apply_tool_at_cursor()?,
            Action::DismissNotice => self.notice.clear(),
            _ => self.adjust_tools(action),
        }
        Some(())
    }

    /// Swaps in the timeline that `make` gives, if any, as one undo step.
    fn replace(&mut self, make: impl FnOnce(&Timeline) -> Option<Timeline>) -> Option<()> {
        self.board.edit(|runner| {
            if let Some(timeline) = make(runner.timeline()) {
                self.history.record(runner.timeline().clone());
                runner.replace(timeline);
                self.stroke.end();
                self.notice.clear();
            }
        })
    }

    /// Starts a new generation 0 from a change to the present one, unless it changes nothing.
    fn rework(&mut self, change: impl FnOnce(&mut World)) -> Option<()> {
        self.replace(|timeline| {
            let mut world = timeline.now().clone();
            change(&mut world);
            (world != *timeline.now()).then(|| Timeline::new(World::new(world.grid, world.rule)))
        })
    }

    fn travel(&mut self, way: fn(&mut UndoStack, &Timeline) -> Option<Timeline>) -> Option<()> {
        self.board.edit(|runner| {
            if let Some(timeline) = way(&mut self.history, runner.timeline()) {
                runner.replace(timeline);
                self.stroke.end();
                self.notice.clear();
            }
        })
    }
}
