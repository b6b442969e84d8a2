//! Which cells a scene lets the player change, and what it shows behind them.

use bevy::prelude::*;

use crate::prelude::*;

#[derive(Resource, Default)]
pub(crate) struct EditConstraints {
    /// Whether cells are shown for study: always with grid lines, and never coloured by age.
    pub magnified: bool,
    /// A grid that is drawn in place of the board, whose live cells are then marks over it. This way, marks get
    /// strokes, the cursor and undo for free.
    pub backdrop: Option<Grid>,
    /// If present, only cells that are alive in it can be changed.
    pub open: Option<Grid>,
    /// The cells that a lesson gives. A stamp may lie over a locked one that it would not change.
    pub given: Option<Grid>,
    pub stamping: Stamping,
    /// Whether the player is to work out the board's rule, so that nothing may show it.
    pub hides_rule: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Stamping {
    #[default]
    Adds,
    /// Each stamp lands on the given cells instead of adding to the last, so that stamping again moves it.
    Replaces,
    /// Each patch of open cells holds one stamp, and the whole patch serves to choose among the few places in it.
    FillsPatch,
    /// The pointer aims the stamp, and the scene places it.
    Fires,
}

impl EditConstraints {
    pub fn magnified() -> Self {
        Self { magnified: true, ..default() }
    }

    pub fn marking(backdrop: Grid) -> Self {
        Self { backdrop: Some(backdrop), ..Self::magnified() }
    }

    pub fn is_lesson(&self) -> bool {
        self.open.is_some() || self.backdrop.is_some()
    }

    pub fn has_open_cells(&self) -> bool {
        self.open.as_ref().is_none_or(|open| open.population() > 0)
    }

    pub fn is_open(&self, cell: Cell) -> bool {
        self.open.as_ref().is_none_or(|open| open.get(cell))
    }

    /// Returns the patch that a stamp at a cell would fill, if stamps do that.
    pub fn patch_at(&self, cell: Cell) -> Option<Region> {
        let open = self.open.as_ref().filter(|_| self.stamping == Stamping::FillsPatch)?;
        patches(open).into_iter().find(|patch| patch.contains(cell))
    }

    /// Returns where a stamp's top-left corner goes when a cell is pointed at.
    pub fn corner_for(&self, stamp: &Stamp, cell: Cell, lattice: Lattice) -> Cell {
        let Some(patch) = self.patch_at(cell) else {
            return self.fitting_corner(stamp, cell).unwrap_or(Stamp::corner_for(cell, lattice));
        };
        let step = |from_edge: i64, room: u64, side: u32| {
            from_edge * (room.saturating_sub(side.into()) + 1) as i64 / room as i64
        };
        let (within, size) = (cell - patch.first, stamp.size());
        patch.first
            + Cell::new(step(within.x, patch.width(), size.width()), step(within.y, patch.height(), size.height()))
    }

    /// Slides a part up and left by as little as makes it fit, so that any cell of its slot can be pointed at.
    fn fitting_corner(&self, stamp: &Stamp, cell: Cell) -> Option<Cell> {
        let open = self.open.as_ref().filter(|_| self.stamping == Stamping::Adds)?;
        let size = stamp.size();
        let slides = Region::of(size).cells().filter(|&by| self.cells_at(stamp, cell - by, open.topology()).is_some());
        slides.min_by_key(|by| by.x + by.y).map(|by| cell - by)
    }

    /// Returns the cells that a stamp would cover, if it may land there.
    pub fn cells_at(&self, stamp: &Stamp, corner: Cell, topology: Topology) -> Option<Vec<Cell>> {
        let is_given = |cell, state| self.given.as_ref().is_some_and(|given| given.state(cell) == state);
        let fits =
            |(cell, (_, state))| self.is_open(cell) || self.stamping != Stamping::Replaces && is_given(cell, state);
        stamp.cells_at(corner, topology).filter(|cells| cells.iter().copied().zip(stamp.states()).all(fits))
    }
}

/// Returns boxes that hold all of a grid's live cells. Cells with at most one dead cell between them share a box.
pub(crate) fn patches(grid: &Grid) -> Vec<Region> {
    let mut patches = Vec::<Region>::new();
    for cell in grid.live_cells() {
        let mut patch = Region::of_cell(cell);
        while let Some(near) = patches.iter().position(|other| other.grown(2).intersection(patch).is_some()) {
            patch = patch.union(patches.swap_remove(near));
        }
        patches.push(patch);
    }
    patches
}
