//! Which puzzles a visitor has solved.

use std::{fmt, str::FromStr};

use super::{Day, PuzzleId};

/// A bit for each puzzle of a set, and for each of the 64 days up to the latest that is solved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SolvedPuzzles {
    latest: Day,
    days: u64,
    sets: [u64; 5],
    /// How many days in a row were solved just before those 64, so that a streak can be longer.
    older_streak: u64,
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
                // After 65 days nothing is left to shift out.
                for _ in 0..day.0.saturating_sub(self.latest.0).min(65) {
                    let is_oldest_solved = self.days & bit(63) != 0;
                    self.older_streak =
                        if is_oldest_solved { self.older_streak.saturating_add(1) } else { 0 };
                    self.days <<= 1;
                }
                self.latest = self.latest.max(day);
                self.days |= self.bit_of(name);
            }
        }
        self
    }

    /// All that is solved in either, as far back as one of them would keep it.
    pub fn merged(self, other: Self) -> Self {
        let latest = self.latest.max(other.latest);
        let run_back_from = |days_ago: u64| -> u64 {
            let day = (latest.0 as u64).checked_sub(days_ago).map(|day| Day(day as usize));
            day.map_or(0, |day| self.run_ending_on(day).max(other.run_ending_on(day)))
        };
        let mut older_streak = 0;
        while let run @ 1.. = run_back_from(64 + older_streak) {
            older_streak += run;
        }
        Self {
            latest,
            days: (0..64).filter(|&place| run_back_from(place as u64) > 0).map(bit).sum(),
            sets: std::array::from_fn(|set| self.sets[set] | other.sets[set]),
            older_streak,
        }
    }

    /// The days in a row that are solved. Today's may be still to do, and tomorrow's may be done already.
    pub fn streak(self, today: Day) -> usize {
        let ends = today.before().into_iter().chain([today, today.after()]);
        ends.map(|day| self.run_ending_on(day)).max().unwrap_or(0) as usize
    }

    fn run_ending_on(self, day: Day) -> u64 {
        match self.latest.0.checked_sub(day.0).map(|place| place as u64) {
            None => 0,
            Some(place @ 64..) => self.older_streak.saturating_sub(place - 64),
            Some(place) => {
                let run = u64::from((self.days >> place).trailing_ones());
                if place + run == 64 { run.saturating_add(self.older_streak) } else { run }
            }
        }
    }

    fn bit_of(self, name: PuzzleId) -> u64 {
        match name {
            PuzzleId::Graded(_, number) => number.checked_sub(1).map_or(0, bit),
            PuzzleId::Daily(day) => self.latest.0.checked_sub(day.0).map_or(0, bit),
        }
    }
}

/// Hexadecimal numbers joined by dots. Format 2 has no `older_streak` at the end.
impl fmt::Display for SolvedPuzzles {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:x}.{:x}", self.latest.0, self.days)?;
        self.sets.iter().chain([&self.older_streak]).try_for_each(|number| write!(f, ".{number:x}"))
    }
}

impl FromStr for SolvedPuzzles {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let numbers = text.split('.').map(|field| u64::from_str_radix(field, 16).map_err(drop));
        let mut numbers = numbers.collect::<Result<Vec<u64>, ()>>()?;
        numbers.extend((numbers.len() == 7).then_some(0));
        let [latest, days, sets @ .., older_streak]: [u64; 8] = numbers.try_into().map_err(drop)?;
        Ok(Self { latest: Day(latest as usize), days, sets, older_streak })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_streak_outgrows_the_ticks_waits_for_today_and_ends_at_a_gap() {
        let mut solved = SolvedPuzzles::default().with(PuzzleId::Daily(Day(3)));
        for day in 10..210 {
            solved = solved.with(PuzzleId::Daily(Day(day))).to_string().parse().unwrap();
            assert_eq!(
                [0, 1, 2].map(|later| solved.streak(Day(day + later))),
                [day - 9, day - 9, 0]
            );
        }
        let after_gap = solved.with(PuzzleId::Daily(Day(211)));
        assert_eq!(after_gap.streak(Day(211)), 1);
        assert_eq!(after_gap.with(PuzzleId::Daily(Day(210))).streak(Day(211)), 202);
        assert_eq!(solved.with(PuzzleId::Daily(Day(400))).streak(Day(400)), 1);
    }

    #[test]
    fn two_devices_merge_to_the_streak_that_one_would_have_had() {
        let of = |days: &[std::ops::Range<usize>]| {
            let all = days.iter().cloned().flatten().map(|day| PuzzleId::Daily(Day(day)));
            all.fold(SolvedPuzzles::default(), SolvedPuzzles::with)
        };
        for split in [11, 100, 200, 236, 237, 290] {
            let (old, new) = (of(&[3..5, 10..split]), of(&[3..4, split..300]));
            assert_eq!([old.merged(new), new.merged(old)], [of(&[3..5, 10..300]); 2], "{split}");
        }
        assert_eq!(of(&[1..2, 10..200]).merged(of(&[1..2, 201..300])).streak(Day(299)), 99);
    }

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
