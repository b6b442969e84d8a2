//! What is saved with a board besides its cells and notes: how it was being looked at, its bookmarks and so on.

use serde::{Deserialize, Serialize};
use vivarium_core::{Cell, Region};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Extras {
    pub viewpoint: Option<Viewpoint>,
    /// How the board was being looked at when it left its start.
    pub start_viewpoint: Option<Viewpoint>,
    /// The bookmarked generations, in order.
    pub bookmarks: Vec<u64>,
    /// The apgcode of each object that the board came with. These are not the player's finds.
    pub given_objects: Vec<String>,
}

/// A board's view and speed.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Viewpoint {
    pub framing: Framing,
    pub tracking: Option<Tracking>,
    /// The speed in generations a second, or `None` for as fast as possible.
    pub rate: Option<u64>,
}

/// Which part of a board is in view, whatever the size of the window.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Framing {
    /// The whole grid is fitted.
    Whole,
    /// These cells are fitted.
    Cells(Region),
    /// The middle of the view is this many cells from a cell's corner, and a cell is this many points wide.
    At { cell: Cell, offset: [f64; 2], cell_size: f64 },
}

/// How the view keeps up with a pattern on the plane.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Tracking {
    Fit,
    Follow,
}
