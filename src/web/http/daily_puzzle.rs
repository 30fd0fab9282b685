//! What the Puzzles tab needs to know for its dot.

use crate::puzzle::{Day, PuzzleId, SolvedPuzzles};

pub struct DailyPuzzle {
    /// By UTC.
    pub is_due: bool,
    /// Of the dates that may be the visitor's today, for the script to choose from.
    pub solved_days: Vec<Day>,
}

impl DailyPuzzle {
    pub fn of(solved: SolvedPuzzles, now: u64) -> Self {
        let (today, mut solved_days) = (Day::at(now), Vec::new());
        let near = today.before().into_iter().chain([today, today.after()]);
        solved_days.extend(near.filter(|&day| solved.has(PuzzleId::Daily(day))));
        Self { is_due: !solved_days.contains(&today), solved_days }
    }
}
