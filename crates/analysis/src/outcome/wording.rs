//! Puts the objects on a settled board into a short phrase.

use std::cmp::Reverse;

use vivarium_core::text::{capitalised, listed_with_and};
use vivarium_i18n::tr;

use crate::{Census, ObjectKind, Row, known_object, noun::Noun};

/// The most parts that a phrase has. The last one takes in all the rarer objects.
const MOST_PARTS: usize = 4;

/// Returns `None` for one of several still lifes that have no names, since the size of each would make a long list.
fn noun_of(row: &Row, census: &Census) -> Option<Noun> {
    match known_object(&row.apgcode).filter(|_| census.is_life) {
        Some(known) => Some(Noun::Known(known)),
        None if row.kind == ObjectKind::StillLife && census.rows.len() > 1 => None,
        None => Some(Noun::unnamed(&row.apgcode)),
    }
}

/// Returns a phrase such as "2 blinkers and a glider".
pub(super) fn objects_in(census: &Census) -> String {
    if census.rows.is_empty() || census.changing > 0 || census.unlisted > 0 {
        return tr!("outcome-unlisted").into();
    }
    // Different objects with no name may be described alike.
    let mut kinds: Vec<(Option<Noun>, u64)> = Vec::new();
    for row in &census.rows {
        let noun = noun_of(row, census);
        match kinds.iter_mut().find(|(other, _)| *other == noun) {
            Some((_, count)) => *count += row.count,
            None => kinds.push((noun, row.count)),
        }
    }
    kinds.sort_by_key(|&(_, count)| Reverse(count));
    let rest = kinds.split_off(if kinds.len() > MOST_PARTS { MOST_PARTS - 1 } else { kinds.len() });
    let rest = rest.iter().map(|&(_, count)| count).reduce(|a, b| a + b).map(|count| tr!("noun-other-objects", count));
    let phrase = |(noun, count): (Option<Noun>, u64)| match noun {
        Some(noun) if count == 1 => noun.indefinite(),
        Some(noun) => noun.counted(count),
        None => tr!("noun-still-lifes", count),
    };
    capitalised(&listed_with_and(&Vec::from_iter(kinds.into_iter().map(phrase).chain(rest))))
}
