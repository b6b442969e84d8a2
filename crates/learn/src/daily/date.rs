//! A day of the Gregorian calendar.

use std::{fmt, str::FromStr};

use vivarium_i18n::tr;

const FIRST_YEAR: u32 = 2000;
const LAST_YEAR: u32 = 9999;
const DAYS_FROM_1970_TO_FIRST_YEAR: i64 = 10_957;

/// A day from 2000-01-01 to 9999-12-31.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Date {
    year: u32,
    month: u32,
    day: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DateError {
    #[error("{}", tr!("puzzle-date-unreadable", text = .0))]
    Unreadable(String),
    #[error("{}", tr!("puzzle-date-year", year = .0.to_string()))]
    Year(u32),
    #[error("{}", tr!("puzzle-date-month", month = .0.to_string()))]
    Month(u32),
    #[error("{}", tr!("puzzle-date-day", day = .0.to_string(), days = .1))]
    Day(u32, u32),
}

impl Date {
    pub fn new(year: u32, month: u32, day: u32) -> Result<Self, DateError> {
        if !(FIRST_YEAR..=LAST_YEAR).contains(&year) {
            Err(DateError::Year(year))
        } else if !(1..=12).contains(&month) {
            Err(DateError::Month(month))
        } else if !(1..=days_in_month(year, month)).contains(&day) {
            Err(DateError::Day(day, days_in_month(year, month)))
        } else {
            Ok(Self { year, month, day })
        }
    }

    /// Returns the date so many days after 1970-01-01. A clock can be wrong, so this stops at the first or last date.
    pub fn from_days(days: i64) -> Self {
        let new_year = |year| Self { year, month: 1, day: 1 }.days();
        let days = days.clamp(new_year(FIRST_YEAR), new_year(LAST_YEAR + 1) - 1);
        let mut year = FIRST_YEAR + ((days - DAYS_FROM_1970_TO_FIRST_YEAR) / 366) as u32;
        while new_year(year + 1) <= days {
            year += 1;
        }
        let (mut month, mut day) = (1, (days - new_year(year)) as u32 + 1);
        while day > days_in_month(year, month) {
            (month, day) = (month + 1, day - days_in_month(year, month));
        }
        Self { year, month, day }
    }

    /// Returns the number of days since 1970-01-01.
    pub fn days(self) -> i64 {
        let years = self.year - FIRST_YEAR;
        let leap_days = years.div_ceil(4) - years.div_ceil(100) + years.div_ceil(400);
        let this_year = (1..self.month).map(|month| days_in_month(self.year, month)).sum::<u32>() + self.day - 1;
        DAYS_FROM_1970_TO_FIRST_YEAR + i64::from(365 * years + leap_days + this_year)
    }

    pub fn year(self) -> u32 {
        self.year
    }

    pub fn month(self) -> u32 {
        self.month
    }

    pub fn day(self) -> u32 {
        self.day
    }

    /// Returns the day of the week, from 0 for Monday to 6 for Sunday.
    pub fn weekday(self) -> usize {
        // 1970 began on a Thursday.
        ((self.days() + 3) % 7) as usize
    }

    /// Returns the day before, unless this is the first date.
    pub fn previous(self) -> Option<Self> {
        Some(Self::from_days(self.days() - 1)).filter(|&previous| previous != self)
    }
}

fn days_in_month(year: u32, month: u32) -> u32 {
    match month {
        2 => 28 + u32::from(year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400))),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{:02}-{:02}", self.year, self.month, self.day)
    }
}

impl FromStr for Date {
    type Err = DateError;

    fn from_str(text: &str) -> Result<Self, DateError> {
        match text.trim().splitn(4, '-').map(|number| number.parse().ok()).collect::<Option<Vec<u32>>>().as_deref() {
            Some(&[year, month, day]) if year > 31 => Self::new(year, month, day),
            _ => Err(DateError::Unreadable(text.chars().take(40).collect())),
        }
    }
}
