//! Paints a pattern's words straight into tiles, which avoids sorting them into leaves.

use super::cells::{HALO, INNER, SIDE};
use super::{Full, Place, TILES_A_SHEET, Tiles, locate};
use crate::Point;
use crate::grid::bits::{Word, ones};

/// The size of the cache of tiles by column, which is more than the widest grid has in a row.
const CACHED_COLUMNS: usize = 1 << 10;

impl Tiles {
    /// Makes alive the cells of words that are relative to `corner`. After a failure, paint them all another way.
    pub fn paint_words(&mut self, words: impl Iterator<Item = Word>, corner: Point) -> Result<(), Full> {
        // A word's column and row are 32 bits.
        locate(corner).and(locate(Point::new(corner.x + (1 << 33), corner.y + (1 << 33)))).ok_or(Full)?;
        self.pass.disturb();
        if self.now.is_empty() {
            self.add_sheet()?;
        }
        let (side, mut painted) = (SIDE as i64, vec![0u64; self.sheets()]);
        let mut cache = Box::new([((i64::MIN, 0), 0); CACHED_COLUMNS]);
        // Counting from a tile's corner keeps the divisions unsigned.
        let (left, top) = ((corner.x as i64).div_euclid(side), (corner.y as i64).div_euclid(side));
        let skipped = ((corner.x as i64).rem_euclid(side) as u64, (corner.y as i64).rem_euclid(side) as u64);
        for word in words {
            let (x, y) = (skipped.0 + u64::from(word.x), skipped.1 + u64::from(word.y));
            let (column, row) = (left + (x / SIDE as u64) as i64, top + (y / SIDE as u64) as i64);
            let spread = u128::from(word.bits) << (x % SIDE as u64);
            let parts = [0, 1, 2].map(|part| ((spread >> (part * SIDE)) as u64) << HALO & INNER);
            for (cells, column) in parts.into_iter().zip(column..) {
                let known: &mut (Place, u32) = &mut cache[column as usize % CACHED_COLUMNS];
                if known.0 != (column, row) {
                    self.cache_tile((column, row), cells, known, &mut painted)?;
                }
                // Which parts have cells is as good as random. So all are painted, an empty one on any cached tile.
                let tile = known.1 as usize;
                self.now[tile / TILES_A_SHEET][tile % TILES_A_SHEET].0[(y % SIDE as u64) as usize] |= cells;
            }
        }
        for (sheet, tiles) in painted.into_iter().enumerate() {
            for tile in ones(tiles).map(|tile| (sheet * TILES_A_SHEET + tile) as u32) {
                self.add_neighbours(tile, Self::cells_in(&self.now, tile).reach())?;
            }
        }
        Ok(())
    }

    /// Finds or creates the tile for some cells, unless there are none, and sets its bit in `painted`.
    #[inline(never)]
    fn cache_tile(
        &mut self,
        place: Place,
        cells: u64,
        known: &mut (Place, u32),
        painted: &mut Vec<u64>,
    ) -> Result<(), Full> {
        if cells != 0 {
            *known = (place, self.tile_at(place)?);
            painted.resize(self.sheets(), 0);
            painted[known.1 as usize / TILES_A_SHEET] |= 1 << (known.1 as usize % TILES_A_SHEET);
        }
        Ok(())
    }
}
