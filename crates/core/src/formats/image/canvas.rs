//! The part of a board that an image shows, and at what scale.

use std::ops::Range;

use super::ImageStyle;
use crate::{Automaton, Point, Rect, Topology, Universe, Viewport, picture::Span};

/// The number of empty cells left around a pattern on the plane.
const MARGIN: i128 = 1;

/// A rectangle of a canvas's texels.
#[derive(Clone)]
pub(super) struct Patch {
    pub columns: Range<usize>,
    pub rows: Range<usize>,
}

impl Patch {
    pub fn union(self, other: Self) -> Self {
        let union = |a: Range<usize>, b: Range<usize>| a.start.min(b.start)..a.end.max(b.end);
        Self { columns: union(self.columns, other.columns), rows: union(self.rows, other.rows) }
    }
}

pub(super) struct Canvas {
    viewport: Viewport,
    /// The side of a texel, in pixels.
    scale: u32,
    /// Whether a texel is the state of a cell.
    shows_states: bool,
}

impl Canvas {
    /// Creates a canvas that shows all of a bounded board, or else the `live` part.
    pub fn new(style: &ImageStyle, topology: Topology, live: impl FnOnce() -> Option<Rect>) -> Self {
        let longest = style.longest_side.clamp(*ImageStyle::LONGEST_SIDES.start(), *ImageStyle::LONGEST_SIDES.end());
        let area = topology.region().map_or_else(|| live().unwrap_or_default().grown(MARGIN), Rect::from);
        // The plane's viewports are cut off at the largest size, so one of that size may not be whole.
        let longest_whole = longest.min(Viewport::MAX_SIDE - u32::from(!topology.is_bounded()));
        let mut level = 0;
        loop {
            let viewport = Viewport::covering(topology, area, level);
            let side = viewport.columns.count.max(viewport.rows.count);
            if side <= longest_whole {
                let scale = style.cell_size.clamp(1, if level == 0 { longest / side } else { 1 });
                return Self { viewport, scale, shows_states: false };
            }
            level += 1;
        }
    }

    /// Returns the canvas for a rule. It shows states if there are many, and it is close enough to show cells.
    pub fn under(self, automaton: &Automaton) -> Self {
        Self { shows_states: self.shows_cells() && automaton.states() > 2, ..self }
    }

    pub fn shows_states(&self) -> bool {
        self.shows_states
    }

    pub fn viewport(&self) -> Viewport {
        self.viewport
    }

    /// Returns the width and height in pixels.
    pub fn pixels(&self) -> (u32, u32) {
        (self.viewport.columns.count * self.scale, self.viewport.rows.count * self.scale)
    }

    pub fn scale(&self) -> usize {
        self.scale as usize
    }

    /// Returns whether a texel is a single cell.
    pub fn shows_cells(&self) -> bool {
        self.viewport.level == 0
    }

    pub fn whole(&self) -> Patch {
        Patch { columns: 0..self.viewport.columns.count as usize, rows: 0..self.viewport.rows.count as usize }
    }

    /// Returns the texels that cover an area of the board.
    pub fn patch_of(&self, area: Rect) -> Patch {
        let Viewport { level, columns, rows, corner } = self.viewport;
        let Rect { first, last } = area.moved(-corner.unwrap_or_default());
        let along = |first: i128, last: i128, count: u32| {
            let clamped = |texel: i128| texel.clamp(0, count.into()) as usize;
            clamped(first >> level)..clamped((last >> level) + 1)
        };
        Patch { columns: along(first.x, last.x, columns.count), rows: along(first.y, last.y, rows.count) }
    }

    /// Draws a patch. On a grid it first widens the patch to the left, to where a picture can start.
    pub fn texels(&self, universe: &mut dyn Universe, patch: &mut Patch) -> Vec<u8> {
        let mut part = self.viewport;
        if let Some(corner) = &mut part.corner {
            *corner = *corner
                + Point::new((patch.columns.start as i128) << part.level, (patch.rows.start as i128) << part.level);
            part.columns.total = patch.columns.len() as u32;
            part.rows.total = patch.rows.len() as u32;
        } else {
            patch.columns.start -= patch.columns.start % Span::ALIGNMENT as usize;
            part.columns.start = patch.columns.start as u32;
            part.rows.start = patch.rows.start as u32;
        }
        part.columns.count = patch.columns.len() as u32;
        part.rows.count = patch.rows.len() as u32;
        let picture = universe.paint(part);
        if self.shows_states { picture.states } else { picture.texels }
    }

    /// Turns the texels of the whole canvas into the share of each pixel's cells that are alive, out of 255.
    /// States stay as they are.
    pub fn shares(&self, texels: &[u8]) -> Vec<u8> {
        let share = |&texel: &u8| if self.shows_cells() && !self.shows_states && texel > 0 { u8::MAX } else { texel };
        let mut pixels = Vec::new();
        for row in texels.chunks(self.viewport.columns.count as usize) {
            let line: Vec<u8> = row.iter().flat_map(|texel| std::iter::repeat_n(share(texel), self.scale())).collect();
            pixels.extend(line.repeat(self.scale()));
        }
        pixels
    }
}
