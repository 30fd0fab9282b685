//! Which puzzles a visitor has solved.

use std::{fmt, str::FromStr};

use super::{Day, PuzzleId};

/// A bit for each puzzle of a set, and for each of the 64 days up to the latest that is solved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SolvedPuzzles {
    latest: Day,
    days: u64,
    sets: [u64; 5],
}

fn bit(place: usize) -> u64 {
    if place < 64 { 1 << place } else { 0 }
}

impl SolvedPuzzles {
    pub fn has(self, name: PuzzleId) -> bool {
        self.with(name) == self && self.bit_of(name) != 0
    }

    pub fn with(mut self, name: PuzzleId) -> Self {
        match name {
            PuzzleId::Graded(set, _) => self.sets[set as usize] |= self.bit_of(name),
            PuzzleId::Daily(day) => {
                self.days = self.days.wrapping_mul(bit(day.0.saturating_sub(self.latest.0)));
                self.latest = self.latest.max(day);
                self.days |= self.bit_of(name);
            }
        }
        self
    }

    fn bit_of(self, name: PuzzleId) -> u64 {
        match name {
            PuzzleId::Graded(_, number) => number.checked_sub(1).map_or(0, bit),
            PuzzleId::Daily(day) => self.latest.0.checked_sub(day.0).map_or(0, bit),
        }
    }
}

/// Hexadecimal numbers joined by dots.
impl fmt::Display for SolvedPuzzles {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:x}.{:x}", self.latest.0, self.days)?;
        self.sets.iter().try_for_each(|set| write!(f, ".{set:x}"))
    }
}

impl FromStr for SolvedPuzzles {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let numbers = text.split('.').map(|field| u64::from_str_radix(field, 16).map_err(drop));
        let [latest, days, sets @ ..]: [u64; 7] =
            numbers.collect::<Result<Vec<u64>, ()>>()?.try_into().map_err(drop)?;
        Ok(Self { latest: Day(latest as usize), days, sets })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_last_64_days_are_kept_in_any_order() {
        let daily = |day| PuzzleId::Daily(Day(day));
        let solved = [10, 100, 36, 37, 99]
            .map(daily)
            .into_iter()
            .fold(SolvedPuzzles::default(), SolvedPuzzles::with);
        let solved: SolvedPuzzles = solved.to_string().parse().unwrap();
        assert_eq!(Vec::from_iter((0..200).filter(|&day| solved.has(daily(day)))), [37, 99, 100]);
    }
}
