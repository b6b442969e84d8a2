//! Rules, engines and file formats for Conway's Game of Life. The crate uses no window, file system or clock.
//!
//! A [`Document`] reads a file in any format. A [`Universe`] runs its cells under an [`Automaton`],
//! on a board of any [`Topology`].
//!
//! ```
//! use vivarium_core::{Document, Engine, Format, rle::ReadOptions};
//!
//! let memory = 64 << 20;
//! let mut acorn = Document::read(b"x = 7, y = 3\nbo$3bo$2o2b3o!", &ReadOptions::default(), memory)?;
//! acorn.universe(memory)?.advance(&mut Engine::new(0), 1_000_000)?;
//! assert_eq!(acorn.population().to_u128(), Some(633));
//! acorn.write(Format::Macrocell, memory, &mut std::io::sink())?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! For two states on a bounded board there is a simpler set of types.
//!
//! - A [`Grid`] is a rectangle of [`Cell`]s with a [`Size`] and [`Edges`], which are wrapped or finite.
//! - A [`Rule`] says which cells are born and which survive. Any rule of the form B3/S23 will do, unless it has B0.
//! - An [`Engine`] takes a grid through generations of a rule.
//! - A [`Pattern`] is cells as a file holds them, with their rule and [`Notes`]. [`rle`] reads and writes it.
//!
//! # Running a grid
//!
//! Three cells in a row make a blinker, which stands upright in the next generation.
//!
//! ```
//! use vivarium_core::{Cell, Edges, Engine, Grid, Rule, Size};
//!
//! let mut grid = Grid::new(Size::new(5, 5)?, Edges::Finite);
//! for x in 1..=3 {
//!     grid.set(Cell::new(x, 2), true);
//! }
//! Engine::new(1).advance(&mut grid, Rule::LIFE, 1);
//! assert!(grid.live_cells().eq([Cell::new(2, 1), Cell::new(2, 2), Cell::new(2, 3)]));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # From a file to a file
//!
//! Read a pattern, place it on a grid, run it, and make a pattern of the result.
//!
//! ```
//! use vivarium_core::{Edges, Engine, Pattern, Size, rle};
//!
//! let glider = rle::read(b"x = 3, y = 3\nbo$2bo$3o!", &rle::ReadOptions::default())?;
//! let (mut grid, _cropped) = glider.place(Size::new(6, 6)?, Edges::Wrapped);
//! Engine::new(1).advance(&mut grid, glider.rule(), 4);
//!
//! let mut file = Vec::new();
//! rle::write(&Pattern::from_grid(&grid, glider.rule(), 4), &rle::WriteOptions::default(), &mut file)?;
//! assert_eq!(file, b"#CXRLE Pos=-3,-3 Gen=4\nx = 6, y = 6, rule = B3/S23:T6,6\n3$4bo$5bo$3b3o!\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Errors
//!
//! Bad input gives a [`SizeError`], a [`RuleError`] or an [`rle::ReadError`], and a run that passes a limit gives a
//! [`UniverseError`]. Each has a message that can be shown to a user as it is.

mod blob;
mod count;
mod engine;
pub mod formats;
mod geometry;
mod grid;
mod orientation;
mod pattern;
pub mod picture;
mod rule;
mod stamp;
pub mod text;
pub mod universe;

pub use blob::Blob;
pub use count::Count;
pub use engine::{Engine, SoupBoard, TileSet};
pub use formats::{Document, Format, Label, Project, rle};
pub use geometry::{Cell, Coordinate, Edges, Join, Point, Rect, Region, Size, SizeError, Topology, TopologyError};
pub use grid::Grid;
pub use orientation::{Orientation, Turn};
pub use pattern::{Notes, Pattern};
pub use picture::{Picture, Viewport};
pub use rule::{
    Automaton, DraftShape, Icon, Lattice, Neighbour, Rule, RuleDraft, RuleError, RuleFinder, RuleHalf, Symmetry,
    Transition,
};
pub use stamp::Stamp;
pub use universe::{Budget, Universe, UniverseError};

static MESSAGES: vivarium_i18n::Catalogue = vivarium_i18n::Catalogue::new(include_str!("../messages.ftl"));
