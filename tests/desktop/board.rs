//! A short game that is played in the same way on every desktop, and judged by its pixels.

use std::collections::BTreeSet;

use super::{Desktop, Screenshot, WIDTH};

const STEP_BUTTON: &str = "700 1008";
const RUN_BUTTON: (usize, usize) = (500, 1008);
const MIDDLE_OF_BOARD: usize = 775;
pub const ALIVE: [u8; 3] = [0x5f, 0xe3, 0xa8];
const DEAD: [u8; 3] = [0x0d, 0x18, 0x20];
const CURSOR: [u8; 3] = [0xff, 0x94, 0x30];
/// The grid's corners are blocks, from which the test finds every other cell.
pub const MARKED_BOARD: &str = "x = 14, y = 12, rule = B3/S23:P14,12\n2o10b2o$2o10b2o9$2o10b2o$2o10b2o!";
const COLUMNS: usize = 14;
const ROWS: usize = 12;
const ROW_OF_FOUR: [(usize, usize); 4] = [(5, 5), (6, 5), (7, 5), (8, 5)];
const GLIDER: [(usize, usize); 5] = [(4, 7), (5, 8), (3, 9), (4, 9), (5, 9)];

type Cells = BTreeSet<(usize, usize)>;

/// Where the marked board is on screen.
#[derive(Clone, Copy)]
struct Grid {
    left: usize,
    top: usize,
    cell: usize,
}

impl Grid {
    fn find(shot: &Screenshot, drawn: &[(usize, usize)]) -> Option<Self> {
        let green: Vec<_> = between_panels().filter(|&pixel| shot.is(pixel, ALIVE)).collect();
        let (left, right) = (green.iter().map(|pixel| pixel.0).min()?, green.iter().map(|pixel| pixel.0).max()?);
        let cell = (right - left).div_ceil(COLUMNS);
        let grid = Self { left, top: (green.last()?.1 + 8).checked_sub(cell * ROWS)?, cell };
        (grid.cells(shot)? == corners_and(drawn)).then_some(grid)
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

/// The pixels that are clear of the bars, which use the same green as the cells.
fn between_panels() -> impl Iterator<Item = (usize, usize)> {
    (90..960).flat_map(|y| (120..1430).map(move |x| (x, y)))
}

fn corners_and(drawn: &[(usize, usize)]) -> Cells {
    let corners = [0, 1, COLUMNS - 2, COLUMNS - 1].map(|x| [0, 1, ROWS - 2, ROWS - 1].map(|y| (x, y)));
    corners.iter().flatten().chain(drawn).copied().collect()
}

/// The preview dims the bars, and its own button is then the only bright green.
pub fn accept_preview(desktop: &Desktop) {
    desktop.wait_for(|shot| {
        (!shot.is(RUN_BUTTON, ALIVE) && shot.has_row_of(ALIVE, WIDTH / 2..WIDTH / 2 + 50)).then_some(())
    });
    desktop.xdotool("key Return");
    close_notice(desktop);
}

/// Waits for the notice that something is done, and puts it away. Its outline is green, and longer than a cell.
pub fn close_notice(desktop: &Desktop) {
    let has_notice = |shot: &Screenshot| shot.has_row_of(ALIVE, MIDDLE_OF_BOARD - 50..MIDDLE_OF_BOARD + 50);
    desktop.wait_for(|shot| (shot.is(RUN_BUTTON, ALIVE) && has_notice(shot)).then_some(()));
    // An Esc that comes while a dialog is still closing leaves the notice.
    desktop.wait_for(|shot| {
        if has_notice(shot) {
            desktop.xdotool("key Escape");
        }
        (!has_notice(shot)).then_some(())
    });
}

pub fn wait_for_the_marked_board(desktop: &Desktop) {
    desktop.wait_for(|shot| Grid::find(shot, &[]));
}

/// Waits for what [`draw_run_copy_and_paste`] leaves on the marked board.
pub fn wait_for_the_drawing(desktop: &Desktop) {
    desktop.wait_for(|shot| Grid::find(shot, &[ROW_OF_FOUR.as_slice(), &GLIDER].concat()));
}

pub fn wait_for_an_empty_board(desktop: &Desktop) {
    desktop.wait_for(|shot| between_panels().all(|pixel| !shot.is(pixel, ALIVE)).then_some(()));
}

/// Starts on the marked board, and leaves what it has drawn there on the clipboard.
pub fn draw_run_copy_and_paste(desktop: &Desktop) {
    let grid = desktop.wait_for(|shot| Grid::find(shot, &[]));
    let wait_for_cells = |drawn: &[(usize, usize)]| {
        let expected = corners_and(drawn);
        desktop.wait_for(|shot| (grid.cells(shot)? == expected).then_some(()));
    };
    desktop.xdotool(&format!("{} mousedown 1 {} mouseup 1", grid.point_at((5, 5)), grid.point_at((8, 5))));
    wait_for_cells(&ROW_OF_FOUR);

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
    wait_for_cells(&ROW_OF_FOUR);

    // The cursor starts where the drag did. Its ring, and then a stamp's ghost, are orange.
    desktop.xdotool("key Up");
    let (x, y) = grid.middle((5, 4));
    desktop.wait_for(|shot| (x..x + grid.cell).any(|x| shot.is((x, y), CURSOR)).then_some(()));
    desktop.xdotool(&format!("key Escape key 4 {}", grid.point_at((3, 7))));
    let is_tinted = |shot: &Screenshot, cell| [ALIVE, DEAD].iter().all(|&colour| !shot.is(grid.middle(cell), colour));
    desktop
        .wait_for(|shot| (GLIDER.iter().all(|&cell| is_tinted(shot, cell)) && !is_tinted(shot, (3, 7))).then_some(()));
    // Off the board, so that neither the ghost nor a tooltip hides what landed.
    desktop.xdotool("click 1 mousemove 0 0");
    desktop.wait_for(|shot| shot.is(grid.middle(GLIDER[0]), ALIVE).then_some(()));
    // The stamp's bar covers some cells, and goes with the tool.
    desktop.xdotool("key 1");
    wait_for_the_drawing(desktop);

    // Through the system's clipboard, and back from the preview.
    desktop.xdotool("keydown ctrl key c sleep 1 keyup ctrl");
    close_notice(desktop);
    desktop.xdotool("key Delete");
    desktop.wait_for(|shot| grid.cells(shot)?.is_empty().then_some(()));
    desktop.xdotool("keydown ctrl key v sleep 1 keyup ctrl");
    accept_preview(desktop);
    wait_for_the_drawing(desktop);
}
