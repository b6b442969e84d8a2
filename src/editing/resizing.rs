//! Changes a board's size or edges, and asks first if the new grid has no room for every live cell.

use std::sync::Arc;

use bevy::prelude::In;
use vivarium_session::jobs::{Crop, CutGrid, PreviewCrop};
use vivarium_session::{history::BoardHistory, move_labels, runner::Status};

use super::Editor;
use crate::{platform::LONGEST_SIDE, prelude::*};

/// Dead cells on each side of a pattern, in the larger grid that is offered for it.
const SPARE_CELLS: u64 = 4;

/// A grid that was asked for and is too small. Nothing changes until the player chooses.
pub(crate) struct TooSmall {
    pub size: Size,
    pub topology: Topology,
    pub crop: Crop,
    /// A size that keeps every live cell, if any grid can.
    pub enough: Option<Size>,
    /// The revision and generation of the board.
    moment: (u64, u128),
}

impl TooSmall {
    pub fn is_about(&self, board: Status) -> bool {
        self.moment == (board.revision, board.generation)
    }
}

impl Editor<'_> {
    /// Resizes the grid and keeps its edges. On the plane, it only sets the size of the grid that it would go back to.
    pub(super) fn resize(&mut self, size: Size, clear: bool) -> Result<(), Busy> {
        let before = self.board.status().topology;
        if clear {
            self.start_from(Grid::new(size, Edges::Finite), before.resized(size), self.board.rule().clone())?;
            self.show_reshaped(before);
            Ok(())
        } else if before.resized(size) == before {
            self.replace(|board| board.with_grid_size(size))
        } else {
            self.reshape(before.resized(size), false)
        }
    }

    /// Puts the cells on a board of another shape. Cells are dropped only if `crop` is set.
    pub(super) fn reshape(&mut self, topology: Topology, crop: bool) -> Result<(), Busy> {
        self.tools.too_small = None;
        let status = self.board.settle()?;
        let (own_centre, lattice) = (status.centre(), self.board.rule().lattice());
        if topology == status.topology {
            return Ok(());
        }
        let [width, height] = topology.sides();
        let mut size =
            Size::clamped(width.unwrap_or(status.size.width()).into(), height.unwrap_or(status.size.height()).into());
        let has_room = Region::around(own_centre, size).covers(status.region());
        let live = if has_room { None } else { self.board.fetch()?.live_bounds()? };
        // An infinite side has room for every cell.
        if let Some(live) = live {
            let side = |given: Option<u32>, own: u32, needed: u64| given.map_or(needed.max(own.into()), u64::from);
            size = Size::clamped(side(width, size.width(), live.width()), side(height, size.height(), live.height()));
        }
        let mut kept =
            Region::around(live.map_or(own_centre, |live| centre_for(size, live, own_centre, self.view.focus())), size);
        // What was the top-left cell of the kept part is this cell of the new board.
        let corner = Region::around(topology.origin(), size).first;
        if !lattice.allows_step((corner - kept.first).into()) {
            let cells = self.board.fetch()?.live_bounds()?.unwrap_or(kept);
            kept = kept.moved(Cell::new(if cells.first.x > kept.first.x { 1 } else { -1 }, 0));
        }
        let live = if lattice == Lattice::Triangular { self.board.fetch()?.live_bounds()? } else { live };
        if let Some(live) = live.filter(|&live| !crop && !kept.covers(live)) {
            let enough = enough_for(live, size, status).filter(|&enough| topology.is_bounded() && enough != size);
            let moment = (status.revision, status.generation);
            let job = self.project()?.map(|project| PreviewCrop { project, corner: kept.first, size });
            self.start_job(
                tr!("editing-measuring"),
                job,
                move |In(crop): In<Result<Crop, SessionError>>, mut editor: Editor| match crop {
                    Ok(crop) => editor.tools.too_small = Some(TooSmall { size, topology, crop, enough, moment }),
                    Err(error) => editor.notice.warn(tr!(
                        "editing-cells-do-not-fit",
                        size = size.to_string(),
                        error = error.to_string()
                    )),
                },
            );
            return Ok(());
        }
        let job = CutGrid { excerpt: self.board.fetch()?.excerpt(kept.first, size)?, corner: kept.first, size };
        self.edit_by(tr!("editing-resizing"), Ok(job), move |editor, grid| {
            let reshaped = BoardHistory::continuing(grid, topology, editor.board.rule().clone(), status.generation);
            editor.replace(|_| Some(reshaped))?;
            if corner != kept.first || topology.size() != status.topology.size() {
                editor.history.metadata.select(None);
                move_labels(Arc::make_mut(&mut editor.history.metadata.notes), corner - kept.first);
            }
            editor.show_reshaped(status.topology);
            Ok(())
        })
    }

    /// Updates the view after a reshape. If edges came or went, it stays, but the cursor resets as cells renumber.
    fn show_reshaped(&mut self, before: Topology) {
        match (before.size(), self.board.status().topology.size()) {
            (old, new) if old == new => {}
            (Some(_), Some(_)) => self.show_new_board(None),
            _ => self.tools.cursor = None,
        }
    }
}

/// Picks a new grid's centre. On each axis it is the board's `own` centre if that keeps every cell, or else the cells'
/// centre. If they cannot all be kept, it is as near the `focus` as it can be while staying among them.
fn centre_for(size: Size, live: Region, own: Cell, focus: Cell) -> Cell {
    let along = |side: u32, first: i64, last: i64, own: i64, focus: i64| {
        let (before, after) = (i64::from(side / 2), i64::from((side - 1) / 2));
        let (least, most) = (last - after, first + before);
        if (least..=most).contains(&own) {
            own
        } else if least <= most {
            first + (last - first + 1) / 2
        } else {
            focus.clamp(most, least)
        }
    };
    Cell::new(
        along(size.width(), live.first.x, live.last.x, own.x, focus.x),
        along(size.height(), live.first.y, live.last.y, own.y, focus.y),
    )
}

/// Returns the size asked for, with each side lengthened if too short. A grid that was to shrink does not grow.
fn enough_for(live: Region, asked: Size, board: Status) -> Option<Size> {
    let most = board.topology.size().unwrap_or(Size::clamped(LONGEST_SIDE.into(), LONGEST_SIDE.into()));
    let side = |needed: u64, asked: u32, most: u32| match needed <= asked.into() {
        true => Some(asked.into()),
        false => (needed <= most.into()).then(|| (needed + 2 * SPARE_CELLS).min(most.into())),
    };
    Some(Size::clamped(
        side(live.width(), asked.width(), most.width())?,
        side(live.height(), asked.height(), most.height())?,
    ))
}
