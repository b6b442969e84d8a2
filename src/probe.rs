//! Lets the project's own tests and benchmarks run the game without a GPU, and see what it would draw.
//! It changes with them.

use std::{collections::BTreeSet, path::PathBuf};

use bevy::{math::I64Vec2, prelude::*};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use vivarium_core::{Cell, Grid, Lattice};
use vivarium_i18n::Language;
use vivarium_learn::Date;

use crate::editing::{ActionQueue, BoardJob, History, Tweak};
use crate::files::{Autosave, Clipboard, Files, MyBoards, Restoring};
use crate::platform::{self, SIMULATED, Storage};
use crate::{
    Game,
    action::{Action, SettingsAction},
    model::{CellShapes, Scene},
    render::{Layer, Layers, Texels},
    saved::UnsavedRecords,
    scenes::CurrentLink,
    simulation::{Board, View},
    study::Study,
    ui::fonts::Fallbacks,
};

/// Builds the whole game, with a window that exists only as an entity. It saves and prints into `folder`.
pub fn headless(window: Window, file: Option<PathBuf>, folder: PathBuf) -> App {
    SIMULATED
        .with_borrow_mut(|it| (it.heard, it.language) = (Some(Vec::new()), it.language.or(Some(Language::English))));
    let mut app = App::new();
    app.add_plugins((platform::headless_plugins(window), Game { file, storage: Storage::within(folder) }));
    app.insert_resource(Sent(BTreeSet::new())).add_systems(Update, note_actions);
    app.finish();
    app.cleanup();
    app
}

/// From now on, every game on this thread takes its random choices from one sequence with this seed.
pub fn seed_chance(seed: u64) {
    SIMULATED.with_borrow_mut(|it| it.chance = Some(Xoshiro256PlusPlus::seed_from_u64(seed)));
}

/// Every game that this thread launches from now on does its stepping, jobs and storage within the frame. With a seed
/// too, the same input then always has the same effect.
pub fn run_in_frame() {
    SIMULATED.with_borrow_mut(|it| it.runs_in_frame = true);
}

/// Keeps every job on this thread from finishing, or lets them finish again.
pub fn hold_jobs(hold: bool) {
    SIMULATED.with_borrow_mut(|it| it.holds_jobs = hold);
}

/// Makes it this day for every game on this thread.
pub fn set_today(date: Date) {
    SIMULATED.with_borrow_mut(|it| it.today = Some(date));
}

/// Makes this the system's language for every game that this thread launches from now on. Until then it is English.
pub fn set_system_language(language: Language) {
    SIMULATED.with_borrow_mut(|it| it.language = Some(language));
}

/// Changes the language without leaving the screen that is showing.
pub fn choose_language(app: &mut App, language: Language) {
    app.world_mut().write_message(Action::from(SettingsAction::SetLanguage(Some(language))));
}

/// Returns whether the game has closed in order to start again.
pub fn is_restarting(app: &App) -> bool {
    app.should_exit().is_some() && app.should_exit() == platform::restart()
}

/// Returns the samples of each sound that has been played on this thread since the last call.
pub fn take_sounds() -> Vec<Vec<f32>> {
    SIMULATED.with_borrow_mut(|it| it.heard.replace(Vec::new())).unwrap_or_default()
}

/// Puts a paused grid in the place of the opening board. Call it before the first frame.
pub fn start_on(app: &mut App, grid: Grid) {
    app.insert_resource(Board::new(grid)).insert_resource(History::default());
}

#[derive(Resource)]
struct Sent(BTreeSet<&'static str>);

fn note_actions(mut actions: MessageReader<Action>, mut sent: ResMut<Sent>) {
    sent.0.extend(actions.read().map(Action::name));
}

/// Returns the name of every kind of Action.
pub fn every_action() -> Vec<&'static str> {
    Action::names()
}

/// Returns the kinds of Action that have been sent since the last call.
pub fn take_sent_actions(app: &mut App) -> BTreeSet<&'static str> {
    std::mem::take(&mut app.world_mut().resource_mut::<Sent>().0)
}

/// Whether the quiz or a challenge is on screen.
pub fn is_in_lesson(app: &App) -> bool {
    !matches!(app.world().resource::<State<Scene>>().get(), Scene::Play | Scene::Builder)
}

/// Returns whether the worker has the board.
pub fn is_working(app: &App) -> bool {
    app.world().resource::<Board>().is_lent() || app.world().resource::<Tweak>().is_busy()
}

/// Returns whether anything else that the player has asked for is under way.
pub fn has_jobs(app: &App) -> bool {
    let world = app.world();
    let is_in_play = *world.resource::<State<Scene>>().get() == Scene::Play;
    let has_work_in_play = world.resource::<MyBoards>().is_busy() || world.resource::<Study>().is_busy();
    let has_work_on_files = world.resource::<Files>().is_busy() || world.resource::<Restoring>().is_busy();
    let has_actions = !world.resource::<ActionQueue>().is_empty() || world.resource::<BoardJob>().is_busy();
    is_in_play && has_work_in_play || has_work_on_files || has_actions || world.resource::<Fallbacks>().is_busy()
}

/// Returns whether there are changes that are neither on the disk nor refused by it.
pub fn is_saving(app: &App) -> bool {
    let autosave = app.world().resource::<Autosave>();
    let has_record = app.world().resource::<UnsavedRecords>().values().any(Option::is_none);
    autosave.is_behind() || autosave.is_busy() || has_record
}

/// Returns what a browser's address bar would have after the site.
pub fn fragment(app: &App) -> String {
    app.world().resource::<CurrentLink>().to_string()
}

/// Puts text on the clipboard, as another program would.
pub fn put_on_clipboard(app: &mut App, text: &str) {
    app.world_mut().resource_mut::<Clipboard>().put(text.into(), None);
}

/// Returns what was last put on the clipboard.
pub fn clipboard(app: &App) -> Option<&str> {
    app.world().resource::<Clipboard>().text()
}

/// The inputs of the board's shader.
pub struct Drawn<'a> {
    layer: &'a Layer,
    lattice: Lattice,
}

impl<'a> Drawn<'a> {
    /// Reads the inputs as of the last frame, if there has been one.
    pub fn by(app: &'a App) -> Option<Self> {
        let has_run = app.world().resource::<bevy::diagnostic::FrameCount>().0 > 0;
        Self::of_layer(app, |layers| has_run.then_some(&layers.board))
    }

    /// Reads the inputs for the later generation that is drawn over the board during a tweak.
    pub fn over_board(app: &'a App) -> Option<Self> {
        Self::of_layer(app, |layers| layers.rerun.as_ref())
    }

    fn of_layer(app: &'a App, choose: impl FnOnce(&Layers) -> Option<&Layer>) -> Option<Self> {
        Some(Self { layer: choose(app.world().resource())?, lattice: app.world().resource::<View>().lattice() })
    }

    /// Returns the side of a cell in physical pixels.
    pub fn scale(&self) -> f32 {
        self.layer.look.scale / if self.is_unbounded() { (self.level() as f32).exp2() } else { 1.0 }
    }

    /// Returns the cell in the middle of the view.
    pub fn middle_cell(&self) -> Cell {
        self.layer.anchor
    }

    fn is_unbounded(&self) -> bool {
        self.layer.look.unbounded == 1
    }

    /// The texture's bytes.
    pub fn texels(&self) -> &[u8] {
        &self.layer.cells.bytes
    }

    /// Returns the texture's width and height.
    pub fn texture_size(&self) -> UVec2 {
        self.layer.cells.size
    }

    /// Returns the level of the picture. A texel is `2^level` cells a side.
    pub fn level(&self) -> u32 {
        self.layer.look.level
    }

    /// Returns the physical pixel of a cell's top-left corner.
    pub fn corner_of(&self, cell: Cell) -> Vec2 {
        let Layer { look, anchor, .. } = self.layer;
        look.anchor_pixel
            + self.lattice.project(I64Vec2::new(cell.x - anchor.x, cell.y - anchor.y).as_dvec2()).as_vec2()
                * self.scale()
    }

    /// Returns the texel that a cell is drawn from, if the picture has it.
    pub fn texel_of(&self, cell: Cell) -> Option<u8> {
        self.byte_of(cell, &self.layer.cells)
    }

    /// Returns the state that a cell is drawn in, if the rule has more than two and the picture has the cell.
    pub fn state_of(&self, cell: Cell) -> Option<u8> {
        self.byte_of(cell, &self.layer.states)
    }

    /// Returns how far a cell has still to go in growing in or fading out, from 255 down to 0.
    pub fn transition_of(&self, cell: Cell) -> u8 {
        self.byte_of(cell, &self.layer.transitions).unwrap_or(0)
    }

    /// Returns the first byte of a cell's texel.
    fn byte_of(&self, cell: Cell, texels: &Texels) -> Option<u8> {
        let Layer { look, anchor, .. } = self.layer;
        let index = if self.is_unbounded() {
            let steps = I64Vec2::new(cell.x - anchor.x, cell.y - anchor.y) >> look.level;
            UVec2::try_from(steps + (look.anchor_cell - look.texel_start).as_i64vec2()).ok()?
        } else {
            ((IVec2::new(cell.x as i32, cell.y as i32) >> look.level) - look.texel_start)
                .rem_euclid(look.texel_total)
                .as_uvec2()
        };
        let at = || (index.y * texels.size.x + index.x) * texels.bytes_per_texel();
        index.cmplt(texels.size).all().then(|| texels.bytes[at() as usize])
    }
}
