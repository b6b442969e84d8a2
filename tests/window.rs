//! The real program in a real window, under Xvfb: draw, run, and look at the pixels.

#![cfg(target_os = "linux")]
#![allow(clippy::unwrap_used)]

use std::collections::BTreeSet;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

const WIDTH: usize = 1920;
const HEIGHT: usize = 1080;
const DISPLAY_SCALE: &str = "1.5";
const STEP_BUTTON: &str = "700 1008";
const RUN_BUTTON: (usize, usize) = (500, 1008);
const ALIVE: [u8; 3] = [0x5f, 0xe3, 0xa8];
const DEAD: [u8; 3] = [0x0d, 0x18, 0x20];
const CURSOR: [u8; 3] = [0xff, 0x94, 0x30];
/// The grid's corners are blocks, from which the test finds every other cell.
const MARKED_BOARD: &str = "x = 14, y = 12, rule = B3/S23:P14,12\n2o10b2o$2o10b2o9$2o10b2o$2o10b2o!";
const COLUMNS: usize = 14;
const ROWS: usize = 12;

type Cells = BTreeSet<(usize, usize)>;

struct KilledOnDrop(Child);

impl Drop for KilledOnDrop {
    fn drop(&mut self) {
        // Asked to stop, Xvfb removes its socket.
        let _ = Command::new("kill").arg(self.0.id().to_string()).status();
        let _ = self.0.wait();
    }
}

struct Desktop {
    display: String,
    _server: KilledOnDrop,
}

impl Desktop {
    fn start() -> Self {
        let mut server = Command::new("Xvfb");
        server.args(["-displayfd", "1", "-noreset", "-screen", "0", &format!("{WIDTH}x{HEIGHT}x24")]);
        let mut server = KilledOnDrop(server.stdout(Stdio::piped()).spawn().expect("scripts/test installs Xvfb"));
        let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { display: format!(":{number}"), _server: server }
    }

    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env("DISPLAY", &self.display).env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET");
        command
    }

    fn xdotool(&self, script: &str) {
        assert!(self.command("xdotool").args(script.split(' ')).status().unwrap().success(), "{script}");
    }

    /// Software rendering is slow, so this waits on what is seen and never for a set time.
    #[track_caller]
    fn wait_for<T>(&self, look: impl Fn(&Screenshot) -> Option<T>) -> T {
        let began = Instant::now();
        loop {
            let pixels =
                self.command("import").args(["-window", "root", "-depth", "8", "rgb:-"]).output().unwrap().stdout;
            if let Some(found) = look(&Screenshot(pixels)) {
                return found;
            }
            assert!(began.elapsed() < Duration::from_secs(120), "gave up waiting");
        }
    }
}

struct Screenshot(Vec<u8>);

impl Screenshot {
    fn is(&self, (x, y): (usize, usize), colour: [u8; 3]) -> bool {
        self.0[(y * WIDTH + x) * 3..].iter().zip(colour).all(|(found, wanted)| found.abs_diff(wanted) <= 3)
    }

    fn has_row_of(&self, colour: [u8; 3], length: usize) -> bool {
        (0..HEIGHT).any(|y| (WIDTH / 2..WIDTH / 2 + length).all(|x| self.is((x, y), colour)))
    }
}

/// Where the marked board is on screen.
#[derive(Clone, Copy)]
struct Grid {
    left: usize,
    top: usize,
    cell: usize,
}

impl Grid {
    fn find(shot: &Screenshot) -> Option<Self> {
        // Clear of the bars, which use the same green.
        let between_panels = (90..960).flat_map(|y| (120..1430).map(move |x| (x, y)));
        let green: Vec<_> = between_panels.filter(|&pixel| shot.is(pixel, ALIVE)).collect();
        let (left, right) = (green.iter().map(|pixel| pixel.0).min()?, green.iter().map(|pixel| pixel.0).max()?);
        let cell = (right - left).div_ceil(COLUMNS);
        let grid = Self { left, top: (green.last()?.1 + 8).checked_sub(cell * ROWS)?, cell };
        (grid.cells(shot)? == corners()).then_some(grid)
    }

    fn middle(self, (x, y): (usize, usize)) -> (usize, usize) {
        (self.left + x * self.cell + self.cell / 2, self.top + y * self.cell + self.cell / 2)
    }

    fn point_at(self, cell: (usize, usize)) -> String {
        format!("mousemove {} {}", self.middle(cell).0, self.middle(cell).1)
    }

    /// `None` unless every cell is one of the two colours.
    fn cells(self, shot: &Screenshot) -> Option<Cells> {
        let all = || (0..COLUMNS).flat_map(|x| (0..ROWS).map(move |y| (x, y)));
        let is = |cell, colour| shot.is(self.middle(cell), colour);
        all().all(|cell| is(cell, ALIVE) || is(cell, DEAD)).then(|| all().filter(|&cell| is(cell, ALIVE)).collect())
    }
}

fn corners() -> Cells {
    [0, 1, COLUMNS - 2, COLUMNS - 1].into_iter().flat_map(|x| [0, 1, ROWS - 2, ROWS - 1].map(|y| (x, y))).collect()
}

#[test]
fn drawing_and_running_change_the_pixels() {
    let (desktop, folder) = (Desktop::start(), tempfile::tempdir().unwrap());
    let file = folder.path().join("marked.rle");
    std::fs::write(&file, MARKED_BOARD).unwrap();
    let mut game = desktop.command(env!("CARGO_BIN_EXE_vivarium"));
    let _game = KilledOnDrop(
        game.arg(&file)
            .env("VIVARIUM_DATA", folder.path())
            .env("WINIT_X11_SCALE_FACTOR", DISPLAY_SCALE)
            .spawn()
            .unwrap(),
    );
    desktop.wait_for(|shot| shot.0.iter().any(|&byte| byte > 200).then_some(()));
    desktop.xdotool("search --name ^Vivarium$ windowmove 0 0 windowfocus --sync");
    // The preview dims the bars, and its own button is then the only bright green.
    let accept_preview = || {
        desktop.wait_for(|shot| (!shot.is(RUN_BUTTON, ALIVE) && shot.has_row_of(ALIVE, 50)).then_some(()));
        desktop.xdotool("key Return");
        desktop.wait_for(|shot| shot.is(RUN_BUTTON, ALIVE).then_some(()));
        // An Esc that comes while the dialog is still closing leaves the notice, whose outline is the same green.
        desktop.wait_for(|shot| {
            desktop.xdotool("key Escape");
            (!shot.has_row_of(ALIVE, 100)).then_some(())
        });
    };
    accept_preview();

    let grid = desktop.wait_for(Grid::find);
    let wait_for_cells = |drawn: &[(usize, usize)]| {
        let expected: Cells = corners().into_iter().chain(drawn.iter().copied()).collect();
        desktop.wait_for(|shot| (grid.cells(shot)? == expected).then_some(()));
    };
    let row_of_four = [(5, 5), (6, 5), (7, 5), (8, 5)];
    desktop.xdotool(&format!("{} mousedown 1 {} mouseup 1", grid.point_at((5, 5)), grid.point_at((8, 5))));
    wait_for_cells(&row_of_four);

    // The game falls asleep under a resting pointer, and must still take the next click for a click.
    desktop.xdotool(&format!("mousemove {STEP_BUTTON} sleep 3 mousedown 1 sleep 0.2 mouseup 1"));
    wait_for_cells(&[(6, 4), (7, 4), (6, 5), (7, 5), (6, 6), (7, 6)]);

    desktop.xdotool("key p");
    let beehive = [(6, 4), (7, 4), (5, 5), (8, 5), (6, 6), (7, 6)];
    // Only the middle, since word of its fate soon covers a corner.
    let middle = || (4..10).flat_map(|x| (3..8).map(move |y| (x, y)));
    desktop.wait_for(|shot| {
        middle().all(|cell| shot.is(grid.middle(cell), ALIVE) == beehive.contains(&cell)).then_some(())
    });
    desktop.xdotool("key i");
    wait_for_cells(&row_of_four);

    // The cursor starts where the drag did. Its ring, and then a stamp's ghost, are orange.
    desktop.xdotool("key Up");
    let (x, y) = grid.middle((5, 4));
    desktop.wait_for(|shot| (x..x + grid.cell).any(|x| shot.is((x, y), CURSOR)).then_some(()));
    desktop.xdotool(&format!("key Escape key 4 {}", grid.point_at((3, 7))));
    let glider = [(4, 7), (5, 8), (3, 9), (4, 9), (5, 9)];
    let is_tinted = |shot: &Screenshot, cell| [ALIVE, DEAD].iter().all(|&colour| !shot.is(grid.middle(cell), colour));
    desktop
        .wait_for(|shot| (glider.iter().all(|&cell| is_tinted(shot, cell)) && !is_tinted(shot, (3, 7))).then_some(()));
    // Off the board, so that neither the ghost nor a tooltip hides what landed.
    desktop.xdotool("click 1 mousemove 0 0");
    desktop.wait_for(|shot| shot.is(grid.middle(glider[0]), ALIVE).then_some(()));
    // The stamp's bar covers some cells, and goes with the tool.
    desktop.xdotool("key 1");
    let drawn = [row_of_four.as_slice(), &glider].concat();
    wait_for_cells(&drawn);

    // Through the system's clipboard, and back from the preview.
    desktop.xdotool("keydown ctrl key c sleep 1 keyup ctrl key Delete");
    desktop.wait_for(|shot| grid.cells(shot)?.is_empty().then_some(()));
    desktop.xdotool("keydown ctrl key v sleep 1 keyup ctrl");
    accept_preview();
    wait_for_cells(&drawn);
}

#[test]
fn with_no_display_or_no_gpu_it_says_so_and_points_to_the_command_line() {
    let (desktop, folder) = (Desktop::start(), tempfile::tempdir().unwrap());
    let game = || desktop.command(env!("CARGO_BIN_EXE_vivarium"));
    let no_drivers = ["VK_DRIVER_FILES", "VK_ICD_FILENAMES"].map(|name| (name, folder.path().join("none.json")));
    let run = |game: &mut Command| game.env("VIVARIUM_DATA", folder.path()).output().unwrap();
    for (output, lacking) in
        [(run(game().env_remove("DISPLAY")), "a display"), (run(game().envs(no_drivers)), "a usable GPU")]
    {
        let said = String::from_utf8(output.stderr).unwrap();
        let sentence = format!("Vivarium could not find {lacking}, but vivarium-cli runs");
        assert!(said.lines().last().unwrap().starts_with(&sentence) && !said.contains("panicked"), "{said}");
        assert_eq!(output.status.code(), Some(1));
    }
}
