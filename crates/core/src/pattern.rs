//! Cells as a file holds them, before they are put on a board.

use serde::{Deserialize, Serialize};

use crate::grid::bits::{self, Word};
use crate::{Automaton, Cell, Edges, Grid, Region, Rule, Size, Topology};

/// The most cells that a pattern can span in either direction.
pub(crate) const MAX_EXTENT: u64 = 1 << 31;

/// What a file says about its pattern.
///
/// ```
/// use vivarium_core::rle;
///
/// let block = rle::read(b"#N Block\n#C The commonest still life.\n2o$2o!", &rle::ReadOptions::default())?;
/// assert_eq!(block.notes().name.as_deref(), Some("Block"));
/// assert_eq!(block.notes().comments, ["The commonest still life."]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Notes {
    /// The pattern's name.
    pub name: Option<String>,
    /// Who found or built it.
    pub author: Option<String>,
    /// The comments, one for each line.
    pub comments: Vec<String>,
}

/// Live cells in a bounding box, with their rule and optionally the grid that they belong on.
///
/// ```
/// use vivarium_core::{Edges, Size, rle};
///
/// let file = b"#CXRLE Gen=12\nx = 3, y = 3, rule = B36/S23:P20,10\nbo$2bo$3o!";
/// let pattern = rle::read(file, &rle::ReadOptions::default())?;
/// assert_eq!((pattern.population(), pattern.extent(), pattern.generation()), (5, (3, 3), 12));
/// assert_eq!(pattern.rule().name(), Some("HighLife"));
/// assert_eq!(pattern.grid(), Some((Size::new(20, 10)?, Edges::Finite)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pattern {
    /// The non-empty words in reading order, so that memory depends on the live cells and not on the box.
    words: Vec<Word>,
    /// The state of each cell in the same order, or nothing if the rule has only two.
    pub(crate) states: Vec<u8>,
    live_bounds: Option<Region>,
    population: u64,
    pub(crate) declared: (u64, u64),
    /// Only patterns with a [`Rule`] and a simple topology leave this crate. Others stay inside a document.
    pub(crate) automaton: Automaton,
    pub(crate) topology: Topology,
    /// The box's top-left cell, with (0, 0) at a grid's centre.
    pub(crate) position: Option<Cell>,
    pub(crate) generation: u128,
    pub(crate) notes: Notes,
    pub(crate) warnings: Vec<String>,
}

impl Pattern {
    /// Creates a pattern from a whole grid, and records the grid's size and edges.
    pub fn from_grid(grid: &Grid, rule: Rule, generation: u128) -> Self {
        let size = grid.size();
        let mut pattern = Self {
            declared: (size.width().into(), size.height().into()),
            automaton: rule.into(),
            topology: grid.topology(),
            position: Some(-size.centre()),
            generation,
            ..Self::default()
        };
        pattern.set_words(grid.live_words().collect());
        pattern
    }

    /// Returns the rule that the pattern runs under.
    pub fn rule(&self) -> Rule {
        self.automaton.life_like().unwrap_or_default()
    }

    /// Returns the generation that the pattern is at.
    pub fn generation(&self) -> u128 {
        self.generation
    }

    /// Returns the size and edges of the grid that the pattern belongs on, if it names one.
    pub fn grid(&self) -> Option<(Size, Edges)> {
        self.topology.grid()
    }

    /// Returns the name, author and comments.
    pub fn notes(&self) -> &Notes {
        &self.notes
    }

    /// Returns the name, author and comments for editing.
    pub fn notes_mut(&mut self) -> &mut Notes {
        &mut self.notes
    }

    /// Returns a sentence for each oddity that was found in the pattern's file.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// Returns the box's width and height as the file declared them, or larger where the cells need it.
    pub fn extent(&self) -> (u64, u64) {
        let reach = self.reach();
        (self.declared.0.max(reach.0), self.declared.1.max(reach.1))
    }

    /// Returns the number of live cells.
    pub fn population(&self) -> u128 {
        let is_mark = |state: &&u8| !self.automaton.is_live(**state);
        u128::from(self.population) - self.states.iter().filter(is_mark).count() as u128
    }

    /// Iterates over the live cells row by row, relative to the box's top-left corner.
    pub fn live_cells(&self) -> impl Iterator<Item = Cell> {
        self.words.iter().copied().flat_map(Word::live_cells)
    }

    /// Places the pattern on a new grid where Golly would. Also returns how many live cells fell outside.
    ///
    /// The pattern goes at the position in its file, counted from [`Size::centre`]. Without a position it is centred,
    /// or put at the top-left if it declares no size or a size that does not fit.
    ///
    /// ```
    /// use vivarium_core::{Cell, Edges, Size, rle};
    ///
    /// let row = rle::read(b"x = 3, y = 1\n3o!", &rle::ReadOptions::default())?;
    /// let (grid, cropped) = row.place(Size::new(9, 9)?, Edges::Finite);
    /// assert_eq!((grid.live_cells().next(), cropped), (Some(Cell::new(3, 4)), 0));
    /// assert_eq!(row.place(Size::new(2, 2)?, Edges::Finite).1, 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn place(&self, size: Size, edges: Edges) -> (Grid, u128) {
        let grid = self.place_at(size, edges, self.corner_on(size));
        let cropped = u128::from(self.population - grid.population());
        (grid, cropped)
    }

    /// Returns where [`Pattern::place`] puts its box's top-left cell.
    pub(crate) fn corner_on(&self, size: Size) -> Cell {
        let (centre, (width, height)) = (size.centre(), self.declared);
        match self.position {
            Some(position) => centre + position,
            None if (1..=size.width().into()).contains(&width) && (1..=size.height().into()).contains(&height) => {
                Cell::new(centre.x - width as i64 / 2, centre.y - height as i64 / 2)
            }
            None => Cell::default(),
        }
    }

    /// Returns where Golly puts its box's top-left cell on a board that is not a grid.
    pub(crate) fn corner_in(&self, topology: Topology) -> Cell {
        let ([width, height], (across, down)) = (topology.sides(), self.declared);
        let fits = |declared: u64, side: Option<u32>| (1..=side.map_or(u64::MAX, u64::from)).contains(&declared);
        let half = |side: Option<u32>| -i64::from(side.unwrap_or(0) / 2);
        self.position.unwrap_or(match topology {
            Topology::PLANE => Cell::default(),
            _ if fits(across, width) && fits(down, height) => Cell::new(-(across as i64 / 2), -(down as i64 / 2)),
            _ => Cell::new(half(width), half(height)),
        })
    }

    pub(crate) fn place_at(&self, size: Size, edges: Edges, corner: Cell) -> Grid {
        let mut grid = Grid::new(size, edges);
        if !self.states.is_empty() {
            for (word, states) in self.words_with_states() {
                grid.add_word(corner + Cell::new(word.x.into(), word.y.into()), word.bits, states);
            }
            return grid;
        }
        for row in self.words.chunk_by(|a, b| a.y == b.y) {
            let words = row.iter().map(|word| (corner.x + i64::from(word.x), word.bits));
            grid.set_words(corner.y + i64::from(row[0].y), words, true);
        }
        grid
    }

    /// Returns the smallest rectangle around the [live cells](Pattern::live_cells).
    pub fn live_bounds(&self) -> Option<Region> {
        self.live_bounds
    }

    /// Returns the width and height that the cells need.
    pub(crate) fn reach(&self) -> (u64, u64) {
        self.live_bounds.map_or((0, 0), |Region { last, .. }| (last.x as u64 + 1, last.y as u64 + 1))
    }

    pub(crate) fn words(&self) -> &[Word] {
        &self.words
    }

    /// Returns each word with the states of its cells, which are left out if the rule has only two.
    pub(crate) fn words_with_states(&self) -> impl Iterator<Item = (Word, &[u8])> {
        let mut rest = &self.states[..];
        self.words
            .iter()
            .map(move |&word| (word, rest.split_off(..word.bits.count_ones() as usize).unwrap_or_default()))
    }

    /// Returns the memory that its cells take.
    pub(crate) fn bytes(&self) -> u64 {
        (size_of_val(self.words()) + self.states.len()) as u64
    }

    pub(crate) fn set_words(&mut self, words: Vec<Word>) {
        let mut population = 0;
        let counted = words.iter().copied().inspect(|word| population += u64::from(word.bits.count_ones()));
        self.live_bounds = bits::bounds(counted);
        self.words = words;
        self.population = population;
    }
}
