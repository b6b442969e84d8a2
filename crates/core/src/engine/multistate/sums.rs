//! Counts the neighbours of Larger than Life with running sums, so that a cell's cost does not grow with the range.
//!
//! Summing the cells along a direction, and taking the differences of the weights along it, leaves every count the same.
//! For the right directions nearly all the differences are zero: a square keeps its four corners. Every sum wraps, since
//! only the counts have to fit.

use std::num::Wrapping;
use std::ops::{Add, AddAssign, Mul, Sub};

use super::bit_sums::BitSums;
use super::bytes::Patch;
use crate::rule::{Counts, Larger, decayed};

/// The number of cells that are worked on together.
pub(super) const CHUNK: usize = 32;
/// A step to the right and a step down.
type Step = (isize, isize);
const ACROSS: Step = (1, 0);
const DOWN: Step = (0, 1);
const DIAGONALS: [Step; 2] = [(1, 1), (-1, 1)];
/// The sets of directions to try. Between them they suit lines, squares, diamonds, hexagons, stars and checkerboards.
const CHOICES: [&[Step]; 8] = [
    &[],
    &[DOWN],
    &[ACROSS, DOWN],
    &DIAGONALS,
    &[ACROSS, DOWN, DIAGONALS[0]],
    &[ACROSS, DOWN, DIAGONALS[0], DIAGONALS[1]],
    &[(2, 0), (0, 2)],
    &[ACROSS, ACROSS, DOWN, DOWN],
];
/// No choice moves further than this in all.
const SPREAD: isize = 3;
/// A pass over the sums costs as much as this many terms.
const TERMS_A_PASS: usize = 2;

/// Laid out as [`Larger::counts`], with each range as its start and its length less one.
pub(super) type Limits = [[Vec<(i64, i64)>; 2]; 2];

pub(super) struct Sums {
    directions: &'static [Step],
    /// The sums that make up a count, each with its weight. A triangular rule has another list for every other cell.
    terms: Vec<Vec<(Step, i32)>>,
    limits: Limits,
    /// How far outside a pattern's bounding box a cell can be born.
    pub furthest_birth: usize,
    /// If the neighbourhood is a plain square, what a live cell adds to the square's sum beyond its own count.
    square: Option<i64>,
    counts_only_state_1: bool,
    /// A way to step bits without making bytes of them, if the rule has one.
    pub bits: Option<BitSums>,
}

/// An integer that counts fit in.
pub(super) trait Lane:
    Copy + Default + Add<Output = Self> + AddAssign + Mul<Output = Self> + Sub<Output = Self> + Ord + bytemuck::Pod
{
    fn of(number: i64) -> Self;
}

impl Lane for Wrapping<u16> {
    #[inline(always)]
    fn of(number: i64) -> Self {
        Self(number as u16)
    }
}

impl Lane for Wrapping<u32> {
    #[inline(always)]
    fn of(number: i64) -> Self {
        Self(number as u32)
    }
}

impl Sums {
    pub fn of(larger: &Larger) -> Self {
        let flips = if larger.is_triangular { &[1, -1][..] } else { &[1] };
        let limits = |counts: &Counts| {
            let spans = counts.iter().map(|it| (*it.start(), it.end().min(larger.possible.end()) - it.start()));
            Vec::from_iter(spans.filter(|&(_, span)| span >= 0))
        };
        let furthest_birth = furthest_birth(larger);
        let middle = larger.weights.len() / 2;
        let is_full = larger.weights.iter().enumerate().all(|(at, &weight)| weight == 1 || at == middle);
        let counts_only_state_1 = larger.counts_only_state_1();
        let square = (is_full && counts_only_state_1).then(|| i64::from(1 - larger.weights[middle]));
        let limits = larger.counts.each_ref().map(|counts| counts.each_ref().map(limits));
        let plan = |directions| Self {
            directions,
            square,
            counts_only_state_1,
            bits: square
                .filter(|_| larger.states == 2)
                .and_then(|own| BitSums::new(larger.range as usize, &limits, own)),
            furthest_birth,
            limits: limits.clone(),
            terms: flips.iter().map(|&flip| terms_of(larger, directions, flip)).collect(),
        };
        CHOICES[1..].iter().fold(plan(CHOICES[0]), |best, it| std::cmp::min_by_key(best, plan(it), Self::cost))
    }

    /// Returns about how many nanoseconds it takes to step 64 cells of a patch.
    pub fn work(&self) -> u64 {
        10 + self.cost() as u64
    }

    /// Returns the number of additions for each cell.
    fn cost(&self) -> usize {
        let passes =
            |&(across, down): &Step| if down == 0 { 1 + (CHUNK / across as usize).ilog2() as usize } else { 1 };
        self.terms.iter().map(Vec::len).sum::<usize>()
            + TERMS_A_PASS * self.directions.iter().map(passes).sum::<usize>()
    }

    /// Returns the bytes of sums that each cell of a patch takes.
    pub fn bytes_a_cell(&self, larger: &Larger) -> u128 {
        match [false, true].into_iter().all(|is_odd| self.sliding_limits(is_odd).is_some()) {
            true => 0,
            false if fits_16_bits(larger) => 2,
            false => 4,
        }
    }

    /// Returns the limits of a whole square's sum, if the sums can slide in a generation of this parity.
    #[inline(always)]
    fn sliding_limits(&self, is_odd: bool) -> Option<[(i64, i64); 2]> {
        match (self.square?, self.limits[usize::from(is_odd)].each_ref().map(Vec::as_slice)) {
            (own, [&[birth], &[(least, span)]]) => Some([birth, (least + own, span)]),
            _ => None,
        }
    }

    /// Steps a patch, whose stride must be more than [`CHUNK`]. `is_odd` is the parity of the generation.
    #[inline(always)]
    pub fn step(&self, larger: &Larger, is_odd: bool, patch: &mut Patch) {
        if fits_16_bits(larger) {
            self.step_in::<Wrapping<u16>>(larger, is_odd, patch);
        } else {
            self.step_in::<Wrapping<u32>>(larger, is_odd, patch);
        }
    }

    #[inline(always)]
    fn step_in<T: Lane>(&self, larger: &Larger, is_odd: bool, patch: &mut Patch) {
        let (stride, range) = (patch.stride, larger.range as usize);
        if let Some(limits) = self.sliding_limits(is_odd) {
            return super::sliding::step::<T>(larger, limits, patch);
        }
        let offset = |(across, down): Step| down * stride as isize + across;
        let margin = (SPREAD as usize * (stride + 1)).next_multiple_of(CHUNK);
        let length = margin + patch.from.len().next_multiple_of(CHUNK);
        let sums = aligned::<T>(&mut patch.sums, length);
        sums[..margin].fill(T::default());
        if self.counts_only_state_1 {
            for (sum, &state) in sums[margin..].iter_mut().zip(&patch.from) {
                *sum = T::of((state == 1).into());
            }
        } else {
            for (sum, &state) in sums[margin..].iter_mut().zip(&patch.from) {
                *sum = T::of(larger.values[usize::from(state)].into());
            }
        }
        for &direction in self.directions {
            accumulate(sums, margin, offset(direction) as usize);
        }

        let (limits, terms) = (&self.limits[usize::from(is_odd)], &self.terms);
        for y in 0..patch.height {
            for at in ((y + range) * stride + range..).step_by(CHUNK).take(patch.width.div_ceil(CHUNK)) {
                let mut counts = count(sums, margin + at, stride, &terms[0]);
                if let Some(flipped) = terms.get(1) {
                    let (flipped, first) =
                        (count(sums, margin + at, stride, flipped), usize::from(!patch.starts_odd) ^ (y % 2));
                    (first..CHUNK).step_by(2).for_each(|lane| counts[lane] = flipped[lane]);
                }
                let (born, survives) = (within(&counts, &limits[0]), within(&counts, &limits[1]));
                let (from, to) = (&patch.from[at..at + CHUNK], &mut patch.to[at..at + CHUNK]);
                for lane in 0..CHUNK {
                    let lives = std::hint::select_unpredictable(from[lane] == 0, born[lane], survives[lane]);
                    to[lane] = decayed(from[lane], lives != 0, larger.states);
                }
            }
        }
    }
}

fn fits_16_bits(larger: &Larger) -> bool {
    larger.possible.end() - larger.possible.start() <= u16::MAX.into()
}

/// Returns room for a whole number of chunks, which starts on a cache line.
#[inline(always)]
pub(super) fn aligned<T: bytemuck::Pod>(room: &mut Vec<u32>, length: usize) -> &mut [T] {
    const LINE: usize = 64;
    room.resize(((length * size_of::<T>() + LINE) / size_of::<u32>()).max(room.len()), 0);
    let skip = room.as_ptr().addr().wrapping_neg() % LINE / size_of::<u32>();
    &mut bytemuck::cast_slice_mut(&mut room[skip..])[..length]
}

/// Returns the greatest distance from which the neighbours on one side of a cell weigh enough for a birth.
fn furthest_birth(larger: &Larger) -> usize {
    let (range, side) = (larger.range as usize, 2 * larger.range as usize + 1);
    let (mut rows, mut columns) = (vec![0; side], vec![0; side]);
    let heaviest = i64::from(larger.values.iter().copied().max().unwrap_or(1));
    for (at, &weight) in larger.weights.iter().enumerate() {
        rows[at / side] += i64::from(weight.max(0)) * heaviest;
        columns[at % side] += i64::from(weight.max(0)) * heaviest;
    }
    let least = larger.counts.iter().flat_map(|[births, _]| births).map(|it| *it.start()).min().unwrap_or(i64::MAX);
    let allows_birth = |distance: &usize| {
        let sides = [&rows, &columns].map(|lines| [&lines[..=range - distance], &lines[range + distance..]]);
        larger.values[0] != 0 || sides.as_flattened().iter().any(|lines| lines.iter().sum::<i64>() >= least)
    };
    (1..=range).rev().find(allows_birth).unwrap_or(0)
}

/// Returns the differences of the weights along some directions. With a `flip` of -1, they are upside down.
fn terms_of(larger: &Larger, directions: &[Step], flip: isize) -> Vec<(Step, i32)> {
    let range = larger.range as isize;
    let (reach, side) = (range + SPREAD, 2 * (range + SPREAD) + 1);
    let mut weights = vec![0; (side * side) as usize];
    for (row, y) in larger.weights.chunks(2 * range as usize + 1).zip(-range..) {
        weights[((flip * y + reach) * side + SPREAD) as usize..][..row.len()].copy_from_slice(row);
    }
    for &(across, down) in directions {
        let ahead = (down * side + across) as usize;
        (ahead..weights.len()).for_each(|at| weights[at - ahead] -= weights[at]);
    }
    let terms = weights.into_iter().zip(0..).filter(|&(weight, _)| weight != 0);
    terms.map(|(weight, at)| ((at % side - reach, at / side - reach), weight)).collect()
}

/// Adds to each sum from `margin` on the one that is `offset` before it, after that one has had the same done.
#[inline(always)]
fn accumulate<T: Lane>(sums: &mut [T], margin: usize, mut offset: usize) {
    // Within a chunk that would be one at a time. So each sum first gathers a chunk's worth, by doubling.
    while offset < CHUNK {
        for chunk in (margin / CHUNK..sums.len() / CHUNK).rev() {
            add_earlier(sums, chunk * CHUNK, offset);
        }
        offset *= 2;
    }
    for chunk in margin / CHUNK..sums.len() / CHUNK {
        add_earlier(sums, chunk * CHUNK, offset);
    }
}

#[inline(always)]
fn add_earlier<T: Lane>(sums: &mut [T], at: usize, offset: usize) {
    let mut earlier = [T::default(); CHUNK];
    earlier.copy_from_slice(&sums[at - offset..][..CHUNK]);
    for (sum, earlier) in sums[at..][..CHUNK].iter_mut().zip(earlier) {
        *sum += earlier;
    }
}

#[inline(always)]
fn count<T: Lane>(sums: &[T], at: usize, stride: usize, terms: &[(Step, i32)]) -> [T; CHUNK] {
    let mut counts = [T::default(); CHUNK];
    for &((across, down), weight) in terms {
        let (offset, weight) = (down * stride as isize + across, T::of(weight.into()));
        for (count, &sum) in counts.iter_mut().zip(&sums[at.wrapping_add_signed(offset)..][..CHUNK]) {
            *count += sum * weight;
        }
    }
    counts
}

/// Returns 1 for each count that is in one of some ranges.
#[inline(always)]
fn within<T: Lane>(counts: &[T; CHUNK], ranges: &[(i64, i64)]) -> [u8; CHUNK] {
    let mut found = [0; CHUNK];
    for &(first, span) in ranges {
        for (found, &count) in found.iter_mut().zip(counts) {
            *found |= u8::from(count - T::of(first) <= T::of(span));
        }
    }
    found
}
