//! Tracks how long the cells in view have lived, and the trails of those that died.

use serde::{Deserialize, Serialize};
use vivarium_core::{Picture, Point, Viewport, picture::Span};

const FRESH_TRAIL: u8 = Picture::ALIVE - 1;

/// The last picture seen, with its ages.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Ages {
    seen: Option<(Picture, u128)>,
}

impl Ages {
    /// Adds ages and trails to a plain picture. Generations that were skipped count as one.
    pub fn observe(&mut self, mut picture: Picture, generation: u128) -> &Picture {
        if let Some((before, then)) = self.seen.take()
            && picture.viewport.level == 0
            && before.viewport.level == 0
            && then <= generation
        {
            let before =
                if before.viewport == picture.viewport { before.texels } else { panned(&before, picture.viewport) };
            let texels = picture.texels.iter_mut().zip(before);
            if then == generation {
                texels.for_each(|(texel, was)| *texel = if (*texel ^ was) < Picture::ALIVE { was } else { *texel });
            } else {
                texels.for_each(|(texel, was)| *texel = aged(was, *texel >= Picture::ALIVE));
            }
        }
        &self.seen.insert((picture, generation)).0
    }

    /// Follows a change in how the present generation is numbered.
    pub fn renumber(&mut self, old: u128, new: u128) {
        self.seen = self.seen.take().filter(|(_, then)| *then == old).map(|(picture, _)| (picture, new));
    }
}

fn aged(was: u8, alive: bool) -> u8 {
    match (was >= Picture::ALIVE, alive) {
        (true, true) => was.saturating_add(1),
        (false, true) => Picture::ALIVE,
        (true, false) => FRESH_TRAIL,
        (false, false) => was.saturating_sub(was / 8 + 2),
    }
}

/// Returns a picture's texels as another viewport sees them, with zero where it has none.
fn panned(picture: &Picture, to: Viewport) -> Vec<u8> {
    let from = picture.viewport;
    let mut texels = vec![0; to.texels()];
    if let Some((old, new)) = from.corner.zip(to.corner) {
        let overlap =
            |shift: i128, old: Span, new: Span| (-shift).max(0)..(i128::from(old.count) - shift).min(new.count.into());
        let Point { x: across, y: down } = new - old;
        let columns = overlap(across, from.columns, to.columns);
        for y in overlap(down, from.rows, to.rows).filter(|_| !columns.is_empty()) {
            let start = |x: i128, y: i128, span: Span| (y * i128::from(span.count) + x) as usize;
            let source = start(columns.start + across, y + down, from.columns);
            let length = (columns.end - columns.start) as usize;
            texels[start(columns.start, y, to.columns)..][..length]
                .copy_from_slice(&picture.texels[source..][..length]);
        }
        return texels;
    }
    let mut whole_row = vec![0; from.columns.total.max(to.columns.total) as usize];
    for (target, y) in texels.chunks_exact_mut(to.columns.count as usize).zip(to.rows.parts().into_iter().flatten()) {
        let Some(index) = from.rows.index_of(y as u32) else { continue };
        let mut source = &picture.texels[index * from.columns.count as usize..];
        for part in from.columns.parts() {
            let (head, rest) = source.split_at(part.len());
            whole_row[part].copy_from_slice(head);
            source = rest;
        }
        let [before_seam, after_seam] = to.columns.parts();
        let (head, tail) = target.split_at_mut(before_seam.len());
        head.copy_from_slice(&whole_row[before_seam]);
        tail.copy_from_slice(&whole_row[after_seam]);
    }
    texels
}
