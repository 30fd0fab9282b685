//! The days that have a puzzle.

use std::fmt;

use time::{Date, Month};

use crate::rules::fold_to_ascii;

/// The Julian day of Monday 1 January 2024. Every date's puzzle rests on it.
const FIRST: i32 = 2_460_311;
const JULIAN_1970: i32 = 2_440_588;
const HOUR_MS: u64 = 60 * 60 * 1000;
const DAY_MS: u64 = 24 * HOUR_MS;
/// How far the first time zone is ahead of UTC.
const EARLIEST_ZONE_MS: u64 = 14 * HOUR_MS;
/// How far the last is behind it.
const LATEST_ZONE_MS: u64 = 12 * HOUR_MS;

/// Days since the first puzzle, in UTC.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(pub(super) usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadDay {
    NotADate,
    TooEarly,
    ToCome,
}

impl Day {
    pub const FIRST: Self = Self(0);

    /// `now` is in milliseconds since 1970.
    pub fn at(now: u64) -> Self {
        Self((now / DAY_MS).saturating_sub((FIRST - JULIAN_1970) as u64) as usize)
    }

    /// The latest that has begun anywhere on Earth.
    pub fn latest_at(now: u64) -> Self {
        Self::at(now.saturating_add(EARLIEST_ZONE_MS))
    }

    /// The earliest that has not yet ended everywhere.
    pub fn earliest_at(now: u64) -> Self {
        Self::at(now.saturating_sub(LATEST_ZONE_MS))
    }

    pub fn date(self) -> Date {
        Date::from_julian_day(FIRST + self.0 as i32).unwrap_or(Date::MAX)
    }

    /// The first puzzle of the day is number 1.
    pub fn number(self) -> usize {
        self.0 + 1
    }

    /// Reads a date such as 2027-01-31, up to `latest`.
    pub fn read(text: &str, latest: Self) -> Result<Self, BadDay> {
        let date = calendar_date(&text.chars().map(fold_to_ascii).collect::<String>());
        let days = date.ok_or(BadDay::NotADate)?.to_julian_day() - FIRST;
        let day = Self(days.try_into().map_err(|_| BadDay::TooEarly)?);
        if day > latest { Err(BadDay::ToCome) } else { Ok(day) }
    }

    /// From 0 for Monday.
    pub fn weekday(self) -> usize {
        self.0 % 7
    }

    /// Its week, from Monday.
    pub fn week(self) -> [Self; 7] {
        std::array::from_fn(|weekday| Self(self.0 - self.weekday() + weekday))
    }

    pub fn after(self) -> Self {
        Self(self.0 + 1)
    }

    pub fn before(self) -> Option<Self> {
        self.0.checked_sub(1).map(Self)
    }
}

fn calendar_date(text: &str) -> Option<Date> {
    let [year, month, day] = text.trim().splitn(3, '-').collect::<Vec<&str>>().try_into().ok()?;
    let month = Month::try_from(month.parse::<u8>().ok()?).ok()?;
    Date::from_calendar_date(
        year.parse().ok().filter(|&year| year > 999)?,
        month,
        day.parse().ok()?,
    )
    .ok()
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.date().fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_day_begins_at_midnight_utc() {
        let midnight = 1_801_353_600_000;
        let (eve, day) = (Day::at(midnight - 1), Day::at(midnight));
        assert_eq!([eve, day].map(|day| day.to_string()), ["2027-01-30", "2027-01-31"]);
        assert_eq!((day.weekday(), Day::read("2027-1-31", day)), (6, Ok(day)));
        assert_eq!(Day::read("2027-01-31", eve), Err(BadDay::ToCome));
        assert_eq!([1, 0].map(|ms| Day::latest_at(midnight - 14 * HOUR_MS - ms)), [eve, day]);
    }
}
