//! Finds the state to show in each texel, under a rule that has more than two.

use super::{Picture, Viewport};
use crate::{Automaton, Cell, Grid, Point};

impl Picture {
    /// Draws a picture of a grid with its states. The viewport must have been made for the grid's size.
    pub fn under(automaton: &Automaton, grid: &Grid, viewport: Viewport) -> Self {
        let mut picture = Self::of(&grid.live_under(automaton), viewport);
        if automaton.states() > 2 {
            picture.states = vec![0; viewport.texels()];
            let (mut start, stride) = (0, viewport.columns.count as usize);
            for rows in viewport.rows.parts() {
                for (columns, left) in viewport.columns.parts().into_iter().zip([0, viewport.columns.parts()[0].len()])
                {
                    let first = Point::new(columns.start as i128, rows.start as i128);
                    let corner = Point::new(-first.x << viewport.level, -first.y << viewport.level);
                    let part = Part { corner, level: viewport.level, sides: [columns.len(), rows.len()], stride };
                    part.draw(grid, automaton, picture.states.get_mut(start + left..).unwrap_or_default());
                }
                start += rows.len() * stride;
            }
        }
        picture
    }

    /// Adds the states of a grid whose top-left cell is at `corner` on the plane.
    pub(crate) fn add_states(&mut self, automaton: &Automaton, grid: &Grid, corner: Cell) {
        let Viewport { level, columns, rows, corner: first } = self.viewport;
        if automaton.states() > 2 {
            self.states = vec![0; self.viewport.texels()];
            let corner = Point::from(corner) - first.unwrap_or_default();
            let sides = [columns.count, rows.count];
            let part = Part { corner, level, sides: sides.map(|it| it as usize), stride: columns.count as usize };
            part.draw(grid, automaton, &mut self.states);
        }
    }

    /// Offers a state to a texel, which shows the first live one that it gets, or else the first of any kind.
    #[inline]
    pub(crate) fn offer_state(texel: &mut u8, state: u8, has_marks: bool) {
        if *texel == 0 || has_marks && state & !*texel & 1 == 1 {
            *texel = state;
        }
    }
}

/// A rectangle of texels.
#[derive(Clone, Copy)]
struct Part {
    /// Where the grid's top-left cell is, in cells from the first texel's.
    corner: Point,
    level: u32,
    sides: [usize; 2],
    stride: usize,
}

impl Part {
    fn draw(&self, grid: &Grid, automaton: &Automaton, states: &mut [u8]) {
        if automaton.has_marks() && self.level > 0 {
            self.draw_cells_of(&grid.live_under(automaton), grid, states);
        }
        self.draw_cells_of(grid, grid, states);
    }

    /// Gives each empty texel the state in `grid` of its first cell that is alive in `mask`.
    fn draw_cells_of(&self, mask: &Grid, grid: &Grid, states: &mut [u8]) {
        let Self { corner, level, sides: [width, height], stride } = *self;
        let size = grid.size();
        let within = |start: i128, texels: usize, side: u32| {
            let end = (texels as i128).saturating_mul(1 << level).saturating_sub(start);
            (-start).clamp(0, side.into()) as usize..end.clamp(0, side.into()) as usize
        };
        let columns = within(corner.x, width, size.width());
        let words = columns.start / 64..columns.end.div_ceil(64);
        // The cells of this row of texels whose texels have a state, so that a far view skips most of them.
        let (mut done, mut done_row) = (vec![0_u64; words.len()], usize::MAX);
        for y in within(corner.y, height, size.height()) {
            let row = ((corner.y + y as i128) >> level) as usize;
            if std::mem::replace(&mut done_row, row) != row {
                done.fill(0);
            }
            for ((word, &cells), done) in words.clone().zip(&mask.row(y)[words.clone()]).zip(&mut done) {
                let (start, mut rest) = (corner.x + 64 * word as i128, cells & !*done);
                while rest != 0 {
                    let bit = rest.trailing_zeros();
                    let column = (start + i128::from(bit)) >> level;
                    let below = |texel: i128| !u64::MAX.unbounded_shl(((texel << level) - start).clamp(0, 64) as u32);
                    *done |= below(column + 1) & !below(column);
                    rest &= !*done;
                    if (0..width as i128).contains(&column) && states[row * stride + column as usize] == 0 {
                        states[row * stride + column as usize] = grid.state_of_live(word, bit, y);
                    }
                }
            }
        }
    }
}
