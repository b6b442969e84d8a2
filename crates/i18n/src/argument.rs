//! The values that can be put in a message.

use std::borrow::Cow;

use fluent_bundle::FluentValue;

use crate::{Message, grouped};

/// Fluent's numbers are floating-point, and exact only up to this.
const LARGEST_EXACT: u128 = 1 << f64::MANTISSA_DIGITS;

/// Text, or a whole number.
pub trait Argument {
    /// Returns it as Fluent takes it.
    fn to_value(&self) -> FluentValue<'static>;
}

impl<T: Argument + ?Sized> Argument for &T {
    fn to_value(&self) -> FluentValue<'static> {
        T::to_value(self)
    }
}

macro_rules! text_arguments {
    ($($kind:ty),*) => {$(
        impl Argument for $kind {
            fn to_value(&self) -> FluentValue<'static> {
                self.to_string().into()
            }
        }
    )*};
}
text_arguments!(str, String, Cow<'_, str>, char, Message);

/// Passes a whole number without marking its thousands. It still chooses a plural such as `[one]`, but never `[1]`.
pub fn ungrouped(number: impl Argument + ToString) -> impl Argument {
    Ungrouped(number)
}

struct Ungrouped<T>(T);

impl<T: Argument + ToString> Argument for Ungrouped<T> {
    fn to_value(&self) -> FluentValue<'static> {
        let FluentValue::Number(mut number) = self.0.to_value() else { return self.0.to_string().into() };
        number.options.use_grouping = false;
        number.into()
    }
}

/// A number too large to be exact goes in as text, and so takes a message's default plural.
fn whole(is_negative: bool, size: u128) -> FluentValue<'static> {
    match (size <= LARGEST_EXACT, is_negative) {
        (true, false) => (size as f64).into(),
        (true, true) => (-(size as f64)).into(),
        (false, _) => format!("{}{}", if is_negative { "-" } else { "" }, grouped(size)).into(),
    }
}

macro_rules! number_arguments {
    ($($unsigned:ty, $signed:ty);*) => {$(
        impl Argument for $unsigned {
            fn to_value(&self) -> FluentValue<'static> {
                whole(false, *self as u128)
            }
        }

        impl Argument for $signed {
            fn to_value(&self) -> FluentValue<'static> {
                whole(*self < 0, self.unsigned_abs() as u128)
            }
        }
    )*};
}
number_arguments!(u8, i8; u16, i16; u32, i32; u64, i64; u128, i128; usize, isize);
