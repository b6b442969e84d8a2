//! Numbers of generations, as people write them.

/// Such as `1103`, `1,000,000` or `2^40`.
pub fn parse_generations(text: &str) -> Option<u128> {
    let text = text.replace([',', '_', ' '], "");
    let (base, exponent) = text.split_once('^').unwrap_or((&text, "1"));
    base.parse::<u128>().ok()?.checked_pow(exponent.parse().ok()?)
}
