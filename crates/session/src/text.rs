//! Parses and formats the quantities that the game shows.

use vivarium_core::text::{grouped, whole_number};
use vivarium_i18n::{Separators, decimal, in_english, tr};

/// Reads a number as this thread's language writes it, with or without `unit` after it.
///
/// The other decimal mark will do too, as in `12,5` for `12.5`, unless it could stand between thousands.
pub fn quantity(text: &str, unit: &str) -> Option<f64> {
    let text = text.trim().to_lowercase();
    let number = text.strip_suffix(&unit.to_lowercase()).unwrap_or(&text).trim_end();
    let with_own_mark = || {
        let (whole, fraction) = number.split_once(Separators::current().decimal)?;
        format!("{}.{fraction}", whole_number::<f64>(whole)?).parse().ok()
    };
    let with_any_mark = || {
        let could_be_thousands = in_english(|| whole_number::<f64>(&number.replace('.', ","))).is_some();
        number.replace(',', ".").parse().ok().filter(|_| !could_be_thousands)
    };
    whole_number(number).or_else(with_own_mark).or_else(with_any_mark).filter(|it: &f64| it.is_finite())
}

/// Formats a size such as "3 KiB" or "1.5 GiB", rounded up.
pub fn size_in_bytes(bytes: u64) -> String {
    let (length, unit) = [(1 << 30, "gib"), (1 << 20, "mib")]
        .into_iter()
        .find(|(length, _)| bytes >= *length)
        .unwrap_or((1 << 10, "kib"));
    let size = match bytes as f64 / length as f64 {
        count if count < 10.0 && length > 1 << 10 => decimal(format!("{:.1}", (count * 10.0).ceil() / 10.0)),
        count => grouped(count.ceil() as u64),
    };
    tr!("session-size-in-bytes", size, unit)
}
