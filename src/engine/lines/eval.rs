//! The scale on which the search weighs positions.

/// For the side to move. A win in `n` plies from the root is `WIN - n`.
pub type Eval = i32;

pub const WIN: Eval = 30_000;
/// Scores beyond this are proofs, and estimates never reach it.
pub const PROVEN: Eval = WIN - 1_000;
