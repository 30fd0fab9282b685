//! "X to play and win in N": the puzzles, and the judging of an attempt at one.

mod attempt;
mod book;
mod day;
#[cfg(feature = "make-puzzles")]
pub mod maker;
mod proof;
mod race;
mod ticks;

pub use attempt::{Attempt, Failure};
pub use book::{Name, Puzzle, Set};
pub use day::{BadDay, Day};
pub use ticks::Ticks;
