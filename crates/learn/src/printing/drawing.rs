//! Draws a grid as SVG, because browsers leave CSS backgrounds out of a print. A cell is ten units wide.

use vivarium_core::{Cell, Edges, Grid, Region};

use super::{escaped, picture_rows};

/// The width of the band of cells from the far side, and of the band of labels.
const FAR_SIDE: i64 = 7;
const LABELS: i64 = 7;
/// The most room that a drawing takes, in millimetres.
const WIDEST: f64 = 180.0;
const TALLEST: f64 = 125.0;
/// The height of a name in millimetres, whatever the size of the cells.
const NAME_SIZE: f64 = 3.0;
/// Below this size of cell, only every fifth row and column is labelled.
const SMALLEST_LABELLED: f64 = 3.5;

pub(super) struct Drawing<'a> {
    grid: &'a Grid,
    has_labels: bool,
    shows_far_side: bool,
    overlay: String,
}

impl<'a> Drawing<'a> {
    pub fn of(grid: &'a Grid) -> Self {
        Self { grid, has_labels: false, shows_far_side: false, overlay: String::new() }
    }

    /// Numbers the rows and columns.
    pub fn labelled(self) -> Self {
        Self { has_labels: true, ..self }
    }

    /// Round a wrapped board, adds the cells that are across each edge.
    pub fn with_far_side(self) -> Self {
        Self { shows_far_side: self.grid.edges() == Edges::Wrapped, ..self }
    }

    /// Puts an X on each of the cells that is alive, and a circle in each that is not.
    pub fn marked(self, cells: &Grid) -> Self {
        let grid = self.grid;
        let crosses = cells.live_cells().filter(|&cell| grid.get(cell)).map(|Cell { x, y }| {
            format!("<path class=\"mark\" d=\"M{} {}m-3-3l6 6m0-6l-6 6\"/>", x * 10 + 5, y * 10 + 5)
        });
        self.circled(cells.live_cells().filter(|&cell| !grid.get(cell))).with(crosses)
    }

    pub fn circled(self, cells: impl Iterator<Item = Cell>) -> Self {
        self.with(
            cells.map(|it| {
                format!("<circle class=\"mark\" cx=\"{}\" cy=\"{}\" r=\"3\"/>", it.x * 10 + 5, it.y * 10 + 5)
            }),
        )
    }

    pub fn numbered(self, numbers: impl IntoIterator<Item = (Cell, u32)>) -> Self {
        self.with(numbers.into_iter().map(|(Cell { x, y }, number)| {
            format!("<text class=\"count\" x=\"{}\" y=\"{}\">{number}</text>", x * 10 + 5, y * 10 + 5)
        }))
    }

    /// Draws a heavy frame inside each of the cells.
    pub fn framed(self, cells: impl IntoIterator<Item = Cell>) -> Self {
        let frames = cells.into_iter().map(|Cell { x, y }| format!("M{}.7 {}.7h8.6v8.6h-8.6z", x * 10, y * 10));
        self.with([path("frame", frames)])
    }

    /// Draws the boundary of an area, which is alive in `mask`.
    pub fn outlined(self, mask: &Grid, class: &str) -> Self {
        let sides = mask.live_cells().flat_map(|cell| {
            [(0, -1, 0, 0, 'h'), (0, 1, 0, 1, 'h'), (-1, 0, 0, 0, 'v'), (1, 0, 1, 0, 'v')]
                .into_iter()
                .filter(move |&(dx, dy, ..)| !mask.get(cell + Cell::new(dx, dy)))
                .map(move |(.., x, y, way)| format!("M{} {}{way}10", (cell.x + x) * 10, (cell.y + y) * 10))
        });
        self.with([path(class, sides)])
    }

    /// Frames a rectangle, and writes its name below or above it, or on the other side if there is no room.
    pub fn named(self, region: Region, name: &str, prefers_below: bool) -> Self {
        let x = region.first.x * 10;
        let y = region.first.y * 10;
        let width = region.width() * 10;
        let height = region.height() * 10;
        let size = self.grid.size();
        let is_left = x < i64::from(size.width()) * 5;
        let is_below = if prefers_below { region.last.y + 1 < i64::from(size.height()) } else { y == 0 };
        let (anchor, text_x) = if is_left { ("start", x) } else { ("end", x + width as i64) };
        let shift = if is_below { 0.8 } else { -0.8 };
        let (text_y, name) = (if is_below { y + height as i64 } else { y }, escaped(name));
        self.with([format!(
            "<path class=\"frame\" d=\"M{x} {y}h{width}v{height}h-{width}z\"/>\
             <text class=\"name {anchor}\" x=\"{text_x}\" y=\"{text_y}\" dy=\"{shift}em\">{name}</text>"
        )])
    }

    fn with(mut self, shapes: impl IntoIterator<Item = String>) -> Self {
        self.overlay.extend(shapes);
        self
    }

    /// Returns the drawing with cells of a size in millimetres, or smaller if it would not fit a page.
    pub fn svg(self, cell_size: f64) -> String {
        let (grid, size) = (self.grid, self.grid.size());
        let (columns, rows) = (i64::from(size.width()), i64::from(size.height()));
        let width = columns * 10;
        let height = rows * 10;
        let band = if self.shows_far_side { FAR_SIDE } else { 0 };
        let cell_size = cell_size.min(WIDEST / (columns + 3) as f64).min(TALLEST / (rows + 3) as f64);
        let (every, label_room) = if cell_size < SMALLEST_LABELLED { (5, 2 * LABELS) } else { (1, LABELS) };
        let before = 1 + band + if self.has_labels { label_room } else { 0 };
        let after = 1 + band;
        let (across, down) = (before + width + after, before + height + after);
        let mut svg = format!(
            "<svg viewBox=\"-{before} -{before} {across} {down}\" width=\"{:.1}mm\" font-size=\"{:.1}\" role=\"img\">\
             <title>{}</title>",
            across as f64 * cell_size / 10.0,
            NAME_SIZE * 10.0 / cell_size,
            picture_rows(grid).join(" ")
        );
        if self.shows_far_side {
            svg += &far_side(grid);
        }
        svg += &path("alive", grid.live_cells().map(|Cell { x, y }| format!("M{} {}h10v10h-10z", x * 10, y * 10)));
        let verticals = (1..columns).map(|x| format!("M{} 0v{height}", x * 10));
        svg += &path("lines", verticals.chain((1..rows).map(|y| format!("M0 {}h{width}", y * 10))));
        let edges = if grid.edges() == Edges::Wrapped { "seam" } else { "wall" };
        svg += &format!("<rect class=\"{edges}\" width=\"{width}\" height=\"{height}\"/>");
        if self.has_labels {
            let beside = -band - label_room / 2 - 1;
            let class = if every == 1 { "label" } else { "label sparse" };
            let label = |x, y, number| format!("<text class=\"{class}\" x=\"{x}\" y=\"{y}\">{number}</text>");
            svg.extend((every..=columns).step_by(every as usize).map(|it| label(it * 10 - 5, beside, it)));
            svg.extend((every..=rows).step_by(every as usize).map(|it| label(beside, it * 10 - 5, it)));
        }
        svg + &self.overlay + "</svg>"
    }
}

fn far_side(grid: &Grid) -> String {
    let size = grid.size();
    let ring = || Region::of(size).grown(1).cells().filter(move |&cell| !size.contains(cell));
    let span = |at: i64, side: u32| match at {
        -1 => (-FAR_SIDE, FAR_SIDE),
        _ => (at * 10, if at == i64::from(side) { FAR_SIDE } else { 10 }),
    };
    let square = |cell: Cell| {
        let (x, width) = span(cell.x, size.width());
        let (y, height) = span(cell.y, size.height());
        format!("M{x} {y}h{width}v{height}h-{width}z")
    };
    path("far", ring().filter(|&cell| grid.get(size.wrap(cell))).map(square)) + &path("far-lines", ring().map(square))
}

fn path(class: &str, steps: impl Iterator<Item = String>) -> String {
    format!("<path class=\"{class}\" d=\"{}\"/>", String::from_iter(steps))
}

/// Puts drawings side by side, with an arrow from each to the next.
pub(super) fn sequence(drawings: impl IntoIterator<Item = String>) -> String {
    format!("<div class=\"sequence\">{}</div>", Vec::from_iter(drawings).join("<b>&rarr;</b>"))
}
