//! How a visitor's latest puzzles of the day went, so that they can still share that.

use std::{fmt, str::FromStr};

use super::Day;

/// At some hours three dates are today somewhere.
const DAYS_KEPT: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    pub wrong_tries: u16,
    pub hints: u16,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct DailyResults(Vec<(Day, Tally)>);

impl DailyResults {
    pub fn of(&self, day: Day) -> Option<Tally> {
        self.0.iter().find(|(other, _)| *other == day).map(|&(_, tally)| tally)
    }

    pub fn with(mut self, day: Day, tally: Tally) -> Self {
        self.0.push((day, tally));
        self.0.sort_by_key(|&(day, _)| day);
        self.0.drain(..self.0.len().saturating_sub(DAYS_KEPT));
        self
    }
}

/// Each is `day-tries-hints`, and they are joined by dots.
impl fmt::Display for DailyResults {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let written = |(day, Tally { wrong_tries, hints }): &(Day, Tally)| {
            format!("{}-{wrong_tries}-{hints}", day.0)
        };
        f.write_str(&self.0.iter().map(written).collect::<Vec<String>>().join("."))
    }
}

impl FromStr for DailyResults {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let read = |entry: &str| -> Option<(Day, Tally)> {
            let [day, wrong_tries, hints] =
                entry.split('-').collect::<Vec<&str>>().try_into().ok()?;
            Some((
                Day(day.parse().ok()?),
                Tally { wrong_tries: wrong_tries.parse().ok()?, hints: hints.parse().ok()? },
            ))
        };
        text.split('.').map(read).collect::<Option<_>>().map(Self).ok_or(())
    }
}
