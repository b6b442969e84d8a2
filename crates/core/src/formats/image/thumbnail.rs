//! Small pictures of boards, for lists and previews.

use serde::{Deserialize, Serialize};
use serde_with::{As, base64::Base64};

use super::ImageStyle;
use super::canvas::{Canvas, Patch};
use crate::formats::{Document, document::Cells};
use crate::{Lattice, Pattern, Picture, Point, Rect, Viewport, universe::plane::paint_words};

/// A small picture of a whole board.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Thumbnail {
    /// The number of pixels in a row.
    pub width: u32,
    /// For each pixel, row by row, the share of its cells that are alive, out of 255.
    #[serde(with = "As::<Base64>")]
    pub shares: Vec<u8>,
    /// For each pixel, the state of one of its cells. It is empty if the rule has only two states.
    #[serde(default, with = "As::<Base64>")]
    pub states: Vec<u8>,
    /// The red, green and blue of each state in turn, up to the highest in the picture.
    #[serde(default, with = "As::<Base64>")]
    pub colours: Vec<u8>,
    /// The shape of the cells.
    #[serde(default)]
    pub lattice: Lattice,
    /// Whether the first pixel's cell has an odd sum of coordinates, which decides which way the triangles point.
    #[serde(default)]
    pub starts_odd: bool,
}

impl Thumbnail {
    /// Draws all of a bounded board, or else the live cells, with at most this many pixels a side.
    pub fn of(document: &mut Document, longest_side: u32) -> Self {
        let canvas = Canvas::new(&Self::style(longest_side), document.present_topology(), || document.bounds());
        Self::paint(&canvas, document)
    }

    /// Draws an area that covers the live cells and `frame`. Also returns the frame's left, top, right and bottom in
    /// pixels, with the right and bottom exclusive.
    pub fn with_frame(document: &mut Document, mut frame: Rect, longest_side: u32) -> (Self, [u32; 4]) {
        let shown = document.bounds().map_or(frame, |live| live.union(frame));
        // A bounded board is pictured whole, so it is first cut down to what matters.
        let mut part = shown.size().filter(|_| document.present_topology().is_bounded()).map(|size| {
            frame = frame.moved(-shown.first);
            Document::from(document.excerpt(shown.first, size))
        });
        let document = part.as_mut().unwrap_or(document);
        let canvas = Canvas::new(&Self::style(longest_side), document.present_topology(), || Some(shown));
        let Patch { columns, rows } = canvas.patch_of(frame);
        (Self::paint(&canvas, document), [columns.start, rows.start, columns.end, rows.end].map(|at| at as u32))
    }

    fn paint(canvas: &Canvas, document: &mut Document) -> Self {
        let (automaton, viewport) = (document.automaton(), canvas.viewport());
        let Picture { texels, states, .. } = match &mut document.cells {
            Cells::Read(pattern) => picture_of(pattern, viewport),
            Cells::LaidOut(universe) => universe.paint(viewport),
        };
        let used = states.iter().max().into_iter().flat_map(|&highest| 0..=highest);
        let colours = used.flat_map(|state| automaton.colour(state).unwrap_or_default()).collect();
        let Point { x, y } = viewport.corner.unwrap_or_default();
        let (lattice, starts_odd) = (automaton.lattice(), (x + y) & 1 == 1);
        Self { width: canvas.pixels().0, shares: canvas.shares(&texels), states, colours, lattice, starts_odd }
    }

    fn style(longest_side: u32) -> ImageStyle {
        ImageStyle { cell_size: 1, longest_side, ..ImageStyle::default() }
    }
}

fn picture_of(pattern: &Pattern, viewport: Viewport) -> Picture {
    let corner = Point::from(pattern.position.unwrap_or_default());
    let width = viewport.columns.count as usize;
    let texels = paint_words(pattern.words().iter().copied(), corner, viewport);
    let mut states = vec![0; if pattern.states.is_empty() { 0 } else { texels.len() }];
    for (cell, &state) in pattern.live_cells().zip(&pattern.states) {
        let Point { x, y } = corner + cell.into() - viewport.corner.unwrap_or_default();
        if let Some(texel) = states.get_mut((y >> viewport.level) as usize * width + (x >> viewport.level) as usize) {
            Picture::offer_state(texel, state, pattern.automaton.has_marks());
        }
    }
    Picture { viewport, texels, states }
}
