//! Runs of soups with consecutive numbers.

use std::ops::Range;

use serde::{Deserialize, Serialize};

/// The most digits in a soup's number.
const MOST_DIGITS: u32 = 16;

/// The soups whose ids are a seed followed by each of some consecutive numbers.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct SoupRange {
    /// The text that each id starts with.
    pub seed: String,
    /// The first soup's number.
    pub first: u64,
    /// How many soups there are.
    pub soups: u64,
}

impl SoupRange {
    /// Returns the soups' numbers.
    pub fn numbers(&self) -> Range<u64> {
        self.first..self.first.saturating_add(self.soups)
    }

    /// Returns an id that is also in a range whose seed starts with this one's. Soup 12 of `a` is also soup 2 of `a1`.
    fn shared_with(&self, longer: &Self) -> Option<String> {
        let (digits, own) = (longer.seed.strip_prefix(&self.seed)?, self.numbers());
        let first_shared = |offset: u64, numbers: Range<u64>| {
            let first = offset.checked_add(numbers.start)?.max(own.start);
            (first < offset.saturating_add(numbers.end).min(own.end)).then(|| format!("{}{first}", self.seed))
        };
        if digits.is_empty() {
            return first_shared(0, longer.numbers());
        }
        let lead = digits.parse::<u64>().ok().filter(|lead| *lead > 0 && lead.to_string() == digits)?;
        (1..=MOST_DIGITS).find_map(|length| {
            let least = if length == 1 { 0 } else { 10_u64.pow(length - 1) };
            let end = 10_u64.pow(length);
            first_shared(lead.checked_mul(end)?, longer.first.max(least)..longer.numbers().end.min(end))
        })
    }
}

/// Sorts ranges, and joins those that follow on from each other. Fails with an id that is in two of them, if any is.
pub(super) fn joined(mut ranges: Vec<SoupRange>) -> Result<Vec<SoupRange>, String> {
    ranges.retain(|range| range.soups > 0);
    ranges.sort();
    for (index, range) in ranges.iter().enumerate() {
        let digits = range.seed.bytes().rev().take_while(u8::is_ascii_digit).take(MOST_DIGITS as usize).count();
        let of_seed = |seed: &str| {
            let rest = &ranges[ranges.partition_point(|other| *other.seed < *seed)..];
            &rest[..rest.partition_point(|other| other.seed == seed)]
        };
        let shorter = (1..=digits).flat_map(|cut| of_seed(&range.seed[..range.seed.len() - cut]));
        if let Some(id) = ranges[..index].last().into_iter().chain(shorter).find_map(|other| other.shared_with(range)) {
            return Err(id);
        }
    }
    ranges.dedup_by(|next, last| {
        let follows = next.seed == last.seed && next.first == last.numbers().end;
        last.soups += if follows { next.soups } else { 0 };
        follows
    });
    Ok(ranges)
}

/// Returns the runs of a seed's numbers that some [joined] ranges lack.
pub(super) fn missing(ranges: &[SoupRange], seed: &str, mut numbers: Range<u64>) -> Vec<Range<u64>> {
    let mut gaps = Vec::new();
    for done in ranges.iter().filter(|range| range.seed == seed).map(SoupRange::numbers) {
        gaps.push(numbers.start..done.start.min(numbers.end));
        numbers.start = numbers.start.max(done.end);
    }
    gaps.into_iter().chain([numbers]).filter(|gap| !gap.is_empty()).collect()
}
