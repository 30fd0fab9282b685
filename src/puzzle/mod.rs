//! "X to play and win in N": the puzzles, and the judging of an attempt at one.

mod attempt;
mod book;
mod day;
#[cfg(feature = "make-puzzles")]
pub mod maker;
mod proof;
mod solved;
mod tallies;
mod threat_search;

pub use attempt::{Attempt, Nudge, WrongMove};
pub use book::{Puzzle, PuzzleId, PuzzleSet};
pub use day::{BadDay, Day};
pub use solved::SolvedPuzzles;
pub use tallies::{Tallies, Tally};
