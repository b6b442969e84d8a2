//! Analyses the Play board: its fate, its graph, what it is and what is on it. It also hunts in soups.

mod fate;
mod finds;
mod graphing;
mod hunt;
mod task;
mod watch;

use std::time::Duration;

use bevy::prelude::*;
use vivarium_analysis::{CellPeriods, Census, Fate, FlightPath, Identity, Outcome};
use vivarium_core::formats::Thumbnail;
use vivarium_session::jobs::{Aim, CountCells, Identify, PasteMode, PreviewBoard, TakeCensus};
use vivarium_session::{Graph, history::Need, records::Collection, runner::Status};

use crate::saved::{self, Saved};
use crate::{editing::Editor, files::Files, language::CurrentLanguage, prelude::*};
use fate::FateWatch;
use finds::Finds;
use graphing::Graphing;
use watch::Watch;

pub(crate) use finds::Find;
pub(crate) use hunt::Hunt;
pub(crate) use task::{AnalysisTask, Finding};

/// A census this many generations old is still near enough to mark the board by.
const FRESH_FOR: u128 = 4;

pub(super) fn plugin(app: &mut App) {
    saved::register::<Collection>(app);
    app.init_resource::<Study>().add_plugins(hunt::plugin);
    app.add_systems(Update, study_board.before(Stage::Dispatch).run_if(in_state(Scene::Play)));
}

#[derive(Resource, Default)]
pub(crate) struct Study {
    /// The revision of the board that all this is about.
    revision: u64,
    graphing: Graphing,
    watch: FateWatch,
    pub identifying: AnalysisTask<Option<Region>, Identity>,
    pub identity: Option<Finding<Option<Region>, Identity>>,
    pub counting: AnalysisTask<(), Census>,
    pub census: Option<Finding<(), Census>>,
    /// Whether the player has asked for the census, which then keeps up with the board.
    pub is_census_open: bool,
    /// The apgcode of the census's row that is picked out on the board.
    pub highlighted: Option<String>,
    pub finds: Finds,
    layers: Vec<Layer>,
    /// Whether its tab is in sight.
    pub is_shown: bool,
    /// The cell that the player is pointing at.
    pub pointed: Option<Cell>,
    /// What placing the held stamp would lead to. The question has the stamp's serial, which changes when it does.
    pub aim: Watch<(Cell, u64, PasteMode), (Outcome, Vec<FlightPath>)>,
    pub selected_cells: Watch<Region, u128>,
    /// The pictures and populations of the start and of the present, for sharing.
    pub previews: [Watch<(), (Thumbnail, u128)>; 2],
}

impl Study {
    pub fn shows(&self, layer: Layer) -> bool {
        self.layers.contains(&layer)
    }

    pub fn is_busy(&self) -> bool {
        self.graphing.task.is_busy()
            || self.identifying.is_busy()
            || self.counting.is_busy()
            || self.watch.task.is_busy()
            || self.aim.is_busy()
            || self.selected_cells.is_busy()
            || self.previews.iter().any(Watch::is_busy)
    }

    pub fn graph(&self) -> &Graph {
        &self.graphing.graph
    }

    /// Returns the furthest generation that this board has been seen at.
    pub fn last_graphed(&self, board: Status) -> u128 {
        self.graph().last_generation().filter(|_| self.revision == board.revision).unwrap_or_default()
    }

    /// Returns the fate once the board has reached it, so as not to give away the ending.
    pub fn fate(&self, board: Status) -> Option<Fate> {
        let has_reached = |fate: &Fate| board.generation >= fate.from.max(board.first_generation + 1);
        self.watch.fate().filter(|fate| self.revision == board.revision && has_reached(fate))
    }

    /// Returns the census, if the board is still much as it was when that was taken.
    pub fn fresh_census(&self, board: Status) -> Option<&Census> {
        let is_fresh = |it: &&Finding<(), Census>| it.generation.abs_diff(board.generation) <= FRESH_FOR;
        self.census.as_ref().filter(is_fresh).filter(|_| self.revision == board.revision)?.found.as_ref().ok()
    }

    /// Picks out the objects with an apgcode, for as long as the census stays open.
    pub fn point_out(&mut self, apgcode: String) {
        self.is_census_open = true;
        self.highlighted = Some(apgcode);
    }

    /// Returns the periods of the cells of the pattern that was identified, if the player wants them on the board.
    pub fn period_map(&self, board: Status) -> Option<&CellPeriods> {
        let answer =
            self.identity.as_ref().filter(|_| self.shows(Layer::Periods) && self.revision == board.revision)?;
        answer.found.as_ref().ok()?.statistics.as_ref()?.cells.as_ref()
    }

    pub fn act(&mut self, action: &StudyAction, editor: &mut Editor) {
        self.keep_up_with(editor.board.status());
        match *action {
            StudyAction::Identify => {
                editor.board.pause();
                self.identity = None;
                self.identifying.ask(editor.history.metadata.selection);
            }
            StudyAction::TakeCensus => {
                editor.board.pause();
                self.census = None;
                self.is_census_open = true;
                self.counting.ask(());
            }
            StudyAction::CancelIdentify => self.identifying.cancel(),
            StudyAction::CloseCensus => {
                self.is_census_open = false;
                self.highlighted = None;
                self.layers.retain(|&layer| layer != Layer::Names);
                self.counting.cancel();
            }
            StudyAction::Highlight(ref apgcode) => {
                self.highlighted = Some(apgcode.clone()).filter(|it| self.highlighted.as_ref() != Some(it));
            }
            StudyAction::ToggleLayer(layer) if self.shows(layer) => self.layers.retain(|&shown| shown != layer),
            StudyAction::ToggleLayer(layer) => self.layers.push(layer),
            StudyAction::ShowStudy(is_shown) => self.is_shown = is_shown,
        }
    }

    fn keep_up_with(&mut self, board: Status) {
        if std::mem::replace(&mut self.revision, board.revision) != board.revision {
            self.graphing = Graphing::new(board.first_generation);
            (self.identifying, self.identity) = default();
            (self.counting, self.census) = default();
            (self.watch, self.aim, self.selected_cells, self.previews) = default();
        }
    }

    /// Asks again for the answers that hold text, since that is in the language of the job that found them.
    fn reword(&mut self) {
        if let Some(part) = self.identifying.question().or(self.identity.take().map(|answer| answer.question)) {
            self.identifying.ask(part);
        }
        if self.census.take().is_some() || self.counting.is_busy() {
            self.counting.ask(());
        }
        self.aim = default();
    }

    /// Drops an identification of a selection, or the search for one, once that selection has gone.
    fn keep_identity_of(&mut self, selection: Option<Region>) {
        let is_stale = |part: Option<Region>| part.is_some() && part != selection;
        self.identity.take_if(|answer| is_stale(answer.question));
        if self.identifying.question().is_some_and(is_stale) {
            self.identifying.cancel();
        }
    }

    /// Keeps up the answers that the tool in hand and the page for sharing show.
    fn keep_watches(&mut self, editor: &mut Editor, is_sharing: bool, now: Duration) {
        let tool = editor.tools.tool;
        let held = editor.tools.held.clone();
        let mode = editor.tools.paste_mode;
        let is_aiming = self.shows(Layer::Paths) && tool == Tool::Stamp && !editor.board.is_running();
        let aim = self.pointed.filter(|_| is_aiming).map(|cell| (cell, held.serial, mode));
        self.aim.keep(aim, editor, now, |project, (cell, ..)| Aim(held.over(project, cell, mode)));
        let selection = editor.history.metadata.selection.filter(|_| tool == Tool::Select);
        self.selected_cells.keep(selection, editor, now, |project, part| CountCells { project, part });
        for (preview, moment) in self.previews.iter_mut().zip([SharedMoment::Start, SharedMoment::Now]) {
            let metadata = if is_sharing { editor.history.metadata.clone() } else { default() };
            let job = |project, ()| PreviewBoard { project: metadata.moment_of(project, moment) };
            preview.keep(is_sharing.then_some(()), editor, now, job);
        }
    }

    fn keep_census(&mut self, editor: &mut Editor, collection: &mut Saved<Collection>, now: Duration) {
        let status = editor.board.status();
        let counted_at = self.census.as_ref().map(|it| it.generation);
        let is_watched = self.shows(Layer::Names)
            || self.shows(Layer::Paths)
            || editor.tools.tool == Tool::Ruler
            || self.is_census_open && (self.is_shown || self.highlighted.is_some());
        let is_wanted = is_watched || self.finds.wants_census(editor, self.fate(status), counted_at, now);
        if is_wanted && counted_at != Some(status.generation) && editor.board.jump().is_none() {
            self.counting.ask_once_rested((), now);
        }
        let Some(answer) = self.counting.poll(editor, Need::StartAndPresent, now, |project, ()| TakeCensus { project })
        else {
            return;
        };

        if let Ok(census) = &answer.found {
            self.finds.note((census, answer.generation), editor, collection, now);
        }
        self.census = Some(answer);
    }
}

fn study_board(
    mut study: ResMut<Study>,
    mut editor: Editor,
    (mut collection, files, time): (ResMut<Saved<Collection>>, Res<Files>, Res<Time<Real>>),
    (language, mut redraw): (Res<CurrentLanguage>, Redraw),
) {
    let (now, was_busy) = (time.elapsed(), study.is_busy());
    study.keep_up_with(editor.board.status());
    if language.is_changed() {
        study.reword();
    }
    study.finds.expire(&editor, now);
    redraw.request_if(!study.finds.recent.is_empty());
    // The board is about to change again, which would only cancel each job.
    if editor.is_holding_stroke() {
        return;
    }
    let is_shown = study.is_shown;
    study.graphing.keep_up(&mut editor, is_shown, now);
    study.watch.keep_watch(&mut editor, now);
    study.keep_census(&mut editor, &mut collection, now);
    study.keep_watches(&mut editor, files.page == Some(Page::Save), now);
    study.keep_identity_of(editor.history.metadata.selection);
    if let Some(answer) =
        study.identifying.poll(&mut editor, Need::StartAndPresent, now, |project, part| Identify { project, part })
    {
        study.identity = Some(answer);
    }
    redraw.request_if(was_busy || study.is_busy());
}
