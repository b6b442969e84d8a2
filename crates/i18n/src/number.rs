//! Writes numbers as this thread's language does.

use crate::Translation;

/// The marks in a language's numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Separators {
    /// What stands between thousands.
    pub group: char,
    /// What stands before a fraction.
    pub decimal: char,
    /// The fewest digits that are grouped. Spanish writes `1200`, but `12 000`.
    pub fewest_digits: usize,
}

impl Separators {
    pub(crate) const ENGLISH: Self = Self { group: ',', decimal: '.', fewest_digits: 4 };

    /// Returns those of this thread's language.
    pub fn current() -> Self {
        Translation::current().map_or(Self::ENGLISH, Translation::separators)
    }

    fn apply(self, digits: &str) -> String {
        let mut text = String::new();
        for (index, digit) in digits.chars().enumerate() {
            let starts_group = index > 0 && (digits.len() - index).is_multiple_of(3);
            text.extend((starts_group && digits.len() >= self.fewest_digits).then_some(self.group));
            text.push(digit);
        }
        text
    }
}

/// Writes a whole number with its thousands marked, such as `1,200`.
pub fn grouped(number: impl Into<u128>) -> String {
    Separators::current().apply(&number.into().to_string())
}

/// Like [`grouped`], for a number that may be negative.
pub fn signed(number: impl Into<i128>) -> String {
    let number = number.into();
    format!("{}{}", if number < 0 { "-" } else { "" }, grouped(number.unsigned_abs()))
}

/// Gives a number that Rust has formatted, such as `format!("{share:.2}")`, this language's decimal mark.
pub fn decimal(formatted: impl ToString) -> String {
    formatted.to_string().replace('.', Separators::current().decimal.encode_utf8(&mut [0; 4]))
}
