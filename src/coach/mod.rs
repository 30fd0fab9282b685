//! Hints, reviews and the lesson on minimax, as data for the pages to put into words.

mod analyst;
mod best_moves;
mod choice;
mod hint;
mod lesson;
mod mistake;
mod review;
mod turning_point;

pub use analyst::{Analyst, SearchCache, Variation};
pub use hint::{Hint, Reason, hint};
pub use lesson::{Lesson, Score, Step, StepKind, TreeNode, Window};
pub use mistake::{Mistake, MistakeKind};
pub use review::{Review, Scope, Verdict};
