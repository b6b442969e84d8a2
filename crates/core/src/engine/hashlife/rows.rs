//! Reads a tree's cells row by row, as a text file needs them.

use std::io;

use vivarium_i18n::tr;

use super::{Id, Root, Store};
use crate::{Point, engine::Leaf, grid::bits::Word};

/// The squares of one level that lie side by side, each with its left column. None is empty.
type Strip = Vec<(i128, Id)>;

/// This bounds the memory of the strips, at 32 MiB for the lowest level.
const MOST_SQUARES_A_STRIP: usize = 1 << 20;

impl Store {
    /// Passes the live cells to `take` row by row, relative to `corner`. They must be within 2^32 right and below it.
    pub fn rows(&self, root: Root, corner: Point, take: &mut dyn FnMut(Word) -> io::Result<()>) -> io::Result<()> {
        let start = root.square().corner;
        self.strip_rows(&vec![(start.x - corner.x, root.id)], root.level, start.y - corner.y, take)
    }

    fn strip_rows(
        &self,
        strip: &Strip,
        level: u32,
        top: i128,
        take: &mut dyn FnMut(Word) -> io::Result<()>,
    ) -> io::Result<()> {
        if strip.len() > MOST_SQUARES_A_STRIP {
            return Err(io::Error::new(io::ErrorKind::FileTooLarge, tr!("format-long-rows")));
        }
        if level == Leaf::LEVEL {
            return (0..16).try_for_each(|row| self.row(strip, row, (top + row as i128) as u32, take));
        }
        let half = 1 << (level - 1);
        for (first, top) in [(0, top), (2, top + half)] {
            let halves =
                |&(x, id): &(i128, Id)| [(x, self.children(id)[first]), (x + half, self.children(id)[first + 1])];
            let lower: Strip = strip.iter().flat_map(halves).filter(|&(_, id)| id != 0).collect();
            if !lower.is_empty() {
                self.strip_rows(&lower, level - 1, top, take)?;
            }
        }
        Ok(())
    }

    /// Passes one row of cells to `take`. Words start at multiples of 64, as they do when read from a file.
    fn row(&self, leaves: &Strip, row: usize, y: u32, take: &mut dyn FnMut(Word) -> io::Result<()>) -> io::Result<()> {
        let mut open = Word { x: 0, y, bits: 0 };
        for &(x, id) in leaves {
            let spread = u128::from(self.leaf(id).0[row]) << (x & 63);
            for (x, bits) in [(x & !63, spread as u64), ((x & !63) + 64, (spread >> 64) as u64)] {
                if bits != 0 && x as u32 != open.x {
                    let done = std::mem::replace(&mut open, Word { x: x as u32, y, bits: 0 });
                    if done.bits != 0 {
                        take(done)?;
                    }
                }
                open.bits |= bits;
            }
        }
        if open.bits == 0 { Ok(()) } else { take(open) }
    }
}
