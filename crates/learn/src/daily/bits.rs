//! The daily puzzle's board as one number, with a bit for each cell in reading order.

/// The player may change a square this wide.
pub(super) const OPEN_SIDE: u32 = 7;
/// The locked, empty cells on each side of that square.
pub(super) const MARGIN: u32 = 2;
pub(super) const SIDE: u32 = OPEN_SIDE + 2 * MARGIN;

pub(super) type Bits = u128;

pub(super) const WHOLE: Bits = rectangle(0, 0, SIDE, SIDE);
pub(super) const OPEN: Bits = rectangle(MARGIN, MARGIN, OPEN_SIDE, OPEN_SIDE);
const ALL_BUT_LEFT: Bits = rectangle(1, 0, SIDE - 1, SIDE);
const ALL_BUT_RIGHT: Bits = rectangle(0, 0, SIDE - 1, SIDE);

const fn rectangle(left: u32, top: u32, width: u32, height: u32) -> Bits {
    let row = ((1 << width) - 1) << (top * SIDE + left);
    if height == 1 { row } else { row | rectangle(left, top + 1, width, height - 1) }
}

/// Returns the next generation under Life, with finite edges.
pub(super) fn step(board: Bits) -> Bits {
    let (left, right) = (board << 1 & ALL_BUT_LEFT, board >> 1 & ALL_BUT_RIGHT);
    let (beside_ones, beside_twos) = (left ^ right, left & right);
    let (row_ones, row_twos) = (beside_ones ^ board, beside_twos | beside_ones & board);
    let add = |own: Bits, row: Bits| {
        let (above, below) = (row << SIDE, row >> SIDE);
        (above ^ below ^ own, above & below | (above ^ below) & own)
    };
    let (ones, carry) = add(beside_ones, row_ones);
    let (twos, fours) = add(beside_twos, row_twos);
    (twos ^ carry) & !fours & (ones | board) & WHOLE
}

/// Returns the live cells and all their neighbours.
pub(super) fn grown(board: Bits) -> Bits {
    let wide = board | board << 1 & ALL_BUT_LEFT | board >> 1 & ALL_BUT_RIGHT;
    (wide | wide << SIDE | wide >> SIDE) & WHOLE
}

/// Iterates over the live cells in reading order, each as a board of its own.
pub(super) fn cells(mut board: Bits) -> impl Iterator<Item = Bits> {
    std::iter::from_fn(move || {
        let first = board & board.wrapping_neg();
        board ^= first;
        (first != 0).then_some(first)
    })
}

/// Returns the column and row, from 1, of the first live cell, which must be in the open square.
pub(super) fn place(board: Bits) -> (u32, u32) {
    (board.trailing_zeros() % SIDE - MARGIN + 1, board.trailing_zeros() / SIDE - MARGIN + 1)
}

/// Draws the open square, with one letter for dead cells and another for live ones.
pub(super) fn picture(board: Bits, letters: [char; 2]) -> Vec<String> {
    let letters = Vec::from_iter(cells(OPEN).map(|cell| letters[usize::from(board & cell != 0)]));
    letters.chunks(OPEN_SIDE as usize).map(String::from_iter).collect()
}
