//! A player: sends the events that a window would, and reads labels and the board's texture.

mod boards;
mod devices;
mod disk;
mod hands;
mod pad;
mod paint;
mod screen;
mod wording;

use std::time::{Duration, Instant};
use std::{path::PathBuf, rc::Rc};

use bevy::window::{RequestRedraw, WindowCloseRequested, WindowResolution};
use bevy::{prelude::*, time::TimeUpdateStrategy};
use bevy_egui::{EguiContext, EguiOutput, egui};
pub use devices::character;
pub use hands::Hands;
pub use screen::{Cells, cells, cells_of};
use tempfile::TempDir;
use vivarium::probe;
use vivarium_analysis::named_world;
use vivarium_core::{Cell, Edges, Grid, Size};

pub const FRAME: Duration = Duration::from_nanos(16_666_667);

thread_local! {
pub static NEXT_SEED: std::cell::Cell<u64> = const { std::cell::Cell::new(1) };
}

pub struct Player {
    pub app: App,
    pub window: Entity,
    widgets: Option<kittest::State>,
    pad: Option<Entity>,
    last_tap: Option<Vec2>,
    /// What the game last put on the clipboard.
    pub copied: String,
    /// Where the game saves and prints.
    pub folder: Rc<TempDir>,
}

impl Player {
    pub fn launch(width: u32, height: u32, scale: f32, file: Option<PathBuf>) -> Self {
        Self::launch_in(Rc::new(TempDir::new().unwrap()), [width, height], scale, file)
    }

    /// Another launch on the same computer. This one stays open until it is dropped.
    pub fn relaunched(&self) -> Self {
        Self::launch_in(self.folder.clone(), [1280, 720], 1.0, None)
    }

    /// As its window's close button does.
    pub fn quit(&mut self) {
        self.ask_to_close();
        self.wait_until(Self::has_quit);
    }

    pub fn ask_to_close(&mut self) {
        self.app.world_mut().write_message(WindowCloseRequested { window: self.window });
    }

    pub fn has_quit(&self) -> bool {
        self.app.should_exit().is_some()
    }

    /// As Ctrl-C or SIGTERM does.
    pub fn interrupt(&mut self) {
        self.app.world_mut().write_message(AppExit::Success);
        self.app.update();
    }

    /// A finger has touched the screen, so the controls are finger-sized.
    pub fn touched(mut self) -> Self {
        // Outside a dialog, a tap would close it. With none open, the tap is off the window, where it presses nothing.
        self.wait_for_jobs();
        let dialog = self.egui().memory(|memory| memory.area_rect(memory.top_modal_layer()?.id));
        self.tap_at(dialog.map_or(Vec2::splat(-20.0), |rect| Vec2::new(rect.left() + 2.0, rect.top() + 2.0)));
        self.react();
        self
    }

    pub fn egui(&mut self) -> egui::Context {
        let world = self.app.world_mut();
        world.query::<&mut EguiContext>().single_mut(world).unwrap().get_mut().clone()
    }

    /// Or in a menu.
    pub fn is_in_dialog(&mut self) -> bool {
        self.egui().memory(|memory| memory.top_modal_layer().is_some()) || egui::Popup::is_any_open(&self.egui())
    }

    pub fn at(scene: &str) -> Self {
        let mut player = Self::new();
        player.click(scene);
        player
    }

    /// A launch as it really is. The others start on a small paused world instead, which is easier to test with.
    pub fn newcomer(width: u32, height: u32) -> Self {
        Self::start(Rc::new(TempDir::new().unwrap()), [width, height], 1.0, None, None)
    }

    pub fn returning(&self) -> Self {
        Self::start(self.folder.clone(), [1280, 720], 1.0, None, None)
    }

    pub fn launch_in(folder: Rc<TempDir>, size: [u32; 2], scale: f32, file: Option<PathBuf>) -> Self {
        let mut grid = Grid::new(Size::clamped(40, 30), Edges::Wrapped);
        for (name, x, y) in [("Pulsar", 21, 3), ("Glider", 3, 3), ("Lightweight spaceship", 12, 23), ("Block", 14, 10)]
        {
            named_world(name).unwrap().stamp().cells().iter().for_each(|&cell| grid.set(cell + Cell::new(x, y), true));
        }
        Self::start(folder, size, scale, file, Some(grid))
    }

    fn start(
        folder: Rc<TempDir>,
        [width, height]: [u32; 2],
        scale: f32,
        file: Option<PathBuf>,
        grid: Option<Grid>,
    ) -> Self {
        // Each launch of a test has the next seed, so the test can be replayed and no two launches make the same choices.
        probe::seed_chance(NEXT_SEED.replace(NEXT_SEED.get() + 1));
        let pixels = |points: u32| (points as f32 * scale) as u32;
        let resolution = WindowResolution::new(pixels(width), pixels(height)).with_scale_factor_override(scale);
        let mut app = probe::headless(Window { resolution, ..default() }, file, folder.path().into());
        grid.into_iter().for_each(|grid| probe::start_on(&mut app, grid));
        app.insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
        paint::plugin(&mut app);
        app.update();
        let world = app.world_mut();
        let window = world.query_filtered::<Entity, With<Window>>().single(world).unwrap();
        let mut player = Self { app, window, widgets: None, pad: None, last_tap: None, copied: String::new(), folder };
        player.egui().enable_accesskit();
        player.frames(6);
        player.wait_for_jobs();
        player
    }

    /// On a 40x30 torus.
    pub fn new() -> Self {
        Self::launch(1280, 720, 1.0, None)
    }

    /// By its link.
    pub fn at_challenge(id: &str) -> Self {
        Self::launch(1280, 720, 1.0, Some(format!("#challenge={id}").into()))
    }

    /// Goes to Challenges, and answers "How many neighbours?".
    pub fn solve_a_challenge(&mut self) {
        self.click("Challenges");
        if !self.is_in_dialog() {
            self.click("Chapter map");
        }
        self.click_each(&["How many neighbours?, not solved", "2"]);
    }

    /// Goes to Challenges for the first time since the launch, which shows the map if anything has been solved.
    pub fn finds_a_challenge_solved(&mut self) -> bool {
        self.click("Challenges");
        let is_solved = self.sees("How many neighbours?, solved");
        if self.is_in_dialog() {
            self.click("Close");
        }
        is_solved
    }

    pub fn on_empty_board() -> Self {
        let mut player = Self::new();
        player.click("Clear World");
        player
    }

    pub fn with_cells(live: &[(i64, i64)]) -> Self {
        let mut player = Self::on_empty_board();
        live.iter().for_each(|&cell| player.click_cell(cell));
        player
    }

    pub fn frames(&mut self, count: u32) {
        for _ in 0..count {
            self.app.update();
            self.read_widgets();
        }
    }

    pub fn read_widgets(&mut self) {
        let world = self.app.world_mut();
        let mut output = world.query::<&mut EguiOutput>().single_mut(world).unwrap();
        self.widgets = output.platform_output.accesskit_update.take().map(kittest::State::new);
        self.copied = probe::clipboard(&self.app).unwrap_or_default().into();
    }

    /// Whether a real window would run another frame with no further event.
    pub fn asks_for_a_frame(&self) -> bool {
        !self.app.world().resource::<Messages<RequestRedraw>>().is_empty()
    }

    /// The deadline only turns a hang into a failure.
    #[track_caller]
    pub fn wait_until(&mut self, done: impl Fn(&Self) -> bool) {
        let began = Instant::now();
        while !done(self) {
            let has_time = began.elapsed() < Duration::from_secs(120);
            assert!(has_time, "gave up waiting, with {:?} on screen", Vec::from_iter(self.texts()));
            std::thread::sleep(Duration::from_millis(1));
            self.frames(1);
        }
    }

    /// Until the worker has had nothing to do for a few frames.
    pub fn wait_for_worker(&mut self) {
        for _ in 0..4 {
            self.frames(1);
            self.wait_until(|player| !probe::is_working(&player.app));
        }
    }

    /// Until nothing that has been asked for is under way, and the screen has caught up.
    pub fn wait_for_jobs(&mut self) {
        for _ in 0..3 {
            self.wait_until(|player| !probe::has_jobs(&player.app));
            self.react();
        }
    }

    pub fn wait_until_saved(&mut self) {
        self.frames(1);
        self.wait_until(|player| !probe::is_saving(&player.app));
        self.frames(2);
    }

    /// Clicks each, and waits for what it starts.
    #[track_caller]
    pub fn click_and_wait(&mut self, labels: &[&str]) {
        for label in labels {
            self.click(label);
            self.wait_for_jobs();
        }
    }

    /// With Ctrl+V, from another program.
    pub fn paste(&mut self, text: &str) {
        probe::put_on_clipboard(&mut self.app, text);
        self.press_with_ctrl('v');
        self.wait_for_jobs();
    }

    /// Takes the preview's usual choice.
    pub fn accept_preview(&mut self) {
        self.wait_for_jobs();
        self.press(bevy::input::keyboard::Key::Enter);
        self.wait_for_jobs();
    }

    pub fn open_text(&mut self, text: &str) {
        self.paste(text);
        self.accept_preview();
    }

    pub fn resize(&mut self, width: u32, height: u32) {
        self.click("Board");
        self.type_into("Width", &width.to_string());
        self.type_into("Height", &height.to_string());
        self.click_and_wait(&["Resize"]);
        self.type_text("f");
    }

    /// A topology may follow the rule, as in a pattern file.
    pub fn set_rule(&mut self, rule: &str) {
        self.click("Board");
        self.type_into("Name or notation", rule);
        self.click("Set rule");
    }

    pub fn go_to(&mut self, generation: &str) {
        self.click("Board");
        self.type_into("Go to generation", generation);
        self.press(bevy::input::keyboard::Key::Enter);
        self.wait_for_worker();
    }

    /// Presses keys, and waits for what each starts.
    pub fn type_and_wait(&mut self, keys: &str) {
        for key in keys.chars() {
            if key.is_uppercase() {
                self.press_with_shift(key)
            } else {
                self.press(character(key))
            }
            self.wait_for_jobs();
            self.wait_for_worker();
        }
    }

    pub fn select(&mut self, corners: [(i64, i64); 2]) {
        self.type_text("s");
        self.drag_over(&corners);
    }

    /// Takes the first thing that the command search finds.
    pub fn command(&mut self, words: &str) {
        self.press_with_ctrl('k');
        self.type_text(words);
        self.accept_preview();
    }

    pub fn fill_from_seed(&mut self, seed: u64) {
        self.click("Board");
        self.type_into("Seed", &seed.to_string());
        self.click_and_wait(&["Fill from seed"]);
    }
}
