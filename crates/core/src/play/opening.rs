//! Makes a board of a pattern file.

use std::error::Error;

use super::{Story, Universe, World};
use crate::{
    Cell, Size,
    formats::Document,
    plane::{Bounds, Count, Point},
    rle::ReadOptions,
};

pub struct Opened {
    pub universe: Universe,
    pub name: Option<String>,
    /// Of the live cells, if they are on the plane.
    pub live_bounds: Option<(Cell, Cell)>,
    pub warnings: Vec<String>,
}

impl Opened {
    /// On the grid that the file names, or else on the plane, which then remembers `size`.
    pub fn read(file: &[u8], size: Size, longest_side: u32, memory: u64) -> Result<Self, Box<dyn Error>> {
        let Document { cells, header } = Document::read(file, &ReadOptions::default(), memory)?;
        let ((rule, generation), name, mut warnings) =
            (cells.rule_and_generation(), header.notes.name, header.warnings);
        let (universe, live_bounds) = match header.grid {
            Some((size, _)) if size.width().max(size.height()) > longest_side => {
                return Err(format!("a {size} grid is too large: the limit here is {longest_side} cells a side").into());
            }
            Some((size, edges)) => {
                let (grid, lost) = cells.into_grid(size, edges);
                warnings
                    .extend((lost > Count::default()).then(|| format!("its grid leaves out {lost} of the live cells")));
                (World { grid, rule, generation }.into(), None)
            }
            None => {
                let live_bounds = cells.into_plane(memory)?.bounds().map(within_reach).transpose()?;
                (Universe::Plane(Story::of_file(file, rule, generation, size)), live_bounds)
            }
        };
        Ok(Self { universe, name, live_bounds, warnings })
    }
}

fn within_reach(Bounds { first, last }: Bounds) -> Result<(Cell, Cell), &'static str> {
    let is_near = [first.x, first.y, last.x, last.y].iter().all(|it| it.abs() <= Story::REACH.into());
    let cell = |point: Point| Cell::new(point.x as i64, point.y as i64);
    is_near.then_some((cell(first), cell(last))).ok_or("it passes the game's limit of 2^61 cells from the origin")
}
