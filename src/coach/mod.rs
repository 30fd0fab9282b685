//! Hints, reviews and the lesson on minimax, as data for the pages to put into words.

mod analyst;
mod fault;
mod hint;
mod lesson;
mod review;
mod turning_point;

pub use analyst::{Analyst, Notebook};
pub use fault::{Fault, Flaw};
pub use hint::{Hint, Reason, hint};
pub use lesson::{Branch, Lesson};
pub use review::{Review, Verdict};
