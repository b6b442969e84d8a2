//! Where the cells of a lattice lie on screen. Lengths are in columns, and `board.wgsl` has the same shapes.

use bevy::math::DVec2;
use vivarium_core::{Cell, Lattice};

const ROOT_3: f64 = 1.732_050_807_568_877_2;

pub(crate) trait CellShapes: Copy {
    /// Returns how far right each row lies of the one above, and how far below.
    fn row_step(self) -> DVec2;
    /// Returns a cell's corners in clockwise order, from the middle of the box around it.
    fn corners(self, cell: Cell) -> Vec<DVec2>;
    /// Returns the step in columns and rows to the cell that has a point, which is measured from the middle of `from`.
    fn step_to(self, point: DVec2, from: Cell) -> DVec2;

    /// Turns a step in columns and rows into one on screen.
    fn project(self, step: DVec2) -> DVec2 {
        DVec2::new(step.x, 0.0) + self.row_step() * step.y
    }

    fn unproject(self, step: DVec2) -> DVec2 {
        let rows = step.y / self.row_step().y;
        DVec2::new(step.x - rows * self.row_step().x, rows)
    }

    /// Returns the size of the upright box around this many columns and rows.
    fn extent_of(self, cells: DVec2) -> DVec2 {
        DVec2::new(cells.x, 0.0) + self.row_step().abs() * cells.y
    }

    /// Returns the columns and rows that it takes to cover an upright box.
    fn cells_covering(self, extent: DVec2) -> DVec2 {
        let rows = extent.y / self.row_step().y;
        DVec2::new(extent.x + rows * self.row_step().x.abs(), rows)
    }

    /// Returns a cell's centroid, from the middle of the box around it.
    fn centroid(self, cell: Cell) -> DVec2;
}

impl CellShapes for Lattice {
    fn row_step(self) -> DVec2 {
        match self {
            Self::Square => DVec2::Y,
            Self::Hexagonal => DVec2::new(-0.5, ROOT_3 / 2.0),
            Self::Triangular => DVec2::new(0.0, ROOT_3),
        }
    }

    fn corners(self, cell: Cell) -> Vec<DVec2> {
        let (near, far, flat) = (0.5 / ROOT_3, 1.0 / ROOT_3, ROOT_3 / 2.0);
        let corners: &[(f64, f64)] = match self {
            Self::Square => &[(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)],
            Self::Hexagonal => &[(0.0, -far), (0.5, -near), (0.5, near), (0.0, far), (-0.5, near), (-0.5, -near)],
            Self::Triangular if points_down(cell) => &[(-1.0, -flat), (1.0, -flat), (0.0, flat)],
            Self::Triangular => &[(0.0, -flat), (1.0, flat), (-1.0, flat)],
        };
        corners.iter().map(|&corner| corner.into()).collect()
    }

    fn centroid(self, cell: Cell) -> DVec2 {
        match self {
            Self::Triangular => DVec2::new(0.0, if points_down(cell) { -ROOT_3 } else { ROOT_3 } / 6.0),
            Self::Square | Self::Hexagonal => DVec2::ZERO,
        }
    }

    fn step_to(self, point: DVec2, from: Cell) -> DVec2 {
        let exact = self.unproject(point);
        let nearest = (exact + 0.5).floor();
        match self {
            Self::Square => nearest,
            Self::Hexagonal => {
                let in_row = |row: f64| DVec2::new((point.x + row / 2.0 + 0.5).floor(), row);
                let [above, below] = [exact.y.floor(), exact.y.floor() + 1.0].map(in_row);
                if self.project(above).distance(point) < self.project(below).distance(point) { above } else { below }
            }
            Self::Triangular => {
                let within = exact - nearest;
                let is_odd_step = nearest.element_sum().rem_euclid(2.0) == 1.0;
                let half_width = if points_down(from) != is_odd_step { 0.5 - within.y } else { 0.5 + within.y };
                nearest + DVec2::X * if within.x.abs() > half_width { within.x.signum() } else { 0.0 }
            }
        }
    }
}

fn points_down(cell: Cell) -> bool {
    (cell.x ^ cell.y) & 1 == 0
}
