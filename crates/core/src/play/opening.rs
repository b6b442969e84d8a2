//! Makes a board of a pattern file.

use std::error::Error;

use super::{Story, Universe, World};
use crate::{
    Cell, Size, gzip,
    plane::{Bounds, Plane, Point, macrocell},
    rle::{self, ReadOptions},
};

pub struct Opened {
    pub universe: Universe,
    pub name: Option<String>,
    /// Of the live cells, if they are on the plane.
    pub live_bounds: Option<(Cell, Cell)>,
    pub warnings: Vec<String>,
}

impl Opened {
    /// RLE or macrocell, gzipped or not: on the grid that it names, or else on the plane, which then remembers `size`.
    pub fn read(file: &[u8], size: Size, longest_side: u32, memory: u64) -> Result<Self, Box<dyn Error>> {
        let (contents, options) = (gzip::unpack(file)?, ReadOptions::default());
        let grid_of = |header: &macrocell::Header| match header.grid {
            Some((size, _)) if size.width().max(size.height()) > longest_side => {
                Err(format!("a {size} grid is too large: the limit here is {longest_side} cells a side"))
            }
            grid => Ok(grid),
        };
        let (mut plane, header) = if macrocell::is_macrocell(&contents) {
            macrocell::read(&contents, &options, memory)?
        } else {
            let pattern = rle::read(&contents, &options)?;
            let (notes, warnings) = (pattern.notes().clone(), pattern.warnings().into());
            let header = macrocell::Header { notes, grid: pattern.grid(), warnings };
            if let Some((size, edges)) = grid_of(&header)? {
                let (grid, left_out) = pattern.place(size, edges);
                let world = World { grid, rule: pattern.rule(), generation: pattern.generation() };
                return Ok(Self::on_grid(world, left_out, header));
            }
            (Plane::from_pattern(&pattern, memory)?, header)
        };
        let (rule, generation) = (plane.rule(), plane.generation());
        if let Some((size, edges)) = grid_of(&header)? {
            let (grid, left_out) = plane.to_grid(size, edges, Point::default());
            return Ok(Self::on_grid(
                World { grid, rule, generation },
                left_out.to_u128().unwrap_or(u128::MAX),
                header,
            ));
        }
        let live_bounds = plane.bounds().map(within_reach).transpose()?;
        Ok(Self::new(Universe::Plane(Story::of_file(&contents, rule, generation, size)), live_bounds, header))
    }

    fn on_grid(world: World, left_out: u128, mut header: macrocell::Header) -> Self {
        header.warnings.extend((left_out > 0).then(|| format!("its grid leaves out {left_out} of the live cells")));
        Self::new(world.into(), None, header)
    }

    fn new(universe: Universe, live_bounds: Option<(Cell, Cell)>, header: macrocell::Header) -> Self {
        Self { universe, name: header.notes.name, live_bounds, warnings: header.warnings }
    }
}

fn within_reach(Bounds { first, last }: Bounds) -> Result<(Cell, Cell), &'static str> {
    let is_near = [first.x, first.y, last.x, last.y].iter().all(|it| it.abs() <= Story::REACH.into());
    let cell = |point: Point| Cell::new(point.x as i64, point.y as i64);
    is_near.then_some((cell(first), cell(last))).ok_or("it passes the game's limit of 2^61 cells from the origin")
}
