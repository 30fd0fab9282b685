//! Hints, reviews and the lesson on minimax, as data for the pages to put into words.

mod hint;
mod lesson;
mod review;

pub use hint::{Hint, Reason, hint};
pub use lesson::{Branch, Lesson};
pub use review::{Fault, Flaw, Review};

use crate::{
    engine::{Budget, Engine, Value},
    rules::{Position, Square},
};

/// A busy server can leave no time at all, and a glance is still better than silence.
fn best_moves(
    engine: &mut Engine,
    position: &Position,
    count: usize,
    budget: Budget,
) -> Vec<(Square, Value)> {
    let moves = engine.analyse(position, count, budget);
    if moves.is_empty() { engine.analyse(position, count, Budget::Nodes(2_000)) } else { moves }
}
