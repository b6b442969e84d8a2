//! Steps lists of cells, under a rule and within a board's edges.

use vivarium_core::{Automaton, Cell, Engine, Region, Size, Topology};

use crate::shape::{Site, bounds_of};
use crate::{Result, limits::Meter, read};

const WORK_A_VISIT: u64 = 14;
const WORK_A_COPY: u64 = 4;
/// The work of asking a rule with many states about a cell, and of making a board for a few cells.
const WORK_AN_ANSWER: u64 = 60;
const WORK_A_BOARD: u64 = 5000;

/// A live cell, and a label that is not 0.
pub(crate) type Labelled = (Cell, u32);
/// The labels of a cell and its neighbours, column by column. Dead cells have 0.
pub(crate) type Window = [u32; 9];
pub(crate) const MIDDLE: usize = 4;

#[derive(Clone, Copy)]
pub(crate) struct Space<'a> {
    pub rule: &'a Automaton,
    pub topology: Topology,
}

impl<'a> Space<'a> {
    pub fn plane(rule: &'a Automaton) -> Self {
        Self { rule, topology: Topology::PLANE }
    }

    /// Returns whether a window of live and dead cells decides what its middle cell does.
    pub fn is_plain(self) -> bool {
        self.rule.is_one_map() && self.can_sweep()
    }

    fn can_sweep(self) -> bool {
        let is_near = || self.rule.range() == 1 && !self.rule.is_triangular() && !self.rule.fills_empty_space();
        self.topology.is_simple() && (self.rule.life_like().is_some() || is_near())
    }

    fn torus(self) -> Option<Size> {
        self.topology.size().filter(|_| self.topology.wraps())
    }

    pub fn wrap(self, cell: Cell) -> Cell {
        self.topology.resolve(cell).unwrap_or(cell)
    }

    pub fn wrap_site(self, site: Site) -> Site {
        Site { cell: self.wrap(site.cell), ..site }
    }

    /// Returns whether cells that stay within `area` behave as they would on the plane.
    pub fn has_room_for(self, area: Region) -> bool {
        let (range, limits) = (i64::from(self.rule.range()), self.topology.limits());
        match self.torus() {
            Some(size) => size.contains(area.last - area.first + Cell::new(2, 2) * range),
            None => limits.covers(area.grown(if self.topology.is_simple() { 0 } else { range }).into()),
        }
    }

    /// Joins up cells that lie across a seam, by cutting the torus at their widest gaps instead.
    pub fn join_up(self, cells: &mut [Site]) {
        let (Some(size), span) = (self.torus(), bounds_of(cells)) else { return };
        let sides = Cell::new(size.width().into(), size.height().into());
        if 2 * span.width() > size.width().into() || 2 * span.height() > size.height().into() {
            let left = after_widest_gap(cells.iter().map(|site| site.cell.x), sides.x);
            let top = after_widest_gap(cells.iter().map(|site| site.cell.y), sides.y);
            for row in cells.chunk_by_mut(|a, b| a.cell.y == b.cell.y) {
                let wrapped = row.partition_point(|site| site.cell.x < left);
                row[..wrapped].iter_mut().for_each(|site| site.cell.x += sides.x);
                row.rotate_left(wrapped);
            }
            let wrapped = cells.partition_point(|site| site.cell.y < top);
            cells[..wrapped].iter_mut().for_each(|site| site.cell.y += sides.y);
            cells.rotate_left(wrapped);
        }
    }

    /// Returns whether the middle cell would be alive next if only the cells that pass `counts` were there.
    #[inline]
    pub fn lives(self, window: &Window, counts: impl Fn(u32) -> bool) -> bool {
        self.rule.next(std::array::from_fn(|at| counts(window[at % 3 * 3 + at / 3])))
    }

    pub fn step(self, cells: &[Site], meter: &mut Meter) -> Result<Vec<Site>> {
        if !self.can_sweep() {
            meter.spend(WORK_A_BOARD)?;
            let (mut board, origin) = read::board_with(cells, self, meter)?;
            meter.advance(&mut *board, &mut Engine::new(1), 1)?;
            return read::cells_from(&*board, origin, meter);
        }
        let labelled: Vec<_> = cells.iter().map(|site| (site.cell, site.state.into())).collect();
        let mut next = Vec::with_capacity(cells.len() + 8);
        if self.rule.is_one_map() {
            self.sweep(&labelled, meter, |cell, window| {
                if self.lives(window, |label| label != 0) {
                    next.push(Site::new(cell, 1));
                }
            })?;
            return Ok(next);
        }
        let generation = cells.first().is_some_and(|site| site.is_odd).into();
        let site = Site::maker(self.rule, generation + 1);
        meter.spend(4 * cells.len() as u64 * WORK_AN_ANSWER)?;
        self.sweep(&labelled, meter, |cell, window| {
            let state =
                self.rule.next_state(Cell::new(1, 1), generation, |at| window[(3 * at.x + at.y) as usize] as u8);
            next.extend((state != 0).then(|| site(cell, state)));
        })?;
        Ok(next)
    }

    pub fn advance(self, cells: Vec<Site>, generations: u64, meter: &mut Meter) -> Result<Vec<Site>> {
        (0..generations).try_fold(cells, |cells, _| self.step(&cells, meter))
    }

    /// Visits each cell that is alive or beside a live one, in reading order.
    pub fn sweep(self, cells: &[Labelled], meter: &mut Meter, mut visit: impl FnMut(Cell, &Window)) -> Result<()> {
        meter.make_room_for(cells.len() as u64)?;
        meter.spend(cells.len() as u64 * WORK_A_COPY)?;
        let bordered = self.torus().map(|size| with_border(cells, size));
        let mut visit = |cell: Cell, window: &Window| {
            if self.topology.size().is_none_or(|size| size.contains(cell)) {
                visit(cell, window);
            }
        };
        let mut waiting = bordered.as_deref().unwrap_or(cells).chunk_by(|a, b| a.0.y == b.0.y).peekable();
        let (mut rows, mut y): ([&[Labelled]; 3], _) = ([&[]; 3], 0);
        loop {
            y = match waiting.peek() {
                _ if !rows[1].is_empty() || !rows[2].is_empty() => y + 1,
                Some(row) => row[0].0.y - 1,
                None => return meter.spend(4 * WORK_A_VISIT),
            };
            rows = [rows[1], rows[2], waiting.next_if(|row| row[0].0.y == y + 1).unwrap_or_default()];
            meter.spend(sweep_row(rows, y, &mut visit) * WORK_A_VISIT)?;
        }
    }
}

/// Slides a window along the middle of three rows, leaping the gaps, and counts its visits.
#[inline]
fn sweep_row(mut rows: [&[Labelled]; 3], y: i64, visit: &mut impl FnMut(Cell, &Window)) -> u64 {
    let (mut window, mut x, mut visits) = ([0; 9], 0, 0);
    loop {
        if window[3..].iter().fold(0, |any, label| any | label) != 0 {
            x += 1;
        } else if let Some(next) = rows.iter().filter_map(|row| row.first()).map(|(cell, _)| cell.x).min() {
            x = next - 1;
        } else {
            return visits;
        }
        window.copy_within(3.., 0);
        for (label, row) in window[6..].iter_mut().zip(&mut rows) {
            (*label, *row) = match *row {
                [(cell, label), rest @ ..] if cell.x == x + 1 => (*label, rest),
                whole => (0, whole),
            };
        }
        visit(Cell::new(x, y), &window);
        visits += 1;
    }
}

/// Returns the cells of a torus, with a border outside each side that copies the opposite side.
fn with_border(cells: &[Labelled], size: Size) -> Vec<Labelled> {
    let (width, height) = (i64::from(size.width()), i64::from(size.height()));
    let rows = || cells.chunk_by(|a, b| a.0.y == b.0.y).map(|row| (row[0].0.y, row));
    let above = rows().next_back().filter(|&(y, _)| y == height - 1).map(|(_, row)| (-1, row));
    let below = rows().next().filter(|&(y, _)| y == 0).map(|(_, row)| (height, row));
    let mut bordered = Vec::with_capacity(cells.len() + cells.len() / 8);
    for (y, row) in above.into_iter().chain(rows()).chain(below) {
        let copy = |x: i64, &(_, label): &Labelled| (Cell::new(x, y), label);
        bordered.extend(row.last().filter(|it| it.0.x == width - 1).map(|it| copy(-1, it)));
        bordered.extend(row.iter().map(|it| copy(it.0.x, it)));
        bordered.extend(row.first().filter(|it| it.0.x == 0).map(|it| copy(width, it)));
    }
    bordered
}

/// Returns the first column or row in use after the widest run of empty ones. The seam wins a tie.
fn after_widest_gap(places: impl Iterator<Item = i64>, side: i64) -> i64 {
    let mut is_used = vec![false; side as usize];
    places.for_each(|place| is_used[place as usize] = true);
    let used: Vec<_> = (0..side).filter(|&place| is_used[place as usize]).collect();
    let before = used.last().map(|last| last - side).into_iter().chain(used.iter().copied());
    used.iter().zip(before).min_by_key(|&(place, before)| before - place).map_or(0, |(&place, _)| place)
}
