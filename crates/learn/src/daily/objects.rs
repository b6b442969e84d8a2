//! The objects that daily puzzles are made of. They are listed here because the library may change.

use super::bits::{self, Bits, SIDE};
use crate::dice::StableRng;

pub(super) struct Object {
    /// The keyword by which messages choose their words for it.
    pub name: &'static str,
    /// Its rows, with spaces between them.
    pub picture: &'static str,
}

const fn object(name: &'static str, picture: &'static str) -> Object {
    Object { name, picture }
}

pub(super) const BEEHIVE: Object = object("beehive", ".OO. O..O .OO.");
pub(super) const BOAT: Object = object("boat", "OO. O.O .O.");
pub(super) const TUB: Object = object("tub", ".O. O.O .O.");
pub(super) const LOAF: Object = object("loaf", ".OO. O..O .O.O ..O.");
pub(super) const POND: Object = object("pond", ".OO. O..O O..O .OO.");
pub(super) const GLIDER: Object = object("glider", ".O. ..O OOO");
pub(super) const GLIDER_PHASES: [Object; 2] = [GLIDER, object("glider", "O.O .OO .O.")];

/// The still lifes come first.
pub(super) static OBJECTS: [Object; 15] = [
    object("block", "OO OO"),
    BEEHIVE,
    BOAT,
    TUB,
    LOAF,
    POND,
    object("ship", "OO. O.O .OO"),
    object("snake", "OO.O O.OO"),
    object("barge", ".O.. O.O. .O.O ..O."),
    object("long-boat", "OO.. O.O. .O.O ..O."),
    object("blinker", "OOO"),
    object("toad", ".OOO OOO."),
    object("beacon", "OO.. OO.. ..OO ..OO"),
    object("clock", "..O. O.O. .O.O .O.."),
    GLIDER,
];
pub(super) const STILL_LIFES: usize = 10;

impl Object {
    /// Lists the object at every place inside an area, in each of the eight orientations, even those that look alike.
    pub fn placements(&self, area: Bits) -> Vec<Bits> {
        let rows = Vec::from_iter(self.picture.split(' '));
        let (width, height) = (rows[0].len() as u32, rows.len() as u32);
        let mut placements = Vec::new();
        for way in 0..8 {
            let mut shape: Bits = 0;
            for (row, y) in rows.iter().zip(0..) {
                for (_, x) in row.bytes().zip(0..).filter(|(letter, _)| *letter == b'O') {
                    let x = if way & 1 == 0 { x } else { width - 1 - x };
                    let y = if way & 2 == 0 { y } else { height - 1 - y };
                    shape |= 1 << if way & 4 == 0 { y * SIDE + x } else { x * SIDE + y };
                }
            }
            let (across, down) = if way & 4 == 0 { (width, height) } else { (height, width) };
            let moved = (0..=SIDE - down).flat_map(|y| (0..=SIDE - across).map(move |x| shape << (y * SIDE + x)));
            placements.extend(moved.filter(|placed| placed & !area == 0));
        }
        placements
    }
}

/// An object in its place.
#[derive(Clone, Copy)]
pub(super) struct Piece {
    pub name: &'static str,
    pub cells: Bits,
}

/// Lists some objects at every place in the open square.
pub(super) fn pieces<'a>(objects: impl IntoIterator<Item = &'a Object>) -> Vec<Piece> {
    let of =
        |object: &'a Object| object.placements(bits::OPEN).into_iter().map(|cells| Piece { name: object.name, cells });
    objects.into_iter().flat_map(of).collect()
}

pub(super) fn board_of(layout: &[Piece]) -> Bits {
    layout.iter().fold(0, |board, piece| board | piece.cells)
}

/// Tries to lay out different objects that neither touch nor disturb each other at once, on a board that is `wanted`.
pub(super) fn lay_out(
    pieces: &[Piece],
    count: usize,
    wanted: impl Fn(Bits) -> bool,
    dice: &mut StableRng,
) -> Option<Vec<Piece>> {
    let mut layout = vec![*dice.pick(pieces)];
    while layout.len() < count {
        let (board, is_last) = (board_of(&layout), layout.len() + 1 == count);
        let taken = bits::grown(board);
        let fits = |piece: &&Piece| {
            piece.cells & taken == 0
                && (!is_last || wanted(board | piece.cells))
                && bits::step(board | piece.cells) == bits::step(board) | bits::step(piece.cells)
                && layout.iter().all(|placed| placed.name != piece.name)
        };
        let fitting = Vec::from_iter(pieces.iter().filter(fits));
        layout.push(**(!fitting.is_empty()).then(|| dice.pick(&fitting))?);
    }
    Some(layout)
}
