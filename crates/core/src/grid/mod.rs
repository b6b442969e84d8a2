//! A bounded board, stored as one bit for each cell, and more where cells have other states.

pub(crate) mod bits;
mod settled;
mod soup;
mod states;

use serde::{Deserialize, Serialize};

use crate::{Blob, Cell, Edges, Region, Size, Topology};
use bits::Word;

pub(crate) use settled::SettledRegions;

/// Grids share, copy and count their rows in blobs of this many rows.
pub(crate) const BLOB_ROWS: usize = 64;

/// A wrapped or finite rectangle of cells.
///
/// A cell is dead or alive. Under a rule with more states, a live cell also has a [state](Grid::state) from 1 to 255.
///
/// Clones are cheap: they share rows until one of them changes.
///
/// ```
/// use vivarium_core::{Cell, Edges, Grid, Size};
///
/// let mut grid = Grid::new(Size::new(8, 8)?, Edges::Wrapped);
/// let before = grid.clone();
/// grid.set(Cell::new(3, 4), true);
/// assert!(grid.get(Cell::new(3, 4)));
/// assert_eq!((before.population(), grid.population()), (0, 1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Grid {
    size: Size,
    edges: Edges,
    /// Cell `x` of a row is bit `x % 64` of word `x / 64`. Bits past the width are zero.
    blobs: Vec<Blob>,
    /// The binary digits of each live cell's state minus 1, lowest first. Those that are missing are zero.
    digits: Vec<Grid>,
    /// Any edit clears this, and it is ignored when grids are compared.
    #[serde(skip)]
    settled: Option<SettledRegions>,
}

#[derive(Deserialize)]
struct Unchecked {
    size: Size,
    edges: Edges,
    blobs: Vec<Blob>,
    digits: Vec<Grid>,
}

impl PartialEq for Grid {
    fn eq(&self, other: &Self) -> bool {
        let is_same = |digit| match (self.digits.get(digit), other.digits.get(digit)) {
            (Some(own), Some(others)) => Grid::blobs(own) == Grid::blobs(others),
            (own, others) => own.or(others).is_none_or(Self::is_empty),
        };
        (self.size, self.edges, &self.blobs) == (other.size, other.edges, &other.blobs) && (0..8).all(is_same)
    }
}

impl Eq for Grid {}

impl TryFrom<Unchecked> for Grid {
    type Error = &'static str;

    fn try_from(Unchecked { size, edges, blobs, digits }: Unchecked) -> Result<Self, Self::Error> {
        let grid = Self { size, edges, blobs, digits, settled: None };
        let empty = Self::new(size, edges);
        let spare_bits = |row: &[u64]| row[row.len() - 1] >> ((size.width() - 1) % 64) >> 1;
        let is_sound = grid.blobs.iter().map(|blob| blob.len()).eq(empty.blobs.iter().map(|blob| blob.len()))
            && grid.rows().all(|row| spare_bits(row) == 0)
            && grid.digits.iter().all(|digit| digit.size == size);
        if is_sound { Ok(grid) } else { Err("the cells do not match the grid's size") }
    }
}

impl Grid {
    /// Creates an empty grid.
    pub fn new(size: Size, edges: Edges) -> Self {
        let (height, row_words) = (size.height() as usize, bits::words_for(size.width()));
        let mut blobs = vec![Blob::of_zero_words(BLOB_ROWS * row_words); height / BLOB_ROWS];
        if height % BLOB_ROWS != 0 {
            blobs.push(Blob::of_zero_words(height % BLOB_ROWS * row_words));
        }
        Self { size, edges, blobs, digits: Vec::new(), settled: None }
    }

    /// Returns the width and height.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Returns whether the edges are wrapped or finite.
    pub fn edges(&self) -> Edges {
        self.edges
    }

    /// Returns the size and edges as a [`Topology`].
    pub fn topology(&self) -> Topology {
        Topology::bounded(self.size, self.edges)
    }

    /// Changes the edges and keeps the cells.
    pub fn set_edges(&mut self, edges: Edges) {
        if std::mem::replace(&mut self.edges, edges) != edges {
            self.set_settled(None);
        }
    }

    /// Returns whether a cell is alive. Positions off the grid are dead, whatever the edges.
    pub fn get(&self, cell: Cell) -> bool {
        self.size.contains(cell) && self.row(cell.y as usize)[cell.x as usize / 64] >> (cell.x % 64) & 1 == 1
    }

    /// Makes a cell alive or dead. Positions off the grid are ignored.
    pub fn set(&mut self, cell: Cell, alive: bool) {
        if self.size.contains(cell) && self.get(cell) != alive {
            self.row_mut(cell.y as usize)[cell.x as usize / 64] ^= 1 << (cell.x % 64);
        }
        self.digits.iter_mut().for_each(|digit| digit.set(cell, false));
    }

    /// Returns the number of live cells. Only rows that changed since the last call are counted again.
    pub fn population(&self) -> u64 {
        self.blobs.iter().map(Blob::ones).sum()
    }

    /// Iterates over the live cells, row by row.
    pub fn live_cells(&self) -> impl Iterator<Item = Cell> {
        self.live_words().flat_map(Word::live_cells)
    }

    /// Returns the smallest rectangle around the live cells, or `None` if there are none.
    pub fn live_bounds(&self) -> Option<Region> {
        bits::bounds(self.words_of_blobs(|blob| blob.ones() > 0))
    }

    /// Returns a centred copy of the grid at another size. Cells that do not fit are dropped.
    ///
    /// ```
    /// use vivarium_core::{Cell, Edges, Grid, Size};
    ///
    /// let mut grid = Grid::new(Size::new(9, 9)?, Edges::Finite);
    /// grid.set(Cell::new(0, 0), true);
    /// grid.set(Cell::new(4, 4), true);
    /// assert!(grid.resized(Size::new(3, 3)?).live_cells().eq([Cell::new(1, 1)]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn resized(&self, size: Size) -> Self {
        self.excerpt(self.size.centre() - size.centre(), size)
    }

    /// Copies the part of this size whose top-left cell is `corner`. Cells beyond the grid's sides are dead.
    pub fn excerpt(&self, corner: Cell, size: Size) -> Self {
        if (corner, size) == (Cell::default(), self.size) {
            return self.clone();
        }
        let mut grid = Self::new(size, self.edges);
        // These are the corners from which some cell is copied. Any other may be far enough out to overflow.
        let corners = Region { first: -Region::of(size).last, last: Region::of(self.size).last };
        if corners.contains(corner) {
            for (row, y) in self.rows().zip(-corner.y..).filter(|(_, y)| size.contains(Cell::new(0, *y))) {
                grid.set_words(y, row.iter().zip(0..).map(|(&word, i)| (i * 64 - corner.x, word)), true);
            }
        }
        grid.digits = self.digits.iter().map(|digit| digit.excerpt(corner, size)).collect();
        grid
    }

    /// Returns the bytes that the cells take if none of them are shared.
    pub fn bytes(&self) -> u64 {
        self.size.area().div_ceil(8) * (1 + self.digits.len() as u64)
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.blobs.iter().all(Blob::is_zero)
    }

    /// Sets the cells for the set bits of words that start at the given columns, dropping those off the grid. It
    /// leaves the digits of their states alone.
    pub(crate) fn set_words(&mut self, y: i64, words: impl Iterator<Item = (i64, u64)>, alive: bool) {
        let mut words = words.filter(|&(_, word)| word != 0).peekable();
        if self.size.contains(Cell::new(0, y)) && words.peek().is_some() {
            let width = self.size.width();
            let row = self.row_mut(y as usize);
            words.for_each(|(x, word)| bits::set_word(row, x, word, alive));
            bits::trim(row, width);
        }
    }

    pub(crate) fn live_words(&self) -> impl Iterator<Item = Word> + Clone {
        self.words_of_blobs(|_| true)
    }

    fn words_of_blobs(&self, is_wanted: fn(&Blob) -> bool) -> impl Iterator<Item = Word> + Clone {
        let blobs = self.blobs.iter().zip((0..).step_by(BLOB_ROWS)).filter(move |(blob, _)| is_wanted(blob));
        blobs.flat_map(|(blob, top)| blob.words().chunks_exact(self.row_words()).zip(top..)).flat_map(|(row, y)| {
            row.iter().zip(0..).filter(|(bits, _)| **bits != 0).map(move |(&bits, i)| Word { x: i * 64, y, bits })
        })
    }

    pub(crate) fn row_words(&self) -> usize {
        bits::words_for(self.size.width())
    }

    #[inline]
    pub(crate) fn row(&self, y: usize) -> &[u64] {
        let words = self.row_words();
        &self.blobs[y / BLOB_ROWS].words()[y % BLOB_ROWS * words..][..words]
    }

    pub(crate) fn row_mut(&mut self, y: usize) -> &mut [u64] {
        let words = self.row_words();
        &mut self.blobs_mut()[y / BLOB_ROWS].words_mut()[y % BLOB_ROWS * words..][..words]
    }

    fn rows(&self) -> impl Iterator<Item = &[u64]> + Clone {
        self.blobs.iter().flat_map(|blob| blob.words().chunks_exact(self.row_words()))
    }

    pub(crate) fn blobs(&self) -> &[Blob] {
        &self.blobs
    }

    pub(crate) fn blobs_mut(&mut self) -> &mut [Blob] {
        self.set_settled(None);
        &mut self.blobs
    }

    pub(crate) fn settled(&self) -> Option<&SettledRegions> {
        self.settled.as_ref()
    }

    pub(crate) fn set_settled(&mut self, settled: Option<SettledRegions>) {
        self.settled = settled;
    }
}
