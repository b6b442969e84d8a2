//! Formats and parses numbers and names as people write them.

use std::str::FromStr;

pub use vivarium_i18n::grouped;
use vivarium_i18n::{Separators, tr};

/// Writes a list such as "2, 3 and 4".
pub fn listed_with_and(items: &[String]) -> String {
    listed(items, |others, last| tr!("text-list-and", others, last))
}

/// Writes a list such as "2, 3 or 4".
pub fn listed_with_or(items: &[String]) -> String {
    listed(items, |others, last| tr!("text-list-or", others, last))
}

fn listed(items: &[String], link: fn(&str, &str) -> String) -> String {
    match items {
        [others @ .., last] if !others.is_empty() => link(&others.join(", "), last),
        _ => items.concat(),
    }
}

/// Makes the first letter a capital.
pub fn capitalised(words: &str) -> String {
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// Reads `1200`, `1,200` or `-1 200`. Commas and spaces count only between thousands, so `1,2` is no number.
///
/// In another language, its own separator takes the place of the comma. So German reads `1.200`, and refuses `1,200`.
pub fn whole_number<T: FromStr>(text: &str) -> Option<T> {
    let text = text.trim().replace('−', "-");
    let (sign, digits) = text.split_at(usize::from(text.starts_with(['+', '-'])));
    let separator = Separators::current().group;
    let groups: Vec<&str> = digits.trim_start().split(|it: char| it == separator || it.is_whitespace()).collect();
    let (first, rest) = groups.split_first()?;
    let can_lead = (1..=3).contains(&first.len()) && !first.starts_with('0');
    let is_grouped = rest.is_empty() || can_lead && rest.iter().all(|group| group.len() == 3);
    let digits = groups.concat();
    (is_grouped && digits.bytes().all(|it| it.is_ascii_digit())).then(|| format!("{sign}{digits}").parse().ok())?
}

/// Reads a number of generations, such as `1103`, `1,000,000` or `2^40`.
pub fn parse_generations(text: &str) -> Option<u128> {
    let text = text.replace('_', "");
    let (base, exponent) = text.split_once('^').unwrap_or((&text, "1"));
    whole_number::<u128>(base)?.checked_pow(whole_number(exponent)?)
}
