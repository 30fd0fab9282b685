//! Hints, reviews and the lesson on minimax, as data for the pages to put into words.

mod hint;
mod lesson;
mod review;

pub use hint::{Hint, Reason, hint};
pub use lesson::{Branch, Lesson};
pub use review::{Fault, Flaw, Review};
