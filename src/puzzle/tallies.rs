//! What a visitor's latest puzzles have cost them, from their first try until they solve it.

use std::{fmt, str::FromStr};

use super::{Day, PuzzleId, PuzzleSet};
use crate::play::Keyword;

/// As many as the cookie has room for.
const PUZZLES_KEPT: usize = 8;
/// At some hours three dates are today somewhere.
const DAYS_KEPT: usize = 3;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wrong_tries: u16,
    pub hints: u16,
    /// Names the last of those, in letters and digits, so that the same press again adds nothing.
    /// None once the puzzle is solved.
    pub last: Option<String>,
}

impl Tally {
    pub fn is_final(&self) -> bool {
        self.last.is_none()
    }

    pub fn total(&self) -> u32 {
        u32::from(self.wrong_tries) + u32::from(self.hints)
    }
}

/// The one that changed last comes last.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tallies(Vec<(PuzzleId, Tally)>);

impl Tallies {
    pub fn of(&self, puzzle: PuzzleId) -> Option<Tally> {
        self.0.iter().find(|(other, _)| *other == puzzle).map(|(_, tally)| tally.clone())
    }

    /// To make room, a solved puzzle goes before an open one. The latest days' puzzles always stay.
    pub fn with(mut self, puzzle: PuzzleId, tally: Tally) -> Self {
        self.0.retain(|(other, _)| *other != puzzle);
        if self.0.len() >= PUZZLES_KEPT {
            let least_needed = (0..self.0.len()).min_by_key(|&index| {
                let (other, tally) = &self.0[index];
                (self.is_of_latest_days(*other), !tally.is_final())
            });
            self.0.remove(least_needed.unwrap_or_default());
        }
        self.0.push((puzzle, tally));
        self
    }

    fn is_of_latest_days(&self, puzzle: PuzzleId) -> bool {
        let PuzzleId::Daily(day) = puzzle else { return false };
        let is_later = |(other, _): &&(PuzzleId, Tally)| matches!(other, PuzzleId::Daily(other) if *other > day);
        self.0.iter().filter(is_later).count() < DAYS_KEPT
    }
}

/// Each is `puzzle-tries-hints`, with `-last` until it is solved, and they are joined by dots.
/// A puzzle is a day, or `set_number`.
impl fmt::Display for Tallies {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let written = |(puzzle, Tally { wrong_tries, hints, last }): &(PuzzleId, Tally)| {
            let puzzle = match puzzle {
                PuzzleId::Daily(day) => day.0.to_string(),
                PuzzleId::Graded(set, number) => format!("{}_{number}", set.word()),
            };
            let last = last.as_ref().map(|last| format!("-{last}")).unwrap_or_default();
            format!("{puzzle}-{wrong_tries}-{hints}{last}")
        };
        f.write_str(&self.0.iter().map(written).collect::<Vec<String>>().join("."))
    }
}

impl FromStr for Tallies {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        text.split('.').map(read_entry).collect::<Option<_>>().map(Self).ok_or(())
    }
}

fn read_entry(entry: &str) -> Option<(PuzzleId, Tally)> {
    let mut parts = entry.split('-');
    let name = parts.next()?;
    let puzzle = match name.split_once('_') {
        Some((set, number)) => PuzzleId::Graded(PuzzleSet::from_word(set)?, number.parse().ok()?),
        None => PuzzleId::Daily(Day(name.parse().ok()?)),
    };
    let (wrong_tries, hints) = (parts.next()?.parse().ok()?, parts.next()?.parse().ok()?);
    Some((puzzle, Tally { wrong_tries, hints, last: parts.next().map(str::to_owned) }))
}
